"""The Processing algorithms, each of which reads inputs, calls `core` and writes outputs."""

from .applicability import Applicability
from .autocorrelation_range import AutocorrelationRange
from .ball_folds import BallFolds
from .block_folds import BlockFolds
from .buffered_loo import BufferedLoo
from .cluster_folds import ClusterFolds
from .compare_designs import CompareDesigns
from .cross_validate_algorithm import CrossValidateAlgorithm
from .cross_validate_surface import CrossValidateSurface
from .draw_sample import DrawSample
from .export_folds import ExportFolds
from .extract_fold import ExtractFold
from .install_scikit_learn import InstallScikitLearn
from .knndm import Knndm
from .location_folds import LocationFolds
from .map_with_error import MapWithError
from .nndm import Nndm
from .predict_surface import PredictSurface
from .random_folds import RandomFolds
from .score_predictions import ScorePredictions
from .space_time_folds import SpaceTimeFolds
from .validate_map import ValidateMap

ALGORITHMS = (
    MapWithError,
    CompareDesigns,
    AutocorrelationRange,
    BlockFolds,
    Nndm,
    Knndm,
    BufferedLoo,
    ClusterFolds,
    LocationFolds,
    RandomFolds,
    BallFolds,
    SpaceTimeFolds,
    CrossValidateSurface,
    CrossValidateAlgorithm,
    PredictSurface,
    ScorePredictions,
    Applicability,
    DrawSample,
    ValidateMap,
    ExtractFold,
    ExportFolds,
    InstallScikitLearn,
)

"""Spatial cross-validation: build folds, compare designs, and estimate the error of a map."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .data.autocorrelation import RangeEstimate as RangeEstimate
    from .data.autocorrelation import autocorrelation_range as autocorrelation_range
    from .errors import SpatialFoldsError as SpatialFoldsError
    from .evaluation.cross_validation import cross_validate_surface as cross_validate_surface
    from .evaluation.cross_validation_result import Validation as Validation
    from .evaluation.design_comparison import compare_designs as compare_designs
    from .evaluation.design_comparison_result import Comparison as Comparison
    from .evaluation.scoring import PredictionScores as PredictionScores
    from .evaluation.scoring import score_predictions as score_predictions
    from .folds.design import Folds as Folds
    from .folds.methods.ball import ball_folds as ball_folds
    from .folds.methods.blocks import block_folds as block_folds
    from .folds.methods.buffered_loo import buffered_loo as buffered_loo
    from .folds.methods.clusters import cluster_folds as cluster_folds
    from .folds.methods.knndm import knndm as knndm
    from .folds.methods.nndm import nndm as nndm
    from .folds.methods.random_sites import location_folds as location_folds
    from .folds.methods.random_sites import random_folds as random_folds
    from .folds.methods.space_time import space_time_folds as space_time_folds
    from .mapping.applicability_map import ApplicabilityMap as ApplicabilityMap
    from .mapping.applicability_map import applicability as applicability
    from .mapping.applicability_map import area_of_applicability as area_of_applicability
    from .mapping.base import Prediction as Prediction
    from .mapping.error_map import map_with_error as map_with_error
    from .mapping.error_map_result import ErrorMap as ErrorMap
    from .mapping.surface import Surface as Surface
    from .mapping.surface import fit_surface as fit_surface
    from .mapping.surface import predict_surface as predict_surface
    from .reports.render import report as report
    from .sampling.drawing import draw_sample as draw_sample
    from .sampling.locations import SampleLocations as SampleLocations
    from .sampling.validation import validate_map as validate_map
    from .sampling.validation_result import MapValidation as MapValidation
    from .space.raster import Raster as Raster
    from .storage.design_input import read_folds as read_folds
    from .storage.export import export_folds as export_folds

# These are imported lazily, so that the plugin loads quickly in QGIS, even without SciPy.
_MODULE_BY_NAME = {
    "ApplicabilityMap": "mapping.applicability_map",
    "Comparison": "evaluation.design_comparison_result",
    "ErrorMap": "mapping.error_map_result",
    "Folds": "folds.design",
    "MapValidation": "sampling.validation_result",
    "Prediction": "mapping.base",
    "PredictionScores": "evaluation.scoring",
    "RangeEstimate": "data.autocorrelation",
    "Raster": "space.raster",
    "SampleLocations": "sampling.locations",
    "SpatialFoldsError": "errors",
    "Surface": "mapping.surface",
    "Validation": "evaluation.cross_validation_result",
    "applicability": "mapping.applicability_map",
    "area_of_applicability": "mapping.applicability_map",
    "autocorrelation_range": "data.autocorrelation",
    "ball_folds": "folds.methods.ball",
    "block_folds": "folds.methods.blocks",
    "buffered_loo": "folds.methods.buffered_loo",
    "cluster_folds": "folds.methods.clusters",
    "compare_designs": "evaluation.design_comparison",
    "cross_validate_surface": "evaluation.cross_validation",
    "draw_sample": "sampling.drawing",
    "export_folds": "storage.export",
    "fit_surface": "mapping.surface",
    "knndm": "folds.methods.knndm",
    "location_folds": "folds.methods.random_sites",
    "map_with_error": "mapping.error_map",
    "nndm": "folds.methods.nndm",
    "predict_surface": "mapping.surface",
    "random_folds": "folds.methods.random_sites",
    "read_folds": "storage.design_input",
    "report": "reports.render",
    "score_predictions": "evaluation.scoring",
    "space_time_folds": "folds.methods.space_time",
    "validate_map": "sampling.validation",
}
__all__ = list(_MODULE_BY_NAME)


def __getattr__(name: str) -> Any:
    """Import and return the public attribute `name`."""
    if name == "__version__":
        return import_module(".version", __name__).get_version()
    if name not in _MODULE_BY_NAME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULE_BY_NAME[name]}", __name__), name)


def __dir__() -> list[str]:
    """Return the names of the public attributes."""
    return __all__

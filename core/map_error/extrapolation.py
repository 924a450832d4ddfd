"""The area of applicability of a map, and the distances up to which its error was validated."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..evaluation.applicability import ApplicabilityThreshold
from .calibration_folds import KNNDM_DESIGN_INDEX
from .error_features import CalibrationSet, ErrorFeatures
from .parameters import MapErrorParameters


@dataclass(frozen=True)
class ValidatedLimits:
    """The applicability threshold on the distance feature `measure_name`, and two upper limits.

    Almost no calibration row is beyond `max_distance`, in metres, or `max_dissimilarity`.
    """

    measure_name: str
    threshold: ApplicabilityThreshold
    max_distance: float
    max_dissimilarity: float

    def compute_dissimilarity(self, features: ErrorFeatures, targets: PredictionTargets) -> Array:
        """Return each target's dissimilarity: above 1 outside the area of applicability."""
        return self.threshold.compute_dissimilarity(features.distances[self.measure_name], targets)

    def is_extrapolated(self, features: ErrorFeatures, dissimilarity: Array) -> Array:
        """Return whether each target is beyond either upper limit."""
        is_too_distant = features.nearest_distance > self.max_distance
        return is_too_distant | (dissimilarity > self.max_dissimilarity)


def find_validated_limits(
    data: Dataset,
    sample_rows: Array,
    calibration: CalibrationSet,
    selected_indices: tuple[int, ...] | None,
    parameters: MapErrorParameters,
) -> ValidatedLimits:
    """Return the limits in predictor space, or in geographic space if there are no predictors.

    The threshold comes from the `sample_rows` of `data` under the kNNDM design, without generated
    background. The upper limits come from all designs. With `selected_indices`, an unsampled
    category of any other predictor is ignored.
    """
    distances = calibration.features.distances
    has_predictors = "predictor_distance" in distances
    measure_name = "predictor_distance" if has_predictors else "nearest_distance"
    knndm_distances = distances[measure_name][calibration.design_index == KNNDM_DESIGN_INDEX]
    is_selected = None
    if selected_indices is not None:
        is_selected = np.isin(np.arange(len(data.metadata.predictors)), selected_indices)
    threshold = ApplicabilityThreshold.from_held_out_distances(
        data,
        knndm_distances[~data.is_generated_background[sample_rows]],
        predictor_weights=is_selected,
        min_distance=parameters.min_predictor_threshold if has_predictors else 0.0,
    )
    probability = 1 - parameters.extrapolation_tail_fraction
    max_distance = float(np.quantile(distances["nearest_distance"], probability))
    max_measure = float(np.quantile(distances[measure_name], probability))
    max_dissimilarity = max(max_measure / threshold.distance, 1)
    return ValidatedLimits(measure_name, threshold, max_distance, max_dissimilarity)

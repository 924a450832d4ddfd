"""The features that describe calibration rows and targets, and from which errors are modelled."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array
from ..data.response import Response
from ..models.gaussian_process.prediction import PredictiveDistribution
from ..models.stacking import combine_members
from .calibration_folds import RANDOM_DESIGN_INDEX
from .neighbours import FeatureColumns, NeighbourSummary


@dataclass(frozen=True)
class ErrorFeatures:
    """The features of predictions, none of which depends on the observed value.

    Attributes:
        predicted: Shape (row_count, output_column_count). The other arrays have (row_count,).
        nearest_distance: The distance to the nearest training sample, in metres.
        magnitudes: The non-negative features with which the error may grow as a power law.
        process_squared_error: The squared error that the Gaussian process expects, or None unless
            the response is continuous.
        ensemble_variance: The weighted variance of the members' predictions.
    """

    predicted: Array
    nearest_distance: Array
    magnitudes: FeatureColumns
    process_squared_error: Array | None
    ensemble_variance: Array

    @property
    def prior_squared_error(self) -> Array | None:
        """The expected squared error before calibration, for a continuous response."""
        if self.process_squared_error is None:
            return None
        return self.process_squared_error + self.ensemble_variance

    @property
    def distances(self) -> FeatureColumns:
        """The distances to the nearest training sample, named as in `NeighbourSummary`."""
        distances = {"nearest_distance": self.nearest_distance}
        if "predictor_distance" in self.magnitudes:
            distances["predictor_distance"] = self.magnitudes["predictor_distance"]
        return distances

    def raise_magnitudes(self, minimums: dict[str, float]) -> ErrorFeatures:
        """Return the features with each magnitude at least its entry in `minimums`, if it has one.

        The process's squared error rises with its variance.
        """
        raised = {name: np.maximum(self.magnitudes[name], minimums[name]) for name in minimums}
        squared_error = self.process_squared_error
        if squared_error is not None and "process_std" in raised:
            increase = raised["process_std"] ** 2 - self.magnitudes["process_std"] ** 2
            squared_error = squared_error + increase
        return replace(
            self, magnitudes={**self.magnitudes, **raised}, process_squared_error=squared_error
        )


def build_error_features(
    predicted: Array,
    member_values: Array,
    member_weights: Sequence[float],
    neighbours: NeighbourSummary,
    process: PredictiveDistribution | None,
) -> ErrorFeatures:
    """Return the features of `predicted`, which has shape (row_count, output_column_count).

    `member_values` has shape (member_count, row_count, output_column_count).
    """
    magnitudes = dict(neighbours.distances)
    nearest_distance = magnitudes.pop("nearest_distance")
    squared_neighbour_bias = ((neighbours.mean - predicted) ** 2).sum(axis=1)
    magnitudes["neighbour_difference"] = np.sqrt(squared_neighbour_bias + neighbours.variance)
    process_squared_error = None
    if process is None:
        magnitudes["other_class_probability"] = (1 - predicted.max(axis=1)).clip(0)
    else:
        magnitudes["process_std"] = np.sqrt(process.variance)
        process_squared_error = (process.mean - predicted[:, 0]) ** 2 + process.variance
    ensemble_variance = combine_members(member_weights, (member_values - predicted) ** 2).sum(
        axis=1
    )
    return ErrorFeatures(
        predicted, nearest_distance, magnitudes, process_squared_error, ensemble_variance
    )


@dataclass(frozen=True)
class CalibrationSet:
    """The calibration rows: each selected sample, held out once under each design.

    The arrays have one entry for each calibration row, ordered by design and then by sample.
    `baseline` is the training mean, and `weights` sum to 1. `region` is the jackknife region, from
    0, and `site` is the site number.
    """

    response: Response
    features: ErrorFeatures
    observed: Array
    baseline: Array
    weights: Array
    region: Array
    design_index: Array
    site: Array
    site_count: int

    @property
    def is_random_design(self) -> Array:
        """Whether each row was held out under random folds."""
        return self.design_index == RANDOM_DESIGN_INDEX

    def sum_without_each_region(self, terms: Array) -> Array:
        """Return the sum of non-negative `terms` without each region, in shape (region_count,)."""
        region_sums = np.bincount(self.region, terms)
        return np.maximum(region_sums.sum() - region_sums, 0)

    def compute_jackknife_ratios(self, numerators: Array, denominators: Array) -> Array:
        """Return the ratio of two weighted sums without each region, shape (region_count,)."""
        denominator_sums = self.sum_without_each_region(self.weights * denominators)
        numerator_sums = self.sum_without_each_region(self.weights * numerators)
        return numerator_sums / np.maximum(denominator_sums, 1e-300)

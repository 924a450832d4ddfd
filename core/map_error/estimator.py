"""The types, the confidence interval and the skill test that all response kinds share."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..arrays import Array
from ..evaluation.intervals import (
    JackknifeEstimate,
    compute_jackknife_standard_error,
    get_t_quantile,
)
from .error_features import CalibrationSet, ErrorFeatures
from .parameters import MapErrorParameters

Bands = dict[str, Array]


@dataclass(frozen=True)
class EstimatorInput:
    """The input of an estimator, which contains no model and so can be stored.

    `has_near_targets` is the result of `are_targets_near_samples`. `realisation_standard_error` is
    that of the log RMSE under the Gaussian process, and 0 unless the response is continuous.
    """

    calibration: CalibrationSet
    target_features: ErrorFeatures
    has_near_targets: bool
    realisation_standard_error: float
    level: float
    parameters: MapErrorParameters
    # False if the targets are another time or region, and the map uses no coordinates.
    is_spatial: bool = True


@dataclass(frozen=True)
class ErrorEstimate:
    """A map's RMSE, misclassification rate or 1 - AUC, and the same metric for the baseline."""

    error: float
    confidence_bounds: tuple[float, float]
    baseline_error: float
    has_skill: bool
    effective_sample_size: float


@dataclass(frozen=True)
class ErrorEstimator(ABC):
    """A fitted estimator."""

    band_names: ClassVar[tuple[str, ...]]
    estimate: ErrorEstimate

    @abstractmethod
    def predict_bands(self, features: ErrorFeatures, threshold: float | None) -> Bands:
        """Return the bands in `band_names`, and "exceedance" if there is a `threshold`."""


def compute_confidence_bounds(
    inputs: EstimatorInput,
    jackknife: JackknifeEstimate,
    realisation_standard_error: float,
    random_fold_error: float,
    upper_width_multiplier: float = 1,
) -> tuple[float, float]:
    """Return a Student's t interval, on the log scale for an RMSE and otherwise the logit scale.

    `realisation_standard_error` is on that scale. `random_fold_error` is the unweighted error
    under random folds: the further the estimate is from it, the more it extrapolates.
    """
    parameters = inputs.parameters
    extrapolation = jackknife.transform(jackknife.value) - jackknife.transform(random_fold_error)
    replicates = jackknife.transform(jackknife.jackknife_replicates)
    standard_error = math.hypot(
        parameters.jackknife_multiplier * compute_jackknife_standard_error(replicates),
        realisation_standard_error,
        parameters.site_coefficient / math.sqrt(inputs.calibration.site_count),
        parameters.extrapolation_coefficient * float(extrapolation),
    )
    half_width = get_t_quantile(len(replicates), inputs.level) * standard_error
    lower_bound, _ = jackknife.compute_bounds(half_width, inputs.level)
    _, upper_bound = jackknife.compute_bounds(upper_width_multiplier * half_width, inputs.level)
    return lower_bound, upper_bound


def has_significant_skill(
    error: float, baseline_error: float, held_out_ratios: Array, level: float
) -> bool:
    """Return whether both `error` and the held-out error are significantly below the baseline's.

    `held_out_ratios` are jackknife replicates of the calibration rows' weighted error divided by
    the baseline's. Their standard error is that of a paired comparison.
    """
    standard_error = compute_jackknife_standard_error(held_out_ratios)
    max_ratio = 1 - get_t_quantile(len(held_out_ratios), level) * standard_error
    return bool(error < max_ratio * baseline_error and held_out_ratios.mean() < max_ratio)


def compute_effective_sample_size(site: Array, weights: Array) -> float:
    """Return Kish's (Σ w)² / Σ w², where w is a site's total weight over rows and designs."""
    site_weights = np.bincount(site, weights)
    return float(site_weights.sum() ** 2 / (site_weights @ site_weights))

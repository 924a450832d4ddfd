"""The RMSE of a map of a continuous response: the root mean of its expected squared errors."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..evaluation.intervals import JackknifeEstimate
from ..progress import Progress
from .error_features import ErrorFeatures
from .estimator import (
    Bands,
    ErrorEstimate,
    ErrorEstimator,
    EstimatorInput,
    compute_confidence_bounds,
    compute_effective_sample_size,
    has_significant_skill,
)
from .loss_model import LossModel, fit_loss_model
from .prediction_intervals import ResidualDistribution, compute_exceedance_curve

# Lower limits that keep logarithms and ratios finite when a model is exact. The first is relative
# to the largest squared observation.
MIN_RELATIVE_SQUARED_ERROR = 1e-24
MIN_SQUARED_ERROR = 1e-200


@dataclass(frozen=True)
class RmseEstimator(ErrorEstimator):
    """The RMSE, and the models of each target's expected error and prediction interval."""

    band_names = ("predicted", "lower", "upper", "expected_error")
    inputs: EstimatorInput
    residuals: Array
    loss_model: LossModel
    residual_distribution: ResidualDistribution

    def predict_bands(self, features: ErrorFeatures, threshold: float | None) -> Bands:
        predicted = features.predicted[:, 0]
        expected_error = np.sqrt(self.loss_model.predict(features))
        lower_quantile, upper_quantile = self.residual_distribution.interval_bounds
        # An interval is extended to contain its prediction.
        bands = {
            "predicted": predicted,
            "lower": predicted + min(lower_quantile, 0) * expected_error,
            "upper": predicted + max(upper_quantile, 0) * expected_error,
            "expected_error": expected_error,
        }
        if threshold is not None:
            bands["exceedance"] = self._compute_exceedance(threshold, predicted, expected_error)
        return bands

    def _compute_exceedance(self, threshold: float, predicted: Array, scale: Array) -> Array:
        """Return the probability that an observation is above `threshold`."""
        calibration = self.inputs.calibration
        parameters = self.inputs.parameters
        probabilities = self.residual_distribution.compute_exceedance(threshold, predicted, scale)
        observed = calibration.observed
        if (observed == observed.min()).mean() < parameters.zero_inflation_threshold:
            return probabilities
        # The residuals of a zero-inflated response have no common distribution, so the frequency
        # among calibration rows with a similar prediction is used.
        bin_centres, bin_frequencies = compute_exceedance_curve(
            calibration.features.predicted[:, 0],
            observed > threshold,
            calibration.weights,
            parameters.exceedance_bin_count,
        )
        frequencies = np.interp(predicted, bin_centres, bin_frequencies)
        is_above_bins = predicted > bin_centres[-1]
        return np.where(is_above_bins, np.maximum(frequencies, probabilities), frequencies)


def fit_rmse_estimator(inputs: EstimatorInput, progress: Progress) -> RmseEstimator:
    """Model the squared errors of the calibration rows, and average the model over the targets."""
    calibration = inputs.calibration
    parameters = inputs.parameters
    observed = calibration.observed
    residuals = observed - calibration.features.predicted[:, 0]
    min_squared_error = MIN_RELATIVE_SQUARED_ERROR * np.abs(observed).max() ** 2 + MIN_SQUARED_ERROR
    squared_errors = residuals**2 + min_squared_error
    fit = fit_loss_model(inputs, squared_errors, "log", parameters.log_link_ridge, progress)

    rmse = math.sqrt(fit.target_losses.mean())
    random_fold_rmse = math.sqrt(squared_errors[calibration.is_random_design].mean())
    confidence_bounds = compute_confidence_bounds(
        inputs,
        JackknifeEstimate(rmse, np.sqrt(fit.mean_replicates)),
        inputs.realisation_standard_error,
        random_fold_rmse,
        parameters.upper_width_multiplier,
    )
    baseline_squared_errors = (observed - observed.mean()) ** 2
    baseline_error = math.sqrt(calibration.weights @ baseline_squared_errors)
    mse_ratios = calibration.compute_jackknife_ratios(squared_errors, baseline_squared_errors)
    estimate = ErrorEstimate(
        rmse,
        confidence_bounds,
        baseline_error,
        has_significant_skill(rmse, baseline_error, np.sqrt(mse_ratios), inputs.level),
        compute_effective_sample_size(calibration.site, calibration.weights),
    )
    distribution = ResidualDistribution(
        residuals / np.sqrt(fit.cross_fitted_losses),
        calibration.weights,
        calibration.region,
        inputs.level,
    )
    return RmseEstimator(estimate, inputs, residuals, fit.model, distribution)

"""A regression of the held-out loss on the error features, and its jackknife over regions.

The loss is the squared error of a continuous response, and 0 or 1 for a class. For a squared error
the link is the logarithm, and the offset is the squared error that the Gaussian process expects,
plus the ensemble's variance. The ridge penalty shrinks the model towards a multiple of that sum.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from ..progress import Progress
from .error_features import CalibrationSet, ErrorFeatures
from .estimator import EstimatorInput
from .glm import Link, LogTerm, RankSpline, apply_inverse_link, fit_ridge_glm

# Keeps the offset finite where the process expects no error, relative to its mean expectation.
MIN_RELATIVE_SQUARED_ERROR = 1e-12
# The magnitudes that do not depend on the positions of the samples, or on their residuals.
NON_SPATIAL_MAGNITUDES = ("predictor_distance", "other_class_probability")


@dataclass(frozen=True)
class LossBasis:
    """The design matrix and the offset. Their scales come from the weighted calibration rows."""

    prediction_spline: RankSpline
    log_terms: dict[str, LogTerm]
    # None if there is no offset.
    offset_scale: float | None

    @classmethod
    def from_calibration(cls, calibration: CalibrationSet, is_spatial: bool) -> LossBasis:
        """Return the basis, without any magnitude that is 0 throughout `calibration`.

        Unless `is_spatial`, it has only `NON_SPATIAL_MAGNITUDES`, and no offset.
        """
        features = calibration.features
        log_terms = {
            name: LogTerm(float(scale), values.max())
            for name, values in features.magnitudes.items()
            if (scale := calibration.weights @ values) > 0
            and (is_spatial or name in NON_SPATIAL_MAGNITUDES)
        }
        offset_scale = None
        if is_spatial and features.prior_squared_error is not None:
            offset_scale = float(calibration.weights @ features.prior_squared_error) or 1.0
        spline = RankSpline.from_values(features.predicted.max(axis=1))
        return cls(spline, log_terms, offset_scale)

    def build_matrix(self, features: ErrorFeatures) -> Array:
        """Return the intercept and the basis functions, shape (row_count, coefficient_count)."""
        return np.column_stack(
            [
                np.ones(len(features.predicted)),
                self.prediction_spline.evaluate(features.predicted.max(axis=1)),
                *(
                    term.evaluate(features.magnitudes[name])
                    for name, term in self.log_terms.items()
                ),
            ]
        )

    def compute_offset(self, features: ErrorFeatures) -> Array:
        """Return the offset of the linear predictor, with shape (row_count,)."""
        if self.offset_scale is None or features.prior_squared_error is None:
            return np.zeros(len(features.predicted))
        relative_errors = features.prior_squared_error / self.offset_scale
        return np.log(relative_errors + MIN_RELATIVE_SQUARED_ERROR)


@dataclass(frozen=True)
class LossModel:
    """The model: expected loss = scale × inverse_link(offset + matrix × coefficients).

    A target's magnitudes are first raised to any `min_magnitudes`, by name.
    """

    basis: LossBasis
    link: Link
    scale: float
    coefficients: Array
    min_magnitudes: dict[str, float]

    def predict(self, features: ErrorFeatures) -> Array:
        """Return the expected loss, with shape (row_count,)."""
        features = features.raise_magnitudes(self.min_magnitudes)
        linear_predictor = self.basis.build_matrix(features) @ self.coefficients
        linear_predictor += self.basis.compute_offset(features)
        return self.scale * apply_inverse_link(self.link, linear_predictor)


class LossFit(NamedTuple):
    """A `model` of all calibration rows, and the results of refitting it without each region.

    Attributes:
        target_losses: Shape (target_count,). The expected loss under `model`.
        mean_replicates: Shape (region_count,). The mean of those under each refitted model.
        cross_fitted_losses: Each calibration row's expected loss under the model of other regions.
    """

    model: LossModel
    target_losses: Array
    mean_replicates: Array
    cross_fitted_losses: Array


def fit_loss_model(
    inputs: EstimatorInput, losses: Array, link: Link, ridge: float, progress: Progress
) -> LossFit:
    """Fit the model to the `losses` of the calibration rows, and refit it without each region.

    With the log link, `losses` must be positive. If the targets are near the samples, their
    magnitudes are at least the medians under random folds.
    """
    calibration = inputs.calibration
    basis = LossBasis.from_calibration(calibration, inputs.is_spatial)
    matrix = basis.build_matrix(calibration.features)
    offset = basis.compute_offset(calibration.features)
    # Dividing a squared error by its mean makes `ridge` independent of the response's unit.
    scale = float(calibration.weights @ losses) if link == "log" else 1.0
    min_magnitudes = {}
    if inputs.has_near_targets and inputs.is_spatial:
        min_magnitudes = {
            name: float(np.median(values[calibration.is_random_design]))
            for name, values in calibration.features.magnitudes.items()
        }

    def fit_model(weights: Array, initial_coefficients: Array) -> tuple[LossModel, Array]:
        """Return the model for `weights`, and its expected losses of the calibration rows."""
        coefficients = fit_ridge_glm(
            matrix, offset, losses / scale, weights, link, ridge, initial_coefficients
        )
        fitted = scale * apply_inverse_link(link, offset + matrix @ coefficients)
        return LossModel(basis, link, scale, coefficients, min_magnitudes), fitted

    model, _ = fit_model(calibration.weights, np.zeros(matrix.shape[1]))
    region_count = int(calibration.region.max()) + 1
    mean_replicates = np.empty(region_count)
    cross_fitted_losses = np.empty(len(losses))
    for region in range(region_count):
        progress(region / region_count)
        is_excluded = calibration.region == region
        replicate, fitted = fit_model(calibration.weights * ~is_excluded, model.coefficients)
        mean_replicates[region] = replicate.predict(inputs.target_features).mean()
        cross_fitted_losses[is_excluded] = fitted[is_excluded]
    target_losses = model.predict(inputs.target_features)
    return LossFit(model, target_losses, mean_replicates, cross_fitted_losses)

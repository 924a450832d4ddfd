"""The misclassification rate of a map of classes, and the AUC of a map of presence."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..evaluation.intervals import JackknifeEstimate
from ..evaluation.roc import compute_ranking_scores, find_best_cutoff
from ..progress import Progress
from .entropy_balancing import compute_balancing_weights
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

# The value of 1 - AUC for a random ranking.
RANDOM_RANKING_ERROR = 0.5
# These keep sums of weights positive.
MIN_BASELINE_ERROR = 1e-12
MIN_SUITABILITY = 1e-9


@dataclass(frozen=True)
class ErrorRateEstimator(ErrorEstimator):
    """The misclassification rate, and a logistic model of the error probability."""

    band_names = ("predicted", "confidence")
    loss_model: LossModel

    def predict_bands(self, features: ErrorFeatures, threshold: float | None) -> Bands:
        confidence = 1 - self.loss_model.predict(features)
        return {"predicted": features.predicted.argmax(axis=1), "confidence": confidence}


@dataclass(frozen=True)
class AucEstimator(ErrorEstimator):
    """The weighted 1 - AUC, and the `cutoff` that maximises the weighted true skill statistic."""

    band_names = ("predicted", "present")
    cutoff: float

    def predict_bands(self, features: ErrorFeatures, threshold: float | None) -> Bands:
        predicted = features.predicted[:, 0]
        return {"predicted": predicted, "present": predicted > self.cutoff}


def fit_error_rate_estimator(inputs: EstimatorInput, progress: Progress) -> ErrorRateEstimator:
    """Model the probability of misclassification, and average the model over the targets."""
    calibration = inputs.calibration
    losses = (calibration.features.predicted.argmax(axis=1) != calibration.observed).astype(float)
    fit = fit_loss_model(inputs, losses, "logit", inputs.parameters.logit_link_ridge, progress)
    error = float(fit.target_losses.mean()) if losses.any() else 0.0
    jackknife = JackknifeEstimate(error, fit.mean_replicates, calibration.site_count)

    majority_class = np.bincount(calibration.observed.astype(np.intp)).argmax()
    baseline_losses = calibration.observed != majority_class
    baseline_error = float(calibration.weights @ baseline_losses)
    ratios = calibration.compute_jackknife_ratios(losses, baseline_losses + MIN_BASELINE_ERROR)
    estimate = ErrorEstimate(
        error,
        compute_confidence_bounds(
            inputs,
            jackknife,
            _compute_binomial_standard_error(jackknife, len(fit.target_losses)),
            float(losses[calibration.is_random_design].mean()),
        ),
        baseline_error,
        has_significant_skill(error, baseline_error, ratios, inputs.level),
        compute_effective_sample_size(calibration.site, calibration.weights),
    )
    return ErrorRateEstimator(estimate, fit.model)


def fit_auc_estimator(inputs: EstimatorInput, progress: Progress) -> AucEstimator:
    """Return 1 - AUC of the weighted calibration rows."""
    progress(0)
    calibration = inputs.calibration
    is_present = calibration.observed == 1
    predicted = calibration.features.predicted[:, 0]
    weights = calibration.weights
    sample_weights = weights
    if calibration.response.kind == "presence_background":
        weights = _compute_design_weights_by_row(inputs, is_present)
        sample_weights = weights * is_present
    presence_weights = weights * is_present
    absence_weights = weights * ~is_present

    scores = compute_ranking_scores(predicted, calibration.baseline[:, 0])
    ranks = np.unique(scores, return_inverse=True)[1]
    error = _compute_ranking_error(ranks, presence_weights, absence_weights)
    replicates = np.empty(calibration.region.max() + 1)
    for region in range(len(replicates)):
        is_included = calibration.region != region
        replicates[region] = _compute_ranking_error(
            ranks, presence_weights * is_included, absence_weights * is_included
        )
    jackknife = JackknifeEstimate(error, replicates, calibration.site_count)
    ratios = replicates / RANDOM_RANKING_ERROR
    random_fold_error = _compute_ranking_error(
        ranks, calibration.is_random_design & is_present, calibration.is_random_design & ~is_present
    )
    estimate = ErrorEstimate(
        error,
        compute_confidence_bounds(inputs, jackknife, 0, random_fold_error),
        RANDOM_RANKING_ERROR,
        has_significant_skill(error, RANDOM_RANKING_ERROR, ratios, inputs.level),
        compute_effective_sample_size(calibration.site, sample_weights),
    )
    return AucEstimator(estimate, find_best_cutoff(is_present, predicted, weights))


def _compute_binomial_standard_error(rate: JackknifeEstimate, target_count: int) -> float:
    """Return the standard error of the logit of a rate among `target_count` independent targets."""
    # For a logit x, 1 / (p (1 - p)) equals 2 + 2 cosh x.
    return math.sqrt((2 + 2 * math.cosh(float(rate.transform(rate.value)))) / target_count)


def _compute_design_weights_by_row(inputs: EstimatorInput, is_present: Array) -> Array:
    """Return weights for presences and background, which sum to 1 over each row's designs.

    Only the distance to the nearest training presence is balanced: that of the background against
    all targets, and that of the presences against the targets weighted by predicted suitability.
    Balancing one side alone, or shifting weight between rows, would favour presences that lie near
    other presences, and give a species with no niche an AUC above 0.5.
    """
    calibration = inputs.calibration
    reference = inputs.target_features
    distances = calibration.features.nearest_distance
    suitability = reference.predicted[:, 0] + MIN_SUITABILITY
    weights = np.empty(len(distances))
    for mask, reference_weights in ((is_present, suitability), (~is_present, None)):
        weights[mask] = compute_balancing_weights(
            {"nearest_distance": distances[mask]},
            {"nearest_distance": reference.nearest_distance},
            np.zeros(int(mask.sum())),
            inputs.parameters.balancing_ridge,
            reference_weights,
        )
    weights_by_design = weights.reshape(int(calibration.design_index.max()) + 1, -1)
    return (weights_by_design / weights_by_design.sum(axis=0)).ravel()


def _compute_ranking_error(ranks: Array, presence_weights: Array, absence_weights: Array) -> float:
    """Return 1 - AUC: the weighted fraction of pairs whose absence outranks the presence.

    `ranks` are dense integer ranks. A tie counts as half.
    """
    presence_by_rank = np.bincount(ranks, presence_weights)
    absence_by_rank = np.bincount(ranks, absence_weights)
    pair_weight = presence_by_rank.sum() * absence_by_rank.sum()
    if not pair_weight:
        return RANDOM_RANKING_ERROR
    presence_below = np.cumsum(presence_by_rank) - presence_by_rank / 2
    return float(absence_by_rank @ presence_below / pair_weight)

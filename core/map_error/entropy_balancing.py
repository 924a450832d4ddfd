"""Entropy balancing (Hainmueller 2012): weights that match one feature distribution to another."""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from .glm import RankSpline
from .neighbours import FeatureColumns

MAX_ITERATIONS = 25
GRADIENT_TOLERANCE = 1e-5
# The line search accepts an increase of the objective that is as small as rounding error.
OBJECTIVE_TOLERANCE = 1e-12
# Keeps every weight positive, relative to the largest.
MIN_LOG_WEIGHT = -100


def compute_balancing_weights(
    features: FeatureColumns,
    reference: FeatureColumns,
    log_base_weights: Array,
    ridge: float,
    reference_weights: Array | None = None,
) -> Array:
    """Return weights, which sum to 1, under which `features` are distributed like `reference`.

    With q the base weights and z_i the rank splines of row i minus their mean over `reference`,
    the weights are proportional to q_i exp(z_i·λ). Newton's method finds the λ that minimises
    log Σ q_i exp(z_i·λ) + ridge |λ|² / 2. The ridge makes the balance approximate, so a solution
    exists even if the reference lies outside the range of the features.
    """
    blocks = []
    for name, reference_values in reference.items():
        spline = RankSpline.from_values(reference_values)
        means = np.average(spline.evaluate(reference_values), axis=0, weights=reference_weights)
        blocks.append(spline.evaluate(features[name]) - means)
    matrix = np.hstack(blocks)

    def evaluate_dual(multipliers: Array) -> tuple[float, Array]:
        """Return the objective and the weights for the Lagrange `multipliers` λ."""
        log_weights = log_base_weights + matrix @ multipliers
        weights = np.exp(np.maximum(log_weights - log_weights.max(), MIN_LOG_WEIGHT))
        penalty = ridge * multipliers @ multipliers / 2
        return log_weights.max() + np.log(weights.sum()) + penalty, weights / weights.sum()

    multipliers = np.zeros(matrix.shape[1])
    objective, weights = evaluate_dual(multipliers)
    for _ in range(MAX_ITERATIONS):
        imbalance = weights @ matrix
        gradient = imbalance + ridge * multipliers
        if np.abs(gradient).max() < GRADIENT_TOLERANCE:
            break
        covariance = (matrix.T * weights) @ matrix - np.outer(imbalance, imbalance)
        step = np.linalg.solve(covariance + ridge * np.eye(len(multipliers)), gradient)
        max_objective = objective + OBJECTIVE_TOLERANCE
        objective, weights = evaluate_dual(multipliers - step)
        while objective > max_objective:
            step /= 2
            objective, weights = evaluate_dual(multipliers - step)
        multipliers = multipliers - step
    return weights


def compute_weighted_quantiles(
    values: Array, weights: Array, probabilities: Array | list[float]
) -> Array:
    """Return the inverse of the weighted empirical distribution function at `probabilities`."""
    order = np.argsort(values)
    cumulative_weights = np.cumsum(weights[order])
    ranks = np.searchsorted(cumulative_weights, np.multiply(probabilities, cumulative_weights[-1]))
    return values[order][np.minimum(ranks, len(order) - 1)]

"""The variation of a map's RMSE over realisations of the Gaussian process.

Even if each target's expected squared error were known, the actual RMSE would differ from its
expectation. Neighbouring errors are correlated, so the difference is large for a small area, or for
one large unsampled region.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..data.dataset import PredictionTargets
from ..models.gaussian_process.model import FittedGaussianProcess
from ..models.gaussian_process.prediction import PredictiveDistribution
from .entropy_balancing import compute_weighted_quantiles


def compute_realisation_standard_error(
    process: FittedGaussianProcess,
    targets: PredictionTargets,
    errors: PredictiveDistribution,
    max_target_count: int,
) -> float:
    """Return the standard deviation of the log RMSE, for a log-normal total squared error.

    `errors` has the mean b and the variance of the error at each of `targets`. For normal errors
    with covariance C, cov(e_i², e_j²) = 4 b_i b_j C_ij + 2 C_ij². The terms with i = j are summed
    exactly. The others are summed over a systematic sample of at most `max_target_count` targets,
    drawn in proportion to their squared error and weighted by the inverse inclusion probability.
    """
    squared_errors = errors.mean**2 + errors.variance
    total = squared_errors.sum()
    if not total:
        return 0.0
    # In these units the expected total squared error is 1.
    bias = errors.mean / np.sqrt(total)
    variance = errors.variance / total
    fractions = squared_errors / total

    probabilities = (np.arange(max_target_count) + 0.5) / max_target_count
    rows = np.unique(compute_weighted_quantiles(np.arange(len(bias)), fractions, probabilities))
    weights = np.maximum(1 / (max_target_count * fractions[rows]), 1)
    covariance = process.compute_error_covariance(targets.select_targets(rows)) / total
    np.fill_diagonal(covariance, 0)
    pair_terms = _compute_square_covariance(np.outer(bias[rows], bias[rows]), covariance)
    total_variance = _compute_square_covariance(bias**2, variance).sum()
    total_variance += max(weights @ pair_terms @ weights, 0)
    return float(np.sqrt(np.log1p(total_variance)) / 2)


def _compute_square_covariance(mean_products: Array, covariance: Array) -> Array:
    """Return the covariance of the squares of jointly normal variables (Isserlis's theorem)."""
    return 4 * mean_products * covariance + 2 * covariance**2

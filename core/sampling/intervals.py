"""Confidence intervals that remain valid for rare classes and skewed errors.

The Wald interval, an estimate plus or minus a multiple of its standard error, has no width in a
stratum where an error was not observed, and is symmetric where the estimator is not.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.special import ndtri, stdtrit

from ..arrays import Array

# The Lagrange multiplier is found by bisection of this range of its natural logarithm.
_LOG_MULTIPLIER_RANGE = (-10.0, 50.0)
_BISECTION_STEP_COUNT = 36


class BoundedEstimates(NamedTuple):
    """Estimates with their lower and upper confidence bounds, each of shape (k,)."""

    values: Array
    lows: Array
    highs: Array


def compute_score_bounds(
    counts: Array, sizes: Array, weights: Array, level: float
) -> BoundedEstimates:
    """Return weighted sums of binomial proportions, with their score intervals.

    `counts` and `weights` have shape (h, k), and `sizes` has shape (h,). With one stratum, this is
    Wilson's interval. See Martín Andrés et al. (2012), whose method S0 it is.
    """
    proportions = counts / sizes[:, None]
    values = (weights * proportions).sum(axis=0)
    # The upper bound of a sum follows from the lower bound of its complement.
    margins = _compute_lower_margins(
        np.hstack([proportions, 1 - proportions]), sizes, np.hstack([weights, weights]), level
    )
    lower_margins, upper_margins = np.split(margins, 2)
    lows = np.maximum(values - lower_margins, 0)
    return BoundedEstimates(values, lows, np.minimum(values + upper_margins, 1))


def _compute_lower_margins(proportions: Array, sizes: Array, weights: Array, level: float) -> Array:
    """Return the (k,) distances from the weighted sums of `proportions` to their lower bounds.

    For a Lagrange multiplier, the constrained maximum likelihood estimate of each proportion is the
    root of a quadratic. The score statistic is the multiplier times the decrease of the sum.
    """
    critical_value = ndtri((1 + level) / 2) ** 2
    point_weights = weights / sizes[:, None]
    log_multipliers = np.full(proportions.shape[1], np.mean(_LOG_MULTIPLIER_RANGE))
    step = np.ptp(_LOG_MULTIPLIER_RANGE) / 4
    for _ in range(_BISECTION_STEP_COUNT):
        multipliers = np.exp(log_multipliers)
        slopes = multipliers * point_weights
        roots = np.sqrt((1 - slopes) ** 2 + 4 * slopes * (1 - proportions))
        constrained_proportions = 2 * proportions / (1 + slopes + roots)
        margins = (weights * (proportions - constrained_proportions)).sum(axis=0)
        log_multipliers += np.where(multipliers * margins > critical_value, -step, step)
        step /= 2
    return np.maximum(margins, 0)


def compute_ratio_bounds(
    successes: BoundedEstimates, failures: BoundedEstimates, correlations: Array
) -> tuple[Array, Array]:
    """Return the (k,) bounds of successes / (successes + failures).

    They follow from the bounds of the odds by the method of variance estimates recovery (MOVER;
    Donner and Zou 2012). Within one stratum, they are those of Wilson's interval.
    """
    lows = _compute_lower_ratio_bounds(successes, failures, correlations)
    return lows, 1 - _compute_lower_ratio_bounds(failures, successes, correlations)


def _compute_lower_ratio_bounds(
    successes: BoundedEstimates, failures: BoundedEstimates, correlations: Array
) -> Array:
    """Return the (k,) lower bounds, from the smaller root of a quadratic in the odds."""
    success_margins = successes.values - successes.lows
    failure_margins = failures.highs - failures.values
    quadratic = failures.values**2 - failure_margins**2
    linear = successes.values * failures.values - correlations * success_margins * failure_margins
    constant = successes.values**2 - success_margins**2
    denominators = constant + linear + np.sqrt(np.maximum(linear**2 - quadratic * constant, 0))
    return constant / np.where(denominators > 0, denominators, 1)


def compute_hall_offsets(
    skewness: float, degrees_of_freedom: int, level: float
) -> tuple[float, float]:
    """Return the bounds of a mean's interval relative to the estimate, in standard errors.

    `skewness` is that of the estimator. Hall's (1992) transformation removes its effect on the
    studentised mean. Without skewness, this is Student's interval.
    """
    quantiles = stdtrit(degrees_of_freedom, (1 + level) / 2) * np.array([1, -1]) - skewness / 6
    roots = np.cbrt(1 + skewness * quantiles)
    # This equals 3 * (1 - roots) / skewness, and is also defined for a skewness of 0.
    low, high = -3 * quantiles / (roots**2 + roots + 1)
    return float(low), float(high)

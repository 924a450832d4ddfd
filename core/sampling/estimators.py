"""Design-based estimators for a stratified random sample (Olofsson et al. 2014; Stehman 2014).

A simple random sample has one stratum. No finite population correction is applied.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from . import intervals

# The largest variance of a variable whose range is 1.
_MAX_UNIT_VARIANCE = 0.25


class Estimate(NamedTuple):
    """An estimate with its standard error and confidence interval. NaN means undefined."""

    value: float
    standard_error: float
    low: float
    high: float

    def scale_by(self, factor: float) -> Estimate:
        """Return the estimate of the quantity multiplied by the positive `factor`."""
        return Estimate(*(factor * number for number in self))


class Tally(NamedTuple):
    """The counts of points in each stratum that meet each of several conditions.

    Both arrays have shape (stratum_count, condition_count). `is_possible` is false where no cell
    of the stratum can meet the condition, so that its count of 0 is not an estimate.
    """

    counts: Array
    is_possible: Array


@dataclass(frozen=True)
class StratifiedSample:
    """The stratum index of each of n points, and the (h,) area fractions of the strata.

    Every stratum has a point. The variance of a stratum with one point cannot be estimated, and is
    replaced by its upper bound, a quarter of the squared range of the variable.
    """

    strata: Array
    area_fractions: Array

    @cached_property
    def sizes(self) -> Array:
        """The number of points in each stratum, with shape (h,)."""
        return np.bincount(self.strata)

    @cached_property
    def weights(self) -> Array:
        """The area fraction that each point represents, with shape (n,)."""
        return (self.area_fractions / self.sizes)[self.strata]

    def tally_conditions(self, conditions: Array, condition_count: int, mask: Array) -> Tally:
        """Return the tally of the points in the (n,) `mask` by their index in `conditions`."""
        shape = (len(self.sizes), condition_count)
        flat_indices = (self.strata * condition_count + conditions)[mask]
        counts = np.bincount(flat_indices, minlength=shape[0] * shape[1]).reshape(shape)
        return Tally(counts, np.ones(shape, dtype=bool))

    def tally_mask(self, mask: Array) -> Tally:
        """Return the tally of the single condition that the (n,) `mask` indicates."""
        return self.tally_conditions(np.zeros(len(mask), dtype=np.intp), 1, mask)

    def _combine_variances(self, variances: Array, upper_bounds: Array | float) -> Array:
        """Return the (k,) standard errors of means, given (h, k) variances with divisor n(h)."""
        sizes = self.sizes[:, None]
        mean_variances = np.where(sizes > 1, variances / np.maximum(sizes - 1, 1), upper_bounds)
        return np.sqrt(self.area_fractions**2 @ np.maximum(mean_variances, 0))

    def _estimate_bounds(self, tally: Tally, level: float) -> intervals.BoundedEstimates:
        """Return the area fraction that meets each condition, with its score interval."""
        weights = self.area_fractions[:, None] * tally.is_possible
        return intervals.compute_score_bounds(tally.counts, self.sizes, weights, level)

    def estimate_fractions(self, tally: Tally, level: float) -> list[Estimate]:
        """Return the fraction of the whole area that meets each condition."""
        proportions = tally.counts / self.sizes[:, None]
        standard_errors = self._combine_variances(
            proportions * (1 - proportions), _MAX_UNIT_VARIANCE * tally.is_possible
        )
        values, lows, highs = self._estimate_bounds(tally, level)
        return _list_estimates(values, standard_errors, lows, highs)

    def estimate_ratios(self, successes: Tally, failures: Tally, level: float) -> list[Estimate]:
        """Return the area of each success divided by the area of that success or its failure.

        The standard error is the linearised one of the combined ratio estimator.
        """
        success_bounds = self._estimate_bounds(successes, level)
        failure_bounds = self._estimate_bounds(failures, level)
        totals = success_bounds.values + failure_bounds.values
        totals = np.where(totals > 0, totals, np.nan)
        ratios = success_bounds.values / totals
        success_terms = successes.counts / self.sizes[:, None] * (1 - ratios)
        failure_terms = failures.counts / self.sizes[:, None] * ratios
        second_moments = success_terms * (1 - ratios) + failure_terms * ratios
        variances = second_moments - (success_terms - failure_terms) ** 2
        upper_bounds = _MAX_UNIT_VARIANCE * (successes.is_possible | failures.is_possible)
        standard_errors = self._combine_variances(variances, upper_bounds) / totals
        lows, highs = intervals.compute_ratio_bounds(
            success_bounds, failure_bounds, self._estimate_correlations(successes, failures)
        )
        is_undefined = np.isnan(totals)
        lows[is_undefined] = np.nan
        highs[is_undefined] = np.nan
        return _list_estimates(ratios, standard_errors, lows, highs)

    def _estimate_correlations(self, first: Tally, second: Tally) -> Array:
        """Return the (k,) correlations of the estimated fractions of two exclusive conditions.

        The proportions are Jeffreys' estimates, so that a count of 0 has a defined correlation.
        """
        first_proportions, second_proportions = (
            tally.is_possible * (tally.counts + 0.5) / (self.sizes[:, None] + 1)
            for tally in (first, second)
        )
        factors = self.area_fractions**2 / self.sizes
        first_variances = factors @ (first_proportions * (1 - first_proportions))
        second_variances = factors @ (second_proportions * (1 - second_proportions))
        scales = np.sqrt(first_variances * second_variances)
        covariances = -factors @ (first_proportions * second_proportions)
        return covariances / np.where(scales > 0, scales, 1)

    def estimate_proportion(self, is_success: Array, domain: Array, level: float) -> Estimate:
        """Return the proportion of successes within `domain`. Both are masks of shape (n,)."""
        successes = self.tally_mask(domain & is_success)
        return self.estimate_ratios(successes, self.tally_mask(domain & ~is_success), level)[0]

    def compute_mean(self, values: Array, domain: Array) -> float:
        """Return the area-weighted mean of the (n,) `values` within the mask `domain`."""
        return float(np.average(values[domain], weights=self.weights[domain]))

    def estimate_mean(self, values: Array, domain: Array, level: float) -> Estimate:
        """Return the mean of the (n,) `values` within `domain`, with Hall's interval."""
        mean = self.compute_mean(values, domain)
        influences = np.where(domain, values - mean, 0) / self.weights[domain].sum()
        standard_error = self.compute_standard_error(influences)
        third_cumulant = np.sum((self.weights * self._centre_by_stratum(influences)) ** 3)
        skewness = float(third_cumulant / standard_error**3) if standard_error else 0.0
        degrees_of_freedom = max(int(domain.sum()) - len(self.sizes), 1)
        low, high = intervals.compute_hall_offsets(skewness, degrees_of_freedom, level)
        return Estimate(
            mean, standard_error, mean + low * standard_error, mean + high * standard_error
        )

    def compute_standard_error(self, values: Array) -> float:
        """Return the standard error of the stratified mean of the (n,) `values`."""
        variances = np.bincount(self.strata, self._centre_by_stratum(values) ** 2) / self.sizes
        upper_bound = _MAX_UNIT_VARIANCE * np.ptp(values) ** 2
        return float(self._combine_variances(variances[:, None], upper_bound)[0])

    def _centre_by_stratum(self, values: Array) -> Array:
        """Return the deviations of the (n,) `values` from the means of their strata."""
        return values - (np.bincount(self.strata, values) / self.sizes)[self.strata]


def _list_estimates(*columns: Array) -> list[Estimate]:
    """Return the estimates whose four fields are in the (k,) `columns`."""
    return [Estimate(*row) for row in np.column_stack(columns).tolist()]

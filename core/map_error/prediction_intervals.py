"""Prediction intervals and exceedance probabilities, from the weighted held-out residuals.

The construction is that of weighted conformal prediction (Tibshirani et al. 2019) with normalised
residuals. The weights are estimated and the rows are dependent, so coverage is not guaranteed.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..folds.assignment import renumber_labels
from .entropy_balancing import compute_weighted_quantiles


class ResidualDistribution:
    """The weighted distribution of residuals that are divided by their expected error.

    Attributes:
        interval_bounds: The lower and the upper quantile of a prediction interval.
    """

    def __init__(self, values: Array, weights: Array, region: Array, level: float) -> None:
        """Sort the standardised residuals `values`. All three arrays have shape (row_count,)."""
        order = np.argsort(values)
        self._values = values[order]
        self._weights = weights[order]
        self._region = region[order]
        self._tail_probabilities = [(1 - level) / 2, (1 + level) / 2]
        self.interval_bounds = compute_weighted_quantiles(values, weights, self._tail_probabilities)

    def compute_exceedance(self, threshold: float, centre: Array, scale: Array) -> Array:
        """Return the probability that centre + scale × residual is above `threshold`."""
        cumulative_weights = np.append(0, np.cumsum(self._weights))
        ranks = np.searchsorted(self._values, (threshold - centre) / scale, "right")
        return 1 - cumulative_weights[ranks] / cumulative_weights[-1]

    def compute_coverage(self) -> float:
        """Return the weighted fraction of residuals within the interval from the other regions."""
        is_covered = np.zeros(len(self._values), dtype=bool)
        for region in np.unique(self._region):
            is_test = self._region == region
            lower, upper = compute_weighted_quantiles(
                self._values[~is_test], self._weights[~is_test], self._tail_probabilities
            )
            test_values = self._values[is_test]
            is_covered[is_test] = (lower <= test_values) & (test_values <= upper)
        return float(np.average(is_covered, weights=self._weights))


def compute_exceedance_curve(
    centres: Array, is_exceeded: Array, weights: Array, bin_count: int
) -> tuple[Array, Array]:
    """Return the mean centre and the non-decreasing exceedance frequency of each quantile bin.

    `centres` are the predictions of the calibration rows.
    """
    edges = np.unique(np.quantile(centres, np.linspace(0, 1, bin_count + 1)[1:-1]))
    bin_index = renumber_labels(np.searchsorted(edges, centres))
    bin_weights = np.bincount(bin_index, weights)
    bin_centres = np.bincount(bin_index, weights * centres) / bin_weights
    frequencies = np.bincount(bin_index, weights * is_exceeded) / bin_weights
    return bin_centres, np.maximum.accumulate(frequencies)

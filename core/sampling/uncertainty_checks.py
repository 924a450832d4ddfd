"""Comparison of the uncertainty that a map states with what the reference sample shows."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from .estimators import Estimate
from .map_input import MapInput
from .survey import Survey

# The reliability of probabilities is checked in this many intervals of equal width.
PROBABILITY_BIN_COUNT = 5


class UncertaintyCheck(NamedTuple):
    """A quantity that the map states, and its design-based estimate from `point_count` points.

    `name` is "stated_error", "interval_coverage", "exceedance" or "confidence". `stated_bounds`
    is the map's own confidence interval, or twice `stated`. `probability_range` identifies the
    cells whose mean probability is `stated`.
    """

    name: str
    stated: float
    stated_bounds: tuple[float, float]
    estimate: Estimate
    point_count: int
    probability_range: tuple[float, float] | None = None

    @property
    def is_consistent(self) -> bool | None:
        """Whether the stated and the estimated intervals overlap, or None without an interval."""
        if math.isnan(self.estimate.low):
            return None
        # Bands are stored in single precision.
        low, high, stated_low, stated_high = np.array(
            [self.estimate.low, self.estimate.high, *self.stated_bounds], np.float32
        ).tolist()
        return bool(low <= stated_high and stated_low <= high)


def check_stated_error(
    map_input: MapInput, survey: Survey, metric: str, error: Estimate
) -> list[UncertaintyCheck]:
    """Return the check of the map's error estimate, if it has the same `metric` and area."""
    stated, low, high = map(map_input.get_stated_number, ("error", "error_low", "error_high"))
    # An AUC against background points is not an AUC against absences.
    is_comparable = (
        map_input.settings.get("metric") == metric
        and map_input.settings.get("kind") != "presence_background"
    )
    if stated is None or not (is_comparable and survey.represents_whole_map):
        return []
    bounds = (stated, stated) if low is None or high is None else (low, high)
    return [UncertaintyCheck("stated_error", stated, bounds, error, int(survey.is_on_map.sum()))]


def check_continuous_bands(
    map_input: MapInput, survey: Survey, observed: Array, bands: Mapping[str, Array], level: float
) -> list[UncertaintyCheck]:
    """Return the checks of the prediction intervals and the exceedance probabilities.

    `observed` and each of `bands` have shape (m,).
    """
    checks = []
    nominal_coverage = map_input.get_stated_number("level")
    if nominal_coverage is not None and bands.keys() >= {"lower", "upper"}:
        # An observation at a bound of the response must equal that bound as the band stores it.
        values, lower, upper = np.array([observed, bands["lower"], bands["upper"]], np.float32)
        domain = survey.is_on_map & np.isfinite(lower + upper)
        is_covered = (lower <= values) & (values <= upper)
        checks.append(
            UncertaintyCheck(
                "interval_coverage",
                nominal_coverage,
                (nominal_coverage, nominal_coverage),
                survey.sample.estimate_proportion(is_covered, domain, level),
                int(domain.sum()),
            )
        )
    threshold = map_input.get_stated_number("threshold")
    if threshold is not None and "exceedance" in bands:
        checks += check_reliability(
            "exceedance", survey, bands["exceedance"], observed > threshold, level
        )
    return checks


def check_reliability(
    name: str, survey: Survey, probabilities: Array, has_occurred: Array, level: float
) -> list[UncertaintyCheck]:
    """Return one check for each occupied interval of the (m,) `probabilities` of an event.

    The confidence intervals are simultaneous at `level`, by Bonferroni's correction.
    """
    is_valid = survey.is_on_map & np.isfinite(probabilities)
    edges = np.linspace(0, 1, PROBABILITY_BIN_COUNT + 1).round(10).tolist()
    bin_indices = np.searchsorted(edges[1:-1], probabilities)
    occupied_bins = np.unique(bin_indices[is_valid]).tolist()
    checks = []
    for bin_index in occupied_bins:
        domain = is_valid & (bin_indices == bin_index)
        stated = survey.sample.compute_mean(probabilities, domain)
        bin_level = 1 - (1 - level) / len(occupied_bins)
        checks.append(
            UncertaintyCheck(
                name,
                stated,
                (stated, stated),
                survey.sample.estimate_proportion(has_occurred, domain, bin_level),
                int(domain.sum()),
                (edges[bin_index], edges[bin_index + 1]),
            )
        )
    return checks

"""The size of a probability sample, and its allocation to strata."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..checks import validate_integer, validate_positive, validate_range
from ..errors import SpatialFoldsError
from ..messages import Notice, tr

DEFAULT_SAMPLE_SIZE = 300
MAX_SAMPLE_SIZE = 100_000
# A variance estimate requires two points.
MIN_STRATUM_SAMPLE_SIZE = 2
# Olofsson et al. (2014) allocate 50 to 100 points to each rare class.
RECOMMENDED_STRATUM_SAMPLE_SIZE = 50
# The variance of a proportion is largest at this value.
WORST_CASE_ERROR_RATE = 0.5


@dataclass(frozen=True)
class SizeOptions:
    """The keyword arguments that determine the sample size. None selects the default."""

    sample_size: int | None = None
    standard_error: float | None = None
    anticipated_error: float | None = None
    min_per_stratum: int | None = None

    def compute_total(
        self, is_continuous: bool, stated_rmse: float | None
    ) -> tuple[int, list[Notice]]:
        """Return the requested size, or the one that attains `standard_error`, and notices."""
        if self.standard_error is None:
            size = DEFAULT_SAMPLE_SIZE if self.sample_size is None else self.sample_size
            return validate_integer(
                "SAMPLE_SIZE", size, MIN_STRATUM_SAMPLE_SIZE, MAX_SAMPLE_SIZE
            ), []
        if self.sample_size is not None:
            raise SpatialFoldsError(
                tr("SAMPLE_SIZE and STANDARD_ERROR are both set. Set only one of them.")
            )
        if is_continuous:
            standard_error = validate_positive("STANDARD_ERROR", self.standard_error)
            standard_deviation, notice = self._anticipate_rmse(stated_rmse)
        else:
            standard_error = validate_range("STANDARD_ERROR", self.standard_error, 1e-4, 0.25)
            standard_deviation, notice = self._anticipate_error_rate()
        ratio = standard_deviation / standard_error
        if ratio > math.sqrt(MAX_SAMPLE_SIZE):
            raise SpatialFoldsError(
                tr(
                    "STANDARD_ERROR is {standard_error}, which requires more than {max_size} "
                    "points. Increase it.",
                    standard_error=standard_error,
                    max_size=MAX_SAMPLE_SIZE,
                )
            )
        return max(math.ceil(round(ratio**2, 6)), MIN_STRATUM_SAMPLE_SIZE), [notice]

    def _anticipate_rmse(self, stated_rmse: float | None) -> tuple[float, Notice]:
        """Return the standard deviation of the errors of a continuous map, and a notice."""
        rmse = stated_rmse if self.anticipated_error is None else self.anticipated_error
        if rmse is None:
            raise SpatialFoldsError(
                tr(
                    "STANDARD_ERROR requires the approximate RMSE of a continuous map. Set "
                    "ANTICIPATED_ERROR, or set SAMPLE_SIZE instead."
                )
            )
        rmse = validate_positive("ANTICIPATED_ERROR", rmse)
        return rmse, Notice(tr("The sample size assumes an RMSE of {rmse}.", rmse=rmse))

    def _anticipate_error_rate(self) -> tuple[float, Notice]:
        """Return the standard deviation of the indicator of a wrong class, and a notice."""
        if self.anticipated_error is None:
            rate = WORST_CASE_ERROR_RATE
            message = tr(
                "The sample size assumes the worst case, a misclassification rate of 0.5. A lower "
                "ANTICIPATED_ERROR reduces it."
            )
        else:
            rate = validate_range("ANTICIPATED_ERROR", self.anticipated_error, 0.001, 0.999)
            message = tr("The sample size assumes a misclassification rate of {rate}.", rate=rate)
        return math.sqrt(rate * (1 - rate)), Notice(message)

    def get_minimum(self, default: int) -> int:
        """Return the validated `min_per_stratum`, or else `default`."""
        minimum = default if self.min_per_stratum is None else self.min_per_stratum
        return validate_integer(
            "MIN_PER_STRATUM", minimum, MIN_STRATUM_SAMPLE_SIZE, MAX_SAMPLE_SIZE
        )

    def allocate_sample(self, total: int, areas: Array, capacities: Array) -> Array:
        """Return the sample size of each stratum, given their (h,) `areas` and cell counts.

        The allocation is proportional to area, above a minimum that by default takes at most half
        of `total`. The minimum increases the total, unless `sample_size` fixes it.
        """
        default_minimum = min(RECOMMENDED_STRATUM_SAMPLE_SIZE, total // (2 * len(areas)))
        minimum = self.get_minimum(max(default_minimum, MIN_STRATUM_SAMPLE_SIZE))
        minima = np.minimum(minimum, capacities)
        if self.standard_error is not None:
            proportional_sizes = np.ceil(np.round(total * areas / areas.sum(), 6))
            return np.clip(proportional_sizes.astype(np.int64), minima, capacities)
        if self.sample_size is not None and total < minima.sum():
            raise SpatialFoldsError(
                tr(
                    "SAMPLE_SIZE is {total}, but {stratum_count} strata with a minimum of "
                    "{minimum} points require {required_size}. Increase SAMPLE_SIZE, or decrease "
                    "MIN_PER_STRATUM.",
                    total=total,
                    stratum_count=len(areas),
                    minimum=minimum,
                    required_size=int(minima.sum()),
                )
            )
        return _apportion_points(min(total, int(capacities.sum())), areas, minima, capacities)


def _apportion_points(total: int, areas: Array, minima: Array, capacities: Array) -> Array:
    """Return (h,) sizes from `minima` to `capacities`, by the Sainte-Laguë method."""
    sizes = minima.astype(np.int64)
    for _ in range(total - int(sizes.sum())):
        sizes[np.argmax((sizes < capacities) * areas / (sizes + 0.5))] += 1
    return sizes

"""The Matérn correlation of any smoothness, interpolated in a lookup table.

The correlation is 2^(1 - ν) / Γ(ν) z^ν K_ν(z), with z = sqrt(2 ν) × distance / length scale
(Rasmussen and Williams 2006, equation 4.14). The Bessel function K_ν is too slow to evaluate for
each pair of rows. The table is uniform in z^(1/4), in which the correlation is smooth at 0 too.
"""

from __future__ import annotations

from functools import cached_property

import numpy as np
from scipy.special import gamma, kv

from ...arrays import Array

# The Bessel function is evaluated at this many knots. Cubic Hermite interpolation divides each of
# their intervals into linear segments, whose error is below 2e-7 for a smoothness from 0.5 to 4.
KNOT_COUNT = 256
SEGMENTS_PER_KNOT = 32
SEGMENT_COUNT = KNOT_COUNT * SEGMENTS_PER_KNOT
MAX_ARGUMENT = 40.0
# The step in the logarithm of the smoothness, for its finite difference.
LOG_SMOOTHNESS_STEP = 1e-5

_KNOTS = np.arange(1, KNOT_COUNT + 1)
_KNOT_ARGUMENTS = MAX_ARGUMENT * (_KNOTS / KNOT_COUNT) ** 4
_SEGMENTS = np.arange(SEGMENT_COUNT)


class MaternTable:
    """The Matérn correlation with one `smoothness`, ν.

    The methods take `root_distances`, the fourth roots of the distances, in any shape.
    """

    def __init__(self, smoothness: float) -> None:
        """Tabulate the intercept and the slope of each segment."""
        self._smoothness = smoothness
        self._knot_values = _evaluate_at_knots(smoothness, smoothness, 1)
        # The derivative of z^ν K_ν(z) is -z^ν K_(ν-1)(z).
        knot_slopes = -_evaluate_at_knots(smoothness, smoothness - 1, 0)
        knot_slopes[1:] *= 4 * _KNOT_ARGUMENTS / _KNOTS
        values = _interpolate_hermite(self._knot_values, knot_slopes)
        # Larger distances use the last segment, so it is constant.
        values[-1] = 0
        self._slopes = np.diff(values, append=0)
        self._intercepts = values - self._slopes * _SEGMENTS

    def evaluate(self, root_distances: Array, length_scale: float) -> Array:
        """Return the correlations."""
        correlations = self._convert_to_segments(root_distances, length_scale)
        indices = correlations.astype(np.intp)
        correlations *= self._slopes.take(indices, mode="clip")
        correlations += self._intercepts.take(indices, mode="clip")
        return correlations

    def differentiate(self, root_distances: Array, length_scale: float) -> tuple[Array, Array]:
        """Return the derivatives with respect to log(length_scale) and to log(smoothness)."""
        indices = self._convert_to_segments(root_distances, length_scale).astype(np.intp)
        by_length, by_smoothness = self._segment_derivatives
        return by_length.take(indices, mode="clip"), by_smoothness.take(indices, mode="clip")

    @cached_property
    def _segment_derivatives(self) -> tuple[Array, Array]:
        """The results of `differentiate` at the midpoint of each segment."""
        midpoints = _SEGMENTS + 0.5
        by_length = self._slopes * midpoints / -4
        shifted_smoothness = self._smoothness * np.exp(LOG_SMOOTHNESS_STEP)
        shifted_values = _evaluate_at_knots(shifted_smoothness, shifted_smoothness, 1)
        partial_derivatives = np.interp(
            midpoints / SEGMENTS_PER_KNOT,
            np.arange(KNOT_COUNT + 1),
            (shifted_values - self._knot_values) / LOG_SMOOTHNESS_STEP,
        )
        # The argument z is proportional to the square root of the smoothness.
        by_smoothness = partial_derivatives - by_length / 2
        # The first segment contains the distance 0, at which the correlation is always 1.
        by_length[0] = by_smoothness[0] = 0
        return by_length, by_smoothness

    def _convert_to_segments(self, root_distances: Array, length_scale: float) -> Array:
        """Return the fractional segment index of each distance."""
        argument_factor = np.sqrt(2 * self._smoothness) / length_scale
        return root_distances * (SEGMENT_COUNT * (argument_factor / MAX_ARGUMENT) ** 0.25)


def _evaluate_at_knots(smoothness: float, order: float, value_at_zero: float) -> Array:
    """Return 2^(1 - ν) / Γ(ν) z^ν K_order(z) at 0 and each knot, shape (KNOT_COUNT + 1,)."""
    factor = 2 ** (1 - smoothness) / gamma(smoothness)
    values = factor * _KNOT_ARGUMENTS**smoothness * kv(order, _KNOT_ARGUMENTS)
    return np.append(value_at_zero, values)


def _interpolate_hermite(values: Array, slopes: Array) -> Array:
    """Return the cubic through the knots at the start of each segment, shape (SEGMENT_COUNT,)."""
    differences = np.diff(values)
    quadratic = 3 * differences - 2 * slopes[:-1] - slopes[1:]
    cubic = slopes[:-1] + slopes[1:] - 2 * differences
    powers = (np.arange(SEGMENTS_PER_KNOT) / SEGMENTS_PER_KNOT) ** np.arange(4)[:, None]
    return (np.column_stack([values[:-1], slopes[:-1], quadratic, cubic]) @ powers).ravel()

"""Kriging many training sets from one inverse matrix (Dubrule 1983).

Let Q be the inverse covariance matrix of all positions. Kriging the held-out positions S from the
training positions T yields −Q[S, S]⁻¹ Q[S, T] z[T], in which no held-out value appears. That is
exact for a training set with the same variogram. For one with a similar variogram, the inverse
preconditions conjugate gradients, which then need only a few iterations. Each iteration serves
hundreds of training sets with one matrix product.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.linalg import lapack
from scipy.linalg.blas import dsyr
from scipy.spatial.distance import squareform

from ...arrays import Array
from ...parallel import map_in_threads
from ...progress import Progress
from ...space.distance import DistanceMetric
from ...space.variogram import Variogram
from ..base import SingularCovarianceError
from .covariance import Covariance

# An inverse with a larger diagonal is ill-conditioned, and less accurate than a direct solution.
MAX_DIAGONAL = 1e6
# The factors by which the ranges, and the nuggets, of the sets that share an inverse may differ.
# The exponential covariance is the smoothest in its range, so it interpolates over the widest span.
MAX_RANGE_RATIOS = {"exponential": 1.3, "spherical": 1.06, "gaussian": 1.06}
MAX_NUGGET_RATIO = 8.0
# Iteration ends when the residual's squared norm has fallen to this fraction of its initial value.
TOLERANCE = 1e-6
MAX_ITERATION_COUNT = 25
# The limits of one batch: in training sets, and in total elements of their matrices Q[S, S].
MAX_BATCH_SET_COUNT = 250
MAX_BATCH_FACTOR_SIZE = 10_000_000
# The positive one of the three Chebyshev nodes on [−1, 1], √3 / 2.
CHEBYSHEV_NODE = 0.866


def _compute_shape_parameters(variograms: Sequence[Variogram]) -> tuple[Array, Array]:
    """Return each variogram's log range, and its nugget scaled to a partial sill of its range.

    That nugget is in metres: about the distance at which the semivariance is twice the nugget.
    """
    ranges = np.array([variogram.range_parameter for variogram in variograms])
    nugget_ratios = [variogram.nugget / variogram.partial_sill for variogram in variograms]
    return np.log(ranges), ranges * nugget_ratios


def group_similar_variograms(variograms: Sequence[Variogram], spacing: float) -> Iterator[Array]:
    """Yield the indices of each group of variograms of one family that can share an inverse.

    A nugget is compared after adding the semivariance at the samples' `spacing`, in metres, because
    a much smaller nugget has no effect on the system.
    """
    log_ranges, nuggets = _compute_shape_parameters(variograms)
    families = np.array([variogram.model for variogram in variograms])
    range_spans = np.log([MAX_RANGE_RATIOS[family] for family in families])
    # Near the origin, the Gaussian semivariance is quadratic in the distance.
    spacings = np.where(families == "gaussian", spacing**2 / np.exp(log_ranges) + 1e-300, spacing)
    # Shape (2, variogram_count), scaled so that a group may span 1 along each axis.
    coordinates = np.array(
        [log_ranges / range_spans, np.log(nuggets + spacings) / np.log(MAX_NUGGET_RATIO)]
    )
    stack = [np.flatnonzero(families == family) for family in np.unique(families)]
    while stack:
        indices = stack.pop()
        widest_axis = np.ptp(coordinates[:, indices], axis=1).argmax()
        axis_values = coordinates[widest_axis, indices]
        if np.ptp(axis_values) <= 1:
            yield indices
        else:
            stack += [indices[mask] for mask in _split_at_densest_window(axis_values) if mask.any()]


def _split_at_densest_window(values: Array) -> tuple[Array, Array, Array]:
    """Return masks of the `values` below, within and above the densest window of width 1."""
    # The width is just under 1, so that rounding cannot make the window's span exceed 1.
    window_width = 0.999
    sorted_values = np.sort(values)
    window_stops = np.searchsorted(sorted_values, sorted_values + window_width)
    start = sorted_values[(window_stops - np.arange(len(values))).argmax()]
    is_below = values < start
    is_above = values >= start + window_width
    return is_below, ~is_below & ~is_above, is_above


class _InterpolatedSystems:
    """The covariance matrix of each similar variogram, as a combination of three matrices.

    With its partial sill scaled to its range, a covariance is so smooth in the log range that
    quadratic interpolation between three Chebyshev nodes is enough.
    """

    def __init__(
        self,
        variograms: Sequence[Variogram],
        chords: Array,
        metric: DistanceMetric,
        is_ordinary: bool,
    ) -> None:
        """Build the matrices at the nodes, and the `central_variogram` for the preconditioner."""
        log_ranges, self._nuggets = _compute_shape_parameters(variograms)
        family = variograms[0].model
        log_centre = (log_ranges.max() + log_ranges.min()) / 2
        half_span = max(np.ptp(log_ranges) / 2, 1e-3)
        central_range = float(np.exp(log_centre))
        median_nugget = float(np.median(self._nuggets))
        self.central_variogram = Variogram(family, median_nugget, central_range, central_range)
        node_ranges = central_range * np.exp(CHEBYSHEV_NODE * half_span * np.array([-1, 0, 1]))
        # An unknown mean absorbs any constant, so ordinary kriging need not interpolate the sill.
        self._matrices = map_in_threads(
            lambda node_range: _build_node_matrix(family, node_range, chords, metric, is_ordinary),
            list(node_ranges),
        )
        # The Lagrange weights of the nodes at −1, 0 and 1, with shape (variogram_count, 3).
        offsets = (log_ranges - log_centre) / half_span / CHEBYSHEV_NODE
        self._node_weights = np.column_stack(
            [offsets * (offsets - 1) / 2, 1 - offsets**2, offsets * (offsets + 1) / 2]
        )
        if not is_ordinary:
            # Simple kriging depends on the sill, so the weights are rescaled to make it exact.
            sill_corrections = np.exp(log_ranges) / (self._node_weights @ node_ranges)
            self._node_weights *= sill_corrections[:, None]

    def multiply_vectors(self, vectors: Array, set_indices: Array) -> Array:
        """Return each row of `vectors` times the covariance matrix of its set in `set_indices`."""
        products = self._nuggets[set_indices, None] * vectors
        for matrix, weights in zip(self._matrices, self._node_weights[set_indices].T):
            products += weights[:, None] * (vectors @ matrix)
        return products


def _build_node_matrix(
    family: str, range_parameter: float, chords: Array, metric: DistanceMetric, subtract_sill: bool
) -> Array:
    """Return the covariance matrix with no nugget and a partial sill of `range_parameter`."""
    correlations = Covariance(Variogram(family, 0, 1, range_parameter), metric)(chords.copy())
    matrix = squareform(range_parameter * (correlations - subtract_sill))
    np.fill_diagonal(matrix, range_parameter * (1 - subtract_sill))
    return matrix


class _HeldOutBlocks:
    """The Cholesky factors of Q[S, S], for the held-out positions S of each set of a batch."""

    def __init__(self, inverse: Array, is_train: Array) -> None:
        """Factorise each block of `inverse`. `is_train` has shape (set_count, position_count)."""
        self._held_out_indices = [np.flatnonzero(mask) for mask in ~is_train]
        self._factors = [
            lapack.dpotrf(inverse[indices[:, None], indices].T, lower=1, clean=0, overwrite_a=1)[0]
            for indices in self._held_out_indices
        ]

    def solve_predictions(self, products: Array, batch_indices: Array) -> Array:
        """Return −Q[S, S]⁻¹ products[S] at S, and 0 elsewhere, for each row of `products`.

        Each row is Q z for the set at the same index of `batch_indices`, with z[S] = 0.
        """
        predictions = np.zeros(products.shape)
        for row, batch_index in enumerate(batch_indices.tolist()):
            indices = self._held_out_indices[batch_index]
            if len(indices):
                solution, _ = lapack.dpotrs(self._factors[batch_index], products[row, indices], 1)
                predictions[row, indices] = -solution
        return predictions


class SharedInverse:
    """The inverse for variograms that are all equal, or one `group_similar_variograms` group."""

    def __init__(
        self,
        variograms: Sequence[Variogram],
        chords: Array,
        metric: DistanceMetric,
        is_ordinary: bool,
    ) -> None:
        """Invert the matrix of the condensed `chords`. Raise `FitError` if ill-conditioned."""
        self._is_ordinary = is_ordinary
        self._systems = None
        variogram = variograms[0]
        if len(set(variograms)) > 1:
            self._systems = _InterpolatedSystems(variograms, chords, metric, is_ordinary)
            variogram = self._systems.central_variogram
        factor = Covariance(variogram, metric).compute_cholesky_factor(chords.copy())
        lower = lapack.dpotri(factor, lower=1, overwrite_c=1)[0]
        if lower.diagonal().max() >= MAX_DIAGONAL:
            raise SingularCovarianceError
        if is_ordinary:
            # With an unknown mean, Q = C⁻¹ − C⁻¹1 1ᵀC⁻¹ / (1ᵀC⁻¹1).
            row_sums = lower.sum(axis=0) + lower.sum(axis=1) - lower.diagonal()
            lower = dsyr(-1 / row_sums.sum(), row_sums, lower=1, a=lower, overwrite_a=1)
        self._inverse = lower + lower.T
        np.fill_diagonal(self._inverse, lower.diagonal())

    def fill_predictions(self, values: Array, progress: Progress) -> None:
        """Replace the NaN of `values` with predictions, except in a row that does not converge.

        `values` has shape (set_count, position_count). If the variograms differ, row i belongs to
        variogram i.
        """
        cumulative_sizes = np.cumsum(np.isnan(values).sum(axis=1, dtype=np.int64) ** 2)
        start = 0
        while start < len(values):
            progress(start / len(values))
            size_limit = cumulative_sizes[start] + MAX_BATCH_FACTOR_SIZE
            max_stop = int(np.searchsorted(cumulative_sizes, size_limit))
            stop = min(start + MAX_BATCH_SET_COUNT, max_stop)
            self._fill_batch(values[start:stop], start)
            start = stop

    def _fill_batch(self, values: Array, first_set_index: int) -> None:
        """Replace the NaN of `values`, whose rows are the sets from `first_set_index` on."""
        is_train = ~np.isnan(values)
        batch_indices = np.arange(len(values))
        # Ordinary kriging is invariant to an offset. Subtracting any one training value keeps a
        # large mean from causing cancellation.
        offsets = self._is_ordinary * values[batch_indices, is_train.argmax(axis=1), None]
        centred_values = np.where(is_train, values - offsets, 0)
        blocks = _HeldOutBlocks(self._inverse, is_train)
        if self._systems is None:
            predictions = blocks.solve_predictions(centred_values @ self._inverse, batch_indices)
        else:
            predictions = self._run_conjugate_gradients(
                self._systems, blocks, centred_values, is_train, first_set_index
            )
        np.add(offsets, predictions, out=values, where=~is_train)

    def _run_conjugate_gradients(
        self,
        systems: _InterpolatedSystems,
        blocks: _HeldOutBlocks,
        residuals: Array,
        is_train: Array,
        first_set_index: int,
    ) -> Array:
        """Solve C[T, T] w = z[T] for each set, and return C w, or NaN without convergence.

        The arrays have shape (set_count, position_count). `residuals` starts as z, with 0 at the
        held-out positions, and is overwritten. The preconditioner is the central variogram's
        C[T, T]⁻¹, which is Q[T, T] − Q[T, S] Q[S, S]⁻¹ Q[S, T].
        """
        predictions = np.full(residuals.shape, np.nan)
        fitted_values = np.zeros(residuals.shape)
        directions = np.zeros(residuals.shape)
        previous_norms = np.full(len(residuals), np.inf)
        active_sets = np.arange(len(residuals))
        for iteration in range(MAX_ITERATION_COUNT):
            products = residuals[active_sets] @ self._inverse
            kriged_residuals = blocks.solve_predictions(products, active_sets)
            preconditioned_residuals = (products + kriged_residuals @ self._inverse) * is_train[
                active_sets
            ]
            squared_norms = np.einsum("ij,ij->i", preconditioned_residuals, residuals[active_sets])
            if iteration == 0:
                thresholds = TOLERANCE * squared_norms
            has_converged = squared_norms <= thresholds[active_sets]
            converged_sets = active_sets[has_converged]
            predictions[converged_sets] = (
                fitted_values[converged_sets] + kriged_residuals[has_converged]
            )
            active_sets = active_sets[~has_converged]
            if not len(active_sets):
                break
            squared_norms = squared_norms[~has_converged]
            norm_ratios = squared_norms / previous_norms[active_sets]
            new_directions = (
                preconditioned_residuals[~has_converged]
                + norm_ratios[:, None] * directions[active_sets]
            )
            directions[active_sets] = new_directions
            previous_norms[active_sets] = squared_norms
            updates = systems.multiply_vectors(new_directions, first_set_index + active_sets)
            step_sizes = squared_norms / np.einsum("ij,ij->i", new_directions, updates)
            updates *= step_sizes[:, None]
            fitted_values[active_sets] += updates
            residuals[active_sets] -= updates * is_train[active_sets]
        return predictions

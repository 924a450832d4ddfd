"""Solvers of the kriging equations: ordinary (unknown constant mean) or simple (mean 0).

C is the covariance matrix of the samples, z their values, and c the covariances between a target
and the samples. All covariances are divided by the sill.

    mean       m  = 1ᵀC⁻¹z / 1ᵀC⁻¹1 for ordinary kriging, and 0 for simple kriging
    prediction ẑ  = m + cᵀC⁻¹(z − m1)
    variance   σ² = 1 − cᵀC⁻¹c, plus (1 − cᵀC⁻¹1)² / 1ᵀC⁻¹1 for ordinary kriging
"""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import Callable, Optional

import numpy as np
from scipy.linalg import cho_solve, lapack
from scipy.linalg.blas import dtrmm
from scipy.spatial.distance import cdist, pdist, squareform

from ...arrays import Array, make_low_discrepancy_sequence, sort_unique
from ...parallel import map_chunks, map_in_threads
from ...progress import Progress, iterate_chunks
from ...space.distance import DistanceMetric
from ...space.search.tiles import split_into_tiles
from ...space.variogram import Variogram
from ..base import ModelSettings, SingularCovarianceError
from ..neighbourhood import Neighbourhood, NeighbourSet, is_local
from . import far_field
from .covariance import JITTER, Covariance, estimate_variogram, solve_kriging_weights

# The size of the subsample whose global kriging is the large-scale trend of local kriging.
TREND_SAMPLE_COUNT = 400
# The chunk sizes of global kriging, in target–sample pairs.
PREDICTION_CHUNK_PAIR_COUNT = 250_000
VARIANCE_CHUNK_PAIR_COUNT = 1_000_000
# The chunk size of local kriging, in elements of the targets' covariance matrices.
LOCAL_CHUNK_ELEMENT_COUNT = 600_000
TYPICAL_NEIGHBOUR_COUNT = 64

# (points, with_variance, progress) -> (predictions, variances as fractions of the sill, or None)
Solver = Callable[[Array, bool, Progress], tuple[Array, Optional[Array]]]


def build_solver(
    points: Array,
    values: Array,
    metric: DistanceMetric,
    settings: ModelSettings,
    is_ordinary: bool,
    variogram: Variogram | None,
) -> tuple[Variogram, Solver]:
    """Return the variogram, which is fitted if it is None, and a global or local solver."""
    chords = None if is_local(len(points), settings) else pdist(points)
    variogram = variogram or estimate_variogram(
        points, metric, values, settings.variogram, settings.max_lag, chords
    )
    covariance = Covariance(variogram, metric)
    if chords is None:
        return variogram, LocalKriging(covariance, points, values, is_ordinary, settings.neighbours)
    return variogram, GlobalKriging(covariance, points, values, is_ordinary, chords)


class GlobalKriging:
    """Kriging from all samples, in the dual form: all targets share one factorisation."""

    def __init__(
        self, covariance: Covariance, points: Array, values: Array, is_ordinary: bool, chords: Array
    ) -> None:
        """Factorise C = LLᵀ from the condensed `chords`, which may be overwritten."""
        self._covariance = covariance
        self._points = points
        self._is_ordinary = is_ordinary
        self._factor = covariance.compute_cholesky_factor(chords)
        right_sides = np.column_stack([values, np.ones(len(values))])
        solutions = cho_solve((self._factor, True), right_sides, check_finite=False)
        # C⁻¹1 and C⁻¹(z − m1), each with shape (sample_count,).
        self._inverse_row_sums = solutions[:, 1].copy()
        self._mean = solutions[:, 0].sum() / self._inverse_row_sums.sum() if is_ordinary else 0.0
        self._dual_weights = solutions[:, 0] - self._mean * self._inverse_row_sums

    @cached_property
    def _inverse_factor(self) -> Array:
        """L⁻¹, with shape (sample_count, sample_count)."""
        return lapack.dtrtri(self._factor, lower=1)[0]

    def __call__(
        self, points: Array, with_variance: bool, progress: Progress
    ) -> tuple[Array, Array | None]:
        """Return the predictions at `points` and, if `with_variance`, their relative variances."""
        # Row 0 is the predictions. Row 1 is the variances, and is unused without `with_variance`.
        results = np.empty((2, len(points)))
        is_tiled = far_field.should_interpolate(self._covariance, len(self._points), len(points))
        pair_count = VARIANCE_CHUNK_PAIR_COUNT if with_variance else PREDICTION_CHUNK_PAIR_COUNT
        chunk_size = pair_count // len(self._points)

        def solve_batch(indices: Array) -> None:
            """Write the results for `points[indices]`."""
            batch_points = points.take(indices, axis=0)
            if is_tiled:
                covariances = far_field.interpolate_covariance(
                    self._covariance, self._points, batch_points
                )
                if covariances is not None:
                    results[:, indices] = self._predict_tile(covariances, with_variance)
                    return
            for chunk in iterate_chunks(len(indices), chunk_size):
                results[:, indices[chunk]] = self._predict_points(
                    batch_points[chunk], with_variance
                )

        if is_tiled:
            batches = split_into_tiles(points, far_field.TILE_TARGET_COUNT)
        else:
            chunks = iterate_chunks(len(points), chunk_size)
            batches = [np.arange(chunk.start, chunk.stop) for chunk in chunks]
        if not with_variance:
            map_in_threads(solve_batch, batches, progress)
            return results[0], None
        # These products are large enough for BLAS to use all cores itself.
        for batch_index, batch in enumerate(batches):
            progress(batch_index / len(batches))
            solve_batch(batch)
        return results[0], results[1]

    def _predict_points(self, points: Array, with_variance: bool) -> tuple[Array, Array]:
        """Return the exact predictions and variances, or the predictions twice."""
        covariances = self._covariance(cdist(points, self._points))
        predictions = self._mean + np.einsum("ij,j->i", covariances, self._dual_weights)
        if not with_variance:
            return predictions, predictions
        weight_sums = np.einsum("ij,j->i", covariances, self._inverse_row_sums)
        whitened_covariances = self._whiten_covariances(covariances)
        explained_variances = np.einsum("ij,ij->j", whitened_covariances, whitened_covariances)
        return predictions, self._compute_variances(explained_variances, weight_sums)

    def _predict_tile(
        self, covariances: far_field.InterpolatedCovariance, with_variance: bool
    ) -> tuple[Array, Array]:
        """Return the predictions and variances of one tile, or the predictions twice."""
        predictions = self._mean + covariances.multiply_vector(self._dual_weights)
        if not with_variance:
            return predictions, predictions
        weight_sums = covariances.multiply_vector(self._inverse_row_sums)
        # [S; F] L⁻ᵀ, with shape (near_count + node_count, sample_count).
        whitened_covariances = np.vstack(
            [
                self._inverse_factor.T[covariances.near_indices],
                self._whiten_covariances(covariances.node_covariances).T,
            ]
        )
        basis = covariances.basis
        explained_variances = np.einsum(
            "ij,ij->i", basis @ (whitened_covariances @ whitened_covariances.T), basis
        )
        return predictions, self._compute_variances(explained_variances, weight_sums)

    def _whiten_covariances(self, covariances: Array) -> Array:
        """Return L⁻¹ `covariances`ᵀ, shaped (sample_count, target_count), overwriting the input."""
        return dtrmm(1.0, self._inverse_factor, covariances.T, lower=1, overwrite_b=1)

    def _compute_variances(self, explained_variances: Array, weight_sums: Array) -> Array:
        """Return σ² from `explained_variances`, cᵀC⁻¹c, and `weight_sums`, cᵀC⁻¹1."""
        mean_variances = self._is_ordinary * (1 - weight_sums) ** 2 / self._inverse_row_sums.sum()
        return 1 - explained_variances + mean_variances

    def predict_without_nugget(self, points: Array) -> Array:
        """Return predictions that are continuous at the samples (filtered kriging)."""
        # No chord is exactly 0, so no covariance includes the nugget.
        covariances = self._covariance(cdist(points, self._points) + 1e-100)
        return self._mean + np.einsum("ij,j->i", covariances, self._dual_weights)


@lru_cache(8)
def _build_triangle_indices(size: int) -> tuple[Array, Array]:
    """Return indices that convert a symmetric (size, size) matrix to condensed form and back.

    The first array contains the flat indices of the strict upper triangle. The second, of shape
    (size, size), contains each element's one-based condensed index, with 0 on the diagonal.
    """
    upper_indices = np.flatnonzero(np.triu(np.ones((size, size)), 1))
    return upper_indices, squareform(np.arange(1, len(upper_indices) + 1))


class LocalKriging:
    """Kriging of each target from its own neighbours.

    A neighbour's error variance grows as its taper weight falls, which keeps the map continuous.
    Unless `neighbour_count` is set, the neighbours correct a global kriging of a subsample, which
    supplies the large-scale trend that a neighbourhood cannot resolve.
    """

    def __init__(
        self,
        covariance: Covariance,
        points: Array,
        values: Array,
        is_ordinary: bool,
        neighbour_count: int | None,
    ) -> None:
        """Build the neighbourhood and, without a `neighbour_count`, the large-scale trend."""
        self._covariance = covariance
        self._points = points
        self._values = values
        self._is_ordinary = is_ordinary
        self._neighbourhood = Neighbourhood(points, neighbour_count)
        matrix_element_count = (neighbour_count or TYPICAL_NEIGHBOUR_COUNT) ** 2
        self._chunk_size = max(1, LOCAL_CHUNK_ELEMENT_COUNT // matrix_element_count)
        self._trend: GlobalKriging | None = None
        # The trend at each sample, which is computed when that sample is first a neighbour.
        self._trend_at_samples = np.full(len(points), np.nan)
        if not neighbour_count:
            sampling_fraction = TREND_SAMPLE_COUNT / len(points)
            rows = np.flatnonzero(make_low_discrepancy_sequence(len(points)) < sampling_fraction)
            self._trend = GlobalKriging(
                covariance, points[rows], values[rows], is_ordinary, pdist(points[rows])
            )

    def __call__(
        self, points: Array, with_variance: bool, progress: Progress
    ) -> tuple[Array, Array | None]:
        """Return the predictions at `points` and, if `with_variance`, their relative variances."""
        self._neighbourhood.prepare_queries(len(points))
        results = map_chunks(
            lambda chunk: self._predict_points(points[chunk]),
            len(points),
            self._chunk_size,
            progress,
        )
        return results[:, 0], results[:, 1] if with_variance else None

    def _predict_points(self, points: Array) -> Array:
        """Return the predictions and the relative variances, with shape (point_count, 2)."""
        neighbours, _ = self._neighbourhood.find_neighbours(points)
        covariances = self._covariance(neighbours.chords)
        matrices = self._build_matrices(neighbours, covariances)
        try:
            weights, multipliers = solve_kriging_weights(matrices, covariances, self._is_ordinary)
        except np.linalg.LinAlgError:
            raise SingularCovarianceError from None
        variances = 1 - (weights * covariances).sum(axis=1) + multipliers
        indices = neighbours.indices
        residuals = self._values[indices]
        trend_values = np.zeros(len(points))
        if self._trend is not None:
            new_indices = sort_unique(indices[np.isnan(self._trend_at_samples[indices])])
            new_points = self._points[new_indices]
            self._trend_at_samples[new_indices] = self._trend.predict_without_nugget(new_points)
            residuals = residuals - self._trend_at_samples[indices]
            trend_values = self._trend.predict_without_nugget(points)
        return np.column_stack([trend_values + (weights * residuals).sum(axis=1), variances])

    def _build_matrices(self, neighbours: NeighbourSet, covariances: Array) -> Array:
        """Return each target's C, with shape (point_count, neighbour_count, neighbour_count)."""
        point_count, neighbour_count = neighbours.indices.shape
        upper_indices, condensed_indices = _build_triangle_indices(neighbour_count)
        # Column 0 is the diagonal's chord, and the others are the condensed chords.
        squared_chords = np.empty((point_count, len(upper_indices) + 1))
        squared_chords[:, 0] = 0
        for row, neighbour_points in zip(squared_chords, self._points[neighbours.indices]):
            row[1:] = cdist(neighbour_points, neighbour_points, "sqeuclidean").take(upper_indices)
        chords = np.sqrt(squared_chords, out=squared_chords)
        matrices = self._covariance(chords).take(condensed_indices, axis=1)
        # The error variance is proportional to the semivariance at the neighbour's distance, which
        # may be a tiny fraction of the sill.
        taper_factors = (1 / np.maximum(neighbours.taper_weights, 1e-9) - 1) ** 2
        error_variances = (1 - covariances) * taper_factors
        matrices.reshape(point_count, -1)[:, :: neighbour_count + 1] = 1 + JITTER + error_variances
        return matrices

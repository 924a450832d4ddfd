"""The posterior of the process: exact for few samples, and blended from local patches for many."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.linalg import lapack
from scipy.spatial.distance import cdist

from ...arrays import Array, group_indices_by_code, make_low_discrepancy_sequence
from ...parallel import map_in_threads
from ...progress import Progress, ignore_progress, iterate_chunks
from ...space.distance import build_kd_tree, query_kd_tree
from .covariance import Kernel
from .inputs import KernelInputs
from .likelihood import Trend, factorise_covariance, solve_lower
from .partition import MultiscaleNeighbours, split_into_cells

# Up to this many samples, predictions are conditioned on all of them.
MAX_EXACT_SAMPLE_COUNT = 500
# There is one patch for each cell of this many samples. It is conditioned on the samples nearest to
# the cell's centroid, and on more from each sparser subsample.
CELL_SIZE = 40
PATCH_NEAREST_COUNT = 96
PATCH_COARSE_COUNT = 24
# The number of patches that contribute to one prediction.
BLENDED_PATCH_COUNT = 3
# This is subtracted from each weight, so that the patches of least weight need no evaluation.
WEIGHT_THRESHOLD = 0.1
# In the covariance of errors, each target is conditioned on this many samples and other targets.
VECCHIA_NEIGHBOUR_COUNT = 24
# The number of covariances that are computed at a time, which fits in the processor's cache.
CHUNK_ELEMENT_COUNT = 15_000
TRIANGLE_CHUNK_SIZE = 80


class PredictiveDistribution(NamedTuple):
    """The `mean` and `variance` of normal distributions, each with shape (target_count,)."""

    mean: Array
    variance: Array


class Process(NamedTuple):
    """A `kernel`, and the distribution of its `trend`. The methods take transformed inputs."""

    kernel: Kernel
    trend: Trend

    def compute_means(self, inputs: KernelInputs) -> Array:
        """Return the mean of each row, with shape (row_count,)."""
        return self.kernel.build_trend_basis(inputs) @ self.trend.mean

    def compute_variances(self, inputs: KernelInputs) -> Array:
        """Return the variance of each row, including the nugget, with shape (row_count,)."""
        basis = self.kernel.build_trend_basis(inputs)
        trend_variances = np.einsum("ij,ij->i", basis @ self.trend.covariance, basis)
        return self.kernel.compute_variances(inputs) + trend_variances

    def compute_covariance(self, left: KernelInputs, right: KernelInputs) -> Array:
        """Return the covariance without the nugget, with shape (left_count, right_count)."""
        left_loadings = self.kernel.build_trend_basis(left) @ self.trend.covariance
        covariance = left_loadings @ self.kernel.build_trend_basis(right).T
        for chunk in iterate_chunks(len(covariance), CHUNK_ELEMENT_COUNT // len(right.points)):
            covariance[chunk] += self.kernel.compute_terms(
                left.select_rows(chunk), right
            ).sum_terms()
        return covariance

    def factorise_covariance(self, inputs: KernelInputs) -> Array:
        """Return the lower Cholesky factor of the covariance of `inputs`, including the nugget."""
        row_count = len(inputs.points)
        covariance = np.zeros((row_count, row_count))
        # The factorisation reads only the upper triangle.
        for chunk in iterate_chunks(row_count, TRIANGLE_CHUNK_SIZE):
            columns = slice(chunk.start, None)
            covariance[chunk, columns] = self.compute_covariance(
                inputs.select_rows(chunk), inputs.select_rows(columns)
            )
        return factorise_covariance(covariance, self.kernel.nugget)


class ExactPosterior:
    """A process conditioned on all of `values`. The methods take transformed inputs."""

    def __init__(self, process: Process, inputs: KernelInputs, values: Array) -> None:
        """Factorise the covariance matrix K of `inputs`. `values` has shape (sample_count,)."""
        self._process = process
        self._inputs = inputs
        self._factor = process.factorise_covariance(inputs)
        residuals = values - process.compute_means(inputs)
        self._dual = lapack.dpotrs(self._factor, residuals, lower=1)[0]

    def predict(
        self, targets: KernelInputs, with_variance: bool, progress: Progress
    ) -> PredictiveDistribution:
        """Return the distribution of a new observation. The variance is 0 unless `with_variance`.

        With k the covariances between a target and the samples, the mean gains k' K^-1 times the
        residuals, and the variance loses k' K^-1 k.
        """
        process = self._process
        mean = process.compute_means(targets)
        variance = np.zeros(len(mean))

        def predict_chunk(chunk: slice) -> None:
            """Update `mean` and `variance` in the rows of `chunk`."""
            chunk_targets = targets.select_rows(chunk)
            covariance = process.compute_covariance(chunk_targets, self._inputs)
            mean[chunk] += covariance @ self._dual
            if with_variance:
                whitened = solve_lower(self._factor, covariance.T)
                explained = np.einsum("ij,ij->j", whitened, whitened)
                unexplained = process.compute_variances(chunk_targets) - explained
                variance[chunk] = np.maximum(unexplained, process.kernel.nugget)

        chunks = list(iterate_chunks(len(mean), MAX_EXACT_SAMPLE_COUNT))
        map_in_threads(predict_chunk, chunks, progress)
        return PredictiveDistribution(mean, variance)

    def compute_error_covariance(self, targets: KernelInputs, progress: Progress) -> Array:
        """Return the posterior covariance, with shape (target_count, target_count)."""
        process = self._process
        whitened = solve_lower(self._factor, process.compute_covariance(targets, self._inputs).T)
        progress(0.3)
        covariance = process.compute_covariance(targets, targets)
        covariance -= whitened.T @ whitened
        covariance.flat[:: len(covariance) + 1] += process.kernel.nugget
        return covariance


class PatchPosterior:
    """A weighted mean of local exact posteriors, whose weights are continuous in space.

    The patches depend on the samples alone, so a prediction does not depend on the other targets.
    The methods take transformed inputs.
    """

    def __init__(self, process: Process, inputs: KernelInputs, values: Array) -> None:
        """Locate the patches. `values` has shape (sample_count,)."""
        self._process = process
        self._inputs = inputs
        self._values = values
        cells = split_into_cells(inputs.points, CELL_SIZE)
        centroids = np.array([inputs.points[rows].mean(axis=0) for rows in cells])
        self._centroids = np.unique(centroids, axis=0)
        self._centroid_tree = build_kd_tree(self._centroids)
        self._neighbours = MultiscaleNeighbours(
            inputs.points, np.concatenate(cells), PATCH_COARSE_COUNT
        )

    def predict(
        self, targets: KernelInputs, with_variance: bool, progress: Progress
    ) -> PredictiveDistribution:
        """Return the distribution of a new observation. The variance is 0 unless requested."""
        patch_indices, weights = self._compute_weights(targets.points)
        all_target_rows = np.nonzero(weights)[0]
        positive_weights = weights[weights > 0]
        used_patches, codes = np.unique(patch_indices[weights > 0], return_inverse=True)
        sample_sets = self._neighbours.find_rows(self._centroids[used_patches], PATCH_NEAREST_COUNT)
        entries_by_patch = group_indices_by_code(codes, len(used_patches))

        def predict_patch(index: int) -> PredictiveDistribution:
            """Return the distribution of the patch `used_patches[index]` at its targets."""
            patch_targets = targets.select_rows(all_target_rows[entries_by_patch[index]])
            posterior = self._condition_on_rows(sample_sets[index])
            return posterior.predict(patch_targets, with_variance, ignore_progress)

        distributions = map_in_threads(predict_patch, range(len(used_patches)), progress)
        mean = np.zeros(len(weights))
        variance = np.zeros(len(weights))
        for entries, distribution in zip(entries_by_patch, distributions):
            target_rows = all_target_rows[entries]
            mean[target_rows] += positive_weights[entries] * distribution.mean
            variance[target_rows] += positive_weights[entries] * distribution.variance
        return PredictiveDistribution(mean, variance)

    def _condition_on_rows(self, rows: Array) -> ExactPosterior:
        """Return the posterior given only the samples at the indices `rows`."""
        return ExactPosterior(self._process, self._inputs.select_rows(rows), self._values[rows])

    def _compute_weights(self, points: Array) -> tuple[Array, Array]:
        """Return the nearest patches of `points` and their weights, shape (point_count, k).

        A weight is (1 / d - 1 / R)², for a centroid at distance d and the nearest excluded one at
        R (Franke and Nielson 1980). It is therefore 0 where a patch enters or leaves the set.
        """
        patch_count = min(BLENDED_PATCH_COUNT, len(self._centroids))
        distances, indices = query_kd_tree(self._centroid_tree, points, patch_count + 1)
        inverse_distances = 1 / np.maximum(distances, 1e-12)
        weights = (inverse_distances[:, :-1] - inverse_distances[:, -1:]) ** 2 + 1e-300
        weights = np.maximum(weights / weights.sum(axis=1, keepdims=True) - WEIGHT_THRESHOLD, 0)
        return indices[:, :-1], weights / weights.sum(axis=1, keepdims=True)

    def compute_error_covariance(self, targets: KernelInputs, progress: Progress) -> Array:
        """Return the posterior covariance, with shape (target_count, target_count).

        Compact targets share one set of neighbouring samples. Otherwise each target is conditioned
        on its own set, and on the nearest targets that precede it in a scattered order (Vecchia
        1988). That gives a triangular factor of the precision matrix.
        """
        target_count = len(targets.points)
        sample_sets = self._neighbours.find_rows(targets.points, VECCHIA_NEIGHBOUR_COUNT)
        shared_rows = np.unique(np.concatenate(sample_sets))
        if len(shared_rows) <= MAX_EXACT_SAMPLE_COUNT:
            return self._condition_on_rows(shared_rows).compute_error_covariance(targets, progress)

        order = np.argsort(make_low_discrepancy_sequence(target_count))
        order = np.concatenate(split_into_cells(targets.points, CELL_SIZE))[order]
        targets = targets.select_rows(order)
        precision_factor = np.zeros((target_count, target_count), order="F")
        for index in range(target_count):
            rows = sample_sets[order[index]]
            progress(index / target_count)
            distances = cdist(targets.points[index, None], targets.points[:index])[0]
            target_rows = np.append(np.argsort(distances)[:VECCHIA_NEIGHBOUR_COUNT], index)
            inputs = self._inputs.select_rows(rows).append_rows(targets.select_rows(target_rows))
            factor = self._process.factorise_covariance(inputs)
            unit_vector = np.append(np.zeros(len(factor) - 1), 1)
            last_inverse_row = lapack.dtrtrs(factor, unit_vector, lower=1, trans=1)[0]
            precision_factor[index, target_rows] = last_inverse_row[len(rows) :]
        covariance_factor = lapack.dtrtri(precision_factor, lower=1, overwrite_c=1)[0]
        covariance_factor = covariance_factor[np.argsort(order)]
        return covariance_factor @ covariance_factor.T


def condition_process(
    kernel: Kernel, trend: Trend, inputs: KernelInputs, values: Array
) -> ExactPosterior | PatchPosterior:
    """Return the posterior given `values` at the transformed `inputs`.

    A patch has too few samples to determine the trend, so it starts from the estimate `trend`.
    The exact posterior starts from the prior instead.
    """
    if len(values) > MAX_EXACT_SAMPLE_COUNT:
        return PatchPosterior(Process(kernel, trend), inputs, values)
    prior_trend = Trend(np.zeros_like(trend.mean), np.eye(len(trend.mean)))
    return ExactPosterior(Process(kernel, prior_trend), inputs, values)

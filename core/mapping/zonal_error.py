"""The root mean squared error of a zone's mean, given the spatial correlation of the cells' errors.

Each cell's expected error has two components: a bias b and a standard deviation s. With weights w
that sum to 1 and error correlations R, the mean's squared error is (Σ w b)² plus the sum of
w_i w_j s_i s_j R_ij over all pairs of cells (Wadoux and Heuvelink 2023). The sums over b and s use
every cell. The mean of R over the pairs of different cells is estimated from a sample.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.special import ndtri, stdtrit

from ..arrays import Array
from ..data.dataset import DatasetMetadata, PredictionTargets
from ..models.gaussian_process.model import FittedGaussianProcess
from ..models.gaussian_process.partition import split_into_cells
from ..progress import Progress, iterate_chunks, scale_progress
from .zonal_sums import CellSample, ZonalSums

# The sampled cells of this many zones are concatenated at a time.
ZONE_BATCH_SIZE = 1_000
# Adjacent zones share one covariance matrix of at most this many cells, because conditioning on
# their neighbouring samples takes longer than the covariances within a small zone.
MAX_SHARED_CELL_COUNT = 144
# At this distance in metres, the process is independent of the samples' residuals.
INDEPENDENCE_DISTANCE = 1e9


def compute_standard_errors(
    sums: ZonalSums,
    column_index: int,
    process: FittedGaussianProcess,
    metadata: DatasetMetadata,
    progress: Progress,
) -> Array:
    """Return the root mean squared error of each zone's mean, or NaN for an empty zone.

    `column_index` selects the group in `sums`, and `process` is fitted to that group's samples.
    """
    correlations = np.full(len(sums.weights), np.nan)
    zone_indices = _sort_zones_spatially(sums)
    for batch in iterate_chunks(len(zone_indices), ZONE_BATCH_SIZE):
        samples = [sums.samples[zone_index] for zone_index in zone_indices[batch]]
        batch_progress = scale_progress(
            progress, batch.start / len(zone_indices), batch.stop / len(zone_indices)
        )
        correlations[zone_indices[batch]] = _estimate_correlations(
            samples, column_index, process, metadata, batch_progress
        )
    correlated_variances = sums.band_sums["error_std"][:, column_index] ** 2
    independent_variances = sums.squared_error_sums[:, column_index]
    variances = correlations * correlated_variances + (1 - correlations) * independent_variances
    biases = sums.band_sums["bias"][:, column_index]
    return np.sqrt(variances + biases**2) / np.where(sums.weights > 0, sums.weights, np.nan)


def _sort_zones_spatially(sums: ZonalSums) -> list[int]:
    """Return the indices of the zones that have cells, with nearby zones adjacent in the order."""
    zone_indices = np.array(sorted(sums.samples))
    positions = np.array([sums.samples[index].positions[0] for index in zone_indices])
    return list(zone_indices[np.concatenate(split_into_cells(positions, 2))].tolist())


def _partition_zones(cell_counts: list[int]) -> Iterator[Array]:
    """Yield the offsets that delimit the cells of each run of zones that shares a matrix."""
    offsets = [0]
    for cell_count in cell_counts:
        if len(offsets) > 1 and offsets[-1] + cell_count - offsets[0] > MAX_SHARED_CELL_COUNT:
            yield np.array(offsets)
            offsets = offsets[-1:]
        offsets.append(offsets[-1] + cell_count)
    yield np.array(offsets)


def _estimate_correlations(
    samples: list[CellSample],
    column_index: int,
    process: FittedGaussianProcess,
    metadata: DatasetMetadata,
    progress: Progress,
) -> list[float]:
    """Return the mean correlation of the map's errors in each of `samples`."""
    cells = CellSample(*map(np.concatenate, zip(*samples)))
    targets = PredictionTargets.from_positions(
        metadata, cells.positions, cells.values[:, : len(metadata.predictors)]
    )
    if metadata.is_transfer:
        # The samples' residuals need not persist in another year. A translation removes their
        # influence, and keeps the covariance between the cells and the uncertainty of the trend.
        targets = replace(targets, points=targets.points + INDEPENDENCE_DISTANCE)
    scales = cells.weights * cells.error_std[:, column_index]
    correlations = []
    for offsets in _partition_zones([len(sample.weights) for sample in samples]):
        run_progress = scale_progress(progress, *(offsets[[0, -1]] / len(targets)).tolist())
        run_progress(0)
        rows = np.arange(offsets[0], offsets[-1])
        covariance = process.compute_error_covariance(targets.select_targets(rows), run_progress)
        for zone in map(slice, offsets[:-1] - offsets[0], offsets[1:] - offsets[0]):
            correlations.append(
                compute_mean_correlation(covariance[zone, zone], scales[rows[zone]])
            )
    return correlations


def compute_mean_correlation(covariance: Array, scales: Array) -> float:
    """Return the mean correlation between different cells, clipped to between 0 and 1.

    `covariance` has shape (n, n). Each pair has the product of its (n,) `scales` as its weight. If
    the mean is undefined, the result is 1.
    """
    diagonal_weight = scales @ scales
    pair_weight = scales.sum() ** 2 - diagonal_weight
    if not (pair_weight > 0 and (covariance.diagonal() > 0).all()):
        return 1.0
    loadings = scales / np.sqrt(covariance.diagonal())
    return float(np.clip((loadings @ covariance @ loadings - diagonal_weight) / pair_weight, 0, 1))


def compute_interval_multiplier(rmse_bounds: tuple[float, float], level: float) -> float:
    """Return the quantile of Student's t that allows for the uncertain scale of the errors.

    `rmse_bounds` is the confidence interval of the map's RMSE at `level`. The logarithm of a
    standard deviation with k degrees of freedom has a variance of about 1 / (2 k).
    """
    probability = (1 + level) / 2
    normal_quantile = float(ndtri(probability))
    lower_bound, upper_bound = rmse_bounds
    if not 0 < lower_bound < upper_bound:
        return normal_quantile
    log_standard_error = math.log(upper_bound / lower_bound) / (2 * normal_quantile)
    return float(stdtrit(max(1 / (2 * log_standard_error**2), 1), probability))

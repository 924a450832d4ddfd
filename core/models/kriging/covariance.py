"""Fitting a variogram to a training set, and the covariance function that it defines."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.linalg import lapack
from scipy.spatial.distance import pdist, squareform

from ...arrays import Array, draw_subsample
from ...messages import tr
from ...space.distance import DistanceMetric, build_kd_tree
from ...space.variogram import (
    Variogram,
    choose_max_lag,
    compute_correlation,
    compute_empirical_variogram,
    fit_variogram_families,
)
from ..base import FitError, SingularCovarianceError

MAX_VARIOGRAM_POSITION_COUNT = 2_000
MIN_BIN_COUNT = 3
# Validating a Gaussian model in each of more folds would cost more than the kriging itself.
MAX_VALIDATED_POSITIONS = 1_000
VALIDATION_TEST_COUNT = 128
VALIDATION_NEIGHBOUR_COUNT = 12
# The minimum nugget of a Gaussian model, as a fraction of its sill.
MIN_GAUSSIAN_NUGGET_FRACTION = 1e-3
# Added to the diagonal of each covariance matrix, to keep it positive definite.
JITTER = 1e-10
# 2⁶⁴ divided by the golden ratio, for multiplicative hashing.
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def select_variogram_rows(points: Array) -> Array:
    """Return the sorted indices of at most `MAX_VARIOGRAM_POSITION_COUNT` of `points`.

    The subsample has the lowest hashes of the coordinates. So training sets that share most of
    their positions also share most of their subsample.
    """
    if len(points) <= MAX_VARIOGRAM_POSITION_COUNT:
        return np.arange(len(points))
    hashes = np.zeros(len(points), dtype=np.uint64)
    for coordinates in points.T:
        # The lowest 16 bits, which a reprojection changes, are rounded off.
        hashes += (coordinates.view(np.uint64) + np.uint64(2**15)) >> np.uint64(16)
        hashes *= _HASH_MULTIPLIER
        hashes ^= hashes >> np.uint64(29)
    order = np.argpartition(hashes, MAX_VARIOGRAM_POSITION_COUNT)
    return np.sort(order[:MAX_VARIOGRAM_POSITION_COUNT])


def estimate_variogram(
    points: Array,
    metric: DistanceMetric,
    values: Array,
    family: str,
    max_lag: float | None,
    chords: Array | None = None,
) -> Variogram:
    """Return the variogram of `values` at `points`, or raise `FitError` for too few lag bins.

    `chords` are the condensed chords between all `points`, if the caller has computed them.
    """
    rows = select_variogram_rows(points)
    cutoff = max_lag or choose_max_lag(points, metric)
    if cutoff == 0:
        raise FitError(
            tr(
                "A variogram requires samples at more than one position. Check the coordinates of "
                "the samples."
            )
        )
    if chords is None or len(rows) < len(points):
        chords = pdist(points[rows])
    distances = metric.convert_to_metres(chords)
    empirical_variogram = compute_empirical_variogram(distances, values[rows], cutoff)
    if len(empirical_variogram.pairs) < MIN_BIN_COUNT and not max_lag:
        # A small lattice has too few distinct short distances.
        empirical_variogram = compute_empirical_variogram(distances, values[rows], 2 * cutoff)
    if len(empirical_variogram.pairs) < MIN_BIN_COUNT:
        raise FitError(
            tr(
                "A variogram requires pairs of samples in at least {count} lag bins. Increase "
                "MAX_LAG, specify a fixed variogram, or select the model idw.",
                count=MIN_BIN_COUNT,
            )
        )
    return select_variogram(
        fit_variogram_families(empirical_variogram, family), points, values, metric
    )


def select_variogram(
    candidates: list[Variogram], points: Array, values: Array, metric: DistanceMetric
) -> Variogram:
    """Return the first of `candidates`, which are ranked by fit, unless it may oversmooth.

    Wide bins cannot show whether a field is smooth at short distances, and a Gaussian model
    oversmooths a rough one. So it must also outperform the exponential model by one standard error
    in a leave-one-out validation of the training `points` and `values`, or that model is used.
    """
    best_variogram, *alternatives = map(_regularise_variogram, candidates)
    if best_variogram.model != "gaussian" or not alternatives:
        return best_variogram
    exponential_variogram = next(
        candidate for candidate in alternatives if candidate.model == "exponential"
    )
    if len(points) > MAX_VALIDATED_POSITIONS:
        return exponential_variogram
    errors = _compute_leave_one_out_errors(
        [best_variogram, exponential_variogram], points, values, metric
    )
    error_reductions = errors[1] ** 2 - errors[0] ** 2
    standard_error = error_reductions.std() / len(error_reductions) ** 0.5
    return best_variogram if error_reductions.mean() > standard_error else exponential_variogram


def _regularise_variogram(variogram: Variogram) -> Variogram:
    """Return `variogram`, with a minimum nugget if it is Gaussian, to avoid ill-conditioning."""
    if variogram.model != "gaussian":
        return variogram
    min_nugget = MIN_GAUSSIAN_NUGGET_FRACTION * variogram.sill
    return replace(variogram, nugget=max(variogram.nugget, min_nugget))


def solve_kriging_weights(
    matrices: Array, covariances: Array, is_ordinary: bool
) -> tuple[Array, Array]:
    """Return the weights and Lagrange multipliers of a stack of kriging systems.

    `matrices` C has shape (system_count, n, n), and `covariances` c (system_count, n). The weights
    are w = C⁻¹c + μ C⁻¹1, where μ makes them sum to 1 for ordinary kriging and is otherwise 0.
    """
    right_sides = np.stack([covariances, np.ones_like(covariances)], axis=2)
    solutions = np.linalg.solve(matrices, right_sides)
    simple_weights = solutions[:, :, 0]
    inverse_row_sums = solutions[:, :, 1]
    multipliers = is_ordinary * (1 - simple_weights.sum(axis=1)) / inverse_row_sums.sum(axis=1)
    return simple_weights + multipliers[:, None] * inverse_row_sums, multipliers


def _compute_leave_one_out_errors(
    variograms: list[Variogram], points: Array, values: Array, metric: DistanceMetric
) -> Array:
    """Return errors of local ordinary kriging, with shape (variogram_count, test_count)."""
    test_rows = draw_subsample(len(points), VALIDATION_TEST_COUNT)
    matrix_size = min(VALIDATION_NEIGHBOUR_COUNT + 1, len(points))
    # Each test point is its own nearest neighbour, in column 0.
    neighbours = build_kd_tree(points).query(points[test_rows], matrix_size)[1]
    coordinates = points.T[:, neighbours]
    chords = np.sqrt(((coordinates[..., None] - coordinates[:, :, None]) ** 2).sum(axis=0))
    differences = values[neighbours[:, 1:]] - values[neighbours[:, :1]]
    errors = []
    for variogram in variograms:
        matrices = Covariance(variogram, metric)(chords.copy()) + JITTER * np.eye(matrix_size)
        weights, _ = solve_kriging_weights(matrices[:, 1:, 1:], matrices[:, 1:, 0], True)
        errors.append((weights * differences).sum(axis=1))
    return np.array(errors)


@dataclass(frozen=True)
class Covariance:
    """The covariance function 1 − γ(h) / sill.

    At distance 0 it is 1, which includes the nugget, so kriging is an exact interpolator.
    """

    variogram: Variogram
    metric: DistanceMetric

    def __call__(self, chords: Array) -> Array:
        """Return the covariances at `chords`, of any shape. This may overwrite `chords`."""
        variogram = self.variogram
        if variogram.partial_sill <= 0:
            return (chords == 0).astype(float)
        is_coincident = chords == 0 if variogram.nugget else None
        # On a sphere the Gaussian model is a valid covariance of chords only.
        is_gaussian = variogram.model == "gaussian"
        scaled_distances = chords if is_gaussian else self.metric.convert_to_metres(chords)
        scaled_distances *= 1 / variogram.range_parameter
        covariances = compute_correlation(variogram.model, scaled_distances)
        if is_coincident is not None:
            covariances *= variogram.partial_sill / variogram.sill
            covariances[is_coincident] = 1
        return covariances

    def compute_cholesky_factor(self, chords: Array) -> Array:
        """Return the lower Cholesky factor of the covariance matrix of condensed `chords`.

        This may overwrite `chords`. It raises `FitError` if the matrix is not positive definite.
        """
        matrix = squareform(self(chords))
        np.fill_diagonal(matrix, 1 + JITTER)
        factor, error_code = lapack.dpotrf(matrix.T, lower=1, overwrite_a=1)
        if error_code:
            raise SingularCovarianceError
        return factor

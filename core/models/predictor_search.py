"""Forward selection of predictors (Meyer et al. 2018), guided by a surrogate regression.

Refitting a forest for every pair of predictors takes minutes for each training set. The search
therefore scores each subset with a ridge regression on cosine series of the predictors' ranks, and
on their pairwise products. Like a forest, it represents nonlinear effects and interactions, and is
invariant to monotone transformations. Unlike a forest, it is updated cheaply for each candidate.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Array, compute_mid_ranks, draw_subsample, group_indices_by_code
from ..data.dataset import Dataset
from ..progress import Progress, ignore_progress, iterate_chunks, scale_progress, start_step
from .inner_folds import make_inner_folds

# The search starts from the best pair, so it needs more predictors than this to reject any.
INITIAL_PREDICTOR_COUNT = 2
# The search uses at most this many samples, and at most this many background points.
MAX_ROW_COUNT = 3_000
# Term k has amplitude 1 / k, which is the spectrum of Brownian motion.
COSINE_TERM_COUNT = 6
# The number of leading terms of each predictor that enter its interactions.
INTERACTION_TERM_COUNT = 2
INTERACTION_AMPLITUDE = 0.5
RIDGE_PENALTY = 4.0
# The intercept is this constant, so that its penalty is negligible.
INTERCEPT_AMPLITUDE = 1e3
# A smaller relative decrease in the error is a rounding error.
RELATIVE_TOLERANCE = 1e-9
# The maximum of candidates × rows × columns in one batch, which bounds memory and time to cancel.
MAX_BATCH_VALUE_COUNT = 1_000_000


def expand_predictor(values: Array, levels: Array | None) -> Array:
    """Return the centred (row_count, term_count) terms of one predictor's (row_count,) `values`.

    A categorical predictor has one indicator for each of its `levels`, the most frequent first.
    """
    if levels is None:
        frequencies = np.arange(1, COSINE_TERM_COUNT + 1)
        quantiles = (compute_mid_ranks(values) + 0.5) / len(values)
        terms = np.cos(np.pi * quantiles[:, None] * frequencies) / frequencies
    else:
        terms = (values[:, None] == levels).astype(float)
        terms = terms[:, np.argsort(-terms.sum(axis=0), kind="stable")]
    return 2**0.5 * (terms - terms.mean(axis=0))


class _Fold(NamedTuple):
    """One inner fold's rows, and the ridge regression on the other folds' rows.

    `inverse` is that of the penalised Gram matrix, with shape (column_count, column_count).
    `residuals` has shape (row_count, output_column_count), and includes the held-out rows.
    """

    rows: slice
    inverse: Array
    residuals: Array


class SurrogateRegression:
    """The inner cross-validation of the surrogate regression, for any subset of the predictors."""

    def __init__(self, data: Dataset, fold_indices: Array) -> None:
        """Expand the predictors of `data`. `fold_indices` are zero-based, one for each row."""
        fold_rows = group_indices_by_code(fold_indices, int(fold_indices.max()) + 1)
        # The rows are sorted by fold, so that each fold is a slice.
        order = np.concatenate(fold_rows)
        ends = np.cumsum([len(rows) for rows in fold_rows]).tolist()
        self._fold_slices = [slice(start, end) for start, end in zip([0, *ends], ends)]
        # The weights sum to the effective sample size, so that more background points do not
        # weaken the penalty.
        weights = data.row_weights / np.mean(data.row_weights**2)
        self._root_weights = np.sqrt(weights)[order, None]
        response = data.response_matrix[order]
        self._response = self._root_weights * (response - response.mean(axis=0))
        self._terms = [
            expand_predictor(column, predictor.levels)
            for predictor, column in zip(data.metadata.predictors.columns, data.values[order].T)
        ]

    def score_additions(
        self, selected: Sequence[int], candidates: Sequence[int], progress: Progress
    ) -> Array:
        """Return the held-out sum of squared errors of `selected` plus each of `candidates`."""
        blocks = [INTERCEPT_AMPLITUDE * self._root_weights]
        blocks += [
            self._build_columns(selected[:count], [index])[0]
            for count, index in enumerate(selected)
        ]
        design = np.hstack(blocks)
        folds = self._fit_folds(design)
        errors = np.empty(len(candidates))
        term_counts = np.array([self._terms[index].shape[1] for index in candidates])
        for term_count in np.unique(term_counts).tolist():
            indices = np.flatnonzero(term_counts == term_count)
            column_count = term_count + INTERACTION_TERM_COUNT**2 * len(selected)
            batch_size = MAX_BATCH_VALUE_COUNT // (len(design) * column_count)
            for batch in iterate_chunks(len(indices), batch_size):
                progress(0)
                columns = self._build_columns(selected, [candidates[i] for i in indices[batch]])
                errors[indices[batch]] = _score_columns(design, folds, columns)
        return errors

    def _build_columns(self, selected: Sequence[int], candidates: Sequence[int]) -> Array:
        """Return the weighted terms of `candidates`, and their interactions with `selected`.

        The candidates have equally many terms. The shape is (candidate_count, row_count,
        column_count).
        """
        terms = np.array([self._terms[index] for index in candidates]) * self._root_weights
        blocks = [terms]
        for index in selected:
            for factor in self._terms[index].T[:INTERACTION_TERM_COUNT]:
                scaled_factor = INTERACTION_AMPLITUDE * factor[:, None]
                blocks.append(terms[:, :, :INTERACTION_TERM_COUNT] * scaled_factor)
        return np.concatenate(blocks, axis=2)

    def _fit_folds(self, design: Array) -> list[_Fold]:
        """Return the ridge regression without each fold, on (row_count, column_count) `design`."""
        penalty = RIDGE_PENALTY * np.eye(design.shape[1])
        grams = _sum_training_products(design, design, self._fold_slices)
        moments = _sum_training_products(design, self._response, self._fold_slices)
        inverses = np.linalg.inv(grams + penalty)
        residuals = self._response - design @ (inverses @ moments)
        return list(map(_Fold, self._fold_slices, inverses, residuals))


def _sum_training_products(left: Array, right: Array, fold_slices: Sequence[slice]) -> Array:
    """Return leftᵀ · right without each fold's rows, stacked along a new first axis.

    The rows are the second-to-last axis of `left` and of `right`.
    """
    products = np.array(
        [left[..., rows, :].swapaxes(-1, -2) @ right[..., rows, :] for rows in fold_slices]
    )
    return products.sum(axis=0) - products


def _score_columns(design: Array, folds: Sequence[_Fold], columns: Array) -> Array:
    """Return the held-out sum of squared errors of `design` plus each candidate's `columns`.

    `columns` has shape (candidate_count, row_count, column_count). Their coefficients solve the
    Schur complement of the fit to `design`, so that fit is not repeated for each candidate.
    """
    fold_slices = [fold.rows for fold in folds]
    cross_products = _sum_training_products(design, columns, fold_slices)
    grams = _sum_training_products(columns, columns, fold_slices)
    grams += RIDGE_PENALTY * np.eye(columns.shape[2])
    errors = np.zeros(len(columns))
    for (rows, inverse, residuals), cross_product, gram in zip(folds, cross_products, grams):
        projection = inverse @ cross_product
        train_residuals = residuals.copy()
        train_residuals[rows] = 0
        coefficients = np.linalg.solve(
            gram - cross_product.swapaxes(1, 2) @ projection,
            columns.swapaxes(1, 2) @ train_residuals,
        )
        updates = columns[:, rows] @ coefficients - design[rows] @ (projection @ coefficients)
        errors += ((residuals[rows] - updates) ** 2).sum(axis=(1, 2))
    return errors


def _subsample_rows(data: Dataset) -> Dataset:
    """Return at most `MAX_ROW_COUNT` of the samples, and as many of the background points."""
    strata = [np.flatnonzero(mask) for mask in (data.is_sample, ~data.is_sample)]
    subsamples = [rows[draw_subsample(len(rows), MAX_ROW_COUNT)] for rows in strata]
    return data.take(np.sort(np.concatenate(subsamples)))


def search_predictors(train: Dataset, seed: int, progress: Progress = ignore_progress) -> list[int]:
    """Return the indices of the selected predictors, in order of selection.

    The search starts from the best pair, and adds the predictor that most lowers the error on
    spatial folds of `train`, until none does.
    """
    # In the order of the features, ties do not depend on the input order of the rasters.
    remaining = list(dict.fromkeys(train.metadata.predictors.predictor_index_by_feature.tolist()))
    if len(remaining) <= INITIAL_PREDICTOR_COUNT:
        return remaining
    data = _subsample_rows(train)
    regression = SurrogateRegression(data, make_inner_folds(data, seed))
    selected, error = _find_best_pair(regression, remaining, scale_progress(progress, 0, 0.5))
    remaining = [index for index in remaining if index not in selected]
    while remaining:
        # The number of steps is unknown, so the progress only approaches 1.
        step_progress = scale_progress(progress, 1 - 1 / len(selected), 1)
        errors = regression.score_additions(selected, remaining, step_progress)
        if not errors.min() < error * (1 - RELATIVE_TOLERANCE):
            break
        error = float(errors.min())
        selected.append(remaining.pop(int(errors.argmin())))
    return selected


def _find_best_pair(
    regression: SurrogateRegression, indices: Sequence[int], progress: Progress
) -> tuple[list[int], float]:
    """Return the pair of the predictors `indices` with the lowest held-out error, and the error."""
    pairs = []
    for count, first_index in enumerate(indices[:-1], 1):
        candidates = indices[count:]
        step_progress = start_step(progress, count - 1, len(indices) - 1)
        errors = regression.score_additions([first_index], candidates, step_progress)
        pairs.append(([first_index, candidates[int(errors.argmin())]], float(errors.min())))
    return min(pairs, key=lambda pair: pair[1])

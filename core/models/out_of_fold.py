"""The out-of-fold loop: fit models to each training set, and predict the held-out rows.

Cross-validation, the map's error estimate, stacking and permutation importance all use this loop.
A fit fails if `fit` or `predict` raises one of `FIT_ERRORS`, or if the training set has too few
sites. Its predictions are then NaN, as is any row of predictions that is not finite.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Callable, NamedTuple

import numpy as np

from ..arrays import Array, group_indices_by_code
from ..data.dataset import Dataset, PredictionTargets
from ..progress import Progress, ignore_progress, iterate_chunks, scale_progress, start_step
from .base import FIT_ERRORS, FittedModel, Model, ModelOutput

# The maximum of folds × rows in one batch, which bounds the memory of the pending fits.
MAX_BATCH_VALUE_COUNT = 13_000_000

# Takes a group index and the indices of that group's test rows, and returns the targets.
TargetFactory = Callable[[int, Array], PredictionTargets]


class Split(NamedTuple):
    """A boolean mask of a dataset's training rows, and the indices of its test rows."""

    train_mask: Array
    test_indices: Array


@dataclass(frozen=True)
class OutOfFoldOptions:
    """The settings of the out-of-fold loop.

    Attributes:
        min_train_site_count: A training set with fewer sites counts as a failed fit.
        is_grouped: Whether each BY group is fitted separately.
        allow_batching: Whether a model may solve many folds together. Such a model predicts only
            at the dataset's positions, and returns no spread.
        spread_model_index: The index of the model whose spread is requested, if any.
    """

    min_train_site_count: int = 1
    is_grouped: bool = False
    allow_batching: bool = False
    spread_model_index: int | None = None


class FoldPrediction(NamedTuple):
    """The predictions for one group in one fold.

    `train_mean` has shape (output_column_count,), and is 0 if the training set had too few sites.
    `outputs` maps the index of each model whose fit succeeded to its output, and `selections` to
    its `selected_indices`, if it has any.
    """

    group_index: int
    test_indices: Array
    train_mean: Array
    outputs: dict[int, ModelOutput]
    selections: dict[int, tuple[int, ...]]


@dataclass(frozen=True)
class SplitPredictions:
    """The out-of-fold predictions of several models under one design.

    Attributes:
        values: Shape (model_count, row_count, output_column_count). NaN where the fit failed, or
            where no split tests the row.
        spreads: By model index, shape (row_count,), for the models that returned a spread.
        is_clipped: Shape (model_count, row_count). Whether a prediction was clipped to a bound.
        baseline: Shape (row_count, output_column_count). The mean response of the training set.
        attempted_counts: Shape (group_count,). The number of folds that test the group.
        completed_counts: Shape (model_count, group_count). The number of those with a prediction.
        selections: For each model, the `selected_indices` of each fit that has any.
    """

    values: Array
    spreads: dict[int, Array]
    is_clipped: Array
    baseline: Array
    attempted_counts: Array
    completed_counts: Array
    selections: list[list[tuple[int, ...]]]


def make_splits(fold_indices: Array) -> list[Split]:
    """Return one split per fold of `fold_indices`, which are zero-based, one for each row."""
    test_sets = group_indices_by_code(fold_indices, int(fold_indices.max()) + 1)
    return [
        Split(fold_indices != fold_index, test_indices)
        for fold_index, test_indices in enumerate(test_sets)
    ]


def predict_splits(
    data: Dataset,
    splits: Iterable[Split],
    split_count: int,
    models: Sequence[Model],
    options: OutOfFoldOptions,
    progress: Progress = ignore_progress,
) -> SplitPredictions:
    """Return each model's prediction of each row, from the split that tests that row."""
    group_count = len(data.group_rows) if options.is_grouped else 1
    result = SplitPredictions(
        values=np.full((len(models), *data.response_matrix.shape), np.nan),
        spreads={},
        is_clipped=np.zeros((len(models), len(data)), dtype=bool),
        baseline=np.zeros(data.response_matrix.shape),
        attempted_counts=np.zeros(group_count, dtype=int),
        completed_counts=np.zeros((len(models), group_count), dtype=int),
        selections=[[] for _ in models],
    )
    for fold in iterate_fold_predictions(data, splits, split_count, models, options, progress):
        test_indices = fold.test_indices
        result.attempted_counts[fold.group_index] += 1
        result.baseline[test_indices] = fold.train_mean
        for model_index, selected_indices in fold.selections.items():
            result.selections[model_index].append(selected_indices)
        for model_index, output in fold.outputs.items():
            result.values[model_index, test_indices] = output.values
            result.completed_counts[model_index, fold.group_index] += 1
            if output.clipping_offset is not None:
                result.is_clipped[model_index, test_indices] = output.clipping_offset != 0
            if output.spread is not None:
                spreads = result.spreads.setdefault(model_index, np.zeros(len(data)))
                spreads[test_indices] = output.spread
    return result


def iterate_fold_predictions(
    data: Dataset,
    splits: Iterable[Split],
    split_count: int,
    models: Sequence[Model],
    options: OutOfFoldOptions,
    progress: Progress = ignore_progress,
    make_targets: TargetFactory | None = None,
) -> Iterator[FoldPrediction]:
    """Yield the predictions of `models` for each group that each split tests, in order.

    `splits` is read lazily, because leave-one-out designs have too many masks to store. The
    targets are the test rows without their response, unless `make_targets` builds others.
    """
    predictor = _FoldPredictor(data, models, split_count, options, make_targets)
    split_iterator = iter(splits)
    batch_size = MAX_BATCH_VALUE_COUNT // len(data) if predictor.is_batched else split_count
    for batch in iterate_chunks(split_count, batch_size):
        batch_split_count = batch.stop - batch.start
        yield from predictor.predict_batch(
            islice(split_iterator, batch_split_count),
            batch_split_count,
            scale_progress(progress, batch.start / split_count, batch.stop / split_count),
        )


class _PendingPrediction(NamedTuple):
    """A fit, the targets that it has yet to predict, and the fold that receives its output."""

    fold: FoldPrediction
    model_index: int
    fitted_model: FittedModel
    targets: PredictionTargets
    with_spread: bool

    def store_output(self, progress: Progress) -> None:
        """Predict the targets, and add the output to the fold unless no row of it is finite."""
        try:
            output = self.fitted_model.predict(self.targets, self.with_spread, progress)
        except FIT_ERRORS:
            return
        if not np.isfinite(output.values.sum()):
            is_finite = np.isfinite(output.values).all(axis=1, keepdims=True)
            if not is_finite.any():
                return
            output = output._replace(values=np.where(is_finite, output.values, np.nan))
        self.fold.outputs[self.model_index] = output


class _FoldPredictor:
    """Fits and predicts the folds of one design, with the models prepared for each group."""

    def __init__(
        self,
        data: Dataset,
        models: Sequence[Model],
        split_count: int,
        options: OutOfFoldOptions,
        make_targets: TargetFactory | None,
    ) -> None:
        """Prepare `models` for each group of `data`."""
        self._data = data
        self._options = options
        self._make_targets = make_targets or (lambda _, rows: data.select_targets(rows))
        self._group_rows = data.group_rows if options.is_grouped else [np.arange(len(data))]
        self._models_by_group = [models] * len(self._group_rows)
        self._flush_callbacks: list[Callable[[Progress], None]] = []
        if options.allow_batching:
            # The models receive the test positions too, so every response is replaced by NaN.
            dataset_without_response = data.replace_observed(np.full(len(data), np.nan))
            self._models_by_group = [
                [
                    model.prepare_for_folds(dataset_without_response.take(rows), split_count)
                    for model in models
                ]
                for rows in self._group_rows
            ]
            self._flush_callbacks = [
                model.flush_pending_fits
                for group_models in self._models_by_group
                for model in group_models
                if model.flush_pending_fits
            ]

    @property
    def is_batched(self) -> bool:
        """Whether any model defers its predictions until all the fits of a batch are queued."""
        return bool(self._flush_callbacks)

    def predict_batch(
        self, splits: Iterable[Split], split_count: int, progress: Progress
    ) -> Iterator[FoldPrediction]:
        """Yield the predictions for the `split_count` splits of one batch."""
        pending_folds = []
        pending_predictions = []
        fit_progress = scale_progress(progress, 0, 0.3 if self.is_batched else 1)
        for split_index, split in enumerate(splits):
            split_progress = start_step(fit_progress, split_index, split_count)
            for group_index, train, test_indices in self._iterate_groups(split):
                group_progress = start_step(split_progress, group_index, len(self._group_rows))
                fold, deferred_predictions = self._fit_fold(
                    group_index, train, test_indices, group_progress
                )
                if self.is_batched:
                    pending_folds.append(fold)
                    pending_predictions += deferred_predictions
                else:
                    yield fold
        flush_progress = scale_progress(progress, 0.3, 0.7)
        for index, flush_pending_fits in enumerate(self._flush_callbacks):
            flush_pending_fits(start_step(flush_progress, index, len(self._flush_callbacks)))
        predict_progress = scale_progress(progress, 0.7, 1)
        for index, prediction in enumerate(pending_predictions):
            prediction.store_output(start_step(predict_progress, index, len(pending_predictions)))
        yield from pending_folds

    def _iterate_groups(self, split: Split) -> Iterator[tuple[int, Dataset, Array]]:
        """Yield the index, training data and test indices of each group that `split` tests."""
        test_sets = [split.test_indices]
        if len(self._group_rows) > 1:
            test_groups = self._data.group[split.test_indices]
            test_sets = [
                split.test_indices[indices]
                for indices in group_indices_by_code(test_groups, len(self._group_rows))
            ]
        for group_index, (rows, test_indices) in enumerate(zip(self._group_rows, test_sets)):
            if len(test_indices):
                yield group_index, self._data.take(rows[split.train_mask.take(rows)]), test_indices

    def _fit_fold(
        self, group_index: int, train: Dataset, test_indices: Array, progress: Progress
    ) -> tuple[FoldPrediction, list[_PendingPrediction]]:
        """Fit each model to `train`, and return the fold and the predictions that are deferred."""
        if np.count_nonzero(np.bincount(train.site)) < self._options.min_train_site_count:
            zero_mean = np.zeros(train.response.output_column_count)
            return FoldPrediction(group_index, test_indices, zero_mean, {}, {}), []
        train_mean = train.response_matrix.sum(axis=0) / len(train)
        fold = FoldPrediction(group_index, test_indices, train_mean, {}, {})
        models = self._models_by_group[group_index]
        targets = None
        deferred_predictions = []
        for model_index, model in enumerate(models):
            model_progress = start_step(progress, model_index, len(models))
            try:
                fitted_model = model.fit(train, scale_progress(model_progress, 0, 0.8))
            except FIT_ERRORS:
                continue
            if fitted_model.selected_indices is not None:
                fold.selections[model_index] = fitted_model.selected_indices
            if targets is None:
                targets = self._make_targets(group_index, test_indices)
            with_spread = model_index == self._options.spread_model_index
            prediction = _PendingPrediction(fold, model_index, fitted_model, targets, with_spread)
            if self.is_batched and model.flush_pending_fits:
                deferred_predictions.append(prediction)
            else:
                prediction.store_output(scale_progress(model_progress, 0.8, 1))
        return fold, deferred_predictions

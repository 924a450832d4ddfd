"""The splits of a fold design over a dataset's rows, and cross-validation's predictions on them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from ..arrays import Array, group_indices_by_code
from ..data.dataset import Dataset
from ..folds.block_background import assign_nearest_block_folds
from ..folds.design import Folds
from ..models.base import Model
from ..models.out_of_fold import OutOfFoldOptions, Split, predict_splits
from ..progress import Progress
from .predictions import OutOfFoldPredictions


@dataclass(frozen=True)
class Splits:
    """The splits of `design`, converted from the input rows to the rows of `data`."""

    design: Folds
    data: Dataset

    def __len__(self) -> int:
        """Return the number of folds."""
        return self.design.k

    @cached_property
    def _is_generated(self) -> Array:
        """A mask of the generated background rows, which the design does not contain."""
        return self.data.is_generated_background & self.data.is_isolated_background

    @cached_property
    def fold(self) -> Array:
        """The one-based fold number of each row, with 0 for a row that is never tested."""
        data = self.data
        fold_numbers = self.design.fold[data.row]
        if not self._is_generated.any():
            return fold_numbers
        block_folds = assign_nearest_block_folds(
            self.design,
            data.row[data.is_sample],
            data.points[data.is_sample],
            data.points[self._is_generated],
        )
        if block_folds is None:
            return data.assign_background_folds(fold_numbers, self._is_generated, 0)
        fold_numbers[self._is_generated] = block_folds
        return fold_numbers

    @cached_property
    def with_sites(self) -> Dataset:
        """The data with the design's sites, so that an inner cross-validation splits no site."""
        return replace(self.data, site=self.design.site[self.data.row])

    def __iter__(self) -> Iterator[Split]:
        """Yield the split of each fold, in order."""
        samples = self.design.samples
        sample_indices = samples.expand_to_input_rows(np.arange(len(samples)), -1)[self.data.row]
        is_in_design = sample_indices >= 0
        generated_rows = np.flatnonzero(self._is_generated)
        test_sets = group_indices_by_code(self.fold, len(self) + 1)[1:]
        for fold_number, test_indices in enumerate(test_sets, 1):
            sample_mask = self.design.training_sets.get_train_mask(fold_number)
            train_mask = sample_mask.take(sample_indices) & is_in_design
            train_mask[generated_rows] = self.fold[generated_rows] != fold_number
            yield Split(train_mask, test_indices)


def merge_splits(splits: Iterable[Split], split_count: int, max_count: int) -> Iterator[Split]:
    """Merge consecutive splits, and yield at most `max_count`.

    A merged split tests the union of the test sets, and trains on the intersection of the
    training sets.
    """
    split_iterator = iter(splits)
    for split_indices in np.array_split(np.arange(split_count), min(max_count, split_count)):
        train_mask, test_indices = next(split_iterator)
        for split in islice(split_iterator, len(split_indices) - 1):
            train_mask = train_mask & split.train_mask
            test_indices = np.append(test_indices, split.test_indices)
        yield Split(train_mask, np.sort(test_indices))


@dataclass(frozen=True)
class OutOfFoldResult:
    """One model's predictions under one design.

    `attempted` and `completed` have shape (group_count,), and count the folds that test each group
    and those that produced a prediction. `is_clipped` marks the rows that were clipped to a bound.
    `selections` has the `selected_indices` of each fit that has any.
    """

    run: OutOfFoldPredictions
    attempted: Array
    completed: Array
    is_clipped: Array
    selections: list[tuple[int, ...]]


def predict_out_of_fold(
    splits: Splits, models: Mapping[str, Model], min_train_size: int, progress: Progress
) -> dict[str, OutOfFoldResult]:
    """Return each model's out-of-fold predictions, with each BY group fitted separately.

    A fold with fewer than `min_train_size` training sites counts as attempted but not completed.
    """
    options = OutOfFoldOptions(min_train_size, is_grouped=True, allow_batching=True)
    design_models = [model.prepare_for_design(splits.design) for model in models.values()]
    predictions = predict_splits(
        splits.with_sites, splits, len(splits), design_models, options, progress
    )
    # Only a binary response, which has one output column, is scored against the baseline.
    baseline = predictions.baseline[:, 0].copy()
    return {
        name: OutOfFoldResult(
            OutOfFoldPredictions(splits.fold, predictions.values[model_index], baseline),
            predictions.attempted_counts,
            predictions.completed_counts[model_index],
            predictions.is_clipped[model_index],
            predictions.selections[model_index],
        )
        for model_index, name in enumerate(models)
    }

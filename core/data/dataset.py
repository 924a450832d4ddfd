"""`Dataset`: the observations that models are fitted to and scored on."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..arrays import Array, compute_group_means, group_indices_by_code, label_runs, mark_run_starts
from ..messages import Notice
from ..space.distance import DistanceMetric
from .background_folds import draw_background_folds
from .predictors import Predictors
from .response import Response
from .samples import Samples


@dataclass(frozen=True, eq=False)
class DatasetMetadata:
    """The metadata that all subsets of a dataset share. `groups` are the labels of `by`."""

    samples: Samples
    response: Response
    predictors: Predictors
    by: str | None = None
    groups: tuple[str | None, ...] = (None,)
    notices: tuple[Notice, ...] = field(default=(), repr=False)
    # Whether TARGET_RASTERS represent another time, scenario or region than the samples.
    is_transfer: bool = False
    has_generated_background: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class PredictionTargets:
    """The prediction locations, with the predictors' values at each."""

    metadata: DatasetMetadata
    # In the working CRS, shaped (n, 2).
    positions: Array
    # The Cartesian points of the distance metric: (n, 2) in the plane, and (n, 3) on the sphere.
    points: Array
    # Shaped (n, predictor_count).
    values: Array

    @classmethod
    def from_positions(
        cls, metadata: DatasetMetadata, positions: Array, values: Array
    ) -> PredictionTargets:
        """Return the targets at (n, 2) `positions`, with (n, predictor_count) `values`."""
        points = metadata.samples.metric.convert_to_points(positions)
        return PredictionTargets(metadata, positions, points, values)

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def metric(self) -> DistanceMetric:
        """The distance metric of the samples."""
        return self.metadata.samples.metric

    @property
    def response(self) -> Response:
        """The name, kind and classes of the response."""
        return self.metadata.response

    @cached_property
    def features(self) -> Array:
        """The one-hot encoded predictor values, shaped (n, feature_count)."""
        return self.metadata.predictors.encode_features(self.values)

    @property
    def features_or_points(self) -> Array:
        """The features, or the Cartesian coordinates if there are no predictors."""
        return self.features if len(self.metadata.predictors) else self.points

    def select_targets(self, rows: Array) -> PredictionTargets:
        """Return the targets at the indices `rows`, without any observations."""
        columns = (self.positions, self.points, self.values)
        return PredictionTargets(self.metadata, *(column.take(rows, axis=0) for column in columns))


@dataclass(frozen=True, eq=False, repr=False)
class HeldOutTargets(PredictionTargets):
    """Targets that are rows of a `Dataset`. `row` has the input row of each, as in that class."""

    row: Array


@dataclass(frozen=True, eq=False, repr=False)
class Dataset(PredictionTargets):
    """The complete observations, never averaged, with one entry for each in every array.

    Rows are sorted by position, so that no result depends on the order of the input.
    """

    # The response, encoded as described in `Response`.
    observed: Array
    # The index of each row's position among the distinct positions.
    position_index: Array
    # The site code.
    site: Array
    # The index into `metadata.groups`.
    group: Array
    # The input row. A polygon's cells share its row, and a generated background point has the row
    # of its nearest presence.
    row: Array
    is_generated_background: Array

    def take(self, rows: Array) -> Dataset:
        """Return the observations at the indices `rows`, which must be in ascending order."""
        target_columns = (self.positions, self.points, self.values)
        observation_columns = (
            self.observed,
            self.position_index,
            self.site,
            self.group,
            self.row,
            self.is_generated_background,
        )
        columns = (*target_columns, *observation_columns)
        return Dataset(self.metadata, *(column.take(rows, axis=0) for column in columns))

    def select_targets(self, rows: Array) -> HeldOutTargets:
        """Return the targets at the indices `rows`, with their input rows but no observations."""
        columns = (self.positions, self.points, self.values, self.row)
        return HeldOutTargets(self.metadata, *(column.take(rows, axis=0) for column in columns))

    def replace_observed(self, observed: Array) -> Dataset:
        """Return this dataset with the (n,) response values `observed`."""
        return replace(self, observed=observed)

    @cached_property
    def response_matrix(self) -> Array:
        """The observations in the shape of predictions, (n, output_column_count)."""
        return self.response.to_columns(self.observed)

    @cached_property
    def group_rows(self) -> list[Array]:
        """The row indices of each group."""
        return group_indices_by_code(self.group, len(self.metadata.groups))

    @cached_property
    def first_row_per_position(self) -> Array:
        """The index of the first row at each distinct position."""
        return np.flatnonzero(mark_run_starts(self.position_index))

    def aggregate_by_position(self, values: Array) -> tuple[Array, Array]:
        """Return the distinct points and the mean of `values` at each, for interpolation."""
        first_rows = self.first_row_per_position
        if len(first_rows) == len(self):
            return self.points, values
        return self.points[first_rows], compute_group_means(
            label_runs(self.position_index), values, len(first_rows)
        )

    @cached_property
    def replicate(self) -> Array | None:
        """The replicate set of each row, where a set is the rows of one position and group.

        A map predicts one value for a whole set. This is None unless the response is continuous,
        some set has several rows, and no predictor varies within a set.
        """
        is_set_start = mark_run_starts(self.position_index) | mark_run_starts(self.group)
        if self.response.kind != "numeric" or is_set_start.all():
            return None
        if (self.values[1:] != self.values[:-1])[~is_set_start[1:]].any():
            return None
        return np.cumsum(is_set_start, dtype=np.intp) - 1

    def aggregate_replicates(self) -> Dataset:
        """Return one row for each replicate set, with its mean response."""
        if self.replicate is None:
            return self
        first_rows = np.flatnonzero(mark_run_starts(self.replicate))
        return self.take(first_rows).replace_observed(
            compute_group_means(self.replicate, self.observed, len(first_rows))
        )

    @cached_property
    def is_sample(self) -> Array:
        """The mask of the rows that are not background points."""
        has_background = self.response.kind == "presence_background"
        return self.observed == 1 if has_background else np.ones(len(self), dtype=bool)

    def mask_sampled_input_rows(self, rows: Array | slice = slice(None)) -> Array:
        """Return a mask of the input rows that have a sample among the dataset rows `rows`."""
        input_rows = self.row[rows][self.is_sample[rows]]
        return np.bincount(input_rows, minlength=self.metadata.samples.input_row_count) > 0

    @cached_property
    def is_isolated_background(self) -> Array:
        """The mask of background rows that share no position or site with a presence.

        Positions are compared within each group.
        """
        has_separate_site = self.is_generated_background | ~np.isin(
            self.site, self.site[self.is_sample]
        )
        group_positions = self.position_index * np.int64(len(self.metadata.groups)) + self.group
        return has_separate_site & ~np.isin(group_positions, group_positions[self.is_sample])

    def assign_background_folds(
        self, fold: Array, is_reassigned: Array, untested_fold: int = -1
    ) -> Array:
        """Return the (n,) fold labels with the `is_reassigned` rows drawn at random.

        The samples, except those labelled `untested_fold`, determine the size of each fold. See
        `draw_background_folds`.
        """
        sample_folds = fold[self.is_sample & (fold != untested_fold)]
        if not is_reassigned.any() or not len(sample_folds):
            return fold
        # A generated point has its nearest presence's site, so its position identifies it instead.
        site_codes = np.where(self.is_generated_background, -1 - self.position_index, self.site)
        assigned_folds = fold.copy()
        assigned_folds[is_reassigned] = draw_background_folds(
            site_codes[is_reassigned], sample_folds, seed=0
        )
        return assigned_folds

    @property
    def row_weights(self) -> Array:
        """The (n,) weights, with mean 1, that give background and presences equal total weight."""
        presence_fraction = self.observed.mean()
        if self.response.kind != "presence_background" or presence_fraction in (0, 1):
            return np.ones(len(self))
        return 0.5 / np.where(self.observed == 1, presence_fraction, 1 - presence_fraction)

    def aggregate_by_input_row(self, values: Array) -> Array:
        """Return the mean of the non-NaN `values` of each input row, or NaN if it has none."""
        input_row_count = self.metadata.samples.input_row_count
        has_value = ~self.is_generated_background & ~np.isnan(values.reshape(len(self), -1)[:, 0])
        means = compute_group_means(self.row[has_value], values[has_value], input_row_count)
        means[np.bincount(self.row[has_value], minlength=input_row_count) == 0] = np.nan
        return means

"""The base class of maps, which predicts named bands at targets or on a grid."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..data.support import SampleSupport, describe_unsupported_values
from ..errors import SpatialFoldsError
from ..evaluation.summary_text import describe_clipping
from ..messages import Notice, WarningNotice, tr
from ..models.selection import PredictorSelection
from ..progress import Progress, ignore_progress, iterate_chunks, scale_progress, start_step
from ..space.raster import Raster, Window
from .clipping import MapBounds
from .grids import MapGrid, build_map_grid
from .target_reading import TargetTable, find_complete_rows, read_targets

Bands = dict[str, Array]
MAX_BANDS = 1_000
# Targets are predicted in chunks of at most this many rows, and this many rows × output columns.
MAX_CHUNK_ROWS = 100_000
MAX_CHUNK_VALUES = 1_000_000


@dataclass(frozen=True, repr=False)
class Prediction:
    """A map's bands, each of which is also an attribute. NaN marks NoData.

    With `by`, each band has a first axis that follows `groups`. The attribute `predicted` contains
    class names, and the band of that name contains class codes.
    """

    bands: Bands
    data: Dataset
    notices: tuple[Notice, ...] = ()
    selected_predictors: Sequence[str] = ()
    # The values that only the map's own statistics use. See `BaseMap.internal_band_names`.
    internal_bands: Bands = field(default_factory=dict)

    @property
    def groups(self) -> tuple[str | None, ...]:
        """The names of the groups, or `(None,)` without `by`."""
        return self.data.metadata.groups

    @property
    def predicted(self) -> Array:
        """The predicted values or class names."""
        return self.data.response.decode_labels(self.bands["predicted"])

    @property
    def std_error(self) -> Array:
        """The standard errors, which are NaN if the model has none."""
        return self.bands.get("std_error", np.full(self.bands["predicted"].shape, np.nan))

    def __getattr__(self, name: str) -> Array:
        """Return the band called `name`."""
        if name not in self.__dict__.get("bands", ()):
            raise AttributeError(name)
        return self.bands[name]


@dataclass
class PredictionCounts:
    """The counts from which the notices of a prediction are made.

    Attributes
    ----------
    complete_count, incomplete_count : the targets with and without coordinates and all predictors.
    clipping_counts : the sum of the results of `MapBounds.count_predictions`.
    unsupported_counts : by predictor index, the targets whose value the samples do not support.
    unsampled_levels : by predictor index, the categories that occur only at targets.
    """

    complete_count: int = 0
    incomplete_count: int = 0
    clipping_counts: Counter[str] = field(default_factory=Counter)
    unsupported_counts: Counter[int] = field(default_factory=Counter)
    unsampled_levels: defaultdict[int, set[float]] = field(default_factory=lambda: defaultdict(set))

    def add_counts(self, counts: PredictionCounts) -> None:
        """Add each field of `counts` to the same field of `self`."""
        self.complete_count += counts.complete_count
        self.incomplete_count += counts.incomplete_count
        self.clipping_counts.update(counts.clipping_counts)
        self.unsupported_counts.update(counts.unsupported_counts)
        for predictor_index, levels in counts.unsampled_levels.items():
            self.unsampled_levels[predictor_index].update(levels)


class BaseMap:
    """A map of `data`. Subclasses set `band_names` and implement `predict_bands`.

    `rasters` define the map's cells, and their NoData masks it even if they are not predictors.
    The function that builds the map fills `parameters` and `notices`. Each prediction appends its
    own notices.
    """

    band_names: Sequence[str]
    # Further results of `predict_bands`, which are not written to any output.
    internal_band_names: Sequence[str] = ()
    # Only the maps that predict a response have bounds.
    _map_bounds: MapBounds

    def __init__(self, data: Dataset, rasters: Sequence[Raster]) -> None:
        """Store the samples and the rasters."""
        self.data = data
        self.rasters = rasters
        self.parameters: dict[str, Any] = {}
        self.notices: list[Notice] = []
        self.selection = PredictorSelection(data.metadata.predictors.names)
        self._support = SampleSupport.from_values(data.metadata.predictors, data.values)

    @property
    def selected_predictors(self) -> list[str]:
        """The predictors selected on all samples or, without a selection, all predictors."""
        return self.selection.selected_names

    @property
    def field_names(self) -> Sequence[str]:
        """The names of the fields that are written at targets."""
        return self.band_names

    def predict_bands(
        self, group_index: int, targets: PredictionTargets, progress: Progress, /
    ) -> Bands:
        """Return one group's bands, each with shape (target_count,), at complete `targets`.

        A group without a model has no bands. The optional key "clipping_offset" contains the
        unclipped minus the clipped values of "predicted".
        """
        raise NotImplementedError

    def predict(
        self, targets: Any, predictors: Any = None, progress: Progress = ignore_progress
    ) -> Prediction:
        """Return the bands at `targets`. `predictors` are by name, or else in the model's order."""
        table, notices = read_targets(
            self.data, targets, predictors, scale_progress(progress, 0, 0.1)
        )
        self.notices += notices
        return self._predict_target_table(table, scale_progress(progress, 0.1, 1))

    def map_grid(self, boundary: Any = None, cell_size: float | None = None) -> MapGrid:
        """Return a grid of `cell_size` metres over `boundary`, or that of the finest raster."""
        validate_band_count(self.data, self.band_names)
        plan = build_map_grid(self.data, self.rasters, boundary, cell_size)
        self.notices += plan.notices
        return plan

    def predict_grid(
        self, plan: MapGrid, progress: Progress = ignore_progress
    ) -> Iterator[tuple[Window, Prediction]]:
        """Yield each window of the grid with its prediction, so that memory use is bounded."""
        for window, _, bands in self._predict_windows(plan, progress):
            window_shape = tuple(axis.stop - axis.start for axis in window)
            public_bands = {name: bands[name] for name in self.band_names}
            yield window, Prediction(reshape_bands(public_bands, window_shape), self.data)

    def _predict_windows(
        self, plan: MapGrid, progress: Progress
    ) -> Iterator[tuple[Window, TargetTable, Bands]]:
        """Yield each window with the table of its cells, and their bands from `_compute_bands`."""
        windows = list(plan.grid.iterate_windows())
        total_counts = PredictionCounts()
        for window_index, window in enumerate(windows):
            window_progress = start_step(progress, window_index, len(windows))
            positions, values = plan.read_window(self.rasters, window)
            table = TargetTable(positions, self.data.metadata.predictors.mask_nodata(values))
            bands, counts = self._compute_bands(table, window_progress)
            total_counts.add_counts(counts)
            yield window, table, bands
        if not total_counts.complete_count:
            raise make_empty_map_error()
        self.notices += self._check_counts(total_counts)

    def _predict_target_table(self, table: TargetTable, progress: Progress) -> Prediction:
        """Return the prediction at the rows of `table`, with all notices of the map."""
        bands, counts = self._compute_bands(table, progress)
        count_notices = self._check_counts(counts)
        if counts.incomplete_count:
            message = tr(
                "Prediction locations with no coordinates or a missing predictor value, set to "
                "NULL: {target_count}.",
                target_count=counts.incomplete_count,
            )
            self.notices.append(WarningNotice(message))
        self.notices += count_notices
        internal_bands = {name: bands.pop(name) for name in self.internal_band_names}
        notices = tuple(dict.fromkeys(self.notices))
        return Prediction(bands, self.data, notices, self.selected_predictors, internal_bands)

    def _compute_bands(
        self, table: TargetTable, progress: Progress
    ) -> tuple[Bands, PredictionCounts]:
        """Return the bands at all rows of `table`, NaN at incomplete rows, and their counts.

        Each band has shape (row_count,), or (group_count, row_count) with `by`.
        """
        metadata = self.data.metadata
        group_count = len(metadata.groups)
        row_count = len(table.positions)
        complete_rows = find_complete_rows(table)
        complete_count = len(complete_rows)
        band_names = (*self.band_names, *self.internal_band_names)
        bands = {name: np.full((group_count, row_count), np.nan) for name in band_names}
        counts = PredictionCounts(complete_count, row_count - complete_count)
        chunk_size = min(MAX_CHUNK_ROWS, MAX_CHUNK_VALUES // metadata.response.output_column_count)
        for chunk in iterate_chunks(complete_count, chunk_size):
            # Indexing with a slice avoids copying the table.
            rows = chunk if complete_count == row_count else complete_rows[chunk]
            chunk_progress = scale_progress(
                progress, chunk.start / complete_count, chunk.stop / complete_count
            )
            targets = PredictionTargets.from_positions(
                metadata, table.positions[rows], table.values[rows, : len(metadata.predictors)]
            )
            counts.add_counts(self._count_unsupported(targets))
            for group_index in range(group_count):
                group_progress = start_step(chunk_progress, group_index, group_count)
                group_bands = self.predict_bands(group_index, targets, group_progress)
                clipping_offset = group_bands.pop("clipping_offset", None)
                if clipping_offset is not None:
                    counts.clipping_counts.update(
                        self._map_bounds.count_predictions(
                            group_bands["predicted"], clipping_offset
                        )
                    )
                for name, band in group_bands.items():
                    bands[name][group_index, rows] = band
        if not metadata.by:
            bands = {name: band[0] for name, band in bands.items()}
        return bands, counts

    def _count_unsupported(self, targets: PredictionTargets) -> PredictionCounts:
        """Return the counts of the predictor values at `targets` that no sample supports."""
        counts = PredictionCounts()
        for index, is_unsupported in self._support.find_unsupported_values(targets.values).items():
            counts.unsupported_counts[index] = int(is_unsupported.sum())
            if index in self._support.levels:
                counts.unsampled_levels[index].update(
                    np.unique(targets.values[is_unsupported, index])
                )
        return counts

    def _check_counts(self, counts: PredictionCounts) -> list[Notice]:
        """Return notices of unsupported values and of clipping, or raise on an uncertain bound."""
        prediction_count = counts.clipping_counts["predictions"]
        if prediction_count:
            self._map_bounds.validate_counts(counts.clipping_counts)
        notices: list[Notice] = [
            describe_unsupported_values(
                predictor, counts.unsupported_counts[index], counts.unsampled_levels[index]
            )
            for index, predictor in enumerate(self.data.metadata.predictors.columns)
            if counts.unsupported_counts[index] and predictor.name in self.selected_predictors
        ]
        clipped_count = counts.clipping_counts["clipped"]
        if clipped_count:
            bounds = self._map_bounds.bounds
            notices.append(describe_clipping(clipped_count, prediction_count, bounds))
        return notices


def reshape_bands(bands: Bands, grid_shape: tuple[int, ...]) -> Bands:
    """Return `bands` with their last axis reshaped to `grid_shape`."""
    return {name: band.reshape(*band.shape[:-1], *grid_shape) for name, band in bands.items()}


def validate_band_count(data: Dataset, band_names: Sequence[str]) -> None:
    """Raise `SpatialFoldsError` if a raster of all groups would exceed `MAX_BANDS` bands."""
    group_count = len(data.metadata.groups)
    if group_count * len(band_names) > MAX_BANDS:
        raise SpatialFoldsError(
            tr(
                "{group_count} values of BY would produce more than {max_count} bands. Select a "
                "BY field with fewer values, or predict at TARGETS.",
                group_count=group_count,
                max_count=MAX_BANDS,
            )
        )


def describe_failed_groups(data: Dataset, causes: Mapping[int, str]) -> list[Notice]:
    """Return one warning for each distinct cause in `causes`, which are by group index."""
    names_by_cause = defaultdict(list)
    for group_index, cause in causes.items():
        names_by_cause[cause].append(str(data.metadata.groups[group_index]))
    return [
        WarningNotice(
            tr("Groups not mapped: {names}. {cause}", names=", ".join(names), cause=cause)
        )
        for cause, names in names_by_cause.items()
    ]


def summarise_failures(data: Dataset, causes: Mapping[int, str]) -> str:
    """Return the text that states why no group was fitted. `causes` are by group index."""
    return " ".join(describe_failed_groups(data, causes) if data.metadata.by else causes.values())


def make_empty_map_error() -> SpatialFoldsError:
    """Return the error for a grid in which every cell is NoData."""
    return SpatialFoldsError(
        tr(
            "Every cell of the map is NoData. Use a smaller CELL_SIZE, and check that the rasters "
            "cover BOUNDARY."
        )
    )

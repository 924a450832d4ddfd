"""Maps whose statistics refer to one prediction area, and the reading of that area."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array, draw_subsample
from ..checks import validate_positive
from ..data.area import (
    check_sample_proximity,
    make_multiple_areas_error,
    make_no_complete_target_error,
)
from ..data.dataset import Dataset, PredictionTargets
from ..messages import Notice
from ..progress import Progress, ignore_progress
from ..space.distance import compute_nearest_chords
from ..space.raster import Raster, draw_cells_by_area, sample_rasters
from .base import BaseMap, Prediction, make_empty_map_error, reshape_bands
from .grids import MapGrid, build_map_grid
from .target_reading import TargetTable, find_complete_rows, read_targets
from .zones import Zones, read_grid_zones, read_target_zones

REPRESENTATIVE_TARGET_COUNT = 4_000
# A grid is first subsampled to about this many cells.
OVERVIEW_CELL_COUNT = 30_000
# A subsample with too few complete cells is refined until it exceeds this many cells.
MAX_OVERVIEW_CELL_COUNT = 30 * OVERVIEW_CELL_COUNT


class MapTargetOptions(NamedTuple):
    """The keyword arguments that define where a map is predicted."""

    targets: Any = None
    target_predictors: Any = None
    boundary: Any = None
    cell_size: float | None = None
    zones: Any = None


@dataclass(frozen=True, repr=False)
class MapArea:
    """The prediction area of a map.

    Attributes
    ----------
    grid : the map's grid, or None if it is predicted at targets.
    table : all targets, or a regular lattice of the grid's cells in row-major order.
    lattice_shape : the lattice's row and column counts, or () without a grid.
    representative_targets : a sample of the complete rows, which represents the whole area.
    target_cell_size : the side, in metres, of the cell that each target represents, if it is known.
    """

    grid: MapGrid | None
    table: TargetTable
    lattice_shape: tuple[int, ...]
    representative_targets: PredictionTargets
    zones: Zones
    target_cell_size: float | None
    notices: tuple[Notice, ...]


def read_map_area(
    data: Dataset, rasters: Sequence[Raster], options: MapTargetOptions, progress: Progress
) -> MapArea:
    """Return the prediction area that `options` define, with values of `data`'s predictors."""
    if options.targets is not None and options.boundary is not None:
        raise make_multiple_areas_error(["TARGETS", "BOUNDARY"])
    working_crs = data.metadata.samples.working_crs
    map_grid = None
    target_cell_size = None
    lattice_shape: tuple[int, ...] = ()
    if options.targets is None:
        map_grid = build_map_grid(data, rasters, options.boundary, options.cell_size)
        notices = list(map_grid.notices)
        zones = read_grid_zones(options.zones, map_grid.grid, working_crs)
        table, cell_indices = _read_lattice(data, rasters, map_grid, progress)
        lattice_shape = cell_indices.shape[1:]
        rows = _sample_lattice_rows(table, cell_indices, map_grid)
    else:
        table, notices = read_targets(data, options.targets, options.target_predictors, progress)
        rows = _sample_target_rows(table)
        zones = read_target_zones(options.zones, table.positions, options.targets, working_crs)
        if options.cell_size:
            target_cell_size = validate_positive("CELL_SIZE", options.cell_size)
    targets = PredictionTargets.from_positions(
        data.metadata, table.positions[rows], table.values[rows]
    )
    min_chord = float(compute_nearest_chords(targets.points, data.points).min())
    notices += check_sample_proximity(data.metadata.samples, targets.points, min_chord)
    return MapArea(
        map_grid, table, lattice_shape, targets, zones, target_cell_size, (*notices, *zones.notices)
    )


def _read_lattice(
    data: Dataset, rasters: Sequence[Raster], map_grid: MapGrid, progress: Progress
) -> tuple[TargetTable, Array]:
    """Return a regular subsample of the grid, and its cells' indices (2, row_count, column_count).

    The stride is halved while too few of the cells are complete.
    """
    grid = map_grid.grid
    stride = 1 + int((grid.width * grid.height / OVERVIEW_CELL_COUNT) ** 0.5)
    while True:
        first_row = min(stride, grid.height) // 2
        first_column = min(stride, grid.width) // 2
        cell_indices = np.mgrid[
            first_row : grid.height : stride, first_column : grid.width : stride
        ]
        positions = map_grid.compute_positions(*cell_indices.reshape(2, -1))
        values = sample_rasters(rasters, map_grid.working_crs, positions, progress)
        table = TargetTable(positions, data.metadata.predictors.mask_nodata(values))
        has_enough_cells = len(find_complete_rows(table)) >= REPRESENTATIVE_TARGET_COUNT
        if has_enough_cells or stride == 1 or len(positions) > MAX_OVERVIEW_CELL_COUNT:
            return table, cell_indices
        stride //= 2


def _sample_lattice_rows(table: TargetTable, cell_indices: Array, map_grid: MapGrid) -> Array:
    """Return the indices of a sample of the complete cells, drawn in proportion to cell area."""
    complete_rows = find_complete_rows(table)
    if not len(complete_rows):
        raise make_empty_map_error()
    grid = map_grid.grid
    centres = grid.compute_cell_centres(*cell_indices.reshape(2, -1)[:, complete_rows])
    sample_indices = draw_cells_by_area(
        centres, grid, grid.crs, map_grid.working_crs, REPRESENTATIVE_TARGET_COUNT
    )
    return complete_rows[sample_indices]


def _sample_target_rows(table: TargetTable) -> Array:
    """Return the indices of a sample of the complete targets, independent of their input order."""
    complete_rows = find_complete_rows(table)
    if not len(complete_rows):
        raise make_no_complete_target_error()
    sorted_rows = complete_rows[np.lexsort(table.positions[complete_rows].T)]
    return sorted_rows[draw_subsample(len(sorted_rows), REPRESENTATIVE_TARGET_COUNT)]


class PredictionAreaMap(BaseMap):
    """A map of one prediction `area`.

    With targets, `prediction` contains their bands, which are also attributes of the map.
    Otherwise, pass `grid` to `predict_grid`.
    """

    def __init__(self, data: Dataset, rasters: Sequence[Raster], area: MapArea) -> None:
        """Store the area. The caller adds `area.notices` to `notices`."""
        super().__init__(data, rasters)
        self.area = area
        self.grid = area.grid
        self.representative_targets = area.representative_targets
        self.prediction: Prediction | None = None

    def predict_targets(self, progress: Progress) -> None:
        """Set `prediction`, if the area consists of targets."""
        if self.grid is None:
            self.prediction = self._predict_target_table(self.area.table, progress)

    @cached_property
    def overview(self) -> tuple[Array, Prediction]:
        """The positions and bands for a figure: of the targets, or of a subsample of the grid."""
        table = self.area.table
        if self.prediction is not None:
            return table.positions, self.prediction
        shape = self.area.lattice_shape
        bands, _ = self._compute_bands(table, ignore_progress)
        prediction = Prediction(reshape_bands(bands, shape), self.data)
        return table.positions.reshape(*shape, 2), prediction

    def __getattr__(self, name: str) -> Any:
        """Return the band called `name` at the targets."""
        prediction = self.__dict__.get("prediction")
        if prediction is None or name not in (*prediction.bands, "groups"):
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
        return getattr(prediction, name)

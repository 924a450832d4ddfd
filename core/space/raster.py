"""Raster grids and bands, which are read one window at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Callable, NamedTuple

import numpy as np

from ..arrays import (
    Array,
    draw_subsample,
    draw_weighted_systematic,
    group_indices_by_code,
    make_random_state,
)
from ..errors import SpatialFoldsError
from ..messages import tr
from ..progress import Progress, ignore_progress, start_step
from .pyproj_transforms import format_crs
from .working_crs import WorkingCrs, compute_spherical_steps

WINDOW_SIZE = 256
# A large raster is sampled: reading can stop after this many windows with valid cells.
SAMPLED_WINDOW_COUNT = 400
# Reading stops only once there are this many valid cells for each requested cell.
MIN_OVERSAMPLING_FACTOR = 10
# The area-weighted draw selects from at most this many candidates for each requested cell.
MAX_OVERSAMPLING_FACTOR = 20
# The increments of the two-dimensional R2 low-discrepancy sequence.
R2_ROW_INCREMENT = 0.7548776662466927
R2_COLUMN_INCREMENT = 0.5698402909980532

# The row slice and the column slice.
Window = tuple[slice, slice]


class NoValidCellsError(SpatialFoldsError):
    """A raster contains only NoData."""


@dataclass(frozen=True)
class Grid:
    """The georeferencing of a raster. `transform` is in GDAL's order: x0, dx, rx, y0, ry, dy."""

    width: int
    height: int
    transform: tuple[float, ...]
    crs: str | None

    @property
    def steps(self) -> Array:
        """The (x, y) displacement of one column and of one row, with shape (2, 2)."""
        _, dx, rx, _, ry, dy = self.transform
        return np.array([[dx, ry], [rx, dy]])

    @property
    def west(self) -> float:
        """The minimum x coordinate of the grid's extent."""
        x0, dx, rx = self.transform[:3]
        return x0 + min(0, dx * self.width) + min(0, rx * self.height)

    def compute_cell_centres(self, rows: Array, columns: Array) -> Array:
        """Return the centres of the cells, in the grid's CRS, with shape (cell_count, 2)."""
        x0, dx, rx, y0, ry, dy = self.transform
        rows = rows + 0.5
        columns = columns + 0.5
        return np.column_stack([x0 + columns * dx + rows * rx, y0 + columns * ry + rows * dy])

    def to_coordinates(self, working_crs: WorkingCrs, positions: Array) -> Array:
        """Return `positions` in the grid's CRS, with shape (position_count, 2).

        Longitudes are wrapped into the 360 degrees that start at the grid's western edge.
        """
        xy = working_crs.to_coordinates(positions, self.crs)
        crs = self.crs or working_crs.source_crs
        if crs is None or working_crs.transforms.get_metres_per_unit(crs) is not None:
            return xy
        with np.errstate(invalid="ignore"):
            return np.column_stack([xy[:, 0] - (xy[:, 0] - self.west) // 360 * 360, xy[:, 1]])

    def to_cell_coordinates(self, xy: Array) -> Array:
        """Return the fractional (column, row) of each of `xy`, which are in the grid's CRS."""
        with np.errstate(invalid="ignore"):
            return np.einsum("ij,jk->ik", xy - self.transform[::3], np.linalg.inv(self.steps))

    def contains_cells(self, cells: Array) -> Array:
        """Return whether each fractional (column, row) in `cells` lies inside the grid."""
        return ((cells >= 0) & (cells < [self.width, self.height])).all(axis=1)

    def iterate_windows(self) -> Iterator[Window]:
        """Yield the windows that tile the grid, in row-major order."""
        for top in range(0, self.height, WINDOW_SIZE):
            for left in range(0, self.width, WINDOW_SIZE):
                yield self.get_window(top, left)

    def get_window(self, top: int, left: int) -> Window:
        """Return the window that starts at row `top` and column `left`, clipped to the grid."""
        rows = slice(top, min(top + WINDOW_SIZE, self.height))
        columns = slice(left, min(left + WINDOW_SIZE, self.width))
        return rows, columns


@dataclass(frozen=True)
class Raster:
    """One raster band. `read` returns a window's values as floats, with NaN for NoData."""

    grid: Grid
    read: Callable[[Window], Array]
    name: str = "raster"
    # Whether the band is declared to be categorical.
    has_classes: bool = False
    # An alternative name by which parameters can refer to the band.
    alias: str | None = None
    # Whether the band has a colour table, which a continuous band can also have.
    has_palette: bool = False
    # The (code, name) pair of each class.
    class_names: tuple[tuple[float, str], ...] = ()
    # The settings that Spatial Folds stored in the file, as JSON.
    provenance: str = ""

    @classmethod
    def from_array(
        cls,
        values: Any,
        transform: Sequence[float],
        crs: Any = None,
        name: str = "raster",
        class_names: Mapping[float, str] | None = None,
    ) -> Raster:
        """Return a raster of the 2-D array `values`, in which NaN or a mask marks NoData.

        `class_names` contains the name of each code of a categorical raster.
        """
        cells = np.ma.filled(np.ma.asarray(values, dtype=float), np.nan)
        if cells.ndim == 3 and len(cells) == 1:
            cells = cells[0]
        if cells.ndim != 2:
            raise SpatialFoldsError(
                tr(
                    "values has shape {shape}, but a raster must have shape (rows, columns). Wrap "
                    "each band in its own Raster.",
                    shape=str(cells.shape),
                )
            )
        coefficients = transform.to_gdal() if hasattr(transform, "to_gdal") else transform
        if len(coefficients) != 6:
            raise SpatialFoldsError(
                tr(
                    "transform has {coefficient_count} coefficients. Pass an Affine object, or the "
                    "6 coefficients of a GDAL geotransform.",
                    coefficient_count=len(coefficients),
                )
            )
        grid = Grid(cells.shape[1], cells.shape[0], tuple(coefficients), format_crs(crs))
        legend = _read_legend({} if class_names is None else class_names)
        return cls(grid, partial(np.ndarray.__getitem__, cells), name, class_names=legend)

    @property
    def crs(self) -> str | None:
        """The CRS of the grid, or None if it is unknown."""
        return self.grid.crs


def _read_legend(class_names: Any) -> tuple[tuple[float, str], ...]:
    """Return the (code, name) pairs of the mapping `class_names`."""
    try:
        return tuple((float(code), str(name)) for code, name in class_names.items())
    except (AttributeError, TypeError, ValueError):
        raise SpatialFoldsError(
            tr("class_names must be a dictionary from numeric codes to names.")
        ) from None


class _WindowMask(NamedTuple):
    """The valid cells of one window, as packed bits in row-major order."""

    window: Window
    packed_mask: Array
    valid_count: int


def validate_rasters(value: Any, parameter_name: str = "PREDICTOR_RASTERS") -> list[Raster]:
    """Return `value`, which is None, a `Raster` or an iterable of them, as a list."""
    if value is None:
        return []
    rasters = list(value) if isinstance(value, Iterable) else [value]
    for raster in rasters:
        if not isinstance(raster, Raster):
            raise SpatialFoldsError(
                tr(
                    "{parameter} must be Raster objects, but contains a value of type "
                    "{type_name}. Wrap each band with Raster.from_array.",
                    parameter=parameter_name,
                    type_name=type(raster).__name__,
                )
            )
    return rasters


def sample_rasters(
    rasters: Sequence[Raster],
    working_crs: WorkingCrs,
    positions: Array,
    progress: Progress = ignore_progress,
) -> Array:
    """Return the cell values at `positions`, with shape (position_count, raster_count).

    A position outside a raster has the value NaN. Only windows that contain a position are read.
    """
    values = np.full((len(rasters), len(positions)), np.nan)
    grids = list(dict.fromkeys(raster.grid for raster in rasters))
    for grid_index, grid in enumerate(grids):
        grid_progress = start_step(progress, grid_index, len(grids))
        cells = grid.to_cell_coordinates(grid.to_coordinates(working_crs, positions))
        inside_indices = np.flatnonzero(grid.contains_cells(cells))
        columns, rows = cells[inside_indices].astype(np.int64).T
        window_keys = rows // WINDOW_SIZE * grid.width + columns // WINDOW_SIZE
        unique_keys, window_codes = np.unique(window_keys, return_inverse=True)
        indices_by_window = group_indices_by_code(window_codes, len(unique_keys))
        for window_index, indices in enumerate(indices_by_window):
            grid_progress(window_index / len(unique_keys))
            top = int(rows[indices[0]]) // WINDOW_SIZE * WINDOW_SIZE
            left = int(columns[indices[0]]) // WINDOW_SIZE * WINDOW_SIZE
            window = grid.get_window(top, left)
            offsets = (rows[indices] - top, columns[indices] - left)
            for raster_index, raster in enumerate(rasters):
                if raster.grid == grid:
                    values[raster_index, inside_indices[indices]] = raster.read(window)[offsets]
    return values.T


def draw_valid_cell_centres(
    raster: Raster,
    crs: str | None,
    working_crs: WorkingCrs,
    sample_size: int,
    progress: Progress,
    is_random: bool = False,
) -> Array:
    """Return the centres of at most `sample_size` valid cells, with shape (cell_count, 2).

    Cells are drawn in proportion to their ground area: systematically, or at random if `is_random`.
    """
    masks = _read_window_masks(raster, MIN_OVERSAMPLING_FACTOR * sample_size, progress)
    valid_count = sum(mask.valid_count for mask in masks)
    if not valid_count:
        raise NoValidCellsError(tr("RASTER has no valid cells. Check its NoData value."))
    candidate_indices = draw_subsample(valid_count, MAX_OVERSAMPLING_FACTOR * sample_size)
    xy = _compute_valid_cell_centres(raster.grid, masks, candidate_indices)
    if is_random:
        make_random_state(0).shuffle(xy)
    return xy[draw_cells_by_area(xy, raster.grid, crs, working_crs, sample_size)]


def _read_window_masks(
    raster: Raster, min_valid_count: int, progress: Progress
) -> list[_WindowMask]:
    """Return the masks of the windows that contain valid cells.

    Reading stops at `SAMPLED_WINDOW_COUNT` masks, once they exceed `min_valid_count` valid cells.
    """
    windows = list(raster.grid.iterate_windows())
    order = np.arange(len(windows))
    if len(windows) > SAMPLED_WINDOW_COUNT:
        # Every prefix of this order is spread evenly over the raster.
        windows_per_row = len(range(0, raster.grid.width, WINDOW_SIZE))
        rows, columns = np.divmod(order, windows_per_row)
        order = np.argsort((rows * R2_ROW_INCREMENT + columns * R2_COLUMN_INCREMENT) % 1)
    masks: list[_WindowMask] = []
    total_valid_count = 0
    for read_count, window_index in enumerate(order):
        progress(max(read_count / len(order), min(len(masks) / SAMPLED_WINDOW_COUNT, 1)))
        is_valid = np.isfinite(raster.read(windows[window_index]))
        valid_count = int(np.count_nonzero(is_valid))
        if valid_count:
            masks.append(_WindowMask(windows[window_index], np.packbits(is_valid), valid_count))
            total_valid_count += valid_count
        if len(masks) >= SAMPLED_WINDOW_COUNT and total_valid_count > min_valid_count:
            break
    return masks


def draw_cells_by_area(
    xy: Array, grid: Grid, crs: str | None, working_crs: WorkingCrs, sample_size: int
) -> Array:
    """Return the indices of at most `sample_size` cell centres `xy`, drawn by ground area."""
    if len(xy) <= sample_size:
        return np.arange(len(xy))
    areas = np.ones(len(xy))
    if crs is not None:
        steps = compute_spherical_steps(xy, grid.steps / 10, crs, working_crs.transforms)
        areas = np.nan_to_num(np.linalg.norm(np.cross(steps[:, 0], steps[:, 1]), axis=1))
        # Rounding makes the draw the same with QGIS's transforms as with pyproj's.
        areas = np.round(areas / areas.max(), 4) if areas.any() else areas + 1
    return draw_weighted_systematic(areas, sample_size)


def _compute_valid_cell_centres(grid: Grid, masks: list[_WindowMask], indices: Array) -> Array:
    """Return the centres of the cells at the sorted `indices` among the valid cells of `masks`."""
    centres = []
    offset = 0
    for (row_slice, column_slice), packed_mask, valid_count in masks:
        start, stop = np.searchsorted(indices, [offset, offset + valid_count])
        flat_indices = np.flatnonzero(np.unpackbits(packed_mask))[indices[start:stop] - offset]
        rows, columns = np.divmod(flat_indices, column_slice.stop - column_slice.start)
        centres.append(
            grid.compute_cell_centres(rows + row_slice.start, columns + column_slice.start)
        )
        offset += valid_count
    return np.concatenate(centres)

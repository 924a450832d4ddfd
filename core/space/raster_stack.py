"""Several rasters as one stack, with a common grid that does not depend on their order."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Callable

import numpy as np

from ..arrays import Array, compute_bounds
from ..errors import SpatialFoldsError
from ..messages import format_list, tr
from .raster import Grid, Raster, Window, sample_rasters
from .working_crs import WorkingCrs, compute_spherical_steps

# The number of points along each side of the lattice that approximates a grid's extent.
EXTENT_LATTICE_SIZE = 101
# This tolerance, in cells, allows for the rounding error of coordinates on a cell's edge.
EDGE_TOLERANCE = 1e-6


def select_finest_grid(rasters: Sequence[Raster], working_crs: WorkingCrs) -> Grid:
    """Return the grid whose cells have the smallest ground area.

    Ties are broken in favour of the samples' CRS, then by grid size, transform and CRS.
    """
    grids = list(dict.fromkeys(raster.grid for raster in rasters))
    has_one_crs = len({grid.crs or working_crs.source_crs for grid in grids}) == 1

    def get_sort_key(grid: Grid) -> tuple[object, ...]:
        """Return the rounded cell area of `grid`, followed by the tie-breakers."""
        cell_area = abs(float(np.linalg.det(grid.steps)))
        crs = grid.crs or working_crs.source_crs
        if crs is not None and not has_one_crs:
            centre = grid.compute_cell_centres(
                np.array([grid.height // 2]), np.array([grid.width // 2])
            )
            (steps,) = compute_spherical_steps(centre, grid.steps, crs, working_crs.transforms)
            cell_area = float(np.nan_to_num(np.linalg.norm(np.cross(*steps)), nan=np.inf))
        return (
            float(f"{cell_area:.4g}"),
            crs != working_crs.source_crs,
            grid.width * grid.height,
            grid.width,
            grid.transform,
            grid.crs or "",
        )

    return min(grids, key=get_sort_key)


def compute_common_grid(rasters: Sequence[Raster], working_crs: WorkingCrs) -> Grid:
    """Return the finest grid of `rasters`, cropped to the extent that all of them cover."""
    finest_grid = select_finest_grid(rasters, working_crs)
    lower_corner = np.zeros(2)
    upper_corner = np.array([finest_grid.width, finest_grid.height], dtype=float)
    for other_grid in {raster.grid for raster in rasters} - {finest_grid}:
        other_lower_corner, other_upper_corner = _compute_cell_bounds(
            finest_grid, other_grid, working_crs
        )
        lower_corner = np.maximum(lower_corner, other_lower_corner)
        upper_corner = np.minimum(upper_corner, other_upper_corner)
    if (upper_corner <= lower_corner).any():
        raise SpatialFoldsError(
            tr(
                "The rasters {names} have no area in common. Check their extents and CRSs, and "
                "merge tiles of one variable into one raster.",
                names=format_list(sorted(raster.name for raster in rasters), 10),
            )
        )
    return crop_grid(finest_grid, lower_corner, upper_corner)


def crop_grid(grid: Grid, lower_corner: Array, upper_corner: Array) -> Grid:
    """Return the cells from `lower_corner` up to `upper_corner`, both integer (column, row)."""
    x0, dx, rx, y0, ry, dy = grid.transform
    x_shift, y_shift = (lower_corner @ grid.steps).tolist()
    width, height = (upper_corner - lower_corner).astype(int).tolist()
    return Grid(width, height, (x0 + x_shift, dx, rx, y0 + y_shift, ry, dy), grid.crs)


def compute_cell_indices(grid: Grid, working_crs: WorkingCrs, positions: Array) -> Array:
    """Return the row-major index of the cell under each of `positions`, or -1 outside `grid`."""
    cells = grid.to_cell_coordinates(grid.to_coordinates(working_crs, positions))
    is_inside = grid.contains_cells(cells)
    columns, rows = cells[is_inside].astype(np.int64).T
    indices = np.full(len(positions), -1, dtype=np.int64)
    indices[is_inside] = rows * grid.width + columns
    return indices


def sample_extent(
    grid: Grid, working_crs: WorkingCrs, side_count: int = EXTENT_LATTICE_SIZE
) -> Array:
    """Return the (side_count², 2) positions of a lattice from edge to edge of `grid`."""
    rows, columns = np.meshgrid(
        *(
            np.linspace(EDGE_TOLERANCE, cell_count - EDGE_TOLERANCE, side_count) - 0.5
            for cell_count in (grid.height, grid.width)
        )
    )
    return working_crs.to_positions(
        grid.compute_cell_centres(rows.ravel(), columns.ravel()), grid.crs
    )


def _compute_cell_bounds(
    grid: Grid, other_grid: Grid, working_crs: WorkingCrs
) -> tuple[Array, Array]:
    """Return the (column, row) bounds on `grid` of the extent of `other_grid`.

    The whole of `grid` is returned where the extent has no valid image in its CRS, as when a
    global raster is projected to one UTM zone.
    """
    full_extent = np.zeros(2), np.array([grid.width, grid.height], dtype=float)
    cells = grid.to_cell_coordinates(
        grid.to_coordinates(working_crs, sample_extent(other_grid, working_crs))
    )
    if not np.isfinite(cells).all():
        return full_extent
    lower_corner, upper_corner = compute_bounds(cells)
    lower_corner = np.floor(lower_corner + EDGE_TOLERANCE)
    upper_corner = np.ceil(upper_corner - EDGE_TOLERANCE)
    lattice = sample_extent(grid, working_crs)
    covered_positions = lattice[compute_cell_indices(other_grid, working_crs, lattice) >= 0]
    covered_cells = grid.to_cell_coordinates(grid.to_coordinates(working_crs, covered_positions))
    return (
        (lower_corner, upper_corner)
        if ((covered_cells >= lower_corner) & (covered_cells <= upper_corner)).all()
        else full_extent
    )


def read_stack_window(
    rasters: Sequence[Raster], grid: Grid, working_crs: WorkingCrs, window: Window, positions: Array
) -> Array:
    """Return the values in a window of `grid`, with shape (cell_count, raster_count).

    `positions` are the centres of the window's cells, at which other grids are sampled.
    """
    values = np.empty((len(rasters), len(positions)))
    grid = replace(grid, crs=grid.crs or working_crs.source_crs)
    is_aligned = np.array(
        [
            replace(raster.grid, crs=raster.crs or working_crs.source_crs) == grid
            for raster in rasters
        ],
        dtype=bool,
    )
    for index in np.flatnonzero(is_aligned).tolist():
        values[index] = rasters[index].read(window).ravel()
    unaligned_rasters = [raster for raster, aligned in zip(rasters, is_aligned) if not aligned]
    if unaligned_rasters:
        values[~is_aligned] = sample_rasters(unaligned_rasters, working_crs, positions).T
    return values.T


def make_validity_mask(
    rasters: Sequence[Raster],
    grid: Grid,
    working_crs: WorkingCrs,
    mask_no_data: Callable[[Array], Array] = np.asarray,
    contains_positions: Callable[[Array], Array] | None = None,
) -> Raster:
    """Return a raster on `grid` that is 1 where all `rasters` have a value, and NaN elsewhere.

    `mask_no_data` replaces further NoData values by NaN. `contains_positions` maps positions to
    whether they are in the area of interest.
    """

    def read_mask(window: Window) -> Array:
        """Return the mask's values in `window`, with shape (rows, columns)."""
        rows, columns = np.mgrid[window]
        positions = grid.compute_cell_centres(rows.ravel(), columns.ravel())
        # Aligned rasters are read by index, which avoids the coordinate transform.
        if contains_positions is not None or any(raster.grid != grid for raster in rasters):
            positions = working_crs.to_positions(positions, grid.crs)
        is_valid = (
            np.ones(rows.size, dtype=bool)
            if contains_positions is None
            else contains_positions(positions)
        )
        if is_valid.any():
            values = read_stack_window(rasters, grid, working_crs, window, positions)
            is_valid &= np.isfinite(mask_no_data(values)).all(axis=1)
        return np.where(is_valid, 1.0, np.nan).reshape(rows.shape)

    return Raster(grid, read_mask)


def select_raster_crs(rasters: Sequence[Raster], xy: Array) -> str:
    """Return the CRS of the raster whose extent contains most of `xy`, which have no CRS."""

    def get_sort_key(grid: Grid) -> tuple[int, str]:
        """Return the negated number of `xy` inside `grid`, and its CRS as a tie-breaker."""
        cells = grid.to_cell_coordinates(xy)
        is_inside = grid.contains_cells(cells)
        return -int(is_inside.sum()), str(grid.crs)

    return str(min({raster.grid for raster in rasters if raster.crs}, key=get_sort_key).crs)

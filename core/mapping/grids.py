"""The grid of cells on which a map is predicted."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array, compute_bounds
from ..checks import validate_positive
from ..data.dataset import Dataset
from ..data.target_rasters import make_band_mismatch_error
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, tr
from ..space.geometry import polygons
from ..space.geometry.polygon_arrays import Outline, get_vertices, make_interior_lattice
from ..space.planar_projection import PlanarProjection, read_polygon_set
from ..space.raster import Grid, Raster, Window, sample_rasters
from ..space.raster_stack import compute_common_grid, read_stack_window
from ..space.working_crs import WorkingCrs

MAX_CELLS = 400_000_000
# Without CELL_SIZE, the longer side of the extent has about this many cells.
DEFAULT_CELLS_PER_SIDE = 500
# A raster's extent is reprojected through a lattice with this many points on each side.
EXTENT_POINTS_PER_SIDE = 21
# The rasters' coverage of the boundary is estimated from about this many points.
COVERAGE_POINT_COUNT = 2_000
MIN_REPORTED_NODATA_FRACTION = 0.02


class BoundaryMask(NamedTuple):
    """A boundary's `outline`, in the planar coordinates of `projection`."""

    projection: PlanarProjection
    outline: Outline


@dataclass(frozen=True)
class MapGrid:
    """A map's grid, with the `mask` of its boundary, if any, and the `notices` from planning it."""

    grid: Grid
    working_crs: WorkingCrs
    mask: BoundaryMask | None
    notices: tuple[Notice, ...] = ()

    @cached_property
    def _prepared_boundary(self) -> polygons.PreparedPolygon | None:
        """The boundary, indexed for point-in-polygon tests."""
        return None if self.mask is None else polygons.PreparedPolygon(self.mask.outline)

    def compute_positions(self, rows: Array, columns: Array) -> Array:
        """Return the cells' centres, with shape (cell_count, 2), and NaN outside the boundary."""
        centres = self.grid.compute_cell_centres(rows, columns)
        positions = self.working_crs.to_positions(centres, self.grid.crs)
        if self.mask is not None and self._prepared_boundary is not None:
            is_inside = self._prepared_boundary(self.mask.projection.project_positions(positions))
            positions[~is_inside] = np.nan
        return positions

    def read_window(self, rasters: Sequence[Raster], window: Window) -> tuple[Array, Array]:
        """Return the positions of the window's cells, and values (cell_count, raster_count)."""
        positions = self.compute_positions(*np.mgrid[window].reshape(2, -1))
        values = read_stack_window(rasters, self.grid, self.working_crs, window, positions)
        return positions, values


def build_map_grid(
    data: Dataset, rasters: Sequence[Raster], boundary: Any, cell_size: float | None
) -> MapGrid:
    """Return the grid for a map of `data`.

    Its cells measure `cell_size` metres, or else are those of the finest raster. It is masked by
    `boundary`, or else covers the intersection of the extents of `rasters`.
    """
    predictors = data.metadata.predictors
    if predictors.target_fields and predictors.target_rasters:
        raise make_band_mismatch_error(predictors, predictors.target_rasters)
    if predictors.target_fields:
        raise SpatialFoldsError(
            tr(
                "The prediction grid has no values for the fields {names}. Provide these "
                "predictors as PREDICTOR_RASTERS or TARGET_RASTERS, or predict at TARGETS.",
                names=", ".join(predictors.field_names),
            )
        )
    if boundary is None and not rasters:
        raise SpatialFoldsError(
            tr("No prediction area is defined. Set TARGETS, BOUNDARY or PREDICTOR_RASTERS.")
        )
    samples = data.metadata.samples
    working_crs = samples.working_crs
    mask = None
    notices: list[Notice] = []
    if boundary is not None:
        polygon_set = read_polygon_set(boundary, working_crs, "BOUNDARY")
        projection = PlanarProjection.from_extent(working_crs, samples.positions, polygon_set)
        mask = BoundaryMask(projection, projection.project_union(polygon_set))
        notices += [*polygon_set.notices, *_check_raster_coverage(mask, rasters)]
    if rasters and not cell_size:
        grid = compute_common_grid(rasters, working_crs)
    else:
        if mask is None:
            projection, extent_xy = _project_raster_extent(rasters, working_crs)
        else:
            extent_xy = get_vertices([mask.outline])
        grid, grid_notices = _make_covering_grid(projection, extent_xy, cell_size)
        notices += grid_notices
    _validate_cell_count(grid)
    grid = replace(grid, crs=grid.crs or working_crs.source_crs)
    return MapGrid(grid, working_crs, mask, tuple(notices))


def _validate_cell_count(grid: Grid) -> None:
    """Raise `SpatialFoldsError` if `grid` has more than `MAX_CELLS` cells."""
    if grid.width * grid.height > MAX_CELLS:
        raise SpatialFoldsError(
            tr(
                "A map of {column_count} × {row_count} cells exceeds the limit of {max_count}. "
                "Use a larger CELL_SIZE, in metres, or a smaller prediction area.",
                column_count=grid.width,
                row_count=grid.height,
                max_count=MAX_CELLS,
            )
        )


def _project_raster_extent(
    rasters: Sequence[Raster], working_crs: WorkingCrs
) -> tuple[PlanarProjection, Array]:
    """Return a planar projection, and points (point_count, 2) that span the rasters' extent."""
    grid = compute_common_grid(rasters, working_crs)
    # Half a cell is subtracted so that the outermost points are on the edges of the cells.
    rows, columns = np.meshgrid(
        np.linspace(0, grid.height, EXTENT_POINTS_PER_SIDE) - 0.5,
        np.linspace(0, grid.width, EXTENT_POINTS_PER_SIDE) - 0.5,
    )
    raster_xy = grid.compute_cell_centres(rows.ravel(), columns.ravel())
    positions = working_crs.to_positions(raster_xy, grid.crs)
    positions = positions[np.isfinite(positions).all(axis=1)]
    projection = PlanarProjection.from_extent(working_crs, positions)
    return projection, projection.project_positions(positions)


def _make_covering_grid(
    projection: PlanarProjection, xy: Array, cell_size: float | None
) -> tuple[Grid, list[Notice]]:
    """Return a north-up grid that covers `xy` (in metres), and a notice of a default cell size."""
    lower_corner, upper_corner = compute_bounds(xy)
    side_lengths = upper_corner - lower_corner
    notices = []
    if cell_size:
        cell_size = validate_positive("CELL_SIZE", cell_size)
    else:
        cell_size = float(f"{side_lengths.max() / DEFAULT_CELLS_PER_SIDE:.1g}")
        notices.append(
            Notice(tr("CELL_SIZE is not set, so the cell size is {size} m.", size=cell_size))
        )
    width, height = (max(1, math.ceil(length / cell_size - 1e-9)) for length in side_lengths)
    metres_per_unit = projection.working_crs.metres_per_unit
    left = lower_corner[0] / metres_per_unit
    top = upper_corner[1] / metres_per_unit
    resolution = cell_size / metres_per_unit
    return Grid(width, height, (left, resolution, 0, top, 0, -resolution), projection.crs), notices


def _check_raster_coverage(mask: BoundaryMask, rasters: Sequence[Raster]) -> list[Notice]:
    """Return a warning if a material fraction of the boundary is NoData in any raster."""
    if not rasters:
        return []
    lattice_xy = make_interior_lattice(mask.outline, COVERAGE_POINT_COUNT)
    if not len(lattice_xy):
        return []
    positions = mask.projection.unproject_coordinates(lattice_xy)
    values = sample_rasters(rasters, mask.projection.working_crs, positions)
    nodata_fraction = float(np.isnan(values).any(axis=1).mean())
    if nodata_fraction < MIN_REPORTED_NODATA_FRACTION:
        return []
    message = tr(
        "{percent}% of BOUNDARY is NoData in the predictor rasters, and therefore in the map.",
        percent=round(100 * nodata_fraction),
    )
    return [WarningNotice(message)]

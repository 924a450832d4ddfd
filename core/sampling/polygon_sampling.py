"""Geographical strata of a boundary, and points drawn uniformly within them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, compute_bounds
from ..errors import SpatialFoldsError
from ..messages import Notice, tr
from ..progress import Progress
from ..space.cell_areas import SQUARE_METRES_PER_HECTARE, CellAreas
from ..space.geometries import Geometries
from ..space.geometry import polygons
from ..space.geometry.polygon_arrays import (
    Outline,
    compute_area,
    get_vertices,
    make_interior_lattice,
)
from ..space.planar_projection import PlanarProjection, read_polygon_set
from ..space.raster import Grid
from ..space.working_crs import LONLAT, Transforms, WorkingCrs
from .census import make_missing_crs_warning

# The strata are delimited from this many lattice points for each stratum.
_LATTICE_POINTS_PER_STRATUM = 200
_MAX_CANDIDATE_BATCH_SIZE = 100_000
# The distortion of areas is tested on a grid over the boundary, with this many cells per side.
_DISTORTION_GRID_SIZE = 100


@dataclass(frozen=True)
class PolygonStrata:
    """The strata of a boundary, as outlines in an equal-area `projection`."""

    projection: PlanarProjection
    outlines: list[Outline]
    notices: tuple[Notice, ...]

    @property
    def hectares(self) -> Array:
        """The area of each stratum, with shape (stratum_count,)."""
        return np.array(list(map(compute_area, self.outlines))) / SQUARE_METRES_PER_HECTARE

    def draw_points(
        self, sample_sizes: Array, random_state: np.random.RandomState, progress: Progress
    ) -> Array:
        """Return (n, 2) uniform random points in the boundary's CRS, ordered by stratum."""
        batches = []
        for index, (outline, sample_size) in enumerate(zip(self.outlines, sample_sizes)):
            part_areas = np.array([compute_area([polygon]) for polygon in outline])
            part_sizes = random_state.multinomial(sample_size, part_areas / part_areas.sum())
            for part_index in np.flatnonzero(part_sizes):
                candidates = _iterate_interior_points([outline[part_index]], random_state)
                remaining_count = part_sizes[part_index]
                while remaining_count:
                    progress(index / len(self.outlines))
                    batches.append(next(candidates)[:remaining_count])
                    remaining_count -= len(batches[-1])
        positions = self.projection.unproject_coordinates(np.concatenate(batches))
        return self.projection.working_crs.to_coordinates(positions)


def stratify_boundary(
    boundary: Geometries, stratum_count: int, transforms: Transforms
) -> PolygonStrata:
    """Return at most `stratum_count` compact strata of nearly equal area that tile `boundary`."""
    crs = boundary.crs
    working_crs = WorkingCrs(crs, crs, transforms)
    polygon_set = read_polygon_set(boundary, working_crs, "BOUNDARY")
    lower_corner, upper_corner = compute_bounds(get_vertices(polygon_set.outlines))
    dx, dy = (upper_corner - lower_corner) / _DISTORTION_GRID_SIZE
    transform = (lower_corner[0], dx, 0, lower_corner[1], 0, dy)
    grid = Grid(_DISTORTION_GRID_SIZE, _DISTORTION_GRID_SIZE, transform, crs)
    if CellAreas.from_grid(grid, transforms).uniform_area is None:
        working_crs = WorkingCrs(crs, LONLAT, transforms)
    projection = PlanarProjection.from_extent(working_crs, None, polygon_set)
    outline = projection.project_union(polygon_set)
    if not outline:
        raise SpatialFoldsError(tr("BOUNDARY has no area. Check its CRS."))
    lattice_xy = make_interior_lattice(outline, _LATTICE_POINTS_PER_STRATUM * stratum_count)
    rectangles = _split_extent(lattice_xy, *compute_bounds(get_vertices([outline])), stratum_count)
    outlines = list(filter(None, polygons.clip_outlines(rectangles, outline)))
    notices = list(polygon_set.notices)
    if crs is None and not boundary.is_plain_array:
        notices.append(make_missing_crs_warning("BOUNDARY"))
    return PolygonStrata(projection, outlines, tuple(notices))


def _split_extent(
    xy: Array, lower_corner: Array, upper_corner: Array, rectangle_count: int
) -> list[Outline]:
    """Return rectangles that tile the extent, with nearly equal numbers of the (n, 2) `xy`."""
    if rectangle_count == 1 or len(xy) < 2:
        return [polygons.make_rectangle(lower_corner, upper_corner)]
    is_split_axis = np.arange(2) == np.ptp(xy, axis=0).argmax()
    coordinates = xy[:, is_split_axis].ravel()
    first_count = rectangle_count // 2
    split = np.quantile(coordinates, first_count / rectangle_count)
    first_upper_corner = np.where(is_split_axis, split, upper_corner)
    second_lower_corner = np.where(is_split_axis, split, lower_corner)
    second_count = rectangle_count - first_count
    return [
        *_split_extent(xy[coordinates < split], lower_corner, first_upper_corner, first_count),
        *_split_extent(xy[coordinates >= split], second_lower_corner, upper_corner, second_count),
    ]


def _iterate_interior_points(
    outline: Outline, random_state: np.random.RandomState
) -> Iterator[Array]:
    """Yield growing batches of uniform random points inside `outline`, by rejection sampling."""
    contains_points = polygons.PreparedPolygon(outline)
    lower_corner, upper_corner = compute_bounds(get_vertices([outline]))
    batch_size = 32
    while True:
        xy = random_state.uniform(lower_corner, upper_corner, (batch_size, 2))
        yield xy[contains_points(xy)]
        batch_size = min(2 * batch_size, _MAX_CANDIDATE_BATCH_SIZE)

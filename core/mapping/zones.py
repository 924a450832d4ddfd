"""Reading ZONES, and finding the cells or the targets that each zone contains."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array, compute_bounds, group_indices_by_code
from ..data.columns import encode_labels, read_column
from ..errors import SpatialFoldsError
from ..messages import Notice, tr
from ..space.cell_coverage import CellCoverage, PolygonCells
from ..space.geometries import Geometries, has_geometries
from ..space.geometry import polygons
from ..space.geometry.polygon_arrays import Outline, compute_area, get_vertices, transform_outlines
from ..space.planar_projection import PolygonSet, read_polygon_set
from ..space.raster import Grid
from ..space.raster_stack import sample_extent
from ..space.working_crs import WorkingCrs

MAX_ZONE_COUNT = 100_000
# Before reprojection, zones are clipped to the map's extent plus this fraction on each side.
EXTENT_MARGIN = 0.02
# Targets are shifted by these fractions of the zones' extent, so that a target on the border
# between two zones is inside exactly one of them.
BORDER_OFFSETS = np.array([1e-9, 0.618e-9])


class LabelledPolygons(NamedTuple):
    """The `polygons` of zones, with one of `labels` for each."""

    polygons: Geometries
    labels: Sequence[Any]


@dataclass(frozen=True)
class Zones:
    """The zones of a map, which are identified by `labels`. The whole map is not among them."""

    labels: Sequence[Any] = ()
    notices: tuple[Notice, ...] = ()
    # On a grid: the polygons, and the area of each in cells, including any part beyond the grid.
    coverage: CellCoverage | None = None
    cell_counts: Array | None = None
    # At targets: the target indices of each zone.
    target_indices: Sequence[Array] = ()

    def iterate_target_members(self) -> Iterator[PolygonCells]:
        """Yield the targets of each zone, each of which is wholly inside it."""
        for zone_index, indices in enumerate(self.target_indices):
            yield PolygonCells(zone_index, indices, np.ones(len(indices)))


def read_grid_zones(source: Any, grid: Grid, working_crs: WorkingCrs) -> Zones:
    """Return the polygons `source` as zones on `grid`."""
    if source is None:
        return Zones()
    if not _is_polygon_input(source):
        raise SpatialFoldsError(
            tr(
                "ZONES must be polygons for a map on a grid. One zone label for each "
                "prediction location requires TARGETS."
            )
        )
    polygon_set, labels = _read_zone_polygons(source, working_crs)
    outlines = polygon_set.outlines
    retained_fractions = np.ones(len(outlines))
    if None not in (polygon_set.crs, grid.crs) and polygon_set.crs != grid.crs:
        outlines = _clip_to_extent(polygon_set, grid, working_crs)
        retained_fractions = _compute_areas(outlines) / _compute_areas(polygon_set.outlines)
        outlines = _reproject_outlines(outlines, polygon_set.crs, grid, working_crs)
    if _is_geographic(grid.crs, working_crs):
        outlines = [polygons.split_at_antimeridian(outline, grid.west) for outline in outlines]
    outlines = transform_outlines(outlines, grid.to_cell_coordinates)
    grid_outline = polygons.make_rectangle(np.zeros(2), np.array([grid.width, grid.height]))
    return Zones(
        labels,
        polygon_set.notices,
        CellCoverage(polygons.clip_outlines(outlines, grid_outline)),
        _compute_areas(outlines) / retained_fractions,
    )


def read_target_zones(
    source: Any, positions: Array, targets: Any, working_crs: WorkingCrs
) -> Zones:
    """Return the zones of the `targets` at the (n, 2) `positions`.

    `source` is polygons, a label for each target, or the name of a column of `targets`.
    """
    if source is None:
        return Zones()
    if _is_polygon_input(source):
        polygon_set, polygon_labels = _read_zone_polygons(source, working_crs)
        xy = working_crs.to_coordinates(positions, polygon_set.crs)
        target_indices = _find_contained_points(polygon_set.outlines, xy)
        return Zones(polygon_labels, polygon_set.notices, target_indices=target_indices)
    column = read_column(source, "ZONES", len(positions), targets)
    labels = encode_labels(column, is_grouping=True)
    _validate_zone_count(len(labels.levels))
    # The first group contains the targets without a label.
    target_indices = group_indices_by_code(labels.codes + 1, len(labels.levels) + 1)[1:]
    values = np.asarray(column.values, dtype=object)
    return Zones([values[indices[0]] for indices in target_indices], target_indices=target_indices)


def _is_polygon_input(source: Any) -> bool:
    """Return whether `source` is one geometry or several, and not labels."""
    return isinstance(source, LabelledPolygons) or hasattr(source, "wkb") or has_geometries(source)


def _validate_zone_count(zone_count: int) -> None:
    """Raise `SpatialFoldsError` if `zone_count` exceeds `MAX_ZONE_COUNT`."""
    if zone_count > MAX_ZONE_COUNT:
        raise SpatialFoldsError(
            tr(
                "ZONES has {zone_count} zones, which exceeds the limit of {max_count}. Dissolve "
                "the zones, or select fewer.",
                zone_count=zone_count,
                max_count=MAX_ZONE_COUNT,
            )
        )


def _is_geographic(crs: str | None, working_crs: WorkingCrs) -> bool:
    """Return whether `crs` has longitudes and latitudes."""
    return crs is not None and working_crs.transforms.get_metres_per_unit(crs) is None


def _read_zone_polygons(source: Any, working_crs: WorkingCrs) -> tuple[PolygonSet, list[Any]]:
    """Return the repaired polygons of `source`, with any longitudes from -180 to 180, and labels.

    The labels of a GeoDataFrame are its index, and those of a sequence count from 0.
    """
    labels = source.index if hasattr(source, "geometry") else None
    if isinstance(source, LabelledPolygons):
        source, labels = source
    polygon_set = read_polygon_set(source, working_crs, "ZONES")
    _validate_zone_count(len(polygon_set.outlines))
    labels = list(range(len(polygon_set.outlines)) if labels is None else labels)
    if not _is_geographic(polygon_set.crs, working_crs):
        return polygon_set, labels
    # An edge that spans 180° or more would otherwise be read as crossing the antimeridian.
    outlines = transform_outlines(polygon_set.outlines, np.asarray, densify=True)
    outlines = list(map(polygons.split_at_antimeridian, outlines))
    return replace(polygon_set, outlines=outlines), labels


def _compute_areas(outlines: Sequence[Outline]) -> Array:
    """Return the planar area of each of `outlines`, or NaN if it has none."""
    return np.array([compute_area(outline) or np.nan for outline in outlines])


def _clip_to_extent(polygon_set: PolygonSet, grid: Grid, working_crs: WorkingCrs) -> list[Outline]:
    """Return the polygons without their parts far from `grid`, where its CRS can be undefined."""
    xy = working_crs.to_coordinates(sample_extent(grid, working_crs), polygon_set.crs)
    if not np.isfinite(xy).all():
        return polygon_set.outlines
    lower_corner, upper_corner = compute_bounds(xy)
    margin = EXTENT_MARGIN * (upper_corner - lower_corner)
    extent = polygons.make_rectangle(lower_corner - margin, upper_corner + margin)
    return polygons.clip_outlines(polygon_set.outlines, extent)


def _reproject_outlines(
    outlines: Sequence[Outline], crs: str | None, grid: Grid, working_crs: WorkingCrs
) -> list[Outline]:
    """Return `outlines`, transformed from `crs` to the CRS of `grid`, or raise if that fails."""
    outlines = transform_outlines(
        outlines, lambda xy: working_crs.transform(xy, crs, grid.crs), densify=True
    )
    if not np.isfinite(get_vertices(outlines)).all():
        raise SpatialFoldsError(
            tr(
                "ZONES cannot be transformed to the CRS of the map. Check the CRS of the layer, "
                "and clip the layer to the study area."
            )
        )
    return outlines


def _find_contained_points(outlines: Sequence[Outline], xy: Array) -> list[Array]:
    """Return the ascending indices of the (n, 2) points `xy` that are in each of `outlines`."""
    xy = xy + BORDER_OFFSETS * np.ptp(get_vertices(outlines), axis=0).max()
    x_order = np.argsort(xy[:, 0])
    x, y = np.ascontiguousarray(xy[x_order].T)
    contained_indices = []
    for outline in outlines:
        indices = np.empty(0, dtype=np.intp)
        if outline:
            (west, south), (east, north) = compute_bounds(get_vertices([outline]))
            x_range = slice(*np.searchsorted(x, [west, east]))
            indices = x_order[x_range][(y[x_range] > south) & (y[x_range] < north)]
            indices = indices[polygons.PreparedPolygon(outline)(xy[indices])]
        contained_indices.append(np.sort(indices))
    return contained_indices

"""Reading points and polygons from arrays, tables, Shapely geometries and GeoDataFrames."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..arrays import Array
from ..errors import SpatialFoldsError
from ..messages import tr
from .geometry.polygon_arrays import Outline
from .geometry.polygons import convert_to_outline, find_interior_point, repair_polygon
from .pyproj_transforms import format_crs

MIN_TARGET_POLYGONS = 30
PLANAR_NAMES = (("x", "y"), ("easting", "northing"), ("east", "north"))
DEGREE_NAMES = (
    *((longitude_name, "lat") for longitude_name in ("lon", "long", "lng")),
    ("longitude", "latitude"),
    ("decimallongitude", "decimallatitude"),
)
# A list has geometries, and not coordinate pairs, if one of this many first items is a geometry.
_INSPECTED_ITEM_COUNT = 9


@dataclass(frozen=True)
class Points:
    """One representative point for each row, shaped (n, 2), with its CRS and full geometry."""

    xy: Array
    crs: str | None = None
    # Whether the input's type cannot store a CRS, so that a missing one needs no warning.
    is_plain_array: bool = False
    # Whether the columns' names indicate longitudes and latitudes.
    has_lonlat_names: bool = False
    # For samples that are polygons, each row's outline. `xy` is then an interior point.
    outlines: list[Outline] | None = None
    # The number of invalid polygons that were repaired.
    repair_count: int = 0
    # For targets, the number of polygons that `xy` reduces to an interior point.
    polygon_count: int = 0
    # If any row is a multipoint, each row's points, shaped (point_count, 2). `xy` is their mean.
    multipoints: list[Array] | None = None

    def explode_multipart(self) -> tuple[Points, Array]:
        """Return one row for each point of each multipoint, and the input row of each point."""
        input_rows = np.arange(len(self.xy))
        if not self.multipoints:
            return self, input_rows
        single_points = replace(self, xy=np.concatenate(self.multipoints), multipoints=None)
        return single_points, input_rows.repeat([len(points) for points in self.multipoints])


@dataclass(frozen=True)
class Geometries:
    """Shapely geometries, with None for a row that has none, and their CRS."""

    geometries: Sequence[Any]
    crs: str | None = None
    is_plain_array: bool = False


def collect_multipoints(xy: Array, points_by_row: dict[int, Array]) -> list[Array] | None:
    """Return `Points.multipoints`, given the points of the rows that have more than one."""
    if not points_by_row:
        return None
    return [points_by_row.get(row, xy[row : row + 1]) for row in range(len(xy))]


def read_geometries(source: Any) -> Geometries:
    """Return the geometries of a GeoDataFrame, a Shapely geometry, or an iterable of them."""
    if isinstance(source, Geometries):
        return source
    if hasattr(source, "geometry"):
        return Geometries(list(source.geometry), format_crs(source.crs))
    geometries = [source] if hasattr(source, "wkb") else list(source)
    if not all(geometry is None or hasattr(geometry, "wkb") for geometry in geometries):
        raise SpatialFoldsError(tr("Polygons must be Shapely geometries or a GeoDataFrame."))
    return Geometries(geometries, is_plain_array=True)


def read_points(source: Any, parameter_name: str) -> Points:
    """Return the points of an (n, 2) array, a table with coordinate columns, or geometries.

    Polygons retain their outlines if `parameter_name` is INPUT, and become points if it is TARGETS.
    """
    if isinstance(source, Points):
        return source
    if hasattr(source, "geometry") and set(source.geometry.geom_type) == {"Point"}:
        xy = np.column_stack([source.geometry.x, source.geometry.y])
        return Points(xy, format_crs(source.crs))
    if not has_geometries(source):
        return _read_coordinates(source, parameter_name)
    layer = read_geometries(source)
    geometry_types = {
        geometry.geom_type for geometry in layer.geometries if geometry and not geometry.is_empty
    }
    is_polygon_layer = bool(geometry_types) and geometry_types <= {"Polygon", "MultiPolygon"}
    if parameter_name == "INPUT" and is_polygon_layer:
        return _read_polygon_samples(layer)
    return _read_representative_points(layer, parameter_name)


def make_geometry_type_error(parameter_name: str) -> SpatialFoldsError:
    """Return the error for a layer that contains lines or mixed geometry types."""
    return SpatialFoldsError(
        tr(
            "{parameter} must contain only points or only polygons. Convert lines to points "
            "first, and set SITE to the field that identifies each point's line.",
            parameter=parameter_name,
        )
    )


def has_geometries(source: Any) -> bool:
    """Return whether `source` contains geometry objects, and not plain coordinates."""
    is_object_array = isinstance(source, np.ndarray) and source.dtype == object and source.ndim
    if (isinstance(source, (list, tuple)) or is_object_array) and any(
        hasattr(item, "wkb") for item in source[:_INSPECTED_ITEM_COUNT]
    ):
        return True
    return isinstance(source, Geometries) or hasattr(source, "geometry")


def _read_coordinates(source: Any, parameter_name: str) -> Points:
    """Return the points of an (n, 2) array, or of a table with named coordinate columns."""
    has_lonlat_names = False
    if hasattr(source, "keys") and any(isinstance(name, str) for name in source):
        source, has_lonlat_names = _select_coordinate_columns(source, parameter_name)
    try:
        xy = np.array(source, dtype=float)
    except (TypeError, ValueError):
        xy = np.empty(())
    if xy.shape == (0,):
        xy = xy.reshape(0, 2)
    if xy.ndim != 2 or xy.shape[1] != 2:
        raise SpatialFoldsError(
            tr(
                "{parameter} must be a GeoDataFrame or an array of two columns, x and y.",
                parameter=parameter_name,
            )
        )
    return Points(xy, is_plain_array=True, has_lonlat_names=has_lonlat_names)


def _select_coordinate_columns(table: Any, parameter_name: str) -> tuple[Array, bool]:
    """Return the (n, 2) coordinates of `table`, and whether their names denote lon/lat.

    The columns are selected by name, never by index.
    """
    key_by_name = {str(key).strip().lower(): key for key in table}
    for name_pair in (*PLANAR_NAMES, *DEGREE_NAMES):
        if set(name_pair) <= key_by_name.keys():
            columns = [_replace_pandas_na(table[key_by_name[name]]) for name in name_pair]
            return np.column_stack(columns), name_pair in DEGREE_NAMES
    raise SpatialFoldsError(
        tr(
            "{parameter}: none of the columns {names} is recognised as a coordinate. Name the "
            "coordinate columns x and y, or lon and lat.",
            parameter=parameter_name,
            names=", ".join(map(str, table)),
        )
    )


def _replace_pandas_na(column: Any) -> Any:
    """Return `column` with the missing values of pandas replaced by NaN."""
    if hasattr(column, "isna") and column.isna().any():
        return column.to_numpy(na_value=np.nan)
    return column


def _read_polygon_samples(layer: Geometries) -> Points:
    """Return the repaired outlines of a polygon layer, with an interior point for each."""
    outlines = []
    repair_count = 0
    xy = np.full((len(layer.geometries), 2), np.nan)
    for row, geometry in enumerate(layer.geometries):
        outline, is_repaired = repair_polygon(convert_to_outline(geometry))
        outlines.append(outline)
        repair_count += is_repaired
        if outline:
            xy[row] = find_interior_point(outline)
    return Points(xy, layer.crs, layer.is_plain_array, outlines=outlines, repair_count=repair_count)


def _read_representative_points(layer: Geometries, parameter_name: str) -> Points:
    """Return points and multipoints. A target polygon is represented by an interior point."""
    xy = np.full((len(layer.geometries), 2), np.nan)
    polygon_count = 0
    points_by_row = {}
    for row, geometry in enumerate(layer.geometries):
        if geometry is None or geometry.is_empty:
            continue
        if "Point" in geometry.geom_type:
            point = geometry.centroid
            members = getattr(geometry, "geoms", ())
            member_xy = [(member.x, member.y) for member in members if not member.is_empty]
            if len(member_xy) > 1:
                points_by_row[row] = np.array(member_xy)
        elif "Polygon" in geometry.geom_type and parameter_name == "TARGETS":
            point = geometry.representative_point()
            polygon_count += 1
        else:
            raise make_geometry_type_error(parameter_name)
        xy[row] = point.x, point.y
    if 0 < polygon_count < MIN_TARGET_POLYGONS:
        raise SpatialFoldsError(
            tr(
                "TARGETS contains {polygon_count} polygons, too few to represent the prediction "
                "locations: the minimum is {min_polygon_count}. If the polygons delimit the "
                "prediction area, pass them as BOUNDARY.",
                polygon_count=polygon_count,
                min_polygon_count=MIN_TARGET_POLYGONS,
            )
        )
    return Points(
        xy,
        layer.crs,
        layer.is_plain_array,
        polygon_count=polygon_count,
        multipoints=collect_multipoints(xy, points_by_row),
    )

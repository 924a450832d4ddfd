"""The benchmark's synthetic data sets, as Python objects and as files."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import mount
import numpy as np
from osgeo import gdal, ogr, osr
from shapely.geometry import Polygon, box

sf = mount.import_core()
gdal.UseExceptions()

LAYOUTS = ("transects", "grid", "city", "repeats", "globe")
TARGETS = (np.mgrid[:32, :32].reshape(2, -1).T + 0.5) / 32


def _convert_polar_to_xy(radii: np.ndarray, angles: np.ndarray) -> np.ndarray:
    """Return Cartesian coordinates, with shape (n, 2), for `angles` in radians."""
    return radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])


def generate_points(layout: str, point_count: int) -> np.ndarray:
    """Return points in the unit square, with shape (point_count, 2).

    `layout` is "uniform", "clustered", "ring", or one of `LAYOUTS`.
    """
    random_state = np.random.RandomState(point_count)
    xy = random_state.rand(point_count, 2)
    if layout == "clustered":
        centres = np.random.RandomState(0).uniform(0.08, 0.92, (15, 2))
        offsets = _convert_polar_to_xy(0.06 * np.sqrt(xy[:, 1]), 2 * np.pi * xy[:, 0])
        return centres[random_state.randint(15, size=point_count)] + offsets
    if layout == "ring":
        return 0.5 + _convert_polar_to_xy(0.49 + 0.01 * xy[:, 1], 2 * np.pi * xy[:, 0])
    if layout == "transects":
        xy[:, 1] = (random_state.randint(12, size=point_count) + 0.2) / 12 + 0.04 * xy[:, 0]
    elif layout == "grid":
        grid_size = int(np.ceil(point_count**0.5))
        xy = (np.column_stack(np.divmod(np.arange(point_count), grid_size)) + 0.5) / grid_size
    elif layout == "city":
        xy[12:] = 0.4 + random_state.normal(0, 0.01, (point_count - 12, 2))
    elif layout == "repeats":
        xy = xy[random_state.randint(50, size=point_count)]
    elif layout == "globe":
        xy[:, 1] = np.arcsin(2 * xy[:, 1] - 1) / np.pi + 0.5
    return xy


def compute_predictors(unit_xy: np.ndarray) -> np.ndarray:
    """Return 6 predictors of increasing spatial frequency at `unit_xy`, with shape (6, n)."""
    frequency_scales = 3 ** np.arange(2, 5, 0.5)[:, None, None]
    frequencies = np.random.RandomState(5).normal(0, 1, (6, 4, 2)) * frequency_scales
    return np.sin(frequencies @ unit_xy.T + np.arange(4)[:, None]).sum(axis=1) / 2


def write_layer(path: Path, epsg: int, geometries: Any, **columns: np.ndarray) -> Path:
    """Write a GeoPackage unless `path` exists, and return `path`.

    `geometries` is an array of points with shape (n, 2), or a list of Shapely polygons.
    """
    if path.exists():
        return path
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(epsg)
    is_point_layer = isinstance(geometries, np.ndarray)
    geopackage = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = geopackage.CreateLayer("layer", crs, ogr.wkbPoint if is_point_layer else ogr.wkbPolygon)
    for name, column in columns.items():
        field_type = ogr.OFTReal if column.dtype.kind == "f" else ogr.OFTInteger
        layer.CreateField(ogr.FieldDefn(name, field_type))
    layer.StartTransaction()
    for geometry, *values in zip(
        geometries.tolist() if is_point_layer else geometries,
        *(column.tolist() for column in columns.values()),
    ):
        feature = ogr.Feature(layer.GetLayerDefn())
        wkt = "POINT({!r} {!r})".format(*geometry) if is_point_layer else geometry.wkt
        feature.SetGeometryDirectly(ogr.CreateGeometryFromWkt(wkt))
        for field_index, value in enumerate(values):
            feature.SetField(field_index, value)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return path


class BenchmarkDataset:
    """Samples with attribute columns, in a 100 km square in UTM or on the whole globe."""

    def __init__(self, layout: str, point_count: int, directory: Path) -> None:
        if layout == "globe":
            self.epsg = 4326
            self.side_length = 2e7
            self._origin = np.array([-180, -90])
            self._extent = np.array([360, 180])
        else:
            self.epsg = 32633
            self.side_length = 1e5
            self._origin = np.array([45e4, 53e5])
            self._extent = np.array([1e5, 1e5])
        self._directory = directory
        self._name = f"{layout}-{point_count}"
        unit_xy = generate_points(layout, point_count)
        self.xy = self._transform_to_crs(unit_xy)

        random_state = np.random.RandomState(1)
        predictors = compute_predictors(unit_xy)
        signal = np.sin(25 * unit_xy[:, 0]) * np.sin(25 * unit_xy[:, 1])
        suitability = predictors[1] + random_state.normal(0, 0.7, point_count)
        latent_cover = predictors[0] + random_state.normal(0, 0.4, point_count)
        block_indices = (unit_xy * 7).astype(int) @ [1, 7]
        fold_units = np.arange(point_count) if layout == "city" else block_indices
        self.columns = {
            "cover": np.digitize(latent_cover, [-1, 0, 0.4, 1]),
            "presence": (suitability > np.quantile(suitability, 0.85)) * 1,
            "value": signal + random_state.normal(0, 0.3, point_count),
            "prediction": signal,
            "category": random_state.choice(6, point_count, p=[0.02, 0.03, 0.05, 0.1, 0.3, 0.5]),
            "patch": (unit_xy * 30).astype(int) @ [1, 30],
            "cv": fold_units % 5 + 1,
        }

    def _transform_to_crs(self, unit_xy: np.ndarray) -> np.ndarray:
        """Return points of the unit square as coordinates in the data set's CRS."""
        return self._origin + unit_xy * self._extent

    def write_samples(self) -> Path:
        """Return the path of the samples' GeoPackage, which is written on first use."""
        path = self._directory / f"{self._name}.gpkg"
        return write_layer(path, self.epsg, self.xy, **self.columns)

    def make_input(self, name: str, as_file: bool) -> Any:
        """Return an auxiliary input, as a path if `as_file` and otherwise as a Python object.

        `name` is "raster", "stack", "targets", "polygons", "boundary" or "coast".
        """
        path = self._directory / f"{name}-{self.epsg}.gpkg"
        if name == "raster":
            return self._make_constant_raster(path.with_suffix(".tif"), as_file)
        if name == "stack":
            return self._make_predictor_stack(path.with_suffix(".tif"), as_file)
        if name == "targets":
            geometries: Any = self._transform_to_crs(TARGETS)
        elif name == "polygons":
            geometries = [
                box(*self._transform_to_crs(corner), *self._transform_to_crs(corner + 0.01))
                for corner in np.mgrid[:100, :100].reshape(2, -1).T / 100
            ]
        else:
            vertex_count = 500_000 if name == "coast" else 64
            angles = np.linspace(0, 2 * np.pi, vertex_count, endpoint=False)
            radii = 0.46 + 0.03 * np.sin(7 * angles) + 0.005 * np.sin(997 * angles)
            vertices = self._transform_to_crs(0.5 + _convert_polar_to_xy(radii, angles))
            geometries = [Polygon(vertices)]
        return write_layer(path, self.epsg, geometries) if as_file else geometries

    def _compute_geotransform(self, size: int) -> tuple[float, ...]:
        """Return the GDAL geotransform of a `size` × `size` raster over the data set's extent."""
        west, south = self._origin
        width, height = self._extent
        return west, width / size, 0, south + height, 0, -height / size

    def _make_predictor_stack(self, path: Path, as_file: bool, size: int = 400) -> Any:
        """Return the 6 predictors as a GeoTIFF at `path`, or as a list of `Raster` objects."""
        rows, columns = np.mgrid[:size, :size].reshape(2, -1) + 0.5
        unit_xy = np.column_stack([columns, size - rows]) / size
        bands = compute_predictors(unit_xy).astype(np.float32)
        geotransform = self._compute_geotransform(size)
        if not as_file:
            return [
                sf.Raster.from_array(band, geotransform, self.epsg, f"b{index}")
                for index, band in enumerate(bands.reshape(-1, size, size))
            ]
        raster = gdal.GetDriverByName("GTiff").Create(str(path), size, size, 6, gdal.GDT_Float32)
        raster.SetGeoTransform(geotransform)
        raster.SetProjection(f"EPSG:{self.epsg}")
        raster.WriteRaster(0, 0, size, size, bands.tobytes())
        return path

    def _make_constant_raster(self, path: Path, as_file: bool, size: int = 20_000) -> Any:
        """Return a raster of ones as a GeoTIFF at `path`, or as a `Raster`."""
        geotransform = self._compute_geotransform(size)
        if not as_file:
            return sf.Raster.from_array(np.broadcast_to(1.0, (size, size)), geotransform, self.epsg)
        if not path.exists():
            raster = gdal.GetDriverByName("GTiff").Create(
                str(path), size, size, 1, gdal.GDT_Byte, ["TILED=YES", "COMPRESS=DEFLATE"]
            )
            raster.SetGeoTransform(geotransform)
            raster.SetProjection(f"EPSG:{self.epsg}")
            raster.GetRasterBand(1).Fill(1)
        return path

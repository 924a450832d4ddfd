"""Benchmark `drawsample` and `validatemap` on a large class map, against reading that map."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

import numpy as np
from markdown_tables import print_ratio_header, print_ratio_row
from measurement import measure_qgis_process
from osgeo import gdal, ogr
from sandbox import Profile

MAP_SIZE = 10_000
TILE_SIZE = 1_000
PATCH_SIZE = 10
CLASS_COUNT = 8
SAMPLE_SIZE = 600
MAX_TIME_RATIO = 2
MAX_MEGABYTES = 500
UTM_TRANSFORM = (35e4, 30, 0, 53e5, 0, -30)
# The name, the data type, the EPSG code and the geotransform of each map.
GRIDS = (
    ("bytes in UTM", gdal.GDT_Byte, 32633, UTM_TRANSFORM),
    ("bytes in lon/lat", gdal.GDT_Byte, 4326, (10, 0.001, 0, 55, 0, -0.001)),
    ("floats in UTM", gdal.GDT_Float32, 32633, UTM_TRANSFORM),
)


def _write_class_map(path: Path, data_type: int, epsg: int, transform: tuple[float, ...]) -> Path:
    """Write a compressed, tiled raster of patches, with 5% of its cells in random classes."""
    random_state = np.random.RandomState(0)
    patches = random_state.randint(1, CLASS_COUNT + 1, (TILE_SIZE // PATCH_SIZE,) * 2)
    tile = patches.repeat(PATCH_SIZE, axis=0).repeat(PATCH_SIZE, axis=1).astype(np.uint8)
    is_noise = random_state.random_sample(tile.shape) < 0.05
    tile[is_noise] = random_state.randint(1, CLASS_COUNT + 1, is_noise.sum())
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(path), MAP_SIZE, MAP_SIZE, 1, data_type, ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1"]
    )
    dataset.SetGeoTransform(transform)
    dataset.SetProjection(f"EPSG:{epsg}")
    dataset.GetRasterBand(1).SetNoDataValue(0)
    for top, left in np.mgrid[:MAP_SIZE:TILE_SIZE, :MAP_SIZE:TILE_SIZE].reshape(2, -1).T.tolist():
        dataset.WriteRaster(left, top, TILE_SIZE, TILE_SIZE, tile.tobytes(), buf_type=gdal.GDT_Byte)
    return path


def _fill_observations(path: Path) -> None:
    """Set the observed class of each point of the sample at `path` to its stratum."""
    dataset = ogr.Open(str(path), update=True)
    dataset.ExecuteSQL(f'UPDATE "{dataset.GetLayer().GetName()}" SET observed = stratum')


def run_benchmark(profile: Profile, directory: Path, is_selected: Callable[[str], bool]) -> None:
    """Print the time and the memory of both algorithms, for each of `GRIDS`."""
    if not is_selected("drawsample validatemap"):
        return
    print_ratio_header(f"Sampling and validating {MAP_SIZE:,} × {MAP_SIZE:,} cells")
    for index, (grid_name, data_type, epsg, transform) in enumerate(GRIDS):
        map_path = _write_class_map(directory / f"classes_{index}.tif", data_type, epsg, transform)
        sample_path = directory / f"sample_{index}.gpkg"
        measurements = {
            "drawsample": measure_qgis_process(
                profile, "drawsample", MAP=map_path, SAMPLE_SIZE=SAMPLE_SIZE, OUTPUT=sample_path
            )
        }
        _fill_observations(sample_path)
        measurements["validatemap"] = measure_qgis_process(
            profile,
            "validatemap",
            INPUT=sample_path,
            OBSERVED="observed",
            MAP=map_path,
            AREAS=directory / "areas.csv",
        )
        reading_seconds, _ = measure_qgis_process(
            profile, "native:rasterlayerstatistics", INPUT=map_path, BAND=1
        )
        for algorithm, (seconds, megabytes) in measurements.items():
            name = f"`{algorithm}`, {grid_name}"
            ratio = seconds / reading_seconds
            print_ratio_row(name, seconds, "Raster layer statistics", ratio, MAX_TIME_RATIO)
            print_ratio_row(
                name, seconds, "500 MB of memory", megabytes / MAX_MEGABYTES, 1, megabytes
            )

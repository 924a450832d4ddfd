"""Benchmark the mapping algorithms against caret with ranger, and against fixed limits."""

from __future__ import annotations

import shutil
import subprocess
from functools import partial
from pathlib import Path
from typing import Callable, NamedTuple

import numpy as np
from datasets import generate_points, sf, write_layer
from markdown_tables import print_ratio_header, print_ratio_row
from measurement import measure_in_subprocess, measure_qgis_process, time_fastest_run
from mount import REPOSITORY_ROOT
from osgeo import gdal
from sandbox import Profile
from scipy.spatial.distance import cdist
from shapely.geometry import box
from sklearn.ensemble import RandomForestRegressor

TILE_SIZE = 1_000
CELL_SIZE = 30
ORIGIN = np.array([5e5, 53e5])
CARET_SCRIPT = """
suppressMessages(library(caret))
read_matrix <- function(path, column_count) {{
  as.data.frame(t(matrix(readBin(path, "double", 16e6), column_count)))
}}
samples <- read_matrix("{directory}/samples.bin", 16)
cells <- read_matrix("{directory}/cells.bin", 15)
cat(system.time({{
  model <- train(V16 ~ ., samples, method = "ranger", trControl = trainControl("cv", 5))
  predict(model, cells)
}})[["elapsed"]])
"""


class MappingData(NamedTuple):
    """1,000 clustered samples of a raster that has 1,000,000 cells and 15 predictors."""

    xy: np.ndarray
    response: np.ndarray
    sample_predictors: np.ndarray
    cell_predictors: np.ndarray


def _simulate_tile(seed: int) -> np.ndarray:
    """Return a sum of 6 plane waves and white noise, with shape (TILE_SIZE, TILE_SIZE)."""
    random_state = np.random.RandomState(seed)
    axis = np.linspace(0, 1, TILE_SIZE)
    signal = sum(
        np.sin(row_frequency * axis[:, None] + column_frequency * axis + phase)
        for row_frequency, column_frequency, phase in random_state.normal(0, 12, (6, 3))
    )
    return signal + random_state.normal(0, 0.5, (TILE_SIZE, TILE_SIZE))


def _simulate_data() -> MappingData:
    """Return samples whose response is a nonlinear function of 3 predictors, plus a residual."""
    cell_predictors = np.column_stack([_simulate_tile(seed).ravel() for seed in range(15)])
    columns, rows = (generate_points("clustered", 1_000) * TILE_SIZE).astype(int).T
    predictors = cell_predictors[rows * TILE_SIZE + columns]
    xy = ORIGIN + np.column_stack([columns + 0.5, TILE_SIZE - rows - 0.5]) * CELL_SIZE
    trend = predictors[:, 0] + np.sin(predictors[:, 1]) * predictors[:, 2]
    return MappingData(xy, trend + _simulate_tile(99)[rows, columns], predictors, cell_predictors)


def _write_tiled_raster(
    path: Path, size: int, band_count: int, data_type: int, make_tile: Callable[[int], np.ndarray]
) -> Path:
    """Write a `size` × `size` GeoTIFF whose bands each repeat the tile `make_tile(band_index)`."""
    raster = gdal.GetDriverByName("GTiff").Create(str(path), size, size, band_count, data_type)
    raster.SetGeoTransform((ORIGIN[0], CELL_SIZE, 0, ORIGIN[1] + size * CELL_SIZE, 0, -CELL_SIZE))
    raster.SetProjection("EPSG:32633")
    tiles = np.array([make_tile(index) for index in range(band_count)], dtype=np.float32).tobytes()
    for top, left in np.mgrid[:size:TILE_SIZE, :size:TILE_SIZE].reshape(2, -1).T.tolist():
        raster.WriteRaster(left, top, TILE_SIZE, TILE_SIZE, tiles, buf_type=gdal.GDT_Float32)
    return path


def _has_ranger() -> bool:
    """Return whether R is installed with the packages that `CARET_SCRIPT` needs."""
    if not shutil.which("Rscript"):
        return False
    command = ["Rscript", "-e", "library(caret); library(ranger); library(e1071)"]
    return subprocess.run(command, capture_output=True).returncode == 0


def _measure_against_caret(profile: Profile, directory: Path, data: MappingData) -> None:
    """Print the time of `mapwitherror` relative to training and predicting with caret."""
    data.cell_predictors.tofile(directory / "cells.bin")
    np.column_stack([data.sample_predictors, data.response]).tofile(directory / "samples.bin")
    output = subprocess.check_output(["Rscript", "-e", CARET_SCRIPT.format(directory=directory)])
    caret_seconds = float(output.split()[-1])
    parameters = {
        "INPUT": write_layer(directory / "samples.gpkg", 32633, data.xy, value=data.response),
        "PREDICTOR_RASTERS": _write_tiled_raster(
            directory / "predictors.tif", TILE_SIZE, 15, gdal.GDT_Float32, _simulate_tile
        ),
        "RESPONSE": "value",
        "OUTPUT_RASTER": directory / "map.tif",
        "OUTSIDE": directory / "mask.tif",
        "REPORT": directory / "map.html",
    }
    for label, model_parameters, max_ratio in (
        ("forest", {"MODELS": "forest"}, 0.5),
        ("default models", {}, 1),
    ):
        seconds, megabytes = measure_qgis_process(
            profile, "mapwitherror", **parameters, **model_parameters
        )
        name = f"`mapwitherror`, {label}: 1,000 samples, 15 predictors, 1,000,000 cells"
        ratio = seconds / caret_seconds
        print_ratio_row(name, seconds, "caret with ranger", ratio, max_ratio, megabytes)


def _measure_soil_example(name: str, profile: Profile, directory: Path) -> None:
    """Print the time of `mapwitherror` on the example data."""
    example_directory = REPOSITORY_ROOT / "examples" / "data"
    seconds, _ = measure_qgis_process(
        profile,
        "mapwitherror",
        RESPONSE="carbon",
        INPUT=example_directory / "soil.geojson",
        PREDICTOR_RASTERS=example_directory / "elevation.tif",
        OUTPUT_RASTER=directory / "soil.tif",
        REPORT=directory / "soil.html",
    )
    print_ratio_row(name, seconds, "10 s", seconds / 10, 1)


def _measure_zones(name: str, profile: Profile, directory: Path) -> None:
    """Print the time of the soil example with 1,000 zones, relative to the same run without."""
    example_directory = REPOSITORY_ROOT / "examples" / "data"
    # The zones tile the example's rasters, and their borders cut through the cells.
    zone_size = np.array([300, 320])
    corners = ORIGIN + np.mgrid[:40, :25].reshape(2, -1).T * zone_size + 30
    zones = [box(*corner, *(corner + zone_size)) for corner in corners]
    run_map = partial(
        measure_qgis_process,
        profile,
        "mapwitherror",
        RESPONSE="carbon",
        INPUT=example_directory / "soil.geojson",
        PREDICTOR_RASTERS=example_directory / "elevation.tif",
        CELL_SIZE=30,
        OUTPUT_RASTER=directory / "zoned.tif",
        REPORT=directory / "zoned.html",
    )
    baseline_seconds, _ = run_map()
    seconds, megabytes = run_map(
        ZONES=write_layer(directory / "zones.gpkg", 32633, zones),
        ZONAL_STATISTICS=directory / "zonal_statistics.gpkg",
    )
    print_ratio_row(name, seconds, "no zones", seconds / baseline_seconds, 1.5, megabytes)


def _measure_applicability(name: str, data: MappingData) -> None:
    """Print the time of `applicability` relative to computing all sample-to-cell distances."""
    samples = data.sample_predictors
    cells = data.cell_predictors
    seconds = time_fastest_run(partial(sf.applicability, samples, cells))
    baseline_seconds = time_fastest_run(
        lambda: [cdist(chunk, samples).shape for chunk in np.array_split(cells, 4_000)]
    )
    print_ratio_row(name, seconds, "a chunked `cdist`", seconds / baseline_seconds, 0.25)


def _measure_forest_fit(name: str, data: MappingData) -> None:
    """Print the time to fit a random forest to 250 rows, relative to scikit-learn's."""
    predictors = data.sample_predictors[:250]
    response = data.response[:250]
    seconds = time_fastest_run(
        partial(sf.fit_surface, data.xy[:250], response, "forest", predictors=predictors)
    )
    baseline = RandomForestRegressor(max_features=0.5, min_samples_split=5, n_jobs=-1)
    baseline_seconds = time_fastest_run(partial(baseline.fit, predictors, response))
    print_ratio_row(name, seconds, "`RandomForestRegressor`", seconds / baseline_seconds, 1)


def _measure_cancellation_latency(name: str, data: MappingData) -> float:
    """Print the longest interval between progress reports, and return the run's total seconds."""
    xy = generate_points("uniform", 20_000)
    cells = data.cell_predictors
    job = partial(
        sf.map_with_error,
        xy,
        cells[:20_000, 0] + xy[:, 0],
        xy[:3_000] * 0.99,
        models="forest",
        predictors=cells[:20_000, :5],
        target_predictors=cells[-3_000:, :5],
    )
    seconds, megabytes, latency = measure_in_subprocess(lambda progress: job(progress=progress))
    print_ratio_row(name, latency, "2 s", latency / 2, 1, megabytes)
    return seconds


def _measure_image_classification(name: str, profile: Profile, directory: Path) -> None:
    """Print the peak memory of classifying a large image from 60 training polygons."""
    image_path = _write_tiled_raster(
        directory / "image.tif",
        10_000,
        10,
        gdal.GDT_Byte,
        lambda band_index: 120 + 15 * _simulate_tile(band_index),
    )
    corners = np.random.RandomState(0).randint(0, 990, (60, 2))
    polygons = [
        box(*(ORIGIN + corner * CELL_SIZE), *(ORIGIN + (corner + 8) * CELL_SIZE))
        for corner in corners
    ]
    centre_values = _simulate_tile(0)[TILE_SIZE - 4 - corners[:, 1], corners[:, 0] + 4]
    cover = np.digitize(centre_values, [-1.5, 0, 1.5])
    seconds, megabytes = measure_qgis_process(
        profile,
        "predictsurface",
        INPUT=write_layer(directory / "training.gpkg", 32633, polygons, cover=cover),
        RESPONSE="cover",
        KIND="classes",
        PREDICTOR_RASTERS=image_path,
        OUTPUT_RASTER=directory / "cover.tif",
    )
    print_ratio_row(name, seconds, "1,500 MB of memory", megabytes / 1_500, 1, megabytes)


def run_benchmark(
    profile: Profile, directory: Path, is_selected: Callable[[str], bool], is_full_run: bool
) -> None:
    """Print a row for each mapping job whose name `is_selected` accepts."""
    print_ratio_header("Maps")
    data = _simulate_data()
    if is_selected("mapwitherror") and _has_ranger():
        _measure_against_caret(profile, directory, data)
    if is_selected(name := "`mapwitherror`, the soil example"):
        _measure_soil_example(name, profile, directory)
    if is_selected(name := "1,000 zones on a soil map of 107,000 cells"):
        _measure_zones(name, profile, directory)
    if is_selected(name := "`applicability` with density, 1,000 × 1,000,000"):
        _measure_applicability(name, data)
    if is_selected(name := "a forest on 250 rows"):
        _measure_forest_fit(name, data)
    total_seconds = None
    if is_selected(name := "cancellation latency of `map_with_error`, 20,000 samples"):
        total_seconds = _measure_cancellation_latency(name, data)
    if is_full_run and is_selected(name := "classifying 10,000 × 10,000 cells of 10 bands"):
        _measure_image_classification(name, profile, directory)
    if total_seconds is not None:
        print(f"\nThe cancellation latency is from a run of {total_seconds:.0f} s.")

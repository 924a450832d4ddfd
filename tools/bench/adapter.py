"""Measure the overhead of `crossvalidatealgorithm` over the same runs on ready training files."""

from __future__ import annotations

import json
import os
from functools import partial
from pathlib import Path
from typing import Any, Callable

import numpy as np
from datasets import compute_predictors, generate_points, write_layer
from markdown_tables import print_header, print_row
from measurement import time_once

FOLD_COUNT = 5
POINT_COUNT = 200
SIDE_LENGTH = 10_000
EPSG = 32633
REPEAT_COUNT = 3
MAX_OVERHEAD_PERCENT = 20
# The grid has 256 × 256 cells, which is the default of gdal_grid, and contains every sample.
EXTENT = "499880,510120,4999880,5010120"
CELL_SIZE = 40
GDAL_OPTIONS = "-txe 499880 510120 -tye 4999880 5010120"


def make_inputs(algorithm_id: str, path: Path) -> dict[str, Any]:
    """Return the inputs with which `algorithm_id` interpolates the field `value` of `path`."""
    if algorithm_id.startswith("gdal:"):
        return {"INPUT": str(path), "Z_FIELD": "value", "EXTRA": GDAL_OPTIONS}
    if algorithm_id.startswith("grass"):
        region = {"GRASS_REGION_PARAMETER": EXTENT, "GRASS_REGION_CELLSIZE_PARAMETER": CELL_SIZE}
        return {"input": str(path), "zcolumn": "value", **region}
    data = f"{path}::~::0::~::1::~::0"
    return {"INTERPOLATION_DATA": data, "EXTENT": EXTENT, "PIXEL_SIZE": CELL_SIZE}


def run_bare(algorithm_id: str, output_name: str, training_paths: list[Path]) -> None:
    """Run the algorithm once on each training file, without reading its output."""
    import processing

    for path in training_paths:
        inputs = make_inputs(algorithm_id, path)
        processing.run(algorithm_id, {**inputs, output_name: "TEMPORARY_OUTPUT"})


def measure_job(job: Callable[[], Any]) -> tuple[float, float]:
    """Return the wall and CPU seconds of `job`. The latter include its external programs."""
    start_cpu_seconds = sum(os.times()[:4])
    wall_seconds = time_once(job)
    return wall_seconds, sum(os.times()[:4]) - start_cpu_seconds


def run_benchmark(directory: Path, is_selected: Callable[[str], bool]) -> None:
    """Print a row for each algorithm whose id `is_selected` accepts. QGIS must be started."""
    import processing
    from qgis.core import QgsApplication

    unit_xy = generate_points("uniform", POINT_COUNT)
    xy = SIDE_LENGTH * unit_xy + [500_000, 5_000_000]
    values = compute_predictors(unit_xy)[0]
    folds = np.arange(POINT_COUNT) % FOLD_COUNT + 1
    sample_path = write_layer(directory / "adapter.gpkg", EPSG, xy, value=values, cv=folds)
    training_paths = [
        write_layer(
            directory / f"train{fold}.gpkg", EPSG, xy[folds != fold], value=values[folds != fold]
        )
        for fold in np.unique(folds)
    ]
    has_grass_id = QgsApplication.processingRegistry().providerById("grass") is not None
    output_by_id = {
        "qgis:idwinterpolation": "OUTPUT",
        "qgis:tininterpolation": "OUTPUT",
        "gdal:gridlinear": "OUTPUT",
        "gdal:gridinversedistance": "OUTPUT",
        f"{'grass' if has_grass_id else 'grass7'}:v.surf.rst": "elevation",
    }
    column_names = [
        "algorithm",
        "bare runs (CPU s)",
        "cross-validation (CPU s)",
        "CPU overhead",
        "wall-time overhead",
        "target",
    ]
    print_header("Cross-validating a Processing algorithm", *column_names)
    for algorithm_id in filter(is_selected, output_by_id):
        output_name = output_by_id[algorithm_id]
        parameters = {
            "INPUT": str(sample_path),
            "RESPONSE": "value",
            "FOLD_FIELD": "cv",
            "ALGORITHM": algorithm_id,
            "ALGORITHM_PARAMETERS": json.dumps(make_inputs(algorithm_id, sample_path)),
            "ALGORITHM_OUTPUT": output_name,
            "SCORES": "memory:",
        }
        jobs = (
            partial(run_bare, algorithm_id, output_name, training_paths),
            partial(processing.run, "spatialfolds:crossvalidatealgorithm", parameters),
        )
        # The two jobs alternate, so that a change in the machine's load affects both.
        durations = [list(map(measure_job, jobs)) for _ in range(REPEAT_COUNT)]
        bare_seconds, seconds = np.min(durations, axis=0)
        print_row(
            f"`{algorithm_id}`",
            f"{bare_seconds[1]:.2f}",
            f"{seconds[1]:.2f}",
            *(f"{overhead:.0%}" for overhead in (seconds / bare_seconds - 1)[::-1]),
            f"{MAX_OVERHEAD_PERCENT}%",
        )

"""Time the fold inspector in QGIS Desktop, from a click to the painted canvas."""

from __future__ import annotations

import os
import time
from pathlib import Path
from typing import Any, Callable

from sandbox import Profile

POINT_COUNT = 100_000
TARGET_SECONDS = 0.2
CLICK_COUNT = 7
# Each value is a layout, an algorithm and its parameters.
DESIGNS: dict[str, tuple[str, str, dict[str, Any]]] = {
    "blocks, 1 km buffer": ("uniform", "blockfolds", {"BLOCK_SIZE": 10_000, "BUFFER": 1000}),
    "random folds, 100 m buffer": ("uniform", "randomfolds", {"BUFFER": 100}),
    "buffered leave-one-out": ("clustered", "bufferedloo", {"BUFFER": 2000}),
    "blocks on the globe, 200 km buffer": ("globe", "blockfolds", {"BUFFER": 200_000}),
}


def run_benchmark(profile: Profile, directory: Path, is_selected: Callable[[str], bool]) -> None:
    """Print one row for each design whose name, after "inspector", `is_selected` accepts."""
    from datasets import BenchmarkDataset
    from markdown_tables import print_table

    layer_paths = {}
    for name, (layout, algorithm, parameters) in DESIGNS.items():
        if is_selected(f"inspector: {name}"):
            samples_path = BenchmarkDataset(layout, POINT_COUNT, directory).write_samples()
            layer_paths[name] = str(directory / f"inspector-{len(layer_paths)}.gpkg")
            profile.run_algorithm(
                algorithm, INPUT=samples_path, OUTPUT=layer_paths[name], **parameters
            )
    if not layer_paths:
        return
    results = profile.run_desktop_session(
        Path(__file__), directory, INSPECTOR_LAYER_PATHS=os.pathsep.join(layer_paths.values())
    )
    columns = [
        "design",
        "reading (s)",
        "longest pause while reading (s)",
        "median click (s)",
        f"slowest click (s), target {TARGET_SECONDS}",
        "its processor time (s)",
        "slowest click ÷ rendering the layer",
    ]
    rows = [
        [name, *(f"{value:.2f}" for value in results[path])] for name, path in layer_paths.items()
    ]
    print_table(f"The fold inspector at {POINT_COUNT:,} points", columns, rows)


def measure_layer(path: str) -> list[float]:
    """Return the numbers of one row for the layer at `path`. This runs inside QGIS Desktop."""
    from desktop_session import activate_inspector, click_map, wait_for_canvas, wait_until
    from qgis.core import QgsProject, QgsVectorLayer
    from qgis.utils import iface

    canvas = iface.mapCanvas()
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(path, "samples"))
    wait_for_canvas()
    canvas.setDestinationCrs(layer.crs())
    canvas.setExtent(layer.extent().scaled(1.05))
    wait_for_canvas()
    start_time = time.perf_counter()
    canvas.refreshAllLayers()
    wait_until(canvas.isDrawing)
    wait_until(lambda: not canvas.isDrawing())
    rendering_seconds = time.perf_counter() - start_time

    event_times = [time.perf_counter()]
    tool = activate_inspector()

    def is_loaded() -> bool:
        """Record that the event loop is responsive, and return whether the layer has been read."""
        event_times.append(time.perf_counter())
        return tool.overlay is not None

    wait_until(is_loaded)
    wait_for_canvas()
    durations = []
    for feature_id in range(1, CLICK_COUNT + 1):
        point = layer.getFeature(feature_id).geometry().asPoint()
        start_time = time.perf_counter()
        start_cpu_time = time.process_time()
        click_map(point, layer)
        canvas.viewport().repaint()
        durations.append((time.perf_counter() - start_time, time.process_time() - start_cpu_time))
    durations.sort()
    max_seconds, cpu_seconds = durations[-1]
    iface.actionPan().trigger()
    QgsProject.instance().removeMapLayer(layer.id())
    return [
        event_times[-1] - event_times[0],
        max(stop - start for start, stop in zip(event_times, event_times[1:])),
        durations[CLICK_COUNT // 2][0],
        max_seconds,
        cpu_seconds,
        max_seconds / rendering_seconds,
    ]


def measure_layers(_output_directory: Path) -> dict[str, list[float]]:
    """Return the numbers of each layer by its path. This runs inside QGIS Desktop."""
    from qgis.utils import iface

    iface.mapCanvas().setFixedSize(1200, 800)
    paths = os.environ["INSPECTOR_LAYER_PATHS"].split(os.pathsep)
    return {path: measure_layer(path) for path in paths}


if "INSPECTOR_LAYER_PATHS" in os.environ:
    from desktop_session import start_session

    start_session(measure_layers)

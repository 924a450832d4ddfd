"""Draw the README's picture of the fold inspector, in QGIS Desktop under Xvfb.

Usage: draw_inspector.py
"""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mount import REPOSITORY_ROOT
from sandbox import Profile

DATA_DIRECTORY = REPOSITORY_ROOT / "examples" / "data"
IMAGE_NAME = "inspector.png"


def draw_inspector(output_directory: Path) -> dict[str, Any]:
    """Build buffered block folds, click a sample, and save the canvas. This runs inside QGIS."""
    import processing
    from desktop_session import activate_inspector, click_map, wait_for_canvas, wait_until
    from qgis.core import QgsFillSymbol, QgsProject, QgsVectorLayer
    from qgis.utils import iface

    boundary = QgsVectorLayer(str(DATA_DIRECTORY / "boundary.geojson"), "boundary")
    outline = {"color": "#c8c8c8", "outline_color": "black", "outline_width": "0.6"}
    boundary.renderer().setSymbol(QgsFillSymbol.createSimple(outline))
    parameters = {"BLOCK_SIZE": 1700, "BUFFER": 900, "REPEATS": 3, "OUTPUT": "memory:soil"}
    samples = processing.run(
        "spatialfolds:blockfolds", {"INPUT": str(DATA_DIRECTORY / "soil.geojson"), **parameters}
    )["OUTPUT"]
    for layer in (boundary, samples):
        QgsProject.instance().addMapLayer(layer)
    canvas = iface.mapCanvas()
    canvas.setFixedSize(900, 500)
    wait_for_canvas()
    extent = boundary.extent().scaled(1.05)
    # The margin on the left is for the panel.
    extent.setXMinimum(extent.xMinimum() - 0.5 * extent.width())
    canvas.setExtent(extent)
    canvas.refresh()
    tool = activate_inspector()
    wait_until(lambda: tool.overlay)
    click_map(next(samples.getFeatures()).geometry().asPoint(), samples)
    wait_for_canvas()
    canvas.grab().save(str(output_directory / IMAGE_NAME))
    return {}


if "DESKTOP_OUTPUT_DIRECTORY" in os.environ:
    from desktop_session import start_session

    start_session(draw_inspector)
elif __name__ == "__main__":
    with TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        Profile(directory / "profile").run_desktop_session(Path(__file__).resolve(), directory)
        shutil.copy(directory / IMAGE_NAME, REPOSITORY_ROOT / "docs" / "images" / IMAGE_NAME)

"""Helpers for scripts that run inside QGIS Desktop; `Profile.run_desktop` starts such a script."""

from __future__ import annotations

import json
import os
import sys
import time
import traceback
from pathlib import Path
from typing import Any, Callable

from qgis import utils
from qgis.core import QgsPointXY
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest

PLUGIN_NAME = "spatial_folds"
TIMEOUT_SECONDS = 60


def wait_until(predicate: Callable[[], Any], timeout_seconds: float = TIMEOUT_SECONDS) -> None:
    """Process Qt events until `predicate` returns true or `timeout_seconds` have elapsed."""
    deadline = time.monotonic() + timeout_seconds
    while time.monotonic() < deadline and not predicate():
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.01)


def process_events(duration_seconds: float) -> None:
    """Process Qt events for `duration_seconds`."""
    wait_until(lambda: False, duration_seconds)


def wait_for_canvas() -> None:
    """Process Qt events until the map canvas has been rendered."""
    process_events(0.1)
    wait_until(lambda: not utils.iface.mapCanvas().isDrawing())
    process_events(0.05)


def activate_inspector() -> Any:
    """Trigger the fold inspector's action, and return its map tool."""
    action = utils.plugins[PLUGIN_NAME].inspector_action
    action.trigger()
    return action.tool


def click_map(point: QgsPointXY, layer: Any) -> None:
    """Click the canvas at `point`, which is in the CRS of `layer`."""
    canvas = utils.iface.mapCanvas()
    settings = canvas.mapSettings()
    pixel = settings.mapToPixel().transform(settings.layerToMapCoordinates(layer, point))
    position = QPoint(round(pixel.x()), round(pixel.y()))
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=position)


def start_session(run_session: Callable[[Path], dict[str, Any]]) -> None:
    """Call `run_session` once QGIS has started, write `results.json`, and exit QGIS.

    The directory is that of the environment variable DESKTOP_OUTPUT_DIRECTORY. The key "error"
    has the traceback of any exception, including one in a Qt slot.
    """
    output_directory = Path(os.environ["DESKTOP_OUTPUT_DIRECTORY"])

    def exit_with_results(results: dict[str, Any]) -> None:
        """Write `results`, and end the process without the prompt to save the project."""
        (output_directory / "results.json").write_text(json.dumps(results))
        os._exit(0)

    def report_exception(*exception_info: Any) -> None:
        """End the session with a traceback, instead of opening QGIS's modal error dialog."""
        exit_with_results({"error": "".join(traceback.format_exception(*exception_info))})

    def run_and_exit() -> None:
        """Run the session with `report_exception` as the exception hook."""
        sys.excepthook = report_exception
        exit_with_results(run_session(output_directory))

    QTimer.singleShot(500, run_and_exit)

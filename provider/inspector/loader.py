"""Reading a layer's designs in a background task, and again whenever the layer changes."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import Any, Callable

from qgis.core import QgsApplication, QgsTask, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ...algorithms.shared.algorithm import describe_missing_libraries
from ...core.errors import SpatialFoldsError
from ...core.messages import tr

# An edit of many features emits one signal per feature. They share one read after this delay.
RELOAD_DELAY_MILLISECONDS = 250
_CHANGE_SIGNAL_NAMES = (
    "attributeValueChanged",
    "geometryChanged",
    "featureAdded",
    "featureDeleted",
    "updatedFields",
    "afterRollBack",
    "subsetStringChanged",
    "dataChanged",
    "dataSourceChanged",
    "crsChanged",
    "metadataChanged",
)


class _FunctionTask(QgsTask):
    """Calls a function with a progress callback, and stores its result or its exception."""

    def __init__(self, function: Callable[[Callable[[float], None]], Any]) -> None:
        super().__init__(tr("Reading the folds"), QgsTask.Flag.CanCancel)
        self._function = function
        self.result: Any = None
        self.error: Exception = self._make_cancellation_error()

    def run(self) -> bool:
        try:
            self.result = self._function(self._report_progress)
        except Exception as error:
            self.error = error
            return False
        return True

    def _report_progress(self, fraction: float) -> None:
        """Set the task's progress to `fraction`. Raise if the task has been cancelled."""
        if self.isCanceled():
            raise self._make_cancellation_error()
        self.setProgress(100 * fraction)

    @staticmethod
    def _make_cancellation_error() -> SpatialFoldsError:
        """Return the error of a task that the user has cancelled."""
        return SpatialFoldsError(tr("Reading was cancelled. Activate the tool again to retry."))


class DesignLoader(QObject):
    """Keeps the designs of one layer current.

    `invalidated` means that earlier results are out of date. Either `loaded`, with a
    `LayerDesigns`, or `failed`, with a message, follows it, unless there is no layer.
    """

    invalidated = pyqtSignal()
    loaded = pyqtSignal(object)
    failed = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.layer: QgsVectorLayer | None = None
        self._current_task: _FunctionTask | None = None
        # A task's Python object must outlive its thread, even after it has been cancelled.
        self._tasks: list[_FunctionTask] = []
        self._has_imported_libraries = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._start_reading)

    def set_layer(self, layer: QgsVectorLayer | None) -> None:
        """Stop observing the previous layer, and start reading `layer`."""
        if self.layer is not None:
            for signal_name in _CHANGE_SIGNAL_NAMES:
                getattr(self.layer, signal_name).disconnect(self._invalidate)
            self.layer.willBeDeleted.disconnect(self._release_layer)
        self.layer = layer
        self._timer.stop()
        self._invalidate()
        if layer is not None:
            for signal_name in _CHANGE_SIGNAL_NAMES:
                getattr(layer, signal_name).connect(self._invalidate)
            layer.willBeDeleted.connect(self._release_layer)
            self._timer.start(0)

    def _release_layer(self) -> None:
        """Stop observing the layer, whose connections end with its imminent deletion."""
        self.layer = None
        self.set_layer(None)

    def wait_for_tasks(self) -> None:
        """Block until all tasks have ended, so that the plugin's modules can be unloaded."""
        for task in list(self._tasks):
            if not sip.isdeleted(task) and task.status() == QgsTask.TaskStatus.Running:
                task.waitForFinished()

    def _invalidate(self, *_: object) -> None:
        """Cancel the current read, and schedule another."""
        task = self._current_task
        self._current_task = None
        if task is not None:
            task.cancel()
        if not self._timer.isActive():
            self.invalidated.emit()
        self._timer.start(RELOAD_DELAY_MILLISECONDS)

    def _start_reading(self) -> None:
        """Start the task that reads a snapshot of the layer, after one that imports NumPy."""
        if self.layer is None:
            return
        if error_message := describe_missing_libraries():
            self.failed.emit(error_message)
        elif self._has_imported_libraries:
            from .designs import LayerSnapshot

            try:
                snapshot = LayerSnapshot(self.layer)
            except SpatialFoldsError as error:
                self.failed.emit(str(error))
            else:
                self._start_task(snapshot.read_designs, self.loaded.emit)
        else:
            self._start_task(lambda _: import_module(".overlay", __package__), self._finish_import)

    def _finish_import(self, _module: object) -> None:
        """Start reading, now that the libraries can be imported without blocking the desktop."""
        self._has_imported_libraries = True
        self._start_reading()

    def _start_task(self, function: Callable[..., Any], on_success: Callable[[Any], None]) -> None:
        """Run `function` in a task, and pass its result to `on_success` in the main thread."""
        task = _FunctionTask(function)
        self._tasks.append(task)
        self._current_task = task
        task.taskCompleted.connect(partial(self._finish_task, task, on_success))
        task.taskTerminated.connect(partial(self._finish_task, task, None))
        QgsApplication.taskManager().addTask(task)

    def _finish_task(self, task: _FunctionTask, on_success: Callable[[Any], None] | None) -> None:
        """Publish the outcome of `task`, unless it is out of date. A failure has no callback."""
        self._tasks.remove(task)
        if task is not self._current_task:
            return
        self._current_task = None
        if on_success is not None:
            on_success(task.result)
            return
        self.failed.emit(str(task.error))
        if not isinstance(task.error, SpatialFoldsError):
            raise task.error

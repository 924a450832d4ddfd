"""Execution of one child algorithm: its thread, its progress, its errors and its cancellation."""

from __future__ import annotations

import time
from concurrent.futures import Future, wait
from threading import Lock
from typing import Any, Callable, TypeVar

from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import QCoreApplication, QObject, Qt, QThread, pyqtSignal, pyqtSlot

from ...core.errors import SpatialFoldsError
from ...core.progress import Progress

Result = TypeVar("Result")
POLL_INTERVAL_SECONDS = 0.1
# Within one poll interval, a smaller increase in progress is not forwarded.
_MAX_SKIPPED_PERCENT = 10
_MAX_MESSAGE_LENGTH = 400
# A call processes events, which would otherwise start the call of another task within it.
_main_thread_lock = Lock()


def is_main_thread() -> bool:
    """Return whether the calling thread is the application's main thread."""
    return bool(QThread.currentThread() == QCoreApplication.instance().thread())


class _MainThreadCall(QObject):
    """Calls a function in the main thread's event loop, and stores the outcome in `future`."""

    requested = pyqtSignal()

    def __init__(self, function: Callable[[], Any]) -> None:
        super().__init__()
        self.future: Future[Any] = Future()
        self._function = function
        self.moveToThread(QCoreApplication.instance().thread())
        self.requested.connect(self._call_function, Qt.ConnectionType.QueuedConnection)

    @pyqtSlot()
    def _call_function(self) -> None:
        """Call the function, unless the waiting thread has cancelled the call."""
        if not self.future.set_running_or_notify_cancel():
            return
        try:
            self.future.set_result(self._function())
        except Exception as error:
            self.future.set_exception(error)


def call_in_main_thread(
    function: Callable[[], Result], check_cancelled: Callable[[], None]
) -> Result:
    """Return the result of `function`, which is called in the main thread.

    `check_cancelled` may raise until the call starts. A main thread that waits for this thread to
    end, as it does when QGIS exits, therefore causes no deadlock.
    """
    if is_main_thread():
        return function()
    while not _main_thread_lock.acquire(timeout=POLL_INTERVAL_SECONDS):
        check_cancelled()
    try:
        call = _MainThreadCall(function)
        call.requested.emit()
        while not wait([call.future], POLL_INTERVAL_SECONDS).done:
            try:
                check_cancelled()
            except SpatialFoldsError:
                if call.future.cancel():
                    raise
        result: Result = call.future.result()
        return result
    finally:
        _main_thread_lock.release()


class ChildFeedback(QgsProcessingFeedback):
    """The feedback of a child algorithm, which forwards progress and cancellation and keeps errors.

    The child's log is discarded, because it would be repeated for every fold.
    """

    def __init__(
        self, parent: QgsProcessingFeedback, progress: Progress, is_blocking: bool
    ) -> None:
        """Connect to `parent`. With `is_blocking`, the child runs in the main thread."""
        super().__init__(False)
        self._progress = progress
        self._is_blocking = is_blocking
        self._errors: list[str] = []
        self._report_time = time.monotonic()
        self._reported_percent = 0.0
        parent.canceled.connect(self.cancel, Qt.ConnectionType.DirectConnection)
        self.progressChanged.connect(self._forward_progress, Qt.ConnectionType.DirectConnection)

    def _forward_progress(self, percent: float) -> None:
        """Report the child's progress. An exception must not propagate into Qt."""
        is_recent = time.monotonic() - self._report_time < POLL_INTERVAL_SECONDS
        if is_recent and percent < self._reported_percent + _MAX_SKIPPED_PERCENT:
            return
        self._report_time = time.monotonic()
        self._reported_percent = percent
        try:
            self._progress(min(max(percent / 100, 0), 1))
        except SpatialFoldsError:
            self.cancel()
        if self._is_blocking and is_main_thread():
            # A click on Cancel is otherwise not delivered until the child has ended.
            QCoreApplication.processEvents()

    def reportError(self, error: str, fatalError: bool = False) -> None:
        lines = error.strip().splitlines()
        # The last line of a Python traceback has the exception's message.
        self._errors += lines[-1:] if error.startswith("Traceback") else lines

    def describe_errors(self) -> str:
        """Return the distinct errors that the child has reported, shortened to one message."""
        # GRASS and GDAL report their warnings as errors too.
        errors = [error for error in self._errors if not error.lower().startswith("warning")]
        message = " ".join(dict.fromkeys(errors or self._errors))
        return message[:_MAX_MESSAGE_LENGTH] + "…" * (len(message) > _MAX_MESSAGE_LENGTH)

"""Cancellation of the external programs that an algorithm starts in the main thread.

The GRASS provider ignores cancellation, and blocks the main thread while it reads its program's
output, so that a click on Cancel would not even be delivered. It offers no hook, so
`subprocess.Popen` is replaced for the duration of its run.
"""

from __future__ import annotations

import os
import signal
import subprocess  # nosec B404
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any, Callable

from qgis.core import QgsFeedback
from qgis.PyQt.QtCore import QCoreApplication, QProcess

from .execution import POLL_INTERVAL_SECONDS, is_main_thread


class _PolledPipe:
    """A proxy of a program's output that calls `poll` while it waits for a line."""

    def __init__(self, pipe: Any, reader: ThreadPoolExecutor, poll: Callable[[], None]) -> None:
        self._pipe = pipe
        self._reader = reader
        self._poll = poll

    def __getattr__(self, name: str) -> Any:
        """Return the attribute `name` of the pipe."""
        return getattr(self._pipe, name)

    def __iter__(self) -> Iterator[Any]:
        """Yield the remaining lines."""
        while line := self.readline():
            yield line

    def readline(self, size: int = -1) -> Any:
        """Return the next line, which is empty at the end of the output."""
        future = self._reader.submit(self._pipe.readline, size)
        while True:
            self._poll()
            if wait([future], POLL_INTERVAL_SECONDS).done:
                return future.result()


def _kill_process_tree(process_id: int) -> None:
    """Kill a process that leads its own session, and its descendants."""
    if sys.platform == "win32":
        QProcess.execute("taskkill", ["/F", "/T", "/PID", str(process_id)])
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process_id, signal.SIGKILL)


@contextmanager
def make_programs_cancellable(feedback: QgsFeedback) -> Iterator[None]:
    """Process events while the main thread reads a program's output, and kill it if cancelled.

    Programs that other threads or event handlers start are not affected.
    """
    original_class = subprocess.Popen
    is_processing_events = False

    class CancellableProcess(subprocess.Popen):
        """A process that is killed when `feedback` is cancelled."""

        def __init__(self, *arguments: Any, **keywords: Any) -> None:
            has_pipe = keywords.get("stdout") == subprocess.PIPE
            # A module that is imported within the context can keep this class afterwards.
            is_active = subprocess.Popen is CancellableProcess
            is_polled = is_active and has_pipe and is_main_thread() and not is_processing_events
            if is_polled:
                keywords["start_new_session"] = True
            super().__init__(*arguments, **keywords)
            if is_polled:
                self.stdout = _PolledPipe(self.stdout, reader, self._poll_cancellation)  # type: ignore[assignment]

        def _poll_cancellation(self) -> None:
            """Deliver pending events, and kill the process if one has cancelled the run."""
            nonlocal is_processing_events
            is_processing_events = True
            QCoreApplication.processEvents()
            is_processing_events = False
            if feedback.isCanceled() and self.returncode is None:
                _kill_process_tree(self.pid)

    with ThreadPoolExecutor(1) as reader:
        subprocess.Popen = CancellableProcess  # type: ignore[misc]
        try:
            yield
        finally:
            subprocess.Popen = original_class  # type: ignore[misc]

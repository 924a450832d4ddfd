"""A child process that is killed when the run is cancelled."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from qgis.PyQt.QtCore import QProcess, QProcessEnvironment

from ...core.progress import Progress

_POLL_INTERVAL_MILLISECONDS = 200


def run_child_process(
    program: Path, arguments: list[str], variables: Mapping[str, str], progress: Progress
) -> str | None:
    """Run `program` with the additional environment `variables`.

    Return None on success, and otherwise its output or the reason that it did not start.
    """
    process = QProcess()
    environment = QProcessEnvironment.systemEnvironment()
    for name, value in variables.items():
        environment.insert(name, value)
    process.setProcessEnvironment(environment)
    process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
    process.start(str(program), arguments)
    if not process.waitForStarted():
        return str(process.errorString())
    try:
        while process.state() != QProcess.ProcessState.NotRunning:
            progress(0)
            process.waitForFinished(_POLL_INTERVAL_MILLISECONDS)
    finally:
        process.kill()
        process.waitForFinished()
    if process.exitStatus() == QProcess.ExitStatus.NormalExit and not process.exitCode():
        return None
    return "\n".join(bytes(process.readAll()).decode(errors="replace").strip().splitlines())

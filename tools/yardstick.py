"""Release 0.2.0, extracted from the git history, as the yardstick of accuracy and speed."""

from __future__ import annotations

import io
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from types import ModuleType

import mount

YARDSTICK_COMMIT = "761f466"


@cache
def _extract_yardstick() -> tempfile.TemporaryDirectory[str]:
    """Return a directory with the commit's `core/`, which is deleted when the process exits."""
    archive = subprocess.check_output(
        ["git", "archive", YARDSTICK_COMMIT, "core"], cwd=mount.REPOSITORY_ROOT
    )
    directory = tempfile.TemporaryDirectory()
    with tarfile.open(fileobj=io.BytesIO(archive)) as file:
        file.extractall(directory.name, filter="data")
    return directory


def import_yardstick() -> ModuleType:
    """Return the core of release 0.2.0, as the package `spatialfolds_yardstick`."""
    return mount.import_package("spatialfolds_yardstick", Path(_extract_yardstick().name, "core"))

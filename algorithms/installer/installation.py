"""Installation of scikit-learn into the QGIS profile with pip."""

from __future__ import annotations

import os
import re
import shutil
import sys
import zipfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from uuid import uuid4

import numpy
import scipy

from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from ...core.models.dependencies import find_scikit_learn_error, format_exception
from ...core.progress import Progress, scale_progress
from ...core.storage.files import create_staging_directory
from .child_process import run_child_process
from .libraries import (
    Installation,
    add_to_path,
    get_library_directory,
    read_installation,
    remove_from_path,
    write_installation,
)
from .proxy import get_proxy_variables, redact_proxy_password

_BUNDLED_VERSIONS = {"numpy": numpy.__version__, "scipy": scipy.__version__}
_PIP_ARGUMENTS = ["-m", "pip", "--disable-pip-version-check", "--no-input"]
# Status 404 is not a network failure: the package index does not list the package.
_NETWORK_FAILURE_PATTERN = re.compile(
    r"Could not fetch URL \S+ (?!404)(.+?)(?: - skipping)?$"
    r"|^ERROR: (.*(?:HTTP error|Connection|Timeout|SOCKS).*)",
    re.MULTILINE,
)


def _run_python(interpreter: Path, arguments: list[str], progress: Progress) -> str | None:
    """Run `interpreter`. Return None on success, and otherwise its output without passwords."""
    # The child process must import the same libraries as QGIS.
    variables = {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), **get_proxy_variables()}
    failure_output = run_child_process(interpreter, arguments, variables, progress)
    return None if failure_output is None else redact_proxy_password(failure_output)


def _find_python_with_pip(progress: Progress) -> Path:
    """Return the path of QGIS's Python interpreter, or raise if it has no pip.

    `sys.executable` is only one candidate, because it may be the QGIS application itself.
    """
    versioned_name = f"python{sys.version_info[0]}.{sys.version_info[1]}"
    executable = Path(sys.executable)
    prefix = Path(sys.prefix)
    candidates = [
        prefix / "python.exe",
        prefix / "bin" / versioned_name,
        executable.with_name(versioned_name),
    ]
    if executable.name.lower().startswith("python"):
        candidates.append(executable)
    candidates.append(executable.parent / "bin" / versioned_name)
    for interpreter in filter(Path.is_file, candidates):
        if _run_python(interpreter, ["-m", "pip", "--version"], progress) is None:
            return interpreter
    cause = tr("pip is not installed in the Python environment of QGIS.")
    raise SpatialFoldsError(f"{cause} {_describe_manual_installation()}")


def _describe_manual_installation() -> str:
    """Return instructions for installing scikit-learn with a package manager."""
    return tr(
        "Install scikit-learn with a package manager: python3-scikit-learn in the OSGeo4W "
        "installer, 'apt install python3-sklearn' on Debian or Ubuntu, or 'conda install "
        "scikit-learn'. Until then, the model logistic supports categorical and presence "
        "responses."
    )


def _write_placeholder_wheel(directory: Path, name: str, version: str) -> Path:
    """Write an empty wheel that represents the installed `version` of `name` to pip's resolver.

    A pin such as `numpy==1.20.1` fails if the index has no such wheel for this platform, or if
    that wheel's requirements conflict with the other pin. A placeholder has no requirements.
    """
    path = directory / f"{name}-{version}-py3-none-any.whl"
    metadata_directory = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(
            f"{metadata_directory}/METADATA",
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        )
        wheel.writestr(f"{metadata_directory}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return path


def _get_error_line(pip_output: str) -> str:
    """Return the last line of `pip_output` that reports an error, or else its last line."""
    lines = pip_output.splitlines() or ["?"]
    return next((line for line in reversed(lines) if line.startswith("ERROR")), lines[-1])


def _describe_download_failure(pip_output: str) -> str:
    """Return the cause of a failed `pip download`, from its verbose output."""
    if network_failure := _NETWORK_FAILURE_PATTERN.search(pip_output):
        return tr(
            "scikit-learn could not be downloaded ({reason}). Check the network and the proxy "
            "under Settings > Options > Network, and rerun Install scikit-learn.",
            reason=network_failure[1] or network_failure[2],
        )
    if "ResolutionImpossible" in pip_output or "No matching distribution" in pip_output:
        return tr(
            "The package index has no build of scikit-learn for this platform that is compatible "
            "with this QGIS's Python {python}, NumPy {numpy} and SciPy {scipy}.",
            python=f"{sys.version_info[0]}.{sys.version_info[1]}",
            numpy=_BUNDLED_VERSIONS["numpy"],
            scipy=_BUNDLED_VERSIONS["scipy"],
        )
    return tr("pip failed ({reason}).", reason=_get_error_line(pip_output))


def _download_wheels(interpreter: Path, staging_directory: Path, progress: Progress) -> list[str]:
    """Return the wheels of the newest compatible scikit-learn, without NumPy and SciPy."""
    wheel_directory = staging_directory / "wheels"
    placeholder_wheels = [
        str(_write_placeholder_wheel(staging_directory, name, version.partition("+")[0]))
        for name, version in _BUNDLED_VERSIONS.items()
    ]
    # pip reports why it could not read an index only at this verbosity.
    options = ["-vv", "--retries", "1", "--only-binary", ":all:", "--dest", str(wheel_directory)]
    pip_output = _run_python(
        interpreter,
        [*_PIP_ARGUMENTS, "download", *options, *placeholder_wheels, "scikit-learn"],
        progress,
    )
    if pip_output is not None:
        raise SpatialFoldsError(
            f"{_describe_download_failure(pip_output)} {_describe_manual_installation()}"
        )
    return [
        str(path)
        for path in wheel_directory.iterdir()
        if path.name.partition("-")[0].lower() not in _BUNDLED_VERSIONS
    ]


def find_fit_error() -> Exception | None:
    """Fit a small forest in this process, and return the exception that it raised, or None.

    A child process cannot check this: on macOS, only QGIS may load third-party signed libraries.
    """
    if import_error := find_scikit_learn_error():
        return import_error
    try:
        import_module("sklearn.ensemble").RandomForestRegressor(2).fit([[0], [1]], [0, 1])
    except Exception as error:
        return error
    return None


def _unload_scikit_learn() -> None:
    """Remove all scikit-learn modules from `sys.modules`."""
    for name in list(sys.modules):
        if name.partition(".")[0] == "sklearn":
            del sys.modules[name]


def _activate_installation(directory: Path) -> None:
    """Replace the profile's installation by `directory` if it works, and otherwise raise."""
    previous_installation = read_installation()
    remove_from_path(previous_installation)
    _unload_scikit_learn()
    installation = Installation(directory, has_priority=find_spec("sklearn") is not None)
    add_to_path(installation)
    try:
        if error := find_fit_error():
            cause = tr(
                "scikit-learn is not usable in this QGIS installation ({reason}).",
                reason=format_exception(error),
            )
            raise SpatialFoldsError(f"{cause} {_describe_manual_installation()}")
        write_installation(installation)
    except BaseException:
        remove_from_path(installation)
        _unload_scikit_learn()
        add_to_path(previous_installation)
        shutil.rmtree(directory, ignore_errors=True)
        raise
    shutil.rmtree(previous_installation.directory, ignore_errors=True)


def install_scikit_learn(progress: Progress) -> None:
    """Install scikit-learn into the profile, and make it importable in this process."""
    interpreter = _find_python_with_pip(progress)
    # Each installation has a new path, since a process cannot reload a shared library's path.
    directory = Path(f"{get_library_directory()}-{uuid4().hex[:8]}")
    with create_staging_directory(directory.parent) as staging_directory:
        wheels = _download_wheels(
            interpreter, staging_directory, scale_progress(progress, 0.1, 0.6)
        )
        target_directory = staging_directory / "libraries"
        options = ["--no-deps", "--no-index", "--no-user", "--target", str(target_directory)]
        pip_output = _run_python(
            interpreter,
            [*_PIP_ARGUMENTS, "install", *options, *wheels],
            scale_progress(progress, 0.6, 0.9),
        )
        if pip_output is not None:
            cause = tr("pip failed ({reason}).", reason=_get_error_line(pip_output))
            raise SpatialFoldsError(f"{cause} {_describe_manual_installation()}")
        target_directory.rename(directory)
    _activate_installation(directory)

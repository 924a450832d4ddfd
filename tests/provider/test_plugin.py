"""Loading the plugin: lazy imports, and the messages for missing libraries."""

import subprocess
import sys

import pytest
from layers import SOIL
from mount import REPOSITORY_ROOT

# Prints the algorithm count and whether NNDM can execute, then the report or the error of a run.
MISSING_LIBRARY_SCRIPT = """
import pathlib, sys, sandbox
library_name, profile_directory, input_path = sys.argv[1:]
sys.modules[library_name] = None
application, plugin = sandbox.start_qgis(sandbox.Profile(pathlib.Path(profile_directory)))
import processing
print(len(plugin.provider.algorithms()), plugin.provider.algorithm("nndm").canExecute()[0])
parameters = dict(INPUT=input_path, OUTPUT="memory:", REPORT="TEMPORARY_OUTPUT")
try:
    print(open(processing.run("spatialfolds:randomfolds", parameters)["REPORT"]).read(), flush=True)
except Exception as error:
    print(error, flush=True)
"""
# Prints the numerical libraries that the plugin imports when QGIS loads it.
IMPORTED_LIBRARIES_SCRIPT = """
import mount, sys, qgis.core
initial_modules = set(sys.modules)
mount.import_plugin().classFactory(None)
import spatial_folds.provider.inspector.action, spatial_folds.provider.inspector.tool
import spatial_folds.provider.run_editor.wrapper, spatial_folds.provider.run_editor.editor
print({"numpy", "scipy", "shapely", "pyproj"} & (set(sys.modules) - initial_modules))
"""


def run_script(script, *arguments):
    """Run `script` in a new interpreter, in the tools directory, and return the process."""
    return subprocess.run(
        [sys.executable, "-c", script, *arguments],
        cwd=REPOSITORY_ROOT / "tools",
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("library_name", "is_executable", "expected_message"),
    [
        ("scipy", False, "apt install python3-scipy"),
        ("shapely", False, "apt install python3-shapely"),
        ("matplotlib", True, "has no plots"),
    ],
)
def test_plugin_loads_and_reports_missing_library(
    library_name, is_executable, expected_message, tmp_path
):
    process = run_script(MISSING_LIBRARY_SCRIPT, library_name, tmp_path, SOIL)
    assert process.stdout.startswith(f"25 {is_executable}"), process.stderr
    assert expected_message in process.stdout


def test_loading_plugin_imports_no_numerical_library():
    process = run_script(IMPORTED_LIBRARIES_SCRIPT)
    assert process.stdout == "set()\n", process.stderr

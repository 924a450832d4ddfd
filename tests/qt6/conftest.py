"""The tests in this directory run the plugin's Qt-only modules under PyQt6, as QGIS 4 does."""

import importlib
import importlib.util
import os
import sys
from types import ModuleType

import mount
import pytest

pytest.importorskip("PyQt6.QtCore", reason="PyQt6 is not installed")
if importlib.util.find_spec("qgis"):
    pytest.skip("QGIS provides its own Qt bindings", allow_module_level=True)

PLUGIN_PACKAGE = "spatial_folds"


def make_package(name, directories):
    """Return a package that finds its modules in `directories`, and runs no `__init__.py`."""
    package = ModuleType(name)
    package.__path__ = [str(directory) for directory in directories]
    return package


@pytest.fixture(scope="session")
def application():
    """Return the Qt6 application, which needs no display."""
    from PyQt6.QtWidgets import QApplication

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return QApplication([])


@pytest.fixture
def import_module(application, monkeypatch):
    """Yield a function that imports a module of the plugin, with PyQt6 as `qgis.PyQt`."""
    monkeypatch.setitem(sys.modules, "qgis", make_package("qgis", []))
    monkeypatch.setitem(sys.modules, "qgis.PyQt", importlib.import_module("PyQt6"))
    for name in ("QtCore", "QtGui", "QtWidgets"):
        qt_module = importlib.import_module(f"PyQt6.{name}")
        monkeypatch.setitem(sys.modules, f"qgis.PyQt.{name}", qt_module)
    # The real package imports every algorithm, and therefore QGIS.
    algorithms_name = f"{PLUGIN_PACKAGE}.algorithms"
    mount.import_plugin()
    sys.modules[algorithms_name] = make_package(
        algorithms_name, [mount.REPOSITORY_ROOT / "algorithms"]
    )
    yield lambda name: importlib.import_module(f"{PLUGIN_PACKAGE}.{name}")
    for name in [name for name in sys.modules if name.partition(".")[0] == PLUGIN_PACKAGE]:
        del sys.modules[name]

"""Every Qt class, enum and static method that the source names exists in PyQt6."""

import ast
import importlib
from functools import reduce

import mount

# Only QGIS before 3.38, which uses Qt5, evaluates this name.
QT5_ONLY_NAMES = {"QtCore.QVariant.Type"}


def list_qt_names(source):
    """Return the dotted names, relative to `qgis.PyQt`, that `source` imports or accesses."""
    nodes = list(ast.walk(ast.parse(source)))
    imported_names = {
        alias.asname or alias.name: ".".join([*node.module.split(".")[2:], alias.name])
        for node in nodes
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("qgis.PyQt")
        for alias in node.names
    }
    qt_names = set(imported_names.values())
    for node in nodes:
        if isinstance(node, ast.Attribute):
            root_name, *attribute_names = ast.unparse(node).split(".")
            if root_name in imported_names and all(map(str.isidentifier, attribute_names)):
                qt_names.add(".".join([imported_names[root_name], *attribute_names]))
    return qt_names


def exists_in_pyqt6(qt_name):
    """Return whether the dotted `qt_name` resolves in PyQt6."""
    module_name, *attribute_names = qt_name.split(".")
    # `qgis.PyQt.QtWidgets` also exports these classes, which Qt6 moved to QtGui.
    if attribute_names[:1] in (["QAction"], ["QActionGroup"], ["QShortcut"]):
        module_name = "QtGui"
    try:
        reduce(getattr, attribute_names, importlib.import_module(f"PyQt6.{module_name}"))
    except AttributeError:
        return False
    return True


def test_unscoped_enum_is_detected():
    source = "from qgis.PyQt.QtCore import Qt\nQt.ISODate, Qt.DateFormat.ISODate"
    missing_names = [name for name in list_qt_names(source) if not exists_in_pyqt6(name)]
    assert missing_names == ["QtCore.Qt.ISODate"]


def test_source_uses_only_pyqt6_names():
    missing_names = {
        qt_name
        for package_name in ("algorithms", "provider")
        for path in (mount.REPOSITORY_ROOT / package_name).rglob("*.py")
        for qt_name in list_qt_names(path.read_text(encoding="utf-8"))
        if not exists_in_pyqt6(qt_name)
    }
    assert missing_names == QT5_ONLY_NAMES

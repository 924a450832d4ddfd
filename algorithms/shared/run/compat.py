"""Wrappers for the parts of the API that differ between QGIS versions."""

from __future__ import annotations

from typing import Any

from qgis.core import Qgis, QgsField, QgsProcessingParameters, QgsVectorLayer
from qgis.PyQt import QtCore

_QGIS_VERSION = Qgis.versionInt()

if _QGIS_VERSION >= 33800:
    _QtType = QtCore.QMetaType.Type
    _FIELD_TYPES = {int: _QtType.Int, float: _QtType.Double, str: _QtType.QString}
else:
    _QtType = QtCore.QVariant.Type
    _FIELD_TYPES = {int: _QtType.Int, float: _QtType.Double, str: _QtType.String}


def create_field(name: str, value_type: type) -> QgsField:
    """Return a field for values of `value_type`, which is `int`, `float` or `str`."""
    return QgsField(name, _FIELD_TYPES[value_type])


def get_field_names(definition: Any, parameters: dict[str, Any], context: Any) -> list[str]:
    """Return the non-empty field names in the value of the field parameter `definition`."""
    if _QGIS_VERSION >= 33200:
        field_names = QgsProcessingParameters.parameterAsStrings(definition, parameters, context)
    else:
        field_names = QgsProcessingParameters.parameterAsFields(definition, parameters, context)
    return [name for name in field_names if name]


def save_default_style(layer: QgsVectorLayer, style_name: str) -> None:
    """Save the current style of `layer` in its GeoPackage as the default, under `style_name`."""
    # An existing style of that name makes QGIS 3.22 block on a dialog, even when headless.
    _, style_ids, stored_names, _, _ = layer.listStylesInDatabase()
    for style_id, stored_name in zip(style_ids, stored_names):
        if stored_name == style_name:
            layer.deleteStyleFromDatabase(style_id)
    if hasattr(layer, "saveStyleToDatabaseV2"):
        layer.saveStyleToDatabaseV2(style_name, "", True, "")
    else:
        layer.saveStyleToDatabase(style_name, "", True, "")

"""Readable descriptions of a run's parameter values."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterNumber,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)

from ...algorithms.adapter.runs import ENTRY_SEPARATOR, ITEM_SEPARATOR, find_layer_by_uri
from ...algorithms.shared.run.qt_values import is_null
from ...core.messages import tr
from .tuning_table import ParameterRow

_LAYER_TYPES = ("source", "vector", "raster", "layer", "multilayer", "mesh")
_Flag = QgsProcessingParameterDefinition.Flag


def make_context() -> QgsProcessingContext:
    """Return a Processing context in which the project's layers can be found."""
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    return context


def list_parameter_rows(algorithm: Any, inputs: Mapping[str, Any]) -> list[ParameterRow]:
    """Return a row for each input of `algorithm` that has a value or can be tuned.

    Advanced parameters are last, as in the algorithm's dialog.
    """
    definitions = [
        definition
        for definition in algorithm.parameterDefinitions()
        if not definition.isDestination() and not definition.flags() & _Flag.FlagHidden
    ]
    definitions.sort(key=lambda definition: bool(definition.flags() & _Flag.FlagAdvanced))
    rows = [
        _make_row(definition, inputs.get(definition.name(), definition.defaultValue()))
        for definition in definitions
    ]
    return [row for row in rows if row.value_text or row.value_type or row.options]


def _make_row(definition: Any, value: Any) -> ParameterRow:
    """Return the row of the parameter `definition`, whose current value is `value`."""
    options: list[tuple[str, Any]] = []
    value_type = ""
    if definition.type() == "boolean":
        options = [(tr("yes"), True), (tr("no"), False)]
    elif definition.type() == "enum":
        options = [
            (label, label if definition.usesStaticStrings() else index)
            for index, label in enumerate(definition.options())
        ]
    elif isinstance(definition, QgsProcessingParameterNumber):
        value_type = "number"
    elif definition.type() == "string":
        value_type = "text"
    label_by_value = {str(option_value): label for label, option_value in options}
    texts = [
        label_by_value.get(str(item)) or _describe_value(definition, item)
        for item in (value if isinstance(value, list) else [value])
        if not is_null(value)
    ]
    return ParameterRow(
        definition.name(), definition.description(), ", ".join(texts), value_type, options
    )


def _describe_value(definition: Any, value: Any) -> str:
    """Return `value` as text, with the names of layers and fields instead of their sources."""
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, Mapping):
        return str(value.get("expression") or value.get("field") or value)
    text = str(value)
    if ITEM_SEPARATOR in text:
        return ", ".join(map(_describe_interpolation_entry, text.split(ENTRY_SEPARATOR)))
    if definition.type() == "extent":
        return re.sub(r"-?\d+\.\d+", lambda match: f"{float(match[0]):.8g}", text)
    layer = _find_project_layer(text) if definition.type() in _LAYER_TYPES else None
    return text if layer is None else str(layer.name())


def _describe_interpolation_entry(entry: str) -> str:
    """Return "layer: field" for one entry of the layer list of QGIS's IDW or TIN."""
    source, *items = entry.split(ITEM_SEPARATOR)
    layer = _find_project_layer(source)
    if not isinstance(layer, QgsVectorLayer):
        return source
    field_by_index = {str(index): name for index, name in enumerate(layer.fields().names())}
    return f"{layer.name()}: {field_by_index.get(''.join(items[1:2]), 'Z')}"


def _find_project_layer(reference: str) -> Any:
    """Return the project's layer that has the id, name or source `reference`, or None."""
    layer = QgsProcessingUtils.mapLayerFromString(reference, make_context(), False)
    return find_layer_by_uri(reference, QgsProject.instance()) if layer is None else layer

"""The runs in the Processing history, and the conversion of parameter values to JSON types."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import Qgis, QgsApplication
from qgis.gui import QgsGui

from ...algorithms.shared.run.qt_values import convert_attribute
from .descriptions import make_context

# QGIS 3.24 added the history registry, and the JSON form of parameter values.
_HAS_JSON_VALUES = Qgis.versionInt() >= 32400
_LOG_SEPARATOR = "|~|"
_DATA_DEFINED_KEYS = {"fromExpression": "expression", "fromField": "field"}
# The calls in a Python command whose first argument is the value as text.
_TEXT_CONSTRUCTORS = ("QgsProcessingFeatureSourceDefinition", "QgsCoordinateReferenceSystem")


class HistoryEntry(NamedTuple):
    """A past run: its local time as text, its algorithm's id, and its parameter values."""

    time_text: str
    algorithm_id: str
    inputs: dict[str, Any]


def convert_to_json_values(algorithm: Any, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Return a dialog's `parameters` as JSON types. Raise `ValueError` if one has no such form."""
    context = make_context()
    if _HAS_JSON_VALUES:
        return dict(_replace_nulls(algorithm.asMap(parameters, context).get("inputs", {})))
    return {
        name: _parse_value(_parse_expression(definition.valueAsPythonString(value, context)))
        for name, value in parameters.items()
        if (definition := algorithm.parameterDefinition(name)) is not None
    }


def _replace_nulls(value: Any) -> Any:
    """Return `value` with None for each NULL in it, which is not a JSON type on Qt5."""
    if isinstance(value, Mapping):
        return {key: _replace_nulls(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_replace_nulls, value))
    return convert_attribute(value)


def parse_python_command(command: str) -> tuple[str, dict[str, Any]]:
    """Return the algorithm id and the values in a `processing.run` call, without evaluating it.

    Raise `ValueError` if `command` is any other text.
    """
    call = _parse_expression(command)
    arguments = list(map(_parse_value, call.args)) if isinstance(call, ast.Call) else []
    if list(map(type, arguments)) != [str, dict]:
        raise ValueError(command)
    return arguments[0], arguments[1]


def _parse_expression(text: str) -> ast.expr:
    """Return the syntax tree of `text`, which is that of None if empty, or raise `ValueError`."""
    try:
        return ast.parse(text.strip() or "None", mode="eval").body
    except SyntaxError as error:
        raise ValueError(text) from error


def _parse_value(node: Any) -> Any:
    """Return the JSON value of a literal, or of one of the constructors that Processing writes."""
    if isinstance(node, ast.Dict):
        return dict(zip(map(_parse_value, node.keys), map(_parse_value, node.values)))
    if isinstance(node, ast.List):
        return list(map(_parse_value, node.elts))
    if isinstance(node, ast.Call):
        if getattr(node.func, "id", "") in _TEXT_CONSTRUCTORS:
            return _parse_value(node.args[0]) if node.args else None
        key = _DATA_DEFINED_KEYS.get(getattr(node.func, "attr", ""))
        if key and node.args:
            return {"type": "data_defined", key: _parse_value(node.args[0])}
    return ast.literal_eval(node)


def iterate_history() -> Iterator[HistoryEntry]:
    """Yield the readable entries of the Processing history, newest first."""
    records = _list_registry_records() if _HAS_JSON_VALUES else _list_log_records()
    for time_text, record in reversed(records):
        if record.get("parameters"):
            inputs = _replace_nulls(record["parameters"].get("inputs", {}))
            yield HistoryEntry(time_text, record.get("algorithm_id", ""), inputs)
            continue
        with suppress(ValueError):
            yield HistoryEntry(time_text, *parse_python_command(record.get("python_command", "")))


def _list_registry_records() -> list[tuple[str, dict[str, Any]]]:
    """Return the time and the details of each entry in the history registry, oldest first."""
    entries = QgsGui.historyProviderRegistry().queryEntries(providerId="processing")
    return [(entry.timestamp.toString("yyyy-MM-dd HH:mm:ss"), entry.entry) for entry in entries]


def _list_log_records() -> list[tuple[str, dict[str, Any]]]:
    """Return the time and the command of each entry in the log of QGIS 3.22, oldest first."""
    path = Path(QgsApplication.qgisSettingsDirPath()) / "processing" / "processing.log"
    text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    rows = (line.split(_LOG_SEPARATOR, 2) for line in text.splitlines())
    return [(row[1], {"python_command": row[2]}) for row in rows if len(row) == 3]

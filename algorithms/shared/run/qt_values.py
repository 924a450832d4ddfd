"""Conversion of Qt values to Python values, on Qt5 and Qt6."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime, QVariant

PYTHON_SCALAR_TYPES = frozenset({int, float, str, bool})


def is_null(value: Any) -> bool:
    """Return whether `value` is NULL, which is an empty QVariant on Qt5 and None on Qt6."""
    return value is None or (isinstance(value, QVariant) and value.isNull())


def convert_attribute(value: Any) -> Any:
    """Return `value` as a Python scalar: NULL as None, dates in ISO 8601, binary as hexadecimal."""
    if is_null(value):
        return None
    if isinstance(value, QDate):
        return value.toString(Qt.DateFormat.ISODate) or None
    if isinstance(value, (QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODateWithMs).replace(".000", "") or None
    if isinstance(value, QByteArray):
        return bytes(value).hex()
    return value if type(value) in PYTHON_SCALAR_TYPES else str(value)

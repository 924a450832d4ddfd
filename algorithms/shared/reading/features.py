"""Batch conversion of QGIS features to Python values and coordinate arrays."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from typing import Any

import numpy as np
from qgis.core import QgsFeature, QgsGeometry, QgsPoint, QgsPointXY

from ....core.arrays import Array
from ..run.qt_values import PYTHON_SCALAR_TYPES, convert_attribute

BATCH_SIZE = 2_000


def iterate_batches(items: Iterable[Any]) -> Iterator[list[Any]]:
    """Return an iterator over consecutive lists of at most `BATCH_SIZE` items.

    Mapping a QGIS method over a list takes half the time of calling it in a Python loop.
    """
    iterator = iter(items)
    return iter(lambda: list(islice(iterator, BATCH_SIZE)), [])


def read_attribute_values(features: list[QgsFeature], field_index: int) -> Iterable[Any]:
    """Return one field's values as Python numbers, booleans, strings or None."""
    values = list(map(QgsFeature.attribute, features, repeat(field_index)))
    if PYTHON_SCALAR_TYPES.issuperset(map(type, values)):
        return values
    return map(convert_attribute, values)


def read_first_vertices(geometries: list[QgsGeometry]) -> Array:
    """Return each geometry's first vertex, or NaN if it is empty, in shape (geometry_count, 2)."""
    try:
        points = list(map(QgsGeometry.asPoint, geometries))
        point_class = QgsPointXY
    except (TypeError, ValueError):
        # The faster `asPoint` raises for a geometry that is null or not a single point.
        points = [geometry.vertexAt(0) for geometry in geometries]
        point_class = QgsPoint
    x = np.fromiter(map(point_class.x, points), float)
    y = np.fromiter(map(point_class.y, points), float)
    return np.column_stack([x, y])


def read_multipoints(geometries: list[QgsGeometry], first_row: int) -> Iterator[tuple[int, Array]]:
    """Yield the row and the (point_count, 2) coordinates of each geometry with several points."""
    for row, geometry in enumerate(geometries, first_row):
        if not geometry.isEmpty() and geometry.constGet().nCoordinates() > 1:
            yield row, np.array([(point.x(), point.y()) for point in geometry.vertices()])


def encode_linear_wkb(source_geometry: QgsGeometry) -> bytes | None:
    """Return the geometry as 2-D WKB with its curves segmentised, or None if it is empty."""
    geometry = QgsGeometry(source_geometry)
    if not geometry.isEmpty():
        geometry.convertToStraightSegment()
        geometry.get().dropZValue()
        geometry.get().dropMValue()
    return None if geometry.isEmpty() else bytes(geometry.asWkb())

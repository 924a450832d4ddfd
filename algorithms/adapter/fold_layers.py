"""The training and test layers that an algorithm receives in each fold."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFields,
    QgsGeometry,
    QgsPointXY,
    QgsVectorFileWriter,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QMetaType

from ...core.arrays import Array, draw_subsample
from ...core.data.columns import Column
from ...core.data.dataset import HeldOutTargets
from ...core.data.response_copies import is_response_copy
from ...core.messages import make_unique_name
from ..shared.reading.features import read_attribute_values
from ..shared.run.compat import create_field
from ..shared.run.qt_values import is_null

# Unlike a GeoPackage, FlatGeobuf adds no key field, which would shift the indices of the others.
LAYER_SUFFIX = ".fgb"
_CONTAINER_TYPES = (
    QMetaType.Type.QVariantMap,
    QMetaType.Type.QVariantList,
    QMetaType.Type.QStringList,
)
_COPY_CHECK_ROW_COUNT = 2_000


@dataclass(frozen=True, eq=False)
class SampleTable:
    """The features of a layer that contains the samples, and their relation to the input rows.

    Attributes:
        feature_keys: Shape (feature_count,). The key that each feature shares with its input rows.
        row_keys: Shape (input_row_count,). Input rows share a key if the layer cannot distinguish
            them. Keys are less than the number of input rows.
    """

    fields: QgsFields
    wkb_type: Any
    crs: Any
    features: list[QgsFeature]
    feature_keys: Array
    row_keys: Array

    def __post_init__(self) -> None:
        """Convert the fields of lists and maps to JSON text, which FlatGeobuf can store."""
        indices = [
            index for index, field in enumerate(self.fields) if field.type() in _CONTAINER_TYPES
        ]
        fields = QgsFields()
        for index, field in enumerate(self.fields):
            fields.append(create_field(field.name(), str) if index in indices else field)
        # The dataclass is frozen.
        self.__dict__["fields"] = fields
        for index in indices:
            for feature in self.features:
                if not is_null(feature[index]):
                    feature[index] = json.dumps(feature[index], default=str)

    def write_training_layer(self, path: Path, is_train_row: Array) -> None:
        """Write the features whose input rows are all in the (input_row_count,) `is_train_row`."""
        other_row_counts = np.bincount(self.row_keys[~is_train_row], minlength=len(self.row_keys))
        indices = np.flatnonzero(other_row_counts[self.feature_keys] == 0)
        features = [self.features[index] for index in indices.tolist()]
        _write_features(path, self.fields, self.wkb_type, self.crs, features)


class TestLayerWriter:
    """A writer of test layers, in which the response and its copies are NULL.

    A test layer has the fields of INPUT, followed by `index_field`, which numbers its features.
    `copy_names` are the fields other than the response that are NULL.
    """

    def __init__(self, table: SampleTable, response: Column | None) -> None:
        """Find the copies of `response` in `table`, which has one feature for each input row."""
        self._table = table
        self.copy_names = [] if response is None else _find_response_copies(table, response)
        hidden_names = [] if response is None else [response.name, *self.copy_names]
        self._hidden_indices = list(map(table.fields.indexOf, hidden_names))
        self.index_field = make_unique_name("sf_index", table.fields.names())
        self.fields = QgsFields(table.fields)
        self.fields.append(create_field(self.index_field, int))

    def write_test_layer(self, path: Path, targets: HeldOutTargets) -> None:
        """Write one feature for each target, without Z or M values, which may be the response."""
        metadata = targets.metadata
        # With rasters, the targets of a polygon are the centres of its cells.
        if metadata.samples.shapes and not metadata.predictors.rasters:
            wkb_type = QgsWkbTypes.flatType(self._table.wkb_type)
            geometries = map(self._copy_flat_geometry, targets.row.tolist())
        else:
            wkb_type = QgsWkbTypes.Type.Point
            geometries = map(make_point, compute_target_coordinates(targets).tolist())
        features = list(self._iterate_features(targets, geometries))
        _write_features(path, self.fields, wkb_type, self._table.crs, features)

    def _copy_flat_geometry(self, row: int) -> QgsGeometry:
        """Return the geometry of the input `row` in two dimensions."""
        geometry = QgsGeometry(self._table.features[row].geometry())
        geometry.get().dropZValue()
        geometry.get().dropMValue()
        return geometry

    def _iterate_features(
        self, targets: HeldOutTargets, geometries: Iterable[QgsGeometry]
    ) -> Iterator[QgsFeature]:
        """Yield the test features, which have no attribute values if the background is generated.

        Values that only the presences have would distinguish them from the background.
        """
        for index, (row, geometry) in enumerate(zip(targets.row.tolist(), geometries)):
            attributes = [None] * len(self._table.fields)
            if not targets.metadata.has_generated_background:
                attributes = self._table.features[row].attributes()
            for field_index in self._hidden_indices:
                attributes[field_index] = None
            feature = QgsFeature(self.fields)
            feature.setAttributes([*attributes, index])
            feature.setGeometry(geometry)
            yield feature


def make_point(xy: list[float]) -> QgsGeometry:
    """Return the point geometry at the coordinates `xy`."""
    return QgsGeometry.fromPointXY(QgsPointXY(*xy))


def compute_target_coordinates(targets: HeldOutTargets) -> Array:
    """Return the coordinates of `targets` in the CRS of INPUT, with shape (target_count, 2)."""
    return targets.metadata.samples.working_crs.to_coordinates(targets.positions)


def _find_response_copies(table: SampleTable, response: Column) -> list[str]:
    """Return the names of the other fields of `table` that are functions of `response`."""
    rows = draw_subsample(len(table.features), _COPY_CHECK_ROW_COUNT).tolist()
    features = [table.features[row] for row in rows]
    observed = Column(response.name, [response.values[row] for row in rows])
    return [
        name
        for field_index, name in enumerate(table.fields.names())
        if name != response.name
        and is_response_copy(
            Column(name, list(read_attribute_values(features, field_index))), observed
        )
    ]


def _write_features(
    path: Path, fields: QgsFields, wkb_type: Any, crs: Any, features: list[QgsFeature]
) -> None:
    """Write `features` to a new FlatGeobuf file in their order. Raise `OSError` on failure."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = "FlatGeobuf"
    options.fileEncoding = "UTF-8"
    # The spatial index would reorder the features.
    options.layerOptions = ["SPATIAL_INDEX=NO"]
    writer = QgsVectorFileWriter.create(
        str(path), fields, wkb_type, crs, QgsCoordinateTransformContext(), options
    )
    has_error = writer.hasError() != QgsVectorFileWriter.WriterError.NoError
    if has_error or not writer.addFeatures(features):
        raise OSError(writer.errorMessage())

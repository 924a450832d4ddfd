"""Recognition of the layers that contain the samples, by their data source or by their content."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingUtils,
    QgsRectangle,
    QgsReferencedRectangle,
    QgsVectorLayer,
    QgsWkbTypes,
)
from scipy.spatial import cKDTree

from ...core.arrays import Array
from ...core.data.columns import Column, format_label, parse_numbers_unless_text
from ...core.data.response_copies import is_response_copy
from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from ..shared.reading.features import iterate_batches, read_attribute_values, read_first_vertices
from ..shared.reading.inputs import READ_PROGRESS_FRACTION, Inputs
from ..shared.run.paths import get_layer_path, list_input_paths
from ..shared.writing.layers import get_schema, iterate_output_features
from .fold_layers import SampleTable, TestLayerWriter

# Vertices coincide within this fraction of the samples' extent, which allows for reprojection.
RELATIVE_POSITION_TOLERANCE = 1e-5
# A layer is a copy of the samples if this fraction of its features coincide with samples.
MIN_MATCHING_FRACTION = 0.9
# Responses are compared to this many significant digits, which every file format preserves.
_SIGNIFICANT_DIGITS = 6


class SampleLayers:
    """The samples of one job, and the other layers that contain them.

    Attributes:
        input_table: The features of INPUT, one for each input row.
        bounds: The bounding box of those features, in their CRS.
        predictor_areas: The extents of the predictor rasters, which contain any generated points.
        tolerance: The distance, in the CRS of INPUT, within which two vertices coincide.
    """

    def __init__(self, inputs: Inputs) -> None:
        """Read the features of INPUT."""
        self.job = inputs.job
        self._source = inputs.source
        self._progress = self.job.scale_progress(READ_PROGRESS_FRACTION, READ_PROGRESS_FRACTION)
        self.response = inputs.get_column("RESPONSE")
        schema = get_schema(self._source)
        features = []
        for batch in iterate_batches(iterate_output_features(self._source)):
            self._progress(0)
            features += batch
        row_indices = np.arange(len(features))
        self.input_table = SampleTable(
            schema.fields, schema.wkb_type, schema.crs, features, row_indices, row_indices
        )
        usable_rows = np.flatnonzero(inputs.samples.is_usable)
        geometries = [features[row].geometry() for row in usable_rows.tolist()]
        self.bounds = QgsRectangle(*_compute_bounding_box(geometries))
        vertices, position_codes = np.unique(
            read_first_vertices(geometries), axis=0, return_inverse=True
        )
        self._vertex_tree = cKDTree(vertices)
        self._row_positions = np.full(len(features), -1)
        self._row_positions[usable_rows] = position_codes.ravel()
        self.tolerance = RELATIVE_POSITION_TOLERANCE * (
            max(self.bounds.width(), self.bounds.height()) or 1
        )
        self.predictor_areas = [
            QgsReferencedRectangle(layer.extent(), layer.crs())
            for parameter, layer in self.job.iterate_input_layers()
            if parameter == "PREDICTOR_RASTERS"
        ]
        self._table_by_source: dict[str, SampleTable | None] = {}

    @cached_property
    def test_writer(self) -> TestLayerWriter:
        """The writer of test layers, which a run with a raster output may not need."""
        return TestLayerWriter(self.input_table, self.response)

    def open_layer(self, reference: Any) -> QgsVectorLayer | None:
        """Return the vector layer that an id, name, data source or layer object refers to."""
        if isinstance(reference, str) and reference:
            reference = QgsProcessingUtils.mapLayerFromString(
                reference, self.job.context, True, QgsProcessingUtils.LayerHint.Vector
            )
        return reference if isinstance(reference, QgsVectorLayer) else None

    def find_table(self, layer: QgsVectorLayer) -> SampleTable | None:
        """Return the samples in `layer`, or None if it is other data.

        Raise if it contains the response, but its features are not at the samples' positions.
        """
        input_layer = self._source.layer
        if input_layer is not None and _describe_view(layer) == _describe_view(input_layer):
            return self.input_table
        if _describe_view(layer) not in self._table_by_source:
            self._table_by_source[_describe_view(layer)] = self._match_layer(layer)
        return self._table_by_source[_describe_view(layer)]

    def _shares_input_data(self, layer: QgsVectorLayer) -> bool:
        """Return whether `layer` reads the file and table of INPUT."""
        input_layer = self._source.layer
        input_path = None if input_layer is None else get_layer_path("INPUT", input_layer)
        return input_path is not None and any(map(input_path.overlaps, list_input_paths("", layer)))

    def _match_layer(self, layer: QgsVectorLayer) -> SampleTable | None:
        """Return the features of `layer` that are samples, or None if it is other data."""
        is_same_data = self._shares_input_data(layer)
        has_input_fields = layer.fields().names() == self.input_table.fields.names()
        if is_same_data and has_input_fields and not (layer.isSpatial() or layer.subsetString()):
            return self.input_table
        table = None
        if layer.geometryType() == QgsWkbTypes.geometryType(self.input_table.wkb_type):
            table = self._match_features(layer, is_same_data)
        if table is None and (is_same_data or self._has_response_values(layer)):
            raise SpatialFoldsError(
                tr(
                    "The layer '{name}' contains the response of all samples, but not at their "
                    "positions, so the held-out rows cannot be removed from it. Replace it with "
                    "@train, or derive it from @train in a model.",
                    name=layer.name() or layer.publicSource(),
                )
            )
        return table

    def _match_features(self, layer: QgsVectorLayer, is_same_data: bool) -> SampleTable | None:
        """Return the features of `layer` at the samples' positions, if they are the samples."""
        features, positions, feature_count = self._read_coincident_features(layer)
        is_copy = is_same_data or len(features) >= MIN_MATCHING_FRACTION * max(feature_count, 1)
        if not (is_copy or features):
            return None
        keys = self._match_by_response(layer, features, positions)
        if keys is None and not is_copy:
            return None
        feature_keys, row_keys = keys or self._encode_keys(
            positions.tolist(), self._row_positions.tolist()
        )
        if np.array_equal(feature_keys, row_keys):
            # The layer has the rows of INPUT in the same order, so no row is ambiguous.
            feature_keys = row_keys = self.input_table.row_keys
        matched_indices = np.flatnonzero(feature_keys >= 0)
        self.job.log_messages(
            [
                tr(
                    "The layer '{name}' contains the samples: {matched_count} of its "
                    "{feature_count} features are rows of INPUT, and only those are used.",
                    name=layer.name() or layer.publicSource(),
                    matched_count=len(matched_indices),
                    feature_count=feature_count,
                )
            ]
        )
        return SampleTable(
            layer.fields(),
            layer.wkbType(),
            layer.crs(),
            [features[index] for index in matched_indices.tolist()],
            feature_keys[matched_indices],
            row_keys,
        )

    def _has_response_values(self, layer: QgsVectorLayer) -> bool:
        """Return whether a field of `layer` has the values of the response, in any order."""
        if self.response is None or layer.featureCount() != len(self._row_positions):
            return False
        features = list(layer.getFeatures())
        observed = sorted(_format_values(self.response))
        return any(
            sorted(_format_values(column)) == observed
            for column in _iterate_columns(layer, features)
        )

    def _read_coincident_features(
        self, layer: QgsVectorLayer
    ) -> tuple[list[QgsFeature], Array, int]:
        """Return the features at sample positions, their position codes, and the layer's size."""
        transforms = self.job.transforms
        layer_crs = transforms.format_crs(layer.crs())
        features = []
        positions = []
        feature_count = 0
        for batch in iterate_batches(layer.getFeatures(QgsFeatureRequest())):
            self._progress(0)
            feature_count += len(batch)
            xy = read_first_vertices(list(map(QgsFeature.geometry, batch)))
            if layer_crs and self._source.crs and layer_crs != self._source.crs:
                xy = transforms.transform(xy, layer_crs, self._source.crs)
            indices = np.flatnonzero(np.isfinite(xy).all(axis=1))
            distances, codes = self._vertex_tree.query(xy[indices])
            is_coincident = distances <= self.tolerance
            features += [batch[index] for index in indices[is_coincident].tolist()]
            positions += codes[is_coincident].tolist()
        return features, np.array(positions, dtype=np.intp), feature_count

    def _match_by_response(
        self, layer: QgsVectorLayer, features: list[QgsFeature], positions: Array
    ) -> tuple[Array, Array] | None:
        """Return the keys by position and response, or None if `layer` has no response.

        If the layer has only a function of the response, the keys are those of the positions.
        """
        if self.response is None:
            return None
        row_positions = self._row_positions.tolist()
        row_pairs = list(zip(row_positions, _format_values(self.response)))
        min_match_count = MIN_MATCHING_FRACTION * min(len(features), len(row_pairs))
        columns = list(_iterate_columns(layer, features))
        for column in columns:
            labels = _format_values(column)
            keys = self._encode_keys(zip(positions.tolist(), labels), row_pairs)
            if len(set(labels)) > 1 and (keys[0] >= 0).sum() >= min_match_count:
                return keys
        value_by_position = dict(zip(row_positions, self.response.values))
        observed = Column("", [value_by_position[position] for position in positions.tolist()])
        covers_samples = len(set(positions.tolist())) >= MIN_MATCHING_FRACTION * self._vertex_tree.n
        if covers_samples and any(is_response_copy(column, observed) for column in columns):
            return self._encode_keys(positions.tolist(), row_positions)
        return None

    @staticmethod
    def _encode_keys(feature_labels: Iterable[Any], row_labels: list[Any]) -> tuple[Array, Array]:
        """Return the key of each feature, or -1 if no row has its label, and that of each row."""
        key_by_label = {label: row for row, label in enumerate(row_labels)}
        feature_keys = [key_by_label.get(label, -1) for label in feature_labels]
        row_keys = [key_by_label[label] for label in row_labels]
        return np.array(feature_keys, dtype=np.intp), np.array(row_keys, dtype=np.intp)


def _describe_view(layer: QgsVectorLayer) -> str:
    """Return text that is equal for layers with the same features and fields."""
    identity = layer.id() if layer.providerType() == "memory" or layer.isModified() else ""
    return repr((layer.source(), layer.subsetString(), layer.fields().names(), identity))


def _compute_bounding_box(geometries: list[Any]) -> tuple[float, float, float, float]:
    """Return the minimum x and y, and the maximum x and y, of `geometries`."""
    boxes = [geometry.boundingBox() for geometry in geometries]
    return (
        min(map(QgsRectangle.xMinimum, boxes)),
        min(map(QgsRectangle.yMinimum, boxes)),
        max(map(QgsRectangle.xMaximum, boxes)),
        max(map(QgsRectangle.yMaximum, boxes)),
    )


def _iterate_columns(layer: QgsVectorLayer, features: list[QgsFeature]) -> Iterable[Column]:
    """Yield the values of `features` for each field of `layer`, and then any Z values."""
    for field_index, name in enumerate(layer.fields().names()):
        yield Column(name, list(read_attribute_values(features, field_index)))
    if QgsWkbTypes.hasZ(layer.wkbType()):
        yield Column("z", [feature.geometry().vertexAt(0).z() for feature in features])


def _format_values(column: Column) -> list[str]:
    """Return the values of `column` as text that is independent of the field's type."""
    numbers = parse_numbers_unless_text(column, allow_mixed_text=True)
    if numbers is None:
        return list(map(format_label, column.values))
    return [f"{number:.{_SIGNIFICANT_DIGITS}g}" for number in numbers.tolist()]

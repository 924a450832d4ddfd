"""Reading of an algorithm's raster or vector output at the test rows."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsRasterLayer,
    QgsSpatialIndex,
    QgsVectorLayer,
)

from ...core.arrays import Array, compute_group_means
from ...core.data.columns import Column, encode_labels, format_label, parse_numbers
from ...core.data.dataset import Dataset, HeldOutTargets
from ...core.data.response import BINARY_KINDS, Response, align_class_labels
from ...core.errors import SpatialFoldsError
from ...core.messages import format_list, tr
from ...core.models.base import FitError
from ...core.space.raster import sample_rasters
from ..shared.reading.features import read_attribute_values
from ..shared.reading.rasters import open_bands
from .fold_layers import compute_target_coordinates, make_point
from .sample_layers import SampleLayers

# The names that identify the prediction among several bands or fields.
_PREDICTION_NAMES = ("predicted", "prediction")
# An interpolator can overshoot 0 and 1. A value outside these limits is not a probability at all.
_PROBABILITY_LIMITS = (-1, 2)


class PredictionReader:
    """Reads the band or field `requested_name`, or else the only one that can be a prediction."""

    def __init__(self, sample_layers: SampleLayers, requested_name: str) -> None:
        self._sample_layers = sample_layers
        self._job = sample_layers.job
        self._requested_name = requested_name

    def read_predictions(self, layer: Any, train: Dataset, targets: HeldOutTargets) -> Array:
        """Return the predictions in `layer`, with shape (target_count, output_column_count).

        A target has NaN if it has no prediction, and the mean if it has several.
        """
        if isinstance(layer, QgsRasterLayer):
            target_indices = np.arange(len(targets))
            column = self._sample_raster(layer, targets)
        else:
            target_indices, column = self._read_features(layer, targets)
        if targets.response.classes:
            values = _encode_classes(column, targets.response)
        else:
            values = self._parse_values(column, train)[:, None]
        has_value = ~np.isnan(values[:, 0])
        target_indices = target_indices[has_value]
        means = compute_group_means(target_indices, values[has_value], len(targets))
        means[np.bincount(target_indices, minlength=len(targets)) == 0] = np.nan
        return means

    def _select_name(self, names: list[str], candidates: list[str]) -> int:
        """Return the index in `names` of the requested name, or else of the only candidate."""
        if self._requested_name:
            candidates = [name for name in names if name.lower() == self._requested_name.lower()]
        elif len(candidates) > 1:
            candidates = [name for name in candidates if name.lower() in _PREDICTION_NAMES]
        if len(candidates) != 1:
            raise SpatialFoldsError(
                tr(
                    "Set PREDICTION to the band or field of the algorithm's output that contains "
                    "the prediction: {names}.",
                    names=format_list([f"'{name}'" for name in reversed(names)], 30),
                )
            )
        return names.index(candidates[0])

    def _sample_raster(self, layer: QgsRasterLayer, targets: HeldOutTargets) -> Column:
        """Return the cell value or the class name at each target."""
        bands = open_bands(self._job, layer, "ALGORITHM_OUTPUT")
        names = [band.name for band in bands]
        has_descriptions = all(band.name != band.alias for band in bands)
        if self._requested_name.isdecimal() or not has_descriptions or len(set(names)) < len(names):
            names = [str(number) for number in range(1, len(bands) + 1)]
        band = bands[self._select_name(names, names)]
        working_crs = targets.metadata.samples.working_crs
        values = sample_rasters([band], working_crs, targets.positions)[:, 0]
        classes = targets.response.classes
        name_by_code = {code: name for code, name in band.class_names if name in classes}
        if not name_by_code:
            return Column(band.name, values)
        return Column(band.name, [name_by_code.get(code) for code in values.tolist()])

    def _read_features(
        self, layer: QgsVectorLayer, targets: HeldOutTargets
    ) -> tuple[Array, Column]:
        """Return the (n,) target indices, and the n predictions that `layer` has for them."""
        test_writer = self._sample_layers.test_writer
        names = layer.fields().names()
        index_field = layer.fields().lookupField(test_writer.index_field)
        test_names = [name.lower() for name in (*test_writer.fields.names(), "fid")]
        candidates = [name for name in names if name.lower() not in test_names]
        if not candidates or index_field < 0:
            candidates += [name for name in names if name == targets.response.name]
        field_index = self._select_name(names, candidates)
        if index_field < 0:
            target_indices, features = self._find_intersecting_features(layer, targets)
        else:
            features = list(layer.getFeatures())
            indices = parse_numbers(Column("", list(read_attribute_values(features, index_field))))
            is_test_row = (indices >= 0) & (indices < len(targets))
            features = [features[index] for index in np.flatnonzero(is_test_row).tolist()]
            target_indices = indices[is_test_row].astype(np.intp)
        values = list(read_attribute_values(features, field_index))
        return target_indices, Column(names[field_index], values)

    def _find_intersecting_features(
        self, layer: QgsVectorLayer, targets: HeldOutTargets
    ) -> tuple[Array, list[QgsFeature]]:
        """Return the (n,) target indices and the n features of `layer` that intersect them."""
        request = QgsFeatureRequest().setDestinationCrs(
            self._sample_layers.input_table.crs, self._job.context.transformContext()
        )
        feature_by_id = {feature.id(): feature for feature in layer.getFeatures(request)}
        spatial_index = QgsSpatialIndex()
        spatial_index.addFeatures(list(feature_by_id.values()))
        tolerance = self._sample_layers.tolerance
        target_indices = []
        features = []
        for target_index, xy in enumerate(compute_target_coordinates(targets).tolist()):
            point = make_point(xy)
            feature_ids = sorted(spatial_index.intersects(point.boundingBox().buffered(tolerance)))
            distances = [feature_by_id[key].geometry().distance(point) for key in feature_ids]
            if distances and min(distances) <= tolerance:
                target_indices.append(target_index)
                features.append(feature_by_id[feature_ids[distances.index(min(distances))]])
        return np.array(target_indices, dtype=np.intp), features

    def _parse_values(self, column: Column, train: Dataset) -> Array:
        """Return the (n,) numbers in `column`, with NaN for NoData, even if it is undeclared."""
        observed_range = (float(train.observed.min()), float(train.observed.max()))
        nodata = train.metadata.predictors.missing
        values = nodata.mask_detected_codes(parse_numbers(column), observed_range)
        if train.response.kind not in BINARY_KINDS:
            return values
        minimum, maximum = _PROBABILITY_LIMITS
        if ((values < minimum) | (values > maximum)).any():
            raise FitError(
                tr("The predictions are not probabilities. Rescale them to the range 0 to 1.")
            )
        if ((values < 0) | (values > 1)).any():
            self._job.log_warning(tr("Predicted probabilities were clipped to the range 0 to 1."))
        return np.clip(values, 0, 1)


def _encode_classes(column: Column, response: Response) -> Array:
    """Return the labels in `column` one-hot encoded, with NaN for a label that is not a class."""
    labels = encode_labels(column)
    names = align_class_labels(Response("", "classes", tuple(labels.names)), response).classes
    index_by_class = {name: index for index, name in enumerate(response.classes)}
    class_indices = [index_by_class.get(format_label(name), -1) for name in names]
    # The value 0 often marks unclassified cells, but a fraction is an interpolated class code.
    has_fraction = any(
        index < 0 and name.replace(".", "", 1).lstrip("-").isdecimal() and "." in name
        for name, index in zip(names, class_indices)
    )
    if has_fraction or (names and max(class_indices) < 0):
        raise FitError(
            tr(
                "The predictions are not classes of '{name}', which are: {classes}.",
                name=response.name,
                classes=format_list(list(response.classes)),
            )
        )
    row_classes = np.array([*class_indices, -1])[labels.codes]
    return np.where(row_classes[:, None] < 0, np.nan, response.to_columns(row_classes))

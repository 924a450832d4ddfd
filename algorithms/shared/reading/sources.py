"""Reading of a feature source into arrays, and a second pass that streams it to an output."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsWkbTypes,
)

from ....core.arrays import Array
from ....core.data.columns import (
    Column,
    make_missing_field_error,
    parse_numbers,
    parse_numbers_unless_text,
)
from ....core.data.decimal_separator import normalise_numbers
from ....core.errors import SpatialFoldsError
from ....core.messages import tr
from ....core.progress import Progress
from ....core.space.geometries import (
    Geometries,
    Points,
    collect_multipoints,
    make_geometry_type_error,
)
from ....core.storage.spreadsheet_text import unescape_formula
from ..run.job import Job
from ..run.paths import CSV_EXTENSIONS, get_layer_path
from ..run.qt_values import is_null
from .features import (
    BATCH_SIZE,
    encode_linear_wkb,
    iterate_batches,
    read_attribute_values,
    read_first_vertices,
    read_multipoints,
)
from .geopackage_points import read_geopackage_points
from .headers import has_fields, reopen_at_header, validate_no_selection

_POINT = QgsWkbTypes.GeometryType.PointGeometry
_POLYGON = QgsWkbTypes.GeometryType.PolygonGeometry
_KEY_FIELD_NAMES = ("fid", "id", "objectid", "ogc_fid", "gid")
# The numbers of leading rows that identify a coordinate field and the decimal separator.
_COORDINATE_CHECK_ROW_COUNT = 1_000
_SEPARATOR_CHECK_ROW_COUNT = 200
_REPLACEMENT_CHARACTER = "\ufffd"


class LayerSource:
    """The features of a layer parameter, with its selection, filter and unsaved edits applied.

    Call one `read_*` method, which is the first pass and fills `columns`. `iterate_features` is
    the second pass. `header_candidates` are lists of field names: a table with title rows is read
    from the row that contains the first such list that occurs in any row.
    """

    def __init__(
        self, job: Job, parameter: str, header_candidates: Sequence[Sequence[str]] = ()
    ) -> None:
        self.parameter = parameter
        self._source = job.algorithm.parameterAsSource(job.parameters, parameter, job.context)
        if self._source is None:
            raise SpatialFoldsError(
                tr("{parameter} cannot be opened. Check its path and format.", parameter=parameter)
            )
        self.layer = job.get_layer(parameter)
        self.name = self.layer.name() if self.layer is not None else self._source.sourceName()
        # Only a source definition can contain a selection, a filter or a feature limit.
        is_definition = isinstance(job.parameters[parameter], QgsProcessingFeatureSourceDefinition)
        self._is_entire_layer = self.layer is not None and not is_definition
        if self.layer is not None:
            self._skip_title_rows(job, header_candidates)
        self.fields = self._source.fields()
        self.wkb_type = self._source.wkbType()
        self._transforms = job.transforms
        self.set_crs(self._source.sourceCrs())
        self.has_geometry = self.wkb_type != QgsWkbTypes.Type.NoGeometry
        self.is_points = QgsWkbTypes.geometryType(self.wkb_type) == _POINT
        self.is_polygons = QgsWkbTypes.geometryType(self.wkb_type) == _POLYGON
        self.columns: dict[str, Column] = {}
        # If the points were read from fields, their coordinates, with shape (row_count, 2).
        self.table_xy: Array | None = None
        self._estimated_row_count = max(self._source.featureCount(), 1)
        self._feature_ids = array("q")
        self._blank_rows: set[int] = set()

    def __len__(self) -> int:
        """Return the number of rows that the first pass has read."""
        return len(self._feature_ids)

    def _skip_title_rows(self, job: Job, header_candidates: Sequence[Sequence[str]]) -> None:
        """Replace the feature source if its header is not its first row."""
        for field_names in header_candidates:
            if has_fields(self._source.fields().names(), field_names):
                return
            # The feature source does not own its layer, so this attribute keeps it alive.
            self._reopened_layer = reopen_at_header(self.layer, field_names)
            if self._reopened_layer is not None:
                validate_no_selection(self.parameter, job.parameters[self.parameter])
                self._source = QgsProcessingFeatureSource(self._reopened_layer, job.context)
                return

    def set_crs(self, crs: QgsCoordinateReferenceSystem) -> None:
        """Set `qgis_crs`, and `crs` to its text form, which is None for an undefined CRS."""
        self.qgis_crs = crs
        self.crs = self._transforms.format_crs(crs)

    def has_field(self, field_name: str) -> bool:
        """Return whether the layer has `field_name`, ignoring case and padding."""
        return has_fields(self.fields.names(), [field_name])

    def resolve_field_name(self, parameter: str, requested_name: str) -> str:
        """Return the field name that matches `requested_name`, or raise if none matches."""
        field_names: list[str] = self.fields.names()
        if requested_name in field_names:
            return requested_name
        for field_name in field_names:
            if has_fields([field_name], [requested_name]):
                return field_name
        raise make_missing_field_error(parameter, requested_name, field_names)

    def validate_not_key_or_coordinate(
        self, parameter: str, column: Column, xy: Array | None
    ) -> None:
        """Raise if `column` is the layer's key, or an axis of `xy` with shape (row_count, 2)."""
        key_indices = self.layer.primaryKeyAttributes() if self.layer is not None else []
        is_primary_key = key_indices == [self.fields.indexOf(column.name)]
        has_key_name = column.name.lower() in _KEY_FIELD_NAMES
        if (is_primary_key or has_key_name) and len(set(column.values)) == len(self):
            raise SpatialFoldsError(
                tr(
                    "{parameter} is '{name}', the layer's primary key. Select the field with the "
                    "measured values.",
                    parameter=parameter,
                    name=column.name,
                )
            )
        if _is_coordinate_column(column, xy):
            raise SpatialFoldsError(
                tr(
                    "{parameter} is '{name}', a coordinate field. Select the field with the "
                    "measured values.",
                    parameter=parameter,
                    name=column.name,
                )
            )

    def _request_features(self, request: QgsFeatureRequest) -> Any:
        """Return an iterator over the features of `request`, including invalid geometries."""
        # The core repairs polygons, so that QGIS Desktop and batch runs have equal results.
        return self._source.getFeatures(
            request, QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
        )

    def _scan_features(
        self, field_names: Iterable[str], progress: Progress, reads_geometry: bool = True
    ) -> Iterator[list[QgsGeometry]]:
        """Yield the geometries in batches, then store the columns `field_names` in `columns`."""
        values_by_name: dict[str, list[Any]] = {name: [] for name in field_names}
        field_indices = [self.fields.indexOf(name) for name in values_by_name]
        request = QgsFeatureRequest()
        # A table needs all attributes, which identify its blank rows.
        if self.has_geometry:
            request.setSubsetOfAttributes(field_indices)
        if not reads_geometry:
            request.setFlags(request.flags() | QgsFeatureRequest.Flag.NoGeometry)
        for batch_index, batch in enumerate(iterate_batches(self._request_features(request))):
            first_row = batch_index * BATCH_SIZE
            progress(min(first_row / self._estimated_row_count, 1))
            features = batch if self.has_geometry else self._drop_blank_rows(batch, first_row)
            self._feature_ids.extend(map(QgsFeature.id, features))
            for field_index, values in zip(field_indices, values_by_name.values()):
                values.extend(read_attribute_values(features, field_index))
            yield list(map(QgsFeature.geometry, features))
        self._store_columns(values_by_name)
        if not len(self):
            raise SpatialFoldsError(
                tr(
                    "{parameter} has no rows. Check the layer, its filter and its selection.",
                    parameter=self.parameter,
                )
            )

    def _store_columns(self, values_by_name: dict[str, list[Any]]) -> None:
        """Set `columns`, after removing the formula escapes that a CSV output may contain."""
        disk_path = get_layer_path("", self.layer) if self.layer is not None else None
        if disk_path is not None and disk_path.extension in CSV_EXTENSIONS:
            for values in values_by_name.values():
                values[:] = map(unescape_formula, values)
        # Where one column's decimal separator is ambiguous, the other text fields determine it.
        normalise_decimals = partial(normalise_numbers, get_other_cells=self._iterate_leading_text)
        self.columns = {
            name: Column(name, values, normalise_decimals)
            for name, values in values_by_name.items()
        }

    def _iterate_leading_text(self) -> Iterator[str]:
        """Yield the text values of all fields in the leading rows."""
        request = QgsFeatureRequest().setLimit(_SEPARATOR_CHECK_ROW_COUNT)
        for feature in self._request_features(request):
            yield from (value for value in feature.attributes() if isinstance(value, str))

    def _drop_blank_rows(self, features: list[QgsFeature], first_row: int) -> list[QgsFeature]:
        """Return `features` without the empty rows that spreadsheets save, and record those rows.

        Raise if a row or the header contains bytes that the layer's encoding cannot decode.
        """
        if first_row == 0 and _REPLACEMENT_CHARACTER in "".join(self.fields.names()):
            raise self._make_encoding_error(0)
        populated_features = []
        for row, feature in enumerate(features, first_row):
            text = "".join(str(value) for value in feature.attributes() if not is_null(value))
            if _REPLACEMENT_CHARACTER in text:
                raise self._make_encoding_error(row)
            if text.strip():
                populated_features.append(feature)
            else:
                self._blank_rows.add(row)
        return populated_features

    def _make_encoding_error(self, row: int) -> SpatialFoldsError:
        """Return the error for undecodable text in `row`, which counts from 0."""
        return SpatialFoldsError(
            tr(
                "{parameter} has invalid characters near row {row}: its text encoding is not "
                "UTF-8. Save it as 'CSV UTF-8', or set the layer's encoding.",
                parameter=self.parameter,
                row=row + 1,
            )
        )

    def read_columns(self, field_names: Iterable[str], progress: Progress) -> None:
        """Read `field_names` into `columns`, without any geometry."""
        for _ in self._scan_features(field_names, progress, reads_geometry=False):
            pass

    def read_table(
        self, axes: Sequence[str], field_names: Iterable[str], progress: Progress
    ) -> Points:
        """Return the points in the x and y fields `axes`, and store the columns `field_names`."""
        self.read_columns([*field_names, *axes], progress)
        self.table_xy = np.column_stack([parse_numbers(self.columns[axis]) for axis in axes])
        return Points(self.table_xy, self.crs)

    def read_points(self, field_names: Iterable[str], progress: Progress) -> Points:
        """Return the layer's points and multipoints, and store the columns `field_names`."""
        field_names = list(field_names)
        if self._is_entire_layer and not field_names:
            point_table = read_geopackage_points(self.layer, progress)
            if point_table is not None:
                self._feature_ids.frombytes(point_table.feature_ids.tobytes())
                return Points(point_table.xy, self.crs)
        has_single_points = self.is_points and not QgsWkbTypes.isMultiType(self.wkb_type)
        xy_batches = []
        points_by_row: dict[int, Array] = {}
        for geometries in self._scan_features(field_names, progress):
            if has_single_points:
                xy_batches.append(read_first_vertices(geometries))
            else:
                xy_batches.append(self._compute_point_centroids(geometries))
                points_by_row.update(read_multipoints(geometries, len(self) - len(geometries)))
        xy = np.concatenate(xy_batches)
        return Points(xy, self.crs, multipoints=collect_multipoints(xy, points_by_row))

    def _compute_point_centroids(self, geometries: list[QgsGeometry]) -> Array:
        """Return the centroids, in shape (geometry_count, 2). Raise for a line or a polygon."""
        if any(geometry.type() != _POINT and not geometry.isEmpty() for geometry in geometries):
            raise make_geometry_type_error(self.parameter)
        return read_first_vertices(
            [geometry if geometry.isEmpty() else geometry.centroid() for geometry in geometries]
        )

    def read_locations(self, field_names: Iterable[str], progress: Progress) -> Points | None:
        """Return the first vertex of each row, of any geometry type, or None if no row has one."""
        geometry_batches = self._scan_features(field_names, progress)
        xy = np.concatenate(list(map(read_first_vertices, geometry_batches)))
        return Points(xy, self.crs) if np.isfinite(xy).any() else None

    def read_geometries(self, field_names: Iterable[str], progress: Progress) -> Geometries:
        """Return the layer's geometries as Shapely objects, and store the columns `field_names`."""
        from ....core.space.geometry.polygons import decode_wkb

        if not self.has_geometry:
            raise SpatialFoldsError(
                tr(
                    "{parameter} is a table with no geometry. Load it with its coordinates, as a "
                    "delimited text layer.",
                    parameter=self.parameter,
                )
            )
        geometries = chain.from_iterable(self._scan_features(field_names, progress))
        wkb_values = map(encode_linear_wkb, geometries)
        shapes = [None if wkb is None else decode_wkb(wkb) for wkb in wkb_values]
        return Geometries(shapes, self.crs)

    def iterate_features(self) -> Iterator[QgsFeature]:
        """Return an iterator over the features of the first pass, with all their attributes."""
        return chain.from_iterable(self._iterate_verified_batches())

    def _iterate_verified_batches(self) -> Iterator[list[QgsFeature]]:
        """Yield the features in batches. Raise if their ids differ from those of the first pass."""
        features = self._request_features(QgsFeatureRequest())
        if self._blank_rows:
            features = (
                feature for row, feature in enumerate(features) if row not in self._blank_rows
            )
        row_count = 0
        for batch in iterate_batches(features):
            expected_ids = self._feature_ids[row_count : row_count + len(batch)]
            if array("q", map(QgsFeature.id, batch)) != expected_ids:
                raise self._make_modified_layer_error()
            row_count += len(batch)
            yield batch
        if row_count != len(self):
            raise self._make_modified_layer_error()

    def _make_modified_layer_error(self) -> SpatialFoldsError:
        """Return the error for a layer whose features differ between the two passes."""
        return SpatialFoldsError(
            tr(
                "{parameter} changed while it was being read. Save the layer to a file, and rerun "
                "the algorithm.",
                parameter=self.parameter,
            )
        )


def _is_coordinate_column(column: Column, xy: Array | None) -> bool:
    """Return whether the leading values of `column` equal an axis of `xy` with 3 or more values."""
    leading_rows = slice(_COORDINATE_CHECK_ROW_COUNT)
    leading_column = Column(column.name, column.values[leading_rows], column.normalise_decimals)
    values = parse_numbers_unless_text(leading_column, allow_mixed_text=True)
    if xy is None or values is None:
        return False
    return any(
        len(np.unique(axis)) > 2 and np.allclose(values, axis, rtol=1e-9, atol=0, equal_nan=True)
        for axis in xy[leading_rows].T
    )

"""Reading of tables that have title rows above their header.

The header is identified as the row that contains the requested field names.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice, product
from pathlib import Path
from typing import Any

from qgis.core import QgsFeature, QgsVectorLayer
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ....core.errors import SpatialFoldsError
from ....core.messages import tr
from ..run.compat import create_field
from ..run.paths import TEXT_TABLE_EXTENSIONS, get_layer_path
from ..run.qt_values import is_null

MAX_TITLE_ROWS = 20
_MAX_TITLE_BYTES = 65_536
# The delimited text provider expects a tab as an escape sequence.
_DELIMITERS = (",", ";", "\\t")


def has_fields(field_names: Sequence[Any], required_names: Sequence[str]) -> bool:
    """Return whether `field_names` include `required_names`, ignoring case and padding."""
    available_names = {str(name).strip().lower() for name in field_names}
    return all(name.strip().lower() in available_names for name in required_names)


def reopen_at_header(layer: QgsVectorLayer, field_names: Sequence[str]) -> QgsVectorLayer | None:
    """Return the table with the row that contains `field_names` as its header.

    Return None if no row contains them, or if `layer` is not an unfiltered, unmodified file.
    """
    disk_path = get_layer_path("", layer)
    if disk_path is None or layer.subsetString() or layer.isModified():
        return None
    if disk_path.extension in TEXT_TABLE_EXTENSIONS:
        return _open_delimited_text(disk_path.path, layer.dataProvider().encoding(), field_names)
    return _copy_rows_below_header(layer, field_names)


def validate_no_selection(parameter: str, source_value: Any) -> None:
    """Raise if `source_value` selects rows, which a reopened table would ignore."""
    if (
        getattr(source_value, "selectedFeaturesOnly", False)
        or getattr(source_value, "filterExpression", "")
        or getattr(source_value, "featureLimit", -1) != -1
    ):
        raise SpatialFoldsError(
            tr(
                "{parameter} has rows above its header, so its selection, filter or feature limit "
                "cannot be applied. Delete those rows from the file.",
                parameter=parameter,
            )
        )


def _open_delimited_text(
    path: Path, encoding: str, field_names: Sequence[str]
) -> QgsVectorLayer | None:
    """Return a text file as a layer that starts at the line with `field_names`, or None."""
    with path.open("rb") as file:
        leading_text = file.read(_MAX_TITLE_BYTES).decode(errors="replace").lower()
    candidate_line_indices = [
        line_index
        for line_index, line in enumerate(leading_text.splitlines()[:MAX_TITLE_ROWS])
        if all(name.strip().lower() in line for name in field_names)
    ]
    for line_index, delimiter in product(candidate_line_indices, _DELIMITERS):
        query = QUrlQuery()
        query.setQueryItems(
            [
                ("delimiter", delimiter),
                ("skipLines", str(line_index)),
                ("encoding", encoding),
                ("geomType", "none"),
                ("detectTypes", "no"),
            ]
        )
        url = QUrl.fromLocalFile(str(path))
        url.setQuery(query)
        table = QgsVectorLayer(bytes(url.toEncoded()).decode(), "", "delimitedtext")
        if has_fields(table.fields().names(), field_names):
            return table
    return None


def _copy_rows_below_header(
    layer: QgsVectorLayer, field_names: Sequence[str]
) -> QgsVectorLayer | None:
    """Return a memory layer of a spreadsheet's rows below the row with `field_names`, or None."""
    rows = (feature.attributes() for feature in layer.getFeatures())
    title_rows = islice(rows, MAX_TITLE_ROWS)
    header = next((row for row in title_rows if has_fields(row, field_names)), None)
    if header is None:
        return None
    fields = [
        create_field(default_name if is_null(cell) else str(cell), str)
        for default_name, cell in zip(layer.fields().names(), header)
    ]
    table = QgsVectorLayer("None", "", "memory")
    table.dataProvider().addAttributes(fields)
    table.updateFields()
    for row in rows:
        feature = QgsFeature()
        feature.setAttributes(row)
        table.dataProvider().addFeature(feature)
    return table

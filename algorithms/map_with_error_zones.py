"""The input ZONES and the output ZONAL_STATISTICS of `mapwitherror`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsFeature,
    QgsFields,
    QgsWkbTypes,
)

from ..core.arrays import Array
from ..core.mapping.zonal_map import ZonalMap
from ..core.mapping.zonal_statistics import ZonalTable, count_interval_decimals
from ..core.mapping.zones import LabelledPolygons
from ..core.messages import tr
from ..core.progress import Progress, scale_progress
from . import map_styles
from .shared.reading.inputs import Inputs
from .shared.run.job import Job
from .shared.styling import vectors
from .shared.writing.formats import Schema
from .shared.writing.layers import (
    append_attributes,
    create_feature,
    get_extension,
    get_schema,
    infer_field_types,
    write_layer,
)
from .shared.writing.maps import MAP_Z_ORDER

PROBABILITY_DECIMALS = 2


def list_zone_label_fields(job: Job) -> list[str]:
    """Return the display field of ZONES, which names the zones in the report, if it has one."""
    layer = job.get_layer("ZONES") if job.has_value("ZONES") else None
    return [layer.displayField()] if layer is not None and layer.displayField() else []


def get_zones(inputs: Inputs) -> LabelledPolygons | None:
    """Return the polygons of ZONES, labelled by their display field or else by their row number."""
    polygons = inputs.extra_geometries["ZONES"]
    if polygons is None:
        return None
    labels: list[object] = list(range(1, len(polygons.geometries) + 1))
    for column in inputs.get_layer_columns("ZONES").values():
        labels = list(column.values)
    return LabelledPolygons(polygons, labels)


def write_zonal_statistics(
    inputs: Inputs, zonal_map: ZonalMap, title: str, progress: Progress
) -> None:
    """Write the features of ZONES and a row for the whole map, once per group, with statistics."""
    job = inputs.job
    source = inputs.secondary_sources.get("ZONES")
    if source is None and not job.has_value("ZONAL_STATISTICS"):
        return
    table = zonal_map.compute_zonal_table(scale_progress(progress, 0, 0.9))
    job.log_messages(table.list_notices())
    if not job.has_value("ZONAL_STATISTICS"):
        return
    schema = Schema(QgsFields(), QgsWkbTypes.Type.NoGeometry, QgsCoordinateReferenceSystem())
    if source is not None:
        schema = get_schema(source)
    if len(table.groups) > 1:
        schema = schema._replace(is_fid_primary_key=False)
    # Older versions of GDAL cannot write a FlatGeobuf feature that has no geometry.
    has_map_row = source is None or get_extension(job, "ZONAL_STATISTICS") != ".fgb"
    if not has_map_row:
        job.log_warning(
            tr("A FlatGeobuf file has no row for the whole map. To keep it, select a GeoPackage.")
        )

    def iterate_features() -> Iterator[QgsFeature]:
        """Yield each group's zones, and then a feature without geometry for the whole map."""
        for _ in table.groups:
            if source is not None:
                yield from source.iterate_features()
            if has_map_row:
                yield create_feature([None] * len(schema.fields))

    columns = _build_columns(table, has_map_row)
    written_names = write_layer(
        job,
        "ZONAL_STATISTICS",
        schema,
        infer_field_types(columns),
        append_attributes(iterate_features(), len(schema.fields), columns.values()),
        len(columns["scope"]),
        scale_progress(progress, 0.9, 1),
    )
    if source is None:
        job.set_layer_name("ZONAL_STATISTICS", tr("{title}: whole map", title=title))
        return
    job.set_style("ZONAL_STATISTICS", _make_style(table, dict(zip(columns, written_names))))
    job.set_layer_name("ZONAL_STATISTICS", tr("{title}: zones", title=title), MAP_Z_ORDER + 2)


def _build_columns(table: ZonalTable, has_map_row: bool) -> dict[str, Array]:
    """Return the added fields, with one value for each feature of each group."""
    scopes = ["zone"] * len(table.zones.labels) + ["map"] * has_map_row
    columns = {"scope": np.array(scopes * len(table.groups), dtype=object)}
    if table.metadata.by:
        columns["group"] = np.array(table.groups, dtype=object).repeat(len(scopes))
    return {
        **columns,
        **{name: column[:, : len(scopes)].ravel() for name, column in table.columns.items()},
    }


def _make_style(table: ZonalTable, field_names: Mapping[str, str]) -> vectors.Style:
    """Return a labelled style of the first group's means or majority classes.

    `field_names` has the name under which each column was written.
    """

    def select_first_group(expression: str) -> str:
        """Return `expression`, or with groups one that is NULL except in the first group."""
        if not table.metadata.by:
            return expression
        condition = QgsExpression.createFieldEqualityExpression(
            field_names["group"], table.groups[0]
        )
        return f"if({condition}, {expression}, NULL)"

    classes = table.metadata.response.classes
    references = {name: QgsExpression.quotedColumnRef(field) for name, field in field_names.items()}
    if classes:
        label = select_first_group(references["majority"])
        style = vectors.make_class_style(label, classes)
    else:
        label = select_first_group(_build_mean_label(table, references))
        means = table.columns["mean"][0, :-1]
        style = vectors.make_quantile_style(select_first_group(references["mean"]), means)
    return partial(map_styles.apply_zone_style, style=style, label=label)


def _build_mean_label(table: ZonalTable, references: Mapping[str, str]) -> str:
    """Return an expression of the mean and any interval, given the quoted field `references`."""
    if "mean_low" not in references:
        return f"format_number({references['mean']}, {PROBABILITY_DECIMALS})"
    widths = np.nan_to_num(table.columns["mean_high"][0] - table.columns["mean_low"][0])
    median_width = float(np.median(widths[widths > 0])) if widths.any() else 1.0
    decimals = max(count_interval_decimals(median_width), 0)
    mean, lower_bound, upper_bound = (
        f"format_number({references[name]}, {decimals})"
        for name in ("mean", "mean_low", "mean_high")
    )
    return f"{mean} || '\\n(' || {lower_bound} || ' … ' || {upper_bound} || ')'"

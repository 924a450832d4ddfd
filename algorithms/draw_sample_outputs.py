"""The point layer of `drawsample`, with a style and a form that do not reveal the map's class."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np
from qgis.core import (
    QgsEditorWidgetSetup,
    QgsFields,
    QgsGeometry,
    QgsLayerMetadata,
    QgsPalLayerSettings,
    QgsPointXY,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
    QgsWkbTypes,
)

from ..core.messages import tr
from ..core.palette import ROLE_COLOURS
from ..core.progress import Progress
from ..core.sampling.design_record import DESIGN_FIELD
from ..core.sampling.locations import SampleLocations
from .shared.reading.metadata import add_settings
from .shared.run.job import Job
from .shared.styling import vectors
from .shared.writing.formats import Schema
from .shared.writing.layers import append_attributes, create_feature, write_layer

# Each of these fields identifies the stratum, which for a categorical map is the mapped class.
HIDDEN_FIELDS = ("stratum", "weight", DESIGN_FIELD)
MAX_LABELLED_POINT_COUNT = 100
UNOBSERVED_COLOUR = "#ffffff"
LABEL_DISTANCE_MILLIMETRES = 2
_MAX_INTEGER_FIELD_VALUE = 2**31 - 1


def write_locations(job: Job, locations: SampleLocations, progress: Progress) -> None:
    """Write `locations` to OUTPUT, with an empty field for the observations."""
    point_count = len(locations)
    codes = locations.stratum
    has_integer_codes = all(
        code.is_integer() and abs(code) <= _MAX_INTEGER_FIELD_VALUE for code in codes.tolist()
    )
    columns = {
        "point": np.arange(1, point_count + 1),
        "observed": np.full(point_count, np.nan),
        "stratum": codes.astype(np.int64) if has_integer_codes else codes,
        "weight": locations.weight,
        DESIGN_FIELD: np.array(locations.design, dtype=object),
    }
    field_types: dict[str, type] = {
        "point": int,
        "observed": str if locations.kind in ("classes", None) else float,
        "stratum": int if has_integer_codes else float,
        "weight": float,
        DESIGN_FIELD: str,
    }
    features = (
        create_feature([], QgsGeometry.fromPointXY(QgsPointXY(x, y)).asWkb())
        for x, y in locations.xy.tolist()
    )
    schema = Schema(QgsFields(), QgsWkbTypes.Type.Point, job.transforms.parse_crs(locations.crs))
    features_with_attributes = append_attributes(features, 0, columns.values())
    write_layer(job, "OUTPUT", schema, field_types, features_with_attributes, point_count, progress)
    settings = {name: value for name, value in locations.parameters.items() if value is not None}
    job.set_style(
        "OUTPUT",
        partial(_apply_style, class_names=locations.class_names),
        add_settings(QgsLayerMetadata(), "sample", settings),
    )
    is_infill = locations.sampling == "infill"
    job.set_layer_name("OUTPUT", tr("Infill locations") if is_infill else tr("Validation sample"))


def _apply_style(layer: QgsVectorLayer, class_names: Sequence[str]) -> None:
    """Colour the points by whether they have been observed, label a few, and set up the form."""
    legend = [
        (0, UNOBSERVED_COLOUR, tr("not yet observed")),
        (1, ROLE_COLOURS["train"], tr("observed")),
    ]
    is_observed = "if(coalesce(to_string(\"observed\"), '') = '', 0, 1)"
    vectors.apply_categories(layer, is_observed, legend)
    if layer.featureCount() <= MAX_LABELLED_POINT_COUNT:
        label_settings = QgsPalLayerSettings()
        label_settings.fieldName = "point"
        label_settings.dist = LABEL_DISTANCE_MILLIMETRES
        text_format = label_settings.format()
        text_format.buffer().setEnabled(True)
        label_settings.setFormat(text_format)
        layer.setLabeling(QgsVectorLayerSimpleLabeling(label_settings))
        layer.setLabelsEnabled(True)
    layer.setDisplayExpression('"point"')
    _configure_form(layer, class_names)


def _configure_form(layer: QgsVectorLayer, class_names: Sequence[str]) -> None:
    """Offer `class_names` for the observations, and hide `HIDDEN_FIELDS` in the form and table."""
    fields = layer.fields()
    if class_names:
        # The map may lack a class that occurs on the ground.
        options = [{name: name} for name in dict.fromkeys([*class_names, tr("other")])]
        value_map = QgsEditorWidgetSetup("ValueMap", {"map": options})
        layer.setEditorWidgetSetup(fields.lookupField("observed"), value_map)
    for name in HIDDEN_FIELDS:
        layer.setEditorWidgetSetup(fields.lookupField(name), QgsEditorWidgetSetup("Hidden", {}))
    table_config = layer.attributeTableConfig()
    table_config.update(fields)
    for index, column in enumerate(table_config.columns()):
        if column.name in HIDDEN_FIELDS:
            table_config.setColumnHidden(index, True)
    layer.setAttributeTableConfig(table_config)

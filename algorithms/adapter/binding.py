"""Preparation of a run for cross-validation: its values, with placeholders for the fold layers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from qgis.core import QgsReferencedRectangle, QgsWkbTypes

from ...core.data.columns import Column, encode_labels
from ...core.data.dataset import DatasetMetadata
from ...core.errors import SpatialFoldsError
from ...core.messages import format_list, tr
from ..shared.algorithm import Algorithm
from ..shared.run.qt_values import is_null
from ..shared.run.values import validate_number
from .fold_layers import SampleTable
from .graphical_models import validate_steps
from .grids import GridExtents, get_gdal_nodata_values, is_gdal_grid
from .outputs import select_output
from .references import (
    TEST_PLACEHOLDER,
    FoldLayer,
    InterpolationData,
    ReferenceBinder,
    list_fold_layers,
)
from .runs import Run
from .sample_layers import SampleLayers

# The parameters that name the modelled field, in GDAL, GRASS and this plugin.
_RESPONSE_PARAMETERS = ("Z_FIELD", "zcolumn", "RESPONSE")


@dataclass
class BoundRun:
    """An algorithm with values that contain placeholders and no destinations.

    Attributes:
        table: The first layer of samples that the algorithm reads.
        is_validated: Whether the algorithm has accepted the values for one fold.
    """

    algorithm: Any
    values: dict[str, Any]
    output: str
    prediction: str
    table: SampleTable
    sample_layers: SampleLayers
    is_validated: bool = False

    def get_extents(self, metadata: DatasetMetadata) -> GridExtents:
        """Return the extents that cover the samples and any generated background points."""
        job = self.sample_layers.job
        areas = [
            QgsReferencedRectangle(self.sample_layers.bounds, self.sample_layers.input_table.crs)
        ]
        if metadata.has_generated_background:
            areas += self.sample_layers.predictor_areas
        return GridExtents(areas, self.table.crs, job.context)


def bind_run(run: Run, algorithm: Any, sample_layers: SampleLayers) -> BoundRun:
    """Return `run` ready for any fold. Raise if it does not use the samples, or would leak them."""
    title = algorithm.displayName()
    inputs, output = _select_plugin_output(algorithm, run, sample_layers.response)
    binder = ReferenceBinder(sample_layers)
    validate_steps(algorithm, binder)
    values = {}
    for definition in algorithm.parameterDefinitions():
        name = definition.name()
        value = inputs.get(name)
        if is_null(value):
            value = definition.defaultValue()
        if not definition.isDestination() and not is_null(value):
            location = tr("The parameter '{name}' of '{algorithm}'", name=name, algorithm=title)
            # Processing would replace text in an optional number with the default.
            validate_number(definition, value)
            values[name] = binder.bind_value(value, definition.type(), location)
    if is_gdal_grid(algorithm):
        values.update(get_gdal_nodata_values(algorithm, values))
    fold_layers = list_fold_layers(
        [
            value
            for name, value in values.items()
            if algorithm.parameterDefinition(name).type() != "extent"
        ]
    )
    tables = [fold_layer.table for fold_layer in fold_layers if fold_layer.table is not None]
    if not tables:
        raise SpatialFoldsError(
            tr(
                "No parameter of '{algorithm}' refers to the samples, so its result would not "
                "depend on the fold. Set its input layer to the layer of INPUT, or to @train.",
                algorithm=title,
            )
        )
    _validate_response_field(algorithm, values, tables[0], sample_layers)
    _warn_of_unknown_names(algorithm, inputs, sample_layers)
    copy_names = sample_layers.test_writer.copy_names if FoldLayer(None) in fold_layers else []
    if copy_names:
        sample_layers.job.log_warning(
            tr(
                "These fields are functions of the response, so they are NULL in the test layer: "
                "{names}.",
                names=format_list(copy_names, len(copy_names)),
            )
        )
    output = select_output(algorithm, output, inputs)
    return BoundRun(algorithm, values, output, run.prediction, tables[0], sample_layers)


def _select_plugin_output(
    algorithm: Any, run: Run, response: Column | None
) -> tuple[Mapping[str, Any], str]:
    """Return the inputs and the requested output of `run`, completed for this plugin's maps.

    Those predict directly at the test rows, which is exact and faster than a grid. A run retains
    its prediction area if its fit depends on it, as ensemble weights and background points do.
    """
    if not isinstance(algorithm, Algorithm) or not algorithm.parameterDefinition("OUTPUT_RASTER"):
        return run.inputs, run.output
    has_area = any(map(run.inputs.get, ("BOUNDARY", "PREDICTOR_RASTERS", "TARGET_RASTERS")))
    is_presence_only = response is None or len(encode_labels(response).names) == 1
    retains_area = has_area and (is_presence_only or algorithm.name() != "predictsurface")
    output = run.output or ("OUTPUT_RASTER" if retains_area else "OUTPUT")
    if output == "OUTPUT_RASTER" and not has_area:
        output = "OUTPUT"
    if output != "OUTPUT":
        return {**run.inputs, "TARGETS": None}, output
    return {**run.inputs, "TARGETS": TEST_PLACEHOLDER, "BOUNDARY": None}, output


def _validate_response_field(
    algorithm: Any, values: Mapping[str, Any], table: SampleTable, sample_layers: SampleLayers
) -> None:
    """Raise if `algorithm` is known to model a field of `table` other than the response."""
    response = sample_layers.response
    if response is None or table.fields.lookupField(response.name) < 0:
        return
    # In other GRASS modules than the interpolators, "column" has other meanings.
    parameter_names = (
        ("column", "zcolumn") if ":v.surf." in algorithm.id() else _RESPONSE_PARAMETERS
    )
    field_names = [values[name] for name in parameter_names if values.get(name)]
    for value in values.values():
        if isinstance(value, InterpolationData):
            field_names += value.list_field_names()
    if is_gdal_grid(algorithm) and not (field_names or QgsWkbTypes.hasZ(table.wkb_type)):
        field_names = [] if "-zfield" in values["EXTRA"] else [""]
    if field_names and response.name.lower() not in (str(name).lower() for name in field_names):
        raise SpatialFoldsError(
            tr(
                "'{algorithm}' uses the field '{field_name}', but RESPONSE is '{name}'. Select the "
                "same field in both.",
                algorithm=algorithm.displayName(),
                field_name=str(field_names[0]),
                name=response.name,
            )
        )


def _warn_of_unknown_names(
    algorithm: Any, inputs: Mapping[str, Any], sample_layers: SampleLayers
) -> None:
    """Log a warning that lists the keys of `inputs` that are not parameters of `algorithm`."""
    names = [definition.name() for definition in algorithm.parameterDefinitions()]
    unknown_names = [f"'{name}'" for name in inputs if name not in names]
    if unknown_names:
        sample_layers.job.log_warning(
            tr(
                "Parameters that '{algorithm}' does not have are ignored: {names}.",
                algorithm=algorithm.displayName(),
                names=format_list(unknown_names),
            )
        )

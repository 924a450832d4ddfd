"""The values with which an algorithm's dialog opens: the samples, the response and a grid."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterDefinition, QgsVectorLayer

from ...algorithms.adapter.runs import ITEM_SEPARATOR

# The default cell size of IDW and TIN is 0.1, which gives a 3 km square 900 million cells.
CELLS_PER_SIDE = 200
# The names that QGIS, GDAL, GRASS, SAGA and this plugin give to the field that is predicted.
_RESPONSE_PARAMETER_NAMES = ("RESPONSE", "Z_FIELD", "ZCOLUMN", "COLUMN", "FIELD", "ATTRIBUTE")
# The parameter type of the layer list of IDW and TIN, before and from QGIS 4.4.
_INTERPOLATION_DATA_TYPES = ("idw_interpolation_data", "interpolationdata")


def make_initial_values(algorithm: Any, layer: QgsVectorLayer, response: str) -> dict[str, Any]:
    """Return values that apply `algorithm` to the field `response` of `layer`, which may be ""."""
    definitions = algorithm.parameterDefinitions()
    layer_definitions = [item for item in definitions if item.type() in ("source", "vector")]
    sample_parameter = layer_definitions[0].name() if layer_definitions else ""
    extent = layer.extent()
    cell_size = float(f"{max(extent.width(), extent.height()) / CELLS_PER_SIDE:.1g}")
    extent = extent.buffered(cell_size)
    field_index = layer.fields().indexOf(response)
    values: dict[str, Any] = {}
    for definition in definitions:
        name = definition.name()
        is_optional = definition.flags() & QgsProcessingParameterDefinition.Flag.FlagOptional
        if name == sample_parameter:
            values[name] = layer.id()
        elif definition.type() == "field" and name.upper() in _RESPONSE_PARAMETER_NAMES:
            if response and definition.parentLayerParameterName() == sample_parameter:
                values[name] = response
        elif definition.type() in _INTERPOLATION_DATA_TYPES and field_index >= 0:
            values[name] = ITEM_SEPARATOR.join([layer.source(), "0", str(field_index), "0"])
        elif definition.type() == "extent" and cell_size and not is_optional:
            bounds = (extent.xMinimum(), extent.xMaximum(), extent.yMinimum(), extent.yMaximum())
            crs_suffix = f" [{layer.crs().authid()}]" if layer.crs().authid() else ""
            values[name] = ",".join(map(str, bounds)) + crs_suffix
        elif name in ("PIXEL_SIZE", "GRASS_REGION_CELLSIZE_PARAMETER") and cell_size:
            values[name] = cell_size
    return values

"""Factories for Processing parameter definitions, each of which requires a help text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Union

from qgis.core import (
    QgsApplication,
    QgsProcessing,
    QgsProcessingOutputDefinition,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterString,
)

from ....core.choices import describe_option

if TYPE_CHECKING:
    from typing import TypeAlias

Parameter: TypeAlias = QgsProcessingParameterDefinition
# A parameter, or a result that has no destination parameter.
Definition = Union[QgsProcessingParameterDefinition, QgsProcessingOutputDefinition]

POINTS = QgsProcessing.SourceType.TypeVectorPoint
POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
ANY_GEOMETRY = QgsProcessing.SourceType.TypeVectorAnyGeometry
# This type accepts any vector layer, with or without geometry.
TABLE = QgsProcessing.SourceType.TypeVector


def is_desktop() -> bool:
    """Return whether the plugin runs in QGIS Desktop, and not in qgis_process or a script."""
    return bool(QgsApplication.platform() == "desktop")


def add_help(parameter: Parameter, help_text: str) -> Parameter:
    """Set the help text of `parameter`, and return `parameter`."""
    parameter.setHelp(help_text)
    return parameter


def mark_advanced(*parameters: Parameter) -> list[Parameter]:
    """Move `parameters` to the dialog's advanced section, and return them."""
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | Parameter.Flag.FlagAdvanced)
    return list(parameters)


def make_source(
    name: str,
    label: str,
    help_text: str,
    source_type: QgsProcessing.SourceType,
    *,
    is_required: bool = False,
) -> Parameter:
    """Return a parameter that selects a vector layer of `source_type`."""
    parameter = QgsProcessingParameterFeatureSource(
        name, label, [source_type], optional=not is_required
    )
    return add_help(parameter, help_text)


def make_field(
    name: str,
    label: str,
    help_text: str,
    *,
    layer_parameter: str = "INPUT",
    is_multiple: bool = False,
    is_required: bool = False,
) -> Parameter:
    """Return a parameter that selects one or several fields of the layer in `layer_parameter`."""
    parameter = QgsProcessingParameterField(
        name,
        label,
        parentLayerParameterName=layer_parameter,
        allowMultiple=is_multiple,
        optional=not is_required,
    )
    if is_required and not is_multiple:
        # The dialog would preselect the first field, which is often the primary key.
        parameter.setGuiDefaultValueOverride("")
    return add_help(parameter, help_text)


def make_float(
    name: str,
    label: str,
    help_text: str,
    *,
    default: float | None = None,
    minimum: float | None = 0,
    maximum: float | None = None,
    decimals: int = 2,
    is_required: bool = False,
) -> Parameter:
    """Return a floating-point parameter, optional unless it has a default or `is_required`.

    Lengths use this type too, in metres, because Processing's distance type takes the CRS's unit.
    """
    is_optional = default is None and not is_required
    parameter = QgsProcessingParameterNumber(
        name, label, QgsProcessingParameterNumber.Type.Double, default, is_optional
    )
    if minimum is not None:
        parameter.setMinimum(minimum)
    if maximum is not None:
        parameter.setMaximum(maximum)
    parameter.setMetadata({"widget_wrapper": {"decimals": decimals}})
    return add_help(parameter, help_text)


def make_integer(
    name: str, label: str, help_text: str, *, default: int | None = None, minimum: int = 0
) -> Parameter:
    """Return an integer parameter, which is optional unless it has a default."""
    is_optional = default is None
    parameter = QgsProcessingParameterNumber(
        name, label, QgsProcessingParameterNumber.Type.Integer, default, is_optional, minimum
    )
    return add_help(parameter, help_text)


def make_boolean(name: str, label: str, help_text: str) -> Parameter:
    """Return a Boolean parameter that defaults to false."""
    return add_help(QgsProcessingParameterBoolean(name, label, False), help_text)


def make_string(name: str, label: str, help_text: str, *, default: str | None = None) -> Parameter:
    """Return a string parameter, which is optional unless it has a default."""
    parameter = QgsProcessingParameterString(name, label, default, optional=default is None)
    return add_help(parameter, help_text)


def make_enum(
    name: str, label: str, help_text: str, options: Sequence[str], *, default: str
) -> Parameter:
    """Return a parameter that selects exactly one of `options`."""
    parameter = QgsProcessingParameterEnum(name, label, defaultValue=options.index(default))
    _set_options(parameter, options)
    return add_help(parameter, help_text)


def make_multiple_enum(name: str, label: str, help_text: str, options: Sequence[str]) -> Parameter:
    """Return an optional parameter that selects any number of `options`."""
    parameter = QgsProcessingParameterEnum(name, label, allowMultiple=True, optional=True)
    _set_options(parameter, options)
    return add_help(parameter, help_text)


def _set_options(parameter: QgsProcessingParameterEnum, options: Sequence[str]) -> None:
    """Store the option names in `parameter`. QGIS Desktop displays them with descriptions."""
    parameter.setOptions(list(map(_format_option_label, options) if is_desktop() else options))
    parameter.setMetadata({"names": list(options)})


def _format_option_label(option: str) -> str:
    """Return the description of `option` with its name, which messages and the manual use."""
    description = describe_option(option)
    return description if description == option.replace("_", " ") else f"{description} ({option})"


def get_option_names(parameter: Parameter) -> list[str]:
    """Return the untranslated option names of an enum parameter, in index order."""
    return list(parameter.metadata()["names"])


def make_sink(
    name: str,
    label: str,
    help_text: str,
    sink_type: QgsProcessing.SourceType = ANY_GEOMETRY,
    *,
    is_required: bool = False,
    is_created_by_default: bool = True,
) -> Parameter:
    """Return the destination parameter of a vector layer or table."""
    parameter = QgsProcessingParameterFeatureSink(
        name, label, sink_type, optional=not is_required, createByDefault=is_created_by_default
    )
    return add_help(parameter, help_text)


def make_raster_destination(name: str, label: str, help_text: str) -> Parameter:
    """Return the optional destination parameter of a raster."""
    return add_help(QgsProcessingParameterRasterDestination(name, label, optional=True), help_text)


def make_file_destination(
    name: str, label: str, help_text: str, extension: str, *, is_created_by_default: bool
) -> Parameter:
    """Return the optional destination parameter of a file. `extension` has no leading dot."""
    file_filter = f"{extension.upper()} (*.{extension})"
    parameter = QgsProcessingParameterFileDestination(
        name, label, file_filter, optional=True, createByDefault=is_created_by_default
    )
    return add_help(parameter, help_text)


def make_number_result(name: str, label: str) -> Definition:
    """Return the definition of a numeric result."""
    return QgsProcessingOutputNumber(name, label)


def make_string_result(name: str, label: str) -> Definition:
    """Return the definition of a string result."""
    return QgsProcessingOutputString(name, label)

"""Checks of the steps of a graphical model, and the copy of it that runs in a fold."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildParameterSource,
)

from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from .grids import GridExtents, get_gdal_nodata_values, is_gdal_grid
from .outputs import make_destination
from .references import ReferenceBinder, list_fold_layers, make_leak_error
from .runs import validate_executable

Source = QgsProcessingModelChildParameterSource
# The enum of source types has different names in different QGIS versions.
_STATIC_SOURCE_TYPE = Source.fromStaticValue(None).source()
# The algorithms that modify a dataset without a destination parameter, and the parameter that names
# it. None stands for a database.
_MODIFIED_PARAMETER_BY_ID = {
    "gdal:assignprojection": "INPUT",
    "gdal:overviews": "INPUT",
    "gdal:rasterize_over": "INPUT_RASTER",
    "gdal:rasterize_over_fixed_value": "INPUT_RASTER",
    "native:truncatetable": "INPUT",
    "gdal:importvectorintopostgisdatabaseavailableconnections": None,
    "gdal:importvectorintopostgisdatabasenewconnection": None,
    "native:importintopostgis": None,
    "native:importintospatialite": None,
    "native:postgisexecutesql": None,
    "native:spatialiteexecutesql": None,
    "native:spatialiteexecutesqlregistered": None,
    "qgis:importintopostgis": None,
    "qgis:importintospatialite": None,
}


def iterate_steps(algorithm: Any) -> Iterator[Any]:
    """Yield the active child algorithms of a model. Any other algorithm has none."""
    if isinstance(algorithm, QgsProcessingModelAlgorithm):
        yield from (step for step in algorithm.childAlgorithms().values() if step.isActive())


def requires_main_thread(algorithm: Any) -> bool:
    """Return whether `algorithm`, or any step at any depth, is not thread-safe."""
    return bool(algorithm.flags() & QgsProcessingAlgorithm.Flag.FlagNoThreading) or any(
        requires_main_thread(step.algorithm()) for step in iterate_steps(algorithm)
    )


def _get_static_values(step: Any) -> dict[str, Any]:
    """Return the values that are entered in `step` itself, by parameter name."""
    return {
        name: sources[0].staticValue()
        for name, sources in step.parameterSources().items()
        if len(sources) == 1 and sources[0].source() == _STATIC_SOURCE_TYPE
    }


def validate_steps(algorithm: Any, binder: ReferenceBinder, is_nested: bool = False) -> None:
    """Raise if a step reads the samples directly, or if it or `algorithm` modifies user data."""
    if algorithm.id() in _MODIFIED_PARAMETER_BY_ID and not is_nested:
        raise _make_modification_error(f"'{algorithm.displayName()}'")
    for step in iterate_steps(algorithm):
        location = tr(
            "The step '{step}' of the model '{model}'",
            step=step.description() or step.childId(),
            model=algorithm.displayName(),
        )
        validate_executable(step.algorithm())
        binder.bind_value(step.configuration(), "expression", location)
        for value in algorithm.variables().values():
            binder.validate_reference(str(value), location)
        for definition in step.algorithm().parameterDefinitions():
            if not definition.isDestination():
                _validate_step_input(step, definition, binder, location)
        _validate_step_outputs(step, location, is_nested)
        validate_steps(step.algorithm(), binder, is_nested=True)


def _validate_step_input(
    step: Any, definition: Any, binder: ReferenceBinder, location: str
) -> None:
    """Raise if the parameter `definition` of `step` has the samples entered in it."""
    default_sources = [Source.fromStaticValue(definition.defaultValue())]
    for source in step.parameterSources().get(definition.name()) or default_sources:
        binder.validate_expression(f"{source.expression()} {source.expressionText()}", location)
        for value in (source.staticValue(), source.expressionText()):
            if list_fold_layers(binder.bind_value(value, definition.type(), location)):
                raise make_leak_error(location, str(value))


def _make_modification_error(location: str) -> SpatialFoldsError:
    """Return the error for an algorithm or a step that modifies a dataset in place."""
    return SpatialFoldsError(
        tr(
            "{location} would modify existing data in every fold. Use an algorithm that writes a "
            "new output.",
            location=location,
        )
    )


def _validate_step_outputs(step: Any, location: str, is_nested: bool) -> None:
    """Raise if `step` would write to the user's data, or would fill a raster with zeros."""
    sources = step.parameterSources()
    if step.algorithmId() in _MODIFIED_PARAMETER_BY_ID:
        modified_sources = sources.get(_MODIFIED_PARAMETER_BY_ID[step.algorithmId()])
        if not modified_sources or not modified_sources[0].outputChildId():
            raise _make_modification_error(location)
    # The steps of a nested model are loaded anew in each run, so they cannot be changed.
    static_values = _get_static_values(step)
    has_destination = any(
        sources.get(definition.name()) and static_values.get(definition.name(), True)
        for definition in step.algorithm().destinationParameterDefinitions()
    )
    if is_nested and (has_destination or is_gdal_grid(step.algorithm())):
        raise SpatialFoldsError(
            tr(
                "{location} has an output file or a NoData value that must be replaced in each "
                "fold, which is not possible in a nested model. Move that step to the outer model.",
                location=location,
            )
        )


def copy_model_for_fold(model: Any, extents: GridExtents, directory: Path) -> Any:
    """Return a copy of `model` with common extents, whose steps write only to `directory`."""
    fold_model = QgsProcessingModelAlgorithm()
    fold_model.loadVariant(model.toVariant())
    fold_model.setSourceFilePath(model.sourceFilePath())
    steps = list(iterate_steps(model))
    used_outputs = {
        (source.outputChildId(), source.outputName())
        for step in steps
        for sources in step.parameterSources().values()
        for source in sources
    }
    reprojection_ids = {step.childId() for step in steps if _sets_crs(step)}
    for step_index, step in enumerate(steps):
        # After a reprojection, the CRS in which a step expects its extent is unknown.
        is_reprojected = reprojection_ids & set(model.dependsOnChildAlgorithms(step.childId()))
        values = _get_grid_values(model, step, None if is_reprojected else extents)
        final_outputs = [output.childOutputName() for output in step.modelOutputs().values()]
        for definition in step.algorithm().destinationParameterDefinitions():
            name = definition.name()
            is_optional = definition.checkValueIsAcceptable(None)
            is_unused = is_optional and (step.childId(), name) not in used_outputs
            values[name] = None
            if not (is_unused or name in final_outputs):
                values[name] = make_destination(definition, directory / f"step{step_index}")
        fold_step = fold_model.childAlgorithm(step.childId())
        # `setParameterSources`, which would replace all values at once, crashes QGIS 3.22.
        for name, value in values.items():
            fold_step.addParameterSources(name, [Source.fromStaticValue(value)])
    return fold_model


def _sets_crs(step: Any) -> bool:
    """Return whether any CRS parameter of `step` has a value."""
    sources = step.parameterSources()
    static_values = _get_static_values(step)
    values = [
        static_values.get(definition.name(), sources.get(definition.name()))
        for definition in step.algorithm().parameterDefinitions()
        if definition.type() == "crs"
    ]
    # The model designer stores an invalid CRS object for an empty parameter.
    return any(value.isValid() if hasattr(value, "authid") else value for value in values)


def _get_grid_values(model: Any, step: Any, extents: GridExtents | None) -> dict[str, Any]:
    """Return the NoData value and, with `extents`, the extents that replace those of `step`."""
    algorithm = step.algorithm()
    sources = step.parameterSources()
    static_values = _get_static_values(step)
    dynamic_names = {name for name in sources if sources[name] and name not in static_values}
    values = dict(static_values)
    grid_values = get_gdal_nodata_values(algorithm, values) if is_gdal_grid(algorithm) else {}
    values.update(grid_values)
    retained_names = {"EXTRA"} & dynamic_names
    for name in dynamic_names:
        definition = algorithm.parameterDefinition(name)
        if definition is not None and definition.type() == "raster":
            values[name] = name
        # An extent that is an input of the model is already the same in all folds.
        model_input = model.parameterDefinition(sources[name][0].parameterName())
        if model_input is not None and model_input.type() in ("extent", "raster"):
            retained_names.add(name)
    if extents is not None:
        grid_values.update(extents.get_extent_values(algorithm, values))
    return {name: value for name, value in grid_values.items() if name not in retained_names}


def uses_grass(algorithm: Any) -> bool:
    """Return whether `algorithm`, or any step at any depth, is a GRASS module."""
    return str(algorithm.id()).startswith(("grass:", "grass7:")) or any(
        uses_grass(step.algorithm()) for step in iterate_steps(algorithm)
    )

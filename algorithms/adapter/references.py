"""Replacement of the references to the samples in a run, and rejection of the remaining routes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from os.path import isfile
from pathlib import Path
from typing import Any, Callable

from qgis.core import (
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsMapLayer,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
)

from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from ..shared.run.paths import DiskPath, list_input_paths
from ..shared.run.qt_values import is_null
from .fold_layers import SampleTable
from .runs import ENTRY_SEPARATOR, ITEM_SEPARATOR, find_layer_by_uri, parse_property
from .sample_layers import SampleLayers

TRAIN_PLACEHOLDER = "@train"
TEST_PLACEHOLDER = "@test"
_RUNS_PARAMETER = "ALGORITHM_PARAMETERS"
# The value type with which IDW and TIN interpolate a field, and not Z or M values.
_ATTRIBUTE_VALUES = "0"
# The types of parameter whose text is not opened as a layer by Processing, but may name one.
_TEXT_TYPES = frozenset(
    {"string", "expression", "file", "matrix", "execute_sql", "aggregates", "fields_mapping"}
)
_EXPRESSION_TYPES = frozenset({"expression", "aggregates", "fields_mapping"})
# The types of parameter through which no attribute of a layer can be read.
_INERT_TYPES = frozenset(
    {"field", "enum", "number", "distance", "boolean", "band", "crs", "extent", "point", "raster"}
)
_LITERAL_PATTERN = re.compile(r"'((?:[^']|'')*)'")
_IDENTIFIER_PATTERN = re.compile(r'"((?:[^"]|"")*)"')
_WORD_PATTERN = re.compile(r"""[^\s'",;()=]+""")
_VARIABLE_PATTERN = re.compile(r"@(\w+)")
# The expression variables that list the layers of the project.
_LAYER_LIST_VARIABLES = frozenset({"layers", "layer_ids", "map_layers", "map_layer_ids"})


@dataclass(frozen=True)
class FoldLayer:
    """A placeholder for the training rows of `table` or, if that is None, for the test layer."""

    table: SampleTable | None


@dataclass(frozen=True)
class InterpolationData:
    """A placeholder for the layer list of IDW or TIN: each source, and the rest of its entry."""

    entries: tuple[tuple[FoldLayer | str, str], ...]

    def list_field_names(self) -> list[str]:
        """Return the interpolated field of each training layer, or its index if there is none."""
        field_names = []
        for source, settings in self.entries:
            value_type, _, other_settings = settings.partition(ITEM_SEPARATOR)
            index_text = other_settings.partition(ITEM_SEPARATOR)[0]
            if isinstance(source, FoldLayer) and source.table and value_type == _ATTRIBUTE_VALUES:
                names = {str(index): name for index, name in enumerate(source.table.fields.names())}
                field_names.append(names.get(index_text, index_text))
        return field_names


def substitute_layers(value: Any, get_path: Callable[[FoldLayer], str]) -> Any:
    """Return `value` with each placeholder replaced by the result of `get_path`."""
    if isinstance(value, FoldLayer):
        return get_path(value)
    if isinstance(value, InterpolationData):
        return ENTRY_SEPARATOR.join(
            f"{substitute_layers(source, get_path)}{ITEM_SEPARATOR}{settings}"
            for source, settings in value.entries
        )
    if isinstance(value, list):
        return [substitute_layers(item, get_path) for item in value]
    if isinstance(value, dict):
        return {key: substitute_layers(item, get_path) for key, item in value.items()}
    return value


def list_fold_layers(value: Any) -> list[FoldLayer]:
    """Return the distinct placeholders in `value`, in order."""
    fold_layers: list[FoldLayer] = []

    def record_layer(fold_layer: FoldLayer) -> str:
        """Append `fold_layer` to the list."""
        fold_layers.append(fold_layer)
        return ""

    substitute_layers(value, record_layer)
    return list(dict.fromkeys(fold_layers))


def make_expression_context(project: Any) -> QgsExpressionContext:
    """Return the global and project variables, without those of a calling algorithm or model.

    The latter include the unsplit samples.
    """
    expression_context = QgsExpressionContext()
    expression_context.appendScope(QgsExpressionContextUtils.globalScope())
    expression_context.appendScope(QgsExpressionContextUtils.projectScope(project))
    return expression_context


def make_leak_error(location: str, reference: str) -> SpatialFoldsError:
    """Return the error for a `reference` to the samples that cannot be replaced."""
    return SpatialFoldsError(
        tr(
            "{location} reads the samples through '{reference}', which includes the held-out rows "
            "and would make the error estimate too low. Pass the samples only to a layer "
            "parameter, as @train or @test.",
            location=location,
            reference=reference,
        )
    )


class ReferenceBinder:
    """Finds the samples in parameter values. `location` names a value's parameter in errors."""

    def __init__(self, sample_layers: SampleLayers) -> None:
        self._sample_layers = sample_layers
        self._context = sample_layers.job.context
        self._variables = make_expression_context(self._context.project())

    def bind_value(self, value: Any, parameter_type: str, location: str) -> Any:
        """Return `value` with a placeholder for each layer of samples. Raise for any other use."""
        if isinstance(value, QgsProcessingFeatureSourceDefinition):
            source = self.bind_value(value.source, parameter_type, location)
            return source if isinstance(source, FoldLayer) else value
        if isinstance(value, Mapping) and value.get("type") == "data_defined":
            value = parse_property(value)
        if isinstance(value, QgsProperty):
            if not is_null(value.staticValue()):
                return self.bind_value(value.staticValue(), parameter_type, location)
            self.validate_expression(value.asExpression(), location)
            return value
        if isinstance(value, Mapping):
            return {
                key: self.bind_value(item, parameter_type, location) for key, item in value.items()
            }
        if isinstance(value, (list, tuple)):
            return [self.bind_value(item, parameter_type, location) for item in value]
        self._protect_input(value)
        if isinstance(value, str):
            return self._bind_text(value, parameter_type, location)
        if isinstance(value, QgsMapLayer) and parameter_type not in _INERT_TYPES:
            return self._bind_layer(value)
        return value

    def _protect_input(self, reference: Any) -> None:
        """Raise if an output of the job would overwrite the layer or file `reference`."""
        layer = reference
        if isinstance(reference, str) and any(True for _ in self._iterate_named_layers(reference)):
            layer = QgsProcessingUtils.mapLayerFromString(reference, self._context)
        destinations = self._sample_layers.job.destinations
        if isinstance(layer, QgsMapLayer):
            destinations.add_inputs(list_input_paths(_RUNS_PARAMETER, layer))
        elif isinstance(reference, str) and isfile(reference):
            destinations.add_inputs([DiskPath(_RUNS_PARAMETER, Path(reference).resolve())])

    def _bind_text(self, text: str, parameter_type: str, location: str) -> Any:
        """Return the placeholder or the temporary layer that `text` names, or else `text`."""
        if ITEM_SEPARATOR in text:
            return InterpolationData(tuple(map(self._bind_entry, text.split(ENTRY_SEPARATOR))))
        if text == TRAIN_PLACEHOLDER:
            return FoldLayer(self._sample_layers.input_table)
        if text == TEST_PLACEHOLDER:
            return FoldLayer(None)
        if parameter_type in _EXPRESSION_TYPES:
            self.validate_expression(text, location)
            return text
        if parameter_type in _TEXT_TYPES:
            self._validate_command(text, location)
            return text
        if (project_layer := find_layer_by_uri(text, self._context.project())) is not None:
            text = project_layer.id()
        # The context of a fold does not have the temporary layers of a calling model.
        reference = self._context.temporaryLayerStore().mapLayer(text) or text
        return reference if parameter_type in _INERT_TYPES else self._bind_layer(reference)

    def _bind_entry(self, entry: str) -> tuple[FoldLayer | str, str]:
        """Return the source and the remaining items of one entry of IDW's or TIN's layer list."""
        source, _, settings = entry.partition(ITEM_SEPARATOR)
        bound_source = self.bind_value(source, "source", "")
        return bound_source if isinstance(bound_source, FoldLayer) else source, settings

    def _bind_layer(self, reference: Any) -> Any:
        """Return a placeholder if `reference` is a layer of samples, or else `reference`."""
        layer = self._sample_layers.open_layer(reference)
        table = None if layer is None else self._sample_layers.find_table(layer)
        return reference if table is None else FoldLayer(table)

    def validate_expression(self, expression: str, location: str) -> None:
        """Raise if a string literal or a variable of `expression` refers to the samples."""
        references = [text.replace("''", "'") for text in _LITERAL_PATTERN.findall(expression)]
        for name in _VARIABLE_PATTERN.findall(expression):
            if name in _LAYER_LIST_VARIABLES:
                raise make_leak_error(location, f"@{name}")
            if self._variables.hasVariable(name):
                references.append(str(self._variables.variable(name)))
        for reference in references:
            self.validate_reference(reference.partition(ITEM_SEPARATOR)[0], location)

    def _validate_command(self, text: str, location: str) -> None:
        """Raise if `text`, such as SQL, a path or command-line options, refers to the samples."""
        self.validate_expression(text, location)
        field_names = self._sample_layers.input_table.fields.names()
        words = [text, *_IDENTIFIER_PATTERN.findall(text), *_WORD_PATTERN.findall(text)]
        for word in dict.fromkeys(words):
            if word not in field_names:
                self.validate_reference(word, location)

    def validate_reference(self, reference: str, location: str) -> None:
        """Raise if `reference` is the id, name or data source of a layer of samples."""
        self._protect_input(reference)
        for layer in self._iterate_named_layers(reference):
            if isinstance(self._bind_layer(layer), FoldLayer):
                raise make_leak_error(location, reference)

    def _iterate_named_layers(self, reference: str) -> Iterator[Any]:
        """Yield the loaded layers that `reference` names, and the file that it names, if any.

        Arbitrary text is never opened as a data source, because it may be a URL.
        """
        stores = [self._context.temporaryLayerStore(), self._context.project()]
        for store in (store for store in stores if store is not None):
            for layer in store.mapLayers().values():
                # SQL compares table names without regard to case.
                names = (layer.id(), layer.name(), layer.source())
                if reference and reference.lower() in map(str.lower, names):
                    yield layer
        path = reference.partition("|")[0]
        if isfile(path):
            yield from (reference, path)

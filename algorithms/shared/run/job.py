"""One run of an algorithm: its parameter values, progress, log and results."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Callable, NamedTuple

from qgis.core import (
    QgsLayerMetadata,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProperty,
)

from ....core.checks import validate_integer
from ....core.errors import SpatialFoldsError
from ....core.messages import Notice, WarningNotice, tr
from ....core.progress import Progress, scale_progress
from ..parameters.declare import get_option_names
from .compat import get_field_names
from .destinations import Destinations
from .progress_reporter import ProgressReporter, make_cancellation_error
from .qt_values import is_null
from .transforms import QgisTransforms
from .values import is_required_field, make_required_field_error


class PostProcessingStep(NamedTuple):
    """The style and metadata that are applied to an output after the run."""

    destination: str
    style: Callable[[Any], None]
    metadata: Any
    # The .qml and .qmd paths, by suffix.
    style_paths: dict[str, Path]


class Job:
    """The state of one run, as a context manager that commits the outputs only on success.

    Every method identifies a Processing parameter by its name, `parameter`.
    """

    def __init__(
        self,
        algorithm: Any,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self.algorithm = algorithm
        self.parameters = parameters
        self.context = context
        self.feedback = feedback
        self.transforms = QgisTransforms(context)
        self.results: dict[str, Any] = {}
        self.post_processing_steps: list[PostProcessingStep] = []
        self.report_title = ""
        # The z-order of each output, in QGIS versions that cannot sort the layers they load.
        self.pending_layer_order: dict[str, int] = {}
        self._progress_reporter = ProgressReporter(feedback)
        self._logged_messages: set[str] = set()
        outputs = [
            (definition, str(self._get_raw_value(definition.name())))
            for definition in algorithm.destinationParameterDefinitions()
            if self.has_value(definition.name())
        ]
        self.destinations = Destinations(outputs, list(self.iterate_input_layers()))

    def __enter__(self) -> Job:
        """Return this job."""
        return self

    def __exit__(self, exception_type: type | None, *_: object) -> None:
        """Commit the staged outputs, or discard them if the run failed or was cancelled."""
        if exception_type is not None:
            self.destinations.discard_outputs()
        elif self.feedback.isCanceled():
            self.destinations.discard_outputs()
            raise make_cancellation_error()
        else:
            self.log_messages(self.destinations.commit_outputs())
            self.feedback.setProgress(100)

    def begin_output(self, parameter: str, has_geometry: bool = True) -> dict[str, Any]:
        """Return a parameter dictionary that redirects an output to its staged path."""
        value = self.parameters[parameter]
        staged_output = self.destinations.get_staged_path(parameter)
        if staged_output is None:
            return {parameter: value}
        destination = staged_output.format_destination(has_geometry)
        if not isinstance(value, QgsProcessingOutputLayerDefinition):
            return {parameter: destination}
        if value.useRemapping():
            raise SpatialFoldsError(
                tr(
                    "{parameter} cannot be appended to a layer. Specify an output file.",
                    parameter=parameter,
                )
            )
        staged_definition = QgsProcessingOutputLayerDefinition(value)
        staged_definition.sink = QgsProperty.fromValue(destination)
        return {parameter: staged_definition}

    def finish_output(self, parameter: str, destination: str) -> None:
        """Replace the staged `destination` by the final one, in the results and layers to load."""
        output = self.destinations.get_path(parameter)
        self.results[parameter] = destination if output is None else output.source
        layers_to_load = self.context.layersToLoadOnCompletion()
        if output is not None and destination in layers_to_load:
            layers_to_load[output.source] = layers_to_load.pop(destination)
            self.context.setLayersToLoadOnCompletion(layers_to_load)

    def _get_raw_value(self, parameter: str) -> Any:
        """Return the value with any layer definition unwrapped and any expression evaluated."""
        value = self.parameters.get(parameter)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        elif isinstance(value, QgsProcessingFeatureSourceDefinition):
            value = value.source
        if isinstance(value, QgsProperty):
            value, _ = value.value(self.context.expressionContext())
        return value

    def has_value(self, parameter: str) -> bool:
        """Return whether the algorithm declares `parameter` and its value is not empty."""
        value = self._get_raw_value(parameter)
        return (
            self.algorithm.parameterDefinition(parameter) is not None
            and not is_null(value)
            and value not in ("", [])
        )

    def is_user_file(self, parameter: str) -> bool:
        """Return whether an output is written to a file outside the temporary directory."""
        output = self.destinations.get_path(parameter)
        if output is None:
            return False
        return Path(QgsProcessingUtils.tempFolder()) not in output.path.parents

    def get_layer(self, parameter: str) -> Any:
        """Return the map layer of a feature source parameter, or None if it has none."""
        value = self._get_raw_value(parameter)
        if isinstance(value, str):
            return QgsProcessingUtils.mapLayerFromString(value, self.context)
        return value if hasattr(value, "providerType") else None

    def get_raster_layers(self, parameter: str) -> list[Any]:
        """Return the layers of a raster or multiple-layer parameter."""
        if self.algorithm.parameterDefinition(parameter).type() == "raster":
            return [self.algorithm.parameterAsRasterLayer(self.parameters, parameter, self.context)]
        return list(self.algorithm.parameterAsLayerList(self.parameters, parameter, self.context))

    def iterate_input_layers(self) -> Iterator[tuple[str, Any]]:
        """Yield the parameter name and the map layer of every input layer."""
        for definition in self.algorithm.parameterDefinitions():
            parameter = definition.name()
            is_layer = definition.type() in ("source", "raster", "multilayer")
            if not is_layer or not self.has_value(parameter):
                continue
            if definition.type() == "source":
                layers = [self.get_layer(parameter)]
            else:
                layers = self.get_raster_layers(parameter)
            yield from ((parameter, layer) for layer in layers if layer is not None)

    def get_value(self, parameter: str) -> Any:
        """Return a parameter's number, boolean, string, CRS, option names or field names.

        Return None if the algorithm does not declare it, or if it is empty and has no default.
        """
        definition = self.algorithm.parameterDefinition(parameter)
        if definition is None:
            return None
        if self.has_value(parameter):
            return self._convert_value(definition, {parameter: self.parameters[parameter]})
        if not is_null(definition.defaultValue()):
            return self._convert_value(definition, {})
        # An expression or a model's input can evaluate to an empty value after the dialog's check.
        if is_required_field(definition):
            raise make_required_field_error(parameter)
        return None

    def _convert_value(self, definition: Any, parameters: dict[str, Any]) -> Any:
        """Return the Python value of `definition` in `parameters`, or else its default."""
        arguments = (parameters, definition.name(), self.context)
        parameter_type = definition.type()
        if parameter_type == "field":
            field_names = get_field_names(definition, self.parameters, self.context)
            if not field_names:
                return None
            return field_names if definition.allowMultiple() else field_names[0]
        if parameter_type == "enum":
            option_names = get_option_names(definition)
            if definition.allowMultiple():
                option_indices = self.algorithm.parameterAsEnums(*arguments)
                return [option_names[index] for index in option_indices]
            return option_names[self.algorithm.parameterAsEnum(*arguments)]
        if parameter_type == "number":
            value = self.algorithm.parameterAsDouble(*arguments)
            is_integer_parameter = definition.dataType() == type(definition).Type.Integer
            return int(value) if is_integer_parameter and value.is_integer() else value
        if parameter_type == "boolean":
            return self.algorithm.parameterAsBoolean(*arguments)
        if parameter_type == "crs":
            return self.algorithm.parameterAsCrs(*arguments)
        return self.algorithm.parameterAsString(*arguments)

    def get_float(self, parameter: str) -> float:
        """Return the value of a number parameter that cannot be empty."""
        return float(self.get_value(parameter))

    def get_integer(self, parameter: str) -> int:
        """Return the value of `parameter`. Raise unless it is a non-negative integer."""
        return validate_integer(parameter, self.get_value(parameter), 0)

    def get_boolean(self, parameter: str) -> bool:
        """Return the value of a boolean parameter."""
        return bool(self.get_value(parameter))

    def get_string(self, parameter: str) -> str:
        """Return the text or the option name of a parameter that cannot be empty."""
        return str(self.get_value(parameter))

    def set_layer_name(self, parameter: str, layer_name: str, z_order: int = 0) -> None:
        """Name an output layer that will be loaded, unless a model or a script has named it.

        A layer with a higher `z_order` is drawn on top. With 0, QGIS determines the order.
        """
        destination = self.results.get(parameter)
        if destination is None or not self.context.willLoadLayerOnCompletion(destination):
            return
        details = self.context.layerToLoadOnCompletionDetails(destination)
        default_names = ["", parameter, self.algorithm.parameterDefinition(parameter).description()]
        if output := self.destinations.get_path(parameter):
            default_names += [output.path.stem, output.path.name]
        if details.name in default_names:
            details.name = layer_name
            details.forceName = True
        if z_order and hasattr(details, "layerSortKey"):
            details.layerSortKey = z_order
        elif z_order:
            self.pending_layer_order[destination] = z_order

    def set_style(
        self,
        parameter: str,
        style: Callable[[Any], None],
        metadata: QgsLayerMetadata | None = None,
    ) -> None:
        """Schedule `style` and `metadata` to be applied to an output after the run."""
        output = self.destinations.get_path(parameter)
        style_paths = self.destinations.reserve_style_paths(parameter)
        if output and style_paths and style_paths[".qml"] != output.path.with_suffix(".qml"):
            self.log_warning(
                tr(
                    "The style of {parameter} was not saved as {default_name}, which another "
                    "dataset would also load. The style was saved as {name}: apply it with Load "
                    "Style, or specify another file name.",
                    parameter=parameter,
                    default_name=output.path.with_suffix(".qml").name,
                    name=style_paths[".qml"].name,
                )
            )
        self.post_processing_steps.append(
            PostProcessingStep(self.results[parameter], style, metadata, style_paths)
        )

    def scale_progress(self, start: float, stop: float) -> Progress:
        """Return a callback that maps 0 to 1 onto `start` to `stop` of the progress bar."""
        return scale_progress(self._report_progress, start, stop)

    def _report_progress(self, fraction: float) -> None:
        """Set the progress bar to `fraction`. Raise if the user has cancelled the run."""
        self._progress_reporter.report_progress(fraction, self._warn_of_long_run)

    def _warn_of_long_run(self) -> None:
        """Log a warning about the estimated run time, with the algorithm's performance hint."""
        message = tr("At the current rate, the run will take more than one minute.")
        self.log_warning(f"{message} {self.algorithm.get_performance_hint()}")

    def log_warning(self, message: str) -> None:
        """Log `message` as a warning, unless it has already been logged."""
        self.log_messages([WarningNotice(message)])

    def log_messages(self, messages: Iterable[str]) -> None:
        """Log each distinct message once per run, as a warning if it is a warning notice."""
        for message in messages:
            if message in self._logged_messages:
                continue
            self._logged_messages.add(message)
            text = self.algorithm.replace_parameter_names(message)
            if isinstance(message, Notice) and message.is_warning:
                self.feedback.pushWarning(text)
            else:
                self.feedback.pushInfo(text)

"""Selection of the output that contains the prediction, and of temporary destinations."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from ...core.errors import SpatialFoldsError
from ...core.messages import tr

_LAYER_OUTPUT_TYPES = ("outputRaster", "outputVector", "outputLayer")


def list_layer_outputs(algorithm: Any) -> list[Any]:
    """Return the definitions of the raster and vector outputs of `algorithm`."""
    return [
        output for output in algorithm.outputDefinitions() if output.type() in _LAYER_OUTPUT_TYPES
    ]


def require_layer_outputs(algorithm: Any) -> list[Any]:
    """Return the raster and vector outputs of `algorithm`. Raise if it has none."""
    outputs = list_layer_outputs(algorithm)
    if not outputs:
        raise SpatialFoldsError(
            tr(
                "'{algorithm}' has no raster or vector output. Select an algorithm that writes its "
                "predictions to a layer.",
                algorithm=algorithm.displayName(),
            )
        )
    return outputs


def select_output(algorithm: Any, requested_name: str, inputs: Mapping[str, Any]) -> str:
    """Return the name of the layer output `requested_name`, or else of the only candidate.

    Of several outputs, the required ones take precedence, then those in `inputs`, then OUTPUT.
    """
    outputs = require_layer_outputs(algorithm)
    if requested_name:
        # The name of a model's output depends on the QGIS version, but its description does not.
        candidates = [output for output in outputs if output.name() == requested_name] or [
            output
            for output in outputs
            if requested_name.lower() in (output.name().lower(), output.description().lower())
        ]
    else:
        required_names = [
            definition.name()
            for definition in algorithm.destinationParameterDefinitions()
            if not definition.checkValueIsAcceptable(None)
        ]
        candidates = [output for output in outputs if output.name() in required_names] or outputs
        candidates = [output for output in candidates if inputs.get(output.name())] or candidates
        candidates = [output for output in candidates if output.name() == "OUTPUT"] or candidates
    if len(candidates) != 1:
        raise SpatialFoldsError(
            tr(
                "Set ALGORITHM_OUTPUT to the output of '{algorithm}' that contains the prediction: "
                "{names}.",
                algorithm=algorithm.displayName(),
                names=", ".join(f"'{output.name()}'" for output in outputs),
            )
        )
    return str(candidates[0].name())


def make_destination(definition: Any, directory: Path) -> str:
    """Return a memory layer, or a path in a new subdirectory of `directory`, for an output."""
    if definition.type() == "sink":
        return "memory:"
    directory.mkdir(exist_ok=True)
    output_directory = mkdtemp(dir=directory)
    if definition.type() == "folderDestination":
        return output_directory
    return str(Path(output_directory) / f"output.{definition.defaultFileExtension()}")

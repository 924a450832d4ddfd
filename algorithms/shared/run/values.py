"""Normalisation and validation of parameter values that users enter as text."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

from ....core.checks import validate_choice, validate_range
from ....core.errors import SpatialFoldsError
from ....core.messages import tr
from ..parameters.declare import get_option_names
from .paths import open_dataset

_BOOLEAN_BY_WORD = {
    "false": False,
    "true": True,
    "no": False,
    "yes": True,
    "off": False,
    "on": True,
}
# Processing represents a missing upper bound as a value near the largest float.
_UNBOUNDED_MAXIMUM = 1e300


def normalise_parameters(algorithm: Any, parameters: dict[str, Any]) -> dict[str, Any]:
    """Return a copy of `parameters` with text converted to the values that Processing expects.

    Processing identifies an option only by its index, and would read the boolean "no" as true.
    """
    normalised_parameters = dict(parameters)
    for definition in algorithm.parameterDefinitions():
        parameter = definition.name()
        value = parameters.get(parameter)
        if not value and is_required_field(definition):
            raise make_required_field_error(parameter)
        if not value or not isinstance(value, (str, list)):
            continue
        text = value if isinstance(value, str) else ",".join(map(str, value))
        if definition.type() == "boolean":
            token = validate_choice(parameter, text, tuple(_BOOLEAN_BY_WORD))
            normalised_parameters[parameter] = _BOOLEAN_BY_WORD[token]
        elif definition.type() == "source" and _is_csv_rejected_by_gdal(text):
            normalised_parameters[parameter] = _format_delimited_text_uri(Path(text))
        elif definition.type() == "enum":
            normalised_parameters[parameter] = _parse_option_indices(definition, text)
    return normalised_parameters


def _parse_option_indices(definition: Any, text: str) -> int | list[int]:
    """Return the index of the option in `text`, or a list of them if several are allowed."""
    option_names = get_option_names(definition)
    tokens = text.replace(";", ",").split(",") if definition.allowMultiple() else [text]
    indices = [
        option_names.index(validate_choice(definition.name(), token, option_names))
        for token in tokens
    ]
    return indices if definition.allowMultiple() else indices[0]


def _is_csv_rejected_by_gdal(path: str) -> bool:
    """Return whether `path` is a CSV file that GDAL cannot open.

    The GDAL version of QGIS 3.22 rejects a CSV file whose first line is empty.
    """
    return path.lower().endswith(".csv") and Path(path).is_file() and not open_dataset(Path(path))


def _format_delimited_text_uri(path: Path) -> str:
    """Return the source string that opens `path` as a table of text fields."""
    # QGIS's type detection would read the identifier 00001 as the integer 1.
    return f"delimitedtext://{path.resolve().as_uri()}?geomType=none&detectTypes=no"


def is_required_field(definition: Any) -> bool:
    """Return whether `definition` is a field parameter that must not be empty."""
    return definition.type() == "field" and not definition.checkValueIsAcceptable(None)


def make_required_field_error(parameter: str) -> SpatialFoldsError:
    """Return the error for a required field `parameter` that is empty."""
    return SpatialFoldsError(tr("{parameter} is required. Select a field.", parameter=parameter))


def validate_number(definition: Any, value: Any) -> None:
    """Raise if `value` is not a number within the bounds of the number parameter `definition`.

    Processing rejects such values too, but does not report the reason.
    """
    if definition.type() != "number" or not isinstance(value, (str, int, float)) or value == "":
        return
    try:
        parsed_value = float(value)
    except ValueError:
        parsed_value = math.nan
    if not math.isfinite(parsed_value):
        raise SpatialFoldsError(
            tr(
                "{parameter} must be a number, but is '{value}'. Use a decimal point and no unit.",
                parameter=definition.name(),
                value=str(value),
            )
        )
    maximum = definition.maximum() if definition.maximum() < _UNBOUNDED_MAXIMUM else math.inf
    validate_range(definition.name(), parsed_value, definition.minimum(), maximum)

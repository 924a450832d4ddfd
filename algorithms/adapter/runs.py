"""Parsing of the Processing runs that are cross-validated. This module imports no NumPy."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsProcessingModelAlgorithm, QgsProperty

from ...core.errors import SpatialFoldsError
from ...core.messages import format_list, tr

MAX_CANDIDATE_COUNT = 1000
# The IDW and TIN algorithms encode a list of (source, value type, field index, source type).
ENTRY_SEPARATOR = "::|::"
ITEM_SEPARATOR = "::~::"


@dataclass(frozen=True)
class Run:
    """An algorithm id or .model3 path, with its parameter values and the location of its result.

    Attributes:
        name: The label in the scores, or "" for a label derived from the algorithm.
        output: The name of the output that contains the prediction, or "" to detect it.
        prediction: The band or field of that output, or "" to detect it.
        grid: The candidate values of each tuned parameter.
    """

    algorithm: str
    inputs: Mapping[str, Any] = field(default_factory=dict)
    name: str = ""
    output: str = ""
    prediction: str = ""
    grid: Mapping[str, list[Any]] = field(default_factory=dict)

    def iterate_grid_points(self) -> Iterator[dict[str, Any]]:
        """Yield each combination of the values in `grid`. An empty grid has one, with no value."""
        for values in product(*self.grid.values()):
            yield dict(zip(self.grid, values))


def parse_json(parameter: str, value: Any) -> Any:
    """Return `value` decoded if it is text, an empty dictionary if it is empty, or else `value`."""
    if not isinstance(value, str):
        return value or {}
    try:
        return json.loads(value.strip() or "{}")
    except json.JSONDecodeError as error:
        raise SpatialFoldsError(
            tr(
                "{parameter} is not valid JSON: {reason}. Enclose names and text in double quotes.",
                parameter=parameter,
                reason=str(error),
            )
        ) from None


def parse_grid(value: Any) -> dict[str, list[Any]]:
    """Return the candidate values by parameter name, from JSON text or a mapping."""
    grid = parse_json("PARAMETER_GRID", value)
    if not isinstance(grid, Mapping) or not all(
        isinstance(values, list) and values for values in grid.values()
    ):
        raise SpatialFoldsError(
            tr(
                "PARAMETER_GRID must have a non-empty list of values for each parameter, such as "
                "{example}.",
                example='{"DISTANCE_COEFFICIENT": [1, 2, 3]}',
            )
        )
    return dict(grid)


def parse_runs(value: Any, defaults: Run) -> list[Run]:
    """Return the runs in the value of ALGORITHM_PARAMETERS, which is one run or a list of runs.

    `defaults` supplies the algorithm, output and prediction of a run that names none.
    """
    document = parse_json("ALGORITHM_PARAMETERS", value)
    entries = document if isinstance(document, list) else [document]
    return [_parse_run(entry, defaults) for entry in entries or [{}]]


def _parse_run(entry: Any, defaults: Run) -> Run:
    """Return the run in `entry`, which has the key "inputs" or is the bare parameter values."""
    if isinstance(entry, Mapping) and "inputs" not in entry:
        entry = {"inputs": entry}
    if not isinstance(entry, Mapping) or not isinstance(entry["inputs"], Mapping):
        raise SpatialFoldsError(
            tr(
                "ALGORITHM_PARAMETERS must be a JSON object of parameter values, or a list of runs "
                "such as {example}.",
                example='[{"algorithm": "gdal:gridlinear", "inputs": {"INPUT": "@train"}}]',
            )
        )
    algorithm = str(entry.get("algorithm") or defaults.algorithm).strip()
    if not algorithm:
        raise SpatialFoldsError(
            tr(
                "No algorithm is specified. Add a run to ALGORITHM_PARAMETERS, or set ALGORITHM to "
                "an algorithm id or a .model3 file."
            )
        )
    return Run(
        algorithm=algorithm,
        inputs=entry["inputs"],
        name=str(entry.get("name") or ""),
        output=str(entry.get("output") or defaults.output),
        prediction=str(entry.get("prediction") or defaults.prediction),
        grid=parse_grid(entry.get("grid")),
    )


def find_layer_by_uri(uri: str, project: Any) -> Any:
    """Return the layer of `project` that Processing writes as "provider://source", or None.

    Processing itself would open such a URI as a new layer, which is empty for a temporary layer.
    """
    for layer in project.mapLayers().values() if project is not None else ():
        if uri == f"{layer.providerType()}://{layer.source()}":
            return layer
    return None


def load_algorithm(algorithm_id: str) -> Any:
    """Return a new instance of the algorithm with the id, or of the model in the .model3 file."""
    if algorithm_id.lower().endswith(".model3"):
        algorithm = QgsProcessingModelAlgorithm()
        if not (Path(algorithm_id).is_file() and algorithm.fromFile(algorithm_id)):
            raise SpatialFoldsError(
                tr("The model '{path}' cannot be opened. Check its path.", path=algorithm_id)
            )
    else:
        algorithm = QgsApplication.processingRegistry().createAlgorithmById(algorithm_id)
    if algorithm is None:
        raise SpatialFoldsError(
            tr(
                "The algorithm '{algorithm}' does not exist. Check the id, which the toolbox shows "
                "as a tooltip, and that its provider is enabled.",
                algorithm=algorithm_id,
            )
        )
    validate_executable(algorithm)
    return algorithm


def validate_executable(algorithm: Any) -> None:
    """Raise if `algorithm` lacks a program, a library or, in a model, the algorithm of a step."""
    can_execute, reason = algorithm.canExecute()
    if not can_execute:
        raise SpatialFoldsError(
            tr(
                "'{algorithm}' cannot be run: {reason}",
                algorithm=algorithm.displayName(),
                reason=reason,
            )
        )


def list_input_names(algorithm: Any) -> list[str]:
    """Return the names of the parameters of `algorithm` that are not destinations."""
    return [
        definition.name()
        for definition in algorithm.parameterDefinitions()
        if not definition.isDestination()
    ]


def apply_grid(runs: list[Run], algorithms: list[Any], grid: Mapping[str, list[Any]]) -> list[Run]:
    """Return `runs` with each parameter of `grid` added to those whose algorithm has it."""
    input_names = list(map(list_input_names, algorithms))
    _validate_grid_names(grid, [name for names in input_names for name in names])
    tuned_runs = []
    for run, names in zip(runs, input_names):
        _validate_grid_names(run.grid, names)
        run_grid = {name: values for name, values in grid.items() if name in names} | dict(run.grid)
        candidate_count = prod(map(len, run_grid.values()))
        if candidate_count > MAX_CANDIDATE_COUNT:
            raise SpatialFoldsError(
                tr(
                    "PARAMETER_GRID has {candidate_count} combinations, which exceeds the limit of "
                    "{max_count}. Remove some values.",
                    candidate_count=candidate_count,
                    max_count=MAX_CANDIDATE_COUNT,
                )
            )
        tuned_runs.append(replace(run, grid=run_grid))
    return tuned_runs


def _validate_grid_names(grid: Mapping[str, list[Any]], input_names: list[str]) -> None:
    """Raise if `grid` has a parameter that is not among `input_names`."""
    for name in grid:
        if name not in input_names:
            raise SpatialFoldsError(
                tr(
                    "PARAMETER_GRID names '{name}', which is not an input of the algorithm. Its "
                    "inputs are: {names}.",
                    name=name,
                    names=format_list([f"'{name}'" for name in dict.fromkeys(input_names)], 40),
                )
            )


def parse_property(value: Mapping[str, Any]) -> QgsProperty:
    """Return the data-defined value that "Copy as JSON" has written as `value`."""
    if "field" in value:
        return QgsProperty.fromField(value["field"])
    return QgsProperty.fromExpression(value.get("expression", ""))

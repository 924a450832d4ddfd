"""Construction of the models that a job's runs define, with their tuning grids."""

from __future__ import annotations

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...core.choices import MODELS
from ...core.errors import SpatialFoldsError
from ...core.evaluation.tuning import Candidate, ParameterLabel, TunedModel
from ...core.messages import Notice, WarningNotice, make_unique_name, tr
from ...core.models.base import Model, ModelSettings
from ..shared.reading.inputs import Inputs
from ..shared.run.job import Job
from .binding import bind_run
from .model import AlgorithmModel
from .runs import Run, apply_grid, load_algorithm, parse_grid, parse_runs
from .sample_layers import SampleLayers

# The log has at most this many distinct failure messages for each run.
MAX_MESSAGE_COUNT = 3
_PASSWORD_PATTERN = re.compile(r"""\b(password|pwd)=('(?:[^'\\]|\\.)*'|[^\s&"]*)""", re.IGNORECASE)


def _get_json_value(job: Job, parameter: str) -> Any:
    """Return the text of `parameter`, or the dictionary or list that a script has passed."""
    value = job.parameters.get(parameter)
    return value if isinstance(value, (dict, list)) else job.get_value(parameter)


def _make_label(definition: Any) -> ParameterLabel:
    """Return the texts with which a dialog shows the parameter `definition` and its options."""
    options = definition.options() if definition.type() == "enum" else ()
    return ParameterLabel(definition.description() or definition.name(), options)


class AlgorithmRuns:
    """The runs of one job, by their labels in the scores."""

    def __init__(self, job: Job) -> None:
        """Parse the runs and load their algorithms, which precedes reading any layer."""
        defaults = Run(
            job.get_value("ALGORITHM") or "",
            output=job.get_value("ALGORITHM_OUTPUT") or "",
            prediction=job.get_value("PREDICTION") or "",
        )
        runs = parse_runs(_get_json_value(job, "ALGORITHM_PARAMETERS"), defaults)
        algorithms = [load_algorithm(run.algorithm) for run in runs]
        runs = apply_grid(runs, algorithms, parse_grid(_get_json_value(job, "PARAMETER_GRID")))
        self._runs: dict[str, Run] = {}
        for run in runs:
            is_file = run.algorithm.lower().endswith(".model3")
            name = run.name or (Path(run.algorithm).stem if is_file else run.algorithm)
            self._runs[make_unique_name(name, [*MODELS, *self._runs])] = run
        self._algorithms = dict(zip(self._runs, algorithms))
        self._failure_counts: dict[str, Counter[str]] = {label: Counter() for label in self._runs}

    def build_models(self, inputs: Inputs) -> dict[str, Model]:
        """Return the model of each run. Raise if any run would read the held-out rows."""
        sample_layers = SampleLayers(inputs)
        settings = ModelSettings(seed=inputs.job.get_integer("SEED"))
        models: dict[str, Model] = {}
        for label, run in self._runs.items():
            algorithm = self._algorithms[label]
            candidates = []
            for values in run.iterate_grid_points():
                candidate_run = replace(run, inputs={**run.inputs, **values})
                bound_run = bind_run(candidate_run, algorithm, sample_layers)
                failure_counts = self._failure_counts[label]
                model = AlgorithmModel(settings, bound_run, sample_layers, failure_counts)
                candidates.append(Candidate(_remove_passwords(values), model))
            labels = {name: _make_label(algorithm.parameterDefinition(name)) for name in run.grid}
            enum_names = [name for name in labels if labels[name].options]
            models[label] = (
                TunedModel(candidates, enum_names, labels) if run.grid else candidates[0].model
            )
        return models

    def describe_failures(self) -> list[Notice]:
        """Return a warning for each of the most frequent messages of each run's failures."""
        return [
            WarningNotice(
                tr(
                    "Failed executions of '{label}': {failure_count}, with the message: {message}",
                    label=label,
                    failure_count=failure_count,
                    message=_remove_passwords(message),
                )
            )
            for label, failure_counts in self._failure_counts.items()
            for message, failure_count in failure_counts.most_common(MAX_MESSAGE_COUNT)
        ]

    def make_no_prediction_error(self) -> SpatialFoldsError:
        """Return the error for a cross-validation in which no run has predicted any row."""
        cause = " ".join(self.describe_failures()) or tr(
            "Check that the output covers the test rows, that a vector output is computed from "
            "@test, and that MIN_TRAIN_SIZE is not too large."
        )
        return SpatialFoldsError(" ".join([tr("No held-out row has a prediction."), cause]))

    def describe_runs(self) -> list[dict[str, Any]]:
        """Return the runs as a value of ALGORITHM_PARAMETERS, without any passwords."""
        runs = [
            {key: value for key, value in vars(run).items() if value or key == "inputs"}
            for run in self._runs.values()
        ]
        return list(_remove_passwords(json.loads(json.dumps(runs, default=str))))


def _remove_passwords(value: Any) -> Any:
    """Return the JSON `value` without the passwords of the data sources in its strings."""
    if isinstance(value, dict):
        return {key: _remove_passwords(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_remove_passwords, value))
    return _PASSWORD_PATTERN.sub("", value) if isinstance(value, str) else value

"""The outputs of an evaluation: scores, confusion matrix, run metadata and error estimate."""

from __future__ import annotations

import json
from typing import Any

from ....core.arrays import Array
from ....core.data.response import Response
from ....core.evaluation.confusion import build_confusion_table
from ....core.evaluation.predictions import COUNT_COLUMNS, TEXT_COLUMNS
from ....core.messages import make_unique_name, tr
from ....core.models.selection import PredictorSelection
from ..reading.inputs import Inputs
from ..run.job import Job
from .files import write_text
from .layers import write_table


def write_scores(job: Job, result: Any, response: Response, subject_name: str) -> None:
    """Write SCORES and, for a categorical response, CONFUSION, and set the error results.

    `subject_name` is the name of the scored variable, which is used in the layer names.
    """
    column_types = {**dict.fromkeys(TEXT_COLUMNS, str), **dict.fromkeys(COUNT_COLUMNS, int)}
    write_table(job, "SCORES", result.scores, column_types)
    job.set_layer_name("SCORES", tr("Scores of {name}", name=subject_name))
    if response.classes:
        write_confusion_matrix(job, result.confusion, response.classes)
        job.set_layer_name("CONFUSION", tr("Confusion matrix of {name}", name=subject_name))
    job.results.update(
        METRIC=result.metric,
        ERROR=result.error,
        ERROR_LOW=result.error_low,
        ERROR_HIGH=result.error_high,
        BEST_MODEL=result.best_model,
        VERDICT=result.verdict,
    )


def write_selection(job: Job, selection: PredictorSelection) -> None:
    """Set SELECTED_PREDICTORS and REJECTED_PREDICTORS.

    Processing reads names between semicolons as a list of fields, and so does EXCLUDE_PREDICTORS.
    """
    job.results.update(
        SELECTED_PREDICTORS=";".join(selection.selected_names),
        REJECTED_PREDICTORS=";".join(selection.rejected_names),
    )


def write_confusion_matrix(job: Job, confusion_matrix: Array, classes: tuple[str, ...]) -> None:
    """Write `confusion_matrix`, shape (class_count, class_count), and its margins to CONFUSION."""
    header, rows = build_confusion_table(confusion_matrix, classes)
    label_column = header[0]
    summary_columns = header[1 + len(classes) :]
    # A class may be named "total", or differ from another class only in letter case.
    class_columns: list[str] = []
    for label in classes:
        used_names = [label_column, *summary_columns, *class_columns]
        class_columns.append(make_unique_name(label, used_names))
    count_type = int if confusion_matrix.dtype.kind == "i" else float
    column_types = {label_column: str, **dict.fromkeys([*class_columns, "total"], count_type)}
    column_names = [label_column, *class_columns, *summary_columns]
    write_table(job, "CONFUSION", [dict(zip(column_names, row)) for row in rows], column_types)


def write_record(inputs: Inputs, result: Any) -> None:
    """Write the run metadata of `result` to RECORD as JSON, if that output is requested."""
    if inputs.job.has_value("RECORD"):
        record = {**result.record(), "inputs": inputs.describe_sources()}
        write_text(inputs.job, "RECORD", json.dumps(record))

"""The outputs of `extractfold`: the training, test and excluded samples of one fold."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from itertools import compress

from ..core.arrays import Array
from ..core.messages import format_number, tr
from ..core.palette import ROLE_COLOURS
from ..core.progress import Progress, start_step
from .shared.reading.inputs import Inputs
from .shared.styling import vectors
from .shared.writing.layers import (
    append_attributes,
    get_schema,
    iterate_output_features,
    write_layer,
)


def build_role_legend(mask_by_role: Mapping[str, Array]) -> vectors.Legend:
    """Return each role's name, colour and label with its row count, given its mask of rows."""
    labels = {"train": tr("training"), "test": tr("test"), "excluded": tr("excluded")}
    return [
        (role, ROLE_COLOURS[role], f"{labels[role]} ({format_number(int(has_role.sum()))})")
        for role, has_role in mask_by_role.items()
    ]


def write_roles(inputs: Inputs, roles: Array, fold_label: str, progress: Progress) -> None:
    """Write one layer per role and one with all samples, and set the row counts as results.

    `roles` has shape (row_count,), and contains "train", "test" or "excluded".
    """
    job = inputs.job
    source = inputs.source
    schema = get_schema(source)
    step_count = len(ROLE_COLOURS) + 1
    for step_index, (role, colour) in enumerate(ROLE_COLOURS.items()):
        parameter = role.upper()
        has_role = roles == role
        row_count = int(has_role.sum())
        job.results[f"N_{parameter}"] = row_count
        if not job.has_value(parameter):
            continue
        role_features = compress(iterate_output_features(source), has_role.tolist())
        step_progress = start_step(progress, step_index, step_count)
        write_layer(job, parameter, schema, {}, role_features, row_count, step_progress)
        job.set_style(parameter, partial(vectors.apply_single_symbol, colour=colour))
        parameter_label = job.algorithm.parameterDefinition(parameter).description()
        job.set_layer_name(parameter, f"{parameter_label} {fold_label}")
    if job.has_value("OUTPUT"):
        features = append_attributes(iterate_output_features(source), len(source.fields), [roles])
        step_progress = start_step(progress, step_count - 1, step_count)
        (role_field,) = write_layer(
            job, "OUTPUT", schema, {"role": str}, features, len(source), step_progress
        )
        legend = build_role_legend({role: roles == role for role in ROLE_COLOURS})
        job.set_style("OUTPUT", partial(vectors.apply_categories, field=role_field, legend=legend))

"""The output RESIDUALS of `crossvalidatesurface`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..core.arrays import Array, compute_position_means
from ..core.evaluation.cross_validation_result import Validation
from ..core.messages import tr
from ..core.progress import Progress
from .shared.reading.inputs import Inputs
from .shared.styling import vectors
from .shared.writing.layers import (
    append_attributes,
    get_schema,
    infer_field_types,
    iterate_output_features,
    write_layer,
)


def write_residuals(inputs: Inputs, result: Validation, progress: Progress) -> None:
    """Write the samples once for each design, model and repeat, starting with the best run."""
    job = inputs.job
    source = inputs.source
    response = result.data.response
    run_keys = [
        (design, model, repeat)
        for design, model in result.keys
        for repeat in range(1, len(result.designs[design].repeats) + 1)
    ]
    best_run_key = (*result.best, 1)
    run_keys.sort(key=lambda run_key: run_key != best_run_key)

    def iterate_features() -> Iterator[Any]:
        """Yield the output features of each run in order."""
        for run_key in run_keys:
            columns = _build_residual_columns(result, *run_key).values()
            features = iterate_output_features(source)
            yield from append_attributes(features, len(source.fields), columns)

    best_run_columns = _build_residual_columns(result, *best_run_key)
    field_names = write_layer(
        job,
        "RESIDUALS",
        get_schema(source)._replace(is_fid_primary_key=False),
        infer_field_types(best_run_columns),
        iterate_features(),
        len(run_keys) * len(source),
        progress,
    )
    site_mean_field = dict(zip(best_run_columns, field_names))["site_mean"]
    make_style = vectors.make_quantile_style if response.classes else vectors.make_diverging_style
    job.set_style("RESIDUALS", make_style(site_mean_field, best_run_columns["site_mean"]))
    title = tr("Residuals of {name}", name=response.name)
    job.set_layer_name("RESIDUALS", f"{title}, {result.format_model_title(result.best_model)}")


def _build_residual_columns(
    result: Validation, design: str, model: str, repeat: int
) -> dict[str, Array]:
    """Return the added columns of one run, each with shape (input_row_count,).

    `repeat` counts from 1. For a categorical response, an input row's residual is the
    misclassification rate of its samples.
    """
    data = result.data
    response = data.response
    predictions = result.out_of_fold_results[design, model][repeat - 1].run.values
    errors = data.observed - response.to_single_column(predictions)
    residuals = data.aggregate_by_input_row(np.sign(np.abs(errors)) if response.classes else errors)
    observed = response.to_single_column(data.aggregate_by_input_row(data.response_matrix))
    row_count = len(residuals)
    is_best_run = (design, model) == result.best
    # Thousands of background points would hide the presences.
    is_sample = data.aggregate_by_input_row(1.0 * data.is_sample) > 0
    is_rendered = is_sample & is_best_run & (repeat == 1)
    has_repeats = any(folds.additional_repeats for folds in result.designs.values())
    return {
        "design": np.full(row_count, design, dtype=object),
        "model": np.full(row_count, model, dtype=object),
        **({"repeat": np.full(row_count, repeat)} if has_repeats else {}),
        "observed": response.decode_labels(observed),
        "predicted": result.predicted(design, model, repeat),
        "residual": residuals,
        "train_dist": result.get_nearest_train_distances(design, repeat),
        "headline": np.full(row_count, int(is_best_run)),
        "site_mean": _average_by_position(
            data.metadata.samples.xy, np.where(is_rendered, residuals, np.nan)
        ),
    }


def _average_by_position(xy: Array, residuals: Array) -> Array:
    """Return each position's mean residual on one of its rows, and NaN on the other rows.

    The layer then draws one symbol per position. `xy` has shape (row_count, 2); `residuals` and
    the result have shape (row_count,).
    """
    position_means = np.full(len(residuals), np.nan)
    valid_rows = np.flatnonzero(~np.isnan(residuals))
    if len(valid_rows):
        representative_rows, means = compute_position_means(xy[valid_rows], residuals[valid_rows])
        position_means[valid_rows[representative_rows]] = means
    return position_means

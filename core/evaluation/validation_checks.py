"""Diagnostics of a finished cross-validation. Each check returns a list of notices."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import numpy as np

from ..data.dataset import Dataset
from ..folds.design import Folds
from ..messages import Notice, WarningNotice, tr
from ..models.base import ModelSettings
from ..models.bounds import infer_bounds
from .out_of_fold import OutOfFoldResult
from .predictions import ScoredRows, ScoreRow
from .residuals import compute_morans_i
from .summary_text import describe_clipping

MIN_K_FOLD_SITE_COUNT = 25
# Residual autocorrelation is reported only if it is both significant and material.
MORANS_I_Z_THRESHOLD = 2.6
MORANS_I_THRESHOLD = 0.1


def check_completeness(scores: Sequence[ScoreRow]) -> list[Notice]:
    """Return warnings for skipped folds, and for scores that are based on different rows."""
    messages = [
        tr(
            "Under '{design}', {model} completed {completed_count} of {attempted_count} folds; "
            "the other folds had too few training sites, could not be fitted, or had no held-out "
            "row within the model's output. Rows with no prediction: {null_count}.",
            design=row["design"],
            model=row["model"],
            completed_count=row["completed"],
            attempted_count=row["attempted"],
            null_count=row["n_null"],
        )
        for row in scores
        if row["scope"] == "pooled" and row["completed"] < row["attempted"]
    ]
    if not all(row["same_rows"] for row in scores):
        messages.append(
            tr(
                "Some scores are based on fewer rows than others (same_rows is 0), so they are "
                "not directly comparable."
            )
        )
    return [WarningNotice(message) for message in messages]


def check_site_counts(designs: Iterable[Folds]) -> list[Notice]:
    """Return a warning if any design other than leave-one-out has too few sites."""
    sample_designs = [folds.sample_design for folds in designs]
    if all(
        folds.training_sets.is_leave_one_out or folds.samples.sites.count >= MIN_K_FOLD_SITE_COUNT
        for folds in sample_designs
    ):
        return []
    message = tr(
        "With fewer than {site_count} sites, a k-fold error estimate is unreliable. Report "
        "leave-one-site-out cross-validation instead.",
        site_count=MIN_K_FOLD_SITE_COUNT,
    )
    return [WarningNotice(message)]


def check_clipping(result: OutOfFoldResult, data: Dataset, settings: ModelSettings) -> list[Notice]:
    """Return a notice of the held-out predictions in `result` that were clipped to a bound."""
    clipped_values = result.run.values[result.is_clipped, 0]
    if not len(clipped_values):
        return []
    bounds = infer_bounds(data, settings)
    prediction_count = int(result.run.has_prediction.sum())
    zero_count = int((clipped_values == 0).sum())
    if math.isinf(bounds.minimum) and zero_count:
        message = tr(
            "{clipped_count} of {prediction_count} held-out predictions were clipped to 0, in "
            "folds with no negative training sample. The map is not clipped, so enable "
            "ALLOW_NEGATIVE to score unclipped predictions.",
            clipped_count=zero_count,
            prediction_count=prediction_count,
        )
        return [WarningNotice(message)]
    if not np.isfinite(bounds).any():
        # Only some training sets supported an upper bound.
        bounds = bounds._replace(maximum=float(clipped_values.max()))
    return [describe_clipping(len(clipped_values), prediction_count, bounds)]


def check_residual_autocorrelation(scored_rows: ScoredRows, data: Dataset) -> list[Notice]:
    """Return a warning if the held-out residuals are spatially autocorrelated."""
    positions = data.positions[scored_rows.row_indices]
    morans_i, z_score = compute_morans_i(positions, scored_rows.metric_input.residual, data.metric)
    if not (z_score > MORANS_I_Z_THRESHOLD and morans_i > MORANS_I_THRESHOLD):
        return []
    message = tr(
        "The residuals are spatially clustered (Moran's I = {morans_i}), so the pooled RMSE can "
        "understate the error in some regions. Inspect the residual map.",
        morans_i=morans_i,
    )
    return [WarningNotice(message)]

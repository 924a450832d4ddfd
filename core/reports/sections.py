"""The sections that the reports on scores and on maps have in common."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from ..arrays import Array
from ..evaluation.confusion import build_confusion_table
from ..evaluation.metrics import ZERO_IS_BEST, Metric, get_metrics
from ..evaluation.predictions import DesignModelKey, Predictions, ScoreRow
from ..messages import format_number, tr
from ..models.base import Table
from . import charts
from .page import Page

# A signed score below this fraction of the primary score is rounding error, and is shown as 0.
RELATIVE_ZERO_TOLERANCE = 1e-9


def _get_column_labels(metrics: Sequence[Metric], level: float) -> dict[str, str]:
    """Return the label of each score column, in display order. `metrics[0]` is primary."""
    return {
        "design": tr("design"),
        "model": tr("model"),
        "fold": tr("fold"),
        "group": tr("group"),
        "n": "n",
        metrics[0].name: metrics[0].get_label(),
        "interval": tr("{level}% confidence interval", level=100 * level),
        "spread": tr("standard deviation over repeats"),
        "rmse_rows": tr("RMSE of individual rows"),
        **{metric.name: metric.get_label() for metric in metrics[1:]},
        "cutoff": tr("cut-off"),
        "w": "W (m)",
        "folds": tr("folds completed"),
        "remark": tr("remarks"),
    }


def _prepare_score_row(row: ScoreRow, metrics: Sequence[Metric]) -> ScoreRow:
    """Return a copy of `row` with a formatted confidence interval and near-zero scores set to 0."""
    row = dict(row)
    if row["low"] is not None:
        row["interval"] = f"{format_number(row['low'])} – {format_number(row['high'])}"
    tolerance = RELATIVE_ZERO_TOLERANCE * abs(row.get(metrics[0].name) or 0)
    for metric in metrics:
        value = row.get(metric.name)
        if metric.direction == ZERO_IS_BEST and value and abs(value) <= tolerance:
            row[metric.name] = 0.0
    return row


def add_scores(
    page: Page,
    predictions: Predictions,
    rows: Sequence[ScoreRow],
    highlighted_indices: Sequence[int] = (),
) -> None:
    """Append a table of the non-empty columns of `rows`, and the reason for each missing score."""
    metrics = get_metrics(predictions.response.kind)
    rows = [_prepare_score_row(row, metrics) for row in rows]
    column_labels = {
        column: label
        for column, label in _get_column_labels(metrics, predictions.level).items()
        if any(row.get(column) not in (None, "") for row in rows)
    }
    cells = [[row.get(column) for column in column_labels] for row in rows]
    page.add_table(list(column_labels.values()), cells, highlighted_indices)
    for note in dict.fromkeys(row["note"] for row in rows if row["note"]):
        model_titles = dict.fromkeys(
            row["model"] for row in rows if row["note"] == note and row["model"]
        )
        suffix = f" ({'; '.join(model_titles)})" if model_titles and len(rows) > 1 else ""
        page.add_paragraph(tr("No score for {reason}.", reason=note + suffix), "note")


def add_group_scores(
    page: Page, predictions: Predictions, rows: Sequence[ScoreRow], group_field: str
) -> None:
    """Append a chart and a table of the scores for each value of `group_field`."""
    metric = predictions.primary_metric
    page.add_heading(tr("Scores by '{name}'", name=group_field))
    scored_rows = [row for row in rows if row[metric.name] is not None]
    if scored_rows:
        caption = tr(
            "Each group's {metric}, with its {level}% confidence interval.",
            metric=metric.get_label(),
            level=100 * predictions.level,
        )
        page.add_figure(lambda: charts.draw_group_scores(scored_rows, metric, group_field), caption)
    add_scores(page, predictions, rows)


def _add_confusion_matrix(page: Page, predictions: Predictions, key: DesignModelKey) -> None:
    """Append the confusion matrix of `key`, with the accuracies of each class."""
    classes = predictions.response.classes
    _, rows = build_confusion_table(predictions.compute_confusion_matrix(key), classes)
    rows[-1] = [tr("total"), *("" if value is None else value for value in rows[-1][1:])]
    score_labels = tr("producer's accuracy (recall)"), tr("user's accuracy (precision)"), "F1"
    placeholders = tr("never observed"), tr("never predicted"), ""
    for row in rows[:-1]:
        row[-3:] = [
            placeholder if value is None else value
            for value, placeholder in zip(row[-3:], placeholders)
        ]
    header = [tr("observed ↓, predicted →"), *classes, tr("total"), *score_labels]
    page.add_paragraph(tr("Confusion matrix of the held-out predictions."), "note")
    page.add_table(header, rows, [len(rows) - 1])


def add_diagnostics(
    page: Page, predictions: Predictions, key: DesignModelKey, train_distances: Array | None = None
) -> None:
    """Append the confusion matrix or the diagnostic plots for the first repeat of `key`."""
    response = predictions.response
    if response.classes:
        _add_confusion_matrix(page, predictions, key)
        return
    metric_input, _ = predictions.get_metric_inputs(key)[0]
    if response.kind != "numeric":
        has_absences = response.kind == "probability"
        caption = tr(
            "Left: ROC curve of the held-out predictions. Right: calibration curve, in bins of "
            "equal size."
        )
        page.add_figure(
            lambda: charts.draw_roc_and_calibration(metric_input, has_absences), caption
        )
        return
    caption = tr("Left: observations against held-out predictions, with the 1:1 line.") + " "
    if train_distances is None:
        caption += tr("Right: histogram of the residuals (observed minus predicted).")
    else:
        caption += tr("Right: absolute error against the distance to the nearest training sample.")
    page.add_figure(
        lambda: charts.draw_regression_diagnostics(metric_input, train_distances), caption
    )


def add_importance(
    page: Page, importance: Mapping[str, float], model_title: str | None = None
) -> None:
    """Append the predictors in descending order of permutation importance, if there are any."""
    if not importance:
        return
    suffix = f" ({model_title})" if model_title else ""
    page.add_heading(tr("Importance of the predictors") + suffix)
    predictor_names = sorted(importance, key=lambda name: -importance[name])
    page.add_table(
        [tr("predictor"), tr("increase in held-out mean squared error after permutation (%)")],
        [[name, round(100 * importance[name])] for name in predictor_names],
    )


def add_model_tables(page: Page, tables: Sequence[Table]) -> None:
    """Append each table of fitted parameters under its own heading."""
    for title, header, rows, variogram in tables:
        page.add_heading(title)
        page.add_table(header, rows)
        if variogram is not None:
            caption = tr(
                "Left: the fitted variogram along both axes, between locations with equal "
                "predictor values. Right: the anisotropy ellipse, on which the correlation with "
                "its centre is constant."
            )
            page.add_figure(partial(charts.draw_anisotropic_variogram, variogram), caption)

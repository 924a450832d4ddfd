"""The report section on parameter tuning."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np

from ..evaluation.metrics import Metric
from ..evaluation.tuning import ParameterProfile, TuningResult
from ..messages import tr
from .canvas import add_side_legend, create_figure, escape_label, render_svg
from .charts import BLUE, RED
from .page import Page

# Positive values are drawn on a logarithmic axis from this ratio of the largest to the smallest.
MIN_LOG_AXIS_RATIO = 50
MAX_HORIZONTAL_LABEL_LENGTH = 60


def add_tuning(page: Page, tuning: TuningResult, metric: Metric, model_title: str) -> None:
    """Append the best parameters, and a table and a plot of the score against each parameter."""
    page.add_heading(tr("Parameter tuning: {model}", model=model_title))
    page.add_paragraph(
        tr(
            "On all samples, the best parameters are {parameters}. The scores in this section are "
            "from the folds that selected them, so they are optimistically biased. Report the "
            "nested cross-validation score above.",
            parameters=tuning.format_best_parameters(),
        )
    )
    count_label = tr("times selected in {count} training sets", count=len(tuning.selected_indices))
    for profile in tuning.profiles:
        rows = [
            [
                profile.label.format_value(value),
                None if math.isnan(loss) else metric.to_loss(loss),
                count,
            ]
            for value, loss, count in zip(profile.values, profile.losses, profile.selection_counts)
        ]
        page.add_table(
            [profile.label.title, metric.get_label(), count_label], rows, [profile.best_index]
        )
        page.add_figure(
            partial(_draw_profile, profile, metric),
            tr(
                "{metric} against {name}, with any other tuned parameters at their best values.",
                metric=metric.get_label(),
                name=profile.label.title,
            ),
        )


def _draw_profile(profile: ParameterProfile, metric: Metric) -> str:
    """Draw the score against the parameter's values. Only numeric values are joined by a line."""
    figure, (axes,) = create_figure(2.8)
    scores = [metric.to_loss(loss) for loss in profile.losses]
    positions = np.array(profile.values if profile.is_numeric else range(len(scores)), dtype=float)
    handles = axes.plot(positions, scores, "o-" if profile.is_numeric else "o", color=BLUE)
    handles += axes.plot(
        positions[profile.best_index], scores[profile.best_index], "o", color=RED, markersize=9
    )
    if not profile.is_numeric:
        axes.set_xlim(-0.5, len(scores) - 0.5)
    elif 0 < positions[0] <= positions[-1] / MIN_LOG_AXIS_RATIO:
        axes.set_xscale("log")
        axes.minorticks_off()
    labels = [escape_label(profile.label.format_value(value), 16) for value in profile.values]
    label_style: dict[str, Any] = {}
    if sum(map(len, labels)) > MAX_HORIZONTAL_LABEL_LENGTH:
        label_style = {"rotation": 40, "ha": "right"}
    axes.set(xticks=positions, xlabel=escape_label(profile.label.title), ylabel=metric.get_label())
    axes.set_xticklabels(labels, **label_style)
    add_side_legend(axes, handles, [tr("inner cross-validation"), tr("best value")])
    return render_svg(figure)

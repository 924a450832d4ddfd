"""The charts of a map's design-based validation. Each function returns an SVG element."""

from __future__ import annotations

import numpy as np

from ..arrays import draw_subsample
from ..messages import tr
from ..sampling.class_accuracy import ClassAccuracy
from ..sampling.validation_result import MapValidation
from .canvas import MAX_MARKER_COUNT, add_side_legend, create_figure, escape_label, render_svg
from .charts import BLUE, RED

# The height of the chart of areas, in inches: for its axis, and for each class.
_AXIS_HEIGHT = 1.0
_CLASS_HEIGHT = 0.35


def draw_class_areas(accuracy: ClassAccuracy) -> str:
    """Draw each class's estimated area with its confidence interval, and its mapped area."""
    indices = np.arange(len(accuracy.names))
    figure, (axes,) = create_figure(_AXIS_HEIGHT + _CLASS_HEIGHT * len(indices))
    values, _, lows, highs = np.array(accuracy.areas).T
    axes.hlines(indices, lows, highs, color=BLUE)
    handles = [
        *axes.plot(values, indices, "o", color=BLUE),
        *axes.plot(accuracy.map_areas, indices, "|", color=RED, markersize=12, markeredgewidth=2),
    ]
    axes.set(yticks=indices, ylim=(len(indices) - 0.5, -0.5), xlim=0, xlabel=tr("area (ha)"))
    axes.set_yticklabels([escape_label(name, 30) for name in accuracy.names])
    add_side_legend(axes, handles, [tr("estimated"), tr("mapped")])
    return render_svg(figure)


def draw_observations(result: MapValidation) -> str:
    """Draw the observed against the mapped values."""
    figure, (axes,) = create_figure()
    rows = np.flatnonzero(result.survey.is_on_map)
    rows = rows[draw_subsample(len(rows), MAX_MARKER_COUNT)]
    values = np.array([result.predicted[rows], result.observed[rows]])
    limits = [values.min(), values.max()]
    axes.plot(limits, limits, color="#555555", linewidth=1)
    axes.plot(*values, "o", color=BLUE, markersize=3, alpha=0.6, rasterized=True)
    axes.set(xlabel=tr("predicted"), ylabel=tr("observed"), aspect="equal")
    return render_svg(figure)

"""The statistical charts. Each drawing function returns an SVG element."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..arrays import Array, draw_subsample
from ..evaluation.roc import compute_roc_curve
from ..messages import tr
from ..palette import FOLD_COLOURS
from .canvas import (
    MAX_MARKER_COUNT,
    add_side_legend,
    create_figure,
    escape_label,
    render_svg,
    select_length_unit,
)

if TYPE_CHECKING:
    from matplotlib.artist import Artist

    from ..data.area import PredictionArea
    from ..data.autocorrelation import RangeEstimate
    from ..evaluation.metric_input import MetricInput
    from ..evaluation.metrics import Metric
    from ..evaluation.predictions import ScoreRow
    from ..evaluation.sweep import BlockSweep
    from ..models.base import AnisotropicVariogram

BLUE = "#0072b2"
RED = "#d55e00"
# A thin yellow line has too little contrast on white.
LINE_COLOURS = [colour for colour in FOLD_COLOURS if colour != "#f0e442"]
MAX_TICK_COUNT = 24
MAX_ROC_VERTEX_COUNT = 500


def _split_into_quantile_bins(values: Array, max_bin_count: int, min_bin_size: int) -> list[Array]:
    """Return the indices of `values` in ascending bins of nearly equal size."""
    bin_count = max(1, min(max_bin_count, len(values) // min_bin_size))
    return np.array_split(np.argsort(values), bin_count)


def draw_distance_ecdfs(
    area: PredictionArea | None, designs: Sequence[tuple[str, Array]], highlighted_index: int = 0
) -> str:
    """Draw the ECDFs of nearest-neighbour distances for `area` and each (title, distances) pair.

    The curves join quantiles, so that they disclose no single prediction location's distance.
    """
    figure, (axes,) = create_figure()
    probabilities = np.linspace(0, 1, 201)
    percentages = 100 * probabilities
    design_quantiles = [np.quantile(distances, probabilities) for _, distances in designs]
    area_quantiles = None if area is None else np.quantile(area.distances, probabilities)
    area_limit = 0 if area_quantiles is None else area_quantiles[-2] * 1.3
    max_distance = 1.05 * max(design_quantiles[highlighted_index][-2], area_limit, 1e-9)
    is_geographic = area is None or area.standardised_predictors is None
    metres_per_unit, unit = (
        select_length_unit(max_distance) if is_geographic else (1, tr("standard deviations"))
    )
    handles: list[Artist] = []
    labels = []
    if area_quantiles is not None:
        area_x = area_quantiles / metres_per_unit
        handles += axes.plot(area_x, percentages, color="black", linewidth=4.5, zorder=3)
        handles.append(
            axes.fill_betweenx(percentages, 0, area_x, color=RED, alpha=0.1, linewidth=0)
        )
        labels += [tr("prediction area"), tr("region of optimistic bias")]
    for index, (title, _) in enumerate(designs):
        line_style: dict[str, Any] = {"linewidth": 1.3, "linestyle": ("-", "--")[index % 2]}
        if index == highlighted_index:
            line_style = {"linewidth": 2.2, "zorder": 4}
        colour = LINE_COLOURS[index % len(LINE_COLOURS)]
        handles += axes.plot(
            design_quantiles[index] / metres_per_unit, percentages, color=colour, **line_style
        )
        labels.append(title)
    axes.set(
        xlim=(0, max_distance / metres_per_unit),
        ylim=(0, 101),
        xlabel=tr("distance to the nearest training sample ({unit})", unit=unit),
        ylabel=tr("cumulative proportion (%)"),
    )
    add_side_legend(axes, handles, labels)
    return render_svg(figure)


def draw_variogram(estimate: RangeEstimate) -> str:
    """Draw the empirical variogram, with the fitted model and effective range if they exist."""
    figure, (axes,) = create_figure(3.2)
    empirical_variogram = estimate.empirical
    model = estimate.variogram
    if empirical_variogram is None or not len(empirical_variogram.pairs):
        return render_svg(figure)
    metres_per_unit, unit = select_length_unit(empirical_variogram.distance[-1])
    marker_areas = 15 + 70 * empirical_variogram.pairs / empirical_variogram.pairs.max()
    handles: list[Artist] = [
        axes.scatter(
            empirical_variogram.distance / metres_per_unit,
            empirical_variogram.gamma,
            s=marker_areas,
            color=BLUE,
        )
    ]
    labels = [tr("empirical (marker size: number of pairs)")]
    if model is not None:
        lags = np.linspace(0, empirical_variogram.distance[-1] * 1.03, 200)
        handles += axes.plot(
            lags / metres_per_unit, model.compute_semivariance(lags), color="black"
        )
        labels.append(tr("fitted model: {model}", model=model.model))
    if estimate.range is not None:
        handles.append(axes.axvline(estimate.range / metres_per_unit, color=RED, linestyle="--"))
        labels.append(tr("effective range"))
    y_label = tr("semivariance (squared units of {name})", name=estimate.parameters["response"])
    axes.set(
        xlim=0,
        ylim=0,
        xlabel=tr("lag distance ({unit})", unit=unit),
        ylabel=escape_label(y_label, 32),
    )
    add_side_legend(axes, handles, labels)
    return render_svg(figure)


def draw_anisotropic_variogram(variogram: AnisotropicVariogram) -> str:
    """Draw the variogram along its major and minor axes, and the ellipse of those axes."""
    figure, (variogram_axes, ellipse_axes) = create_figure(3.2, 2)
    metres_per_unit, unit = select_length_unit(variogram.lags[-1])
    azimuth = np.radians(variogram.azimuth)
    major_axis = np.array([np.sin(azimuth), np.cos(azimuth)])
    minor_axis = variogram.ratio * np.array([np.cos(azimuth), -np.sin(azimuth)])
    for label, semivariances, axis, colour, line_style in (
        (tr("major axis"), variogram.major_semivariances, major_axis, BLUE, "-"),
        (tr("minor axis"), variogram.minor_semivariances, minor_axis, RED, "--"),
    ):
        style: dict[str, Any] = {"color": colour, "linestyle": line_style}
        variogram_axes.plot(variogram.lags / metres_per_unit, semivariances, label=label, **style)
        ellipse_axes.plot(*np.outer(axis, [-1, 1]), **style)
    variogram_axes.legend(loc="lower right", frameon=False)
    variogram_axes.set(
        xlim=0, ylim=0, xlabel=tr("lag distance ({unit})", unit=unit), ylabel=tr("semivariance")
    )
    angles = np.linspace(0, 2 * np.pi, 121)
    ellipse = np.outer(major_axis, np.cos(angles)) + np.outer(minor_axis, np.sin(angles))
    ellipse_axes.plot(*ellipse, color="black")
    ellipse_axes.set(
        aspect="equal",
        xlim=(-1.1, 1.1),
        ylim=(-1.1, 1.1),
        xlabel=tr("relative lag, eastwards"),
        ylabel=tr("relative lag, northwards"),
    )
    return render_svg(figure)


def draw_regression_diagnostics(
    metric_input: MetricInput, train_distances: Array | None = None
) -> str:
    """Draw observed against predicted values, and the residuals in a second panel.

    With `train_distances`, of shape (row_count,) in metres, that panel shows the absolute error
    against distance. Otherwise it shows a histogram.
    """
    figure, (left_axes, right_axes) = create_figure(3.7, 2)
    response_name = metric_input.response.name
    observed = metric_input.observed
    predicted = metric_input.values[:, 0]
    residuals = observed - predicted
    subsample_indices = np.argsort(observed)[draw_subsample(len(observed), MAX_MARKER_COUNT)]
    marker_style: dict[str, Any] = {
        "color": BLUE,
        "markersize": 5 if len(subsample_indices) < 1_000 else 2,
        "alpha": 0.5,
        "markeredgewidth": 0,
        "rasterized": True,
    }
    axis_limits = [min(observed.min(), predicted.min()), max(observed.max(), predicted.max())]
    left_axes.plot(predicted[subsample_indices], observed[subsample_indices], "o", **marker_style)
    left_axes.plot(axis_limits, axis_limits, color="black", linewidth=1)
    left_axes.set(
        xlabel=escape_label(tr("predicted {name}", name=response_name), 40),
        ylabel=escape_label(tr("observed {name}", name=response_name), 36),
    )
    if train_distances is None:
        # Without a margin, residuals that differ only by rounding yield bins of zero width.
        margin = 1e-9 * np.abs(observed).max()
        histogram_range = (residuals.min() - margin, residuals.max() + margin)
        right_axes.hist(residuals, 30, range=histogram_range, color=BLUE)
        right_axes.set(
            xlabel=escape_label(tr("residual (units of {name})", name=response_name), 40),
            ylabel=tr("frequency"),
        )
        return render_svg(figure)
    metres_per_unit, unit = select_length_unit(train_distances.max())
    distances = train_distances / metres_per_unit
    right_axes.plot(
        distances[subsample_indices], np.abs(residuals[subsample_indices]), "o", **marker_style
    )
    bins = _split_into_quantile_bins(train_distances, max_bin_count=8, min_bin_size=15)
    bin_distances = [distances[indices].mean() for indices in bins]
    bin_rmses = [np.sqrt((residuals[indices] ** 2).mean()) for indices in bins]
    right_axes.plot(bin_distances, bin_rmses, "o-", color=RED, label=tr("RMSE by distance bin"))
    right_axes.legend(loc="lower right", bbox_to_anchor=(1, 0.98), frameon=False, borderpad=0)
    right_axes.set(
        xlabel=tr("distance to the nearest training sample ({unit})", unit=unit),
        ylabel=escape_label(tr("absolute error (units of {name})", name=response_name), 36),
    )
    return render_svg(figure)


def draw_block_sweep(sweep: BlockSweep, metric_label: str) -> str:
    """Draw the cross-validation error against the block size."""
    figure, (axes,) = create_figure(3.2)
    block_sizes, errors = np.array(sweep.points, dtype=float).T
    metres_per_unit, unit = select_length_unit(block_sizes.max())
    handles = axes.plot(block_sizes / metres_per_unit, errors, "o-", color=BLUE)
    neighbour_distance = sweep.median_neighbour_distance / metres_per_unit
    handles.append(axes.axvline(neighbour_distance, color="black", linestyle=":"))
    labels = [sweep.model, tr("median nearest-neighbour distance between sites")]
    if sweep.range is not None:
        handles.append(axes.axvline(sweep.range / metres_per_unit, color=RED, linestyle="--"))
        labels.append(tr("effective range"))
    axes.set(xlim=0, xlabel=tr("block size ({unit})", unit=unit), ylabel=metric_label)
    add_side_legend(axes, handles, labels)
    return render_svg(figure)


def draw_group_scores(score_rows: Sequence[ScoreRow], metric: Metric, group_field: str) -> str:
    """Draw each group's value of `metric`, with its confidence interval."""
    figure, (axes,) = create_figure(3.0)
    indices = np.arange(len(score_rows))
    scores = np.array([[row[metric.name], row["low"], row["high"]] for row in score_rows], float)
    values, lower_bounds, upper_bounds = scores.T
    axes.vlines(indices, lower_bounds, upper_bounds, color=BLUE, alpha=0.5)
    axes.plot(indices, values, "o", color=BLUE, markersize=5 if len(score_rows) < 60 else 2)
    ticks = indices[:: int(np.ceil(len(score_rows) / MAX_TICK_COUNT))]
    labels = [escape_label(str(score_rows[index]["group"]), 16) for index in ticks]
    axes.set(xticks=ticks, xlabel=escape_label(group_field), ylabel=metric.get_label())
    label_style: dict[str, Any] = {}
    if sum(map(len, labels)) > 60:
        label_style = {"rotation": 40, "ha": "right"}
    axes.set_xticklabels(labels, **label_style)
    axes.set_ylim(bottom=0)
    return render_svg(figure)


def draw_dissimilarity_ecdfs(sample_values: Array, area_values: Array, threshold: float) -> str:
    """Draw the ECDFs of the dissimilarity index of the samples and of the prediction area."""
    figure, (axes,) = create_figure(3.0)
    probabilities = np.linspace(0, 0.995, 200)
    handles = []
    for values, colour in ((sample_values, BLUE), (area_values, "black")):
        handles += axes.plot(np.quantile(values, probabilities), 100 * probabilities, color=colour)
    handles.append(axes.axvline(threshold, color=RED, linestyle="--"))
    axes.set(xlim=0, xlabel=tr("dissimilarity index"), ylabel=tr("cumulative proportion (%)"))
    add_side_legend(axes, handles, [tr("held-out samples"), tr("prediction area"), tr("threshold")])
    return render_svg(figure)


def draw_roc_and_calibration(metric_input: MetricInput, has_absences: bool) -> str:
    """Draw the ROC curve and the calibration curve, whose 1:1 line needs true absences."""
    figure, (roc_axes, calibration_axes) = create_figure(3.7, 2)
    _, false_positives, true_positives = compute_roc_curve(
        metric_input.observed, metric_input.ranking
    )
    vertex_indices = np.unique(
        np.linspace(0, len(true_positives) - 1, MAX_ROC_VERTEX_COUNT).astype(int)
    )
    roc_axes.plot(
        false_positives[vertex_indices] / max(false_positives[-1], 1),
        true_positives[vertex_indices] / max(true_positives[-1], 1),
        color=BLUE,
    )
    roc_axes.plot([0, 1], [0, 1], color="black", linewidth=1)
    roc_axes.set(xlabel=tr("false positive rate"), ylabel=tr("true positive rate"))
    predicted = metric_input.values[:, 0]
    bins = _split_into_quantile_bins(predicted, max_bin_count=10, min_bin_size=10)
    mean_predictions = [predicted[indices].mean() for indices in bins]
    prevalences = [metric_input.observed[indices].mean() for indices in bins]
    calibration_axes.plot(mean_predictions, prevalences, "o-", color=BLUE)
    calibration_axes.set(
        xlabel=tr("predicted probability") if has_absences else tr("predicted suitability"),
        ylabel=tr("observed proportion of presences"),
    )
    if has_absences:
        calibration_axes.plot([0, 1], [0, 1], color="black", linewidth=1)
    return render_svg(figure)

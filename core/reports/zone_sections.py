"""The zonal statistics of a map in its report, and their methods paragraph."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..data.columns import format_label
from ..mapping.zonal_statistics import ZonalTable, format_estimate
from ..messages import tr
from ..palette import SEQUENTIAL_RAMP
from .canvas import create_figure, escape_label, render_svg
from .methods import Paragraph
from .page import Page

MAX_PLOTTED_ZONE_COUNT = 40
WADOUX_HEUVELINK_2023 = (
    "Wadoux and Heuvelink (2023). Uncertainty of spatial averages and totals of natural resource "
    "maps. Methods in Ecology and Evolution 14, 1320–1332. doi:10.1111/2041-210X.14106"
)


def add_zonal_statistics(page: Page, table: ZonalTable) -> None:
    """Append the table of zones, with the whole map first, and a figure of their means."""
    # The sort is stable, so that the whole map is shown even if the table is truncated.
    rows = sorted(table.list_rows(), key=lambda row: row["scope"] != "map")
    page.add_heading(tr("Zonal statistics"))
    page.add_paragraph(table.describe_estimates())
    plotted_rows = [
        row for row in rows if row["group"] == table.groups[0] and row.get("mean_low") is not None
    ]
    if 1 < len(plotted_rows) <= MAX_PLOTTED_ZONE_COUNT + 1:
        caption = tr("Zonal means with {level}% confidence intervals.", level=100 * table.level)
        if table.metadata.by:
            caption += " " + tr("The first group, '{name}', is shown.", name=table.groups[0])
        page.add_figure(lambda: _draw_means(plotted_rows, table.metadata.response.name), caption)
    headings = _get_headings(table)
    page.add_table(
        list(headings.values()),
        [[_format_cell(row, name) for name in headings] for row in rows],
        range(len(table.groups)),
    )
    if "total" in headings:
        note = tr(
            "A total is the mean times the area in hectares, so it is meaningful for a response "
            "per hectare, or for a probability."
        )
        page.add_paragraph(note, "note")


def _get_headings(table: ZonalTable) -> dict[str, str]:
    """Return the heading of each tabulated column, by the column's name."""
    headings = {"zone": tr("zone")}
    if table.metadata.by:
        headings["group"] = table.metadata.by
    if table.has_areas:
        headings["area_ha"] = tr("mapped area (ha)")
    else:
        headings["n"] = tr("prediction locations")
    estimate_headings = {"mean": tr("mean"), "total": tr("total")}
    for name, heading in estimate_headings.items():
        if f"{name}_low" in table.columns:
            heading = tr(
                "{quantity} ({level}% interval)", quantity=heading, level=100 * table.level
            )
        if name in table.columns and (name == "mean" or table.has_areas):
            headings[name] = heading
    for name in table.columns:
        if name.startswith("area_ha_"):
            headings[name] = tr("{label} (ha)", label=name.removeprefix("area_ha_"))
        elif name.startswith("n_"):
            headings[name] = name.removeprefix("n_")
    headings["share_outside"] = tr("outside the AOA (%)")
    return headings


def _format_cell(row: dict[str, Any], name: str) -> object:
    """Return the table cell of the column `name`, which includes any confidence interval."""
    if name == "zone":
        return _get_zone_name(row)
    if row[name] is None:
        return None
    if name == "share_outside":
        return round(100 * row[name])
    if name not in ("mean", "total") or f"{name}_low" not in row:
        return row[name]
    value, lower_bound, upper_bound = format_estimate(
        row[name], row[f"{name}_low"], row[f"{name}_high"]
    )
    return tr(
        "{value} ({lower_bound} to {upper_bound})",
        value=value,
        lower_bound=lower_bound,
        upper_bound=upper_bound,
    )


def _get_zone_name(row: dict[str, Any]) -> str:
    """Return the label of the row's zone as text."""
    if row["scope"] == "map":
        return tr("whole map")
    return "–" if row["zone"] is None else format_label(row["zone"])


def _draw_means(rows: list[dict[str, Any]], response_name: str) -> str:
    """Return an SVG figure of the mean and the interval of each of `rows`, from top to bottom."""
    figure, (axes,) = create_figure(0.9 + 0.22 * len(rows), 1)
    y = -np.arange(len(rows))
    means, lower_bounds, upper_bounds = (
        [row[name] for row in rows] for name in ("mean", "mean_low", "mean_high")
    )
    axes.axvline(means[0], color="0.7", linewidth=1)
    axes.hlines(y, lower_bounds, upper_bounds, color=SEQUENTIAL_RAMP[1])
    axes.plot(means, y, "o", color=SEQUENTIAL_RAMP[1])
    axes.set_yticks(y)
    axes.set_yticklabels([escape_label(_get_zone_name(row), 30) for row in rows])
    axes.set_xlabel(escape_label(response_name, 60))
    return render_svg(figure)


def describe_zonal_statistics(table: ZonalTable) -> Paragraph:
    """Return the methods paragraph on the zonal means, and on their intervals if they have any."""
    if table.zones.coverage is not None:
        weighting = tr(
            "Zonal statistics weighted each cell by the ground area that it shares with the zone."
        )
    elif table.has_areas:
        weighting = tr("Zonal statistics weighted each cell by its ground area.")
    else:
        weighting = tr("Zonal statistics weighted all prediction locations equally.")
    if "mean_low" not in table.columns:
        caveat = tr("They were not corrected for the errors of the map.")
        return Paragraph(f"{weighting} {caveat}")
    intervals = tr(
        "The mean squared error of a zone's mean was its squared bias plus the sum of the error "
        "covariances over all pairs of its locations (Wadoux and Heuvelink 2023). Each location's "
        "calibrated expected error was divided into bias and variance in the proportion expected "
        "by a Gaussian process. The posterior correlation of that process was averaged over a "
        "random sample of the locations. The {level}% intervals used Student's t, with degrees of "
        "freedom that matched the uncertainty of the estimated RMSE. They are model-based, and "
        "exclude any systematic measurement error.",
        level=100 * table.level,
    )
    if table.metadata.is_transfer:
        intervals += " " + tr(
            "The Gaussian process was not conditioned on the samples' local residuals."
        )
    return Paragraph(f"{weighting} {intervals}", [WADOUX_HEUVELINK_2023])

"""The tables and the plot of the real-map experiment, as docs/evidence.md shows them.

A `prefix` argument selects an estimate: "" for `map_with_error`, "cv_" for kNNDM cross-validation.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

Records = list[dict[str, Any]]
MAIN_SCENARIO = "continuous"
SCENARIO_TITLES = {
    MAIN_SCENARIO: "250 samples",
    "held_out": "four held-out maps",
    "small": "60 samples",
    "large": "2,000 samples",
    "forest": "a forest alone",
    "patterns": "road and grid samples",
    "skewed": "two lognormal maps",
    "classes": "two class maps",
    "species": "a virtual species",
}
MAP_TITLES = {
    "amhara_lst": "Amhara",
    "chile_precip": "Chile",
    "hunter_ndvi": "Hunter Valley",
    "mongon_ndvi": "Mongón",
}
# About half a misclassification among the targets. It keeps the logarithm of a ratio finite.
MIN_ERROR_ESTIMATE = 1e-4


def get_column(records: Records, key: str) -> np.ndarray:
    """Return the value at `key` of each record, as a float array with one row per record."""
    return np.array([record[key] for record in records], dtype=float)


def group_records(records: Records, key: str) -> dict[str, Records]:
    """Return the records grouped by their value at `key`, in order of first appearance."""
    groups: dict[str, Records] = {}
    for record in records:
        groups.setdefault(record[key], []).append(record)
    return groups


def compute_error_ratios(records: Records, prefix: str = "") -> np.ndarray:
    """Return the estimated error divided by the true error, for each record."""
    estimates = np.maximum(get_column(records, f"{prefix}estimate"), MIN_ERROR_ESTIMATE)
    return estimates / get_column(records, "true_error")


def compute_coverage(records: Records, prefix: str = "") -> float:
    """Return the proportion of records whose confidence interval contains the true error."""
    lower, upper = get_column(records, f"{prefix}confidence_bounds").T
    true_errors = get_column(records, "true_error")
    return float(np.mean((lower <= true_errors) & (true_errors <= upper)))


def compute_mean_absolute_log_ratio(records: Records, prefix: str = "") -> float:
    """Return the mean of |ln(estimated ÷ true error)| over the records."""
    return float(np.abs(np.log(compute_error_ratios(records, prefix))).mean())


def compute_median_half_width(records: Records) -> float:
    """Return the median half-width of the confidence intervals, on the logarithmic scale."""
    lower, upper = get_column(records, "confidence_bounds").T
    return float(np.median(np.log(upper / lower.clip(1e-9))) / 2)


def compute_calibration_error(records: Records) -> float:
    """Return the expected calibration error of the probabilities, pooled over the records."""
    counts, probability_sums, outcome_sums = get_column(records, "calibration").sum(axis=0)
    return float(np.abs(probability_sums - outcome_sums).sum() / counts.sum())


def format_table(title: str, column_names: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a Markdown table under the heading `title`."""
    header, *body = ("| " + " | ".join(cells) + " |" for cells in (column_names, *rows))
    return "\n".join([f"### {title}", "", header, "|---" * len(column_names) + "|", *body, ""])


def format_estimate_table(title: str, heading: str, groups: dict[str, Records]) -> str:
    """Return the accuracy and the coverage of the estimate, with one row for each of `groups`."""
    rows = []
    for label, records in groups.items():
        log_ratios = np.abs(np.log(compute_error_ratios(records)))
        standard_error = log_ratios.std(ddof=1) / np.sqrt(len(records))
        rows.append(
            {
                heading: label,
                "draws": str(len(records)),
                "median error ratio": f"{np.median(compute_error_ratios(records)):.2f}",
                "MALR": f"{log_ratios.mean():.3f} ± {standard_error:.3f}",
                "CI coverage": f"{compute_coverage(records):.0%}",
                "CI half-width": f"{compute_median_half_width(records):.2f}",
                "MALR of kNNDM": f"{compute_mean_absolute_log_ratio(records, 'cv_'):.3f}",
                "CI coverage of kNNDM": f"{compute_coverage(records, 'cv_'):.0%}",
            }
        )
    return format_table(title, list(rows[0]), [list(row.values()) for row in rows])


def format_band_table(groups: dict[str, Records]) -> str:
    """Return the calibration of the prediction intervals and probabilities in each of `groups`."""
    formats = {"coverage": ".1%", "top_tercile_coverage": ".1%", "relative_interval_score": ".2f"}
    rows = []
    for label, records in groups.items():
        cells = [
            format(get_column(records, key).mean(), specification) if key in records[0] else ""
            for key, specification in formats.items()
        ]
        rows.append([label, *cells, f"{compute_calibration_error(records):.3f}"])
    column_names = [
        "scenario",
        "PI coverage",
        "PI coverage in the top tercile of expected error",
        "relative interval score",
        "calibration error",
    ]
    return format_table("Prediction intervals and probabilities", column_names, rows)


def format_tables(records_by_scenario: dict[str, Records]) -> str:
    """Return the Markdown tables for the scenarios in `records_by_scenario`."""
    scenarios = {SCENARIO_TITLES[name]: records for name, records in records_by_scenario.items()}
    tables = [format_estimate_table("By scenario", "scenario", scenarios)]
    if records := records_by_scenario.get(MAIN_SCENARIO):
        patterns = group_records(records, "pattern")
        maps = {
            MAP_TITLES[name]: group for name, group in group_records(records, "map_name").items()
        }
        tables.append(format_estimate_table("By sampling pattern", "sampling pattern", patterns))
        tables.append(format_estimate_table("By map", "map", maps))
    return "\n".join([*tables, format_band_table(scenarios)])


def draw_strip_plot(axes: Any, ratios_by_label: dict[str, np.ndarray]) -> None:
    """Draw one jittered row of points for each label, with a line at its median."""
    axes.axvline(1, color="black", linewidth=1)
    for index, ratios in enumerate(ratios_by_label.values()):
        jitter = np.random.RandomState(0).uniform(-0.25, 0.25, len(ratios))
        axes.plot(ratios, index + jitter, ".", color="#0072b2", alpha=0.35, markersize=4)
        axes.vlines(np.median(ratios), index - 0.38, index + 0.38, "#d55e00", lw=2.5, zorder=3)
    axes.set_yticks(range(len(ratios_by_label)), list(ratios_by_label))
    axes.set_ylim(len(ratios_by_label) - 0.5, -0.5)


def plot_error_ratios(records: Records, path: Path) -> None:
    """Save a plot of estimated ÷ true error by sampling pattern, with a panel per estimate."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.2), layout="constrained")
    records_by_pattern = group_records(records, "pattern")
    titles = {"cv_": "Unweighted kNNDM cross-validation", "": "Map with error estimate"}
    panels = figure.subplots(1, 2, sharex=True, sharey=True)
    for axes, (prefix, title) in zip(panels, titles.items()):
        ratios_by_pattern = {
            pattern: compute_error_ratios(group, prefix)
            for pattern, group in records_by_pattern.items()
        }
        draw_strip_plot(axes, ratios_by_pattern)
        axes.set(title=title, xlabel="estimated ÷ true error", xscale="log")
        axes.set_xticks([0.33, 0.5, 0.75, 1, 1.5, 2, 3], ["⅓", "½", "¾", "1", "1.5", "2", "3"])
        axes.minorticks_off()
    figure.savefig(path, dpi=100)

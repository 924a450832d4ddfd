"""The tables of the accuracy experiment, as docs/evidence.md shows them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from accuracy_cases import FieldFold, MapDraw, read_published_scores
from result_tables import format_table

PUBLISHED_METHODS = ("spatialfolds_0_2_0", "tabpfn_kpr", "random_forest")


class Result(NamedTuple):
    """The true RMSE or error rate of one map, and the processor time that the map required."""

    error: float
    seconds: float


def format_mean(values: Sequence[float] | np.ndarray) -> str:
    """Return the mean of `values` and, if there are several, its standard error."""
    if len(values) < 2:
        return f"{values[0]:.3f}"
    return f"{np.mean(values):.3f} ± {np.std(values, ddof=1) / np.sqrt(len(values)):.3f}"


def format_ratio_table(
    title: str, draws: Sequence[MapDraw], results: Sequence[Result], peer_results: Sequence[Result]
) -> str:
    """Return the mean ratios of `results` to `peer_results`, by each factor that varies."""
    error_ratios, time_ratios = (np.array(results) / np.array(peer_results)).T
    masks = {"all": np.ones(len(draws), dtype=bool)}
    for factor in ("map_name", "pattern", "sample_count"):
        values = np.array([getattr(draw, factor) for draw in draws])
        if len(set(values)) > 1:
            masks.update({str(value): values == value for value in dict.fromkeys(values)})
    rows = [
        [
            label,
            str(mask.sum()),
            format_mean(error_ratios[mask]),
            f"{error_ratios[mask].max():.3f}",
            f"{np.median(time_ratios[mask]):.2f}",
        ]
        for label, mask in masks.items()
    ]
    return format_table(
        title, ["draws", "count", "error ratio", "maximum", "median time ratio"], rows
    )


def compute_pooled_r2(
    folds: Sequence[FieldFold], results: Sequence[Result]
) -> dict[tuple[str, str], float]:
    """Return the R² of all held-out predictions together, for each field and response."""
    squared_errors: dict[tuple[str, str], float] = defaultdict(float)
    observed = defaultdict(list)
    for fold, result in zip(folds, results):
        key = (fold.field_name, fold.response_name)
        test_response = fold.load_problem().test.response
        squared_errors[key] += len(test_response) * result.error**2
        observed[key].extend(test_response)
    return {
        key: 1 - squared_errors[key] / (len(values) * np.var(values))
        for key, values in observed.items()
    }


def format_field_table(folds: Sequence[FieldFold], results: Sequence[Result]) -> str:
    """Return the mean R² over responses, and its paired difference from each published method."""
    scores = compute_pooled_r2(folds, results)
    published = read_published_scores()
    keys_by_label = {
        "all fields": list(scores),
        "fields with TabPFN": [key for key in scores if published[key]["tabpfn_kpr"]],
    }
    for key in scores:
        keys_by_label.setdefault(key[0], []).append(key)
    rows = []
    for label, keys in keys_by_label.items():
        differences = [
            format_mean([scores[key] - float(published[key][method]) for key in keys])
            if all(published[key][method] for key in keys)
            else ""
            for method in PUBLISHED_METHODS
        ]
        rows.append(
            [label, str(len(keys)), f"{np.mean([scores[key] for key in keys]):.3f}", *differences]
        )
    difference_titles = [f"minus {method}" for method in PUBLISHED_METHODS]
    return format_table("LimeSoDa", ["fields", "responses", "mean R²", *difference_titles], rows)

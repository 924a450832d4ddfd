"""Sentences that the summaries of validations and maps have in common."""

from __future__ import annotations

import math

from ..data.response import Response
from ..messages import Notice, format_number, format_significant, tr
from ..models.base import Bounds
from .metrics import get_metrics

# The primary metric as a loss, by kind of response. These are the values of the public `metric`.
ERROR_NAMES = {
    "numeric": "RMSE",
    "classes": "misclassified",
    "probability": "1 - AUC",
    "presence_background": "1 - AUC",
}
MIN_SIGNIFICANT_DIGITS = 2
MAX_SIGNIFICANT_DIGITS = 5


def format_primary_score(
    response: Response, value: float, low: float | None, high: float | None, level: float
) -> str:
    """Return the primary metric, such as "RMSE 3.2 (90% confidence interval 2.6 to 3.9)".

    `low` and `high` are the bounds at the confidence `level`, or None if there is no interval.
    Accuracy is shown as a percentage.
    """
    label = get_metrics(response.kind)[0].get_label()
    scale = 100 if response.classes else 1
    unit = "%" if response.classes else ""
    if low is None or high is None:
        return tr(
            "{metric} {value} (too few sites for a confidence interval)",
            metric=label,
            value=format_significant(scale * value, MIN_SIGNIFICANT_DIGITS) + unit,
        )
    digit_count = _select_significant_digits(scale * value, scale * low, scale * high)
    return tr(
        "{metric} {value} ({level}% confidence interval {low} to {high})",
        metric=label,
        value=format_significant(scale * value, digit_count) + unit,
        level=100 * level,
        low=format_significant(scale * low, digit_count) + unit,
        high=format_significant(scale * high, digit_count) + unit,
    )


def _select_significant_digits(value: float, low: float, high: float) -> int:
    """Return the fewest significant digits at which an estimate and its bounds print distinctly."""
    distinct_values = {low, value, high}
    for digit_count in range(MIN_SIGNIFICANT_DIGITS, MAX_SIGNIFICANT_DIGITS):
        distinct_texts = {
            format_significant(distinct_value, digit_count) for distinct_value in distinct_values
        }
        if not low < high or len(distinct_texts) == len(distinct_values):
            return digit_count
    return MAX_SIGNIFICANT_DIGITS


def describe_no_skill(response: Response) -> str:
    """Return the sentence that says that no model outperforms the baseline for `response`."""
    if response.kind == "numeric":
        baseline = tr("the mean baseline")
    elif response.classes:
        baseline = tr("the majority class baseline")
    else:
        baseline = tr("a random ranking")
    return tr(
        "No model predicts '{name}' significantly better than {baseline}, so its map would show "
        "mostly noise.",
        name=response.name,
        baseline=baseline,
    )


def describe_tied_models(model_titles: list[str]) -> str:
    """Return the sentence that lists the models that are tied with the best one."""
    return tr(
        "The best model does not differ significantly from: {models}.",
        models="; ".join(model_titles),
    )


def describe_polygon_bias() -> str:
    """Return the warning that training polygons are not a probability sample of the map."""
    return tr(
        "Purposively selected, homogeneous polygons bias any score optimistically, because they "
        "omit mixed and edge cells. An unbiased estimate of map accuracy requires a probability "
        "sample of the map's cells: use Draw sample locations, then Validate a map with "
        "independent samples (validatemap)."
    )


def describe_equal_weights() -> str:
    """Return the statement that scores ignore any unequal inclusion probabilities."""
    return tr(
        "The scores assume that all rows have equal weights, so they are biased for a stratified "
        "sample of a map. For a probability sample, use Validate a map with independent samples "
        "(validatemap; validate_map in Python)."
    )


def describe_clipping(clipped_count: int, prediction_count: int, bounds: Bounds) -> Notice:
    """Return a notice of how many predictions were clipped, and to which finite `bounds`."""
    bound_texts = [
        f"{name} {format_number(bound)}"
        for name, bound in zip(("MINIMUM", "MAXIMUM"), bounds)
        if math.isfinite(bound)
    ]
    return Notice(
        tr(
            "{percent}% of the predictions ({clipped_count} of {prediction_count}) were clipped to "
            "the bounds of the response: {bounds}.",
            percent=100 * clipped_count / prediction_count,
            clipped_count=clipped_count,
            prediction_count=prediction_count,
            bounds=", ".join(bound_texts),
        )
    )


def describe_transfer_assumptions(response: Response) -> str:
    """Return sentences on what an error estimate for TARGET_RASTERS allows for, and what not."""
    if response.kind == "presence_background":
        return tr(
            "The AUC ranks the presences against the training background. It applies to the target "
            "rasters only if the species responds to their predictors in the same way, which the "
            "samples cannot test, and it excludes any error in the target rasters themselves."
        )
    return tr(
        "The estimate is for the predictor values of the target rasters. It assumes that their "
        "relationship to the response is the same as at the samples, which the samples cannot "
        "test, and it excludes any error in the target rasters themselves."
    )


def describe_outside_fraction(outside_fraction: float, is_presence_only: bool = False) -> str:
    """Return a sentence on the fraction of the map that is outside the area of applicability."""
    if outside_fraction < 0.01:
        return tr("Less than 1% of the map is outside the area of applicability.")
    percent = round(100 * outside_fraction)
    if is_presence_only:
        return tr(
            "{percent}% of the map is outside the area of applicability of the presences: these "
            "locations are unsuitable, or were not surveyed.",
            percent=percent,
        )
    return tr("{percent}% of the map is outside the area of applicability.", percent=percent)

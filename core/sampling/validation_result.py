"""`MapValidation`: the result of `validate_map`."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..arrays import Array
from ..data.response import Response
from ..evaluation import summary_text
from ..messages import Notice, tr
from .class_accuracy import ClassAccuracy
from .estimators import Estimate
from .survey import Survey
from .uncertainty_checks import UncertaintyCheck


def convert_to_error(score: Estimate, kind: str) -> Estimate:
    """Return the primary score as an error: the RMSE, or 1 minus the accuracy or the AUC."""
    if kind == "numeric":
        return score
    return Estimate(1 - score.value, score.standard_error, 1 - score.high, 1 - score.low)


def replace_nan(value: float) -> float | None:
    """Return `value`, or None if it is NaN."""
    return None if math.isnan(value) else value


@dataclass(frozen=True)
class MapValidation:
    """Design-based estimates of a map's accuracy, with confidence intervals at `level`.

    `estimates` contains the scores of the whole map by name, starting with the primary one.
    `observed` and `predicted` are the values, or class indices and codes, at the survey's points.
    """

    response: Response
    level: float
    estimates: Mapping[str, Estimate]
    class_accuracy: ClassAccuracy | None = field(repr=False)
    checks: tuple[UncertaintyCheck, ...]
    survey: Survey = field(repr=False)
    observed: Array = field(repr=False)
    predicted: Array = field(repr=False)
    parameters: dict[str, Any]
    notices: tuple[Notice, ...]

    @property
    def point_count(self) -> int:
        """The number of points that have both an observed value and a map value."""
        return int(self.survey.is_on_map.sum())

    @property
    def metric(self) -> str:
        """The name of the error: "RMSE", "misclassified" or "1 - AUC"."""
        return summary_text.ERROR_NAMES[self.response.kind]

    @property
    def _primary_score(self) -> Estimate:
        """The RMSE, the overall accuracy or the AUC."""
        return next(iter(self.estimates.values()))

    @property
    def error(self) -> float:
        """The estimate of `metric`."""
        return convert_to_error(self._primary_score, self.response.kind).value

    @property
    def error_low(self) -> float | None:
        """The lower confidence bound of `error`."""
        return replace_nan(convert_to_error(self._primary_score, self.response.kind).low)

    @property
    def error_high(self) -> float | None:
        """The upper confidence bound of `error`."""
        return replace_nan(convert_to_error(self._primary_score, self.response.kind).high)

    @property
    def classes(self) -> list[str]:
        """The class names in code order, which is the order of `areas` and `confusion`."""
        return list(self.response.classes)

    @property
    def confusion(self) -> Array | None:
        """The estimated area proportions, with observed classes in rows and mapped in columns."""
        return None if self.class_accuracy is None else self.class_accuracy.area_fractions

    @property
    def areas(self) -> list[dict[str, Any]]:
        """One row for each class, with its mapped and its estimated area in hectares."""
        accuracy = self.class_accuracy
        if accuracy is None:
            return []
        return [
            {"class": name, "map_area_ha": map_area, **_format_estimate("area_ha", area)}
            for name, map_area, area in zip(accuracy.names, accuracy.map_areas, accuracy.areas)
        ]

    @property
    def scores(self) -> list[dict[str, Any]]:
        """One row for each score of the map, each accuracy of a class, and each check."""
        rows = [
            _build_score_row(name, None, self.point_count, estimate)
            for name, estimate in self.estimates.items()
        ]
        if (accuracy := self.class_accuracy) is not None:
            for name, estimates, counts in (
                ("user", accuracy.users, accuracy.counts.sum(axis=0)),
                ("producer", accuracy.producers, accuracy.counts.sum(axis=1)),
            ):
                for values in zip(accuracy.names, counts.tolist(), estimates):
                    rows.append(_build_score_row(name, *values))
        for check in self.checks:
            bounds = check.probability_range
            label = None if bounds is None else "{:g} to {:g}".format(*bounds)
            row = _build_score_row(check.name, label, check.point_count, check.estimate)
            is_consistent = check.is_consistent
            consistent = None if is_consistent is None else int(is_consistent)
            rows.append({**row, "stated": check.stated, "consistent": consistent})
        return rows

    @property
    def verdict(self) -> str:
        """A summary of the primary score, the area to which it applies, and the checks."""
        score = self._primary_score
        score_text = summary_text.format_primary_score(
            self.response, score.value, replace_nan(score.low), replace_nan(score.high), self.level
        )
        survey = self.survey
        sentences = [
            tr(
                "Design-based {score}, from {point_count} points.",
                score=score_text,
                point_count=self.point_count,
            )
        ]
        if not survey.represents_whole_map:
            sentences.append(
                tr(
                    "It applies only to the {area} ha of the map that the sample represents.",
                    area=survey.domain_hectares,
                )
            )
        if survey.nonresponse_count:
            sentences.append(
                tr(
                    "Points that were drawn but not usable: {count}.",
                    count=survey.nonresponse_count,
                )
            )
        return " ".join([*sentences, *self._describe_checks()])

    def _describe_checks(self) -> list[str]:
        """Return a sentence on the statements that the sample supports, and one on the others."""
        labels = {
            "stated_error": tr("error estimate"),
            "interval_coverage": tr("prediction intervals"),
            "exceedance": tr("exceedance probabilities"),
            "confidence": tr("class confidences"),
        }
        failed = {labels[check.name]: None for check in self.checks if check.is_consistent is False}
        passed = {labels[check.name]: None for check in self.checks if check.is_consistent}
        sentences = []
        if failed:
            sentences.append(
                tr(
                    "Stated by the map, and contradicted by the sample: {names}.",
                    names=", ".join(failed),
                )
            )
        if names := [name for name in passed if name not in failed]:
            sentences.append(
                tr(
                    "Stated by the map, and consistent with the sample: {names}.",
                    names=", ".join(names),
                )
            )
        return sentences


def _format_estimate(value_column: str, estimate: Estimate) -> dict[str, float | None]:
    """Return the columns of `estimate`, with None for an undefined number."""
    columns = (value_column, "standard_error", "low", "high")
    return dict(zip(columns, map(replace_nan, estimate)))


def _build_score_row(
    metric: str, class_name: str | None, point_count: int, estimate: Estimate
) -> dict[str, Any]:
    """Return a row of `MapValidation.scores`."""
    return {
        "metric": metric,
        "class": class_name,
        "n": point_count,
        **_format_estimate("estimate", estimate),
        "stated": None,
        "consistent": None,
    }

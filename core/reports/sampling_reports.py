"""Reports on a drawn sample, and on the design-based validation of a map."""

from __future__ import annotations

from collections.abc import Sequence

from ..messages import format_number, tr
from ..progress import Progress
from ..sampling.class_accuracy import ClassAccuracy
from ..sampling.estimators import Estimate
from ..sampling.locations import SampleLocations, Stratum
from ..sampling.uncertainty_checks import UncertaintyCheck
from ..sampling.validation_result import MapValidation, replace_nan
from . import sampling_charts, sampling_methods
from .methods import add_methods
from .page import Page
from .settings import add_settings


def build_sample_page(result: SampleLocations, subtitle: str, progress: Progress) -> Page:
    """Return the report on a drawn sample, which discloses no point's stratum."""
    page = Page(tr("Sample locations"), subtitle, result.verdict, result.notices)
    if result.sampling == "stratified":
        _add_strata(page, result.strata)
    add_settings(page, result.parameters)
    add_methods(page, sampling_methods.describe_sample(result))
    return page


def build_map_validation_page(result: MapValidation, subtitle: str, progress: Progress) -> Page:
    """Return the report on the design-based validation of a map."""
    title = tr("Validation of '{name}'", name=result.parameters["map"])
    page = Page(title, subtitle, result.verdict, result.notices)
    if result.class_accuracy is not None:
        _add_class_areas(page, result.class_accuracy, result.level)
    _add_accuracy(page, result)
    if result.class_accuracy is not None:
        _add_error_matrices(page, result.class_accuracy)
    elif result.response.kind == "numeric":
        page.add_figure(
            lambda: sampling_charts.draw_observations(result),
            tr("Observed against mapped values at the sample points, with the 1:1 line."),
        )
    progress(0.5)
    if result.checks:
        _add_checks(page, result)
    if result.survey.sampling == "stratified":
        _add_strata(page, result.survey.strata)
    add_settings(page, result.parameters)
    add_methods(page, sampling_methods.describe_map_validation(result))
    return page


def _list_estimate_labels(level: float) -> list[str]:
    """Return the headings of the two columns that follow an estimate."""
    return [tr("standard error"), tr("{level}% confidence interval", level=100 * level)]


def _list_estimate_cells(estimate: Estimate) -> list[object]:
    """Return the value, the standard error and the confidence interval as table cells."""
    interval = None
    if replace_nan(estimate.low) is not None:
        interval = _format_interval(estimate.low, estimate.high)
    return [replace_nan(estimate.value), replace_nan(estimate.standard_error), interval]


def _format_interval(low: float, high: float) -> str:
    """Return the text of an interval, whose bounds may be negative."""
    return tr("{low} to {high}", low=low, high=high)


def _add_strata(page: Page, strata: Sequence[Stratum]) -> None:
    """Append the area and the sample size of each stratum."""
    total_area = sum(stratum.area_ha for stratum in strata)
    page.add_heading(tr("Strata"))
    page.add_table(
        [tr("stratum"), tr("area (ha)"), tr("area (%)"), tr("points"), tr("weight (ha per point)")],
        [
            [name, area, 100 * area / total_area, size, area / size]
            for _, name, area, size in strata
        ],
    )


def _add_class_areas(page: Page, accuracy: ClassAccuracy, level: float) -> None:
    """Append the mapped and the estimated area of each class."""
    page.add_heading(tr("Class areas"))
    page.add_table(
        [
            tr("class"),
            tr("mapped area (ha)"),
            tr("estimated area (ha)"),
            *_list_estimate_labels(level),
        ],
        [
            [name, map_area, *_list_estimate_cells(area)]
            for name, map_area, area in zip(accuracy.names, accuracy.map_areas, accuracy.areas)
        ],
    )
    page.add_figure(
        lambda: sampling_charts.draw_class_areas(accuracy),
        tr(
            "Estimated area of each class with its {level}% confidence interval, and its mapped "
            "area, which is biased by classification errors.",
            level=100 * level,
        ),
    )


def _add_accuracy(page: Page, result: MapValidation) -> None:
    """Append the scores of the whole map, and the accuracies of any classes."""
    labels = {
        "accuracy": tr("overall accuracy"),
        "rmse": "RMSE",
        "mae": "MAE",
        "bias": tr("bias (predicted minus observed)"),
        "auc": "AUC",
    }
    estimate_labels = _list_estimate_labels(result.level)
    page.add_heading(tr("Accuracy"))
    page.add_table(
        [tr("metric"), tr("estimate"), *estimate_labels],
        [[labels[name], *_list_estimate_cells(value)] for name, value in result.estimates.items()],
        [0],
    )
    accuracy = result.class_accuracy
    if accuracy is None:
        return
    page.add_table(
        [
            tr("class"),
            tr("user's accuracy"),
            *estimate_labels,
            tr("producer's accuracy"),
            *estimate_labels,
        ],
        [
            [name, *_list_estimate_cells(user), *_list_estimate_cells(producer)]
            for name, user, producer in zip(accuracy.names, accuracy.users, accuracy.producers)
        ],
    )


def _add_error_matrices(page: Page, accuracy: ClassAccuracy) -> None:
    """Append the confusion matrix as estimated percentages of the area, and as point counts."""
    page.add_heading(tr("Confusion matrix"))
    header = [tr("observed ↓, predicted →"), *accuracy.names, tr("total")]
    for note, matrix in (
        (tr("Estimated percentages of the area."), 100 * accuracy.area_fractions),
        (tr("Numbers of sample points."), accuracy.counts),
    ):
        labelled_rows = [*zip(accuracy.names, matrix), (tr("total"), matrix.sum(axis=0))]
        page.add_paragraph(note, "note")
        page.add_table(
            header,
            [[name, *row.tolist(), row.sum().item()] for name, row in labelled_rows],
            [len(accuracy.names)],
        )


def _add_checks(page: Page, result: MapValidation) -> None:
    """Append the comparison of the map's stated uncertainty with the estimates."""
    answers = {True: tr("yes"), False: tr("no"), None: None}
    rows = []
    for check in result.checks:
        stated = format_number(check.stated)
        if check.stated_bounds[0] < check.stated_bounds[1]:
            stated += f" ({_format_interval(*check.stated_bounds)})"
        value, _, interval = _list_estimate_cells(check.estimate)
        label = _describe_check(check, result)
        rows.append(
            [label, check.point_count, stated, value, interval, answers[check.is_consistent]]
        )
    page.add_heading(tr("The map's stated uncertainty"))
    page.add_table(
        [
            tr("quantity"),
            tr("points"),
            tr("stated"),
            tr("estimate"),
            tr("confidence interval"),
            tr("consistent"),
        ],
        rows,
    )


def _describe_check(check: UncertaintyCheck, result: MapValidation) -> str:
    """Return the name of the quantity that `check` compares."""
    if check.probability_range is None:
        if check.name == "interval_coverage":
            return tr("coverage of the prediction intervals")
        return tr("misclassification rate") if result.classes else result.metric
    interval = _format_interval(*check.probability_range)
    if check.name == "confidence":
        return tr("accuracy where the confidence is {interval}", interval=interval)
    return tr(
        "proportion above {threshold} where the exceedance probability is {interval}",
        threshold=result.parameters["threshold"],
        interval=interval,
    )

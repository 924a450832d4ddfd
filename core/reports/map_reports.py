"""Reports on a map with an error estimate, a fitted surface, and the area of applicability."""

from __future__ import annotations

import numpy as np

from ..evaluation.summary_text import format_primary_score
from ..mapping.applicability_map import ApplicabilityMap
from ..mapping.error_map_result import UNWEIGHTED_KEY, ErrorMap
from ..mapping.prediction_area_map import PredictionAreaMap
from ..mapping.surface import Surface
from ..messages import format_significant, tr
from ..progress import Progress, scale_progress
from . import band_maps, charts, methods, sections
from .citations import MEYER_PEBESMA_2021
from .map_error_methods import describe_error_map
from .methods import Paragraph
from .page import Page
from .selection_sections import add_selection, describe_selection
from .settings import add_settings
from .zone_sections import add_zonal_statistics

MAX_TABULATED_GROUP_COUNT = 24


def _add_bands(page: Page, result: PredictionAreaMap, band_names: list[str], caption: str) -> None:
    """Append a figure of the bands `band_names`, if they can be drawn."""
    if not band_maps.can_draw_bands(result):
        return
    sentences = [caption, tr("Black points are sample locations.")]
    if result.grid is None:
        sentences.append(
            tr(
                "For privacy, prediction locations are aggregated in cells of {minimum} or more.",
                minimum=band_maps.MIN_TARGETS_PER_CELL,
            )
        )
    metadata = result.data.metadata
    if metadata.by:
        sentences.append(tr("The first group, '{name}', is shown.", name=metadata.groups[0]))
    page.add_figure(lambda: band_maps.draw_bands(result, band_names), " ".join(sentences))


def _describe_dissimilarity_band() -> str:
    """Return the caption that explains the scale of the dissimilarity band."""
    return tr(
        "Locations whose dissimilarity index exceeds its threshold (a ratio above 1) are outside "
        "the area of applicability."
    )


def build_error_map_page(result: ErrorMap, subtitle: str, progress: Progress) -> Page:
    """Return the report on a map with an error estimate."""
    group_field = result.data.metadata.by
    title = tr("Map of '{name}'", name=result.data.response.name)
    zonal_table = None
    if result.has_zonal_statistics:
        zonal_table = result.compute_zonal_table(scale_progress(progress, 0, 0.2))
    warnings = [notice for notice in result.notices if notice.is_warning]
    page = Page(title, subtitle, result.verdict, warnings)
    captions = {
        "expected_error": tr("Left: predicted values. Right: their expected error."),
        "confidence": tr("Left: predicted class. Right: the probability that it is correct."),
        "present": tr("Left: predicted values. Right: their classification at the cut-off."),
    }
    second_band = next(name for name in captions if name in result.band_names)
    _add_bands(page, result, ["predicted", second_band], captions[second_band])
    progress(0.4)
    other_bands = [name for name in ("exceedance", "dissimilarity") if name in result.band_names]
    _add_bands(page, result, other_bands, _describe_dissimilarity_band())
    _add_error_estimate(page, result)
    if zonal_table is not None:
        add_zonal_statistics(page, zonal_table)
    if group_field:
        group_rows = [
            {**row, "design": None, "model": None, "note": None}
            for row in result.scores
            if row["design"] == "map" and row["scope"] == "group"
        ]
        sections.add_group_scores(page, result.unweighted_predictions, group_rows, group_field)
    _add_unweighted_scores(page, result)
    progress(0.8)
    add_selection(page, result.selection)
    sections.add_importance(page, result.importance)
    if not group_field:
        sections.add_model_tables(page, result.build_tables())
    notes = [notice for notice in result.notices if not notice.is_warning]
    if zonal_table is not None:
        notes = [note for note in notes if note != zonal_table.describe_estimates()]
    page.add_notes(notes)
    add_settings(page, result.parameters)
    methods.add_methods(page, describe_error_map(result))
    return page


def _format_baseline(result: ErrorMap) -> list[str]:
    """Return the table row of the baseline, which is weighted like the map's own estimate."""
    response = result.data.response
    metric = result.unweighted_predictions.primary_metric
    score = metric.to_loss(result.baseline_error)
    if response.classes:
        label = tr("majority class baseline, over the prediction area")
        return [label, f"{metric.get_label()} {round(100 * score)}%"]
    label = tr("random ranking baseline")
    if response.kind == "numeric":
        label = tr("mean baseline, over the prediction area")
    return [label, f"{metric.get_label()} {format_significant(score)}"]


def _add_error_estimate(page: Page, result: ErrorMap) -> None:
    """Append the error estimate, with its baseline, the unweighted estimate and diagnostics."""
    response = result.data.response
    metric_name = result.unweighted_predictions.primary_metric.name
    unweighted_row = next(
        row for row in result.scores if (row["design"], row["model"]) == UNWEIGHTED_KEY
    )
    rows = []
    for label, row in (
        (tr("this map, over the prediction area"), result.scores[0]),
        (tr("this map, unweighted kNNDM cross-validation"), unweighted_row),
    ):
        if row[metric_name] is not None:
            score = row[metric_name]
            estimate_text = format_primary_score(
                response, score, row["low"], row["high"], result.level
            )
            rows.append([label, estimate_text])
    rows.insert(1, _format_baseline(result))
    if result.coverage is not None:
        label = tr("coverage of the {level}% prediction interval", level=100 * result.level)
        rows.append([label, f"{round(100 * result.coverage)}%"])
    sample_size_text = tr(
        "{effective_count} of {site_count} sites",
        effective_count=round(result.effective_sample_size),
        site_count=result.site_count,
    )
    rows.append([tr("effective sample size after weighting"), sample_size_text])
    extrapolated_percentage = f"{round(100 * result.extrapolated_fraction)}%"
    rows.append(
        [tr("proportion of the map beyond the validated distances"), extrapolated_percentage]
    )
    page.add_heading(tr("Map accuracy"))
    page.add_table([tr("quantity"), tr("estimate")], rows, [0])
    # The wording is independent of the metric's direction, which differs for RMSE and accuracy.
    explanation = tr(
        "The first row is the estimate to report: it weights the held-out predictions to represent "
        "the prediction area. The unweighted estimate counts all samples equally. The first row is "
        "the better of the two if the prediction area is easier to predict than the held-out "
        "samples, and the worse if it is more difficult."
    )
    page.add_paragraph(explanation, "note")


def _add_unweighted_scores(page: Page, result: ErrorMap) -> None:
    """Append the unweighted kNNDM scores of the map and of its candidate models.

    The baseline is omitted, because the report states it once, weighted like the map's estimate.
    """
    design_name, map_name = UNWEIGHTED_KEY
    has_candidates = len(result.models) > 1
    model_titles = {
        name: model.get_title() for name, model in result.models.items() if not model.is_baseline
    }
    model_titles[map_name] = tr("this map (nested stacking)") if has_candidates else tr("this map")
    rows = [
        {**row, "design": None, "model": model_titles[row["model"]]}
        for row in result.scores
        if row["design"] == design_name
        and row["scope"] == "pooled"
        and row["model"] in model_titles
    ]
    page.add_heading(tr("Unweighted kNNDM cross-validation"))
    sections.add_scores(page, result.unweighted_predictions, rows, [0])
    if has_candidates:
        explanation = tr(
            "The first row includes the error of model selection: each sample was predicted with "
            "stacking weights estimated without its region. It can therefore differ from every "
            "candidate's row, even if one candidate has all the weight in the final map."
        )
        page.add_paragraph(explanation, "note")
    sections.add_diagnostics(page, result.unweighted_predictions, UNWEIGHTED_KEY)


def build_surface_page(surface: Surface, subtitle: str, progress: Progress) -> Page:
    """Return the report on a model's predictions, which have no error estimate."""
    data = surface.data
    summary = tr(
        "'{name}' was predicted by {model}, from {row_count} observations. The map has not been "
        "validated: to estimate its error, use Map with error estimate.",
        name=data.response.name,
        model=surface.model.get_title(),
        row_count=len(data),
    )
    page = Page(tr("Map of '{name}'", name=data.response.name), subtitle, summary, surface.notices)
    add_selection(page, surface.selection)
    for group, fitted_model in zip(
        data.metadata.groups[:MAX_TABULATED_GROUP_COUNT], surface.fitted_models
    ):
        tables = fitted_model.build_tables() if fitted_model else []
        if group:
            tables = [table._replace(title=f"{table.title}: {group}") for table in tables]
        sections.add_model_tables(page, tables)
    variograms = [
        variogram
        for fitted_model in surface.fitted_models
        if fitted_model
        for variogram in fitted_model.list_variograms()
    ]
    add_settings(page, surface.parameters)
    paragraphs = [
        methods.describe_data(data),
        methods.describe_models([surface.model], data.response.kind),
        describe_selection(surface.selection),
        methods.describe_variogram_families(variograms),
    ]
    methods.add_methods(page, paragraphs)
    return page


def build_applicability_page(result: ApplicabilityMap, subtitle: str, progress: Progress) -> Page:
    """Return the report on an area of applicability."""
    page = Page(tr("Area of applicability"), subtitle, result.verdict, result.notices)
    _add_bands(page, result, ["dissimilarity", "density"], _describe_dissimilarity_band())
    progress(0.6)
    sample_values = result.sample_index[~np.isnan(result.sample_index)]
    page.add_figure(
        lambda: charts.draw_dissimilarity_ecdfs(sample_values, result.area_index, result.threshold),
        tr(
            "Cumulative distributions of the dissimilarity index. The threshold is derived from "
            "the held-out samples."
        ),
    )
    text = tr(
        "We computed the area of applicability (Meyer and Pebesma 2021) from the weighted, "
        "standardised predictors {names}. Its threshold of {threshold} is the outlier-removed "
        "maximum of the dissimilarity index of the held-out samples.",
        names=", ".join(result.parameters["predictors"]),
        threshold=result.threshold,
    )
    add_settings(page, result.parameters)
    paragraphs = [
        Paragraph(text, [MEYER_PEBESMA_2021]),
        methods.describe_target_rasters(result.data),
        methods.describe_design(result.folds),
    ]
    methods.add_methods(page, paragraphs)
    return page

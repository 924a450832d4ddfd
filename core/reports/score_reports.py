"""Reports on a cross-validation, and on the scores of external predictions."""

from __future__ import annotations

import math

from ..arrays import compute_position_means
from ..evaluation.cross_validation_result import Validation
from ..evaluation.predictions import ScoreRow
from ..evaluation.scoring import PredictionScores
from ..messages import tr
from ..progress import Progress, scale_progress
from . import charts, maps, methods, sections
from .design_reports import describe_distance_ecdfs
from .methods import Paragraph
from .page import Page
from .selection_sections import add_selection, describe_selection
from .settings import add_settings
from .tuning_sections import add_tuning


def build_validation_page(result: Validation, subtitle: str, progress: Progress) -> Page:
    """Return the report on a cross-validation."""
    title = tr("Cross-validation of '{name}'", name=result.data.response.name)
    page = Page(title, subtitle, result.verdict, result.notices)
    _add_pooled_scores(page, result)
    if result.kriging_gain:
        page.add_heading(tr("Gain from kriging"))
        page.add_table(
            [tr("design"), tr("reduction in RMSE relative to the linear model (%)")],
            [[design_name, 100 * gain] for design_name, gain in result.kriging_gain.items()],
        )
    for name, tuning in result.tunings.items():
        add_tuning(page, tuning, result.predictions.primary_metric, result.format_model_title(name))
    _add_best_predictions(page, result)
    add_selection(page, result.selection)
    progress(0.2)
    if result.best_with_predictors:
        importance = result.importance(scale_progress(progress, 0.3, 0.7))
        model_title = result.format_model_title(result.best_with_predictors)
        sections.add_importance(page, importance, model_title)
    sections.add_model_tables(page, result.build_model_tables(scale_progress(progress, 0.7, 0.8)))
    _add_distance_chart(page, result)
    _add_block_sweep(page, result)
    group_field = result.data.metadata.by
    if group_field:
        rows = [
            {
                **_format_score_row(result, row),
                "design": None,
                "model": None,
                "w": None,
                "remark": None,
            }
            for row in result.scores
            if row["scope"] == "group" and (row["design"], row["model"]) == result.best
        ]
        sections.add_group_scores(page, result.predictions, rows, group_field)
    add_settings(page, result.parameters)
    for design_name, folds in result.designs.items():
        heading = tr("Settings of the design '{name}'", name=design_name)
        add_settings(page, {"method": folds.title, **folds.parameters}, heading)
    methods.add_methods(page, _describe_validation(result))
    return page


def _format_score_row(result: Validation, row: ScoreRow) -> ScoreRow:
    """Return a copy of `row` with the model's title, the completed folds and remarks."""
    is_best = row is result.best_score_row
    remarks = {
        tr("best"): is_best,
        tr("not significantly different from the design's best"): row.get("tied") and not is_best,
        tr("design matches the prediction area"): row["fits_map"] and is_best,
        tr("scored on fewer rows"): not row["same_rows"],
    }
    return {
        **row,
        "model": result.format_model_title(row["model"]),
        "folds": f"{row['completed']}/{row['attempted']}",
        "remark": ", ".join(remark for remark, is_applicable in remarks.items() if is_applicable),
    }


def _add_pooled_scores(page: Page, result: Validation) -> None:
    """Append the pooled scores, ordered by design and then by ascending error."""
    design_names = list(result.designs)

    def get_sort_key(row: ScoreRow) -> tuple[int, float]:
        """Return the index of the row's design, and its error."""
        estimate = result.predictions.estimate_error((row["design"], row["model"]))
        return design_names.index(row["design"]), math.inf if estimate is None else estimate.value

    rows = sorted((row for row in result.scores if row["scope"] == "pooled"), key=get_sort_key)
    best_index = [(row["design"], row["model"]) for row in rows].index(result.best)
    page.add_heading(tr("Scores"))
    formatted_rows = [_format_score_row(result, row) for row in rows]
    sections.add_scores(page, result.predictions, formatted_rows, [best_index])


def _add_best_predictions(page: Page, result: Validation) -> None:
    """Append the diagnostics of the best model, with a residual map for a continuous response."""
    data = result.data
    page.add_heading(
        tr(
            "Held-out predictions: {model} under '{design}'",
            model=result.format_model_title(result.best_model),
            design=result.best_design,
        )
    )
    metric_input, row_indices = result.predictions.get_metric_inputs(result.best)[0]
    train_distances = result.get_nearest_train_distances(result.best_design)[data.row[row_indices]]
    sections.add_diagnostics(page, result.predictions, result.best, train_distances)
    if data.response.kind != "numeric":
        return
    positions = data.positions[row_indices]
    unique_indices, residuals = compute_position_means(positions, metric_input.residual)
    page.add_figure(
        lambda: maps.draw_residual_map(
            data.metadata.samples, positions[unique_indices], residuals, data.response.name
        ),
        tr(
            "Mean residual (observed minus predicted) at each location. Red indicates "
            "underprediction, and blue overprediction."
        ),
    )


def _add_distance_chart(page: Page, result: Validation) -> None:
    """Append the distance distributions of the designs, if there is a prediction area."""
    if result.area is None:
        return
    curves = [(score.title, score.distances) for score in result.matches.values()]
    best_index = list(result.matches).index(result.best_design)
    page.add_heading(tr("Distances"))
    page.add_figure(
        lambda: charts.draw_distance_ecdfs(result.area, curves, best_index),
        describe_distance_ecdfs(),
    )


def _add_block_sweep(page: Page, result: Validation) -> None:
    """Append the error against block size, if it was computed."""
    sweep = result.sweep
    if sweep and sweep.points:
        page.add_heading(tr("Error against block size"))
        page.add_figure(
            lambda: charts.draw_block_sweep(sweep, result.metric),
            tr("Cross-validation error by block size. Larger blocks test longer distances."),
        )


def _describe_estimation(result: Validation) -> Paragraph:
    """Return the paragraph on what was estimated in each fold, and on any unscored rows."""
    if not any(model.is_external for model in result.models.values()):
        return Paragraph(tr("All model parameters were re-estimated within each training set."))
    sentences = [tr("Any algorithm settings that were not tuned were the same in all folds.")]
    run = result.predictions.runs[result.best][0]
    omitted_count = int(((run.fold > 0) & ~run.has_prediction).sum())
    if omitted_count:
        sentences.append(
            tr(
                "Held-out rows that some model did not predict were excluded from the scores: "
                "{row_count}.",
                row_count=omitted_count,
            )
        )
    return Paragraph(" ".join(sentences))


def _describe_validation(result: Validation) -> list[Paragraph]:
    """Return the paragraphs of the methods section of a cross-validation."""
    model_titles = "; ".join(map(result.format_model_title, result.models))
    paragraphs = [
        methods.describe_data(result.data),
        Paragraph(tr("We cross-validated these models: {models}.", models=model_titles)),
        methods.describe_models(result.models.values(), result.data.response.kind),
        describe_selection(result.selection),
        methods.describe_variogram_families(result.fit_variograms()),
        _describe_estimation(result),
        methods.describe_design(result.designs[result.best_design]),
    ]
    if not result.designs[result.best_design].presence_design:
        paragraphs.append(methods.describe_background_holdout(result.data))
    if result.area is not None:
        score = result.matches[result.best_design]
        paragraphs.append(methods.describe_distance_match(score.w, result.area))
    paragraphs += methods.describe_scoring(result.predictions, result.best_design)
    best_title = result.format_model_title(result.best_model)
    paragraphs.append(
        Paragraph(tr("The model with the lowest error was {model}.", model=best_title))
    )
    return paragraphs


def build_scores_page(result: PredictionScores, subtitle: str, progress: Progress) -> Page:
    """Return the report on the scores of predictions that another program made."""
    predictions = result.predictions
    page = Page(tr("Scores of held-out predictions"), subtitle, result.verdict, result.notices)
    pooled_rows = [row for row in result.scores if row["scope"] == "pooled"]
    page.add_heading(tr("Scores"))
    sections.add_scores(page, predictions, pooled_rows, [pooled_rows.index(result.pooled)])
    sections.add_diagnostics(page, predictions, result.best)
    progress(0.5)
    fold_rows = [row for row in result.scores if row["scope"] == "fold"]
    if fold_rows:
        page.add_heading(tr("Scores by fold"))
        sections.add_scores(page, predictions, fold_rows)
    group_rows = [
        row for row in result.scores if (row["scope"], row["model"]) == ("group", result.best_model)
    ]
    if group_rows:
        sections.add_group_scores(page, predictions, group_rows, result.parameters["group"])
    text = tr(
        "Held-out predictions ('{predicted}') were pooled with equal weights, and scored against "
        "the observations ('{observed}').",
        predicted=result.best_model,
        observed=result.parameters["observed"],
    )
    add_settings(page, result.parameters)
    methods.add_methods(page, [Paragraph(text), *methods.describe_scoring(predictions)])
    return page

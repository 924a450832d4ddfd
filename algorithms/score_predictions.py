"""The algorithm `scorepredictions`: Score predictions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import core
from ..core.messages import tr
from ..core.storage.field_names import list_fold_field_candidates
from . import groups
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, modelling, predictors

if TYPE_CHECKING:
    from .shared.reading.sources import LayerSource
    from .shared.run.job import Job

# These fields identify the RESIDUALS output of `crossvalidatesurface`.
RESIDUAL_LAYER_FIELDS = frozenset({"design", "model", "headline"})
# These fields identify the output of `drawsample`.
SAMPLE_LAYER_FIELDS = frozenset({"stratum", "weight"})


class ScorePredictions(Algorithm):
    """Computes accuracy metrics for held-out predictions from any model."""

    ID = "scorepredictions"
    GROUP = groups.VALIDATION

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Score predictions"),
            summary=tr(
                "Computes accuracy metrics for held-out predictions of a continuous "
                "variable, classes or probabilities from any model: pooled, by fold and "
                "by group."
            ),
            when_to_use=tr(
                "Another tool made the predictions, each with a model whose training set "
                "excluded that row."
            ),
            when_not_to_use=tr(
                "The values were sampled from a final map at its own training points: "
                "that measures the training error. The rows are a stratified sample of a map: "
                "these scores assume equal weights, so use Validate a map with independent samples."
            ),
            tags=tr(
                "accuracy assessment, validation, cross-validation, regression, "
                "classification, confusion matrix, rmse, mae, auc, kappa, metrics"
            ),
        )

    def declare_parameters(self) -> list[declare.Definition]:
        return [
            declare.make_source(
                "INPUT",
                tr("Predictions"),
                tr("A layer or table with an observed and a predicted value in each row."),
                declare.TABLE,
                is_required=True,
            ),
            declare.make_field(
                "OBSERVED",
                tr("Observed field"),
                tr("The reference values. For probabilities, 1 for presence and 0 for absence."),
                is_required=True,
            ),
            declare.make_field(
                "PREDICTED",
                tr("Predicted field"),
                tr("The held-out predictions. Select several fields to compare models."),
                is_multiple=True,
                is_required=True,
            ),
            modelling.make_kind_parameter(),
            common.make_fold_field_parameter(),
            declare.make_field(
                "BY",
                tr("Score separately by"),
                tr("Each value of this field, such as each region, is scored in a separate row."),
            ),
            *declare.mark_advanced(
                predictors.make_nodata_parameter(), modelling.make_confidence_level_parameter()
            ),
            *modelling.make_score_sinks(),
            common.make_report_destination(),
            *modelling.make_error_results(),
        ]

    def compute_outputs(self, job: Job) -> None:
        from ..core.data.samples import read_samples
        from ..core.evaluation.summary_text import describe_equal_weights
        from .shared.reading.sources import LayerSource
        from .shared.writing.files import write_report
        from .shared.writing.scores import write_scores

        requested_fields = [job.get_value("OBSERVED"), *job.get_value("PREDICTED")]
        source = LayerSource(job, "INPUT", [requested_fields])
        observed_field, predicted_fields = _resolve_value_fields(job, source)
        fold_field = _resolve_fold_field(job, source)
        group_field = _resolve_optional_field(job, source, "BY")
        if not group_field and RESIDUAL_LAYER_FIELDS.issubset(source.fields.names()):
            job.log_warning(
                tr(
                    "INPUT is a residual layer that can contain several designs and models, whose "
                    "rows are pooled. Filter the layer, or set BY."
                )
            )
        if all(map(source.has_field, SAMPLE_LAYER_FIELDS)):
            # The log omits a repeated message, so the result's notice becomes this warning.
            job.log_warning(describe_equal_weights())
        field_names = filter(None, [observed_field, *predicted_fields, fold_field, group_field])
        locations = source.read_locations(field_names, job.scale_progress(0, 0.6))
        observed_column = source.columns[observed_field]
        predictions = {name: source.columns[name] for name in predicted_fields}
        coordinates = locations.xy if locations else None
        source.validate_not_key_or_coordinate("OBSERVED", observed_column, coordinates)
        for predicted_column in predictions.values():
            source.validate_not_key_or_coordinate("PREDICTED", predicted_column, coordinates)
        result = core.score_predictions(
            observed_column,
            predictions,
            job.get_string("KIND"),
            fold=source.columns[fold_field] if fold_field else None,
            by=source.columns[group_field] if group_field else None,
            xy=read_samples(locations, transforms=job.transforms) if locations else None,
            missing=job.get_value("MISSING"),
            level=job.get_float("LEVEL"),
            progress=job.scale_progress(0.6, 0.8),
        )
        job.log_messages([*result.notices, result.verdict])
        write_scores(job, result, result.predictions.response, ", ".join(predicted_fields))
        write_report(job, result, source, job.scale_progress(0.8, 1))


def _resolve_value_fields(job: Job, source: LayerSource) -> tuple[str, list[str]]:
    """Return the field names of OBSERVED and PREDICTED, which must not overlap."""
    observed_field = source.resolve_field_name("OBSERVED", job.get_value("OBSERVED"))
    predicted_fields = [
        source.resolve_field_name("PREDICTED", name) for name in job.get_value("PREDICTED")
    ]
    if observed_field in predicted_fields:
        raise core.SpatialFoldsError(
            tr(
                "OBSERVED and PREDICTED are both '{name}'. Select different fields.",
                name=observed_field,
            )
        )
    return observed_field, predicted_fields


def _resolve_optional_field(job: Job, source: LayerSource, parameter_name: str) -> str | None:
    """Return the field name that a parameter selects, or None if the parameter is empty."""
    requested_name = job.get_value(parameter_name)
    return source.resolve_field_name(parameter_name, requested_name) if requested_name else None


def _resolve_fold_field(job: Job, source: LayerSource) -> str | None:
    """Return the field name of FOLD_FIELD, which defaults to the layer's only design."""
    fold_field = _resolve_optional_field(job, source, "FOLD_FIELD")
    if fold_field:
        return fold_field
    design_names = list_fold_field_candidates(source.fields.names())
    return design_names[0] if len(design_names) == 1 else None

"""The algorithm `crossvalidatesurface`: Cross-validate models."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import core
from ..core.choices import MODELS
from ..core.messages import tr
from . import groups
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, modelling, predictors

if TYPE_CHECKING:
    from ..core.evaluation.cross_validation_result import Validation
    from .shared.reading.inputs import Inputs
    from .shared.run.job import Job


class CrossValidateSurface(Algorithm):
    """Cross-validates the built-in models under the designs of a layer."""

    ID = "crossvalidatesurface"
    GROUP = groups.VALIDATION

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Cross-validate models"),
            summary=tr(
                "Scores models of a continuous, categorical or presence response on "
                "held-out samples, under each design stored in the layer."
            ),
            when_to_use=tr("You have folds, and need to compare models or designs."),
            when_not_to_use=tr(
                "The model is fitted in another tool: use Export folds, then Score predictions."
            ),
            tags=tr(
                "cross-validation, accuracy assessment, model comparison, kriging, "
                "interpolation, idw, random forest, gradient boosting, machine learning, "
                "regression, classification, species distribution model, sdm, rmse, auc, "
                "confusion matrix, residuals"
            ),
        )

    def get_performance_hint(self) -> str:
        return tr("kNNDM folds or fewer MODELS reduce the run time.")

    def declare_parameters(self) -> list[declare.Definition]:
        return [
            *modelling.make_training_data_parameters(),
            common.make_fold_fields_parameter(),
            declare.make_multiple_enum(
                "MODELS",
                tr("Models (empty: the defaults for the response type)"),
                modelling.describe_models(),
                MODELS,
            ),
            predictors.make_selection_parameter(),
            *declare_validation_options(),
            *declare.mark_advanced(
                declare.make_boolean(
                    "SWEEP",
                    tr("Plot error against block size"),
                    tr(
                        "Cross-validates the best model with eight block sizes, and plots the "
                        "errors in the report."
                    ),
                ),
            ),
            *declare_validation_outputs(),
            *predictors.make_selection_results(),
        ]

    def compute_outputs(self, job: Job) -> None:
        from .shared.reading.inputs import Inputs
        from .shared.writing.scores import write_selection

        inputs = Inputs(job)
        result = run_validation(
            inputs,
            job.get_value("MODELS"),
            selection=job.get_string("SELECTION"),
            sweep=job.get_boolean("SWEEP"),
        )
        write_validation(inputs, result)
        write_selection(job, result.selection)


def declare_validation_options() -> list[declare.Parameter]:
    """Return the parameters of the prediction area, the built-in models and the scoring."""
    return [
        *common.make_prediction_area_parameters(is_required=False),
        modelling.make_group_parameter(),
        *modelling.make_model_parameters(),
        *declare.mark_advanced(
            common.make_site_parameter(
                tr(
                    "Rows with the same value are held out together. Empty: the sites of the "
                    "design."
                )
            ),
            declare.make_integer(
                "MIN_TRAIN_SIZE",
                tr("Minimum number of training sites"),
                tr("A fold with fewer training sites is skipped, and the log counts it."),
                default=10,
                minimum=1,
            ),
            modelling.make_confidence_level_parameter(),
        ),
    ]


def declare_validation_outputs() -> list[declare.Definition]:
    """Return the outputs and results that `write_validation` writes."""
    return [
        *modelling.make_score_sinks(),
        declare.make_sink(
            "RESIDUALS",
            tr("Residuals"),
            tr("The held-out prediction and residual of each row, for each design and model."),
        ),
        common.make_report_destination(),
        modelling.make_run_metadata_destination(),
        declare.make_number_result("RMSE", tr("RMSE of the best model")),
        declare.make_string_result("BEST_DESIGN", tr("Design used for the error estimate")),
        *modelling.make_error_results(),
    ]


def run_validation(inputs: Inputs, models: Any, **keywords: Any) -> Validation:
    """Return the cross-validation of `models`. `keywords` go to `cross_validate_surface`."""
    from .shared.reading.inputs import READ_PROGRESS_FRACTION
    from .shared.reading.metadata import read_stored_prediction_area

    job = inputs.job
    stored_designs = inputs.read_designs(job.scale_progress(READ_PROGRESS_FRACTION, 0.2))
    area_keywords = inputs.get_area_keywords()
    if not any(map(job.has_value, ("TARGETS", "BOUNDARY", "RASTER"))):
        area_keywords["targets"] = read_stored_prediction_area(inputs.source.layer, inputs.samples)
    return core.cross_validate_surface(
        inputs.samples,
        inputs.get_column("RESPONSE"),
        stored_designs,
        models=models,
        min_train_size=job.get_integer("MIN_TRAIN_SIZE"),
        level=job.get_float("LEVEL"),
        progress=job.scale_progress(0.2, 0.8),
        **area_keywords,
        **inputs.get_data_keywords(),
        **inputs.get_model_keywords(),
        **keywords,
    )


def write_validation(inputs: Inputs, result: Validation) -> None:
    """Log the summary of `result`, and write its scores, residuals, record and report."""
    from .cross_validate_surface_outputs import write_residuals
    from .shared.writing.files import write_report
    from .shared.writing.scores import write_record, write_scores

    job = inputs.job
    response = result.data.response
    job.log_messages([*result.notices, result.verdict])
    write_scores(job, result, response, response.name)
    if job.has_value("RESIDUALS"):
        write_residuals(inputs, result, job.scale_progress(0.8, 0.9))
    write_record(inputs, result)
    write_report(job, result, inputs.source, job.scale_progress(0.9, 1))
    job.results.update(RMSE=result.rmse, BEST_DESIGN=result.best_design)

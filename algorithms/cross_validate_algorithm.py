"""The algorithm `crossvalidatealgorithm`: Cross-validate a Processing algorithm."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import TYPE_CHECKING

from ..core.choices import MODELS
from ..core.messages import tr
from . import groups
from .cross_validate_surface import (
    declare_validation_options,
    declare_validation_outputs,
    run_validation,
    write_validation,
)
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, modelling

if TYPE_CHECKING:
    from .shared.run.job import Job

RUN_EDITOR_WIDGET_TYPE = "spatialfolds_runs"
# QGIS selects the widget of `provider/run_editor` by the first of these keys that it supports.
_RUN_EDITOR_METADATA = {
    "class": f"{__name__.partition('.')[0]}.provider.run_editor.wrapper.WrapperSelector",
    "widget_type": RUN_EDITOR_WIDGET_TYPE,
}


class CrossValidateAlgorithm(Algorithm):
    """Cross-validates other Processing algorithms and graphical models."""

    ID = "crossvalidatealgorithm"
    GROUP = groups.VALIDATION

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Cross-validate a Processing algorithm"),
            summary=tr(
                "Runs any Processing algorithms or models on the training rows of each fold, and "
                "scores their raster or vector predictions at the held-out rows."
            ),
            when_to_use=tr(
                "You need to validate, compare or tune interpolators or classifiers of QGIS, GDAL, "
                "GRASS or another plugin."
            ),
            when_not_to_use=tr(
                "You need only the built-in models: Cross-validate models is faster."
            ),
            tags=tr(
                "cross-validation, accuracy assessment, model comparison, interpolation, idw, tin, "
                "spline, gdal grid, grass, saga, graphical model, classification, tuning, "
                "grid search, nested cross-validation, rmse"
            ),
        )

    def get_performance_hint(self) -> str:
        return tr(
            "Fewer folds, a smaller PARAMETER_GRID or a larger cell size reduce the run time."
        )

    def declare_parameters(self) -> list[declare.Definition]:
        data_parameters = modelling.make_training_data_parameters()
        names = [parameter.name() for parameter in data_parameters]
        response_end = names.index("RESPONSE") + 1
        kind_end = names.index("KIND") + 1
        return [
            *data_parameters[:response_end],
            *_declare_run_parameters(),
            *data_parameters[response_end:kind_end],
            common.make_fold_field_parameter(),
            declare.make_multiple_enum(
                "MODELS",
                tr("Built-in models to compare"),
                modelling.describe_models(),
                MODELS,
            ),
            *declare.mark_advanced(*data_parameters[kind_end:]),
            *declare_validation_options(),
            *declare_validation_outputs(),
            declare.make_string_result("BEST_PARAMETERS", tr("Selected parameter values (JSON)")),
        ]

    def compute_outputs(self, job: Job) -> None:
        from ..core.evaluation.common_rows import CommonRowValidation
        from ..core.evaluation.cross_validation import NoPredictionError
        from .adapter.candidates import AlgorithmRuns
        from .shared.reading.inputs import Inputs

        runs = AlgorithmRuns(job)
        inputs = Inputs(job)
        algorithm_models = runs.build_models(inputs)
        built_in_models = {name: name for name in job.get_value("MODELS") or ()}
        try:
            result = run_validation(inputs, {**algorithm_models, **built_in_models})
        except NoPredictionError:
            raise runs.make_no_prediction_error() from None
        scored_labels = {key[1] for key in result.keys if result.predictions.estimate_error(key)}
        if scored_labels.isdisjoint(algorithm_models):
            raise runs.make_no_prediction_error()
        result = CommonRowValidation.from_validation(
            replace(
                result,
                parameters={**result.parameters, "runs": runs.describe_runs()},
                input_notices=(*result.input_notices, *runs.describe_failures()),
            )
        )
        write_validation(inputs, result)
        job.results.update(BEST_PARAMETERS=json.dumps(result.best_parameters, default=str))


def _declare_run_parameters() -> list[declare.Parameter]:
    """Return the parameters that define the algorithms and where their predictions are."""
    runs_parameter = declare.make_string(
        "ALGORITHM_PARAMETERS",
        tr("Algorithms to validate"),
        tr(
            "The parameter values of one run as JSON, or a list of runs that each have the keys "
            "algorithm and inputs. Each reference to the samples becomes the fold's training "
            "layer. @train and @test name the training and test layers explicitly."
        ),
    )
    runs_parameter.setMultiLine(True)
    if declare.is_desktop():
        runs_parameter.setMetadata({"widget_wrapper": _RUN_EDITOR_METADATA})
    return [
        runs_parameter,
        *declare.mark_advanced(
            declare.make_string(
                "ALGORITHM",
                tr("Algorithm id or model file"),
                tr(
                    "An id such as qgis:idwinterpolation, or the path of a .model3 file, for the "
                    "runs that name no algorithm."
                ),
            ),
            declare.make_string(
                "ALGORITHM_OUTPUT",
                tr("Output with the prediction"),
                tr("The name of the algorithm's output. Required only if it has several."),
            ),
            declare.make_string(
                "PREDICTION",
                tr("Band or field with the prediction"),
                tr(
                    "A band number, band name or field name of that output. Required only if it "
                    "has several."
                ),
            ),
            declare.make_string(
                "PARAMETER_GRID",
                tr("Parameter values to tune"),
                tr(
                    "A JSON object with a list of values for each parameter. The best combination "
                    "is selected within each training set, by nested cross-validation."
                ),
            ),
        ),
    ]

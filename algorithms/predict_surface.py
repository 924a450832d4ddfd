"""The algorithm `predictsurface`: Fit a model and predict."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import core
from ..core.choices import MODELS_AND_AUTO
from ..core.messages import tr
from . import groups
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, modelling, predictors

if TYPE_CHECKING:
    from .shared.run.job import Job


class PredictSurface(Algorithm):
    """Fits one model to all samples, and predicts on a grid or at given locations."""

    ID = "predictsurface"
    GROUP = groups.VALIDATION

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Fit a model and predict"),
            summary=tr(
                "Fits one model to all samples, and writes its predictions as a GeoTIFF "
                "or at prediction locations."
            ),
            when_to_use=tr("You have cross-validated the model, and now need its predictions."),
            when_not_to_use=tr(
                "You need the error of the map: the kriging standard error is not a "
                "validation. Use Map with error estimate."
            ),
            tags=tr(
                "ordinary kriging, regression kriging, interpolation, idw, "
                "inverse distance weighting, random forest, gradient boosting, "
                "machine learning, classification, species distribution model, sdm, surface, "
                "raster"
            ),
        )

    def get_performance_hint(self) -> str:
        return tr("A larger CELL_SIZE reduces the run time.")

    def declare_parameters(self) -> list[declare.Definition]:
        auto_help = tr(
            "auto: with predictors, regression_kriging for a continuous response and forest "
            "otherwise; without predictors, kriging and idw respectively."
        )
        return [
            *modelling.make_training_data_parameters(),
            declare.make_enum(
                "MODEL",
                tr("Model"),
                f"{modelling.describe_models()} {auto_help}",
                MODELS_AND_AUTO,
                default="auto",
            ),
            *modelling.make_map_extent_parameters(),
            modelling.make_group_parameter(),
            predictors.make_selection_parameter(),
            *modelling.make_model_parameters(),
            *modelling.make_map_destinations(
                tr("Predicted surface"),
                tr(
                    "Bands: predicted; std_error for kriging, or probability for classes; and "
                    "distance, to the nearest sample in metres."
                ),
            ),
            common.make_report_destination(is_created_by_default=False),
            declare.make_string_result("MODEL_USED", tr("Model used")),
            *predictors.make_selection_results(),
        ]

    def compute_outputs(self, job: Job) -> None:
        from .predict_surface_outputs import get_requested_outputs, write_surface
        from .shared.reading.inputs import READ_PROGRESS_FRACTION, Inputs
        from .shared.writing.files import write_report
        from .shared.writing.scores import write_selection

        has_grid_output = get_requested_outputs(job).has_grid
        inputs = Inputs(job)
        surface = core.fit_surface(
            inputs.samples,
            inputs.get_column("RESPONSE"),
            job.get_string("MODEL"),
            targets=None if has_grid_output else inputs.targets,
            target_rasters=inputs.target_rasters,
            boundary=inputs.boundary,
            progress=job.scale_progress(READ_PROGRESS_FRACTION, 0.2),
            selection=job.get_string("SELECTION"),
            **inputs.get_data_keywords(),
            **inputs.get_model_keywords(),
        )
        layer_name = inputs.format_map_title(
            f"{surface.data.response.name}, {surface.model.get_title()}"
        )
        write_surface(inputs, surface, layer_name, job.scale_progress(0.2, 0.95))
        write_report(job, surface, inputs.source, job.scale_progress(0.95, 1))
        write_selection(job, surface.selection)
        job.results.update(MODEL_USED=surface.parameters["model"])

"""The algorithm `mapwitherror`: Map with error estimate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import core
from ..core.choices import MODELS
from ..core.messages import tr
from . import groups
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, modelling, predictors

if TYPE_CHECKING:
    from .shared.run.job import Job


class MapWithError(Algorithm):
    """Predicts a map, and estimates its error over the prediction area."""

    ID = "mapwitherror"
    GROUP = groups.MAPPING

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Map with error estimate"),
            summary=tr(
                "Predicts a map from samples, and estimates its error with a confidence "
                "interval: the RMSE, the misclassification rate or 1 − AUC. Also maps the "
                "area of applicability and, for a continuous response, prediction "
                "intervals."
            ),
            when_to_use=tr(
                "You need a map of a continuous variable, of classes or of a species' "
                "distribution, with an estimate of its accuracy."
            ),
            when_not_to_use=tr(
                "You must report the score of one specific cross-validation design: use "
                "Cross-validate models."
            ),
            tags=tr(
                "kriging, interpolation, idw, random forest, gradient boosting, "
                "machine learning, regression, classification, land cover, "
                "digital soil mapping, species distribution model, sdm, accuracy assessment, "
                "uncertainty, rmse, confidence interval, prediction interval, "
                "exceedance probability, aoa, cross-validation, zonal statistics, climate scenario"
            ),
        )

    def get_performance_hint(self) -> str:
        return tr(
            "A larger CELL_SIZE, fewer groups in BY or a single model in MODELS "
            "reduces the run time."
        )

    def declare_parameters(self) -> list[declare.Definition]:
        return [
            *modelling.make_training_data_parameters(),
            *modelling.make_map_extent_parameters(),
            declare.make_source(
                "ZONES",
                tr("Zones"),
                tr(
                    "Polygons, such as districts or fields, for which the map's means and totals "
                    "are computed with confidence intervals. For classes: the mapped areas."
                ),
                declare.POLYGONS,
            ),
            modelling.make_group_parameter(),
            predictors.make_selection_parameter(),
            declare.make_float(
                "THRESHOLD",
                tr("Exceedance threshold"),
                tr(
                    "For a continuous response, also maps the probability that the true value "
                    "exceeds this threshold, such as a legal limit."
                ),
                minimum=None,
                decimals=6,
            ),
            *declare.mark_advanced(
                common.make_site_parameter(),
                declare.make_multiple_enum(
                    "MODELS",
                    tr("Models (empty: selected automatically)"),
                    modelling.describe_models(),
                    MODELS,
                ),
                modelling.make_confidence_level_parameter(
                    tr(
                        "The nominal coverage of the error estimate's confidence interval, and of "
                        "the prediction intervals."
                    )
                ),
            ),
            *modelling.make_model_parameters(default_transform="auto"),
            *modelling.make_map_destinations(
                tr("Map"),
                tr(
                    "Bands: predicted and dissimilarity. A continuous response adds lower and "
                    "upper (the prediction interval) and expected_error. Classes add "
                    "confidence (the probability of a correct class). Presence data add "
                    "present."
                ),
            ),
            declare.make_raster_destination(
                "OUTSIDE",
                tr("Outside the area of applicability"),
                tr(
                    "1 for cells outside the area of applicability (AOA), and 0 for cells "
                    "inside it."
                ),
            ),
            declare.make_raster_destination(
                "EXCEEDANCE",
                tr("Exceedance probability"),
                tr(
                    "The map's exceedance band as a separate layer. It requires an exceedance "
                    "threshold."
                ),
            ),
            declare.make_raster_destination(
                "EXPECTED_ERROR",
                tr("Expected error"),
                tr(
                    "Each cell's expected RMSE or, for classes, its probability of "
                    "misclassification, as a separate layer."
                ),
            ),
            declare.make_sink(
                "ZONAL_STATISTICS",
                tr("Zonal statistics"),
                tr(
                    "The zones with the fields area_ha, mean and total, the confidence bounds of "
                    "the mean and the total, and the proportion outside the area of applicability. "
                    "The last row describes the whole map, and has 'map' in the field 'scope'."
                ),
            ),
            *modelling.make_score_sinks(),
            common.make_report_destination(),
            modelling.make_run_metadata_destination(),
            *modelling.make_error_results(),
            modelling.make_outside_proportion_result(),
            *predictors.make_selection_results(),
        ]

    def compute_outputs(self, job: Job) -> None:
        from .map_with_error_outputs import write_error_map
        from .map_with_error_zones import get_zones, list_zone_label_fields, write_zonal_statistics
        from .shared.reading.inputs import READ_PROGRESS_FRACTION, Inputs
        from .shared.writing.files import write_report
        from .shared.writing.scores import write_record, write_scores, write_selection

        inputs = Inputs(job, extra_layers={"ZONES": list_zone_label_fields(job)})
        # A grid is predicted while it is written, so writing then takes more of the run time.
        fitting_progress_end = 0.6 if inputs.targets is None else 0.86
        result = core.map_with_error(
            inputs.samples,
            inputs.get_column("RESPONSE"),
            inputs.targets,
            target_predictors=inputs.get_layer_columns("TARGETS"),
            target_rasters=inputs.target_rasters,
            boundary=inputs.boundary,
            cell_size=job.get_value("CELL_SIZE"),
            zones=get_zones(inputs),
            models=job.get_value("MODELS"),
            level=job.get_float("LEVEL"),
            threshold=job.get_value("THRESHOLD"),
            progress=job.scale_progress(READ_PROGRESS_FRACTION, fitting_progress_end),
            selection=job.get_string("SELECTION"),
            **inputs.get_data_keywords(),
            **inputs.get_model_keywords(),
        )
        response = result.data.response
        layer_name = response.name
        if response.kind == "presence_background":
            layer_name = tr("Suitability: {name}", name=inputs.source.name)
        layer_name = inputs.format_map_title(layer_name)
        write_error_map(inputs, result, layer_name, job.scale_progress(fitting_progress_end, 0.92))
        write_zonal_statistics(inputs, result, layer_name, job.scale_progress(0.92, 0.96))
        job.log_messages([result.verdict])
        write_scores(job, result, response, response.name)
        write_record(inputs, result)
        write_report(job, result, inputs.source, job.scale_progress(0.96, 1))
        write_selection(job, result.selection)
        job.results.update(SHARE_OUTSIDE=result.share_outside)

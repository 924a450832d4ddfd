"""The algorithm `validatemap`: Validate a map with independent samples."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterRasterLayer

from .. import core
from ..core.choices import VALIDATION_DESIGNS
from ..core.messages import tr
from . import groups
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, modelling, sampling

if TYPE_CHECKING:
    from ..core.sampling.validation_result import MapValidation
    from .shared.run.job import Job

SCORE_COLUMN_TYPES = {"metric": str, "class": str, "n": int, "consistent": int}


class ValidateMap(Algorithm):
    """Estimates a map's accuracy and class areas from a probability sample."""

    ID = "validatemap"
    GROUP = groups.VALIDATION

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Validate a map with independent samples"),
            summary=tr(
                "Estimates the accuracy of any raster map from a probability sample, with "
                "confidence intervals: overall, user's and producer's accuracy and class areas, "
                "or RMSE, MAE and bias. For a map by Spatial Folds, also checks its stated error, "
                "prediction intervals and probabilities."
            ),
            when_to_use=tr(
                "You have observed a stratified or simple random sample of the map, such as one "
                "from Draw sample locations, and did not use it to make the map."
            ),
            when_not_to_use=tr(
                "The points were selected purposively, by convenience or by infill sampling, or "
                "were used for training: use Map with error estimate."
            ),
            tags=tr(
                "accuracy assessment, area estimation, design-based validation, olofsson, stehman, "
                "confusion matrix, error matrix, land cover, stratified estimator, rmse, ground "
                "truth"
            ),
        )

    def declare_parameters(self) -> list[declare.Definition]:
        return [
            declare.make_source(
                "INPUT",
                tr("Reference points"),
                tr("The points of a probability sample, as a layer or a table with coordinates."),
                declare.TABLE,
                is_required=True,
            ),
            *common.make_coordinate_parameters(),
            declare.make_field(
                "OBSERVED",
                tr("Observed field"),
                tr(
                    "The reference value of each point: a class name or code, a measurement, or "
                    "1 for presence and 0 for absence."
                ),
                is_required=True,
            ),
            sampling.make_map_parameter(
                tr("The raster map to validate, categorical or continuous."), is_required=True
            ),
            sampling.make_map_kind_parameter(),
            declare.make_enum(
                "SAMPLING",
                tr("Sampling design"),
                tr(
                    "How the points were drawn. auto: as Draw sample locations recorded it; for "
                    "any other layer, the run stops. stratified: at random within each class of "
                    "the map, or each stratum. simple: at random over the whole map."
                ),
                VALIDATION_DESIGNS,
                default="auto",
            ),
            declare.add_help(
                QgsProcessingParameterRasterLayer("STRATA", tr("Strata"), optional=True),
                tr(
                    "The raster from whose classes the points were drawn, if that is not the map. "
                    "A layer from Draw sample locations records its own strata."
                ),
            ),
            modelling.make_confidence_level_parameter(
                tr("The nominal coverage of the confidence intervals. 0.95 is usual for areas.")
            ),
            *sampling.make_band_parameters(),
            declare.make_sink(
                "AREAS",
                tr("Class areas"),
                tr(
                    "For classes: the mapped area, and the estimated area with its standard error "
                    "and confidence interval, in hectares."
                ),
                declare.TABLE,
            ),
            declare.make_sink(
                "SCORES",
                tr("Scores"),
                tr("One row for each estimate, with its standard error and confidence interval."),
                declare.TABLE,
            ),
            declare.make_sink(
                "CONFUSION",
                tr("Confusion matrix"),
                tr(
                    "For classes: estimated proportions of the area, with observed classes in rows "
                    "and mapped classes in columns."
                ),
                declare.TABLE,
            ),
            common.make_report_destination(),
            *modelling.make_error_estimate_results(),
            common.make_summary_result(),
        ]

    def compute_outputs(self, job: Job) -> None:
        from ..core.sampling.design_record import DESIGN_FIELD
        from .shared.reading.input_layer import InputLayer
        from .shared.reading.rasters import STREAMING_CACHED_BYTES, read_rasters
        from .shared.writing.files import write_report

        input_layer = InputLayer(job)
        source = input_layer.source
        design_fields = [
            source.resolve_field_name("INPUT", name)
            for name in filter(source.has_field, [DESIGN_FIELD])
        ]
        progress = job.scale_progress(0, 0.1)
        # The design records contain the locations and their CRS, which a CSV file can lack.
        points = input_layer.read_geometries(design_fields, progress, bool(design_fields))
        observed = input_layer.get_required_column("OBSERVED")
        source.validate_not_key_or_coordinate("OBSERVED", observed, source.table_xy)
        result = core.validate_map(
            points,
            observed,
            read_rasters(job, "MAP", STREAMING_CACHED_BYTES),
            kind=job.get_string("KIND"),
            level=job.get_float("LEVEL"),
            sampling=job.get_string("SAMPLING"),
            strata=read_rasters(job, "STRATA", STREAMING_CACHED_BYTES),
            design=source.columns[design_fields[0]] if design_fields else None,
            band=job.get_integer("BAND"),
            missing=job.get_value("MISSING"),
            transforms=job.transforms,
            progress=job.scale_progress(0.1, 0.9),
        )
        (map_layer,) = job.get_raster_layers("MAP")
        result.parameters["map"] = map_layer.name()
        job.log_messages([*result.notices, result.verdict])
        _write_estimates(job, result)
        write_report(job, result, source, job.scale_progress(0.9, 1))


def _write_estimates(job: Job, result: MapValidation) -> None:
    """Write SCORES and, for a categorical map, AREAS and CONFUSION, and set the error results."""
    from .shared.writing.layers import write_table
    from .shared.writing.scores import write_confusion_matrix

    map_name = result.parameters["map"]
    write_table(job, "SCORES", result.scores, SCORE_COLUMN_TYPES)
    job.set_layer_name("SCORES", tr("Scores of {name}", name=map_name))
    if result.confusion is not None:
        write_table(job, "AREAS", result.areas, {"class": str})
        job.set_layer_name("AREAS", tr("Class areas of {name}", name=map_name))
        write_confusion_matrix(job, result.confusion, result.response.classes)
        job.set_layer_name("CONFUSION", tr("Confusion matrix of {name}", name=map_name))
    else:
        for parameter in filter(job.is_user_file, ("AREAS", "CONFUSION")):
            job.log_warning(
                tr(
                    "{parameter} was not written, because MAP is not categorical.",
                    parameter=parameter,
                )
            )
    job.results.update(
        METRIC=result.metric,
        ERROR=result.error,
        ERROR_LOW=result.error_low,
        ERROR_HIGH=result.error_high,
        VERDICT=result.verdict,
    )

"""The algorithm `applicability`: Area of applicability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import core
from ..core.messages import tr
from . import groups
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, modelling, predictors

if TYPE_CHECKING:
    from .shared.run.job import Job


class Applicability(Algorithm):
    """Maps the dissimilarity index and the area of applicability of Meyer and Pebesma (2021)."""

    ID = "applicability"
    GROUP = groups.VALIDATION

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Area of applicability"),
            summary=tr(
                "Maps the dissimilarity index in predictor space, and the area of "
                "applicability (AOA): where the predictors are as similar to the samples "
                "as they were during cross-validation."
            ),
            when_to_use=tr(
                "The model was fitted in another tool, and you need a mask of where its "
                "cross-validation error does not apply."
            ),
            when_not_to_use=tr(
                "You need the magnitude of the error: use Map with error estimate, which "
                "includes this mask."
            ),
            tags=tr(
                "aoa, dissimilarity index, extrapolation, uncertainty, mask, novel conditions, "
                "predictor space, cast"
            ),
        )

    def get_performance_hint(self) -> str:
        return tr("A larger CELL_SIZE reduces the run time.")

    def declare_parameters(self) -> list[declare.Definition]:
        return [
            *common.make_sample_parameters(),
            predictors.make_rasters_parameter(),
            predictors.make_fields_parameter(),
            common.make_fold_field_parameter(),
            declare.make_string(
                "WEIGHTS",
                tr("Predictor weights"),
                tr(
                    "The importance of the predictors: one number for each, or pairs such as "
                    "elevation=2. Empty: equal weights."
                ),
            ),
            *modelling.make_map_extent_parameters(),
            *predictors.make_type_parameters(),
            *modelling.make_map_destinations(
                tr("Dissimilarity"),
                tr(
                    "Bands: dissimilarity, scaled so that the AOA threshold is 1; inside, "
                    "which is 1 within the AOA; density, the number of similar samples; and "
                    "index, the dissimilarity index as in CAST."
                ),
            ),
            common.make_report_destination(),
            declare.make_number_result(
                "THRESHOLD_USED", tr("Threshold of the dissimilarity index")
            ),
            modelling.make_outside_proportion_result(),
            common.make_summary_result(),
        ]

    def compute_outputs(self, job: Job) -> None:
        from ..core.storage.design_discovery import make_multiple_designs_error
        from . import map_styles
        from .shared.reading.inputs import READ_PROGRESS_FRACTION, Inputs
        from .shared.writing.files import write_report
        from .shared.writing.maps import MapOutputOptions, write_area_map

        inputs = Inputs(job)
        stored_designs = inputs.read_designs(job.scale_progress(READ_PROGRESS_FRACTION, 0.2))
        if len(stored_designs) > 1:
            raise make_multiple_designs_error(list(stored_designs))
        result = core.area_of_applicability(
            inputs.samples,
            inputs.targets,
            folds=next(iter(stored_designs.values()), None),
            weights=job.get_value("WEIGHTS"),
            target_predictors=inputs.get_layer_columns("TARGETS"),
            target_rasters=inputs.target_rasters,
            boundary=inputs.boundary,
            cell_size=job.get_value("CELL_SIZE"),
            progress=job.scale_progress(0.2, 0.3),
            **inputs.get_predictor_keywords(),
        )
        options = MapOutputOptions(
            inputs.format_map_title(tr("Dissimilarity")),
            raster_style=map_styles.apply_dissimilarity_style,
            make_target_style=lambda field_names: map_styles.make_inside_style(
                field_names["inside"]
            ),
        )
        write_area_map(inputs, result, options, job.scale_progress(0.3, 0.95))
        job.log_messages([result.verdict])
        write_report(job, result, inputs.source, job.scale_progress(0.95, 1))
        job.results.update(
            THRESHOLD_USED=result.threshold,
            SHARE_OUTSIDE=result.share_outside,
            VERDICT=result.verdict,
        )

"""The algorithm `drawsample`: Draw sample locations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import core
from ..core.choices import SAMPLE_DESIGNS
from ..core.messages import tr
from . import groups
from .shared.algorithm import Algorithm, AlgorithmHelp
from .shared.parameters import common, declare, sampling

if TYPE_CHECKING:
    from .shared.run.job import Job


class DrawSample(Algorithm):
    """Draws a probability sample of a map or a boundary, or an infill sample."""

    ID = "drawsample"
    GROUP = groups.VALIDATION

    def get_help(self) -> AlgorithmHelp:
        return AlgorithmHelp(
            title=tr("Draw sample locations"),
            summary=tr(
                "Draws a stratified or simple random sample of any raster map or boundary, for "
                "Validate a map with independent samples. Infill sampling instead selects the "
                "locations that best fill the gaps between existing samples."
            ),
            when_to_use=tr(
                "You can collect new observations: to estimate a map's accuracy and class areas "
                "without bias or, with infill sampling, to improve the map."
            ),
            when_not_to_use=tr(
                "You cannot collect new observations: Map with error estimate uses the existing "
                "samples."
            ),
            tags=tr(
                "sampling design, stratified random sample, probability sample, sample size, "
                "accuracy assessment, reference data, ground truth, olofsson, infill, spatial "
                "coverage, survey"
            ),
        )

    def declare_parameters(self) -> list[declare.Definition]:
        return [
            sampling.make_map_parameter(
                tr("Any raster map, categorical or continuous. Its valid cells are sampled."),
                is_required=False,
            ),
            common.make_boundary_parameter(
                tr("The area to sample. With a map, only the cells inside it are sampled.")
            ),
            declare.make_enum(
                "SAMPLING",
                tr("Sampling design"),
                tr(
                    "stratified: by the map's classes, by quantiles of a continuous map, or by "
                    "compact parts of a boundary. simple: one stratum. infill: far from the "
                    "existing samples, to improve a map; such points cannot validate it."
                ),
                SAMPLE_DESIGNS,
                default="stratified",
            ),
            declare.make_integer(
                "SAMPLE_SIZE",
                tr("Sample size"),
                tr("The number of points. Empty: 300, or 30 for infill sampling."),
                minimum=1,
            ),
            declare.make_float(
                "STANDARD_ERROR",
                tr("Target standard error (instead of a sample size)"),
                tr(
                    "The standard error of the overall accuracy, such as 0.02, or of a continuous "
                    "map's mean error, in its units. The sample size is computed from it."
                ),
                decimals=4,
            ),
            declare.make_integer(
                "MIN_PER_STRATUM",
                tr("Minimum number of points per stratum"),
                tr(
                    "Above this minimum, points are allocated in proportion to area. Empty: 50, "
                    "or fewer if the minima would exceed half of the sample."
                ),
                minimum=2,
            ),
            declare.make_source(
                "INPUT",
                tr("Existing samples (for infill sampling)"),
                tr("Points, polygons, or a table with coordinates."),
                declare.TABLE,
            ),
            *common.make_coordinate_parameters(),
            *declare.mark_advanced(
                declare.make_float(
                    "ANTICIPATED_ERROR",
                    tr("Anticipated error"),
                    tr(
                        "The misclassification rate or RMSE that the target standard error "
                        "assumes. Empty: 0.5, the worst case, or the RMSE that the map states."
                    ),
                    decimals=4,
                ),
                sampling.make_map_kind_parameter(),
            ),
            *sampling.make_band_parameters(),
            common.make_seed_parameter(),
            declare.make_sink(
                "OUTPUT",
                tr("Sample locations"),
                tr(
                    "Points with an empty 'observed' field. The fields 'stratum', 'weight' (in "
                    "hectares) and 'design' are hidden, so that they do not influence the "
                    "observations. Keep them for the validation."
                ),
                declare.POINTS,
                is_required=True,
            ),
            common.make_report_destination(),
            common.make_summary_result(),
        ]

    def compute_outputs(self, job: Job) -> None:
        from .draw_sample_outputs import write_locations
        from .shared.reading.input_layer import InputLayer
        from .shared.reading.rasters import STREAMING_CACHED_BYTES, read_rasters
        from .shared.reading.sources import LayerSource
        from .shared.writing.files import write_named_report

        samples = None
        if job.has_value("INPUT"):
            samples = InputLayer(job).read_geometries([], job.scale_progress(0, 0.1))
        boundary = None
        if job.has_value("BOUNDARY"):
            boundary_source = LayerSource(job, "BOUNDARY")
            boundary = boundary_source.read_geometries([], job.scale_progress(0.1, 0.15))
        result = core.draw_sample(
            read_rasters(job, "MAP", STREAMING_CACHED_BYTES) or None,
            boundary=boundary,
            sampling=job.get_string("SAMPLING"),
            sample_size=job.get_value("SAMPLE_SIZE"),
            standard_error=job.get_value("STANDARD_ERROR"),
            anticipated_error=job.get_value("ANTICIPATED_ERROR"),
            min_per_stratum=job.get_value("MIN_PER_STRATUM"),
            xy=samples,
            kind=job.get_string("KIND"),
            band=job.get_integer("BAND"),
            missing=job.get_value("MISSING"),
            seed=job.get_integer("SEED"),
            transforms=job.transforms,
            progress=job.scale_progress(0.15, 0.9),
        )
        job.log_messages([*result.notices, result.verdict])
        write_locations(job, result, job.scale_progress(0.9, 1))
        _, area_layer = next(job.iterate_input_layers())
        write_named_report(job, result, area_layer.name(), job.scale_progress(1, 1))
        job.results.update(VERDICT=result.verdict)

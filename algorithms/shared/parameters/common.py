"""Parameters for the samples, the prediction area, stored designs and the report."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterCrs, QgsProcessingParameterRasterLayer

from ....core.messages import tr
from . import declare
from .declare import Definition, Parameter


def make_sample_parameters() -> list[Parameter]:
    """Return INPUT, and the advanced parameters that georeference a table."""
    return [
        declare.make_source(
            "INPUT",
            tr("Samples"),
            tr(
                "Points, polygons, or a table with coordinates. Coordinate fields such as lon and "
                "lat, or x and y, are detected; select others in the advanced parameters."
            ),
            # Listing the point type too would hide tables from the dialog's layer list.
            declare.TABLE,
            is_required=True,
        ),
        *make_coordinate_parameters(),
    ]


def make_coordinate_parameters() -> list[Parameter]:
    """Return the advanced parameters that georeference a table in INPUT."""
    return declare.mark_advanced(
        declare.make_field(
            "X_FIELD",
            tr("X field of a table"),
            tr("The easting or longitude, if the samples have no geometry."),
        ),
        declare.make_field(
            "Y_FIELD",
            tr("Y field of a table"),
            tr("The northing or latitude, if the samples have no geometry."),
        ),
        declare.add_help(
            QgsProcessingParameterCrs("INPUT_CRS", tr("CRS of a table"), optional=True),
            tr(
                "The CRS of the X and Y fields, or of a layer that has none. Empty: WGS 84 "
                "for fields named like lon and lat."
            ),
        ),
    )


def make_site_parameter(help_text: str | None = None) -> Parameter:
    """Return SITE, with `help_text` instead of the default help."""
    default_help = tr(
        "Rows with the same value, such as a station or a training polygon, are held out "
        "together. Values that share a position are one site. Empty: each position is a site."
    )
    return declare.make_field("SITE", tr("Site field"), help_text or default_help)


def make_boundary_parameter(help_text: str | None = None) -> Parameter:
    """Return BOUNDARY, with `help_text` instead of the default help."""
    default_help = tr(
        "Polygons that enclose the prediction area. Prediction locations or a raster can define "
        "the area instead."
    )
    return declare.make_source(
        "BOUNDARY", tr("Prediction area boundary"), help_text or default_help, declare.POLYGONS
    )


def make_targets_parameter(help_text: str | None = None) -> Parameter:
    """Return TARGETS, with `help_text` instead of the default help."""
    default_help = tr(
        "The locations where the model will predict: points, or at least 30 small polygons such "
        "as grid cells."
    )
    return declare.make_source(
        "TARGETS", tr("Prediction locations"), help_text or default_help, declare.TABLE
    )


def make_prediction_area_parameters(
    *, is_required: bool, boundary_help: str | None = None
) -> list[Parameter]:
    """Return the alternative definitions of a prediction area, and N_TARGETS.

    Each parameter is optional. Unless the algorithm requires an area, RASTER is advanced.
    """
    raster_parameter = declare.add_help(
        QgsProcessingParameterRasterLayer("RASTER", tr("Prediction area raster"), optional=True),
        tr("The cells of band 1 that are not NoData define the prediction area."),
    )
    target_count = declare.make_integer(
        "N_TARGETS",
        tr("Number of prediction locations to sample"),
        tr("The approximate number of locations that represent a boundary or a raster."),
        default=2000,
        minimum=1,
    )
    declare.mark_advanced(target_count)
    if not is_required:
        declare.mark_advanced(raster_parameter)
    return [
        make_boundary_parameter(boundary_help),
        make_targets_parameter(),
        raster_parameter,
        target_count,
    ]


def make_seed_parameter() -> Parameter:
    """Return the advanced parameter SEED."""
    seed_parameter = declare.make_integer(
        "SEED",
        tr("Random seed"),
        tr("The same data and seed produce the same result, in any row order."),
        default=1,
    )
    declare.mark_advanced(seed_parameter)
    return seed_parameter


def make_fold_field_parameter() -> Parameter:
    """Return FOLD_FIELD, which selects one design of the input layer."""
    return declare.make_field(
        "FOLD_FIELD",
        tr("Fold field"),
        tr(
            "A design built by Spatial Folds, or any field of fold labels. Empty: the design "
            "stored in the layer."
        ),
    )


def make_fold_fields_parameter() -> Parameter:
    """Return FOLD_FIELDS, which selects several designs of the input layer."""
    return declare.make_field(
        "FOLD_FIELDS",
        tr("Fold fields"),
        tr(
            "Designs built by Spatial Folds, or any fields of fold labels. Empty: all designs "
            "stored in the layer."
        ),
        is_multiple=True,
    )


def make_report_destination(*, is_created_by_default: bool = True) -> Parameter:
    """Return the destination parameter REPORT."""
    return declare.make_file_destination(
        "REPORT",
        tr("Report"),
        tr("A self-contained HTML file with the summary, plots, settings and a methods paragraph."),
        "html",
        is_created_by_default=is_created_by_default,
    )


def make_summary_result() -> Definition:
    """Return the result VERDICT."""
    return declare.make_string_result("VERDICT", tr("Summary"))


def make_crs_result() -> Definition:
    """Return the result CRS."""
    return declare.make_string_result("CRS", tr("Coordinate system used for distances"))

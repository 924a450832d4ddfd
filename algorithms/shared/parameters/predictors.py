"""Parameters that select predictors and declare their types and NoData values."""

from __future__ import annotations

from qgis.core import QgsProcessing, QgsProcessingParameterMultipleLayers

from ....core.choices import SELECTIONS, SPACES
from ....core.messages import tr
from . import declare
from .declare import Definition, Parameter


def make_fields_parameter() -> Parameter:
    """Return the parameter PREDICTORS, which selects the predictor fields."""
    return declare.make_field(
        "PREDICTORS",
        tr("Predictor fields"),
        tr(
            "Continuous or categorical predictors. Prediction locations require fields with the "
            "same names."
        ),
        is_multiple=True,
    )


def make_rasters_parameter(help_text: str | None = None) -> Parameter:
    """Return PREDICTOR_RASTERS, with `help_text` instead of the default help."""
    default_help = tr("Each band is a predictor, sampled at the cell that contains each location.")
    return _make_raster_list(
        "PREDICTOR_RASTERS", tr("Predictor rasters"), help_text or default_help
    )


def make_target_rasters_parameter() -> Parameter:
    """Return TARGET_RASTERS, whose bands replace the predictors at the prediction locations."""
    return _make_raster_list(
        "TARGET_RASTERS",
        tr("Target rasters (another year, scenario or region)"),
        tr(
            "Predict on these rasters instead. Each predictor raster or field needs a band of the "
            "same name: the band's description, or the name of a single-band layer. Empty: the "
            "predictor rasters."
        ),
    )


def _make_raster_list(name: str, label: str, help_text: str) -> Parameter:
    """Return an optional parameter that selects any number of raster layers."""
    parameter = QgsProcessingParameterMultipleLayers(
        name, label, QgsProcessing.SourceType.TypeRaster, optional=True
    )
    return declare.add_help(parameter, help_text)


def make_nodata_parameter() -> Parameter:
    """Return the parameter MISSING, which declares a NoData value."""
    return declare.make_string(
        "MISSING",
        tr("NoData value"),
        tr(
            "A code for missing data in the response or the predictors, such as -9999. Empty: "
            "the run stops at a suspected code. none: every number is valid."
        ),
    )


def make_type_parameters() -> list[Parameter]:
    """Return the advanced parameters CATEGORICAL, CONTINUOUS, EXCLUDE_PREDICTORS and MISSING."""
    return declare.mark_advanced(
        declare.make_string(
            "CATEGORICAL",
            tr("Categorical predictors"),
            tr(
                "Comma-separated names of fields or bands. By default, text fields, bands with "
                "class names, and integers that are distributed like codes are categorical."
            ),
        ),
        declare.make_string(
            "CONTINUOUS",
            tr("Continuous predictors"),
            tr("Comma-separated names of integer fields or bands that are not class codes."),
        ),
        declare.make_string(
            "EXCLUDE_PREDICTORS",
            tr("Predictors to exclude"),
            tr("Comma-separated names of fields or bands that are not used as predictors."),
        ),
        make_nodata_parameter(),
    )


def make_selection_parameter() -> Parameter:
    """Return the parameter SELECTION, the method that selects among the predictors."""
    return declare.make_enum(
        "SELECTION",
        tr("Predictor selection"),
        tr(
            "forward: starts from the best pair of predictors, and adds others while the error on "
            "spatial folds decreases. Each training set repeats the selection, so the scores "
            "include its error."
        ),
        SELECTIONS,
        default="none",
    )


def make_selection_results() -> list[Definition]:
    """Return the results SELECTED_PREDICTORS and REJECTED_PREDICTORS."""
    return [
        declare.make_string_result("SELECTED_PREDICTORS", tr("Selected predictors")),
        declare.make_string_result("REJECTED_PREDICTORS", tr("Rejected predictors")),
    ]


def make_distance_space_parameters() -> list[Parameter]:
    """Return SPACE and the predictors that span the predictor space, all as advanced."""
    space_parameter = declare.make_enum(
        "SPACE",
        tr("Distance space"),
        tr(
            "The space in which test and prediction distances are matched. geographic: between "
            "locations. predictors: between the standardised predictor values."
        ),
        SPACES,
        default="geographic",
    )
    return [
        *declare.mark_advanced(space_parameter, make_rasters_parameter(), make_fields_parameter()),
        *make_type_parameters(),
    ]

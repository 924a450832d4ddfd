"""Parameters and results of the algorithms that fit, score or map models."""

from __future__ import annotations

from ....core.checks import CONFIDENCE_LEVEL_BOUNDS
from ....core.choices import KINDS, TRANSFORMS, VARIOGRAMS
from ....core.messages import tr
from . import common, declare, predictors
from .declare import Definition, Parameter

# Values in the response's unit can be very small, and the dialog rounds to this many decimals.
RESPONSE_DECIMALS = 9


def make_response_parameter(*, is_required: bool = False) -> Parameter:
    """Return RESPONSE, which is optional in the algorithms that accept presence-only data."""
    return declare.make_field(
        "RESPONSE",
        tr("Response") if is_required else tr("Response (empty for presence-only data)"),
        tr("The field to model. Rows without a value are excluded, and the log counts them."),
        is_required=is_required,
    )


def make_kind_parameter() -> Parameter:
    """Return the parameter KIND, the response type."""
    return declare.make_enum(
        "KIND",
        tr("Response type"),
        tr(
            "numeric: a continuous variable. classes: labels or class codes. probability: 1 for "
            "presence and 0 for absence. presence_background: 1 for presence, and 0 for any "
            "background points. auto: inferred from the values; the run stops if they are "
            "ambiguous."
        ),
        KINDS,
        default="auto",
    )


def make_training_data_parameters() -> list[Parameter]:
    """Return the parameters that define the samples, the response and the predictors."""
    return [
        *common.make_sample_parameters(),
        make_response_parameter(),
        make_kind_parameter(),
        predictors.make_rasters_parameter(),
        predictors.make_fields_parameter(),
        *predictors.make_type_parameters(),
        *declare.mark_advanced(
            declare.make_integer(
                "N_BACKGROUND",
                tr("Number of background points"),
                tr(
                    "For presence-only data, this many raster cells are sampled from the "
                    "prediction area as background."
                ),
                default=10_000,
                minimum=10,
            ),
            declare.make_integer(
                "CELLS_PER_POLYGON",
                tr("Maximum cells per polygon"),
                tr(
                    "A polygon is sampled at the raster cells whose centres it contains, up to "
                    "this many for each part."
                ),
                default=200,
                minimum=1,
            ),
        ),
    ]


def make_group_parameter() -> Parameter:
    """Return the parameter BY, the field whose groups are modelled separately."""
    return declare.make_field(
        "BY",
        tr("Fit separately by"),
        tr("A separate model is fitted for each value of this field, such as each year."),
    )


def make_confidence_level_parameter(help_text: str | None = None) -> Parameter:
    """Return LEVEL, with `help_text` instead of the default help."""
    minimum, maximum = CONFIDENCE_LEVEL_BOUNDS
    default_help = tr("The nominal coverage of the error estimate's confidence interval.")
    return declare.make_float(
        "LEVEL",
        tr("Confidence level"),
        help_text or default_help,
        default=0.9,
        minimum=minimum,
        maximum=maximum,
        decimals=3,
    )


def make_variogram_parameter() -> Parameter:
    """Return the parameter VARIOGRAM, the variogram model family."""
    return declare.make_enum(
        "VARIOGRAM",
        tr("Variogram model"),
        tr(
            "The family of the variogram model. auto: the best-fitting family; for a fixed "
            "variogram, exponential."
        ),
        VARIOGRAMS,
        default="auto",
    )


def make_max_lag_parameter() -> Parameter:
    """Return the parameter MAX_LAG, the maximum lag distance in metres."""
    return declare.make_float(
        "MAX_LAG",
        tr("Maximum lag (metres)"),
        tr(
            "The variogram is fitted up to this distance. Empty: a third of the diagonal of the "
            "samples' extent."
        ),
    )


def make_range_fraction_parameter() -> Parameter:
    """Return the parameter RANGE_FRACTION, the maximum ratio of range to MAX_LAG."""
    return declare.make_float(
        "RANGE_FRACTION",
        tr("Maximum ratio of range to lag"),
        tr("A fitted range beyond this multiple of the maximum lag is rejected."),
        default=1,
    )


def make_model_parameters(default_transform: str = "none") -> list[Parameter]:
    """Return the advanced parameters that configure the built-in models."""
    transform_parameter = declare.make_enum(
        "TRANSFORM",
        tr("Response transformation"),
        tr(
            "log suits right-skewed responses such as concentrations. auto chooses by "
            "cross-validation error. Scores and predictions are in the response's original unit."
        ),
        TRANSFORMS,
        default=default_transform,
    )
    return declare.mark_advanced(
        transform_parameter,
        *_make_bound_parameters(),
        *_make_interpolation_parameters(),
        common.make_seed_parameter(),
    )


def _make_bound_parameters() -> list[Parameter]:
    """Return ALLOW_NEGATIVE, MINIMUM and MAXIMUM."""
    return [
        declare.make_boolean(
            "ALLOW_NEGATIVE",
            tr("Allow negative predictions"),
            tr(
                "By default, predictions are clipped at 0 if no sample is negative. The run stops "
                "if that changes 1% of a map and the samples do not show that 0 is a bound."
            ),
        ),
        declare.make_float(
            "MINIMUM",
            tr("Minimum of the response"),
            tr(
                "Predictions and prediction intervals are clipped to this lower bound. Empty: 0 "
                "if no sample is negative, unless negative predictions are allowed."
            ),
            minimum=None,
            decimals=RESPONSE_DECIMALS,
        ),
        declare.make_float(
            "MAXIMUM",
            tr("Maximum of the response"),
            tr(
                "Predictions and prediction intervals are clipped to this upper bound. Empty: 100 "
                "or 1 if the samples show a percentage or a proportion."
            ),
            minimum=None,
            decimals=RESPONSE_DECIMALS,
        ),
    ]


def _make_interpolation_parameters() -> list[Parameter]:
    """Return the parameters of inverse distance weighting and kriging."""
    return [
        declare.make_float(
            "POWER",
            tr("IDW power"),
            tr("The exponent of distance in inverse distance weighting."),
            default=2,
            maximum=20,
        ),
        make_variogram_parameter(),
        make_max_lag_parameter(),
        declare.make_float(
            "NUGGET",
            tr("Fixed nugget"),
            tr("To fit the variogram, leave the nugget, partial sill and range parameter empty."),
            decimals=RESPONSE_DECIMALS,
        ),
        declare.make_float(
            "PARTIAL_SILL",
            tr("Fixed partial sill"),
            tr("The sill minus the nugget, in squared units of the response."),
            decimals=RESPONSE_DECIMALS,
        ),
        declare.make_float(
            "RANGE_PARAMETER",
            tr("Fixed range parameter (metres)"),
            tr("As in gstat: a third of the effective range for the exponential model."),
        ),
        declare.make_integer(
            "NEIGHBOURS",
            tr("Number of nearest neighbours"),
            tr(
                "The neighbourhood size of kriging and IDW, at most 500. Empty: all samples or, "
                "above 2,000 positions, the nearest ones and a subsample of the distant ones."
            ),
        ),
    ]


def describe_models() -> str:
    """Return the help text that lists the supported models for each response type."""
    return tr(
        "For a continuous response: linear, kriging, regression_kriging and gaussian_process. For "
        "classes and presence: logistic. For any response: mean, idw, forest, boosting, "
        "extra_trees, which also uses the coordinates, and ensemble, which is a weighted mean of "
        "the others (stacking). forest and boosting require scikit-learn."
    )


def make_map_extent_parameters() -> list[Parameter]:
    """Return the parameters that define where a map is computed."""
    return [
        predictors.make_target_rasters_parameter(),
        common.make_boundary_parameter(
            tr(
                "The map covers these polygons. Empty: the cells where all predictor rasters have "
                "values."
            )
        ),
        common.make_targets_parameter(
            tr(
                "Predict at these locations, such as addresses, instead of on a grid. A polygon "
                "is represented by one interior point."
            )
        ),
        declare.make_float(
            "CELL_SIZE",
            tr("Cell size (metres)"),
            tr("Empty: the grid of the finest predictor raster, or about 500 cells across."),
        ),
    ]


def make_map_destinations(raster_label: str, raster_help: str) -> list[Parameter]:
    """Return the destination parameters OUTPUT_RASTER and OUTPUT."""
    return [
        declare.make_raster_destination("OUTPUT_RASTER", raster_label, raster_help),
        declare.make_sink(
            "OUTPUT",
            tr("Values at the prediction locations"),
            tr("The prediction locations, once per group, with a field for each raster band."),
        ),
    ]


def make_score_sinks() -> list[Parameter]:
    """Return the destination parameters SCORES and CONFUSION."""
    return [
        declare.make_sink(
            "SCORES",
            tr("Scores"),
            tr("The accuracy metrics: the pooled rows first, then those of each subset."),
            declare.TABLE,
        ),
        declare.make_sink(
            "CONFUSION",
            tr("Confusion matrix"),
            tr(
                "For classes: observed classes in rows and predicted classes in columns, with "
                "totals and per-class accuracies."
            ),
            declare.TABLE,
        ),
    ]


def make_run_metadata_destination() -> Parameter:
    """Return the destination parameter RECORD."""
    return declare.make_file_destination(
        "RECORD",
        tr("Run metadata"),
        tr("A JSON file with the settings, folds and scores, for reproducing the run."),
        "json",
        is_created_by_default=False,
    )


def make_error_estimate_results() -> list[Definition]:
    """Return the results that state an error estimate and its confidence interval."""
    return [
        declare.make_string_result("METRIC", tr("Error metric")),
        declare.make_number_result("ERROR", tr("Error estimate")),
        declare.make_number_result("ERROR_LOW", tr("Lower bound of the confidence interval")),
        declare.make_number_result("ERROR_HIGH", tr("Upper bound of the confidence interval")),
    ]


def make_error_results() -> list[Definition]:
    """Return the results of an error estimate, followed by the best model and the summary."""
    return [
        *make_error_estimate_results(),
        declare.make_string_result("BEST_MODEL", tr("Best model")),
        common.make_summary_result(),
    ]


def make_outside_proportion_result() -> Definition:
    """Return the result SHARE_OUTSIDE."""
    return declare.make_number_result(
        "SHARE_OUTSIDE", tr("Proportion of the map outside the area of applicability")
    )

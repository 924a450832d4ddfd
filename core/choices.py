"""The options of the enumerated parameters.

Saved Processing models store the index of an option, so new options must be appended.
"""

from .messages import tr

SHAPES = ("square", "hexagon", "voronoi")
ASSIGNMENTS = ("balanced", "random", "systematic", "checkerboard", "each_block")
RULES = ("strict", "cast")
SPACES = ("geographic", "predictors")
VARIOGRAMS = ("exponential", "spherical", "gaussian", "auto")
TRANSFORMS = ("none", "log", "auto")
SELECTIONS = ("none", "forward")
KINDS = ("numeric", "classes", "probability", "presence_background", "auto")
SAMPLE_DESIGNS = ("stratified", "simple", "infill")
VALIDATION_DESIGNS = ("auto", "stratified", "simple")
# Each name is that of a module in `models/`.
MODELS = (
    "mean",
    "linear",
    "idw",
    "kriging",
    "regression_kriging",
    "logistic",
    "forest",
    "boosting",
    "ensemble",
    "extra_trees",
    "gaussian_process",
)
MODELS_AND_AUTO = (*MODELS[:5], "auto", *MODELS[5:])


def describe_option(option: str) -> str:
    """Return the translated description of `option`, or its name if that is descriptive."""
    return {
        "numeric": tr("continuous"),
        "classes": tr("categorical"),
        "probability": tr("presence and absence"),
        "presence_background": tr("presence and background"),
        "auto": tr("selected automatically"),
        "each_block": tr("one fold for each block"),
        "mean": tr("mean baseline"),
        "linear": tr("linear regression"),
        "idw": tr("inverse distance weighting"),
        "kriging": tr("ordinary kriging"),
        "regression_kriging": tr("regression kriging"),
        "logistic": tr("logistic regression"),
        "forest": tr("random forest"),
        "boosting": tr("gradient boosting"),
        "ensemble": tr("stacked ensemble"),
        "extra_trees": tr("extremely randomised trees with coordinates"),
        "gaussian_process": tr("Gaussian process regression"),
        "stratified": tr("stratified random sampling"),
        "simple": tr("simple random sampling"),
        "infill": tr("spatial infill sampling"),
        "log": tr("logarithm"),
    }.get(option, option)

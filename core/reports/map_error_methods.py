"""The methods paragraph of a map with an error estimate."""

from __future__ import annotations

from ..folds.citations import LINNENBRINK_2024
from ..mapping.error_map_result import ErrorMap
from ..messages import tr
from ..models.gaussian_process.model import GAUSSIAN_PROCESS_CITATION
from ..models.stacking import STACKING_CITATION
from . import methods
from .citations import EFRON_STEIN_1981, HAINMUELLER_2012, MEYER_PEBESMA_2021
from .methods import Paragraph
from .selection_sections import describe_selection
from .zone_sections import describe_zonal_statistics


def describe_error_map(result: ErrorMap) -> list[Paragraph]:
    """Return the paragraphs on the data, the models, the error estimate and the applicability."""
    paragraphs = [methods.describe_data(result.data)]
    if result.predicts_position_means:
        paragraphs.append(Paragraph(tr("Repeated observations at a location were averaged.")))
    return [
        *paragraphs,
        *_describe_models(result),
        describe_selection(result.selection),
        _describe_validation(result),
        methods.describe_background_holdout(result.data),
        _describe_error_model(result),
        _describe_confidence_interval(result),
        _describe_applicability(result),
        *(
            [describe_zonal_statistics(result.compute_zonal_table())]
            if result.has_zonal_statistics
            else []
        ),
        *methods.describe_metrics(result.data.response.kind),
    ]


def _describe_models(result: ErrorMap) -> list[Paragraph]:
    """Return the paragraphs on the models that have a weight in the map, and on their stacking."""
    weights = result.weights
    weighted_models = [result.models[name] for name in weights]
    model_titles = [
        f"{model.get_title()} ({round(100 * weight)}%)"
        for model, weight in zip(weighted_models, weights.values())
    ]
    if len(result.models) == 1:
        selection_paragraph = Paragraph(
            tr("The map was predicted by {model}.", model=weighted_models[0].get_title())
        )
    else:
        sentences = tr(
            "The weights of {model_count} candidate models were estimated from held-out "
            "predictions by stacking ({citation}). The models with a positive weight were: "
            "{models}. For validation, the weights were re-estimated without the region of each "
            "held-out sample.",
            model_count=len(result.models),
            citation=STACKING_CITATION.label,
            models="; ".join(model_titles),
        )
        selection_paragraph = Paragraph(sentences, [STACKING_CITATION.reference])
    return [
        selection_paragraph,
        methods.describe_models(weighted_models, result.data.response.kind),
        methods.describe_variogram_families(result.list_variograms()),
    ]


def _describe_validation(result: ErrorMap) -> Paragraph:
    """Return the paragraph on the cross-validation designs and their prediction weights."""
    sentences = tr(
        "Each site was held out as a unit under {design_count} cross-validation designs: kNNDM "
        "(Linnenbrink et al. 2024), random folds, and k-means clusters of several sizes. The "
        "held-out predictions were weighted by entropy balancing (Hainmueller 2012) to represent "
        "{target_count} locations in the prediction area.",
        design_count=result.design_count,
        target_count=len(result.representative_targets),
    )
    return Paragraph(sentences, [LINNENBRINK_2024, HAINMUELLER_2012])


def _describe_error_model(result: ErrorMap) -> Paragraph:
    """Return the paragraph on how held-out errors were generalised to the prediction area."""
    response_kind = result.data.response.kind
    level = result.level
    is_spatial = any(group.estimator_input.is_spatial for group in result.group_results.values())
    if response_kind == "numeric" and is_spatial:
        text = tr(
            "The squared error that a Gaussian process ({citation}) expected of each prediction "
            "was calibrated against the held-out squared errors by log-linear ridge regression, "
            "and averaged over the prediction area. The {level}% prediction intervals are weighted "
            "quantiles of the held-out errors, scaled by their expected magnitude.",
            citation=GAUSSIAN_PROCESS_CITATION.label,
            level=100 * level,
        )
        return Paragraph(text, [GAUSSIAN_PROCESS_CITATION.reference])
    if response_kind == "numeric":
        text = tr(
            "The squared error was regressed on the prediction and the distance in predictor "
            "space by log-linear ridge regression, and averaged over the prediction area. The "
            "{level}% prediction intervals are weighted quantiles of the held-out errors, scaled "
            "by their expected magnitude.",
            level=100 * level,
        )
    elif response_kind == "classes" and is_spatial:
        text = tr(
            "The probability of misclassification was regressed on the predicted class "
            "probabilities, the classes of the nearest samples and any distance in predictor "
            "space, and averaged over the prediction area."
        )
    elif response_kind == "classes":
        text = tr(
            "The probability of misclassification was regressed on the predicted class "
            "probabilities and the distance in predictor space, and averaged over the prediction "
            "area."
        )
    else:
        text = tr(
            "The AUC is that of the weighted held-out predictions, and the cut-off maximises their "
            "true skill statistic."
        )
    return Paragraph(text)


def _describe_confidence_interval(result: ErrorMap) -> Paragraph:
    """Return the paragraph on the confidence interval."""
    text = tr(
        "The {level}% confidence interval is based on a leave-one-region-out jackknife (Efron and "
        "Stein 1981). Its width was calibrated on maps whose true error is known.",
        level=100 * result.level,
    )
    if result.data.response.kind == "numeric":
        text += " " + tr(
            "It includes the variation of the RMSE among realisations of the Gaussian process."
        )
    return Paragraph(text, [EFRON_STEIN_1981])


def _describe_applicability(result: ErrorMap) -> Paragraph:
    """Return the paragraph on the dissimilarity index and its threshold."""
    text = tr(
        "The area of applicability follows Meyer and Pebesma (2021), with the dissimilarity index "
        "divided by its threshold under the kNNDM folds."
    )
    if len(result.data.metadata.predictors):
        text += " " + tr("That threshold was at least 0.1 standard deviations.")
    return Paragraph(text, [MEYER_PEBESMA_2021])

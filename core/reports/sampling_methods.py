"""The methods paragraphs on sampling designs and design-based estimation."""

from __future__ import annotations

from ..messages import tr
from ..sampling.locations import SampleLocations
from ..sampling.validation_result import MapValidation
from . import citations
from .methods import Paragraph


def describe_sample(result: SampleLocations) -> list[Paragraph]:
    """Return the paragraphs on how a sample was drawn."""
    if result.sampling == "infill":
        text = tr(
            "We added {point_count} locations to the existing samples by spatial infill sampling. "
            "The area was represented by a systematic set of candidates. At each step, we added "
            "the candidate that most reduced the mean squared distance from the candidates to "
            "their nearest sample. These locations are not a probability sample.",
            point_count=len(result),
        )
        return [Paragraph(text)]
    paragraphs = [Paragraph(result.verdict)]
    if result.sampling == "stratified":
        strata_text = {
            "classes": tr("The strata were the map's classes."),
            "quantiles": tr("The strata were intervals between quantiles of the mapped values."),
            "geographical": tr("The strata were compact parts of the area, of nearly equal size."),
        }[result.stratification]
        allocation_text = tr(
            "Points were allocated in proportion to area, subject to a minimum for each stratum "
            "(Olofsson et al. 2014); the smallest sample size of a stratum was {min_size}.",
            min_size=min(stratum.sample_size for stratum in result.strata),
        )
        paragraphs.append(Paragraph(f"{strata_text} {allocation_text}", [citations.OLOFSSON_2014]))
    if result.stratification == "geographical":
        unit_text = tr("Points were drawn independently, with uniform density on the ground.")
    elif result.has_equal_areas:
        unit_text = tr("The sampling units were map cells, drawn without replacement.")
    else:
        unit_text = tr(
            "The sampling units were map cells, drawn with replacement and with probability "
            "proportional to their area on the WGS 84 ellipsoid."
        )
    paragraphs.append(Paragraph(unit_text))
    if (standard_error := result.parameters["standard_error"]) is not None:
        text = tr(
            "The sample size was set for a standard error of {standard_error} in the overall "
            "accuracy or mean error.",
            standard_error=standard_error,
        )
        paragraphs.append(Paragraph(text))
    return paragraphs


def describe_map_validation(result: MapValidation) -> list[Paragraph]:
    """Return the paragraphs on the design, the estimators and the checks of a validation."""
    paragraphs = [Paragraph(text) for text in _describe_survey(result)]
    if result.classes:
        paragraphs += _describe_class_estimators(result)
    elif result.response.kind == "numeric":
        text = tr(
            "The mean error (predicted minus observed), mean absolute error and mean squared error "
            "were estimated as area-weighted means under that design (Brus et al. 2011). Their "
            "{level}% confidence intervals are Student's t intervals with Hall's (1992) correction "
            "for skewness. The RMSE and its bounds are square roots of those of the mean squared "
            "error. Errors include any measurement error of the observations.",
            level=100 * result.level,
        )
        paragraphs.append(Paragraph(text, [citations.BRUS_2011, citations.HALL_1992]))
    else:
        text = tr(
            "The AUC was estimated with each point weighted by the area that it represents. Its "
            "standard error was obtained by linearisation, and its {level}% confidence interval on "
            "the logit scale.",
            level=100 * result.level,
        )
        paragraphs.append(Paragraph(text))
    if result.checks:
        text = tr(
            "A statement of the map about its own uncertainty was considered consistent with the "
            "sample if the stated value, or its stated interval, overlapped the design-based "
            "confidence interval."
        )
        paragraphs.append(Paragraph(text))
    if any(check.probability_range for check in result.checks):
        text = tr(
            "Mapped probabilities were compared with observed proportions in intervals of width "
            "0.2, using score intervals with Bonferroni's correction."
        )
        paragraphs.append(Paragraph(text))
    return paragraphs


def _describe_survey(result: MapValidation) -> list[str]:
    """Return the sentences on the sampling design and on any departures from it."""
    survey = result.survey
    values = {"point_count": result.point_count, "area": survey.domain_hectares}
    if survey.sampling == "simple":
        sentences = [
            tr(
                "We validated the map at {point_count} points of a simple random sample, which "
                "represent {area} ha.",
                **values,
            )
        ]
    else:
        sizes = [stratum.sample_size for stratum in survey.strata]
        sentences = [
            tr(
                "We validated the map at {point_count} points of a stratified random sample, which "
                "represent {area} ha in {stratum_count} strata of {min_size} to {max_size} points.",
                stratum_count=len(sizes),
                min_size=min(sizes),
                max_size=max(sizes),
                **values,
            )
        ]
    if survey.has_class_strata:
        sentences.append(tr("The strata were the map's classes."))
    sentences.append(tr("Each observation was compared with the map cell at its location."))
    if survey.nonresponse_count:
        sentences.append(
            tr(
                "Points that were deleted, moved or not observed ({count}) were treated as missing "
                "at random within their stratum.",
                count=survey.nonresponse_count,
            )
        )
    if not survey.is_on_map.all():
        sentences.append(
            tr("The map was treated as a domain of the sampled area, which extends beyond it.")
        )
    if survey.unsampled_hectares:
        sentences.append(
            tr(
                "Strata without observations ({area} ha) were excluded.",
                area=survey.unsampled_hectares,
            )
        )
    if (survey.sample.sizes == 1).any():
        sentences.append(
            tr("The variance of a stratum with one point was replaced by its upper bound.")
        )
    return sentences


def _describe_class_estimators(result: MapValidation) -> list[Paragraph]:
    """Return the paragraphs on the estimators and the intervals for a categorical map."""
    if result.survey.has_class_strata:
        source = tr("Olofsson et al. (2014)")
        reference = citations.OLOFSSON_2014
    else:
        source = tr("Stehman (2014)")
        reference = citations.STEHMAN_2014
    estimator_text = tr(
        "The confusion matrix was estimated in proportions of area. Overall, user's and producer's "
        "accuracies, class areas and their standard errors follow {source}, without a finite "
        "population correction. The reference labels were assumed to be correct.",
        source=source,
    )
    interval_text = tr(
        "The {level}% confidence intervals of areas and of the overall accuracy are score "
        "intervals for a weighted sum of proportions (Martín Andrés et al. 2012). Those of user's "
        "and producer's accuracies combine score intervals by the method of variance estimates "
        "recovery (Donner and Zou 2012).",
        level=100 * result.level,
    )
    return [
        Paragraph(estimator_text, [reference]),
        Paragraph(interval_text, [citations.MARTIN_ANDRES_2012, citations.DONNER_ZOU_2012]),
    ]

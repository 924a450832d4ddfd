"""The error matrix, accuracies and class areas of a categorical map."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from .census import Census
from .class_labels import MatchedClasses
from .estimators import Estimate, Tally
from .survey import Survey


@dataclass(frozen=True)
class ClassAccuracy:
    """The estimates for k classes. Areas are in hectares.

    `counts` and `area_fractions` have shape (k, k), with the observed classes in rows.
    """

    names: tuple[str, ...]
    counts: Array
    area_fractions: Array
    overall: Estimate
    users: list[Estimate]
    producers: list[Estimate]
    areas: list[Estimate]
    map_areas: list[float]


def estimate_class_accuracy(
    survey: Survey, classes: MatchedClasses, map_values: Array, census: Census, level: float
) -> ClassAccuracy:
    """Return the estimates from the (m,) `map_values` at the points of `survey`."""
    sample = survey.sample
    class_count = len(classes.names)
    is_on_map = survey.is_on_map
    observed = classes.observed[survey.rows]
    predicted = np.searchsorted(classes.codes, np.where(is_on_map, map_values, classes.codes[0]))
    is_correct = is_on_map & (observed == predicted)
    is_wrong = is_on_map & (observed != predicted)

    census_areas = np.zeros(class_count)
    census_areas[np.searchsorted(classes.codes, census.codes)] = census.hectares
    # Whether the cells of each stratum can be mapped as each class, and as any other class.
    can_map_class = np.tile(census_areas > 0, (len(survey.strata), 1))
    can_map_other = np.ones(can_map_class.shape, dtype=bool)
    if survey.has_class_strata:
        can_map_class = np.equal.outer([stratum.code for stratum in survey.strata], classes.codes)
        can_map_other = ~can_map_class
    agreements = Tally(
        sample.tally_conditions(observed, class_count, is_correct).counts, can_map_class
    )
    commissions = Tally(
        sample.tally_conditions(predicted, class_count, is_wrong).counts, can_map_class
    )
    omissions = Tally(
        sample.tally_conditions(observed, class_count, is_wrong).counts, can_map_other
    )
    producers = sample.estimate_ratios(agreements, omissions, level)

    cell_indices = (observed * class_count + predicted)[is_on_map]
    counts, weights = (
        np.bincount(cell_indices, point_weights, class_count**2).reshape(class_count, -1)
        for point_weights in (None, sample.weights[is_on_map])
    )
    fractions = sample.estimate_fractions(
        sample.tally_conditions(observed, class_count, is_on_map), level
    )
    areas = [fraction.scale_by(survey.sampled_hectares) for fraction in fractions]
    areas = [area._replace(high=area.high + survey.unsampled_hectares) for area in areas]
    if survey.has_class_strata and survey.unsampled_hectares:
        # Without a point in its own stratum, most of a class's area may be unobserved.
        for index in np.flatnonzero((census_areas > 0) & ~can_map_class.any(axis=0)):
            areas[index] = areas[index]._replace(value=math.nan, standard_error=math.nan)
            producers[index] = Estimate(math.nan, math.nan, math.nan, math.nan)
    map_areas = census_areas if survey.covers_map else survey.sampled_hectares * weights.sum(axis=0)
    return ClassAccuracy(
        names=classes.names,
        counts=counts,
        area_fractions=weights / weights.sum(),
        overall=sample.estimate_proportion(is_correct, is_on_map, level),
        users=sample.estimate_ratios(agreements, commissions, level),
        producers=producers,
        areas=areas,
        map_areas=map_areas.tolist(),
    )

"""`validate_map`: the accuracy and class areas of a map, from a probability sample."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..arrays import Array
from ..checks import validate_level
from ..data.columns import Column, parse_numbers, parse_numbers_unless_text
from ..data.response import BINARY_KINDS, Response, parse_presence
from ..docstrings import add_shared_parameter_docs
from ..errors import SpatialFoldsError
from ..evaluation.intervals import DEFAULT_CONFIDENCE_LEVEL
from ..evaluation.summary_text import ERROR_NAMES
from ..messages import tr
from ..progress import Progress, ignore_progress, scale_progress
from ..space.pyproj_transforms import PyprojTransforms
from ..space.raster import validate_rasters
from ..space.working_crs import Transforms
from . import stratification, uncertainty_checks
from .census import take_census
from .class_accuracy import estimate_class_accuracy
from .class_labels import match_classes
from .continuous_accuracy import estimate_auc, estimate_errors
from .frames import MapValues
from .map_input import MapInput, mask_nodata, read_map
from .reference_points import read_reference_points
from .survey import build_survey, resolve_sampling
from .validation_result import MapValidation, convert_to_error


@add_shared_parameter_docs
def validate_map(
    xy: Any,
    observed: Any,
    map: Any,
    *,
    kind: str = "auto",
    level: float = DEFAULT_CONFIDENCE_LEVEL,
    sampling: str = "auto",
    strata: Any = None,
    design: Any = None,
    band: int = 1,
    missing: Any = None,
    crs: Any = None,
    transforms: Transforms | None = None,
    progress: Progress = ignore_progress,
) -> MapValidation:
    """Estimate a map's accuracy and class areas from an independent probability sample.

    Parameters
    ----------
    xy : the points: the result of `draw_sample`, an (n, 2) array, a data frame with coordinate
        columns, or a GeoDataFrame.
    observed : the reference value or class of each point, or a column name.
    sampling : "stratified" or "simple" random sampling, or "auto" for the recorded design.
    strata : the `Raster` of the strata, if they are neither recorded nor the map's classes.
    design : the `design` records of `draw_sample`, one for each point. By default, they are those
        of `xy` or of its column "design".
    crs : the CRS of coordinates that declare none. By default, it is the recorded one or the map's.

    Returns
    -------
    The estimates, with `scores`, `areas`, `confusion` and `verdict`.

    Examples
    --------
    >>> import numpy as np, spatialfolds as sf
    >>> cells = np.repeat([1, 2], [90, 10]) * np.ones((100, 1))
    >>> cover = sf.Raster.from_array(cells, (500_000, 100, 0, 5_000_000, 0, -100), 32633)
    >>> sample = sf.draw_sample(cover, sample_size=200)
    >>> result = sf.validate_map(sample, np.ones(200), cover)
    >>> round(result.error, 3), round(result.areas[0]["area_ha"])
    (0.1, 10000)
    """
    level = validate_level(level)
    map_input = read_map(map, band, missing, transforms or PyprojTransforms())
    raster = map_input.raster
    notices = map_input.check_crs()
    points = read_reference_points(xy, observed, design, crs, map_input)
    sampling = resolve_sampling(sampling, points)
    strata_raster = next(iter(validate_rasters(strata, "STRATA")), None)
    if strata_raster is not None:
        strata_raster = mask_nodata(strata_raster, map_input.nodata)
    point_values = points.sample_raster(raster)
    kind = _resolve_kind(map_input, kind, points.observed, point_values)

    is_categorical = kind == "classes"
    census_raster = raster if is_categorical else stratification.make_single_stratum(raster)
    census = take_census(census_raster, map_input.transforms, scale_progress(progress, 0, 0.8))
    classes = None
    if is_categorical:
        map_input.validate_class_codes(census)
        classes = match_classes(points.observed, map_input, census)
        notices += classes.notices
        observed_values = np.where(classes.observed < 0, np.nan, classes.observed)
    else:
        map_input.nodata.validate_cells(point_values, raster.name)
        observed_values = _parse_observations(points.observed, kind, map_input)
    survey = build_survey(
        points,
        np.isfinite(observed_values),
        sampling,
        map_input,
        MapValues(census, point_values, is_categorical),
        strata_raster,
        scale_progress(progress, 0.8, 1),
    )

    observed_values = observed_values[survey.rows]
    predicted = point_values[survey.rows]
    bands = {
        name: points.sample_raster(band_raster)[survey.rows]
        for name, band_raster in map_input.uncertainty_bands.items()
    }
    class_accuracy = None
    checks = []
    if classes is not None:
        class_accuracy = estimate_class_accuracy(survey, classes, predicted, census, level)
        estimates = {"accuracy": class_accuracy.overall}
        if "confidence" in bands:
            is_correct = classes.codes[classes.observed[survey.rows]] == predicted
            checks = uncertainty_checks.check_reliability(
                "confidence", survey, bands["confidence"], is_correct, level
            )
    elif kind in BINARY_KINDS:
        estimates = {"auc": estimate_auc(survey, observed_values, predicted, level)}
    else:
        estimates = estimate_errors(survey, observed_values, predicted, level)
        checks = uncertainty_checks.check_continuous_bands(
            map_input, survey, observed_values, bands, level
        )
    error = convert_to_error(next(iter(estimates.values())), kind)
    error_checks = uncertainty_checks.check_stated_error(
        map_input, survey, ERROR_NAMES[kind], error
    )
    return MapValidation(
        response=Response(points.observed.name, kind, () if classes is None else classes.names),
        level=level,
        estimates=estimates,
        class_accuracy=class_accuracy,
        checks=(*error_checks, *checks),
        survey=survey,
        observed=observed_values,
        predicted=predicted,
        parameters={
            "map": raster.name,
            "band": band,
            "observed": points.observed.name,
            "kind": kind,
            "sampling": sampling,
            "level": level,
            "threshold": map_input.get_stated_number("threshold"),
        },
        notices=(*notices, *survey.notices),
    )


def _resolve_kind(map_input: MapInput, kind: str, observed: Column, point_values: Array) -> str:
    """Return the map's kind, using the observations where the map does not declare it."""
    if str(kind).lower() != "auto" or map_input.settings:
        return map_input.resolve_kind(kind)
    numbers = parse_numbers_unless_text(observed, allow_mixed_text=True)
    values = point_values[np.isfinite(point_values)]
    has_fractions = bool((values % 1).any())
    if numbers is None:
        return map_input.resolve_kind(kind) if has_fractions else "classes"
    numbers = numbers[np.isfinite(numbers)]
    if has_fractions and set(numbers.tolist()) == {0, 1} and 0 <= values.min() <= values.max() <= 1:
        return "probability"
    kind = map_input.resolve_kind(kind)
    if kind == "classes" and not has_fractions and (numbers % 1).any():
        raise SpatialFoldsError(
            tr(
                "MAP appears to be categorical, but '{name}' has fractional values. Set KIND to "
                "classes or to numeric.",
                name=observed.name,
            )
        )
    return kind


def _parse_observations(column: Column, kind: str, map_input: MapInput) -> Array:
    """Return the (n,) observations of a continuous or binary variable, with NaN if missing."""
    if kind in BINARY_KINDS:
        return parse_presence(column)
    return map_input.nodata.mask_and_validate_codes(parse_numbers(column), column.name)

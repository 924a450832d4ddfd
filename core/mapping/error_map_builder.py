"""Building an `ErrorMap`: running the error pipeline for each group, and collecting notices."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..data.attrition import append_sample_losses, check_class_sites
from ..data.dataset import Dataset, PredictionTargets
from ..errors import SpatialFoldsError
from ..evaluation.summary_text import describe_polygon_bias
from ..map_error.parameters import DEFAULT_PARAMETERS
from ..map_error.pipeline import MapErrorResult, estimate_map_error
from ..messages import Notice, WarningNotice, tr
from ..models.base import FIT_ERRORS, Bounds, describe_fit_error
from ..progress import Progress, scale_progress, start_step
from ..space.raster import Raster
from .base import describe_failed_groups, summarise_failures, validate_band_count
from .clipping import MapBounds
from .error_map_result import ErrorMap, ErrorMapSettings
from .prediction_area_map import MapTargetOptions, read_map_area

# The coverage of the confidence and prediction intervals has not been measured with fewer sites.
MIN_VALIDATED_SITE_COUNT = 60


def build_error_map(
    data: Dataset,
    rasters: Sequence[Raster],
    options: MapTargetOptions,
    settings: ErrorMapSettings,
    progress: Progress,
) -> tuple[ErrorMap, list[Notice]]:
    """Return the fitted map, before any target is predicted, and the notices about it."""
    if options.targets is None:
        validate_band_count(data, settings.list_band_names(data))
    area = read_map_area(data, rasters, options, scale_progress(progress, 0, 0.03))
    map_bounds = MapBounds(data, next(iter(settings.models.values())).settings)
    map_bounds.validate_threshold(settings.threshold)
    notices = [*area.notices, *check_class_sites(data, data.site)]

    results, fit_notices = _fit_groups(
        data,
        area.representative_targets,
        settings,
        map_bounds.bounds,
        scale_progress(progress, 0.03, 1),
    )
    if data.response.kind == "numeric":
        _validate_bounds(map_bounds, list(results.values()))
    error_map = ErrorMap(data, rasters, area, settings, map_bounds, results)

    notices += fit_notices
    return error_map, notices + _list_caveats(error_map)


def _fit_groups(
    data: Dataset,
    targets: PredictionTargets,
    settings: ErrorMapSettings,
    bounds: Bounds,
    progress: Progress,
) -> tuple[dict[int, MapErrorResult], list[Notice]]:
    """Return the result of each group that can be fitted, and warnings about the failed fits.

    Raise `SpatialFoldsError` if no group can be fitted.
    """
    results = {}
    causes = {}
    notices: list[Notice] = []
    for group_index, rows in enumerate(data.group_rows):
        group_progress = start_step(progress, group_index, len(data.group_rows))
        try:
            results[group_index] = estimate_map_error(
                data.take(rows),
                targets,
                settings.models,
                bounds,
                settings.level,
                DEFAULT_PARAMETERS,
                group_progress,
            )
        except FIT_ERRORS as error:
            causes[group_index] = describe_fit_error(error)
            continue
        prefix = f"{data.metadata.groups[group_index]}: " if data.metadata.by else ""
        failures = results[group_index].predictions.failures
        notices += [WarningNotice(prefix + message) for message in failures]
    if not results:
        message = tr(
            "The map error cannot be estimated from the samples. {cause}",
            cause=summarise_failures(data, causes),
        )
        raise SpatialFoldsError(append_sample_losses(message, data))
    return results, [*notices, *describe_failed_groups(data, causes)]


def _validate_bounds(map_bounds: MapBounds, results: Sequence[MapErrorResult]) -> None:
    """Check the uncertain bounds on the representative targets, before any map is written."""
    counts: Counter[str] = Counter()
    upper_limits = []
    for result in results:
        bands = result.estimator.predict_bands(result.estimator_input.target_features, None)
        counts.update(
            map_bounds.count_predictions(bands["predicted"], result.target_clipping_offset)
        )
        upper_limits.append(bands["upper"])
    map_bounds.validate_counts(counts)
    map_bounds.validate_upper_limits(np.concatenate(upper_limits))


def _list_caveats(error_map: ErrorMap) -> list[Notice]:
    """Return the notices on how to interpret the estimate and the bands."""
    data = error_map.data
    results = error_map.group_results.values()
    site_count = min(result.estimator_input.calibration.site_count for result in results)
    notices: list[Notice] = []
    if site_count < MIN_VALIDATED_SITE_COUNT:
        message = tr(
            "With fewer than {min_site_count} sites, the coverage of the confidence interval and "
            "of any prediction intervals is untested, and the intervals can be too narrow.",
            min_site_count=MIN_VALIDATED_SITE_COUNT,
        )
        notices.append(WarningNotice(message))
    if data.metadata.samples.shapes and data.response.classes:
        notices.append(WarningNotice(describe_polygon_bias()))
    if data.response.kind == "presence_background":
        message = tr("The map values are relative suitabilities from 0 to 1, not probabilities.")
        notices.append(Notice(message))
    if error_map.cutoff is not None:
        message = tr(
            "The band 'present' is 1 where the prediction exceeds {cutoff}.",
            cutoff=error_map.cutoff,
        )
        notices.append(Notice(message))
    return notices

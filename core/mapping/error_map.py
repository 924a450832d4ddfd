"""`map_with_error`: a map with an estimate of its error over the prediction area."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..checks import validate_level
from ..data.area import PredictionAreaOptions
from ..data.cells import CELLS_PER_POLYGON
from ..data.dataset import Dataset
from ..data.reading import N_BACKGROUND, read_dataset
from ..data.samples import read_samples
from ..docstrings import add_shared_parameter_docs
from ..errors import SpatialFoldsError
from ..evaluation.intervals import DEFAULT_CONFIDENCE_LEVEL
from ..messages import Notice, tr
from ..models import registry
from ..models.base import Model, ModelSettings
from ..models.bounds import validate_samples_within_bounds
from ..models.keywords import read_modelling_keywords
from ..progress import Progress, ignore_progress, scale_progress
from ..space.raster import Raster
from .default_members import select_default_members
from .error_map_builder import build_error_map
from .error_map_result import ErrorMap, ErrorMapSettings
from .prediction_area_map import MapTargetOptions

MAX_ROW_COUNT = 200_000
# The limit on the number of rows times the number of classes.
MAX_PROBABILITY_COUNT = 2_000_000


@add_shared_parameter_docs
def map_with_error(
    xy: Any,
    response: Any,
    targets: Any = None,
    *,
    models: Any = None,
    kind: str = "auto",
    predictors: Any = None,
    predictor_rasters: Sequence[Raster] = (),
    target_rasters: Sequence[Raster] = (),
    target_predictors: Any = None,
    categorical: Any = None,
    continuous: Any = None,
    exclude_predictors: Any = None,
    missing: Any = None,
    by: Any = None,
    n_background: int = N_BACKGROUND,
    cells_per_polygon: int = CELLS_PER_POLYGON,
    boundary: Any = None,
    cell_size: float | None = None,
    zones: Any = None,
    level: float = DEFAULT_CONFIDENCE_LEVEL,
    threshold: float | None = None,
    selection: str = "none",
    transform: str = "auto",
    allow_negative: bool = False,
    minimum: float | None = None,
    maximum: float | None = None,
    power: float = 2,
    variogram: str = "auto",
    nugget: float | None = None,
    partial_sill: float | None = None,
    range_parameter: float | None = None,
    max_lag: float | None = None,
    neighbours: int | None = None,
    seed: int = 1,
    site: Any = None,
    crs: Any = None,
    progress: Progress = ignore_progress,
) -> ErrorMap:
    """Make a map, and estimate its error from held-out predictions weighted to match its area.

    Parameters
    ----------
    models : a name, a scikit-learn estimator, a fit-and-predict function, or several, which are
        combined in a weighted ensemble. The default is the models that suit the data, and
        "ensemble" adds those to a single model.
    threshold : adds the band `exceedance`, the probability that the true value is above it.
    zones : polygons or, with `targets`, a label for each target. The result's `zonal_statistics`
        has their means and totals, with confidence intervals. Targets have areas only if
        `cell_size` gives the side of the cell that each represents.

    Returns
    -------
    An `ErrorMap`. With `targets`, its bands have one value for each; otherwise, read them with
    `predict_grid(result.grid)`.
    """
    model_settings, data_settings, predictor_rasters = read_modelling_keywords(
        locals(), PredictionAreaOptions(targets, boundary), split_multipart=True
    )
    level = validate_level(level)
    samples = read_samples(
        xy,
        crs,
        site,
        others=(targets, boundary, *predictor_rasters),
        target_rasters=data_settings.target_rasters,
    )
    input_data = read_dataset(
        samples,
        response,
        predictors,
        predictor_rasters,
        data_settings,
        scale_progress(progress, 0, 0.02),
    )
    validate_samples_within_bounds(input_data, model_settings)
    data = input_data.aggregate_replicates()
    is_averaged = len(data) < len(input_data)
    _validate_row_count(data)
    _validate_threshold(threshold, data)
    candidates, model_notices = _select_candidates(models, data, model_settings)

    result, map_notices = build_error_map(
        data,
        data.metadata.predictors.target_rasters or predictor_rasters,
        MapTargetOptions(targets, target_predictors, boundary, cell_size, zones),
        ErrorMapSettings(candidates, level, threshold),
        scale_progress(progress, 0.02, 0.9),
    )
    result.notices += [*input_data.metadata.samples.notices, *input_data.metadata.notices]
    if is_averaged:
        result.notices.append(_describe_averaging(len(input_data), len(data)))
    result.notices += [*model_notices, *map_notices, *result.selection.notices]
    result.parameters.update(data_settings.to_parameters(data), models=list(candidates))
    result.parameters.update(
        model_settings.to_parameters(),
        rows_averaged=len(input_data) if is_averaged else None,
        level=level,
        threshold=threshold,
        model=result.best_model,
        weights=result.weights,
        cutoff=result.cutoff,
        metric=result.metric,
        error=result.error,
        error_low=result.error_low,
        error_high=result.error_high,
    )
    result.predict_targets(scale_progress(progress, 0.9, 1))
    return result


def _describe_averaging(row_count: int, mean_count: int) -> Notice:
    """Return the notice that replicate rows were averaged."""
    return Notice(
        tr(
            "The map and its error estimate refer to the mean at each position: {row_count} rows "
            "are aggregated to {mean_count} means.",
            row_count=row_count,
            mean_count=mean_count,
        )
    )


def _validate_row_count(data: Dataset) -> None:
    """Raise `SpatialFoldsError` if the held-out predictions of `data` would be too large."""
    max_row_count = min(MAX_ROW_COUNT, MAX_PROBABILITY_COUNT // data.response.output_column_count)
    if len(data) <= max_row_count:
        return
    if data.is_sample.sum() <= max_row_count and data.is_generated_background.any():
        raise SpatialFoldsError(
            tr(
                "With the background of each BY group, {row_count} rows exceed the limit of "
                "{max_row_count}. Decrease N_BACKGROUND, or map fewer groups at once.",
                row_count=len(data),
                max_row_count=max_row_count,
            )
        )
    raise SpatialFoldsError(
        tr(
            "{row_count} rows exceed the limit of {max_row_count}. Use a random subsample of "
            "INPUT, or run Cross-validate models with kNNDM folds.",
            row_count=len(data),
            max_row_count=max_row_count,
        )
    )


def _validate_threshold(threshold: float | None, data: Dataset) -> None:
    """Raise `SpatialFoldsError` for a `threshold` that is not finite or not applicable."""
    if threshold is not None and (data.response.kind != "numeric" or not math.isfinite(threshold)):
        raise SpatialFoldsError(
            tr(
                "THRESHOLD is {threshold}, but must be finite, and applies only to a continuous "
                "response. Unset THRESHOLD.",
                threshold=str(threshold),
            )
        )


def _select_candidates(
    models: Any, data: Dataset, settings: ModelSettings
) -> tuple[dict[str, Model], list[Notice]]:
    """Return the candidate members of the ensemble by name, and notices about them.

    If the transform is "auto", log-transformed models are separate candidates, so that the stacking
    weights select the transform too.
    """
    is_auto_transform = settings.transform == "auto"
    if is_auto_transform:
        settings = replace(settings, transform="none")
    requested_models = registry.resolve_requested_models(models, settings)
    members = {name: model for name, model in requested_models.items() if not model.is_ensemble}
    has_ensemble = len(members) < len(requested_models)
    non_baseline_count = sum(not model.is_baseline for model in members.values())
    notices: list[Notice] = []
    if not members or (has_ensemble and non_baseline_count < 2):
        default_models, notices = select_default_members(data, settings)
        members = {**default_models, **members}
    if not members:
        raise SpatialFoldsError(
            tr("A map from presences and background requires predictors. Set PREDICTOR_RASTERS.")
        )
    if has_ensemble:
        message = tr(
            "MODELS includes ensemble: the map is a weighted ensemble of {models}. A model that "
            "does not reduce the held-out error has a weight of 0.",
            models=", ".join(members),
        )
        notices.append(Notice(message))
    candidates, preparation_notices = registry.prepare_models(members, data)
    if is_auto_transform:
        candidates.update(registry.prepare_log_candidates(members, data))
    return candidates, notices + preparation_notices

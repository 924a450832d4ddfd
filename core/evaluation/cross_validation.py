"""Cross-validation of several models under several designs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from ..checks import validate_integer, validate_level
from ..data.area import DEFAULT_TARGET_COUNT, PredictionArea, PredictionAreaOptions
from ..data.attrition import append_sample_losses
from ..data.cells import CELLS_PER_POLYGON
from ..data.dataset import Dataset
from ..data.reading import N_BACKGROUND, DataSettings
from ..data.samples import Samples, read_samples
from ..docstrings import add_shared_parameter_docs
from ..errors import SpatialFoldsError
from ..folds.design import Folds
from ..folds.design_score import score_design
from ..messages import Notice, tr
from ..models import registry
from ..models.base import Model, ModelSettings
from ..models.keywords import read_modelling_keywords
from ..models.selection import select_by_group
from ..progress import Progress, ignore_progress, scale_progress
from ..space.raster import Raster
from ..storage.design_input import resolve_designs
from .cross_validation_result import Validation
from .intervals import DEFAULT_CONFIDENCE_LEVEL, assign_regions
from .out_of_fold import OutOfFoldResult, Splits, predict_out_of_fold
from .predictions import DesignModelKey, Predictions
from .sweep import run_block_sweep
from .tuning import TunedModel, search_grids
from .validation_designs import (
    PreparedDesigns,
    is_scored_by_rows,
    prepare_designs,
    resolve_validation_area,
)
from .validation_models import select_models


class NoPredictionError(SpatialFoldsError):
    """No model has a score under any design."""


@dataclass(frozen=True)
class ValidationSettings:
    """The validated settings of `cross_validate_surface`."""

    data: DataSettings
    model: ModelSettings
    min_train_size: int
    level: float


class _ValidationInputs(NamedTuple):
    """The samples, and the data set and the requested designs that refer to their rows."""

    samples: Samples
    data: Dataset
    designs: Mapping[str, Folds]
    rasters: Sequence[Raster]
    notices: list[Notice]


@add_shared_parameter_docs
def cross_validate_surface(
    xy: Any,
    response: Any,
    designs: Any = (),
    *,
    models: Any = None,
    kind: str = "auto",
    predictors: Any = None,
    predictor_rasters: Sequence[Raster] = (),
    categorical: Any = None,
    continuous: Any = None,
    exclude_predictors: Any = None,
    missing: Any = None,
    by: Any = None,
    n_background: int = N_BACKGROUND,
    cells_per_polygon: int = CELLS_PER_POLYGON,
    selection: str = "none",
    transform: str = "none",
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
    min_train_size: int = 10,
    level: float = DEFAULT_CONFIDENCE_LEVEL,
    sweep: bool = False,
    seed: int = 1,
    targets: Any = None,
    boundary: Any = None,
    raster: Any = None,
    n_targets: int = DEFAULT_TARGET_COUNT,
    site: Any = None,
    split_repeats: bool = False,
    crs: Any = None,
    progress: Progress = ignore_progress,
) -> Validation:
    """Score models on held-out predictions. Every parameter is refitted in each fold.

    Parameters
    ----------
    designs : `Folds`, a list of them, or a mapping from names to `Folds` or fold labels. With
        none, the design is leave-one-site-out.
    models : one, a list, or a mapping from labels. Each is a name, a scikit-learn estimator, or a
        function `(train_xy, train_predictors, train_response, test_xy, test_predictors)`.
    min_train_size : a fold with fewer training sites is skipped and counted.
    sweep : whether to repeat the best model with eight block sizes.

    Returns
    -------
    A `Validation`.

    >>> line = [(x, 0) for x in range(12)]
    >>> cross_validate_surface(line, [0.5, 2] * 6, models="mean").scores[0]["n"]
    12
    """
    model_settings, data_settings, rasters = read_modelling_keywords(
        locals(), PredictionAreaOptions(targets, boundary, raster, n_targets), split_multipart=False
    )
    settings = ValidationSettings(
        data=data_settings,
        model=model_settings,
        min_train_size=validate_integer("MIN_TRAIN_SIZE", min_train_size, 1),
        level=validate_level(level),
    )
    requested_models = registry.resolve_requested_models(models, model_settings)
    samples = read_samples(xy, crs, site, split_repeats, (targets, boundary, raster, *rasters))
    inputs = _read_inputs(
        samples,
        response,
        predictors,
        rasters,
        designs,
        requested_models,
        data_settings,
        scale_progress(progress, 0, 0.04),
    )
    validation_end = 0.5 if sweep else 1
    result = _run_validation(
        inputs, requested_models, settings, scale_progress(progress, 0.04, validation_end)
    )
    if not sweep:
        return result
    return _add_block_sweep(result, settings, scale_progress(progress, validation_end, 1))


def _read_inputs(
    samples: Samples,
    response: Any,
    predictors: Any,
    rasters: Sequence[Raster],
    designs: Any,
    requested_models: Mapping[str, Model],
    settings: DataSettings,
    progress: Progress,
) -> _ValidationInputs:
    """Return the data set and the requested designs, each of which can affect the other."""
    requested_designs = resolve_designs(designs, samples)
    if settings.kind == "auto" and _is_presence_field(samples, response, requested_designs):
        settings = replace(settings, kind="presence_background")
    data, data_notices = registry.read_dataset_for_models(
        requested_models, samples, response, predictors, rasters, settings, progress
    )
    if data.metadata.samples.site is not samples.site:
        # The response has shown that one SITE value is only a label of the background.
        samples = data.metadata.samples
        requested_designs = resolve_designs(designs, samples)
    notices = [*samples.notices, *data_notices]
    return _ValidationInputs(samples, data, requested_designs, rasters, notices)


def _is_presence_field(samples: Samples, response: Any, designs: Mapping[str, Folds]) -> bool:
    """Return whether `response` is the PRESENCE field with which any of `designs` was built."""
    presence_fields = {folds.parameters.get("presence") for folds in designs.values()} - {None}
    if response is None:
        return False
    return samples.read_column(response, "RESPONSE").name in presence_fields


def _run_validation(
    inputs: _ValidationInputs,
    requested_models: Mapping[str, Model],
    settings: ValidationSettings,
    progress: Progress,
) -> Validation:
    """Prepare the designs and the models, predict every fold, and return the result."""
    data = inputs.data
    designs = prepare_designs(inputs.designs, inputs.samples, data)
    area = resolve_validation_area(
        settings.data.prediction_area,
        inputs.rasters,
        inputs.samples,
        data,
        designs,
        scale_progress(progress, 0, 0.01),
    )
    models = select_models(requested_models, data, designs.by_name, settings.model)
    tuned_models = {
        name: model for name, model in requested_models.items() if isinstance(model, TunedModel)
    }
    # A grid search or a selection on all rows costs about as much as one more fold.
    has_search = bool(tuned_models) or settings.model.selection != "none"
    fold_count = sum(folds.get_n_splits() for folds in designs.by_name.values())
    folds_end = 1 - 0.99 * has_search / (fold_count + 1)
    out_of_fold_results = _predict_all_designs(
        designs.by_name,
        data,
        {**models.reference, **models.reported},
        settings.min_train_size,
        scale_progress(progress, 0.01, folds_end),
    )
    predictions = _collect_predictions(data, designs, out_of_fold_results, settings.level)
    reported_keys = [(design, model) for design in designs.by_name for model in models.reported]
    if all(predictions.estimate_error(key) is None for key in reported_keys):
        raise _make_no_fit_error(data, settings.min_train_size)
    search_progress = scale_progress(progress, folds_end, 1)
    final_selections = select_by_group(
        models.reported.values(), data, scale_progress(search_progress, 0, not tuned_models)
    )
    notices = [
        *inputs.notices,
        *designs.notices,
        *(area.notices if area else ()),
        *models.notices,
        *(notice for folds in designs.by_name.values() for notice in folds.notices),
    ]
    result = Validation(
        data=data,
        designs=designs.by_name,
        effective_designs=designs.effective_repeats,
        models=models.reported,
        predictions=predictions,
        out_of_fold_results=out_of_fold_results,
        baseline_label=models.baseline_label,
        trend_labels=models.trend_labels,
        matches={
            name: score_design(repeats[0], area, name, name)
            for name, repeats in designs.effective_repeats.items()
            if area
        },
        area=area,
        parameters=_build_parameters(settings, data, list(models.reported), area),
        input_notices=tuple(dict.fromkeys(notices)),
        final_selections=final_selections,
    )
    if not tuned_models:
        return result
    best_design = result.designs[result.best_design]
    grid_searches, search_notices = search_grids(tuned_models, data, best_design, search_progress)
    input_notices = (*result.input_notices, *search_notices)
    return replace(result, grid_searches=grid_searches, input_notices=input_notices)


def _predict_all_designs(
    designs: Mapping[str, Folds],
    data: Dataset,
    models: Mapping[str, Model],
    min_train_size: int,
    progress: Progress,
) -> dict[DesignModelKey, list[OutOfFoldResult]]:
    """Return the out-of-fold results of each design and model, with one entry per repeat."""
    named_repeats = [(name, repeat) for name, folds in designs.items() for repeat in folds.repeats]
    cumulative_fold_counts = np.cumsum([0, *(repeat.k for _, repeat in named_repeats)])
    fractions = cumulative_fold_counts / cumulative_fold_counts[-1]
    results: dict[DesignModelKey, list[OutOfFoldResult]] = {}
    for index, (design_name, repeat) in enumerate(named_repeats):
        repeat_progress = scale_progress(progress, fractions[index], fractions[index + 1])
        result_by_model = predict_out_of_fold(
            Splits(repeat, data), models, min_train_size, repeat_progress
        )
        for model_name, result in result_by_model.items():
            results.setdefault((design_name, model_name), []).append(result)
    return results


def _collect_predictions(
    data: Dataset,
    designs: PreparedDesigns,
    results: Mapping[DesignModelKey, list[OutOfFoldResult]],
    level: float,
) -> Predictions:
    """Return the held-out predictions in `results`, with the regions for the jackknife."""
    return Predictions(
        response=data.response,
        observed=data.observed,
        runs={key: [result.run for result in repeats] for key, repeats in results.items()},
        group=data.group,
        group_names=data.metadata.groups,
        region=assign_regions(data.points, designs.site, data.is_sample),
        site=designs.site,
        replicate=data.replicate,
        level=level,
        row_scored_designs=frozenset(
            name for name, folds in designs.by_name.items() if is_scored_by_rows(folds, data)
        ),
    )


def _make_no_fit_error(data: Dataset, min_train_size: int) -> SpatialFoldsError:
    """Return the error for a validation in which no model has a score."""
    message = tr(
        "No fold could be fitted: each has fewer than {min_train_size} training sites, or too few "
        "for a variogram. Decrease MIN_TRAIN_SIZE, or select a simpler model.",
        min_train_size=min_train_size,
    )
    return NoPredictionError(append_sample_losses(message, data))


def _build_parameters(
    settings: ValidationSettings, data: Dataset, model_names: list[str], area: PredictionArea | None
) -> dict[str, Any]:
    """Return the settings as the `parameters` of the result."""
    return {
        **settings.data.to_parameters(data),
        "models": model_names,
        **settings.model.to_parameters(),
        "min_train_size": settings.min_train_size,
        "level": settings.level,
        "prediction_area": area.kind if area else None,
        "n_targets": (len(area.positions) or None) if area else None,
    }


def _add_block_sweep(
    result: Validation, settings: ValidationSettings, progress: Progress
) -> Validation:
    """Return `result` with the errors of its best model at several block sizes."""
    template = result.predictions
    if not template.is_scored_by_means(result.best_design):
        template = replace(template, replicate=None)
    sweep = run_block_sweep(
        result.data,
        result.designs[result.best_design],
        template,
        result.models[result.best_model],
        settings.min_train_size,
        progress,
    )
    return replace(result, sweep=sweep)

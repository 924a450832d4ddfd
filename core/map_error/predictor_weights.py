"""Weighting the predictors by their permutation importance, for distances in predictor space."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from ..data.dataset import Dataset
from ..evaluation.applicability import PredictorSpace
from ..evaluation.importance import compute_permutation_importance
from ..models.base import Model
from ..models.out_of_fold import make_splits
from ..models.selection import select_for_models
from ..progress import Progress, scale_progress
from .calibration_folds import RANDOM_DESIGN_INDEX
from .calibration_predictions import MultiDesignPredictions
from .parameters import MapErrorParameters


@dataclass(frozen=True)
class PredictorWeighting:
    """The `importance` by predictor name, and the weighted `space`, or None without predictors.

    With a selection, `importance` and `space` have only the predictors at `selected_indices`.
    """

    importance: dict[str, float]
    space: PredictorSpace | None
    selected_indices: tuple[int, ...] | None = None


def weight_predictors(
    data: Dataset,
    models: Mapping[str, Model],
    predictions: MultiDesignPredictions,
    parameters: MapErrorParameters,
    progress: Progress,
) -> PredictorWeighting:
    """Return weights that rise linearly with the square root of each predictor's importance."""
    predictors = data.metadata.predictors
    if not len(predictors):
        return PredictorWeighting({}, None)
    importance = _compute_best_model_importance(data, models, predictions, progress)
    root_importance = np.sqrt(np.maximum(list(importance.values()), 0))
    weights = np.ones(len(predictors))
    if root_importance.any():
        min_weight = parameters.min_predictor_weight
        weights = min_weight + (1 - min_weight) * root_importance / root_importance.max()
    selected_indices = select_for_models(models.values(), data, scale_progress(progress, 1, 1))
    if selected_indices is not None:
        weights *= np.isin(np.arange(len(predictors)), selected_indices)
        selected_names = {predictors.names[index] for index in selected_indices}
        importance = {name: value for name, value in importance.items() if name in selected_names}
    space = PredictorSpace.from_dataset(data, weights)
    return PredictorWeighting(importance, space, selected_indices)


def _compute_best_model_importance(
    data: Dataset,
    models: Mapping[str, Model],
    predictions: MultiDesignPredictions,
    progress: Progress,
) -> dict[str, float]:
    """Return the importance under random folds for the best model that uses predictors, if any."""
    design_count = len(predictions.folds)
    observed = np.tile(data.response_matrix, (design_count, 1))
    row_weights = np.tile(data.row_weights, design_count)
    squared_errors = {
        name: row_weights @ ((values - observed) ** 2).sum(axis=1)
        for name, values in predictions.values.items()
        if models[name].uses_predictors
    }
    if not squared_errors:
        return {}
    best_model = models[min(squared_errors, key=squared_errors.__getitem__)].make_fast_copy()
    ungrouped_metadata = replace(data.metadata, by=None, groups=(None,))
    ungrouped_data = replace(data, group=np.zeros_like(data.group), metadata=ungrouped_metadata)
    splits = make_splits(predictions.folds[RANDOM_DESIGN_INDEX])
    return compute_permutation_importance(ungrouped_data, splits, best_model, progress)

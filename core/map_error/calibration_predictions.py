"""Out-of-fold predictions of every model under every design, and their stacking weights."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset
from ..messages import tr
from ..models.base import FitError, Model
from ..models.gaussian_process.prediction import PredictiveDistribution
from ..models.out_of_fold import OutOfFoldOptions, SplitPredictions, make_splits, predict_splits
from ..models.stacking import (
    combine_members,
    compute_error_products,
    compute_stacking_weights,
    count_sample_sites,
)
from ..progress import Progress, start_step
from .map_model import ErrorProcess


@dataclass(frozen=True)
class MultiDesignPredictions:
    """Out-of-fold predictions under the designs in `folds`, of shape (design_count, row_count).

    The first axis of the other arrays is design_index × row_count + row_index. `values` are by
    model name, and omit a model that failed in any fold; `failures` has a message for each of
    those. `process` is None unless the response is continuous. `baseline` is the mean of each
    training set, and `selections` has the predictor indices that each selected, if any.
    """

    folds: Array
    values: dict[str, Array]
    process: PredictiveDistribution | None
    baseline: Array
    failures: list[str]
    selections: Sequence[tuple[int, ...]] = ()


@dataclass(frozen=True)
class StackingResult:
    """The positive ensemble `weights` by model name, and the ensemble's out-of-fold predictions.

    `held_out` has shape (design_count × row_count, output_column_count).
    """

    weights: dict[str, float]
    held_out: Array


def predict_designs(
    data: Dataset,
    folds: Array,
    models: Mapping[str, Model],
    process: ErrorProcess | None,
    progress: Progress,
) -> MultiDesignPredictions:
    """Return the out-of-fold predictions of fast copies of `models` and of any `process`."""
    fast_models = [model.make_fast_copy() for model in models.values()]
    process_index = None
    if process is not None and process.candidate_name is not None:
        process_index = list(models).index(process.candidate_name)
    elif process is not None:
        process_index = len(fast_models)
        fast_models.append(process.model.make_fast_copy())
    options = OutOfFoldOptions(spread_model_index=process_index)
    results = []
    for design_index, fold in enumerate(folds):
        splits = make_splits(fold)
        design_progress = start_step(progress, design_index, len(folds))
        results.append(
            predict_splits(data, splits, len(splits), fast_models, options, design_progress)
        )

    values = {}
    failures = []
    for model_index, name in enumerate(models):
        model_values = np.concatenate([result.values[model_index] for result in results])
        is_failed = ~np.isfinite(model_values).all(axis=1)
        if is_failed.any():
            failures.append(_describe_failure(name, folds, is_failed.reshape(folds.shape)))
            continue
        values[name] = model_values
    if not values:
        advice = tr(
            "No model remains. Add a model that requires fewer samples, such as idw, to MODELS."
        )
        raise FitError(" ".join([*failures, advice]))
    baseline = np.concatenate([result.baseline for result in results])
    selections = [indices for result in results for indices in max(result.selections, key=len)]
    distribution = None if process_index is None else _collect_distribution(results, process_index)
    return MultiDesignPredictions(folds, values, distribution, baseline, failures, selections)


def _collect_distribution(
    results: Sequence[SplitPredictions], model_index: int
) -> PredictiveDistribution:
    """Return the means and variances of the process. Raise `FitError` if it failed in any fold."""
    mean = np.concatenate([result.values[model_index, :, 0] for result in results])
    if not np.isfinite(mean).all():
        raise FitError(
            tr(
                "The Gaussian process, on which the estimate is based, could not be fitted. Check "
                "the samples for extreme values, or run Cross-validate models with kNNDM folds."
            )
        )
    spread = np.concatenate([result.spreads[model_index] for result in results])
    return PredictiveDistribution(mean, spread**2)


def _describe_failure(model_name: str, folds: Array, is_failed: Array) -> str:
    """Return the warning for a model. `is_failed` has the shape of `folds`."""
    return tr(
        "{model} could not be fitted, or returned no prediction, in {failed_count} of "
        "{fold_count} folds, so the model was excluded.",
        model=model_name,
        failed_count=sum(len(np.unique(fold[mask])) for fold, mask in zip(folds, is_failed)),
        fold_count=sum(len(make_splits(fold)) for fold in folds),
    )


def stack_models(
    data: Dataset,
    predictions: MultiDesignPredictions,
    calibration_indices: Array,
    calibration_weights: Array,
    region: Array,
) -> StackingResult:
    """Return the convex combination of models with the least weighted squared held-out error.

    This is stacked regression (Breiman 1996), fitted to the predictions at `calibration_indices`.
    `region` has a spatial region for every prediction. Each region's predictions are combined with
    weights from the other regions, so choosing the weights does not bias the held-out errors.
    """
    member_values = np.array(list(predictions.values.values()))
    observed = data.response_matrix[calibration_indices % len(data)]
    errors = np.array([values[calibration_indices] - observed for values in member_values])
    error_products = []
    for region_index in range(region.max() + 1):
        is_in_region = region[calibration_indices] == region_index
        error_products.append(
            compute_error_products(errors[:, is_in_region], calibration_weights[is_in_region])
        )

    site_count = count_sample_sites(data)
    held_out = np.empty_like(member_values[0])
    for region_index in range(len(error_products)):
        training_products = np.delete(error_products, region_index, axis=0).sum(axis=0)
        is_in_region = region == region_index
        held_out[is_in_region] = combine_members(
            compute_stacking_weights(training_products, site_count), member_values[:, is_in_region]
        )
    final_weights = compute_stacking_weights(np.sum(error_products, axis=0), site_count).tolist()
    weights = {name: weight for name, weight in zip(predictions.values, final_weights) if weight}
    return StackingResult(weights, held_out)

"""The stages that fit a map and estimate its error. `docs/map-error.md` has the equations.

Cross-validation measures errors at the samples, but the error that matters is at the targets, which
are usually further from the training data and have other predictor values. So each sample is held
out under several designs, from near to far; each such prediction is a *calibration row*. These rows
and the targets are described by the same features, which for a continuous response include the
squared error that a Gaussian process expects. The rows are weighted to match the targets, their
losses are regressed on the features, and that regression is averaged over the targets.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, draw_subsample
from ..blas_threads import limit_blas_threads
from ..data.dataset import Dataset, PredictionTargets
from ..data.response import Response
from ..evaluation.intervals import assign_regions
from ..folds.assignment import renumber_labels
from ..messages import tr
from ..models.base import Bounds, FitError, Model
from ..models.gaussian_process.model import FittedGaussianProcess
from ..progress import Progress, scale_progress
from .calibration_folds import RANDOM_DESIGN_INDEX, make_calibration_folds
from .calibration_predictions import (
    MultiDesignPredictions,
    StackingResult,
    predict_designs,
    stack_models,
)
from .calibration_weights import (
    are_targets_near_samples,
    compute_calibration_weights,
    count_nearest_targets,
)
from .classification import (
    AucEstimator,
    ErrorRateEstimator,
    fit_auc_estimator,
    fit_error_rate_estimator,
)
from .error_features import CalibrationSet, ErrorFeatures, build_error_features
from .estimator import Bands, ErrorEstimator, EstimatorInput
from .extrapolation import ValidatedLimits, find_validated_limits
from .map_model import MapModel, fit_map_model, select_process
from .neighbours import NeighbourIndex, NeighbourSummary, summarise_held_out_neighbours
from .parameters import MapErrorParameters
from .predictor_weights import weight_predictors
from .realisation import compute_realisation_standard_error
from .regression import RmseEstimator, fit_rmse_estimator


@dataclass(frozen=True)
class MapErrorResult:
    """The values that the stages return for one map.

    `target_clipping_offset`, `target_dissimilarity` and `is_target_extrapolated` have one row for
    each of the representative targets.
    """

    predictions: MultiDesignPredictions
    importance: dict[str, float]
    selected_indices: tuple[int, ...] | None
    stacking: StackingResult
    model: MapModel
    neighbour_index: NeighbourIndex
    estimator_input: EstimatorInput
    estimator: ErrorEstimator
    limits: ValidatedLimits
    target_clipping_offset: Array
    target_dissimilarity: Array
    is_target_extrapolated: Array

    @property
    def process(self) -> FittedGaussianProcess | None:
        """The Gaussian process of all samples, or None unless the response is continuous."""
        return self.model.process

    def predict_bands(
        self, targets: PredictionTargets, threshold: float | None, progress: Progress
    ) -> Bands:
        """Return the estimator's bands at `targets`, plus "dissimilarity" and "clipping_offset".

        A continuous response adds "relative_bias": the mean of the error under the process, divided
        by its root mean square.
        """
        neighbours = self.neighbour_index.summarise_neighbours(
            targets, scale_progress(progress, 0, 0.2)
        )
        output = self.model.predict(targets, neighbours, scale_progress(progress, 0.2, 1))
        bands = self.estimator.predict_bands(output.features, threshold)
        if output.process_errors is not None:
            bias, variance = output.process_errors
            root_mean_square = np.sqrt(bias**2 + variance)
            bands["relative_bias"] = bias / np.where(root_mean_square > 0, root_mean_square, 1)
        return {
            **bands,
            "clipping_offset": output.clipping_offset,
            "dissimilarity": self.limits.compute_dissimilarity(output.features, targets),
        }


@limit_blas_threads()
def estimate_map_error(
    data: Dataset,
    targets: PredictionTargets,
    models: Mapping[str, Model],
    bounds: Bounds,
    level: float,
    parameters: MapErrorParameters,
    progress: Progress,
) -> MapErrorResult:
    """Fit an ensemble of `models` to `data`, and estimate its error over `targets`.

    `targets` represent the prediction area, and `level` is the confidence level. Raise `FitError`
    if there are too few sites, only one class, or no model that can be fitted.
    """
    site_count = len(np.unique(data.site[data.is_sample]))
    _validate_samples(data, site_count, parameters)

    # 1. Hold out every site under each design, and predict it with every model and the process.
    folds = make_calibration_folds(data, targets, parameters, scale_progress(progress, 0, 0.05))
    process = select_process(data, models)
    predictions = predict_designs(data, folds, models, process, scale_progress(progress, 0.05, 0.7))
    sample_rows = _select_calibration_samples(data, parameters)
    samples = data.take(sample_rows)
    indices = (np.arange(len(folds))[:, None] * len(data) + sample_rows).ravel()
    design_index = indices // len(data)

    # 2. Describe the calibration rows and the targets relative to their training data.
    weighting = weight_predictors(
        data, models, predictions, parameters, scale_progress(progress, 0.7, 0.76)
    )
    held_out_neighbours = summarise_held_out_neighbours(
        data,
        folds,
        sample_rows,
        weighting.space,
        parameters.neighbour_count,
        scale_progress(progress, 0.76, 0.8),
    )
    neighbour_index = NeighbourIndex(data, weighting.space, parameters.neighbour_count)
    target_neighbours = neighbour_index.summarise_neighbours(targets)

    # 3. Weight the calibration rows to represent the targets, and stack the models. The distances
    # of background points are unlike the targets' by construction, so those are not balanced here.
    has_near_targets = False
    weights = np.tile(samples.row_weights, len(folds)) / len(indices)
    if data.is_sample.all():
        has_near_targets = are_targets_near_samples(
            held_out_neighbours.distances["nearest_distance"][design_index == RANDOM_DESIGN_INDEX],
            target_neighbours.distances["nearest_distance"],
            parameters,
        )
        weights = compute_calibration_weights(
            held_out_neighbours.distances,
            target_neighbours.distances,
            count_nearest_targets(samples, targets),
            has_near_targets,
            parameters,
        )
    region = assign_regions(data.points, data.site, data.is_sample, parameters.region_count)
    region = np.tile(region, len(folds))
    stacking = stack_models(data, predictions, indices, weights, region)

    # 4. Fit the map, and predict the targets.
    model = fit_map_model(
        data, models, stacking.weights, process, bounds, scale_progress(progress, 0.8, 0.9)
    )
    output = model.predict(targets, target_neighbours, scale_progress(progress, 0.9, 0.95))
    realisation_standard_error = 0.0
    if model.process is not None and output.process_errors is not None:
        realisation_standard_error = compute_realisation_standard_error(
            model.process, targets, output.process_errors, parameters.max_correlated_target_count
        )

    # 5. Model the losses of the calibration rows, and average that model over the targets.
    calibration = CalibrationSet(
        response=data.response,
        features=_build_held_out_features(predictions, stacking, indices, held_out_neighbours),
        observed=np.tile(samples.observed, len(folds)),
        baseline=predictions.baseline[indices],
        weights=weights,
        region=renumber_labels(region[indices]),
        design_index=design_index,
        site=np.tile(samples.site, len(folds)),
        site_count=site_count,
    )
    estimator_input = EstimatorInput(
        calibration,
        output.features,
        has_near_targets,
        realisation_standard_error,
        level,
        parameters,
        is_spatial=not data.metadata.is_transfer
        or any(models[name].uses_positions for name in stacking.weights),
    )
    estimator = fit_estimator(estimator_input, scale_progress(progress, 0.95, 1))

    # 6. Find the targets for which that estimate is an extrapolation.
    limits = find_validated_limits(
        data, sample_rows, calibration, weighting.selected_indices, parameters
    )
    dissimilarity = limits.compute_dissimilarity(output.features, targets)
    return MapErrorResult(
        predictions=predictions,
        importance=weighting.importance,
        selected_indices=weighting.selected_indices,
        stacking=stacking,
        model=model,
        neighbour_index=neighbour_index,
        estimator_input=estimator_input,
        estimator=estimator,
        limits=limits,
        target_clipping_offset=output.clipping_offset,
        target_dissimilarity=dissimilarity,
        is_target_extrapolated=limits.is_extrapolated(output.features, dissimilarity),
    )


def get_band_names(response: Response) -> tuple[str, ...]:
    """Return the names of the bands that the estimator for `response` predicts."""
    if response.kind == "numeric":
        return RmseEstimator.band_names
    if response.kind == "classes":
        return ErrorRateEstimator.band_names
    return AucEstimator.band_names


def fit_estimator(inputs: EstimatorInput, progress: Progress) -> ErrorEstimator:
    """Return the fitted estimator for the kind of response."""
    kind = inputs.calibration.response.kind
    if kind == "numeric":
        return fit_rmse_estimator(inputs, progress)
    if kind == "classes":
        return fit_error_rate_estimator(inputs, progress)
    return fit_auc_estimator(inputs, progress)


def _validate_samples(data: Dataset, site_count: int, parameters: MapErrorParameters) -> None:
    """Raise `FitError` if `data` has too few sites, or only one class."""
    if site_count < parameters.min_site_count:
        raise FitError(
            tr(
                "The estimate requires at least {min_site_count} sites. Usable sites: "
                "{site_count}.",
                min_site_count=parameters.min_site_count,
                site_count=site_count,
            )
        )
    if data.response.kind != "numeric" and not np.ptp(data.observed):
        raise FitError(
            tr(
                "The estimate requires at least two classes, but the samples have one. Add samples "
                "of another class, or select another RESPONSE."
            )
        )


def _select_calibration_samples(data: Dataset, parameters: MapErrorParameters) -> Array:
    """Return all rows of `data`, or subsamples of its samples and of its background points."""
    subsamples = []
    for mask in (data.is_sample, ~data.is_sample):
        rows = np.flatnonzero(mask)
        subsamples.append(rows[draw_subsample(len(rows), parameters.max_calibration_sample_count)])
    return np.sort(np.concatenate(subsamples))


def _build_held_out_features(
    predictions: MultiDesignPredictions,
    stacking: StackingResult,
    indices: Array,
    neighbours: NeighbourSummary,
) -> ErrorFeatures:
    """Return the features of the predictions at `indices`, as `MapModel.predict` does."""
    process = predictions.process
    if process is not None:
        process = process._replace(mean=process.mean[indices], variance=process.variance[indices])
    return build_error_features(
        stacking.held_out[indices],
        np.array([predictions.values[name][indices] for name in stacking.weights]),
        list(stacking.weights.values()),
        neighbours,
        process,
    )

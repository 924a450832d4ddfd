"""The map's ensemble, and the Gaussian process that describes its errors."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, cast

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..models.base import Bounds, Model, ModelSettings
from ..models.gaussian_process.model import FittedGaussianProcess, GaussianProcess
from ..models.gaussian_process.prediction import PredictiveDistribution
from ..models.stacking import FittedEnsemble, combine_members, fit_ensemble
from ..models.wrappers import ConstrainedModel, FittedBoundedModel
from ..progress import Progress, scale_progress
from .error_features import ErrorFeatures, build_error_features
from .neighbours import NeighbourSummary


class ErrorProcess(NamedTuple):
    """A Gaussian process `model` of the untransformed response and all predictors.

    If a candidate model is that process, its name is `candidate_name`, and its predictions are
    reused.
    """

    model: GaussianProcess
    candidate_name: str | None


def select_process(data: Dataset, models: Mapping[str, Model]) -> ErrorProcess | None:
    """Return the process among `models` or a new one, or None unless the response is continuous."""
    if data.response.kind != "numeric":
        return None
    for name, model in models.items():
        if isinstance(model, ConstrainedModel) and type(model.wrapped_model) is GaussianProcess:
            return ErrorProcess(model.wrapped_model, name)
    return ErrorProcess(GaussianProcess(ModelSettings()), None)


class MapOutput(NamedTuple):
    """The predictions with their `features`, and the unclipped minus the clipped predictions.

    `process_errors` is the distribution of the true minus the predicted values under the process.
    """

    features: ErrorFeatures
    clipping_offset: Array
    process_errors: PredictiveDistribution | None


@dataclass(frozen=True)
class MapModel:
    """The ensemble and any process, both fitted to all samples.

    `process_member_index` is the index of the process among the ensemble's members, if it is one.
    """

    ensemble: FittedEnsemble
    process: FittedGaussianProcess | None
    process_member_index: int | None

    def predict(
        self, targets: PredictionTargets, neighbours: NeighbourSummary, progress: Progress
    ) -> MapOutput:
        """Return the predictions at `targets`, whose nearest samples `neighbours` describes."""
        weights = self.ensemble.weights
        index = self.process_member_index
        members = self.ensemble.predict_members(
            targets,
            [member_index == index for member_index in range(len(weights))],
            scale_progress(progress, 0, 0.8),
        )
        predicted = combine_members(weights, members.values)
        process = None
        if index is not None:
            process = PredictiveDistribution(
                members.values[index, :, 0], members.spreads[index] ** 2
            )
        elif self.process is not None:
            process = self.process.predict_distribution(targets, scale_progress(progress, 0.8, 1))
        return MapOutput(
            build_error_features(predicted, members.values, weights, neighbours, process),
            combine_members(weights, members.clipping_offset),
            None if process is None else process._replace(mean=process.mean - predicted[:, 0]),
        )


def fit_map_model(
    data: Dataset,
    models: Mapping[str, Model],
    weights: dict[str, float],
    process: ErrorProcess | None,
    bounds: Bounds,
    progress: Progress,
) -> MapModel:
    """Fit the `models` that have `weights`, and any `process`, to all of `data`.

    `bounds` come from all samples, so only this fit may use them.
    """
    ensemble = fit_ensemble(
        [models[name].replace_bounds(bounds) for name in weights],
        list(weights.values()),
        data,
        scale_progress(progress, 0, 0.9),
    )
    if process is None:
        return MapModel(ensemble, None, None)
    if process.candidate_name not in weights:
        fitted_process = process.model.fit(data, scale_progress(progress, 0.9, 1))
        return MapModel(ensemble, fitted_process, None)
    member_index = list(weights).index(process.candidate_name)
    member = ensemble.members[member_index].fitted_model
    unbounded_member = member.wrapped_model if isinstance(member, FittedBoundedModel) else member
    return MapModel(ensemble, cast(FittedGaussianProcess, unbounded_member), member_index)

"""The `mean` model: the baseline, which ignores positions and predictors."""

from __future__ import annotations

import numpy as np

from ..data.dataset import Dataset, PredictionTargets
from ..messages import tr
from ..progress import Progress, ignore_progress
from .base import FittedModel, Model, ModelOutput


class FittedMean(FittedModel):
    """Predicts the mean response, or the class proportions, of the training set everywhere."""

    def __init__(self, train: Dataset) -> None:
        """Compute the mean. Presences and background have equal total weight, so theirs is 0.5."""
        self._mean = train.response_matrix.sum(axis=0) / len(train)
        if train.response.kind == "presence_background" and 0 < self._mean[0] < 1:
            self._mean = np.array([0.5])

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        return ModelOutput(self._mean[None].repeat(len(targets), axis=0))


class Mean(Model):
    """The baseline against which the other models are compared."""

    default_for = Model.kinds
    preference = -1
    uses_positions = False
    is_baseline = True

    def get_title(self) -> str:
        return tr("the mean")

    def describe_method(self, response_kind: str) -> str:
        if response_kind == "classes":
            return tr("The baseline predicted the most frequent class of the training rows.")
        if response_kind == "probability":
            return tr("The baseline predicted the prevalence in the training rows.")
        if response_kind == "presence_background":
            return tr("The baseline predicted a constant suitability of 0.5.")
        return tr("The baseline predicted the mean of the training rows.")

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        return FittedMean(train)


MODEL = Mean

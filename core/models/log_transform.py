"""TRANSFORM log: fit a model to the logarithm of the response, and back-transform it."""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..messages import tr
from ..progress import Progress, ignore_progress
from .base import Citation, FitError, FittedModel, Model, ModelOutput, Table
from .wrappers import FittedWrapper, ModelWrapper

SMEARING_CITATION = Citation(
    "Duan 1983",
    "Duan (1983). Smearing estimate: a nonparametric retransformation method. Journal of the "
    "American Statistical Association 78, 605–610.",
)
# An extrapolated trend grows exponentially, so predictions are capped at this multiple of the
# largest shifted sample.
MAX_EXTRAPOLATION_FACTOR = 2


def _choose_shift(observed: Array) -> float:
    """Return 0 if no value is 0, else half the smallest positive value, or 1 if there is none."""
    if observed.all():
        return 0.0
    positive_values = observed[observed > 0]
    return float(positive_values.min()) / 2 if len(positive_values) else 1.0


def _append_log_label(title: str) -> str:
    """Return `title` with a label that names the log transform."""
    return tr("{title}, log-transformed", title=title)


class FittedLogTransformedModel(FittedWrapper):
    """A fit to log(response + shift), which predicts smearing_factor · exp(fit) − shift."""

    def __init__(self, model: Model, train: Dataset, progress: Progress) -> None:
        """Fit `model` to the logarithms. Raise `FitError` if a response is negative."""
        if train.observed.min() < 0:
            raise FitError(
                tr("The log transform requires a non-negative response. Set TRANSFORM to none.")
            )
        self._shift = _choose_shift(train.observed)
        log_response = np.log(train.observed + self._shift)
        self._max_log_prediction = log_response.max() + np.log(MAX_EXTRAPOLATION_FACTOR)
        super().__init__(model.fit(train.replace_observed(log_response), progress))
        # An exact interpolator has no training residuals from which to estimate the factor.
        self._smearing_factor = 1.0
        if not model.interpolates:
            residuals = log_response - self.wrapped_model.predict(train).values[:, 0]
            self._smearing_factor = np.exp(residuals).mean()

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        """Return the back-transformed predictions, and the spread by the delta method."""
        output = self.wrapped_model.predict(targets, with_spread, progress)
        log_predictions = output.values + np.log(self._smearing_factor)
        shifted_predictions = np.exp(np.minimum(log_predictions, self._max_log_prediction))
        spread = None if output.spread is None else output.spread * shifted_predictions[:, 0]
        return ModelOutput(shifted_predictions - self._shift, spread)

    def build_tables(self) -> list[Table]:
        return [
            table._replace(title=_append_log_label(table.title))
            for table in self.wrapped_model.build_tables()
        ]


class LogTransformedModel(ModelWrapper):
    """Fits the wrapped model to the logarithm of a non-negative response."""

    def get_title(self) -> str:
        return _append_log_label(self.wrapped_model.get_title())

    def describe_method(self, response_kind: str) -> str:
        if self.interpolates:
            sentence = tr(
                "It was fitted to the logarithm of the response, and its predictions were "
                "back-transformed."
            )
        else:
            sentence = tr(
                "It was fitted to the logarithm of the response, and its predictions were "
                "back-transformed with the smearing estimator ({citation}).",
                citation=SMEARING_CITATION.label,
            )
        return f"{self.wrapped_model.describe_method(response_kind)} {sentence}"

    def list_citations(self, response_kind: str) -> list[Citation]:
        citations = self.wrapped_model.list_citations(response_kind)
        return citations if self.interpolates else [*citations, SMEARING_CITATION]

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        return FittedLogTransformedModel(self.wrapped_model, train, progress)

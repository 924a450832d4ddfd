"""The `linear` model: ordinary least squares on the predictors."""

from __future__ import annotations

from ..data.dataset import Dataset, PredictionTargets
from ..data.trend import LinearTrend
from ..messages import tr
from ..progress import Progress, ignore_progress
from .base import FittedModel, Model, ModelOutput, Table


class FittedLinearModel(FittedModel):
    """Predicts intercept + features @ slopes."""

    def __init__(self, train: Dataset) -> None:
        """Fit the coefficients to `train`."""
        self._trend = LinearTrend(train.features, train.observed)
        self._predictors = train.metadata.predictors

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        return ModelOutput(self._trend(targets.features)[:, None])

    def build_tables(self) -> list[Table]:
        terms = sorted(zip(self._predictors.feature_names, self._trend.slopes.tolist()))
        rows = [[tr("intercept"), self._trend.intercept], *map(list, terms)]
        return [Table(tr("Coefficients"), [tr("term"), tr("coefficient")], rows)]


class Linear(Model):
    """Linear regression of a continuous response on the predictors."""

    kinds = ("numeric",)
    default_for = kinds
    uses_predictors = True
    uses_positions = False
    needs_predictors = True
    has_tables = True

    def get_title(self) -> str:
        return tr("linear regression")

    def describe_method(self, response_kind: str) -> str:
        return tr("Linear regression was fitted by least squares.")

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        return FittedLinearModel(train)


MODEL = Linear

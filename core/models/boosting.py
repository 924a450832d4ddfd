"""The `boosting` model: scikit-learn's gradient-boosted trees."""

from __future__ import annotations

from typing import Any

from ..data.dataset import Dataset, PredictionTargets
from ..messages import tr
from ..parallel import map_chunks
from ..progress import Progress, ignore_progress
from .adapters import SCIKIT_LEARN_CITATION, predict_columns
from .base import Citation, FittedModel, Model, ModelOutput
from .tree_scaling import TreeScaler

BOOSTING_CITATION = Citation(
    "Friedman 2001",
    "Friedman (2001). Greedy function approximation: a gradient boosting machine. The "
    "Annals of Statistics 29, 1189–1232.",
)
HYPERPARAMETERS: dict[str, Any] = {
    "n_estimators": 100,
    "learning_rate": 0.06,
    "max_depth": 4,
    "min_samples_leaf": 5,
    "max_features": 0.5,
}
PREDICTION_CHUNK_SIZE = 8_192


class FittedBoosting(FittedModel):
    """Gradient-boosted trees that were fitted to scaled features and a scaled response."""

    def __init__(self, estimator: Any, scaler: TreeScaler) -> None:
        """Store the fitted `estimator` and the `scaler` of its training set."""
        self._estimator = estimator
        self._scaler = scaler

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        features = self._scaler.scale_features(targets)
        predictions = map_chunks(
            lambda chunk: predict_columns(self._estimator, features[chunk], targets.response),
            len(features),
            PREDICTION_CHUNK_SIZE,
            progress,
        )
        return ModelOutput(self._scaler.unscale_predictions(predictions))


class Boosting(Model):
    """Gradient boosting on the predictors or, if there are none, on the coordinates."""

    citations = (BOOSTING_CITATION, SCIKIT_LEARN_CITATION)
    uses_predictors = True
    uses_positions = False
    needs_scikit_learn = True
    is_expensive = True

    def get_title(self) -> str:
        return tr("gradient boosting")

    def describe_method(self, response_kind: str) -> str:
        return tr(
            "Gradient boosting ({citation}) was fitted with scikit-learn ({library_citation}), "
            "with {n_estimators} trees of depth {max_depth} and a learning rate of "
            "{learning_rate}.",
            citation=BOOSTING_CITATION.label,
            library_citation=SCIKIT_LEARN_CITATION.label,
            **HYPERPARAMETERS,
        )

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

        is_continuous = train.response.kind == "numeric"
        estimator_class = GradientBoostingRegressor if is_continuous else GradientBoostingClassifier
        estimator = estimator_class(random_state=self.settings.seed, **HYPERPARAMETERS)
        scaler = TreeScaler(train)
        estimator.fit(
            scaler.scale_features(train),
            scaler.scale_response(train.observed),
            train.row_weights,
            monitor=lambda tree_index, *_: progress(tree_index / HYPERPARAMETERS["n_estimators"]),
        )
        return FittedBoosting(estimator, scaler)


MODEL = Boosting

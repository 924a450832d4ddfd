"""Adapters for models from Python: a scikit-learn estimator, or a fit-and-predict function."""

from __future__ import annotations

from typing import Any, Callable

import numpy as np

from ..arrays import Array
from ..data.columns import format_label
from ..data.dataset import Dataset, PredictionTargets
from ..data.response import BINARY_KINDS, Response
from ..errors import SpatialFoldsError
from ..messages import tr
from ..progress import Progress, ignore_progress
from .base import Citation, FittedModel, Model, ModelOutput, ModelSettings

SCIKIT_LEARN_CITATION = Citation(
    "Pedregosa et al. 2011",
    "Pedregosa et al. (2011). Scikit-learn: machine learning in Python. Journal of Machine "
    "Learning Research 12, 2825–2830.",
)
# (train_xy, train_predictors, train_response, test_xy, test_predictors) -> predictions
FitAndPredict = Callable[[Array, Array, Array, Array, Array], Any]


def predict_columns(estimator: Any, features: Array, response: Response) -> Array:
    """Return the estimator's predictions, with shape (row_count, output_column_count)."""
    if response.kind == "numeric" or not hasattr(estimator, "predict_proba"):
        values = np.asarray(estimator.predict(features), dtype=float).reshape(len(features))
        if response.kind in BINARY_KINDS:
            values = np.clip(values, 0, 1)
        return response.to_columns(values)
    # A binary response has two classes, of which only the second is an output column.
    probabilities = np.zeros((len(features), max(response.output_column_count, 2)))
    probabilities[:, estimator.classes_.astype(np.intp)] = estimator.predict_proba(features)
    return probabilities[:, -response.output_column_count :]


def _copy_features(targets: PredictionTargets) -> Array:
    """Return a copy of the features, with the predictors in the caller's input order."""
    return targets.metadata.predictors.restore_input_order(targets.features_or_points).copy()


class FittedEstimator(FittedModel):
    """A fitted scikit-learn estimator."""

    def __init__(self, estimator: Any) -> None:
        """Store the fitted `estimator`."""
        self._estimator = estimator

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        features = _copy_features(targets)
        return ModelOutput(predict_columns(self._estimator, features, targets.response))


class EstimatorAdapter(Model):
    """Fits a seeded clone of the user's estimator to each training set."""

    uses_predictors = True
    uses_positions = False

    def __init__(self, settings: ModelSettings, estimator: Any) -> None:
        """Store the `estimator`, which is never fitted itself."""
        super().__init__(settings)
        self._estimator = estimator

    def get_title(self) -> str:
        return type(self._estimator).__name__

    def describe_method(self, response_kind: str) -> str:
        return tr("The estimator was {model}.", model=" ".join(repr(self._estimator).split()))

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        from sklearn.base import clone, is_regressor

        estimator = clone(self._estimator, safe=False)
        if hasattr(estimator, "get_params"):
            if train.response.classes and is_regressor(estimator):
                raise SpatialFoldsError(
                    tr(
                        "{model} is a regressor, and cannot predict classes. Pass a classifier.",
                        model=self.get_title(),
                    )
                )
            seeds = {
                name: self.settings.seed
                for name, value in estimator.get_params().items()
                if name.endswith("random_state") and value is None
            }
            estimator.set_params(**seeds)
        response_type = float if train.response.kind == "numeric" else int
        estimator.fit(_copy_features(train), train.observed.astype(response_type))
        return FittedEstimator(estimator)


def _encode_class_labels(labels: Array, response: Response) -> Array:
    """Return `labels` one-hot encoded, with a row of NaN for a label that is not a class."""
    code_by_label = {label: code for code, label in enumerate(response.classes)}
    codes = np.array([code_by_label.get(format_label(label), -1) for label in labels])
    indicators = response.to_columns(codes)
    indicators[~indicators.any(axis=1)] = np.nan
    return indicators


class FittedCallable(FittedModel):
    """A fit-and-predict function and its training set. Each prediction calls the function."""

    def __init__(self, function: FitAndPredict, train: Dataset) -> None:
        """Store the `function` and the training set."""
        self._function = function
        self._train = train

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        response = targets.response
        arguments = (
            self._train.positions,
            self._train.values,
            response.decode_labels(self._train.observed),
            targets.positions,
            targets.values,
        )
        # The function receives copies, so that it cannot modify another model's data.
        predictions = np.asarray(self._function(*(argument.copy() for argument in arguments)))
        if response.classes and predictions.ndim == 1:
            predictions = _encode_class_labels(predictions, response)
        expected_shape = (len(targets), response.output_column_count)
        if predictions.size != len(targets) * response.output_column_count:
            raise SpatialFoldsError(
                tr(
                    "The model function returned {value_count} values for {target_count} "
                    "prediction locations. Return one prediction per location.",
                    value_count=predictions.size,
                    target_count=len(targets),
                )
            )
        return ModelOutput(predictions.astype(float).reshape(expected_shape))


class CallableAdapter(Model):
    """Presents the user's fit-and-predict function as a model."""

    uses_predictors = True

    def __init__(self, settings: ModelSettings, function: FitAndPredict) -> None:
        """Store the `function`."""
        super().__init__(settings)
        self._function = function

    def get_title(self) -> str:
        return str(getattr(self._function, "__name__", "model"))

    def describe_method(self, response_kind: str) -> str:
        return tr("The function '{name}' was supplied by the user.", name=self.get_title())

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        return FittedCallable(self._function, train)

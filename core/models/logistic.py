"""The `logistic` model: ridge-penalised multinomial logistic regression with quadratic terms."""

from __future__ import annotations

import itertools

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..messages import tr
from ..progress import Progress, ignore_progress
from .base import Citation, FittedModel, Model, ModelOutput, Table

RIDGE_CITATION = Citation(
    "le Cessie and van Houwelingen 1992",
    "le Cessie and van Houwelingen (1992). Ridge estimators in logistic regression. "
    "Applied Statistics 41, 191–201.",
)
RIDGE_PENALTY = 1.0
INTERCEPT_PENALTY = 1e-6
# A typical value of p (1 − p), with which the Hessian is approximated for preconditioning.
TYPICAL_VARIANCE = 0.1
# Progress is reported as if a fit took about this many evaluations of the loss.
TYPICAL_EVALUATION_COUNT = 100


class FittedLogistic(FittedModel):
    """Predicts softmax(design_matrix @ coefficients) over the classes of the training set."""

    def __init__(self, train: Dataset, progress: Progress) -> None:
        """Standardise the continuous features of `train`, and fit the coefficients."""
        features = train.features
        self._metadata = train.metadata
        self._is_continuous = train.metadata.predictors.is_continuous_feature
        self._minimum = features.min(axis=0)
        self._maximum = features.max(axis=0)
        self._centre = np.where(self._is_continuous, features.mean(axis=0), 0)
        is_scaled = self._is_continuous & (self._maximum > self._minimum)
        self._scale = np.where(is_scaled, features.std(axis=0), 1)
        self._class_codes, class_indices = np.unique(
            train.observed.astype(np.intp), return_inverse=True
        )
        row_weights = train.row_weights
        if train.response.kind == "presence_background":
            # The total weight is twice the presence count, whatever the size of the background.
            row_weights = row_weights * 2 * train.observed.mean()
        self._coefficients = _fit_coefficients(
            self._build_design_matrix(features), class_indices, row_weights, progress
        )

    def _build_design_matrix(self, features: Array) -> Array:
        """Return the intercept, linear and quadratic terms, with shape (row_count, term_count)."""
        # A quadratic extrapolates badly, so features are clamped to their training range.
        scaled_features = (
            np.clip(features, self._minimum, self._maximum) - self._centre
        ) / self._scale
        quadratic_terms = scaled_features[:, self._is_continuous] ** 2 / 2
        return np.column_stack([np.ones(len(scaled_features)), scaled_features, quadratic_terms])

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        column_count = targets.response.output_column_count
        logits = self._build_design_matrix(targets.features) @ self._coefficients
        probabilities = np.zeros((len(targets), max(column_count, 2)))
        probabilities[:, self._class_codes] = softmax(logits, axis=1)
        return ModelOutput(probabilities[:, -column_count:])

    def build_tables(self) -> list[Table]:
        feature_names = self._metadata.predictors.feature_names
        continuous_names = itertools.compress(feature_names, self._is_continuous)
        terms = [tr("intercept"), *feature_names, *(f"{name}²/2" for name in continuous_names)]
        if classes := self._metadata.response.classes:
            header = [classes[code] for code in self._class_codes]
            coefficients = self._coefficients
        else:
            # For a binary response, the difference of the two columns is the log-odds.
            header = [tr("coefficient")]
            coefficients = np.diff(self._coefficients, axis=1)
        rows = [[term, *row] for term, row in zip(terms, coefficients.tolist())]
        return [
            Table(tr("Coefficients of the standardised predictors"), [tr("term"), *header], rows)
        ]


def _fit_coefficients(
    design_matrix: Array, class_indices: Array, row_weights: Array, progress: Progress
) -> Array:
    """Return the coefficients, shaped (term_count, class_count), by penalised maximum likelihood.

    Raster bands are often strongly correlated, so L-BFGS runs on whitened terms, on which it
    converges many times faster: coefficients = whitening_matrix @ parameters.
    """
    term_count = design_matrix.shape[1]
    class_count = int(class_indices.max()) + 1
    penalties = np.append(INTERCEPT_PENALTY, np.full(term_count - 1, RIDGE_PENALTY))[:, None]
    hessian = TYPICAL_VARIANCE * (design_matrix.T * row_weights) @ design_matrix
    hessian += np.diag(penalties[:, 0])
    whitening_matrix = np.linalg.inv(np.linalg.cholesky(hessian)).T
    # These two have a column for each row of the data.
    whitened_terms = np.ascontiguousarray((design_matrix @ whitening_matrix).T)
    weighted_indicators = (class_indices == np.arange(class_count)[:, None]) * row_weights
    evaluation_counter = itertools.count(TYPICAL_EVALUATION_COUNT)

    def compute_loss_and_gradient(flat_parameters: Array) -> tuple[float, Array]:
        """Return the penalised negative log-likelihood and its flattened gradient."""
        progress(1 - TYPICAL_EVALUATION_COUNT / next(evaluation_counter))
        parameters = flat_parameters.reshape(term_count, class_count)
        coefficients = whitening_matrix @ parameters
        logits = np.einsum("ik,ij->kj", parameters, whitened_terms)
        logits -= logits.max(axis=0)
        exponentials = np.exp(logits)
        normalisers = exponentials.sum(axis=0)
        log_probabilities = np.subtract(logits, np.log(normalisers), out=logits)
        residuals = exponentials * (row_weights / normalisers) - weighted_indicators
        gradient = np.einsum("ij,kj->ik", whitened_terms, residuals)
        gradient += whitening_matrix.T @ (penalties * coefficients)
        log_likelihood = (weighted_indicators * log_probabilities).sum()
        return (penalties * coefficients**2).sum() / 2 - log_likelihood, gradient.ravel()

    solution = minimize(
        compute_loss_and_gradient,
        np.zeros(term_count * class_count),
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": 500, "ftol": 1e-11},
    )
    return whitening_matrix @ solution.x.reshape(term_count, class_count)


class Logistic(Model):
    """Logistic regression of a binary or categorical response on the predictors."""

    kinds = ("classes", "probability", "presence_background")
    default_for = kinds
    preference = 1
    citations = (RIDGE_CITATION,)
    uses_predictors = True
    uses_positions = False
    needs_predictors = True
    has_tables = True

    def get_title(self) -> str:
        return tr("logistic regression")

    def describe_method(self, response_kind: str) -> str:
        return tr(
            "Logistic regression had linear and squared terms of the standardised predictors, and "
            "a ridge penalty ({citation}).",
            citation=RIDGE_CITATION.label,
        )

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        return FittedLogistic(train, progress)


MODEL = Logistic

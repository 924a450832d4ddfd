"""The `gaussian_process` model: a Gaussian process of the position and any predictors."""

from __future__ import annotations

from copy import copy

import numpy as np

from ...arrays import Array, compute_group_means
from ...blas_threads import limit_blas_threads
from ...data.dataset import Dataset, PredictionTargets
from ...messages import tr
from ...progress import Progress, ignore_progress
from ...space.distance import build_kd_tree
from ..base import Citation, FittedModel, Model, ModelOutput, Table
from .estimation import FAST_LIMITS, FULL_LIMITS, ScoringLimits, maximise_posterior, select_blocks
from .inputs import InputScaler
from .prediction import PredictiveDistribution, condition_process
from .summary import build_covariance_table

GAUSSIAN_PROCESS_CITATION = Citation(
    "Rasmussen and Williams 2006",
    "Rasmussen and Williams (2006). Gaussian Processes for Machine Learning. MIT Press.",
)
# A design with more folds than this, such as leave-one-out, is fitted with `FAST_LIMITS`.
MAX_FULLY_FITTED_FOLD_COUNT = 50
# Rows with equal values are copies within this fraction of the samples' standard distance.
RELATIVE_COPY_DISTANCE = 0.001


def _remove_copies(samples: PredictionTargets, observed: Array) -> tuple[PredictionTargets, Array]:
    """Return the rows without those that repeat the response and predictors of an adjacent row.

    Such copies arise from rounded or reprojected coordinates, and imply that there is no nugget.
    """
    if len(np.unique(observed)) == len(observed):
        return samples, observed
    radius = RELATIVE_COPY_DISTANCE * np.sqrt(samples.points.var(axis=0).sum())
    codes = np.unique(np.column_stack([observed, samples.values]), axis=0, return_inverse=True)[1]
    # The additional axis separates rows with different values by more than `radius`.
    points = np.column_stack([samples.points, 2 * radius * codes.ravel()])
    rows = np.arange(len(observed))
    while True:
        neighbours = build_kd_tree(points[rows]).query(points[rows], 2, distance_upper_bound=radius)
        is_copy = neighbours[1].min(axis=1) < np.arange(len(rows))
        if not is_copy.any():
            return samples.select_targets(rows), observed[rows]
        rows = rows[~is_copy]


def _average_replicates(train: Dataset) -> tuple[PredictionTargets, Array]:
    """Return the distinct combinations of position and predictors, and their mean responses.

    Duplicated rows would otherwise imply that there is no nugget.
    """
    if len(train.first_row_per_position) == len(train):
        return train, train.observed
    keys = np.column_stack([train.position_index, train.values])
    _, first_rows, codes = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    means = compute_group_means(codes.ravel(), train.observed, len(first_rows))
    return train.select_targets(first_rows), means


class FittedGaussianProcess(FittedModel):
    """A Gaussian process conditioned on a training set. Its spread is the standard error."""

    def __init__(self, train: Dataset, limits: ScoringLimits, progress: Progress) -> None:
        """Estimate the hyperparameters within `limits`, and condition on `train`."""
        samples, observed = _remove_copies(*_average_replicates(train))
        self._scaler = InputScaler(samples)
        self._mean = float(observed.mean())
        self._scale = float(observed.std()) if np.ptp(observed) else 0.0
        inputs = self._scaler.transform(samples)
        values = (observed - self._mean) / (self._scale or 1)
        likelihood = maximise_posterior(select_blocks(inputs, values, limits), limits, progress)
        self.kernel = likelihood.kernel
        self._inputs = self.kernel.transform_inputs(inputs)
        self._posterior = condition_process(self.kernel, likelihood.trend, self._inputs, values)

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        mean, variance = self._predict_moments(targets, with_spread, progress)
        return ModelOutput(mean[:, None], np.sqrt(variance) if with_spread else None)

    def predict_distribution(
        self, targets: PredictionTargets, progress: Progress = ignore_progress
    ) -> PredictiveDistribution:
        """Return the mean and the variance, including the nugget, of the response at `targets`."""
        return self._predict_moments(targets, True, progress)

    @limit_blas_threads()
    def compute_error_covariance(
        self, targets: PredictionTargets, progress: Progress = ignore_progress
    ) -> Array:
        """Return the covariance of the prediction errors, shape (target_count, target_count).

        The diagonal includes the nugget. Memory is quadratic in the number of targets.
        """
        inputs = self.kernel.transform_inputs(self._scaler.transform(targets))
        covariance = self._posterior.compute_error_covariance(inputs, progress)
        covariance *= self._scale**2
        return covariance

    def build_tables(self) -> list[Table]:
        distance_unit = self._scaler.distance_unit
        return [build_covariance_table(self.kernel, self._inputs, distance_unit, self._scale)]

    @limit_blas_threads()
    def _predict_moments(
        self, targets: PredictionTargets, with_variance: bool, progress: Progress
    ) -> PredictiveDistribution:
        """Return the distribution in the units of the response."""
        inputs = self.kernel.transform_inputs(self._scaler.transform(targets))
        mean, variance = self._posterior.predict(inputs, with_variance, progress)
        return PredictiveDistribution(self._mean + self._scale * mean, self._scale**2 * variance)


class GaussianProcess(Model):
    """Gaussian process regression with an anisotropic Matérn covariance of estimated smoothness."""

    kinds = ("numeric",)
    citations = (GAUSSIAN_PROCESS_CITATION,)
    uses_predictors = True
    has_std_error = True
    has_tables = True
    limits = FULL_LIMITS

    def get_title(self) -> str:
        return tr("Gaussian process regression")

    def describe_method(self, response_kind: str) -> str:
        return tr(
            "Gaussian process regression ({citation}) used an anisotropic Matérn covariance with "
            "estimated smoothness and a nugget. Any predictors entered as a linear trend, "
            "spatially varying slopes and a non-linear effect. The hyperparameters were maximum a "
            "posteriori estimates. Large samples were approximated by spatial blocks in the "
            "likelihood, and by local neighbourhoods in prediction.",
            citation=GAUSSIAN_PROCESS_CITATION.label,
        )

    @limit_blas_threads()
    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedGaussianProcess:
        return FittedGaussianProcess(train, self.limits, progress)

    def prepare_for_folds(self, dataset_without_response: Dataset, fold_count: int) -> Model:
        return self.make_fast_copy() if fold_count > MAX_FULLY_FITTED_FOLD_COUNT else self

    def make_fast_copy(self) -> Model:
        fast_model = copy(self)
        fast_model.limits = FAST_LIMITS
        return fast_model


MODEL = GaussianProcess

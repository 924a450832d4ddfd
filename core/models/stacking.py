"""Stacking (Breiman 1996): a weighted mean of models, with weights from out-of-fold errors.

The `ensemble` model, the automatic transform and the map with an error estimate all use it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..messages import tr
from ..progress import Progress, ignore_progress, start_step
from ..space.variogram import Variogram
from .base import Citation, FittedModel, Model, ModelOutput, Table
from .inner_folds import make_inner_folds
from .out_of_fold import OutOfFoldOptions, make_splits, predict_splits

STACKING_CITATION = Citation(
    "Breiman 1996", "Breiman (1996). Stacked regressions. Machine Learning 24, 49–64."
)
# The ridge penalty towards equal weights, as a multiple of the best member's squared error, is this
# divided by the square root of the number of sites, like the sampling error of a squared error.
SHRINKAGE = 1.5
# A member with a lower weight is dropped, which saves its fit.
MIN_WEIGHT = 0.05


def count_sample_sites(data: Dataset) -> int:
    """Return the number of sites of `data`, excluding those that have only background points."""
    return len(np.unique(data.site[data.is_sample]))


def compute_error_products(errors: Array, weights: Array) -> Array:
    """Return the weighted Gram matrix of the errors, with shape (member_count, member_count).

    `errors` has shape (member_count, row_count, output_column_count), and `weights` (row_count,).
    """
    return np.einsum("aij,bij,i->ab", errors, errors, weights)


def compute_stacking_weights(error_products: Array, site_count: int) -> Array:
    """Return the non-negative weights w, with sum 1, that minimise wᵀ (G / g + λ I) w.

    G is `error_products`, g is its smallest diagonal element, and λ is SHRINKAGE / √`site_count`.
    With RᵀR as that matrix, the non-negative least-squares solution of [R; 1ᵀ] w = [0; 1] is
    proportional to the minimiser.
    """
    member_count = len(error_products)
    scale = max(float(error_products.diagonal().min()), 1e-12 * float(error_products.max()), 1e-300)
    ridge = SHRINKAGE / np.sqrt(max(site_count, 1))
    factor = np.linalg.cholesky(error_products / scale + ridge * np.eye(member_count)).T
    matrix = np.vstack([factor, np.ones(member_count)])
    right_side = np.append(np.zeros(member_count), 1)
    weights = nnls(matrix, right_side)[0]
    weights[weights < min(MIN_WEIGHT * weights.sum(), weights.max())] = 0
    return weights / weights.sum()


def combine_members(weights: Sequence[float] | Array, member_values: Array) -> Array:
    """Return the weighted sum of `member_values` over its first axis, of length member_count."""
    return np.einsum("k,k...->...", weights, member_values)


def cross_validate_weights(
    models: Sequence[Model], train: Dataset, progress: Progress
) -> dict[Model, float]:
    """Return the stacking weight of each model, from a spatial cross-validation within `train`.

    A model that failed in any inner fold is omitted, so the result may be empty.
    """
    splits = make_splits(make_inner_folds(train, models[0].settings.seed))
    fast_models = [model.make_fast_copy() for model in models]
    predictions = predict_splits(
        train, splits, len(splits), fast_models, OutOfFoldOptions(), progress
    )
    errors = train.response_matrix - predictions.values
    is_complete = np.isfinite(errors).all(axis=(1, 2))
    if not is_complete.any():
        return {}
    error_products = compute_error_products(errors[is_complete], train.row_weights)
    complete_models = [models[index] for index in np.flatnonzero(is_complete).tolist()]
    weights = compute_stacking_weights(error_products, count_sample_sites(train))
    return dict(zip(complete_models, weights.tolist()))


class EnsembleMember(NamedTuple):
    """A model, its positive weight, and its fit."""

    model: Model
    weight: float
    fitted_model: FittedModel


class MemberOutputs(NamedTuple):
    """The predictions of each member of an ensemble.

    `values` has shape (member_count, target_count, output_column_count). `spreads` maps the index
    of each member that returned a spread to an array of shape (target_count,). `clipping_offset`
    has shape (member_count, target_count), and is the unclipped minus the clipped prediction.
    """

    values: Array
    spreads: dict[int, Array]
    clipping_offset: Array


class FittedEnsemble(FittedModel):
    """A weighted mean of fitted models."""

    def __init__(self, members: Sequence[EnsembleMember], candidate_count: int) -> None:
        """Store the `members`, which are those of `candidate_count` models that have a weight."""
        self.members = members
        self.weights = [member.weight for member in members]
        self._candidate_count = candidate_count
        # The members have the same training set, so those that select predictors select the same.
        selections = (member.fitted_model.selected_indices for member in members)
        self.selected_indices = next(filter(None, selections), None)

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        """Return the weighted mean of the members' predictions and, if all have one, spreads.

        The weighted mean of standard errors is exact for perfectly correlated errors, and
        otherwise an upper bound.
        """
        outputs = self.predict_members(targets, [with_spread] * len(self.members), progress)
        spread = None
        if len(outputs.spreads) == len(self.members):
            spread = combine_members(self.weights, np.array(list(outputs.spreads.values())))
        return ModelOutput(
            combine_members(self.weights, outputs.values),
            spread,
            combine_members(self.weights, outputs.clipping_offset),
        )

    def predict_members(
        self, targets: PredictionTargets, spread_requests: Sequence[bool], progress: Progress
    ) -> MemberOutputs:
        """Return each member's output. `spread_requests` has each member's `with_spread`."""
        member_count = len(self.members)
        outputs = MemberOutputs(
            np.empty((member_count, len(targets), targets.response.output_column_count)),
            {},
            np.zeros((member_count, len(targets))),
        )
        for index, member in enumerate(self.members):
            member_progress = start_step(progress, index, member_count)
            output = member.fitted_model.predict(targets, spread_requests[index], member_progress)
            outputs.values[index] = output.values
            if output.spread is not None:
                outputs.spreads[index] = output.spread
            if output.clipping_offset is not None:
                outputs.clipping_offset[index] = output.clipping_offset
        return outputs

    def list_variograms(self) -> list[Variogram]:
        return [
            variogram
            for member in self.members
            for variogram in member.fitted_model.list_variograms()
        ]

    def build_tables(self) -> list[Table]:
        """Return the weights, and the tables of each member.

        With only one candidate there was no weighting, so its tables are returned unchanged.
        """
        if self._candidate_count == 1:
            return self.members[0].fitted_model.build_tables()
        weight_rows = [[member.model.get_title(), member.weight] for member in self.members]
        member_tables = [
            table._replace(title=f"{table.title} ({member.model.get_title()})")
            for member in self.members
            for table in member.fitted_model.build_tables()
        ]
        header = [tr("model"), tr("weight")]
        return [Table(tr("Weights of the models"), header, weight_rows), *member_tables]


def fit_ensemble(
    models: Sequence[Model],
    weights: Sequence[float],
    train: Dataset,
    progress: Progress = ignore_progress,
) -> FittedEnsemble:
    """Fit each model that has a positive weight to `train`, and return their weighted mean."""
    weighted_models = [(model, weight) for model, weight in zip(models, weights) if weight]
    members = []
    for index, (model, weight) in enumerate(weighted_models):
        fitted_model = model.fit(train, start_step(progress, index, len(weighted_models)))
        members.append(EnsembleMember(model, weight, fitted_model))
    return FittedEnsemble(members, len(models))

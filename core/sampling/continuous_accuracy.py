"""The accuracy of a continuous map, and the discrimination of a map of presence probability."""

from __future__ import annotations

import math

import numpy as np
from scipy.special import expit, logit, ndtri

from ..arrays import Array
from ..errors import SpatialFoldsError
from ..messages import tr
from .estimators import Estimate
from .survey import Survey


def estimate_errors(
    survey: Survey, observed: Array, predicted: Array, level: float
) -> dict[str, Estimate]:
    """Return the RMSE, the MAE and the bias (predicted minus observed) from (m,) values."""
    errors = predicted - observed
    mse, mae, bias = (
        survey.sample.estimate_mean(values, survey.is_on_map, level)
        for values in (errors**2, np.abs(errors), errors)
    )
    rmse = math.sqrt(mse.value)
    rmse_standard_error = mse.standard_error / (2 * rmse) if rmse else 0.0
    rmse_bounds = (math.sqrt(max(bound, 0)) for bound in (mse.low, mse.high))
    return {
        "rmse": Estimate(rmse, rmse_standard_error, *rmse_bounds),
        "mae": mae._replace(low=max(mae.low, 0.0)),
        "bias": bias,
    }


def estimate_auc(survey: Survey, observed: Array, predicted: Array, level: float) -> Estimate:
    """Return the area-weighted AUC of (m,) scores for `observed` presences (1) and absences (0).

    The standard error is linearised through each point's placement among the opposite outcome,
    and the interval is symmetric on the logit scale. An AUC of 0 or 1 has no interval.
    """
    weights = survey.sample.weights * survey.is_on_map
    presence_weights = weights * (observed == 1)
    absence_weights = weights * (observed == 0)
    if not presence_weights.any() or not absence_weights.any():
        raise SpatialFoldsError(
            tr(
                "The AUC requires both presences and absences in OBSERVED. Observe more points, "
                "or set KIND to numeric."
            )
        )
    presence_weights /= presence_weights.sum()
    absence_weights /= absence_weights.sum()
    _, ranks = np.unique(np.nan_to_num(predicted), return_inverse=True)
    absences_below = _compute_weight_below(ranks, absence_weights)
    presences_above = 1 - _compute_weight_below(ranks, presence_weights)
    auc = round(float(presence_weights @ absences_below), 12)
    if not 0 < auc < 1:
        return Estimate(auc, math.nan, math.nan, math.nan)
    weighted_influences = presence_weights * (absences_below - auc)
    weighted_influences += absence_weights * (presences_above - auc)
    standard_error = survey.sample.compute_standard_error(
        weighted_influences / survey.sample.weights
    )
    margin = ndtri((1 + level) / 2) * standard_error / (auc * (1 - auc))
    low, high = expit(logit(auc) + np.array([-margin, margin])).tolist()
    return Estimate(auc, standard_error, low, high)


def _compute_weight_below(ranks: Array, weights: Array) -> Array:
    """Return, for each of the (m,) `ranks`, the weight of lower ranks plus half that of ties."""
    rank_weights = np.bincount(ranks, weights)
    return (np.cumsum(rank_weights) - rank_weights / 2)[ranks]

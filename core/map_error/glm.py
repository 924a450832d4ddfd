"""Basis functions, and ridge-penalised generalised linear models."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np
from scipy.special import expit

from ..arrays import Array

Link = Literal["log", "logit"]
MAX_ITERATIONS = 40
STEP_TOLERANCE = 1e-4
# A Newton step is shortened so that no linear predictor changes by more than this.
MAX_PREDICTOR_CHANGE = 1.5
# Keeps the intercept finite when the outcome is constant.
INTERCEPT_RIDGE = 1e-6
# Keeps the exponential function finite and positive.
MAX_LOG_MEAN = 200


class RankSpline(NamedTuple):
    """A linear spline of a value's rank, with a knot at the median.

    `values` are the distinct reference values, and `ranks` their mid-ranks, from -1 to 1.
    """

    values: Array
    ranks: Array

    @classmethod
    def from_values(cls, reference: Array) -> RankSpline:
        """Return the spline for the distribution of `reference`, of shape (row_count,)."""
        values, counts = np.unique(reference, return_counts=True)
        return cls(values, (2 * np.cumsum(counts) - counts) / len(reference) - 1)

    def evaluate(self, values: Array) -> Array:
        """Return the two basis functions, with shape (row_count, 2)."""
        ranks = np.interp(values, self.values, self.ranks)
        return np.column_stack([ranks, np.abs(ranks)])


class LogTerm(NamedTuple):
    """The basis function log(1 + x / scale) of a non-negative x, constant above `maximum`."""

    scale: float
    maximum: float

    def evaluate(self, values: Array) -> Array:
        """Return the function at `values`."""
        return np.log1p(np.minimum(values, self.maximum) / self.scale)


def fit_ridge_glm(
    matrix: Array,
    offset: Array,
    outcome: Array,
    weights: Array,
    link: Link,
    ridge: float,
    initial_coefficients: Array,
) -> Array:
    """Return the coefficients of a quasi-Poisson (log link) or logistic (logit link) regression.

    `matrix` has shape (row_count, coefficient_count), and its first column is the unpenalised
    intercept. `offset` is added to the linear predictor. The method is Newton's.
    """
    weights = weights / weights.sum()
    penalties = np.append(INTERCEPT_RIDGE, np.full(matrix.shape[1] - 1, ridge))
    coefficients = initial_coefficients.copy()
    for _ in range(MAX_ITERATIONS):
        mean = apply_inverse_link(link, offset + matrix @ coefficients)
        working_weights = weights * mean if link == "log" else weights * mean * (1 - mean)
        hessian = (matrix.T * working_weights) @ matrix + np.diag(penalties)
        gradient = matrix.T @ (weights * (outcome - mean)) - penalties * coefficients
        step = np.linalg.solve(hessian, gradient)
        coefficients += step / max(1, np.abs(matrix @ step).max() / MAX_PREDICTOR_CHANGE)
        if np.abs(step).max() < STEP_TOLERANCE:
            break
    return coefficients


def apply_inverse_link(link: Link, linear_predictor: Array) -> Array:
    """Return the mean for `linear_predictor`."""
    if link == "logit":
        return expit(linear_predictor)
    return np.exp(np.clip(linear_predictor, -MAX_LOG_MEAN, MAX_LOG_MEAN))

"""The covariance function of position and features, and its derivatives.

For two locations with weighted feature vectors x and x', the covariance is

    k = 1 + trend_variance x·x'                       a linear trend
          + variances[0] M(d / lengths[0])            a spatial field
          + variances[1] M(d / lengths[1]) x·x'       spatially varying slopes
          + variances[2] M(d / lengths[2]) N(x, x')   a non-linear effect that varies in space
          + nugget, for a row with itself,

where d is the anisotropic distance, M is the Matérn correlation of the estimated smoothness, and
N = (1 + u) exp(-u) for u = |x - x'|. Without features, the last term is a second spatial field.
See Rasmussen and Williams (2006), Gaussian Processes for Machine Learning, sections 4.2 and 5.4.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import expit

from ...arrays import Array
from .inputs import KernelInputs
from .matern import MaternTable

MIN_SMOOTHNESS = 0.25
MAX_SMOOTHNESS = 4.0
# The nugget is at least this fraction of the terms' variances, which exceeds the error of the
# Matérn table and so keeps the covariance matrices positive definite.
RELATIVE_JITTER = 3e-6
# This is added to a squared distance in a denominator.
MIN_SQUARED_DISTANCE = 1e-100

# The layout of the hyperparameter vector. See `Kernel`.
NOISE_INDEX = 0
VARIANCE_SLICE = slice(1, 4)
SMOOTHNESS_INDEX = 4
LENGTH_SLICE = slice(5, 8)
ANISOTROPY_SLICE = slice(8, 10)
TREND_INDEX = 10
FEATURE_SLICE = slice(11, None)


class PairwiseTerms(NamedTuple):
    """The factors of a covariance matrix, each with shape (left_count, right_count).

    For each of the three terms, `correlations` has M, and `amplitudes` the product of the other
    factors. `feature_decay` is variances[2] exp(-u).
    """

    root_distances: Array
    feature_decay: Array
    correlations: list[Array]
    amplitudes: list[Array]

    def sum_terms(self) -> Array:
        """Return the covariance matrix without the trend and the nugget."""
        covariance = self.correlations[0] * self.amplitudes[0]
        for correlation, amplitude in zip(self.correlations[1:], self.amplitudes[1:]):
            covariance += correlation * amplitude
        return covariance


class Kernel:
    """The module's covariance function. Its methods take the result of `transform_inputs`."""

    def __init__(self, vector: Array) -> None:
        """Decode the unconstrained hyperparameter `vector`.

        It contains logarithms, except for the smoothness and the anisotropy. The former is the
        logit of the log smoothness within its bounds. The latter is (a, b): the squared distance
        of an offset h is h' `metric` h, with `metric` [[c + a, b], [b, c - a]] of determinant 1.
        """
        self.vector = vector
        self.variances = np.exp(vector[VARIANCE_SLICE])
        self.lengths = np.exp(vector[LENGTH_SLICE])
        self.nugget = float(np.exp(vector[NOISE_INDEX]) + RELATIVE_JITTER * self.variances.sum())
        self.trend_variance = float(np.exp(vector[TREND_INDEX]))
        self.feature_weights = np.exp(vector[FEATURE_SLICE])

        log_ratio = np.log(MAX_SMOOTHNESS / MIN_SMOOTHNESS)
        fraction = expit(vector[SMOOTHNESS_INDEX])
        self.smoothness = float(MIN_SMOOTHNESS * np.exp(log_ratio * fraction))
        self.matern = MaternTable(self.smoothness)
        self._log_smoothness_derivative = log_ratio * fraction * (1 - fraction)

        a, b = vector[ANISOTROPY_SLICE]
        c = np.sqrt(1 + a**2 + b**2)
        self.metric = np.array([[c + a, b], [b, c - a]])
        self._metric_factor = np.linalg.cholesky(self.metric)
        inverse_factor = np.linalg.inv(self._metric_factor)
        # The derivatives of `metric` with respect to a and b, in the transformed coordinates.
        self._metric_derivatives = [
            inverse_factor @ np.array(derivative) @ inverse_factor.T
            for derivative in ([[a / c + 1, 0], [0, a / c - 1]], [[b / c, 1], [1, b / c]])
        ]

    def transform_inputs(self, inputs: KernelInputs) -> KernelInputs:
        """Return `inputs` with isotropic points and weighted features."""
        points = inputs.points.copy()
        points[:, :2] = points[:, :2] @ self._metric_factor
        return KernelInputs(points, inputs.features * self.feature_weights)

    def build_trend_basis(self, inputs: KernelInputs) -> Array:
        """Return B, with shape (row_count, 1 + feature_count). The trend's covariance is B B'."""
        basis = np.ones((len(inputs.points), 1 + inputs.features.shape[1]))
        basis[:, 1:] = np.sqrt(self.trend_variance) * inputs.features
        return basis

    def compute_terms(self, left: KernelInputs, right: KernelInputs) -> PairwiseTerms:
        """Return the factors of the covariance for all pairs of `left` and `right`."""
        root_distances = np.sqrt(np.sqrt(cdist(left.points, right.points)))
        correlations = [self.matern.evaluate(root_distances, length) for length in self.lengths]
        slope_amplitude = (self.variances[1] * left.features) @ right.features.T
        nonlinear_amplitude = cdist(left.features, right.features)
        feature_decay = np.exp(np.log(self.variances[2]) - nonlinear_amplitude)
        nonlinear_amplitude += 1
        nonlinear_amplitude *= feature_decay
        amplitudes = [self.variances[0], slope_amplitude, nonlinear_amplitude]
        return PairwiseTerms(root_distances, feature_decay, correlations, amplitudes)

    def compute_variances(self, inputs: KernelInputs) -> Array:
        """Return each row's variance with the nugget and without the trend, shape (row_count,)."""
        stationary_variance = self.variances[0] + self.variances[2] + self.nugget
        return stationary_variance + self.variances[1] * (inputs.features**2).sum(axis=1)

    def _iterate_derivatives(self, inputs: KernelInputs, terms: PairwiseTerms) -> Iterator[Array]:
        """Yield the derivative of the covariance matrix by each of `vector[:TREND_INDEX]`."""
        row_count = len(inputs.points)
        yield np.diag(np.full(row_count, np.exp(self.vector[NOISE_INDEX])))
        by_lengths = []
        by_smoothness = np.zeros((row_count, row_count))
        for index, amplitude in enumerate(terms.amplitudes):
            by_variance = terms.correlations[index] * amplitude
            by_variance.flat[:: row_count + 1] += RELATIVE_JITTER * self.variances[index]
            yield by_variance
            derivatives = self.matern.differentiate(terms.root_distances, self.lengths[index])
            by_lengths.append(derivatives[0] * amplitude)
            by_smoothness += derivatives[1] * amplitude
        yield by_smoothness * self._log_smoothness_derivative
        yield from by_lengths

        # Scaling the distance is equivalent to scaling all three lengths inversely.
        by_squared_distance = by_lengths[0] + by_lengths[1] + by_lengths[2]
        squared_distances = cdist(inputs.points, inputs.points, "sqeuclidean")
        by_squared_distance /= -2 * (squared_distances + MIN_SQUARED_DISTANCE)
        east, north = (axis[:, None] - axis for axis in inputs.points.T[:2])
        for (east_weight, cross_weight), (_, north_weight) in self._metric_derivatives:
            derivative = east_weight * east + 2 * cross_weight * north
            derivative *= east
            derivative += north_weight * north**2
            derivative *= by_squared_distance
            yield derivative

    def contract_derivatives(
        self, inputs: KernelInputs, terms: PairwiseTerms, precision: Array, dual: Array
    ) -> tuple[Array, Array]:
        """Return tr(precision D) and D dual, for the derivative D by each element of `vector`.

        D is that of the covariance matrix of `inputs` without the trend. The shapes of the results
        are (parameter_count,) and (parameter_count, row_count).
        """
        traces = np.zeros(len(self.vector))
        products = np.zeros((len(self.vector), len(dual)))
        for index, derivative in enumerate(self._iterate_derivatives(inputs, terms)):
            traces[index] = np.vdot(precision, derivative)
            products[index] = derivative @ dual

        # By the log weight of feature x, D_ij = 2 slope_ij x_i x_j - decay_ij (x_i - x_j)².
        features = inputs.features
        squares = features**2
        decay = terms.correlations[2] * terms.feature_decay
        cross_weights = 2 * (self.variances[1] * terms.correlations[1] + decay)
        traces[FEATURE_SLICE] = (features * ((precision * cross_weights) @ features)).sum(axis=0)
        traces[FEATURE_SLICE] -= 2 * np.einsum("ij,ij->i", precision, decay) @ squares
        products[FEATURE_SLICE] = (
            features * (cross_weights @ (features * dual[:, None]))
            - squares * (decay @ dual)[:, None]
            - decay @ (squares * dual[:, None])
        ).T
        return traces, products

"""The marginal likelihood of blocks of rows that share one trend, with its derivatives.

With one block it is exact. With several, the covariance between blocks is that of the trend alone:
K = C + B B', where C is block diagonal. The Woodbury identity then gives K^-1 from the blocks.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import lapack

from ...arrays import Array
from ..base import SingularCovarianceError
from .covariance import FEATURE_SLICE, TREND_INDEX, Kernel, PairwiseTerms
from .inputs import KernelInputs


class Block(NamedTuple):
    """The `inputs` of some rows, and their standardised response `values`, shape (row_count,)."""

    inputs: KernelInputs
    values: Array


class Trend(NamedTuple):
    """The normal distribution of the coefficients of `Kernel.build_trend_basis`."""

    mean: Array
    covariance: Array


class _FactorisedBlock(NamedTuple):
    """A block's transformed inputs, and L^-1 B and L^-1 y for its Cholesky factor L of C."""

    inputs: KernelInputs
    terms: PairwiseTerms
    basis: Array
    factor: Array
    whitened_basis: Array
    whitened_values: Array


def factorise_covariance(covariance: Array, nugget: float) -> Array:
    """Return the lower Cholesky factor of `covariance` plus a diagonal `nugget`.

    `covariance` is overwritten. Raise `FitError` if the sum is not positive definite.
    """
    covariance.flat[:: len(covariance) + 1] += nugget
    factor, status = lapack.dpotrf(covariance.T, lower=1, overwrite_a=1)
    if status:
        raise SingularCovarianceError
    return factor


def solve_lower(factor: Array, right_side: Array) -> Array:
    """Return factor^-1 right_side, for a lower triangular `factor`."""
    return lapack.dtrtrs(factor, right_side, lower=1)[0]


class Likelihood:
    """The likelihood of `blocks` under one kernel.

    Attributes:
        loss: The negative log likelihood, (y' K^-1 y + log det K) / 2, without its constant.
        trend: The posterior of the trend, by generalised least squares with a normal prior.
    """

    def __init__(self, kernel: Kernel, blocks: Sequence[Block]) -> None:
        """Factorise each block. Raise `FitError` if that is numerically impossible."""
        self.kernel = kernel
        self._blocks = [self._factorise_block(block) for block in blocks]
        basis = np.vstack([block.whitened_basis for block in self._blocks])
        values = np.concatenate([block.whitened_values for block in self._blocks])
        trend_precision = np.eye(basis.shape[1]) + basis.T @ basis
        trend_covariance = np.linalg.inv(trend_precision)
        self.trend = Trend(trend_covariance @ (values @ basis), trend_covariance)
        residuals = values - basis @ self.trend.mean
        log_determinant = np.linalg.slogdet(trend_precision)[1] + 2 * sum(
            np.log(block.factor.diagonal()).sum() for block in self._blocks
        )
        squared_norm = residuals @ residuals + self.trend.mean @ self.trend.mean
        self.loss = float(squared_norm + log_determinant) / 2

    def _factorise_block(self, block: Block) -> _FactorisedBlock:
        """Return the factorisation of one block."""
        inputs = self.kernel.transform_inputs(block.inputs)
        terms = self.kernel.compute_terms(inputs, inputs)
        basis = self.kernel.build_trend_basis(inputs)
        factor = factorise_covariance(terms.sum_terms(), self.kernel.nugget)
        whitened = solve_lower(factor, np.column_stack([basis, block.values]))
        return _FactorisedBlock(inputs, terms, basis, factor, whitened[:, :-1], whitened[:, -1])

    def differentiate(self) -> tuple[Array, Array]:
        """Return the gradient of `loss` by `kernel.vector`, and the average information matrix.

        With α = K^-1 y and D_i the derivatives of K, the gradient is (tr(K^-1 D_i) - α' D_i α) / 2,
        and the average information is α' D_i K^-1 D_j α / 2 (Gilmour et al. 1995). That estimates
        the Fisher information without a product of matrices for each hyperparameter.
        """
        coefficients, trend_covariance = self.trend
        slopes = coefficients[1:]
        slope_gradient = 1 - trend_covariance.diagonal()[1:] - slopes**2
        gradient = np.zeros(len(self.kernel.vector))
        gradient[TREND_INDEX] = slope_gradient.sum()
        gradient[FEATURE_SLICE] = 2 * slope_gradient
        information = np.zeros((len(gradient), len(gradient)))
        trend_products = np.zeros((len(gradient), len(coefficients)))
        for block in self._blocks:
            inverse_factor = lapack.dtrtri(block.factor, lower=1)[0]
            dual = (block.whitened_values - block.whitened_basis @ coefficients) @ inverse_factor
            solved_basis = inverse_factor.T @ block.whitened_basis
            precision = inverse_factor.T @ inverse_factor
            precision -= solved_basis @ trend_covariance @ solved_basis.T
            traces, products = self.kernel.contract_derivatives(
                block.inputs, block.terms, precision, dual
            )
            gradient += traces - products @ dual

            trend_effects = block.basis[:, 1:] * slopes
            products[TREND_INDEX] = trend_effects.sum(axis=1)
            products[FEATURE_SLICE] += 2 * trend_effects.T
            whitened_products = products @ inverse_factor.T
            information += whitened_products @ whitened_products.T
            trend_products += products @ solved_basis
        information -= trend_products @ trend_covariance @ trend_products.T
        return gradient / 2, information / 2

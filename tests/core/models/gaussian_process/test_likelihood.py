"""The kernel, the likelihood and its gradient, against scikit-learn and finite differences."""

import numpy as np
import pytest
from process_simulation import make_inputs, make_process, simulate_values
from scipy.stats import multivariate_normal
from spatialfolds.models.gaussian_process import covariance
from spatialfolds.models.gaussian_process.covariance import Kernel
from spatialfolds.models.gaussian_process.likelihood import Block, Likelihood
from spatialfolds.models.gaussian_process.matern import MaternTable
from spatialfolds.models.gaussian_process.prediction import ExactPosterior
from spatialfolds.progress import ignore_progress

sklearn_process = pytest.importorskip("sklearn.gaussian_process")
kernels = sklearn_process.kernels


@pytest.mark.parametrize("smoothness", [0.5, 0.8, 1.5, 2.5, 4])
def test_matern_table_matches_scikit_learn(smoothness):
    distances = np.append(0, np.geomspace(1e-6, 200, 500))
    expected = kernels.Matern(2, nu=smoothness)(distances[:, None], [[0]])[:, 0]
    actual = MaternTable(smoothness).evaluate(distances**0.25, 2)
    np.testing.assert_allclose(actual, expected, rtol=0, atol=2e-7)


@pytest.fixture(params=[0.5, 1.5, 2.5])
def shared_kernel(request):
    """Return a process without features, its inputs and values, and scikit-learn's equivalent."""
    process = make_process(0)
    vector = process.kernel.vector.copy()
    fraction = np.log(request.param / 0.25) / np.log(16)
    vector[covariance.SMOOTHNESS_INDEX] = np.log(fraction / (1 - fraction))
    # With b = 0 the anisotropy is parallel to the axes, as in scikit-learn.
    vector[covariance.ANISOTROPY_SLICE] = [0.75, 0]
    kernel = Kernel(vector)
    process = process._replace(kernel=kernel)
    axis_scales = np.array([2, 0.5]) ** -0.5
    reference_kernel = kernels.ConstantKernel(1, "fixed") + kernels.WhiteKernel(kernel.nugget)
    for index in (0, 2):
        matern = kernels.Matern(kernel.lengths[index] * axis_scales, nu=request.param)
        reference_kernel += kernels.ConstantKernel(kernel.variances[index]) * matern
    inputs = make_inputs(60, 0)
    values = simulate_values(process, kernel.transform_inputs(inputs))
    regressor = sklearn_process.GaussianProcessRegressor(reference_kernel, alpha=0, optimizer=None)
    return process, inputs, values, regressor.fit(inputs.points, values)


def test_likelihood_matches_scikit_learn(shared_kernel):
    process, inputs, values, regressor = shared_kernel
    expected = -regressor.log_marginal_likelihood() - len(values) * np.log(2 * np.pi) / 2
    actual = Likelihood(process.kernel, [Block(inputs, values)]).loss
    assert actual == pytest.approx(expected, abs=1e-4)


def test_gradient_matches_scikit_learn(shared_kernel):
    process, inputs, values, regressor = shared_kernel
    # scikit-learn 0.24 divides by the zero distances on the diagonal, and then replaces the result.
    with np.errstate(invalid="ignore"):
        reference = -regressor.log_marginal_likelihood(regressor.kernel_.theta, True)[1]
    # The order is the noise, and for each field its variance and two length scales.
    expected = [*reference[[0, 1, 4]], reference[2:4].sum(), reference[5:7].sum()]
    gradient, _ = Likelihood(process.kernel, [Block(inputs, values)]).differentiate()
    np.testing.assert_allclose(gradient[[0, 1, 3]], expected[:3], atol=1e-3)
    # The derivative by a length scale is constant within each segment of the Matérn table.
    np.testing.assert_allclose(gradient[[5, 7]], expected[3:], atol=2e-2)


def test_posterior_matches_scikit_learn(shared_kernel):
    process, inputs, values, regressor = shared_kernel
    targets = make_inputs(25, 0, seed=1)
    expected_mean, expected_covariance = regressor.predict(targets.points, return_cov=True)
    posterior = ExactPosterior(process, process.kernel.transform_inputs(inputs), values)
    targets = process.kernel.transform_inputs(targets)
    mean, variance = posterior.predict(targets, True, ignore_progress)
    error_covariance = posterior.compute_error_covariance(targets, ignore_progress)
    np.testing.assert_allclose(mean, expected_mean, atol=1e-5)
    np.testing.assert_allclose(variance, expected_covariance.diagonal(), atol=1e-5)
    np.testing.assert_allclose(error_covariance, expected_covariance, atol=1e-5)


def make_blocks(axis_count=2):
    """Return two blocks with three features, of which the first has a repeated position."""
    inputs = make_inputs(50, 3, axis_count=axis_count)
    inputs.points[1] = inputs.points[0]
    values = np.random.RandomState(1).normal(size=50)
    return [Block(inputs.select_rows(rows), values[rows]) for rows in (slice(30), slice(30, 50))]


def test_block_likelihood_matches_dense_matrix_from_scikit_learn_kernels():
    kernel = make_process(3).kernel
    first, second = make_blocks()
    points, features = first.inputs.append_rows(second.inputs)
    points = points @ np.linalg.cholesky(kernel.metric)
    features = features * kernel.feature_weights
    amplitudes = [1, features @ features.T, kernels.Matern(3**0.5, nu=1.5)(features)]
    matrix = kernel.nugget * np.eye(50)
    for variance, length, amplitude in zip(kernel.variances, kernel.lengths, amplitudes):
        matrix += variance * amplitude * kernels.Matern(length, nu=kernel.smoothness)(points)
    matrix[:30, 30:] = 0
    matrix[30:, :30] = 0
    matrix += 1 + kernel.trend_variance * features @ features.T
    log_density = multivariate_normal(cov=matrix).logpdf(np.append(first.values, second.values))
    expected = -log_density - 25 * np.log(2 * np.pi)
    assert Likelihood(kernel, [first, second]).loss == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("axis_count", [2, 3])
def test_gradient_of_every_hyperparameter_matches_finite_differences(axis_count):
    vector = make_process(3).kernel.vector
    blocks = make_blocks(axis_count)
    expected = [
        (
            Likelihood(Kernel(vector + step), blocks).loss
            - Likelihood(Kernel(vector - step), blocks).loss
        )
        / 2e-3
        for step in 1e-3 * np.eye(len(vector))
    ]
    gradient, _ = Likelihood(Kernel(vector), blocks).differentiate()
    np.testing.assert_allclose(gradient, expected, rtol=2e-3, atol=1e-2)

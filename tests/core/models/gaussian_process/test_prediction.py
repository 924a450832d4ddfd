"""The approximations for large samples, against the exact process."""

from functools import cache

import numpy as np
import pytest
from process_simulation import make_inputs, make_process, simulate_values
from spatialfolds.models.gaussian_process import estimation
from spatialfolds.models.gaussian_process.inputs import KernelInputs
from spatialfolds.models.gaussian_process.likelihood import Likelihood
from spatialfolds.models.gaussian_process.prediction import ExactPosterior, condition_process
from spatialfolds.progress import ignore_progress

SAMPLE_COUNT = 800
TARGET_COUNT = 300
PATTERNS = ["uniform", "clustered"]


@cache
def simulate_posteriors(pattern, feature_count=2):
    """Return the exact and the approximate posterior, and the targets."""
    process = make_process(feature_count)
    inputs = make_inputs(SAMPLE_COUNT + TARGET_COUNT, feature_count)
    if pattern == "clustered":
        centres = make_inputs(16, 0, seed=3).points.repeat(SAMPLE_COUNT // 16, axis=0)
        inputs.points[:SAMPLE_COUNT] = centres + 0.1 * inputs.points[:SAMPLE_COUNT]
    transformed = process.kernel.transform_inputs(inputs)
    values = simulate_values(process, transformed)[:SAMPLE_COUNT]
    rows = slice(SAMPLE_COUNT)
    blocks = estimation.select_blocks(inputs.select_rows(rows), values, estimation.FULL_LIMITS)
    trend = Likelihood(process.kernel, blocks).trend
    return (
        ExactPosterior(process, transformed.select_rows(rows), values),
        condition_process(process.kernel, trend, transformed.select_rows(rows), values),
        transformed.select_rows(slice(SAMPLE_COUNT, None)),
    )


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize(("feature_count", "tolerance"), [(0, 0.03), (2, 0.15)])
def test_patches_approximate_exact_mean_and_variance(pattern, feature_count, tolerance):
    # A long-range, non-linear effect of spatially independent features is the worst case.
    exact, approximate, targets = simulate_posteriors(pattern, feature_count)
    expected = exact.predict(targets, True, ignore_progress)
    actual = approximate.predict(targets, True, ignore_progress)
    # This is the expected relative increase of the mean squared error.
    assert 0 < np.mean((actual.mean - expected.mean) ** 2) / expected.variance.mean() < tolerance
    assert np.mean(actual.variance / expected.variance) == pytest.approx(1, abs=tolerance)


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("zone_radius", [0.3, np.inf])
def test_error_covariance_approximates_exact_standard_error_of_zonal_mean(pattern, zone_radius):
    exact, approximate, targets = simulate_posteriors(pattern)
    zone = targets.select_rows(np.hypot(*targets.points.T) < zone_radius)
    expected = exact.compute_error_covariance(zone, ignore_progress)
    actual = approximate.compute_error_covariance(zone, ignore_progress)
    assert np.sqrt(actual.mean() / expected.mean()) == pytest.approx(1, abs=0.1)
    assert np.corrcoef(actual.ravel(), expected.ravel())[0, 1] > 0.97


@pytest.mark.parametrize("pattern", PATTERNS)
def test_difference_from_exact_mean_is_continuous_along_transect(pattern):
    exact, approximate, _ = simulate_posteriors(pattern)
    transect = KernelInputs(np.linspace([-1.2, -1], [1.2, 1], 4_000), np.ones((4_000, 2)))
    differences = (
        approximate.predict(transect, False, ignore_progress).mean
        - exact.predict(transect, False, ignore_progress).mean
    )
    assert np.abs(np.diff(differences)).max() < 0.03 * np.ptp(differences)


def test_prediction_is_independent_of_other_targets():
    _, approximate, targets = simulate_posteriors("uniform")
    expected = approximate.predict(targets, False, ignore_progress).mean[:5]
    actual = approximate.predict(targets.select_rows(slice(5)), False, ignore_progress).mean
    np.testing.assert_allclose(actual, expected, atol=1e-9)


def test_block_estimate_predicts_as_well_as_exact_estimate():
    process = make_process(2)
    inputs = make_inputs(1_000, 2)
    values = simulate_values(process, process.kernel.transform_inputs(inputs))
    samples = inputs.select_rows(slice(600))
    exact_limits = estimation.FULL_LIMITS._replace(max_exact_row_count=600, max_step_count=7)
    errors = []
    for limits in (estimation.FULL_LIMITS, exact_limits):
        blocks = estimation.select_blocks(samples, values[:600], limits)
        kernel = estimation.maximise_posterior(blocks, limits, ignore_progress).kernel
        posterior = ExactPosterior(
            process._replace(kernel=kernel), kernel.transform_inputs(samples), values[:600]
        )
        targets = kernel.transform_inputs(inputs.select_rows(slice(600, None)))
        errors.append(
            np.std(posterior.predict(targets, False, ignore_progress).mean - values[600:])
        )
    assert errors[0] < 1.03 * errors[1]

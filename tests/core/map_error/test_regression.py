"""The offset, the confidence interval and the skill test of the RMSE estimate."""

from dataclasses import replace

import numpy as np
import pytest
import spatialfolds as sf
from simulation import simulate_samples
from spatialfolds.map_error.regression import fit_rmse_estimator
from spatialfolds.progress import ignore_progress


@pytest.fixture(scope="module")
def inputs():
    result = simulate_samples(0, "random").map_with_error(models="idw")
    return result.group_results[0].estimator_input


def estimate_error(inputs):
    return fit_rmse_estimator(inputs, ignore_progress).estimate


def test_estimate_is_proportional_to_process_error_at_targets(inputs):
    features = inputs.target_features
    harder_features = replace(features, process_squared_error=4 * features.process_squared_error)
    actual = estimate_error(replace(inputs, target_features=harder_features)).error
    assert actual == pytest.approx(2 * estimate_error(inputs).error)


def test_skill_requires_reported_estimate_significantly_below_baseline(inputs):
    estimate = estimate_error(inputs)
    assert estimate.has_skill
    features = inputs.target_features
    factor = (0.99 * estimate.baseline_error / estimate.error) ** 2
    harder_features = replace(
        features, process_squared_error=factor * features.process_squared_error
    )
    assert not estimate_error(replace(inputs, target_features=harder_features)).has_skill


def test_upper_confidence_bound_is_further_from_estimate_than_lower_bound(inputs):
    estimate = estimate_error(inputs)
    lower_bound, upper_bound = estimate.confidence_bounds
    assert np.log(upper_bound / estimate.error) > 1.1 * np.log(estimate.error / lower_bound)


def test_confidence_interval_of_five_targets_includes_their_independent_noise():
    random_state = np.random.RandomState(0)
    xy = random_state.rand(205, 2)
    result = sf.map_with_error(xy[:200], random_state.randn(200), xy[200:], models="mean")
    # The RMS of five standard normal errors has the 5% and 95% quantiles 0.48 and 1.49.
    assert result.error_low < 0.65
    assert result.error_high > 1.45

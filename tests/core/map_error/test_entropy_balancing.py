"""Entropy balancing of calibration rows towards the prediction locations."""

import numpy as np
import pytest
from spatialfolds.map_error.entropy_balancing import compute_balancing_weights
from spatialfolds.map_error.parameters import DEFAULT_PARAMETERS


def test_weights_sum_to_one_and_shift_feature_mean_to_reference_mean():
    random_state = np.random.RandomState(0)
    calibration_values = random_state.normal(0, 1.2, 5_000)
    reference_values = random_state.normal(0.8, 1, 2_000)
    weights = compute_balancing_weights(
        {"a": calibration_values},
        {"a": reference_values},
        np.zeros(5_000),
        DEFAULT_PARAMETERS.balancing_ridge,
    )
    assert weights.sum() == pytest.approx(1)
    # The ridge penalty makes the balance approximate.
    assert weights @ calibration_values == pytest.approx(0.8, abs=0.2)

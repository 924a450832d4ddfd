"""The error estimate when prediction locations are not spread uniformly among the samples."""

import numpy as np
import pytest
import spatialfolds as sf
from simulation import compute_rmse


def simulate_noisy_response(xy, random_state):
    signal = 5 + np.sin(xy[:, 0] / 150) * 2 + np.cos(xy[:, 1] / 120)
    return signal + random_state.normal(0, 0.5, len(xy))


@pytest.mark.parametrize("distant_target_count", [0, 200])
def test_error_estimate_includes_noise_at_targets_adjacent_to_samples(distant_target_count):
    ratios = []
    coverages = []
    for seed in range(4):
        random_state = np.random.RandomState(seed)
        xy = random_state.rand(60, 2) * 1_000
        adjacent_targets = xy.repeat(5, axis=0) + random_state.randn(300, 2)
        distant_targets = random_state.rand(distant_target_count, 2) * 1_000
        targets = np.vstack([adjacent_targets, distant_targets])
        observed = simulate_noisy_response(xy, random_state)
        target_response = simulate_noisy_response(targets, random_state)
        result = sf.map_with_error(xy, observed, targets, models="idw")
        ratios.append(result.error / compute_rmse(result.predicted, target_response))
        is_covered = (result.lower <= target_response) & (target_response <= result.upper)
        coverages.append(is_covered[: len(adjacent_targets)].mean())
        assert "random folds" in result.verdict
    assert min(ratios) > 0.8
    assert max(ratios) < 1.6
    assert np.mean(coverages) > 0.8


def test_targets_among_samples_are_not_reported_as_near():
    random_state = np.random.RandomState(0)
    xy = random_state.rand(360, 2) * 1_000
    observed = simulate_noisy_response(xy[:60], random_state)
    assert "random folds" not in sf.map_with_error(xy[:60], observed, xy[60:], models="idw").verdict


def test_error_estimate_is_unbiased_when_isolated_locations_dominate_error():
    # Samples and targets have the same distribution: 90% in clusters, 10% isolated and noisier.
    is_isolated = np.arange(2_000) % 10 == 0
    ratios = []
    for seed in range(4):
        random_state = np.random.RandomState(seed)
        cluster_centres = random_state.rand(12, 2)[random_state.randint(12, size=2_000)]
        clustered_xy = cluster_centres + random_state.randn(2_000, 2) / 300
        xy = np.where(is_isolated[:, None], random_state.rand(2_000, 2), clustered_xy)
        response = random_state.randn(2_000) * np.where(is_isolated, 5, 1)
        result = sf.map_with_error(xy[:700], response[:700], xy[700:], models="mean")
        ratios.append(result.error / compute_rmse(result.predicted, response[700:]))
    assert np.mean(ratios) == pytest.approx(1, abs=0.1)

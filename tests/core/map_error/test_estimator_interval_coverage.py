"""Coverage and width of the confidence interval of `map_with_error`, on simulated maps.

`tests/support/interval_coverage.py` derives both bounds.
"""

from functools import cache

import interval_coverage as coverage
import pytest
import spatialfolds as sf

SCENARIOS = [
    pytest.param("classes", "logistic", 100, id="classes"),
    pytest.param("probability", "logistic", 144, id="presence_absence"),
    pytest.param("presence_background", "idw", 60, id="presence_background"),
    # With this many rows, the Gaussian process is an approximation from neighbours.
    pytest.param("numeric", "linear", 676, id="continuous"),
]


@cache
def simulate_intervals(kind, model, sample_count):
    """Return an `IntervalDraw` for each seed."""
    draws = []
    for seed in range(coverage.DRAW_COUNT):
        simulated_map = coverage.simulate_map(kind, sample_count, seed)
        result = sf.map_with_error(
            simulated_map.sample_xy,
            simulated_map.sample_response,
            simulated_map.target_xy,
            models=model,
            kind=kind,
            predictors=simulated_map.sample_predictors,
            target_predictors=simulated_map.target_predictors,
            level=coverage.CONFIDENCE_LEVEL,
        )
        true_error = coverage.compute_true_error(
            kind, simulated_map.target_response, result.predicted
        )
        draws.append(
            coverage.IntervalDraw(result.error, result.error_low, result.error_high, true_error)
        )
    return draws


@pytest.mark.parametrize(("kind", "model", "sample_count"), SCENARIOS)
def test_confidence_interval_covers_true_map_error(kind, model, sample_count):
    draws = simulate_intervals(kind, model, sample_count)
    assert coverage.count_covering_intervals(draws) >= coverage.MIN_COVERED_COUNT


@pytest.mark.parametrize(("kind", "model", "sample_count"), SCENARIOS)
def test_confidence_interval_width_is_proportional_to_estimation_error(kind, model, sample_count):
    draws = simulate_intervals(kind, model, sample_count)
    assert coverage.compute_relative_width(draws) <= coverage.MAX_RELATIVE_WIDTH

"""The estimators and their intervals agree with closed forms and with numerical references."""

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.stats import norm, t
from spatialfolds.sampling.estimators import StratifiedSample
from spatialfolds.sampling.intervals import compute_score_bounds

Z = norm.ppf(0.975)


def make_simple_sample(size):
    return StratifiedSample(np.zeros(size, dtype=int), np.ones(1))


@pytest.mark.parametrize(("count", "size"), [(0, 20), (3, 20), (20, 20), (1, 1), (400, 5_000)])
def test_proportion_in_one_stratum_has_wilson_interval(count, size):
    estimate = make_simple_sample(size).estimate_proportion(
        np.arange(size) < count, np.ones(size, dtype=bool), 0.95
    )
    margin = Z * np.sqrt(count * (size - count) / size + Z**2 / 4)
    expected = (count + Z**2 / 2 + np.array([-margin, margin])) / (size + Z**2)
    assert [estimate.low, estimate.high] == pytest.approx(expected, abs=1e-6)


# The reference optimiser of SciPy 1.10 oversteps its bounds by a rounding error.
@pytest.mark.filterwarnings("ignore:Values in x were outside bounds")
def test_score_bounds_are_where_pearson_statistic_is_critical():
    counts = np.array([0, 12, 45])
    sizes = np.array([200, 50, 50])
    weights = np.array([0.8, 0.15, 0.05])
    bounds = compute_score_bounds(counts[:, None], sizes, weights[:, None], 0.95)
    for bound in (bounds.lows[0], bounds.highs[0]):
        proportions = minimize(
            lambda p: -(counts @ np.log(p) + (sizes - counts) @ np.log1p(-p)),
            [0.01, 0.3, 0.8],
            bounds=[(1e-12, 0.999)] * 3,
            constraints={"type": "eq", "fun": lambda p, total=bound: weights @ p - total},
            tol=1e-12,
        ).x
        variance = np.sum(weights**2 * proportions * (1 - proportions) / sizes)
        assert abs(bounds.values[0] - bound) / np.sqrt(variance) == pytest.approx(Z, rel=1e-3)


def test_ratio_standard_error_matches_stehman_formula():
    random_state = np.random.RandomState(0)
    strata = np.repeat([0, 1, 2], [30, 20, 40])
    fractions = np.array([0.6, 0.1, 0.3])
    domain = random_state.rand(90) < 0.6
    is_success = domain & (random_state.rand(90) < 0.7)
    estimate = StratifiedSample(strata, fractions).estimate_proportion(is_success, domain, 0.95)
    columns = [np.array([is_success, domain], float)[:, strata == index] for index in range(3)]
    numerator, denominator = fractions @ [values.mean(axis=1) for values in columns]
    gradient = np.array([1, -numerator / denominator]) / denominator
    variances = [gradient @ np.cov(values) @ gradient / values.shape[1] for values in columns]
    assert estimate.value == pytest.approx(numerator / denominator)
    assert estimate.standard_error == pytest.approx(np.sqrt(fractions**2 @ variances))


def test_symmetric_values_have_student_interval():
    values = np.arange(9.0)
    estimate = make_simple_sample(9).estimate_mean(values, np.ones(9, dtype=bool), 0.9)
    expected = t.interval(0.9, 8, 4, values.std(ddof=1) / 3)
    assert (estimate.low, estimate.high) == pytest.approx(expected)


def test_interval_of_skewed_mean_is_rarely_too_low():
    sample = make_simple_sample(60)
    squared_errors = np.random.RandomState(0).normal(size=(2_000, 60)) ** 2
    highs = [sample.estimate_mean(row, np.ones(60, dtype=bool), 0.9).high for row in squared_errors]
    # Student's interval is too low in 10% of these samples, where 5% is nominal.
    assert 0.04 < np.mean(np.less(highs, 1)) < 0.075

"""The contribution of the Gaussian process to the error estimate, on simulated maps."""

import numpy as np
import pytest
import simulated_maps
import spatialfolds as sf
from simulated_maps import CELL_CENTRES
from simulation import compute_rmse, simulate_samples
from spatialfolds.map_error.realisation import compute_realisation_standard_error
from spatialfolds.models.base import FitError
from spatialfolds.models.gaussian_process.model import FittedGaussianProcess, GaussianProcess
from spatialfolds.models.gaussian_process.prediction import PredictiveDistribution


@pytest.mark.parametrize("models", [["idw"], ["idw", "gaussian_process"]])
def test_process_squared_error_is_squared_bias_plus_variance(models):
    result = simulate_samples(0, "random").map_with_error(models=models)
    group_result = result.group_results[0]
    features = group_result.estimator_input.target_features
    mean, variance = group_result.process.predict_distribution(result.representative_targets)
    expected = (mean - features.predicted[:, 0]) ** 2 + variance
    np.testing.assert_allclose(features.process_squared_error, expected)


def test_failed_process_raises_error_that_names_it(monkeypatch):
    def raise_fit_error(*arguments):
        raise FitError

    monkeypatch.setattr(GaussianProcess, "fit", raise_fit_error)
    with pytest.raises(sf.SpatialFoldsError, match="Gaussian process"):
        simulate_samples(0, "random").map_with_error(models="idw")


def test_held_out_errors_correct_overconfident_process(monkeypatch):
    samples = simulate_samples(0, "random")
    expected = samples.map_with_error(models="gaussian_process").error
    predict = FittedGaussianProcess.predict

    def predict_overconfidently(*arguments):
        output = predict(*arguments)
        return output if output.spread is None else output._replace(spread=output.spread / 10)

    monkeypatch.setattr(FittedGaussianProcess, "predict", predict_overconfidently)
    actual = samples.map_with_error(models="gaussian_process").error
    assert actual == pytest.approx(expected, rel=0.01)


def test_error_estimate_is_robust_to_outliers_in_target_predictors():
    samples = simulate_samples(1, "random")
    expected = samples.map_with_error(models="forest").error
    samples.target_predictors[:3] = 500
    actual = samples.map_with_error(models="forest", missing="none").error
    assert actual == pytest.approx(expected, rel=0.03)


@pytest.mark.parametrize(("jitter_std", "has_site_ids"), [(1e-5, False), (1e-2, True)])
def test_duplicated_observations_do_not_lower_error_estimate(jitter_std, has_site_ids):
    samples = simulate_samples(2, "random")
    row_count = 2 * len(samples.xy)
    xy = samples.xy.repeat(2, axis=0) + jitter_std * np.random.RandomState(0).randn(row_count, 2)
    arguments = (xy, samples.observed.repeat(2), samples.targets)
    site = np.arange(row_count) // 2 if has_site_ids else None
    actual = sf.map_with_error(*arguments, models="idw", site=site).error
    expected = sf.map_with_error(samples.xy, samples.observed, samples.targets, models="idw").error
    assert actual > 0.9 * expected


def test_confidence_interval_covers_true_rmse_in_small_prediction_area():
    covered_count = 0
    for seed in range(16):
        random_state = np.random.RandomState(seed)
        response = simulated_maps.simulate_field(random_state, 0.08)
        sample_cells = simulated_maps.sample_cells(random_state, "clustered")
        distances_to_centre = np.hypot(*(CELL_CENTRES - random_state.rand(2)).T)
        target_cells = np.setdiff1d(np.argsort(distances_to_centre)[:230], sample_cells)
        result = sf.map_with_error(
            CELL_CENTRES[sample_cells],
            response[sample_cells],
            CELL_CENTRES[target_cells],
            models="idw",
        )
        true_rmse = compute_rmse(result.predicted, response[target_cells])
        covered_count += result.error_low <= true_rmse <= result.error_high
    # The nominal coverage of 90% corresponds to 14.4 of 16 draws.
    assert covered_count >= 13


@pytest.mark.parametrize("target_count", [20, 900])
def test_realisation_standard_error_matches_monte_carlo_simulation(target_count):
    random_state = np.random.RandomState(0)
    xy = random_state.rand(15, 2)
    observed = np.sin(5 * xy[:, 0]) * np.cos(4 * xy[:, 1])
    result = sf.map_with_error(xy, observed, random_state.rand(target_count, 2), models="idw")
    process = result.group_results[0].process
    targets = result.representative_targets
    covariance = process.compute_error_covariance(targets)
    # One corner contributes much of the squared error.
    bias = np.where(targets.points.max(axis=1) < 0.4, 3, 0.3) * np.sqrt(covariance.diagonal())
    errors = bias + random_state.randn(3_000, target_count) @ np.linalg.cholesky(covariance).T
    totals = (errors**2).sum(axis=1)
    expected = np.sqrt(np.log1p(totals.var() / totals.mean() ** 2)) / 2
    distribution = PredictiveDistribution(bias, covariance.diagonal())
    actual = compute_realisation_standard_error(process, targets, distribution, 300)
    assert actual == pytest.approx(expected, rel=0.05)

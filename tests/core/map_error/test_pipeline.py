"""Model selection, calibration subsampling and degenerate samples in the error pipeline."""

import numpy as np
import pytest
import spatialfolds as sf
from map_error_parameters import override_parameters
from simulation import simulate_samples


def make_uninformative_model(frequencies):
    """Return a model that ignores its training rows and predicts a high-frequency wave."""

    def predict_wave(train_xy, train_predictors, train_response, test_xy, test_predictors):
        return 0.6 * np.sin(test_xy @ frequencies)

    return predict_wave


def test_selection_among_40_models_does_not_bias_residuals_downward():
    random_state = np.random.RandomState(0)
    ratios = []
    for _ in range(5):
        xy = random_state.rand(40, 2)
        noise = random_state.normal(size=40)
        models = {
            f"m{index}": make_uninformative_model(random_state.normal(0, 300, 2))
            for index in range(40)
        }
        result = sf.map_with_error(xy, noise, random_state.rand(300, 2), models=models)
        residuals = result.group_results[0].estimator.residuals
        ratios.append(np.sqrt(np.mean(residuals**2) / np.mean(noise**2)))
    # No model can predict noise, so a ratio below 1 would be selection bias.
    assert np.mean(ratios) > 0.99


def test_calibration_subsample_changes_error_estimate_by_under_15_percent(monkeypatch):
    design_count = 5
    subsample_size = 110
    samples = simulate_samples(0, "random")
    full_result = samples.map_with_error()
    override_parameters(monkeypatch, max_calibration_sample_count=subsample_size)
    result = samples.map_with_error()
    assert len(result.group_results[0].estimator.residuals) == design_count * subsample_size
    assert result.scores[1]["n"] == len(samples.xy)
    assert result.error == pytest.approx(full_result.error, rel=0.15)
    assert "Methods" in sf.report(result)


@pytest.mark.parametrize(
    "scenario",
    ["constant", "exact_fit", "collinear", "twelve_samples", "geographic", "zero_inflated"],
)
def test_degenerate_samples_produce_finite_results_and_report(scenario):
    random_state = np.random.RandomState(0)
    row_count = 12 if scenario == "twelve_samples" else 60
    xy = random_state.uniform(0, 50, (row_count, 2))
    if scenario == "collinear":
        xy[:, 1] = 0
    predictors = random_state.rand(60, 1)[:row_count]
    target_predictors = random_state.rand(99, 1)
    targets = random_state.uniform(0, 50, (99, 2))
    responses = {
        "constant": np.full(row_count, 2.5),
        "exact_fit": 3 * predictors[:, 0],
        "zero_inflated": (xy[:, 0] - 40).clip(0),
    }
    response = responses.get(scenario, np.sin(xy[:, 0] / 9))
    result = sf.map_with_error(
        xy,
        response,
        targets,
        models=["linear", "kriging"],
        threshold=1,
        predictors=predictors,
        target_predictors=target_predictors,
        crs=4326 if scenario == "geographic" else None,
    )
    assert 0 <= result.error_low <= result.error <= result.error_high < np.inf
    assert np.isfinite(list(result.prediction.bands.values())).all()
    if response.min() >= 0:
        assert result.lower.min() >= 0
    assert "Methods" in sf.report(result)

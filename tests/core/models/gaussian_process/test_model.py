"""The `gaussian_process` model, through the public functions."""

import numpy as np
import pytest
import spatialfolds as sf
from process_simulation import fit_process
from response_kinds import get_model_output
from scipy.spatial.distance import cdist
from spatialfolds.models.base import ModelSettings
from spatialfolds.models.gaussian_process import model
from spatialfolds.models.kriging.ordinary import Kriging
from spatialfolds.models.stacking import fit_ensemble

RANDOM_STATE = np.random.RandomState(0)
XY = RANDOM_STATE.uniform(0, 5_000, (260, 2))
TARGETS = RANDOM_STATE.uniform(0, 5_000, (200, 2))
NOISE = RANDOM_STATE.normal(size=260)


def evaluate_waves(xy):
    return np.sin(xy[:, 0] / 700) + np.cos(xy[:, 1] / 900)


def predict_process(xy, response, targets=TARGETS, **keywords):
    return sf.predict_surface(
        xy, response, targets, "gaussian_process", kind="numeric", allow_negative=True, **keywords
    )


def get_estimates(surface):
    """Return the covariance table as a dictionary, and the variogram."""
    (table,) = surface.fitted_models[0].build_tables()
    return dict(table.rows), table.variogram


def simulate_field(xy, correlate):
    return np.linalg.cholesky(correlate(cdist(xy, xy)) + 1e-6 * np.eye(len(xy))) @ NOISE


@pytest.mark.parametrize(
    ("correlate", "minimum", "maximum"),
    [(lambda d: np.exp(-d / 1_500), 0.3, 0.8), (lambda d: np.exp(-((d / 900) ** 2)), 2.5, 4)],
    ids=["exponential", "gaussian"],
)
def test_smoothness_is_estimated(correlate, minimum, maximum):
    estimates, _ = get_estimates(fit_process(XY, simulate_field(XY, correlate)))
    assert minimum < estimates["Matérn smoothness"] < maximum


@pytest.mark.parametrize("is_geographic", [False, True])
def test_anisotropy_is_estimated(is_geographic):
    azimuth = np.radians(60)
    axes = np.array(
        [[np.sin(azimuth), 3 * np.cos(azimuth)], [np.cos(azimuth), -3 * np.sin(azimuth)]]
    )
    response = simulate_field(XY @ axes, lambda d: (1 + d / 1_000) * np.exp(-d / 1_000))
    # At latitude 60°, a degree of longitude is half as long as one of latitude.
    positions = np.array([20, 60]) + XY / [55_600, 111_200] if is_geographic else XY
    surface = fit_process(positions, response, crs="EPSG:4326" if is_geographic else None)
    _, variogram = get_estimates(surface)
    assert variogram.azimuth == pytest.approx(60, abs=6)
    assert variogram.ratio == pytest.approx(1 / 3, abs=0.08)
    assert variogram.minor_semivariances[20] > 2 * variogram.major_semivariances[20]


def test_nugget_and_standard_error_are_in_response_units():
    response = 100 * evaluate_waves(XY) + 10 * NOISE
    estimates, _ = get_estimates(fit_process(XY, response))
    assert estimates["nugget"] == pytest.approx(100, rel=0.25)
    assert predict_process(XY, response).std_error.mean() == pytest.approx(11, rel=0.15)


def test_duplicated_rows_do_not_change_predictions():
    response = evaluate_waves(XY[:60]) + 0.3 * NOISE[:60]
    expected = predict_process(XY[:60], response)
    actual = predict_process(np.tile(XY[:60], (3, 1)), np.tile(response, 3))
    np.testing.assert_allclose(actual.predicted, expected.predicted, atol=1e-6)
    np.testing.assert_allclose(actual.std_error, expected.std_error, atol=1e-6)


def test_repeated_sites_with_varying_predictor_keep_site_effects():
    sites = XY[:12]
    xy = sites.repeat(100, axis=0)
    predictor = np.random.RandomState(1).normal(size=(1_200, 1))
    response = evaluate_waves(xy) + 2 * predictor[:, 0] + 0.1 * np.resize(NOISE, 1_200)
    prediction = predict_process(
        xy, response, sites, predictors=predictor, target_predictors=np.ones((12, 1))
    )
    np.testing.assert_allclose(prediction.predicted, evaluate_waves(sites) + 2, atol=0.1)


def test_more_predictors_than_rows():
    random_state = np.random.RandomState(2)
    factors = random_state.normal(size=(130, 3))
    spectra = factors @ random_state.normal(size=(3, 150)) + random_state.normal(0, 0.3, (130, 150))
    response = factors[:, 0] + 0.1 * NOISE[:130]
    prediction = predict_process(
        XY[:30], response[:30], XY[30:130], predictors=spectra[:30], target_predictors=spectra[30:]
    )
    assert np.std(prediction.predicted - response[30:]) < 0.25


def test_categorical_predictor_is_used():
    levels = np.arange(120) % 3
    response = np.array([0, 5, 1])[levels] + 0.1 * NOISE[:120]
    soil = np.array(["clay", "sand", "loam"])[levels]
    prediction = predict_process(
        XY[:60],
        response[:60],
        XY[60:120],
        predictors={"soil": soil[:60]},
        target_predictors={"soil": soil[60:]},
    )
    assert np.abs(prediction.predicted - response[60:]).max() < 0.5


@pytest.mark.parametrize(
    "xy",
    [
        XY[:3],
        XY[:40] * [1, 0],
        np.vstack([XY[:40], XY[:40] + 1e-7]),
        np.vstack([XY[:40], [1e7, 0]]),
    ],
    ids=["three rows", "collinear", "nearly coincident", "spatial outlier"],
)
def test_degenerate_positions_reproduce_noise_free_trend(xy):
    predictor = np.resize(NOISE[:40], (len(xy), 1))
    prediction = predict_process(
        xy, 3 * predictor[:, 0], xy, predictors=predictor, target_predictors=predictor
    )
    np.testing.assert_allclose(prediction.predicted, 3 * predictor[:, 0], atol=0.3)
    assert np.isfinite(prediction.std_error).all()


def test_constant_response_has_no_error():
    prediction = predict_process(XY[:20], np.full(20, 0.1))
    np.testing.assert_allclose(prediction.predicted, 0.1)
    np.testing.assert_array_equal(prediction.std_error, 0)


@pytest.mark.parametrize(("row_count", "max_fold_count"), [(60, 50), (60, 2), (780, 2)])
def test_held_out_response_changes_no_prediction_of_its_fold(
    row_count, max_fold_count, monkeypatch
):
    monkeypatch.setattr(model, "MAX_FULLY_FITTED_FOLD_COUNT", max_fold_count)
    random_state = np.random.RandomState(3)
    xy = random_state.uniform(0, 5_000, (row_count, 2))
    response = evaluate_waves(xy) + random_state.normal(0, 0.2, row_count)
    folds = sf.random_folds(xy, k=3)
    _, test_rows = folds.train_test(1)
    modified_response = response.copy()
    modified_response[test_rows[0]] += 30
    expected, actual = (
        get_model_output(sf.cross_validate_surface(xy, values, folds, models="gaussian_process"))
        for values in (response, modified_response)
    )
    np.testing.assert_array_equal(actual[test_rows], expected[test_rows])
    assert not np.allclose(actual, expected)


def test_surface_report_shows_covariance():
    pytest.importorskip("matplotlib")
    report = sf.report(fit_process(XY[:40], evaluate_waves(XY[:40])))
    assert "Matérn smoothness" in report
    assert "relative lag, eastwards" in report
    assert "Gaussian Processes for Machine Learning" in report


def test_ensemble_tables_include_covariance_of_member_with_smaller_weight():
    response = evaluate_waves(XY[:40]) + 0.1 * NOISE[:40]
    data = fit_process(XY[:40], response).data
    models = [Kriging(ModelSettings()), model.GaussianProcess(ModelSettings())]
    tables = fit_ensemble(models, [0.8, 0.2], data).build_tables()
    assert "Covariance (Gaussian process regression)" in [table.title for table in tables]

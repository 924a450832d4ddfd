"""A failed fit is reported and never scored, and `ensemble` in MODELS has an effect."""

import numpy as np
import pytest
import spatialfolds as sf

XY = np.random.RandomState(0).uniform(0, 1_000, (60, 2))
RESPONSE = np.sin(XY[:, 0] / 200) + np.random.RandomState(1).normal(0, 0.1, 60)
TARGETS = XY + 40


def make_failing_model(failing_call_indices):
    calls = []

    def predict_sine(train_xy, train_predictors, train_response, test_xy, test_predictors):
        calls.append(None)
        if len(calls) - 1 in failing_call_indices:
            raise np.linalg.LinAlgError
        return np.sin(test_xy[:, 0] / 200)

    return predict_sine


def test_model_that_fails_in_one_fold_is_excluded_and_reported():
    result = sf.map_with_error(XY, RESPONSE, TARGETS, models=[make_failing_model({3}), "idw"])
    assert list(result.weights) == ["idw"]
    assert "predict_sine could not be fitted, or returned no prediction, in 1 of" in " ".join(
        notice for notice in result.notices if notice.is_warning
    )


def test_failure_of_the_only_model_raises_error():
    with pytest.raises(sf.SpatialFoldsError, match=r"predict_sine.*No model remains"):
        sf.map_with_error(XY, RESPONSE, TARGETS, models=make_failing_model({3}))


def test_ensemble_adds_the_default_members_to_a_single_model():
    result = sf.map_with_error(XY, RESPONSE, TARGETS, models=["idw", "ensemble"])
    assert set(result.models) == {"idw", "gaussian_process", "extra_trees", "kriging"}
    assert "ensemble of gaussian_process, extra_trees, kriging, idw" in " ".join(result.notices)


def test_ensemble_reports_failed_member():
    surface = sf.fit_surface(XY[:4], RESPONSE[:4], "ensemble")
    assert "a fit failed within the training rows: ordinary kriging" in " ".join(surface.notices)


def test_ensemble_with_no_validated_member_is_not_scored():
    models = {
        "first": make_failing_model({0}),
        "second": make_failing_model({0}),
        "ensemble": "ensemble",
    }
    # The ensemble comes first, so both members fail in its first inner fold.
    models = dict(reversed(models.items()))
    result = sf.cross_validate_surface(XY, RESPONSE, sf.random_folds(XY, k=3), models=models)
    assert np.isnan(result.predicted(model="ensemble")).sum() == 20


def test_group_with_one_class_is_not_reported_as_having_too_few_sites():
    is_second = np.arange(len(XY)) % 2
    labels = np.where(is_second | (RESPONSE > 0), "grass", "sand")
    result = sf.map_with_error(XY, labels, TARGETS, models="idw", by=is_second)
    assert (
        "Groups not mapped: 1. The estimate requires at least two classes, but the samples have "
        "one. Add samples of another class, or select another RESPONSE." in result.notices
    )


def test_surface_error_names_the_cause_of_the_failed_fit():
    with pytest.raises(sf.SpatialFoldsError, match=r"lag bins\. Increase MAX_LAG"):
        sf.fit_surface(XY, RESPONSE, "kriging", max_lag=1)


def test_surface_error_includes_the_message_of_a_matrix_error():
    class SingularEstimator:
        def fit(self, features, response):
            np.linalg.inv(np.zeros((2, 2)))

    with pytest.raises(sf.SpatialFoldsError, match="matrix computation failed: Singular matrix"):
        sf.fit_surface(XY, RESPONSE, SingularEstimator())

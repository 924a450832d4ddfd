"""The models that a map stacks by default."""

import numpy as np
import pytest
import spatialfolds as sf
from spatialfolds.mapping import default_members
from spatialfolds.models import registry
from spatialfolds.models.base import ModelSettings

RANDOM_STATE = np.random.RandomState(0)
XY = RANDOM_STATE.uniform(0, 3_000, (40, 2))
PREDICTORS = RANDOM_STATE.normal(size=(40, 2))
RESPONSE = PREDICTORS[:, 0] + np.sin(XY[:, 0] / 500)
LABELS = np.where(RESPONSE > 0, "high", "low")
KRIGING_MEMBERS = ["gaussian_process", "extra_trees", "regression_kriging", "kriging"]


def list_members(response, predictors=PREDICTORS, by=None, **settings):
    model = "mean" if predictors is None else "extra_trees"
    data = sf.fit_surface(XY, response, model, predictors=predictors, by=by).data
    members, _ = default_members.select_default_members(data, ModelSettings(**settings))
    return list(members)


@pytest.mark.parametrize(
    ("response", "predictors", "expected"),
    [
        (RESPONSE, PREDICTORS, KRIGING_MEMBERS),
        (RESPONSE, None, ["gaussian_process", "extra_trees", "kriging"]),
        (LABELS, PREDICTORS, ["logistic", "idw", "extra_trees"]),
        (LABELS, None, ["idw", "extra_trees"]),
    ],
)
def test_members_without_scikit_learn(response, predictors, expected, monkeypatch):
    monkeypatch.setattr(registry, "has_scikit_learn", lambda: False)
    assert list_members(response, predictors) == expected


def test_linear_model_replaces_kriging_in_a_large_sample(monkeypatch):
    monkeypatch.setattr(default_members, "MAX_KRIGING_POSITION_COUNT", 39)
    assert list_members(RESPONSE) == ["gaussian_process", "extra_trees", "linear"]


def test_sample_size_is_that_of_the_largest_group(monkeypatch):
    monkeypatch.setattr(default_members, "MAX_KRIGING_POSITION_COUNT", 20)
    assert list_members(RESPONSE, by=["a", "b"] * 20) == KRIGING_MEMBERS


@pytest.mark.parametrize(
    "settings",
    [
        {"variogram": "spherical"},
        {"partial_sill": 1, "range_parameter": 500},
        {"max_lag": 900},
        {"neighbours": 12},
    ],
)
def test_kriging_parameters_keep_kriging_in_a_large_sample(settings, monkeypatch):
    monkeypatch.setattr(default_members, "MAX_KRIGING_POSITION_COUNT", 39)
    assert list_members(RESPONSE, **settings) == KRIGING_MEMBERS


@pytest.mark.parametrize("model", ["idw", "gaussian_process"])
def test_map_has_one_covariance_table_whether_or_not_process_is_member(model):
    tables = sf.map_with_error(XY, RESPONSE, XY + 50, models=model).build_tables()
    assert sum(table.variogram is not None for table in tables) == 1

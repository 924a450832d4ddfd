"""The extremely randomised trees, compared with scikit-learn's and with a literal traversal."""

import numpy as np
import pytest
import spatialfolds as sf
from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor
from spatialfolds import parallel
from spatialfolds.models import extra_trees, registry
from spatialfolds.models.tree_growing import GrowthSettings, TreeGrower

RANDOM_STATE = np.random.RandomState(0)
XY = RANDOM_STATE.uniform(0, 3_000, (260, 2))
PREDICTORS = RANDOM_STATE.normal(size=(260, 2))
RESPONSE = PREDICTORS[:, 0] + 2 * np.sin(XY.sum(axis=1) / 700) + RANDOM_STATE.normal(0, 0.3, 260)
LABELS = np.array(["a", "b", "c"])[np.digitize(RESPONSE, [-1, 1])]
FEATURES = np.column_stack([PREDICTORS, XY, XY[:, 0] + XY[:, 1], XY[:, 0] - XY[:, 1]])
TRAIN = slice(60)
TEST = slice(60, None)


def predict_test_rows(response):
    return sf.predict_surface(
        XY[TRAIN],
        response[TRAIN],
        XY[TEST],
        "extra_trees",
        predictors=PREDICTORS[TRAIN],
        target_predictors=PREDICTORS[TEST],
    )


def compute_rms(values):
    return np.sqrt(np.mean(values**2))


def grow_trees(features, response, settings):
    grower = TreeGrower(features.astype(np.float32), response, settings, np.random.RandomState(1))
    return grower.grow_trees(np.tile(np.arange(len(response)), (5, 1)))


def test_regression_matches_scikit_learn_within_monte_carlo_error(monkeypatch):
    monkeypatch.setattr(extra_trees.ExtraTrees, "regression_tree_count", 500)
    reference = ExtraTreesRegressor(500, max_features=3, min_samples_split=5, random_state=0)
    reference.fit(FEATURES[TRAIN], RESPONSE[TRAIN])
    tree_predictions = np.array([tree.predict(FEATURES[TEST]) for tree in reference.estimators_])
    standard_error = compute_rms(tree_predictions.std(axis=0)) * np.sqrt(2 / 500)
    difference = predict_test_rows(RESPONSE).predicted - tree_predictions.mean(axis=0)
    assert compute_rms(difference) < 1.3 * standard_error


def test_classification_matches_scikit_learn_within_monte_carlo_error(monkeypatch):
    monkeypatch.setattr(extra_trees.ExtraTrees, "classification_tree_count", 500)
    reference = ExtraTreesClassifier(500, max_features=2, random_state=0)
    reference.fit(FEATURES[TRAIN], LABELS[TRAIN])
    expected = reference.predict_proba(FEATURES[TEST]).max(axis=1)
    standard_error = np.sqrt(2 * np.mean(expected * (1 - expected)) / 500)
    assert compute_rms(predict_test_rows(LABELS).probability - expected) < 1.3 * standard_error


def test_traversal_matches_a_literal_descent_and_the_training_leaves():
    trees = grow_trees(FEATURES, RESPONSE, GrowthSettings(3, 5))
    features = FEATURES.astype(np.float32)

    def find_leaf(node, row):
        while trees.nodes.left_children[node] != node:
            is_right = row[trees.nodes.features[node]] > trees.nodes.thresholds[node]
            node = trees.nodes.left_children[node] + is_right
        return node

    leaves = trees.nodes.find_leaves(features, np.arange(5))
    expected = [[find_leaf(root, row) for row in features] for root in range(5)]
    np.testing.assert_array_equal(leaves, expected)
    traversed_pairs = zip(leaves.ravel(), np.tile(np.arange(len(features)), 5))
    assert sorted(traversed_pairs) == sorted(zip(trees.entry_leaves, trees.entry_rows))


def test_nodes_are_split_when_their_first_candidates_are_constant():
    features = np.column_stack([np.zeros((40, 9)), np.arange(40)])
    class_codes = np.arange(40) % 3
    trees = grow_trees(features, class_codes, GrowthSettings(1, 2))
    assert np.bincount(trees.entry_leaves).max() == 1


def test_adjacent_floating_point_values_are_separated():
    features = np.array([[1], [np.nextafter(np.float32(1), np.float32(2))]])
    trees = grow_trees(features, np.array([0, 1]), GrowthSettings(1, 2))
    assert len(trees.nodes.features) == 5 * 3


def test_duplicate_rows_predict_their_class_proportions():
    xy = np.repeat(XY[:12], 4, axis=0)
    labels = np.tile(["a", "a", "a", "b"], 12)
    labels[:4] = ["c", "c", "b", "a"]
    surface = sf.predict_surface(xy, labels, XY[:2], "extra_trees")
    assert list(surface.predicted) == ["c", "a"]
    np.testing.assert_allclose(surface.probability, [0.5, 0.75])


def test_predictions_are_independent_of_the_core_count(monkeypatch):
    monkeypatch.setattr(extra_trees, "MAX_BATCH_VALUE_COUNT", 5_000)
    monkeypatch.setattr(parallel, "count_cores", lambda: 1)
    expected = predict_test_rows(RESPONSE).predicted
    monkeypatch.setattr(parallel, "count_cores", lambda: 3)
    np.testing.assert_array_equal(predict_test_rows(RESPONSE).predicted, expected)


@pytest.mark.parametrize("longitude", [0, 180])
def test_geographic_coordinates_are_used_without_scikit_learn(longitude, monkeypatch):
    monkeypatch.setattr(registry, "has_scikit_learn", lambda: False)
    lonlat = XY / 300 + [longitude - 5, 40]
    lonlat[:, 0] = (lonlat[:, 0] + 180) % 360 - 180
    response = np.sin(XY.sum(axis=1) / 700)
    surface = sf.predict_surface(
        lonlat[TEST], response[TEST], lonlat[TRAIN], "extra_trees", crs="EPSG:4326"
    )
    assert compute_rms(surface.predicted - response[TRAIN]) < 0.3 * response.std()

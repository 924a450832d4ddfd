"""SELECTION forward in cross-validation, in a fitted surface and in a map with its error."""

import json

import numpy as np
import pytest
import spatialfolds as sf
from response_kinds import get_model_output
from spatialfolds.choices import KINDS
from spatialfolds.models import forest, selection


def make_samples(seed, row_count, predictor_count):
    """Return positions, predictors named p0, p1 and so on, and a signal of the first three."""
    random_state = np.random.RandomState(seed)
    xy = random_state.uniform(0, 5_000, (row_count, 2))
    values = random_state.normal(size=(predictor_count, row_count))
    signal = values[0] + 0.8 * values[1] - 0.8 * values[2]
    predictors = {f"p{index}": column for index, column in enumerate(values)}
    return xy, predictors, signal + random_state.normal(0, 0.5, row_count)


def take_rows(predictors, rows, names=None):
    return {name: predictors[name][rows] for name in predictors if names is None or name in names}


XY, PREDICTORS, SIGNAL = make_samples(0, 150, 7)
FOLDS = sf.block_folds(XY, k=3)
RESPONSES = {
    "numeric": SIGNAL,
    "classes": np.array(["low", "mid", "top"])[np.digitize(SIGNAL, [-0.7, 0.7])],
    "probability": 1 * (SIGNAL > 0),
    "presence_background": 1 * (SIGNAL > 0.8),
}


def cross_validate(response=SIGNAL, models="linear", designs=FOLDS, **options):
    options = {"predictors": PREDICTORS, "selection": "forward", **options}
    return sf.cross_validate_surface(XY, response, designs, models=models, **options)


def cross_validate_noise(seed):
    xy, predictors, _ = make_samples(seed, 60, 40)
    response = np.random.RandomState(100 + seed).normal(size=60)
    folds = sf.block_folds(xy, k=4)
    return sf.cross_validate_surface(
        xy, response, folds, models="forest", predictors=predictors, selection="forward"
    )


def test_noise_predictors_show_no_skill(monkeypatch):
    monkeypatch.setattr(forest.Forest, "tree_count", 24)
    results = [cross_validate_noise(seed) for seed in range(3)]
    assert not any(result.has_skill for result in results)
    assert np.mean([result.best_score_row["r2"] for result in results]) < 0


def test_selection_finds_three_of_thirty_predictors_and_lowers_the_error():
    xy, predictors, response = make_samples(0, 100, 30)
    folds = sf.block_folds(xy, k=4)
    selected, unselected = (
        sf.cross_validate_surface(
            xy, response, folds, models="linear", predictors=predictors, selection=option
        )
        for option in ("forward", "none")
    )
    assert set(selected.selected_predictors[:3]) == {"p0", "p1", "p2"}
    assert selected.rmse < unselected.rmse
    assert unselected.selected_predictors == list(predictors)


@pytest.mark.parametrize("kind", KINDS[:-1])
def test_each_response_kind_selects_the_informative_predictors(kind):
    model = "linear" if kind == "numeric" else "logistic"
    result = cross_validate(RESPONSES[kind], model, kind=kind)
    assert set(result.selected_predictors[:3]) == {"p0", "p1", "p2"}
    assert result.selection.fold_counts["p0"] == FOLDS.k


@pytest.mark.parametrize("model", ["regression_kriging", "forest", "ensemble"])
def test_held_out_responses_affect_no_prediction_of_their_fold(model, monkeypatch):
    monkeypatch.setattr(forest.Forest, "tree_count", 4)
    monkeypatch.setattr(forest, "FAST_TREE_COUNT", 4)
    models = ["linear", "idw", model] if model == "ensemble" else [model]
    _, test = FOLDS.train_test(1)
    modified_response = SIGNAL.copy()
    modified_response[test] = 50 * PREDICTORS["p6"][test]
    result = cross_validate(SIGNAL, models)
    modified_result = cross_validate(modified_response, models)
    assert modified_result.selected_predictors != result.selected_predictors
    np.testing.assert_array_equal(
        modified_result.predicted(model=model)[test], result.predicted(model=model)[test]
    )


def test_fold_predictions_equal_a_fit_to_the_predictors_selected_in_that_fold():
    train, test = FOLDS.train_test(2)

    def predict(names, option):
        return sf.predict_surface(
            XY[train],
            SIGNAL[train],
            XY[test],
            "regression_kriging",
            predictors=take_rows(PREDICTORS, train, names),
            target_predictors=take_rows(PREDICTORS, test, names),
            selection=option,
        )

    names = predict(None, "forward").selected_predictors
    assert len(names) < len(PREDICTORS)
    held_out = get_model_output(cross_validate(models="regression_kriging"))[test, 0]
    np.testing.assert_allclose(held_out, predict(names, "none").predicted, atol=1e-6)


def test_models_share_one_search_in_each_training_set(monkeypatch):
    row_counts = []

    def record_search(train, seed, progress):
        row_counts.append(len(train))
        return [0, 1]

    monkeypatch.setattr(selection, "search_predictors", record_search)
    cross_validate(models=["linear", "regression_kriging", "idw"])
    assert row_counts == [*(len(train) for train, _ in FOLDS.split()), len(XY)]


def test_categorical_predictor_is_selected_with_all_its_levels():
    codes = np.random.RandomState(1).randint(0, 5, len(XY))
    predictors = {**PREDICTORS, "soil": np.array(list("abcde"))[codes]}
    surface = sf.fit_surface(
        XY, SIGNAL + 3 * (codes == 3), "linear", predictors=predictors, selection="forward"
    )
    terms = [term for term, _ in surface.fitted_models[0].build_tables()[0].rows]
    assert "soil" in surface.selected_predictors
    assert [term for term in terms if "soil" in term] == [f"soil = {level}" for level in "abcde"]


def test_groups_select_separately_and_the_result_is_their_union():
    is_second = np.arange(len(XY)) % 2 == 1
    response = np.where(is_second, 3 * PREDICTORS["p5"] + 3 * PREDICTORS["p6"], SIGNAL)
    surface = sf.fit_surface(
        XY, response, "linear", predictors=PREDICTORS, by=1 * is_second, selection="forward"
    )
    assert set(surface.selection.final_selections[1][:2]) == {5, 6}
    assert {"p0", "p1", "p2", "p5", "p6"} <= set(surface.selected_predictors)


@pytest.mark.parametrize(
    ("model", "names"), [("linear", ["p0", "p1"]), ("idw", list(PREDICTORS)), ("idw", [])]
)
def test_selection_without_an_effect_gives_a_warning(model, names):
    result = cross_validate(models=model, predictors=take_rows(PREDICTORS, ..., names) or None)
    assert any(notice.startswith("SELECTION has no effect") for notice in result.notices)


def test_unknown_option_is_rejected():
    with pytest.raises(sf.SpatialFoldsError, match="SELECTION"):
        cross_validate(selection="backward")


def test_report_and_record_state_how_often_each_predictor_was_selected():
    result = cross_validate()
    record = json.loads(json.dumps(result.record()))["selection"]
    html = sf.report(result)
    assert record["selection_counts"]["p0"] == record["training_set_count"] == FOLDS.k
    assert 'p0</td><td class="text">yes</td><td class="number">3<' in html
    assert "forward selection (Meyer et al. 2018)" in html


def test_map_applicability_and_importance_use_only_the_selected_predictors():
    target_xy, target_predictors, _ = make_samples(1, 200, len(PREDICTORS))
    landuse = np.array(["arable", "pasture"])[np.arange(len(XY)) % 2]
    result = sf.map_with_error(
        XY,
        SIGNAL,
        target_xy,
        models="linear",
        predictors={**PREDICTORS, "landuse": landuse},
        target_predictors={**target_predictors, "landuse": np.full(200, "arable")},
        selection="forward",
    )
    rejected_names = result.selection.rejected_names
    assert "landuse" in rejected_names
    assert set(result.importance) == set(result.selected_predictors)
    fold_count = sum(fold.max() + 1 for fold in result.group_results[0].predictions.folds)
    assert len(result.selection.fold_selections) == fold_count

    shifted_predictors = {
        name: values + 100 * (name in rejected_names) for name, values in target_predictors.items()
    }
    shifted = result.predict(target_xy, {**shifted_predictors, "landuse": np.full(200, "urban")})
    np.testing.assert_array_equal(shifted.predicted, result.predicted)
    np.testing.assert_array_equal(shifted.dissimilarity, result.dissimilarity)
    assert not any("no sample has" in notice for notice in shifted.notices)

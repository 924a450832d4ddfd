"""The forward search, against a literal implementation and on known nonlinear effects."""

from itertools import combinations

import numpy as np
import pytest
import spatialfolds as sf
from scipy.stats import rankdata
from spatialfolds.models import predictor_search
from spatialfolds.models.inner_folds import make_inner_folds


def make_dataset(response, columns, kind="numeric"):
    xy = np.random.RandomState(0).uniform(0, 5_000, (len(response), 2))
    predictors = {f"p{index}": column for index, column in enumerate(columns)}
    model = "linear" if kind == "numeric" else "logistic"
    return sf.fit_surface(xy, response, model, kind=kind, predictors=predictors).data


def expand_literally(values, levels):
    """Return the list of one predictor's centred terms."""
    if levels is None:
        quantiles = (rankdata(values) - 0.5) / len(values)
        terms = [np.cos(np.pi * k * quantiles) / k for k in range(1, 7)]
    else:
        terms = sorted((1.0 * (values == level) for level in levels), key=lambda term: -term.sum())
    return [np.sqrt(2) * (term - term.mean()) for term in terms]


def score_literally(data, fold_indices, subset):
    """Return the held-out squared error of a ridge regression that is refitted in every fold."""
    predictors = data.metadata.predictors.columns
    terms = [expand_literally(data.values[:, index], predictors[index].levels) for index in subset]
    columns = [np.ones(len(data)), *(term for group in terms for term in group)]
    for first, second in combinations(terms, 2):
        columns += [0.5 * left * right for left in first[:2] for right in second[:2]]
    design = np.column_stack(columns)
    penalty = np.diag([0] + [4] * (len(columns) - 1))
    effective_count = data.row_weights.sum() ** 2 / (data.row_weights**2).sum()
    weights = data.row_weights * effective_count / len(data)
    error = 0
    for fold_index in np.unique(fold_indices):
        is_test = fold_indices == fold_index
        weighted_design = design.T * weights * ~is_test
        coefficients = np.linalg.solve(
            weighted_design @ design + penalty, weighted_design @ data.response_matrix
        )
        squared_errors = ((design @ coefficients - data.response_matrix) ** 2).sum(axis=1)
        error += (squared_errors * weights)[is_test].sum()
    return error


def search_literally(data, fold_indices):
    """Return the selection of Meyer et al. (2018), with every subset scored from scratch."""

    def score_subset(subset):
        return score_literally(data, fold_indices, subset)

    indices = range(data.values.shape[1])
    selected = min(combinations(indices, 2), key=score_subset)
    while len(selected) < len(indices):
        extensions = [(*selected, index) for index in indices if index not in selected]
        best_extension = min(extensions, key=score_subset)
        if score_subset(best_extension) >= score_subset(selected):
            break
        selected = best_extension
    return list(selected)


@pytest.mark.parametrize("kind", ["numeric", "classes", "presence_background"])
def test_search_equals_a_literal_implementation(kind, monkeypatch):
    monkeypatch.setattr(predictor_search, "MAX_BATCH_VALUE_COUNT", 3_000)
    random_state = np.random.RandomState(1)
    values = random_state.normal(size=(6, 120)).round(1)
    soil = random_state.choice(list("abcd"), 120)
    signal = values[0] + values[1] ** 2 + values[2] + 2 * (soil == "b")
    responses = {
        "numeric": signal,
        "classes": np.array(["low", "mid", "top"])[np.digitize(signal, [0.5, 2])],
        "presence_background": 1 * (signal > 2.5),
    }
    data = make_dataset(responses[kind], [*values[:3], soil, *values[3:]], kind)
    fold_indices = make_inner_folds(data, 1)
    regression = predictor_search.SurrogateRegression(data, fold_indices)

    candidates = [0, 3, 4, 5, 6]
    errors = regression.score_additions([2, 1], candidates, lambda _: None)
    expected = [score_literally(data, fold_indices, [2, 1, index]) for index in candidates]
    np.testing.assert_allclose(errors, expected, rtol=1e-6)
    assert predictor_search.search_predictors(data, 1) == search_literally(data, fold_indices)


@pytest.mark.parametrize(
    "compute_signal",
    [
        pytest.param(lambda a, b, c: np.abs(a) + np.sin(2.5 * b) + (c > 0.5), id="nonlinear"),
        pytest.param(lambda a, b, c: np.sign(a * b) + 0.7 * c, id="pure interaction"),
        pytest.param(lambda a, b, c: a + b + np.sign(a) * c, id="later interaction"),
    ],
)
def test_search_finds_effects_without_a_linear_component(compute_signal):
    random_state = np.random.RandomState(2)
    values = random_state.normal(size=(30, 200))
    response = compute_signal(*values[[4, 17, 29]]) + random_state.normal(0, 0.5, 200)
    selected = predictor_search.search_predictors(make_dataset(response, values), 1)
    assert set(selected[:3]) == {4, 17, 29}


def test_constant_predictor_is_not_added():
    values = np.random.RandomState(3).normal(size=(2, 80))
    data = make_dataset(values[0] + values[1], [np.full(80, 2.5), *values])
    assert predictor_search.search_predictors(data, 1) == [1, 2]


def test_subsample_of_the_background_retains_rare_presences(monkeypatch):
    monkeypatch.setattr(predictor_search, "MAX_ROW_COUNT", 60)
    values = np.random.RandomState(4).normal(size=(12, 3_000))
    is_present = (values[3] > 1.2) & (values[8] > 1.2)
    data = make_dataset(1 * is_present, values, "presence_background")
    assert predictor_search.search_predictors(data, 1)[:2] == [3, 8]

"""Parameter tuning by nested cross-validation."""

import json
from dataclasses import replace

import numpy as np
import pytest
import spatialfolds as sf
from response_kinds import (
    FOLDS,
    PREDICTORS,
    RESPONSES,
    SIGNAL,
    XY,
    cross_validate_response_kind,
    get_model_output,
)
from spatialfolds.evaluation.tuning import Candidate, TunedModel
from spatialfolds.models import registry
from spatialfolds.models.base import FitError, FittedModel, Model, ModelOutput, ModelSettings
from spatialfolds.models.idw import MODEL as IDW_MODEL
from spatialfolds.models.logistic import Logistic
from spatialfolds.models.mean import Mean

SETTINGS = ModelSettings()


class FormulaModel(Model, FittedModel):
    """Predicts a fixed function of the predictor values."""

    def __init__(self, formula):
        super().__init__(SETTINGS)
        self.formula = formula

    def get_title(self):
        return "formula"

    def describe_method(self, response_kind):
        return "The model was a formula."

    def fit(self, train, progress=None):
        return self

    def predict(self, targets, with_spread=False, progress=None):
        return ModelOutput(self.formula(targets.values)[:, None])


def raise_fit_error(values):
    raise FitError("The run failed.")


def make_idw_candidates(powers):
    return [
        Candidate({"power": power}, IDW_MODEL(replace(SETTINGS, power=power))) for power in powers
    ]


def make_formula_candidates(**formulas):
    return [Candidate({"formula": name}, FormulaModel(value)) for name, value in formulas.items()]


@pytest.fixture
def cross_validate_candidates(monkeypatch):
    """Return a function that cross-validates a `TunedModel`, labelled "tuned"."""

    def cross_validate(candidates, response=SIGNAL, kind="numeric", nominal_parameters=()):
        model = TunedModel(candidates, nominal_parameters)
        model.uses_predictors = True
        monkeypatch.setattr(registry, "resolve_requested_models", lambda *_: {"tuned": model})
        return cross_validate_response_kind(kind, response)

    return cross_validate


def test_grid_scores_equal_cross_validation_under_the_outer_design(
    cross_validate_candidates, monkeypatch
):
    powers = [0.5, 2, 6]
    result = cross_validate_candidates(make_idw_candidates(powers))
    monkeypatch.undo()
    expected = [
        sf.cross_validate_surface(XY, SIGNAL, FOLDS, models="idw", power=power).rmse
        for power in powers
    ]
    np.testing.assert_allclose(result.tunings["tuned"].scores.losses, expected)
    assert result.best_parameters == {"power": powers[np.argmin(expected)]}


def test_held_out_responses_do_not_affect_the_selected_candidate(cross_validate_candidates):
    candidates = make_formula_candidates(
        positive=lambda values: values[:, 0], negative=lambda values: -values[:, 0]
    )
    _, test_indices = FOLDS.train_test(1)
    modified_response = SIGNAL.copy()
    modified_response[test_indices] = -100 * PREDICTORS[test_indices, 0]
    result = cross_validate_candidates(candidates, modified_response)
    assert result.best_parameters == {"formula": "negative"}
    np.testing.assert_array_equal(
        get_model_output(result)[test_indices, 0], PREDICTORS[test_indices, 0]
    )


def test_omitting_hard_rows_is_not_rewarded(cross_validate_candidates):
    # Both formulas are worse than the mean on the hard rows, which the first one omits.
    is_hard = PREDICTORS[:, 1] > 0.5
    response = np.where(is_hard, -PREDICTORS[:, 0], PREDICTORS[:, 0])
    candidates = make_formula_candidates(
        partial=lambda values: np.where(values[:, 1] > 0.5, np.nan, values[:, 0]),
        complete=lambda values: values[:, 0],
    )
    tuning = cross_validate_candidates(candidates, response).tunings["tuned"]
    assert tuning.best_parameters == {"formula": "complete"}
    assert tuning.scores.omitted_counts.tolist() == [is_hard.sum(), 0]
    assert tuning.profiles[0].selection_counts == [0, FOLDS.k]


def test_failed_candidate_is_reported_and_never_selected(cross_validate_candidates):
    candidates = make_formula_candidates(failed=raise_fit_error, poor=lambda values: values[:, 2])
    result = cross_validate_candidates(candidates)
    assert result.best_parameters == {"formula": "poor"}
    assert any(notice.startswith("1 of the 2 combinations") for notice in result.notices)
    candidate_records = json.loads(json.dumps(result.record()))["tuning"]["tuned"]["candidates"]
    assert candidate_records[0]["error"] is None


@pytest.mark.parametrize("kind", ["classes", "probability", "presence_background"])
def test_tuning_maximises_the_primary_metric_of_each_kind(cross_validate_candidates, kind):
    candidates = [
        Candidate({"model": "mean"}, Mean(SETTINGS)),
        Candidate({"model": "logistic"}, Logistic(SETTINGS)),
    ]
    result = cross_validate_candidates(candidates, RESPONSES[kind], kind)
    assert result.best_parameters == {"model": "logistic"}


@pytest.mark.parametrize(
    ("slopes", "nominal_parameters", "is_at_edge"),
    [([3, 1, 2], (), True), ([1, 0, 2], (), False), ([3, 1, 2], ["slope"], False)],
)
def test_notice_names_a_best_value_at_the_edge_of_a_numeric_grid(
    cross_validate_candidates, slopes, nominal_parameters, is_at_edge
):
    candidates = [
        Candidate({"slope": slope}, FormulaModel(lambda values, slope=slope: slope * values[:, 0]))
        for slope in slopes
    ]
    result = cross_validate_candidates(candidates, nominal_parameters=nominal_parameters)
    assert any("slope, 1, is at the edge" in notice for notice in result.notices) == is_at_edge


def test_report_plots_numeric_and_text_parameters(cross_validate_candidates):
    candidates = [
        Candidate({**parameters, "label": label}, model)
        for parameters, model in make_idw_candidates([0.1, 2, 10])
        for label in ("<b>", ["$a$"])
    ]
    result = cross_validate_candidates(candidates)
    html = sf.report(result)
    assert "RMSE against power" in html
    assert "RMSE against label" in html
    assert "Every value of label gave the same error." in html
    assert "We tuned power, label by nested cross-validation" in html
    assert "<b>" not in html

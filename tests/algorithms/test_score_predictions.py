"""Scoring external predictions from a table without geometry, in qgis_process."""

import pytest
from layers import make_memory_layer, read_attributes, run_algorithm


@pytest.fixture(scope="module")
def class_scores(profile, tmp_path_factory):
    """Return the scores of class predictions in which one label is a spreadsheet formula."""
    directory = tmp_path_factory.mktemp("scores")
    input_path = directory / "predictions.csv"
    input_path.write_text("reference,prediction,fold\na,a,1\n=1+1,a,1\n=1+1,=1+1,2\na,,2\n")
    profile.run_algorithm(
        "scorepredictions",
        INPUT=input_path,
        OBSERVED="reference",
        PREDICTED="prediction",
        KIND="classes",
        SCORES=directory / "scores.csv",
        REPORT=directory / "report.html",
    )
    return read_attributes(directory / "scores.csv")


def test_score_table_has_pooled_fold_and_class_rows(class_scores):
    assert class_scores["scope"] == ["pooled", "fold", "fold", "class", "class"]


def test_formula_label_is_escaped_in_csv_output(class_scores):
    assert class_scores["class"][3] == "'=1+1"


def test_accuracy_excludes_rows_without_prediction(class_scores):
    accuracies = [float(value) for value in class_scores["accuracy"][:3]]
    assert accuracies == pytest.approx([2 / 3, 0.5, 1])


def test_stratified_sample_warns_of_equal_weights():
    xy = [(index, 0) for index in range(6)]
    labels = list("aabbab")
    layer = make_memory_layer(
        xy, observed=labels, mapped=sorted(labels), stratum=sorted(labels), weight=[9.0] * 6
    )
    results = run_algorithm(
        "scorepredictions", INPUT=layer, OBSERVED="observed", PREDICTED="mapped"
    )
    assert "equal weights" in results["warnings"]
    assert "validatemap" in results["warnings"]

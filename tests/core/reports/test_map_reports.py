"""The wording, baselines and citations of the report on a map with an error estimate."""

import html
import re

import numpy as np
import pytest
import spatialfolds as sf
from spatialfolds.models import registry
from spatialfolds.models.base import ModelSettings
from spatialfolds.reports import methods

XY = np.random.RandomState(0).rand(40, 2) * 1000
TARGETS = np.random.RandomState(1).rand(50, 2) * 1000


def parse_methods_and_references(report):
    """Return the methods paragraph and the list of references."""
    paragraph, references = re.split("<h2>(?:Methods|References)</h2>", report)[1:]
    return re.sub("<[^>]*>", "", paragraph), re.findall(
        r'<p class="references">(.*?)</p>', references
    )


@pytest.fixture(scope="module")
def class_map():
    labels = np.where(XY[:, 0] > 400, "forest", "water")
    return sf.map_with_error(XY, labels, targets=TARGETS, models=["idw", "mean"])


@pytest.fixture(scope="module")
def class_report(class_map):
    return html.unescape(sf.report(class_map))


@pytest.fixture(scope="module")
def continuous_report():
    observed = np.sin(XY[:, 0] / 200) + 0.1 * np.random.RandomState(2).randn(len(XY))
    result = sf.map_with_error(XY, observed, targets=TARGETS, models=["idw", "mean"])
    return html.unescape(sf.report(result))


def test_weighting_explanation_is_valid_for_accuracy(class_report):
    (explanation,) = re.findall(r"<p[^>]*>([^<]*unweighted estimate[^<]*)</p>", class_report)
    assert "better of the two if the prediction area is easier" in explanation
    assert not re.search("lower|higher", explanation)


def test_class_report_tabulates_only_the_weighted_baseline(class_map, class_report):
    rows = re.findall(r"<tr.*?</tr>", class_report.split("<h2>Settings</h2>")[0])
    baseline_title = class_map.models["mean"].get_title()
    baseline_rows = [row for row in rows if "baseline" in row or baseline_title in row]
    assert len(baseline_rows) == 1
    assert f"accuracy {round(100 * (1 - class_map.baseline_error))}%" in baseline_rows[0]


def test_class_report_explains_difference_between_map_and_member(class_report):
    assert ">this map (nested stacking)</td>" in class_report
    assert "stacking weights estimated without its region" in class_report


def test_continuous_methods_mention_no_other_response_type(continuous_report):
    paragraph, _ = parse_methods_and_references(continuous_report)
    assert not re.search(r"presence|background|\bclass", paragraph)


@pytest.mark.parametrize("model_name", ["forest", "boosting", "mean", "idw", "linear", "kriging"])
def test_model_sentences_for_continuous_response_mention_no_other_response_type(model_name):
    model = registry.get_model_class(model_name)(ModelSettings())
    paragraph = methods.describe_models([model], "numeric")
    assert not re.search(r"presence|background|\bclass", paragraph.text)


@pytest.mark.parametrize(
    "author", ["Linnenbrink", "Breiman", "Hainmueller", "Rasmussen", "Efron", "Meyer"]
)
def test_continuous_methods_cite_each_combined_method(continuous_report, author):
    paragraph, references = parse_methods_and_references(continuous_report)
    assert author in paragraph
    assert any(reference.startswith(author) for reference in references)


def test_class_methods_cite_no_gaussian_process(class_report):
    assert "Rasmussen" not in class_report


def test_report_is_selected_by_type_not_by_class_name():
    with pytest.raises(TypeError, match="has no report"):
        sf.report(type("Folds", (), {})())

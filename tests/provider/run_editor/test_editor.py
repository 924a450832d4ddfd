"""The run editor's text value, its table, and its readers of history commands and typed values."""

import json
from importlib import import_module

import pytest
from layers import make_memory_layer
from mount import REPOSITORY_ROOT
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm, QgsProject
from qgis.PyQt.QtWidgets import QDialog, QPushButton, QTableWidget, QWidget

GRID_RUN = {"algorithm": "gdal:gridlinear", "inputs": {"INPUT": "@train"}, "ellipsoid": "WGS84"}


def import_editor_module(name):
    return import_module(f"spatial_folds.provider.run_editor.{name}")


def make_editor(text):
    editor = import_editor_module("editor").RunEditor(lambda: (None, ""))
    editor.set_text(text)
    return editor


@pytest.mark.parametrize(
    ("text", "value_type", "expected"),
    [
        ("1, 2.5 3", "number", [1, 2.5, 3]),
        ("1,5; 2; 2", "number", [1.5, 2]),
        ("1; two; nan", "number", [1, "two", "nan"]),
        (" ", "number", []),
        ("a, b; c", "text", ["a, b", "c"]),
    ],
)
def test_typed_candidates_are_parsed(text, value_type, expected):
    assert import_editor_module("tuning_table").parse_candidates(text, value_type) == expected


@pytest.mark.parametrize("text", ['{"INPUT": "@train"}', "[{", '[{"inputs": {}}]', "3", ""])
def test_text_that_is_no_list_of_runs_is_retained(text):
    assert make_editor(text).get_text() == text


@pytest.mark.parametrize("run", [GRID_RUN, {"algorithm": "absent:algorithm", "inputs": {}}])
def test_runs_retain_all_their_keys(run):
    assert json.loads(make_editor(json.dumps([run])).get_text()) == [run]


def test_checked_options_are_stored_as_indices():
    editor = make_editor(json.dumps({"algorithm": "qgis:tininterpolation", "inputs": {}}))
    (button,) = editor.findChild(QTableWidget).findChildren(QPushButton)
    for action in button.menu().actions():
        action.trigger()
    assert json.loads(editor.get_text())[0]["grid"] == {"METHOD": [0, 1]}


def test_python_command_is_parsed_with_its_constructors():
    command = (
        "processing.run(\"a:b\", {'INPUT':QgsProcessingFeatureSourceDefinition('x.gpkg', "
        "selectedFeaturesOnly=True),'K':[-1,None],'R':QgsProperty.fromExpression('1 + 1')})"
    )
    expression = {"type": "data_defined", "expression": "1 + 1"}
    expected = ("a:b", {"INPUT": "x.gpkg", "K": [-1, None], "R": expression})
    assert import_editor_module("history").parse_python_command(command) == expected


@pytest.mark.parametrize("command", ["", "import os", "run('a:b', {'A': print(1)})", "run('a:b')"])
def test_other_python_command_is_rejected(command):
    with pytest.raises(ValueError):
        import_editor_module("history").parse_python_command(command)


@pytest.mark.parametrize(
    ("algorithm_id", "expected_texts"),
    [
        ("qgis:idwinterpolation", {"INTERPOLATION_DATA": "samples: zinc", "PIXEL_SIZE": "10"}),
        ("gdal:gridlinear", {"INPUT": "samples", "Z_FIELD": "zinc"}),
        ("spatialfolds:predictsurface", {"INPUT": "samples", "RESPONSE": "zinc"}),
    ],
)
def test_initial_values_use_the_samples_and_response(algorithm_id, expected_texts):
    layer = make_memory_layer([(100, 100), (2100, 900)], lead=[1.0, 2.0], zinc=[3.0, 4.0])
    layer.updateExtents()
    QgsProject.instance().addMapLayer(layer)
    algorithm = QgsApplication.processingRegistry().algorithmById(algorithm_id)
    values = import_editor_module("initial_values").make_initial_values(algorithm, layer, "zinc")
    rows = import_editor_module("descriptions").list_parameter_rows(algorithm, values)
    QgsProject.instance().removeMapLayer(layer.id())
    assert {
        row.name: row.value_text for row in rows if row.name in expected_texts
    } == expected_texts


def test_temporary_layer_is_shown_by_name_after_conversion_to_json():
    layer = QgsProject.instance().addMapLayer(make_memory_layer([(100, 100)]))
    algorithm = QgsApplication.processingRegistry().algorithmById("gdal:gridlinear")
    values = import_editor_module("history").convert_to_json_values(algorithm, {"INPUT": layer})
    rows = import_editor_module("descriptions").list_parameter_rows(algorithm, values)
    QgsProject.instance().removeMapLayer(layer.id())
    assert rows[0].value_text == "samples"


def test_values_of_model_are_converted_to_json():
    model = QgsProcessingModelAlgorithm()
    model.fromFile(str(REPOSITORY_ROOT / "examples" / "models" / "train_and_test.model3"))
    name = next(item.name() for item in model.parameterDefinitions() if item.type() == "source")
    values = import_editor_module("history").convert_to_json_values(model, {name: "@train"})
    assert values == {name: "@train"}


def test_embedded_dialog_becomes_a_window_and_its_container_is_hidden():
    window = QWidget()
    container = QDialog()
    container.setWindowTitle("IDW")
    dialog = QWidget(container)
    container.show()
    import_editor_module("setup_dialog").reparent_dialog(dialog, window)
    assert dialog.isWindow()
    assert dialog.parentWidget() is window
    assert dialog.windowTitle() == "IDW"
    assert not container.isVisible()


def test_former_parent_of_top_level_dialog_stays_visible():
    main_window = QWidget()
    window = QWidget()
    dialog = QDialog(main_window)
    main_window.show()
    import_editor_module("setup_dialog").reparent_dialog(dialog, window)
    assert dialog.parentWidget() is window
    assert main_window.isVisible()

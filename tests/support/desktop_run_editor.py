"""Runs inside QGIS Desktop: sets up `crossvalidatealgorithm` through its widgets, and checks it."""

import json
from importlib import import_module

from desktop_session import process_events, wait_until
from mount import REPOSITORY_ROOT
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from processing.modeler.ModelerParametersDialog import ModelerParametersDialog
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProject,
)
from qgis.gui import QgsProcessingToolboxTreeView
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QListWidget,
    QWidget,
)

ALGORITHM_ID = "spatialfolds:crossvalidatealgorithm"
OK = QDialogButtonBox.StandardButton.Ok
MODEL_PATH = REPOSITORY_ROOT / "examples" / "models" / "train_and_test.model3"
# The samples are in longitude and latitude.
CELL_SIZE = 0.002


def find_widget(parent, class_name):
    (widget,) = [
        child
        for child in parent.findChildren(QWidget)
        if type(child).__name__ == class_name and child.isVisible()
    ]
    return widget


def click_button(parent, text):
    (button,) = [child for child in parent.findChildren(QAbstractButton) if child.text() == text]
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    process_events(0.1)


def open_dialog(algorithm_id, **parameters):
    setup_module = import_module("spatial_folds.provider.run_editor.setup_dialog")
    dialog = setup_module.create_dialog(algorithm_id, parameters)
    dialog.resize(1000, 900)
    dialog.show()
    process_events(0.1)
    return dialog


def run_dialog(dialog, timeout_seconds=120):
    """Click Run, and return the results of the run, which must succeed."""
    outcomes = []
    dialog.algorithmFinished.connect(lambda *outcome: outcomes.append(outcome))
    dialog.runButton().click()
    wait_until(lambda: outcomes, timeout_seconds)
    process_events(0.1)
    ((is_successful, results),) = outcomes
    assert is_successful, dialog.findChild(QWidget, "txtLog").toPlainText()
    return results


def choose_algorithm(editor, search_text):
    """Select the only match of `search_text` after Add algorithm, and return the setup dialog."""
    click_button(editor, "Add algorithm…")
    chooser = find_widget(editor, "AlgorithmChooser")
    QTest.keyClicks(chooser.findChild(QLineEdit), search_text)
    tree = chooser.findChild(QgsProcessingToolboxTreeView)
    index = tree.model().index(0, 0)
    while tree.model().rowCount(index):
        index = tree.model().index(0, 0, index)
    tree.setCurrentIndex(index)
    chooser.ok_button.click()
    process_events(0.1)
    return find_setup_buttons(editor).window()


def find_setup_buttons(editor):
    return editor.window().findChild(QDialogButtonBox, "setupButtons")


def accept_setup(editor):
    find_setup_buttons(editor).button(OK).click()
    process_events(0.1)


def type_candidates(editor, label, text):
    (field,) = [
        child
        for child in editor.findChildren(QLineEdit)
        if child.accessibleName() == label and child.isVisible()
    ]
    QTest.keyClicks(field, text)


def list_run_texts(editor):
    run_list = editor.findChild(QListWidget)
    return [run_list.item(index).text() for index in range(run_list.count())]


def add_idw_from_its_dialog(editor, unwritten_path):
    """Add IDW with two powers. An invalid value, Enter and an output path have no effect."""
    setup_dialog = choose_algorithm(editor, "IDW interpolation")
    assert not setup_dialog.runButton().isEnabled()
    extent = setup_dialog.createProcessingParameters()["EXTENT"]
    setup_dialog.setParameters(
        {"EXTENT": None, "OUTPUT": str(unwritten_path), "PIXEL_SIZE": CELL_SIZE}
    )
    accept_setup(editor)
    assert editor.get_text() == ""
    setup_dialog.setParameters({"EXTENT": extent})
    accept_setup(editor)
    type_candidates(editor, "Distance coefficient P", "1, 3")


def add_tin_from_history(editor, history_path):
    """Run TIN in its own dialog, and add that run from the history."""
    (idw_run,) = json.loads(editor.get_text())
    shared_values = {name: idw_run["inputs"][name] for name in ("INTERPOLATION_DATA", "EXTENT")}
    tin_dialog = open_dialog(
        "qgis:tininterpolation", **shared_values, PIXEL_SIZE=CELL_SIZE, OUTPUT=str(history_path)
    )
    run_dialog(tin_dialog)
    tin_dialog.close()
    click_button(editor, "From history…")
    find_widget(editor, "HistoryChooser").ok_button.click()
    process_events(0.1)


def check_model_file_dialog(editor):
    """Check that the dialog of a model file opens, and that closing it changes nothing."""
    text = editor.get_text()
    model_text = json.dumps([{"algorithm": str(MODEL_PATH), "inputs": {}}])
    editor.set_text(model_text)
    click_button(editor, "Edit…")
    find_setup_buttons(editor).button(QDialogButtonBox.StandardButton.Cancel).click()
    process_events(0.1)
    assert editor.get_text() == model_text
    editor.set_text(text)


def check_batch_dialog(dialog, text):
    """Open the batch dialog from `dialog`, and check the editor in its first row."""
    batch_dialog = BatchAlgorithmDialog(dialog.algorithm().create(), parent=dialog)
    batch_dialog.show()
    process_events(0.1)
    (compact_editor,) = [
        child
        for child in batch_dialog.findChildren(QWidget)
        if type(child).__name__ == "CompactRunEditor"
    ]
    compact_editor.set_text(text)
    click_button(compact_editor, "…")
    editor = find_widget(compact_editor, "RunEditor")
    click_button(editor, "Remove")
    compact_editor.findChild(QDialog).accept()
    assert json.loads(compact_editor.get_text()) == json.loads(text)[1:]
    batch_dialog.close()


def check_model_step_dialog(dialog, text, output_directory):
    """Check that editing a model's step retains the runs."""
    model = QgsProcessingModelAlgorithm()
    step = QgsProcessingModelChildAlgorithm(ALGORITHM_ID)
    source = QgsProcessingModelChildParameterSource.fromStaticValue(text)
    step.addParameterSources("ALGORITHM_PARAMETERS", [source])
    step_id = model.addChildAlgorithm(step)
    step_dialog = ModelerParametersDialog(dialog.algorithm().create(), model, step_id)
    step_dialog.resize(600, 600)
    step_dialog.show()
    process_events(0.1)
    step_dialog.grab().save(str(output_directory / "run-editor-model.png"))
    wrapper = step_dialog.widget.widget.wrappers["ALGORITHM_PARAMETERS"]
    assert wrapper.value().staticValue() == text
    step_dialog.close()


def check_run_editor(fold_layer, output_directory):
    """Compare IDW and TIN on the field `carbon` of `fold_layer`, without typing JSON."""
    initial_layer_ids = set(QgsProject.instance().mapLayers())
    unwritten_path = output_directory / "idw.tif"
    history_path = output_directory / "tin.tif"
    dialog = open_dialog(ALGORITHM_ID, INPUT=fold_layer, RESPONSE="carbon")
    editor = find_widget(dialog, "RunEditor")
    add_idw_from_its_dialog(editor, unwritten_path)
    add_tin_from_history(editor, history_path)
    assert list_run_texts(editor) == [
        "IDW interpolation, tuning Distance coefficient P: 1; 3",
        "TIN interpolation",
    ]
    text = editor.get_text()
    click_button(editor, "Edit…")
    accept_setup(editor)
    assert len(json.loads(editor.get_text())) == 2
    dialog.grab().save(str(output_directory / "run-editor.png"))
    check_model_file_dialog(editor)

    modification_time = history_path.stat().st_mtime_ns
    results = run_dialog(dialog)
    assert "DISTANCE_COEFFICIENT" in results["BEST_PARAMETERS"]
    assert not unwritten_path.exists()
    assert history_path.stat().st_mtime_ns == modification_time
    check_batch_dialog(dialog, text)
    check_model_step_dialog(dialog, text, output_directory)
    dialog.close()
    QgsProject.instance().removeMapLayers(
        list(set(QgsProject.instance().mapLayers()) - initial_layer_ids)
    )

"""The widgets that need only Qt: the table of values to tune, and the inspector's panel."""

from PyQt6.QtWidgets import QLineEdit, QPushButton, QToolButton, QWidget


def test_tuning_table_emits_typed_numbers_and_checked_options(import_module):
    module = import_module("provider.run_editor.tuning_table")
    rows = [
        module.ParameterRow("POWER", "Power", "2", "number"),
        module.ParameterRow("METHOD", "Method", "Linear", options=[("Linear", 0), ("Cubic", 1)]),
    ]
    table = module.TuningTable()
    table.set_rows(rows, {"METHOD": [0]})
    grid = {}
    table.candidatesChanged.connect(grid.__setitem__)
    table.findChild(QLineEdit).setText("1; 2,5")
    table.findChild(QPushButton).menu().actions()[1].trigger()
    assert grid == {"POWER": [1, 2.5], "METHOD": [0, 1]}


def test_inspector_panel_shows_texts_and_requests_steps(import_module):
    canvas = QWidget()
    panel = import_module("provider.inspector.panel").InspectorPanel(canvas)
    steps = []
    panel.stepRequested.connect(lambda *step: steps.append(step))
    panel.set_content("soil", {"fold": "Fold 1 of 5"}, ["hint"])
    panel.findChildren(QToolButton)[-1].click()
    assert panel.get_texts() == {"title": "soil", "fold": "Fold 1 of 5", "message": "hint"}
    assert steps == [("fold", 1)]

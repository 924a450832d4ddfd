"""The editor of a list of runs, whose value is the JSON text of ALGORITHM_PARAMETERS."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import partial
from typing import Any, Callable

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ...algorithms.adapter.outputs import list_layer_outputs, require_layer_outputs
from ...algorithms.adapter.runs import Run, list_input_names, load_algorithm, parse_runs
from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from .choosers import AlgorithmChooser, HistoryChooser
from .descriptions import list_parameter_rows
from .initial_values import make_initial_values
from .setup_dialog import open_setup_dialog
from .tuning_table import TuningTable, format_candidates

VISIBLE_RUN_COUNT = 3
VISIBLE_PARAMETER_COUNT = 5
# A function that returns the dialog's sample layer, or None, and the name of its response field.
SampleGetter = Callable[[], "tuple[QgsVectorLayer | None, str]"]


def _parse_entries(text: str) -> list[dict[str, Any]] | None:
    """Return the runs in `text` as JSON objects, or None unless each one names its algorithm."""
    if text.strip() in ("", "[]"):
        return []
    try:
        runs = parse_runs(text, Run(""))
    except SpatialFoldsError:
        return None
    document = json.loads(text)
    entries = document if isinstance(document, list) else [document]
    return [
        {**entry, "algorithm": run.algorithm, "inputs": run.inputs, "grid": dict(run.grid)}
        for entry, run in zip(entries, runs)
    ]


def _describe_entry(entry: Mapping[str, Any]) -> str:
    """Return a run's name and its values to tune, or the reason why it cannot be run."""
    try:
        algorithm = load_algorithm(entry["algorithm"])
    except SpatialFoldsError as error:
        return str(error)
    grid = entry.get("grid", {})
    texts = [
        tr("tuning {label}: {values}", label=row.label, values=format_candidates(row, values))
        for row in list_parameter_rows(algorithm, entry["inputs"])
        if (values := grid.get(row.name))
    ]
    return ", ".join([str(entry.get("name") or algorithm.displayName()), *texts])


class RunEditor(QWidget):
    """Lists the runs, and shows the selected one's parameters. Other text is edited as JSON."""

    valueChanged = pyqtSignal()

    def __init__(self, get_samples: SampleGetter) -> None:
        super().__init__()
        self._get_samples = get_samples
        self._entries: list[dict[str, Any]] = []
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        button_layout = QHBoxLayout()
        self._add_buttons = [
            self._add_button(button_layout, tr("Add algorithm…"), self._choose_algorithm),
            self._add_button(button_layout, tr("From history…"), self._choose_from_history),
        ]
        self._run_buttons = [
            self._add_button(button_layout, tr("Edit…"), self._edit_run),
            self._add_button(button_layout, tr("Remove"), self._remove_run),
        ]
        button_layout.addStretch()
        self._json_button = self._add_button(button_layout, "JSON", self._toggle_json)
        self._json_button.setCheckable(True)
        self._json_button.setToolTip(tr("Show the value for qgis_process, scripts and models."))
        layout.addLayout(button_layout)

        self._message = QLabel()
        self._message.setTextFormat(Qt.TextFormat.PlainText)
        self._message.setWordWrap(True)
        self._json_field = QPlainTextEdit()
        self._json_field.textChanged.connect(self.valueChanged)
        self._run_list = QListWidget()
        self._run_list.setFixedHeight((VISIBLE_RUN_COUNT + 1) * self.fontMetrics().height() + 4)
        self._run_list.currentRowChanged.connect(self._show_run)
        self._run_list.doubleClicked.connect(self._edit_run)
        self._details = self._make_details()
        for widget in (self._message, self._json_field, self._run_list, self._details):
            layout.addWidget(widget)
        self.set_text("")

    @staticmethod
    def _add_button(layout: QHBoxLayout, text: str, slot: Callable[..., None]) -> QPushButton:
        """Add and return a button that Enter does not trigger."""
        button = QPushButton(text)
        button.setAutoDefault(False)
        button.clicked.connect(slot)
        layout.addWidget(button)
        return button

    def _make_details(self) -> QWidget:
        """Return the widget with the selected run's parameter table, name and output."""
        self._table = TuningTable()
        row_height = self._table.verticalHeader().defaultSectionSize()
        self._table.setFixedHeight((VISIBLE_PARAMETER_COUNT + 1) * row_height)
        self._table.candidatesChanged.connect(self._set_candidates)
        self._name_field = QLineEdit()
        self._name_field.textEdited.connect(partial(self._set_entry_value, "name"))
        self._output_box = QComboBox()
        self._output_box.activated.connect(self._store_output)
        self._prediction_field = QLineEdit()
        self._prediction_field.setPlaceholderText(tr("band or field; empty: detected"))
        self._prediction_field.textEdited.connect(partial(self._set_entry_value, "prediction"))
        output_layout = QHBoxLayout()
        output_layout.addWidget(self._output_box, 1)
        output_layout.addWidget(self._prediction_field, 1)
        details = QWidget()
        layout = QFormLayout(details)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addRow(self._table)
        layout.addRow(tr("Name in the report"), self._name_field)
        layout.addRow(tr("Prediction"), output_layout)
        return details

    def get_text(self) -> str:
        """Return the value of ALGORITHM_PARAMETERS, which is "" if there are no runs."""
        if self._json_button.isChecked():
            return str(self._json_field.toPlainText())
        return self._format_entries(indent=None)

    def _format_entries(self, indent: int | None) -> str:
        """Return the runs as JSON without their empty settings, or "" if there are none."""
        entries = [
            {key: value for key, value in entry.items() if value or key == "inputs"}
            for entry in self._entries
        ]
        return json.dumps(entries, indent=indent, ensure_ascii=False) if entries else ""

    def set_text(self, text: str) -> None:
        """Show `text` as a list of runs or, if it is not one, unchanged as JSON."""
        entries = _parse_entries(text)
        self._entries = entries or []
        self._json_button.setChecked(entries is None)
        self._json_field.setPlainText(text)
        self._refresh(0)

    def _toggle_json(self, shows_json: bool) -> None:
        """Switch between the list and the JSON text. Text that is no list of runs stays."""
        if shows_json:
            self._json_field.setPlainText(self._format_entries(indent=2))
            self._refresh(0)
            return
        self.set_text(self._json_field.toPlainText())
        if self._json_button.isChecked():
            self._show_message(
                tr(
                    "This text is not a JSON list of runs that each have the keys algorithm and "
                    "inputs. Correct it to return to the list."
                )
            )

    def _show_message(self, text: str) -> None:
        """Show `text` below the buttons, or hide that label if `text` is empty."""
        self._message.setText(text)
        self._message.setVisible(bool(text))

    def _refresh(self, selected_index: int) -> None:
        """Rebuild the list, select the run nearest to `selected_index`, and report a change."""
        shows_json = self._json_button.isChecked()
        shows_runs = bool(self._entries) and not shows_json
        self._json_field.setVisible(shows_json)
        self._run_list.setVisible(shows_runs)
        self._details.setVisible(shows_runs)
        for button in self._add_buttons:
            button.setEnabled(not shows_json)
        for button in self._run_buttons:
            button.setEnabled(shows_runs)
        hint = tr("Select the samples and the response, then add each algorithm to compare.")
        self._show_message("" if shows_runs or shows_json else hint)
        self._run_list.clear()
        self._run_list.addItems(list(map(_describe_entry, self._entries)))
        self._run_list.setCurrentRow(min(selected_index, len(self._entries) - 1))
        self.valueChanged.emit()

    def _show_run(self, index: int) -> None:
        """Show the details of the run at `index`, which is -1 while the list is rebuilt."""
        if not 0 <= index < len(self._entries):
            return
        entry = self._entries[index]
        self._name_field.setText(str(entry.get("name") or ""))
        self._prediction_field.setText(str(entry.get("prediction") or ""))
        self._output_box.clear()
        try:
            algorithm = load_algorithm(entry["algorithm"])
        except SpatialFoldsError:
            self._table.set_rows([], {})
            return
        self._name_field.setPlaceholderText(algorithm.displayName())
        self._table.set_rows(list_parameter_rows(algorithm, entry["inputs"]), entry["grid"])
        outputs = list_layer_outputs(algorithm)
        for output in outputs:
            self._output_box.addItem(output.description(), output.name())
        if len(outputs) > 1:
            self._output_box.setCurrentIndex(self._output_box.findData(entry.get("output")))

    def _set_entry_value(self, key: str, value: Any) -> None:
        """Set `key` in the selected run, and update its line in the list."""
        entry = self._entries[self._run_list.currentRow()]
        entry[key] = value
        self._run_list.currentItem().setText(_describe_entry(entry))
        self.valueChanged.emit()

    def _store_output(self, *_: object) -> None:
        """Store the output that the user has selected."""
        self._set_entry_value("output", self._output_box.currentData())

    def _set_candidates(self, parameter: str, values: list[Any]) -> None:
        """Store the `values` to tune for `parameter`. With none, it is not tuned."""
        grid = {**self._entries[self._run_list.currentRow()]["grid"], parameter: values}
        self._set_entry_value("grid", {name: items for name, items in grid.items() if items})

    def _remove_run(self, *_: object) -> None:
        """Remove the selected run."""
        index = self._run_list.currentRow()
        del self._entries[index]
        self._refresh(index)

    def _choose_algorithm(self, *_: object) -> None:
        """Ask for an algorithm, and then open its dialog."""
        chooser = AlgorithmChooser(self)
        chooser.accepted.connect(lambda: self._open_setup({"algorithm": chooser.algorithm_id}))
        chooser.open()

    def _choose_from_history(self, *_: object) -> None:
        """Ask for past runs, and add them."""
        chooser = HistoryChooser(self)

        def add_selected_runs() -> None:
            """Add each run that is selected in `chooser`."""
            for past_run in chooser.get_selected_entries():
                self._store_inputs({"algorithm": past_run.algorithm_id}, past_run.inputs)

        chooser.accepted.connect(add_selected_runs)
        chooser.open()

    def _edit_run(self, *_: object) -> None:
        """Open the dialog of the selected run."""
        self._open_setup(self._entries[self._run_list.currentRow()])

    def _load_algorithm(self, entry: Mapping[str, Any]) -> Any:
        """Return the algorithm of `entry`, or None after showing why it cannot be validated."""
        try:
            algorithm = load_algorithm(entry["algorithm"])
            require_layer_outputs(algorithm)
        except SpatialFoldsError as error:
            self._show_message(str(error))
            return None
        return algorithm

    def _open_setup(self, entry: dict[str, Any]) -> None:
        """Open the dialog of a run. One without inputs starts from the samples and the response."""
        algorithm = self._load_algorithm(entry)
        if algorithm is None:
            return
        layer, response = self._get_samples()
        values = entry.get("inputs")
        if values is None:
            values = {} if layer is None else make_initial_values(algorithm, layer, response)
        open_setup_dialog(algorithm, values, self, partial(self._store_inputs, entry))

    def _store_inputs(self, entry: dict[str, Any], values: Mapping[str, Any]) -> None:
        """Set the inputs of `entry` to `values` without destinations, and add it if it is new."""
        algorithm = self._load_algorithm(entry)
        if algorithm is None:
            return
        entry["inputs"] = {
            name: values[name] for name in list_input_names(algorithm) if name in values
        }
        entry.setdefault("grid", {})
        output_names = [output.name() for output in list_layer_outputs(algorithm)]
        if len(output_names) > 1 and not entry.get("output"):
            entry["output"] = next(filter(values.get, output_names), output_names[0])
        indices = [index for index, other in enumerate(self._entries) if other is entry]
        if not indices:
            self._entries.append(entry)
        self._json_button.setChecked(False)
        self._refresh(indices[0] if indices else len(self._entries))

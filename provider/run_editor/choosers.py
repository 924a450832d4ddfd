"""The dialogs in which the user selects an algorithm, a model file or a past run."""

from __future__ import annotations

from itertools import islice
from typing import Any

from qgis.core import QgsApplication
from qgis.gui import QgsFilterLineEdit, QgsProcessingToolboxProxyModel, QgsProcessingToolboxTreeView
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...algorithms.adapter.outputs import list_layer_outputs
from ...algorithms.cross_validate_algorithm import CrossValidateAlgorithm
from ...core.messages import tr
from .descriptions import list_parameter_rows
from .history import HistoryEntry, iterate_history
from .tooltips import format_tooltip

MAX_HISTORY_ENTRY_COUNT = 100
_Button = QDialogButtonBox.StandardButton


class SelectionDialog(QDialog):
    """A window-modal dialog with `widgets` above its OK and Cancel buttons."""

    def __init__(self, parent: QWidget, title: str, *widgets: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(720, 480)
        self.button_box = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        self.button_box.accepted.connect(self.accept)
        self.button_box.rejected.connect(self.reject)
        self.ok_button = self.button_box.button(_Button.Ok)
        layout = QVBoxLayout(self)
        for widget in (*widgets, self.button_box):
            layout.addWidget(widget)


class AlgorithmChooser(SelectionDialog):
    """The Processing toolbox's tree. `algorithm_id` is the selected id, or a model's path."""

    def __init__(self, parent: QWidget) -> None:
        search_field = QgsFilterLineEdit()
        tree = QgsProcessingToolboxTreeView(None, QgsApplication.processingRegistry())
        super().__init__(parent, tr("Select an algorithm"), search_field, tree)
        self.algorithm_id = ""
        self._tree = tree
        tree.setHeaderHidden(True)
        tree.setFilters(QgsProcessingToolboxProxyModel.Filter.FilterToolbox)
        tree.selectionModel().selectionChanged.connect(self._store_selection)
        tree.doubleClicked.connect(self.ok_button.click)
        search_field.setShowSearchIcon(True)
        search_field.setPlaceholderText(tr("Search, for example for IDW, TIN or grid"))
        search_field.textChanged.connect(tree.setFilterString)
        search_field.setFocus()
        self.ok_button.setEnabled(False)
        role = QDialogButtonBox.ButtonRole.ResetRole
        self.button_box.addButton(tr("Model file…"), role).clicked.connect(self._select_model_file)

    def _store_selection(self, *_: object) -> None:
        """Store the id of the selected algorithm. A selected group has none."""
        algorithm = self._tree.selectedAlgorithm()
        self.algorithm_id = "" if algorithm is None else algorithm.id()
        self.ok_button.setEnabled(algorithm is not None)

    def _select_model_file(self, *_: object) -> None:
        """Ask for a .model3 file, and accept the dialog with it."""
        file_filter = tr("Processing models") + " (*.model3)"
        path, _filter = QFileDialog.getOpenFileName(self, tr("Select a model"), "", file_filter)
        if path:
            self.algorithm_id = path
            self.accept()


def _find_algorithm(entry: HistoryEntry) -> Any:
    """Return the algorithm of `entry` if it exists and can write predictions, or else None."""
    algorithm = QgsApplication.processingRegistry().algorithmById(entry.algorithm_id)
    if algorithm is None or algorithm.name() == CrossValidateAlgorithm.ID:
        return None
    return algorithm if list_layer_outputs(algorithm) else None


class HistoryChooser(SelectionDialog):
    """The latest runs in the Processing history that wrote a layer, newest first."""

    def __init__(self, parent: QWidget) -> None:
        tree = QTreeWidget()
        hint = QLabel()
        super().__init__(parent, tr("Select runs from the Processing history"), hint, tree)
        self._tree = tree
        entries = filter(_find_algorithm, iterate_history())
        self._entries = list(islice(entries, MAX_HISTORY_ENTRY_COUNT))
        hint.setText(tr("Select one or more runs. Their output files are not overwritten."))
        if not self._entries:
            hint.setText(tr("The history has no run that wrote a layer. Use Add algorithm."))
        tree.setHeaderLabels([tr("Time"), tr("Algorithm"), tr("Parameters")])
        tree.setRootIsDecorated(False)
        tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        for entry in self._entries:
            algorithm = _find_algorithm(entry)
            rows = list_parameter_rows(algorithm, entry.inputs)
            values = "; ".join(f"{row.label} = {row.value_text}" for row in rows if row.value_text)
            item = QTreeWidgetItem(tree, [entry.time_text, algorithm.displayName(), values])
            item.setToolTip(2, format_tooltip(values))
        for column_index in range(tree.columnCount()):
            tree.resizeColumnToContents(column_index)
        tree.setCurrentItem(tree.topLevelItem(0))
        tree.doubleClicked.connect(self.ok_button.click)
        self.ok_button.setEnabled(bool(self._entries))

    def get_selected_entries(self) -> list[HistoryEntry]:
        """Return the selected runs, oldest first."""
        indices = map(self._tree.indexOfTopLevelItem, self._tree.selectedItems())
        return [self._entries[index] for index in sorted(indices, reverse=True)]

"""The table of a run's parameters and of their values to tune. This module needs only Qt."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QMenu,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
)

from ...core.messages import tr
from .tooltips import format_tooltip

CANDIDATE_COLUMN = 2


class ParameterRow(NamedTuple):
    """A parameter's name, label and readable value, and the values that can be tuned.

    `value_type` is "number", "text", or "" if the parameter has `options` or cannot be tuned.
    `options` has the label and the value of each choice.
    """

    name: str
    label: str
    value_text: str
    value_type: str = ""
    options: Sequence[tuple[str, Any]] = ()


def parse_candidates(text: str, value_type: str) -> list[Any]:
    """Return the values in `text`. A token that is no number stays text, for the run to reject.

    Semicolons separate values. So do spaces and commas between numbers, unless `text` has a
    semicolon, in which case a comma is the decimal separator.
    """
    if value_type != "number":
        return [token.strip() for token in text.split(";") if token.strip()]
    tokens = re.findall(r"[^;\s]+" if ";" in text else r"[^,\s]+", text)
    return list(dict.fromkeys(map(_parse_number, tokens)))


def _parse_number(token: str) -> float | str:
    """Return `token` as an integer or a finite float, or else unchanged."""
    try:
        number = float(token.replace(",", "."))
    except ValueError:
        return token
    if not math.isfinite(number):
        return token
    return int(number) if number.is_integer() else number


def format_candidates(row: ParameterRow, values: Sequence[Any]) -> str:
    """Return `values` as `parse_candidates` reads them, or as labels if `row` has options."""
    label_by_value = {str(value): label for label, value in row.options}
    return "; ".join(label_by_value.get(str(value), str(value)) for value in values)


class TuningTable(QTableWidget):
    """Shows parameters by label. `candidatesChanged` has a parameter's name and its values."""

    candidatesChanged = pyqtSignal(str, object)

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.setHorizontalHeaderLabels([tr("Parameter"), tr("Value"), tr("Values to tune")])
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setWordWrap(False)

    def set_rows(self, rows: Sequence[ParameterRow], grid: Mapping[str, Sequence[Any]]) -> None:
        """Replace the contents by `rows`, with the values to tune in `grid`, by name."""
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for row_index, row in enumerate(rows):
            for column_index, text in enumerate((row.label, row.value_text, "")):
                item = QTableWidgetItem(text)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                item.setToolTip(format_tooltip(text))
                self.setItem(row_index, column_index, item)
            values = grid.get(row.name, [])
            if row.options:
                self.setCellWidget(row_index, CANDIDATE_COLUMN, self._make_menu_button(row, values))
            elif row.value_type:
                self.setCellWidget(row_index, CANDIDATE_COLUMN, self._make_line_edit(row, values))

    def _make_line_edit(self, row: ParameterRow, values: Sequence[Any]) -> QLineEdit:
        """Return the field for the numbers or strings to tune."""
        line_edit = QLineEdit(format_candidates(row, values))
        line_edit.setAccessibleName(row.label)
        line_edit.setFrame(False)
        example = "1; 2; 3" if row.value_type == "number" else "a; b"
        line_edit.setPlaceholderText(tr("such as {example}", example=example))

        def emit_values(text: str) -> None:
            """Emit the values in `text`."""
            self.candidatesChanged.emit(row.name, parse_candidates(text, row.value_type))

        line_edit.textChanged.connect(emit_values)
        return line_edit

    def _make_menu_button(self, row: ParameterRow, values: Sequence[Any]) -> QPushButton:
        """Return a button whose menu has one check box for each option."""
        button = QPushButton()
        button.setAccessibleName(row.label)
        button.setAutoDefault(False)
        button.setFlat(True)
        menu = QMenu(button)
        for label, value in row.options:
            action = menu.addAction(label.replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(value in values or label in values)
        button.setMenu(menu)

        def show_count(count: int) -> None:
            """Label the button with the number of checked options."""
            button.setText(tr("{count} selected", count=count) if count else "")

        def emit_values(*_: object) -> None:
            """Emit the values of the checked options."""
            options = zip(row.options, menu.actions())
            checked_values = [value for (_, value), action in options if action.isChecked()]
            show_count(len(checked_values))
            self.candidatesChanged.emit(row.name, checked_values)

        show_count(len(values))
        menu.triggered.connect(emit_values)
        return button

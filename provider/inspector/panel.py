"""The fold inspector's panel on the canvas: the current fold, its legend and step buttons."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QPixmap
from qgis.PyQt.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...core.messages import tr
from .symbols import draw_symbol

TEXT_WIDTH = 270
MARGIN = 8
LEGEND_MARKER_RADIUS = 4.5


def _make_label() -> QLabel:
    """Return a label that shows layer names and fold labels as plain text."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


class InspectorPanel(QFrame):
    """Shows the inspector's state. `stepRequested` has "design", "repeat" or "fold", and ±1."""

    stepRequested = pyqtSignal(str, int)

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.move(MARGIN, MARGIN)
        self.hide()
        layout = QVBoxLayout(self)
        layout.setSpacing(2)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

        self._title = _make_label()
        self._title.setStyleSheet("font-weight: bold")
        self._title.setFixedWidth(TEXT_WIDTH)
        layout.addWidget(self._title)
        self._labels: dict[str, QLabel] = {}
        tool_tips = {
            "design": tr("Keys: D and Shift+D"),
            "repeat": tr("Keys: Up and Down"),
            "fold": tr("Keys: Left and Right"),
        }
        for level, tool_tip in tool_tips.items():
            buttons = [self._make_step_button(level, step, tool_tip) for step in (-1, 1)]
            self._add_row(level, buttons)
        for kind in ("test", "train", "excluded", "zone"):
            ratio = self.devicePixelRatioF()
            pixmap = QPixmap.fromImage(draw_symbol(kind, LEGEND_MARKER_RADIUS * ratio))
            pixmap.setDevicePixelRatio(ratio)
            symbol = QLabel()
            symbol.setPixmap(pixmap)
            self._add_row(kind, [symbol])
        self._message = _make_label()
        self._message.setFixedWidth(TEXT_WIDTH)
        layout.addWidget(self._message)

    def _make_step_button(self, level: str, step: int, tool_tip: str) -> QToolButton:
        """Return a button that requests `step` at `level`, and leaves the focus on the canvas."""
        button = QToolButton()
        button.setArrowType(Qt.ArrowType.RightArrow if step > 0 else Qt.ArrowType.LeftArrow)
        button.setAutoRaise(True)
        button.setToolTip(tool_tip)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(partial(self._request_step, level, step))
        return button

    def _request_step(self, level: str, step: int, _is_checked: bool = False) -> None:
        """Emit `stepRequested` for a button's click."""
        self.stepRequested.emit(level, step)

    def _add_row(self, name: str, widgets: Sequence[QWidget]) -> None:
        """Add a row that has `widgets`, followed by the label `name`."""
        row = QWidget()
        row_layout = QHBoxLayout(row)
        row_layout.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            row_layout.addWidget(widget)
        self._labels[name] = _make_label()
        self._labels[name].setWordWrap(False)
        row_layout.addWidget(self._labels[name], 1)
        self.layout().addWidget(row)

    def set_content(self, title: str, texts: Mapping[str, str], messages: Sequence[str]) -> None:
        """Show the rows that `texts` names, which are step levels, roles or "zone"."""
        self._title.setText(title)
        for name, label in self._labels.items():
            label.setText(texts.get(name, ""))
            label.parentWidget().setVisible(name in texts)
        self._message.setText("\n".join(messages))
        # A layout of fixed size does not make room for wrapped lines.
        for label in (self._title, self._message):
            label.setMinimumHeight(0)
            label.setMinimumHeight(label.heightForWidth(TEXT_WIDTH))

    def get_texts(self) -> dict[str, str]:
        """Return the non-empty texts by row name, with "title" and "message"."""
        labels = {"title": self._title, **self._labels, "message": self._message}
        return {name: label.text() for name, label in labels.items() if label.text()}

"""The adapter between the run editor and Processing's dialogs."""

from __future__ import annotations

import json
from typing import Any

from qgis.core import QgsProcessingParameters, QgsVectorLayer
from qgis.gui import (
    QgsAbstractProcessingParameterWidgetWrapper,
    QgsGui,
    QgsProcessingGui,
    QgsProcessingParameterWidgetFactoryInterface,
)
from qgis.PyQt.QtWidgets import QHBoxLayout, QLineEdit, QToolButton, QWidget

from ...algorithms.cross_validate_algorithm import RUN_EDITOR_WIDGET_TYPE
from ...algorithms.shared.run.qt_values import is_null
from ...core.messages import tr
from .descriptions import make_context

_WidgetType = QgsProcessingGui.WidgetType


class CompactRunEditor(QWidget):
    """A text field with a button that opens the editor, for a batch's cell or a model's step."""

    def __init__(self, get_samples: Any) -> None:
        super().__init__()
        self._get_samples = get_samples
        self._field = QLineEdit()
        # The default limit of 32,767 characters would truncate a long list of runs.
        self._field.setMaxLength(2**31 - 1)
        self.valueChanged = self._field.textChanged
        self.get_text = self._field.text
        self.set_text = self._field.setText
        button = QToolButton()
        button.setText("…")
        button.setToolTip(tr("Select and set up the algorithms"))
        button.clicked.connect(self._open_editor)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._field)
        layout.addWidget(button)

    def _open_editor(self, *_: object) -> None:
        """Open the editor in a dialog whose OK button replaces the text."""
        from .choosers import SelectionDialog
        from .editor import RunEditor

        editor = RunEditor(self._get_samples)
        editor.set_text(self.get_text())
        dialog = SelectionDialog(self, tr("Algorithms to validate"), editor)
        dialog.layout().insertStretch(1)
        dialog.accepted.connect(lambda: self.set_text(editor.get_text()))
        dialog.open()


class RunEditorWrapper(QgsAbstractProcessingParameterWidgetWrapper):
    """Presents a string parameter as a list of runs."""

    def __init__(self, parameter: Any, widget_type: Any) -> None:
        super().__init__(parameter, widget_type)
        self._editor: Any = None
        self._wrapper_by_name: dict[str, Any] = {}

    def createWidget(self) -> QWidget:
        from .editor import RunEditor

        editor_class = RunEditor if self.type() == _WidgetType.Standard else CompactRunEditor
        self._editor = editor_class(self._get_samples)
        self._editor.valueChanged.connect(self._report_change)
        # PyQGIS discards the Python object of the returned widget, so that cannot be the editor.
        container = QWidget()
        layout = QHBoxLayout(container)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._editor)
        return container

    def postInitialize(self, wrappers: list[Any]) -> None:
        self._wrapper_by_name = {item.parameterDefinition().name(): item for item in wrappers}

    def setWidgetValue(self, value: Any, context: Any) -> None:
        if isinstance(value, (dict, list)):
            value = json.dumps(value, default=str)
        if self._editor is not None:
            self._editor.set_text("" if is_null(value) else str(value))

    def widgetValue(self) -> str:
        return "" if self._editor is None else str(self._editor.get_text())

    def _report_change(self, *_: object) -> None:
        """Notify the dialog that the value has changed."""
        self.widgetValueHasChanged.emit(self)

    def _get_samples(self) -> tuple[QgsVectorLayer | None, str]:
        """Return the project layer in the dialog's INPUT, or None, and its RESPONSE."""
        if not self._wrapper_by_name:
            return None, ""
        input_wrapper = self._wrapper_by_name["INPUT"]
        value = input_wrapper.parameterValue()
        # The context owns a layer that it opens from a path, so it must outlive this call.
        self._context = make_context()
        layer = QgsProcessingParameters.parameterAsVectorLayer(
            input_wrapper.parameterDefinition(), getattr(value, "source", value), self._context
        )
        return layer, str(self._wrapper_by_name["RESPONSE"].parameterValue() or "")


class RunEditorFactory(QgsProcessingParameterWidgetFactoryInterface):
    """Creates the wrapper for a parameter whose metadata has `RUN_EDITOR_WIDGET_TYPE`."""

    def register(self) -> None:
        """Add this factory to QGIS's registry, which takes ownership of it."""
        QgsGui.processingGuiRegistry().addParameterWidgetFactory(self)

    def unregister(self) -> None:
        """Remove this factory from QGIS's registry, which deletes it."""
        QgsGui.processingGuiRegistry().removeParameterWidgetFactory(self)

    def parameterType(self) -> str:
        return RUN_EDITOR_WIDGET_TYPE

    def createWidgetWrapper(self, parameter: Any, widget_type: Any) -> RunEditorWrapper:
        return RunEditorWrapper(parameter, widget_type)

    def compatibleParameterTypes(self) -> list[str]:
        return ["string"]

    def compatibleOutputTypes(self) -> list[str]:
        return ["outputString"]


class WrapperSelector:
    """Creates the wrapper for the dialogs that Processing implements in Python.

    They cannot use `RunEditorFactory`, because PyQGIS 3.44 discards the Python object of a wrapper
    that the registry returns.
    """

    def __new__(cls, parameter: Any, dialog: Any, *_cell_indices: int, **_metadata: str) -> Any:
        """Return the wrapper for `dialog`. In QGIS 3.22, a model's step gets a plain text field."""
        dialog_class_name = type(dialog).__name__
        if dialog_class_name == "ModelerParametersDialog":
            wrapper = QgsGui.processingGuiRegistry().createModelerParameterWidget(
                dialog.model, dialog.childId, parameter, dialog.context
            )
        elif dialog_class_name == "BatchAlgorithmDialog":
            wrapper = RunEditorWrapper(parameter, _WidgetType.Batch)
        else:
            wrapper = RunEditorWrapper(parameter, _WidgetType.Standard)
        wrapper.setDialog(dialog)
        return wrapper

"""An algorithm's own dialog, opened to collect its parameter values instead of running it."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape
from typing import Any, Callable

from qgis.core import Qgis, QgsApplication, QgsProcessingUtils, QgsProject, QgsVectorLayer
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialogButtonBox, QLabel, QTreeWidget, QWidget

from ...algorithms.adapter.runs import (
    ENTRY_SEPARATOR,
    ITEM_SEPARATOR,
    find_layer_by_uri,
    parse_property,
)
from ...core.messages import tr
from .descriptions import make_context
from .history import convert_to_json_values


def open_setup_dialog(
    algorithm: Any,
    values: Mapping[str, Any],
    parent: QWidget,
    on_accepted: Callable[[dict[str, Any]], None],
) -> Any:
    """Show and return the dialog of `algorithm`, with `values` and without its Run button.

    Its OK button passes the parameter values, as JSON types, to `on_accepted`.
    """
    if algorithm.provider() is None:
        # A model from a file has no provider, without which the dialog crashes QGIS 3.22.
        algorithm.setProvider(QgsApplication.processingRegistry().providerById("model"))
    dialog = create_dialog(algorithm, values)
    # As a child of `parent`'s window, the dialog closes with it and is not blocked by it.
    reparent_dialog(dialog, parent.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for original_buttons in dialog.findChildren(QDialogButtonBox):
        if original_buttons.isAncestorOf(dialog.runButton()):
            original_buttons.setEnabled(False)
            original_buttons.hide()
    buttons = QDialogButtonBox(
        QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
    )
    buttons.setObjectName("setupButtons")
    hint = QLabel(tr("OK stores these settings for cross-validation. No output file is written."))
    hint.setWordWrap(True)
    dialog.layout().addWidget(hint)
    dialog.layout().addWidget(buttons)

    def accept_values() -> None:
        """Pass on the values and close the dialog, unless a value is invalid."""
        inputs = _read_values(dialog, algorithm)
        if inputs:
            on_accepted(inputs)
            dialog.close()

    buttons.accepted.connect(accept_values)
    buttons.rejected.connect(dialog.close)
    dialog.show()
    return dialog


def reparent_dialog(dialog: QWidget, window: QWidget) -> None:
    """Make `dialog` a child window of `window`.

    From QGIS 4.2, `dialog` is a widget in a visible window or dock, which would remain open and
    empty. QGIS deletes that container together with `dialog`.
    """
    if not dialog.isWindow():
        container = dialog.parentWidget()
        dialog.setWindowTitle(container.windowTitle())
        container.hide()
    dialog.setParent(window, Qt.WindowType.Dialog)


def create_dialog(algorithm: Any, values: Mapping[str, Any]) -> Any:
    """Return Processing's dialog of `algorithm`, initialised with the JSON `values`."""
    import processing

    dialog = processing.createAlgorithmDialog(algorithm)
    has_layer_list = dialog.findChild(QTreeWidget, "layersTree") is not None
    dialog_values = {}
    for name, value in values.items():
        if isinstance(value, Mapping) and value.get("type") == "data_defined":
            dialog_values[name] = parse_property(value)
        elif has_layer_list and isinstance(value, str) and ITEM_SEPARATOR in value:
            for entry in value.split(ENTRY_SEPARATOR):
                _add_interpolation_entry(dialog, entry)
        else:
            layer = find_layer_by_uri(str(value), QgsProject.instance())
            dialog_values[name] = value if layer is None else layer.id()
    dialog.setParameters(dialog_values)
    return dialog


def _add_interpolation_entry(dialog: Any, entry: str) -> None:
    """Add an entry to the layer list of IDW or TIN through that list's own controls.

    Setting its value raises an error in QGIS 3.22, and shows the data source in QGIS 3.44.
    """
    source, _, field_index, source_type = entry.split(ITEM_SEPARATOR)
    context = make_context()
    layer = QgsProcessingUtils.mapLayerFromString(source, context)
    if not isinstance(layer, QgsVectorLayer):
        return
    field_name = dict(enumerate(layer.fields().names())).get(int(field_index), "Z_COORD")
    if context.project().mapLayersByName(layer.name()) == [layer]:
        source = layer.name()
        dialog.findChild(QgsMapLayerComboBox, "cmbLayers").setLayer(layer)
        dialog.findChild(QgsFieldComboBox, "cmbFields").setField(field_name)
    tree = dialog.findChild(QTreeWidget, "layersTree")
    item_index = tree.topLevelItemCount()
    dialog.findChild(QWidget, "btnAdd").click()
    if item := tree.topLevelItem(item_index):
        item.setText(0, source)
        item.setText(1, field_name)
        tree.itemWidget(item, 2).setCurrentIndex(int(source_type))


def _read_values(dialog: Any, algorithm: Any) -> dict[str, Any]:
    """Return the values in `dialog`, or {} after its message bar has reported an invalid one."""
    try:
        parameters = dialog.createProcessingParameters()
        return convert_to_json_values(algorithm, parameters) if parameters else {}
    except ValueError:
        message = tr("This version of QGIS cannot store one of the values. Use QGIS 3.24 or later.")
    except Exception as error:
        # Early versions of Processing raise internal exception classes instead of reporting.
        if not hasattr(error, "widget"):
            raise
        label = error.parameter.description() if hasattr(error, "parameter") else str(error)
        message = tr("Wrong or missing parameter value: {label}", label=label)
    dialog.messageBar().pushMessage(escape(message), Qgis.MessageLevel.Warning)
    return {}

"""The toolbar and menu action of the fold inspector, which creates the map tool on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.PyQt import sip
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from ...algorithms.shared.algorithm import ICON_DIRECTORY
from ...core.messages import tr

if TYPE_CHECKING:
    from .tool import FoldInspector

MENU_TITLE = "Spatial Folds"


class InspectorAction(QAction):
    """Activates the fold inspector. The constructor adds it to the Plugins menu and toolbar."""

    def __init__(self, iface: Any) -> None:
        icon = QIcon(str(ICON_DIRECTORY / "inspectfolds.svg"))
        super().__init__(icon, tr("Inspect folds"), iface.mainWindow())
        self._iface = iface
        self.tool: FoldInspector | None = None
        self.setObjectName("spatialFoldsInspectFolds")
        self.setStatusTip(tr("Click a sample to see its fold's test, training and excluded rows."))
        self.setCheckable(True)
        self.triggered.connect(self._set_tool_active)
        iface.addToolBarIcon(self)
        iface.addPluginToMenu(MENU_TITLE, self)

    def _set_tool_active(self, is_active: bool) -> None:
        """Make the inspector the canvas's map tool, or replace it by the pan tool."""
        if not is_active:
            self._iface.actionPan().trigger()
            return
        if self.tool is None:
            from .tool import FoldInspector

            self.tool = FoldInspector(self._iface)
            self.tool.setAction(self)
        self._iface.mapCanvas().setMapTool(self.tool)

    def unload(self) -> None:
        """Delete the map tool and this action."""
        if self.tool is not None:
            if self.isChecked():
                self._set_tool_active(False)
            self.tool.unload()
            sip.delete(self.tool)
            self.tool = None
        self._iface.removeToolBarIcon(self)
        self._iface.removePluginMenu(MENU_TITLE, self)
        sip.delete(self)

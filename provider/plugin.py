"""The plugin object that QGIS loads and unloads."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication
from qgis.PyQt import sip

from ..algorithms.installer.libraries import add_library_directory_to_path
from ..core.messages import set_translator
from .provider import SpatialFoldsProvider
from .translation import load_translation

if TYPE_CHECKING:
    from .inspector.action import InspectorAction
    from .run_editor.wrapper import RunEditorFactory


class SpatialFoldsPlugin:
    """Registers the Processing provider and, in QGIS Desktop, the plugin's user interface."""

    def __init__(self, iface: Any) -> None:
        """Create the plugin with nothing registered. `iface` is None outside QGIS Desktop."""
        self._iface = iface
        self.inspector_action: InspectorAction | None = None
        self._run_editor_factory: RunEditorFactory | None = None
        self.provider: SpatialFoldsProvider | None = None

    def initProcessing(self) -> None:
        """Register the provider, unless it is registered. qgis_process calls this method."""
        if self.provider is not None:
            return
        load_translation(QgsApplication.locale())
        add_library_directory_to_path()
        self.provider = SpatialFoldsProvider()
        QgsApplication.processingRegistry().addProvider(self.provider)
        self.provider.add_example_models()
        self.provider.algorithmsLoaded.emit()

    def initGui(self) -> None:
        """Register the provider and the user interface. QGIS Desktop calls this method."""
        from .inspector.action import InspectorAction
        from .run_editor.wrapper import RunEditorFactory

        self.initProcessing()
        self.inspector_action = InspectorAction(self._iface)
        self._run_editor_factory = RunEditorFactory()
        self._run_editor_factory.register()

    def unload(self) -> None:
        """Remove the user interface, the provider, the translation and the plugin's modules."""
        if self.inspector_action is not None:
            self.inspector_action.unload()
        self.inspector_action = None
        if self._run_editor_factory is not None:
            self._run_editor_factory.unregister()
        self._run_editor_factory = None
        if self.provider is not None and not sip.isdeleted(self.provider):
            QgsApplication.processingRegistry().removeProvider(self.provider)
        self.provider = None
        set_translator()
        _unload_modules()


def _unload_modules() -> None:
    """Remove the plugin's submodules from `sys.modules`. QGIS does not track lazy imports."""
    package_prefix = __name__.partition(".")[0] + "."
    for module_name in list(sys.modules):
        if module_name.startswith(package_prefix):
            del sys.modules[module_name]

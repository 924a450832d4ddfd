"""The fold inspector's map tool, which handles clicks, keys and the choice of layer."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from qgis.core import QgsMapLayer, QgsProject, QgsVectorLayer, QgsWkbTypes
from qgis.gui import QgsMapMouseEvent, QgsMapTool
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, QObject, Qt

from ...algorithms.extract_fold import ExtractFold
from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from ...core.storage.field_names import get_possible_suffixes, list_fold_field_candidates
from .loader import DesignLoader
from .panel import InspectorPanel

if TYPE_CHECKING:
    from ...core.folds.design import Folds
    from .designs import LayerDesigns
    from .overlay import FoldOverlay

_STEP_BY_KEY = {
    Qt.Key.Key_Right: ("fold", 1),
    Qt.Key.Key_Left: ("fold", -1),
    Qt.Key.Key_Up: ("repeat", 1),
    Qt.Key.Key_Down: ("repeat", -1),
    Qt.Key.Key_D: ("design", 1),
}
_SAMPLE_GEOMETRY_TYPES = (
    QgsWkbTypes.GeometryType.PointGeometry,
    QgsWkbTypes.GeometryType.PolygonGeometry,
)


def _has_fold_fields(layer: QgsMapLayer | None) -> bool:
    """Return whether `layer` has points or polygons, and field names that suggest a design."""
    return (
        isinstance(layer, QgsVectorLayer)
        and layer.geometryType() in _SAMPLE_GEOMETRY_TYPES
        and bool(list_fold_field_candidates(layer.fields().names()))
    )


def _resembles_blocks(layer: QgsVectorLayer) -> bool:
    """Return whether `layer` has polygons with only a fold field, as the output BLOCKS does."""
    is_polygons = layer.geometryType() == QgsWkbTypes.GeometryType.PolygonGeometry
    return is_polygons and not any(map(get_possible_suffixes, layer.fields().names()))


def _describe_zone(radii: list[float]) -> str:
    """Return the legend text of an exclusion zone with the sorted distinct `radii`, in metres."""
    if len(radii) == 1:
        return tr("exclusion zone ({radius} m)", radius=radii[0])
    return tr("exclusion zone ({minimum} to {maximum} m)", minimum=radii[0], maximum=radii[-1])


class FoldInspector(QgsMapTool):
    """Shows the fold of a clicked sample. It holds a layer's data only while it is active."""

    def __init__(self, iface: Any) -> None:
        super().__init__(iface.mapCanvas())
        self._iface = iface
        self.overlay: FoldOverlay | None = None
        self._design_name = ""
        self._repeat_index = 0
        self._fold = 1
        # Folds are renumbered if an edit or a filter empties one, so the label identifies it.
        self._fold_label = "1"
        self._is_observing = False
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.panel = InspectorPanel(self.canvas())
        self.panel.stepRequested.connect(self.step)
        self._loader = DesignLoader(self)
        self._loader.invalidated.connect(self._clear_overlay)
        self._loader.loaded.connect(self._show_designs)
        self._loader.failed.connect(self._show_error)

    def activate(self) -> None:
        super().activate()
        if self._is_observing:
            return
        self._is_observing = True
        self._iface.currentLayerChanged.connect(self._select_layer)
        QgsProject.instance().layersRemoved.connect(self._select_layer)
        # The canvas would use the arrow keys for panning, before or instead of its map tool.
        self.canvas().installEventFilter(self)
        self.canvas().setFocus()
        self._clear_overlay()
        self._select_layer()
        self.panel.show()

    def deactivate(self) -> None:
        if self._is_observing:
            self._is_observing = False
            self._iface.currentLayerChanged.disconnect(self._select_layer)
            QgsProject.instance().layersRemoved.disconnect(self._select_layer)
            self.canvas().removeEventFilter(self)
            self._loader.set_layer(None)
            self.panel.hide()
        super().deactivate()

    def unload(self) -> None:
        """Deactivate the tool, wait for its cancelled tasks, and delete its panel."""
        self.canvas().unsetMapTool(self)
        self._loader.wait_for_tasks()
        sip.delete(self.panel)

    def _select_layer(self, *_: object) -> None:
        """Inspect the active layer if it has folds, or else the current or the top such layer."""
        candidates = [self._iface.activeLayer(), self._loader.layer]
        candidates += QgsProject.instance().layerTreeRoot().checkedLayers()
        layer = min(filter(_has_fold_fields, candidates), key=_resembles_blocks, default=None)
        if layer is not self._loader.layer:
            self._loader.set_layer(layer)

    def _get_title(self) -> str:
        """Return the name of the inspected layer, or of the tool if there is none."""
        return tr("Inspect folds") if self._loader.layer is None else self._loader.layer.name()

    def _clear_overlay(self) -> None:
        """Delete the overlay, which is out of date."""
        if self.overlay is not None:
            self.canvas().scene().removeItem(self.overlay)
            self.overlay = None
        message = tr("Reading the folds…")
        if self._loader.layer is None:
            message = tr("No layer has folds. Build folds, then select their layer.")
        self.panel.set_content(self._get_title(), {}, [message])

    def _show_error(self, message: str) -> None:
        """Show the reason why the layer's designs cannot be read."""
        message = ExtractFold().create().replace_parameter_names(message)
        self.panel.set_content(self._get_title(), {}, [message])

    def _show_designs(self, designs: LayerDesigns) -> None:
        """Show the previous design, repeat and fold if `designs` has them, or else the first."""
        from .overlay import FoldOverlay

        self.overlay = FoldOverlay(self.canvas(), designs)
        if self._design_name not in designs.repeats_by_design:
            self._design_name = next(iter(designs.repeats_by_design))
        self._repeat_index %= len(designs.repeats_by_design[self._design_name])
        self._fold = 1
        with suppress(SpatialFoldsError):
            self._fold = self._get_folds(self.overlay).find_fold_by_label(self._fold_label)
        self._show_fold(self.overlay)

    def _get_folds(self, overlay: FoldOverlay) -> Folds:
        """Return the current repeat of the current design."""
        return overlay.designs.repeats_by_design[self._design_name][self._repeat_index]

    def _show_fold(self, overlay: FoldOverlay, message: str = "") -> None:
        """Draw the current fold, and describe it in the panel with `message` or else a hint."""
        repeats_by_design = overlay.designs.repeats_by_design
        repeat_count = len(repeats_by_design[self._design_name])
        folds = self._get_folds(overlay)
        self._fold_label = folds.get_label(self._fold)
        texts = {"fold": tr("Fold {fold} of {k}", fold=self._fold_label, k=folds.k)}
        if self._fold_label != str(self._fold):
            texts["fold"] = tr(
                "Fold {label} ({index} of {k})", label=self._fold_label, index=self._fold, k=folds.k
            )
        if len(repeats_by_design) > 1:
            texts["design"] = ": ".join(dict.fromkeys([self._design_name, folds.title]))
        if repeat_count > 1:
            texts["repeat"] = tr(
                "Repeat {repeat} of {count}", repeat=self._repeat_index + 1, count=repeat_count
            )
        try:
            view = overlay.show_fold(folds, self._fold)
        except SpatialFoldsError as error:
            message = str(error)
        else:
            texts.update((str(role), text) for role, _, text in view.legend)
            if view.zone.radii:
                texts["zone"] = _describe_zone(view.zone.radii)
        message = message or tr("Click a sample, or press ← or →.")
        self.panel.set_content(self._get_title(), texts, [message, *overlay.designs.warnings])

    def step(self, level: str, step: int) -> None:
        """Move by `step` through the designs, repeats or folds, and wrap around at their ends."""
        overlay = self.overlay
        if overlay is None:
            return
        repeats_by_design = overlay.designs.repeats_by_design
        if level == "design":
            names = list(repeats_by_design)
            self._design_name = names[(names.index(self._design_name) + step) % len(names)]
        elif level == "repeat":
            self._repeat_index += step
        else:
            self._fold += step
        self._repeat_index %= len(repeats_by_design[self._design_name])
        self._fold = (self._fold - 1) % self._get_folds(overlay).k + 1
        self._show_fold(overlay)
        overlay.pan_to_test_rows()

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        overlay = self.overlay
        if overlay is None or event.button() != Qt.MouseButton.LeftButton:
            return
        position = event.originalPixelPoint()
        row_folds = overlay.find_folds(self._get_folds(overlay), position.x(), position.y())
        test_folds = [fold for fold in row_folds if fold > 0]
        message = ""
        if test_folds:
            self._fold = next((fold for fold in test_folds if fold > self._fold), test_folds[0])
        if len(test_folds) > 1:
            message = tr(
                "{count} folds test this location. Click again for the next.", count=len(test_folds)
            )
        elif not test_folds:
            message = (
                tr("No fold tests this sample.") if row_folds else tr("No sample at this location.")
            )
        self._show_fold(overlay, message)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride):
            return False
        modifiers = Qt.KeyboardModifier
        if event.modifiers() & (modifiers.ControlModifier | modifiers.AltModifier):
            return False
        if event.key() not in (*_STEP_BY_KEY, Qt.Key.Key_Escape):
            return False
        # Accepting a ShortcutOverride event delivers its key here, and not to a shortcut of QGIS.
        event.accept()
        if event.type() == QEvent.Type.ShortcutOverride:
            return True
        if event.key() == Qt.Key.Key_Escape:
            self._iface.actionPan().trigger()
        else:
            level, step = _STEP_BY_KEY[event.key()]
            self.step(level, -step if event.modifiers() & modifiers.ShiftModifier else step)
        return True

"""The layer order and report titles of a run's outputs in QGIS Desktop."""

from __future__ import annotations

from qgis.core import QgsApplication, QgsMapLayer, QgsProcessingContext, QgsProject, QgsWkbTypes
from qgis.PyQt.QtCore import QThread


def set_layer_order(context: QgsProcessingContext, sort_keys: dict[str, int]) -> None:
    """Make the outputs load above the layers that would hide them, and in `sort_keys` order.

    `sort_keys` is keyed by output destination. An output with a larger key is drawn on top.
    """
    project = context.project()
    is_main_thread = QThread.currentThread() == QgsApplication.instance().thread()
    if project is None or not is_main_thread:
        return
    output_layers = map(context.getMapLayer, context.layersToLoadOnCompletion())
    spatial_layers = [layer for layer in output_layers if layer is not None and layer.isSpatial()]
    if spatial_layers:
        _select_insertion_layer(project, all(map(_is_area_layer, spatial_layers)))
    if len(sort_keys) > 1:
        _sort_layers_after_loading(project, sort_keys)


def _select_insertion_layer(project: QgsProject, has_only_area_outputs: bool) -> None:
    """Activate the top layer that would hide the outputs, unless the active layer is higher.

    QGIS inserts outputs directly above the active layer. Raster and polygon outputs stay below
    point and line layers.
    """
    from qgis.utils import iface

    for node in project.layerTreeRoot().findLayers():
        layer = node.layer()
        if layer is iface.activeLayer():
            iface.setActiveLayer(layer)
            return
        is_visible = layer is not None and layer.isSpatial() and node.isVisible()
        if is_visible and (_is_area_layer(layer) or not has_only_area_outputs):
            iface.setActiveLayer(layer)
            return


def _sort_layers_after_loading(project: QgsProject, sort_keys: dict[str, int]) -> None:
    """Reorder the outputs in the layer tree as soon as all of them are loaded.

    Before QGIS 3.32, outputs load in the order of their paths, so a mask can load below its map.
    """
    layers_added_signal = project.layerTreeRegistryBridge().addedLayersToLayerTree
    layer_ids_by_key: dict[int, str] = {}

    def handle_added_layers(layers: list[QgsMapLayer]) -> None:
        """Record the outputs among `layers`, and reorder the outputs after the last one."""
        for layer in layers:
            # The destination of a memory layer is its id.
            for destination in sort_keys.keys() & {layer.source(), layer.id()}:
                layer_ids_by_key[sort_keys[destination]] = layer.id()
        if len(layer_ids_by_key) == len(sort_keys):
            layers_added_signal.disconnect(handle_added_layers)
            _reorder_layers(project, [layer_ids_by_key[key] for key in sorted(layer_ids_by_key)])

    layers_added_signal.connect(handle_added_layers)


def _reorder_layers(project: QgsProject, layer_ids: list[str]) -> None:
    """Move the layers directly above the first of `layer_ids`, ordered from bottom to top."""
    bottom_node, *upper_nodes = map(project.layerTreeRoot().findLayer, layer_ids)
    group = bottom_node.parent()
    for node in reversed(upper_nodes):
        group.insertChildNode(group.children().index(bottom_node), node.clone())
        node.parent().removeChildNode(node)


def _is_area_layer(layer: QgsMapLayer) -> bool:
    """Return whether `layer` covers the layers below it, as rasters and polygons do."""
    if not hasattr(layer, "geometryType"):
        return True
    return bool(layer.geometryType() == QgsWkbTypes.GeometryType.PolygonGeometry)


def set_report_title(path: str, title: str) -> None:
    """List the report at `path` as `title` in the Results Viewer, instead of as "Report".

    A dialog adds the report to the viewer only after the run, so a signal handler renames it.
    """
    try:
        from processing.core.ProcessingResults import resultsList
    except ImportError:
        # The module is internal to Processing, and the viewer has no public API.
        return

    def rename_latest_result() -> None:
        """Rename the most recent result and disconnect, if that result is the report."""
        results = resultsList.getResults()
        if results and results[-1].filename == path:
            results[-1].name = title
            resultsList.resultAdded.disconnect(rename_latest_result)
            resultsList.resultAdded.emit()

    resultsList.resultAdded.connect(rename_latest_result)

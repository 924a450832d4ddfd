"""Runs inside QGIS Desktop: drives the fold inspector by mouse and keyboard, and checks it."""

import processing
from desktop_session import activate_inspector, click_map, wait_for_canvas, wait_until
from qgis.core import QgsMapLayerStyle, QgsProject
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.utils import iface

project = QgsProject.instance()


def build_folds(algorithm_name, layer, **parameters):
    parameters = {"INPUT": layer, "OUTPUT": "memory:inspected", **parameters}
    return processing.run(f"spatialfolds:{algorithm_name}", parameters)["OUTPUT"]


def read_style(layer):
    style = QgsMapLayerStyle()
    style.readFromLayer(layer)
    return style.xmlData()


def press_key(key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(iface.mapCanvas(), key, modifier)


def assert_panel_equals_extractfold(tool, layer, fold_field, fold, repeat=1):
    wait_until(lambda: tool.overlay)
    parameters = {"INPUT": layer, "FOLD_FIELD": fold_field, "FOLD": str(fold), "REPEAT": repeat}
    expected = processing.run("spatialfolds:extractfold", parameters)
    texts = tool.panel.get_texts()
    assert texts["design"].startswith(f"{fold_field}:"), texts
    assert texts["fold"].startswith(f"Fold {fold} "), texts
    assert texts["test"] == f"test ({expected['N_TEST']})", texts
    assert texts["train"] == f"training ({expected['N_TRAIN']})", texts
    assert texts["excluded"] == f"excluded ({expected['N_EXCLUDED']})", texts


def check_clicks_and_keys(tool, layer):
    feature = next(layer.getFeatures('"fold2" = 4'))
    click_map(feature.geometry().asPoint(), layer)
    assert_panel_equals_extractfold(tool, layer, "fold2", 4)
    assert tool.panel.get_texts()["zone"] == "exclusion zone (600 m)"
    extent = iface.mapCanvas().extent()
    press_key(Qt.Key.Key_Right)
    press_key(Qt.Key.Key_Right)
    assert_panel_equals_extractfold(tool, layer, "fold2", 1)
    assert iface.mapCanvas().extent() == extent
    press_key(Qt.Key.Key_Up)
    press_key(Qt.Key.Key_Left)
    assert_panel_equals_extractfold(tool, layer, "fold2", 5, repeat=2)
    press_key(Qt.Key.Key_D)
    assert_panel_equals_extractfold(tool, layer, "fold", 5)
    press_key(Qt.Key.Key_D, Qt.KeyboardModifier.ShiftModifier)
    assert_panel_equals_extractfold(tool, layer, "fold2", 5)


def check_blocks_are_not_taken_for_samples(tool, samples):
    parameters = {"INPUT": samples, "OUTPUT": "memory:", "BLOCKS": "memory:blocks"}
    blocks = project.addMapLayer(processing.run("spatialfolds:blockfolds", parameters)["BLOCKS"])
    iface.setActiveLayer(blocks)
    assert tool.panel.get_texts()["title"] == "inspected"
    project.removeMapLayer(blocks.id())


def check_edits_and_filters(tool, layer):
    initial_texts = tool.panel.get_texts()
    layer.startEditing()
    layer.deleteFeature(next(layer.getFeatures('"fold2" = 5')).id())
    assert tool.overlay is None
    assert_panel_equals_extractfold(tool, layer, "fold2", 5)
    assert tool.panel.get_texts()["test"] != initial_texts["test"]
    layer.rollBack()
    wait_until(lambda: tool.overlay)
    assert tool.panel.get_texts() == initial_texts
    layer.setSubsetString('"fold2" != 2')
    assert_panel_equals_extractfold(tool, layer, "fold2", 5)
    assert tool.panel.get_texts()["fold"] == "Fold 5 (4 of 4)"
    layer.setSubsetString('"fold2" = 99')
    wait_until(lambda: "has no rows" in tool.panel.get_texts()["message"])
    assert tool.overlay is None
    layer.setSubsetString("")


def check_repeated_clicks_select_each_period(tool, samples):
    rows = processing.run(
        "native:fieldcalculator",
        {
            "INPUT": build_repeated_layer(samples),
            "FIELD_NAME": "year",
            "FIELD_TYPE": 1,
            "FORMULA": f"2000 + (@row_number + 1 > {samples.featureCount()})",
            "OUTPUT": "memory:",
        },
    )["OUTPUT"]
    layer = project.addMapLayer(build_folds("spacetimefolds", rows, TIME="year", K_TIME=2))
    iface.setActiveLayer(layer)
    wait_until(lambda: tool.overlay)
    fold_texts = set()
    for _ in range(2):
        click_map(layer.getFeature(50).geometry().asPoint(), layer)
        fold_texts.add(tool.panel.get_texts()["fold"])
    assert len(fold_texts) == 2, tool.panel.get_texts()
    return layer


def build_repeated_layer(layer):
    parameters = {"LAYERS": [layer, layer], "OUTPUT": "memory:"}
    return processing.run("native:mergevectorlayers", parameters)["OUTPUT"]


def check_inspector(samples, output_directory):
    """Check the inspector on designs of `samples`. It remains active, and no layer is added."""
    canvas = iface.mapCanvas()
    layer = build_folds("randomfolds", samples)
    layer = project.addMapLayer(build_folds("blockfolds", layer, BUFFER=600, REPEATS=2))
    iface.setActiveLayer(layer)
    iface.zoomToActiveLayer()
    wait_for_canvas()
    layer_ids = set(project.mapLayers())
    style = read_style(layer)
    item_count = len(canvas.scene().items())

    tool = activate_inspector()
    wait_until(lambda: tool.overlay)
    if tool.panel.get_texts()["design"].startswith("fold:"):
        press_key(Qt.Key.Key_D)
    check_clicks_and_keys(tool, layer)
    iface.mainWindow().grab().save(str(output_directory / "inspector.png"))
    assert set(project.mapLayers()) == layer_ids
    assert read_style(layer) == style
    press_key(Qt.Key.Key_Escape)
    assert not tool.panel.isVisible()
    assert len(canvas.scene().items()) == item_count

    activate_inspector()
    wait_until(lambda: tool.overlay)
    check_blocks_are_not_taken_for_samples(tool, samples)
    check_edits_and_filters(tool, layer)
    space_time_layer = check_repeated_clicks_select_each_period(tool, samples)
    iface.mainWindow().grab().save(str(output_directory / "inspector-space-time.png"))
    project.removeMapLayer(space_time_layer.id())
    assert tool.overlay is None
    wait_until(lambda: tool.overlay)
    assert "design" in tool.panel.get_texts()
    project.removeMapLayer(layer.id())
    assert tool.overlay is None

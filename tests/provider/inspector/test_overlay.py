"""The inspector's overlay on a real canvas: its agreement with `extractfold`, and its pixels."""

import shutil
from importlib import import_module

import numpy as np
import pytest
from layers import make_memory_layer, read_attributes, run_algorithm
from mount import REPOSITORY_ROOT
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDistanceArea,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas

RELEASED_DIRECTORY = REPOSITORY_ROOT / "tests" / "released"
RELEASED_PATHS = sorted(
    path.relative_to(RELEASED_DIRECTORY).as_posix()
    for path in RELEASED_DIRECTORY.glob("*/*")
    if path.suffix in (".gpkg", ".shp")
)
TRAIN_COLOUR = "#0072b2"
TEST_COLOUR = "#d55e00"
BACKGROUND_COLOUR = "#ffffff"
BUFFER = 300_000
# The first fold tests the western point, whose zone reaches neither of the others.
LONLAT_XY = [(10, 60), (20, 64), (24, 56)]


def take_snapshot(layer):
    return import_module("spatial_folds.provider.inspector.designs").LayerSnapshot(layer)


def read_designs(layer):
    return take_snapshot(layer).read_designs(lambda _: None)


def make_overlay(layer, crs=None, rotation=0):
    """Return a canvas that shows the extent of `layer`, and an overlay of its designs."""
    canvas = QgsMapCanvas()
    canvas.setFrameStyle(0)
    canvas.resize(600, 500)
    canvas.show()
    canvas.setDestinationCrs(QgsCoordinateReferenceSystem(crs) if crs else layer.crs())
    canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent()))
    canvas.zoomByFactor(3)
    canvas.setRotation(rotation)
    overlay_class = import_module("spatial_folds.provider.inspector.overlay").FoldOverlay
    return canvas, overlay_class(canvas, read_designs(layer))


def convert_to_pixel(canvas, layer, point):
    settings = canvas.mapSettings()
    pixel = settings.mapToPixel().transform(settings.layerToMapCoordinates(layer, point))
    return int(pixel.x()), int(pixel.y())


def build_buffered_layer(geometries, buffer, **options):
    layer = make_memory_layer(geometries, **options)
    return run_algorithm("bufferedloo", INPUT=layer, BUFFER=buffer)["OUTPUT"]


def assert_roles_equal_extracted_roles(layer, design_name, repeat, folds, view, fold):
    extracted_layer = run_algorithm(
        "extractfold",
        INPUT=layer,
        FOLD_FIELD=design_name,
        REPEAT=repeat,
        FOLD=folds.get_label(fold),
    )["OUTPUT"]
    expected_roles = np.array(read_attributes(extracted_layer)["role"])
    for role, _, label in view.legend:
        np.testing.assert_array_equal(view.mask_by_role[role], expected_roles == role)
        assert label.endswith(f"({(expected_roles == role).sum():,})")


@pytest.mark.parametrize("relative_path", RELEASED_PATHS)
def test_roles_of_released_designs_equal_extractfold(relative_path, tmp_path):
    directory = shutil.copytree(RELEASED_DIRECTORY, tmp_path / "released")
    layer = QgsVectorLayer(str(directory / relative_path))
    canvas, overlay = make_overlay(layer)
    for design_name, repeats in overlay.designs.repeats_by_design.items():
        folds = repeats[-1]
        view = overlay.show_fold(folds, folds.k)
        assert_roles_equal_extracted_roles(layer, design_name, len(repeats), folds, view, folds.k)
    image = canvas.grab().toImage()
    test_row = int(view.mask_by_role["test"].argmax())
    test_point = QgsPointXY(*folds.samples.xy[test_row].tolist())
    assert image.pixelColor(*convert_to_pixel(canvas, layer, test_point)).name() == TEST_COLOUR


@pytest.mark.parametrize(
    ("crs", "rotation"),
    [("EPSG:4326", 0), ("EPSG:3857", 0), ("EPSG:3035", 55), ("ESRI:102035", -120)],
)
def test_zone_and_markers_are_drawn_at_true_positions(crs, rotation):
    layer = build_buffered_layer(LONLAT_XY, BUFFER, crs="EPSG:4326")
    canvas, overlay = make_overlay(layer, crs, rotation)
    (folds,) = overlay.designs.repeats_by_design["fold"]
    overlay.show_fold(folds, 1)
    image = canvas.grab().toImage()
    test_point, train_point, _ = (QgsPointXY(*xy) for xy in LONLAT_XY)

    def get_colour(point):
        return image.pixelColor(*convert_to_pixel(canvas, layer, point)).name()

    assert get_colour(test_point) == TEST_COLOUR
    assert get_colour(train_point) == TRAIN_COLOUR
    assert overlay.find_folds(folds, *convert_to_pixel(canvas, layer, train_point)) == [2]
    ellipsoid = QgsDistanceArea()
    ellipsoid.setSourceCrs(layer.crs(), QgsProject.instance().transformContext())
    ellipsoid.setEllipsoid("WGS84")
    for azimuth in range(6):
        inner_point = ellipsoid.computeSpheroidProject(test_point, 0.92 * BUFFER, azimuth)
        outer_point = ellipsoid.computeSpheroidProject(test_point, 1.08 * BUFFER, azimuth)
        assert get_colour(inner_point) != BACKGROUND_COLOUR
        assert get_colour(outer_point) == BACKGROUND_COLOUR


def test_click_inside_polygon_finds_its_fold_and_click_outside_finds_none():
    squares = [
        f"Polygon(({x} 0, {x + 900} 0, {x + 900} 900, {x} 900, {x} 0))"
        for x in (500_000, 502_000, 504_000)
    ]
    layer = build_buffered_layer(squares, 100, kind="Polygon")
    canvas, overlay = make_overlay(layer)
    (folds,) = overlay.designs.repeats_by_design["fold"]
    corner_pixel = convert_to_pixel(canvas, layer, QgsPointXY(502_050, 50))
    assert overlay.find_folds(folds, *corner_pixel) == [2]
    assert overlay.find_folds(folds, 5, 5) == []


def test_click_on_any_point_of_multipoint_finds_its_fold():
    multipoints = [f"MultiPoint({x} 0, {x} 3000)" for x in (500_000, 502_000, 504_000)]
    layer = build_buffered_layer(multipoints, 500, kind="MultiPoint")
    canvas, overlay = make_overlay(layer)
    (folds,) = overlay.designs.repeats_by_design["fold"]
    overlay.show_fold(folds, 3)
    pixel = convert_to_pixel(canvas, layer, QgsPointXY(504_000, 3000))
    assert overlay.find_folds(folds, *pixel) == [3]
    assert canvas.grab().toImage().pixelColor(*pixel).name() == TEST_COLOUR


def test_snapshot_is_readable_after_its_layer_is_deleted():
    layer = QgsProject.instance().addMapLayer(build_buffered_layer(LONLAT_XY, 1, crs="EPSG:4326"))
    snapshot = take_snapshot(layer)
    QgsProject.instance().removeMapLayer(layer.id())
    assert snapshot.read_designs(lambda _: None).samples.input_row_count == len(LONLAT_XY)


def test_unreadable_design_is_reported_and_other_designs_remain():
    buffered_layer = build_buffered_layer(LONLAT_XY, BUFFER, crs="EPSG:4326")
    layer = run_algorithm("randomfolds", INPUT=buffered_layer, K=2)["OUTPUT"]
    layer.dataProvider().deleteAttributes([layer.fields().indexOf("fold_r")])
    layer.updateFields()
    designs = read_designs(layer)
    assert list(designs.repeats_by_design) == ["fold2"]
    assert "'fold'" in designs.warnings[0]

"""ZONES and ZONAL_STATISTICS in Map with error estimate."""

import numpy as np
import pytest
from layers import (
    EXAMPLE_DIRECTORY,
    SOIL,
    make_memory_layer,
    open_layer,
    read_attributes,
    read_bands,
    run_algorithm,
    save_layer,
)
from map_inputs import ELEVATION
from qgis.core import QgsExpression, QgsExpressionContext
from shapely.geometry import box

SOIL_PARAMETERS = {
    "INPUT": SOIL,
    "RESPONSE": "carbon",
    "PREDICTOR_RASTERS": [ELEVATION],
    "MODELS": ["linear"],
}
# The western and eastern halves of the example rasters, and a zone beyond them.
ZONE_WKT = [
    box(west, 5_300_000, west + 6_000, 5_308_000).wkt for west in (500_000, 506_000, 600_000)
]


def make_zones():
    return make_memory_layer(
        ZONE_WKT, kind="Polygon", name=["<west>", "east", "beyond"], MEAN=[1, 2, 3]
    )


@pytest.fixture(scope="module")
def soil_results(tmp_path_factory):
    """Return the results of a run whose zones are a GeoPackage in another CRS."""
    directory = tmp_path_factory.mktemp("zones")
    zones = run_algorithm("native:reprojectlayer", INPUT=make_zones(), TARGET_CRS="EPSG:32632")
    return run_algorithm(
        "mapwitherror",
        ZONES=save_layer(zones["OUTPUT"], directory / "districts.gpkg"),
        ZONAL_STATISTICS=directory / "means.gpkg",
        OUTPUT_RASTER=directory / "map.tif",
        REPORT=directory / "report.html",
        **SOIL_PARAMETERS,
    )


def evaluate_labels(layer):
    expression = QgsExpression(layer.labeling().settings().fieldName)
    context = QgsExpressionContext()
    labels = []
    for feature in layer.getFeatures():
        context.setFeature(feature)
        labels.append(expression.evaluate(context) or None)
    return labels


def test_means_are_those_of_the_raster_and_keep_an_existing_field(soil_results):
    rows = read_attributes(soil_results["ZONAL_STATISTICS"])
    predicted = read_bands(soil_results["OUTPUT_RASTER"])["predicted"]
    west, east, beyond, whole_map = rows["mean2"]
    expected = [predicted[:, :60].mean(), predicted[:, 60:].mean(), predicted.mean()]
    assert [west, east, whole_map] == pytest.approx(expected, rel=1e-4)
    assert beyond is None
    assert rows["MEAN"] == [1, 2, 3, None]
    assert rows["scope"] == ["zone", "zone", "zone", "map"]
    assert rows["area_ha"] == pytest.approx([4_800, 4_800, 0, 9_600], rel=1e-3)
    assert "Zones with no predictions" in soil_results["warnings"]


def test_layer_is_coloured_and_labelled_by_the_new_means(soil_results):
    layer = open_layer(soil_results["ZONAL_STATISTICS"])
    rows = read_attributes(layer)
    assert layer.renderer().classAttribute() == '"mean2"'
    assert layer.labelsEnabled()
    assert evaluate_labels(layer)[0].endswith(f"… {rows['mean_high'][0]:.1f})")


def test_report_names_the_zones_as_text_and_cites_the_method(soil_results):
    with open(soil_results["REPORT"], encoding="utf-8") as file:
        report = file.read()
    assert '<td class="text">&lt;west&gt;</td>' in report
    assert "The mean over the whole map is" in report
    assert "doi:10.1111/2041-210X.14106" in report


def test_whole_map_is_a_zone_without_zones_or_raster_outputs():
    results = run_algorithm("mapwitherror", ZONAL_STATISTICS="memory:", **SOIL_PARAMETERS)
    rows = read_attributes(results["ZONAL_STATISTICS"])
    assert rows["area_ha"] == pytest.approx([9_600])
    assert rows["total_low"][0] < rows["total"][0] < rows["total_high"][0]


def test_class_areas_sum_to_the_zone_and_the_layer_shows_the_majority(tmp_path):
    results = run_algorithm(
        "mapwitherror",
        INPUT=EXAMPLE_DIRECTORY / "training.geojson",
        RESPONSE="cover",
        PREDICTOR_RASTERS=[str(EXAMPLE_DIRECTORY / "image.tif")],
        MODELS=["logistic"],
        CELLS_PER_POLYGON=2,
        ZONES=make_zones(),
        ZONAL_STATISTICS=tmp_path / "areas.fgb",
        OUTPUT_RASTER=tmp_path / "map.tif",
        EXPECTED_ERROR=tmp_path / "error.tif",
    )
    rows = read_attributes(results["ZONAL_STATISTICS"])
    areas = np.array([rows[f"area_ha_{name}"] for name in ("forest", "meadow", "wetland")])
    np.testing.assert_allclose(areas.sum(axis=0), [4_800, 4_800, 0])
    assert "no row for the whole map" in results["warnings"]
    assert rows[f"area_ha_{rows['majority'][0]}"][0] == areas[:, 0].max()
    assert open_layer(results["ZONAL_STATISTICS"]).renderer().type() == "categorizedSymbol"
    np.testing.assert_allclose(
        read_bands(results["EXPECTED_ERROR"])["expected_error"],
        1 - read_bands(results["OUTPUT_RASTER"])["confidence"],
        atol=1e-6,
    )


def test_groups_repeat_the_zones_and_only_the_first_is_drawn(tmp_path):
    random_state = np.random.RandomState(0)
    xy = random_state.uniform([500_000, 5_300_000], [512_000, 5_308_000], (40, 2))
    samples = make_memory_layer(
        xy, carbon=random_state.normal(30, 2, 40), crop=["farmer's", "other"] * 20
    )
    results = run_algorithm(
        "mapwitherror",
        BY="crop",
        ZONES=save_layer(make_zones(), tmp_path / "districts.gpkg"),
        ZONAL_STATISTICS=tmp_path / "means.gpkg",
        **{**SOIL_PARAMETERS, "INPUT": samples},
    )
    layer = open_layer(results["ZONAL_STATISTICS"])
    assert read_attributes(layer)["group"] == ["farmer's"] * 4 + ["other"] * 4
    is_labelled = [label is not None for label in evaluate_labels(layer)]
    assert is_labelled == [True, True, False, True] + [False] * 4

"""The algorithm `validatemap`: its tables, stored designs, and maps by this plugin."""

from pathlib import Path

import numpy as np
import pytest
from class_maps import (
    OLOFSSON_TRANSFORM,
    UTM_TRANSFORM,
    get_cell_values,
    make_class_cells,
    make_olofsson_example,
)
from layers import (
    make_memory_layer,
    read_attributes,
    read_coordinates,
    run_algorithm,
    save_layer,
    write_raster,
)
from qgis.core import QgsProcessingException

MAPPED, TRUTH = make_class_cells()
LONLAT_TRANSFORM = (10, 0.1, 0, 70, 0, -0.1)


def draw_observed_sample(map_path, truth, transform=UTM_TRANSFORM, **parameters):
    """Return a layer from `drawsample` whose observations are the cells of `truth`."""
    layer = run_algorithm("drawsample", MAP=map_path, **parameters)["OUTPUT"]
    values = get_cell_values(truth, read_coordinates(layer), transform).tolist()
    field_index = layer.fields().indexOf("observed")
    changes = {
        feature.id(): {field_index: value} for feature, value in zip(layer.getFeatures(), values)
    }
    assert layer.dataProvider().changeAttributeValues(changes)
    return layer


def run_validation(layer, map_path, **parameters):
    return run_algorithm(
        "validatemap", INPUT=layer, OBSERVED="observed", MAP=map_path, **parameters
    )


def test_olofsson_example_is_reproduced(tmp_path):
    cells, xy, observed = make_olofsson_example()
    map_path = write_raster(tmp_path / "change.tif", [cells], OLOFSSON_TRANSFORM)
    layer = make_memory_layer(xy, observed=observed)
    with pytest.raises(QgsProcessingException, match="Set SAMPLING"):
        run_validation(layer, map_path)
    results = run_validation(
        layer, map_path, SAMPLING="stratified", AREAS="memory:", CONFUSION="memory:"
    )
    areas = read_attributes(results["AREAS"])
    assert list(areas) == ["class", "map_area_ha", "area_ha", "standard_error", "low", "high"]
    assert areas["area_ha"] == pytest.approx([21_158, 11_686, 285_770, 581_386], abs=0.6)
    assert read_attributes(results["CONFUSION"])["1"][0] == pytest.approx(0.0176)
    assert results["METRIC"] == "misclassified"
    assert results["ERROR_LOW"] < 0.053 < results["ERROR_HIGH"]


def test_design_survives_other_formats_and_crs(tmp_path):
    map_path = write_raster(tmp_path / "cover.tif", [MAPPED], LONLAT_TRANSFORM, epsg=4326)
    layer = draw_observed_sample(map_path, TRUTH.astype(int).astype(str), LONLAT_TRANSFORM)
    expected = run_validation(layer, map_path)["ERROR"]
    copies = [
        save_layer(layer, tmp_path / "sample.shp"),
        save_layer(layer, tmp_path / "sample.geojson"),
        save_layer(layer, tmp_path / "without_geometry.csv"),
        save_layer(layer, tmp_path / "with_xy.csv", LAYER_OPTIONS="GEOMETRY=AS_XY"),
        save_layer(layer, tmp_path / "with_wkt.csv", LAYER_OPTIONS="GEOMETRY=AS_WKT"),
        run_algorithm("native:reprojectlayer", INPUT=layer, TARGET_CRS="EPSG:3035")["OUTPUT"],
    ]
    for copy in copies:
        results = run_validation(copy, map_path)
        assert results["ERROR"] == pytest.approx(expected), copy
        assert results["warnings"] == "", copy


def make_own_map(tmp_path, truth, **parameters):
    """Return the path of a `mapwitherror` map of `truth`, and the results of that run."""
    xy = np.random.RandomState(0).uniform([500_000, 4_990_000], [510_000, 5_000_000], (60, 2))
    results = run_algorithm(
        "mapwitherror",
        INPUT=make_memory_layer(xy, value=get_cell_values(truth, xy)),
        RESPONSE="value",
        MODELS="idw",
        PREDICTOR_RASTERS=write_raster(
            tmp_path / "rows.tif", [np.indices((100, 100))[0] / 7], UTM_TRANSFORM
        ),
        OUTPUT_RASTER=tmp_path / "map.tif",
        **parameters,
    )
    return results["OUTPUT_RASTER"], results


def test_own_continuous_map_has_its_uncertainty_checked(tmp_path):
    truth = MAPPED + np.random.RandomState(0).normal(size=MAPPED.shape)
    map_path, map_results = make_own_map(tmp_path, truth, THRESHOLD=2)
    layer = draw_observed_sample(map_path, truth)
    results = run_validation(layer, map_path, SCORES="memory:", AREAS=tmp_path / "areas.csv")
    scores = read_attributes(results["SCORES"])
    assert scores["metric"][:6] == [
        "rmse",
        "mae",
        "bias",
        "stated_error",
        "interval_coverage",
        "exceedance",
    ]
    assert scores["stated"][3:5] == pytest.approx([map_results["ERROR"], 0.9])
    assert "AREAS was not written" in results["warnings"]


def test_own_class_map_matches_names_without_sidecar_files(tmp_path):
    truth = np.array(["", "forest", "crop", "", "", "water"])[TRUTH.astype(int)]
    map_path, _ = make_own_map(tmp_path, truth)
    copy_path = tmp_path / "copy.tif"
    copy_path.write_bytes(Path(map_path).read_bytes())
    layer = draw_observed_sample(copy_path, truth)
    results = run_validation(
        layer, copy_path, AREAS="memory:", SCORES="memory:", REPORT=tmp_path / "report.html"
    )
    assert read_attributes(results["AREAS"])["class"] == ["crop", "forest", "water"]
    assert {"stated_error", "confidence"} <= set(read_attributes(results["SCORES"])["metric"])
    assert "Olofsson et al. (2014)" in (tmp_path / "report.html").read_text(encoding="utf-8")

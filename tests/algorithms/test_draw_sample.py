"""The algorithm `drawsample`: its fields, its form, and infill sampling."""

import numpy as np
import pytest
from class_maps import UTM_TRANSFORM, get_cell_values, make_class_cells
from layers import (
    BOUNDARY,
    SOIL,
    open_layer,
    read_attributes,
    read_coordinates,
    run_algorithm,
    write_raster,
)
from osgeo import gdal
from qgis.core import QgsProcessingException
from scipy.spatial.distance import cdist

MAPPED, _ = make_class_cells()


@pytest.fixture
def cover_path(tmp_path):
    cells = np.where(np.arange(100) < 90, MAPPED, 255)
    path = write_raster(tmp_path / "cover.tif", [cells], UTM_TRANSFORM, no_data=255)
    dataset = gdal.Open(path)
    dataset.GetRasterBand(1).SetCategoryNames(["", "forest", "crop", "", "", "water"])
    return path


def test_output_has_strata_weights_and_empty_observations(cover_path):
    layer = run_algorithm("drawsample", MAP=cover_path, SAMPLE_SIZE=120)["OUTPUT"]
    attributes = read_attributes(layer)
    assert layer.crs().authid() == "EPSG:32633"
    assert attributes["stratum"] == get_cell_values(MAPPED, read_coordinates(layer)).tolist()
    assert attributes["observed"] == [None] * 120
    assert sum(attributes["weight"]) == pytest.approx(9_000)


@pytest.mark.parametrize("file_name", ["sample.gpkg", "sample.shp"])
def test_saved_form_offers_class_names_and_hides_strata(cover_path, tmp_path, file_name):
    layer = open_layer(
        run_algorithm("drawsample", MAP=cover_path, OUTPUT=tmp_path / file_name)["OUTPUT"]
    )
    options = layer.editorWidgetSetup(layer.fields().indexOf("observed")).config()["map"]
    assert [name for option in options for name in option] == ["forest", "crop", "water", "other"]
    hidden_names = [
        column.name for column in layer.attributeTableConfig().columns() if column.hidden
    ]
    assert {"stratum", "weight", "design"} <= set(hidden_names)
    assert layer.editorWidgetSetup(layer.fields().indexOf("stratum")).type() == "Hidden"
    assert "stratum" not in layer.renderer().classAttribute()


def test_infill_locations_are_far_from_samples_and_cannot_validate(cover_path, tmp_path):
    results = run_algorithm(
        "drawsample",
        BOUNDARY=BOUNDARY,
        SAMPLING="infill",
        INPUT=SOIL,
        REPORT=tmp_path / "infill.html",
    )
    distances = cdist(read_coordinates(results["OUTPUT"]), read_coordinates(SOIL)).min(axis=1)
    assert len(distances) == 30
    assert distances.min() > 300
    assert "not a probability sample" in results["warnings"]
    assert "spatial infill sampling" in (tmp_path / "infill.html").read_text(encoding="utf-8")
    with pytest.raises(QgsProcessingException, match="infill locations"):
        run_algorithm(
            "validatemap",
            INPUT=results["OUTPUT"],
            OBSERVED="observed",
            MAP=cover_path,
            SAMPLING="simple",
        )

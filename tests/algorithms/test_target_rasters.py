"""TARGET_RASTERS in the three algorithms that make maps, and the layer of the expected error."""

import cases
import numpy as np
import pytest
from layers import SOIL, read_bands, run_algorithm, write_raster
from map_inputs import ELEVATION
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsRasterLayer

SOIL_PARAMETERS = {"INPUT": SOIL, "RESPONSE": "carbon", "PREDICTOR_RASTERS": [ELEVATION]}


def write_raised_elevation(path):
    """Write the example's elevation plus 200 m, on cells of twice the size."""
    (cells,) = read_bands(ELEVATION).values()
    x, width, _, y, _, height = gdal.Open(ELEVATION).GetGeoTransform()
    return write_raster(path, [cells[::2, ::2] + 200], (x, 2 * width, 0, y, 0, 2 * height))


def test_surface_has_the_grid_and_values_of_the_target_raster(tmp_path):
    paths = [tmp_path / "now.tif", tmp_path / "raised.tif"]
    target_rasters = [[], [write_raised_elevation(tmp_path / "elevation.tif")]]
    for path, rasters in zip(paths, target_rasters):
        parameters = {**SOIL_PARAMETERS, "TARGET_RASTERS": rasters, "OUTPUT_RASTER": path}
        run_algorithm("predictsurface", MODEL="linear", **parameters)
    present, raised = (read_bands(path)["predicted"] for path in paths)
    (elevation,) = read_bands(ELEVATION).values()
    slope = np.polyfit(elevation.ravel(), present.ravel(), 1)[0]
    np.testing.assert_allclose(raised, present[::2, ::2] + 200 * slope, rtol=1e-5)


def test_area_of_applicability_describes_the_target_raster(tmp_path):
    parameters = {"INPUT": SOIL, "PREDICTOR_RASTERS": [ELEVATION]}
    target_rasters = [write_raised_elevation(tmp_path / "elevation.tif")]
    present = run_algorithm("applicability", **parameters)
    raised = run_algorithm("applicability", TARGET_RASTERS=target_rasters, **parameters)
    assert raised["SHARE_OUTSIDE"] > present["SHARE_OUTSIDE"] + 0.3


def test_layer_with_another_name_is_refused(tmp_path):
    target_rasters = [write_raised_elevation(tmp_path / "height.tif")]
    with pytest.raises(QgsProcessingException, match=r"are: elevation\. .* are: height\. "):
        run_algorithm("mapwitherror", TARGET_RASTERS=target_rasters, **SOIL_PARAMETERS)


def test_future_case_gives_the_map_for_2070(tmp_path):
    samples, now, future, truth = (
        str(cases.get_reference_path(f"future{suffix}", "cases/rasters"))
        for suffix in (".geojson", "_now.tif", "_2070.tif", "_truth.tif")
    )
    results = run_algorithm(
        "mapwitherror",
        INPUT=samples,
        RESPONSE="present",
        PREDICTOR_RASTERS=[now],
        TARGET_RASTERS=[future],
        N_BACKGROUND=500,
        OUTPUT_RASTER=tmp_path / "future.tif",
    )
    predicted = read_bands(results["OUTPUT_RASTER"])["predicted"]
    (true_values,) = read_bands(truth).values()
    assert np.corrcoef(predicted.ravel(), true_values.ravel())[0, 1] > 0.8


def test_expected_error_is_a_styled_layer(tmp_path):
    paths = {"OUTPUT_RASTER": tmp_path / "map.tif", "EXPECTED_ERROR": tmp_path / "error.tif"}
    run_algorithm("mapwitherror", MODELS=["linear"], **SOIL_PARAMETERS, **paths)
    expected_band = read_bands(paths["OUTPUT_RASTER"])["expected_error"]
    np.testing.assert_array_equal(
        read_bands(paths["EXPECTED_ERROR"])["expected_error"], expected_band
    )
    layer = QgsRasterLayer(str(paths["EXPECTED_ERROR"]))
    assert layer.renderer().type() == "singlebandpseudocolor"
    assert expected_band.min() <= layer.renderer().classificationMin() < np.median(expected_band)

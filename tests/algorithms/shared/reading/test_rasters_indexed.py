"""Integer bands are counted through lookup tables, with the same result as through floats."""

import numpy as np
import pytest
from class_maps import UTM_TRANSFORM
from layers import read_attributes, read_coordinates, run_algorithm
from osgeo import gdal
from qgis.core import QgsRasterLayer, QgsRasterRange

LONLAT_TRANSFORM = (10, 0.05, 0, 70, 0, -0.05)


def draw_from_raster(path, cells, data_type, transform, epsg):
    """Return a sample of `cells`. NoData is 3 in the file, 4 in the layer, and 9 in MISSING."""
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), *cells.shape[::-1], 1, data_type)
    dataset.SetGeoTransform(transform)
    dataset.SetProjection(f"EPSG:{epsg}")
    dataset.GetRasterBand(1).SetNoDataValue(3)
    dataset.WriteRaster(0, 0, *cells.shape[::-1], cells.tobytes(), buf_type=gdal.GDT_Float64)
    del dataset
    layer = QgsRasterLayer(str(path))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(4, 4)])
    return run_algorithm("drawsample", MAP=layer, KIND="classes", MISSING="9")["OUTPUT"]


@pytest.mark.parametrize(
    ("data_type", "codes", "transform", "epsg"),
    [
        (gdal.GDT_Byte, [0, 3, 4, 9, 255], UTM_TRANSFORM, 32633),
        (gdal.GDT_Int16, [-5, 3, 4, 9, 700], LONLAT_TRANSFORM, 4326),
        (gdal.GDT_UInt16, [*range(40), 60_000], LONLAT_TRANSFORM, 4326),
    ],
    ids=["byte", "signed", "many_classes"],
)
def test_integer_band_is_sampled_like_float_band(tmp_path, data_type, codes, transform, epsg):
    cells = np.random.RandomState(0).choice(np.array(codes[:-1], float), (270, 530))
    # The last code first occurs after other windows have been counted.
    cells[260:, 300:] = codes[-1]
    integer_sample = draw_from_raster(tmp_path / "integer.tif", cells, data_type, transform, epsg)
    float_sample = draw_from_raster(
        tmp_path / "float.tif", cells, gdal.GDT_Float32, transform, epsg
    )
    attributes = read_attributes(integer_sample)
    assert set(attributes["stratum"]) == set(codes) - {3, 4, 9}
    assert attributes["weight"] == pytest.approx(read_attributes(float_sample)["weight"])
    assert np.array_equal(read_coordinates(integer_sample), read_coordinates(float_sample))

"""`Raster.from_array` accepts the (band, row, column) arrays that rasterio returns."""

import numpy as np
import pytest
import spatialfolds as sf
from sample_inputs import LONLAT_XY

GEOTRANSFORM = (10, 0.4, 0, 52, 0, -0.5)


def test_from_array_accepts_single_band_axis():
    raster = sf.Raster.from_array(np.ones((1, 4, 5)), GEOTRANSFORM)
    assert len(sf.nndm(LONLAT_XY, raster=raster).area.positions) == 20


def test_from_array_rejects_multiple_bands():
    with pytest.raises(
        sf.SpatialFoldsError, match=r"shape \(3, 4, 5\).*each band in its own Raster"
    ):
        sf.Raster.from_array(np.ones((3, 4, 5)), GEOTRANSFORM)


@pytest.mark.parametrize("class_names", [["forest"], {"forest": 1}])
def test_from_array_rejects_class_names_without_codes(class_names):
    with pytest.raises(sf.SpatialFoldsError, match="numeric codes to names"):
        sf.Raster.from_array(np.ones((4, 5)), GEOTRANSFORM, class_names=class_names)


def test_from_array_converts_class_names_to_text():
    raster = sf.Raster.from_array(np.ones((4, 5)), GEOTRANSFORM, class_names={1: 311})
    assert raster.class_names == ((1, "311"),)

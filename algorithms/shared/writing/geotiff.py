"""Writing of a map as a GeoTIFF, one window at a time."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from osgeo import gdal

from ....core.arrays import Array
from ....core.errors import SpatialFoldsError
from ....core.messages import tr
from ....core.palette import assign_class_colours
from ....core.space.raster import Grid, Window
from ..reading.rasters import PROVENANCE_KEY, convert_window_to_box
from ..run.job import Job
from .layers import make_write_error

NODATA_VALUE = float(np.finfo(np.float32).min)
_CREATION_OPTIONS = [
    "TILED=YES",
    "COMPRESS=DEFLATE",
    "PREDICTOR=3",
    "ZLEVEL=1",
    "INTERLEAVE=BAND",
    "BIGTIFF=IF_SAFER",
]
_ATTRIBUTE_TABLE_COLUMNS = (
    ("Value", gdal.GFT_Integer, gdal.GFU_MinMax),
    ("Class", gdal.GFT_String, gdal.GFU_Name),
    ("Red", gdal.GFT_Integer, gdal.GFU_Red),
    ("Green", gdal.GFT_Integer, gdal.GFU_Green),
    ("Blue", gdal.GFT_Integer, gdal.GFU_Blue),
)
# GDAL's category names are a list with one entry for every cell value from 0 to the maximum.
_MAX_CATEGORY_COUNT = 10_000


class GeoTiffWriter:
    """A context manager that writes the raster output `parameter` as a float32 GeoTIFF.

    `settings` are stored as JSON in the file's metadata, as its provenance.
    """

    def __init__(
        self,
        job: Job,
        parameter: str,
        grid: Grid,
        band_names: Sequence[str],
        settings: Mapping[str, Any],
    ) -> None:
        self._job = job
        self._parameter = parameter
        staged_parameters = job.begin_output(parameter)
        self._path = job.algorithm.parameterAsOutputLayer(staged_parameters, parameter, job.context)
        if not self._path.lower().endswith((".tif", ".tiff")):
            raise SpatialFoldsError(
                tr(
                    "{parameter} is written as a GeoTIFF. Specify a file name that ends in .tif.",
                    parameter=parameter,
                )
            )
        with self._convert_gdal_errors():
            self._dataset = gdal.GetDriverByName("GTiff").Create(
                self._path,
                grid.width,
                grid.height,
                len(band_names),
                gdal.GDT_Float32,
                _CREATION_OPTIONS,
            )
        self._dataset.SetGeoTransform(grid.transform)
        self._dataset.SetProjection(job.transforms.to_wkt(grid.crs))
        self._dataset.SetMetadataItem(PROVENANCE_KEY, json.dumps(settings))
        for band_number, band_name in enumerate(band_names, 1):
            self._dataset.GetRasterBand(band_number).SetDescription(band_name)
            self._dataset.GetRasterBand(band_number).SetNoDataValue(NODATA_VALUE)

    def __enter__(self) -> GeoTiffWriter:
        """Return this writer."""
        return self

    def __exit__(self, exception_type: type | None, *_: object) -> None:
        """Close the file, and register it as a result unless an exception occurred."""
        # Dropping the last reference closes the file, which must happen before it is moved.
        self._dataset = None
        if exception_type is None:
            self._job.finish_output(self._parameter, self._path)

    @contextmanager
    def _convert_gdal_errors(self) -> Iterator[None]:
        """Raise a `SpatialFoldsError` for a GDAL failure, with or without GDAL's exception mode."""
        gdal.ErrorReset()
        try:
            yield
        except RuntimeError as error:
            raise make_write_error(self._job, self._parameter, str(error)) from None
        if gdal.GetLastErrorType() >= gdal.CE_Failure:
            raise make_write_error(self._job, self._parameter, gdal.GetLastErrorMsg())

    def write_class_names(self, band_number: int, class_names: Mapping[int, str]) -> None:
        """Store the class names and colours of a band, by cell value.

        A floating-point TIFF cannot store a colour table. Band metadata is always inside the file,
        and the attribute table from GDAL 3.12 on; the rest is in the .aux.xml file.
        """
        band = self._dataset.GetRasterBand(band_number)
        table = gdal.RasterAttributeTable()
        for column in _ATTRIBUTE_TABLE_COLUMNS:
            table.CreateColumn(*column)
        table.SetRowCount(len(class_names))
        colours = assign_class_colours(list(class_names.values()))
        for row, ((code, name), colour) in enumerate(zip(class_names.items(), colours)):
            band.SetMetadataItem(f"CLASS_{code}_NAME", name)
            band.SetMetadataItem(f"CLASS_{code}_COLOR", colour)
            rgb = bytes.fromhex(colour.removeprefix("#"))
            for column_index, value in enumerate((code, name, *rgb)):
                table.SetValueAsString(row, column_index, str(value))
        band.SetDefaultRAT(table)
        max_code = max(class_names)
        if min(class_names) >= 0 and max_code < _MAX_CATEGORY_COUNT:
            band.SetCategoryNames([class_names.get(code, "") for code in range(max_code + 1)])

    def write_window(self, window: Window, bands: Sequence[Array]) -> None:
        """Write one array with shape (height, width) for each band. NaN becomes NoData."""
        cells = np.array(bands, dtype=np.float32)
        cells[np.isnan(cells)] = NODATA_VALUE
        with self._convert_gdal_errors():
            self._dataset.WriteRaster(*convert_window_to_box(window), cells.tobytes())
            self._dataset.FlushCache()

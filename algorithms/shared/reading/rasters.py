"""Reading of raster layers with their QGIS settings, through GDAL, which does not resample."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any, Callable

import numpy as np
from osgeo import gdal
from qgis.core import QgsProviderRegistry, QgsRasterLayer

from ....core.arrays import Array
from ....core.errors import SpatialFoldsError
from ....core.messages import tr
from ....core.space.indexed_reader import IndexedReader
from ....core.space.raster import Grid, Raster, Window
from ....core.space.raster_sampling import read_sample_windows
from ..run.job import Job
from .class_names import get_palette_classes, read_class_names

# The metadata item in which a map by Spatial Folds stores its settings as JSON.
PROVENANCE_KEY = "SPATIAL_FOLDS"
# GDAL would cache every block that it has read, up to 5% of the machine's memory.
MAX_CACHED_BYTES = 300_000_000
# A raster that is streamed row by row needs no blocks of earlier rows.
STREAMING_CACHED_BYTES = 30_000_000
# In an opacity band, at least this fraction of the non-zero cells is fully opaque.
_MIN_OPAQUE_FRACTION = 0.5
_DTYPE_BY_INTEGER_TYPE = {gdal.GDT_Byte: "u1", gdal.GDT_UInt16: "u2", gdal.GDT_Int16: "i2"}
_TYPE_BY_DTYPE = {
    "f8": gdal.GDT_Float64,
    **{dtype: code for code, dtype in _DTYPE_BY_INTEGER_TYPE.items()},
}


def read_rasters(
    job: Job, parameter: str, max_cached_bytes: int = MAX_CACHED_BYTES
) -> list[Raster]:
    """Return one raster for each band of each layer of `parameter`, except for alpha masks."""
    if not job.has_value(parameter):
        return []
    layers = job.get_raster_layers(parameter)
    return [
        raster for layer in layers for raster in open_bands(job, layer, parameter, max_cached_bytes)
    ]


def open_bands(
    job: Job, layer: QgsRasterLayer, parameter: str, max_cached_bytes: int = MAX_CACHED_BYTES
) -> list[Raster]:
    """Return one raster for each data band of `layer`. Cells are read on demand."""
    reader = _RasterReader(layer, parameter, max_cached_bytes)
    dataset = reader.dataset
    grid = Grid(
        dataset.RasterXSize,
        dataset.RasterYSize,
        dataset.GetGeoTransform(),
        job.transforms.format_crs(layer.crs()),
    )
    is_multiband = len(reader.data_band_numbers) > 1
    rasters = []
    for band_number in reader.data_band_numbers:
        band = dataset.GetRasterBand(band_number)
        default_name = f"{layer.name()}@{band_number}" if is_multiband else layer.name()
        rasters.append(
            Raster(
                grid,
                reader.make_band_reader(band_number),
                band.GetDescription() or default_name,
                alias=default_name,
                has_palette=bool(band.GetColorTable() or get_palette_classes(layer, band_number)),
                class_names=read_class_names(layer, band, band_number),
                provenance=dataset.GetMetadataItem(PROVENANCE_KEY) or "",
            )
        )
        if band_number in reader.alpha_band_numbers:
            message = tr(
                "Band '{name}' is tagged as alpha, but contains data, so it is not used as a mask.",
                name=default_name,
            )
            job.log_messages([message])
    return rasters


def convert_window_to_box(window: Window) -> tuple[int, int, int, int]:
    """Return `window` as GDAL's (x offset, y offset, width, height)."""
    rows, columns = window
    return columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start


def _open_layer_dataset(layer: QgsRasterLayer | None) -> Any:
    """Return the GDAL dataset of `layer`, or None if GDAL cannot open it.

    A dataset that is georeferenced only by ground control points is warped, as QGIS warps it.
    """
    if not layer or layer.providerType() != "gdal":
        return None
    registry = QgsProviderRegistry.instance()
    uri_components = registry.decodeUri("gdal", layer.source())
    open_options = uri_components.pop("openOptions", None) or []
    with suppress(RuntimeError):
        uri = registry.encodeUri("gdal", uri_components)
        dataset = gdal.OpenEx(uri, gdal.OF_RASTER, open_options=open_options)
        has_only_control_points = dataset and dataset.GetGCPCount() and not dataset.GetProjection()
        return gdal.Warp("", dataset, format="VRT") if has_only_control_points else dataset
    return None


class _RasterReader:
    """A reader of one layer's bands that applies their masks, NoData settings, scale and offset.

    Band numbers count from 1. `alpha_band_numbers` are the bands that are tagged as alpha, and
    `data_band_numbers` are all bands except the alpha bands that contain opacities.
    """

    def __init__(self, layer: QgsRasterLayer, parameter: str, max_cached_bytes: int) -> None:
        self._max_cached_bytes = max_cached_bytes
        self._last_row_offset = 0
        self.dataset = _open_layer_dataset(layer)
        if self.dataset is None:
            raise SpatialFoldsError(
                tr(
                    "{parameter} must be a raster file. Save the layer as a GeoTIFF first.",
                    parameter=parameter,
                )
            )
        band_numbers = range(1, self.dataset.RasterCount + 1)
        self.alpha_band_numbers = [
            band_number
            for band_number in band_numbers[1:]
            if self._is_tagged_as_alpha(layer, band_number)
        ]
        self._mask_band_numbers = list(filter(self._is_opacity_band, self.alpha_band_numbers))
        self.data_band_numbers = sorted(set(band_numbers) - set(self._mask_band_numbers))
        provider = layer.dataProvider()
        self._is_source_nodata_enabled = {
            band_number: provider.useSourceNoDataValue(band_number) for band_number in band_numbers
        }
        self._user_nodata_ranges = {
            band_number: [
                (value_range.min(), value_range.max())
                for value_range in provider.userNoDataValues(band_number)
            ]
            for band_number in band_numbers
        }

    def _is_tagged_as_alpha(self, layer: QgsRasterLayer, band_number: int) -> bool:
        """Return whether the file or the layer's renderer declares the band as its alpha band."""
        if self.dataset.GetRasterBand(band_number).GetColorInterpretation() == gdal.GCI_AlphaBand:
            return True
        return bool(layer.renderer() and layer.renderer().alphaBand() == band_number)

    def _is_opacity_band(self, band_number: int) -> bool:
        """Return whether most of the band's non-zero cells have its maximum, as opacities do.

        GDAL tags the fourth band of a byte GeoTIFF as alpha, even if it is near infrared.
        """
        band = self.dataset.GetRasterBand(band_number)

        def read_positive_cells(window: Window) -> Array:
            """Return the values in `window` that are greater than 0."""
            cells = self._read_cells(band, window)
            return cells[cells > 0]

        grid = Grid(band.XSize, band.YSize, self.dataset.GetGeoTransform(), None)
        cells = np.concatenate([np.empty(0), *read_sample_windows(grid, read_positive_cells)])
        return not len(cells) or bool((cells == cells.max()).mean() >= _MIN_OPAQUE_FRACTION)

    def _read_cells(self, band: Any, window: Window, dtype: str = "f8") -> Array:
        """Return the stored values in `window` as `dtype`, in shape (height, width)."""
        box = convert_window_to_box(window)
        if box[1] != self._last_row_offset and gdal.GetCacheUsed() > self._max_cached_bytes:
            self.dataset.FlushCache()
        self._last_row_offset = box[1]
        buffer = None
        with suppress(RuntimeError):
            buffer = band.ReadRaster(*box, buf_type=_TYPE_BY_DTYPE[dtype])
        if buffer is None:
            raise SpatialFoldsError(
                tr(
                    "{path} cannot be read completely. The file is probably corrupt or truncated. "
                    "Copy or export it again.",
                    path=self.dataset.GetDescription(),
                )
            )
        return np.frombuffer(buffer, dtype=dtype).reshape(-1, box[2]).copy()

    def make_band_reader(self, band_number: int) -> Callable[[Window], Array]:
        """Return a band's window reader. It is indexed if short integers determine the values."""
        read_values = partial(self.read_window, band_number)
        band = self.dataset.GetRasterBand(band_number)
        dtype = _DTYPE_BY_INTEGER_TYPE.get(band.DataType)
        mask_flags = band.GetMaskFlags()
        has_integer_nodata = mask_flags == gdal.GMF_NODATA and band.GetNoDataValue().is_integer()
        has_mask = self._mask_band_numbers or not (
            has_integer_nodata or mask_flags == gdal.GMF_ALL_VALID
        )
        if dtype is None or has_mask:
            return read_values
        index_dtype = np.dtype(dtype.replace("i", "u"))

        def read_indices(window: Window) -> Array:
            """Return the stored integers of `window`, reinterpreted as unsigned."""
            return self._read_cells(band, window, dtype).view(index_dtype)

        def compute_table() -> Array:
            """Return the value of every index."""
            indices = np.arange(np.iinfo(index_dtype).max + 1).astype(index_dtype)
            values = indices.view(dtype).astype(float)
            if has_integer_nodata and self._is_source_nodata_enabled[band_number]:
                values[values == band.GetNoDataValue()] = np.nan
            return self._decode_values(band_number, values)

        return IndexedReader(read_values, read_indices, compute_table)

    def read_window(self, band_number: int, window: Window) -> Array:
        """Return the band's values in `window`, in shape (height, width), with NaN for NoData."""
        band = self.dataset.GetRasterBand(band_number)
        values = self._read_cells(band, window)
        mask_flags = band.GetMaskFlags()
        is_nodata_disabled = (
            mask_flags & gdal.GMF_NODATA and not self._is_source_nodata_enabled[band_number]
        )
        if not (is_nodata_disabled or mask_flags & (gdal.GMF_ALL_VALID | gdal.GMF_ALPHA)):
            values[self._read_cells(band.GetMaskBand(), window, "u1") == 0] = np.nan
        for mask_band_number in self._mask_band_numbers:
            opacity = self._read_cells(self.dataset.GetRasterBand(mask_band_number), window)
            values[~(opacity > 0)] = np.nan
        return self._decode_values(band_number, values)

    def _decode_values(self, band_number: int, values: Array) -> Array:
        """Return stored `values` after the scale, the offset and the user's NoData ranges."""
        band = self.dataset.GetRasterBand(band_number)
        if band.GetScale() not in (None, 1) or band.GetOffset():
            values = values * (band.GetScale() or 1) + (band.GetOffset() or 0)
        values[np.isinf(values)] = np.nan
        for minimum, maximum in self._user_nodata_ranges[band_number]:
            # The comparisons are negated because an open-ended range has NaN as a bound.
            values[~(values < minimum) & ~(values > maximum)] = np.nan
        return values

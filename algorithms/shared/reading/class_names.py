"""The class names of a raster band."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from osgeo import gdal
from qgis.core import QgsPalettedRasterRenderer

from ....core.data.columns import format_label

# QGIS labels a palette entry with its value, in the locale's format, unless it has a name.
_NUMERIC_LABEL_PATTERN = re.compile(r"[-+−\d.,\s]*(e[-+]?\d+)?", re.IGNORECASE)
_NAME_KEY_PATTERN = re.compile(r"CLASS_(-?\d+)_NAME")
_NAME_COLUMN_PATTERN = re.compile("name|class|label|cover|desc", re.IGNORECASE)


def get_palette_classes(layer: Any, band_number: int) -> list[Any]:
    """Return the classes of the layer's paletted renderer, if it renders `band_number`."""
    renderer = layer.renderer()
    is_paletted = isinstance(renderer, QgsPalettedRasterRenderer)
    return renderer.classes() if is_paletted and renderer.usesBands() == [band_number] else []


def read_class_names(layer: Any, band: Any, band_number: int) -> tuple[tuple[float, str], ...]:
    """Return (code, name) pairs with distinct names.

    The layer's labels override the attribute table, which overrides the band's category names.
    Those override the names in the band's metadata, which survive the loss of sidecar files.
    """
    entries = [
        *enumerate(band.GetCategoryNames() or ()),
        *_read_attribute_table(band.GetDefaultRAT()),
        *((entry.value, entry.label) for entry in get_palette_classes(layer, band_number)),
    ]
    names = _read_metadata_names(band)
    names.update(
        (float(code), name.strip())
        for code, name in entries
        if not _NUMERIC_LABEL_PATTERN.fullmatch(name)
    )
    name_counts = Counter(names.values())
    return tuple(
        (code, name if name_counts[name] == 1 else f"{name} ({format_label(code)})")
        for code, name in names.items()
    )


def _read_metadata_names(band: Any) -> dict[float, str]:
    """Return the class names that a map by Spatial Folds stores in its band, by code."""
    return {
        float(match[1]): name
        for key, name in band.GetMetadata().items()
        if (match := _NAME_KEY_PATTERN.fullmatch(key))
    }


def _read_attribute_table(table: Any) -> list[tuple[float, str]]:
    """Return the (code, name) rows of a GDAL raster attribute table that has one code per row."""
    if table is None:
        return []
    columns = range(table.GetColumnCount())
    text_columns = [column for column in columns if table.GetTypeOfCol(column) == gdal.GFT_String]
    if not text_columns or table.GetColOfUsage(gdal.GFU_Max) >= 0:
        return []
    name_column = max(
        text_columns,
        key=lambda column: (
            table.GetUsageOfCol(column) == gdal.GFU_Name,
            bool(_NAME_COLUMN_PATTERN.search(table.GetNameOfCol(column))),
        ),
    )
    code_columns = [
        column
        for column in columns
        if table.GetUsageOfCol(column) == gdal.GFU_MinMax
        or table.GetNameOfCol(column).lower() == "value"
    ]
    return [
        (
            table.GetValueAsDouble(row, code_columns[0]) if code_columns else row,
            table.GetValueAsString(row, name_column),
        )
        for row in range(table.GetRowCount())
    ]

"""Parameter values that give the rasters of all folds one extent and a distinct NoData value."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from qgis.core import (
    QgsCoordinateTransform,
    QgsCsException,
    QgsProcessingParameters,
    QgsRectangle,
    QgsReferencedRectangle,
)

from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from .references import FoldLayer, list_fold_layers

# The margin around the samples, as a fraction of the longer side of their bounding box. A sample on
# the edge of an extent would be outside the last cell.
RELATIVE_MARGIN = 0.02
_GDAL_GRID_PREFIX = "gdal:grid"
_NUMBER_PATTERN = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?!\S)"
_GDAL_AXIS_PATTERN = re.compile(rf"-t([xy])e\s+({_NUMBER_PATTERN})\s+({_NUMBER_PATTERN})")
# An algorithm in EXTRA replaces the one that has the value of NODATA.
_GDAL_ALGORITHM_PATTERN = re.compile(r"(?<!\S)-a\s+[\w:=.+-]+")


def is_gdal_grid(algorithm: Any) -> bool:
    """Return whether `algorithm` runs the program gdal_grid."""
    return str(algorithm.id()).startswith(_GDAL_GRID_PREFIX)


def get_gdal_nodata_values(algorithm: Any, values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values with which gdal_grid fills the cells that have no prediction with NaN.

    Its default fill value is 0, which some versions do not declare as NoData.
    """
    data_types = algorithm.parameterDefinition("DATA_TYPE").options()
    double_index = data_types.index("Float64")
    is_double = str(values.get("DATA_TYPE")) == str(double_index)
    return {
        "NODATA": math.nan,
        "DATA_TYPE": double_index if is_double else data_types.index("Float32"),
        "EXTRA": _GDAL_ALGORITHM_PATTERN.sub(r"\g<0>:nodata=nan", str(values.get("EXTRA") or "")),
    }


def has_raster_input(algorithm: Any, values: Mapping[str, Any]) -> bool:
    """Return whether `values` has a raster, from which an algorithm derives its default extent."""
    return any(
        definition.type() in ("raster", "multilayer")
        and values.get(definition.name())
        and not list_fold_layers(values[definition.name()])
        for definition in algorithm.parameterDefinitions()
    )


class GridExtents:
    """Computes extents that cover all test rows, in the CRS of the training layer by default."""

    def __init__(self, areas: Sequence[QgsReferencedRectangle], crs: Any, context: Any) -> None:
        """Store the `areas` that contain the test rows, and the `crs` of the training layer."""
        self._areas = areas
        self._crs = crs
        self._context = context

    def get_extent_values(self, algorithm: Any, values: Mapping[str, Any]) -> dict[str, Any]:
        """Return the values that set the extents of `algorithm`, given its other `values`."""
        if is_gdal_grid(algorithm):
            return {"EXTRA": self._set_gdal_extent(str(values.get("EXTRA") or ""))}
        extent_values = {}
        for definition in algorithm.parameterDefinitions():
            if definition.type() != "extent":
                continue
            value = values.get(definition.name())
            is_optional = definition.checkValueIsAcceptable(None)
            if value or not (is_optional and has_raster_input(algorithm, values)):
                extent_values[definition.name()] = self._extend_extent(definition, value)
        return extent_values

    def _extend_extent(self, definition: Any, value: Any) -> QgsReferencedRectangle:
        """Return the extent `value` of the parameter `definition`, extended to all test rows."""
        if not value or isinstance(value, FoldLayer):
            return QgsReferencedRectangle(self._cover_test_rows(None, self._crs), self._crs)
        arguments = (definition, {definition.name(): value}, self._context)
        # Processing would assign the project's CRS to coordinates that have none.
        has_crs = not isinstance(value, str) or not re.fullmatch(r"[-+\d.,eE\s]+(\[\])?", value)
        crs = QgsProcessingParameters.parameterAsExtentCrs(*arguments) if has_crs else self._crs
        extent = QgsProcessingParameters.parameterAsExtent(*arguments)
        if extent.isNull():
            raise SpatialFoldsError(
                tr(
                    "'{name}' is '{value}', which is not an extent. Remove it to use the extent of "
                    "the samples.",
                    name=definition.name(),
                    value=str(value),
                )
            )
        return QgsReferencedRectangle(self._cover_test_rows(extent, crs), crs)

    def _set_gdal_extent(self, options: str) -> str:
        """Return the gdal_grid `options` with an extent that covers the test rows."""
        limits = {
            axis: (float(start), float(stop))
            for axis, start, stop in _GDAL_AXIS_PATTERN.findall(options)
        }
        extent = None
        if len(limits) == 2:
            extent = QgsRectangle(limits["x"][0], limits["y"][0], limits["x"][1], limits["y"][1])
        extent = self._cover_test_rows(extent, self._crs)
        return (
            f"{_GDAL_AXIS_PATTERN.sub('', options)} "
            f"-txe {extent.xMinimum()!r} {extent.xMaximum()!r} "
            f"-tye {extent.yMinimum()!r} {extent.yMaximum()!r}"
        ).strip()

    def _cover_test_rows(self, extent: QgsRectangle | None, crs: Any) -> QgsRectangle:
        """Return `extent` if the test rows are inside it, or else its union with their extent."""
        first_area, *other_areas = (self._transform_area(area, crs) for area in self._areas)
        for area in other_areas:
            first_area.combineExtentWith(area)
        margin = RELATIVE_MARGIN * (max(first_area.width(), first_area.height()) or 1)
        # A dialog rounds the coordinates of an extent, which may then end exactly at a sample.
        if extent is not None and extent.contains(first_area.buffered(margin * 1e-3)):
            return extent
        covering_extent = first_area.buffered(margin)
        if extent is not None:
            covering_extent.combineExtentWith(extent)
        return covering_extent

    def _transform_area(self, area: QgsReferencedRectangle, crs: Any) -> QgsRectangle:
        """Return the bounding box of `area` in `crs`."""
        transform = QgsCoordinateTransform(area.crs(), crs, self._context.transformContext())
        try:
            return transform.transformBoundingBox(area)
        except QgsCsException:
            raise SpatialFoldsError(
                tr(
                    "The samples cannot be transformed to {crs}, the CRS of the algorithm's "
                    "extent. Specify the extent in the CRS of the samples.",
                    crs=crs.authid(),
                )
            ) from None

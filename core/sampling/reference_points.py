"""The reference points: their locations on the map, and their recorded sampling design."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..arrays import Array
from ..data.columns import Column, read_column
from ..errors import SpatialFoldsError
from ..messages import tr
from ..space.geometries import Points, read_points
from ..space.indexed_reader import IndexedReader
from ..space.pyproj_transforms import format_crs
from ..space.raster import Raster, sample_rasters
from ..space.working_crs import LONLAT, WorkingCrs
from . import infill
from .design_record import DESIGN_FIELD, DesignRecord, parse_design_record
from .locations import SampleLocations
from .map_input import MapInput

# A point has moved if it is further than this from where it was drawn, in cells along either axis.
MAX_CELL_DISPLACEMENT = 0.5


@dataclass(frozen=True)
class ReferencePoints:
    """The n rows of a reference sample.

    `xy` has shape (n, 2) and is in the map's CRS: where a point was drawn if it has a record, and
    otherwise where it is. `records` has None for a row without a design record.
    """

    xy: Array
    observed: Column
    records: list[DesignRecord | None]
    is_moved: Array
    working_crs: WorkingCrs

    def sample_raster(self, raster: Raster) -> Array:
        """Return the (n,) values of `raster` at the points, with NaN where it has none."""
        positions = self.working_crs.to_positions(self.xy)
        read = raster.read
        if isinstance(read, IndexedReader):
            raster = replace(raster, read=read.read_indices)
        values = sample_rasters([raster], self.working_crs, positions)[:, 0]
        if isinstance(read, IndexedReader):
            is_inside = np.isfinite(values)
            values[is_inside] = read.compute_table()[values[is_inside].astype(np.intp)]
        return np.where(np.isfinite(values), values, np.nan)


def read_reference_points(
    source: Any, observed: Any, design: Any, crs: Any, map_input: MapInput
) -> ReferencePoints:
    """Return the points of `source`, with the columns `observed` and `design`."""
    table = source if hasattr(source, "keys") else None
    if isinstance(source, SampleLocations):
        points = Points(source.xy, source.crs)
        design = source.design if design is None else design
    else:
        points = read_points(source, "INPUT")
    if points.outlines or points.multipoints:
        raise SpatialFoldsError(
            tr(
                "INPUT has polygons or multipoints, whose cells are not independent draws. Use "
                "single points from a probability sample, such as those of Draw sample locations."
            )
        )
    row_count = len(points.xy)
    if design is None and table is not None and DESIGN_FIELD in table:
        design = DESIGN_FIELD
    texts = [None] * row_count
    if design is not None:
        texts = read_column(design, DESIGN_FIELD, row_count, table).values
    records = [parse_design_record(text) for text in texts]
    valid_records = list(filter(None, records))
    _validate_records(valid_records)

    drawn_crs = (valid_records[0].crs or None) if valid_records else None
    points_crs = points.crs or format_crs(crs) or (LONLAT if points.has_lonlat_names else drawn_crs)
    xy = _convert_to_map_crs(points.xy, points_crs, map_input)
    drawn_xy = np.array([(item.x, item.y) if item else (np.nan, np.nan) for item in records])
    drawn_xy = _convert_to_map_crs(drawn_xy.reshape(-1, 2), drawn_crs or points_crs, map_input)
    grid = map_input.raster.grid
    with np.errstate(invalid="ignore"):
        displacements = grid.to_cell_coordinates(xy) - grid.to_cell_coordinates(drawn_xy)
    is_moved = (np.abs(displacements) > MAX_CELL_DISPLACEMENT).any(axis=1)
    return ReferencePoints(
        drawn_xy if valid_records else xy,
        read_column(observed, "OBSERVED", row_count, table),
        records,
        is_moved,
        map_input.working_crs,
    )


def _convert_to_map_crs(xy: Array, crs: str | None, map_input: MapInput) -> Array:
    """Return the (n, 2) coordinates `xy` in the map's CRS, which `crs` defaults to."""
    grid = map_input.raster.grid
    working_crs = WorkingCrs(crs or grid.crs, crs or grid.crs, map_input.transforms)
    return grid.to_coordinates(working_crs, working_crs.to_positions(xy))


def _validate_records(records: list[DesignRecord]) -> None:
    """Raise unless `records` describe probability samples of one stratification."""
    if any(record.sampling == "infill" for record in records):
        cause = tr("INPUT contains infill locations, which cannot validate a map.")
        raise SpatialFoldsError(f"{cause} {infill.describe_limitation()}")
    if len({(record.sampling, record.frame, record.crs) for record in records}) > 1:
        raise SpatialFoldsError(
            tr(
                "INPUT merges samples that were drawn from different areas or strata. Validate "
                "the map with each sample separately."
            )
        )

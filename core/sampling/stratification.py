"""Rasters whose values are strata, derived window by window from a map."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ..arrays import Array, compute_bounds
from ..messages import Notice
from ..space.geometry import polygons
from ..space.geometry.polygon_arrays import get_vertices, transform_outlines
from ..space.indexed_reader import IndexedReader, convert_values
from ..space.planar_projection import read_polygon_set
from ..space.raster import Raster, Window, sample_rasters
from ..space.raster_sampling import SAMPLE_CELL_COUNT, read_sample_windows
from ..space.raster_stack import compute_common_grid
from ..space.working_crs import WorkingCrs

# Quantiles are estimated from every row and column up to this stride, in proportionally more
# windows.
_MAX_QUANTILE_STRIDE = 4


def make_interval_strata(raster: Raster, breaks: Array) -> Raster:
    """Return a raster that numbers the intervals between the ascending `breaks` from 1."""

    table = np.append(np.nan, np.arange(1, len(breaks) + 2))

    def number_intervals(values: Array) -> Array:
        """Return the stratum of each of `values`, with 0 for NoData."""
        is_valid = np.isfinite(values)
        strata = is_valid.astype(np.uint8)
        for value in breaks:
            strata += is_valid & (values > value)
        return strata

    read = convert_values(raster.read, lambda values: table.take(number_intervals(values)))
    if not isinstance(read, IndexedReader):
        read = IndexedReader(read, convert_values(raster.read, number_intervals), table.copy)
    return replace(raster, read=read, class_names=())


def make_single_stratum(raster: Raster) -> Raster:
    """Return a raster that is 1 wherever `raster` is valid."""
    return make_interval_strata(raster, np.empty(0))


def sample_distribution(raster: Raster) -> Array:
    """Return a one-dimensional sample of the valid values, from windows spread over `raster`."""
    grid = raster.grid
    stride = min(
        1 + math.isqrt(grid.width * grid.height // SAMPLE_CELL_COUNT), _MAX_QUANTILE_STRIDE
    )
    windows = read_sample_windows(grid, lambda window: raster.read(window)[::stride, ::stride])
    return np.concatenate([np.empty(0), *(cells[np.isfinite(cells)] for cells in windows)])


def mask_by_boundary(
    raster: Raster, boundary: Any, working_crs: WorkingCrs
) -> tuple[Raster, list[Notice]]:
    """Return `raster` with NaN where a cell's centre is outside `boundary`, and notices."""
    grid = raster.grid
    polygon_set = read_polygon_set(boundary, working_crs, "BOUNDARY")
    outline = polygons.compute_union(
        transform_outlines(
            polygon_set.outlines,
            lambda xy: working_crs.transform(xy, polygon_set.crs, grid.crs),
            densify=polygon_set.crs != grid.crs,
        )
    )
    contains_points = polygons.PreparedPolygon(outline)
    lower_corner, upper_corner = compute_bounds(get_vertices([outline]))

    def read_window(window: Window) -> Array:
        """Return the masked cells of `window`."""
        rows, columns = np.mgrid[window]
        centres = grid.compute_cell_centres(rows.ravel(), columns.ravel())
        if working_crs.is_geographic:
            centres[:, 0] = lower_corner[0] + (centres[:, 0] - lower_corner[0]) % 360
        minima, maxima = compute_bounds(centres)
        if (maxima < lower_corner).any() or (minima > upper_corner).any():
            return np.full(rows.shape, np.nan)
        return np.where(contains_points(centres).reshape(rows.shape), raster.read(window), np.nan)

    return replace(raster, read=read_window), list(polygon_set.notices)


def intersect_strata(strata: Raster, map_raster: Raster, working_crs: WorkingCrs) -> Raster:
    """Return `strata` on the finer of the two grids, with NaN where `map_raster` is NoData."""
    is_aligned = replace(strata.grid, crs=strata.crs or map_raster.crs) == map_raster.grid
    grid = map_raster.grid if is_aligned else compute_common_grid([strata, map_raster], working_crs)

    def read_window(window: Window) -> Array:
        """Return the masked strata of `window`."""
        if is_aligned:
            return np.where(np.isfinite(map_raster.read(window)), strata.read(window), np.nan)
        rows, columns = np.mgrid[window]
        centres = grid.compute_cell_centres(rows.ravel(), columns.ravel())
        positions = working_crs.to_positions(centres, grid.crs)
        codes, values = sample_rasters([strata, map_raster], working_crs, positions).T
        return np.where(np.isfinite(values), codes, np.nan).reshape(rows.shape)

    return replace(strata, grid=replace(grid, crs=grid.crs or map_raster.crs), read=read_window)

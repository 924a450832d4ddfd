"""The exact fraction of each raster cell that a polygon covers, one window at a time.

By Green's theorem, an edge segment within one cell adds its signed height to the covered area of
every cell to its right, and a trapezoid to that of its own cell. A cumulative sum along each row
then gives the fractions.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Array, compute_bounds, concatenate_ranges
from .geometry.polygon_arrays import Outline, get_vertices
from .raster import Window

# A fraction below this multiple of the polygon's largest one in the window is a rounding error.
RELATIVE_TOLERANCE = 1e-6
MIN_COVERED_FRACTION = 1e-13


class PolygonCells(NamedTuple):
    """The row-major `cell_indices` within a window that one polygon covers, and their fractions."""

    polygon_index: int
    cell_indices: Array
    fractions: Array


class _Increments(NamedTuple):
    """The change in the covered fraction at each cell (`rows`, `columns`), sorted by row."""

    rows: Array
    columns: Array
    values: Array


class CellCoverage:
    """Valid polygons, which can overlap, in the fractional (column, row) coordinates of a grid."""

    def __init__(self, outlines: Sequence[Outline]) -> None:
        """Store `outlines`, which must be clipped to the grid, and their bounding boxes."""
        self._outlines = outlines
        self._lower_corners = np.zeros((len(outlines), 2), dtype=np.int64)
        self._upper_corners = np.zeros((len(outlines), 2), dtype=np.int64)
        for index, outline in enumerate(outlines):
            if outline:
                lower_corner, upper_corner = compute_bounds(get_vertices([outline]))
                self._lower_corners[index] = np.floor(lower_corner)
                self._upper_corners[index] = np.ceil(upper_corner)
        # The increments of the polygons that extend into later windows.
        self._cached_increments: dict[int, _Increments] = {}

    def iterate_cells(self, window: Window) -> Iterator[PolygonCells]:
        """Yield the covered cells of each polygon whose bounding box intersects `window`."""
        rows, columns = window
        window_start = np.array([columns.start, rows.start])
        window_stop = np.array([columns.stop, rows.stop])
        starts = np.maximum(self._lower_corners, window_start)
        stops = np.minimum(self._upper_corners, window_stop)
        is_last_window = (self._upper_corners <= window_stop).all(axis=1)
        for index in np.flatnonzero((starts < stops).all(axis=1)).tolist():
            increments = self._cached_increments.pop(index, None) or _compute_increments(
                self._outlines[index]
            )
            if not is_last_window[index]:
                self._cached_increments[index] = increments
            fractions = _accumulate_increments(increments, starts[index], stops[index])
            tolerance = max(RELATIVE_TOLERANCE * fractions.max(), MIN_COVERED_FRACTION)
            is_covered = fractions > tolerance
            box_rows, box_columns = np.nonzero(is_covered)
            column_offset, row_offset = starts[index] - window_start
            window_width = columns.stop - columns.start
            cell_indices = (box_rows + row_offset) * window_width + box_columns + column_offset
            yield PolygonCells(index, cell_indices, fractions[is_covered])


def _get_oriented_edges(outline: Outline) -> tuple[Array, Array]:
    """Return the (n, 2) starts and ends of the edges, directed so that the interior is positive."""
    rings = []
    for polygon in outline:
        for ring_index, ring in enumerate(polygon):
            x, y = (ring - ring[0]).T
            is_clockwise = x[:-1] @ y[1:] < x[1:] @ y[:-1]
            rings.append(ring if is_clockwise == (ring_index == 0) else ring[::-1])
    return np.vstack([ring[:-1] for ring in rings]), np.vstack([ring[1:] for ring in rings])


def _compute_increments(outline: Outline) -> _Increments:
    """Split the edges of `outline` at the cell borders, and return two increments per segment."""
    starts, ends = _get_oriented_edges(outline)
    vectors = ends - starts
    # The arrays of crossings have the two axes of each edge in consecutive entries.
    first_borders = np.floor(np.minimum(starts, ends)).astype(np.int64).ravel() + 1
    stop_borders = np.ceil(np.maximum(starts, ends)).astype(np.int64).ravel()
    crossing_counts = np.maximum(stop_borders - first_borders, 0)
    entries = np.arange(len(crossing_counts)).repeat(crossing_counts)
    borders = concatenate_ranges(first_borders, crossing_counts)
    crossing_offsets = (borders - starts.ravel()[entries]) / vectors.ravel()[entries]

    # Each segment starts at an offset from 0 to 1 along its edge.
    edges = np.append(np.arange(len(starts)), entries // 2)
    offsets = np.append(np.zeros(len(starts)), crossing_offsets)
    order = np.lexsort((offsets, edges))
    edges = edges[order]
    offsets = offsets[order]
    stop_offsets = np.append(np.where(edges[1:] == edges[:-1], offsets[1:], 1), 1)
    x, y = (starts[edges] + vectors[edges] * (offsets + stop_offsets)[:, None] / 2).T
    heights = vectors[edges, 1] * (stop_offsets - offsets)

    rows = np.floor(y).astype(np.int64)
    columns = np.floor(x).astype(np.int64)
    next_cell_values = heights * (x - columns)
    order = np.argsort(np.append(rows, rows), kind="stable")
    return _Increments(
        np.append(rows, rows)[order],
        np.append(columns, columns + 1)[order],
        np.append(heights - next_cell_values, next_cell_values)[order],
    )


def _accumulate_increments(increments: _Increments, start: Array, stop: Array) -> Array:
    """Return the covered fractions from the (column, row) `start` up to `stop`, as an image."""
    width, height = stop - start
    selection = slice(*np.searchsorted(increments.rows, [start[1], stop[1]]))
    # One additional column receives the increments to the right of the image.
    columns = np.clip(increments.columns[selection] - start[0], 0, width)
    flat_indices = (increments.rows[selection] - start[1]) * (width + 1) + columns
    sums = np.bincount(flat_indices, increments.values[selection], height * (width + 1))
    return sums.reshape(height, width + 1)[:, :-1].cumsum(axis=1)

"""Counting the cells of each value in a raster window, and summing their areas."""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..space.cell_areas import CellAreas
from ..space.indexed_reader import IndexedReader
from ..space.raster import Raster, Window

# Up to this many distinct cells, comparing a window with each is faster than a histogram.
MAX_COMPARED_KEY_COUNT = 24
# Integers are encoded without sorting if they span less than this within a window.
_MAX_KEY_SPAN = 2**16


class Tabulator:
    """Tabulates the windows of one raster.

    A *key* is a cell as it is read: an index if the raster has an `IndexedReader`, or else a value.
    """

    def __init__(self, raster: Raster, cell_areas: CellAreas) -> None:
        """Select the fastest reader of `raster`."""
        self.cell_areas = cell_areas
        read = raster.read
        self.read_cells = read.read_indices if isinstance(read, IndexedReader) else read
        self._table = read.compute_table() if isinstance(read, IndexedReader) else None
        # The keys of earlier windows. They are Python numbers, which keep a comparison's dtype.
        self._known_keys: list[float] = []

    def mark_value(self, cells: Array, value: float) -> Array:
        """Return the mask of the `cells`, from `read_cells`, that represent `value`."""
        if self._table is None:
            return cells == value
        is_match = self._table == value
        if np.count_nonzero(is_match) == 1:
            return cells == int(is_match.argmax())
        return is_match.take(cells)

    def tabulate_window(self, window: Window) -> tuple[Array, Array, Array]:
        """Return (k,) valid values of `window`, which can repeat, with their counts and areas."""
        cells = self.read_cells(window)
        columns = self._compare_known_keys(cells, window)
        if columns is None:
            columns = self._compute_histogram(cells, window)
            if len(self._known_keys) <= MAX_COMPARED_KEY_COUNT:
                self._known_keys = sorted({*self._known_keys, *columns[0][columns[1] > 0].tolist()})
        keys, counts, areas = columns
        values = keys if self._table is None else self._table[keys]
        is_present = (counts > 0) & np.isfinite(values)
        return values[is_present], counts[is_present], areas[is_present]

    def _compare_known_keys(
        self, cells: Array, window: Window
    ) -> tuple[Array, Array, Array] | None:
        """Return the known keys with their counts and areas, or None if that is not sufficient."""
        keys = self._known_keys
        if not 0 < len(keys) <= MAX_COMPARED_KEY_COUNT:
            return None
        masks = [cells == key for key in keys]
        counts = np.array([np.count_nonzero(mask) for mask in masks])
        if counts.sum() < cells.size and counts.sum() < np.count_nonzero(np.isfinite(cells)):
            return None
        if self.cell_areas.uniform_area is not None:
            return np.array(keys), counts, counts * self.cell_areas.uniform_area
        row_factors, column_factors = self.cell_areas.factorise_window(window)
        column_factors = column_factors.astype(np.float32)
        areas = np.zeros(len(keys))
        for index in np.flatnonzero(counts):
            row_sums = masks[index].view(np.uint8).astype(np.float32) @ column_factors
            areas[index] = np.vdot(row_factors, row_sums)
        return np.array(keys), counts, areas

    def _compute_histogram(self, cells: Array, window: Window) -> tuple[Array, Array, Array]:
        """Return keys that include all finite `cells`, with their counts and areas."""
        if self._table is None:
            selection: Array | slice = np.isfinite(cells).ravel()
            keys, key_indices = _encode_values(cells.ravel()[selection])
        else:
            selection = slice(None)
            key_indices = cells.ravel().astype(np.intp)
            keys = np.arange(int(cells.max()) + 1)
        counts = np.bincount(key_indices)
        if self.cell_areas.uniform_area is not None:
            return keys, counts, counts * self.cell_areas.uniform_area
        cell_areas = self.cell_areas.compute_window(window).ravel()[selection]
        return keys, counts, np.bincount(key_indices, cell_areas)


def _encode_values(values: Array) -> tuple[Array, Array]:
    """Return ascending keys that include all (n,) `values`, and the index of each value."""
    if len(values):
        minimum = float(values.min())
        span = float(values.max()) - minimum
        if span < _MAX_KEY_SPAN and minimum.is_integer():
            offsets = values - minimum
            indices = offsets.astype(np.intp)
            if np.array_equal(indices, offsets):
                return minimum + np.arange(span + 1), indices
    keys, indices = np.unique(values, return_inverse=True)
    return keys, indices

"""Compact cells of samples, and conditioning sets that combine near and distant samples."""

from __future__ import annotations

import numpy as np

from ...arrays import Array, compute_bounds, make_low_discrepancy_sequence
from ...space.distance import build_kd_tree

# Each level of the hierarchy is a subsample of the previous one, smaller by this factor.
THINNING_FACTOR = 4


def split_into_cells(points: Array, max_size: int) -> list[Array]:
    """Return the row indices of compact cells of nearly equal size, by recursive bisection."""

    def split_rows(rows: Array, cell_count: int) -> list[Array]:
        """Return `rows` as `cell_count` cells, split first across their longest axis."""
        if cell_count == 1:
            return [rows]
        cell_points = points[rows]
        minimums, maximums = compute_bounds(cell_points)
        rows = rows[np.argsort(cell_points[:, np.argmax(maximums - minimums)], kind="stable")]
        left_count = cell_count // 2
        boundary = len(rows) * left_count // cell_count
        left_cells = split_rows(rows[:boundary], left_count)
        return left_cells + split_rows(rows[boundary:], cell_count - left_count)

    return split_rows(np.arange(len(points)), -(-len(points) // max_size))


class MultiscaleNeighbours:
    """Finds the nearest samples, and the nearest in ever sparser subsamples.

    Distant samples add the large-scale variation that the nearest ones do not determine (Stein et
    al. 2004), which matters most between clusters.
    """

    def __init__(self, points: Array, spatial_order: Array, coarse_count: int) -> None:
        """Index `points`. Each subsample will contribute `coarse_count` neighbours.

        `spatial_order` lists all rows cell by cell, so that the subsamples are evenly spread.
        """
        self._coarse_count = coarse_count
        rows = spatial_order[np.argsort(make_low_discrepancy_sequence(len(points)))]
        self._levels = [(rows, build_kd_tree(points[rows]))]
        while len(rows) > coarse_count:
            rows = rows[: max(len(rows) // THINNING_FACTOR, coarse_count)]
            self._levels.append((rows, build_kd_tree(points[rows])))

    def find_rows(self, points: Array, nearest_count: int) -> list[Array]:
        """Return the distinct row indices of the conditioning set of each of `points`."""
        neighbours = []
        for level, (rows, tree) in enumerate(self._levels):
            neighbour_count = min(self._coarse_count if level else nearest_count, len(rows))
            indices = tree.query(points, neighbour_count)[1]
            neighbours.append(rows[indices].reshape(len(points), neighbour_count))
        return [np.unique(rows) for rows in np.hstack(neighbours)]

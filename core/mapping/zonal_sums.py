"""The sums over each zone of a map, accumulated one window at a time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..arrays import Array, make_random_state
from ..space.cell_coverage import PolygonCells
from .base import Bands
from .target_reading import TargetTable

# The error correlation in a zone is estimated from a random sample of its cells. The zones share
# this many sampled cells equally, within the limits for one zone.
TOTAL_SAMPLE_SIZE = 8_000
MIN_ZONE_SAMPLE_SIZE = 24
MAX_ZONE_SAMPLE_SIZE = 1_000


class CellSample(NamedTuple):
    """The cells of a zone that have the lowest random `priorities`: a simple random sample.

    `error_std` has shape (cell_count, group_count).
    """

    priorities: Array
    weights: Array
    positions: Array
    values: Array
    error_std: Array

    def select_cells(self, indices: Array) -> CellSample:
        """Return the cells at `indices`."""
        return CellSample(*(column[indices] for column in self))


class ZonalSums:
    """Weighted sums by zone and group. The last zone is the whole map.

    A cell's weight is its area times the fraction of it that is in the zone.

    Attributes
    ----------
    cell_counts, covered_cell_counts, weights : by zone, the number of cells with a prediction, the
        sum of their fractions, and the sum of their weights.
    band_sums : for "predicted", "outside" and any of "present", "bias" and "error_std", the
        weighted sums, with shape (zone_count, group_count). The last two are the components of the
        expected error.
    squared_error_sums : the sums of (weight × error_std)², with the same shape.
    class_weights : the weight of each class, with shape (zone_count, group_count, class_count).
    samples : by zone index, a `CellSample`, if the map has an expected error.
    """

    def __init__(self, zone_count: int, group_indices: Sequence[int], class_count: int) -> None:
        """Initialise the sums of `zone_count` zones and the whole map, for the fitted groups."""
        self.group_indices = list(group_indices)
        self._shape = (zone_count + 1, len(group_indices))
        self.cell_counts = np.zeros(zone_count + 1, dtype=np.int64)
        self.covered_cell_counts = np.zeros(zone_count + 1)
        self.weights = np.zeros(zone_count + 1)
        self.band_sums: dict[str, Array] = {}
        self.squared_error_sums = np.zeros(self._shape)
        self.class_weights = np.zeros((*self._shape, class_count))
        self.samples: dict[int, CellSample] = {}
        zone_sample_size = np.clip(
            TOTAL_SAMPLE_SIZE // max(zone_count, 1), MIN_ZONE_SAMPLE_SIZE, MAX_ZONE_SAMPLE_SIZE
        )
        self._sample_sizes = [int(zone_sample_size)] * zone_count + [MAX_ZONE_SAMPLE_SIZE]
        self._random_state = make_random_state(0)

    def add_cells(
        self,
        table: TargetTable,
        bands: Bands,
        areas: Array,
        members: Iterable[PolygonCells],
        cell_order: Array | slice = slice(None),
    ) -> None:
        """Add the cells of `table`, with their `bands` and (cell_count,) `areas`, to their zones.

        The cells receive their random priorities in `cell_order`.
        """
        columns = self._select_columns(bands, len(areas))
        is_valid = np.isfinite(columns["predicted"]).all(axis=1)
        priorities = np.empty(len(areas))
        priorities[cell_order] = self._random_state.random_sample(len(areas))
        whole_map = PolygonCells(self._shape[0] - 1, np.arange(len(areas)), np.ones(len(areas)))
        for zone_index, cell_indices, cell_fractions in chain(members, [whole_map]):
            is_selected = is_valid[cell_indices]
            indices = cell_indices[is_selected]
            if not len(indices):
                continue
            fractions = cell_fractions[is_selected]
            weights = fractions * areas[indices]
            self.cell_counts[zone_index] += len(indices)
            self.covered_cell_counts[zone_index] += fractions.sum()
            zone_columns = {name: column[indices] for name, column in columns.items()}
            self._add_zone_columns(zone_index, weights, zone_columns)
            if "error_std" in columns:
                selection = self._find_lowest_priorities(zone_index, priorities[indices])
                sample = CellSample(
                    priorities[indices[selection]],
                    weights[selection],
                    table.positions[indices[selection]],
                    table.values[indices[selection]],
                    zone_columns["error_std"][selection],
                )
                self._merge_sample(zone_index, sample)

    def _select_columns(self, bands: Bands, cell_count: int) -> dict[str, Array]:
        """Return the bands that are summed, each with shape (cell_count, group_count)."""
        columns: dict[str, Array] = {
            name: bands[name].reshape(-1, cell_count)[self.group_indices].T
            for name in ("predicted", "dissimilarity", "expected_error", "relative_bias", "present")
            if name in bands
        }
        columns["outside"] = columns.pop("dissimilarity") > 1
        if "expected_error" in columns:
            expected_error = columns.pop("expected_error")
            relative_bias = columns.pop("relative_bias")
            columns["bias"] = expected_error * relative_bias
            columns["error_std"] = expected_error * np.sqrt((1 - relative_bias**2).clip(0))
        for name in columns.keys() - self.band_sums.keys():
            self.band_sums[name] = np.zeros(self._shape)
        return columns

    def _add_zone_columns(self, zone_index: int, weights: Array, columns: dict[str, Array]) -> None:
        """Add one zone's `columns`, each with shape (len(weights), group_count)."""
        self.weights[zone_index] += weights.sum()
        for name, column in columns.items():
            self.band_sums[name][zone_index] += weights @ column
        if "error_std" in columns:
            self.squared_error_sums[zone_index] += weights**2 @ columns["error_std"] ** 2
        if class_count := self.class_weights.shape[2]:
            for class_weights, codes in zip(self.class_weights[zone_index], columns["predicted"].T):
                class_weights += np.bincount(codes.astype(np.intp), weights, class_count)

    def _find_lowest_priorities(self, zone_index: int, priorities: Array) -> Array:
        """Return the indices of as many of the lowest `priorities` as the zone's sample has."""
        sample_size = min(self._sample_sizes[zone_index], len(priorities))
        indices = np.argpartition(priorities, sample_size - 1)[:sample_size]
        return indices[np.argsort(priorities[indices])]

    def _merge_sample(self, zone_index: int, sample: CellSample) -> None:
        """Replace the zone's sample by the cells of lowest priority among it and `sample`."""
        if zone_index in self.samples:
            sample = CellSample(*map(np.concatenate, zip(self.samples[zone_index], sample)))
            sample = sample.select_cells(
                self._find_lowest_priorities(zone_index, sample.priorities)
            )
        self.samples[zone_index] = sample

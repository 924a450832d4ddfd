"""The exclusion zone of one fold as a signed distance field, which can be drawn in any CRS."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ..arrays import Array, sort_unique
from ..space.distance import compute_nearest_chords
from ..space.footprints import Footprints
from .space_time_training import SpaceTimeTrainingSets
from .training import TrainingSets


class ExclusionZone:
    """The union of a fold's test samples, each buffered by its exclusion radius.

    `radii` lists the distinct positive radii in metres. It is empty if the fold has no zone.
    """

    def __init__(self, training_sets: TrainingSets, fold: int) -> None:
        """Store the test rows of `fold`, which is numbered from 1, and their radii."""
        self._samples = training_sets.samples
        self._test_rows = training_sets.get_test_rows(fold)
        excludes_only_times = (
            isinstance(training_sets, SpaceTimeTrainingSets)
            and training_sets.group[self._test_rows[0]] == 0
        )
        if training_sets.radius is None or excludes_only_times:
            self._row_radii = np.zeros(len(self._test_rows))
        else:
            self._row_radii = np.nan_to_num(training_sets.radius[self._test_rows])
        self.radii: list[float] = sort_unique(self._row_radii[self._row_radii > 0]).tolist()

    def compute_signed_distances(self, positions: Array, max_distance: float) -> Array:
        """Return the metres from each of the (n, 2) `positions` to the zone, negative inside it.

        A distance above `max_distance` may be returned as infinity.
        """
        metric = self._samples.metric
        points = metric.convert_to_points(positions)
        distances = np.full(len(points), np.inf)
        for radius, geometry in self._geometry_by_radius.items():
            if isinstance(geometry, Footprints):
                chords = geometry.compute_chords_from_points(points)
            else:
                chords = compute_nearest_chords(points, geometry, radius + max_distance)
            np.minimum(distances, metric.convert_to_metres(chords) - radius, out=distances)
        return distances

    @cached_property
    def _geometry_by_radius(self) -> dict[float, Footprints | Array]:
        """The geometry of the test rows that have each radius."""
        return {
            radius: self._select_geometry(self._test_rows[self._row_radii == radius])
            for radius in self.radii
        }

    def _select_geometry(self, rows: Array) -> Footprints | Array:
        """Return the footprints of the usable `rows`, or their distinct points in search space."""
        samples = self._samples
        sites = samples.sites
        if not sites.footprints:
            return sites.points[sort_unique(sites.site_position_by_row[rows])]
        # The exclusion rule measures from the footprint of a row's whole site.
        is_selected = np.isin(sites.site_by_row, sites.site_by_row[rows])
        test_sites = samples.select_rows(
            samples.expand_to_input_rows(is_selected, False), None
        ).sites
        return test_sites.footprints or test_sites.points

"""The base class of maps that summarise their bands by zone while they are predicted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset
from ..progress import Progress, ignore_progress, scale_progress, start_step
from ..space.cell_areas import SQUARE_METRES_PER_HECTARE, CellAreas
from ..space.raster import Raster, Window
from .base import Bands
from .grids import MapGrid
from .prediction_area_map import MapArea, PredictionAreaMap
from .target_reading import TargetTable
from .zonal_statistics import ZonalTable, build_zonal_columns
from .zonal_sums import ZonalSums


class ZonalMap(PredictionAreaMap):
    """A map with `zonal_statistics`. Subclasses implement `compute_zonal_half_widths`.

    The sums are accumulated during any complete prediction of the map's own grid.
    """

    def __init__(
        self,
        data: Dataset,
        rasters: Sequence[Raster],
        area: MapArea,
        fitted_groups: Sequence[int],
        level: float,
    ) -> None:
        """Store the indices of the groups that have predictions, and the confidence `level`."""
        super().__init__(data, rasters, area)
        self.level = level
        self._fitted_groups = fitted_groups
        self._zonal_sums: ZonalSums | None = None
        self._zonal_table: ZonalTable | None = None

    def compute_zonal_half_widths(
        self, sums: ZonalSums, column_index: int, progress: Progress
    ) -> Array:
        """Return the half-width of the interval of each zone's mean, for one group of `sums`."""
        raise NotImplementedError

    @property
    def has_zonal_statistics(self) -> bool:
        """Whether zones were requested, or the whole map's statistics need no more predictions."""
        return bool(self.area.zones.labels) or self.grid is None or self._zonal_sums is not None

    @property
    def zonal_statistics(self) -> list[dict[str, object]]:
        """One dictionary for each zone, followed by one for the whole map, whose `zone` is None.

        With `by`, each group has such rows. A grid that has not been predicted is predicted first.
        """
        return self.compute_zonal_table().list_rows()

    def compute_zonal_table(self, progress: Progress = ignore_progress) -> ZonalTable:
        """Return the zonal statistics. The first call computes them, and appends their notices."""
        if self._zonal_table is not None:
            return self._zonal_table
        sums = self._zonal_sums
        if sums is None:
            sums = self._compute_zonal_sums(scale_progress(progress, 0, 0.8))
            progress = scale_progress(progress, 0.8, 1)
        group_count = len(self._fitted_groups)
        half_widths = None
        if "expected_error" in self.band_names:
            half_widths = np.column_stack(
                [
                    self.compute_zonal_half_widths(
                        sums, index, start_step(progress, index, group_count)
                    )
                    for index in range(group_count)
                ]
            )
        metadata = self.data.metadata
        zones = self.area.zones
        has_areas = self.grid is not None or self.area.target_cell_size is not None
        self._zonal_table = ZonalTable(
            zones,
            metadata,
            tuple(metadata.groups[index] for index in self._fitted_groups),
            build_zonal_columns(
                sums, zones, metadata, half_widths, self._map_bounds.bounds, has_areas
            ),
            self.level,
        )
        if zones.labels:
            self.notices += self._zonal_table.list_notices()
        return self._zonal_table

    def _make_zonal_sums(self) -> ZonalSums:
        """Return sums to which no cell has been added."""
        class_count = len(self.data.response.classes)
        return ZonalSums(len(self.area.zones.labels), self._fitted_groups, class_count)

    def _compute_zonal_sums(self, progress: Progress) -> ZonalSums:
        """Return the sums over the predicted targets, or predict the grid and return its sums."""
        sums = self._make_zonal_sums()
        if self.grid is not None:
            for _ in self._accumulate_windows(self.grid, sums, progress):
                pass
        elif self.prediction is not None:
            table = self.area.table
            cell_size = self.area.target_cell_size
            area = 1.0 if cell_size is None else cell_size**2 / SQUARE_METRES_PER_HECTARE
            sums.add_cells(
                table,
                {**self.prediction.bands, **self.prediction.internal_bands},
                np.full(len(table.positions), area),
                self.area.zones.iterate_target_members(),
                np.lexsort(table.positions.T),
            )
        return sums

    def _predict_windows(
        self, plan: MapGrid, progress: Progress
    ) -> Iterator[tuple[Window, TargetTable, Bands]]:
        if plan is not self.grid or self._zonal_sums is not None:
            yield from super()._predict_windows(plan, progress)
            return
        sums = self._make_zonal_sums()
        yield from self._accumulate_windows(plan, sums, progress)
        self._zonal_sums = sums

    def _accumulate_windows(
        self, plan: MapGrid, sums: ZonalSums, progress: Progress
    ) -> Iterator[tuple[Window, TargetTable, Bands]]:
        """Yield the predicted windows of `plan`, after adding each to `sums`."""
        cell_areas = CellAreas.from_grid(plan.grid, plan.working_crs.transforms)
        coverage = self.area.zones.coverage
        for window, table, bands in super()._predict_windows(plan, progress):
            areas = cell_areas.compute_window(window).ravel() / SQUARE_METRES_PER_HECTARE
            sums.add_cells(table, bands, areas, coverage.iterate_cells(window) if coverage else ())
            yield window, table, bands

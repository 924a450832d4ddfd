"""The area of each stratum of a raster, and the selection of cells in proportion to their area."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array, group_indices_by_code
from ..data.response import MAX_CLASSES
from ..errors import SpatialFoldsError
from ..messages import WarningNotice, tr
from ..progress import Progress
from ..space.cell_areas import SQUARE_METRES_PER_HECTARE, CellAreas
from ..space.raster import Raster, Window
from ..space.working_crs import Transforms
from .tabulation import Tabulator


@dataclass(frozen=True)
class Census:
    """The cells of `raster` with each of the ascending `codes`, tabulated by window.

    `counts` and `areas`, in square metres, have shape (window_count, code_count).
    """

    raster: Raster
    cell_areas: CellAreas
    windows: list[Window]
    codes: Array
    counts: Array
    areas: Array

    @property
    def cell_counts(self) -> Array:
        """The number of cells of each stratum, with shape (code_count,)."""
        return self.counts.sum(axis=0)

    @property
    def hectares(self) -> Array:
        """The area of each stratum, with shape (code_count,)."""
        return self.areas.sum(axis=0) / SQUARE_METRES_PER_HECTARE

    def merge_strata(self, raster: Raster) -> Census:
        """Return the census of `raster`, which must be 1 at exactly the cells counted here."""
        counts = self.counts.sum(axis=1, keepdims=True)
        areas = self.areas.sum(axis=1, keepdims=True)
        return replace(self, raster=raster, codes=np.ones(1), counts=counts, areas=areas)

    def draw_cells(
        self, sample_sizes: Array, random_state: np.random.RandomState, progress: Progress
    ) -> Array:
        """Return the (n, 2) centres of a stratified random sample of cells, ordered by stratum.

        Cells of equal area are drawn without replacement. Other cells are drawn with replacement,
        because only then is their expected number of draws exactly proportional to their area.
        """
        fractions = []
        for sample_size, cell_count in zip(sample_sizes.tolist(), self.cell_counts.tolist()):
            if self.cell_areas.uniform_area is None:
                fractions.append(random_state.random_sample(sample_size))
            else:
                ranks = _draw_distinct_integers(cell_count, sample_size, random_state)
                fractions.append((ranks + 0.5) / cell_count)
        return self.locate_cells(fractions, progress)

    def locate_cells(self, fractions: Sequence[Array], progress: Progress) -> Array:
        """Return the (n, 2) centres of the cells at `fractions` of each stratum's cumulative area.

        `fractions` has one array of values in [0, 1) for each stratum. Only the windows that
        contain a selected cell are read.
        """
        strata = np.repeat(np.arange(len(fractions)), list(map(len, fractions)))
        window_indices = np.empty(len(strata), dtype=np.intp)
        area_offsets = np.empty(len(strata))
        for stratum, stratum_fractions in enumerate(fractions):
            edges = np.append(0, np.cumsum(self.areas[:, stratum]))
            cumulative_areas = stratum_fractions * edges[-1]
            indices = np.searchsorted(edges, cumulative_areas, side="right") - 1
            window_indices[strata == stratum] = indices
            area_offsets[strata == stratum] = cumulative_areas - edges[indices]
        centres = np.empty((len(strata), 2))
        tabulator = Tabulator(self.raster, self.cell_areas)
        rows_by_window = group_indices_by_code(window_indices, len(self.windows))
        for window_index in np.unique(window_indices).tolist():
            progress(window_index / len(self.windows))
            rows = rows_by_window[window_index]
            window = self.windows[window_index]
            centres[rows] = self._locate_in_window(
                tabulator, window, strata[rows], area_offsets[rows]
            )
        return centres

    def _locate_in_window(
        self, tabulator: Tabulator, window: Window, strata: Array, area_offsets: Array
    ) -> Array:
        """Return the (n, 2) centres of the cells at `area_offsets` into the window's `strata`."""
        cells = tabulator.read_cells(window)
        uniform_area = self.cell_areas.uniform_area
        flat_indices = np.empty(len(strata), dtype=np.intp)
        for stratum in np.unique(strata):
            code = float(self.codes[stratum])
            member_indices = np.flatnonzero(tabulator.mark_value(cells, code))
            offsets = area_offsets[strata == stratum]
            if uniform_area is None:
                member_areas = self.cell_areas.compute_window(window).take(member_indices)
                ranks = np.searchsorted(np.cumsum(member_areas), offsets)
            else:
                ranks = (offsets / uniform_area).astype(np.intp)
            flat_indices[strata == stratum] = member_indices.take(ranks, mode="clip")
        rows, columns = np.divmod(flat_indices, cells.shape[1])
        return self.raster.grid.compute_cell_centres(
            rows + window[0].start, columns + window[1].start
        )


def take_census(raster: Raster, transforms: Transforms, progress: Progress) -> Census:
    """Return the census of `raster`, whose distinct values are strata, in one streaming pass."""
    tabulator = Tabulator(raster, CellAreas.from_grid(raster.grid, transforms))
    windows = list(raster.grid.iterate_windows())
    # Retaining small arrays for each window would fragment the heap between GDAL's cached blocks,
    # whose memory could then not be reused.
    counts = np.zeros((len(windows), MAX_CLASSES), dtype=np.int64)
    areas = np.zeros(counts.shape)
    column_by_code: dict[float, int] = {}
    for window_index, window in enumerate(windows):
        progress(window_index / len(windows))
        window_codes, window_counts, window_areas = tabulator.tabulate_window(window)
        columns = [
            column_by_code.setdefault(code, len(column_by_code)) for code in window_codes.tolist()
        ]
        if len(column_by_code) > MAX_CLASSES:
            raise SpatialFoldsError(
                tr(
                    "'{name}' has more than {max_count} distinct values, too many for classes or "
                    "strata. Reclassify it or, for a continuous map, set KIND to numeric.",
                    name=raster.alias or raster.name,
                    max_count=MAX_CLASSES,
                )
            )
        np.add.at(counts[window_index], columns, window_counts)
        np.add.at(areas[window_index], columns, window_areas)
    if not column_by_code:
        raise SpatialFoldsError(
            tr(
                "'{name}' has no valid cells in the area to be sampled. Check its NoData value, "
                "and the extent and CRS of each layer.",
                name=raster.alias or raster.name,
            )
        )
    codes = np.array(list(column_by_code))
    order = np.argsort(codes)
    return Census(
        raster, tabulator.cell_areas, windows, codes[order], counts[:, order], areas[:, order]
    )


def make_missing_crs_warning(parameter_name: str) -> WarningNotice:
    """Return the warning that the areas of a layer without a CRS assume metres."""
    message = tr(
        "{parameter} has no CRS, so areas assume that its unit is the metre. Assign a CRS to the "
        "layer.",
        parameter=parameter_name,
    )
    return WarningNotice(message)


def _draw_distinct_integers(
    population_size: int, sample_size: int, random_state: np.random.RandomState
) -> Array:
    """Return a simple random sample of the integers below `population_size`."""
    if population_size <= 4 * sample_size:
        return random_state.permutation(population_size)[:sample_size]
    integers = np.empty(0, dtype=np.int64)
    while len(integers) < sample_size:
        draws = random_state.randint(0, population_size, sample_size - len(integers), np.int64)
        integers = np.union1d(integers, draws)
    return integers

"""The ground areas of raster cells, in any CRS."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.ndimage import distance_transform_edt

from ..arrays import Array, make_read_only
from .raster import Grid, Window
from .working_crs import LONLAT, Transforms

SQUARE_METRES_PER_HECTARE = 10_000
# Up to this relative error, as within a UTM zone, areas are those of the projection's plane.
MAX_AREA_DISTORTION = 0.005
# The numbers of nodes along each side of the lattices that test and interpolate the areas.
PROBE_LATTICE_SIZE = 9
INTERPOLATION_LATTICE_SIZE = 129
_WGS84_SEMI_MAJOR_AXIS = 6_378_137.0
_WGS84_SQUARED_ECCENTRICITY = 0.00669437999014
# The length of the finite differences, as a fraction of a cell.
_STEP_FRACTION = 0.1


@dataclass(frozen=True)
class CellAreas:
    """The areas of a grid's cells in square metres, interpolated between the nodes of a lattice.

    `node_areas` has shape (len(node_rows), len(node_columns)). A single node means equal areas.
    """

    node_rows: Array
    node_columns: Array
    node_areas: Array

    @classmethod
    def from_grid(cls, grid: Grid, transforms: Transforms) -> CellAreas:
        """Return planar areas within `MAX_AREA_DISTORTION`, or else those on the WGS 84 ellipsoid.

        The unit of a grid without a CRS is taken to be the metre.
        """
        metres_per_unit = 1.0 if grid.crs is None else transforms.get_metres_per_unit(grid.crs)
        if metres_per_unit is not None:
            (dx, ry), (rx, dy) = grid.steps
            planar_area = abs(dx * dy - rx * ry) * metres_per_unit**2
            probe_areas = _measure_lattice(grid, transforms, PROBE_LATTICE_SIZE).node_areas
            # A local CRS has no ellipsoidal areas, and NaN compares as false.
            if not (np.abs(probe_areas / planar_area - 1) > MAX_AREA_DISTORTION).any():
                return cls(np.zeros(1), np.zeros(1), np.full((1, 1), planar_area))
        lattice = _measure_lattice(grid, transforms, INTERPOLATION_LATTICE_SIZE)
        # A node outside the projection's domain takes the area of the nearest node inside it.
        nearest_nodes = distance_transform_edt(
            np.isnan(lattice.node_areas), return_distances=False, return_indices=True
        )
        return cls(
            lattice.node_rows, lattice.node_columns, lattice.node_areas[tuple(nearest_nodes)]
        )

    @property
    def uniform_area(self) -> float | None:
        """The area of every cell, or None if the areas differ."""
        return float(self.node_areas[0, 0]) if self.node_areas.size == 1 else None

    def compute_window(self, window: Window) -> Array:
        """Return the areas of the cells of `window`, with shape (height, width)."""
        row_factors, column_factors = self.factorise_window(window)
        return row_factors @ column_factors.T

    def factorise_window(self, window: Window) -> tuple[Array, Array]:
        """Return factors of shapes (height, k) and (width, k), whose product is the cell areas."""
        (row_nodes, row_weights), (column_nodes, column_weights) = (
            _compute_linear_weights(float(nodes[-1]), len(nodes), cells.start, cells.stop)
            for nodes, cells in zip((self.node_rows, self.node_columns), window)
        )
        return row_weights @ self.node_areas[row_nodes, column_nodes], column_weights


@lru_cache(256)
def _compute_linear_weights(
    last_node: float, node_count: int, start: int, stop: int
) -> tuple[slice, Array]:
    """Return the equally spaced nodes around a range of cells, and weights (cell_count, k)."""
    coordinates = np.interp(np.arange(start, stop), [0, last_node], [0, node_count - 1])
    node_slice = slice(int(coordinates[0]), int(np.ceil(coordinates[-1])) + 1)
    offsets = coordinates[:, None] - np.arange(node_slice.start, node_slice.stop)
    return node_slice, make_read_only(np.maximum(1 - np.abs(offsets), 0))


def _measure_lattice(grid: Grid, transforms: Transforms, lattice_size: int) -> CellAreas:
    """Return ellipsoidal cell areas on a lattice over `grid`, with NaN where none is defined."""
    node_rows = np.linspace(0, grid.height - 1, min(lattice_size, grid.height))
    node_columns = np.linspace(0, grid.width - 1, min(lattice_size, grid.width))
    rows, columns = np.meshgrid(node_rows, node_columns, indexing="ij")
    if grid.crs is None:
        return CellAreas(node_rows, node_columns, np.full(rows.shape, np.nan))
    centres = grid.compute_cell_centres(rows.ravel(), columns.ravel())
    half_steps = grid.steps * _STEP_FRACTION / 2
    xy = np.concatenate([centres + sign * step for step in half_steps for sign in (-1, 1)])
    lonlat = xy if grid.crs == LONLAT else transforms.transform(xy, grid.crs, LONLAT)
    left, right, top, bottom = np.split(_convert_to_geocentric(lonlat), 4)
    areas = np.linalg.norm(np.cross(right - left, bottom - top), axis=1) / _STEP_FRACTION**2
    return CellAreas(node_rows, node_columns, areas.reshape(rows.shape))


def _convert_to_geocentric(lonlat: Array) -> Array:
    """Return the (n, 3) Cartesian coordinates of (n, 2) `lonlat` on the WGS 84 ellipsoid."""
    longitude, latitude = np.radians(np.where(np.isfinite(lonlat), lonlat, np.nan)).T
    normal_radius = _WGS84_SEMI_MAJOR_AXIS / np.sqrt(
        1 - _WGS84_SQUARED_ECCENTRICITY * np.sin(latitude) ** 2
    )
    x = normal_radius * np.cos(latitude) * np.cos(longitude)
    y = normal_radius * np.cos(latitude) * np.sin(longitude)
    z = normal_radius * (1 - _WGS84_SQUARED_ECCENTRICITY) * np.sin(latitude)
    return np.column_stack([x, y, z])

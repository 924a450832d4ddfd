"""Cell areas agree with geodesic polygon areas in any CRS."""

import numpy as np
import pytest
from pyproj import Geod
from spatialfolds.space.cell_areas import CellAreas
from spatialfolds.space.pyproj_transforms import PyprojTransforms
from spatialfolds.space.raster import Grid

TRANSFORMS = PyprojTransforms()


def compute_geodesic_area(grid, row, column):
    rows = row + np.array([-0.5, -0.5, 0.5, 0.5])
    columns = column + np.array([-0.5, 0.5, 0.5, -0.5])
    lonlat = TRANSFORMS.transform(grid.compute_cell_centres(rows, columns), grid.crs, "EPSG:4326")
    return abs(Geod(ellps="WGS84").polygon_area_perimeter(*lonlat.T)[0])


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", (170, 0.1, 0, 75, 0, -0.1)),
        ("EPSG:3857", (0, 5_000, 0, 9e6, 0, -5_000)),
        ("EPSG:3857", (0, 4_000, 3_000, 8e6, 3_000, -4_000)),
        ("EPSG:3413", (-2e6, 5_000, 0, 1e6, 0, -5_000)),
        ("EPSG:2263", (1e6, 80, 60, 2e5, 60, -80)),
    ],
    ids=["lonlat", "web_mercator", "rotated", "polar", "rotated_feet"],
)
def test_cell_areas_match_geodesic_areas(crs, transform):
    grid = Grid(600, 400, transform, crs)
    areas = CellAreas.from_grid(grid, TRANSFORMS).compute_window((slice(256, 400), slice(256, 512)))
    for row, column in [(256, 256), (301, 444), (399, 511)]:
        expected = compute_geodesic_area(grid, row, column)
        assert areas[row - 256, column - 256] == pytest.approx(expected, rel=1e-4)


def test_global_grid_sums_to_area_of_ellipsoid():
    grid = Grid(360, 180, (0, 1, 0, 90, 0, -1), "EPSG:4326")
    areas = CellAreas.from_grid(grid, TRANSFORMS).compute_window((slice(0, 180), slice(0, 360)))
    assert areas.sum() == pytest.approx(510_065_622e6, rel=1e-4)


@pytest.mark.parametrize("crs", ["EPSG:32633", None])
def test_undistorted_grid_has_planar_areas(crs):
    grid = Grid(900, 900, (5e5, 30, 0, 5e6, 0, -30), crs)
    assert CellAreas.from_grid(grid, TRANSFORMS).uniform_area == 900


def test_cells_outside_projection_domain_have_finite_areas():
    grid = Grid(200, 200, (-7e6, 7e4, 0, 7e6, 0, -7e4), "+proj=ortho +datum=WGS84")
    areas = CellAreas.from_grid(grid, TRANSFORMS).compute_window((slice(0, 200), slice(0, 200)))
    assert np.isfinite(areas).all()

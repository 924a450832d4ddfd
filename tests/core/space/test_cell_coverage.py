"""The covered fractions of cells, against one Shapely intersection for each cell."""

import numpy as np
import pytest
from shapely.geometry import MultiPolygon, Point, Polygon, box
from spatialfolds.space.cell_coverage import CellCoverage
from spatialfolds.space.geometry.polygons import convert_to_outline

SIDE = 12
WINDOW_SIDE = 5
RING = Point(6.2, 5.7).buffer(5.5).difference(Point(7, 6).buffer(2.3))
POLYGONS = {
    "hole": RING,
    "reversed rings": Polygon(RING.exterior.coords[::-1], [RING.interiors[0].coords[::-1]]),
    "on cell borders": box(0, 5, 12, 10),
    "through cell corners": Polygon([(0, 0), (12, 12), (0, 12)]),
    "multipart": MultiPolygon([box(0.5, 0.5, 2.2, 3), box(2.6, 0.1, 11.5, 0.9)]),
    "within one cell": box(7.4, 7.4, 7.4001, 7.4002),
    "sliver": Polygon([(0.1, 11.9), (11.9, 0.2), (11.9, 0.21)]),
}


@pytest.mark.parametrize("name", POLYGONS)
def test_fractions_equal_the_areas_of_intersection(name):
    polygon = POLYGONS[name]
    coverage = CellCoverage([[], convert_to_outline(polygon)])
    fractions = np.zeros((SIDE, SIDE))
    slices = [slice(start, min(start + WINDOW_SIDE, SIDE)) for start in range(0, SIDE, WINDOW_SIDE)]
    for window in ((rows, columns) for rows in slices for columns in slices):
        for cells in coverage.iterate_cells(window):
            assert cells.polygon_index == 1
            fractions[window].flat[cells.cell_indices] = cells.fractions
    expected = np.array(
        [
            [polygon.intersection(box(x, y, x + 1, y + 1)).area for x in range(SIDE)]
            for y in range(SIDE)
        ]
    )
    np.testing.assert_allclose(fractions, expected, atol=1e-6 * expected.max())

"""Small class maps with known errors, and the example of Olofsson et al. (2014)."""

import numpy as np

UTM_TRANSFORM = (500_000, 100, 0, 5_000_000, 0, -100)
CLASS_NAMES = {1: "forest", 2: "crop", 5: "water"}
OLOFSSON_TRANSFORM = (500_000, 30, 0, 5_000_000, 0, -30)
OLOFSSON_CELL_COUNTS = (200_000, 150_000, 3_200_000, 6_450_000)
# Rows are map classes, and columns reference classes.
OLOFSSON_COUNTS = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])


def make_class_cells(seed=0):
    """Return mapped and true classes, shape (100, 100), with 15% of the true ones redrawn."""
    random_state = np.random.RandomState(seed)
    mapped = np.repeat([1.0, 2.0, 5.0], [70, 25, 5])[:, None] * np.ones(100)
    is_redrawn = random_state.rand(100, 100) < 0.15
    return mapped, np.where(is_redrawn, random_state.choice([1, 2, 5], (100, 100)), mapped)


def get_cell_values(cells, xy, transform=UTM_TRANSFORM):
    """Return the values of the north-up grid `cells` at the (n, 2) coordinates `xy`."""
    columns = ((xy[:, 0] - transform[0]) // transform[1]).astype(int)
    rows = ((xy[:, 1] - transform[3]) // transform[5]).astype(int)
    return cells[rows, columns]


def make_olofsson_example():
    """Return the map's cells, shape (4000, 2500), and the points' coordinates and labels."""
    cells = np.repeat(np.arange(1, 5, dtype=np.uint8), OLOFSSON_CELL_COUNTS).reshape(4_000, -1)
    first_rows = np.cumsum([0, *OLOFSSON_CELL_COUNTS[:-1]]) // 2_500
    rows = np.repeat(first_rows, OLOFSSON_COUNTS.sum(axis=1))
    xy = np.column_stack([500_015 + 30.0 * np.arange(len(rows)), 4_999_985 - 30.0 * rows])
    return cells, xy, np.repeat(np.tile([1, 2, 3, 4], 4), OLOFSSON_COUNTS.ravel())

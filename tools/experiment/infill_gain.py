"""How much infill sampling lowers the true RMSE of a map, compared with random additions.

`make experiment` prints the table of docs/evidence.md.
"""

from __future__ import annotations

import argparse
import sys
from itertools import product
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

import mount
import numpy as np
import reference_maps
from result_tables import format_table
from scipy.spatial import cKDTree

sf = mount.import_core()

ADDED_COUNT = 30
BOOTSTRAP_COUNT = 2_000


def make_area_raster(xy: np.ndarray, tree: cKDTree) -> Any:
    """Return a raster that is valid at the cells nearest to the (n, 2) cell centres `xy`."""
    cell_size = float(np.median(tree.query(xy[::50], 2)[0][:, 1]))
    origin = xy.min(axis=0)
    columns, rows = ((xy - origin) / cell_size).round().astype(int).T
    cells = np.full((rows.max() + 1, columns.max() + 1), np.nan)
    cells[rows, columns] = 1
    left, bottom = origin - cell_size / 2
    return sf.Raster.from_array(cells, (left, cell_size, 0, bottom, 0, cell_size))


def compute_true_rmse(
    reference_map: reference_maps.ReferenceMap, rows: np.ndarray, targets: np.ndarray, model: str
) -> float:
    """Return the RMSE at the cells `targets` of `model`, fitted to the cells `rows`."""
    xy, response, predictors = reference_map
    keywords = {
        "predictors": predictors[rows],
        "continuous": [f"PREDICTORS {index + 1}" for index in range(predictors.shape[1])],
        "kind": "numeric",
        "missing": "none",
        "allow_negative": True,
    }
    if model == "default":
        prediction = sf.map_with_error(
            xy[rows], response[rows], xy[targets], target_predictors=predictors[targets], **keywords
        )
    else:
        surface = sf.fit_surface(xy[rows], response[rows], model, **keywords)
        prediction = surface.predict(xy[targets], predictors[targets])
    return float(np.sqrt(np.mean((prediction.predicted - response[targets]) ** 2)))


def evaluate_draw(map_name: str, pattern: str, seed: int, model: str) -> list[float]:
    """Return the relative decrease of the true RMSE by random and by infill additions."""
    reference_map = reference_maps.load_map(map_name)
    tree = cKDTree(reference_map.xy)
    raster = make_area_raster(reference_map.xy, tree)
    rows, targets = reference_maps.draw_sample(reference_map, pattern, seed)
    random_seed = seed * len(reference_maps.SAMPLING_PATTERNS)
    random_seed += reference_maps.SAMPLING_PATTERNS.index(pattern)
    additions = [
        sf.draw_sample(raster, sampling="simple", sample_size=ADDED_COUNT, seed=random_seed),
        sf.draw_sample(
            raster, sampling="infill", sample_size=ADDED_COUNT, xy=reference_map.xy[rows]
        ),
    ]
    added_rows = [tree.query(sample.xy)[1] for sample in additions]
    targets = np.setdiff1d(targets, added_rows)
    initial_rmse = compute_true_rmse(reference_map, rows, targets, model)
    return [
        1
        - compute_true_rmse(reference_map, np.union1d(rows, new_rows), targets, model)
        / initial_rmse
        for new_rows in added_rows
    ]


def summarise_draws(label: str, decreases: np.ndarray) -> list[str]:
    """Return the means of the (n, 2) `decreases`, and their ratio with a 90% bootstrap interval."""
    random_mean, infill_mean = decreases.mean(axis=0)
    indices = np.random.RandomState(0).randint(
        len(decreases), size=(BOOTSTRAP_COUNT, len(decreases))
    )
    replicates = decreases[indices].mean(axis=1)
    low, high = np.quantile(replicates[:, 1] / replicates[:, 0], [0.05, 0.95])
    ratio = f"{infill_mean / random_mean:.2f} ({low:.2f} to {high:.2f})"
    return [label, str(len(decreases)), f"{random_mean:.1%}", f"{infill_mean:.1%}", ratio]


def main() -> None:
    """Print the mean decreases over all draws, by map and by pattern."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="draws of each map and pattern")
    parser.add_argument("--model", default="regression_kriging", help="a model's name, or default")
    options = parser.parse_args()
    map_names = reference_maps.CONTINUOUS_MAPS
    patterns = reference_maps.SAMPLING_PATTERNS
    draws = list(product(map_names, patterns, range(options.seeds)))
    decreases = np.array([evaluate_draw(*draw, options.model) for draw in draws])
    rows = [summarise_draws("all", decreases)]
    for label in (*map_names, *patterns):
        rows.append(summarise_draws(label, decreases[[label in draw for draw in draws]]))
    column_names = ("draws", "count", "random", "infill", "ratio (90% interval)")
    print(format_table("Infill sampling", column_names, rows))


if __name__ == "__main__":
    main()

"""The coverage of the confidence intervals of zonal means, on maps whose true means are known.

`make experiment` prints the table of docs/evidence.md. Each draw maps every cell with the default
settings, in the Voronoi polygons of `ZONE_COUNT` random cells.
"""

from __future__ import annotations

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import mount
import numpy as np
import reference_maps
from scipy.spatial import cKDTree
from scipy.special import ndtri
from scipy.stats import sem

sf = mount.import_core()

ZONE_COUNT = 20
LEVEL = 0.9


class DrawResult(NamedTuple):
    """The outcome of one draw. The arrays have one entry for each zone, and then the whole map.

    `relative_widths` divide each interval's width by that for perfectly correlated errors, which
    is the normal quantile times twice the zone's mean expected error.
    """

    map_name: str
    pattern: str
    is_covered: np.ndarray
    relative_widths: np.ndarray


def evaluate_draw(map_name: str, pattern: str, seed: int) -> DrawResult:
    """Map one sample of 250 cells, and compare the zones' intervals with their true means."""
    import spatialfolds.parallel

    # The process pool already occupies every core.
    spatialfolds.parallel.count_cores = lambda: 1
    reference_map = reference_maps.load_map(map_name)
    xy, response, predictors = reference_map
    sample_indices, _ = reference_maps.draw_sample(reference_map, pattern, seed)
    random_state = np.random.RandomState([seed, reference_maps.SAMPLING_PATTERNS.index(pattern)])
    zones = cKDTree(xy[random_state.choice(len(xy), ZONE_COUNT, replace=False)]).query(xy)[1]
    result = sf.map_with_error(
        xy[sample_indices],
        response[sample_indices],
        xy,
        kind="numeric",
        predictors=predictors[sample_indices],
        target_predictors=predictors,
        continuous=[f"PREDICTORS {index + 1}" for index in range(predictors.shape[1])],
        missing="none",
        zones=zones,
        level=LEVEL,
        seed=seed,
    )
    is_covered = []
    relative_widths = []
    for row in result.zonal_statistics:
        cells = slice(None) if row["scope"] == "map" else zones == row["zone"]
        is_covered.append(row["mean_low"] <= response[cells].mean() <= row["mean_high"])
        correlated_width = 2 * ndtri((1 + LEVEL) / 2) * result.expected_error[cells].mean()
        relative_widths.append((row["mean_high"] - row["mean_low"]) / correlated_width)
    return DrawResult(map_name, pattern, np.array(is_covered), np.array(relative_widths))


def format_row(label: str, results: list[DrawResult], zones: slice = slice(-1)) -> str:
    """Return the table row of the selected `zones`. Standard errors are between draws."""
    coverages = 100 * np.array([result.is_covered[zones].mean() for result in results])
    widths = np.array([result.relative_widths[zones].mean() for result in results])
    coverage = f"{coverages.mean():.1f}% ± {sem(coverages):.1f}"
    return f"| {label} | {len(results)} | {coverage} | {widths.mean():.2f} ± {sem(widths):.2f} |"


def main() -> None:
    """Evaluate every map, sampling pattern and seed, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="number of seeds")
    parser.add_argument("--first-seed", type=int, default=100)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    draws = product(reference_maps.CONTINUOUS_MAPS, reference_maps.SAMPLING_PATTERNS, seeds)
    with ProcessPoolExecutor(options.workers) as pool:
        results = list(pool.map(evaluate_draw, *zip(*draws)))
    print("| zones | draws | coverage | relative width |\n|---|---|---|---|")
    print(format_row("all", results))
    for pattern in reference_maps.SAMPLING_PATTERNS:
        print(format_row(pattern, [result for result in results if result.pattern == pattern]))
    for name in reference_maps.CONTINUOUS_MAPS:
        print(format_row(name, [result for result in results if result.map_name == name]))
    print(format_row("the whole map as one zone", results, slice(-1, None)))


if __name__ == "__main__":
    main()

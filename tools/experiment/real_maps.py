"""The real-map experiment: samples are drawn from complete maps, so the true error is known.

`make experiment` prints the tables of docs/evidence.md and redraws its plot. The fitted draws are
saved in the --cache directory, so an interrupted run resumes, and a change to the estimator is
scored without refitting. Clear that directory after a change to the models, designs or weights.
"""

from __future__ import annotations

import argparse
import math
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import ablation
import reference_maps
import result_tables
from saved_draws import DrawSettings, load_draw, score_draw

# Only smaller seeds may be used to tune the method.
FIRST_REPORTED_SEED = 100


def list_draws(scenario: str, seeds: range) -> list[DrawSettings]:
    """Return the draws of a scenario, which is a key of `result_tables.SCENARIO_TITLES`."""
    half_of_seeds = seeds[: math.ceil(len(seeds) / 2)]
    quarter_of_seeds = seeds[: math.ceil(len(seeds) / 4)]
    doubled_seeds = range(seeds.start, seeds.stop + len(seeds))
    maps = reference_maps.CONTINUOUS_MAPS
    patterns = reference_maps.SAMPLING_PATTERNS
    additional_patterns = reference_maps.ADDITIONAL_SAMPLING_PATTERNS
    factors = {
        "continuous": (maps, patterns, seeds, [250], ["default"]),
        "held_out": (reference_maps.HELD_OUT_MAPS, patterns, quarter_of_seeds, [250], ["default"]),
        "small": (maps, patterns, seeds, [60], ["default"]),
        "large": (maps, patterns, seeds[:1], [2_000], ["default"]),
        "forest": (maps, patterns, quarter_of_seeds, [250], ["forest"]),
        "patterns": (maps, additional_patterns, quarter_of_seeds, [250], ["default"]),
        "skewed": (reference_maps.SKEWED_MAPS, patterns, seeds, [250], ["default"]),
        "classes": (reference_maps.CLASS_MAPS, patterns, doubled_seeds, [250], ["default"]),
        "species": ([reference_maps.SPECIES_MAP], patterns, half_of_seeds, [250], ["default"]),
    }
    return [DrawSettings(*combination) for combination in product(*factors[scenario])]


def evaluate_draw(cache_directory: Path, settings: DrawSettings) -> dict[str, Any]:
    """Return the record of one draw."""
    return score_draw(load_draw(cache_directory, settings))


def main() -> None:
    """Run the selected scenarios, and print their tables."""
    scenarios = list(result_tables.SCENARIO_TITLES)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4, help="some scenarios use only a part")
    parser.add_argument("--first-seed", type=int, default=FIRST_REPORTED_SEED)
    parser.add_argument("--only", choices=scenarios, nargs="*", default=scenarios)
    parser.add_argument("--cache", type=Path, default=Path("build/real-maps"))
    parser.add_argument("--workers", type=int)
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    records = {}
    ablation_records = {}
    with ProcessPoolExecutor(options.workers) as pool:
        for scenario in options.only:
            draws = list_draws(scenario, seeds)
            records[scenario] = list(pool.map(partial(evaluate_draw, options.cache), draws))
            if scenario in ablation.SCENARIOS:
                score_variants = partial(ablation.score_variants, options.cache)
                ablation_records[scenario] = list(pool.map(score_variants, draws))
            print(f"{scenario}: {len(draws)} draws", file=sys.stderr)
    print(result_tables.format_tables(records))
    print(ablation.format_ablation_table(ablation_records))
    if options.plot:
        result_tables.plot_error_ratios(records[result_tables.MAIN_SCENARIO], options.plot)


if __name__ == "__main__":
    main()

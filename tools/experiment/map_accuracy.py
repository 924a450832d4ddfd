"""The accuracy experiment: the default map against release 0.2.0, GPBoost and published scores.

`make experiment` prints the tables of docs/evidence.md. Each result is stored in the --cache
directory, so that an interrupted run resumes. Those of the checkout are stored under a hash of
its source code, so a change to `core/` repeats only them.
"""

from __future__ import annotations

import argparse
import hashlib
import importlib.util
import json
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import accuracy_cases
import accuracy_tables
import mount
import numpy as np
import yardstick
from accuracy_cases import FieldFold, MapDraw, Problem
from gpboost_peer import predict_with_gpboost

# The method with which each scenario compares the checkout. The fields have published scores.
PEER_BY_SCENARIO = {"sparse": "yardstick", "classes": "yardstick", "dense": "gpboost"}


@cache
def hash_source_code() -> str:
    """Return a short digest of the Python files in `core/`."""
    paths = sorted((mount.REPOSITORY_ROOT / "core").rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:10]


def predict_targets(method: str, problem: Problem) -> np.ndarray:
    """Return the predictions of `method`, which is "checkout", "yardstick" or "gpboost"."""
    train = problem.train
    test = problem.test
    if method == "gpboost":
        return predict_with_gpboost(*train, test.xy, test.predictors)
    package = mount.import_core() if method == "checkout" else yardstick.import_yardstick()
    result = package.map_with_error(
        train.xy,
        train.response,
        test.xy,
        kind=problem.kind,
        predictors=train.predictors,
        target_predictors=test.predictors,
        missing="none",
        continuous=[f"PREDICTORS {index + 1}" for index in range(train.predictors.shape[1])],
    )
    return result.predicted.astype(float)


def evaluate_case(
    cache_directory: Path, method: str, case: MapDraw | FieldFold
) -> accuracy_tables.Result:
    """Return the result of `method` from `cache_directory`, computing it if it is absent."""
    directory = cache_directory / (hash_source_code() if method == "checkout" else method)
    path = directory / ("-".join(map(str, case)) + ".json")
    if not path.exists():
        problem = case.load_problem()
        start_time = time.process_time()
        errors = predict_targets(method, problem) - problem.test.response
        seconds = time.process_time() - start_time
        error = np.mean(errors != 0) if problem.kind == "classes" else np.sqrt(np.mean(errors**2))
        directory.mkdir(parents=True, exist_ok=True)
        partial_path = path.with_suffix(".partial")
        partial_path.write_text(json.dumps({"error": error, "seconds": seconds}))
        partial_path.replace(path)
    return accuracy_tables.Result(**json.loads(path.read_text()))


def main() -> None:
    """Run the selected scenarios, and print their tables."""
    scenarios = accuracy_cases.SCENARIOS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1, help="number of seeds with 250 samples")
    parser.add_argument("--dense-seeds", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=100, help="lower seeds are for tuning")
    parser.add_argument("--only", choices=scenarios, nargs="*", default=scenarios)
    parser.add_argument("--cache", type=Path, default=Path("build/map-accuracy"))
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    dense_seeds = range(options.first_seed, options.first_seed + options.dense_seeds)
    with ProcessPoolExecutor(options.workers) as pool:
        for scenario in options.only:
            peer = PEER_BY_SCENARIO.get(scenario)
            if peer == "gpboost" and not importlib.util.find_spec("gpboost"):
                print(f"Skipped the scenario '{scenario}': the PyPI package gpboost is missing.\n")
                continue
            cases = accuracy_cases.list_cases(scenario, seeds, dense_seeds)
            results = list(pool.map(partial(evaluate_case, options.cache, "checkout"), cases))
            if peer is None:
                table = accuracy_tables.format_field_table(cases, results)
            else:
                peer_results = list(pool.map(partial(evaluate_case, options.cache, peer), cases))
                table = accuracy_tables.format_ratio_table(
                    f"{scenario}, relative to {peer}", cases, results, peer_results
                )
            print(table, flush=True)


if __name__ == "__main__":
    main()

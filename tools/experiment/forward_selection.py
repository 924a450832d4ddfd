"""Measure forward selection: its skill on noise, its gain, and the surrogate that guides it.

Usage: forward_selection.py [--draws COUNT] [PART ...]
"""

from __future__ import annotations

import argparse
import sys
from itertools import combinations, product
from pathlib import Path
from typing import Callable, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import mount
import numpy as np
import reference_maps
from result_tables import format_table

sf = mount.import_core()

from spatialfolds.models.base import ModelSettings  # noqa: E402
from spatialfolds.models.forest import Forest  # noqa: E402
from spatialfolds.models.inner_folds import make_inner_folds  # noqa: E402
from spatialfolds.models.out_of_fold import (  # noqa: E402
    OutOfFoldOptions,
    make_splits,
    predict_splits,
)
from spatialfolds.models.selection import take_predictors  # noqa: E402

TARGET_COUNT = 2_000
NOISE_STD = 0.5
# The number of predictors for which a forest can guide the search in a few seconds.
SMALL_PREDICTOR_COUNT = 8
SIGNALS: dict[str, Callable[..., np.ndarray]] = {
    "linear": lambda a, b, c: a + 0.7 * b + 0.5 * c,
    "nonlinear": lambda a, b, c: 1.2 * np.sin(2.5 * a) + np.abs(b) + 1.2 * (c > 0.5),
    "interaction": lambda a, b, c: a * b + 0.7 * c,
}


class Draw(NamedTuple):
    """The samples, followed by `TARGET_COUNT` targets. The predictors are named by their index."""

    xy: np.ndarray
    response: np.ndarray
    values: np.ndarray

    def get_predictors(self, rows: slice, names: list[str] | None = None) -> dict[str, np.ndarray]:
        """Return `rows` of the predictors `names`, or of all predictors."""
        columns = {str(index): column[rows] for index, column in enumerate(self.values.T)}
        return {name: column for name, column in columns.items() if not names or name in names}

    def run_on_samples(self, function: Callable, names: list[str] | None = None, **keywords):
        """Return the result of a modelling `function` on the samples."""
        predictors = self.get_predictors(SAMPLES, names)
        return function(
            self.xy[SAMPLES],
            self.response[SAMPLES],
            predictors=predictors,
            continuous=list(predictors),
            kind="numeric",
            allow_negative=True,
            **keywords,
        )

    def compute_rmse(self, predicted: np.ndarray) -> float:
        """Return the true RMSE of predictions at the targets."""
        return float(np.sqrt(np.mean((predicted - self.response[TARGETS]) ** 2)))

    def score_forest(self, names: list[str] | None) -> float:
        """Return the true RMSE of a forest on the predictors `names`, or on all predictors."""
        surface = self.run_on_samples(sf.fit_surface, names, model="forest")
        return self.compute_rmse(
            surface.predict(self.xy[TARGETS], self.get_predictors(TARGETS, names)).predicted
        )


SAMPLES = slice(None, -TARGET_COUNT)
TARGETS = slice(-TARGET_COUNT, None)


def make_draw(source: str, seed: int, sample_count: int, predictor_count: int) -> Draw:
    """Return a draw from "noise", one of `SIGNALS` or a real map, padded with noise predictors."""
    random_state = np.random.RandomState(1_000 + seed)
    row_count = sample_count + TARGET_COUNT
    values = random_state.normal(size=(row_count, predictor_count))
    if source in reference_maps.CONTINUOUS_MAPS:
        real_map = reference_maps.load_map(source)
        rows = random_state.permutation(len(real_map.xy))[:row_count]
        real_values = real_map.predictors[rows, :predictor_count]
        values[:, : real_values.shape[1]] = real_values
        return Draw(real_map.xy[rows], real_map.response[rows], values)
    response = random_state.normal(0, NOISE_STD, row_count)
    if source in SIGNALS:
        response += SIGNALS[source](*values.T[:3])
    return Draw(random_state.uniform(0, 10_000, (row_count, 2)), response, values)


def select_with_forest(data) -> list[str]:
    """Return the forward selection in which a forest is refitted for every subset and fold."""
    splits = make_splits(make_inner_folds(data, 1))
    models = [Forest(ModelSettings()).make_fast_copy()]

    def score_subset(subset: tuple[int, ...]) -> tuple[float, tuple[int, ...]]:
        """Return the held-out sum of squared errors, and `subset`."""
        subset_data = take_predictors(data, subset)
        result = predict_splits(subset_data, splits, len(splits), models, OutOfFoldOptions())
        return ((result.values[0] - data.response_matrix) ** 2).sum(), subset

    indices = set(range(data.values.shape[1]))
    best = min(map(score_subset, combinations(indices, 2)))
    while True:
        scores = [score_subset((*best[1], index)) for index in indices - set(best[1])]
        if not scores or min(scores) >= best:
            return [str(index) for index in best[1]]
        best = min(scores)


def measure_noise(draw_count: int) -> str:
    """Return the table of a forest's cross-validation on 40 noise predictors and 60 samples."""
    scores = []
    for seed in range(draw_count):
        draw = make_draw("noise", seed, 60, 40)
        options = {"designs": sf.block_folds(draw.xy[SAMPLES], k=5), "models": "forest"}
        nested = draw.run_on_samples(sf.cross_validate_surface, selection="forward", **options)
        leaked = draw.run_on_samples(
            sf.cross_validate_surface, nested.selected_predictors, **options
        )
        scores.append([[run.best_score_row["r2"], run.has_skill] for run in (nested, leaked)])
    rows = [
        [label, f"{r2 / draw_count:.2f}", f"{skill_count:.0f} of {draw_count}"]
        for label, (r2, skill_count) in zip(("in each fold", "once, before"), np.sum(scores, 0))
    ]
    return format_table("Noise", ["selection", "mean R²", "skill reported"], rows)


def measure_gain(draw_count: int) -> str:
    """Return the table of the selections among 30 predictors, of which 3 have an effect."""
    rows = []
    for source in SIGNALS:
        records = []
        for seed in range(draw_count):
            draw = make_draw(source, seed, 150, 30)
            surface = draw.run_on_samples(sf.fit_surface, model="linear", selection="forward")
            names = surface.selected_predictors
            true_count = len({"0", "1", "2"} & set(names))
            ratio = draw.score_forest(names) / draw.score_forest(None)
            records.append([true_count == 3, len(names) - true_count, ratio, ratio < 1])
        complete_count, false_count, ratio_sum, lower_count = np.sum(records, axis=0)
        rows.append(
            [
                source,
                f"{complete_count:.0f} of {draw_count}",
                f"{false_count / draw_count:.1f}",
                f"{ratio_sum / draw_count:.2f}",
                f"{lower_count:.0f} of {draw_count}",
            ]
        )
    columns = ["effects", "all 3 found", "noise predictors", "RMSE ÷ all 30", "lower RMSE"]
    return format_table("3 predictors among 30", columns, rows)


def measure_surrogate(draw_count: int) -> str:
    """Return the table of the true RMSE with the surrogate's selection over that of a forest's."""
    rows = []
    for source in (*SIGNALS, *reference_maps.CONTINUOUS_MAPS):
        ratios = []
        for seed in range(draw_count):
            draw = make_draw(source, seed, 150, SMALL_PREDICTOR_COUNT)
            surface = draw.run_on_samples(sf.fit_surface, model="linear", selection="forward")
            forest_rmse = draw.score_forest(select_with_forest(surface.data))
            ratios.append(draw.score_forest(surface.selected_predictors) / forest_rmse)
        rows.append([source, f"{np.mean(ratios):.2f}"])
    return format_table("The surrogate", ["data", "RMSE ÷ that of a forest's selection"], rows)


def measure_map(draw_count: int) -> str:
    """Return the table of a map's estimated over its true RMSE, with and without selection."""
    rows = []
    scenarios = [("noise", 60, 40), ("linear", 100, 15)]
    for (source, *sizes), selection in product(scenarios, ("none", "forward")):
        records = []
        for seed in range(draw_count):
            draw = make_draw(source, seed, *sizes)
            result = draw.run_on_samples(
                sf.map_with_error,
                targets=draw.xy[TARGETS],
                target_predictors=draw.get_predictors(TARGETS),
                models="regression_kriging",
                selection=selection,
            )
            rmse = draw.compute_rmse(result.predicted)
            is_covered = result.error_low <= rmse <= result.error_high
            records.append([result.error / rmse, is_covered, result.has_skill])
        ratio_sum, *counts = np.sum(records, axis=0)
        count_cells = [f"{count:.0f} of {draw_count}" for count in counts]
        rows.append([source, selection, f"{ratio_sum / draw_count:.2f}", *count_cells])
    columns = ["data", "selection", "estimated ÷ true RMSE", "covered", "skill reported"]
    return format_table("The map's error estimate", columns, rows)


# Each part's function, and its default number of draws.
PARTS = {
    "noise": (measure_noise, 10),
    "gain": (measure_gain, 10),
    "surrogate": (measure_surrogate, 2),
    "map": (measure_map, 6),
}


def main() -> None:
    """Print the tables that the command line selects."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, help="the number of draws in each row")
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    options = parser.parse_args()
    for name in options.parts or PARTS:
        measure, draw_count = PARTS[name]
        print(measure(options.draws or draw_count), flush=True)


if __name__ == "__main__":
    main()

"""The bias and the interval coverage of `validate_map`, over repeated samples of the real maps.

`make experiment` prints the tables of docs/evidence.md.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

import mount
import numpy as np
import reference_maps
from result_tables import format_table
from scipy.stats import norm

sf = mount.import_core()

LEVEL = 0.95
MIN_AREA_FRACTION = 0.02
GRID_WIDTH = 256
# Each cell has one hectare. Design-based estimates do not depend on the arrangement of the cells.
CELL_SIZE = 100
CLASS_COLUMNS = ("map, design", "quantity", "bias", "coverage", "Wald", "user's", "producer's")
CONTINUOUS_COLUMNS = ("map", "RMSE bias", "RMSE coverage", "Wald", "MAE coverage", "bias coverage")


def predict_map(map_name: str, kind: str, seed: int) -> np.ndarray:
    """Return the prediction of a random forest at every cell, from 250 clustered samples."""
    reference_map = reference_maps.load_map(map_name)
    rows, _ = reference_maps.draw_sample(reference_map, "clustered", seed)
    surface = sf.fit_surface(
        reference_map.xy[rows],
        reference_map.response[rows],
        "forest",
        predictors=reference_map.predictors[rows],
        kind=kind,
        missing="none",
    )
    return surface.predict(reference_map.xy, reference_map.predictors).predicted.astype(float)


def make_raster(values: np.ndarray) -> Any:
    """Return a raster whose cells are `values` in row-major order, padded with NoData."""
    cells = np.append(values, np.full(-len(values) % GRID_WIDTH, np.nan)).reshape(-1, GRID_WIDTH)
    return sf.Raster.from_array(cells, (0, CELL_SIZE, 0, 0, 0, CELL_SIZE))


def validate_repeatedly(
    truth: np.ndarray, sampled: np.ndarray, validated: np.ndarray, draw_count: int, **keywords: Any
) -> list[Any]:
    """Return the validations of the map `validated`, with samples drawn from the map `sampled`."""
    sampled_raster = make_raster(sampled)
    validated_raster = make_raster(validated)
    results = []
    for seed in range(draw_count):
        sample = sf.draw_sample(sampled_raster, seed=seed, **keywords)
        observed = truth[(sample.xy // CELL_SIZE).astype(int) @ [1, GRID_WIDTH]]
        results.append(sf.validate_map(sample, observed, validated_raster, level=LEVEL, **keywords))
    return results


def summarise_estimates(estimates: list[Any], true_value: float) -> list[str]:
    """Return the relative bias ± its Monte Carlo error, the coverage, and Wald's coverage."""
    values, standard_errors, lows, highs = np.array(estimates).T
    is_defined = np.isfinite(values)
    errors = (values - true_value)[is_defined]
    relative_errors = errors / abs(true_value)
    is_covered = ((lows <= true_value) & (true_value <= highs))[is_defined]
    is_wald_covered = np.abs(errors) <= norm.ppf((1 + LEVEL) / 2) * standard_errors[is_defined]
    return [
        f"{relative_errors.mean():+.2%} ± {relative_errors.std() / len(errors) ** 0.5:.2%}",
        f"{is_covered.mean():.1%}",
        f"{is_wald_covered.mean():.1%}",
    ]


def summarise_classes(
    results: list[Any], truth: np.ndarray, predicted: np.ndarray
) -> Iterator[list[str]]:
    """Yield a row for the overall accuracy, and for each class above `MIN_AREA_FRACTION`."""
    overall = [result.class_accuracy.overall for result in results]
    yield ["overall accuracy", *summarise_estimates(overall, np.mean(truth == predicted)), "", ""]
    for code, cell_count in zip(*np.unique(truth, return_counts=True)):
        if cell_count < MIN_AREA_FRACTION * len(truth):
            continue
        indices = [result.classes.index(f"{code:g}") for result in results]
        areas, users, producers = (
            [getattr(result.class_accuracy, name)[index] for result, index in zip(results, indices)]
            for name in ("areas", "users", "producers")
        )
        yield [
            f"area of class {code:g} ({cell_count / len(truth):.0%})",
            *summarise_estimates(areas, cell_count),
            summarise_estimates(users, np.mean(truth[predicted == code] == code))[1],
            summarise_estimates(producers, np.mean(predicted[truth == code] == code))[1],
        ]


def evaluate_class_maps(draw_count: int) -> Iterator[list[str]]:
    """Yield the rows for the class maps under three designs."""
    for map_name in reference_maps.CLASS_MAPS:
        truth = reference_maps.load_map(map_name).response
        predicted, other_map = (predict_map(map_name, "classes", seed) for seed in (0, 1))
        for design, sampled, sampling in (
            ("stratified", predicted, "stratified"),
            ("other strata", other_map, "stratified"),
            ("simple", predicted, "simple"),
        ):
            results = validate_repeatedly(
                truth, sampled, predicted, draw_count, kind="classes", sampling=sampling
            )
            for row in summarise_classes(results, truth, predicted):
                yield [f"{map_name}, {design}", *row]


def evaluate_continuous_maps(draw_count: int) -> Iterator[list[str]]:
    """Yield the row of each continuous map, under the default design."""
    for map_name in reference_maps.CONTINUOUS_MAPS:
        truth = reference_maps.load_map(map_name).response
        predicted = predict_map(map_name, "numeric", 0)
        results = validate_repeatedly(
            truth, predicted, predicted, draw_count, kind="numeric", missing="none"
        )
        errors = predicted - truth
        true_values = {
            "rmse": np.sqrt(np.mean(errors**2)),
            "mae": np.abs(errors).mean(),
            "bias": errors.mean(),
        }
        rmse, mae, bias = (
            summarise_estimates([result.estimates[name] for result in results], value)
            for name, value in true_values.items()
        )
        yield [map_name, *rmse, mae[1], bias[1]]


def main() -> None:
    """Print both tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=1_000, help="samples of each map and design")
    draw_count = parser.parse_args().draws
    print(format_table("Class maps", CLASS_COLUMNS, evaluate_class_maps(draw_count)))
    print(format_table("Continuous maps", CONTINUOUS_COLUMNS, evaluate_continuous_maps(draw_count)))


if __name__ == "__main__":
    main()

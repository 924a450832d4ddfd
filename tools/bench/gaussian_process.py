"""Benchmark the `gaussian_process` model against GPBoost, on random cells of real maps."""

from __future__ import annotations

from importlib.util import find_spec
from typing import Callable

import numpy as np
from datasets import sf
from experiment.reference_maps import CONTINUOUS_MAPS, draw_sample, load_map
from gpboost_peer import predict_with_gpboost
from markdown_tables import print_header, print_row
from measurement import time_once
from reference_data import REFERENCE_DATA_DIRECTORY

SEED = 100
# Only these two maps have enough cells for the larger sample and its targets.
CASES = (
    *((map_name, 4_000) for map_name in CONTINUOUS_MAPS),
    ("chile_precip", 16_000),
    ("hunter_ndvi", 16_000),
)


def _predict_with_process(
    xy: np.ndarray,
    observed: np.ndarray,
    predictors: np.ndarray,
    target_xy: np.ndarray,
    target_predictors: np.ndarray,
) -> np.ndarray:
    """Return the predictions of `gaussian_process`, for the arguments of `predict_with_gpboost`."""
    return sf.predict_surface(
        xy,
        observed,
        target_xy,
        "gaussian_process",
        kind="numeric",
        missing="none",
        predictors=predictors,
        target_predictors=target_predictors,
        continuous=[f"PREDICTORS {index + 1}" for index in range(predictors.shape[1])],
    ).predicted


def _measure_model(
    predict: Callable[..., np.ndarray], map_name: str, sample_count: int
) -> tuple[float, float]:
    """Return the seconds to fit and predict, and the true RMSE at the targets."""
    reference_map = load_map(map_name)
    xy, response, predictors = reference_map
    rows, targets = draw_sample(reference_map, "random", SEED, sample_count)
    arguments = (xy[rows], response[rows], predictors[rows], xy[targets], predictors[targets])
    predictions = []
    seconds = time_once(lambda: predictions.append(predict(*arguments)))
    return seconds, float(np.sqrt(np.mean((predictions[0] - response[targets]) ** 2)))


def run_benchmark() -> None:
    """Print the time and the RMSE relative to GPBoost's, for each of `CASES`."""
    if not (find_spec("gpboost") and REFERENCE_DATA_DIRECTORY.is_dir()):
        print("\nThe comparison with GPBoost requires the package gpboost and the reference maps.")
        return
    column_names = ("time (s)", "time ratio (target ≤ 0.5)", "RMSE ratio (target ≤ 1.02)")
    print_header("The Gaussian process", "map", "samples", *column_names)
    for map_name, sample_count in CASES:
        seconds, rmse = _measure_model(_predict_with_process, map_name, sample_count)
        peer_seconds, peer_rmse = _measure_model(predict_with_gpboost, map_name, sample_count)
        ratios = (seconds / peer_seconds, f"{rmse / peer_rmse:.3f}")
        print_row(map_name, f"{sample_count:,}", seconds, *ratios)

"""Draws of the real-map experiment, saved up to the point at which the error is estimated.

Fitting the models takes seconds, and the estimate takes milliseconds. So a draw is fitted once,
and any variant of the estimator can then be scored on it.
"""

from __future__ import annotations

import pickle
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import mount
import numpy as np
import reference_maps

sf = mount.import_core()

import spatialfolds.parallel  # noqa: E402
from spatialfolds.map_error.calibration_weights import count_nearest_targets  # noqa: E402
from spatialfolds.map_error.entropy_balancing import compute_weighted_quantiles  # noqa: E402
from spatialfolds.map_error.estimator import EstimatorInput  # noqa: E402
from spatialfolds.map_error.parameters import DEFAULT_PARAMETERS  # noqa: E402
from spatialfolds.map_error.pipeline import fit_estimator  # noqa: E402
from spatialfolds.mapping.error_map_result import UNWEIGHTED_KEY  # noqa: E402
from spatialfolds.progress import ignore_progress  # noqa: E402


class DrawSettings(NamedTuple):
    """The settings that identify one sample of one map. `model` is a name or "default"."""

    map_name: str
    pattern: str
    seed: int
    sample_count: int
    model: str


class SavedDraw(NamedTuple):
    """The input of the estimator, and the results that do not depend on the estimator.

    `true_values` are in the order of the targets, with classes as codes. `target_counts` are the
    samples' Voronoi areas. `record` has the true error and that of unweighted cross-validation.
    """

    inputs: EstimatorInput
    true_values: np.ndarray
    target_counts: np.ndarray
    record: dict[str, Any]


def get_response_kind(map_name: str) -> str:
    """Return the `kind` argument for the response of the named map."""
    if map_name == reference_maps.SPECIES_MAP:
        return "probability"
    return "classes" if map_name in reference_maps.CLASS_MAPS else "numeric"


def fit_draw(settings: DrawSettings) -> SavedDraw:
    """Sample the map, and run `map_with_error` on the sample."""
    reference_map = reference_maps.load_map(settings.map_name)
    samples, targets = reference_maps.draw_sample(
        reference_map, settings.pattern, settings.seed, settings.sample_count
    )
    # `map_with_error` sorts its representative targets by position.
    targets = targets[np.lexsort(reference_map.xy[targets].T)]
    kind = get_response_kind(settings.map_name)
    is_default = settings.model == "default"
    result = sf.map_with_error(
        reference_map.xy[samples],
        reference_map.response[samples],
        reference_map.xy[targets],
        predictors=reference_map.predictors[samples],
        target_predictors=reference_map.predictors[targets],
        kind=kind,
        seed=settings.seed,
        missing="none",
        continuous=[
            f"PREDICTORS {index + 1}" for index in range(reference_map.predictors.shape[1])
        ],
        **({} if is_default else {"models": settings.model, "transform": "none"}),
    )
    true_values = reference_map.response[targets]
    cv_estimate = result.unweighted_predictions.estimate_error(UNWEIGHTED_KEY)
    record = {
        **settings._asdict(),
        "true_error": sf.score_predictions(
            true_values, result.predicted, kind, missing="none"
        ).error,
        "cv_estimate": cv_estimate.value,
        "cv_confidence_bounds": cv_estimate.compute_interval(),
    }
    if kind == "classes":
        codes = {float(label): code for code, label in enumerate(result.data.response.classes)}
        true_values = np.array([codes.get(value, -1) for value in true_values])
    target_counts = count_nearest_targets(result.data, result.representative_targets)
    return SavedDraw(result.group_results[0].estimator_input, true_values, target_counts, record)


def load_draw(cache_directory: Path, settings: DrawSettings) -> SavedDraw:
    """Return a draw from `cache_directory`, fitting and saving it if it is absent."""
    # The experiment runs one process for each core.
    spatialfolds.parallel.count_cores = lambda: 1
    path = cache_directory / ("-".join(map(str, settings)) + ".pickle")
    if not path.exists():
        path.write_bytes(pickle.dumps(fit_draw(settings)))
    draw = pickle.loads(path.read_bytes())
    return draw._replace(inputs=replace(draw.inputs, parameters=DEFAULT_PARAMETERS))


def compute_interval_score(true_values: np.ndarray, lower: np.ndarray, upper: np.ndarray) -> float:
    """Return the mean interval score of 90% prediction intervals (Gneiting and Raftery 2007)."""
    penalty = 20 * ((lower - true_values).clip(0) + (true_values - upper).clip(0))
    return float(np.mean(upper - lower + penalty))


def score_prediction_intervals(
    estimator: Any, bands: dict[str, np.ndarray], true_values: np.ndarray
) -> dict[str, float]:
    """Return the coverage of a map's prediction intervals, and their relative interval score.

    The score is divided by that of a constant-width interval, whose half-width is the weighted 90%
    quantile of the absolute held-out residuals.
    """
    is_covered = (bands["lower"] <= true_values) & (true_values <= bands["upper"])
    is_top_tercile = bands["expected_error"] >= np.quantile(bands["expected_error"], 2 / 3)
    (half_width,) = compute_weighted_quantiles(
        np.abs(estimator.residuals), estimator.inputs.calibration.weights, [0.9]
    )
    score = compute_interval_score(true_values, bands["lower"], bands["upper"])
    constant_width_score = compute_interval_score(
        true_values, bands["predicted"] - half_width, bands["predicted"] + half_width
    )
    return {
        "coverage": float(is_covered.mean()),
        "top_tercile_coverage": float(is_covered[is_top_tercile].mean()),
        "relative_interval_score": score / constant_width_score,
    }


def score_probabilities(probabilities: np.ndarray, outcomes: np.ndarray) -> dict[str, Any]:
    """Return the Brier score, and the count, probability sum and outcome sum in 10 bins."""
    bin_indices = np.minimum(10 * probabilities, 9).astype(int)
    return {
        "brier_score": float(np.mean((probabilities - outcomes) ** 2)),
        "calibration": [
            np.bincount(bin_indices, weights, 10).tolist()
            for weights in (None, probabilities, 1.0 * outcomes)
        ],
    }


def score_draw(draw: SavedDraw) -> dict[str, Any]:
    """Estimate the error from `draw.inputs`, and return a record of the results.

    For a continuous response, the scored event is exceeding the samples' upper quartile.
    """
    estimator = fit_estimator(draw.inputs, ignore_progress)
    calibration = draw.inputs.calibration
    threshold = float(np.quantile(calibration.observed, 0.75))
    bands = estimator.predict_bands(draw.inputs.target_features, threshold)
    record = {
        **draw.record,
        "estimate": estimator.estimate.error,
        "confidence_bounds": estimator.estimate.confidence_bounds,
    }
    if calibration.response.kind == "classes":
        is_correct = bands["predicted"] == draw.true_values
        return {**record, **score_probabilities(bands["confidence"], is_correct)}
    if calibration.response.kind == "probability":
        return {**record, **score_probabilities(bands["predicted"], draw.true_values)}
    return {
        **record,
        **score_prediction_intervals(estimator, bands, draw.true_values),
        **score_probabilities(bands["exceedance"], draw.true_values > threshold),
    }

"""The ablation of the error estimate: each part is removed in turn from the saved draws.

The map and its stacking weights stay as they were fitted, so only the estimate changes.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import result_tables
from saved_draws import DrawSettings, SavedDraw, load_draw, score_draw
from spatialfolds.map_error.calibration_folds import RANDOM_DESIGN_INDEX
from spatialfolds.map_error.calibration_weights import compute_calibration_weights
from spatialfolds.map_error.error_features import ErrorFeatures

SCENARIOS = ("continuous", "small", "forest", "skewed", "classes")
# A ridge penalty or a decay scale of this size removes the term that it controls.
DISABLING_VALUE = 1e9


def replace_inputs(draw: SavedDraw, **changes: Any) -> SavedDraw:
    """Return `draw` with changed fields of its `EstimatorInput`."""
    return draw._replace(inputs=replace(draw.inputs, **changes))


def replace_weights(draw: SavedDraw, weights: np.ndarray) -> SavedDraw:
    """Return `draw` with calibration weights that are proportional to `weights`."""
    calibration = replace(draw.inputs.calibration, weights=weights / weights.sum())
    return replace_inputs(draw, calibration=calibration)


def replace_parameters(draw: SavedDraw, **changes: float) -> SavedDraw:
    """Return `draw` with changed constants, and with the calibration weights that follow."""
    inputs = draw.inputs
    parameters = replace(inputs.parameters, **changes)
    weights = compute_calibration_weights(
        inputs.calibration.features.distances,
        inputs.target_features.distances,
        draw.target_counts,
        inputs.has_near_targets,
        parameters,
    )
    return replace_weights(replace_inputs(draw, parameters=parameters), weights)


def transform_features(
    draw: SavedDraw, transform: Callable[[ErrorFeatures], ErrorFeatures]
) -> SavedDraw:
    """Return `draw` with `transform` applied to the features of calibration rows and targets."""
    calibration = draw.inputs.calibration
    return replace_inputs(
        draw,
        calibration=replace(calibration, features=transform(calibration.features)),
        target_features=transform(draw.inputs.target_features),
    )


def remove_magnitude(draw: SavedDraw, name: str) -> SavedDraw:
    """Return `draw` without the regression's term `name`."""

    def filter_magnitudes(features: ErrorFeatures) -> ErrorFeatures:
        """Return `features` without that term."""
        magnitudes = {key: values for key, values in features.magnitudes.items() if key != name}
        return replace(features, magnitudes=magnitudes)

    return transform_features(draw, filter_magnitudes)


def remove_ensemble_variance(draw: SavedDraw) -> SavedDraw:
    """Return `draw` without the ensemble's variance in the offset."""
    return transform_features(
        draw, lambda features: replace(features, ensemble_variance=0 * features.ensemble_variance)
    )


def remove_process(draw: SavedDraw) -> SavedDraw:
    """Return `draw` without the offset, or any other use of the Gaussian process."""
    draw = transform_features(draw, lambda features: replace(features, process_squared_error=None))
    return replace_inputs(remove_magnitude(draw, "process_std"), realisation_standard_error=0.0)


def remove_clusterings(draw: SavedDraw) -> SavedDraw:
    """Return `draw` with no weight on the k-means designs."""
    calibration = draw.inputs.calibration
    is_retained = calibration.design_index <= RANDOM_DESIGN_INDEX
    return replace_weights(draw, calibration.weights * is_retained)


VARIANTS: dict[str, Callable[[SavedDraw], SavedDraw]] = {
    "nothing": lambda draw: draw,
    "the Gaussian process": remove_process,
    "all slopes of the regression": partial(
        replace_parameters, log_link_ridge=DISABLING_VALUE, logit_link_ridge=DISABLING_VALUE
    ),
    "the predictor distance": partial(remove_magnitude, name="predictor_distance"),
    "the neighbour difference": partial(remove_magnitude, name="neighbour_difference"),
    "the ensemble's variance": remove_ensemble_variance,
    "all weights": lambda draw: replace_weights(
        draw, np.ones_like(draw.inputs.calibration.weights)
    ),
    "area weights": partial(replace_parameters, area_weight_fraction=0),
    "design weights": partial(replace_parameters, design_decay_scale=DISABLING_VALUE),
    "entropy balancing": partial(replace_parameters, balancing_ridge=DISABLING_VALUE),
    "the k-means designs": remove_clusterings,
    "the jackknife": partial(replace_parameters, jackknife_multiplier=0),
    "the realisation variance": partial(replace_inputs, realisation_standard_error=0.0),
    "the term in 1 / √n": partial(replace_parameters, site_coefficient=0),
    "the extrapolation term": partial(replace_parameters, extrapolation_coefficient=0),
    "the wider upper bound": partial(replace_parameters, upper_width_multiplier=1),
}


def score_variants(cache_directory: Path, settings: DrawSettings) -> dict[str, dict[str, Any]]:
    """Return the record of one draw under each of `VARIANTS`."""
    draw = load_draw(cache_directory, settings)
    return {title: score_draw(modify(draw)) for title, modify in VARIANTS.items()}


def format_ablation_table(results_by_scenario: dict[str, list[dict[str, Any]]]) -> str:
    """Return a table of the MALR and the CI coverage, with one row for each removed part."""
    rows = []
    for title in VARIANTS:
        cells = [title]
        for results in results_by_scenario.values():
            records = [result[title] for result in results]
            log_ratio = result_tables.compute_mean_absolute_log_ratio(records)
            cells.append(f"{log_ratio:.3f}, {result_tables.compute_coverage(records):.0%}")
        rows.append(cells)
    titles = [result_tables.SCENARIO_TITLES[scenario] for scenario in results_by_scenario]
    return result_tables.format_table("Ablation", ["part removed", *titles], rows)

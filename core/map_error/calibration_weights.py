"""The weights under which the calibration rows represent the targets."""

from __future__ import annotations

import numpy as np

from ..arrays import Array, draw_subsample, label_runs
from ..data.dataset import Dataset, PredictionTargets
from ..folds.distance_distributions import compute_wasserstein
from ..space.distance import build_kd_tree, query_kd_tree
from .calibration_folds import RANDOM_DESIGN_INDEX
from .entropy_balancing import compute_balancing_weights
from .neighbours import FeatureColumns
from .parameters import MapErrorParameters


def count_nearest_targets(samples: Dataset, targets: PredictionTargets) -> Array:
    """Return each sample's Voronoi area, as a count of targets that a position's rows share."""
    position_rows = samples.first_row_per_position
    position_index = label_runs(samples.position_index)
    tree = build_kd_tree(samples.points[position_rows])
    counts = np.bincount(query_kd_tree(tree, targets.points)[1], minlength=len(position_rows))
    return (counts / np.bincount(position_index))[position_index]


def are_targets_near_samples(
    random_fold_distances: Array, target_distances: Array, parameters: MapErrorParameters
) -> bool:
    """Return whether most targets are far nearer to a sample than held-out samples typically are.

    No held-out prediction then shows how much smaller the targets' errors are.
    """
    limit = parameters.near_distance_ratio * np.median(random_fold_distances)
    return bool(np.median(target_distances) < limit)


def compute_calibration_weights(
    held_out_distances: FeatureColumns,
    target_distances: FeatureColumns,
    target_counts: Array,
    has_near_targets: bool,
    parameters: MapErrorParameters,
) -> Array:
    """Return one weight per calibration row. The weights sum to 1.

    A base weight is the product of the sample's area weight, from `target_counts` of shape
    (sample_count,), and its design's weight. Entropy balancing then matches the distances.
    """
    sample_count = len(target_counts)
    padding_count = max(parameters.min_reference_count - round(target_counts.sum()), 0)
    reference = {}
    for name, distances in held_out_distances.items():
        by_design = distances.reshape(-1, sample_count)
        minimum = np.median(by_design[RANDOM_DESIGN_INDEX]) if has_near_targets else 0
        # The padding is drawn from the kNNDM and random designs, which come first.
        candidates = by_design[: RANDOM_DESIGN_INDEX + 1].ravel()
        padding = candidates[draw_subsample(len(candidates), padding_count)]
        reference[name] = np.append(np.maximum(target_distances[name], minimum), padding)

    areas = target_counts + padding_count / sample_count
    fraction = parameters.area_weight_fraction
    log_area_weights = np.log(1 - fraction + fraction * areas / areas.mean())
    log_design_weights = compute_log_design_weights(
        held_out_distances["nearest_distance"].reshape(-1, sample_count),
        reference["nearest_distance"],
        parameters,
    )
    log_base_weights = (log_design_weights[:, None] + log_area_weights).ravel()
    return compute_balancing_weights(
        held_out_distances, reference, log_base_weights, parameters.balancing_ridge
    )


def compute_log_design_weights(
    held_out_distances: Array, target_distances: Array, parameters: MapErrorParameters
) -> Array:
    """Return each design's log weight, which falls linearly with its Wasserstein distance.

    `held_out_distances` has shape (design_count, sample_count). Balancing alone would let typical
    samples, held out at a large distance, represent remote targets, whose errors are larger.
    """
    wasserstein = np.array(
        [compute_wasserstein(distances, target_distances).w for distances in held_out_distances]
    )
    decay_scale = parameters.design_decay_scale * (target_distances.mean() or 1)
    return (wasserstein.min() - wasserstein) / decay_scale

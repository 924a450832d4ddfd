"""Splits of a training set that test the same prediction distances as the outer design."""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset
from ..folds.design import Folds
from ..folds.distance_distributions import compute_wasserstein
from ..models.inner_folds import INNER_FOLD_COUNT, make_clustered_folds, make_inner_folds
from ..models.out_of_fold import Split, make_splits
from ..space.distance import build_kd_tree
from .out_of_fold import Splits

# The cost of reusing a design's folds within each of its training sets is quadratic in their count.
MAX_REUSED_FOLD_COUNT = 10
# This bounds the cost of k-means.
MAX_CLUSTER_COUNT = 640


def make_inner_splits(train: Dataset, design: Folds | None, seed: int) -> list[Split]:
    """Return splits of `train` that imitate `design`, or spatial folds if there is no design.

    A design with a few folds is restricted to `train`, with its exclusions. Any other is
    approximated by the clustered folds whose distances are closest to its own.
    """
    if design is None:
        return make_splits(make_inner_folds(train, seed))
    # Within a training set, a design with two folds has only one.
    if 2 < design.k <= MAX_REUSED_FOLD_COUNT:
        splits = [
            split
            for split in Splits(design, train)
            if len(split.test_indices) and split.train_mask.any()
        ]
        if len(splits) > 1:
            return splits
    return make_splits(_make_matched_folds(train, design, seed))


def _make_matched_folds(train: Dataset, design: Folds, seed: int) -> Array:
    """Return the (row_count,) folds with the lowest Wasserstein distance from those of `design`.

    The candidates are random sites, and k-means clusters whose count doubles from one per fold.
    """
    design_distances = design.nearest_train[train.row[train.is_sample]]
    design_distances = design_distances[np.isfinite(design_distances)]
    site_count = len(np.unique(train.site[train.is_sample]))
    doubling_count = int(site_count // INNER_FOLD_COUNT).bit_length()
    cluster_counts = [None, *(INNER_FOLD_COUNT << exponent for exponent in range(doubling_count))]
    candidates = [
        make_clustered_folds(train, cluster_count, INNER_FOLD_COUNT, seed)
        for cluster_count in cluster_counts
        if cluster_count is None or cluster_count <= MAX_CLUSTER_COUNT
    ]
    candidates = [folds for folds in candidates if np.ptp(folds[train.is_sample])]
    if not (candidates and len(design_distances)):
        return make_inner_folds(train, seed)
    return min(
        candidates,
        key=lambda folds: compute_wasserstein(_compute_distances(train, folds), design_distances).w,
    )


def _compute_distances(train: Dataset, fold_indices: Array) -> Array:
    """Return the metres from each sample to the nearest sample of another fold, in any order."""
    points = train.points[train.is_sample]
    sample_folds = fold_indices[train.is_sample]
    chords = [
        build_kd_tree(points[sample_folds != fold]).query(points[sample_folds == fold])[0]
        for fold in np.unique(sample_folds)
    ]
    return train.metric.convert_to_metres(np.concatenate(chords))

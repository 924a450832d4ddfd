"""Fold assignment for cross-validation within a training set."""

from __future__ import annotations

import numpy as np

from ..arrays import Array, compute_group_means
from ..data.dataset import Dataset
from ..folds.assignment import assign_randomly, renumber_labels
from ..space.search.kmeans import find_nearest_centres, fit_kmeans

INNER_FOLD_COUNT = 5
INNER_CLUSTER_COUNT = 25


def make_inner_folds(train: Dataset, seed: int) -> Array:
    """Return the (row_count,) zero-based spatial folds on which a model makes its own choices."""
    return make_clustered_folds(train, INNER_CLUSTER_COUNT, INNER_FOLD_COUNT, seed)


def make_clustered_folds(
    data: Dataset, cluster_count: int | None, fold_count: int, seed: int
) -> Array:
    """Return the zero-based fold index of each row, with shape (row_count,).

    Whole sites are assigned at random: singly if `cluster_count` is None, and otherwise in k-means
    clusters. Background points do not affect the clusters, but each joins the nearest one. If they
    stayed in training, a model would learn that every held-out area is unsuitable.
    """
    site_indices = renumber_labels(data.site)
    site_count = int(site_indices.max()) + 1
    if cluster_count is None or cluster_count >= site_count:
        fold_indices = assign_randomly(site_count, min(fold_count, site_count), seed)[site_indices]
        return renumber_labels(
            data.assign_background_folds(fold_indices, data.is_isolated_background)
        )
    cluster_indices = _assign_clusters(data, site_indices, cluster_count, seed)
    nonempty_cluster_count = int(cluster_indices.max()) + 1
    return assign_randomly(nonempty_cluster_count, min(fold_count, nonempty_cluster_count), seed)[
        cluster_indices
    ]


def _assign_clusters(data: Dataset, site_indices: Array, cluster_count: int, seed: int) -> Array:
    """Return each row's k-means cluster of sample sites, numbered consecutively from 0."""
    site_count = int(site_indices.max()) + 1
    # A generated background point has the site of its nearest presence, but is not part of it.
    is_generated = data.is_generated_background
    site_centres = compute_group_means(
        site_indices[~is_generated], data.points[~is_generated], site_count
    )
    has_sample = np.bincount(site_indices[data.is_sample], minlength=site_count) > 0
    if not has_sample.any():
        return np.zeros(len(data), dtype=np.intp)
    cluster_centres = fit_kmeans(
        site_centres[has_sample], min(cluster_count, int(has_sample.sum())), seed, max_run_count=1
    )
    cluster_indices = find_nearest_centres(site_centres, cluster_centres)[site_indices]
    is_independent = is_generated & data.is_isolated_background
    if is_independent.any():
        cluster_indices[is_independent] = find_nearest_centres(
            data.points[is_independent], cluster_centres
        )
    return renumber_labels(cluster_indices)

"""The fold designs under which each site is held out, at many distances from the training data."""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..data.area import build_area_from_positions
from ..data.dataset import Dataset, PredictionTargets
from ..folds.assignment import renumber_labels
from ..folds.background import find_nearest_sites
from ..folds.methods.knndm import knndm
from ..models.inner_folds import make_clustered_folds
from ..progress import Progress
from .parameters import MapErrorParameters

# The indices of the two designs that are not clusterings.
KNNDM_DESIGN_INDEX = 0
RANDOM_DESIGN_INDEX = 1


def make_calibration_folds(
    data: Dataset, targets: PredictionTargets, parameters: MapErrorParameters, progress: Progress
) -> Array:
    """Return each row's fold, from 0, under each design, with shape (design_count, row_count).

    The designs are kNNDM, random folds, and k-means clusterings from the fewest clusters to the
    most. Their seeds are fixed, so that a user cannot select a seed for a lower error estimate.
    """
    fold_count = parameters.fold_count
    knndm_fold, site_count = _make_knndm_folds(data, targets, fold_count, progress)
    # The sequence runs from one cluster per fold to one per site, which would be random folds.
    cluster_counts = np.geomspace(
        fold_count, site_count, parameters.clustering_count, endpoint=False
    )
    # A cluster count of None selects random folds.
    clustered_folds = [
        make_clustered_folds(data, cluster_count, fold_count, seed)
        for seed, cluster_count in enumerate([None, *cluster_counts.round().astype(int).tolist()])
    ]
    return np.array([knndm_fold, *clustered_folds])


def _make_knndm_folds(
    data: Dataset, targets: PredictionTargets, fold_count: int, progress: Progress
) -> tuple[Array, int]:
    """Return each row's kNNDM fold (Linnenbrink et al. 2024), and the number of sites."""
    samples = data.metadata.samples.select_usable_rows(data.mask_sampled_input_rows())
    area = build_area_from_positions(samples, "TARGETS", targets.positions)
    design = knndm(samples, area, k=fold_count, progress=progress)
    fold = design.fold[data.row]
    if not data.is_sample.all():
        nearest_rows = samples.sites.representative_rows[
            find_nearest_sites(samples, data.positions)
        ]
        fold = np.where(data.is_sample, fold, design.training_sets.fold[nearest_rows])
        fold = data.assign_background_folds(fold, data.is_isolated_background)
    return renumber_labels(fold), samples.sites.count

"""The `extra_trees` model: extremely randomised trees on the predictors and the coordinates.

The coordinates are taken along four directions, so that the trees' boundaries are not all parallel
to the axes of the CRS (Møller et al. 2020). The model needs only NumPy.
"""

from __future__ import annotations

import math
from copy import copy

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..messages import tr
from ..parallel import map_in_threads
from ..progress import Progress, ignore_progress, iterate_chunks
from .base import Citation, FittedModel, Model
from .forest import DOWN_SAMPLING_CITATION, FittedForest, TreeEnsemble, draw_bootstrap_counts
from .forest_trees import TreeGroup, tabulate_class_proportions
from .tree_growing import GrownTrees, GrowthSettings, TreeGrower
from .tree_scaling import TreeScaler

EXTRA_TREES_CITATION = Citation(
    "Geurts et al. 2006",
    "Geurts et al. (2006). Extremely randomized trees. Machine Learning 63, 3–42.",
)
OBLIQUE_COORDINATES_CITATION = Citation(
    "Møller et al. 2020",
    "Møller et al. (2020). Oblique geographic coordinates as covariates for digital soil mapping. "
    "SOIL 6, 269–289.",
)
TREE_COUNT = 100
# The trees of a fast copy. Few trees inflate an error rate more than they do a squared error.
FAST_REGRESSION_TREE_COUNT = 16
FAST_CLASSIFICATION_TREE_COUNT = 32
# By the dimension of the points: the axes and diagonals of the plane, and the diagonals of a cube.
DIRECTIONS = {
    2: np.array([[1.0, 0, 1, 1], [0, 1, 1, -1]]),
    3: np.array([[1.0, 1, 1, 1], [1, 1, -1, -1], [1, -1, 1, -1]]),
}
# The maximum of trees × rows × candidate features in one thread's task. It bounds the memory and
# the time to cancel.
MAX_BATCH_VALUE_COUNT = 200_000


class SpatialTreeScaler(TreeScaler):
    """A scaler whose features are the predictors and the coordinates along four directions."""

    def select_features(self, targets: PredictionTargets) -> Array:
        coordinates = np.einsum("ij,jk->ik", targets.points, DIRECTIONS[targets.points.shape[1]])
        return np.hstack([targets.features, coordinates])


def choose_growth_settings(feature_count: int, is_continuous: bool) -> GrowthSettings:
    """Return the settings for `feature_count` features, after Geurts et al. (2006).

    They try every feature in regression. Half of them is as accurate here, and faster.
    """
    if is_continuous:
        return GrowthSettings(feature_count // 2, 5)
    return GrowthSettings(round(math.sqrt(feature_count)), 2)


def _draw_tree_rows(train: Dataset, tree_count: int, random_state: np.random.RandomState) -> Array:
    """Return the row indices of each tree's sample, with shape (tree_count, sample_size).

    A tree has every row, except for presence and background, which are down-sampled.
    """
    rows = np.arange(len(train))
    if train.response.kind != "presence_background":
        return np.tile(rows, (tree_count, 1))
    counts = [draw_bootstrap_counts(train, random_state) for _ in range(tree_count)]
    return np.array([rows.repeat(row_counts.astype(np.intp)) for row_counts in counts])


def _assign_leaf_values(
    trees: GrownTrees, tree_count: int, train: Dataset, response: Array
) -> TreeGroup:
    """Return `trees` with each leaf's mean of the scaled `response`, or its class proportions."""
    node_count = len(trees.nodes.features)
    entry_response = response[trees.entry_rows]
    if train.response.kind == "numeric":
        sums = np.bincount(trees.entry_leaves, entry_response, node_count)
        sizes = np.bincount(trees.entry_leaves, minlength=node_count)
        return TreeGroup(trees.nodes, None, (sums / np.maximum(sizes, 1))[:, None], tree_count)
    value_indices, values = tabulate_class_proportions(
        node_count,
        trees.entry_leaves,
        entry_response,
        np.ones(len(entry_response)),
        train.response.output_column_count,
    )
    return TreeGroup(trees.nodes, value_indices, values, tree_count)


class ExtraTrees(TreeEnsemble):
    """Extremely randomised trees on the coordinates and on any predictors."""

    citations = (EXTRA_TREES_CITATION, OBLIQUE_COORDINATES_CITATION)
    regression_tree_count = TREE_COUNT
    classification_tree_count = TREE_COUNT

    def get_title(self) -> str:
        return tr("extremely randomised trees")

    def describe_method(self, response_kind: str) -> str:
        description = tr(
            "The {tree_count} extremely randomised trees ({citation}) used the coordinates along "
            "four directions ({coordinates_citation}), in addition to any predictors.",
            tree_count=TREE_COUNT,
            citation=EXTRA_TREES_CITATION.label,
            coordinates_citation=OBLIQUE_COORDINATES_CITATION.label,
        )
        if response_kind != "presence_background":
            return description
        down_sampling = tr(
            "Each tree had a bootstrap sample with equal numbers of presences and background "
            "points ({citation}).",
            citation=DOWN_SAMPLING_CITATION.label,
        )
        return f"{description} {down_sampling}"

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        scaler = SpatialTreeScaler(train)
        features = scaler.scale_features(train)
        response = scaler.scale_response(train.observed)
        is_continuous = train.response.kind == "numeric"
        settings = choose_growth_settings(features.shape[1], is_continuous)

        def grow_batch(batch: slice) -> TreeGroup:
            """Return the trees of `batch`, which has its own random numbers."""
            tree_count = batch.stop - batch.start
            random_state = np.random.RandomState([self.settings.seed, batch.start])
            tree_rows = _draw_tree_rows(train, tree_count, random_state)
            trees = TreeGrower(features, response, settings, random_state).grow_trees(tree_rows)
            return _assign_leaf_values(trees, tree_count, train, response)

        batch_size = MAX_BATCH_VALUE_COUNT // (len(train) * settings.candidate_count)
        total_count = (
            self.regression_tree_count if is_continuous else self.classification_tree_count
        )
        batches = list(iterate_chunks(total_count, batch_size))
        return FittedForest(map_in_threads(grow_batch, batches, progress), scaler)

    def make_fast_copy(self) -> Model:
        fast_model = copy(self)
        fast_model.regression_tree_count = FAST_REGRESSION_TREE_COUNT
        fast_model.classification_tree_count = FAST_CLASSIFICATION_TREE_COUNT
        return fast_model


MODEL = ExtraTrees

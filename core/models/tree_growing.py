"""Growing extremely randomised trees (Geurts et al. 2006), many at once and level by level.

Each NumPy call processes every node at one depth in every tree, so the interpreter's overhead is
proportional to the depth, not to the number of trees or nodes. An *entry* is one training row in
one tree. The entries of a node are contiguous, and keep their initial order.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..arrays import Array, mark_run_starts
from .tree_nodes import TreeNodes

# Each node takes its candidate features from one of this many random permutations.
PERMUTATION_COUNT = 256


class GrowthSettings(NamedTuple):
    """The number of candidate features at a node, and the fewest rows in a node that is split."""

    candidate_count: int
    min_split_size: int


class GrownTrees(NamedTuple):
    """The `nodes` of the trees, whose roots come first, and the leaf of each entry.

    `entry_leaves` and `entry_rows` have shape (entry_count,).
    """

    nodes: TreeNodes
    entry_leaves: Array
    entry_rows: Array


class _Level(NamedTuple):
    """Nodes with `sizes` entries each, and the training row of each entry."""

    sizes: Array
    rows: Array

    @property
    def starts(self) -> Array:
        """The index of each node's first entry."""
        return self.sizes.cumsum() - self.sizes

    def select_nodes(self, mask: Array) -> _Level:
        """Return the nodes at which `mask`, of shape (node_count,), is true."""
        return _Level(self.sizes[mask], self.rows.compress(mask.repeat(self.sizes)))


class _Splits(NamedTuple):
    """Each node's split. The threshold is infinite if all its candidate features are constant."""

    features: Array
    thresholds: Array


class TreeGrower:
    """Grows trees that minimise the squared error, or for class codes the Gini impurity."""

    def __init__(
        self,
        features: Array,
        response: Array,
        settings: GrowthSettings,
        random_state: np.random.RandomState,
    ) -> None:
        """Store float32 `features`, shaped (row_count, feature_count), and the `response`.

        An integer `response` has class codes, and a floating-point one is continuous.
        """
        self._features = features
        self._response = response
        self._is_continuous = response.dtype.kind == "f"
        self._settings = settings
        self._random_state = random_state
        sort_keys = random_state.random_sample((features.shape[1], PERMUTATION_COUNT))
        self._permutations = sort_keys.argsort(axis=0)

    def grow_trees(self, tree_rows: Array) -> GrownTrees:
        """Return one tree for each row of `tree_rows`, which has the indices of its sample."""
        # Sorting by response makes each class contiguous, and a node's extremes its end entries.
        order = self._response[tree_rows].argsort(axis=1, kind="stable")
        rows = np.take_along_axis(tree_rows, order, axis=1).ravel()
        level = _Level(np.full(len(tree_rows), tree_rows.shape[1]), rows)
        node_count = 0
        levels = []
        leaves = []
        while len(level.sizes):
            node_indices = np.arange(node_count, node_count + len(level.sizes))
            node_count += len(level.sizes)
            splits = self._find_level_splits(level)
            is_split = np.isfinite(splits.thresholds)
            left_children = np.where(is_split, node_count + 2 * is_split.cumsum() - 2, node_indices)
            levels.append((splits.features, splits.thresholds, left_children))
            leaf_level = level.select_nodes(~is_split)
            leaves.append((node_indices[~is_split].repeat(leaf_level.sizes), leaf_level.rows))
            level = self._partition_entries(
                level.select_nodes(is_split), _Splits(*(column[is_split] for column in splits))
            )
        nodes = TreeNodes(*map(np.concatenate, zip(*levels)))
        return GrownTrees(nodes, *map(np.concatenate, zip(*leaves)))

    def _find_level_splits(self, level: _Level) -> _Splits:
        """Return the split of each node, with an infinite threshold for a leaf."""
        node_count = len(level.sizes)
        splits = _Splits(np.zeros(node_count, np.intp), np.full(node_count, np.inf, np.float32))
        starts = level.starts
        min_response = self._response[level.rows[starts]]
        max_response = self._response[level.rows[starts + level.sizes - 1]]
        is_pending = (level.sizes >= self._settings.min_split_size) & (min_response < max_response)
        permutation_indices = self._random_state.randint(PERMUTATION_COUNT, size=node_count)
        # A node whose candidates are all constant continues with the next ones of its permutation.
        candidate_count = self._settings.candidate_count
        for start in range(0, len(self._permutations), candidate_count):
            if not is_pending.any():
                break
            candidates = self._permutations[start : start + candidate_count].take(
                permutation_indices[is_pending], axis=1
            )
            best_splits = self._select_splits(level.select_nodes(is_pending), candidates)
            splits.features[is_pending] = best_splits.features
            splits.thresholds[is_pending] = best_splits.thresholds
            is_pending &= np.isinf(splits.thresholds)
        return splits

    def _select_splits(self, level: _Level, candidates: Array) -> _Splits:
        """Return the best of one uniformly random split on each candidate feature.

        `candidates` has feature indices, with shape (candidate_count, node_count).
        """
        starts = level.starts
        values = self._gather_values(level, candidates)
        minimums = np.minimum.reduceat(values, starts, axis=1)
        maximums = np.maximum.reduceat(values, starts, axis=1)
        fractions = self._random_state.random_sample(candidates.shape).astype(np.float32)
        thresholds = minimums + fractions * (maximums - minimums)
        # Rounding can reach the maximum, which would leave the right child empty.
        thresholds = np.where(thresholds < maximums, thresholds, minimums)
        scores = self._score_splits(level, values > thresholds.repeat(level.sizes, axis=1))
        is_constant = minimums == maximums
        scores[is_constant] = -np.inf
        thresholds[is_constant] = np.inf
        best_indices = scores.argmax(axis=0) * len(starts) + np.arange(len(starts))
        return _Splits(candidates.take(best_indices), thresholds.take(best_indices))

    def _score_splits(self, level: _Level, is_right: Array) -> Array:
        """Return Σ (sum in child)² / (size of child), which is a constant minus the impurity.

        `is_right` has shape (candidate_count, entry_count), and the result (candidate_count,
        node_count). The sums are those of a continuous response, or of each class's indicator.
        """
        starts = level.starts
        response = self._response.take(level.rows)
        if self._is_continuous:
            right_sizes = np.add.reduceat(is_right, starts, axis=1, dtype=np.int32)
            right_sums = np.add.reduceat(is_right * response, starts, axis=1)
            right_squares = right_sums**2
            left_squares = (np.add.reduceat(response, starts) - right_sums) ** 2
        else:
            is_class_start = mark_run_starts(response)
            is_class_start[starts] = True
            class_starts = np.flatnonzero(is_class_start)
            first_classes = class_starts.searchsorted(starts)
            right_counts = np.add.reduceat(is_right, class_starts, axis=1, dtype=np.int64)
            left_counts = np.diff(class_starts, append=len(response)) - right_counts
            right_sizes = np.add.reduceat(right_counts, first_classes, axis=1)
            right_squares = np.add.reduceat(right_counts**2, first_classes, axis=1)
            left_squares = np.add.reduceat(left_counts**2, first_classes, axis=1)
        left_sizes = level.sizes - right_sizes
        return left_squares / left_sizes + right_squares / np.maximum(right_sizes, 1)

    def _gather_values(self, level: _Level, node_features: Array) -> Array:
        """Return each entry's values of its node's features. The last axis becomes the entries."""
        indices = node_features.repeat(level.sizes, axis=-1)
        indices += level.rows * self._features.shape[1]
        return self._features.take(indices)

    def _partition_entries(self, level: _Level, splits: _Splits) -> _Level:
        """Return the children of the nodes: the left, then the right child of each in turn."""
        values = self._gather_values(level, splits.features)
        child_count = 2 * len(level.sizes)
        children = np.arange(0, child_count, 2).repeat(level.sizes)
        children += values > splits.thresholds.repeat(level.sizes)
        # NumPy's stable sort is a radix sort, in linear time, for integers of up to 16 bits.
        order = children.astype(np.min_scalar_type(child_count)).argsort(kind="stable")
        return _Level(np.bincount(children, minlength=child_count), level.rows.take(order))

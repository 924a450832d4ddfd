"""The splits of one or more decision trees as flat arrays, and their vectorised traversal."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..arrays import Array

# Removing the traversals that have reached a leaf costs about as much as descending one level.
LEVELS_PER_COMPACTION = 4


class TreeNodes(NamedTuple):
    """Arrays of shape (node_count,), in which a right child directly follows its left sibling.

    A row moves to the right child if its value of the node's feature exceeds the threshold. A
    leaf has an infinite threshold and is its own left child.
    """

    features: Array
    thresholds: Array
    left_children: Array

    def find_leaves(self, features: Array, roots: Array) -> Array:
        """Return the leaf index of each row under each of `roots`: (root_count, row_count).

        `features` is a contiguous float32 array of shape (row_count, feature_count).
        """
        row_count, feature_count = features.shape
        nodes = roots.repeat(row_count)
        row_offsets = np.tile(np.arange(row_count) * feature_count, len(roots))
        leaves = np.empty_like(nodes)
        output_indices = np.arange(len(nodes))
        while len(nodes):
            for _ in range(LEVELS_PER_COMPACTION):
                # Every index is valid, and the mode "wrap" is faster than the default.
                value_indices = self.features.take(nodes, mode="wrap")
                value_indices += row_offsets
                values = features.take(value_indices, mode="wrap")
                thresholds = self.thresholds.take(nodes, mode="wrap")
                nodes = self.left_children.take(nodes, mode="wrap")
                nodes += values > thresholds
            is_active = thresholds < np.inf
            if 4 * np.count_nonzero(is_active) < 3 * len(nodes):
                leaves[output_indices] = nodes
                active_indices = np.flatnonzero(is_active)
                nodes = nodes.take(active_indices, mode="wrap")
                row_offsets = row_offsets.take(active_indices, mode="wrap")
                output_indices = output_indices.take(active_indices, mode="wrap")
        return leaves.reshape(len(roots), row_count)

"""Fitted trees, stored in a form that is small and fast to evaluate."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array
from ..progress import iterate_chunks
from .tree_nodes import TreeNodes

# scikit-learn's own tree is faster to traverse, but stores a value for each node and class. A tree
# that exceeds both limits is converted to `TreeNodes`.
MAX_NATIVE_CLASSES = 8
MAX_NATIVE_BYTES = 500_000
# The maximum of trees × rows in one vectorised traversal, which keeps its arrays in the cache.
MAX_TRAVERSAL_SIZE = 16_384


class TreeGroup(NamedTuple):
    """Fitted trees that share one array of nodes.

    Attributes:
        structure: `TreeNodes`, or the `tree_` of one scikit-learn estimator.
        value_indices: Shape (node_count,). Each node's row of `values`, or None for the identity.
        values: Shape (value_count, output_column_count). The distinct predictions.
        tree_count: The number of trees, whose roots are the first nodes.
    """

    structure: Any
    value_indices: Array | None
    values: Array
    tree_count: int = 1

    def iterate_predictions(self, features: Array) -> Iterator[Array]:
        """Yield a new (row_count, output_column_count) array per tree, for float32 `features`."""
        for indices in self._iterate_leaves(features):
            if self.value_indices is not None:
                indices = self.value_indices.take(indices)
            yield self.values.take(indices, axis=0)

    def _iterate_leaves(self, features: Array) -> Iterator[Array]:
        """Yield each tree's leaf indices, with shape (row_count,)."""
        if not isinstance(self.structure, TreeNodes):
            yield self.structure.apply(features)
            return
        roots = np.arange(self.tree_count)
        for chunk in iterate_chunks(self.tree_count, MAX_TRAVERSAL_SIZE // max(len(features), 1)):
            yield from self.structure.find_leaves(features, roots[chunk])


def tabulate_class_proportions(
    node_count: int, leaves: Array, class_codes: Array, weights: Array, output_column_count: int
) -> tuple[Array, Array]:
    """Return the `value_indices` and `values` of a `TreeGroup` that predicts class proportions.

    `leaves`, `class_codes` and positive `weights` are equally long, and list the content of every
    leaf. An array of nodes × classes can take gigabytes. Most leaves are pure, so they share the
    rows of an identity matrix, and only an impure leaf has its own row.
    """
    class_count = max(output_column_count, 2)
    value_indices = np.zeros(node_count, dtype=np.intp)
    value_indices[leaves] = class_codes
    impure_leaves = np.unique(leaves[value_indices[leaves] != class_codes])
    value_indices[impure_leaves] = class_count + np.arange(len(impure_leaves))
    value_count = class_count + len(impure_leaves)
    values = np.bincount(
        value_indices[leaves] * class_count + class_codes, weights, value_count * class_count
    ).reshape(value_count, class_count)
    values[:class_count] = np.eye(class_count)
    values /= values.sum(axis=1, keepdims=True)
    return value_indices, values[:, -output_column_count:].copy()


def convert_regression_tree(estimator: Any) -> TreeGroup:
    """Return the tree of a fitted `DecisionTreeRegressor`."""
    return TreeGroup(estimator.tree_, None, estimator.tree_.value[:, 0].copy())


def convert_classification_tree(estimator: Any, output_column_count: int) -> TreeGroup:
    """Return the tree of a fitted `DecisionTreeClassifier`, which predicts class proportions."""
    structure = estimator.tree_
    class_weights = structure.value[:, 0]
    leaves, columns = np.nonzero((class_weights > 0) & (structure.children_left < 0)[:, None])
    value_indices, values = tabulate_class_proportions(
        structure.node_count,
        leaves,
        estimator.classes_.astype(np.intp)[columns],
        class_weights[leaves, columns],
        output_column_count,
    )
    if class_weights.shape[1] <= MAX_NATIVE_CLASSES or class_weights.nbytes <= MAX_NATIVE_BYTES:
        return TreeGroup(structure, value_indices, values)

    # The nodes are reordered as the root, and then the pair of children of each split.
    is_split = structure.children_left >= 0
    children = np.column_stack([structure.children_left, structure.children_right])
    order = np.append(0, children[is_split])
    is_split_node = is_split[order]
    nodes = TreeNodes(
        np.where(is_split_node, structure.feature[order], 0),
        np.where(is_split_node, structure.threshold[order], np.inf),
        np.where(is_split_node, 2 * is_split.cumsum()[order] - 1, np.arange(len(order))),
    )
    return TreeGroup(nodes, value_indices[order], values)

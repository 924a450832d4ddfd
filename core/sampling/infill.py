"""Spatial infill sampling: locations that minimise the mean squared shortest distance."""

from __future__ import annotations

import numpy as np
from scipy.spatial.distance import cdist

from ..arrays import Array
from ..messages import tr
from ..progress import Progress

DEFAULT_INFILL_SIZE = 30
MAX_INFILL_SIZE = 1_000
MIN_TARGET_COUNT = 5_000
TARGETS_PER_LOCATION = 10
# The number of candidates whose gain is recomputed in one step.
_BATCH_SIZE = 64


def describe_limitation() -> str:
    """Return the explanation of why infill locations cannot validate a map."""
    return tr(
        "Infill locations are not a probability sample: they are selected far from the existing "
        "samples. Use them to improve the map, and a stratified or simple random sample to "
        "validate it."
    )


def compute_target_count(sample_size: int) -> int:
    """Return the number of targets that represent the area, which are also the candidates."""
    return max(MIN_TARGET_COUNT, TARGETS_PER_LOCATION * sample_size)


def select_infill_targets(
    points: Array, nearest_chords: Array, sample_size: int, progress: Progress
) -> tuple[Array, Array]:
    """Return the indices of the selected targets in order, and each target's remaining chord.

    `points` has shape (n, 2) or (n, 3), and the (n,) `nearest_chords` go to the existing samples.
    Each step adds the target that most reduces the sum of squared chords, and the selection ends
    early if none reduces it. A candidate's gain can only decrease, so it is recomputed only while
    its last value exceeds the best current gain.
    """
    squared_chords = nearest_chords**2
    gain_bounds = np.full(len(points), np.inf)
    selected_indices: list[int] = []
    while len(selected_indices) < sample_size and squared_chords.any():
        order = np.argsort(-gain_bounds, kind="stable")
        best_gain = 0.0
        best_index = 0
        for start in range(0, len(order), _BATCH_SIZE):
            progress(len(selected_indices) / sample_size)
            batch = order[start : start + _BATCH_SIZE]
            if gain_bounds[batch[0]] <= best_gain:
                break
            reductions = squared_chords - cdist(points[batch], points, "sqeuclidean")
            gains = np.maximum(reductions, 0, out=reductions).sum(axis=1)
            gain_bounds[batch] = gains
            if gains.max() > best_gain:
                best_gain = gains.max()
                best_index = int(batch[gains.argmax()])
        selected_indices.append(best_index)
        new_squared_chords = cdist(points[[best_index]], points, "sqeuclidean")[0]
        squared_chords = np.minimum(squared_chords, new_squared_chords)
    return np.array(selected_indices, dtype=np.intp), np.sqrt(squared_chords)

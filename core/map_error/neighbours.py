"""The relation of held-out samples and of targets to their nearest training samples."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..evaluation.applicability import PredictorSpace
from ..models.out_of_fold import make_splits
from ..parallel import map_chunks
from ..progress import Progress, ignore_progress, scale_progress, start_step
from ..space.distance import build_kd_tree

# Arrays of shape (row_count,), by feature name.
FeatureColumns = dict[str, Array]
CHUNK_ELEMENT_COUNT = 100_000


class NeighbourSummary(NamedTuple):
    """Statistics of each row's nearest training samples.

    Attributes:
        distances: "nearest_distance", in metres, and with predictors "predictor_distance", in
            predictor space. Both are to the nearest training sample.
        mean: Shape (row_count, output_column_count). The inverse-distance weighted mean response.
        variance: Shape (row_count,). The variance about that mean, summed over the output columns.
    """

    distances: FeatureColumns
    mean: Array
    variance: Array


class NeighbourIndex:
    """A training set, indexed in geographic space and in predictor space."""

    def __init__(self, train: Dataset, space: PredictorSpace | None, neighbour_count: int) -> None:
        """Index `train`. `space` defines the standardisation, and is None without predictors."""
        # Supplied background counts as sampled in predictor space, but not in geographic space.
        features = train.features[~train.is_generated_background]
        self._space = None if space is None else space.replace_samples(features)
        samples = train.take(np.flatnonzero(train.is_sample))
        points, self._response = samples.aggregate_by_position(samples.response_matrix)
        self._tree = build_kd_tree(points)
        self._metric = train.metric
        self._neighbour_count = min(neighbour_count, len(points))

    def summarise_neighbours(
        self, targets: PredictionTargets, progress: Progress = ignore_progress
    ) -> NeighbourSummary:
        """Return the statistics of the training samples that are nearest to each of `targets`."""
        table = map_chunks(
            lambda chunk: self._summarise_chunk(targets.points[chunk]),
            len(targets),
            max(1, CHUNK_ELEMENT_COUNT // self._response.shape[1]),
            scale_progress(progress, 0, 0.5),
        )
        distances = {"nearest_distance": self._metric.convert_to_metres(table[:, 0])}
        if self._space is not None:
            distances["predictor_distance"] = self._space.find_nearest_samples(
                self._space.standardiser(targets.features),
                progress=scale_progress(progress, 0.5, 1),
            )[0]
        return NeighbourSummary(distances, mean=table[:, 2:], variance=table[:, 1])

    def _summarise_chunk(self, points: Array) -> Array:
        """Return the nearest chord, the variance and the mean of each of `points`, as columns."""
        chords, indices = self._tree.query(points, list(range(1, self._neighbour_count + 1)))
        weights = np.divide(chords[:, :1], chords, out=np.ones_like(chords), where=chords > 0) ** 2
        weights /= weights.sum(axis=1, keepdims=True)
        responses = self._response.take(indices, axis=0)
        mean = np.einsum("ij,ijk->ik", weights, responses)
        variance = np.einsum("ij,ijk->i", weights, (responses - mean[:, None]) ** 2)
        return np.column_stack([chords[:, 0], variance, mean])


def summarise_held_out_neighbours(
    data: Dataset,
    folds: Array,
    sample_rows: Array,
    space: PredictorSpace | None,
    neighbour_count: int,
    progress: Progress,
) -> NeighbourSummary:
    """Return the statistics of `sample_rows` under each design, from their own training sets.

    `folds` has shape (design_count, row_count). The result is ordered by design and then by row.
    """
    is_selected = np.bincount(sample_rows, minlength=len(data)) > 0
    blocks = []
    block_indices = []
    for design_index, fold in enumerate(folds):
        design_progress = start_step(progress, design_index, len(folds))
        splits = make_splits(fold)
        for split_index, (train_mask, test_indices) in enumerate(splits):
            split_progress = start_step(design_progress, split_index, len(splits))
            test_rows = test_indices[is_selected[test_indices]]
            if not len(test_rows):
                continue
            train = data.take(np.flatnonzero(train_mask))
            index = NeighbourIndex(train if train.is_sample.any() else data, space, neighbour_count)
            blocks.append(
                index.summarise_neighbours(data.select_targets(test_rows), split_progress)
            )
            block_indices.append(design_index * len(data) + test_rows)
    order = np.argsort(np.concatenate(block_indices))
    distances = {
        name: np.concatenate([block.distances[name] for block in blocks])[order]
        for name in blocks[0].distances
    }
    return NeighbourSummary(
        distances,
        np.concatenate([block.mean for block in blocks])[order],
        np.concatenate([block.variance for block in blocks])[order],
    )

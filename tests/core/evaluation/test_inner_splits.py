"""Inner splits that imitate the outer design."""

import numpy as np
import pytest
import spatialfolds as sf
from scipy.spatial.distance import cdist
from spatialfolds.evaluation.inner_splits import make_inner_splits
from spatialfolds.evaluation.out_of_fold import Splits
from spatialfolds.evaluation.tuning import Candidate, TunedModel
from spatialfolds.models.base import ModelSettings
from spatialfolds.models.idw import MODEL as IDW_MODEL

RANDOM_STATE = np.random.RandomState(0)
XY = 1000 * RANDOM_STATE.rand(200, 2)
RESPONSE = np.sin(XY[:, 0] / 40) + np.sin(XY[:, 1] / 40)


def compute_inner_distances(design):
    """Return the nearest training distances of the inner splits of the first training set."""
    data = sf.cross_validate_surface(XY, RESPONSE, design, models="mean").data
    train = data.take(np.flatnonzero(next(iter(Splits(design, data))).train_mask))
    return np.concatenate(
        [
            cdist(train.positions[split.test_indices], train.positions[split.train_mask]).min(
                axis=1
            )
            for split in make_inner_splits(train, design, seed=1)
        ]
    )


def test_inner_splits_retain_the_buffer_of_the_design():
    assert compute_inner_distances(sf.block_folds(XY, k=5, buffer=60)).min() > 60


@pytest.mark.parametrize("buffer", [1, 80])
def test_inner_distances_approximate_those_of_leave_one_out(buffer):
    design = sf.buffered_loo(XY, buffer)
    expected = design.nearest_train.mean()
    assert compute_inner_distances(design).mean() == pytest.approx(expected, rel=0.25)


def test_each_training_set_tunes_for_the_distances_of_the_design():
    # The nearest samples are informative at short distances, and misleading at long ones.
    candidates = [
        Candidate({"power": power}, IDW_MODEL(ModelSettings(power=power))) for power in (1, 6)
    ]
    selection_counts = [
        sf.cross_validate_surface(XY, RESPONSE, design, models={"tuned": TunedModel(candidates)})
        .tunings["tuned"]
        .profiles[0]
        .selection_counts
        for design in (sf.random_folds(XY, k=5), sf.cluster_folds(XY, k=5))
    ]
    assert selection_counts == [[0, 5], [5, 0]]

"""Infill sampling follows the literal greedy rule, and cannot validate a map."""

import numpy as np
import pytest
import spatialfolds as sf
from class_maps import UTM_TRANSFORM
from scipy.spatial.distance import cdist
from shapely.geometry import box
from spatialfolds.progress import ignore_progress
from spatialfolds.sampling.infill import select_infill_targets


def test_lazy_selection_equals_exhaustive_greedy_selection():
    random_state = np.random.RandomState(0)
    points = random_state.rand(500, 2)
    chords = cdist(points, random_state.rand(15, 2) / 2).min(axis=1)
    pair_distances = cdist(points, points)
    expected = []
    distances = chords
    for _ in range(25):
        expected.append((np.minimum(pair_distances, distances) ** 2).mean(axis=1).argmin())
        distances = np.minimum(distances, pair_distances[expected[-1]])
    indices, remaining_chords = select_infill_targets(points, chords, 25, ignore_progress)
    assert indices.tolist() == expected
    assert remaining_chords == pytest.approx(distances)


def test_locations_fill_unsampled_side_of_antimeridian():
    raster = sf.Raster.from_array(np.ones((20, 40)), (178, 0.1, 0, 1, 0, -0.1), 4326)
    xy = np.random.RandomState(0).uniform([-180, -1], [-178, 1], (60, 2))
    sample = sf.draw_sample(raster, sampling="infill", xy=xy, crs=4326, sample_size=4)
    assert (sample.xy[:, 0] > 178).all()


def test_infill_sample_warns_and_is_refused_for_validation():
    raster = sf.Raster.from_array(np.ones((10, 10)), UTM_TRANSFORM, 32633)
    boundary = box(500_000, 4_999_000, 501_000, 5_000_000)
    sample = sf.draw_sample(boundary=boundary, sampling="infill", xy=[[500_100, 4_999_100]])
    assert len(sample) == 30
    assert "not a probability sample" in sample.notices[-1]
    with pytest.raises(sf.SpatialFoldsError, match="infill locations"):
        sf.validate_map(sample, np.ones(30), raster, sampling="simple")


def test_more_locations_than_cells_raises():
    raster = sf.Raster.from_array(np.ones((3, 3)), UTM_TRANSFORM, 32633)
    with pytest.raises(sf.SpatialFoldsError, match="only 8 cells"):
        sf.draw_sample(raster, sampling="infill", xy=[[500_050, 4_999_950]], crs=32633)

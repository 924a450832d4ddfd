"""The exclusion zone contains the samples that its fold withholds, and no others."""

import numpy as np
import pytest
import spatialfolds as sf
from shapely.geometry import box
from spatialfolds.folds.exclusion_zone import ExclusionZone

UNIT_XY = np.random.RandomState(0).rand(150, 2)
PLANAR_XY = 5000 * UNIT_XY + (5e5, 53e5)
# These points surround the North Pole and cross the antimeridian.
POLAR_XY = UNIT_XY * (360, 10) + (-180, 80)


@pytest.mark.parametrize(
    "build_folds",
    [
        lambda: sf.buffered_loo(PLANAR_XY, 900, crs=32633),
        lambda: sf.buffered_loo(POLAR_XY, 3e5, crs=4326),
        lambda: sf.block_folds(PLANAR_XY, block_size=1000, buffer=400, crs=32633),
        lambda: sf.buffered_loo(PLANAR_XY, 500, site=np.arange(150) % 50, crs=32633),
    ],
)
def test_zone_contains_exactly_the_withheld_points(build_folds):
    folds = build_folds()
    for fold in (1, folds.k):
        zone = ExclusionZone(folds.training_sets, fold)
        is_inside = zone.compute_signed_distances(folds.samples.positions, 100) <= 0
        is_in_withheld_site = np.isin(folds.site, folds.site[is_inside])
        np.testing.assert_array_equal(is_in_withheld_site, folds.roles(fold) != "train")


def test_zone_of_polygon_is_measured_from_its_outline():
    squares = [box(x, 53e5, x + 100, 53e5 + 100) for x in 5e5 + 1000 * np.arange(4)]
    zone = ExclusionZone(sf.buffered_loo(squares, 200, crs=32633).training_sets, 1)
    positions = np.array([(50, 50), (350, 50), (1050, 50)]) + np.array([5e5, 53e5])
    np.testing.assert_allclose(zone.compute_signed_distances(positions, 1000), [-200, 50, 750])


def test_design_without_radius_has_no_zone():
    assert ExclusionZone(sf.random_folds(PLANAR_XY, crs=32633).training_sets, 1).radii == []

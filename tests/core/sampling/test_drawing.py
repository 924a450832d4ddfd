"""Probability samples of maps and boundaries: their sizes, weights and inclusion probabilities."""

import numpy as np
import pytest
import spatialfolds as sf
from class_maps import CLASS_NAMES, UTM_TRANSFORM, get_cell_values, make_class_cells
from scipy.stats import chisquare
from shapely.geometry import MultiPolygon, Point, box

MAPPED, _ = make_class_cells()
COVER = sf.Raster.from_array(MAPPED, UTM_TRANSFORM, 32633, "cover", CLASS_NAMES)
GRADIENT_CELLS = np.linspace(0, 1, 10_000).reshape(100, 100)
GRADIENT = sf.Raster.from_array(GRADIENT_CELLS, UTM_TRANSFORM, 32633)


def get_sizes(sample):
    return [stratum.sample_size for stratum in sample.strata]


def test_points_are_distinct_cells_of_their_stratum():
    sample = sf.draw_sample(COVER, sample_size=600, min_per_stratum=200)
    assert np.array_equal(get_cell_values(MAPPED, sample.xy), sample.stratum)
    assert len(np.unique(sample.xy, axis=0)) == 600


def test_weights_sum_to_area_of_each_stratum():
    sample = sf.draw_sample(COVER)
    totals = [sample.weight[sample.stratum == code].sum() for code in CLASS_NAMES]
    assert totals == pytest.approx([7_000, 2_500, 500])


def test_allocation_is_proportional_above_minimum():
    assert get_sizes(sf.draw_sample(COVER, sample_size=430)) == [280, 100, 50]


def test_point_order_is_independent_of_stratum():
    strata = sf.draw_sample(COVER).stratum
    assert abs(np.corrcoef(strata, np.arange(len(strata)))[0, 1]) < 0.2


def test_seed_determines_sample():
    first, second, third = (sf.draw_sample(COVER, seed=seed).xy for seed in (4, 4, 5))
    assert np.array_equal(first, second)
    assert not np.array_equal(first, third)


def test_stratum_smaller_than_minimum_is_sampled_completely():
    cells = MAPPED.copy()
    cells[0, :3] = 7
    assert get_sizes(sf.draw_sample(sf.Raster.from_array(cells, UTM_TRANSFORM, 32633)))[-1] == 3


def test_cells_are_drawn_uniformly_across_partly_masked_windows():
    cells = np.ones((300, 600))
    cells[:200, :250] = np.nan
    raster = sf.Raster.from_array(cells, UTM_TRANSFORM, 32633)
    xy = sf.draw_sample(raster, sampling="simple", sample_size=6_000).xy
    rows, columns = np.indices(cells.shape)
    blocks = rows // 50 * 12 + columns // 50
    counts = np.bincount(get_cell_values(blocks, xy), minlength=72)
    is_valid_block = np.isin(np.arange(72), blocks[np.isfinite(cells)])
    assert not counts[~is_valid_block].any()
    assert chisquare(counts[is_valid_block]).pvalue > 0.01


def test_lonlat_cells_are_drawn_in_proportion_to_area():
    hemisphere = sf.Raster.from_array(np.ones((300, 300)), (0, 0.3, 0, 90, 0, -0.3), 4326)
    sample = sf.draw_sample(hemisphere, sampling="simple", sample_size=4_000)
    assert np.mean(sample.xy[:, 1] < 30) == pytest.approx(0.5, abs=0.025)
    assert sample.area_ha == pytest.approx(51_006_562_200 / 8, rel=1e-4)


def test_standard_error_determines_sample_size():
    sample = sf.draw_sample(COVER, standard_error=0.01, anticipated_error=0.1)
    assert get_sizes(sample) == [630, 225, 50]
    assert len(sf.draw_sample(COVER, sampling="simple", standard_error=0.02)) == 625
    assert (
        len(sf.draw_sample(GRADIENT, sampling="simple", standard_error=1, anticipated_error=9))
        == 81
    )


def test_continuous_map_is_stratified_by_quantiles():
    sample = sf.draw_sample(GRADIENT, sample_size=100)
    assert get_sizes(sample) == [20] * 5
    assert np.array_equal(np.ceil(5 * get_cell_values(GRADIENT_CELLS, sample.xy)), sample.stratum)


def test_boundary_restricts_map():
    sample = sf.draw_sample(COVER, boundary=box(500_000, 4_990_000, 502_000, 5_000_000))
    assert sample.area_ha == pytest.approx(2_000)
    assert sample.xy[:, 0].max() < 502_000


@pytest.mark.parametrize("sampling", ["stratified", "simple"])
def test_boundary_is_sampled_uniformly(sampling):
    ring = box(0, 0, 3_000, 1_000).difference(box(500, 250, 2_500, 750))
    boundary = MultiPolygon([ring, box(9_000, 9_000, 10_000, 10_000)])
    sample = sf.draw_sample(boundary=boundary, sampling=sampling, sample_size=1_500)
    assert all(boundary.contains(Point(*position)) for position in sample.xy)
    assert sample.area_ha == pytest.approx(300)
    assert sample.weight[sample.xy[:, 0] > 5_000].sum() == pytest.approx(100, rel=0.1)


def test_web_mercator_boundary_has_true_area():
    sample = sf.draw_sample(boundary=box(0, 8_399_738, 2_000, 8_401_738), crs=3857, sample_size=20)
    assert sample.area_ha == pytest.approx(100, rel=0.01)


def test_undeclared_nodata_code_raises_until_declared():
    raster = sf.Raster.from_array(np.where(MAPPED == 5, -9999, MAPPED), UTM_TRANSFORM, 32633)
    with pytest.raises(sf.SpatialFoldsError, match=r"-9999.*MISSING"):
        sf.draw_sample(raster)
    assert sf.draw_sample(raster, missing=-9999).area_ha == pytest.approx(9_500)


@pytest.mark.parametrize(
    ("raster", "keywords", "message"),
    [
        (None, {}, "Set MAP or BOUNDARY"),
        (COVER, {"sample_size": 100, "standard_error": 0.1}, "both set"),
        (COVER, {"sample_size": 100, "min_per_stratum": 50}, "require 150"),
        (COVER, {"standard_error": 2}, "STANDARD_ERROR must be"),
        (COVER, {"sampling": "infill"}, "Set INPUT"),
        (COVER, {"xy": [[0, 0]]}, "Set SAMPLING to infill"),
        (COVER, {"boundary": box(0, 0, 1_000, 1_000)}, "no valid cells"),
        (GRADIENT, {"standard_error": 0.1}, "Set ANTICIPATED_ERROR"),
        (GRADIENT, {"kind": "classes"}, "more than 200 distinct values"),
    ],
)
def test_invalid_input_raises_with_remedy(raster, keywords, message):
    with pytest.raises(sf.SpatialFoldsError, match=message):
        sf.draw_sample(raster, **keywords)


def test_boundary_sample_size_of_continuous_variable_uses_anticipated_rmse():
    keywords = {"standard_error": 0.03, "anticipated_error": 0.3, "sampling": "simple"}
    sample = sf.draw_sample(boundary=box(0, 0, 1_000, 1_000), kind="numeric", **keywords)
    assert len(sample) == 100
    assert sample.kind == "numeric"


def test_kind_is_validated_without_map():
    with pytest.raises(sf.SpatialFoldsError, match="KIND"):
        sf.draw_sample(boundary=box(0, 0, 1_000, 1_000), kind="numbers")


def test_infill_locations_offer_class_names_of_map():
    xy = sf.draw_sample(COVER, sample_size=10).xy
    sample = sf.draw_sample(COVER, sampling="infill", xy=xy, sample_size=1)
    assert sample.class_names == tuple(CLASS_NAMES.values())

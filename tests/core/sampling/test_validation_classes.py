"""Design-based accuracies and areas of categorical maps."""

import numpy as np
import pytest
import spatialfolds as sf
from class_maps import (
    CLASS_NAMES,
    OLOFSSON_TRANSFORM,
    UTM_TRANSFORM,
    get_cell_values,
    make_class_cells,
    make_olofsson_example,
)
from shapely.geometry import box

MAPPED, TRUTH = make_class_cells()
COVER = sf.Raster.from_array(MAPPED, UTM_TRANSFORM, 32633, "cover", CLASS_NAMES)
SAMPLE = sf.draw_sample(COVER)
OBSERVED = get_cell_values(TRUTH, SAMPLE.xy)
REFERENCE = sf.validate_map(SAMPLE, OBSERVED, COVER)


def get_column(rows, name, metric=None):
    return [row[name] for row in rows if metric in (None, row.get("metric"))]


def validate_rows(rows, xy=SAMPLE.xy, observed=OBSERVED):
    return sf.validate_map(xy[rows], observed[rows], COVER, design=np.array(SAMPLE.design)[rows])


def test_olofsson_example_is_reproduced():
    cells, xy, observed = make_olofsson_example()
    raster = sf.Raster.from_array(cells, OLOFSSON_TRANSFORM, 32633)
    result = sf.validate_map(xy, observed, raster, sampling="stratified", level=0.95)
    assert get_column(result.areas, "map_area_ha") == [18_000, 13_500, 288_000, 580_500]
    areas = get_column(result.areas, "area_ha")
    assert areas == pytest.approx([21_158, 11_686, 285_770, 581_386], abs=0.6)
    margins = 1.96 * np.array(get_column(result.areas, "standard_error"))
    assert margins == pytest.approx([6_158, 3_756, 15_510, 16_282], abs=0.6)
    users = get_column(result.scores, "estimate", "user")
    assert users == pytest.approx([0.88, 0.73, 0.93, 0.96], abs=0.005)
    producers = get_column(result.scores, "estimate", "producer")
    assert producers == pytest.approx([0.75, 0.85, 0.93, 0.96], abs=0.005)
    assert 1 - result.error == pytest.approx(0.95, abs=0.005)


def test_recorded_design_equals_declared_design():
    result = sf.validate_map(SAMPLE.xy, OBSERVED, COVER, sampling="stratified")
    assert result.areas == REFERENCE.areas
    assert result.scores == REFERENCE.scores


def test_unknown_or_contradicted_design_raises():
    with pytest.raises(sf.SpatialFoldsError, match="Set SAMPLING to stratified or simple"):
        sf.validate_map(SAMPLE.xy, OBSERVED, COVER)
    with pytest.raises(sf.SpatialFoldsError, match="drawn by stratified"):
        sf.validate_map(SAMPLE, OBSERVED, COVER, sampling="simple")


def test_stratified_points_declared_as_simple_warn():
    assert (
        "chi-squared" in sf.validate_map(SAMPLE.xy, OBSERVED, COVER, sampling="simple").notices[0]
    )
    xy = sf.draw_sample(COVER, sampling="simple").xy
    observed = get_cell_values(TRUTH, xy)
    result = sf.validate_map(xy, observed, COVER, sampling="simple")
    assert result.notices == ()
    assert result.error == pytest.approx(np.mean(observed != get_cell_values(MAPPED, xy)))


@pytest.mark.parametrize("zoom", [1, 2])
def test_other_map_is_validated_with_original_strata(zoom):
    transform = (500_000, 100 / zoom, 0, 5_000_000, 0, -100 / zoom)
    other_cells = np.kron(MAPPED.T, np.ones((zoom, zoom)))
    other_map = sf.Raster.from_array(other_cells, transform, 32633)
    is_wrong = get_cell_values(MAPPED.T, SAMPLE.xy) != OBSERVED
    recorded = sf.validate_map(SAMPLE, OBSERVED, other_map)
    declared = sf.validate_map(SAMPLE.xy, OBSERVED, other_map, sampling="stratified", strata=COVER)
    assert recorded.error == pytest.approx(np.average(is_wrong, weights=SAMPLE.weight))
    assert declared.scores == recorded.scores
    assert "Stehman (2014)" in sf.report(recorded)


def test_labels_match_names_in_any_case_or_codes():
    labels = [CLASS_NAMES[code] for code in OBSERVED]
    labels[::3] = [f" {label.upper()}" for label in labels[::3]]
    labels[1::3] = [str(code) for code in OBSERVED[1::3]]
    result = sf.validate_map(SAMPLE, labels, COVER)
    assert result.areas == REFERENCE.areas
    assert result.classes == ["forest", "crop", "water"]


def test_numeric_class_name_has_priority_over_code():
    renamed = sf.Raster.from_array(
        MAPPED, UTM_TRANSFORM, 32633, class_names={1: "02", 2: "05", 5: "01"}
    )
    labels = [{1: 2, 2: 5, 5: 1}[code] for code in OBSERVED]
    assert sf.validate_map(SAMPLE, labels, renamed).error == REFERENCE.error


def test_classes_that_map_lacks_have_areas_in_code_order():
    labels = OBSERVED.astype(object)
    labels[:4] = "forrest"
    labels[4:9] = 3
    result = sf.validate_map(SAMPLE, labels, COVER)
    assert result.classes == ["forest", "crop", "3", "water", "forrest"]
    assert result.areas[2]["area_ha"] == pytest.approx(SAMPLE.weight[4:9].sum())
    assert result.areas[2]["map_area_ha"] == 0
    assert "Correct 'forrest' if it denotes 'forest'" in result.notices[0]


def test_labels_without_any_match_raise():
    with pytest.raises(sf.SpatialFoldsError, match=r"No value of .* is a class of MAP"):
        sf.validate_map(SAMPLE, ["Wald"] * len(SAMPLE), COVER)


def test_unlabelled_deleted_and_moved_points_are_equivalent_nonresponse():
    is_missing = np.arange(len(SAMPLE)) < 20
    deleted = validate_rows(~is_missing)
    unlabelled = validate_rows(..., observed=np.where(is_missing, np.nan, OBSERVED))
    moved = validate_rows(..., xy=SAMPLE.xy + np.where(is_missing, 60, 40)[:, None])
    assert sum(get_column(deleted.areas, "area_ha")) == pytest.approx(10_000)
    for result, message in [
        (deleted, "not in INPUT"),
        (unlabelled, "no observed"),
        (moved, "moved"),
    ]:
        assert result.areas == deleted.areas
        assert message in result.notices[0]
        assert "not usable: 20" in result.verdict


def test_added_and_copied_points_are_excluded():
    xy = np.vstack([SAMPLE.xy[:2], SAMPLE.xy])
    result = sf.validate_map(
        xy, [5, None, *OBSERVED], COVER, design=[None, SAMPLE.design[1], *SAMPLE.design]
    )
    assert result.areas == REFERENCE.areas
    assert "added or copied after the sample was drawn, excluded: 2" in result.notices[0]


def test_samples_merge_only_if_strata_are_equal():
    def validate_merged(sample):
        xy = np.vstack([SAMPLE.xy, sample.xy])
        design = SAMPLE.design + sample.design
        return sf.validate_map(xy, get_cell_values(TRUTH, xy), COVER, design=design)

    result = validate_merged(sf.draw_sample(COVER, sample_size=100))
    assert result.point_count == 400
    assert result.notices == ()
    with pytest.raises(sf.SpatialFoldsError, match="different areas or strata"):
        validate_merged(sf.draw_sample(COVER, sampling="simple"))


def test_empty_stratum_is_excluded_and_widens_area_bounds():
    result = validate_rows(SAMPLE.stratum != 2)
    assert "(crop) have 2,500 ha, 25%" in result.notices[1]
    assert "only to the 7,500 ha" in result.verdict
    assert result.areas[1]["area_ha"] is None
    for row, code in zip(result.areas, CLASS_NAMES):
        assert row["low"] < np.sum(code == TRUTH) < row["high"]


def test_single_point_stratum_has_maximal_variance():
    is_crop = SAMPLE.stratum == 2
    result = validate_rows(~is_crop | (np.arange(len(SAMPLE)) == is_crop.argmax()))
    assert "one usable point: crop" in result.notices[1]
    assert min(get_column(result.areas, "standard_error")) >= 2_500 / 2


def test_map_smaller_than_sampled_area_is_estimated_as_domain():
    clipped = sf.Raster.from_array(MAPPED[:, :50], UTM_TRANSFORM, 32633)
    is_on_map = SAMPLE.xy[:, 0] < 505_000
    result = sf.validate_map(SAMPLE, np.where(is_on_map, OBSERVED, np.nan), clipped)
    assert result.areas[0]["area_ha"] == pytest.approx(
        SAMPLE.weight[is_on_map & (OBSERVED == 1)].sum()
    )
    assert "outside MAP" in result.notices[0]
    is_answered = is_on_map & (np.arange(len(SAMPLE)) % 2 == 0)
    partial = sf.validate_map(SAMPLE, np.where(is_answered, OBSERVED, np.nan), clipped)
    assert partial.survey.domain_hectares == pytest.approx(result.survey.domain_hectares, rel=0.02)


def test_sample_of_part_of_map_reports_that_part():
    sample = sf.draw_sample(COVER, boundary=box(500_000, 4_990_000, 502_000, 5_000_000))
    result = sf.validate_map(sample, get_cell_values(TRUTH, sample.xy), COVER)
    assert get_column(result.areas, "map_area_ha") == pytest.approx([1_400, 500, 100])
    assert "only to the 2,000 ha" in result.verdict


def test_areas_are_unbiased_and_covered_on_lonlat_map():
    transform = (0, 0.8, 0, 80, 0, -0.8)
    raster = sf.Raster.from_array(MAPPED[::4, ::4], (0, 3.2, 0, 80, 0, -3.2), 4326)
    truth = np.where(np.arange(100)[:, None] < 40, 2, MAPPED)[::4, ::4].repeat(4, 0).repeat(4, 1)
    row_areas = -np.diff(np.sin(np.radians(np.linspace(80, 0, 101))))
    true_fraction = np.average(truth[:, 0] == 2, weights=row_areas)
    fractions = []
    for seed in range(60):
        sample = sf.draw_sample(raster, sample_size=150, seed=seed, kind="classes")
        observed = get_cell_values(truth, sample.xy, transform)
        row = sf.validate_map(sample, observed, raster, kind="classes").areas[1]
        fractions.append(np.array([row["area_ha"], row["low"], row["high"]]) / sample.area_ha)
    estimates, lows, highs = np.transpose(fractions)
    assert estimates.mean() == pytest.approx(true_fraction, abs=0.012)
    assert np.mean((lows < true_fraction) & (true_fraction < highs)) > 0.8


def test_legend_class_without_cells_is_listed_only_if_observed():
    legend = {**{code: f"unused {code}" for code in range(255)}, **CLASS_NAMES}
    raster = sf.Raster.from_array(MAPPED, UTM_TRANSFORM, 32633, class_names=legend)
    result = sf.validate_map(SAMPLE, ["unused 3", *OBSERVED[1:]], raster)
    assert result.classes == ["forest", "crop", "unused 3", "water"]


def test_deleting_points_outside_smaller_map_raises():
    clipped = sf.Raster.from_array(MAPPED[:, :50], UTM_TRANSFORM, 32633)
    is_on_map = SAMPLE.xy[:, 0] < 505_000
    design = np.array(SAMPLE.design)[is_on_map]
    with pytest.raises(sf.SpatialFoldsError, match="represent 10,000 ha, but MAP has only 5,000"):
        sf.validate_map(SAMPLE.xy[is_on_map], OBSERVED[is_on_map], clipped, design=design)


def test_table_with_design_column_needs_no_crs():
    table = {"x": SAMPLE.xy[:, 0], "y": SAMPLE.xy[:, 1], "design": SAMPLE.design, "class": OBSERVED}
    assert sf.validate_map(table, "class", COVER).areas == REFERENCE.areas

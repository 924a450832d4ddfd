"""Zonal means, totals and class areas, against literal sums over cells and pairs of cells."""

from types import SimpleNamespace

import numpy as np
import pytest
import spatialfolds as sf
from pyproj import Geod, Transformer
from scipy import stats
from shapely.geometry import MultiPolygon, Point, Polygon, box
from spatialfolds.data.dataset import PredictionTargets
from spatialfolds.mapping import zonal_sums
from spatialfolds.mapping.target_reading import TargetTable
from spatialfolds.mapping.zonal_error import compute_mean_correlation
from spatialfolds.mapping.zonal_statistics import format_estimate
from spatialfolds.reports.page import Page
from spatialfolds.reports.zone_sections import add_zonal_statistics
from spatialfolds.space import raster
from spatialfolds.space.cell_coverage import PolygonCells
from spatialfolds.space.geometries import Geometries

SIDE = 24
CELL_SIZE = 100
CRS = "EPSG:32633"
WEST = 500_000
NORTH = 5_002_400
ROWS, COLUMNS = np.mgrid[:SIDE, :SIDE]
# The two easternmost columns are NoData.
HEIGHT = np.where(COLUMNS < SIDE - 2, np.sin(COLUMNS / 4) + ROWS / 10, np.nan)
RASTER = sf.Raster.from_array(HEIGHT, (WEST, CELL_SIZE, 0, NORTH, 0, -CELL_SIZE), CRS, "height")
CELL_XY = RASTER.grid.compute_cell_centres(ROWS.ravel(), COLUMNS.ravel())
IS_MAPPED = np.isfinite(HEIGHT).ravel()
RESPONSE = (20 + 2 * HEIGHT + np.cos(ROWS / 3) * np.sin(COLUMNS / 2)).ravel()
SAMPLE_CELLS = np.random.RandomState(0).choice(np.flatnonzero(IS_MAPPED), 50, replace=False)
OBSERVED = RESPONSE[SAMPLE_CELLS] + np.random.RandomState(1).normal(0, 0.2, 50)


def make_box(left, top, right, bottom):
    """Return a rectangle, given its edges in cells from the north-west corner."""
    return box(WEST + 100 * left, NORTH - 100 * bottom, WEST + 100 * right, NORTH - 100 * top)


BOW_TIE_CORNERS = np.array(make_box(2, 2, 10, 10).exterior.coords)[[0, 2, 1, 3]]
ZONES = {
    "disc": Point(WEST + 900, NORTH - 1_100).buffer(730),
    "overlapping": make_box(5.5, 3.2, 15.1, 12),
    "multipart": MultiPolygon([make_box(0, 0, 3, 3), make_box(15, 18.5, 20, 24)]),
    "tiny": make_box(7.2, 7.2, 7.3, 7.4),
    "partly mapped": make_box(18, 0, 34, 6),
    "invalid": Polygon(BOW_TIE_CORNERS),
    "off the map": make_box(40, 40, 50, 50),
    "no geometry": None,
}
VALID_ZONE_NAMES = list(ZONES)[:5]


def fit_map(observed=OBSERVED, targets=None, models="linear", **keywords):
    return sf.map_with_error(
        CELL_XY[SAMPLE_CELLS],
        observed,
        targets,
        models=models,
        predictor_rasters=[RASTER],
        crs=CRS,
        **keywords,
    )


@pytest.fixture(scope="module")
def zonal_map():
    """Return a map of `ZONES` that was predicted in nine windows, with its rows and bands."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(raster, "WINDOW_SIZE", 10)
        result = fit_map(zones=list(ZONES.values()))
        rows = dict(zip([*ZONES, "map"], result.zonal_statistics))
    prediction = result.predict(CELL_XY)
    return SimpleNamespace(
        result=result, rows=rows, bands={**prediction.bands, **prediction.internal_bands}
    )


def render_report(result):
    """Return the HTML of the zonal section of the report."""
    page = Page("", "", "", [])
    add_zonal_statistics(page, result.compute_zonal_table())
    return page.render_html()


def compute_cell_areas(name):
    """Return the hectares of each mapped cell that are in the zone `name`."""
    if name == "map":
        return np.ones(IS_MAPPED.sum())
    cells = [box(x - 50, y - 50, x + 50, y + 50) for x, y in CELL_XY[IS_MAPPED]]
    return np.array([cell.intersection(ZONES[name]).area for cell in cells]) / 10_000


def compute_literal_half_width(zonal_map, areas):
    """Return the half-width of a zone's interval from the full matrix of its cells' errors."""
    result = zonal_map.result
    process = result.get_process(0)
    targets = PredictionTargets.from_positions(
        result.data.metadata, CELL_XY[IS_MAPPED], HEIGHT.reshape(-1, 1)[IS_MAPPED]
    )
    biases = zonal_map.bands["predicted"][IS_MAPPED] - process.predict(targets).values[:, 0]
    moments = process.compute_error_covariance(targets) + np.outer(biases, biases)
    correlations = moments / np.sqrt(np.outer(moments.diagonal(), moments.diagonal()))
    scales = areas / areas.sum() * zonal_map.bands["expected_error"][IS_MAPPED]
    log_standard_error = np.log(result.error_high / result.error_low) / 2 / stats.norm.ppf(0.95)
    t_quantile = stats.t.ppf(0.95, 0.5 / log_standard_error**2)
    return t_quantile * np.sqrt(scales @ correlations @ scales)


@pytest.mark.parametrize("name", [*VALID_ZONE_NAMES, "map"])
def test_statistics_equal_the_literal_sums(zonal_map, name):
    areas = compute_cell_areas(name)
    total = areas @ zonal_map.bands["predicted"][IS_MAPPED]
    half_width = compute_literal_half_width(zonal_map, areas)
    is_outside = zonal_map.bands["dissimilarity"][IS_MAPPED] > 1
    expected = {
        "area_ha": areas.sum(),
        "mean": total / areas.sum(),
        "total": total,
        "share_outside": areas @ is_outside / areas.sum(),
    }
    row = zonal_map.rows[name]
    assert {key: row[key] for key in expected} == pytest.approx(expected)
    assert row["mean"] - row["mean_low"] == pytest.approx(half_width)
    assert row["total_high"] - row["total"] == pytest.approx(half_width * areas.sum())


def test_subsamples_of_cells_estimate_the_squared_error_without_bias(zonal_map, monkeypatch):
    monkeypatch.setattr(zonal_sums, "MAX_ZONE_SAMPLE_SIZE", 80)
    areas = compute_cell_areas("disc")
    cells = np.flatnonzero(IS_MAPPED)[areas > 0]
    squared_half_widths = []
    for seed in range(40):
        monkeypatch.setattr(
            zonal_sums, "make_random_state", lambda _, seed=seed: np.random.RandomState(seed)
        )
        sums = zonal_sums.ZonalSums(1, [0], 0)
        # The zone arrives in three batches, whose samples are merged.
        for batch in np.array_split(np.arange(len(cells)), 3):
            rows = cells[batch]
            sums.add_cells(
                TargetTable(CELL_XY[rows], HEIGHT.reshape(-1, 1)[rows]),
                {name: band[rows] for name, band in zonal_map.bands.items()},
                np.ones(len(rows)),
                [PolygonCells(0, np.arange(len(rows)), areas[areas > 0][batch])],
            )
        half_widths = zonal_map.result.compute_zonal_half_widths(sums, 0, lambda _: None)
        squared_half_widths.append(half_widths[0] ** 2)
    expected = compute_literal_half_width(zonal_map, areas) ** 2
    assert len(sums.samples[0].weights) < len(cells) / 2
    assert np.mean(squared_half_widths) == pytest.approx(
        expected, abs=3 * stats.sem(squared_half_widths)
    )


def test_whole_map_is_the_last_row(zonal_map):
    rows = list(zonal_map.rows.values())
    assert [row["zone"] for row in rows] == [*range(len(ZONES)), None]
    assert rows[-1]["scope"] == "map"


def test_invalid_zone_is_repaired(zonal_map):
    assert zonal_map.rows["invalid"]["area_ha"] == pytest.approx(32)


def test_partly_mapped_zone_has_its_proportion_and_a_warning(zonal_map):
    assert zonal_map.rows["partly mapped"]["share_mapped"] == 0.25
    assert any("partly NoData or beyond the map: 1." in text for text in zonal_map.result.notices)


@pytest.mark.parametrize("name", ["off the map", "no geometry"])
def test_zone_without_cells_has_no_statistics(zonal_map, name):
    row = zonal_map.rows[name]
    assert (row["area_ha"], row["mean"], row["total_low"]) == (0, None, None)


def test_zones_in_another_crs_have_the_same_statistics(zonal_map):
    to_lonlat = Transformer.from_crs(CRS, 4326, always_xy=True).transform
    polygons = [
        Polygon(zip(*to_lonlat(*ZONES["disc"].exterior.xy))),
        box(-180, -90, 180, 90),
        box(100, 0, 110, 5),
    ]
    rows = fit_map(zones=Geometries(polygons, "EPSG:4326")).zonal_statistics
    expected = [zonal_map.rows["disc"]["total"], zonal_map.rows["map"]["total"]]
    assert [row["total"] for row in rows[:2]] == pytest.approx(expected, rel=1e-4)
    assert rows[2]["total"] is None


def test_areas_are_ellipsoidal_across_the_antimeridian():
    grid = sf.Raster.from_array(ROWS + COLUMNS, (174, 0.5, 0, 70, 0, -0.5), 4326, "height")
    xy = grid.grid.compute_cell_centres(ROWS.ravel(), COLUMNS.ravel())[SAMPLE_CELLS]
    zone = MultiPolygon([box(178.2, 60, 180, 69), box(-180, 60, -177, 69)])
    result = sf.map_with_error(
        xy,
        OBSERVED,
        models="linear",
        predictor_rasters=[grid],
        continuous="height",
        crs=4326,
        zones=zone,
    )
    longitudes = np.linspace(178.2, 183, 200)
    expected, _ = Geod(ellps="WGS84").polygon_area_perimeter(
        np.append(longitudes, longitudes[::-1]), np.repeat([60, 69], 200)
    )
    assert result.zonal_statistics[0]["area_ha"] == pytest.approx(expected / 10_000, rel=1e-4)


def test_labels_of_targets_give_the_statistics_of_the_same_cells(zonal_map):
    labels = [
        7 if area > 0.5 else None for area in np.nan_to_num(compute_cell_areas("partly mapped"))
    ]
    result = fit_map(targets=CELL_XY[IS_MAPPED], zones=labels, cell_size=CELL_SIZE)
    row = result.zonal_statistics[0]
    assert row["zone"] == 7
    expected = zonal_map.rows["partly mapped"]
    assert row["total"] == pytest.approx(expected["total"])
    # The error estimate depends slightly on the order of the representative targets.
    assert row["total_low"] == pytest.approx(expected["total_low"], rel=1e-3)


def test_targets_on_a_border_are_in_one_zone_and_have_no_area():
    halves = [make_box(0, 0, 10.5, SIDE), make_box(10.5, 0, SIDE, SIDE)]
    west, east, whole_map = fit_map(targets=CELL_XY, zones=halves).zonal_statistics
    assert west["n"] + east["n"] == whole_map["n"] == IS_MAPPED.sum()
    assert (west["area_ha"], west["total"]) == (None, None)


def test_error_correlation_in_another_year_is_independent_of_the_samples_locations():
    uniform_raster = sf.Raster.from_array(
        np.ones((SIDE, SIDE)), RASTER.grid.transform, CRS, "height"
    )
    zones = [make_box(left, 4, left + 5, 9) for left in (0, 8, 16)]
    result = fit_map(zones=zones, target_rasters=[uniform_raster])
    rows = result.zonal_statistics[:-1]
    expected_errors = result.predict(CELL_XY).expected_error.reshape(SIDE, SIDE)
    relative_widths = [
        (row["mean_high"] - row["mean_low"]) / expected_errors[4:9, left : left + 5].mean()
        for row, left in zip(rows, (0, 8, 16))
    ]
    assert relative_widths == pytest.approx([relative_widths[0]] * 3, rel=0.02)


def test_labels_require_targets():
    with pytest.raises(sf.SpatialFoldsError, match="ZONES must be polygons"):
        fit_map(zones=["north", "south"])


def test_class_areas_equal_the_mapped_cells_and_point_to_validation():
    observed = np.where(HEIGHT.ravel()[SAMPLE_CELLS] > 1.2, "hill", "plain")
    result = fit_map(observed, models="logistic", zones=ZONES["disc"])
    row = result.zonal_statistics[0]
    is_hill = result.predict(CELL_XY[IS_MAPPED]).predicted == "hill"
    areas = compute_cell_areas("disc")
    assert row["area_ha_hill"] == pytest.approx(areas @ is_hill)
    assert row["area_ha_plain"] == pytest.approx(areas @ ~is_hill)
    assert any("validatemap" in notice for notice in result.notices)
    assert "hill (ha)" in render_report(result)


def test_each_fitted_group_has_separate_rows():
    years = np.repeat(["2020", "2021", "2022"], [3, 23, 24])
    result = fit_map(OBSERVED + 10 * (years == "2022"), by=years, zones=ZONES["disc"])
    rows = result.zonal_statistics
    assert [row["group"] for row in rows] == ["2021", "2021", "2022", "2022"]
    assert rows[2]["mean"] - rows[0]["mean"] == pytest.approx(10, abs=1)
    assert render_report(result).count(">whole map</td>") == 2


@pytest.mark.parametrize(
    ("covariance", "expected"),
    [(np.eye(3), 0), (np.ones((3, 3)), 1), (np.eye(3) + 1, 0.5), (np.zeros((3, 3)), 1)],
)
def test_mean_correlation_excludes_the_diagonal(covariance, expected):
    assert compute_mean_correlation(covariance, np.array([1.0, 2, 3])) == pytest.approx(expected)


def test_estimate_is_rounded_to_the_width_of_its_interval():
    assert format_estimate(300.2345, 300.1, 300.37) == ["300.23", "300.10", "300.37"]
    assert format_estimate(123_456, 111_111, 135_801) == ["123,000", "111,000", "136,000"]

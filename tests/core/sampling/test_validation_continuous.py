"""Design-based errors of continuous maps, and the checks of a map's stated uncertainty."""

import json
from dataclasses import replace

import numpy as np
import pytest
import spatialfolds as sf
from class_maps import UTM_TRANSFORM, get_cell_values
from scipy.stats import norm
from shapely.geometry import box

PREDICTED = np.linspace(0, 10, 10_000).reshape(100, 100)
NOISE = np.random.RandomState(0).normal(size=(100, 100))
TRUTH = PREDICTED + NOISE
RASTER = sf.Raster.from_array(PREDICTED, UTM_TRANSFORM, 32633)
SAMPLE = sf.draw_sample(RASTER, sample_size=500)
OBSERVED = get_cell_values(TRUTH, SAMPLE.xy)


def make_stated_map(stated_rmse, suffix=""):
    """Return the bands of a map that states normal errors with `stated_rmse`."""
    settings = {"kind": "numeric", "metric": "RMSE", "level": 0.9, "threshold": 5}
    settings.update(error=stated_rmse, error_low=0.9 * stated_rmse, error_high=1.1 * stated_rmse)
    bands = {
        "predicted": PREDICTED,
        "lower": PREDICTED - 1.645 * stated_rmse,
        "upper": PREDICTED + 1.645 * stated_rmse,
        "exceedance": norm.sf(5, PREDICTED, stated_rmse),
    }
    return [
        replace(
            sf.Raster.from_array(cells, UTM_TRANSFORM, 32633, name + suffix),
            provenance=json.dumps(settings),
        )
        for name, cells in bands.items()
    ]


def test_errors_are_weighted_by_stratum_area():
    strata = sf.Raster.from_array(PREDICTED > 9, UTM_TRANSFORM, 32633)
    sample = sf.draw_sample(strata, sample_size=200, min_per_stratum=100)
    errors = np.where(sample.stratum == 1, -4.0, 1.0)
    observed = get_cell_values(PREDICTED, sample.xy) - errors
    result = sf.validate_map(sample.xy, observed, RASTER, sampling="stratified", strata=strata)
    scores = {row["metric"]: row["estimate"] for row in result.scores}
    assert scores == pytest.approx({"rmse": 2.5**0.5, "mae": 1.3, "bias": 0.5})


def test_stratified_sample_of_continuous_map_requires_strata():
    with pytest.raises(sf.SpatialFoldsError, match="Set STRATA"):
        sf.validate_map(SAMPLE.xy, OBSERVED, RASTER, sampling="stratified")


def test_calibrated_map_passes_every_check():
    result = sf.validate_map(SAMPLE, OBSERVED, make_stated_map(1), level=0.95)
    assert result.error_low < NOISE.std() < result.error_high
    assert result.verdict.endswith(
        "with the sample: error estimate, prediction intervals, exceedance probabilities."
    )
    assert "Hall (1992)" in sf.report(result)


@pytest.mark.parametrize("stated_rmse", [0.3, 3])
def test_miscalibrated_map_fails_every_check(stated_rmse):
    assert sf.validate_map(SAMPLE, OBSERVED, make_stated_map(stated_rmse)).verdict.endswith(
        "by the sample: error estimate, prediction intervals, exceedance probabilities."
    )


def test_band_of_one_group_is_not_compared_with_pooled_error():
    bands = [*make_stated_map(3, " 2021"), *make_stated_map(1, " 2022")]
    result = sf.validate_map(SAMPLE, OBSERVED, bands, band=5, level=0.95)
    assert result.verdict.endswith(
        "consistent with the sample: prediction intervals, exceedance probabilities."
    )


def test_auc_is_weighted_and_has_delong_standard_error():
    probabilities = (PREDICTED / 10).round(1)
    raster = sf.Raster.from_array(probabilities, UTM_TRANSFORM, 32633)
    sample = sf.draw_sample(raster, sampling="simple", kind="probability")
    is_present = get_cell_values(PREDICTED + 3 * NOISE, sample.xy) > 6
    scores = get_cell_values(probabilities, sample.xy)
    pairs = (np.sign(scores[is_present, None] - scores[~is_present]) + 1) / 2
    variance = sum(pairs.mean(axis).var(ddof=1) / pairs.shape[1 - axis] for axis in (0, 1))
    result = sf.validate_map(sample, 1 * is_present, raster)
    assert result.metric == "1 - AUC"
    assert result.error == pytest.approx(1 - pairs.mean())
    assert result.scores[0]["standard_error"] == pytest.approx(variance**0.5, rel=0.01)
    assert "on the logit scale" in sf.report(result)


def test_fitted_map_is_accepted_with_its_stated_uncertainty():
    xy = sf.draw_sample(RASTER, sample_size=40, seed=2).xy
    boundary = box(500_000, 4_990_000, 510_000, 5_000_000)
    fitted_map = sf.map_with_error(
        xy, get_cell_values(TRUTH, xy), boundary=boundary, cell_size=500, models="idw", crs=32633
    )
    sample = sf.draw_sample(fitted_map, standard_error=0.2, sampling="simple")
    assert len(sample) == np.ceil((fitted_map.error / 0.2) ** 2)
    result = sf.validate_map(sample, get_cell_values(TRUTH, sample.xy), fitted_map)
    assert [check.stated for check in result.checks] == [fitted_map.error, 0.9]


def test_sample_of_part_of_map_is_not_compared_with_error_of_whole_map():
    sample = sf.draw_sample(RASTER, boundary=box(500_000, 4_998_000, 510_000, 5_000_000))
    result = sf.validate_map(sample, get_cell_values(TRUTH, sample.xy), make_stated_map(3))
    assert {check.name for check in result.checks} == {"interval_coverage", "exceedance"}

"""Fitting on one set of predictors, and predicting on the bands of `target_rasters`."""

from dataclasses import replace

import numpy as np
import pytest
import spatialfolds as sf
from shapely.geometry import box
from spatialfolds.reports.map_error_methods import describe_error_map

SIDE = 30
CRS = "EPSG:32633"
TRANSFORM = (500_000, 100, 0, 5_003_000, 0, -100)
ROWS, COLUMNS = np.mgrid[:SIDE, :SIDE]
HEAT = np.sin(COLUMNS / 5) + ROWS / 20
RAIN = np.cos(ROWS / 4) * np.sin(COLUMNS / 9)
COVER = (COLUMNS // 5 + ROWS // 7) % 3 + 1.0
SAMPLE_CELLS = np.random.RandomState(0).choice(SIDE**2, 80, replace=False)


def make_raster(values, name, transform=TRANSFORM, crs=CRS, **attributes):
    return replace(sf.Raster.from_array(values, transform, crs, name), **attributes)


def compute_response(heat, rain):
    return 20 + 3 * heat - 2 * rain


TRAINING_RASTERS = [make_raster(HEAT, "heat"), make_raster(RAIN, "rain")]
WARMER_RASTERS = [make_raster(RAIN, "Rain"), make_raster(HEAT + 1, "heat")]
CELL_XY = TRAINING_RASTERS[0].grid.compute_cell_centres(ROWS.ravel(), COLUMNS.ravel())
XY = CELL_XY[SAMPLE_CELLS]
OBSERVED = compute_response(HEAT, RAIN).ravel()[SAMPLE_CELLS]
FIELDS = {"heat": HEAT.ravel()[SAMPLE_CELLS], "rain": RAIN.ravel()[SAMPLE_CELLS]}


def fit_model(target_rasters, model="linear", observed=OBSERVED, **keywords):
    if "predictors" not in keywords:
        keywords.setdefault("predictor_rasters", TRAINING_RASTERS)
    return sf.fit_surface(XY, observed, model, target_rasters=target_rasters, crs=CRS, **keywords)


def predict_map(surface):
    ((_, prediction),) = surface.predict_grid(surface.map_grid())
    return prediction.predicted


@pytest.mark.parametrize("keywords", [{}, {"predictors": FIELDS}])
def test_bands_are_matched_by_name_in_any_order(keywords):
    predicted = predict_map(fit_model(WARMER_RASTERS, **keywords))
    np.testing.assert_allclose(predicted, compute_response(HEAT + 1, RAIN))


def test_field_without_band_is_read_from_targets():
    predicted = sf.predict_surface(
        XY,
        OBSERVED,
        CELL_XY,
        "linear",
        predictors=FIELDS,
        target_predictors={"rain": RAIN.ravel() + 2},
        target_rasters=WARMER_RASTERS[1:],
        crs=CRS,
    ).predicted
    np.testing.assert_allclose(predicted, compute_response(HEAT + 1, RAIN + 2).ravel())


@pytest.mark.parametrize("keywords", [{}, {"predictors": FIELDS}])
@pytest.mark.parametrize(
    "names", [["heat"], ["heat", "snow"], ["heat", "rain", "heat_2070"], ["heat", "heat", "rain"]]
)
def test_mismatch_is_refused_with_both_lists(names, keywords):
    expected_message = f"predictors are: heat, rain. .* are: {', '.join(names)}. "
    with pytest.raises(sf.SpatialFoldsError, match=expected_message):
        predict_map(fit_model([make_raster(HEAT, name) for name in names], **keywords))


def test_band_with_only_nodata_is_refused():
    rasters = [make_raster(HEAT, "heat"), make_raster(RAIN * np.nan, "rain")]
    with pytest.raises(sf.SpatialFoldsError, match=r"that have data are: heat\. "):
        fit_model(rasters)


def test_excluded_names_apply_to_target_bands():
    rasters = [*WARMER_RASTERS, make_raster(COVER, "snow")]
    surface = fit_model(rasters, exclude_predictors="snow, rain")
    assert surface.parameters["target_rasters"] == ["heat"]


def test_layer_name_matches_if_descriptions_differ():
    rasters = [make_raster(HEAT + 1, "bio1_ssp585", alias="heat"), make_raster(RAIN, "rain")]
    np.testing.assert_allclose(predict_map(fit_model(rasters)), compute_response(HEAT + 1, RAIN))


def test_equal_band_numbers_do_not_match_different_descriptions():
    training_rasters = [make_raster(HEAT, "heat", alias="stack@1")]
    with pytest.raises(sf.SpatialFoldsError, match="exactly one band"):
        fit_model([make_raster(RAIN, "rain", alias="stack@1")], predictor_rasters=training_rasters)


def test_match_by_band_number_is_a_warning():
    rasters = [make_raster(HEAT, "stack@1", alias="stack@1")]
    notices = fit_model(rasters, predictor_rasters=rasters).notices
    assert any("band order" in notice for notice in notices if notice.is_warning)


@pytest.mark.parametrize("is_text_field", [False, True])
def test_categories_are_matched_by_class_name(is_text_field):
    names = np.array(["", "crop", "forest", "grass"])
    sample_codes = COVER.ravel()[SAMPLE_CELLS]
    training_raster = make_raster(
        COVER, "cover", has_classes=True, class_names=((1, "crop"), (2, "forest"), (3, "grass"))
    )
    target_raster = make_raster(
        4 - COVER, "cover", class_names=((3, "Crop"), (2, "Forest"), (1, "Grass"))
    )
    keywords = {"predictor_rasters": [training_raster]}
    if is_text_field:
        keywords = {"predictors": {"cover": names[sample_codes.astype(int)]}}
    surface = fit_model([target_raster], observed=sample_codes**2 + 0.5, kind="numeric", **keywords)
    np.testing.assert_allclose(predict_map(surface), COVER**2 + 0.5)


def test_new_class_with_a_training_code_is_outside_the_area_of_applicability():
    classes = ((1, "crop"), (2, "forest"))
    result = sf.area_of_applicability(
        XY,
        CELL_XY,
        predictor_rasters=[make_raster(COVER, "cover", class_names=(*classes, (3, "grass")))],
        target_rasters=[make_raster(COVER, "cover", class_names=(*classes, (3, "urban")))],
        categorical="cover",
        crs=CRS,
    )
    np.testing.assert_array_equal(result.inside, COVER.ravel() != 3)


def test_text_field_requires_class_names():
    fields = {"cover": np.where(FIELDS["heat"] > 1, "crop", "forest")}
    with pytest.raises(sf.SpatialFoldsError, match="categories crop, forest"):
        fit_model([make_raster(COVER, "cover")], predictors=fields)


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:32634", (400_000, 50, 0, 5_003_000, 0, -50)),
        # The projection of the samples is undefined 90° from its central meridian.
        ("EPSG:4326", (104, 0.1, 0, 1.5, 0, -0.1)),
    ],
)
def test_map_has_the_grid_of_another_region(crs, transform):
    rasters = [make_raster(RAIN, "heat", transform, crs), make_raster(HEAT, "rain", transform, crs)]
    surface = fit_model(rasters)
    assert surface.map_grid().grid == rasters[0].grid
    np.testing.assert_allclose(predict_map(surface), compute_response(RAIN, HEAT))


def test_identical_target_rasters_do_not_change_the_map():
    expected = predict_map(fit_model((), "auto"))
    np.testing.assert_array_equal(predict_map(fit_model(TRAINING_RASTERS, "auto")), expected)


def make_unsampled_change():
    is_sampled = np.isin(np.arange(SIDE**2), SAMPLE_CELLS).reshape(SIDE, SIDE)
    return [make_raster(np.where(is_sampled, HEAT, HEAT + 1), "heat"), TRAINING_RASTERS[1]]


def make_adjacent_region():
    transform = (503_000, *TRANSFORM[1:])
    return [make_raster(HEAT, "heat", transform), make_raster(RAIN, "rain", transform)]


@pytest.mark.parametrize(
    "rasters", [WARMER_RASTERS, make_unsampled_change(), make_adjacent_region()]
)
def test_default_model_uses_no_coordinates_in_another_time_or_region(rasters):
    assert not fit_model(rasters, "auto").model.uses_positions


def test_requested_interpolator_has_a_warning_in_another_time():
    notices = fit_model(WARMER_RASTERS, "regression_kriging").notices
    assert any("use coordinates" in notice for notice in notices if notice.is_warning)


def test_error_map_follows_the_change_and_states_its_assumptions():
    noise = np.random.RandomState(1).normal(0, 0.3, len(XY))
    result = sf.map_with_error(
        XY,
        OBSERVED + noise,
        CELL_XY,
        predictor_rasters=TRAINING_RASTERS,
        target_rasters=WARMER_RASTERS,
        crs=CRS,
    )
    expected_mean = compute_response(HEAT + 1, RAIN).mean()
    assert result.predicted.mean() == pytest.approx(expected_mean, abs=0.5)
    assert result.share_outside > 0.1
    assert "which the samples cannot test" in result.verdict


def test_expected_error_in_another_time_does_not_depend_on_the_location():
    residuals = np.sin(XY[:, 0] / 200) * np.cos(XY[:, 1] / 300)
    uniform_rasters = [make_raster(np.full((SIDE, SIDE), 0.5), name) for name in FIELDS]
    result = sf.map_with_error(
        XY,
        OBSERVED + residuals,
        CELL_XY,
        models="linear",
        predictor_rasters=TRAINING_RASTERS,
        target_rasters=uniform_rasters,
        crs=CRS,
    )
    np.testing.assert_allclose(result.expected_error, result.error)


@pytest.mark.parametrize(
    ("boundary", "expected_count"),
    [
        (box(503_000, 5_000_000, 506_000, 5_003_000), SIDE**2),
        (box(500_000, 5_000_000, 502_500, 5_003_000), 25 * SIDE),
    ],
)
def test_background_is_from_the_training_rasters_around_the_presences(boundary, expected_count):
    data = fit_model(
        make_adjacent_region(), "logistic", None, kind="presence_background", boundary=boundary
    ).data
    assert data.is_generated_background.sum() == expected_count
    assert data.positions[:, 0].max() < 503_000


@pytest.mark.parametrize(
    ("observed", "model"), [(OBSERVED, "linear"), (np.where(OBSERVED > 22, "a", "b"), "logistic")]
)
def test_methods_paragraph_describes_error_model_without_coordinates(observed, model):
    rasters = {"predictor_rasters": TRAINING_RASTERS, "target_rasters": WARMER_RASTERS}
    result = sf.map_with_error(XY, observed, models=model, crs=CRS, **rasters)
    text = " ".join(paragraph.text for paragraph in describe_error_map(result))
    assert "and the distance in predictor space" in text

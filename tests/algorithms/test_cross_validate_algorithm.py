"""`crossvalidatealgorithm` with real algorithms, against direct calculations."""

import json

import numpy as np
import pytest
from algorithm_runs import (
    COVARIATE,
    FOLDS,
    ORIGIN,
    ROW_COUNT,
    VALUES,
    XY,
    compute_idw_predictions,
    compute_training_distances,
    cross_validate,
    get_predictions,
    make_idw_run,
    make_nearest_run,
    make_parameters,
    make_run,
    make_samples,
    make_tin_run,
    start_model,
)
from layers import make_memory_layer, read_attributes, run_algorithm, save_layer, write_raster
from make_models import StepOutput
from qgis.core import QgsProcessingException, QgsProcessingParameterFeatureSource
from scipy.interpolate import griddata

GDAL_OPTIONS = "-txe 500000 500400 -tye 5000000 5000400 -outsize 40 40"
RASTER_TRANSFORM = (ORIGIN[0], 10, 0, ORIGIN[1] + 400, 0, -10)
NEAREST_ROWS = compute_training_distances().argmin(axis=1)


def compute_linear_predictions():
    """Return the held-out predictions of a Delaunay triangulation, with NaN outside its hull."""
    predictions = np.empty(ROW_COUNT)
    for fold in np.unique(FOLDS):
        is_test = fold == FOLDS
        predictions[is_test] = griddata(XY[~is_test], VALUES[~is_test], XY[is_test])
    return predictions


def compute_nested_predictions(powers):
    """Return the IDW predictions of each fold, with the power that is best on the other folds."""
    predictions = np.empty(ROW_COUNT)
    for fold in np.unique(FOLDS):
        is_test = fold == FOLDS
        is_inner_train = (FOLDS[:, None] != FOLDS) & ~is_test
        errors = [compute_idw_predictions(power, is_inner_train) - VALUES for power in powers]
        best_power = powers[np.square(errors)[:, ~is_test].sum(axis=1).argmin()]
        predictions[is_test] = compute_idw_predictions(best_power)[is_test]
    return predictions


def make_gdal_run(name, **inputs):
    return make_run(f"gdal:{name}", {"INPUT": "@train", "Z_FIELD": "value", **inputs})


def test_idw_equals_direct_calculation():
    results = cross_validate(make_samples(), make_idw_run(DISTANCE_COEFFICIENT=3))
    expected = compute_idw_predictions(power=3)
    assert get_predictions(results) == pytest.approx(expected, rel=1e-6)
    assert results["RMSE"] == pytest.approx(np.sqrt(np.mean((expected - VALUES) ** 2)), rel=1e-5)
    assert results["BEST_PARAMETERS"] == "{}"


@pytest.mark.parametrize("is_wrapped", [True, False])
def test_single_run_is_accepted_as_copied_json_or_bare_inputs(is_wrapped):
    inputs = make_idw_run()["inputs"]
    value = json.dumps({"ellipsoid": "NONE", "inputs": inputs}) if is_wrapped else inputs
    results = cross_validate(
        make_samples(), ALGORITHM="qgis:idwinterpolation", ALGORITHM_PARAMETERS=value
    )
    assert get_predictions(results) == pytest.approx(compute_idw_predictions(), rel=1e-6)


def test_omitted_rows_are_counted_and_models_are_compared_on_common_rows(tmp_path):
    results = cross_validate(
        make_samples(), make_idw_run(), make_tin_run(), MODELS="mean", RECORD=tmp_path / "run.json"
    )
    expected = compute_linear_predictions()
    is_common = ~np.isnan(expected)
    omitted_count = ROW_COUNT - is_common.sum()
    idw_errors = compute_idw_predictions() - VALUES
    scores = results["scores"]
    actual = get_predictions(results, "qgis:tininterpolation")
    assert actual == pytest.approx(expected, rel=1e-6, nan_ok=True)
    assert scores["n"] == [is_common.sum()] * 3
    assert scores["n_null"] == [0, omitted_count, 0]
    assert scores["rmse"][0] == pytest.approx(np.sqrt(np.mean(idw_errors[is_common] ** 2)))
    assert f"no prediction for {omitted_count} of the {ROW_COUNT} held-out" in results["VERDICT"]
    assert (
        "On all held-out rows, the best model that predicts them all is IDW" in results["VERDICT"]
    )
    assert not np.isnan(get_predictions(results, "qgis:idwinterpolation")).any()
    recorded_runs = json.loads((tmp_path / "run.json").read_text())["settings"]["runs"]
    assert recorded_runs == [make_idw_run(), make_tin_run()]


def test_gdal_fill_value_is_not_scored():
    run = make_gdal_run("gridlinear", RADIUS=0, NODATA=0, EXTRA=GDAL_OPTIONS)
    actual = get_predictions(cross_validate(make_samples(), run))
    assert actual == pytest.approx(compute_linear_predictions(), rel=1e-5, nan_ok=True)


def test_gdal_fill_value_beyond_search_radius_is_not_scored():
    run = make_gdal_run("gridaverage", RADIUS_1=95, RADIUS_2=95, NODATA=0, EXTRA=GDAL_OPTIONS)
    actual = get_predictions(cross_validate(make_samples(), run))
    assert np.isnan(actual).tolist() == (compute_training_distances().min(axis=1) > 95).tolist()


def test_gdal_grid_covers_test_rows_outside_training_extent():
    actual = get_predictions(cross_validate(make_samples(), make_gdal_run("gridinversedistance")))
    assert actual == pytest.approx(compute_idw_predictions(), abs=0.5)


def test_vector_output_is_read_by_test_row():
    actual = get_predictions(cross_validate(make_samples(), make_nearest_run()))
    assert actual == pytest.approx(VALUES[NEAREST_ROWS])


def test_polygon_output_in_another_crs_is_read_by_location(tmp_path):
    builder = start_model()
    builder.add_step("cells", "qgis:voronoipolygons", {}, INPUT="@samples", BUFFER=100)
    builder.add_step(
        "project",
        "native:reprojectlayer",
        {"OUTPUT": "cells"},
        INPUT=StepOutput("cells", "OUTPUT"),
        TARGET_CRS="EPSG:4326",
    )
    run = make_run(builder.save(tmp_path / "voronoi.model3"), {"samples": "@train"})
    actual = get_predictions(cross_validate(make_samples(), run))
    assert actual == pytest.approx(VALUES[NEAREST_ROWS])


def test_raster_output_in_another_crs_is_sampled_at_test_rows(tmp_path):
    builder = start_model()
    builder.add_step(
        "grid",
        "gdal:gridinversedistance",
        {},
        INPUT="@samples",
        Z_FIELD="value",
        EXTRA=GDAL_OPTIONS,
    )
    builder.add_step(
        "warp",
        "gdal:warpreproject",
        {"OUTPUT": "surface"},
        INPUT=StepOutput("grid", "OUTPUT"),
        TARGET_CRS="EPSG:4326",
        EXTRA="-ts 200 200",
    )
    run = make_run(builder.save(tmp_path / "warp.model3"), {"samples": "@train"})
    actual = get_predictions(cross_validate(make_samples(), run))
    assert actual == pytest.approx(compute_idw_predictions(), rel=1e-5)


def test_model_that_classifies_is_scored_by_label(tmp_path):
    labels = np.array(["forest", "water", "crop"])[(3 * COVARIATE).astype(int)]
    builder = start_model("classifier", QgsProcessingParameterFeatureSource("targets"))
    builder.add_step(
        "join",
        "native:joinbynearest",
        {"OUTPUT": "classified"},
        **{**make_nearest_run()["inputs"], "INPUT": "@targets", "INPUT_2": "@samples"},
    )
    results = cross_validate(
        make_samples(labels),
        ALGORITHM=builder.save(tmp_path / "classifier.model3"),
        ALGORITHM_PARAMETERS='{"samples": "@train", "targets": "@test"}',
        PREDICTION="nearest_value",
    )
    assert results["BEST_MODEL"] == "classifier"
    assert results["residuals"]["predicted"] == labels[NEAREST_ROWS].tolist()
    assert results["ERROR"] == pytest.approx(np.mean(labels[NEAREST_ROWS] != labels))


def test_class_codes_in_raster_include_zero():
    codes = (3 * COVARIATE).astype(int)
    run = make_gdal_run("gridnearestneighbor", DATA_TYPE=0, EXTRA=GDAL_OPTIONS)
    results = cross_validate(make_samples(codes), run, KIND="classes")
    assert results["residuals"]["predicted"] == list(map(str, codes[NEAREST_ROWS]))


def test_interpolated_class_codes_are_rejected():
    with pytest.raises(QgsProcessingException, match="not classes of 'value'"):
        cross_validate(make_samples((3 * COVARIATE).astype(int)), make_idw_run(), KIND="classes")


def test_binary_response_is_scored_as_probability():
    samples = make_samples((np.median(VALUES) < VALUES).astype(int))
    results = cross_validate(samples, make_idw_run(), MODELS="idw")
    expected = get_predictions(results, "idw")
    assert results["METRIC"] == "1 - AUC"
    assert get_predictions(results, "qgis:idwinterpolation") == pytest.approx(expected, abs=1e-6)


def test_negative_predictions_are_not_clipped_or_transformed(tmp_path):
    builder = start_model("negative", QgsProcessingParameterFeatureSource("targets"))
    builder.add_step(
        "constant",
        "native:fieldcalculator",
        {"OUTPUT": "result"},
        INPUT="@targets",
        FIELD_NAME="estimate",
        FORMULA="-5",
    )
    run = make_run(builder.save(tmp_path / "a.model3"), {"samples": "@train", "targets": "@test"})
    results = cross_validate(make_samples(), run, TRANSFORM="log")
    assert get_predictions(results).tolist() == [-5] * ROW_COUNT


def test_buffered_leave_one_out_trains_outside_the_buffer():
    samples = run_algorithm("bufferedloo", INPUT=make_samples(), BUFFER=95)["OUTPUT"]
    results = cross_validate(samples, make_nearest_run(), FOLD_FIELD="fold")
    distances = np.linalg.norm(XY[:, None] - XY, axis=2)
    training_distances = compute_training_distances(distances > 95)
    is_nearest = training_distances == training_distances.min(axis=1, keepdims=True)
    assert get_predictions(results) == pytest.approx(is_nearest @ VALUES / is_nearest.sum(axis=1))


@pytest.mark.parametrize(
    ("design", "parameters"),
    [
        ("spacetimefolds", {"TIME": "year", "K": 2, "K_TIME": 2}),
        ("randomfolds", {"K": 2, "REPEATS": 2}),
    ],
)
def test_scores_equal_those_of_built_in_idw(design, parameters):
    samples = make_memory_layer(
        np.tile(XY, (2, 1)),
        covariate=np.tile(COVARIATE, 2),
        value=np.append(VALUES, VALUES + COVARIATE),
        year=np.repeat([2020, 2021], ROW_COUNT),
    )
    samples = run_algorithm(design, INPUT=samples, **parameters)["OUTPUT"]
    results = cross_validate(samples, make_idw_run(), FOLD_FIELD="fold", MODELS="idw")
    actual, expected = results["scores"]["rmse"]
    assert actual == pytest.approx(expected, rel=1e-6)


@pytest.fixture
def predictor_path(tmp_path):
    rows, columns = np.indices((40, 40))
    return write_raster(tmp_path / "slope.tif", [np.sin(rows / 9) + columns / 17], RASTER_TRANSFORM)


@pytest.mark.parametrize("output", ["OUTPUT", "OUTPUT_RASTER"])
def test_polygon_cells_are_classified_as_by_built_in_model(output, predictor_path):
    polygons = [
        f"Polygon(({x - 5} {y - 5}, {x + 15} {y - 5}, {x + 15} {y + 5}, {x - 5} {y + 5}, "
        f"{x - 5} {y - 5}))"
        for x, y in XY
    ]
    labels = np.where(XY[:, 1] > np.median(XY[:, 1]), "forest", "crop")
    samples = make_memory_layer(polygons, kind="Polygon", value=labels, cv=FOLDS)
    inputs = {"RESPONSE": "value", "PREDICTOR_RASTERS": [predictor_path]}
    run = make_run(
        "spatialfolds:predictsurface",
        {"INPUT": "@train", "MODEL": "logistic", **inputs},
        output=output,
    )
    scores = cross_validate(samples, run, MODELS="logistic", **inputs)["scores"]
    assert scores["n"][0] > ROW_COUNT
    assert scores["n_null"][0] == 0
    assert scores["accuracy"][0] == scores["accuracy"][1]


def test_presence_only_data_is_tested_against_generated_background(predictor_path):
    inputs = {
        "RESPONSE": None,
        "KIND": "presence_background",
        "PREDICTOR_RASTERS": [predictor_path],
        "N_BACKGROUND": 100,
    }
    run = make_run(
        "spatialfolds:predictsurface", {"INPUT": "@train", "MODEL": "logistic", **inputs}
    )
    results = cross_validate(make_samples(), run, **inputs)
    assert results["scores"]["n"] == [ROW_COUNT + 100]
    assert results["METRIC"] == "1 - AUC"
    assert "predictors are not used" not in results["warnings"]


def test_predictsurface_equals_built_in_model_on_coordinate_table(tmp_path):
    path = tmp_path / "samples.csv"
    table = np.column_stack([XY, VALUES, FOLDS])
    np.savetxt(path, table, fmt="%.10g", delimiter=",", header="x,y,value,cv", comments="")
    inputs = {"INPUT": str(path), "RESPONSE": "value", "MODEL": "idw", "INPUT_CRS": "EPSG:32633"}
    results = cross_validate(
        path, make_run("spatialfolds:predictsurface", inputs), INPUT_CRS="EPSG:32633"
    )
    assert get_predictions(results) == pytest.approx(compute_idw_predictions())


def test_predictsurface_raster_without_area_predicts_at_test_rows():
    inputs = {"INPUT": "@train", "RESPONSE": "value", "MODEL": "idw"}
    run = make_run("spatialfolds:predictsurface", inputs, output="OUTPUT_RASTER")
    actual = get_predictions(cross_validate(make_samples(), run))
    assert actual == pytest.approx(compute_idw_predictions())


def test_mapwitherror_predicts_every_row():
    inputs = {"INPUT": "@train", "RESPONSE": "value", "MODELS": "idw"}
    results = cross_validate(make_samples(), make_run("spatialfolds:mapwitherror", inputs))
    assert results["scores"]["n"] == [ROW_COUNT]
    assert results["RMSE"] < 2 * VALUES.std()


def test_grid_tunes_each_run_that_has_the_parameter(tmp_path):
    own_run = make_run(
        "spatialfolds:predictsurface",
        {"INPUT": "@train", "RESPONSE": "value", "MODEL": "idw"},
        grid={"POWER": [0.1, 4]},
    )
    results = cross_validate(
        make_samples(),
        make_idw_run(),
        own_run,
        make_nearest_run(),
        PARAMETER_GRID='{"DISTANCE_COEFFICIENT": [0.1, 4]}',
    )
    expected = compute_nested_predictions([0.1, 4])
    assert results["BEST_PARAMETERS"] in ('{"DISTANCE_COEFFICIENT": 4}', '{"POWER": 4}')
    assert get_predictions(results, "qgis:idwinterpolation") == pytest.approx(expected, rel=1e-6)
    assert get_predictions(results, "spatialfolds:predictsurface") == pytest.approx(expected)
    assert "selects Distance coefficient P = 4" in results["VERDICT"]


@pytest.mark.parametrize(
    ("runs", "parameters", "expected_message"),
    [
        ([], {}, "No algorithm is specified"),
        ([], {"ALGORITHM_PARAMETERS": "{INPUT: 1}"}, "not valid JSON"),
        ([3], {}, "must be a JSON object"),
        ([make_run("qgis:missing", {})], {}, "does not exist"),
        ([make_run("missing.model3", {})], {}, "cannot be opened"),
        ([make_idw_run()], {"PARAMETER_GRID": '{"POWER": [1]}'}, "names 'POWER'"),
        ([make_idw_run()], {"PARAMETER_GRID": '{"PIXEL_SIZE": 1}'}, "non-empty list"),
        ([make_idw_run()], {"PARAMETER_GRID": '{"PIXEL_SIZE": [9, "ten"]}'}, "must be a number"),
        ([make_idw_run()], {"PARAMETER_GRID": '{"DISTANCE_COEFFICIENT": [1, 500]}'}, "500"),
        ([{**make_tin_run(), "grid": {"METHOD": [0, 7]}}], {}, "are invalid"),
        ([make_idw_run(EXTENT="everywhere")], {}, "not an extent"),
        ([make_idw_run(field_index=0)], {}, "uses the field 'covariate'"),
        ([make_gdal_run("gridlinear", Z_FIELD=None)], {}, "but RESPONSE is 'value'"),
        ([make_idw_run()], {"ALGORITHM_OUTPUT": "SURFACE"}, "Set ALGORITHM_OUTPUT"),
        ([make_idw_run()], {"PREDICTION": "2"}, "Set PREDICTION"),
        ([{**make_nearest_run(), "prediction": ""}], {}, "'nearest_value'"),
        ([make_run("native:centroids", {"INPUT": "@train"})], {}, "No held-out row"),
    ],
)
def test_invalid_run_is_rejected(runs, parameters, expected_message):
    with pytest.raises(QgsProcessingException, match=expected_message):
        cross_validate(make_samples(), *runs, **parameters)


def test_list_and_map_fields_are_passed_as_text(tmp_path):
    features = [
        {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": xy.tolist()},
            "properties": {"value": value, "cv": int(fold), "tags": ["a"], "details": {"b": 1}},
        }
        for xy, value, fold in zip(XY, VALUES, FOLDS)
    ]
    crs = {"type": "name", "properties": {"name": "EPSG:32633"}}
    path = tmp_path / "samples.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))
    parameters = make_parameters(path, make_nearest_run(str(path)), RESIDUALS=None)
    expected = np.sqrt(np.mean((VALUES[NEAREST_ROWS] - VALUES) ** 2))
    assert run_algorithm("crossvalidatealgorithm", **parameters)["RMSE"] == pytest.approx(expected)


def test_runs_as_step_of_model_on_temporary_layer(tmp_path):
    import processing

    builder = start_model()
    builder.add_step("copy", "native:dropmzvalues", {}, INPUT="@samples")
    parameters = make_parameters(StepOutput("copy", "OUTPUT"), make_idw_run())
    del parameters["SCORES"], parameters["RESIDUALS"]
    builder.add_step(
        "validate", "spatialfolds:crossvalidatealgorithm", {"SCORES": "scores"}, **parameters
    )
    builder.save(tmp_path / "validate.model3")
    (output,) = builder.model.destinationParameterDefinitions()
    results = processing.run(builder.model, {"samples": make_samples(), output.name(): "memory:"})
    expected = np.sqrt(np.mean((compute_idw_predictions() - VALUES) ** 2))
    assert read_attributes(results[output.name()])["rmse"] == pytest.approx([expected])


def test_runs_in_qgis_process(profile, tmp_path):
    path = save_layer(make_samples(), tmp_path / "samples.shp")
    parameters = make_parameters(path, make_idw_run(path), SCORES=tmp_path / "scores.csv")
    del parameters["RESIDUALS"]
    results = profile.run_algorithm("crossvalidatealgorithm", **parameters)
    expected = np.sqrt(np.mean((compute_idw_predictions() - VALUES) ** 2))
    assert results["RMSE"] == pytest.approx(expected)

"""No route that the adapter can see gives an algorithm the response of a held-out row."""

import numpy as np
import pytest
from algorithm_runs import (
    COVARIATE,
    FOLDS,
    ORIGIN,
    VALUES,
    XY,
    SingleAlgorithmProvider,
    add_to_project,
    compute_idw_predictions,
    compute_training_distances,
    cross_validate,
    format_interpolation_data,
    get_predictions,
    make_idw_run,
    make_nearest_run,
    make_run,
    make_samples,
    register_callback,
    register_provider,
    start_model,
)
from layers import (
    make_memory_layer,
    open_layer,
    read_attributes,
    run_algorithm,
    save_layer,
    write_raster,
)
from make_models import StepOutput
from qgis.core import (
    QgsExpressionContextUtils,
    QgsProcessingException,
    QgsProcessingModelChildParameterSource,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterMultipleLayers,
    QgsProject,
    QgsVectorLayer,
    QgsWkbTypes,
)

NEAREST_VALUES = VALUES[compute_training_distances().argmin(axis=1)]
LEAK_MESSAGE = "reads the samples through"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    directory = tmp_path_factory.mktemp("samples")
    save_layer(make_samples(), directory / "samples.gpkg", LAYER_NAME="samples")
    return str(directory / "samples.gpkg")


@pytest.fixture
def project_layer(path):
    with add_to_project(QgsVectorLayer(path, "Soil samples")) as layer:
        yield layer


def test_changing_held_out_response_changes_no_prediction_of_its_fold():
    changed_values = VALUES.copy()
    changed_values[np.flatnonzero(FOLDS == 2)[0]] += 1000
    predictions = []
    for values in (VALUES, changed_values):
        with add_to_project(make_samples(values)) as samples:
            run = {**make_idw_run(samples.id()), "grid": {"DISTANCE_COEFFICIENT": [1, 4]}}
            predictions.append(get_predictions(cross_validate(samples, run)))
    original, changed = predictions
    assert changed[FOLDS == 2].tolist() == original[FOLDS == 2].tolist()
    assert (changed[FOLDS != 2] != original[FOLDS != 2]).all()


@pytest.mark.parametrize("spelling", ["id", "name", "table", "relative", "link"])
def test_every_spelling_of_input_becomes_training_layer(spelling, path, project_layer, tmp_path):
    (tmp_path / "link.gpkg").symlink_to(path)
    reference = {
        "id": project_layer.id(),
        "name": project_layer.name(),
        "table": f"{path}|layername=samples",
        "relative": path.replace("/samples.gpkg", "/./samples.gpkg"),
        "link": str(tmp_path / "link.gpkg"),
    }[spelling]
    results = cross_validate(path, make_nearest_run(reference))
    assert get_predictions(results) == pytest.approx(NEAREST_VALUES)


def test_subset_applies_to_training_layer(path):
    results = cross_validate(path, make_nearest_run(f"{path}|subset=covariate > 0.3"))
    is_train = (FOLDS[:, None] != FOLDS) & (COVARIATE > 0.3)
    expected = VALUES[compute_training_distances(is_train).argmin(axis=1)]
    assert get_predictions(results) == pytest.approx(expected)


def test_copy_with_other_field_indices_and_row_order_is_split(path, tmp_path):
    copy_path = save_layer(make_memory_layer(XY[::-1], zinc=VALUES[::-1]), tmp_path / "copy.shp")
    results = cross_validate(path, make_idw_run(copy_path, field_index=0))
    assert get_predictions(results) == pytest.approx(compute_idw_predictions(), rel=1e-6)


def test_reprojected_copy_is_split(path, tmp_path):
    copy_path = tmp_path / "copy.gpkg"
    run_algorithm("native:reprojectlayer", INPUT=path, TARGET_CRS="EPSG:32632", OUTPUT=copy_path)
    results = cross_validate(path, make_nearest_run(str(copy_path)))
    assert get_predictions(results) == pytest.approx(NEAREST_VALUES)


@pytest.mark.parametrize("transform", [np.asarray, np.log])
def test_larger_layer_with_response_is_reduced_to_training_rows(transform, path):
    other_xy = np.tile(XY, (3, 1)) + np.repeat([1, 2, 3], len(XY))[:, None]
    superset = make_memory_layer(np.vstack([XY, other_xy]), other=np.tile(transform(VALUES), 4))
    with add_to_project(superset):
        results = cross_validate(path, make_nearest_run(superset.id(), "other"))
    assert get_predictions(results) == pytest.approx(transform(NEAREST_VALUES), abs=1e-5)


def test_copy_without_response_is_split(path):
    with add_to_project(make_memory_layer(XY, other=COVARIATE)) as layer:
        results = cross_validate(path, make_nearest_run(layer.id(), "other"))
    expected = COVARIATE[compute_training_distances().argmin(axis=1)]
    assert get_predictions(results) == pytest.approx(expected)


def test_rows_that_copy_cannot_distinguish_never_train_their_own_model():
    samples = make_memory_layer(
        np.tile(XY, (2, 1)), value=np.append(VALUES, VALUES + 1), cv=np.append(FOLDS, FOLDS + 3)
    )
    copy = make_memory_layer(np.repeat(XY, 2, axis=0), other=np.repeat(COVARIATE, 2))
    with add_to_project(copy):
        results = cross_validate(samples, make_nearest_run(copy.id(), "other"))
    assert (get_predictions(results) != np.tile(COVARIATE, 2)).all()


def test_list_of_layers_is_bound(path, tmp_path):
    builder = start_model("merge", QgsProcessingParameterMultipleLayers("sources"))
    builder.add_step("merge", "native:mergevectorlayers", {}, LAYERS="@sources")
    inputs = make_nearest_run(StepOutput("merge", "OUTPUT"))["inputs"]
    builder.add_step(
        "join", "native:joinbynearest", {"OUTPUT": "a"}, **{**inputs, "INPUT": "@samples"}
    )
    run = make_run(
        builder.save(tmp_path / "merge.model3"),
        {"samples": "@test", "sources": [path]},
        prediction="nearest_value",
    )
    assert get_predictions(cross_validate(path, run)) == pytest.approx(NEAREST_VALUES)


@pytest.mark.parametrize("source", ["@test", "other"])
def test_run_without_training_layer_is_rejected(source, path):
    with add_to_project(make_memory_layer(XY[:9] + 3, value=COVARIATE[:9])) as layer:
        run = make_nearest_run(layer.id() if source == "other" else source)
        with pytest.raises(QgsProcessingException, match="result would not depend on the fold"):
            cross_validate(path, run)


def test_samples_as_extent_are_not_a_training_layer(path):
    with (
        add_to_project(make_memory_layer(XY[:9] + 3, a=COVARIATE[:9], b=COVARIATE[:9])) as layer,
        pytest.raises(QgsProcessingException, match="result would not depend on the fold"),
    ):
        cross_validate(path, make_idw_run(layer.id(), EXTENT="@train"))


@pytest.mark.parametrize("algorithm", ["native:buffer", "native:dropgeometries"])
def test_derived_layer_with_response_is_rejected(algorithm, path):
    with (
        add_to_project(run_algorithm(algorithm, INPUT=path)["OUTPUT"]) as layer,
        pytest.raises(QgsProcessingException, match="contains the response of all samples"),
    ):
        cross_validate(path, make_nearest_run(layer.id()))


@pytest.mark.parametrize(
    "template",
    [
        "aggregate('{name}', 'mean', \"value\")",
        "overlay_nearest('{id}', \"value\")[0]",
        "load_layer('{path}', 'ogr')",
        "aggregate(@sample_layer, 'mean', \"value\")",
        "aggregate(@layers[0], 'mean', \"value\")",
    ],
)
def test_expression_that_names_samples_is_rejected(template, path, project_layer):
    QgsExpressionContextUtils.setProjectVariable(
        QgsProject.instance(), "sample_layer", project_layer.id()
    )
    formula = template.format(name=project_layer.name(), id=project_layer.id(), path=path)
    run = make_run("native:fieldcalculator", {"INPUT": "@train", "FORMULA": formula})
    with pytest.raises(QgsProcessingException, match=f"'FORMULA'.* {LEAK_MESSAGE}"):
        cross_validate(path, run)


def test_data_defined_value_that_names_samples_is_rejected(path, project_layer):
    power = {"type": "data_defined", "expression": "aggregate('Soil samples', 'max', \"value\")"}
    with pytest.raises(QgsProcessingException, match=LEAK_MESSAGE):
        cross_validate(path, make_idw_run(DISTANCE_COEFFICIENT=power))


@pytest.mark.parametrize(
    ("algorithm", "inputs"),
    [
        ("qgis:executesql", {"INPUT_QUERY": 'select * from "soil samples"'}),
        ("gdal:gridlinear", {"Z_FIELD": "value", "EXTRA": "-clipsrc {path}"}),
    ],
)
def test_query_or_command_that_names_samples_is_rejected(algorithm, inputs, path, project_layer):
    inputs = {name: text.format(path=path) for name, text in inputs.items()}
    run = make_run(algorithm, {"INPUT": "@train", "INPUT_DATASOURCES": ["@train"], **inputs})
    with pytest.raises(QgsProcessingException, match=LEAK_MESSAGE):
        cross_validate(path, run)


def build_hard_wired_model(route, path):
    """Return a builder of a model that reads `path` through `route`."""
    builder = start_model("hard-wired")
    if route == "interpolation":
        inputs = {
            **make_idw_run()["inputs"],
            "INTERPOLATION_DATA": format_interpolation_data(path, 2),
        }
        builder.add_step("step", "qgis:idwinterpolation", {"OUTPUT": "result"}, **inputs)
        return builder
    builder.add_step("step", "native:joinbynearest", {"OUTPUT": "result"}, INPUT="@samples")
    sources = QgsProcessingModelChildParameterSource
    if route == "variable":
        builder.model.setVariables({"source": path})
    source = {
        "static": sources.fromStaticValue(path),
        "expression": sources.fromExpression(f"'{path}'"),
        "variable": sources.fromExpression("@source"),
    }[route]
    builder.model.childAlgorithm("step").addParameterSources("INPUT_2", [source])
    return builder


@pytest.mark.parametrize("route", ["static", "expression", "variable", "interpolation"])
def test_samples_hard_wired_in_model_are_rejected(route, path, tmp_path):
    model_path = build_hard_wired_model(route, path).save(tmp_path / "model.model3")
    with pytest.raises(QgsProcessingException, match=f"model 'hard-wired' {LEAK_MESSAGE}"):
        cross_validate(path, make_run(model_path, {"samples": "@train"}))


def test_samples_hard_wired_in_nested_model_are_rejected(path, tmp_path):
    inner_builder = build_hard_wired_model("static", path)
    inner_builder.save(tmp_path / "inner.model3")
    (output,) = inner_builder.model.destinationParameterDefinitions()
    with register_provider(SingleAlgorithmProvider(inner_builder.model)):
        builder = start_model("outer")
        builder.add_step(
            "inner", "testing:hard-wired", {output.name(): "result"}, samples="@samples"
        )
        run = make_run(builder.save(tmp_path / "outer.model3"), {"samples": "@train"})
        with pytest.raises(QgsProcessingException, match=f"model 'hard-wired' {LEAK_MESSAGE}"):
            cross_validate(path, run)


def test_default_value_of_model_input_is_bound(path, tmp_path):
    builder = start_model("default", QgsProcessingParameterFeatureSource("source"))
    inputs = {**make_nearest_run("@source")["inputs"], "INPUT": "@samples"}
    builder.add_step("join", "native:joinbynearest", {"OUTPUT": "result"}, **inputs)
    builder.model.parameterDefinition("source").setDefaultValue(path)
    run = make_run(
        builder.save(tmp_path / "a.model3"), {"samples": "@test"}, prediction="nearest_value"
    )
    assert get_predictions(cross_validate(path, run)) == pytest.approx(NEAREST_VALUES)


def test_test_layer_has_neither_response_nor_its_copies():
    points = [f"PointZ({x} {y} {z})" for (x, y), z in zip(XY, VALUES)]
    copies = {
        "log_value": np.log(VALUES),
        "is_high": np.where(np.median(VALUES) < VALUES, "high", "low"),
    }
    samples = make_memory_layer(
        points, kind="PointZ", covariate=COVARIATE, value=VALUES, cv=FOLDS, **copies
    )
    test_layers = []

    def read_test_layer(algorithm, parameters, context, feedback):
        layer = open_layer(parameters["TEST"])
        test_layers.append((read_attributes(layer), QgsWkbTypes.hasZ(layer.wkbType())))
        write_raster(parameters["OUTPUT"], [[[1]]], (ORIGIN[0], 400, 0, ORIGIN[1] + 400, 0, -400))

    with register_callback(read_test_layer) as run:
        results = cross_validate(samples, run)
    attributes, has_z = test_layers[0]
    assert not has_z
    assert sorted(attributes["covariate"]) == sorted(COVARIATE[FOLDS == 1])
    for name in ("value", *copies):
        assert set(attributes[name]) == {None}, name
    assert "NULL in the test layer: log_value, is_high." in results["warnings"]


def test_uri_that_processing_writes_for_temporary_layer_becomes_training_layer():
    with add_to_project(make_samples()) as samples:
        results = cross_validate(samples, make_nearest_run(f"memory://{samples.source()}"))
        np.testing.assert_allclose(get_predictions(results), NEAREST_VALUES)

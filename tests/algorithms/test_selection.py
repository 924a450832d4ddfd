"""SELECTION in Processing, and its results as the inputs of a later step of a model."""

import numpy as np
import pytest
from layers import make_memory_layer, read_attributes, run_algorithm, write_raster
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
)

RANDOM_STATE = np.random.RandomState(0)
SIDE = 10
CELL_SIZE = 100
# One sample at the centre of each cell, in the order of the cells.
XY = [
    (500_000 + CELL_SIZE * (column + 0.5), 5_000_000 - CELL_SIZE * (row + 0.5))
    for row in range(SIDE)
    for column in range(SIDE)
]
NAMES = ["clay, %", "slope", "noise, first", "noise b", "noise c", "noise d"]
VALUES = RANDOM_STATE.normal(size=(len(NAMES), len(XY)))
RESPONSE = VALUES[0] - VALUES[1] + RANDOM_STATE.normal(0, 0.5, len(XY))


def make_sample_layer():
    columns = dict(zip(NAMES, VALUES.tolist()))
    folds = [1 + index * 3 // len(XY) for index in range(len(XY))]
    return make_memory_layer(XY, response=RESPONSE.tolist(), fold=folds, **columns)


def add_child(model, child_id, algorithm, parameters):
    """Add a step whose `parameters` are static values, unless they are parameter sources."""
    child = QgsProcessingModelChildAlgorithm(f"spatialfolds:{algorithm}")
    child.setChildId(child_id)
    for name, value in parameters.items():
        if not isinstance(value, QgsProcessingModelChildParameterSource):
            value = QgsProcessingModelChildParameterSource.fromStaticValue(value)
        child.addParameterSources(name, [value])
    model.addChildAlgorithm(child)


@pytest.mark.parametrize(
    ("source", "result_name", "parameter"),
    [
        ("fields", "SELECTED_PREDICTORS", "PREDICTORS"),
        ("fields", "REJECTED_PREDICTORS", "EXCLUDE_PREDICTORS"),
        ("bands", "REJECTED_PREDICTORS", "EXCLUDE_PREDICTORS"),
    ],
)
def test_later_step_of_a_model_takes_the_selection(source, result_name, parameter, tmp_path):
    import processing

    layer = make_sample_layer()
    inputs = {"INPUT": layer, "RESPONSE": "response", "PREDICTORS": NAMES}
    if source == "bands":
        transform = (500_000, CELL_SIZE, 0, 5_000_000, 0, -CELL_SIZE)
        path = write_raster(tmp_path / "stack.tif", VALUES.reshape(-1, SIDE, SIDE), transform)
        inputs.update(PREDICTORS=None, PREDICTOR_RASTERS=[str(path)])
    prediction_inputs = {**inputs, "MODEL": "linear", "TARGETS": layer}
    expected = run_algorithm("predictsurface", SELECTION="forward", **prediction_inputs)
    assert expected["REJECTED_PREDICTORS"]

    model = QgsProcessingModelAlgorithm("select", "test")
    selection_inputs = {"FOLD_FIELD": "fold", "MODELS": "linear", "SELECTION": "forward"}
    add_child(model, "select", "crossvalidatesurface", {**inputs, **selection_inputs})
    result_source = QgsProcessingModelChildParameterSource.fromChildOutput("select", result_name)
    add_child(model, "predict", "predictsurface", {**prediction_inputs, parameter: result_source})
    output = QgsProcessingModelOutput("points")
    output.setChildId("predict")
    output.setChildOutputName("OUTPUT")
    model.childAlgorithm("predict").setModelOutputs({"points": output})
    model.updateDestinationParameters()
    (destination,) = model.destinationParameterDefinitions()
    results = processing.run(model, {destination.name(): str(tmp_path / "points.gpkg")})
    np.testing.assert_allclose(
        read_attributes(results[destination.name()])["predicted"],
        read_attributes(expected["OUTPUT"])["predicted"],
    )


def test_map_with_error_lists_the_selected_predictors():
    layer = make_sample_layer()
    results = run_algorithm(
        "mapwitherror",
        INPUT=layer,
        RESPONSE="response",
        PREDICTORS=NAMES,
        TARGETS=layer,
        MODELS="linear",
        SELECTION="forward",
    )
    selected_names = results["SELECTED_PREDICTORS"].split(";")
    rejected_names = results["REJECTED_PREDICTORS"].split(";")
    assert selected_names[:2] == NAMES[:2]
    assert sorted(selected_names + rejected_names) == sorted(NAMES)

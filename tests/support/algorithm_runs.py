"""Samples, runs and test algorithms for `crossvalidatealgorithm`."""

import json
from contextlib import contextmanager

import numpy as np
from layers import make_memory_layer, read_attributes, run_algorithm
from make_models import ModelBuilder, make_samples_input
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterRasterDestination,
    QgsProcessingProvider,
    QgsProject,
)

ROW_COUNT = 36
FOLD_COUNT = 3
CELL_SIZE = 10
ORIGIN = np.array([500_000, 5_000_000])
EXTENT = "500000,500400,5000000,5000400 [EPSG:32633]"
# With this seed, each row has one nearest training row.
_random_state = np.random.RandomState(0)
_cell_indices = _random_state.choice(38 * 38, ROW_COUNT, replace=False)
# The samples are at cell centres of EXTENT, so that a raster has their exact predictions.
XY = ORIGIN + CELL_SIZE * (1.5 + np.column_stack(np.divmod(_cell_indices, 38)))
# A memory layer stores five decimals.
VALUES = (50 + (XY - ORIGIN) @ [0.05, 0.02] + _random_state.normal(0, 3, ROW_COUNT)).round(4)
COVARIATE = _random_state.rand(ROW_COUNT).round(4)
# The folds are strips from west to east.
FOLDS = 1 + np.argsort(np.argsort(XY[:, 0], kind="stable")) * FOLD_COUNT // ROW_COUNT
VALUE_FIELD_INDEX = 1


def make_samples(values=VALUES, **columns):
    """Return a memory layer with the fields covariate, value and cv, followed by `columns`."""
    return make_memory_layer(XY, covariate=COVARIATE, value=values, cv=FOLDS, **columns)


def format_interpolation_data(source="@train", field_index=VALUE_FIELD_INDEX):
    """Return the INTERPOLATION_DATA of IDW and TIN for one point layer."""
    return f"{source}::~::0::~::{field_index}::~::0"


def make_run(algorithm, inputs, **keys):
    """Return one entry of the list in ALGORITHM_PARAMETERS."""
    return {"algorithm": str(algorithm), "inputs": inputs, **keys}


def make_idw_run(source="@train", field_index=VALUE_FIELD_INDEX, **inputs):
    """Return a run of QGIS's IDW on the grid of the samples."""
    data = format_interpolation_data(source, field_index)
    defaults = {"INTERPOLATION_DATA": data, "EXTENT": EXTENT, "PIXEL_SIZE": CELL_SIZE}
    return make_run("qgis:idwinterpolation", {**defaults, **inputs})


def make_tin_run():
    """Return a run of QGIS's TIN interpolation on the grid of the samples."""
    return {**make_idw_run(), "algorithm": "qgis:tininterpolation"}


def make_nearest_run(source="@train", field="value"):
    """Return a run that copies `field` from the nearest feature of `source` to each test row."""
    inputs = {"INPUT": "@test", "INPUT_2": source, "FIELDS_TO_COPY": [field], "PREFIX": "nearest_"}
    return make_run("native:joinbynearest", inputs, prediction=f"nearest_{field}")


def make_parameters(samples, *runs, **parameters):
    """Return the parameters that cross-validate `runs` on the folds in the field cv."""
    defaults = {
        "RESPONSE": "value",
        "FOLD_FIELD": "cv",
        "SCORES": "memory:",
        "RESIDUALS": "memory:",
    }
    return {"INPUT": samples, "ALGORITHM_PARAMETERS": json.dumps(runs), **defaults, **parameters}


def cross_validate(samples, *runs, **parameters):
    """Return the results, with the columns of SCORES and RESIDUALS as "scores" and "residuals"."""
    results = run_algorithm(
        "crossvalidatealgorithm", **make_parameters(samples, *runs, **parameters)
    )
    residuals = read_attributes(results["RESIDUALS"])
    return {**results, "scores": read_attributes(results["SCORES"]), "residuals": residuals}


def get_predictions(results, model=None):
    """Return the predictions of `model`, by default the best, in input order and with NaN."""
    residuals = results["residuals"]
    is_selected = np.array(residuals["model"]) == (model or results["BEST_MODEL"])
    return np.array(residuals["predicted"], dtype=float)[is_selected]


def compute_training_distances(is_train=None):
    """Return the distance from each row to each row that trains its model, and else infinity."""
    distances = np.linalg.norm(XY[:, None] - XY, axis=2)
    return np.where(FOLDS[:, None] != FOLDS if is_train is None else is_train, distances, np.inf)


def compute_idw_predictions(power=2, is_train=None):
    """Return the held-out IDW predictions, computed directly."""
    weights = compute_training_distances(is_train) ** -power
    return weights @ VALUES / weights.sum(axis=1)


def start_model(name="model", *inputs):
    """Return a builder of a model whose first input is named samples."""
    return ModelBuilder(name, "", make_samples_input(), *inputs)


@contextmanager
def add_to_project(layer):
    """Add `layer` to the current project within the context."""
    QgsProject.instance().addMapLayer(layer)
    try:
        yield layer
    finally:
        QgsProject.instance().clear()


class CallbackAlgorithm(QgsProcessingAlgorithm):
    """An algorithm that calls `callback(algorithm, parameters, context, feedback)`."""

    def __init__(self, callback, is_thread_safe=True):
        super().__init__()
        self.callback = callback
        self.is_thread_safe = is_thread_safe

    def createInstance(self):
        return CallbackAlgorithm(self.callback, self.is_thread_safe)

    def name(self):
        return "callback"

    def displayName(self):
        return "Callback"

    def flags(self):
        flags = super().flags()
        return flags if self.is_thread_safe else flags | self.Flag.FlagNoThreading

    def initAlgorithm(self, config=None):
        self.addParameter(QgsProcessingParameterFeatureSource("TRAIN"))
        self.addParameter(QgsProcessingParameterFeatureSource("TEST"))
        self.addParameter(QgsProcessingParameterExtent("EXTENT", optional=True))
        self.addParameter(QgsProcessingParameterRasterDestination("OUTPUT"))

    def processAlgorithm(self, parameters, context, feedback):
        self.callback(self, parameters, context, feedback)
        return {"OUTPUT": parameters["OUTPUT"]}


class SingleAlgorithmProvider(QgsProcessingProvider):
    """The provider "testing", which has one algorithm."""

    def __init__(self, algorithm):
        super().__init__()
        self.only_algorithm = algorithm

    def id(self):
        return "testing"

    def name(self):
        return "Testing"

    def loadAlgorithms(self):
        self.addAlgorithm(self.only_algorithm)


@contextmanager
def register_provider(provider):
    """Add `provider` to the Processing registry within the context."""
    registry = QgsApplication.processingRegistry()
    registry.addProvider(provider)
    try:
        yield provider
    finally:
        registry.removeProvider(provider)


@contextmanager
def register_callback(callback, is_thread_safe=True):
    """Yield a run of a `CallbackAlgorithm` that is registered within the context."""
    with register_provider(SingleAlgorithmProvider(CallbackAlgorithm(callback, is_thread_safe))):
        yield make_run("testing:callback", {"TRAIN": "@train", "TEST": "@test"})

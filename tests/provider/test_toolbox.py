"""The toolbox's search, tested with the filter model that QGIS Desktop uses."""

import pytest
from qgis.gui import QgsProcessingToolboxProxyModel
from qgis.PyQt.QtCore import QModelIndex

MODEL_FITTING_IDS = {"mapwitherror", "crossvalidatesurface", "predictsurface"}


def iterate_algorithms(proxy_model, parent_index):
    """Yield the algorithms below `parent_index` that pass the filter of `proxy_model`."""
    for row_index in range(proxy_model.rowCount(parent_index)):
        model_index = proxy_model.index(row_index, 0, parent_index)
        algorithm = proxy_model.toolboxModel().algorithmForIndex(
            proxy_model.mapToSource(model_index)
        )
        if algorithm is None:
            yield from iterate_algorithms(proxy_model, model_index)
        else:
            yield algorithm


def search_toolbox(query):
    """Return the names of the plugin's algorithms that the toolbox lists for `query`."""
    proxy_model = QgsProcessingToolboxProxyModel()
    proxy_model.setFilterString(query)
    return {
        algorithm.name()
        for algorithm in iterate_algorithms(proxy_model, QModelIndex())
        if algorithm.provider().id() == "spatialfolds"
    }


@pytest.mark.parametrize(
    ("query", "expected_names"),
    [
        ("kriging", MODEL_FITTING_IDS | {"autocorrelationrange"}),
        ("interpolation", MODEL_FITTING_IDS | {"crossvalidatealgorithm"}),
        ("random forest", MODEL_FITTING_IDS | {"installscikitlearn"}),
        ("classification", MODEL_FITTING_IDS | {"scorepredictions", "crossvalidatealgorithm"}),
        (
            "accuracy",
            {"mapwitherror", "crossvalidatesurface", "crossvalidatealgorithm", "scorepredictions"}
            | {"drawsample", "validatemap"},
        ),
        ("uncertainty", {"mapwitherror", "applicability"}),
    ],
)
def test_search_lists_exactly_the_relevant_algorithms(query, expected_names):
    assert search_toolbox(query) == expected_names


def test_example_model_algorithm_ids_are_stable(plugin):
    model_ids = {
        algorithm.id()
        for algorithm in plugin.provider.algorithms()
        if not hasattr(algorithm, "get_help")
    }
    assert model_ids == {
        "spatialfolds:Compare designs, validate and map",
        "spatialfolds:Monitors by year",
        "spatialfolds:Training and test layers",
    }

"""Runs inside QGIS Desktop: installs the zip archive, then runs each dialog twice."""

import gc
import os
import sys
from pathlib import Path

import processing
import pyplugin_installer
from desktop_inspector import check_inspector
from desktop_run_editor import check_run_editor
from desktop_session import PLUGIN_NAME, process_events, start_session, wait_until
from processing.core.ProcessingResults import resultsList
from qgis import utils
from qgis.core import QgsApplication, QgsProcessingOutputLayerDefinition, QgsProject, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QAction, QComboBox

OUTPUT_DIRECTORY = Path(os.environ["DESKTOP_OUTPUT_DIRECTORY"])
RUN_TIMEOUT_SECONDS = 60
# These algorithms require only INPUT and a prediction area.
DESIGN_ALGORITHMS = (
    "blockfolds",
    "nndm",
    "knndm",
    "clusterfolds",
    "locationfolds",
    "randomfolds",
    "ballfolds",
    "comparedesigns",
)
project = QgsProject.instance()


def create_dialog(algorithm_name, parameters):
    """Return the dialog of one of the plugin's algorithms, initialised with `parameters`."""
    return processing.createAlgorithmDialog(f"spatialfolds:{algorithm_name}", parameters)


def run_dialog_twice(algorithm_name, parameters):
    """Run a dialog twice, save screenshots, and return a description of the runs and layers."""
    initial_layer_ids = set(project.mapLayers())
    dialog = create_dialog(algorithm_name, parameters)
    # By default, QGIS inserts output layers directly above the active layer.
    utils.iface.setActiveLayer(project.layerTreeRoot().findLayers()[-1].layer())
    dialog.resize(1000, 800)
    dialog.show()
    process_events(0.2)
    dialog.grab().save(str(OUTPUT_DIRECTORY / f"dialog-{algorithm_name}.png"))

    success_flags = []
    task_ids = []
    dialog.algorithmFinished.connect(lambda is_successful, _: success_flags.append(is_successful))
    QgsApplication.taskManager().taskAdded.connect(task_ids.append)
    for run_count in (1, 2):
        dialog.showParameters()
        dialog.runButton().click()
        wait_until(lambda run_count=run_count: len(success_flags) == run_count, RUN_TIMEOUT_SECONDS)
        process_events(0.2)
    QgsApplication.taskManager().taskAdded.disconnect(task_ids.append)

    added_layers = [
        layer
        for layer_id, layer in project.mapLayers().items()
        if layer_id not in initial_layer_ids
    ]
    results = {
        "success_flags": success_flags,
        "task_count": len(task_ids),
        "renderer_types": sorted(
            layer.renderer().type() for layer in added_layers if layer.isSpatial()
        ),
        "layer_names": [layer.name() for layer in added_layers],
        "layer_order": [node.name() for node in project.layerTreeRoot().findLayers()],
    }
    dialog.close()
    utils.iface.mapCanvas().zoomToFullExtent()
    process_events(0.5)
    utils.iface.mainWindow().grab().save(str(OUTPUT_DIRECTORY / f"map-{algorithm_name}.png"))
    project.removeMapLayers([layer.id() for layer in added_layers])
    return results


def get_options(combo_box):
    """Return the item texts of `combo_box`."""
    return [combo_box.itemText(index) for index in range(combo_box.count())]


def read_combo_box(algorithm_name, parameters, parameter_name):
    """Return the options and the initial selection of the widget for `parameter_name`."""
    dialog = create_dialog(algorithm_name, parameters)
    dialog.show()
    combo_box = sip.cast(dialog.mainWidget().wrappers[parameter_name].wrappedWidget(), QComboBox)
    state = {"options": get_options(combo_box), "selection": combo_box.currentText()}
    dialog.close()
    return state


def read_table_dialog_options(data_directory):
    """Return the options of all combo boxes in a dialog whose INPUT has no geometry."""
    table = project.addMapLayer(QgsVectorLayer(str(data_directory / "monitors.csv"), "monitors"))
    parameters = {"INPUT": table, "X_FIELD": "lon", "Y_FIELD": "lat", "INPUT_CRS": "EPSG:4326"}
    dialog = create_dialog("nndm", parameters)
    dialog.show()
    options = [
        option for combo_box in dialog.findChildren(QComboBox) for option in get_options(combo_box)
    ]
    dialog.close()
    return options


def get_plugin_state():
    """Return whether the provider is registered, a module is imported, and the action exists."""
    gc.collect()
    provider = QgsApplication.processingRegistry().providerById("spatialfolds")
    return {
        "has_provider": provider is not None,
        "has_modules": any(name.startswith(PLUGIN_NAME) for name in sys.modules),
        "has_action": bool(utils.iface.mainWindow().findChild(QAction, "spatialFoldsInspectFolds")),
    }


def install_plugin():
    """Install the zip archive, and return the directory of its example data."""
    pyplugin_installer.instance().installFromZipFile(os.environ["DESKTOP_ARCHIVE_PATH"])
    plugin_class = type(utils.plugins[PLUGIN_NAME])
    plugin_directory = Path(plugin_class.__init__.__code__.co_filename).parents[1]
    return plugin_directory / "examples" / "data"


def add_input_layers(data_directory):
    """Add the boundary, the samples and the samples with folds to the project, and return them."""
    boundary = QgsVectorLayer(str(data_directory / "boundary.geojson"), "boundary")
    project.addMapLayer(boundary)
    boundary.renderer().symbol().setOpacity(0.1)
    # With a geographic CRS, every run transforms coordinates in its worker thread.
    samples = processing.run(
        "native:reprojectlayer",
        {
            "INPUT": str(data_directory / "soil.geojson"),
            "TARGET_CRS": "EPSG:4326",
            "OUTPUT": "memory:soil",
        },
    )["OUTPUT"]
    project.addMapLayer(samples)
    fold_layer = processing.run(
        "spatialfolds:blockfolds",
        {"INPUT": samples, "BUFFER": 300, "OUTPUT": "memory:soil with folds"},
    )["OUTPUT"]
    project.addMapLayer(fold_layer)
    for layer in (samples, fold_layer):
        project.layerTreeRoot().findLayer(layer).setItemVisibilityChecked(False)
    # Output layers must be inserted above this top layer, which would otherwise cover them.
    cover_layer = project.addMapLayer(boundary.clone(), False)
    project.layerTreeRoot().insertLayer(0, cover_layer).setName("cover")
    return boundary, samples, fold_layer


def make_dialog_parameters(boundary, samples, fold_layer, data_directory):
    """Return the parameters of each algorithm's dialog, by algorithm name."""
    area_parameters = {"INPUT": samples, "BOUNDARY": boundary}
    raster_paths = [str(data_directory / "elevation.tif")]
    return {
        **dict.fromkeys(DESIGN_ALGORITHMS, area_parameters),
        "bufferedloo": {
            "INPUT": samples,
            "BUFFER": 400,
            "ZONES": QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", project),
        },
        "autocorrelationrange": {"INPUT": samples, "RESPONSE": "carbon"},
        "crossvalidatesurface": {"INPUT": fold_layer, "BOUNDARY": boundary, "RESPONSE": "carbon"},
        "predictsurface": {**area_parameters, "RESPONSE": "carbon", "CELL_SIZE": 50},
        "scorepredictions": {"INPUT": fold_layer, "OBSERVED": "carbon", "PREDICTED": "sample"},
        "mapwitherror": {"INPUT": samples, "RESPONSE": "carbon", "PREDICTOR_RASTERS": raster_paths},
        "applicability": {"INPUT": fold_layer, "PREDICTOR_RASTERS": raster_paths},
        "spacetimefolds": {"INPUT": samples, "TIME": "sample"},
        "drawsample": {"MAP": raster_paths[0]},
        "validatemap": {
            "INPUT": samples,
            "OBSERVED": "carbon",
            "MAP": raster_paths[0],
            # A dialog takes the index of an option, here that of "simple".
            "SAMPLING": 2,
        },
        "installscikitlearn": {},
        "extractfold": {"INPUT": fold_layer},
        "exportfolds": {"INPUT": fold_layer},
    }


def run_session(output_directory):
    """Install, use, unload and reload the plugin, and return the values that the test checks."""
    utils.iface.mainWindow().resize(1300, 820)
    data_directory = install_plugin()
    boundary, samples, fold_layer = add_input_layers(data_directory)
    dialog_parameters = make_dialog_parameters(boundary, samples, fold_layer, data_directory)
    registry = QgsApplication.processingRegistry()

    results = {}
    results["runs"] = {
        name: run_dialog_twice(name, parameters) for name, parameters in dialog_parameters.items()
    }
    results["table_dialog_options"] = read_table_dialog_options(data_directory)
    results["labelled_message"] = registry.algorithmById(
        "spatialfolds:nndm"
    ).replace_parameter_names("Lower MIN_TRAIN.")
    results["algorithm_titles"] = [
        algorithm.displayName() for algorithm in registry.providerById("spatialfolds").algorithms()
    ]

    check_run_editor(fold_layer, output_directory)
    check_inspector(samples, output_directory)
    # The inspector is reading this layer when the plugin is unloaded.
    utils.iface.setActiveLayer(fold_layer)
    process_events(0.02)
    utils.unloadPlugin(PLUGIN_NAME)
    results["unloaded_state"] = get_plugin_state()
    utils.loadPlugin(PLUGIN_NAME)
    utils.startPlugin(PLUGIN_NAME)
    results["kind_widget"] = read_combo_box("mapwitherror", {"INPUT": samples}, "KIND")
    results["time_widget"] = read_combo_box("spacetimefolds", {"INPUT": samples}, "TIME")
    results["report_names"] = [result.name for result in resultsList.getResults()]
    results["reloaded_state"] = get_plugin_state()
    results["run_after_reload"] = run_dialog_twice("nndm", dialog_parameters["nndm"])
    return results


start_session(run_session)

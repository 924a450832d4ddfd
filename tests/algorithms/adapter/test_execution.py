"""Extents, failures, files, threads and cancellation of the runs in each fold."""

import subprocess
import threading
from pathlib import Path

import numpy as np
import pytest
from algorithm_runs import (
    CELL_SIZE,
    EXTENT,
    FOLD_COUNT,
    FOLDS,
    ORIGIN,
    ROW_COUNT,
    VALUES,
    XY,
    SingleAlgorithmProvider,
    compute_idw_predictions,
    cross_validate,
    get_predictions,
    make_idw_run,
    make_parameters,
    make_run,
    make_samples,
    register_callback,
    register_provider,
    start_model,
)
from layers import (
    RecordingFeedback,
    make_memory_layer,
    read_attributes,
    read_bands,
    run_algorithm,
    write_raster,
)
from make_models import StepOutput
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingUtils,
    QgsRectangle,
)
from qgis.PyQt.QtCore import QEventLoop, QTimer
from requirements import require_programs

TASK_TIMEOUT_MILLISECONDS = 120_000


def write_constant_raster(parameters, value=60):
    write_raster(parameters["OUTPUT"], [[[value]]], (ORIGIN[0], 400, 0, ORIGIN[1] + 400, 0, -400))


def list_temporary_files():
    return {path for path in Path(QgsProcessingUtils.tempFolder()).rglob("*") if path.is_file()}


def run_as_task(parameters, feedback):
    """Run the algorithm as QGIS Desktop does, and return its results, or None if it fails."""
    registry = QgsApplication.processingRegistry()
    algorithm = registry.algorithmById("spatialfolds:crossvalidatealgorithm")
    context = QgsProcessingContext()
    task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
    outcomes = []
    event_loop = QEventLoop()
    task.executed.connect(lambda is_ok, results: outcomes.append(results if is_ok else None))
    task.executed.connect(event_loop.quit)
    QTimer.singleShot(TASK_TIMEOUT_MILLISECONDS, event_loop.quit)
    QgsApplication.taskManager().addTask(task)
    event_loop.exec()
    (results,) = outcomes
    return results


@pytest.mark.parametrize(
    "extent",
    [None, "@train", "500100,500200,5000100,5000200", "15,15.001,45.15,45.154 [EPSG:4326]"],
)
def test_extent_is_equal_in_all_folds_and_contains_all_samples(extent):
    extents = []

    def record_extent(algorithm, parameters, context, feedback):
        crs = algorithm.parameterAsSource(parameters, "TRAIN", context).sourceCrs()
        extents.append(algorithm.parameterAsExtent(parameters, "EXTENT", context, crs))
        write_constant_raster(parameters)

    with register_callback(record_extent) as run:
        run["inputs"]["EXTENT"] = extent
        cross_validate(make_samples(), run)
    assert extents == [extents[0]] * FOLD_COUNT
    assert extents[0].contains(QgsRectangle(*XY.min(axis=0) - 1, *XY.max(axis=0) + 1))
    assert extents[0].width() < 1000


def test_extent_of_model_step_covers_test_rows(tmp_path):
    builder = start_model()
    builder.add_step(
        "grid",
        "gdal:gridinversedistance",
        {"OUTPUT": "surface"},
        INPUT="@samples",
        Z_FIELD="value",
        EXTRA="-outsize 100 100",
    )
    run = make_run(builder.save(tmp_path / "grid.model3"), {"samples": "@train"})
    actual = get_predictions(cross_validate(make_samples(), run))
    assert actual == pytest.approx(compute_idw_predictions(), abs=1)


def test_failed_fold_is_counted_with_its_message():
    calls = []

    def fail_in_second_fold(algorithm, parameters, context, feedback):
        calls.append(parameters)
        if len(calls) == 2:
            raise QgsProcessingException("The matrix is singular")
        write_constant_raster(parameters)

    with register_callback(fail_in_second_fold) as run:
        results = cross_validate(make_samples(), run)
    assert results["scores"]["completed"] == [FOLD_COUNT - 1]
    assert "'testing:callback': 1, with the message: The matrix is singular" in results["warnings"]
    assert np.isnan(get_predictions(results)).tolist() == (FOLDS == 2).tolist()


def test_failure_in_every_fold_raises_the_message():
    def raise_error(*arguments):
        raise ValueError("unsupported kernel")

    with (
        register_callback(raise_error) as run,
        pytest.raises(QgsProcessingException, match="ValueError: unsupported kernel"),
    ):
        cross_validate(make_samples(), run, MODELS="idw")


def test_undeclared_nodata_code_is_not_scored():
    cell_values = iter([60, -9999, -3.4e38])

    def write_next_value(algorithm, parameters, context, feedback):
        write_constant_raster(parameters, next(cell_values))

    with register_callback(write_next_value) as run:
        results = cross_validate(make_samples(), run)
    assert np.isnan(get_predictions(results)).tolist() == (FOLDS > 1).tolist()


def test_files_of_each_fold_are_deleted_before_the_next():
    initial_files = list_temporary_files()
    file_counts = []

    def count_files(algorithm, parameters, context, feedback):
        write_constant_raster(parameters)
        file_counts.append(len(list_temporary_files() - initial_files))

    with register_callback(count_files) as run:
        cross_validate(make_samples(), run)
    assert file_counts == [3] * FOLD_COUNT
    assert list_temporary_files() <= initial_files


def test_temporary_directory_of_session_is_unchanged():
    directory = QgsProcessingUtils.tempFolder()

    def create_temporary_path(algorithm, parameters, context, feedback):
        algorithm.parameterAsOutputLayer({"OUTPUT": "TEMPORARY_OUTPUT"}, "OUTPUT", context)
        write_constant_raster(parameters)

    with register_callback(create_temporary_path) as run:
        cross_validate(make_samples(), run)
    assert QgsProcessingUtils.tempFolder() == directory


def test_output_files_of_run_and_model_are_not_written(tmp_path):
    paths = [tmp_path / name for name in ("surface.tif", "copy.gpkg", "final.tif")]
    builder = start_model()
    builder.add_step("copy", "native:savefeatures", {}, INPUT="@samples", OUTPUT=str(paths[1]))
    builder.add_step(
        "grid",
        "gdal:gridnearestneighbor",
        {"OUTPUT": "surface"},
        INPUT=StepOutput("copy", "OUTPUT"),
        Z_FIELD="value",
    )
    model_path = builder.save(tmp_path / "model.model3")
    (output,) = builder.model.destinationParameterDefinitions()
    model_run = make_run(model_path, {"samples": "@train", output.name(): str(paths[2])})
    initial_files = list_temporary_files()
    results = cross_validate(make_samples(), make_idw_run(OUTPUT=str(paths[0])), model_run)
    assert results["scores"]["n"] == [ROW_COUNT] * 2
    assert list(tmp_path.iterdir()) == [model_path]
    assert list_temporary_files() <= initial_files


@pytest.mark.parametrize("is_step", [False, True])
def test_output_does_not_overwrite_input_of_run(is_step, tmp_path):
    table_path = tmp_path / "lookup.csv"
    table_path.write_text("cv,region\n1,west\n")
    inputs = {"FIELD": "cv", "INPUT_2": str(table_path), "FIELD_2": "cv"}
    run = make_run("native:joinattributestable", {"INPUT": "@train", **inputs})
    if is_step:
        builder = start_model()
        builder.add_step(
            "join", "native:joinattributestable", {"OUTPUT": "joined"}, INPUT="@samples", **inputs
        )
        run = make_run(builder.save(tmp_path / "join.model3"), {"samples": "@train"})
    with pytest.raises(QgsProcessingException, match="SCORES would overwrite ALGORITHM_PARAMETERS"):
        cross_validate(make_samples(), make_idw_run(), run, SCORES=str(table_path))
    assert table_path.read_text() == "cv,region\n1,west\n"


def test_output_file_in_nested_model_is_rejected(tmp_path):
    inner_builder = start_model("inner")
    inner_builder.add_step(
        "copy", "native:centroids", {}, INPUT="@samples", OUTPUT=str(tmp_path / "copy.gpkg")
    )
    with register_provider(SingleAlgorithmProvider(inner_builder.model)):
        builder = start_model("outer")
        builder.add_step("inner", "testing:inner", {}, samples="@samples")
        run = make_run(builder.save(tmp_path / "outer.model3"), {"samples": "@train"})
        with pytest.raises(QgsProcessingException, match="not possible in a nested model"):
            cross_validate(make_samples(), run)


@pytest.mark.parametrize("is_step", [False, True])
def test_modification_of_existing_raster_is_rejected(is_step, tmp_path):
    raster_path = str(tmp_path / "surface.tif")
    write_constant_raster({"OUTPUT": raster_path})
    inputs = {"INPUT_RASTER": raster_path, "FIELD": "value"}
    run = make_run("gdal:rasterize_over", {"INPUT": "@train", **inputs})
    if is_step:
        builder = start_model()
        builder.add_step("burn", "gdal:rasterize_over", {}, INPUT="@samples", **inputs)
        run = make_run(builder.save(tmp_path / "burn.model3"), {"samples": "@train"})
    with pytest.raises(QgsProcessingException, match="would modify existing data"):
        cross_validate(make_samples(), run)


@pytest.mark.parametrize("is_thread_safe", [True, False])
def test_task_runs_algorithm_in_main_thread_only_if_required(is_thread_safe):
    is_main_thread = []

    def record_thread(algorithm, parameters, context, feedback):
        is_main_thread.append(threading.current_thread() is threading.main_thread())
        write_constant_raster(parameters)

    with register_callback(record_thread, is_thread_safe) as run:
        results = run_as_task(make_parameters(make_samples(), run), RecordingFeedback())
    assert is_main_thread == [not is_thread_safe] * FOLD_COUNT
    assert results["RMSE"] == pytest.approx(np.sqrt(np.mean((VALUES - 60) ** 2)))


def test_task_runs_model_and_reports_progress(tmp_path):
    builder = start_model()
    builder.add_step(
        "cells", "qgis:voronoipolygons", {"OUTPUT": "cells"}, INPUT="@samples", BUFFER=100
    )
    model_run = make_run(builder.save(tmp_path / "cells.model3"), {"samples": "@train"})
    feedback = RecordingFeedback()
    percentages = []
    feedback.progressChanged.connect(percentages.append)
    results = run_as_task(make_parameters(make_samples(), make_idw_run(), model_run), feedback)
    assert results["METRIC"] == "RMSE"
    assert len([percentage for percentage in percentages if 20 < percentage < 80]) > 4 * FOLD_COUNT


@pytest.mark.parametrize("is_thread_safe", [True, False])
def test_cancellation_reaches_running_algorithm(is_thread_safe):
    parent_feedback = RecordingFeedback()
    initial_files = list_temporary_files()
    is_cancelled = []

    def cancel_parent(algorithm, parameters, context, feedback):
        parent_feedback.cancel()
        is_cancelled.append(feedback.isCanceled())

    with register_callback(cancel_parent, is_thread_safe) as run:
        results = run_as_task(make_parameters(make_samples(), run), parent_feedback)
    assert results is None
    assert is_cancelled == [True]
    assert list_temporary_files() <= initial_files


def test_cancellation_kills_silent_program_that_blocks_main_thread():
    parent_feedback = RecordingFeedback()
    original_class = subprocess.Popen
    lines = []

    def run_program(algorithm, parameters, context, feedback):
        # As in GRASS, a child of the program does the work, and inherits the pipe.
        command = ["sh", "-c", "echo started; (sleep 20; echo finished); true"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            for line in process.stdout:
                lines.append(line)
                QTimer.singleShot(200, parent_feedback.cancel)

    with register_callback(run_program, is_thread_safe=False) as run:
        results = run_as_task(make_parameters(make_samples(), run), parent_feedback)
    assert results is None
    assert lines == ["started\n"]
    assert subprocess.Popen is original_class


def get_grass_spline_id():
    """Return the id of v.surf.rst, whose provider has different ids in different QGIS versions."""
    require_programs("grass")
    registry = QgsApplication.processingRegistry()
    return (registry.providerById("grass") or registry.providerById("grass7")).id() + ":v.surf.rst"


def test_grass_spline_in_task_equals_direct_run_and_leaves_no_files(tmp_path):
    is_test = FOLDS == 2
    inputs = {
        "zcolumn": "value",
        "GRASS_REGION_PARAMETER": EXTENT,
        "GRASS_REGION_CELLSIZE_PARAMETER": CELL_SIZE,
    }
    run = make_run(get_grass_spline_id(), {"input": "@train", **inputs}, output="elevation")
    samples = make_samples(halves=np.where(is_test, 1, 2))
    residual_path = str(tmp_path / "residuals.csv")
    parameters = make_parameters(samples, run, FOLD_FIELD="halves", RESIDUALS=residual_path)
    initial_files = list_temporary_files()
    run_as_task(parameters, RecordingFeedback())
    assert list_temporary_files() <= initial_files

    train = make_memory_layer(XY[~is_test], value=VALUES[~is_test])
    run_algorithm(run["algorithm"], input=train, elevation=tmp_path / "spline.tif", **inputs)
    (cells,) = read_bands(tmp_path / "spline.tif").values()
    columns, rows = ((XY[is_test] - ORIGIN) // CELL_SIZE).astype(int).T
    actual = np.array(read_attributes(residual_path)["predicted"], dtype=float)[is_test]
    assert actual == pytest.approx(cells[::-1][rows, columns], rel=1e-5)


def test_failure_message_has_no_password():
    def raise_connection_error(*_):
        raise QgsProcessingException("Cannot open PG:dbname=soil password='secret' user=ann")

    expected_failure = pytest.raises(QgsProcessingException, match="dbname=soil")
    with register_callback(raise_connection_error) as run, expected_failure as failure:
        cross_validate(make_samples(), run)
    assert "secret" not in str(failure.value)


def make_gdal_grid_run(**inputs):
    return make_run("gdal:gridnearestneighbor", {"INPUT": "@train", "Z_FIELD": "value", **inputs})


def test_gdal_extent_in_scientific_notation_is_read():
    runs = [
        make_gdal_grid_run(EXTRA=f"-txe {west} 500400 -tye 5000000 5000400 -outsize 8 8")
        for west in ("500000", "5E5")
    ]
    expected, actual = (get_predictions(cross_validate(make_samples(), run)) for run in runs)
    assert actual == pytest.approx(expected)


def test_unbounded_number_rejects_nan_without_listing_bounds():
    with pytest.raises(QgsProcessingException, match="NODATA must be a number, but is 'nan'"):
        cross_validate(make_samples(), make_gdal_grid_run(NODATA=np.nan))


def test_grass_idw_of_other_field_than_response_is_rejected():
    algorithm_id = get_grass_spline_id().replace("rst", "idw")
    run = make_run(algorithm_id, {"input": "@train", "column": "covariate"})
    with pytest.raises(QgsProcessingException, match="uses the field 'covariate'"):
        cross_validate(make_samples(), run)

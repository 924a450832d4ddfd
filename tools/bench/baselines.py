"""Benchmark the core against other libraries, and against elementary operations."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, Callable, NamedTuple

import networkx
import numpy as np
import verde
from datasets import TARGETS, generate_points, sf, write_layer
from markdown_tables import print_ratio_header, print_ratio_row
from measurement import measure_in_subprocess, measure_qgis_process, time_fastest_run
from mount import REPOSITORY_ROOT
from pykrige import OrdinaryKriging
from sandbox import Profile
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist
from shapely.geometry import box
from sklearn.cluster import KMeans
from sklearn.ensemble import RandomForestRegressor
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.model_selection import GroupKFold, KFold, PredefinedSplit

MILLION = 1_000_000
# Prints the seconds from the import of the plugin to the end of its initialisation.
PLUGIN_LOAD_SCRIPT = """
import pathlib, time, mount, sandbox

import_plugin = mount.import_plugin

def import_plugin_with_timer():
    global start_time
    start_time = time.perf_counter()
    return import_plugin()

mount.import_plugin = import_plugin_with_timer
application, plugin = sandbox.start_qgis(sandbox.Profile(pathlib.Path({directory!r})))
print(time.perf_counter() - start_time)
application.exitQgis()
"""

get_points = cache(generate_points)
get_clustered_points = partial(get_points, "clustered")


class BenchmarkCase(NamedTuple):
    """A job whose time should be at most `max_ratio` times that of `baseline_job`."""

    name: str
    job: Callable[[], Any]
    baseline_name: str
    baseline_job: Callable[[], Any]
    max_ratio: float
    measures_memory: bool = False
    # Returns a sentence that is printed below the table.
    make_note: Callable[[], str] | None = None


def _compute_pairwise_distances(xy: np.ndarray) -> None:
    """Compute and discard all pairwise distances, in chunks of 256 rows."""
    for start in range(0, len(xy), 256):
        cdist(xy[start : start + 256], xy)


def _measure_megabytes(job: Callable[[], Any]) -> float:
    """Run `job` in a subprocess, and return its increase in peak memory."""
    return measure_in_subprocess(lambda _: job()).megabytes


def _simulate_response(xy: np.ndarray) -> np.ndarray:
    """Return a periodic surface plus white noise, with one value for each row of `xy`."""
    noise = np.random.RandomState(0).normal(0, 0.3, len(xy))
    return np.sin(25 * xy[:, 0]) * np.sin(25 * xy[:, 1]) + noise


def _colour_graph_with_networkx(xy: np.ndarray, radius: float) -> None:
    """Colour the graph that joins the points within `radius` of each other."""
    graph = networkx.empty_graph(len(xy))
    graph.add_edges_from(cKDTree(xy).query_pairs(radius))
    networkx.greedy_color(graph, "largest_first")


def _describe_relative_inertia(xy: np.ndarray) -> str:
    """Return a sentence that compares the inertia of `cluster_folds` with that of `KMeans`."""
    fold_labels = sf.cluster_folds(xy).fold
    clusters = (xy[fold_labels == label] for label in range(1, 6))
    inertia = sum(((cluster - cluster.mean(axis=0)) ** 2).sum() for cluster in clusters)
    ratio = inertia / KMeans(5, random_state=0).fit(xy).inertia_
    return f"The cluster folds' inertia is {ratio:.2f} times that of `KMeans`."


def _build_designs_separately(xy: np.ndarray) -> list[float]:
    """Return the Wasserstein distance of each design that `compare_designs` builds."""
    side_length = np.ptp(xy, axis=0).max()
    builders = [sf.random_folds, sf.knndm]
    for block_count in (3, 5, 10, 20):
        builders.append(partial(sf.block_folds, block_size=side_length / block_count))
    if len(xy) <= 10_000:
        builders.append(sf.nndm)
    return [build(xy, targets=TARGETS).w for build in builders]


def _compute_hexagon_distances(xy: np.ndarray) -> np.ndarray:
    """Return each point's distance to its training set under hexagonal block folds."""
    return sf.block_folds(xy, shape="hexagon").nearest_train


def generate_fold_cases() -> Iterator[BenchmarkCase]:
    """Yield the cases for the fold designs, the autocorrelation range and the design comparison."""
    for point_count, max_ratio in ((5_000, 4), (20_000, 2), (100_000, 0.2)):
        xy = get_clustered_points(point_count)
        job = partial(sf.nndm, xy, TARGETS)
        yield BenchmarkCase(
            f"NNDM, {point_count:,}",
            job,
            "all pairwise distances",
            partial(_compute_pairwise_distances, xy),
            max_ratio,
            measures_memory=point_count == 100_000,
        )
    uniform_xy = get_points("uniform", MILLION)
    small_xy = get_clustered_points(5_000)
    medium_xy = get_clustered_points(20_000)
    large_xy = get_clustered_points(MILLION)
    yield BenchmarkCase(
        "NNDM, 1,000,000 uniform",
        partial(sf.nndm, uniform_xy, TARGETS),
        "KD-tree and all nearest neighbours",
        lambda: cKDTree(uniform_xy).query(uniform_xy, 2),
        10,
    )
    yield BenchmarkCase(
        "buffered LOO, 5,000",
        lambda: sf.buffered_loo(small_xy, 0.03).nearest_train,
        "all pairwise distances",
        partial(_compute_pairwise_distances, small_xy),
        2,
    )
    yield BenchmarkCase(
        "buffered LOO, a city of 200,000",
        partial(sf.buffered_loo, get_points("city", 200_000), 0.01),
        "the same job at 20,000",
        partial(sf.buffered_loo, get_points("city", 20_000), 0.01),
        15,
    )
    yield BenchmarkCase(
        "hexagonal blocks with `nearest_train`, a ring of 100,000",
        partial(_compute_hexagon_distances, get_points("ring", 100_000)),
        "the same job at 10,000",
        partial(_compute_hexagon_distances, get_points("ring", 10_000)),
        13,
    )
    verde_splitter = verde.BlockKFold(spacing=0.05, n_splits=5, shuffle=True, random_state=0)
    yield BenchmarkCase(
        "blocks, 1,000,000",
        lambda: list(sf.block_folds(large_xy, block_size=0.05).split()),
        "Verde `BlockKFold`",
        lambda: list(verde_splitter.split(large_xy)),
        1 / 5,
    )
    small_knndm_job = partial(sf.knndm, small_xy, TARGETS)
    large_knndm_job = partial(sf.knndm, get_clustered_points(200_000), TARGETS)
    yield BenchmarkCase(
        "kNNDM, 5,000",
        small_knndm_job,
        "all pairwise distances",
        partial(_compute_pairwise_distances, small_xy),
        20,
    )
    yield BenchmarkCase(
        "kNNDM, 200,000",
        large_knndm_job,
        "the same job at 5,000",
        small_knndm_job,
        60,
        measures_memory=True,
    )
    yield BenchmarkCase(
        "ball, 20,000",
        partial(sf.ball_folds, medium_xy, radius=0.01),
        "KD-tree and networkx `greedy_color`",
        partial(_colour_graph_with_networkx, medium_xy, 0.01),
        1 / 5,
    )
    site_indices = np.random.RandomState(0).randint(50_000, size=MILLION)
    repeated_xy = large_xy[site_indices]
    yield BenchmarkCase(
        "location, 1,000,000 at 50,000 sites",
        lambda: list(sf.location_folds(repeated_xy, site=site_indices, k=5).split()),
        "`GroupKFold`",
        lambda: list(GroupKFold(5).split(repeated_xy, groups=site_indices)),
        1 / 2,
    )
    yield BenchmarkCase(
        "cluster, 1,000,000",
        lambda: sf.cluster_folds(large_xy).fold,
        "`KMeans`",
        lambda: KMeans(5, random_state=0).fit(large_xy),
        1 / 2,
        make_note=partial(_describe_relative_inertia, large_xy),
    )
    yield BenchmarkCase(
        "random, 1,000,000",
        lambda: list(sf.random_folds(large_xy).split()),
        "shuffled `KFold`",
        lambda: list(KFold(5, shuffle=True).split(large_xy)),
        1,
    )
    yield BenchmarkCase(
        "autocorrelation range, 1,000,000",
        partial(sf.autocorrelation_range, large_xy, _simulate_response(large_xy)),
        "the same job at 20,000",
        partial(sf.autocorrelation_range, medium_xy, _simulate_response(medium_xy)),
        3,
    )
    for point_count in (500, 100_000):
        xy = get_clustered_points(point_count)
        yield BenchmarkCase(
            f"design comparison, {point_count:,}",
            partial(sf.compare_designs, xy, TARGETS),
            "its designs, built separately",
            partial(_build_designs_separately, xy),
            1.5,
        )


def generate_design_option_cases() -> Iterator[BenchmarkCase]:
    """Yield cases that compare a design with an option to the same design without it."""
    random_state = np.random.RandomState(0)
    xy = get_clustered_points(5_000)
    site_indices = random_state.randint(5_000, size=200_000)
    days = random_state.randint(365, size=200_000)
    repeated_xy = xy[site_indices]
    yield BenchmarkCase(
        "space-time, 200,000 rows",
        lambda: sf.space_time_folds(repeated_xy, days, site=site_indices).nearest_train,
        "location folds",
        lambda: sf.location_folds(repeated_xy, site=site_indices, k=5).nearest_train,
        2,
    )
    frequencies = random_state.normal(0, 4, (2, 8))
    knndm_job = partial(sf.knndm, xy, TARGETS)
    yield BenchmarkCase(
        "kNNDM in predictor space, 5,000",
        partial(
            knndm_job,
            space="predictors",
            predictors=np.sin(xy @ frequencies),
            target_predictors=np.sin(TARGETS @ frequencies),
        ),
        "kNNDM",
        knndm_job,
        2,
    )
    yield BenchmarkCase(
        "kNNDM, 3 repeats",
        partial(knndm_job, repeats=3),
        "3 single runs",
        lambda: [knndm_job(seed=seed) for seed in (1, 2, 3)],
        1.05,
    )
    squares = [box(*corner, *(corner + 0.1)) for corner in np.mgrid[:10, :10].reshape(2, -1).T / 10]
    block_layer_job = partial(sf.block_folds, repeated_xy, block_layer=squares)
    yield BenchmarkCase(
        "blocks with predefined folds, 200,000",
        partial(block_layer_job, block_fold_field=np.arange(100) % 5),
        "the same blocks, assigned automatically",
        block_layer_job,
        2,
    )
    auto_range_job = partial(sf.block_folds, xy, auto_range=True)
    responses = np.column_stack([_simulate_response(xy), _simulate_response(2 * xy)])
    yield BenchmarkCase(
        "blocks by the range of 2 responses",
        partial(auto_range_job, response=responses),
        "1 response",
        partial(auto_range_job, response=responses[:, 0]),
        2,
    )


def _cross_validate_kriging(xy: np.ndarray, designs: Any = (), **settings: Any) -> float:
    """Return the cross-validated RMSE of kriging. With no `designs`, it is leave-one-out."""
    response = _simulate_response(xy)
    return sf.cross_validate_surface(xy, response, designs, models="kriging", **settings).rmse


def _cross_validate_pykrige(xy: np.ndarray) -> None:
    """Run leave-one-out cross-validation with PyKrige, refitting the variogram in each fold."""
    response = _simulate_response(xy)
    for test_index in range(len(xy)):
        train_xy = np.delete(xy, test_index, 0)
        train_response = np.delete(response, test_index)
        model = OrdinaryKriging(*train_xy.T, train_response, "exponential", nlags=15)
        model.execute("points", *xy[test_index])


def _predict_kriging_raster(xy: np.ndarray, cell_size: float = 0.001) -> None:
    """Fit the default surface, and predict a raster over the unit square."""
    surface = sf.fit_surface(xy, _simulate_response(xy))
    list(surface.predict_grid(surface.map_grid(box(0, 0, 1, 1), cell_size)))


def _predict_pykrige_raster(xy: np.ndarray) -> None:
    """Predict a 1,000 × 1,000 raster with the fastest of PyKrige's back ends."""
    model = OrdinaryKriging(*xy.T, _simulate_response(xy), "exponential")
    axis = np.linspace(0, 1, 1_000)
    predict_two_rows = partial(model.execute, "grid", axis, axis[:2])
    backend = min(
        ("vectorized", "loop", "C"),
        key=lambda name: time_fastest_run(partial(predict_two_rows, backend=name), 0.05),
    )
    # Predicting the whole grid in one call would need over 20 GB.
    for strip in np.split(axis, 50):
        model.execute("grid", axis, strip, backend=backend)


def _make_inversion_job(xy: np.ndarray) -> Callable[[], Any]:
    """Return a job that inverts an exponential covariance matrix of the points `xy`."""
    covariance = np.exp(-cdist(xy, xy) / 0.2) + 0.1 * np.eye(len(xy))
    return partial(np.linalg.inv, covariance)


def _select_with_forest(xy: np.ndarray, predictors: np.ndarray, response: np.ndarray) -> Any:
    """Return the surface of a forest that is fitted to the predictors that it selects."""
    return sf.fit_surface(xy, response, "forest", predictors=predictors, selection="forward")


def _select_with_scikit_learn(data: Any) -> None:
    """Select predictors of `data` on our inner folds and all cores, until the error stops falling.

    The forest has only 32 trees, and is not refitted afterwards, which favours this baseline.
    """
    from spatialfolds.models.inner_folds import make_inner_folds

    SequentialFeatureSelector(
        RandomForestRegressor(32, max_features=0.5, min_samples_split=5, random_state=1),
        n_features_to_select="auto",
        tol=1e-12,
        scoring="neg_mean_squared_error",
        cv=PredefinedSplit(make_inner_folds(data, 1)),
        n_jobs=-1,
    ).fit(data.values, data.observed)


def generate_selection_cases() -> Iterator[BenchmarkCase]:
    """Yield the case for the forward selection of 3 informative predictors among 30."""
    xy = get_clustered_points(200)
    random_state = np.random.RandomState(0)
    predictors = random_state.normal(size=(len(xy), 30))
    response = predictors[:, :3] @ [1, 0.7, 0.5] + random_state.normal(0, 0.5, len(xy))
    yield BenchmarkCase(
        "forward selection and a forest, 200 × 30 predictors",
        partial(_select_with_forest, xy, predictors, response),
        "`SequentialFeatureSelector`",
        lambda: _select_with_scikit_learn(
            sf.fit_surface(xy, response, "linear", predictors=predictors).data
        ),
        1 / 2,
    )


def generate_kriging_cases() -> Iterator[BenchmarkCase]:
    """Yield the cases for cross-validating and predicting kriged surfaces."""
    xy = get_clustered_points(1_000)
    yield BenchmarkCase(
        "kriging LOO, fixed variogram, 1,000",
        partial(_cross_validate_kriging, xy, nugget=0.1, partial_sill=1, range_parameter=0.2),
        "one matrix inversion",
        _make_inversion_job(xy),
        5,
    )
    xy = get_clustered_points(500)
    yield BenchmarkCase(
        "kriging LOO, refitted, 500",
        partial(_cross_validate_kriging, xy),
        "a PyKrige loop",
        partial(_cross_validate_pykrige, xy),
        1 / 3,
    )
    yield BenchmarkCase(
        "kriged raster, 1,000 × 1,000 from 500",
        partial(_predict_kriging_raster, xy),
        "PyKrige's fastest back end",
        partial(_predict_pykrige_raster, xy),
        1 / 2,
    )
    inversion_job = _make_inversion_job(get_clustered_points(2_000))
    for point_count, max_ratio in ((2_000, 40), (5_000, 120)):
        xy = get_clustered_points(point_count)
        yield BenchmarkCase(
            f"default validation under NNDM, {point_count:,}",
            partial(sf.cross_validate_surface, xy, _simulate_response(xy), sf.nndm(xy, TARGETS)),
            "one matrix inversion at 2,000",
            inversion_job,
            max_ratio,
        )
    yield BenchmarkCase(
        "kriged raster, 500 × 500 from 2,000",
        partial(_predict_kriging_raster, get_clustered_points(2_000), 0.002),
        "one matrix inversion",
        inversion_job,
        20,
    )
    small_xy = get_clustered_points(10_000)
    large_xy = get_clustered_points(100_000)
    large_job = partial(_cross_validate_kriging, large_xy, sf.random_folds(large_xy))
    yield BenchmarkCase(
        "local kriging, 100,000, 5 folds",
        large_job,
        "the same job at 10,000",
        partial(_cross_validate_kriging, small_xy, sf.random_folds(small_xy)),
        15,
        measures_memory=True,
    )


def _measure_large_layer(name: str, profile: Profile, directory: Path) -> None:
    """Print the time of block folds on 1,000,000 points, relative to copying the layer."""
    xy = get_clustered_points(MILLION) * 1e5 + [45e4, 53e5]
    input_path = write_layer(directory / "million.gpkg", 32633, xy)
    copy_seconds, _ = measure_qgis_process(
        profile, "native:savefeatures", INPUT=input_path, OUTPUT=directory / "copy.gpkg"
    )
    seconds, megabytes = measure_qgis_process(
        profile, "blockfolds", INPUT=input_path, BLOCK_SIZE=5_000, OUTPUT=directory / "folds.gpkg"
    )
    ratio = seconds / copy_seconds
    print_ratio_row(name, seconds, "`native:savefeatures`", ratio, 1.5, megabytes)


def _measure_plugin_load(name: str, directory: Path) -> None:
    """Print the shortest time to load the plugin, in 3 new processes."""
    durations = []
    for run_index in range(3):
        script = PLUGIN_LOAD_SCRIPT.format(directory=str(directory / f"loading{run_index}"))
        process = subprocess.run(
            [sys.executable, "-c", script],
            cwd=REPOSITORY_ROOT / "tools",
            capture_output=True,
            check=True,
        )
        durations.append(float(process.stdout))
    print_ratio_row(name, min(durations), "50 ms", min(durations) / 0.05, 1)


def run_benchmark(profile: Profile, directory: Path, is_selected: Callable[[str], bool]) -> None:
    """Print a row for each case whose name `is_selected` accepts."""
    print_ratio_header("Against baselines")
    cases = [
        *generate_fold_cases(),
        *generate_design_option_cases(),
        *generate_kriging_cases(),
        *generate_selection_cases(),
    ]
    notes = []
    for case in cases:
        if is_selected(case.name):
            seconds = time_fastest_run(case.job)
            ratio = seconds / time_fastest_run(case.baseline_job)
            megabytes = _measure_megabytes(case.job) if case.measures_memory else None
            print_ratio_row(
                case.name, seconds, case.baseline_name, ratio, case.max_ratio, megabytes
            )
            if case.make_note:
                notes.append(case.make_note())
    if is_selected(name := "`qgis_process`, blocks, 1,000,000"):
        _measure_large_layer(name, profile, directory)
    if is_selected(name := "loading the plugin"):
        _measure_plugin_load(name, directory)
    for note in notes:
        print(f"\n{note}")

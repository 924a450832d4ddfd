"""The snapshot's cases, written only with algorithm ids and public parameter names."""

from __future__ import annotations

from typing import Any, NamedTuple

from mount import REPOSITORY_ROOT
from reference_data import REFERENCE_DATA_DIRECTORY

EXAMPLE_DATA_DIRECTORY = REPOSITORY_ROOT / "examples" / "data"

# The file name extension of each output parameter that a case can request.
OUTPUT_EXTENSIONS = {
    **dict.fromkeys(["OUTPUT", "BLOCKS", "ZONES", "TRAIN", "TEST", "EXCLUDED"], ".gpkg"),
    **dict.fromkeys(["TABLE", "SCORES", "CONFUSION", "RESIDUALS", "AREAS"], ".gpkg"),
    **dict.fromkeys(["OUTPUT_RASTER", "OUTSIDE", "EXCEEDANCE"], ".tif"),
    "RECORD": ".json",
    "REPORT": ".html",
    "FOLDER": "",
}


class CaseOutput(NamedTuple):
    """A parameter value that refers to an output of another case, which is then run first."""

    case_name: str
    output_name: str = "OUTPUT"


class Case(NamedTuple):
    """One run of an algorithm."""

    algorithm: str
    output_names: list[str]
    parameters: dict[str, Any]


CASES: dict[str, Case] = {}


def add_case(name: str, algorithm: str, outputs: str, *inputs: Any, **parameters: Any) -> None:
    """Register the case `algorithm.name`.

    `outputs` lists output parameters, separated by spaces. `inputs` are dictionaries of
    parameters, which are merged in order and then overridden by `parameters`.
    """
    values_by_name = {key: value for group in (*inputs, parameters) for key, value in group.items()}
    CASES[f"{algorithm}.{name}"] = Case(algorithm, outputs.split(), values_by_name)


def get_example_path(file_name: str) -> str:
    """Return the path of a file of the example data."""
    return str(EXAMPLE_DATA_DIRECTORY / file_name)


def get_reference_path(file_name: str) -> str:
    """Return the path of a file of the public data."""
    return str(REFERENCE_DATA_DIRECTORY / file_name)


def get_table_parameters(file_name: str, epsg: int) -> dict[str, str]:
    """Return the parameters that read a CSV file of the public data as samples."""
    return {"INPUT": get_reference_path(file_name), "INPUT_CRS": f"EPSG:{epsg}"}


def make_rasters_parameter(*paths: str) -> dict[str, list[str]]:
    """Return the `PREDICTOR_RASTERS` parameter for `paths`."""
    return {"PREDICTOR_RASTERS": list(paths)}


SOIL = {"INPUT": get_example_path("soil.geojson")}
VALLEY = {"BOUNDARY": get_example_path("boundary.geojson")}
ADDRESSES = {"TARGETS": get_example_path("addresses.geojson")}
MONITORS = {"INPUT": get_example_path("monitors.csv"), "INPUT_CRS": "EPSG:4326"}
POLYGONS = {"INPUT": get_example_path("training.geojson")}
ORCHIDS = {"INPUT": get_example_path("orchids.geojson")}
TERRAIN = make_rasters_parameter(*map(get_example_path, ["elevation.tif", "moisture.tif"]))
IMAGE = make_rasters_parameter(get_example_path("image.tif"))
MEUSE = get_table_parameters("meuse.csv", 28992)
MEUSE_AREA = {"BOUNDARY": get_reference_path("meuse_area.geojson")}
MEUSE_RASTERS = make_rasters_parameter(
    *map(get_reference_path, ["meuse_dist.tif", "meuse_soil.tif"])
)
JURA = get_table_parameters("jura.csv", 21781)
SPLOT = get_table_parameters("splot.csv", 4326)
AUSTRALIA = get_table_parameters("australia_species.csv", 7845)
AUSTRALIA_BACKGROUND = get_table_parameters("australia_presence_background.csv", 7845)
AUSTRALIA_AREA = {"RASTER": get_reference_path("australia_bio5.tif")}
AUSTRALIA_CLIMATE = make_rasters_parameter(get_reference_path("australia_bio5.tif"))
GERMANY = get_table_parameters("germany_pm10.csv", 32632)
BRADYPUS = get_table_parameters("bradypus_presences.csv", 4326)
BRADYPUS_RASTERS = make_rasters_parameter(
    *map(get_reference_path, ["bradypus_bioclim.tif", "bradypus_biome.tif"])
)
LANDSAT = {
    "INPUT": get_reference_path("landsat_training.geojson"),
    "RESPONSE": "class",
    **make_rasters_parameter(get_reference_path("landsat.tif")),
}
SOIL_FOLDS = {"INPUT": CaseOutput("blockfolds.soil")}
MEUSE_FOLDS = {"INPUT": CaseOutput("knndm.meuse")}

# Drawing a report takes most of a second, so only one case of each type of report requests it.
# fmt: off
# Fold designs.
add_case("soil", "blockfolds", "OUTPUT BLOCKS REPORT", SOIL, VALLEY, BUFFER=200)
add_case("soil_hexagon", "blockfolds", "OUTPUT BLOCKS", SOIL, VALLEY,
         SHAPE="hexagon", BLOCK_SIZE=1700, ASSIGNMENT="random", REPEATS=2)
add_case("jura_voronoi", "blockfolds", "OUTPUT BLOCKS", JURA, SHAPE="voronoi", CLASS="Rock")
add_case("meuse_range", "blockfolds", "OUTPUT", MEUSE,
         AUTO_RANGE=True, RESPONSE=["zinc"], ASSIGNMENT="systematic")
add_case("splot_checkerboard", "blockfolds", "OUTPUT BLOCKS", SPLOT, ASSIGNMENT="checkerboard", K=2)
add_case("australia_background", "blockfolds", "OUTPUT", AUSTRALIA_BACKGROUND, PRESENCE="occ")
add_case("meuse", "nndm", "OUTPUT ZONES REPORT", MEUSE, MEUSE_AREA)
add_case("australia_cast", "nndm", "OUTPUT", AUSTRALIA, AUSTRALIA_AREA, RULE="cast")
add_case("meuse", "knndm", "OUTPUT", MEUSE, MEUSE_AREA)
add_case("soil", "knndm", "OUTPUT BLOCKS", SOIL, VALLEY)
add_case("polygons", "knndm", "OUTPUT", POLYGONS, VALLEY, CLASS="cover")
add_case("splot", "bufferedloo", "OUTPUT", SPLOT, BUFFER=50_000)
add_case("polygons", "bufferedloo", "OUTPUT ZONES", POLYGONS, BUFFER=500)
add_case("splot", "clusterfolds", "OUTPUT BLOCKS", SPLOT)
add_case("jura_features", "clusterfolds", "OUTPUT", JURA, FEATURES=["Co", "Ni"])
add_case("monitors", "locationfolds", "OUTPUT", MONITORS, SITE="station")
add_case("australia", "randomfolds", "OUTPUT", AUSTRALIA, CLASS="occ", K=3)
add_case("jura", "randomfolds", "OUTPUT", JURA, CLASS="Landuse", REPEATS=2)
add_case("meuse", "ballfolds", "OUTPUT", MEUSE, MEUSE_AREA, RADIUS=200)
add_case("germany_pm10", "spacetimefolds", "OUTPUT", GERMANY,
         TIME="date", SITE="station", K=3, K_TIME=3, TIME_BUFFER=7)
add_case("monitors_past_only", "spacetimefolds", "OUTPUT REPORT", MONITORS,
         TIME="year", K_TIME=3, PAST_ONLY=True)

# Design diagnostics and export.
add_case("meuse", "autocorrelationrange", "TABLE REPORT", MEUSE,
         RESPONSE="zinc", PREDICTORS=["dist"])
add_case("jura", "autocorrelationrange", "TABLE", JURA, RESPONSE="Ni", VARIOGRAM="spherical")
add_case("soil", "comparedesigns", "OUTPUT TABLE REPORT", SOIL_FOLDS, VALLEY)
add_case("meuse_predictor_space", "comparedesigns", "OUTPUT TABLE", MEUSE, MEUSE_AREA,
         MEUSE_RASTERS, SPACE="predictors", N_TARGETS=300)
add_case("soil", "extractfold", "TRAIN TEST EXCLUDED OUTPUT", SOIL_FOLDS, FOLD="2")
add_case("soil", "exportfolds", "FOLDER", SOIL_FOLDS, TERRAIN)

# Cross-validation and scoring.
VALIDATION_OUTPUTS = "SCORES RESIDUALS RECORD"
add_case("soil_every_model", "crossvalidatesurface", VALIDATION_OUTPUTS, SOIL_FOLDS, VALLEY,
         TERRAIN, RESPONSE="carbon",
         MODELS="mean,idw,linear,kriging,regression_kriging,forest,boosting")
add_case("meuse_ensemble_log", "crossvalidatesurface", VALIDATION_OUTPUTS, MEUSE_FOLDS,
         RESPONSE="zinc", PREDICTORS=["dist"], MODELS="linear,kriging,ensemble", TRANSFORM="log")
add_case("meuse_nndm_sweep", "crossvalidatesurface", f"{VALIDATION_OUTPUTS} REPORT",
         INPUT=CaseOutput("nndm.meuse"), RESPONSE="copper", MODELS="kriging,idw", SWEEP=True)
add_case("jura_auto_transform", "crossvalidatesurface", VALIDATION_OUTPUTS,
         INPUT=CaseOutput("randomfolds.jura"), RESPONSE="Cd", PREDICTORS=["Rock"],
         MODELS="linear,kriging", TRANSFORM="auto", NEIGHBOURS=20)
add_case("jura_forward_selection", "crossvalidatesurface", f"{VALIDATION_OUTPUTS} REPORT",
         INPUT=CaseOutput("randomfolds.jura"), RESPONSE="Cd", MODELS="linear,regression_kriging",
         PREDICTORS=["Rock", "Landuse", "Co", "Cr", "Ni", "Zn"], SELECTION="forward")
add_case("monitors_by_year", "crossvalidatesurface", VALIDATION_OUTPUTS,
         INPUT=CaseOutput("locationfolds.monitors"), RESPONSE="no2", BY="year")
add_case("monitors_space_time", "crossvalidatesurface", VALIDATION_OUTPUTS,
         INPUT=CaseOutput("spacetimefolds.monitors_past_only"), RESPONSE="no2", MODELS="idw")
add_case("polygons_classes", "crossvalidatesurface", f"{VALIDATION_OUTPUTS} CONFUSION REPORT",
         IMAGE, INPUT=CaseOutput("knndm.polygons"), RESPONSE="cover", MODELS="logistic,idw,forest")
add_case("australia_presence_absence", "crossvalidatesurface", VALIDATION_OUTPUTS,
         AUSTRALIA_CLIMATE, INPUT=CaseOutput("randomfolds.australia"), RESPONSE="occ",
         KIND="probability", MODELS="logistic,idw,boosting")
add_case("australia_background", "crossvalidatesurface", "SCORES", AUSTRALIA_CLIMATE,
         INPUT=CaseOutput("blockfolds.australia_background"), RESPONSE="occ",
         KIND="presence_background", MODELS="logistic")
add_case("soil_gdal_tuned", "crossvalidatealgorithm", f"{VALIDATION_OUTPUTS} REPORT", SOIL_FOLDS,
         RESPONSE="carbon", ALGORITHM="gdal:gridinversedistance", MODELS="kriging",
         ALGORITHM_PARAMETERS='{"INPUT": "@train", "Z_FIELD": "carbon", "EXTRA": "-outsize 60 60"}',
         PARAMETER_GRID='{"POWER": [1, 3]}')
add_case("jura", "scorepredictions", "SCORES", INPUT=JURA["INPUT"],
         OBSERVED="Cu", PREDICTED=["Ni", "Cr"], KIND="numeric", BY="Landuse")
add_case("meuse_classes", "scorepredictions", "SCORES CONFUSION REPORT", MEUSE_FOLDS,
         OBSERVED="soil", PREDICTED=["ffreq"], KIND="classes", FOLD_FIELD="fold")

# Surfaces and the area of applicability.
add_case("meuse_kriging_log", "predictsurface", "OUTPUT_RASTER REPORT", MEUSE, MEUSE_AREA,
         RESPONSE="zinc", MODEL="kriging", TRANSFORM="log", CELL_SIZE=80)
add_case("meuse_gaussian_process", "predictsurface", "OUTPUT_RASTER REPORT", MEUSE, MEUSE_RASTERS,
         RESPONSE="zinc", MODEL="gaussian_process", CELL_SIZE=80)
add_case("soil_ensemble", "predictsurface", "OUTPUT", SOIL, ADDRESSES, TERRAIN,
         RESPONSE="carbon", MODEL="ensemble")
add_case("monitors_by_year", "predictsurface", "OUTPUT", MONITORS, ADDRESSES,
         RESPONSE="no2", BY="year")
add_case("landsat_forest", "predictsurface", "OUTPUT_RASTER", LANDSAT,
         MODEL="forest", CELLS_PER_POLYGON=20, CELL_SIZE=120)
add_case("orchids_background", "predictsurface", "OUTPUT_RASTER", ORCHIDS, TERRAIN,
         KIND="presence_background", N_BACKGROUND=500)
add_case("meuse", "applicability", "OUTPUT_RASTER REPORT", MEUSE_FOLDS, MEUSE_RASTERS)
add_case("soil_weights", "applicability", "OUTPUT", SOIL_FOLDS, ADDRESSES, TERRAIN, WEIGHTS="2,1")

# Maps with their error.
MAP_OUTPUTS = "OUTPUT_RASTER OUTSIDE SCORES RECORD"
add_case("soil_threshold", "mapwitherror", f"{MAP_OUTPUTS} EXCEEDANCE REPORT", SOIL, VALLEY,
         TERRAIN, RESPONSE="carbon", THRESHOLD=35, CELL_SIZE=200)
add_case("soil_districts", "mapwitherror", "ZONAL_STATISTICS EXPECTED_ERROR", SOIL, VALLEY,
         RESPONSE="carbon", CELL_SIZE=200, ZONES=get_example_path("districts.geojson"))
add_case("orchids_2070", "mapwitherror", f"{MAP_OUTPUTS} ZONAL_STATISTICS", ORCHIDS, TERRAIN,
         KIND="presence_background", N_BACKGROUND=500,
         TARGET_RASTERS=list(map(get_example_path, ["elevation.tif", "moisture_2070.tif"])))
add_case("meuse", "mapwitherror", MAP_OUTPUTS, MEUSE, MEUSE_RASTERS, RESPONSE="zinc",
         MODELS="regression_kriging", CELL_SIZE=120)
add_case("monitors_by_year", "mapwitherror", "OUTPUT SCORES RECORD", MONITORS, ADDRESSES,
         RESPONSE="no2", BY="year", MODELS="kriging,idw", THRESHOLD=25)
add_case("splot_over_600_rows", "mapwitherror", "OUTPUT SCORES RECORD", SPLOT,
         RESPONSE="Species_richness", KIND="numeric", MODELS="idw", THRESHOLD=50,
         TARGETS=get_reference_path("splot_chile_targets.csv"))
add_case("polygons_classes", "mapwitherror", f"{MAP_OUTPUTS} CONFUSION REPORT", POLYGONS, IMAGE,
         RESPONSE="cover", MODELS="logistic,idw", CELLS_PER_POLYGON=4)
add_case("australia_presence_absence", "mapwitherror", MAP_OUTPUTS, AUSTRALIA, AUSTRALIA_CLIMATE,
         RESPONSE="occ", KIND="probability", MODELS="logistic,idw", CELL_SIZE=60_000)
add_case("bradypus_background", "mapwitherror", f"{MAP_OUTPUTS} REPORT", BRADYPUS, BRADYPUS_RASTERS,
         MODELS="logistic", KIND="presence_background", N_BACKGROUND=500)

# Sampling and design-based validation.
COVER_MAP = {"MAP": CaseOutput("mapwitherror.polygons_classes", "OUTPUT_RASTER")}
CARBON_MAP = {"MAP": CaseOutput("mapwitherror.soil_threshold", "OUTPUT_RASTER")}
add_case("classes", "drawsample", "OUTPUT REPORT", COVER_MAP)
add_case("lonlat", "drawsample", "OUTPUT", MAP=get_reference_path("bradypus_biome.tif"),
         STANDARD_ERROR=0.03)
add_case("boundary", "drawsample", "OUTPUT", VALLEY, SAMPLE_SIZE=60)
add_case("infill", "drawsample", "OUTPUT REPORT", SOIL, CARBON_MAP, SAMPLING="infill")
add_case("meuse_classes", "validatemap", "AREAS SCORES CONFUSION REPORT", MEUSE, OBSERVED="ffreq",
         MAP=get_reference_path("meuse_soil.tif"), SAMPLING="stratified")
add_case("stated_uncertainty", "validatemap", "SCORES REPORT", SOIL, CARBON_MAP,
         OBSERVED="carbon", SAMPLING="simple")
# fmt: on

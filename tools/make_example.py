"""Generate the synthetic example data in examples/data. No location or measurement is real.

All values come from one random state, so the order of the calls determines the data.
Coordinates are relative to `ORIGIN` until they are written.
"""

from __future__ import annotations

import csv
import json
from typing import Any

import numpy as np
from mount import REPOSITORY_ROOT
from osgeo import gdal, osr
from pyproj import Transformer
from shapely.geometry import Point, Polygon, mapping
from shapely.ops import unary_union

OUTPUT_DIRECTORY = REPOSITORY_ROOT / "examples" / "data"
EPSG = 32633
ORIGIN = np.array([500_000.0, 5_300_000.0])
# Lengths in metres.
WIDTH = 12_000
HEIGHT = 8_000
CELL_SIZE = 100
WAVE_COUNT = 150
STATION_COUNT = 40
random_state = np.random.RandomState(11)


class RandomField:
    """A smooth random field with a standard deviation of about 1, from random Fourier features."""

    def __init__(self, length_scale: float) -> None:
        self._frequencies = random_state.normal(0, 1 / length_scale, (2, WAVE_COUNT))
        self._phases = random_state.uniform(0, 7, WAVE_COUNT)

    def __call__(self, xy: np.ndarray) -> np.ndarray:
        """Return the field's value at each row of `xy`, which has shape (n, 2)."""
        return np.cos(xy @ self._frequencies + self._phases).sum(axis=1) / (WAVE_COUNT / 2) ** 0.5


def write_layer(name: str, geometries: list[Any], /, **columns: Any) -> None:
    """Write `name`.geojson, with one feature on each line."""
    features = [
        json.dumps(
            {
                "type": "Feature",
                "properties": dict(zip(columns, values)),
                "geometry": mapping(geometry),
            }
        )
        for geometry, *values in zip(
            geometries, *(np.asarray(column).tolist() for column in columns.values())
        )
    ]
    crs = json.dumps({"type": "name", "properties": {"name": f"urn:ogc:def:crs:EPSG::{EPSG}"}})
    body = ",\n".join(features)
    (OUTPUT_DIRECTORY / f"{name}.geojson").write_text(
        f'{{"type": "FeatureCollection", "crs": {crs}, "features": [\n{body}\n]}}\n'
    )


def write_raster(name: str, bands: dict[str, np.ndarray], data_type: int) -> None:
    """Write `name`.tif. `bands` maps each band's description to its cells in row-major order."""
    size = WIDTH // CELL_SIZE, HEIGHT // CELL_SIZE
    raster = gdal.GetDriverByName("GTiff").Create(
        str(OUTPUT_DIRECTORY / f"{name}.tif"), *size, len(bands), data_type, ["COMPRESS=DEFLATE"]
    )
    raster.SetGeoTransform((ORIGIN[0], CELL_SIZE, 0, ORIGIN[1] + HEIGHT, 0, -CELL_SIZE))
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(EPSG)
    raster.SetProjection(crs.ExportToWkt())
    for band_number, (description, values) in enumerate(bands.items(), 1):
        band = raster.GetRasterBand(band_number)
        band.SetDescription(description)
        band.WriteRaster(0, 0, *size, values.astype(float).tobytes(), buf_type=gdal.GDT_Float64)
    raster.FlushCache()


def make_points(xy: np.ndarray) -> list[Point]:
    """Return `xy` as points in the output CRS, rounded to 0.1 m."""
    return [Point(*position) for position in (xy + ORIGIN).round(1)]


def make_polygon(vertices: np.ndarray) -> Polygon:
    """Return `vertices` as a polygon in the output CRS, rounded to 1 m."""
    return Polygon((vertices + ORIGIN).round())


def compute_cell_centres() -> np.ndarray:
    """Return the centres of the raster cells in row-major order, with shape (cell_count, 2)."""
    rows, columns = np.mgrid[: HEIGHT // CELL_SIZE, : WIDTH // CELL_SIZE]
    return np.column_stack(
        [(columns.ravel() + 0.5) * CELL_SIZE, HEIGHT - (rows.ravel() + 0.5) * CELL_SIZE]
    )


def generate_ring(centre: Any, radii: Any, vertex_count: int, amplitude: float) -> np.ndarray:
    """Return the vertices of an ellipse whose radius is perturbed by three random harmonics."""
    angles = np.linspace(0, 2 * np.pi, vertex_count, endpoint=False)
    scales = 1 + amplitude * sum(
        np.cos(harmonic * angles + random_state.uniform(0, 7)) / harmonic for harmonic in (2, 3, 5)
    )
    return centre + radii * scales[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])


def select_interior_points(
    area: Polygon, xy: np.ndarray, count: int, margin: float = 0
) -> np.ndarray:
    """Return the first `count` rows of `xy` that lie more than `margin` inside `area`."""
    interior = area.buffer(-margin)
    return np.array([position for position in xy if interior.contains(Point(*position))][:count])


def sample_uniform_points(area: Polygon, count: int, margin: float = 0) -> np.ndarray:
    """Return `count` uniformly random positions that lie more than `margin` inside `area`."""
    candidates = random_state.uniform(0, [WIDTH, HEIGHT], (9 * count, 2))
    return select_interior_points(area, candidates, count, margin)


def write_soil_samples(
    valley: Polygon, farms: np.ndarray, relief: RandomField, soil_residual: RandomField
) -> None:
    """Write 200 samples of soil carbon, which are clustered around `farms`."""
    candidates = farms[random_state.randint(len(farms), size=300)]
    xy = select_interior_points(valley, candidates + random_state.normal(0, 190, (300, 2)), 200)
    carbon = 32 + 4 * relief(xy) + 5 * soil_residual(xy) + random_state.normal(0, 1.5, len(xy))
    write_layer("soil", make_points(xy), sample=range(1, len(xy) + 1), carbon=carbon.round(1))


def write_districts(valley: Polygon) -> None:
    """Write six districts that partition `valley`, with slanted borders."""
    rows, columns = np.mgrid[:3, :4]
    corners = np.dstack([4_000 * columns + 900 * (rows - 1), 4_000 * rows + 400 * (-1) ** columns])
    corners[:, 0, 0] = corners[0, :, 1] = -WIDTH
    corners[:, -1, 0] = corners[-1, :, 1] = 2 * WIDTH
    corners[[0, -1], 1:-1, 0] += np.array([[-2_700], [2_700]])
    boundary = make_polygon(np.array(valley.exterior.coords))
    cells = [
        make_polygon(
            corners[[row, row, row + 1, row + 1], [column, column + 1, column + 1, column]]
        )
        for row in (1, 0)
        for column in range(3)
    ]
    names = ["North-west", "North", "North-east", "South-west", "South", "South-east"]
    write_layer("districts", [cell.intersection(boundary) for cell in cells], name=names)


def write_monitors(valley: Polygon, pollution: RandomField) -> None:
    """Write three annual NO2 values for each station, with geographic coordinates."""
    stations = sample_uniform_points(valley, STATION_COUNT)
    transformer = Transformer.from_crs(EPSG, 4326, always_xy=True)
    longitudes, latitudes = transformer.transform(*(stations + ORIGIN).T)
    with (OUTPUT_DIRECTORY / "monitors.csv").open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["station", "lon", "lat", "year", "no2"])
        for year in (2021, 2022, 2023):
            noise = random_state.normal(0, 1, STATION_COUNT)
            concentrations = 24 - (year - 2021) + 6 * pollution(stations) + noise
            rows = zip(longitudes, latitudes, concentrations)
            writer.writerows(
                [f"M{station_id:02}", f"{longitude:.5f}", f"{latitude:.5f}", year, f"{no2:.1f}"]
                for station_id, (longitude, latitude, no2) in enumerate(rows, 1)
            )


def write_cover_survey(cells: np.ndarray, classes: np.ndarray) -> None:
    """Write the true class of the (n, 2) `cells`, as one multipolygon for each class."""
    names = np.unique(classes)
    squares = [
        [
            Point(*centre).buffer(CELL_SIZE / 2, cap_style=3)
            for centre in cells[classes == name] + ORIGIN
        ]
        for name in names
    ]
    write_layer("survey", [unary_union(group).simplify(0) for group in squares], cover=names)


def write_land_cover(valley: Polygon, relief: RandomField, cover_residual: RandomField) -> None:
    """Write 36 training polygons of three classes, and a three-band image of those classes.

    The classes are intervals of a latent variable. The image mixes the classes' reflectances near
    the class boundaries, and has both autocorrelated and white noise.
    """

    def compute_latent_values(xy: np.ndarray) -> np.ndarray:
        """Return the variable that determines the class, at each row of `xy`."""
        return relief(xy) + 0.5 * cover_residual(xy)

    centres: list[np.ndarray] = []
    for candidate in sample_uniform_points(valley, 200, 300):
        if len(centres) < 36 and all(np.hypot(*(candidate - centre)) > 550 for centre in centres):
            centres.append(candidate)
    latent_values = compute_latent_values(np.array(centres))
    thresholds = np.quantile(latent_values, [0.25, 0.6])
    class_names = np.array(["wetland", "meadow", "forest"])
    classes = class_names[np.searchsorted(thresholds, latent_values)]
    polygons = [
        make_polygon(generate_ring(centre, np.array([190, 170]), 10, 0.3)) for centre in centres
    ]
    write_layer("training", polygons, patch=range(1, len(centres) + 1), cover=classes)

    cells = compute_cell_centres()
    write_cover_survey(
        cells, class_names[np.searchsorted(thresholds, compute_latent_values(cells))]
    )
    exceedance = 1 / (1 + np.exp(-(compute_latent_values(cells) - thresholds[:, None]) / 0.06))
    class_fractions = np.array([1 - exceedance[0], exceedance[0] - exceedance[1], exceedance[1]]).T
    reflectances = {"green": [70, 95, 60], "red": [55, 70, 40], "infrared": [95, 170, 140]}
    bands = {}
    for name, class_reflectances in reflectances.items():
        autocorrelated_noise = 9 * RandomField(900)(cells)
        white_noise = random_state.normal(0, 9, len(cells))
        band = class_fractions @ class_reflectances + autocorrelated_noise + white_noise
        bands[name] = band.clip(1, 255)
    write_raster("image", bands, gdal.GDT_Byte)


def write_orchid_records(valley: Polygon, farms: np.ndarray, relief: RandomField) -> None:
    """Write moisture rasters for today and 2070, and 90 presences biased towards `farms`.

    Habitat suitability peaks at intermediate elevation, and increases with moisture. The drying by
    2070 increases from west to east.
    """
    moisture = RandomField(1_100)
    candidates = sample_uniform_points(valley, 6_000)
    moisture_cells = (30 + 8 * moisture(compute_cell_centres())).round(1)
    write_raster("moisture", {"": moisture_cells}, gdal.GDT_Float32)
    drying = 2 + 8 * compute_cell_centres()[:, 0] / WIDTH
    write_raster(
        "moisture_2070", {"moisture": (moisture_cells - drying).round(1)}, gdal.GDT_Float32
    )
    elevation_suitability = np.exp(-2 * (relief(candidates) - 0.3) ** 2)
    suitability = elevation_suitability / (1 + np.exp(1 - 2.5 * moisture(candidates)))
    effort = np.exp(-np.linalg.norm(candidates[:, None] - farms, axis=2).min(axis=1) / 700)
    probabilities = suitability * effort / (suitability @ effort)
    presence_indices = random_state.choice(len(candidates), 90, replace=False, p=probabilities)
    write_layer("orchids", make_points(candidates[presence_indices]), record=range(1, 91))


def main() -> None:
    """Write every file of the example data."""
    vertices = generate_ring([WIDTH / 2, HEIGHT / 2], np.array([5_000, 3_300]), 90, 0.2)
    valley = Polygon(vertices)
    relief = RandomField(1_800)
    soil_residual = RandomField(700)
    pollution = RandomField(2_000)
    cover_residual = RandomField(1_500)
    farms = sample_uniform_points(valley, 16, 300)

    write_layer("boundary", [make_polygon(vertices)], name=["valley"])
    write_districts(valley)
    write_soil_samples(valley, farms, relief, soil_residual)
    elevation = 520 + 90 * relief(compute_cell_centres())
    write_raster("elevation", {"": elevation.round()}, gdal.GDT_Float32)
    write_monitors(valley, pollution)
    write_layer("addresses", make_points(sample_uniform_points(valley, 300)), person=range(1, 301))
    write_land_cover(valley, relief, cover_residual)
    write_orchid_records(valley, farms, relief)


if __name__ == "__main__":
    main()

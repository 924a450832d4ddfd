"""The outputs of a map: its bands as a raster, or as fields of the prediction locations."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any, Callable

import numpy as np
from qgis.core import QgsLayerMetadata

from ....core.arrays import Array, draw_subsample
from ....core.mapping.base import BaseMap, Prediction
from ....core.mapping.grids import MapGrid
from ....core.mapping.prediction_area_map import PredictionAreaMap
from ....core.messages import tr
from ....core.palette import SEQUENTIAL_RAMP
from ....core.progress import Progress
from ....core.version import get_version
from ..reading.inputs import Inputs
from ..reading.metadata import add_settings
from ..run.job import Job
from ..styling import rasters, vectors
from .geotiff import GeoTiffWriter
from .layers import (
    append_attributes,
    get_schema,
    infer_field_types,
    iterate_output_features,
    write_layer,
)

# The position of OUTPUT_RASTER in the layer tree. A layer with a higher value is drawn above it.
MAP_Z_ORDER = 3
# With more prediction locations, one ring of symbols for each would be illegible.
_MAX_RING_LOCATIONS = 100
# A float32 band stores every integer with this many characters exactly.
_MAX_CLASS_CODE_LENGTH = 7
# The colour ramp spans these quantiles of a subsample of the cells of each window.
_RAMP_QUANTILES = (0.005, 0.995)
_RAMP_SUBSAMPLE_DIVISOR = 50
_MIN_RAMP_SUBSAMPLE_SIZE = 20


@dataclass(frozen=True)
class DerivedRaster:
    """An additional raster output, computed from the map's bands in the same pass over the grid.

    `compute_bands` receives one window's bands by name, each with shape (group_count, height,
    width), and returns an array with shape (len(band_names), height, width). `make_style` receives
    a subsample of those values.
    """

    parameter: str
    band_names: Sequence[str]
    compute_bands: Callable[[Mapping[str, Array]], Array]
    make_style: Callable[[Array], vectors.Style]
    layer_name: str
    z_order: int


@dataclass(frozen=True)
class MapOutputOptions:
    """An algorithm's layer name, styles and derived rasters for a map.

    By default the first band is styled according to the kind of response. `raster_style` overrides
    that for OUTPUT_RASTER, and `make_target_style` for OUTPUT; the latter receives the written
    field name of each band.
    """

    title: str
    raster_style: vectors.Style | None = None
    make_target_style: Callable[[Mapping[str, str]], vectors.Style] | None = None
    derived_rasters: Sequence[DerivedRaster] = ()


def write_area_map(
    inputs: Inputs, area_map: PredictionAreaMap, options: MapOutputOptions, progress: Progress
) -> None:
    """Write the requested outputs of a map that was made for one prediction area."""
    job = inputs.job
    raster_parameters = ["OUTPUT_RASTER", *(raster.parameter for raster in options.derived_rasters)]
    if area_map.prediction is not None and job.has_value("OUTPUT"):
        write_target_predictions(inputs, area_map, area_map.prediction, options, progress)
    if area_map.grid is None:
        for parameter in filter(job.is_user_file, raster_parameters):
            job.log_warning(
                tr(
                    "{parameter} was not written, because TARGETS is set and the map has no grid.",
                    parameter=parameter,
                )
            )
    elif any(map(job.has_value, raster_parameters)):
        write_grid_predictions(job, area_map, area_map.grid, options, progress)
    job.log_messages(area_map.notices)


def _get_settings(job: Job, fitted_map: BaseMap) -> dict[str, Any]:
    """Return the settings that an output records as its provenance."""
    return {"algorithm": job.algorithm.name(), **fitted_map.parameters, "version": get_version()}


def _build_metadata(job: Job, fitted_map: BaseMap) -> QgsLayerMetadata:
    """Return layer metadata that contains the map's settings."""
    settings = _get_settings(job, fitted_map)
    return add_settings(QgsLayerMetadata(), fitted_map.band_names[0], settings)


def write_target_predictions(
    inputs: Inputs,
    fitted_map: BaseMap,
    prediction: Prediction,
    options: MapOutputOptions,
    progress: Progress,
) -> None:
    """Write the features of TARGETS to OUTPUT, once per group, with one field per band."""
    job = inputs.job
    source = inputs.secondary_sources["TARGETS"]
    metadata = fitted_map.data.metadata
    group_count = len(metadata.groups)
    # Each band has shape (group_count, target_count).
    bands = {
        name: getattr(prediction, name).reshape(group_count, -1) for name in fitted_map.field_names
    }

    def build_group_columns(group_index: int) -> dict[str, Array]:
        """Return the added columns of one group, each with shape (target_count,)."""
        columns: dict[str, Array] = {}
        if metadata.by:
            columns["group"] = np.full(len(source), metadata.groups[group_index], dtype=object)
        columns.update({name: band[group_index] for name, band in bands.items()})
        if source.is_polygons:
            columns["value_at"] = np.full(len(source), "interior point", dtype=object)
        return columns

    def iterate_features() -> Iterator[Any]:
        """Yield the output features of each group in order."""
        for group_index in range(group_count):
            columns = build_group_columns(group_index).values()
            features = iterate_output_features(source)
            yield from append_attributes(features, len(source.fields), columns)

    schema = get_schema(source)
    if metadata.by:
        schema = schema._replace(is_fid_primary_key=False)
    field_types = infer_field_types(build_group_columns(0))
    feature_count = len(source) * group_count
    written_names = write_layer(
        job, "OUTPUT", schema, field_types, iterate_features(), feature_count, progress
    )
    field_names = dict(zip(field_types, written_names))

    first_band_name = fitted_map.field_names[0]
    if options.make_target_style is not None:
        style = options.make_target_style(field_names)
    elif metadata.response.classes:
        style = vectors.make_class_style(field_names[first_band_name], metadata.response.classes)
    else:
        style = vectors.make_quantile_style(
            field_names[first_band_name], bands[first_band_name].ravel()
        )
    if 1 < group_count <= vectors.MAX_DISPLACED_POINT_COUNT and len(source) <= _MAX_RING_LOCATIONS:
        style = partial(vectors.apply_point_displacement, style=style)
    job.set_style("OUTPUT", style, _build_metadata(job, fitted_map))
    title = options.title
    if source.is_polygons:
        title = tr("{title}, at one interior point of each polygon", title=title)
    job.set_layer_name("OUTPUT", title)


def assign_class_codes(classes: tuple[str, ...]) -> list[int]:
    """Return each class's cell value: its label if all are distinct integers, else 1, 2, 3, ..."""
    has_integer_labels = all(
        label.removeprefix("-").isdecimal() and len(label) <= _MAX_CLASS_CODE_LENGTH
        for label in classes
    )
    if has_integer_labels and len(set(map(int, classes))) == len(classes):
        return list(map(int, classes))
    return list(range(1, len(classes) + 1))


def format_group_band_names(fitted_map: BaseMap, band_name: str) -> list[str]:
    """Return the raster band descriptions of `band_name`, one for each group."""
    metadata = fitted_map.data.metadata
    return [f"{band_name} {group}" if metadata.by else band_name for group in metadata.groups]


def write_grid_predictions(
    job: Job, fitted_map: BaseMap, map_grid: MapGrid, options: MapOutputOptions, progress: Progress
) -> None:
    """Predict `map_grid` window by window, and write OUTPUT_RASTER and the derived rasters.

    The bands of OUTPUT_RASTER are ordered by band name first and by group second.
    """
    metadata = fitted_map.data.metadata
    group_count = len(metadata.groups)
    classes = metadata.response.classes
    class_names = dict(zip(assign_class_codes(classes), classes))
    # Index -1 selects NaN, for the cells that have no prediction.
    code_by_class_index = np.array([*class_names, np.nan])
    first_band_name = fitted_map.band_names[0]
    derived_rasters = [
        raster for raster in options.derived_rasters if job.has_value(raster.parameter)
    ]
    value_subsamples = []
    derived_subsamples: dict[str, list[Array]] = {
        raster.parameter: [] for raster in derived_rasters
    }
    with ExitStack() as open_files:

        def open_writer(parameter: str, band_names: Sequence[str]) -> GeoTiffWriter:
            """Create the GeoTIFF of `parameter`, which stays open until all windows are written."""
            settings = _get_settings(job, fitted_map)
            writer = GeoTiffWriter(job, parameter, map_grid.grid, band_names, settings)
            return open_files.enter_context(writer)

        map_writer = None
        if job.has_value("OUTPUT_RASTER"):
            descriptions = [
                description
                for band_name in fitted_map.band_names
                for description in format_group_band_names(fitted_map, band_name)
            ]
            map_writer = open_writer("OUTPUT_RASTER", descriptions)
            for group_index in range(group_count if classes else 0):
                map_writer.write_class_names(group_index + 1, class_names)
        derived_writers = [
            open_writer(raster.parameter, raster.band_names) for raster in derived_rasters
        ]
        for window, prediction in fitted_map.predict_grid(map_grid, progress):
            bands = {
                name: band.reshape(group_count, *band.shape[-2:])
                for name, band in zip(fitted_map.band_names, prediction.bands.values())
            }
            if classes:
                class_indices = np.nan_to_num(bands[first_band_name], nan=-1).astype(np.intp)
                bands[first_band_name] = code_by_class_index[class_indices]
            if map_writer is not None:
                map_writer.write_window(window, [grid for band in bands.values() for grid in band])
            value_subsamples.append(_subsample_valid_cells(bands[first_band_name]))
            for raster, writer in zip(derived_rasters, derived_writers):
                derived_bands = raster.compute_bands(bands)
                writer.write_window(window, list(derived_bands))
                derived_subsamples[raster.parameter].append(_subsample_valid_cells(derived_bands))

    if map_writer is not None:
        style = options.raster_style or _make_raster_style(
            metadata.response.kind, class_names, np.concatenate(value_subsamples)
        )
        job.set_style("OUTPUT_RASTER", style, _build_metadata(job, fitted_map))
        job.set_layer_name("OUTPUT_RASTER", options.title, MAP_Z_ORDER)
    for raster in derived_rasters:
        cell_values = np.concatenate(derived_subsamples[raster.parameter])
        job.set_style(raster.parameter, raster.make_style(cell_values))
        job.set_layer_name(raster.parameter, raster.layer_name, raster.z_order)


def _subsample_valid_cells(band: Array) -> Array:
    """Return a one-dimensional float32 subsample of the cells of `band` that are not NaN."""
    valid_values = band[~np.isnan(band)]
    subsample_size = len(valid_values) // _RAMP_SUBSAMPLE_DIVISOR + _MIN_RAMP_SUBSAMPLE_SIZE
    return valid_values[draw_subsample(len(valid_values), subsample_size)].astype(np.float32)


def _make_raster_style(
    response_kind: str, class_names: Mapping[int, str], cell_values: Array
) -> vectors.Style:
    """Return a palette for classes, and otherwise a colour ramp scaled to `cell_values`."""
    if class_names:
        return partial(rasters.apply_class_colours, class_names=class_names)
    if response_kind == "numeric":
        return make_stretched_style(cell_values)
    return partial(rasters.apply_colour_ramp, minimum=0.0, maximum=1.0)


def make_stretched_style(
    cell_values: Array, palette: Sequence[str] = SEQUENTIAL_RAMP
) -> vectors.Style:
    """Return a colour ramp that spans all but the most extreme of the (n,) `cell_values`."""
    lower_limit, upper_limit = np.quantile(cell_values, _RAMP_QUANTILES).tolist()
    return partial(
        rasters.apply_colour_ramp,
        minimum=lower_limit,
        maximum=upper_limit,
        palette=palette,
        is_clipped=True,
    )

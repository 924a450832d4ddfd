"""The stages that convert a caller's columns and rasters to a `Dataset`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array, find_unique_positions, label_runs
from ..checks import validate_integer
from ..errors import SpatialFoldsError
from ..messages import Notice, tr
from ..progress import Progress, ignore_progress, scale_progress
from ..space.raster import Raster
from ..space.raster_stack import select_finest_grid
from ..space.working_crs import WorkingCrs
from .area import PredictionAreaOptions
from .attrition import append_sample_losses, find_complete_samples, report_dropped_labels
from .background_sampling import draw_background
from .cells import CELLS_PER_POLYGON, sample_polygon_cells
from .columns import Column, Labels, encode_labels, read_column, read_columns
from .dataset import Dataset, DatasetMetadata
from .exclusion import Exclusion
from .label_spelling import check_label_spelling
from .missing import NoDataValues
from .predictors import Predictors, read_predictors
from .response import Response, read_response
from .samples import Samples
from .target_rasters import detect_transfer, match_target_rasters, recode_target_classes

N_BACKGROUND = 10_000
BACKGROUND_COUNT_BOUNDS = 10, 1_000_000


@dataclass(frozen=True)
class DataSettings:
    """The parameters that control how the response and the predictors are read."""

    kind: str = "auto"
    categorical: Any = None
    continuous: Any = None
    missing: Any = None
    by: Any = None
    n_background: int = N_BACKGROUND
    cells_per_polygon: int = CELLS_PER_POLYGON
    exclusion: Exclusion = field(default_factory=Exclusion)
    # The area in which background points are drawn.
    prediction_area: PredictionAreaOptions = field(default_factory=PredictionAreaOptions)
    # Whether each part of a multipart feature is a site. It is ignored for a continuous response,
    # where the parts share one measurement that would leak into the training set.
    split_multipart: bool = False
    # The bands that replace the predictors at the targets.
    target_rasters: Sequence[Raster] = ()

    def to_parameters(self, data: Dataset) -> dict[str, Any]:
        """Return the run metadata that records how `data` was read."""
        metadata = data.metadata
        return {
            "response": metadata.response.name,
            "kind": metadata.response.kind,
            "predictors": metadata.predictors.names,
            "categorical": metadata.predictors.categorical_names,
            "exclude_predictors": metadata.predictors.excluded_names,
            "target_rasters": metadata.predictors.target_band_names or None,
            "missing": list(metadata.predictors.missing.codes),
            "by": metadata.by,
            "site": metadata.samples.site and metadata.samples.site.name,
            "n_background": self.n_background if data.is_generated_background.any() else None,
            "cells_per_polygon": self.cells_per_polygon if metadata.samples.shapes else None,
            "crs": metadata.samples.working_crs.label,
        }


class RowSelection(NamedTuple):
    """A mask of input rows that replaces the response when only their predictors are needed."""

    is_selected: Array


@dataclass(frozen=True, eq=False)
class _InputColumns:
    """The parsed attribute columns. Each array has one entry for each input row."""

    response: Response
    observed: Array
    # The predictors, whose types are not yet inferred.
    predictors: Predictors
    # Shaped (input_row_count, field_count).
    field_values: Array
    # The name of the BY field. Without one, every group code is 0.
    group_field: str | None
    groups: Labels


class _Locations(NamedTuple):
    """The observation locations: one for each point, feature part or sampled polygon cell."""

    # Shaped (n, 2).
    positions: Array
    # Each observation's row in the input layer, and in the layer of its single parts.
    input_rows: Array
    part_rows: Array


@dataclass(frozen=True, eq=False)
class _Observations:
    """The candidate rows of a dataset, before the incomplete ones are removed."""

    locations: _Locations
    # Shaped (n, predictor_count).
    values: Array
    observed: Array
    is_complete: Array
    is_generated_background: Array


def read_dataset(
    samples: Samples,
    response: Any,
    predictors: Any,
    rasters: Sequence[Raster],
    settings: DataSettings,
    progress: Progress = ignore_progress,
) -> Dataset:
    """Return the complete observations of `samples`, with typed predictors and any background."""
    working_crs = samples.working_crs
    columns, column_notices = _read_input_columns(samples, response, predictors, rasters, settings)
    is_presence_background = columns.response.kind == "presence_background"
    if is_presence_background:
        samples = samples.drop_background_label(columns.observed == 0)

    has_part_sites = settings.split_multipart and columns.response.kind != "numeric"
    part_samples, locations = _locate_parts(samples, has_part_sites, bool(rasters))
    locations, cell_notices = _expand_polygons_to_cells(
        part_samples, locations, columns, settings, scale_progress(progress, 0, 0.4)
    )
    observations, nodata_notices = _extract_observations(
        locations, columns, working_crs, scale_progress(progress, 0.4, 0.6)
    )
    background_notices: list[Notice] = []
    if is_presence_background and not (columns.observed == 0).any():
        observations, background_notices = _append_background(
            observations, columns, working_crs, settings, scale_progress(progress, 0.6, 1)
        )

    notices = (
        *column_notices,
        *cell_notices,
        *nodata_notices,
        *background_notices,
        *_check_label_attrition(observations, columns),
    )
    metadata = DatasetMetadata(
        part_samples if has_part_sites else samples,
        columns.response,
        columns.predictors,
        columns.group_field,
        notices=notices,
        has_generated_background=bool(observations.is_generated_background.any()),
    )
    data = _build_dataset(metadata, observations, columns.groups, has_part_sites)
    data = _infer_predictor_types(data, settings)
    _validate_response_variation(data)
    is_transfer = detect_transfer(
        data.metadata.predictors, working_crs, data.positions, data.values
    )
    return replace(data, metadata=replace(data.metadata, is_transfer=is_transfer))


def needs_background(samples: Samples, response: Any, settings: DataSettings) -> bool:
    """Return whether the response is of the kind `presence_background`."""
    column = _read_response_column(response, settings.kind, samples.input_row_count, samples.table)
    typed_response = read_response(column, settings.kind, NoDataValues.parse(settings.missing))[0]
    return typed_response.kind == "presence_background"


def _read_response_column(response: Any, kind: str, row_count: int, table: Any) -> Column:
    """Return the response column, which is all ones for presence-only data with no `response`."""
    if response is not None:
        return read_column(response, "RESPONSE", row_count, table)
    if kind != "presence_background":
        raise SpatialFoldsError(
            tr(
                "RESPONSE is not set. Select the field to be modelled or, if every row is a "
                "presence, set KIND to presence_background."
            )
        )
    return Column(tr("presence"), np.ones(row_count))


def _read_input_columns(
    samples: Samples,
    response: Any,
    predictors: Any,
    rasters: Sequence[Raster],
    settings: DataSettings,
) -> tuple[_InputColumns, list[Notice]]:
    """Return the parsed response, predictor fields and BY field, and the notices about them."""
    missing = NoDataValues.parse(settings.missing)
    row_count = samples.input_row_count
    # With plain coordinates, a Series as the response sets the order of other pandas objects.
    table = response if samples.table is None and hasattr(response, "reindex") else samples.table
    notices: list[Notice] = []
    if isinstance(response, RowSelection):
        typed_response = Response("", "numeric")
        observed = np.where(response.is_selected, 0.0, np.nan)
    else:
        column = _read_response_column(response, settings.kind, row_count, table)
        typed_response, observed, notices = read_response(
            column, settings.kind, missing, samples.xy
        )
    notices += check_label_spelling(typed_response.name, typed_response.classes)

    fields = read_columns(predictors, "PREDICTORS", row_count, table)
    untyped_predictors, field_values = read_predictors(
        fields, rasters, missing, row_count, settings.categorical, settings.exclusion
    )
    if typed_response.name in untyped_predictors.field_names:
        raise SpatialFoldsError(
            tr(
                "'{name}' is the response, so it cannot also be a predictor. Remove it from "
                "PREDICTORS.",
                name=typed_response.name,
            )
        )
    untyped_predictors, band_notices = match_target_rasters(
        untyped_predictors, settings.target_rasters
    )
    notices += band_notices
    for predictor in untyped_predictors.columns:
        notices += check_label_spelling(predictor.name, predictor.texts or ())

    group_field = None
    groups = Labels(np.zeros(row_count, dtype=np.intp), ())
    if settings.by is not None:
        group_column = read_column(settings.by, "BY", row_count, table)
        group_field = group_column.name
        groups = encode_labels(group_column, is_grouping=True)
        notices += check_label_spelling(group_field, groups.names)
    columns = _InputColumns(
        typed_response, observed, untyped_predictors, field_values, group_field, groups
    )
    return columns, notices


def _locate_parts(
    samples: Samples, has_part_sites: bool, has_rasters: bool
) -> tuple[Samples, _Locations]:
    """Return the samples with multipart features exploded, and the location of each part."""
    if has_part_sites or has_rasters or samples.multipoints:
        part_samples, input_row_by_part = samples.explode_multipart()
    else:
        # Without rasters, the parts of a polygon that stays one site would only repeat its row.
        part_samples = samples
        input_row_by_part = np.arange(samples.input_row_count)
    part_rows = part_samples.to_input_rows(np.arange(len(part_samples)))
    return part_samples, _Locations(part_samples.positions, input_row_by_part[part_rows], part_rows)


def _expand_polygons_to_cells(
    part_samples: Samples,
    locations: _Locations,
    columns: _InputColumns,
    settings: DataSettings,
    progress: Progress,
) -> tuple[_Locations, list[Notice]]:
    """Return `locations` with each polygon replaced by its sampled raster cells, and notices."""
    rasters = columns.predictors.rasters
    if not part_samples.shapes or not rasters:
        return locations, []
    polygon_indices, positions, notices = sample_polygon_cells(
        part_samples,
        select_finest_grid(rasters, part_samples.working_crs),
        columns.observed[locations.input_rows],
        columns.groups.codes[locations.input_rows],
        validate_integer("CELLS_PER_POLYGON", settings.cells_per_polygon, 1),
        progress,
    )
    cell_locations = _Locations(
        positions, locations.input_rows[polygon_indices], locations.part_rows[polygon_indices]
    )
    return cell_locations, notices


def _extract_observations(
    locations: _Locations, columns: _InputColumns, working_crs: WorkingCrs, progress: Progress
) -> tuple[_Observations, list[Notice]]:
    """Return the response and predictor values at `locations`, and notices of missing values."""
    input_rows = locations.input_rows
    predictors = columns.predictors
    values = predictors.append_raster_values(
        columns.field_values[input_rows], working_crs, locations.positions, progress
    )
    _validate_nodata_codes(predictors, values)
    observed = columns.observed[input_rows]
    required_columns = [(columns.response.name, observed), *zip(predictors.names, values.T)]
    if columns.group_field is not None:
        group_values = np.where(columns.groups.codes[input_rows] < 0, np.nan, 0)
        required_columns.append((columns.group_field, group_values))
    is_complete, notices = find_complete_samples(required_columns, input_rows)
    is_generated = np.zeros(len(input_rows), dtype=bool)
    return _Observations(locations, values, observed, is_complete, is_generated), notices


def _validate_nodata_codes(predictors: Predictors, values: Array) -> None:
    """Raise if a column of the (n, predictor_count) `values` contains an undeclared NoData code."""
    for name, column in zip(predictors.names, values.T):
        predictors.missing.mask_and_validate_codes(column, name)


def _append_background(
    presences: _Observations,
    columns: _InputColumns,
    working_crs: WorkingCrs,
    settings: DataSettings,
    progress: Progress,
) -> tuple[_Observations, list[Notice]]:
    """Return `presences` followed by generated background points, and the notices about them.

    Each background point inherits the input row of the presence that it is associated with.
    """
    predictors = columns.predictors
    positions, input_rows, part_rows = presences.locations
    complete_indices = np.flatnonzero(presences.is_complete)
    background = draw_background(
        positions[complete_indices],
        columns.groups.codes[input_rows[complete_indices]],
        predictors,
        working_crs,
        settings.prediction_area,
        _get_background_count(predictors, settings),
        scale_progress(progress, 0, 0.5),
    )
    background_values = predictors.append_raster_values(
        np.empty((0, 0)), working_crs, background.positions, scale_progress(progress, 0.5, 1)
    )
    _validate_nodata_codes(predictors, background_values)
    background_count = len(background_values)
    is_retained = presences.is_complete.copy()
    is_retained[complete_indices] = background.is_retained
    presence_indices = complete_indices[background.presence_indices]
    observations = _Observations(
        locations=_Locations(
            np.vstack([positions, background.positions]),
            np.append(input_rows, input_rows[presence_indices]),
            np.append(part_rows, part_rows[presence_indices]),
        ),
        values=np.vstack([presences.values, background_values]),
        observed=np.append(presences.observed, np.zeros(background_count)),
        is_complete=np.append(is_retained, np.isfinite(background_values).all(axis=1)),
        is_generated_background=np.append(
            presences.is_generated_background, np.ones(background_count, dtype=bool)
        ),
    )
    return observations, background.notices


def _get_background_count(predictors: Predictors, settings: DataSettings) -> int:
    """Return `N_BACKGROUND`, after checking that every predictor has values at drawn points."""
    if not predictors.rasters or predictors.field_names:
        raise SpatialFoldsError(
            tr(
                "Every row is a presence. Add background points with a RESPONSE of 0, or set "
                "PREDICTOR_RASTERS and unset PREDICTORS to generate background points."
            )
        )
    return validate_integer("N_BACKGROUND", settings.n_background, *BACKGROUND_COUNT_BOUNDS)


def _check_label_attrition(observations: _Observations, columns: _InputColumns) -> list[Notice]:
    """Return warnings that name the classes and the groups with no complete observation."""
    response = columns.response
    notices = []
    if response.classes:
        class_codes = observations.observed[observations.is_complete]
        notices += report_dropped_labels(response.name, response.classes, class_codes)
    if columns.group_field is not None:
        input_rows = observations.locations.input_rows[observations.is_complete]
        group_codes = columns.groups.codes[input_rows]
        notices += report_dropped_labels(columns.group_field, columns.groups.names, group_codes)
    return notices


def _build_dataset(
    metadata: DatasetMetadata, observations: _Observations, groups: Labels, has_part_sites: bool
) -> Dataset:
    """Return the complete `observations` in canonical order, with consecutive group codes."""
    locations = observations.locations
    is_complete = observations.is_complete
    group_codes = np.zeros(len(is_complete), dtype=np.intp)
    if metadata.by is not None:
        input_codes = groups.codes[locations.input_rows[is_complete]]
        used_codes, group_codes[is_complete] = np.unique(input_codes, return_inverse=True)
        metadata = replace(metadata, groups=tuple(groups.names[code] for code in used_codes))
    order, position_index = _sort_complete_observations(observations, group_codes)
    samples = metadata.samples
    sample_rows = (locations.part_rows if has_part_sites else locations.input_rows)[order]
    positions = locations.positions[order]
    return Dataset(
        metadata=metadata,
        positions=positions,
        points=samples.metric.convert_to_points(positions),
        values=observations.values[order],
        observed=observations.observed[order],
        position_index=position_index,
        site=samples.expand_to_input_rows(samples.sites.site_by_row, -1)[sample_rows],
        group=group_codes[order],
        row=sample_rows,
        is_generated_background=observations.is_generated_background[order],
    )


def _sort_complete_observations(
    observations: _Observations, group_codes: Array
) -> tuple[Array, Array]:
    """Return the sorted indices of the complete observations, and the position index of each.

    The sort keys are the position, the group, the predictor values and the response.
    """
    indices = np.flatnonzero(observations.is_complete)
    order, position_codes = find_unique_positions(observations.locations.positions[indices])
    if len(order) < len(indices):
        content_keys = (observations.observed[indices], *observations.values[indices].T)
        order = np.lexsort((*content_keys, group_codes[indices], position_codes))
    return indices[order], label_runs(position_codes[order])


def _infer_predictor_types(data: Dataset, settings: DataSettings) -> Dataset:
    """Return `data` with each predictor typed as continuous or categorical."""
    predictors = data.metadata.predictors.infer_types(
        data.values, data.positions, data.position_index, settings.categorical, settings.continuous
    )
    predictors = recode_target_classes(predictors.sort_raster_features(data.values))
    notices = (*data.metadata.notices, *predictors.describe_types())
    return replace(data, metadata=replace(data.metadata, predictors=predictors, notices=notices))


def _validate_response_variation(data: Dataset) -> None:
    """Raise if a categorical or binary response has a single value."""
    if data.response.kind == "numeric" or np.ptp(data.observed):
        return
    message = tr(
        "'{name}' has the same value in all complete rows, but classification requires at least "
        "two classes. If every row is a presence, unset RESPONSE and set KIND to "
        "presence_background. Otherwise, check the field and the layer's filter.",
        name=data.response.name,
    )
    raise SpatialFoldsError(append_sample_losses(message, data))

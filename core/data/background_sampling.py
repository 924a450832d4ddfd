"""Drawing background points for a response that contains only presences."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from shapely.geometry import MultiPoint

from ..arrays import Array, compute_bounds, mark_run_starts
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, tr
from ..progress import Progress
from ..space.distance import build_kd_tree, query_kd_tree
from ..space.geometries import read_points
from ..space.geometry.polygon_arrays import Outline, get_vertices, transform_outlines
from ..space.geometry.polygons import PreparedPolygon, convert_to_outline
from ..space.planar_projection import PlanarProjection, read_polygon_set
from ..space.raster import Grid, NoValidCellsError, Raster, draw_valid_cell_centres, sample_rasters
from ..space.raster_stack import (
    compute_cell_indices,
    compute_common_grid,
    crop_grid,
    make_validity_mask,
)
from ..space.working_crs import WorkingCrs
from .area import PredictionArea, PredictionAreaOptions, compute_target_positions
from .predictors import Predictors

# Background does not match a stored prediction area if over this fraction of it is farther from
# the presences than any of that area's targets.
MAX_DISTANT_BACKGROUND_FRACTION = 0.1


class Background(NamedTuple):
    """The generated background points, and the presences that are retained with them."""

    # Shaped (background_count, 2).
    positions: Array
    # For each background point, the index of its nearest presence in the same group.
    presence_indices: Array
    # For each presence, whether it is in the study area and is not a duplicate in its cell.
    is_retained: Array
    notices: list[Notice]


class _Cells(NamedTuple):
    """Positions, shaped (n, 2), with the flat index of the raster cell that contains each."""

    positions: Array
    indices: Array


@dataclass(frozen=True)
class _StudyArea:
    """The part of the predictor rasters that background is drawn from."""

    working_crs: WorkingCrs
    description: str
    polygon: tuple[PlanarProjection, Outline] | None = None
    mask: Raster | None = None

    @cached_property
    def _prepared_polygon(self) -> PreparedPolygon | None:
        """The point-in-polygon index of `polygon`, or None if there is no polygon."""
        return self.polygon and PreparedPolygon(self.polygon[1])

    def contains_positions(self, positions: Array) -> Array:
        """Return a mask of the (n, 2) `positions` that are in the study area."""
        if self.polygon and self._prepared_polygon:
            return self._prepared_polygon(self.polygon[0].project_positions(positions))
        if self.mask is not None:
            return np.isfinite(sample_rasters([self.mask], self.working_crs, positions)[:, 0])
        return np.ones(len(positions), dtype=bool)

    def crop_grid(self, grid: Grid) -> Grid:
        """Return the part of `grid` that covers the polygon, so that no other part is read."""
        if self.polygon is None:
            return grid
        projection, outline = self.polygon
        positions = get_vertices(
            transform_outlines([outline], projection.unproject_coordinates, densify=True)
        )
        cells = grid.to_cell_coordinates(grid.to_coordinates(self.working_crs, positions))
        grid_size = np.array([grid.width, grid.height])
        # On the sphere, a polygon may enclose a pole or the seam of the grid.
        if self.working_crs.metric.is_spherical or not np.isfinite(cells).all():
            return grid
        lower, upper = compute_bounds(cells)
        lower = np.clip(np.floor(lower), 0, grid_size - 1)
        return crop_grid(grid, lower, np.clip(np.ceil(upper), lower + 1, grid_size))


def draw_background(
    presence_positions: Array,
    presence_groups: Array,
    predictors: Predictors,
    working_crs: WorkingCrs,
    options: PredictionAreaOptions,
    background_count: int,
    progress: Progress,
) -> Background:
    """Draw `background_count` cells of the prediction area at which every predictor has a value.

    All groups use the same cells. Within a group, a cell contains at most one presence, and a
    background point in that cell takes the presence's position, so that both are held out
    together. Otherwise a held-out presence has its own predictor values in the training set:
    labelled as background, which biases AUC down, or as another presence, which biases it up.
    """
    rasters = predictors.rasters
    grid = compute_common_grid(rasters, working_crs)
    if predictors.target_rasters:
        options = _select_training_area(options, working_crs, presence_positions, grid)
    area = _make_study_area(options, working_crs, presence_positions, grid)
    is_restricted = area.polygon is not None or area.mask is not None
    mask = make_validity_mask(
        rasters,
        area.crop_grid(grid),
        working_crs,
        predictors.missing.mask_codes,
        area.contains_positions if is_restricted else None,
    )
    is_inside = area.contains_positions(presence_positions)
    if not is_inside.any():
        raise SpatialFoldsError(
            tr(
                "No presence lies in {area}, where the background is sampled. Specify a "
                "prediction area that includes the presences, or add background points with a "
                "RESPONSE of 0.",
                area=area.description,
            )
        )
    try:
        # A systematic sample is more dispersed than the presences, which a model could exploit.
        xy = draw_valid_cell_centres(
            mask,
            grid.crs or working_crs.source_crs,
            working_crs,
            background_count,
            progress,
            is_random=True,
        )
    except NoValidCellsError:
        raise SpatialFoldsError(
            tr(
                "No cell centre in {area} has a value in every predictor raster, so no background "
                "can be sampled. Check the extent of PREDICTOR_RASTERS.",
                area=area.description,
            )
        ) from None
    positions = working_crs.to_positions(xy, grid.crs)
    if isinstance(options.targets, PredictionArea) and options.targets.kind == "RASTER":
        _validate_stored_raster(options.targets, positions, presence_positions, working_crs)
    cells = _Cells(positions, compute_cell_indices(grid, working_crs, positions))
    presences = _Cells(
        presence_positions, compute_cell_indices(grid, working_crs, presence_positions)
    )
    retained_indices = _thin_presences(presences, presence_groups, is_inside)
    group_starts = np.flatnonzero(mark_run_starts(presence_groups[retained_indices]))
    position_chunks = []
    index_chunks = []
    for group_indices in np.split(retained_indices, group_starts[1:]):
        group_presences = _Cells(
            presences.positions[group_indices], presences.indices[group_indices]
        )
        snapped_positions, nearest_indices = _match_presences(cells, group_presences, working_crs)
        position_chunks.append(snapped_positions)
        index_chunks.append(group_indices[nearest_indices])
    outside_count = int((~is_inside).sum())
    duplicate_count = len(is_inside) - outside_count - len(retained_indices)
    return Background(
        np.concatenate(position_chunks),
        np.concatenate(index_chunks),
        np.bincount(retained_indices, minlength=len(is_inside)) > 0,
        _describe_background(area, len(xy), outside_count, duplicate_count),
    )


def _validate_stored_raster(
    area: PredictionArea, positions: Array, presence_positions: Array, working_crs: WorkingCrs
) -> None:
    """Raise if the background at (n, 2) `positions` extends well beyond the RASTER of `area`.

    A stored area has only distances to the samples, so background cannot be drawn within it.
    """
    metric = working_crs.metric
    tree = build_kd_tree(metric.convert_to_points(presence_positions))
    chords = query_kd_tree(tree, metric.convert_to_points(positions))[0]
    if (chords > area.chords[-1]).mean() > MAX_DISTANT_BACKGROUND_FRACTION:
        raise SpatialFoldsError(
            tr(
                "The folds were built for a RASTER that is smaller than the predictor rasters. "
                "Set RASTER again, so that the background is sampled within that raster."
            )
        )


def _thin_presences(presences: _Cells, group_codes: Array, is_inside: Array) -> Array:
    """Return the index of one `is_inside` presence per group and cell, sorted by group and cell."""
    # Sorting by position makes the retained presence of a cell independent of the row order.
    order = np.lexsort((*presences.positions.T, presences.indices, group_codes))
    order = order[is_inside[order]]
    return order[mark_run_starts(presences.indices[order]) | mark_run_starts(group_codes[order])]


def _match_presences(
    background: _Cells, presences: _Cells, working_crs: WorkingCrs
) -> tuple[Array, Array]:
    """Return the position of each background point, and the index of its nearest presence.

    A background point in the cell of a presence is moved to it. `presences` are sorted by cell.
    """
    metric = working_crs.metric
    tree = build_kd_tree(metric.convert_to_points(presences.positions))
    nearest_indices = query_kd_tree(tree, metric.convert_to_points(background.positions))[1]
    match_indices = np.searchsorted(presences.indices, background.indices) % len(presences.indices)
    is_same_cell = presences.indices[match_indices] == background.indices
    return (
        np.where(is_same_cell[:, None], presences.positions[match_indices], background.positions),
        np.where(is_same_cell, match_indices, nearest_indices),
    )


def _select_training_area(
    options: PredictionAreaOptions, working_crs: WorkingCrs, presence_positions: Array, grid: Grid
) -> PredictionAreaOptions:
    """Return the options that restrict the background if there are TARGET_RASTERS.

    The prediction area can then be another region, so only a BOUNDARY that contains most presences
    restricts the training data.
    """
    boundary_options = PredictionAreaOptions(boundary=options.boundary)
    area = _make_study_area(boundary_options, working_crs, presence_positions, grid)
    has_most_presences = area.contains_positions(presence_positions).mean() > 0.5
    return boundary_options if has_most_presences else PredictionAreaOptions()


def _make_study_area(
    options: PredictionAreaOptions, working_crs: WorkingCrs, presence_positions: Array, grid: Grid
) -> _StudyArea:
    """Return the area that `options` define. For TARGETS, it is a buffered convex hull."""
    if options.boundary is not None:
        polygon_set = read_polygon_set(options.boundary, working_crs, "BOUNDARY")
        projection = PlanarProjection.from_extent(working_crs, presence_positions, polygon_set)
        return _StudyArea(
            working_crs, "BOUNDARY", (projection, projection.project_union(polygon_set))
        )
    if options.raster is not None:
        return _StudyArea(working_crs, "RASTER", mask=options.raster)
    is_resolved_area = isinstance(options.targets, PredictionArea)
    if options.targets is None or (is_resolved_area and options.targets.kind == "RASTER"):
        return _StudyArea(working_crs, tr("the predictor rasters"))
    if is_resolved_area:
        targets = options.targets.positions
    else:
        points = read_points(options.targets, "TARGETS").explode_multipart()[0]
        targets = compute_target_positions(points, working_crs)[0]
    positions = np.vstack([presence_positions, targets[np.isfinite(targets).all(axis=1)]])
    projection = PlanarProjection.from_extent(working_crs, positions)
    # The margin of one cell includes the centres of the cells under the hull's vertices.
    presence_xy = grid.to_coordinates(working_crs, presence_positions)
    column, row = grid.to_cell_coordinates(presence_xy).mean(axis=0)
    diagonal = grid.compute_cell_centres(row + np.arange(2), column + np.arange(2))
    diagonal_xy = projection.project_positions(working_crs.to_positions(diagonal, grid.crs))
    margin = float(np.linalg.norm(diagonal_xy[1] - diagonal_xy[0]))
    hull = MultiPoint(projection.project_positions(positions).tolist()).convex_hull.buffer(margin)
    # An area that was restored from a layer's metadata has distances, but no positions.
    description = (
        tr("the convex hull of the presences and TARGETS")
        if len(targets)
        else tr("the convex hull of the presences")
    )
    return _StudyArea(working_crs, description, (projection, convert_to_outline(hull)))


def _describe_background(
    area: _StudyArea, background_count: int, outside_count: int, duplicate_count: int
) -> list[Notice]:
    """Return notices of the background size, and of the presences that were dropped."""
    notices = [
        Notice(
            tr(
                "The background is {cell_count} cells of {area}, each with a value for every "
                "predictor.",
                cell_count=background_count,
                area=area.description,
            )
        )
    ]
    if outside_count:
        notices.append(
            WarningNotice(
                tr(
                    "Presences outside {area}, where no background is sampled, excluded: "
                    "{presence_count}.",
                    area=area.description,
                    presence_count=outside_count,
                )
            )
        )
    if duplicate_count:
        notices.append(
            WarningNotice(
                tr(
                    "Duplicate presences in the same raster cell, excluded: {presence_count}.",
                    presence_count=duplicate_count,
                )
            )
        )
    return notices

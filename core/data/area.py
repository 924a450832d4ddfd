"""The prediction area: its prediction locations (targets), and their distances to the samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array, compute_bounds, draw_subsample
from ..checks import validate_integer
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, format_length, tr
from ..progress import Progress, ignore_progress
from ..space.distance import query_kd_tree
from ..space.geometries import Points, read_points
from ..space.geometry import polygons
from ..space.geometry.polygon_arrays import make_interior_lattice
from ..space.planar_projection import PlanarProjection, read_polygon_set, resolve_input_crs
from ..space.raster import NoValidCellsError, Raster, draw_valid_cell_centres
from ..space.raster_stack import compute_common_grid, make_validity_mask
from ..space.working_crs import LONLAT, WorkingCrs
from .predictors import Predictors
from .samples import Samples

DEFAULT_TARGET_COUNT = 2_000
MAX_TARGETS = 1_000_000
# The number of samples that are tested for swapped X and Y coordinates.
_SWAP_TEST_SAMPLE_COUNT = 500


@dataclass(frozen=True)
class PredictionArea:
    """The targets that represent a prediction area, and their nearest-sample distances."""

    # The parameter that defined the area: TARGETS, BOUNDARY or RASTER.
    kind: str
    # Shaped (target_count, 2).
    positions: Array
    # From each target to its nearest sample, sorted: as chord lengths, and in metres. In predictor
    # space, both are in standard deviations.
    chords: Array
    distances: Array
    notices: tuple[Notice, ...]
    # The caller's table of targets, its row count, and the row of each of `positions`.
    supplied_targets: tuple[Any, int, Array] | None = None
    # In predictor space, the standardised predictors of each of the caller's samples.
    standardised_predictors: Array | None = None

    def format_distance(self, distance: float) -> str:
        """Return `distance` with its unit, in geographic space or in predictor space."""
        if self.standardised_predictors is None:
            return format_length(distance)
        return tr("{distance} standard deviations", distance=distance)

    def read_field_values(self, predictors: Predictors, source: Any) -> Array:
        """Return the predictor fields at `positions`, shaped (target_count, field_count)."""
        if self.supplied_targets is not None:
            table, row_count, rows = self.supplied_targets
            return predictors.read_field_values(source, row_count, table)[rows]
        if predictors.field_names:
            raise _make_fields_on_grid_error(predictors)
        return np.empty((len(self.positions), 0))


class PredictionAreaOptions(NamedTuple):
    """The keyword arguments that define a prediction area."""

    targets: Any = None
    boundary: Any = None
    raster: Any = None
    n_targets: int = DEFAULT_TARGET_COUNT

    def apply_default_raster(self, rasters: Sequence[Raster]) -> PredictionAreaOptions:
        """Return these options with `rasters` as the area, if they define no area."""
        has_area = any(source is not None for source in (self.targets, self.boundary, self.raster))
        return self if has_area or not rasters else self._replace(raster=tuple(rasters))


def _make_fields_on_grid_error(predictors: Predictors) -> SpatialFoldsError:
    """Return the error for predictor fields in an area that has no attribute table."""
    return SpatialFoldsError(
        tr(
            "The prediction grid has no values for the fields {names}. Provide these predictors "
            "as PREDICTOR_RASTERS, or predict at TARGETS.",
            names=", ".join(predictors.field_names),
        )
    )


def make_no_complete_target_error() -> SpatialFoldsError:
    """Return the error for an area in which every target has a missing predictor."""
    return SpatialFoldsError(
        tr(
            "No prediction location has a value for every predictor. Check that PREDICTOR_RASTERS "
            "cover the prediction area, and that the PREDICTORS fields of TARGETS have values."
        )
    )


def make_multiple_areas_error(kinds: Sequence[str]) -> SpatialFoldsError:
    """Return the error for an area that is defined by each of the parameters `kinds`."""
    return SpatialFoldsError(
        tr(
            "The prediction area is defined by several parameters: {kinds}. Set only one of them.",
            kinds=" + ".join(kinds),
        )
    )


def make_missing_area_error() -> SpatialFoldsError:
    """Return the error for a method that requires a prediction area and has none."""
    return SpatialFoldsError(
        tr("No prediction area is defined. Set BOUNDARY (polygons), TARGETS (points) or RASTER.")
    )


def resolve_prediction_area(
    samples: Samples, options: PredictionAreaOptions, progress: Progress = ignore_progress
) -> PredictionArea | None:
    """Return the prediction area that `options` define, or None if they define none."""
    if isinstance(options.targets, PredictionArea):
        return options.targets
    sources = {"TARGETS": options.targets, "BOUNDARY": options.boundary, "RASTER": options.raster}
    kinds = [kind for kind, source in sources.items() if source is not None]
    if not kinds:
        return None
    if len(kinds) > 1:
        raise make_multiple_areas_error(kinds)
    kind = kinds[0]
    target_count = validate_integer("N_TARGETS", options.n_targets, 1, MAX_TARGETS)
    working_crs = samples.working_crs
    if kind == "TARGETS":
        features = read_points(options.targets, kind)
        points, target_rows = features.explode_multipart()
        positions, notices = compute_target_positions(points, working_crs)
    elif kind == "BOUNDARY":
        positions, notices = sample_boundary(options.boundary, working_crs, target_count)
    else:
        positions, notices = _sample_valid_cells(
            options.raster, working_crs, target_count, progress
        )
    is_usable = np.isfinite(positions).all(axis=1)
    notices += _check_usable_targets(is_usable, kind)
    area = build_area_from_positions(samples, kind, positions[is_usable], progress)
    area = replace(area, notices=(*notices, *area.notices))
    if kind != "TARGETS":
        return area
    table = options.targets if hasattr(options.targets, "keys") else None
    return replace(area, supplied_targets=(table, len(features.xy), target_rows[is_usable]))


def compute_target_positions(points: Points, working_crs: WorkingCrs) -> tuple[Array, list[Notice]]:
    """Return the (n, 2) positions of the TARGETS `points`, and notices about their CRS."""
    declared_crs = points.crs or None
    if declared_crs is None and points.has_lonlat_names and not working_crs.is_geographic:
        declared_crs = LONLAT
    crs, notices = resolve_input_crs(
        points.xy, declared_crs, points.is_plain_array, working_crs, "TARGETS"
    )
    return working_crs.to_positions(points.xy, crs), notices


def build_area_from_positions(
    samples: Samples, kind: str, positions: Array, progress: Progress = ignore_progress
) -> PredictionArea:
    """Return the prediction area whose targets are at the finite (n, 2) `positions`."""
    points = samples.metric.convert_to_points(positions)
    if samples.sites.footprints:
        chords = np.sort(samples.sites.footprints.compute_chords_from_points(points))
    else:
        chords = np.sort(query_kd_tree(samples.sites.tree, points, progress=progress)[0])
    distances = samples.metric.convert_to_metres(chords)
    notices = check_sample_proximity(samples, points, float(chords[0]))
    return PredictionArea(kind, positions, chords, distances, tuple(notices))


def check_sample_proximity(
    samples: Samples, target_points: Array, min_chord: float
) -> list[Notice]:
    """Return a warning if no sample is near the targets, which suggests a wrong CRS.

    `min_chord` is the shortest chord between `target_points` and the samples.
    """
    sample_points = samples.sites.points
    target_diagonal = _compute_diagonal(target_points)
    sample_diagonal = _compute_diagonal(sample_points)
    if min_chord <= min(target_diagonal, sample_diagonal) / 2:
        return []
    if not target_diagonal and min_chord <= sample_diagonal:
        return []
    if _compute_overlap_fraction(sample_points, target_points) > 0:
        return []
    metric = samples.metric
    rows = draw_subsample(samples.input_row_count, _SWAP_TEST_SAMPLE_COUNT)
    swapped_positions = samples.working_crs.to_positions(samples.xy[rows, ::-1])
    if _compute_overlap_fraction(metric.convert_to_points(swapped_positions), target_points) > 0.5:
        remedy = tr(
            "The axis order is probably reversed: with X and Y exchanged, the samples lie in the "
            "prediction area."
        )
    else:
        remedy = tr(
            "If this distance is unexpected, check the CRS of the samples and of the prediction "
            "area."
        )
    cause = tr(
        "No sample lies near the prediction area: the minimum distance is {distance}.",
        distance=format_length(float(metric.convert_to_metres(min_chord))),
    )
    return [WarningNotice(f"{cause} {remedy}")]


def _compute_diagonal(points: Array) -> float:
    """Return the length of the diagonal of the bounding box of `points`."""
    lower, upper = compute_bounds(points)
    return float(np.linalg.norm(upper - lower))


def _compute_overlap_fraction(points: Array, target_points: Array) -> float:
    """Return the fraction of `points` in the targets' bounding box, with a 10% margin."""
    lower, upper = compute_bounds(target_points)
    margin = _compute_diagonal(target_points) / 10
    return float(((points >= lower - margin) & (points <= upper + margin)).all(axis=1).mean())


def _check_usable_targets(is_usable: Array, parameter_name: str) -> list[Notice]:
    """Return a warning if some targets have no usable coordinates. Raise if none has any."""
    if not is_usable.any():
        raise SpatialFoldsError(
            tr(
                "{parameter} has no usable prediction locations. Check its CRS, filter and "
                "selection.",
                parameter=parameter_name,
            )
        )
    if is_usable.all():
        return []
    message = tr(
        "Prediction locations with no usable coordinates, excluded: {target_count}.",
        target_count=int((~is_usable).sum()),
    )
    return [WarningNotice(message)]


def sample_boundary(
    boundary: Any, working_crs: WorkingCrs, target_count: int
) -> tuple[Array, list[Notice]]:
    """Return about `target_count` positions on a regular lattice in `boundary`, and notices."""
    polygon_set = read_polygon_set(boundary, working_crs, "BOUNDARY")
    projection = PlanarProjection.from_extent(working_crs, None, polygon_set)
    outline = projection.project_union(polygon_set)
    xy = make_interior_lattice(outline, target_count)
    if not len(xy):
        xy = polygons.find_interior_point(outline)[None]
    return projection.unproject_coordinates(xy), list(polygon_set.notices)


def _sample_valid_cells(
    source: Raster | tuple[Raster, ...],
    working_crs: WorkingCrs,
    target_count: int,
    progress: Progress,
) -> tuple[Array, list[Notice]]:
    """Return the positions of `target_count` cells that are valid in every raster, and notices."""
    rasters = source if isinstance(source, tuple) else (source,)
    raster = rasters[0]
    if len(rasters) > 1:
        raster = make_validity_mask(rasters, compute_common_grid(rasters, working_crs), working_crs)
    grid = raster.grid
    corners = grid.compute_cell_centres(
        np.array([0, grid.height - 1]), np.array([0, grid.width - 1])
    )
    crs, notices = resolve_input_crs(corners, grid.crs, False, working_crs, "RASTER")
    try:
        centres = draw_valid_cell_centres(raster, crs, working_crs, target_count, progress)
    except NoValidCellsError:
        if len(rasters) == 1:
            raise
        raise make_no_complete_target_error() from None
    return working_crs.to_positions(centres, crs), notices

"""The samples, which are read once and shared by every fold design that is built on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Array, find_unique_positions
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, tr
from ..space.distance import find_spatial_outliers
from ..space.footprints import Footprints, MultipointFootprints
from ..space.geometries import Points, read_points
from ..space.geometry.polygon_arrays import Outline, get_vertices, transform_outlines
from ..space.geometry.polygons import find_interior_point
from ..space.pyproj_transforms import PyprojTransforms, format_crs
from ..space.raster import Grid, Raster
from ..space.raster_stack import sample_extent, select_raster_crs
from ..space.search.neighbours import NeighbourSearch
from ..space.sites import Sites
from ..space.working_crs import LONLAT, Transforms, WorkingCrs, check_degrees, infer_missing_crs
from .columns import Column, Labels, encode_labels, read_column
from .multipoints import merge_sites_sharing_points
from .site_labels import compute_site_codes, find_background_label


@dataclass(frozen=True, eq=False)
class SampleLayer:
    """The geometries and attributes of the input rows, in the layer's CRS."""

    # One representative point for each row, shaped (input_row_count, 2).
    xy: Array
    # The caller's data frame or mapping, in which columns are looked up by name.
    table: Any = None
    # Each row's outline, if the samples are polygons.
    shapes: list[Outline] | None = None
    # Each row's points, shaped (point_count, 2), if any row is a multipoint.
    multipoints: list[Array] | None = None
    # Whether rows at the same position are separate sites.
    split_repeats: bool = False


class Samples:
    """The usable rows of a layer, with their working CRS and their sites.

    An input row is usable if it has finite coordinates and is selected. The core indexes usable
    rows only: `take` and `expand_to_input_rows` convert from and to input rows.

    The constructor uses `site` unchanged, whereas `apply_site_labels` applies the rules for a
    user's `SITE`. `site` and the mask `is_selected` have one entry for each input row.
    """

    def __init__(
        self,
        layer: SampleLayer,
        working_crs: WorkingCrs,
        site: Column | None = None,
        is_selected: Array | None = None,
    ) -> None:
        self.xy = layer.xy
        self.table = layer.table
        self.shapes = layer.shapes
        self.multipoints = layer.multipoints
        self.split_repeats = layer.split_repeats
        self.input_row_count = len(layer.xy)
        self.working_crs = working_crs
        self.metric = working_crs.metric
        self.site = site
        input_positions = working_crs.to_positions(layer.xy)
        # `rows` contains the input row of each usable row, or is None if the two are the same.
        self.rows, self.notices = _find_usable_rows(input_positions, is_selected)
        self.positions = self.take(input_positions)
        if not len(self.positions):
            raise SpatialFoldsError(
                tr("INPUT has no points with usable coordinates. Check its filter and selection.")
            )
        self._site_codes = self._encode_sites()
        self._site_labels: Column | None = None
        self.site_notices: list[Notice] = []

    def __len__(self) -> int:
        return len(self.positions)

    def __getstate__(self) -> dict[str, Any]:
        # Folds are pickled for worker processes, which do not need the caller's table.
        return {**self.__dict__, "table": None}

    @property
    def layer(self) -> SampleLayer:
        """The geometries and attributes of all input rows."""
        return SampleLayer(self.xy, self.table, self.shapes, self.multipoints, self.split_repeats)

    @property
    def is_usable(self) -> Array:
        """The mask of the usable rows, shaped (input_row_count,)."""
        return self.expand_to_input_rows(np.ones(len(self), dtype=bool), False)

    @property
    def is_multipart(self) -> bool:
        """Whether any feature has several points or several polygons."""
        return bool(self.multipoints) or any(len(shape) > 1 for shape in self.shapes or ())

    @property
    def has_position_sites(self) -> bool:
        """Whether each site consists of exactly the rows at one position."""
        return self._site_codes is None

    @cached_property
    def sites(self) -> Sites:
        """The sites, with footprints if the samples are polygons or multipoints."""
        sites = Sites(self.positions, self.metric, self._site_codes)
        shapes = [[[points]] for points in self.multipoints] if self.multipoints else self.shapes
        if not shapes:
            return sites
        usable_shapes = [shapes[row] for row in np.flatnonzero(self.is_usable)]
        outlines = transform_outlines(usable_shapes, self.working_crs.to_positions)
        if not np.isfinite(get_vertices(outlines)).all():
            raise SpatialFoldsError(
                tr(
                    "INPUT has polygons or multipoints with vertices outside the valid "
                    "coordinate range. Check its CRS."
                )
            )
        footprints_type = MultipointFootprints if self.multipoints else Footprints
        sites.footprints = footprints_type(outlines, sites.site_by_row, self.metric)
        return sites

    @cached_property
    def neighbours(self) -> NeighbourSearch:
        """The nearest-neighbour index of the sites."""
        return NeighbourSearch(self.sites)

    def read_column(self, values: Any, parameter_name: str) -> Column:
        """Return a column with one value for each input row. A string names a table column."""
        return read_column(values, parameter_name, self.input_row_count, self.table)

    def take(self, values: Array) -> Array:
        """Return the entries of the usable rows, given one entry for each input row."""
        return values if self.rows is None else values[self.rows]

    def expand_to_input_rows(self, values: Array, fill_value: float) -> Array:
        """Return the usable rows' `values` by input row, with `fill_value` for the others."""
        if self.rows is None:
            return values
        shape = (self.input_row_count, *values.shape[1:])
        expanded_values = np.full(shape, fill_value, dtype=values.dtype)
        expanded_values[self.rows] = values
        return expanded_values

    def to_input_rows(self, usable_rows: Array) -> Array:
        """Return the input row index of each index in `usable_rows`."""
        return usable_rows if self.rows is None else self.rows[usable_rows]

    def require_sites(self, min_site_count: int = 2) -> int:
        """Return the number of sites. Raise if it is below `min_site_count`."""
        if self.sites.count < min_site_count:
            message = tr(
                "Too few samples: at least {min_site_count} sites (distinct positions or SITE "
                "values) are required, and INPUT has {site_count}.",
                min_site_count=min_site_count,
                site_count=self.sites.count,
            )
            raise SpatialFoldsError(" ".join([message, *self.site_notices]))
        return self.sites.count

    def select_rows(self, is_selected: Array, site: Column | None) -> Samples:
        """Return the `is_selected` input rows, ignoring earlier selections, grouped by `site`."""
        return Samples(
            self.layer, self.working_crs, site, None if is_selected.all() else is_selected
        )

    def select_usable_rows(
        self, is_selected: Array, working_crs: WorkingCrs | None = None
    ) -> Samples:
        """Return the usable rows that are selected, with the same sites and notices."""
        selection = Samples(
            self.layer, working_crs or self.working_crs, self.site, is_selected & self.is_usable
        )
        selection.notices = list(self.notices)
        selection.site_notices = self.site_notices
        return selection

    def replace_sites(
        self, site: Column | None, is_selected: Array, working_crs: WorkingCrs | None = None
    ) -> Samples:
        """Return the selected input rows with the sites `site`, or with one site per position."""
        return Samples(
            replace(self.layer, table=None, split_repeats=False),
            working_crs or self.working_crs,
            site,
            None if is_selected.all() else is_selected,
        )

    def apply_site_labels(self, site_labels: Column, is_background: Array | None = None) -> Samples:
        """Return these rows with sites from a user's labels. See `compute_site_codes`.

        `site_labels` and `is_background` have one entry for each input row.
        """
        labels = encode_labels(site_labels)
        site_codes, site_notices = compute_site_codes(
            Labels(self.take(labels.codes), labels.levels),
            self.positions,
            self.split_repeats,
            None if is_background is None else self.take(is_background),
        )
        site_codes = self._merge_shared_points(site_codes)
        site = Column(site_labels.name, self.expand_to_input_rows(site_codes, -1))
        samples = self.select_rows(self.is_usable, site)
        samples.notices = [notice for notice in self.notices if notice not in self.site_notices]
        samples.notices += site_notices
        samples._site_labels = site_labels
        samples.site_notices = site_notices
        return samples

    def drop_background_label(self, is_background: Array) -> Samples:
        """Return these rows with a placeholder `SITE` label of the background points ignored."""
        if self._site_labels is None:
            return self
        label_codes = self.take(encode_labels(self._site_labels).codes)
        if find_background_label(label_codes, self.take(is_background)) < 0:
            return self
        return self.apply_site_labels(self._site_labels, is_background)

    def explode_multipart(self) -> tuple[Samples, Array]:
        """Return one row for each part of each usable feature, and the input row of each part."""
        if not self.is_multipart:
            return self, np.arange(self.input_row_count)
        input_rows = np.flatnonzero(self.is_usable)
        shapes = None
        if self.multipoints:
            part_counts = [len(self.multipoints[row]) for row in input_rows]
            xy = np.concatenate([self.multipoints[row] for row in input_rows])
        else:
            outlines = [(self.shapes or [])[row] for row in input_rows]
            part_counts = list(map(len, outlines))
            shapes = [[polygon] for outline in outlines for polygon in outline]
            xy = np.array([find_interior_point(shape) for shape in shapes])
        site = self.site and Column(self.site.name, self.sites.site_by_row.repeat(part_counts))
        layer = SampleLayer(xy, shapes=shapes, split_repeats=self.split_repeats)
        part_samples = Samples(layer, self.working_crs, site)
        part_samples.notices = [*self.notices, *part_samples.notices]
        return part_samples, input_rows.repeat(part_counts)

    def reduce_to_centroids(self) -> Samples:
        """Return these rows with each multipoint represented by its centroid."""
        layer = SampleLayer(self.xy, split_repeats=self.split_repeats)
        return Samples(layer, self.working_crs, self.site, self.is_usable)

    def _merge_shared_points(self, site_codes: Array) -> Array:
        """Return `site_codes` with the sites of multipoints that share a point merged."""
        if not self.multipoints or self.split_repeats:
            return site_codes
        multipoints = [self.multipoints[row] for row in np.flatnonzero(self.is_usable)]
        return merge_sites_sharing_points(site_codes, multipoints)

    def _encode_sites(self) -> Array | None:
        """Return the site code of each usable row, or None if there is one site per position."""
        if self.site is None and self.multipoints and not self.split_repeats:
            position_codes = find_unique_positions(self.positions)[1]
            merged_codes = self._merge_shared_points(position_codes)
            return merged_codes if merged_codes.max() < position_codes.max() else None
        if self.site is None:
            return np.arange(len(self)) if self.split_repeats else None
        site_codes = self.take(encode_labels(self.site).codes)
        if (site_codes < 0).any():
            # A stored site field can be NULL. Those rows are grouped by position.
            position_codes = find_unique_positions(self.positions)[1]
            site_codes = np.where(site_codes < 0, site_codes.max() + 1 + position_codes, site_codes)
        elif self.rows is None:
            return site_codes
        return encode_labels(Column("", site_codes)).codes


def read_samples(
    source: Any,
    crs: Any = None,
    site: Any = None,
    split_repeats: bool = False,
    others: Sequence[Any] = (),
    transforms: Transforms | None = None,
    target_rasters: Sequence[Raster] = (),
) -> Samples:
    """Return the samples of `source`.

    `others` are the remaining spatial inputs, from which a missing CRS is inferred. The working
    CRS is also valid over `target_rasters`, which can be in another region.
    """
    if isinstance(source, Samples):
        return source
    transforms = transforms or PyprojTransforms()
    points = read_points(source, "INPUT")
    source_crs, crs_notices = _resolve_source_crs(
        points, crs, [*others, *target_rasters], transforms
    )
    layer = SampleLayer(
        xy=points.xy,
        table=source if hasattr(source, "keys") else None,
        shapes=points.outlines,
        multipoints=points.multipoints,
        split_repeats=split_repeats,
    )
    sample_xy = points.explode_multipart()[0].xy
    working_crs = WorkingCrs.choose(sample_xy, source_crs, transforms)
    training_grids = {source.grid for source in others if isinstance(source, Raster)}
    if target_grids := {raster.grid for raster in target_rasters} - training_grids:
        working_crs = _extend_working_crs(working_crs, sample_xy, target_grids)
    samples = Samples(layer, working_crs)
    samples.notices = [*_report_repairs(points), *crs_notices, *samples.notices]
    if site is not None:
        samples = samples.apply_site_labels(read_column(site, "SITE", len(points.xy), source))
    samples.notices += _check_spatial_outliers(samples)
    return samples


def _extend_working_crs(working_crs: WorkingCrs, sample_xy: Array, grids: set[Grid]) -> WorkingCrs:
    """Return the working CRS for both the (n, 2) `sample_xy` and the extents of `grids`."""
    crs = working_crs.source_crs
    if crs is None or working_crs.metric.is_spherical:
        return working_crs
    positions = np.vstack([sample_extent(grid, working_crs) for grid in grids])
    if not np.isfinite(positions).all():
        return replace(working_crs, distance_crs=LONLAT)
    xy = np.vstack([sample_xy, working_crs.to_coordinates(positions)])
    return WorkingCrs.choose(xy, crs, working_crs.transforms)


def _find_usable_rows(
    positions: Array, is_selected: Array | None
) -> tuple[Array | None, list[Notice]]:
    """Return the indices of the selected rows with finite (n, 2) `positions`, and any warning.

    The indices are None if there is no selection and every position is finite.
    """
    if is_selected is None and np.isfinite(positions).all():
        return None, []
    is_finite = np.isfinite(positions).all(axis=1)
    usable_rows = np.flatnonzero(is_finite if is_selected is None else is_finite & is_selected)
    if is_finite.all():
        return usable_rows, []
    message = tr(
        "Rows with no usable coordinates, excluded: {row_count}.", row_count=int((~is_finite).sum())
    )
    return usable_rows, [WarningNotice(message)]


def _resolve_source_crs(
    points: Points, requested_crs: Any, other_inputs: Sequence[Any], transforms: Transforms
) -> tuple[str | None, list[Notice]]:
    """Return the CRS of the samples' coordinates, or None if it is unknown, and any warnings."""
    crs = points.crs or format_crs(requested_crs) or (LONLAT if points.has_lonlat_names else None)
    if requested_crs is not None and format_crs(requested_crs) != crs:
        raise SpatialFoldsError(
            tr(
                "crs={requested_crs} would have no effect: the samples are in {layer_crs}. Omit "
                "crs, or change the samples' CRS.",
                requested_crs=format_crs(requested_crs),
                layer_crs=crs,
            )
        )
    notices: list[Notice] = []
    if crs is None and (fallback_crs := _select_fallback_crs(other_inputs, points.xy)) is not None:
        if not isinstance(fallback_crs, str):
            fallback_crs = str(format_crs(fallback_crs))
        crs, notices = infer_missing_crs(points.xy, fallback_crs, "INPUT")
    if crs is not None:
        return crs, [*notices, *check_degrees(points.xy, crs, transforms, "INPUT")]
    if points.is_plain_array:
        return None, []
    message = tr(
        "No input has a CRS, so lengths are in the layer's own units, not metres. Assign a CRS if "
        "the coordinates are longitude and latitude."
    )
    return None, [WarningNotice(message)]


def _select_fallback_crs(other_inputs: Sequence[Any], xy: Array) -> Any:
    """Return the CRS of the first of `other_inputs` that has one, or None.

    A tuple is a stack of rasters. The result does not depend on the order of the rasters.
    """
    layers = [
        layer
        for source in other_inputs
        for layer in (source if isinstance(source, tuple) else (source,))
        if getattr(layer, "crs", None)
    ]
    if layers and isinstance(layers[0], Raster):
        return select_raster_crs([layer for layer in layers if isinstance(layer, Raster)], xy)
    return layers[0].crs if layers else None


def _report_repairs(points: Points) -> list[Notice]:
    """Return a warning if invalid sample polygons were repaired."""
    if not points.repair_count:
        return []
    message = tr(
        "Invalid polygons in {parameter}, repaired: {polygon_count}.",
        parameter="INPUT",
        polygon_count=points.repair_count,
    )
    return [WarningNotice(message)]


def _check_spatial_outliers(samples: Samples) -> list[Notice]:
    """Return a warning if any sample is a spatial outlier."""
    points = samples.metric.convert_to_points(samples.positions)
    outlier_rows = samples.to_input_rows(find_spatial_outliers(points))
    if not len(outlier_rows):
        return []
    message = tr(
        "Spatial outliers, far from all the other samples: {outlier_count}, such as row {row} at "
        "{coordinates}. Check for a mistyped coordinate, a reversed axis order, or 0 used as "
        "NoData.",
        outlier_count=len(outlier_rows),
        row=str(outlier_rows[0] + 1),
        coordinates="({:.10g}, {:.10g})".format(*samples.xy[outlier_rows[0]]),
    )
    return [WarningNotice(message)]

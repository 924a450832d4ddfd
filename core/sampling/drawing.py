"""`draw_sample`: a probability sample of a map or a boundary, or an infill sample."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Callable

import numpy as np

from ..arrays import Array, make_low_discrepancy_sequence
from ..checks import validate_choice, validate_integer, validate_seed
from ..choices import KINDS, SAMPLE_DESIGNS
from ..data.area import check_sample_proximity, sample_boundary
from ..data.samples import Samples, read_samples
from ..docstrings import add_shared_parameter_docs
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, format_number, tr
from ..progress import Progress, ignore_progress, scale_progress
from ..space.distance import compute_nearest_chords
from ..space.geometries import read_geometries
from ..space.pyproj_transforms import PyprojTransforms, format_crs
from ..space.working_crs import Transforms
from . import infill, stratification
from .allocation import MAX_SAMPLE_SIZE, SizeOptions
from .census import take_census
from .locations import SampleLocations, Stratum
from .map_input import MapInput, read_map
from .polygon_sampling import stratify_boundary

# Strata other than classes are numerous only as far as each receives this many points.
POINTS_PER_DERIVED_STRATUM = 10
MAX_QUANTILE_STRATUM_COUNT = 5
MAX_GEOGRAPHICAL_STRATUM_COUNT = 50
# The fraction of the progress at which the census of a map is complete.
_CENSUS_PROGRESS_FRACTION = 0.7


@add_shared_parameter_docs
def draw_sample(
    map: Any = None,
    *,
    boundary: Any = None,
    sampling: str = "stratified",
    sample_size: int | None = None,
    standard_error: float | None = None,
    anticipated_error: float | None = None,
    min_per_stratum: int | None = None,
    xy: Any = None,
    kind: str = "auto",
    band: int = 1,
    missing: Any = None,
    crs: Any = None,
    seed: int = 1,
    transforms: Transforms | None = None,
    progress: Progress = ignore_progress,
) -> SampleLocations:
    """Draw locations at which to validate a map, or at which new samples would improve it most.

    Parameters
    ----------
    boundary : the area to sample, as Shapely polygons or a GeoDataFrame. With `map`, it restricts
        the sample to the cells inside it.
    sampling : "stratified" or "simple" random sampling, or "infill". The strata are the map's
        classes, quantile intervals of a continuous map, or compact parts of `boundary`.
    sample_size : the number of points: by default 300, or 30 for infill sampling.
    standard_error : instead of `sample_size`, the target standard error of the overall accuracy,
        such as 0.02, or of a continuous map's mean error.
    anticipated_error : the misclassification rate or RMSE that `standard_error` assumes. By
        default it is 0.5, or the RMSE that a continuous map states.
    min_per_stratum : the minimum sample size of a stratum. By default it is 50, or less if the
        minima would exceed half of the sample.
    xy : the existing samples, for infill sampling.

    Returns
    -------
    The locations, with their strata, weights and design records.

    Examples
    --------
    >>> import numpy as np, spatialfolds as sf
    >>> cells = np.repeat([1, 2], [90, 10]) * np.ones((100, 1))
    >>> cover = sf.Raster.from_array(cells, (500_000, 100, 0, 5_000_000, 0, -100), 32633)
    >>> [stratum.sample_size for stratum in sf.draw_sample(cover, sample_size=200).strata]
    [150, 50]
    """
    sampling = validate_choice("SAMPLING", sampling, SAMPLE_DESIGNS)
    kind = validate_choice("KIND", kind, KINDS)
    seed = validate_seed(seed)
    transforms = transforms or PyprojTransforms()
    size_options = SizeOptions(sample_size, standard_error, anticipated_error, min_per_stratum)
    if map is None and boundary is None:
        raise SpatialFoldsError(tr("No area to sample is defined. Set MAP or BOUNDARY."))
    _validate_existing_samples(sampling, xy)
    map_input = None if map is None else read_map(map, band, missing, transforms)
    notices = [] if map_input is None else map_input.check_crs()
    if boundary is not None:
        boundary = read_geometries(boundary)
        boundary = replace(boundary, crs=boundary.crs or format_crs(crs))
    if map_input is not None and boundary is not None:
        raster, boundary_notices = stratification.mask_by_boundary(
            map_input.raster, boundary, map_input.working_crs
        )
        map_input = replace(map_input, raster=raster)
        notices += boundary_notices

    if sampling == "infill":
        area_inputs = [boundary, None if map_input is None else map_input.raster]
        samples = read_samples(xy, crs, others=area_inputs, transforms=transforms)
        locations = _draw_infill(samples, map_input, boundary, size_options, progress)
        locations = _assign_declared_kind(locations, kind, map_input)
    elif map_input is None:
        locations = _draw_in_boundary(
            boundary, kind, sampling, size_options, seed, transforms, progress
        )
        locations = _assign_declared_kind(locations, kind, None)
    else:
        locations = _draw_on_map(map_input, kind, sampling, size_options, seed, progress)
    parameters = {
        "sampling": sampling,
        "sample_size": len(locations),
        "standard_error": standard_error,
        "anticipated_error": anticipated_error,
        "min_per_stratum": min_per_stratum,
        "kind": locations.kind,
        "seed": None if sampling == "infill" else seed,
    }
    return replace(locations, parameters=parameters, notices=(*notices, *locations.notices))


def _validate_existing_samples(sampling: str, xy: Any) -> None:
    """Raise unless existing samples are supplied exactly for infill sampling."""
    if sampling == "infill" and xy is None:
        raise SpatialFoldsError(
            tr("SAMPLING is infill, which adds to existing samples. Set INPUT to those samples.")
        )
    if sampling != "infill" and xy is not None:
        raise SpatialFoldsError(
            tr(
                "INPUT is set, but a probability sample does not depend on existing samples. Set "
                "SAMPLING to infill, or unset INPUT."
            )
        )


def _assign_declared_kind(
    locations: SampleLocations, kind: str, map_input: MapInput | None
) -> SampleLocations:
    """Return `locations` with any kind and class names that `kind` or the map declares."""
    class_names: tuple[str, ...] = ()
    if map_input is not None:
        kind = map_input.get_declared_kind(kind)
        if kind in ("classes", "auto"):
            class_names = tuple(name for _, name in map_input.raster.class_names)
    return replace(locations, kind=None if kind == "auto" else kind, class_names=class_names)


def _count_derived_strata(sampling: str, total: int, options: SizeOptions, max_count: int) -> int:
    """Return the number of quantile or geographical strata for a sample of `total` points."""
    if sampling == "simple":
        return 1
    return max(1, min(total // options.get_minimum(POINTS_PER_DERIVED_STRATUM), max_count))


def _draw_on_map(
    map_input: MapInput,
    kind: str,
    sampling: str,
    options: SizeOptions,
    seed: int,
    progress: Progress,
) -> SampleLocations:
    """Return a probability sample of the map's valid cells."""
    kind = map_input.resolve_kind(kind)
    raster = map_input.raster
    stated_rmse = map_input.get_stated_number("error")
    total, notices = options.compute_total(kind == "numeric", stated_rmse)
    census_progress = scale_progress(progress, 0, _CENSUS_PROGRESS_FRACTION)
    class_names: list[str] = []
    if kind == "classes":
        census = take_census(raster, map_input.transforms, census_progress)
        map_input.validate_class_codes(census)
        class_names = list(map_input.list_classes(census).values())
        names = [map_input.get_class_name(code) for code in census.codes.tolist()]
        if sampling == "simple":
            census = census.merge_strata(stratification.make_single_stratum(raster))
    else:
        values = stratification.sample_distribution(raster)
        map_input.nodata.validate_cells(values, raster.name)
        stratum_count = _count_derived_strata(sampling, total, options, MAX_QUANTILE_STRATUM_COUNT)
        probabilities = np.arange(1, stratum_count) / stratum_count
        breaks = np.unique(np.quantile(values, probabilities)) if len(values) else values
        strata_raster = stratification.make_interval_strata(raster, breaks)
        census = take_census(strata_raster, map_input.transforms, census_progress)
        edges = ["−∞", *(format_number(value) for value in breaks.tolist()), "∞"]
        names = [f"{edges[code - 1]} … {edges[code]}" for code in census.codes.astype(int)]
    if sampling == "simple":
        names = [tr("all")]
    sizes = options.allocate_sample(total, census.hectares, census.cell_counts)
    if sizes.sum() < total:
        message = tr(
            "The sample has {point_count} points instead of {total}, because MAP has too few "
            "valid cells.",
            point_count=int(sizes.sum()),
            total=total,
        )
        notices.append(WarningNotice(message))
    strata = _list_strata(census.codes, names, census.hectares, sizes)
    draw_progress = scale_progress(progress, _CENSUS_PROGRESS_FRACTION, 1)
    xy, stratum_indices = _draw_shuffled(census.draw_cells, sizes, seed, draw_progress)
    return SampleLocations(
        xy,
        raster.crs,
        sampling,
        strata,
        stratum_indices,
        stratification="classes" if kind == "classes" else "quantiles",
        has_equal_areas=census.cell_areas.uniform_area is not None,
        kind=kind,
        class_names=tuple(class_names),
        notices=tuple(notices),
    )


def _draw_in_boundary(
    boundary: Any,
    kind: str,
    sampling: str,
    options: SizeOptions,
    seed: int,
    transforms: Transforms,
    progress: Progress,
) -> SampleLocations:
    """Return a probability sample of the points inside `boundary`."""
    total, notices = options.compute_total(kind == "numeric", None)
    stratum_count = _count_derived_strata(sampling, total, options, MAX_GEOGRAPHICAL_STRATUM_COUNT)
    polygon_strata = stratify_boundary(boundary, stratum_count, transforms)
    hectares = polygon_strata.hectares
    sizes = options.allocate_sample(total, hectares, np.full(len(hectares), MAX_SAMPLE_SIZE))
    codes = np.arange(1, len(hectares) + 1)
    xy, stratum_indices = _draw_shuffled(polygon_strata.draw_points, sizes, seed, progress)
    return SampleLocations(
        xy,
        boundary.crs,
        sampling,
        _list_strata(codes, [str(code) for code in codes], hectares, sizes),
        stratum_indices,
        stratification="geographical",
        notices=(*polygon_strata.notices, *notices),
    )


def _list_strata(
    codes: Array, names: list[str], hectares: Array, sizes: Array
) -> tuple[Stratum, ...]:
    """Return the strata whose attributes are in the (stratum_count,) arrays."""
    rows = zip(codes.tolist(), names, hectares.tolist(), sizes.tolist())
    return tuple(Stratum(*row) for row in rows)


def _draw_shuffled(
    draw_points: Callable[[Array, np.random.RandomState, Progress], Array],
    sizes: Array,
    seed: int,
    progress: Progress,
) -> tuple[Array, Array]:
    """Return (n, 2) coordinates and (n,) stratum indices, in an order that hides the strata."""
    # With the sizes in the seed, samples of different sizes are independent and can be merged.
    random_state = np.random.RandomState([seed, *sizes.tolist()])
    xy = draw_points(sizes, random_state, progress)
    order = random_state.permutation(len(xy))
    return xy[order], np.repeat(np.arange(len(sizes)), sizes)[order]


def _draw_infill(
    samples: Samples,
    map_input: MapInput | None,
    boundary: Any,
    options: SizeOptions,
    progress: Progress,
) -> SampleLocations:
    """Return the locations that most reduce the mean squared distance to the nearest sample."""
    if options.standard_error is not None:
        raise SpatialFoldsError(
            tr("STANDARD_ERROR applies only to a probability sample. Set SAMPLE_SIZE instead.")
        )
    size = infill.DEFAULT_INFILL_SIZE if options.sample_size is None else options.sample_size
    size = validate_integer("SAMPLE_SIZE", size, 1, infill.MAX_INFILL_SIZE)
    positions, notices = _sample_infill_targets(
        samples,
        map_input,
        boundary,
        infill.compute_target_count(size),
        scale_progress(progress, 0, 0.5),
    )
    metric = samples.metric
    points = metric.convert_to_points(positions)
    chords = compute_nearest_chords(points, samples.sites.points)
    notices += check_sample_proximity(samples, points, float(chords.min()))
    indices, remaining_chords = infill.select_infill_targets(
        points, chords, size, scale_progress(progress, 0.5, 1)
    )
    if len(indices) < size:
        raise SpatialFoldsError(
            tr(
                "SAMPLE_SIZE is {size}, but the area has only {location_count} cells without a "
                "sample. Decrease SAMPLE_SIZE.",
                size=size,
                location_count=len(indices),
            )
        )
    previous_rms, rms = (
        float(np.sqrt(np.mean(metric.convert_to_metres(values) ** 2)))
        for values in (chords, remaining_chords)
    )
    return SampleLocations(
        samples.working_crs.to_coordinates(positions[indices]),
        samples.working_crs.source_crs,
        "infill",
        rms_distances=(previous_rms, rms),
        notices=(*samples.notices, *notices, WarningNotice(infill.describe_limitation())),
    )


def _sample_infill_targets(
    samples: Samples,
    map_input: MapInput | None,
    boundary: Any,
    target_count: int,
    progress: Progress,
) -> tuple[Array, list[Notice]]:
    """Return the (n, 2) positions of a systematic sample of the area, and notices."""
    if map_input is None:
        positions, notices = sample_boundary(boundary, samples.working_crs, target_count)
    else:
        raster = stratification.make_single_stratum(map_input.raster)
        census = take_census(raster, map_input.transforms, scale_progress(progress, 0, 0.5))
        offsets = np.arange(target_count) + make_low_discrepancy_sequence(target_count)
        centres = census.locate_cells([offsets / target_count], scale_progress(progress, 0.5, 1))
        positions = samples.working_crs.to_positions(centres, raster.crs)
        notices = []
    if not np.isfinite(positions).all():
        raise SpatialFoldsError(
            tr(
                "The area to sample cannot be transformed to the CRS of INPUT. Check the CRS of "
                "each layer, and restrict the area with BOUNDARY."
            )
        )
    return positions, notices

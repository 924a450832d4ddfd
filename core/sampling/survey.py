"""The strata and the usable points of a reference sample, and notices of every exclusion."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array
from ..checks import validate_choice
from ..choices import VALIDATION_DESIGNS
from ..data.columns import format_label
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, format_list, tr
from ..progress import Progress
from ..space.raster import Raster
from .estimators import StratifiedSample
from .frames import CHECK_LEVEL, MapValues, measure_frame, read_recorded_frame
from .locations import Stratum
from .map_input import MapInput
from .reference_points import ReferencePoints

MIN_POINT_COUNT = 2
# A boundary and its rasterisation can differ in area by this fraction.
AREA_TOLERANCE = 0.01
# Recorded areas are rounded, so a smaller fraction of the total is not an unsampled stratum.
_AREA_ROUNDING_TOLERANCE = 1e-10


@dataclass(frozen=True)
class Survey:
    """The m points that enter the estimates, and the area to which those apply.

    Attributes
    ----------
    rows : the input row of each point, with shape (m,).
    is_on_map : whether the map has a value at each point. The others are outside the domain.
    strata : the strata that have points.
    unsampled_hectares : the area of the strata that have none.
    covers_map : false if the sample was drawn from only a part of the map.
    nonresponse_count : the number of points that were deleted, moved or not observed.
    """

    sampling: str
    sample: StratifiedSample
    rows: Array
    is_on_map: Array
    strata: tuple[Stratum, ...]
    has_class_strata: bool
    unsampled_hectares: float
    covers_map: bool
    nonresponse_count: int
    notices: tuple[Notice, ...]

    @property
    def represents_whole_map(self) -> bool:
        """Whether the sample was drawn from all of the map, and every stratum has a point."""
        return self.covers_map and not self.unsampled_hectares

    @property
    def sampled_hectares(self) -> float:
        """The area of the strata that have points."""
        return sum(stratum.area_ha for stratum in self.strata)

    @property
    def domain_hectares(self) -> float:
        """The area of the map within those strata. It is estimated if a point is off the map."""
        return self.sampled_hectares * float(self.sample.weights[self.is_on_map].sum())


def resolve_sampling(sampling: str, points: ReferencePoints) -> str:
    """Return the design that `sampling` names or that `points` record. Raise if they conflict."""
    sampling = validate_choice("SAMPLING", sampling, VALIDATION_DESIGNS)
    record = next(filter(None, points.records), None)
    if record is None and sampling == "auto":
        raise SpatialFoldsError(
            tr(
                "INPUT has no 'design' field from Draw sample locations, so its sampling design "
                "is unknown. Set SAMPLING to stratified or simple, according to how the points "
                "were drawn. Points that were not drawn at random cannot give unbiased estimates."
            )
        )
    if record is not None and sampling not in ("auto", record.sampling):
        raise SpatialFoldsError(
            tr(
                "SAMPLING is {sampling}, but INPUT was drawn by {recorded_sampling} random "
                "sampling. Set SAMPLING to auto.",
                sampling=sampling,
                recorded_sampling=record.sampling,
            )
        )
    return sampling if record is None else record.sampling


def build_survey(
    points: ReferencePoints,
    is_observed: Array,
    sampling: str,
    map_input: MapInput,
    map_values: MapValues,
    strata_raster: Raster | None,
    progress: Progress,
) -> Survey:
    """Return the survey of the `points` whose (n,) mask `is_observed` is true."""
    is_on_map = np.isfinite(map_values.values)
    if any(points.records):
        frame = read_recorded_frame(points, is_observed, strata_raster is not None)
    else:
        frame = measure_frame(points, sampling, map_input, map_values, strata_raster, progress)
    is_member = np.isfinite(frame.point_codes)
    is_moved = is_member & is_on_map & points.is_moved
    is_unobserved = is_member & is_on_map & ~is_observed & ~is_moved
    is_nonresponse = is_moved | is_unobserved
    rows = np.flatnonzero(is_member & ~is_nonresponse)
    notices = [
        *frame.notices,
        *_report_nonresponse(frame.deleted_count, int(is_moved.sum()), int(is_unobserved.sum())),
        *_report_off_map(int((~is_on_map[rows]).sum())),
    ]
    if is_on_map[rows].sum() < MIN_POINT_COUNT:
        message = tr(
            "Fewer than {min_count} points of INPUT have both an observed value and a map value. "
            "Fill in OBSERVED, and check the CRS of the points and of MAP.",
            min_count=MIN_POINT_COUNT,
        )
        raise SpatialFoldsError(" ".join([message, *notices]))

    rows = _thin_off_map_rows(rows, frame.point_codes, is_on_map, is_nonresponse)
    codes, stratum_indices = np.unique(frame.point_codes[rows], return_inverse=True)
    has_class_strata = (
        sampling == "stratified"
        and map_values.is_categorical
        and np.array_equal(frame.point_codes[is_member], map_values.values[is_member])
    )
    if has_class_strata:
        names = {code: map_input.get_class_name(code) for code in map_values.census.codes.tolist()}
    else:
        names = {code: frame.names.get(code, format_label(code)) for code in frame.hectares}
    strata = tuple(
        Stratum(code, names[code], frame.hectares[code], size)
        for code, size in zip(codes.tolist(), np.bincount(stratum_indices).tolist())
    )
    hectares = np.array([stratum.area_ha for stratum in strata])
    unsampled_hectares = frame.total_hectares - float(hectares.sum())
    if unsampled_hectares < _AREA_ROUNDING_TOLERANCE * frame.total_hectares:
        unsampled_hectares = 0.0
    else:
        empty_names = [name for code, name in names.items() if code not in codes]
        notices.append(_report_empty_strata(empty_names, unsampled_hectares, frame.total_hectares))
    survey = Survey(
        sampling=sampling,
        sample=StratifiedSample(stratum_indices, hectares / hectares.sum()),
        rows=rows,
        is_on_map=is_on_map[rows],
        strata=strata,
        has_class_strata=has_class_strata,
        unsampled_hectares=unsampled_hectares,
        covers_map=True,
        nonresponse_count=frame.deleted_count + int(is_nonresponse.sum()),
        notices=(*notices, *_report_single_point_strata(strata)),
    )
    return _compare_with_map_area(survey, float(map_values.census.hectares.sum()))


def _compare_with_map_area(survey: Survey, map_hectares: float) -> Survey:
    """Return `survey`, marked if it represents less area than the map has. Raise if more."""
    sample = survey.sample
    (fraction,) = sample.estimate_fractions(sample.tally_mask(survey.is_on_map), CHECK_LEVEL)
    domain = fraction.scale_by(survey.sampled_hectares)
    if domain.low > (1 + AREA_TOLERANCE) * map_hectares:
        raise SpatialFoldsError(
            tr(
                "The points on MAP represent {area} ha, but MAP has only {map_area} ha. Keep the "
                "points that are outside MAP in INPUT, even without observations, and check the "
                "CRS of MAP.",
                area=domain.value,
                map_area=map_hectares,
            )
        )
    if map_hectares <= (1 + AREA_TOLERANCE) * (domain.high + survey.unsampled_hectares):
        return survey
    message = tr(
        "The sample was drawn from only a part of MAP. All estimates and areas apply to that part; "
        "the whole map has {map_area} ha.",
        map_area=map_hectares,
    )
    return replace(survey, covers_map=False, notices=(*survey.notices, WarningNotice(message)))


def _thin_off_map_rows(
    rows: Array, point_codes: Array, is_on_map: Array, is_nonresponse: Array
) -> Array:
    """Return `rows` with each stratum's off-map points reduced to the others' response rate.

    Otherwise, nonresponse would increase the estimated fraction of the area that is off the map.
    """
    is_retained = np.ones(len(rows), dtype=bool)
    for code in np.unique(point_codes[is_nonresponse]):
        is_in_stratum = point_codes[rows] == code
        response_count = np.sum(is_in_stratum & is_on_map[rows])
        nonresponse_count = np.sum(point_codes[is_nonresponse] == code)
        response_rate = float(response_count / (response_count + nonresponse_count))
        off_map_indices = np.flatnonzero(is_in_stratum & ~is_on_map[rows])
        is_retained[off_map_indices[round(response_rate * len(off_map_indices)) :]] = False
    return rows[is_retained]


def _report_nonresponse(
    deleted_count: int, moved_count: int, unobserved_count: int
) -> list[Notice]:
    """Return a warning for each cause of nonresponse, and one about its consequence."""
    messages = []
    if deleted_count:
        messages.append(
            tr("Points that were drawn, but are not in INPUT: {count}.", count=deleted_count)
        )
    if moved_count:
        messages.append(
            tr(
                "Points that were moved by more than half a cell since they were drawn, excluded: "
                "{count}. A relocated point is not a random draw.",
                count=moved_count,
            )
        )
    if unobserved_count:
        messages.append(
            tr("Points with no observed value, excluded: {count}.", count=unobserved_count)
        )
    if messages:
        messages.append(
            tr(
                "The remaining points of each stratum represent its whole area. The estimates are "
                "biased if the missing points differ from them, for example by being harder to "
                "reach or to interpret."
            )
        )
    return [WarningNotice(" ".join(messages))] if messages else []


def _report_off_map(point_count: int) -> list[Notice]:
    """Return a warning if points of a recorded sample are off the map."""
    if not point_count:
        return []
    message = tr(
        "Points outside MAP or on its NoData cells: {count}. The estimates apply to the part of "
        "the sampled area that MAP covers, whose size is estimated from the sample.",
        count=point_count,
    )
    return [WarningNotice(message)]


def _report_empty_strata(names: list[str], hectares: float, total_hectares: float) -> Notice:
    """Return the warning that `hectares` lie in strata without a usable point."""
    message = tr(
        "Strata with no usable point ({names}) have {area} ha, {percent}% of the sampled area. "
        "The estimates exclude them, and the upper bound of each class's area includes them. "
        "Observe at least two points in each stratum.",
        names=format_list(names) or tr("deleted from INPUT"),
        area=hectares,
        percent=100 * hectares / total_hectares,
    )
    return WarningNotice(message)


def _report_single_point_strata(strata: tuple[Stratum, ...]) -> list[Notice]:
    """Return a warning if the variance of any stratum cannot be estimated."""
    names = [stratum.name for stratum in strata if stratum.sample_size == 1]
    if not names:
        return []
    message = tr(
        "Strata with one usable point: {names}. Their variance cannot be estimated, so the "
        "standard errors use its upper bound.",
        names=format_list(names),
    )
    return [WarningNotice(message)]

"""The sampling frame of reference points: read from their design records, or measured on a map."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc

from ..arrays import Array
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, tr
from ..progress import Progress
from ..space.raster import Raster
from . import stratification
from .census import Census, take_census
from .design_record import DesignRecord
from .map_input import MapInput
from .reference_points import ReferencePoints

# Checks of the design report only discrepancies that are significant at this confidence level.
CHECK_LEVEL = 0.999
# The chi-squared test is valid for classes with at least this expected count.
MIN_EXPECTED_COUNT = 5


class MapValues(NamedTuple):
    """The map's census, whose strata are its classes if it has any, and its (n,) point values."""

    census: Census
    values: Array
    is_categorical: bool


class SamplingFrame(NamedTuple):
    """The strata from which points were drawn.

    `point_codes` has shape (n,), with NaN for a row that is not part of the sample. `hectares` and
    `names` are keyed by stratum code, and may lack a stratum whose points were all deleted.
    """

    point_codes: Array
    hectares: dict[float, float]
    names: dict[float, str]
    total_hectares: float
    notices: list[Notice]
    deleted_count: int = 0


def read_recorded_frame(
    points: ReferencePoints, is_observed: Array, has_strata_raster: bool
) -> SamplingFrame:
    """Return the frame in the design records. A copied point counts once, as its observed copy."""
    row_by_record: dict[DesignRecord, int] = {}
    for row in np.lexsort((~is_observed, points.is_moved)).tolist():
        if (record := points.records[row]) is not None:
            row_by_record.setdefault(record, row)
    point_codes = np.full(len(points.records), np.nan)
    point_codes[list(row_by_record.values())] = [record.stratum for record in row_by_record]
    notices: list[Notice] = []
    if len(row_by_record) < len(points.records):
        message = tr(
            "Points that were added or copied after the sample was drawn, excluded: {count}.",
            count=len(points.records) - len(row_by_record),
        )
        notices.append(WarningNotice(message))
    if has_strata_raster:
        notices.append(Notice(tr("STRATA is not used, because INPUT records its own strata.")))
    drawn_count = sum({record.draw: record.size for record in row_by_record}.values())
    return SamplingFrame(
        point_codes,
        hectares={record.stratum: record.stratum_area for record in row_by_record},
        names={},
        total_hectares=next(iter(row_by_record)).area,
        notices=notices,
        deleted_count=max(drawn_count - len(row_by_record), 0),
    )


def measure_frame(
    points: ReferencePoints,
    sampling: str,
    map_input: MapInput,
    map_values: MapValues,
    strata_raster: Raster | None,
    progress: Progress,
) -> SamplingFrame:
    """Return the frame of a sample from another source: its strata within the map's valid cells."""
    census = map_values.census
    point_codes = map_values.values
    notices: list[Notice] = []
    if sampling == "simple":
        if strata_raster is not None:
            raise SpatialFoldsError(
                tr("STRATA is set, but SAMPLING is simple. Unset STRATA, or change SAMPLING.")
            )
        notices += _check_class_frequencies(map_values)
        census = census.merge_strata(stratification.make_single_stratum(map_input.raster))
        point_codes = np.where(np.isnan(point_codes), np.nan, 1)
    elif strata_raster is not None:
        masked_strata = stratification.intersect_strata(
            strata_raster, map_input.raster, map_input.working_crs
        )
        census = take_census(masked_strata, map_input.transforms, progress)
        point_codes = np.where(np.isnan(point_codes), np.nan, points.sample_raster(strata_raster))
    elif not map_values.is_categorical:
        raise SpatialFoldsError(
            tr(
                "SAMPLING is stratified, but a continuous map has no classes to serve as strata. "
                "Set STRATA to the raster from which the points were drawn."
            )
        )
    is_member = np.isin(point_codes, census.codes)
    if not is_member.all():
        message = tr(
            "Points that have no location, or lie outside the valid cells of MAP or STRATA, "
            "excluded: {count}.",
            count=int((~is_member).sum()),
        )
        notices.append(WarningNotice(message))
    return SamplingFrame(
        np.where(is_member, point_codes, np.nan),
        hectares=dict(zip(census.codes.tolist(), census.hectares.tolist())),
        names=dict(census.raster.class_names),
        total_hectares=float(census.hectares.sum()),
        notices=notices,
    )


def _check_class_frequencies(map_values: MapValues) -> list[Notice]:
    """Return a warning if the points' map classes are implausible for a simple random sample."""
    census = map_values.census
    values = map_values.values[np.isfinite(map_values.values)]
    if not map_values.is_categorical or not len(values):
        return []
    counts = np.bincount(np.searchsorted(census.codes, values), minlength=len(census.codes))
    expected_counts = len(values) * census.hectares / census.hectares.sum()
    # Raising small expected counts in the denominator keeps the test conservative.
    statistic = np.sum(
        (counts - expected_counts) ** 2 / np.maximum(expected_counts, MIN_EXPECTED_COUNT)
    )
    if len(counts) == 1 or chdtrc(len(counts) - 1, statistic) > 1 - CHECK_LEVEL:
        return []
    message = tr(
        "The numbers of points in the map's classes are not proportional to their areas "
        "(chi-squared test, p < 0.001), so INPUT is probably not a simple random sample, and the "
        "estimates are probably biased. If it was drawn by class, set SAMPLING to stratified."
    )
    return [WarningNotice(message)]

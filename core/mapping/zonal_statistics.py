"""The table of zonal statistics: one row for each zone and group, and for the whole map."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Array
from ..data.dataset import DatasetMetadata
from ..messages import Notice, WarningNotice, format_number, localise_separators, tr
from ..models.base import Bounds
from .zonal_sums import ZonalSums
from .zones import Zones

# A zone counts as partly mapped if less than this fraction of it has predictions.
MIN_MAPPED_FRACTION = 0.95


@dataclass(frozen=True, repr=False)
class ZonalTable:
    """The statistics of the zones, followed by those of the whole map, for each fitted group.

    `columns` has arrays of shape (group_count, zone_count + 1), with NaN for an undefined number.
    """

    zones: Zones
    metadata: DatasetMetadata
    groups: tuple[str | None, ...]
    columns: dict[str, Array]
    level: float

    @property
    def has_areas(self) -> bool:
        """Whether the locations have areas, without which there are no totals."""
        return not np.isnan(self.columns["area_ha"]).all()

    def list_rows(self) -> list[dict[str, Any]]:
        """Return one dictionary for each group and zone, with None for an undefined value."""
        rows = []
        for group_index, group in enumerate(self.groups):
            columns = {name: column[group_index].tolist() for name, column in self.columns.items()}
            for index, label in enumerate([*self.zones.labels, None]):
                scope = "zone" if index < len(self.zones.labels) else "map"
                row = {"zone": label, "scope": scope, "group": group}
                for name, values in columns.items():
                    row[name] = None if _is_nan(values[index]) else values[index]
                rows.append(row)
        return rows

    def list_notices(self) -> list[Notice]:
        """Return the notices on how to read the table, and on zones that are not fully mapped."""
        notices = [Notice(self.describe_estimates())]
        empty_count = int((self.columns["n"][0, :-1] == 0).sum())
        if empty_count:
            message = tr(
                "Zones with no predictions, whose statistics are NULL: {zone_count}. If that is "
                "unexpected, check the CRS of ZONES.",
                zone_count=empty_count,
            )
            notices.append(WarningNotice(message))
        mapped_fractions = self.columns["share_mapped"][0]
        partial_count = int(
            ((mapped_fractions > 0) & (mapped_fractions < MIN_MAPPED_FRACTION)).sum()
        )
        if partial_count:
            message = tr(
                "Zones that are partly NoData or beyond the map: {zone_count}. Their area, mean "
                "and total refer to the mapped part, whose proportion is share_mapped.",
                zone_count=partial_count,
            )
            notices.append(WarningNotice(message))
        if self.zones.labels and not self.has_areas:
            message = tr(
                "The zonal statistics count all prediction locations equally, and have no areas "
                "or totals. If each location represents a square cell, set CELL_SIZE."
            )
            notices.append(Notice(message))
        return notices

    def describe_estimates(self) -> str:
        """Return the whole map's mean with its interval, or the reason why there is no interval."""
        if self.metadata.response.kind != "numeric":
            return tr(
                "The zonal statistics describe the map, and its errors can bias them. For unbiased "
                "class areas with confidence intervals, use Draw sample locations (drawsample) "
                "and Validate a map with independent samples (validatemap)."
            )
        if self.metadata.by:
            return tr(
                "Each group has its own zonal means, with {level}% confidence intervals.",
                level=100 * self.level,
            )
        mean, lower_bound, upper_bound = format_estimate(
            *(self.columns[name][0, -1] for name in ("mean", "mean_low", "mean_high"))
        )
        return tr(
            "The mean over the whole map is {mean} ({level}% confidence interval {lower_bound} to "
            "{upper_bound}).",
            mean=mean,
            level=100 * self.level,
            lower_bound=lower_bound,
            upper_bound=upper_bound,
        )


def _is_nan(value: object) -> bool:
    """Return whether `value` is a float that is NaN."""
    return isinstance(value, float) and math.isnan(value)


def count_interval_decimals(width: float) -> int:
    """Return the number of decimals that shows two significant digits of a positive `width`."""
    return 1 - math.floor(math.log10(width))


def format_estimate(value: float, lower_bound: float, upper_bound: float) -> list[str]:
    """Return the three numbers, rounded to the second significant digit of the interval's width."""
    width = upper_bound - lower_bound
    if not width > 0:
        return [format_number(value)] * 3
    decimals = count_interval_decimals(width)
    return [
        localise_separators(f"{round(number, decimals):,.{max(decimals, 0)}f}")
        for number in (value, lower_bound, upper_bound)
    ]


def build_zonal_columns(
    sums: ZonalSums,
    zones: Zones,
    metadata: DatasetMetadata,
    half_widths: Array | None,
    bounds: Bounds,
    has_areas: bool,
) -> dict[str, Array]:
    """Return the columns of a `ZonalTable`.

    `half_widths` of the means' intervals has shape (zone_count + 1, group_count), or is None. If
    `has_areas`, the weights of `sums` are hectares; otherwise each is 1.
    """
    response = metadata.response
    weights = sums.weights[:, None]
    divisors = np.where(weights > 0, weights, np.nan)
    areas = weights if has_areas else np.full_like(weights, np.nan)
    mapped_fractions = np.full(len(weights), np.nan)
    if zones.cell_counts is not None:
        mapped_fractions[:-1] = np.nan_to_num(sums.covered_cell_counts[:-1] / zones.cell_counts)
    columns = {"n": sums.cell_counts[:, None], "area_ha": areas}
    if response.classes:
        # Index -1 selects None, for the zones that have no predictions.
        class_names = np.array([*response.classes, None], dtype=object)
        majority_indices = np.where(weights > 0, sums.class_weights.argmax(axis=2), -1)
        columns["majority"] = class_names[majority_indices]
    else:
        means = {"mean": sums.band_sums["predicted"] / divisors}
        if half_widths is not None:
            means["mean_low"] = bounds.clip(means["mean"] - half_widths)
            means["mean_high"] = bounds.clip(means["mean"] + half_widths)
        columns.update(means)
        # The sum of a relative suitability has no unit.
        if response.kind != "presence_background":
            columns.update(
                {name.replace("mean", "total"): mean * areas for name, mean in means.items()}
            )
    class_weights = dict(zip(response.classes, np.moveaxis(sums.class_weights, 2, 0)))
    if "present" in sums.band_sums:
        class_weights["present"] = sums.band_sums["present"]
    prefix = "area_ha" if has_areas else "n"
    columns.update({f"{prefix}_{name}": column for name, column in class_weights.items()})
    columns["share_outside"] = sums.band_sums["outside"] / divisors
    columns["share_mapped"] = mapped_fractions.round(6).clip(0, 1)[:, None]
    shape = sums.squared_error_sums.shape
    return {name: np.broadcast_to(column, shape).T for name, column in columns.items()}

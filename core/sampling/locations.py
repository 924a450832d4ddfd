"""`SampleLocations`: the result of `draw_sample`."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array
from ..messages import Notice, format_length, tr
from .design_record import DesignRecord, compute_checksum


class Stratum(NamedTuple):
    """One stratum of a probability sample."""

    code: float
    name: str
    area_ha: float
    sample_size: int


@dataclass(frozen=True)
class SampleLocations:
    """The locations to observe, in random order or, for infill sampling, by priority.

    Attributes
    ----------
    xy, crs : the coordinates, with shape (n, 2), and their CRS.
    sampling : "stratified", "simple" or "infill".
    strata : the strata of a probability sample, in code order.
    stratum_indices : the index into `strata` of each point, with shape (n,).
    stratification : what defines the strata: "classes", "quantiles", "geographical", or "".
    kind : the kind of the map, or None without one.
    class_names : the classes of a categorical map.
    rms_distances : for infill sampling, the root mean square distance in metres from the area to
        the nearest sample, without and with these locations.
    """

    xy: Array = field(repr=False)
    crs: str | None
    sampling: str
    strata: tuple[Stratum, ...] = ()
    stratum_indices: Array = field(default_factory=lambda: np.empty(0, np.intp), repr=False)
    stratification: str = ""
    has_equal_areas: bool = True
    kind: str | None = None
    class_names: tuple[str, ...] = ()
    rms_distances: tuple[float, float] | None = None
    parameters: dict[str, Any] = field(default_factory=dict)
    notices: tuple[Notice, ...] = ()

    def __len__(self) -> int:
        return len(self.xy)

    @property
    def area_ha(self) -> float:
        """The area from which a probability sample was drawn."""
        return sum(stratum.area_ha for stratum in self.strata)

    @property
    def stratum(self) -> Array:
        """The code of each point's stratum, with shape (n,). It is NaN for infill sampling."""
        return self._expand_to_points([stratum.code for stratum in self.strata])

    @property
    def weight(self) -> Array:
        """The hectares that each point represents, shape (n,). It is NaN for infill sampling."""
        return self._expand_to_points(
            [stratum.area_ha / stratum.sample_size for stratum in self.strata]
        )

    def _expand_to_points(self, stratum_values: list[float]) -> Array:
        """Return the value of each point's stratum, or NaN if there are no strata."""
        if not self.strata:
            return np.full(len(self), np.nan)
        return np.array(stratum_values, dtype=float)[self.stratum_indices]

    @cached_property
    def design(self) -> list[str]:
        """The design record of each point, from which `validate_map` reads the design."""
        frame = compute_checksum(np.array([(item.code, item.area_ha) for item in self.strata]))
        draw = compute_checksum(self.xy - self.xy[0])
        areas = np.nan_to_num(self._expand_to_points([item.area_ha for item in self.strata]))
        rows = zip(np.nan_to_num(self.stratum).tolist(), areas.tolist(), self.xy.tolist())
        return [
            DesignRecord(
                sampling=self.sampling,
                frame=frame,
                area=_round_for_record(self.area_ha),
                draw=draw,
                size=len(self),
                point=point_number,
                stratum=code,
                stratum_area=_round_for_record(area),
                x=_round_for_record(x),
                y=_round_for_record(y),
                crs=self.crs or "",
            ).format_text()
            for point_number, (code, area, (x, y)) in enumerate(rows, 1)
        ]

    @property
    def verdict(self) -> str:
        """A summary of the sample."""
        if self.rms_distances is not None:
            return tr(
                "{point_count} infill locations reduce the root mean square distance to the "
                "nearest sample from {previous_distance} to {distance}.",
                point_count=len(self),
                previous_distance=format_length(self.rms_distances[0]),
                distance=format_length(self.rms_distances[1]),
            )
        if self.sampling == "simple":
            return tr(
                "A simple random sample of {point_count} points was drawn from {area} ha.",
                point_count=len(self),
                area=self.area_ha,
            )
        return tr(
            "A stratified random sample of {point_count} points was drawn from {area} ha, in "
            "{stratum_count} strata.",
            point_count=len(self),
            area=self.area_ha,
            stratum_count=len(self.strata),
        )


def _round_for_record(value: float) -> float:
    """Return `value` with 12 significant digits, which shortens its text."""
    return float(f"{value:.12g}")

"""Removal of the predictors that EXCLUDE_PREDICTORS names, and of bands with only NoData."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, format_list, tr
from ..space.raster import Grid, Raster, Window, validate_rasters
from .missing import NoDataValues

MAX_LISTED_NAMES = 300


@dataclass(frozen=True)
class Exclusion:
    """The value of `exclude_predictors`, with the rasters that were removed and retained."""

    names: Any = None
    excluded_rasters: tuple[Raster, ...] = ()
    empty_rasters: tuple[Raster, ...] = ()
    retained_rasters: tuple[Raster, ...] = ()
    # All bands of TARGET_RASTERS, which `names` can also refer to.
    target_rasters: tuple[Raster, ...] = ()

    def get_field_mask(self, field_names: Sequence[str]) -> tuple[bool, ...]:
        """Return True for each field to retain. Raise if a name matches no field and no band."""
        rasters = (*self.retained_rasters, *self.excluded_rasters, *self.empty_rasters)
        known_keys = {normalize_name(name) for name in field_names} | get_raster_keys(rasters)
        known_keys |= get_raster_keys(self.target_rasters)
        names = split_names(self.names, known_keys)
        for name in names:
            if normalize_name(name) not in known_keys:
                available_names = [*field_names, *(raster.name for raster in rasters)]
                raise make_unknown_predictor_error("EXCLUDE_PREDICTORS", name, available_names)
        excluded_keys = {normalize_name(name) for name in names}
        return tuple(normalize_name(name) not in excluded_keys for name in field_names)

    def get_notices(self, excluded_fields: Sequence[str]) -> list[Notice]:
        """Return the notices that name each removed field and band."""
        excluded_names = [*excluded_fields, *(raster.name for raster in self.excluded_rasters)]
        empty_names = [raster.name for raster in self.empty_rasters]
        notices = []
        if excluded_names:
            notices.append(
                Notice(
                    tr(
                        "Excluded predictors: {names}.",
                        names=format_list(excluded_names, MAX_LISTED_NAMES),
                    )
                )
            )
        if empty_names:
            names = format_list(empty_names, MAX_LISTED_NAMES)
            notices.append(
                WarningNotice(tr("Bands with only NoData, excluded: {names}.", names=names))
            )
        return notices


def normalize_name(name: Any) -> str:
    """Return the key by which predictor names are compared."""
    return str(name).strip().lower()


def get_raster_keys(rasters: Sequence[Raster]) -> set[str]:
    """Return the normalized names and aliases of `rasters`."""
    return {
        normalize_name(name) for raster in rasters for name in (raster.name, raster.alias) if name
    }


def split_names(names: Any, known_keys: Collection[str] = ()) -> list[str]:
    """Return `names` as a list. A string is split at semicolons, and then at commas.

    The string, or a part of it between semicolons, is not split if it is one of `known_keys`.
    """
    if isinstance(names, str):
        names = [names]
        for separator in ";,":
            names = [
                name
                for text in names
                for name in (
                    [text] if normalize_name(text) in known_keys else text.split(separator)
                )
            ]
    return [str(name).strip() for name in (() if names is None else names) if str(name).strip()]


def make_unknown_predictor_error(
    parameter_name: str, name: Any, available_names: Sequence[str]
) -> SpatialFoldsError:
    """Return the error for a `name` in `parameter_name` that matches no predictor."""
    return SpatialFoldsError(
        tr(
            "{parameter}: predictor '{name}' does not exist. The predictors are: "
            "{available_names}.",
            parameter=parameter_name,
            name=str(name).strip(),
            available_names=", ".join(available_names) or "–",
        )
    )


def select_rasters(
    predictor_rasters: Any,
    exclude_predictors: Any,
    missing: Any,
    parameter_name: str = "PREDICTOR_RASTERS",
) -> tuple[list[Raster], Exclusion]:
    """Return the rasters that are neither excluded nor empty, and an `Exclusion` of the others.

    Entry points call this first, so that a removed band affects neither the grid, the mask nor
    the rows.
    """
    rasters = validate_rasters(predictor_rasters, parameter_name)
    names = split_names(exclude_predictors, get_raster_keys(rasters))
    excluded_keys = {normalize_name(name) for name in names}
    missing_codes = NoDataValues.parse(missing)
    valid_windows: dict[Grid, Window] = {}
    excluded_rasters = []
    empty_rasters = []
    retained_rasters = []
    for raster in rasters:
        if get_raster_keys([raster]) & excluded_keys:
            excluded_rasters.append(raster)
        elif _has_valid_cell(raster, missing_codes, valid_windows):
            retained_rasters.append(raster)
        else:
            empty_rasters.append(raster)
    if empty_rasters and not retained_rasters:
        raise SpatialFoldsError(
            tr(
                "{parameter} has no valid cells in {names}. Check the NoData value.",
                parameter=parameter_name,
                names=format_list([raster.name for raster in empty_rasters]),
            )
        )
    exclusion = Exclusion(
        exclude_predictors, tuple(excluded_rasters), tuple(empty_rasters), tuple(retained_rasters)
    )
    return retained_rasters, exclusion


def select_target_rasters(
    target_rasters: Any, exclusion: Exclusion, missing: Any
) -> tuple[list[Raster], Exclusion]:
    """Return the target bands that are neither excluded nor empty, and `exclusion` with them."""
    rasters = validate_rasters(target_rasters, "TARGET_RASTERS")
    retained_rasters = select_rasters(rasters, exclusion.names, missing, "TARGET_RASTERS")[0]
    if rasters and not retained_rasters:
        raise SpatialFoldsError(
            tr("EXCLUDE_PREDICTORS excludes every band of TARGET_RASTERS. Remove a name from it.")
        )
    return retained_rasters, replace(exclusion, target_rasters=tuple(rasters))


def _has_valid_cell(
    raster: Raster, missing: NoDataValues, valid_windows: dict[Grid, Window]
) -> bool:
    """Return whether `raster` has a cell that is not NoData.

    The search starts at the grid's entry in `valid_windows`, which it updates, or at its centre.
    """
    grid = raster.grid
    centre = grid.get_window(grid.height // 2, grid.width // 2)
    for window in (valid_windows.get(grid, centre), *grid.iterate_windows()):
        if np.isfinite(missing.mask_codes(raster.read(window))).any():
            valid_windows[grid] = window
            return True
    return False

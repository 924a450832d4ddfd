"""Matching the bands of TARGET_RASTERS to the predictors, and comparing them with the samples."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from ..arrays import Array
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, format_list, tr
from ..space.raster import Raster, Window, sample_rasters
from ..space.raster_stack import compute_common_grid, sample_extent
from ..space.working_crs import WorkingCrs
from .exclusion import MAX_LISTED_NAMES, normalize_name
from .predictors import Predictor, Predictors

# A predictor has changed if the root mean square difference between its target values and its
# training values, at the same locations, exceeds this many standard deviations of the samples.
MAX_UNCHANGED_DIFFERENCE = 0.1
# The two sets of rasters are compared on a lattice with this many points on each side.
COMPARISON_LATTICE_SIZE = 32
# QGIS names a band that has no description "layer@number".
_NUMBERED_BAND_PATTERN = re.compile(r"@\d+$")


def match_target_rasters(
    predictors: Predictors, target_rasters: Sequence[Raster]
) -> tuple[Predictors, list[Notice]]:
    """Return `predictors` with each `target_raster` set to the band of the same name, and notices.

    A predictor field without a band is read from TARGETS instead. Raise `SpatialFoldsError` for a
    predictor raster without a band, a band without a predictor, or an ambiguous name.
    """
    if not target_rasters:
        return predictors, []
    bands = [raster for raster in target_rasters if not predictors.is_removed(raster.name)]
    band_keys = list(map(_get_match_keys, _list_distinct_names(bands), bands))
    candidate_indices = []
    for predictor in predictors.columns:
        keys = _get_match_keys(predictor.name, predictor.raster)
        candidate_indices.append([index for index, other in enumerate(band_keys) if keys & other])
    are_bands_used_once = sorted(chain(*candidate_indices)) == list(range(len(bands)))
    are_predictors_matched = all(
        len(indices) == 1 or (not indices and predictor.raster is None)
        for predictor, indices in zip(predictors.columns, candidate_indices)
    )
    if not (bands and are_bands_used_once and are_predictors_matched):
        raise make_band_mismatch_error(predictors, bands)
    columns = tuple(
        replace(predictor, target_raster=bands[indices[0]]) if indices else predictor
        for predictor, indices in zip(predictors.columns, candidate_indices)
    )
    return replace(predictors, columns=columns), _describe_matches(columns)


def _list_distinct_names(rasters: Sequence[Raster]) -> list[str]:
    """Return the name of each raster, or its alias if another raster has the same name."""
    name_counts = Counter(raster.name for raster in rasters)
    return [
        raster.name if name_counts[raster.name] == 1 else raster.alias or raster.name
        for raster in rasters
    ]


def _list_match_names(name: str, raster: Raster | None) -> list[str]:
    """Return `name`, and any other alias of `raster` unless that is a band number."""
    alias = (raster and raster.alias) or name
    return [name] if alias == name or _NUMBERED_BAND_PATTERN.search(alias) else [name, alias]


def _get_match_keys(name: str, raster: Raster | None) -> set[str]:
    """Return the normalised names under which a predictor or a band can be matched."""
    return set(map(normalize_name, _list_match_names(name, raster)))


def make_band_mismatch_error(predictors: Predictors, bands: Sequence[Raster]) -> SpatialFoldsError:
    """Return the error that lists the predictors and the target bands."""
    band_names = [
        " / ".join(_list_match_names(name, band))
        for name, band in zip(_list_distinct_names(bands), bands)
    ]
    return SpatialFoldsError(
        tr(
            "TARGET_RASTERS must have exactly one band for each predictor, with the same name. "
            "The predictors are: {predictor_names}. The target bands that have data are: "
            "{band_names}. A band's name is its description, or the name of a single-band layer. "
            "Add or rename layers, or list the unused bands in EXCLUDE_PREDICTORS.",
            predictor_names=format_list(predictors.names, MAX_LISTED_NAMES) or "–",
            band_names=format_list(band_names, MAX_LISTED_NAMES) or "–",
        )
    )


def _describe_matches(columns: Sequence[Predictor]) -> list[Notice]:
    """Return a notice of each predictor's band, and a warning if any is matched by its number."""
    pairs = [
        f"{predictor.name} = {predictor.target_raster.alias or predictor.target_raster.name}"
        for predictor in columns
        if predictor.target_raster is not None
    ]
    notices = [
        Notice(
            tr(
                "The predictors are read from TARGET_RASTERS as follows: {pairs}.",
                pairs=format_list(pairs, MAX_LISTED_NAMES),
            )
        )
    ]
    numbered_names = [
        predictor.name
        for predictor in columns
        if predictor.target_raster is not None and _NUMBERED_BAND_PATTERN.search(predictor.name)
    ]
    if numbered_names:
        message = tr(
            "The bands {names} have no descriptions, so they were matched by layer name and band "
            "number. Check that TARGET_RASTERS has the same band order.",
            names=format_list(numbered_names),
        )
        notices.append(WarningNotice(message))
    return notices


def recode_target_classes(predictors: Predictors) -> Predictors:
    """Return the typed `predictors`, with the target bands in the category codes of the samples."""
    columns = tuple(
        predictor
        if predictor.target_raster is None or predictor.levels is None
        else replace(predictor, target_raster=_recode_raster(predictor, predictor.target_raster))
        for predictor in predictors.columns
    )
    return replace(predictors, columns=columns)


def _recode_raster(predictor: Predictor, raster: Raster) -> Raster:
    """Return `raster` with each class in the code that `predictor` has for the same class name.

    The codes are unchanged if no class name is common to both. Raise `SpatialFoldsError` if that
    leaves the categories of a text field without codes.
    """
    training_classes = predictor.raster.class_names if predictor.raster else ()
    if predictor.texts is not None:
        training_classes = tuple(enumerate(predictor.texts))
    code_by_key = {normalize_name(name): code for code, name in training_classes}
    if not any(normalize_name(name) in code_by_key for _, name in raster.class_names):
        if predictor.texts is None:
            return raster
        raise SpatialFoldsError(
            tr(
                "The predictor '{name}' has the categories {categories}, but its band in "
                "TARGET_RASTERS has the class names {class_names}. Label the band's classes with "
                "those categories, or store the band's codes in the field.",
                name=predictor.name,
                categories=format_list(list(predictor.texts), MAX_LISTED_NAMES),
                class_names=format_list([name for _, name in raster.class_names]) or "–",
            )
        )
    # A class that the training data lacks needs a code that no training class has.
    unused_code = max(*code_by_key.values(), *np.asarray(predictor.levels)) + 1
    recoded_classes = tuple(
        (code_by_key.get(normalize_name(name), unused_code + index), name)
        for index, (_, name) in enumerate(raster.class_names)
    )
    code_pairs = [(old[0], new[0]) for old, new in zip(raster.class_names, recoded_classes)]
    read = partial(_read_recoded_window, raster, code_pairs, predictor.texts is None)
    return replace(raster, read=read, class_names=recoded_classes)


def _read_recoded_window(
    raster: Raster, code_pairs: list[tuple[float, float]], keeps_other_codes: bool, window: Window
) -> Array:
    """Return the cells of `window`, with the first of each of `code_pairs` replaced by the second.

    Unless `keeps_other_codes`, any other code becomes -1, which is the value of an unknown text.
    """
    cells = raster.read(window)
    recoded_cells = np.where(np.isnan(cells) | keeps_other_codes, cells, -1)
    for target_code, training_code in code_pairs:
        recoded_cells[cells == target_code] = training_code
    return recoded_cells


def detect_transfer(
    predictors: Predictors, working_crs: WorkingCrs, positions: Array, values: Array
) -> bool:
    """Return whether the target rasters represent another time, scenario or region.

    That is the case if they cover no sample, or if a predictor differs from its training values:
    at the samples' (n, 2) `positions`, whose `values` have shape (n, predictor_count), or anywhere
    that both sets of rasters cover.
    """
    rasters = predictors.target_rasters
    if not rasters:
        return False
    lattice = sample_extent(
        compute_common_grid(rasters, working_crs), working_crs, COMPARISON_LATTICE_SIZE
    )
    all_positions = np.vstack([positions, lattice])
    training_values = np.full((len(all_positions), len(predictors)), np.nan)
    training_values[: len(positions)] = values
    training_values[len(positions) :, len(predictors.field_names) :] = (
        predictors.missing.mask_codes(sample_rasters(predictors.rasters, working_crs, lattice))
    )
    target_values = predictors.missing.mask_codes(
        sample_rasters(rasters, working_crs, all_positions)
    )
    if np.isnan(target_values[: len(positions)]).any(axis=1).all():
        return True
    return any(
        _has_changed(predictors.columns[index], training_values[:, index], column, values[:, index])
        for index, column in zip(predictors.target_raster_indices, target_values.T)
    )


def _has_changed(
    predictor: Predictor, training_values: Array, target_values: Array, sample_values: Array
) -> bool:
    """Return whether the paired (n,) values differ by more than `MAX_UNCHANGED_DIFFERENCE`.

    Two different categories count as one standard deviation apart.
    """
    differences = target_values - training_values
    differences = differences[~np.isnan(differences)]
    if predictor.levels is not None:
        return bool(np.mean(differences != 0) > MAX_UNCHANGED_DIFFERENCE**2)
    return bool(np.mean(differences**2) > MAX_UNCHANGED_DIFFERENCE**2 * sample_values.var())

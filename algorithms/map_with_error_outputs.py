"""The map outputs of `mapwitherror`, including OUTSIDE, EXPECTED_ERROR and EXCEEDANCE."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from operator import itemgetter

import numpy as np

from ..core.arrays import Array
from ..core.mapping.prediction_area_map import PredictionAreaMap
from ..core.messages import tr
from ..core.palette import WARM_RAMP
from ..core.progress import Progress
from . import map_styles
from .shared.reading.inputs import Inputs
from .shared.writing.maps import (
    MAP_Z_ORDER,
    DerivedRaster,
    MapOutputOptions,
    format_group_band_names,
    make_stretched_style,
    write_area_map,
)


def write_error_map(
    inputs: Inputs, error_map: PredictionAreaMap, title: str, progress: Progress
) -> None:
    """Write the map, and the rasters that are derived from its bands."""
    derived_rasters = [_make_applicability_mask_raster(title)]
    if {"expected_error", "confidence"} & set(error_map.band_names):
        derived_rasters.append(_make_expected_error_raster(error_map, title))
    elif inputs.job.is_user_file("EXPECTED_ERROR"):
        inputs.job.log_warning(
            tr("EXPECTED_ERROR was not written, because a map of presences has no such band.")
        )
    if "exceedance" in error_map.band_names:
        derived_rasters.append(_make_exceedance_raster(error_map, title))
    elif inputs.job.is_user_file("EXCEEDANCE"):
        inputs.job.log_warning(tr("EXCEEDANCE was not written, because THRESHOLD is empty."))
    options = MapOutputOptions(title, derived_rasters=derived_rasters)
    write_area_map(inputs, error_map, options, progress)


def _make_applicability_mask_raster(title: str) -> DerivedRaster:
    """Return the definition of OUTSIDE, which is drawn above the map."""
    return DerivedRaster(
        parameter="OUTSIDE",
        band_names=["outside"],
        compute_bands=_compute_outside_mask,
        make_style=lambda _: map_styles.apply_outside_mask_style,
        layer_name=tr("{title}: outside the area of applicability", title=title),
        z_order=MAP_Z_ORDER + 1,
    )


def _compute_outside_mask(bands: Mapping[str, Array]) -> Array:
    """Return 1 where any group is outside its AOA, else 0 or NaN, in shape (1, height, width)."""
    max_dissimilarity = np.fmax.reduce(bands["dissimilarity"], keepdims=True)
    return np.where(np.isnan(max_dissimilarity), np.nan, max_dissimilarity > 1)


def _make_expected_error_raster(error_map: PredictionAreaMap, title: str) -> DerivedRaster:
    """Return the definition of EXPECTED_ERROR, which has one band per group."""
    layer_name = tr("{title}: expected error", title=title)
    if error_map.data.response.classes:
        layer_name = tr("{title}: probability of misclassification", title=title)
    return DerivedRaster(
        parameter="EXPECTED_ERROR",
        band_names=format_group_band_names(error_map, "expected_error"),
        compute_bands=_compute_expected_error,
        make_style=partial(make_stretched_style, palette=WARM_RAMP),
        layer_name=layer_name,
        z_order=MAP_Z_ORDER - 1,
    )


def _compute_expected_error(bands: Mapping[str, Array]) -> Array:
    """Return the expected RMSE or, for classes, the probability of misclassification."""
    return bands["expected_error"] if "expected_error" in bands else 1 - bands["confidence"]


def _make_exceedance_raster(error_map: PredictionAreaMap, title: str) -> DerivedRaster:
    """Return the definition of EXCEEDANCE, which has one band per group and is below the map."""
    return DerivedRaster(
        parameter="EXCEEDANCE",
        band_names=format_group_band_names(error_map, "exceedance"),
        compute_bands=itemgetter("exceedance"),
        make_style=lambda _: map_styles.apply_exceedance_style,
        layer_name=tr(
            "{title}: exceedance probability, threshold {threshold}",
            title=title,
            threshold=error_map.parameters["threshold"],
        ),
        z_order=MAP_Z_ORDER - 2,
    )

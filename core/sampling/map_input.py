"""The map that is sampled or validated: its band, its kind, and what it states about its error."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..arrays import Array, draw_subsample
from ..checks import validate_choice, validate_integer
from ..choices import KINDS
from ..data.columns import format_label
from ..data.missing import NoDataValues
from ..data.type_inference import infer_raster_categorical
from ..errors import SpatialFoldsError
from ..mapping.prediction_area_map import PredictionAreaMap
from ..messages import Notice, tr
from ..space.indexed_reader import convert_values
from ..space.raster import Raster, validate_rasters
from ..space.raster_sampling import read_sample_windows
from ..space.working_crs import Transforms, WorkingCrs, check_degrees
from .census import Census, make_missing_crs_warning

PREDICTED_BAND = "predicted"
# The number of cells from which the kind of a map is inferred.
_INFERENCE_CELL_COUNT = 2_000
_CHECKED_BANDS = ("lower", "upper", "exceedance", "confidence")


@dataclass(frozen=True)
class MapInput:
    """One band of a map.

    For a map by Spatial Folds, `settings` is its provenance, and `uncertainty_bands` contains the
    bands that describe the error of `raster`, by name. Both are empty for any other map.
    """

    raster: Raster
    nodata: NoDataValues
    transforms: Transforms
    settings: Mapping[str, Any]
    uncertainty_bands: Mapping[str, Raster]

    @property
    def working_crs(self) -> WorkingCrs:
        """The conversion between coordinates and positions in the map's CRS."""
        return WorkingCrs(self.raster.crs, self.raster.crs, self.transforms)

    def get_stated_number(self, key: str) -> float | None:
        """Return the finite number `key` of the provenance, or None if it has none."""
        value = self.settings.get(key)
        return float(value) if isinstance(value, (int, float)) and math.isfinite(value) else None

    def get_class_name(self, code: float) -> str:
        """Return the name of a class, which defaults to its code."""
        return dict(self.raster.class_names).get(code, format_label(code))

    def list_classes(self, census: Census) -> dict[float, str]:
        """Return the names of the classes in `census` or in the map's legend, in code order."""
        codes = {*census.codes.tolist(), *(code for code, _ in self.raster.class_names)}
        return {code: self.get_class_name(code) for code in sorted(codes)}

    def get_declared_kind(self, kind: str) -> str:
        """Return `kind` or, for "auto", any kind that the map's provenance declares."""
        kind = validate_choice("KIND", kind, KINDS)
        stated_kind = str(self.settings.get("kind"))
        return stated_kind if kind == "auto" and stated_kind in KINDS else kind

    def resolve_kind(self, kind: str) -> str:
        """Return `kind` or, for "auto", the kind that the map declares or that its cells imply."""
        kind = self.get_declared_kind(kind)
        if kind != "auto":
            return kind
        values = _sample_cell_values(self.raster)
        if not len(values):
            return "numeric"
        # Distinct positions suffice, because the raster supplies the adjacency of its cells.
        xy = np.column_stack([np.arange(len(values)), np.zeros(len(values))])
        is_categorical = infer_raster_categorical(self.raster, self.nodata, values, xy)
        if is_categorical is None:
            raise SpatialFoldsError(
                tr(
                    "The integers of '{name}' may be class codes or measurements. Set KIND to "
                    "classes or to numeric.",
                    name=self.raster.name,
                )
            )
        return "classes" if is_categorical else "numeric"

    def validate_class_codes(self, census: Census) -> None:
        """Raise if a class without a name has a code that commonly denotes NoData."""
        is_named = np.isin(census.codes, [code for code, _ in self.raster.class_names])
        if not is_named.all():
            self.nodata.validate_cells(census.codes, self.raster.name)

    def check_crs(self) -> list[Notice]:
        """Return a warning if the map has no CRS, or has coordinates that contradict its CRS."""
        grid = self.raster.grid
        if grid.crs is not None:
            corner_xy = grid.compute_cell_centres(
                np.array([0, grid.height - 1]), np.array([0, grid.width - 1])
            )
            return check_degrees(corner_xy, grid.crs, self.transforms, "MAP")
        return [make_missing_crs_warning("MAP")]


def read_map(source: Any, band: int, missing: Any, transforms: Transforms) -> MapInput:
    """Return band number `band` of `source`: a `Raster`, a sequence of them, or a fitted map."""
    if isinstance(source, PredictionAreaMap):
        source = _predict_rasters(source)
    rasters = validate_rasters(source, "MAP")
    if not rasters:
        raise SpatialFoldsError(tr("MAP is required. Select a raster."))
    raster = rasters[validate_integer("BAND", band, 1, len(rasters)) - 1]
    settings = _parse_provenance(raster)
    # With groups, the bands are named "predicted 2021", "lower 2021", and so on.
    group_suffix = raster.name.removeprefix(PREDICTED_BAND)
    uncertainty_bands = {
        name: other_raster
        for name in (_CHECKED_BANDS if settings else ())
        for other_raster in rasters
        if other_raster.name == name + group_suffix
    }
    if group_suffix:
        # The stated error is pooled over the groups, so it does not describe this band.
        settings.pop("error", None)
    nodata = NoDataValues.parse(missing)
    return MapInput(mask_nodata(raster, nodata), nodata, transforms, settings, uncertainty_bands)


def mask_nodata(raster: Raster, nodata: NoDataValues) -> Raster:
    """Return `raster` with NaN for the declared codes of `nodata`."""
    if not nodata.codes:
        return raster
    return replace(raster, read=convert_values(raster.read, nodata.mask_codes))


def _parse_provenance(raster: Raster) -> dict[str, Any]:
    """Return the settings of a band of predictions. Metadata is editable, so it may be invalid."""
    if raster.name.partition(" ")[0] == PREDICTED_BAND:
        with suppress(ValueError, TypeError):
            return dict(json.loads(raster.provenance))
    return {}


def _sample_cell_values(raster: Raster) -> Array:
    """Return at most `_INFERENCE_CELL_COUNT` valid values of `raster`."""
    windows = read_sample_windows(raster.grid, raster.read)
    values = np.concatenate([np.empty(0), *(cells[np.isfinite(cells)] for cells in windows)])
    return values[draw_subsample(len(values), _INFERENCE_CELL_COUNT)]


def _predict_rasters(fitted_map: PredictionAreaMap) -> list[Raster]:
    """Return the predictions and the uncertainty bands of `fitted_map` as rasters in memory."""
    map_grid = fitted_map.grid
    if map_grid is None or fitted_map.band_names[0] != PREDICTED_BAND:
        raise SpatialFoldsError(
            tr(
                "MAP has no grid of predictions. Call map_with_error with a boundary or predictor "
                "rasters, and without targets."
            )
        )
    grid = map_grid.grid
    metadata = fitted_map.data.metadata
    bands = {
        name: np.empty((len(metadata.groups), grid.height, grid.width))
        for name in fitted_map.band_names
        if name in (PREDICTED_BAND, *_CHECKED_BANDS)
    }
    for (rows, columns), prediction in fitted_map.predict_grid(map_grid):
        for name, band in bands.items():
            band[:, rows, columns] = prediction.bands[name]
    classes = metadata.response.classes
    if classes:
        bands[PREDICTED_BAND] += 1
    return [
        Raster(
            grid,
            cells.__getitem__,
            f"{name} {group}" if metadata.by else name,
            class_names=tuple(enumerate(classes, 1)) if name == PREDICTED_BAND else (),
            provenance=json.dumps(fitted_map.parameters),
        )
        for name, band in bands.items()
        for group, cells in zip(metadata.groups, band)
    ]

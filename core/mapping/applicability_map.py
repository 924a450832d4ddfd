"""The area of applicability (Meyer and Pebesma 2021) as a map."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets
from ..data.exclusion import select_rasters, select_target_rasters
from ..data.reading import DataSettings, RowSelection, read_dataset
from ..data.samples import Samples, read_samples
from ..docstrings import add_shared_parameter_docs
from ..errors import SpatialFoldsError
from ..evaluation.applicability import Applicability, fit_applicability, parse_predictor_weights
from ..evaluation.out_of_fold import Splits
from ..evaluation.summary_text import describe_outside_fraction
from ..folds.design import Folds
from ..folds.methods.random_sites import location_folds
from ..messages import Notice, tr
from ..progress import Progress, ignore_progress, scale_progress
from ..space.raster import Raster
from ..storage.design_input import resolve_designs
from .base import Bands
from .prediction_area_map import MapArea, MapTargetOptions, PredictionAreaMap, read_map_area


class ApplicabilityMap(PredictionAreaMap):
    """A map of the dissimilarity index and the area of applicability.

    `index` and `threshold` are on the scale of the R package CAST, and `dissimilarity` is their
    ratio. `density` is the number of samples that are nearer than the threshold.
    """

    band_names = ("dissimilarity", "inside", "density", "index")

    def __init__(
        self,
        data: Dataset,
        rasters: Sequence[Raster],
        area: MapArea,
        folds: Folds,
        estimator: Applicability,
    ) -> None:
        """Store an `estimator` whose threshold was calibrated on `folds`."""
        super().__init__(data, rasters, area)
        self.folds = folds
        self.threshold = estimator.threshold.distance
        self._estimator = estimator

    @cached_property
    def _area_dissimilarity(self) -> tuple[Array, Array]:
        """The dissimilarity index of the representative targets, and whether each is inside."""
        result = self._estimator.compute_dissimilarity(self.representative_targets, False)
        return result.dissimilarity_index, result.is_inside

    @property
    def area_index(self) -> Array:
        """The dissimilarity index of the representative targets."""
        return self._area_dissimilarity[0]

    @property
    def share_outside(self) -> float:
        """The fraction of the prediction area that is outside the area of applicability."""
        if self.prediction is None:
            return float(1 - self._area_dissimilarity[1].mean())
        return float(1 - np.nanmean(self.prediction.bands["inside"]))

    @property
    def inside(self) -> Array:
        """Whether each target is inside the area. It is False where a predictor is missing."""
        return self.__getattr__("inside") == 1

    @property
    def sample_index(self) -> Array:
        """The dissimilarity index of each input row when it is held out."""
        return self.data.aggregate_by_input_row(self._estimator.sample_index)

    def predict_bands(
        self, group_index: int, targets: PredictionTargets, progress: Progress
    ) -> Bands:
        result = self._estimator.compute_dissimilarity(targets, True, progress)
        return {
            "dissimilarity": result.dissimilarity,
            "inside": result.is_inside,
            "density": result.density,
            "index": result.dissimilarity_index,
        }

    @property
    def verdict(self) -> str:
        """A summary of the fraction of the map that is outside the area of applicability."""
        summary = describe_outside_fraction(self.share_outside)
        if not self.share_outside:
            return summary
        caveat = tr(
            "The cross-validation score does not apply outside the area of applicability (AOA). "
            "The AOA does not imply that predictions are accurate inside it, or inaccurate "
            "outside it."
        )
        return f"{summary} {caveat}"


def _resolve_design(folds: Any, samples: Samples) -> tuple[Folds, list[Notice]]:
    """Return the design that `folds` defines, or leave-one-site-out with a notice."""
    if folds is None:
        notice = Notice(
            tr(
                "No design was specified or found in the layer, so leave-one-site-out "
                "cross-validation is used."
            )
        )
        return location_folds(samples), [notice]
    (design,) = resolve_designs({"folds": folds}, samples).values()
    return design, []


def _build_applicability_map(
    data: Dataset,
    rasters: Sequence[Raster],
    options: MapTargetOptions,
    design: Folds,
    weights: Any,
    progress: Progress,
) -> ApplicabilityMap:
    """Return the map, with its threshold calibrated on `design` and its `parameters` set."""
    predictors = data.metadata.predictors
    predictor_weights = parse_predictor_weights(weights, predictors)
    area = read_map_area(data, rasters, options, scale_progress(progress, 0, 0.25))
    estimator = fit_applicability(
        data, predictor_weights, Splits(design, data), design.k, scale_progress(progress, 0.25, 1)
    )
    result = ApplicabilityMap(data, rasters, area, design, estimator)
    result.parameters.update(
        predictors=predictors.names,
        categorical=predictors.categorical_names,
        target_rasters=predictors.target_band_names or None,
        weights=predictor_weights.tolist(),
        design=design.title,
        threshold=result.threshold,
    )
    return result


@add_shared_parameter_docs
def area_of_applicability(
    xy: Any,
    targets: Any = None,
    *,
    folds: Any = None,
    weights: Any = None,
    predictors: Any = None,
    predictor_rasters: Sequence[Raster] = (),
    target_rasters: Sequence[Raster] = (),
    target_predictors: Any = None,
    categorical: Any = None,
    continuous: Any = None,
    exclude_predictors: Any = None,
    missing: Any = None,
    boundary: Any = None,
    cell_size: float | None = None,
    crs: Any = None,
    progress: Progress = ignore_progress,
) -> ApplicabilityMap:
    """Map the area of applicability (Meyer and Pebesma 2021), at `targets` or on a grid.

    It is the area whose predictors are no further from the samples' than in cross-validation.

    Parameters
    ----------
    folds : `Folds` or fold labels. With none, the design is leave-one-site-out.
    weights : each predictor's importance, in order or by name. A negative one counts as 0.

    Returns
    -------
    An `ApplicabilityMap`.
    """
    rasters, exclusion = select_rasters(predictor_rasters, exclude_predictors, missing)
    target_rasters, exclusion = select_target_rasters(target_rasters, exclusion, missing)
    samples = read_samples(
        xy, crs, others=(targets, boundary, *rasters), target_rasters=target_rasters
    )
    if predictors is None and not rasters:
        raise SpatialFoldsError(
            tr("Set PREDICTOR_RASTERS, or set PREDICTORS with either TARGETS or TARGET_RASTERS.")
        )
    samples.require_sites(3)
    design, design_notices = _resolve_design(folds, samples)
    # Only the rows on which a model would be trained count as samples.
    training_rows = RowSelection(design.samples.is_usable)
    settings = DataSettings(
        "numeric",
        categorical,
        continuous,
        missing,
        exclusion=exclusion,
        target_rasters=target_rasters,
    )
    data = read_dataset(
        samples, training_rows, predictors, rasters, settings, scale_progress(progress, 0, 0.1)
    )
    if not len(data.metadata.predictors):
        raise SpatialFoldsError(
            tr(
                "EXCLUDE_PREDICTORS excludes every predictor. Remove at least one name from "
                "EXCLUDE_PREDICTORS."
            )
        )
    options = MapTargetOptions(targets, target_predictors, boundary, cell_size)
    result = _build_applicability_map(
        data,
        data.metadata.predictors.target_rasters or rasters,
        options,
        design,
        weights,
        scale_progress(progress, 0.1, 0.45),
    )
    result.notices += [
        *samples.notices,
        *design_notices,
        *data.metadata.notices,
        *result.area.notices,
    ]
    result.predict_targets(scale_progress(progress, 0.45, 1))
    return result


@add_shared_parameter_docs
def applicability(
    predictors: Any,
    target_predictors: Any,
    *,
    folds: Any = None,
    weights: Any = None,
    categorical: Any = None,
    continuous: Any = None,
    exclude_predictors: Any = None,
    missing: Any = None,
    progress: Progress = ignore_progress,
) -> ApplicabilityMap:
    """Compute the area of applicability (Meyer and Pebesma 2021) from tables without coordinates.

    Parameters
    ----------
    predictors : the samples' predictors, as an array, a data frame or a mapping of columns.
    folds : `Folds` or fold labels. With none, the design is leave-one-out.
    weights : each predictor's importance, in order or by name. A negative one counts as 0.

    Returns
    -------
    An `ApplicabilityMap`, with `index`, `threshold`, `inside` and `density`.

    >>> applicability([[0.0], [1.5], [2.5], [4.0]], [[2.0], [9.0]]).inside.tolist()
    [True, False]
    """
    samples = (
        folds.samples.select_usable_rows(folds.samples.is_usable)
        if isinstance(folds, Folds)
        else None
    )
    samples = samples or read_samples(_make_placeholder_coordinates(predictors))
    samples.shapes = None
    samples.table = predictors if hasattr(predictors, "keys") else None
    # The targets' coordinates do not affect the result, so all are those of the first sample.
    first_sample_xy = samples.xy[samples.is_usable][:1]
    target_xy = first_sample_xy.repeat(_count_rows(target_predictors), axis=0)
    return area_of_applicability(
        samples,
        target_xy,
        folds=folds,
        weights=weights,
        predictors=predictors,
        target_predictors=target_predictors,
        categorical=categorical,
        continuous=continuous,
        exclude_predictors=exclude_predictors,
        missing=missing,
        progress=progress,
    )


def _count_rows(table: Any) -> int:
    """Return the number of rows of an array, a data frame or a dictionary of columns."""
    return len(next(iter(table.values()))) if isinstance(table, dict) else len(table)


def _make_placeholder_coordinates(table: Any) -> Array:
    """Return distinct coordinates (row_count, 2), so that each row of `table` is a site."""
    row_count = _count_rows(table)
    return np.column_stack([np.arange(row_count, dtype=float), np.zeros(row_count)])

"""A map from one model that is fitted to all samples."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy.spatial import cKDTree

from ..data.area import PredictionAreaOptions
from ..data.cells import CELLS_PER_POLYGON
from ..data.dataset import Dataset, PredictionTargets
from ..data.reading import N_BACKGROUND
from ..data.samples import read_samples
from ..docstrings import add_shared_parameter_docs
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, tr
from ..models import registry
from ..models.base import FIT_ERRORS, FittedModel, Model, ModelSettings, describe_fit_error
from ..models.keywords import read_modelling_keywords
from ..models.selection import PredictorSelection
from ..progress import Progress, ignore_progress, scale_progress, start_step
from ..space.distance import build_kd_tree, query_kd_tree
from ..space.raster import Raster
from ..space.variogram import Variogram
from .base import Bands, BaseMap, Prediction, describe_failed_groups, summarise_failures
from .clipping import MapBounds


class Surface(BaseMap):
    """A fitted model as a map.

    Its bands are `predicted`; `std_error` for kriging, or the `probability` of the predicted
    class; and the `distance` in metres to the nearest sample.
    """

    def __init__(
        self,
        data: Dataset,
        rasters: Sequence[Raster],
        model: Model,
        fitted_models: Sequence[FittedModel | None],
        map_bounds: MapBounds,
    ) -> None:
        """Store `fitted_models`: the fit of `model` to each group, or None where it failed."""
        super().__init__(data, rasters)
        self.model = model
        self.fitted_models = fitted_models
        self._map_bounds = map_bounds
        selections = [fit.selected_indices for fit in fitted_models if fit and fit.selected_indices]
        self.selection = PredictorSelection(data.metadata.predictors.names, selections)
        band_names = ["predicted"]
        if model.has_std_error:
            band_names.append("std_error")
        if data.response.classes:
            band_names.append("probability")
        self.band_names = [*band_names, "distance"]

    @cached_property
    def _sample_trees(self) -> list[cKDTree]:
        """A k-d tree of each group's samples, without the background."""
        data = self.data
        return [build_kd_tree(data.points[rows[data.is_sample[rows]]]) for rows in data.group_rows]

    @property
    def variogram(self) -> Variogram | None:
        """The variogram of the first group's fit, if it has one."""
        return self.fitted_models[0].variogram if self.fitted_models[0] else None

    @property
    def field_names(self) -> Sequence[str]:
        # Processing models depend on the field std_error, even where it is NULL.
        if self.data.response.kind == "numeric":
            return ["predicted", "std_error", "distance"]
        return self.band_names

    def predict_bands(
        self, group_index: int, targets: PredictionTargets, progress: Progress
    ) -> Bands:
        fitted_model = self.fitted_models[group_index]
        if fitted_model is None:
            return {}
        values, std_error, clipping_offset = fitted_model.predict(
            targets, self.model.has_std_error, scale_progress(progress, 0, 0.9)
        )
        nearest_chords = query_kd_tree(self._sample_trees[group_index], targets.points)[0]
        bands = {
            "predicted": targets.response.to_single_column(values),
            "std_error": np.full(len(targets), np.nan) if std_error is None else std_error,
            "probability": values.max(axis=1),
            "distance": targets.metric.convert_to_metres(nearest_chords),
        }
        selected_bands = {name: bands[name] for name in self.band_names}
        return {
            **selected_bands,
            "clipping_offset": np.zeros(len(targets))
            if clipping_offset is None
            else clipping_offset,
        }


def _fit_groups(
    data: Dataset, model: Model, progress: Progress
) -> tuple[list[FittedModel | None], list[Notice]]:
    """Return the fit of `model` to each group, or None, and warnings about the failed fits.

    Raise `SpatialFoldsError` if all fail.
    """
    fitted_models: list[FittedModel | None] = []
    causes = {}
    for group_index, rows in enumerate(data.group_rows):
        group_progress = start_step(progress, group_index, len(data.group_rows))
        try:
            fitted_models.append(model.fit(data.take(rows), group_progress))
        except FIT_ERRORS as error:
            fitted_models.append(None)
            causes[group_index] = describe_fit_error(error)
    if not any(fitted_models):
        raise SpatialFoldsError(
            tr(
                "{model} cannot be fitted to the {position_count} positions. {cause}",
                model=model.get_title(),
                position_count=len(data.first_row_per_position),
                cause=summarise_failures(data, causes),
            )
        )
    return fitted_models, describe_failed_groups(data, causes)


def _collect_fit_notices(
    data: Dataset, fitted_models: Sequence[FittedModel | None]
) -> list[Notice]:
    """Return the notices of the fits. With `by`, only warnings are kept, labelled by group."""
    notices: list[Notice] = []
    for group_name, fitted_model in zip(data.metadata.groups, fitted_models):
        for notice in fitted_model.get_notices() if fitted_model else ():
            if not data.metadata.by:
                notices.append(notice)
            elif notice.is_warning:
                notices.append(WarningNotice(f"{group_name}: {notice}"))
    return notices


def _select_model(
    requested_models: Mapping[str, Model], data: Dataset, settings: ModelSettings
) -> tuple[str, Model, list[Notice]]:
    """Return the name of the requested or preferred model, the prepared model, and notices."""
    notices: list[Notice] = []
    if not requested_models:
        default_models, notices = registry.get_default_models(data, settings)
        name = max(default_models, key=lambda name: default_models[name].preference)
        requested_models = {name: default_models[name]}
        notices.append(Notice(tr("The model is {model}.", model=name)))
    prepared_models, model_notices = registry.prepare_models(requested_models, data)
    ((name, model),) = prepared_models.items()
    return name, model, [*notices, *model_notices]


def _build_surface(
    data: Dataset, rasters: Sequence[Raster], model: Model, progress: Progress
) -> Surface:
    """Return the surface of `model`, fitted to each group within the bounds of the response."""
    map_bounds = MapBounds(data, model.settings)
    fitted_models, notices = _fit_groups(data, model.replace_bounds(map_bounds.bounds), progress)
    surface = Surface(data, rasters, model, fitted_models, map_bounds)
    surface.notices += notices
    return surface


@add_shared_parameter_docs
def fit_surface(
    xy: Any,
    response: Any,
    model: Any = "auto",
    *,
    kind: str = "auto",
    predictors: Any = None,
    predictor_rasters: Sequence[Raster] = (),
    target_rasters: Sequence[Raster] = (),
    categorical: Any = None,
    continuous: Any = None,
    exclude_predictors: Any = None,
    missing: Any = None,
    by: Any = None,
    n_background: int = N_BACKGROUND,
    cells_per_polygon: int = CELLS_PER_POLYGON,
    selection: str = "none",
    transform: str = "none",
    allow_negative: bool = False,
    minimum: float | None = None,
    maximum: float | None = None,
    power: float = 2,
    variogram: str = "auto",
    nugget: float | None = None,
    partial_sill: float | None = None,
    range_parameter: float | None = None,
    max_lag: float | None = None,
    neighbours: int | None = None,
    seed: int = 1,
    targets: Any = None,
    boundary: Any = None,
    crs: Any = None,
    progress: Progress = ignore_progress,
) -> Surface:
    """Fit one model to all samples.

    Parameters
    ----------
    model : a name, a scikit-learn estimator or a fit-and-predict function. "auto" is regression
        kriging for a continuous response and a random forest otherwise. Without predictors, it is
        kriging and IDW respectively.
    boundary : the area to be mapped, in which background is drawn if every row is a presence.
    targets : without `boundary`, background is drawn in the convex hull of these and the
        presences. With neither, it is drawn from the whole of the rasters.

    Returns
    -------
    A `Surface`, with `predict(targets)` and `predict_grid(surface.map_grid(boundary, cell_size))`.
    """
    model_settings, data_settings, rasters = read_modelling_keywords(
        locals(), PredictionAreaOptions(targets, boundary), split_multipart=True
    )
    samples = read_samples(xy, crs, others=rasters, target_rasters=data_settings.target_rasters)
    samples.explode_multipart()[0].require_sites()
    requested_models = registry.resolve_requested_models(model, model_settings)
    if len(requested_models) > 1:
        raise SpatialFoldsError(
            tr(
                "MODEL must specify one model, but specifies {model_count}. To combine several, "
                "set MODEL to ensemble.",
                model_count=len(requested_models),
            )
        )
    data, data_notices = registry.read_dataset_for_models(
        requested_models,
        samples,
        response,
        predictors,
        rasters,
        data_settings,
        scale_progress(progress, 0, 0.04),
    )
    name, prepared_model, model_notices = _select_model(requested_models, data, model_settings)
    # The rasters define the grid even if the model uses no predictors.
    map_rasters = data.metadata.predictors.target_rasters or data_settings.target_rasters or rasters
    surface = _build_surface(data, map_rasters, prepared_model, scale_progress(progress, 0.04, 1))
    surface.parameters.update(
        {"model": name, **data_settings.to_parameters(data), **model_settings.to_parameters()}
    )
    fit_notices = _collect_fit_notices(data, surface.fitted_models)
    surface.notices += [*samples.notices, *data_notices, *model_notices, *fit_notices]
    surface.notices += surface.selection.notices
    return surface


@add_shared_parameter_docs
def predict_surface(
    xy: Any,
    response: Any,
    targets: Any,
    model: Any = "auto",
    *,
    target_predictors: Any = None,
    kind: str = "auto",
    predictors: Any = None,
    predictor_rasters: Sequence[Raster] = (),
    target_rasters: Sequence[Raster] = (),
    categorical: Any = None,
    continuous: Any = None,
    exclude_predictors: Any = None,
    missing: Any = None,
    by: Any = None,
    n_background: int = N_BACKGROUND,
    cells_per_polygon: int = CELLS_PER_POLYGON,
    selection: str = "none",
    transform: str = "none",
    allow_negative: bool = False,
    minimum: float | None = None,
    maximum: float | None = None,
    power: float = 2,
    variogram: str = "auto",
    nugget: float | None = None,
    partial_sill: float | None = None,
    range_parameter: float | None = None,
    max_lag: float | None = None,
    neighbours: int | None = None,
    seed: int = 1,
    crs: Any = None,
    progress: Progress = ignore_progress,
) -> Prediction:
    """Fit one model to all samples, and return its predictions at `targets`.

    Parameters
    ----------
    model : as in `fit_surface`.

    Returns
    -------
    A `Prediction`, with `predicted`, `std_error`, `distance` and `notices`.

    >>> predict_surface([(0, 0), (2, 0)], [1, 3], [(1, 0)], "idw").predicted
    array([2.])
    """
    fit_keywords = {**locals(), "progress": scale_progress(progress, 0, 0.3)}
    del fit_keywords["target_predictors"]
    surface = fit_surface(**fit_keywords)
    return surface.predict(targets, target_predictors, scale_progress(progress, 0.3, 1))

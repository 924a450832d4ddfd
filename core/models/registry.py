"""The registry of models, and the steps from a user's request to models that are ready to fit.

A built-in model is one module of this package that names its class `MODEL`, and one line at the
end of `choices.MODELS`. That list is kept outside this package because Processing reads it to
declare parameters, which must not import NumPy, and because saved models store its indices.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from ..checks import validate_choice
from ..choices import MODELS
from ..data.dataset import Dataset
from ..data.exclusion import Exclusion
from ..data.reading import DataSettings, needs_background, read_dataset
from ..data.samples import Samples
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, make_unique_name, tr
from ..progress import Progress
from ..space.raster import Raster
from .adapters import CallableAdapter, EstimatorAdapter
from .auto_transform import LOG_SUFFIX, AutoTransformedModel, should_try_log_transform
from .base import Model, ModelSettings
from .bounds import validate_samples_within_bounds
from .dependencies import get_install_advice, has_scikit_learn
from .log_transform import LogTransformedModel
from .selection import SelectingModel, check_selection, is_selecting
from .wrappers import ConstrainedModel

_registered_classes: dict[str, type[Model]] = {}


def register_model(name: str, model_class: type[Model]) -> None:
    """Make `model_class` available as `name` in this process, after the built-in models."""
    if name in (*list_model_names(), "auto"):
        raise ValueError(f"The model name {name!r} is already in use.")
    _registered_classes[name] = model_class


def unregister_model(name: str) -> None:
    """Remove a model that `register_model` added."""
    del _registered_classes[name]


def list_model_names() -> tuple[str, ...]:
    """Return the names of the built-in models in option order, then the registered ones."""
    return (*MODELS, *_registered_classes)


def get_model_class(name: str) -> type[Model]:
    """Return the class of the model `name`, which is one of `list_model_names()`."""
    if name in _registered_classes:
        return _registered_classes[name]
    return import_module(f".{name}", __package__).MODEL


def resolve_requested_models(models: Any, settings: ModelSettings) -> dict[str, Model]:
    """Return the models that a user requested, by label. For None or "auto", it is empty.

    `models` is a name, a `Model`, an estimator or a function; a list of those; or a mapping from
    labels.
    """
    if models is None or (isinstance(models, str) and models == "auto"):
        return {}
    if isinstance(models, str) or callable(models) or hasattr(models, "fit"):
        models = [models]
    requests = models.items() if isinstance(models, Mapping) else [("", item) for item in models]
    models_by_label: dict[str, Model] = {}
    for label, request in requests:
        model: Model
        if isinstance(request, Model):
            model = request
            default_label = make_unique_name(model.get_title(), models_by_label)
        elif hasattr(request, "fit") or callable(request):
            adapter_class = EstimatorAdapter if hasattr(request, "fit") else CallableAdapter
            model = adapter_class(settings, request)
            default_label = make_unique_name(model.get_title(), models_by_label)
        else:
            default_label = validate_choice("MODEL", request, list_model_names())
            model = get_model_class(default_label)(settings)
        models_by_label[label or default_label] = model
    return models_by_label


def get_default_models(
    data: Dataset, settings: ModelSettings
) -> tuple[dict[str, Model], list[Notice]]:
    """Return the models that suit the response and predictors, and notices of unavailable ones."""
    models = {}
    notices = [_describe_transfer_defaults()] if data.metadata.is_transfer else []
    for name in list_model_names():
        model = get_model_class(name)(settings)
        if data.response.kind not in model.default_for:
            continue
        if model.uses_predictors and not len(data.metadata.predictors):
            continue
        if model.uses_positions and data.metadata.is_transfer:
            continue
        if model.needs_scikit_learn and not has_scikit_learn():
            cause = tr("{model} was excluded.", model=name)
            notices.append(Notice(f"{cause} {get_install_advice()}"))
            continue
        models[name] = model
    return models, notices


def _describe_transfer_defaults() -> Notice:
    """Return the notice that the default models exclude those that use positions."""
    return Notice(
        tr(
            "TARGET_RASTERS cover another region, or differ from the predictors of the samples, so "
            "the default models are those that use no coordinates. To also interpolate the "
            "samples' residuals, select the model regression_kriging."
        )
    )


def _check_transfer_models(models: Mapping[str, Model], data: Dataset) -> list[Notice]:
    """Return a warning if `models` use positions, and the targets are another time or region."""
    names = [
        name for name, model in models.items() if model.uses_positions and not model.is_ensemble
    ]
    if not (names and data.metadata.is_transfer):
        return []
    message = tr(
        "TARGET_RASTERS cover another region, or differ from the predictors of the samples, but "
        "these models use coordinates: {models}. They assume that the spatial pattern of the "
        "samples persists, and can understate a change. The samples cannot test that assumption.",
        models=", ".join(names),
    )
    return [WarningNotice(message)]


def read_dataset_for_models(
    requested_models: Mapping[str, Model],
    samples: Samples,
    response: Any,
    predictors: Any,
    rasters: Sequence[Raster],
    settings: DataSettings,
    progress: Progress,
) -> tuple[Dataset, list[Notice]]:
    """Return the dataset and its notices.

    If none of `requested_models` uses predictors, no row is dropped for a missing predictor value.
    """
    notices: list[Notice] = []
    has_predictors = predictors is not None or bool(rasters)
    are_predictors_used = any(model.uses_predictors for model in requested_models.values())
    if has_predictors and requested_models and not are_predictors_used:
        names = [name for name in list_model_names() if get_model_class(name).uses_predictors]
        message = tr(
            "The predictors are not used: only the models {models} support predictors.",
            models=", ".join(names),
        )
        # Background points and the cells of polygons still come from the rasters.
        needs_rasters = needs_background(samples, response, settings) or samples.shapes
        if not (needs_rasters and any(model.is_external for model in requested_models.values())):
            notices.append(WarningNotice(message))
        if not needs_rasters:
            predictors = None
            rasters = ()
            settings = replace(
                settings,
                categorical=None,
                continuous=None,
                exclusion=Exclusion(),
                target_rasters=(),
            )
    data = read_dataset(samples, response, predictors, rasters, settings, progress)
    return data, [*notices, *data.metadata.notices]


def validate_model(name: str, model: Model, data: Dataset) -> None:
    """Raise `SpatialFoldsError` unless `model` and its settings apply to `data`."""
    validate_samples_within_bounds(data, model.settings)
    kind = data.response.kind
    if kind not in model.kinds:
        alternatives = [
            candidate
            for candidate in list_model_names()
            if kind in get_model_class(candidate).kinds
        ]
        raise SpatialFoldsError(
            tr(
                "The model '{model}' cannot predict KIND {kind}. Select one of: {alternatives}.",
                model=name,
                kind=kind,
                alternatives=", ".join(alternatives),
            )
        )
    if model.needs_predictors and not len(data.metadata.predictors):
        raise SpatialFoldsError(
            tr(
                "The model '{model}' requires predictors. Set PREDICTORS or PREDICTOR_RASTERS, or "
                "select another model.",
                model=name,
            )
        )
    if model.needs_scikit_learn and not has_scikit_learn():
        cause = tr("The model '{model}' is not available.", model=name)
        raise SpatialFoldsError(f"{cause} {get_install_advice()}")
    if model.settings.transform == "log":
        _validate_log_response(data)


def _validate_log_response(data: Dataset) -> None:
    """Raise `SpatialFoldsError` unless the response is continuous and non-negative."""
    if data.response.kind != "numeric":
        raise SpatialFoldsError(
            tr(
                "TRANSFORM log requires a continuous response, but '{name}' has KIND {kind}. Set "
                "TRANSFORM to none or auto.",
                name=data.response.name,
                kind=data.response.kind,
            )
        )
    if data.observed.min() < 0:
        raise SpatialFoldsError(
            tr(
                "TRANSFORM log requires a non-negative response, but the minimum of '{name}' is "
                "{minimum}. Set TRANSFORM to none or auto.",
                name=data.response.name,
                minimum=float(data.observed.min()),
            )
        )


def prepare_models(
    models: Mapping[str, Model], data: Dataset
) -> tuple[dict[str, Model], list[Notice]]:
    """Validate `models`, and return them with their transform, selection and bounds, and notices.

    An ensemble's members are the other models except the baseline. If those are fewer than two,
    its members are the default models.
    """
    prepared_models: dict[str, Model] = {}
    for name, model in models.items():
        validate_model(name, model, data)
        if model.is_external:
            prepared_models[name] = model
        elif not model.is_ensemble:
            prepared_models[name] = _wrap_model(_apply_transform(model, data), data)
    requested_members = [model for model in prepared_models.values() if not model.is_baseline]
    notices = _check_transfer_models(models, data)
    for name, model in models.items():
        if not model.is_ensemble:
            continue
        model.members = requested_members
        if len(requested_members) < 2:
            default_models, default_notices = get_default_models(data, model.settings)
            model.members = list(prepare_models(default_models, data)[0].values())
            notices += default_notices
        prepared_models[name] = ConstrainedModel(model)
    notices += check_selection(models.values(), data)
    for model in prepared_models.values():
        notices += model.get_notices(data)
    return {name: prepared_models[name] for name in models}, notices


def prepare_log_candidates(models: Mapping[str, Model], data: Dataset) -> dict[str, Model]:
    """Return the candidates that TRANSFORM auto adds for a caller that does its own stacking.

    `models` are not yet prepared. The result is empty unless `should_try_log_transform(data)`.
    """
    if not should_try_log_transform(data):
        return {}
    return {
        name + LOG_SUFFIX: _wrap_model(LogTransformedModel(model), data)
        for name, model in models.items()
        if not model.is_baseline
    }


def _wrap_model(model: Model, data: Dataset) -> Model:
    """Return `model` with its bounds and, if its settings request it, with predictor selection."""
    return ConstrainedModel(SelectingModel(model) if is_selecting(model, data) else model)


def _apply_transform(model: Model, data: Dataset) -> Model:
    """Return `model` wrapped in the transform of its settings, if that applies to `data`."""
    transform = model.settings.transform
    if transform == "none" or data.response.kind != "numeric" or model.is_baseline:
        return model
    return LogTransformedModel(model) if transform == "log" else AutoTransformedModel(model)

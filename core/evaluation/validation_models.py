"""Selecting the models of a cross-validation, and limiting their computational cost."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..data.dataset import Dataset
from ..errors import SpatialFoldsError
from ..folds.design import Folds
from ..messages import Notice, WarningNotice, make_unique_name, tr
from ..models import registry
from ..models.base import Model, ModelSettings
from ..models.linear import Linear
from ..models.mean import Mean
from ..models.regression_kriging import RegressionKriging
from ..models.selection import is_selecting

# Each fold is a fit to nearly all rows, so the cost is proportional to folds × rows.
MAX_FOLD_ROWS = 1_000_000_000
MAX_EXPENSIVE_FITS = 5_000
# An expensive default model is dropped if it exceeds both of the next two limits. The cost of a
# fit is its number of rows plus `FIT_OVERHEAD_ROWS`.
MAX_DEFAULT_FIT_COUNT = 20
MAX_DEFAULT_COST = 150_000
FIT_OVERHEAD_ROWS = 400


@dataclass(frozen=True, repr=False)
class ModelSelection:
    """The prepared models of a cross-validation, by label.

    Attributes
    ----------
    reported : the requested or default models, which appear in the scores.
    reference : the models that are added only for comparison.
    baseline_label : the label of the mean baseline.
    trend_labels : the labels of the linear model and of regression kriging, if the latter is used.
    """

    reported: dict[str, Model]
    reference: dict[str, Model]
    baseline_label: str
    trend_labels: tuple[str, str] | None
    notices: tuple[Notice, ...]


def select_models(
    requested_models: Mapping[str, Model],
    data: Dataset,
    designs: Mapping[str, Folds],
    settings: ModelSettings,
) -> ModelSelection:
    """Return `requested_models`, or else the default models, with their reference models."""
    models = requested_models
    notices: list[Notice] = []
    if not models:
        default_models, default_notices = registry.get_default_models(data, settings)
        models, cost_notices = _drop_expensive_models(default_models, data, designs)
        notices += [*default_notices, *cost_notices]
    reported_models, preparation_notices = registry.prepare_models(models, data)
    notices += preparation_notices
    baseline_label, reference_models = _find_or_add_model(models, Mean, settings)
    trend_labels = None
    kriging_label = _find_label(models, RegressionKriging)
    if kriging_label is not None:
        linear_label, linear_models = _find_or_add_model(models, Linear, settings)
        reference_models.update(linear_models)
        trend_labels = (linear_label, kriging_label)
    prepared_reference_models, _ = registry.prepare_models(reference_models, data)
    for folds in designs.values():
        _validate_fit_count(folds, data, models)
    return ModelSelection(
        reported_models, prepared_reference_models, baseline_label, trend_labels, tuple(notices)
    )


def _find_label(models: Mapping[str, Model], model_class: type[Model]) -> str | None:
    """Return the label of the first model whose class is exactly `model_class`, or None."""
    return next((label for label, model in models.items() if type(model) is model_class), None)


def _find_or_add_model(
    models: Mapping[str, Model], model_class: type[Model], settings: ModelSettings
) -> tuple[str, dict[str, Model]]:
    """Return the label of a `model_class` model, and a new one by label if `models` has none."""
    label = _find_label(models, model_class)
    if label is not None:
        return label, {}
    label = make_unique_name(model_class.__name__, models)
    return label, {label: model_class(settings)}


def _drop_expensive_models(
    models: dict[str, Model], data: Dataset, designs: Mapping[str, Folds]
) -> tuple[dict[str, Model], list[Notice]]:
    """Return `models`, without the expensive ones and with a warning if the cost is too high."""
    fold_count = sum(design.get_n_splits() for design in designs.values())
    group_count = len(data.group_rows)
    cost = fold_count * (FIT_OVERHEAD_ROWS * group_count + data.is_sample.sum())
    is_affordable = fold_count * group_count <= MAX_DEFAULT_FIT_COUNT or cost <= MAX_DEFAULT_COST
    expensive_names = [name for name, model in models.items() if model.is_expensive]
    if is_affordable or not expensive_names:
        return models, []
    message = tr(
        "{models} was excluded, because fitting it to {fold_count} folds would be slow. Add the "
        "model to MODELS, or use fewer folds.",
        models=", ".join(expensive_names),
        fold_count=fold_count,
    )
    remaining_models = {name: model for name, model in models.items() if not model.is_expensive}
    return remaining_models, [WarningNotice(message)]


def _validate_fit_count(folds: Folds, data: Dataset, models: Mapping[str, Model]) -> None:
    """Raise `SpatialFoldsError` if `folds` has too many folds for `models` and `data`."""
    max_fold_count = MAX_FOLD_ROWS // len(data)
    has_expensive_fit = any(
        model.is_expensive
        or is_selecting(model, data)
        or (model.has_std_error and not model.settings.fixed_variogram)
        for model in models.values()
    )
    if has_expensive_fit:
        max_fold_count = min(max_fold_count, MAX_EXPENSIVE_FITS)
    if folds.get_n_splits() > max_fold_count:
        raise SpatialFoldsError(
            tr(
                "{fold_count} folds exceed the limit of {max_count} for the selected models and "
                "{row_count} rows. Build kNNDM, block or random folds first, and validate on that "
                "design.",
                fold_count=folds.get_n_splits(),
                max_count=max_fold_count,
                row_count=len(data),
            )
        )

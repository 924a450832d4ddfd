"""SELECTION forward: a model that is fitted to the predictors that its training rows select."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar
from weakref import WeakKeyDictionary

from ..blas_threads import limit_blas_threads
from ..data.dataset import Dataset, PredictionTargets
from ..messages import Notice, WarningNotice, tr
from ..progress import Progress, ignore_progress, scale_progress, start_step
from .base import Citation, FittedModel, Model, ModelOutput
from .predictor_search import INITIAL_PREDICTOR_COUNT, search_predictors
from .wrappers import FittedWrapper, ModelWrapper

SELECTION_CITATION = Citation(
    "Meyer et al. 2018",
    "Meyer et al. (2018). Improving performance of spatio-temporal machine learning models using "
    "forward feature selection and target-oriented validation. Environmental Modelling & Software "
    "101, 1–9.",
)

Targets = TypeVar("Targets", bound=PredictionTargets)

# The selections by seed of each training set that is in use, so that its models share one search.
_selection_cache: WeakKeyDictionary[Dataset, dict[int, tuple[int, ...]]] = WeakKeyDictionary()


def select_predictors(
    train: Dataset, seed: int, progress: Progress = ignore_progress
) -> tuple[int, ...]:
    """Return the indices of the predictors that `train` selects, in order of selection."""
    selection_by_seed = _selection_cache.setdefault(train, {})
    if seed not in selection_by_seed:
        with limit_blas_threads():
            selection_by_seed[seed] = tuple(search_predictors(train, seed, progress))
    return selection_by_seed[seed]


def take_predictors(targets: Targets, indices: Iterable[int]) -> Targets:
    """Return `targets` with only the predictors at `indices`, in their original order."""
    columns = sorted(indices)
    predictors = targets.metadata.predictors
    feature_order = None
    if predictors.feature_order is not None:
        feature_order = tuple(
            columns.index(index) for index in predictors.feature_order if index in columns
        )
    subset = replace(
        predictors,
        columns=tuple(predictors.columns[index] for index in columns),
        feature_order=feature_order,
    )
    return replace(
        targets,
        metadata=replace(targets.metadata, predictors=subset),
        values=targets.values.take(columns, axis=1),
    )


def is_selecting(model: Model, data: Dataset) -> bool:
    """Return whether `model` selects among the predictors of `data`."""
    has_predictors = model.uses_predictors and len(data.metadata.predictors) > 0
    return has_predictors and model.settings.selection == "forward"


def check_selection(models: Iterable[Model], data: Dataset) -> list[Notice]:
    """Return a warning if SELECTION is forward, but cannot reject any predictor."""
    models = [model for model in models if model.settings.selection == "forward"]
    has_candidates = len(data.metadata.predictors) > INITIAL_PREDICTOR_COUNT
    if not models or (has_candidates and any(model.uses_predictors for model in models)):
        return []
    message = tr(
        "SELECTION has no effect: it requires more than {count} predictors, and a model that uses "
        "predictors.",
        count=INITIAL_PREDICTOR_COUNT,
    )
    return [WarningNotice(message)]


class FittedSelectingModel(FittedWrapper):
    """A fit to a subset of the predictors, which predicts targets that have all of them."""

    selected_indices: tuple[int, ...]

    def __init__(self, wrapped_model: FittedModel, selected_indices: tuple[int, ...]) -> None:
        """Wrap `wrapped_model`, which was fitted to the predictors at `selected_indices`."""
        super().__init__(wrapped_model)
        self.selected_indices = selected_indices

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        selected_targets = take_predictors(targets, self.selected_indices)
        return self.wrapped_model.predict(selected_targets, with_spread, progress)


class SelectingModel(ModelWrapper):
    """Selects predictors from each training set alone, and fits the wrapped model to them."""

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        indices = select_predictors(train, self.settings.seed, scale_progress(progress, 0, 0.5))
        fitted_model = self.wrapped_model.fit(
            take_predictors(train, indices), scale_progress(progress, 0.5, 1)
        )
        return FittedSelectingModel(fitted_model, indices)


def select_for_models(
    models: Iterable[Model], data: Dataset, progress: Progress
) -> tuple[int, ...] | None:
    """Return the selection that `models` make on `data`, or None if none of them selects."""
    model = next((model for model in models if is_selecting(model, data)), None)
    return None if model is None else select_predictors(data, model.settings.seed, progress)


def select_by_group(
    models: Collection[Model], data: Dataset, progress: Progress
) -> list[tuple[int, ...]]:
    """Return the selection on all rows of each group. It is empty if none of `models` selects."""
    group_count = len(data.group_rows)
    selections = [
        select_for_models(models, data.take(rows), start_step(progress, index, group_count))
        for index, rows in enumerate(data.group_rows)
        if len(rows)
    ]
    return [selection for selection in selections if selection]


@dataclass(frozen=True)
class PredictorSelection:
    """The outcome of a run's selections, each of which has indices into `candidate_names`.

    Attributes:
        final_selections: The selection on all rows of each group. Empty if no model selects.
        fold_selections: The selection of each training set of a cross-validation.
    """

    candidate_names: Sequence[str]
    final_selections: Sequence[tuple[int, ...]] = ()
    fold_selections: Sequence[tuple[int, ...]] = ()

    @property
    def is_applied(self) -> bool:
        """Whether any model selected its predictors."""
        return bool(self.final_selections)

    @property
    def selected_names(self) -> list[str]:
        """The predictors that any group selected, in order of selection, or else all of them."""
        if not self.is_applied:
            return list(self.candidate_names)
        indices = [index for selection in self.final_selections for index in selection]
        return [self.candidate_names[index] for index in dict.fromkeys(indices)]

    @property
    def rejected_names(self) -> list[str]:
        """The predictors that are not in `selected_names`."""
        selected_names = set(self.selected_names)
        return [name for name in self.candidate_names if name not in selected_names]

    @property
    def fold_counts(self) -> dict[str, int]:
        """By predictor, the number of `fold_selections` that contain it."""
        counts = Counter(index for selection in self.fold_selections for index in selection)
        return {name: counts[index] for index, name in enumerate(self.candidate_names)}

    @property
    def notices(self) -> list[Notice]:
        """The notice that lists the selected predictors, if any model selected them."""
        if not self.is_applied:
            return []
        message = tr(
            "Forward selection on all samples retained {count} of {total_count} predictors: "
            "{names}.",
            count=len(self.selected_names),
            total_count=len(self.candidate_names),
            names=", ".join(self.selected_names),
        )
        return [Notice(message)]

    def to_record(self) -> dict[str, object]:
        """Return the key `selection` of the run metadata, or no key if no model selected."""
        record = {
            "selected_predictors": self.selected_names,
            "training_set_count": len(self.fold_selections),
            "selection_counts": self.fold_counts,
        }
        return {"selection": record} if self.is_applied else {}

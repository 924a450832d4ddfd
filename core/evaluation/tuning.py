"""Parameter tuning by nested cross-validation.

`TunedModel` repeats its grid search in every fit, so an outer cross-validation includes the error
of the search. It is in this package because it compares candidates by a registered metric.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset
from ..folds.design import Folds
from ..messages import Notice, WarningNotice, tr
from ..models.base import FitError, FittedModel, Model
from ..models.inner_folds import INNER_FOLD_COUNT
from ..models.out_of_fold import OutOfFoldOptions, predict_splits
from ..models.wrappers import FittedWrapper, ModelWrapper
from ..progress import Progress, ignore_progress, scale_progress, start_step
from .inner_splits import make_inner_splits
from .metric_input import MetricInput, UndefinedMetricError
from .metrics import get_metrics
from .out_of_fold import Splits


class Candidate(NamedTuple):
    """One point of a grid: its parameter values by name, and the model that uses them."""

    parameters: Mapping[str, Any]
    model: Model


class ParameterLabel(NamedTuple):
    """The title of a parameter and, if its values are option indices, the option titles."""

    title: str
    options: Sequence[str] = ()

    def format_value(self, value: Any) -> str:
        """Return the title of an option, text unchanged, and any other `value` as JSON."""
        if type(value) is int and 0 <= value < len(self.options):
            return self.options[value]
        return (
            value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
        )


class GridScores(NamedTuple):
    """The inner cross-validation of each candidate. Both arrays have shape (candidate_count,).

    Attributes:
        losses: The primary metric as a loss, or NaN for a candidate that predicted no row.
        omitted_counts: The number of rows that only other candidates predicted.
    """

    losses: Array
    omitted_counts: Array

    @property
    def best_index(self) -> int:
        """The candidate with the lowest loss. A tie goes to fewer omitted rows, then to order."""
        return int(np.lexsort((self.omitted_counts, self.losses))[0])


def _fill_omitted_rows(data: Dataset, values: Array, baseline: Array) -> Array:
    """Return `values` with each NaN row replaced by the worst available prediction of that row.

    `values` has shape (candidate_count, row_count, output_column_count), and `baseline`, the
    training mean, (row_count, output_column_count). The worst is taken over all candidates and
    the baseline, so a candidate cannot gain on any other by omitting a row.
    """
    alternatives = np.concatenate([values, baseline[None]])
    row_losses = np.abs(alternatives - data.response_matrix).sum(axis=2)
    if data.response.classes:
        # The absolute error of probabilities is at most 2, so any misclassification is worse.
        row_losses += 2 * (alternatives.argmax(axis=2) != data.observed)
    worst_values = alternatives[np.nanargmax(row_losses, axis=0), np.arange(len(data))]
    return np.where(np.isnan(values), worst_values, values)


class TunedModel(ModelWrapper):
    """Fits the candidate with the lowest error in a cross-validation within the training rows."""

    def __init__(
        self,
        candidates: Sequence[Candidate],
        nominal_parameters: Collection[str] = (),
        labels: Mapping[str, ParameterLabel] | None = None,
    ) -> None:
        """Store `candidates`, which have the same parameter names and are fitted sequentially.

        The numeric values of `nominal_parameters` are codes without an order. `labels` replace the
        names and values of parameters in the text for users.
        """
        super().__init__(candidates[0].model)
        self.kinds = self.wrapped_model.kinds
        self.is_expensive = True
        self.candidates = list(candidates)
        self.nominal_parameters = nominal_parameters
        self._labels = labels or {}
        self._design: Folds | None = None

    def get_label(self, name: str) -> ParameterLabel:
        """Return the label of the parameter `name`."""
        return self._labels.get(name, ParameterLabel(name))

    def prepare_for_design(self, design: Folds) -> TunedModel:
        design_model = copy(self)
        design_model._design = design
        return design_model

    def describe_method(self, response_kind: str) -> str:
        sentence = tr(
            "We tuned {names} by nested cross-validation: within each training set, "
            "{candidate_count} parameter combinations were compared by {metric} on inner folds "
            "that imitated the outer design, and the best was refitted.",
            names=", ".join(self.get_label(name).title for name in self.candidates[0].parameters),
            candidate_count=len(self.candidates),
            metric=get_metrics(response_kind)[0].get_label(),
        )
        return f"{self.wrapped_model.describe_method(response_kind)} {sentence}"

    def prepare_for_folds(self, dataset_without_response: Dataset, fold_count: int) -> Model:
        # Each fit needs its inner predictions immediately, so it cannot be batched.
        return self

    def make_fast_copy(self) -> Model:
        fast_model = copy(self)
        fast_model.candidates = [
            Candidate(parameters, model.make_fast_copy()) for parameters, model in self.candidates
        ]
        return fast_model

    def score_candidates(self, train: Dataset, progress: Progress = ignore_progress) -> GridScores:
        """Return the inner scores, on the rows that any candidate predicted.

        Raise `FitError` if no candidate has a score.
        """
        splits = make_inner_splits(train, self._design, self.settings.seed)
        fold_indices = np.zeros(len(train), dtype=np.intp)
        for fold_index, split in enumerate(splits):
            fold_indices[split.test_indices] = fold_index
        models = [candidate.model for candidate in self.candidates]
        predictions = predict_splits(
            train, splits, len(splits), models, OutOfFoldOptions(is_grouped=True), progress
        )
        has_prediction = ~np.isnan(predictions.values[:, :, 0])
        is_scored = has_prediction.any(axis=0)
        values = _fill_omitted_rows(train, predictions.values, predictions.baseline)
        metric = get_metrics(train.response.kind)[0]
        losses = np.full(len(models), np.nan)
        for index in np.flatnonzero(has_prediction.any(axis=1)):
            metric_input = MetricInput.from_predictions(
                train.response,
                train.observed[is_scored],
                values[index, is_scored],
                fold_indices[is_scored],
                train.group[is_scored],
                predictions.baseline[is_scored, 0],
            )
            with suppress(UndefinedMetricError):
                losses[index] = metric.to_loss(metric.compute(metric_input))
        if np.isnan(losses).all():
            raise FitError(
                tr(
                    "No combination in PARAMETER_GRID could be scored within the training "
                    "rows. Check that the algorithm runs with those values, or add samples."
                )
            )
        return GridScores(losses, (is_scored & ~has_prediction).sum(axis=1))

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        search_end = 1 - 1 / (1 + INNER_FOLD_COUNT * len(self.candidates))
        scores = self.score_candidates(train, scale_progress(progress, 0, search_end))
        best_model = self.candidates[scores.best_index].model
        fitted_model = FittedWrapper(best_model.fit(train, scale_progress(progress, search_end, 1)))
        fitted_model.selected_indices = (scores.best_index,)
        return fitted_model


def search_grids(
    models: Mapping[str, TunedModel], data: Dataset, design: Folds, progress: Progress
) -> tuple[dict[str, tuple[TunedModel, GridScores]], list[Notice]]:
    """Return each model with its scores on all of `data` under `design`, and any warnings."""
    searches = {}
    notices: list[Notice] = []
    for index, (name, model) in enumerate(models.items()):
        try:
            scores = model.prepare_for_design(design).score_candidates(
                Splits(design, data).with_sites, start_step(progress, index, len(models))
            )
        except FitError as error:
            notices.append(WarningNotice(str(error)))
        else:
            searches[name] = (model, scores)
    return searches, notices


class ParameterProfile(NamedTuple):
    """The results for each distinct value of one parameter. The lists have the same length.

    Attributes:
        is_numeric: Whether `values` are ordered numbers, which are then ascending.
        losses: The lowest loss on all rows among the candidates with the value, or NaN.
        selection_counts: The number of outer fits that selected the value.
        best_index: The index into `values` of the best candidate's value.
    """

    label: ParameterLabel
    is_numeric: bool
    values: list[Any]
    losses: list[float]
    selection_counts: list[int]
    best_index: int


@dataclass(frozen=True)
class TuningResult:
    """The grid search on all rows, and the candidate index that each outer fit selected."""

    model: TunedModel
    scores: GridScores
    selected_indices: Sequence[int]

    @property
    def best_parameters(self) -> dict[str, Any]:
        """The parameter values of the best candidate on all rows."""
        return dict(self.model.candidates[self.scores.best_index].parameters)

    def format_best_parameters(self) -> str:
        """Return the title and the best value of each parameter."""
        labels = map(self.model.get_label, self.best_parameters)
        return ", ".join(
            f"{label.title} = {label.format_value(value)}"
            for label, value in zip(labels, self.best_parameters.values())
        )

    @property
    def profiles(self) -> list[ParameterProfile]:
        """The profile of each parameter."""
        return [self._build_profile(name) for name in self.best_parameters]

    def _build_profile(self, name: str) -> ParameterProfile:
        """Return the profile of the parameter `name`, whose values need not be hashable."""
        candidate_values = [candidate.parameters[name] for candidate in self.model.candidates]
        values: list[Any] = []
        for value in candidate_values:
            if value not in values:
                values.append(value)
        is_numeric = name not in self.model.nominal_parameters and all(
            isinstance(value, Real) and not isinstance(value, bool) for value in values
        )
        if is_numeric:
            values.sort()
        value_indices = np.array([values.index(value) for value in candidate_values])
        losses = np.full(len(values), np.nan)
        np.fmin.at(losses, value_indices, self.scores.losses)
        counts = np.bincount(value_indices[list(self.selected_indices)], minlength=len(values))
        best_index = int(value_indices[self.scores.best_index])
        return ParameterProfile(
            self.model.get_label(name),
            is_numeric,
            values,
            losses.tolist(),
            counts.tolist(),
            best_index,
        )

    @property
    def notices(self) -> list[Notice]:
        """The notices on failed candidates, ineffective parameters and the edges of the grid."""
        notices: list[Notice] = []
        failed_count = int(np.isnan(self.scores.losses).sum())
        if failed_count:
            message = tr(
                "{failed_count} of the {candidate_count} combinations in PARAMETER_GRID gave no "
                "prediction, and were not considered.",
                failed_count=failed_count,
                candidate_count=len(self.model.candidates),
            )
            notices.append(WarningNotice(message))
        for profile in self.profiles:
            notices += _check_profile(profile)
        return notices

    def to_record(self) -> dict[str, Any]:
        """Return the best parameters and each candidate's results, ready for JSON."""
        candidate_records = [
            {
                "parameters": dict(candidate.parameters),
                "error": None if np.isnan(loss) else float(loss),
                "omitted_rows": int(self.scores.omitted_counts[index]),
                "selection_count": self.selected_indices.count(index),
            }
            for index, (candidate, loss) in enumerate(
                zip(self.model.candidates, self.scores.losses)
            )
        ]
        return {"best_parameters": self.best_parameters, "candidates": candidate_records}


def _check_profile(profile: ParameterProfile) -> list[Notice]:
    """Return a notice if the parameter has no effect, or if its best value is an extreme one."""
    if len(profile.values) < 2:
        return []
    if np.ptp(profile.losses) == 0:
        return [Notice(tr("Every value of {name} gave the same error.", name=profile.label.title))]
    if not profile.is_numeric or profile.best_index not in (0, len(profile.values) - 1):
        return []
    message = tr(
        "The best value of {name}, {value}, is at the edge of the grid. If values beyond it are "
        "valid, add them to the values to tune.",
        name=profile.label.title,
        value=str(profile.values[profile.best_index]),
    )
    return [Notice(message)]

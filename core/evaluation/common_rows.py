"""Scoring of models that leave some held-out rows without a prediction."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from ..arrays import Array
from ..messages import tr
from . import summary_text
from .cross_validation_result import Validation
from .predictions import DesignModelKey, Predictions, ScoreRow


@dataclass(frozen=True, repr=False)
class CommonRowValidation(Validation):
    """A validation in which the models of each design are scored on the rows that all predicted.

    The omitted rows tend to be the farthest from the training data, so a score on the remaining
    rows is optimistically biased. The summary therefore counts them, and also states the score of
    the best model that omits none.
    """

    @classmethod
    def from_validation(cls, validation: Validation) -> CommonRowValidation:
        """Return `validation` with its scores restricted to the common rows."""
        arguments = {field.name: getattr(validation, field.name) for field in fields(validation)}
        predictions = _restrict_to_common_rows(validation.predictions, validation.keys)
        return cls(**{**arguments, "predictions": predictions})

    @cached_property
    def _unrestricted_predictions(self) -> Predictions:
        """The predictions of each model at all the rows that it predicted."""
        runs = {
            key: [repeat.run for repeat in repeats]
            for key, repeats in self.out_of_fold_results.items()
        }
        return replace(self.predictions, runs=runs)

    def _count_omitted_rows(self, key: DesignModelKey, rows: Array | slice = slice(None)) -> int:
        """Return how many tested `rows` have no prediction from `key` in at least one repeat."""
        runs = self._unrestricted_predictions.runs[key]
        is_omitted = np.any([(run.fold > 0) & ~run.has_prediction for run in runs], axis=0)
        return int(is_omitted[rows].sum())

    @cached_property
    def scores(self) -> list[ScoreRow]:
        """The scores on the common rows. `n_null` counts the rows that the model itself omitted."""
        rows_by_group = dict(zip(self.data.metadata.groups, self.data.group_rows))
        table = super().scores
        for row in table:
            rows = rows_by_group[row["group"]] if row["scope"] == "group" else slice(None)
            row["n_null"] = self._count_omitted_rows((row["design"], row["model"]), rows)
        return table

    @cached_property
    def _omitted_counts(self) -> dict[str, int]:
        """The number of rows that each model omitted under the best design."""
        return {name: self._count_omitted_rows((self.best_design, name)) for name in self.models}

    def format_model_title(self, name: str) -> str:
        """Return the title of the model `name`, without a label that is only an algorithm id."""
        titles = [model.get_title() for model in self.models.values()]
        title = self.models[name].get_title()
        is_id = self.models[name].is_external and re.fullmatch(r"\w+:[\w.]+", name)
        return title if is_id and titles.count(title) == 1 else super().format_model_title(name)

    def _describe_best_score(self) -> str:
        """Return the sentence on the best score, followed by those on tuning and omitted rows."""
        sentences = [super()._describe_best_score()]
        for name, tuning in self.tunings.items():
            sentences.append(
                tr(
                    "For {model}, tuning on all rows selects {values}.",
                    model=self.format_model_title(name),
                    values=tuning.format_best_parameters(),
                )
            )
        if any(self._omitted_counts.values()):
            sentences += self._describe_omitted_rows()
        return " ".join(sentences)

    def _describe_omitted_rows(self) -> list[str]:
        """Return the sentences that count the omitted rows, and state their effect on the score."""
        tested_count = int(
            np.any([run.fold > 0 for run in self.predictions.runs[self.best]], axis=0).sum()
        )
        sentences = [
            tr(
                "{model} has no prediction for {omitted_count} of the {row_count} held-out rows.",
                model=self.format_model_title(name),
                omitted_count=omitted_count,
                row_count=tested_count,
            )
            for name, omitted_count in self._omitted_counts.items()
            if omitted_count
        ]
        if not self._is_score_restricted:
            return sentences
        sentences.append(
            tr(
                "The score is based on only {row_count} rows. The omitted rows are usually the "
                "hardest to predict, so it probably understates the error of a complete map.",
                row_count=int(self.predictions.runs[self.best][0].has_prediction.sum()),
            )
        )
        complete_keys = [
            (self.best_design, name) for name, count in self._omitted_counts.items() if not count
        ]
        if complete_keys:
            sentences.append(self._describe_complete_score(complete_keys))
        return sentences

    @property
    def _is_score_restricted(self) -> bool:
        """Whether the best score lacks any tested row."""
        runs = self.predictions.runs[self.best]
        return any(((run.fold > 0) & ~run.has_prediction).any() for run in runs)

    def _describe_complete_score(self, keys: list[DesignModelKey]) -> str:
        """Return the sentence on the best of `keys`, each of which predicted every tested row."""
        predictions = self._unrestricted_predictions
        best_key = predictions.select_best(keys)
        row = predictions.build_score_table([best_key])[0]
        value = row[predictions.primary_metric.name]
        return tr(
            "On all held-out rows, the best model that predicts them all is {model}, with {score}.",
            model=self.format_model_title(best_key[1]),
            score=summary_text.format_primary_score(
                self.data.response, value, row["low"], row["high"], predictions.level
            ),
        )

    def _describe_design_bias(self) -> str:
        """Return the sentence on the design's bias, which must not vouch for a restricted score."""
        if self._is_score_restricted:
            return tr("The scored rows may not represent the prediction area.")
        return super()._describe_design_bias()

    def _get_match_columns(self, design: str, group_index: int | None) -> ScoreRow:
        """Return `w` and `fits_map`, which is 0 for a restricted score."""
        columns = super()._get_match_columns(design, group_index)
        if columns["fits_map"] and self._is_score_restricted:
            columns["fits_map"] = 0
        return columns


def _restrict_to_common_rows(predictions: Predictions, keys: list[DesignModelKey]) -> Predictions:
    """Return `predictions` with NaN in the rows that any of `keys` omits in that design and repeat.

    A model with no prediction at all is disregarded. A design is unchanged if the common rows have
    no score, in which case `same_rows` is 0.
    """
    runs = dict(predictions.runs)
    for design in dict.fromkeys(design for design, _ in keys):
        scored_keys = [key for key in keys if key[0] == design and predictions.estimate_error(key)]
        if not scored_keys:
            continue
        # The shape is (repeat_count, row_count).
        is_common = np.all(
            [[run.has_prediction for run in runs[key]] for key in scored_keys], axis=0
        )
        restricted_runs = {
            key: [
                replace(run, values=np.where(is_common_row[:, None], run.values, np.nan))
                for run, is_common_row in zip(runs[key], is_common)
            ]
            for key in runs
            if key[0] == design
        }
        if replace(predictions, runs=restricted_runs).estimate_error(scored_keys[0]):
            runs.update(restricted_runs)
    return replace(predictions, runs=runs)

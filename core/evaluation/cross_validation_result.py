"""The result of a cross-validation: its scores, its summary and its notices."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Array
from ..data.area import PredictionArea
from ..data.dataset import Dataset
from ..errors import SpatialFoldsError
from ..folds.design import Folds
from ..folds.design_score import DesignScore, covers_design_sites
from ..messages import Notice, WarningNotice, tr
from ..models import registry
from ..models.base import FIT_ERRORS, Model, Table
from ..models.selection import PredictorSelection
from ..progress import Progress, ignore_progress
from ..space.variogram import Variogram
from . import summary_text, validation_checks
from .importance import MAX_FITS, compute_permutation_importance
from .out_of_fold import OutOfFoldResult, Splits, merge_splits
from .predictions import DesignModelKey, ErrorEstimateMixin, Predictions, ScoreRow
from .record import build_record
from .sweep import BlockSweep
from .tuning import GridScores, TunedModel, TuningResult


@dataclass(frozen=True, repr=False)
class Validation(ErrorEstimateMixin):
    """The result of `cross_validate_surface`.

    Attributes
    ----------
    effective_designs : each design's repeats, without the rows that no model could use.
    predictions : those of `models`, and of the reference models in the two label attributes.
    baseline_label : the label of the mean baseline.
    trend_labels : the labels of the linear model and of regression kriging, if the latter was used.
    matches : by design, how its distances match those of the prediction `area`, if there is one.
    grid_searches : by label, each tuned model and the scores of its candidates on all rows.
    final_selections : the predictor indices that each group selects on all its rows, if any.
    """

    data: Dataset
    designs: dict[str, Folds]
    effective_designs: dict[str, list[Folds]]
    models: dict[str, Model]
    predictions: Predictions
    out_of_fold_results: dict[DesignModelKey, list[OutOfFoldResult]]
    baseline_label: str
    trend_labels: tuple[str, str] | None
    matches: dict[str, DesignScore]
    area: PredictionArea | None
    parameters: dict[str, Any]
    input_notices: tuple[Notice, ...]
    grid_searches: dict[str, tuple[TunedModel, GridScores]] = field(default_factory=dict)
    final_selections: list[tuple[int, ...]] = field(default_factory=list)
    sweep: BlockSweep | None = None
    _importance_by_model: dict[str, dict[str, float]] = field(default_factory=dict)

    @property
    def keys(self) -> list[DesignModelKey]:
        """Each pair of a design and a model, in the order of the pooled scores."""
        return [(design, model) for design in self.designs for model in self.models]

    def predicted(
        self, design: str | None = None, model: str | None = None, repeat: int = 1
    ) -> Array:
        """Return each input row's held-out prediction, or NaN. The default is the best model.

        A polygon has the mean over its cells, and a class is returned by name.
        """
        design = design or self.best_design
        model = model or self.best_model
        repeats = self.out_of_fold_results.get((design, model), [])
        if not 1 <= repeat <= len(repeats):
            raise SpatialFoldsError(
                tr(
                    "There are no predictions for design '{design}', model '{model}' and repeat "
                    "{repeat}. The designs are {designs}, and the models are {models}.",
                    design=design,
                    model=model,
                    repeat=repeat,
                    designs=", ".join(self.designs),
                    models=", ".join(self.models),
                )
            )
        response = self.data.response
        values = self.data.aggregate_by_input_row(repeats[repeat - 1].run.values)
        return response.decode_labels(response.to_single_column(values))

    def get_nearest_train_distances(self, design: str, repeat: int = 1) -> Array:
        """Return the metres from each input row to the nearest row that its model trained on."""
        return self.effective_designs[design][repeat - 1].nearest_train

    @cached_property
    def best_design(self) -> str:
        """The scored design with the lowest W or, without a prediction area, the first."""
        scored_designs = [key[0] for key in self.keys if self.predictions.estimate_error(key)]
        if not self.matches:
            return scored_designs[0]
        return min(scored_designs, key=lambda design: self.matches[design].w)

    @cached_property
    def best_model(self) -> str:
        """The model with the lowest error under `best_design`."""
        return self.predictions.select_best([(self.best_design, model) for model in self.models])[1]

    @cached_property
    def best_with_predictors(self) -> str | None:
        """The best model that uses predictors, if there are such a model and any predictors."""
        keys = [
            (self.best_design, name) for name, model in self.models.items() if model.uses_predictors
        ]
        if not keys or not len(self.data.metadata.predictors):
            return None
        return self.predictions.select_best(keys)[1]

    @property
    def best(self) -> DesignModelKey:
        """The design and the model of the best score."""
        return self.best_design, self.best_model

    @property
    def best_score_row(self) -> ScoreRow:
        """The pooled scores of the best design and model."""
        return self.scores[self.keys.index(self.best)]

    @property
    def rmse(self) -> float | None:
        """The RMSE of the best model, or None unless the response is continuous."""
        return self.best_score_row.get("rmse")

    @cached_property
    def scores(self) -> list[ScoreRow]:
        """One row per design and model: pooled, then by group, then by class.

        `same_rows` is 0 where a score lacks rows that another score of its group has.
        """
        has_prediction = {key: self.predictions.runs[key][0].has_prediction for key in self.keys}
        has_any_prediction = np.any(list(has_prediction.values()), axis=0)
        index_by_group = {name: index for index, name in enumerate(self.data.metadata.groups)}
        table = self.predictions.build_score_table(self.keys)
        for row in table:
            key = (row["design"], row["model"])
            group_index = index_by_group[row["group"]] if row["scope"] == "group" else None
            groups = slice(None) if group_index is None else group_index
            rows = slice(None) if group_index is None else self.data.group_rows[group_index]
            repeats = self.out_of_fold_results[key]
            row.update(
                attempted=sum(int(repeat.attempted[groups].sum()) for repeat in repeats),
                completed=sum(int(repeat.completed[groups].sum()) for repeat in repeats),
                n_null=int((~has_prediction[key][rows]).sum()),
                same_rows=int(np.array_equal(has_prediction[key][rows], has_any_prediction[rows])),
                **self._get_match_columns(row["design"], group_index),
            )
        return table

    def _get_match_columns(self, design: str, group_index: int | None) -> ScoreRow:
        """Return `w` and `fits_map`. They are None for a group that lacks sites of the design."""
        design_score = self.matches.get(design)
        if design_score is not None and group_index is not None:
            is_in_group = self.data.mask_sampled_input_rows(self.data.group_rows[group_index])
            if not covers_design_sites(design_score.folds, is_in_group):
                design_score = None
        if design_score is None:
            return {"w": None, "fits_map": None}
        fits_map = design == self.best_design and design_score.bias_direction == "matched"
        return {"w": design_score.w, "fits_map": int(fits_map)}

    @cached_property
    def kriging_gain(self) -> dict[str, float]:
        """By design, the fraction of the linear model's RMSE that regression kriging removes.

        Only the rows that both models predicted are compared.
        """
        if self.trend_labels is None:
            return {}
        linear_label, kriging_label = self.trend_labels
        gains = {}
        for design in self.designs:
            linear_input, linear_rows = self.predictions.get_metric_inputs((design, linear_label))[
                0
            ]
            kriging_input, kriging_rows = self.predictions.get_metric_inputs(
                (design, kriging_label)
            )[0]
            linear_sum_of_squares = (
                linear_input.residual[np.isin(linear_rows, kriging_rows)] ** 2
            ).sum()
            if linear_sum_of_squares > 0:
                kriging_residuals = kriging_input.residual[np.isin(kriging_rows, linear_rows)]
                ratio = float((kriging_residuals**2).sum() / linear_sum_of_squares)
                gains[design] = 1 - ratio**0.5
        return gains

    def list_selections(self, model_name: str) -> list[tuple[int, ...]]:
        """Return the `selected_indices` of each fit of the model under `best_design`."""
        repeats = self.out_of_fold_results[self.best_design, model_name]
        return [selection for repeat in repeats for selection in repeat.selections]

    @cached_property
    def tunings(self) -> dict[str, TuningResult]:
        """By label, the results of each tuned model."""
        return {
            name: TuningResult(model, scores, [index for (index,) in self.list_selections(name)])
            for name, (model, scores) in self.grid_searches.items()
        }

    @property
    def best_parameters(self) -> dict[str, Any]:
        """The parameters that the first tuned model selects on all rows. Empty without one."""
        return next((tuning.best_parameters for tuning in self.tunings.values()), {})

    @cached_property
    def selection(self) -> PredictorSelection:
        """The predictors selected on all rows, and in each training set of `best_design`."""
        names = self.data.metadata.predictors.names
        if not self.final_selections:
            return PredictorSelection(names)
        # The models share each selection, but one whose fit failed has no record of it.
        selections = [
            self.list_selections(name) for name in self.models if name not in self.tunings
        ]
        return PredictorSelection(names, self.final_selections, max(selections, key=len))

    @property
    def selected_predictors(self) -> list[str]:
        """The predictors selected on all rows or, without a selection, all predictors."""
        return self.selection.selected_names

    def importance(self, progress: Progress = ignore_progress) -> dict[str, float]:
        """Return the permutation importance of each predictor in `best_with_predictors`.

        It is the relative increase in the held-out squared error when the predictor is shuffled.
        """
        model_name = self.best_with_predictors
        if not model_name:
            return {}
        if model_name not in self._importance_by_model:
            splits = Splits(self.designs[self.best_design], self.data)
            merged_splits = merge_splits(splits, len(splits), MAX_FITS)
            model = self.models[model_name].make_fast_copy()
            self._importance_by_model[model_name] = compute_permutation_importance(
                splits.with_sites, merged_splits, model, progress
            )
        return self._importance_by_model[model_name]

    def build_model_tables(self, progress: Progress = ignore_progress) -> list[Table]:
        """Return the variogram or the coefficients of the best model, fitted to all rows.

        If it has neither, the first model that has them is used. With `by` there are no tables.
        """
        if self.data.metadata.by:
            return []
        for name in sorted(self.models, key=lambda name: name != self.best_model):
            model = self.models[name]
            if not model.has_tables:
                continue
            with suppress(*FIT_ERRORS):
                tables = model.fit(self.data, progress).build_tables()
                title = model.get_title()
                return [table._replace(title=f"{table.title} ({title})") for table in tables]
        return []

    def fit_variograms(self) -> list[Variogram]:
        """Return the variograms that the kriging models fit to all the rows of each group."""
        kriging_models = [
            model for model in self.models.values() if model.has_std_error and model.interpolates
        ]
        variograms = []
        for model in kriging_models:
            for rows in self.data.group_rows:
                with suppress(*FIT_ERRORS):
                    variograms += model.fit(self.data.take(rows)).list_variograms()
        return variograms

    @property
    def has_skill(self) -> bool:
        """Whether the best model is significantly better than the mean baseline."""
        baseline_key = (self.best_design, self.baseline_label)
        if not np.ptp(self.data.observed) > 0:
            return False
        if self.predictions.select_best([baseline_key, self.best]) == baseline_key:
            return False
        return not self.predictions.is_tied(baseline_key, self.best)

    def format_model_title(self, name: str) -> str:
        """Return the title of the model `name`, preceded by `name` if that is a user's label."""
        title = self.models[name].get_title()
        return title if name in (*registry.list_model_names(), title) else f"'{name}' ({title})"

    @property
    def verdict(self) -> str:
        """A summary with the primary metric, its confidence interval and the design's bias."""
        row = self.best_score_row
        sentences = []
        has_candidate = any(not model.is_baseline for model in self.models.values())
        if has_candidate and not self.has_skill:
            sentences.append(summary_text.describe_no_skill(self.data.response))
        sentences.append(self._describe_best_score())
        if self.predictions.is_scored_by_means(self.best_design):
            sentences.append(
                tr(
                    "The score is computed against the mean at each position. Against individual "
                    "rows, the RMSE is {rmse}.",
                    rmse=row["rmse_rows"],
                )
            )
        if row.get("spread") is not None:
            sentences.append(
                tr(
                    "The score is the mean of {repeat_count} repeats, whose standard deviation is "
                    "{standard_deviation}.",
                    repeat_count=row["repeats"],
                    standard_deviation=row["spread"],
                )
            )
        tied_titles = [
            self.format_model_title(model)
            for model in self.models
            if model != self.best_model
            and self.predictions.is_tied(self.best, (self.best_design, model))
        ]
        if tied_titles:
            sentences.append(summary_text.describe_tied_models(tied_titles))
        sentences.append(self._describe_design_bias())
        return " ".join(sentences)

    def _describe_best_score(self) -> str:
        """Return the sentence that names the best design and model, and states their score."""
        row = self.best_score_row
        folds = self.designs[self.best_design]
        design_title = f"'{self.best_design}'"
        if not folds.design_type.is_user_defined:
            design_title = f"{folds.title} ({design_title})"
        value = row[self.predictions.primary_metric.name]
        return tr(
            "Under {design}, the best model of '{response}' is {model}, with {score}.",
            design=design_title,
            response=self.data.response.name,
            model=self.format_model_title(self.best_model),
            score=summary_text.format_primary_score(
                self.data.response, value, row["low"], row["high"], self.predictions.level
            ),
        )

    def _describe_design_bias(self) -> str:
        """Return the sentence on whether the best design's score applies to the map."""
        if not self.matches:
            return tr("Specify a prediction area to check whether this design matches the map.")
        bias_direction = self.matches[self.best_design].bias_direction
        if bias_direction == "optimistic":
            return tr(
                "This design's test distances are shorter than those of the prediction area, so "
                "the score is optimistically biased."
            )
        if bias_direction == "pessimistic":
            return tr(
                "This design's test distances are longer than those of the prediction area, so "
                "the score is pessimistically biased."
            )
        return tr(
            "This design matches the prediction area, so the confidence interval applies to the "
            "map."
        )

    @cached_property
    def notices(self) -> tuple[Notice, ...]:
        """The notices on the inputs, followed by those on the scores and the residuals."""
        notices = [
            *self.input_notices,
            *self.selection.notices,
            *validation_checks.check_completeness(self.scores),
            *validation_checks.check_site_counts(self.designs.values()),
            *(notice for tuning in self.tunings.values() for notice in tuning.notices),
        ]
        if self.data.metadata.samples.shapes and self.data.response.classes:
            notices.append(WarningNotice(summary_text.describe_polygon_bias()))
        if self.data.response.kind == "numeric":
            first_repeat = self.out_of_fold_results[self.best][0]
            settings = self.models[self.best_model].settings
            notices += validation_checks.check_clipping(first_repeat, self.data, settings)
            scored_rows = self.predictions.get_metric_inputs(self.best)[0]
            notices += validation_checks.check_residual_autocorrelation(scored_rows, self.data)
        return tuple(notices)

    def record(self) -> dict[str, Any]:
        """Return the metadata needed to repeat the run on the same data, ready for JSON."""
        metric_name = self.predictions.primary_metric.name
        best_run_columns = ("design", "model", metric_name, "low", "high")
        tuning_records = {name: tuning.to_record() for name, tuning in self.tunings.items()}
        return {
            **build_record("validation", self.data, self.parameters, self.designs),
            "headline": {name: self.best_score_row[name] for name in best_run_columns},
            "scores": self.scores,
            "kriging_gain": self.kriging_gain,
            "sweep": None if self.sweep is None else self.sweep.to_record(),
            **({"tuning": tuning_records} if tuning_records else {}),
            **self.selection.to_record(),
            "notices": list(self.notices),
        }

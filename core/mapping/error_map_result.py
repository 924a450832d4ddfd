"""`ErrorMap`: a map with its error estimate, scores and summary."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import numpy as np

from ..arrays import Array
from ..choices import describe_option
from ..data.dataset import Dataset, PredictionTargets
from ..evaluation import summary_text
from ..evaluation.intervals import assign_regions
from ..evaluation.predictions import OutOfFoldPredictions, Predictions, ScoreRow
from ..evaluation.record import build_record
from ..map_error.calibration_folds import KNNDM_DESIGN_INDEX
from ..map_error.classification import AucEstimator
from ..map_error.pipeline import MapErrorResult, get_band_names
from ..map_error.regression import RmseEstimator
from ..messages import format_length, tr
from ..models.auto_transform import LOG_SUFFIX
from ..models.base import Model, Table
from ..models.gaussian_process.model import FittedGaussianProcess
from ..models.selection import PredictorSelection
from ..progress import Progress
from ..space.raster import Raster
from ..space.variogram import Variogram
from .base import Bands
from .clipping import MapBounds
from .prediction_area_map import MapArea
from .zonal_error import compute_interval_multiplier, compute_standard_errors
from .zonal_map import ZonalMap
from .zonal_sums import ZonalSums

# The design and the model under which `scores` lists the unweighted scores of the map's ensemble.
UNWEIGHTED_KEY = ("knndm", "map")
# The summary mentions extrapolation from this fraction of the map on.
MIN_REPORTED_EXTRAPOLATED_FRACTION = 0.1


@dataclass(frozen=True)
class ErrorMapSettings:
    """The candidate `models` by name, the confidence `level`, and any exceedance `threshold`."""

    models: Mapping[str, Model]
    level: float
    threshold: float | None

    def list_band_names(self, data: Dataset) -> tuple[str, ...]:
        """Return the names of the bands of a map of `data`."""
        names = (*get_band_names(data.response), "dissimilarity")
        return names if self.threshold is None else (*names, "exceedance")


class ErrorMap(ZonalMap):
    """A map, and an estimate of its `metric` over the whole prediction area.

    `error` is the estimate, and `error_low` and `error_high` bound its confidence interval at
    `level`. With `by`, the groups have equal weight. `group_results` contains the result for
    each group that could be fitted, by group index.
    """

    def __init__(
        self,
        data: Dataset,
        rasters: Sequence[Raster],
        area: MapArea,
        settings: ErrorMapSettings,
        map_bounds: MapBounds,
        group_results: dict[int, MapErrorResult],
    ) -> None:
        """Store the fitted groups, and pool their estimates."""
        super().__init__(data, rasters, area, list(group_results), settings.level)
        self.models = settings.models
        self.threshold = settings.threshold
        self.band_names = settings.list_band_names(data)
        if data.response.kind == "numeric":
            self.internal_band_names = ("relative_bias",)
        self.metric = summary_text.ERROR_NAMES[data.response.kind]
        self.group_results = group_results
        self._map_bounds = map_bounds
        self._results = list(group_results.values())
        self.selection = PredictorSelection(
            data.metadata.predictors.names,
            [result.selected_indices for result in self._results if result.selected_indices],
            [indices for result in self._results for indices in result.predictions.selections],
        )
        self._estimates = [result.estimator.estimate for result in self._results]
        self.error = self._pool_errors([estimate.error for estimate in self._estimates])
        self.baseline_error = self._pool_errors(
            [estimate.baseline_error for estimate in self._estimates]
        )
        lower_bounds, upper_bounds = zip(
            *(estimate.confidence_bounds for estimate in self._estimates)
        )
        self.error_low = self._pool_errors(lower_bounds)
        self.error_high = self._pool_errors(upper_bounds)

    def _pool_errors(self, errors: Sequence[float]) -> float:
        """Return the root mean square of the groups' RMSEs, or the mean of their proportions."""
        power = 2 if self.data.response.kind == "numeric" else 1
        return float(np.mean(np.power(errors, power)) ** (1 / power))

    @property
    def predicts_position_means(self) -> bool:
        """Whether replicate rows at a position were averaged before fitting."""
        return bool(self.parameters.get("rows_averaged"))

    @property
    def groups(self) -> tuple[str | None, ...]:
        """The values of `by`, or (None,) without it."""
        return self.data.metadata.groups

    @property
    def share_outside(self) -> float:
        """The fraction of the prediction area that is outside the area of applicability."""
        return _compute_outside_fraction(self._results)

    @property
    def extrapolated_fraction(self) -> float:
        """The fraction of the prediction area that is beyond the validated distances."""
        return float(np.mean([result.is_target_extrapolated for result in self._results]))

    @property
    def weights(self) -> dict[str, float]:
        """Each model's weight in the ensemble, averaged over the groups."""
        return _average_by_name([result.stacking.weights for result in self._results])

    @property
    def importance(self) -> dict[str, float]:
        """Each predictor's permutation importance, averaged over the groups."""
        return _average_by_name([result.importance for result in self._results])

    @property
    def best_model(self) -> str:
        """The name of the only model with a positive weight, or "ensemble"."""
        names = {name.removesuffix(LOG_SUFFIX) for name in self.weights}
        return names.pop() if len(names) == 1 else "ensemble"

    @property
    def cutoff(self) -> float | None:
        """The prediction above which `present` is 1. With `by`, each group's is in `scores`."""
        return None if self.data.metadata.by else _get_cutoff(self._results[0])

    @property
    def coverage(self) -> float | None:
        """The weighted fraction of held-out samples inside their prediction interval."""
        coverages = [
            result.estimator.residual_distribution.compute_coverage()
            for result in self._results
            if isinstance(result.estimator, RmseEstimator)
        ]
        return float(np.mean(coverages)) if coverages else None

    @property
    def has_skill(self) -> bool:
        """Whether the error is below the baseline's, and significantly so in some group."""
        is_significant = any(estimate.has_skill for estimate in self._estimates)
        return self.error < self.baseline_error and is_significant

    @property
    def site_count(self) -> int:
        """The number of sites, summed over the groups that were fitted."""
        return sum(result.estimator_input.calibration.site_count for result in self._results)

    @property
    def effective_sample_size(self) -> float:
        """The effective sample size of the weighted sites, summed over the groups."""
        return sum(estimate.effective_sample_size for estimate in self._estimates)

    @property
    def design_count(self) -> int:
        """The number of fold designs under which each site was held out."""
        return len(self._results[0].predictions.folds)

    def list_variograms(self) -> list[Variogram]:
        """Return the fitted variograms of all groups and ensemble members."""
        ensembles = [result.model.ensemble for result in self._results]
        return [variogram for ensemble in ensembles for variogram in ensemble.list_variograms()]

    def build_tables(self) -> list[Table]:
        """Return the tables that describe the fitted ensemble of the first group.

        If no member is a Gaussian process, the covariance is that of the error estimate's process.
        """
        result = self._results[0]
        tables = result.model.ensemble.build_tables()
        if result.process is None or any(table.variogram is not None for table in tables):
            return tables
        process_title = describe_option("gaussian_process")
        return tables + [
            table._replace(title=f"{table.title} ({process_title})")
            for table in result.process.build_tables()
        ]

    def predict_bands(
        self, group_index: int, targets: PredictionTargets, progress: Progress
    ) -> Bands:
        if group_index not in self.group_results:
            return {}
        bands = self.group_results[group_index].predict_bands(targets, self.threshold, progress)
        bounds = self._map_bounds.bounds
        for name in bands.keys() & {"predicted", "lower", "upper"}:
            bands[name] = bounds.clip(bands[name])
        if self.data.metadata.is_transfer and "relative_bias" in bands:
            # The process's mean follows the samples' residuals, which need not persist.
            bands["relative_bias"] = np.zeros(len(targets))
        if self.threshold is not None and not bounds.minimum <= self.threshold < bounds.maximum:
            bands["exceedance"] = np.full(len(targets), float(self.threshold < bounds.minimum))
        return bands

    def get_process(self, group_index: int) -> FittedGaussianProcess:
        """Return the Gaussian process of one group's samples, for a continuous response."""
        return cast(FittedGaussianProcess, self.group_results[group_index].process)

    def compute_zonal_half_widths(
        self, sums: ZonalSums, column_index: int, progress: Progress
    ) -> Array:
        process = self.get_process(sums.group_indices[column_index])
        rmse_bounds = self._estimates[column_index].confidence_bounds
        standard_errors = compute_standard_errors(
            sums, column_index, process, self.data.metadata, progress
        )
        return compute_interval_multiplier(rmse_bounds, self.level) * standard_errors

    @cached_property
    def unweighted_predictions(self) -> Predictions:
        """The kNNDM out-of-fold predictions of the ensemble, its candidates and the mean."""
        data = self.data
        design_name, ensemble_name = UNWEIGHTED_KEY
        candidate_names = list(self.models) if len(self.models) > 1 else []
        values = {
            name: np.full(data.response_matrix.shape, np.nan)
            for name in [ensemble_name, *candidate_names, "mean"]
        }
        fold = np.zeros(len(data), dtype=np.intp)
        baseline = np.zeros(len(data))
        for group_index, result in self.group_results.items():
            rows = data.group_rows[group_index]
            knndm_rows = slice(KNNDM_DESIGN_INDEX * len(rows), (KNNDM_DESIGN_INDEX + 1) * len(rows))
            fold[rows] = result.predictions.folds[KNNDM_DESIGN_INDEX] + 1
            baseline[rows] = result.predictions.baseline[knndm_rows, 0]
            group_values = {
                **result.predictions.values,
                ensemble_name: result.stacking.held_out,
                "mean": result.predictions.baseline,
            }
            for name in values.keys() & group_values.keys():
                values[name][rows] = group_values[name][knndm_rows]
        runs = {
            (design_name, name): [OutOfFoldPredictions(fold, model_values, baseline)]
            for name, model_values in values.items()
        }
        region = assign_regions(data.points, data.site, data.is_sample)
        return Predictions(
            data.response,
            data.observed,
            runs,
            data.group,
            self.groups,
            region,
            data.site,
            level=self.level,
        )

    @property
    def confusion(self) -> Array:
        """The unweighted confusion matrix of the ensemble under kNNDM folds."""
        return self.unweighted_predictions.compute_confusion_matrix(UNWEIGHTED_KEY)

    @cached_property
    def scores(self) -> list[ScoreRow]:
        """The map's estimates, whose `design` is "map", followed by the unweighted scores."""
        predictions = self.unweighted_predictions
        unweighted_rows = predictions.build_score_table(list(predictions.runs))
        pooled_bounds = (self.error_low, self.error_high)
        map_rows = [self._build_score_row(None, self.error, pooled_bounds, self._results)]
        if self.data.metadata.by:
            for group_index, result in self.group_results.items():
                estimate = result.estimator.estimate
                map_rows.append(
                    self._build_score_row(
                        self.groups[group_index],
                        estimate.error,
                        estimate.confidence_bounds,
                        [result],
                    )
                )
        empty_row = dict.fromkeys([*unweighted_rows[0], *map_rows[0]])
        return [{**empty_row, **row} for row in map_rows + unweighted_rows]

    def _build_score_row(
        self,
        group: str | None,
        error: float,
        confidence_bounds: tuple[float, float],
        results: Sequence[MapErrorResult],
    ) -> ScoreRow:
        """Return the score row for the estimate of one `group`, or the pooled one for None."""
        metric = self.unweighted_predictions.primary_metric
        # `to_loss` is its own inverse, so it converts an error to an accuracy or an AUC.
        lower_bound, upper_bound = sorted(map(metric.to_loss, confidence_bounds))
        return {
            "design": "map",
            "model": self.best_model,
            "scope": "pooled" if group is None else "group",
            "group": group,
            "n": sum(result.predictions.folds.shape[1] for result in results),
            metric.name: metric.to_loss(error),
            "low": lower_bound,
            "high": upper_bound,
            "note": tr("the other metrics are reported unweighted, under kNNDM folds"),
            "share_outside": _compute_outside_fraction(results),
            "cutoff": _get_cutoff(results[0]) if len(results) == 1 else None,
        }

    @property
    def verdict(self) -> str:
        """A summary of the estimate, the baseline, and where the estimate does not apply."""
        response = self.data.response
        row = self.scores[0]
        value = row[self.unweighted_predictions.primary_metric.name]
        score_text = summary_text.format_primary_score(
            response, value, row["low"], row["high"], self.level
        )
        estimate = tr("Estimated {score}.", score=score_text)
        if self.has_skill:
            sentences = [estimate, self._describe_baseline()]
        else:
            sentences = [summary_text.describe_no_skill(response), estimate]
        is_presence_only = bool(self.data.is_generated_background.any())
        sentences.append(
            summary_text.describe_outside_fraction(self.share_outside, is_presence_only)
        )
        sentences.append(self._describe_extrapolation())
        if self.data.metadata.predictors.target_rasters:
            sentences.append(summary_text.describe_transfer_assumptions(response))
        return " ".join(filter(None, sentences))

    def _describe_baseline(self) -> str:
        """Return a sentence that compares the estimate with the baseline's error."""
        if self.data.response.kind == "numeric":
            percent = round(100 * (1 - self.error / self.baseline_error))
            return tr(
                "The estimated RMSE is {percent}% below the RMSE of the mean baseline.",
                percent=percent,
            )
        if self.data.response.classes:
            return tr(
                "The majority class baseline has an accuracy of {percent}%.",
                percent=round(100 * (1 - self.baseline_error)),
            )
        return tr("A random ranking has an AUC of 0.5.")

    def _describe_extrapolation(self) -> str:
        """Return a caveat if the targets are nearer or further than the held-out samples."""
        if all(result.estimator_input.has_near_targets for result in self._results):
            return tr(
                "Most prediction locations are substantially closer to a training sample than "
                "held-out samples are, so they are treated as no easier to predict than a typical "
                "sample under random folds. This can overstate the error at those locations."
            )
        if self.extrapolated_fraction < MIN_REPORTED_EXTRAPOLATED_FRACTION:
            return ""
        if self.extrapolated_fraction == 1:
            return tr(
                "All of the map is beyond the validated distances, so the estimate is an "
                "extrapolation and can substantially understate the error."
            )
        limits = [result.limits for result in self._results]
        return tr(
            "{percent}% of the map is beyond the validated distances. The estimate applies to the "
            "remaining area: within {distance} of a sample, and with a dissimilarity below "
            "{dissimilarity}. Beyond these limits, the estimate is an extrapolation and can "
            "substantially understate the error.",
            percent=round(100 * self.extrapolated_fraction),
            distance=format_length(min(limit.max_distance for limit in limits)),
            dissimilarity=round(min(limit.max_dissimilarity for limit in limits), 1),
        )

    def record(self) -> dict[str, Any]:
        """Return the run metadata and the results, as a dictionary that can be written as JSON."""
        return {
            **build_record("map", self.data, self.parameters, {}),
            "verdict": self.verdict,
            "share_outside": self.share_outside,
            "coverage": self.coverage,
            "importance": self.importance,
            **self.selection.to_record(),
            "scores": self.scores,
            "notices": list(dict.fromkeys(self.notices)),
        }


def _average_by_name(mappings: Sequence[dict[str, float]]) -> dict[str, float]:
    """Return the mean value of each name in `mappings`, where a missing name counts as 0."""
    names = dict.fromkeys(name for mapping in mappings for name in mapping)
    return {name: float(np.mean([mapping.get(name, 0) for mapping in mappings])) for name in names}


def _compute_outside_fraction(results: Sequence[MapErrorResult]) -> float:
    """Return the fraction of the representative targets outside the area of applicability."""
    return float(np.mean([result.target_dissimilarity > 1 for result in results]))


def _get_cutoff(result: MapErrorResult) -> float | None:
    """Return the presence cutoff, or None for other kinds of response."""
    estimator = result.estimator
    return min(estimator.cutoff, 1.0) if isinstance(estimator, AucEstimator) else None

"""Scoring held-out predictions that were made by other software."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array
from ..checks import validate_level
from ..data.columns import Column, encode_labels, parse_numbers, read_column, read_columns
from ..data.missing import NoDataValues
from ..data.response import (
    BINARY_KINDS,
    Response,
    align_class_labels,
    make_class_response,
    read_response,
)
from ..data.samples import read_samples
from ..docstrings import add_shared_parameter_docs
from ..errors import SpatialFoldsError
from ..folds.assignment import renumber_labels
from ..messages import Notice, WarningNotice, tr
from ..progress import Progress, ignore_progress
from . import summary_text
from .intervals import DEFAULT_CONFIDENCE_LEVEL, REGION_COUNT, assign_regions
from .predictions import (
    DesignModelKey,
    ErrorEstimateMixin,
    OutOfFoldPredictions,
    Predictions,
    ScoreRow,
)

# Without coordinates, the jackknife deletes folds if there are at least this many.
MIN_JACKKNIFE_FOLDS = 5
# Without coordinates, the rows are divided into at most this many regions.
MAX_NON_SPATIAL_REGIONS = 2 * REGION_COUNT


@dataclass(frozen=True)
class PredictionScores(ErrorEstimateMixin):
    """The result of `score_predictions`. `scores` starts with one pooled row per model."""

    predictions: Predictions = field(repr=False)
    scores: list[ScoreRow]
    parameters: dict[str, Any]
    notices: tuple[Notice, ...]

    @cached_property
    def best(self) -> DesignModelKey:
        """The key of the predictions with the lowest error."""
        return self.predictions.select_best(list(self.predictions.runs))

    @property
    def pooled(self) -> ScoreRow:
        """The pooled scores of the best model."""
        return self.scores[list(self.predictions.runs).index(self.best)]

    @property
    def classes(self) -> list[str]:
        """The class names, in the order of the confusion matrix."""
        return list(self.predictions.response.classes)

    @property
    def best_model(self) -> str:
        """The name of the column of predictions with the lowest error."""
        return self.best[1]

    @property
    def verdict(self) -> str:
        """A summary with the best model's primary metric and its confidence interval."""
        row = self.pooled
        predictions = self.predictions
        metric_name = predictions.primary_metric.name
        if row[metric_name] is None:
            return tr("No score can be computed: {reason}.", reason=row["note"])
        score_text = summary_text.format_primary_score(
            predictions.response, row[metric_name], row["low"], row["high"], predictions.level
        )
        sentences = [
            tr(
                "Over {prediction_count} predictions, '{model}' has {score}.",
                prediction_count=row["n"],
                model=row["model"],
                score=score_text,
            )
        ]
        if metric_name == "auc" and len(predictions.group_names) > 1:
            sentences.append(tr("The AUC compares rows only within their group."))
        tied_models = [
            f"'{key[1]}'"
            for key in predictions.runs
            if key != self.best and predictions.is_tied(key, self.best)
        ]
        if tied_models:
            sentences.append(summary_text.describe_tied_models(tied_models))
        sentences.append(
            tr("The scores are valid only if no row was used to train the model that predicted it.")
        )
        return " ".join(sentences)


class _ParsedColumns(NamedTuple):
    """The parsed observations and predictions, with NaN for missing values.

    `observed` has shape (row_count,), and `predicted` (model_count, row_count, column_count).
    """

    response: Response
    observed: Array
    predicted: Array
    notices: list[Notice]


class _Labels(NamedTuple):
    """Each row's index in `names`, in which index 0 means no label, and the column's name."""

    codes: Array
    names: list[str | None]
    column_name: str | None


@add_shared_parameter_docs
def score_predictions(
    observed: Any,
    predicted: Any,
    kind: str = "auto",
    *,
    fold: Any = None,
    by: Any = None,
    xy: Any = None,
    crs: Any = None,
    missing: Any = None,
    level: float = DEFAULT_CONFIDENCE_LEVEL,
    progress: Progress = ignore_progress,
) -> PredictionScores:
    """Score held-out predictions: pooled, per fold and per group.

    Sampling a finished map at its own training points is not validation.

    Parameters
    ----------
    observed : the true values.
    predicted : the held-out predictions; or those of several models, as a mapping or a data frame.
    fold : each row's fold.
    xy : the rows' coordinates, so that the confidence interval allows for spatial autocorrelation.

    Returns
    -------
    `PredictionScores`.

    >>> score_predictions([1, 2, 3], [1, 2, 6]).pooled["mae"]
    1.0
    """
    observed_column = read_column(observed, "OBSERVED")
    row_count = len(observed_column.values)
    observed_column = read_column(observed_column, "OBSERVED", row_count)
    predicted_columns = _read_predicted_columns(predicted, row_count, observed)
    parsed_columns = _parse_columns(
        observed_column, predicted_columns, kind, NoDataValues.parse(missing)
    )
    is_complete, incomplete_notices = _find_complete_rows(parsed_columns)
    progress(0.3)
    folds = _read_labels(fold, "fold", is_complete, observed)
    groups = _read_labels(by, "group", is_complete, observed)
    region, site, region_notices = _assign_jackknife_regions(xy, crs, is_complete, folds.codes)
    observed_values = parsed_columns.observed[is_complete]
    baseline = _compute_out_of_fold_means(observed_values, folds.codes)
    predictions = Predictions(
        response=parsed_columns.response,
        observed=observed_values,
        runs={
            (None, column.name): [OutOfFoldPredictions(folds.codes, values[is_complete], baseline)]
            for column, values in zip(predicted_columns, parsed_columns.predicted)
        },
        group=groups.codes,
        group_names=tuple(groups.names),
        region=region,
        site=site,
        level=validate_level(level),
    )
    progress(0.5)
    fold_names = None if fold is None else folds.names
    scores = predictions.build_score_table(list(predictions.runs), fold_names)
    column_names = {"fold": folds.column_name, "group": groups.column_name}
    parameters = {
        "kind": parsed_columns.response.kind,
        "observed": observed_column.name,
        "predicted": predicted_columns[0].name,
        **{scope: name for scope, name in column_names.items() if name is not None},
        "level": level,
    }
    weight_notice = Notice(summary_text.describe_equal_weights())
    notices = (*parsed_columns.notices, *incomplete_notices, *region_notices, weight_notice)
    return PredictionScores(predictions, scores, parameters, notices)


def _read_predicted_columns(predicted: Any, row_count: int, observed: Any) -> list[Column]:
    """Return one column per model, aligned with the rows of `observed`."""
    if not (hasattr(predicted, "columns") or isinstance(predicted, dict)):
        return [read_column(predicted, "PREDICTED", row_count, observed)]
    columns = read_columns(predicted, "PREDICTED", row_count, observed)
    if not columns:
        raise SpatialFoldsError(tr("PREDICTED has no columns. Select at least one field."))
    return columns


def _parse_columns(
    observed_column: Column, predicted_columns: list[Column], kind: str, nodata: NoDataValues
) -> _ParsedColumns:
    """Return the response of `kind`, with the observations and predictions as numbers."""
    response, observed, notices = read_response(observed_column, kind, nodata)
    if response.kind == "classes":
        parsed_columns = _encode_classes(response, observed, predicted_columns, nodata)
        return parsed_columns._replace(notices=[*notices, *parsed_columns.notices])
    predicted = np.array(
        [
            nodata.mask_and_validate_codes(parse_numbers(column), column.name)
            for column in predicted_columns
        ]
    )
    if response.kind in BINARY_KINDS:
        for column, values in zip(predicted_columns, predicted):
            _validate_probabilities(values, column.name)
    return _ParsedColumns(response, observed, predicted[:, :, None], list(notices))


def _encode_classes(
    response: Response, observed: Array, predicted_columns: list[Column], nodata: NoDataValues
) -> _ParsedColumns:
    """Return class codes over the union of all labels, with one-hot predictions."""
    observed_labels = response.decode_labels(observed)
    predicted_labels = []
    for column in predicted_columns:
        column_response, column_codes, _ = read_response(column, "classes", nodata)
        aligned_response = align_class_labels(column_response, response)
        predicted_labels.append(aligned_response.decode_labels(column_codes))
    notices: list[Notice] = []
    if not (set(observed_labels) & set(np.concatenate(predicted_labels))) - {None}:
        message = tr(
            "OBSERVED and PREDICTED have no class in common. Check that both fields use the same "
            "class labels."
        )
        notices.append(WarningNotice(message))
    encoding = encode_labels(Column("", np.concatenate([observed_labels, *predicted_labels])))
    union_response = make_class_response(response.name, encoding.names)
    codes = np.where(encoding.codes < 0, np.nan, encoding.codes)
    observed_codes, *predicted_codes = codes.reshape(1 + len(predicted_labels), -1)
    one_hot = [
        np.where(np.isnan(model_codes)[:, None], np.nan, union_response.to_columns(model_codes))
        for model_codes in predicted_codes
    ]
    return _ParsedColumns(
        union_response, observed_codes, np.array(one_hot, dtype=np.float32), notices
    )


def _validate_probabilities(values: Array, column_name: str) -> None:
    """Raise `SpatialFoldsError` if any of `values` is outside the interval from 0 to 1."""
    if ((values < 0) | (values > 1)).any():
        raise SpatialFoldsError(
            tr(
                "'{name}' has values from {minimum} to {maximum}, but probabilities must be "
                "between 0 and 1. Rescale the field, or set KIND to numeric.",
                name=column_name,
                minimum=float(np.nanmin(values)),
                maximum=float(np.nanmax(values)),
            )
        )


def _find_complete_rows(parsed_columns: _ParsedColumns) -> tuple[Array, list[Notice]]:
    """Return the mask of rows with an observation and all predictions, and a warning of others."""
    is_complete = np.isfinite(parsed_columns.observed) & ~np.isnan(
        parsed_columns.predicted[:, :, 0]
    ).any(axis=0)
    if not is_complete.any():
        raise SpatialFoldsError(
            tr("No row has both an observed and a predicted value. Check OBSERVED and PREDICTED.")
        )
    if is_complete.all():
        return is_complete, []
    message = tr(
        "Rows with no observed or no predicted value, excluded: {row_count}.",
        row_count=int((~is_complete).sum()),
    )
    return is_complete, [WarningNotice(message)]


def _read_labels(source: Any, scope: str, is_complete: Array, observed: Any) -> _Labels:
    """Return the labels of the complete rows. `scope` is "fold" or "group"."""
    if source is None:
        return _Labels(np.zeros(int(is_complete.sum()), dtype=np.intp), [None], None)
    column = read_column(source, scope, len(is_complete), observed)
    encoding = encode_labels(column, is_grouping=scope == "group")
    return _Labels(encoding.codes[is_complete] + 1, [None, *encoding.names], column.name)


def _assign_jackknife_regions(
    xy: Any, crs: Any, is_complete: Array, fold: Array
) -> tuple[Array, Array, list[Notice]]:
    """Return the region and the site of each complete row, and a notice of any fallback.

    Regions are derived from the coordinates, or else from the folds, or else from the row order.
    """
    samples = None if xy is None else read_samples(xy, crs)
    if samples is not None and samples.input_row_count != len(is_complete):
        raise SpatialFoldsError(
            tr(
                "xy has {position_count} rows, but OBSERVED has {row_count}. Provide one position "
                "for each row.",
                position_count=samples.input_row_count,
                row_count=len(is_complete),
            )
        )
    if samples is not None and samples.is_usable[is_complete].all():
        sample_points = samples.metric.convert_to_points(samples.positions)
        points = samples.expand_to_input_rows(sample_points, np.nan)[is_complete]
        site = samples.expand_to_input_rows(samples.sites.site_by_row, 0)[is_complete]
        return assign_regions(points, site), site, []
    row_indices = np.arange(len(fold))
    fold = renumber_labels(fold)
    fold_count = fold.max() + 1
    if fold_count >= MIN_JACKKNIFE_FOLDS:
        region = fold * min(MAX_NON_SPATIAL_REGIONS, fold_count) // fold_count
        message = tr("The confidence interval is from a jackknife over the folds.")
    else:
        region = renumber_labels(
            row_indices.astype(np.int64) * MAX_NON_SPATIAL_REGIONS // len(row_indices)
        )
        message = tr(
            "With no coordinates and fewer than {fold_count} folds, the confidence interval "
            "treats blocks of consecutive rows as independent. The interval is too narrow if the "
            "errors are spatially autocorrelated.",
            fold_count=MIN_JACKKNIFE_FOLDS,
        )
    return region, row_indices, [Notice(message)]


def _compute_out_of_fold_means(observed: Array, fold: Array) -> Array:
    """Return each row's baseline: the mean of `observed` over the other folds."""
    fold = renumber_labels(fold)
    training_sums = observed.sum() - np.bincount(fold, observed)
    training_sizes = np.maximum(len(fold) - np.bincount(fold), 1)
    return (training_sums / training_sizes)[fold]

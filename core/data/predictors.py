"""The predictors: attribute fields and raster bands, which are continuous or categorical."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np

from ..arrays import Array
from ..errors import SpatialFoldsError
from ..messages import Notice, format_list, tr
from ..progress import Progress, ignore_progress
from ..space.raster import Raster, sample_rasters
from ..space.working_crs import WorkingCrs
from .columns import (
    Column,
    encode_labels,
    format_label,
    parse_numbers,
    parse_numbers_unless_text,
    read_columns,
)
from .exclusion import (
    Exclusion,
    get_raster_keys,
    make_unknown_predictor_error,
    normalize_name,
    split_names,
)
from .missing import NoDataValues
from .type_inference import MAX_LEVELS, infer_field_categorical, infer_raster_categorical

MAX_LISTED_PREDICTORS = 30
MAX_LISTED_CLASSES = 50


@dataclass(frozen=True, eq=False)
class Predictor:
    """One field or raster band, whose values are floats.

    The values of a text field are indices into `texts`, or -1 for any other text.
    """

    name: str
    raster: Raster | None = None
    texts: tuple[str, ...] | None = None
    # The values of a categorical predictor, in an order that does not depend on their codes.
    levels: Array | None = None
    # The minimum and maximum at the samples, once the predictor is typed.
    sample_range: tuple[float, float] | None = None
    # Whether only the samples' values suggest that it is categorical.
    has_inferred_levels: bool = False
    # The band of TARGET_RASTERS that has this predictor's values at the targets.
    target_raster: Raster | None = None

    def encode_column(self, column: Column) -> Array:
        """Return `column` as (n,) values of this predictor, with NaN for missing values."""
        if self.texts is None:
            return parse_numbers(column)
        labels = encode_labels(column, keep_na="NA" in self.texts)
        index_by_text = {text: index for index, text in enumerate(self.texts)}
        value_by_code = [index_by_text.get(name, -1) for name in labels.names]
        return np.array([*value_by_code, np.nan])[labels.codes]

    def format_level(self, level: float) -> str:
        """Return the label of `level`: its text, its raster class name, or its code."""
        if self.texts is not None:
            return self.texts[int(level)]
        rasters = filter(None, (self.target_raster, self.raster))
        class_names = {code: name for raster in rasters for code, name in raster.class_names}
        return class_names.get(level, format_label(level))


@dataclass(frozen=True, eq=False)
class Predictors:
    """All predictors of a dataset, with the fields before the rasters.

    A matrix of *values* has one column for each predictor. In a matrix of *features*, each
    categorical predictor is one-hot encoded.
    """

    columns: tuple[Predictor, ...] = ()
    missing: NoDataValues = field(default_factory=NoDataValues)
    exclusion: Exclusion = field(default_factory=Exclusion)
    # The names of the excluded fields, by their index among the caller's fields.
    excluded_fields: dict[int, str] = field(default_factory=dict)
    # The indices of `columns` in the order of the features; None for the order of `columns`.
    feature_order: tuple[int, ...] | None = None

    def __len__(self) -> int:
        return len(self.columns)

    @property
    def names(self) -> list[str]:
        """The names of all predictors."""
        return [predictor.name for predictor in self.columns]

    @property
    def field_names(self) -> list[str]:
        """The names of the predictors that are attribute fields."""
        return [predictor.name for predictor in self.columns if predictor.raster is None]

    @property
    def excluded_names(self) -> list[str]:
        """The names of the fields and bands that `exclude_predictors` removed."""
        rasters = self.exclusion.excluded_rasters
        return [*self.excluded_fields.values(), *(raster.name for raster in rasters)]

    @property
    def rasters(self) -> list[Raster]:
        """The raster bands, in input order."""
        return [predictor.raster for predictor in self.columns if predictor.raster is not None]

    @property
    def target_raster_indices(self) -> list[int]:
        """The indices of the predictors that have a band in TARGET_RASTERS."""
        return [index for index, predictor in enumerate(self.columns) if predictor.target_raster]

    @property
    def target_rasters(self) -> list[Raster]:
        """The bands of TARGET_RASTERS, in the order of their predictors."""
        return [predictor.target_raster for predictor in self.columns if predictor.target_raster]

    @property
    def target_band_names(self) -> list[str]:
        """The layer name, or else the name, of each of `target_rasters`."""
        return [raster.alias or raster.name for raster in self.target_rasters]

    @property
    def target_fields(self) -> list[Predictor]:
        """The predictors whose values at the targets are fields of TARGETS."""
        return [
            predictor
            for predictor in self.columns
            if predictor.raster is None and predictor.target_raster is None
        ]

    @cached_property
    def categorical_names(self) -> list[str]:
        """The names of the categorical predictors."""
        return [predictor.name for predictor in self.columns if predictor.levels is not None]

    @cached_property
    def predictor_index_by_feature(self) -> Array:
        """The index into `columns` of each feature, shaped (feature_count,)."""
        feature_counts = [
            1 if predictor.levels is None else len(predictor.levels) for predictor in self.columns
        ]
        order = np.array(self._ordered_indices, dtype=np.intp)
        return np.repeat(order, np.array(feature_counts, dtype=np.intp)[order])

    @cached_property
    def is_continuous_feature(self) -> Array:
        """The mask of the features that are not one-hot indicators, shaped (feature_count,)."""
        is_continuous = [predictor.levels is None for predictor in self.columns]
        return np.array(is_continuous, dtype=bool)[self.predictor_index_by_feature]

    @property
    def feature_names(self) -> list[str]:
        """The name of each feature, which is "predictor = level" for a one-hot indicator."""
        names = []
        for index in self._ordered_indices:
            predictor = self.columns[index]
            if predictor.levels is None:
                names.append(predictor.name)
            else:
                labels = map(predictor.format_level, predictor.levels)
                names += [f"{predictor.name} = {label}" for label in labels]
        return names

    @property
    def _ordered_indices(self) -> Sequence[int]:
        """The indices of `columns` in the order of the features."""
        return self.feature_order or range(len(self))

    @cached_property
    def _name_by_key(self) -> dict[str, str]:
        """The predictor name for each normalised name and raster alias."""
        return {
            normalize_name(name): predictor.name
            for predictor in self.columns
            for name in (predictor.raster and predictor.raster.alias, predictor.name)
            if name
        }

    def sort_raster_features(self, values: Array) -> Predictors:
        """Return these predictors with the rasters' features sorted by name.

        A seeded model then does not depend on the input order of the rasters. Equal names are
        sorted by the ranks of `values`, shaped (row_count, predictor_count).
        """
        if len(self.rasters) < 2:
            return self
        field_count = len(self.field_names)
        names = [raster.name for raster in self.rasters]
        sort_keys = {}
        for index, name in enumerate(names, field_count):
            tie_breaker = b""
            if names.count(name) > 1:
                tie_breaker = np.unique(values[:, index], return_inverse=True)[1].tobytes()
            sort_keys[index] = name, tie_breaker
        raster_order = sorted(sort_keys, key=sort_keys.__getitem__)
        return replace(self, feature_order=(*range(field_count), *raster_order))

    def restore_input_order(self, features: Array) -> Array:
        """Return `features` with their columns in the input order of the predictors."""
        if self.feature_order is None:
            return features
        return features.take(np.argsort(self.predictor_index_by_feature, kind="stable"), axis=1)

    def encode_features(self, values: Array) -> Array:
        """Return the (n, feature_count) features of the (n, predictor_count) `values`."""
        if not self.categorical_names:
            return values if self.feature_order is None else values.take(self.feature_order, axis=1)
        blocks = []
        for index in self._ordered_indices:
            levels = self.columns[index].levels
            column = values[:, index, None]
            blocks.append(column if levels is None else (column == levels).astype(float))
        return np.hstack(blocks)

    def mask_nodata(self, values: Array) -> Array:
        """Return (n, predictor_count) `values` with NaN for NoData. Raise for undeclared codes."""
        values = self.missing.mask_codes(values)
        for predictor, column in zip(self.columns, values.T):
            if predictor.sample_range is not None:
                self.missing.check_targets(column, predictor.name, predictor.sample_range)
            if predictor.has_inferred_levels:
                _check_inferred_levels(predictor, column)
        return values

    def read_field_values(self, source: Any, row_count: int, table: Any = None) -> Array:
        """Return the values of `target_fields`, shaped (row_count, field_count).

        The columns of `source`, or of `table` if `source` is None, are matched by name if they
        have names, and otherwise by order.
        """
        fields = self.target_fields
        field_names = [predictor.name for predictor in fields]
        if not field_names:
            return np.empty((row_count, 0))
        if source is None and hasattr(table, "keys"):
            source = table
        # `read_columns` generates the names "PREDICTORS 1" and so on for an unnamed matrix.
        if hasattr(source, "keys") and not field_names[0].startswith("PREDICTORS "):
            key_by_name = {str(key): key for key in source}
            source = {
                name: source[key_by_name[name]] for name in field_names if name in key_by_name
            }
        columns = read_columns(source, "TARGETS", row_count, table)
        if len(columns) == len(field_names) + len(self.excluded_fields):
            columns = [
                column for index, column in enumerate(columns) if index not in self.excluded_fields
            ]
        if len(columns) != len(field_names):
            raise SpatialFoldsError(
                tr(
                    "TARGETS must have a field for each of the model's predictors: {names}.",
                    names=", ".join(field_names),
                )
            )
        values = np.empty((len(columns), row_count))
        for index, column in enumerate(columns):
            values[index] = fields[index].encode_column(column)
        return values.T

    def append_raster_values(
        self,
        field_values: Array,
        working_crs: WorkingCrs,
        positions: Array,
        progress: Progress = ignore_progress,
    ) -> Array:
        """Return the (n, predictor_count) values at (n, 2) `positions`, with NaN for NoData."""
        if not self.rasters:
            return self.mask_nodata(field_values)
        raster_values = sample_rasters(self.rasters, working_crs, positions, progress)
        if not field_values.shape[1]:
            return self.mask_nodata(raster_values)
        return self.mask_nodata(np.hstack([field_values, raster_values]))

    def read_target_values(
        self, field_values: Array, working_crs: WorkingCrs, positions: Array, progress: Progress
    ) -> Array:
        """Return the values of `append_raster_values`, but from any bands of TARGET_RASTERS.

        `field_values` is the result of `read_field_values`.
        """
        if not self.target_rasters:
            return self.append_raster_values(field_values, working_crs, positions, progress)
        has_band = np.isin(np.arange(len(self)), self.target_raster_indices)
        values = np.empty((len(positions), len(self)))
        values[:, has_band] = sample_rasters(self.target_rasters, working_crs, positions, progress)
        values[:, ~has_band] = field_values
        return self.mask_nodata(values)

    def infer_types(
        self,
        values: Array,
        positions: Array,
        position_index: Array,
        categorical: Any,
        continuous: Any,
    ) -> Predictors:
        """Return these predictors with the levels and ranges of the samples' complete rows.

        `values` is shaped (n, predictor_count), `positions` (n, 2) and `position_index` (n,).
        The names in `categorical` and `continuous` override the inferred types.
        """
        declared_types = self._resolve_declared_types(categorical, continuous)
        typed_predictors = []
        for predictor, column in zip(self.columns, values.T):
            is_categorical = declared_types.get(predictor.name)
            has_inferred_levels = False
            if is_categorical is None:
                is_categorical = _infer_categorical(predictor, column, positions, self.missing)
                is_numeric_field = predictor.raster is None and predictor.texts is None
                has_inferred_levels = is_categorical and is_numeric_field
            if not is_categorical:
                _require_numeric(predictor)
            levels = _find_levels(predictor, column, position_index) if is_categorical else None
            typed_predictors.append(
                replace(
                    predictor,
                    levels=levels,
                    sample_range=(float(column.min()), float(column.max())),
                    has_inferred_levels=has_inferred_levels,
                )
            )
        return replace(self, columns=tuple(typed_predictors))

    def resolve_name(self, name: Any, parameter_name: str) -> str:
        """Return the name of the predictor that `name` refers to, ignoring case."""
        key = normalize_name(name)
        if key not in self._name_by_key:
            raise make_unknown_predictor_error(parameter_name, name, self.names)
        return self._name_by_key[key]

    def is_removed(self, name: Any) -> bool:
        """Return whether `name` refers only to an excluded field, or an excluded or empty band."""
        rasters = (*self.exclusion.excluded_rasters, *self.exclusion.empty_rasters)
        keys = get_raster_keys(rasters) | set(map(normalize_name, self.excluded_fields.values()))
        return normalize_name(name) in keys - self._name_by_key.keys()

    def describe_types(self) -> list[Notice]:
        """Return notices that list the removed, continuous and categorical predictors."""
        notices = self.exclusion.get_notices(list(self.excluded_fields.values()))
        continuous_names = [name for name in self.names if name not in self.categorical_names]
        if continuous_names:
            message = tr(
                "Continuous predictors: {names}.",
                names=format_list(continuous_names, MAX_LISTED_PREDICTORS),
            )
            notices.append(Notice(message))
        if self.categorical_names:
            message = tr(
                "Categorical predictors: {names}. If a predictor is continuous, add it to "
                "CONTINUOUS.",
                names=format_list(self.categorical_names, MAX_LISTED_PREDICTORS),
            )
            notices.append(Notice(message))
        for predictor in self.columns:
            if predictor.levels is not None and predictor.raster and predictor.raster.class_names:
                labels = [predictor.format_level(level) for level in sorted(predictor.levels)]
                message = tr(
                    "The sampled classes of '{name}' are: {names}.",
                    name=predictor.name,
                    names=format_list(labels, MAX_LISTED_CLASSES),
                )
                notices.append(Notice(message))
        return notices

    def _resolve_names(self, names: Any, parameter_name: str) -> set[str]:
        """Return the predictor names that match `names`, ignoring removed predictors."""
        return {
            self.resolve_name(name, parameter_name)
            for name in split_names(names, self._name_by_key)
            if not self.is_removed(name)
        }

    def _resolve_declared_types(self, categorical: Any, continuous: Any) -> dict[str, bool]:
        """Return, by name, whether each predictor with a declared type is categorical."""
        categorical_names = self._resolve_names(categorical, "CATEGORICAL")
        continuous_names = self._resolve_names(continuous, "CONTINUOUS")
        if conflicting_names := categorical_names & continuous_names:
            raise SpatialFoldsError(
                tr(
                    "'{name}' is in both CATEGORICAL and CONTINUOUS. Remove it from one of the "
                    "two parameters.",
                    name=min(conflicting_names),
                )
            )
        return {name: name in categorical_names for name in categorical_names | continuous_names}


def read_predictors(
    fields: Sequence[Column],
    rasters: Sequence[Raster],
    missing: NoDataValues,
    row_count: int,
    categorical: Any,
    exclusion: Exclusion,
) -> tuple[Predictors, Array]:
    """Return the untyped predictors, and the fields' values shaped (row_count, field_count)."""
    field_mask = exclusion.get_field_mask([column.name for column in fields])
    excluded_fields = {
        index: column.name for index, column in enumerate(fields) if not field_mask[index]
    }
    fields = list(compress(fields, field_mask))
    categorical_keys = set(map(normalize_name, [categorical, *split_names(categorical)]))
    predictors = []
    values = np.empty((row_count, len(fields)))
    for index, column in enumerate(fields):
        numbers = parse_numbers_unless_text(column, normalize_name(column.name) in categorical_keys)
        texts = tuple(encode_labels(column).names) if numbers is None else None
        predictor = Predictor(column.name, texts=texts)
        values[:, index] = predictor.encode_column(column) if numbers is None else numbers
        predictors.append(predictor)
    input_names = [column.name for column in fields] + [raster.name for raster in rasters]
    for raster in rasters:
        name = raster.name if input_names.count(raster.name) == 1 else raster.alias or raster.name
        if any(predictor.name == name for predictor in predictors):
            name = f"{name} ({len(predictors) + 1})"
        predictors.append(Predictor(name, raster))
    return Predictors(tuple(predictors), missing, exclusion, excluded_fields), values


def _infer_categorical(
    predictor: Predictor, values: Array, xy: Array, missing: NoDataValues
) -> bool:
    """Return whether `predictor` is categorical. Raise if its values are ambiguous."""
    if predictor.texts is not None:
        return True
    if predictor.raster is None:
        is_categorical = infer_field_categorical(values, xy)
    else:
        is_categorical = infer_raster_categorical(predictor.raster, missing, values, xy)
    if is_categorical is None:
        raise SpatialFoldsError(
            tr(
                "The predictor '{name}' contains integers from {minimum} to {maximum} that could "
                "be class codes or measurements. Add the predictor to CATEGORICAL or CONTINUOUS.",
                name=predictor.name,
                minimum=float(values.min()),
                maximum=float(values.max()),
            )
        )
    return is_categorical


def _check_inferred_levels(predictor: Predictor, values: Array) -> None:
    """Raise if the targets' `values` contradict the inference that `predictor` contains codes."""
    levels = np.asarray(predictor.levels)
    unsampled_values = np.setdiff1d(values[~np.isnan(values)], levels)
    if (unsampled_values % 1).any() or len(unsampled_values) > len(levels):
        raise SpatialFoldsError(
            tr(
                "The predictor '{name}' has {level_count} distinct integers at the samples, which "
                "suggests class codes, but TARGETS has {unsampled_count} other values. Add the "
                "predictor to CATEGORICAL or CONTINUOUS.",
                name=predictor.name,
                level_count=len(levels),
                unsampled_count=len(unsampled_values),
            )
        )


def _require_numeric(predictor: Predictor) -> None:
    """Raise if `predictor` is a text field."""
    if predictor.texts is not None:
        raise SpatialFoldsError(
            tr(
                "'{name}' contains text, so it cannot be CONTINUOUS. Remove it from CONTINUOUS.",
                name=predictor.name,
            )
        )


def _find_levels(predictor: Predictor, values: Array, position_index: Array) -> Array:
    """Return the distinct `values`, sorted by the moments of their rows' position indices.

    This order does not change when the categories are renamed or renumbered.
    """
    levels, codes = np.unique(values, return_inverse=True)
    if len(levels) > MAX_LEVELS:
        raise SpatialFoldsError(
            tr(
                "The predictor '{name}' has {level_count} categories, which exceeds the limit of "
                "{max_level_count}. Merge categories, or add the predictor to EXCLUDE_PREDICTORS.",
                name=predictor.name,
                level_count=len(levels),
                max_level_count=MAX_LEVELS,
            )
        )
    moments = [np.bincount(codes, position_index**power) for power in (0.0, 2.0, 1.0)]
    return levels[np.lexsort(moments)]

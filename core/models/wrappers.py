"""Wrappers that add a step to any model. Each step is learnt from the training rows alone."""

from __future__ import annotations

from copy import copy

import numpy as np

from ..data.dataset import Dataset, PredictionTargets
from ..folds.design import Folds
from ..messages import Notice
from ..progress import Progress, ignore_progress
from ..space.variogram import Variogram
from .base import Bounds, Citation, FittedModel, Model, ModelOutput, Table
from .bounds import infer_bounds
from .mean import FittedMean

# A clipping offset below this fraction of the largest absolute response is a rounding error.
RELATIVE_CLIPPING_TOLERANCE = 1e-8


class ModelWrapper(Model):
    """A model that delegates to `wrapped_model`. Subclasses define `fit`."""

    def __init__(self, wrapped_model: Model) -> None:
        """Wrap `wrapped_model`, and copy the attributes that describe its capabilities."""
        super().__init__(wrapped_model.settings)
        self.wrapped_model = wrapped_model
        self.uses_predictors = wrapped_model.uses_predictors
        self.uses_positions = wrapped_model.uses_positions
        self.interpolates = wrapped_model.interpolates
        self.has_tables = wrapped_model.has_tables
        self.is_expensive = wrapped_model.is_expensive
        self.has_std_error = wrapped_model.has_std_error
        self.is_baseline = wrapped_model.is_baseline
        self.is_external = wrapped_model.is_external

    def get_title(self) -> str:
        return self.wrapped_model.get_title()

    def describe_method(self, response_kind: str) -> str:
        return self.wrapped_model.describe_method(response_kind)

    def list_citations(self, response_kind: str) -> list[Citation]:
        return self.wrapped_model.list_citations(response_kind)

    def _replace_inner(self, wrapped_model: Model) -> Model:
        """Return a copy of this wrapper that wraps `wrapped_model`."""
        wrapper = copy(self)
        wrapper.wrapped_model = wrapped_model
        wrapper.flush_pending_fits = wrapped_model.flush_pending_fits
        return wrapper

    def prepare_for_design(self, design: Folds) -> Model:
        wrapped_model = self.wrapped_model.prepare_for_design(design)
        return self if wrapped_model is self.wrapped_model else self._replace_inner(wrapped_model)

    def prepare_for_folds(self, dataset_without_response: Dataset, fold_count: int) -> Model:
        return self._replace_inner(
            self.wrapped_model.prepare_for_folds(dataset_without_response, fold_count)
        )

    def make_fast_copy(self) -> Model:
        return self._replace_inner(self.wrapped_model.make_fast_copy())

    def get_notices(self, data: Dataset) -> list[Notice]:
        return self.wrapped_model.get_notices(data)


class FittedWrapper(FittedModel):
    """A fitted model that delegates to `wrapped_model`."""

    def __init__(self, wrapped_model: FittedModel) -> None:
        """Wrap `wrapped_model`, and expose its variogram and its selection."""
        self.wrapped_model = wrapped_model
        self.variogram = wrapped_model.variogram
        self.selected_indices = wrapped_model.selected_indices

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        return self.wrapped_model.predict(targets, with_spread, progress)

    def list_variograms(self) -> list[Variogram]:
        return self.wrapped_model.list_variograms()

    def build_tables(self) -> list[Table]:
        return self.wrapped_model.build_tables()

    def get_notices(self) -> list[Notice]:
        return self.wrapped_model.get_notices()


class FittedWithNotice(FittedWrapper):
    """A fitted model with one additional notice."""

    def __init__(self, wrapped_model: FittedModel, notice: Notice) -> None:
        """Wrap `wrapped_model`, and store the `notice` that follows its own."""
        super().__init__(wrapped_model)
        self._notice = notice

    def get_notices(self) -> list[Notice]:
        return [*self.wrapped_model.get_notices(), self._notice]


class FittedBoundedModel(FittedWrapper):
    """A fitted model whose predictions are clipped to bounds."""

    def __init__(self, wrapped_model: FittedModel, bounds: Bounds, tolerance: float) -> None:
        """Wrap `wrapped_model`. A clipping offset of at most `tolerance` is reported as 0."""
        super().__init__(wrapped_model)
        self._bounds = bounds
        self._tolerance = tolerance

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        output = self.wrapped_model.predict(targets, with_spread, progress)
        # An infinite prediction is a failure, which clipping must not turn into a valid value.
        values = np.where(np.isfinite(output.values), output.values, np.nan)
        clipped_values = self._bounds.clip(values)
        clipping_offset = (values - clipped_values)[:, 0]
        clipping_offset = np.where(np.abs(clipping_offset) > self._tolerance, clipping_offset, 0.0)
        if output.clipping_offset is not None:
            clipping_offset += output.clipping_offset
        return ModelOutput(clipped_values, output.spread, clipping_offset)


class ConstrainedModel(ModelWrapper):
    """Clips a continuous response to its bounds, and handles a single-class training set."""

    _bounds: Bounds | None = None

    def replace_bounds(self, bounds: Bounds) -> Model:
        bounded_model = ConstrainedModel(self.wrapped_model.replace_bounds(bounds))
        bounded_model._bounds = bounds
        return bounded_model

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        if train.response.kind != "numeric" and not np.ptp(train.observed):
            return FittedMean(train)
        fitted = self.wrapped_model.fit(train, progress)
        bounds = self._bounds or infer_bounds(train, self.settings)
        if bounds == Bounds():
            return fitted
        tolerance = RELATIVE_CLIPPING_TOLERANCE * float(np.abs(train.observed).max())
        return FittedBoundedModel(fitted, bounds, tolerance)

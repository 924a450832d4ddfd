"""The `Model` and `FittedModel` protocols, which both cross-validation and mapping use."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from numbers import Real
from typing import Any, Callable, NamedTuple

import numpy as np

from ..arrays import Array
from ..checks import (
    validate_choice,
    validate_integer,
    validate_positive,
    validate_range,
    validate_seed,
)
from ..choices import KINDS, SELECTIONS, TRANSFORMS, VARIOGRAMS
from ..data.dataset import Dataset, PredictionTargets
from ..errors import SpatialFoldsError
from ..folds.design import Folds
from ..messages import Notice, tr
from ..progress import Progress, ignore_progress
from ..space.variogram import Variogram

MAX_POWER = 20
MAX_NEIGHBOUR_COUNT = 500


class FitError(ArithmeticError):
    """The model cannot be fitted to the training data. The message states the cause, for users."""


class SingularCovarianceError(FitError):
    """The covariance matrix of the training positions cannot be factorised."""

    def __str__(self) -> str:
        return tr(
            "The covariance matrix of the samples is numerically singular. Select another model "
            "or, for kriging, specify a fixed variogram with a nugget."
        )


FIT_ERRORS = (FitError, np.linalg.LinAlgError)


def describe_fit_error(error: Exception) -> str:
    """Return the sentences that state the cause of `error`, which is one of `FIT_ERRORS`."""
    if isinstance(error, FitError):
        return str(error)
    return tr("A matrix computation failed: {message}. Select another model.", message=str(error))


class ModelOutput(NamedTuple):
    """A model's predictions.

    Attributes:
        values: Shape (target_count, output_column_count).
        spread: Shape (target_count,). The model's own uncertainty, in the units of `values`.
        clipping_offset: Shape (target_count,). The unclipped minus the clipped prediction.
    """

    values: Array
    spread: Array | None = None
    clipping_offset: Array | None = None


class Bounds(NamedTuple):
    """The interval to which predictions are clipped."""

    minimum: float = -math.inf
    maximum: float = math.inf

    def clip(self, values: Array) -> Array:
        """Return `values` clipped to the interval."""
        return np.clip(values, self.minimum, self.maximum)

    def contains_values(self, values: Array) -> bool:
        """Return whether all `values` lie in the closed interval."""
        return bool(self.minimum <= values.min() and values.max() <= self.maximum)


class AnisotropicVariogram(NamedTuple):
    """A fitted variogram along the two axes of its anisotropy ellipse.

    The arrays have shape (lag_count,), and `lags` are in metres. `azimuth` is that of the major
    axis, in degrees clockwise from north. `ratio` is the minor over the major length scale.
    """

    lags: Array
    major_semivariances: Array
    minor_semivariances: Array
    azimuth: float
    ratio: float


class Table(NamedTuple):
    """A table of fitted parameters for a report, and any `variogram` to plot below it."""

    title: str
    header: list[str]
    rows: list[list[Any]]
    variogram: AnisotropicVariogram | None = None


class Citation(NamedTuple):
    """A published source: its author–year `label` in the text, and its full `reference`."""

    label: str
    reference: str


def _validate_bound(name: str, bound: float | None) -> float | None:
    """Return `bound` as a float, or None. Raise `SpatialFoldsError` if it is not finite."""
    if bound is None:
        return None
    if not (isinstance(bound, Real) and math.isfinite(bound)):
        raise SpatialFoldsError(
            tr("{name} must be a finite number, but is {value}.", name=name, value=str(bound))
        )
    return float(bound)


@dataclass(frozen=True)
class ModelSettings:
    """The validated model parameters, named as the keywords of the public functions."""

    power: float = 2
    variogram: str = "auto"
    nugget: float | None = None
    partial_sill: float | None = None
    range_parameter: float | None = None
    max_lag: float | None = None
    neighbours: int | None = None
    transform: str = "none"
    allow_negative: bool = False
    seed: int = 1
    minimum: float | None = None
    maximum: float | None = None
    selection: str = "none"

    def __post_init__(self) -> None:
        """Validate and normalise the fields. Raise `SpatialFoldsError` for an invalid one."""
        neighbour_count = None
        if self.neighbours:
            neighbour_count = validate_integer(
                "NEIGHBOURS", self.neighbours, 1, MAX_NEIGHBOUR_COUNT
            )
        # The dataclass is frozen, so the normalised values are written to its dictionary.
        self.__dict__.update(
            power=validate_range("POWER", self.power, 0, MAX_POWER),
            variogram=validate_choice("VARIOGRAM", self.variogram, VARIOGRAMS),
            max_lag=validate_positive("MAX_LAG", self.max_lag) if self.max_lag else None,
            neighbours=neighbour_count,
            transform=validate_choice("TRANSFORM", self.transform, TRANSFORMS),
            selection=validate_choice("SELECTION", self.selection, SELECTIONS),
            seed=validate_seed(self.seed),
            minimum=_validate_bound("MINIMUM", self.minimum),
            maximum=_validate_bound("MAXIMUM", self.maximum),
        )
        if self.minimum is not None and self.maximum is not None and self.minimum >= self.maximum:
            raise SpatialFoldsError(
                tr(
                    "MINIMUM must be less than MAXIMUM, but MINIMUM is {minimum} and MAXIMUM is "
                    "{maximum}.",
                    minimum=self.minimum,
                    maximum=self.maximum,
                )
            )
        if self.variogram == "auto" and self.partial_sill is not None:
            # A fixed variogram has no fit from which to select a family.
            self.__dict__["variogram"] = "exponential"
        variogram_parameters = (self.nugget, self.partial_sill, self.range_parameter)
        if not self.fixed_variogram and any(value is not None for value in variogram_parameters):
            raise SpatialFoldsError(
                tr(
                    "A fixed variogram requires both PARTIAL_SILL and RANGE_PARAMETER. Set both, "
                    "or unset both and NUGGET to fit the variogram."
                )
            )

    @property
    def fixed_variogram(self) -> Variogram | None:
        """The variogram that the user specified, or None if it is to be fitted."""
        if self.partial_sill is None or self.range_parameter is None:
            return None
        return Variogram(
            self.variogram,
            validate_range("NUGGET", self.nugget or 0, 0),
            validate_positive("PARTIAL_SILL", self.partial_sill),
            validate_positive("RANGE_PARAMETER", self.range_parameter),
        )

    def to_parameters(self) -> dict[str, Any]:
        """Return the fields that are not None, for the run metadata."""
        return {name: value for name, value in asdict(self).items() if value is not None}


class FittedModel:
    """A model that has been fitted to a training set."""

    variogram: Variogram | None = None
    # The indices of the candidates or predictors that an inner cross-validation selected.
    selected_indices: tuple[int, ...] | None = None

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        """Return the predictions at `targets` and, if `with_spread`, any spread it can compute."""
        raise NotImplementedError

    def list_variograms(self) -> list[Variogram]:
        """Return the variogram of this fit, or those of its members."""
        return [self.variogram] if self.variogram else []

    def build_tables(self) -> list[Table]:
        """Return tables of the fitted parameters, for a report."""
        return []

    def get_notices(self) -> list[Notice]:
        """Return the notices about this fit."""
        return []


class Model:
    """An unfitted model. Subclasses define `get_title`, `describe_method` and `fit`.

    The docstring of `registry` explains how to add one.
    """

    # The response kinds that it can predict.
    kinds: tuple[str, ...] = KINDS[:-1]
    # The response kinds for which it runs when the user names no model.
    default_for: tuple[str, ...] = ()
    # Among the default models, `auto` selects the one with the highest preference.
    preference = 0
    # The published sources that `describe_method` cites.
    citations: tuple[Citation, ...] = ()
    uses_predictors = False
    needs_predictors = False
    # Whether its predictions can depend on the coordinates even if there are predictors.
    uses_positions = True
    needs_scikit_learn = False
    # Whether it is an exact interpolator, which reproduces each sample's value at its position.
    interpolates = False
    # Whether its spread is a standard error.
    has_std_error = False
    # Whether its fit has tables, such as coefficients.
    has_tables = False
    # Whether a design with hundreds of folds would take minutes.
    is_expensive = False
    # Whether it is the reference against which the other models are compared.
    is_baseline = False
    # Whether other software makes its predictions, which are then neither transformed nor clipped.
    is_external = False
    # Whether `registry.prepare_models` must assign the other models to `members`.
    is_ensemble = False
    members: Sequence[Model] = ()
    # Set by `prepare_for_folds` if batched fits are faster: fit many, call this, and then predict.
    flush_pending_fits: Callable[[Progress], None] | None = None

    def __init__(self, settings: ModelSettings) -> None:
        """Store the `settings`."""
        self.settings = settings

    def get_title(self) -> str:
        """Return the model's translated name, as it appears within a sentence."""
        raise NotImplementedError

    def describe_method(self, response_kind: str) -> str:
        """Return sentences for a methods paragraph, with only what applies to `response_kind`."""
        raise NotImplementedError

    def list_citations(self, response_kind: str) -> list[Citation]:
        """Return the sources that `describe_method` cites for `response_kind`."""
        return list(self.citations)

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        """Return the model fitted to `train`. Raise one of `FIT_ERRORS` if that is impossible."""
        raise NotImplementedError

    def prepare_for_design(self, design: Folds) -> Model:
        """Return a model whose inner cross-validation, if it has one, imitates `design`."""
        return self

    def prepare_for_folds(self, dataset_without_response: Dataset, fold_count: int) -> Model:
        """Return an equivalent model for `fold_count` subsets of `dataset_without_response`.

        The dataset's response is NaN, so the model can cache only what the positions determine.
        """
        return self

    def replace_bounds(self, bounds: Bounds) -> Model:
        """Return the same model, clipped to `bounds` instead of bounds that each fit infers."""
        return self

    def make_fast_copy(self) -> Model:
        """Return a faster approximation, for many refits whose errors are only averaged."""
        return self

    def get_notices(self, data: Dataset) -> list[Notice]:
        """Return the notices about how the model treats `data`."""
        return []

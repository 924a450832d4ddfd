"""The `ensemble` model: a stacked weighted mean of the other models."""

from __future__ import annotations

from copy import copy

from ..data.dataset import Dataset
from ..messages import WarningNotice, tr
from ..progress import Progress, ignore_progress, scale_progress
from .base import Bounds, Citation, FitError, FittedModel, Model
from .stacking import STACKING_CITATION, cross_validate_weights, fit_ensemble
from .wrappers import FittedWithNotice


class Ensemble(Model):
    """Stacks its `members`, with weights from a cross-validation within each training set."""

    is_ensemble = True
    has_tables = True
    is_expensive = True
    uses_predictors = True

    def get_title(self) -> str:
        return tr("the ensemble")

    def describe_method(self, response_kind: str) -> str:
        return tr(
            "The ensemble was a weighted mean of {models}, with weights fitted by stacking "
            "({citation}) in a spatial cross-validation within the training rows.",
            models="; ".join(member.get_title() for member in self.members),
            citation=STACKING_CITATION.label,
        )

    def list_citations(self, response_kind: str) -> list[Citation]:
        return [STACKING_CITATION]

    def replace_bounds(self, bounds: Bounds) -> Model:
        bounded_model = copy(self)
        bounded_model.members = [member.replace_bounds(bounds) for member in self.members]
        return bounded_model

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        weights = cross_validate_weights(self.members, train, scale_progress(progress, 0, 0.7))
        if not weights:
            raise FitError(
                tr(
                    "Every member of the ensemble failed in a fold within the training rows. "
                    "Add samples, or select another model."
                )
            )
        ensemble = fit_ensemble(
            self.members,
            [weights.get(member, 0.0) for member in self.members],
            train,
            scale_progress(progress, 0.7, 1),
        )
        failed_titles = [member.get_title() for member in self.members if member not in weights]
        if not failed_titles:
            return ensemble
        warning = tr(
            "Excluded from the ensemble, because a fit failed within the training rows: {models}.",
            models="; ".join(failed_titles),
        )
        return FittedWithNotice(ensemble, WarningNotice(warning))


MODEL = Ensemble

"""The entry point that selects and renders the report for a result."""

from __future__ import annotations

from functools import singledispatch
from pathlib import Path
from typing import Any

from ..data.autocorrelation import RangeEstimate
from ..docstrings import add_shared_parameter_docs
from ..evaluation.cross_validation_result import Validation
from ..evaluation.design_comparison_result import Comparison
from ..evaluation.scoring import PredictionScores
from ..folds.design import Folds
from ..mapping.applicability_map import ApplicabilityMap
from ..mapping.error_map_result import ErrorMap
from ..mapping.surface import Surface
from ..progress import Progress, ignore_progress
from ..sampling.locations import SampleLocations
from ..sampling.validation_result import MapValidation
from ..storage.files import save_text
from . import design_reports, map_reports, sampling_reports, score_reports
from .page import Page


@singledispatch
def build_page(result: object, subtitle: str, progress: Progress) -> Page:
    """Return the report for the type of `result`. Raise `TypeError` if there is none."""
    raise TypeError(
        f"result has type {type(result).__name__}, which has no report. Pass the return value of "
        "a spatialfolds function, such as Folds or Validation."
    )


build_page.register(Folds, design_reports.build_folds_page)
build_page.register(Comparison, design_reports.build_comparison_page)
build_page.register(RangeEstimate, design_reports.build_range_page)
build_page.register(Validation, score_reports.build_validation_page)
build_page.register(PredictionScores, score_reports.build_scores_page)
build_page.register(ErrorMap, map_reports.build_error_map_page)
build_page.register(Surface, map_reports.build_surface_page)
build_page.register(ApplicabilityMap, map_reports.build_applicability_page)
build_page.register(SampleLocations, sampling_reports.build_sample_page)
build_page.register(MapValidation, sampling_reports.build_map_validation_page)


@add_shared_parameter_docs
def report(
    result: Any,
    path: str | Path | None = None,
    *,
    layer: str = "",
    progress: Progress = ignore_progress,
) -> str:
    """Return a self-contained HTML report on `result`.

    Parameters
    ----------
    result : folds, a comparison, a range estimate, a validation, scores, a sample, or any map.
    path : the file to which the report is also written, or None.
    layer : the report's subtitle.

    Returns
    -------
    The HTML document.
    """
    document = build_page(result, layer, progress).render_html()
    if path is not None:
        save_text(Path(path), document)
    return document

"""The report section and the methods paragraph on the selection of predictors."""

from __future__ import annotations

from ..messages import tr
from ..models.inner_folds import INNER_FOLD_COUNT
from ..models.selection import SELECTION_CITATION, PredictorSelection
from .methods import Paragraph
from .page import Page


def add_selection(page: Page, selection: PredictorSelection) -> None:
    """Append a table of which predictors were selected and how often, if any model selected."""
    if not selection.is_applied:
        return
    fold_counts = selection.fold_counts
    fold_count = len(selection.fold_selections)
    selected_names = selection.selected_names
    names = [
        *selected_names,
        *sorted(selection.rejected_names, key=lambda name: -fold_counts[name]),
    ]
    header = [tr("predictor"), tr("selected on all samples")]
    rows: list[list[object]] = [
        [name, tr("yes") if index < len(selected_names) else tr("no")]
        for index, name in enumerate(names)
    ]
    if fold_count:
        header.append(tr("times selected in {count} training sets", count=fold_count))
        rows = [[*row, fold_counts[name]] for row, name in zip(rows, names)]
    page.add_heading(tr("Selected predictors"))
    page.add_table(header, rows, range(len(selected_names)))
    explanation = tr(
        "At least two predictors are always selected, so selection is no evidence of an effect. "
        "Correlated predictors can replace each other."
    )
    page.add_paragraph(explanation, "note")


def describe_selection(selection: PredictorSelection) -> Paragraph:
    """Return the methods paragraph on the selection, which is empty if no model selected."""
    if not selection.is_applied:
        return Paragraph("")
    sentences = [
        tr(
            "Predictors were chosen by forward selection ({citation}): starting from the best "
            "pair, the predictor that most reduced the squared error on up to {fold_count} spatial "
            "folds was added, until none reduced it. Subsets were scored by a ridge regression "
            "with non-linear terms and pairwise interactions.",
            citation=SELECTION_CITATION.label,
            fold_count=INNER_FOLD_COUNT,
        ),
        tr("On all samples, it selected {names}.", names=", ".join(selection.selected_names)),
    ]
    if selection.fold_selections:
        sentences.append(tr("For validation, the selection was repeated in each training set."))
    return Paragraph(" ".join(sentences), [SELECTION_CITATION.reference])

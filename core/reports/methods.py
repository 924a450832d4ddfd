"""The methods section and its reference list.

Designs, metrics and models supply their own sentences and citations through their registries.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..data.area import PredictionArea
from ..data.dataset import Dataset
from ..evaluation.metrics import get_metrics
from ..evaluation.predictions import Predictions
from ..folds.background import follows_nearest_presence
from ..folds.citations import LINNENBRINK_2024, MILA_2022
from ..folds.design import Folds
from ..folds.space_time_training import SpaceTimeTrainingSets
from ..messages import tr
from ..models.base import Model
from ..space.variogram import Variogram
from ..version import get_version
from .citations import EFRON_STEIN_1981
from .page import Page

# A period before an uppercase letter ends a sentence. The period in "et al. 2006" does not.
_SENTENCE_BOUNDARY = re.compile(r"(?<=\.) (?=[A-Z])")


class Paragraph(NamedTuple):
    """Text for the methods section, and the full references of the works that it cites."""

    text: str
    references: Sequence[str] = ()


def add_methods(page: Page, paragraphs: Sequence[Paragraph]) -> None:
    """Append the methods section, and its references in alphabetical order."""
    software_sentence = tr("The analysis used Spatial Folds {version}.", version=get_version())
    page.add_heading(tr("Methods"))
    page.add_paragraph(
        " ".join(
            [*(paragraph.text for paragraph in paragraphs if paragraph.text), software_sentence]
        )
    )
    references = {reference for paragraph in paragraphs for reference in paragraph.references}
    if references:
        page.add_heading(tr("References"))
    for reference in sorted(references):
        page.add_paragraph(reference, "references")


def _is_reference_cited(reference: str, text: str) -> bool:
    """Return whether `text` names the first author of `reference`."""
    return re.split(r"[ ,]", reference)[0] in text


def _describe_background_folds(folds: Folds) -> str:
    """Return the sentence on how background points were assigned to folds."""
    if not folds.is_blockless:
        return tr("Background points were assigned to the fold of their block or label.")
    if follows_nearest_presence(folds):
        return tr("Background points were assigned to the fold of their nearest presence.")
    return tr("Background points were assigned to folds at random, and never excluded.")


def describe_design(folds: Folds) -> Paragraph:
    """Return the paragraph on how `folds` splits the samples."""
    settings = folds.parameters
    sample_design = folds.sample_design
    samples = sample_design.samples
    sentences = []
    if not isinstance(sample_design.training_sets, SpaceTimeTrainingSets):
        sentences.append(
            tr(
                "The {row_count} samples formed {site_count} sites, each of which was held out "
                "as a unit.",
                row_count=len(samples),
                site_count=samples.sites.count,
            )
        )
    method_text = sample_design.describe_method()
    sentences.append(method_text)
    if folds.presence_design:
        sentences.append(tr("These samples were the presences."))
        sentences.append(_describe_background_folds(folds))
    if folds.additional_repeats:
        sentences.append(
            tr("The assignment was repeated {repeat_count} times.", repeat_count=len(folds.repeats))
        )
    if "buffer" in settings:
        sentences.append(
            tr(
                "Sites within {buffer} m of a test sample were excluded from its training set.",
                buffer=settings["buffer"],
            )
        )
    if "seed" in settings:
        sentences.append(tr("The random seed was {seed}.", seed=str(settings["seed"])))
    sentences += samples.working_crs.describe_distances()
    # A design lists the citations of all its variants; only those in `method_text` apply.
    citations = sample_design.design_type.citations
    return Paragraph(
        " ".join(sentences),
        [citation for citation in citations if _is_reference_cited(citation, method_text)],
    )


def describe_variogram_families(variograms: Iterable[Variogram]) -> Paragraph:
    """Return the paragraph that names the families of `variograms`, empty if there are none."""
    families = ", ".join(sorted({variogram.model for variogram in variograms}))
    sentence = tr("The variogram family of the fit to all samples was: {names}.", names=families)
    return Paragraph(sentence if families else "")


def describe_models(models: Iterable[Model], response_kind: str) -> Paragraph:
    """Return the paragraph on `models`. A sentence that several of them share appears once."""
    sentences = []
    references = []
    for model in models:
        sentences += _SENTENCE_BOUNDARY.split(model.describe_method(response_kind))
        references += [citation.reference for citation in model.list_citations(response_kind)]
    return Paragraph(" ".join(dict.fromkeys(sentences)), references)


def describe_distance_match(wasserstein_distance: float, area: PredictionArea) -> Paragraph:
    """Return the paragraph on how closely a design's distances match those of `area`."""
    sentence = tr(
        "The Wasserstein distance W between the test-to-training and the prediction-to-sample "
        "nearest-neighbour distances was {distance} (Milà et al. 2022; Linnenbrink et al. 2024).",
        distance=area.format_distance(wasserstein_distance),
    )
    return Paragraph(sentence, [MILA_2022, LINNENBRINK_2024])


def describe_data(data: Dataset) -> Paragraph:
    """Return the paragraph on the response, the predictors and the groups of `data`."""
    metadata = data.metadata
    predictors = metadata.predictors
    sentences = [
        tr(
            "We modelled '{name}' from {row_count} observations at {location_count} locations.",
            name=data.response.name,
            row_count=len(data),
            location_count=len(data.first_row_per_position),
        )
    ]
    if not data.is_sample.all():
        sentences.append(
            tr(
                "Of these, {presence_count} were presences and the rest were background points.",
                presence_count=int(data.is_sample.sum()),
            )
        )
    if metadata.samples.shapes and predictors.rasters:
        sentences.append(
            tr(
                "The observations were raster cells within {polygon_count} polygons.",
                polygon_count=len(set(data.row.tolist())),
            )
        )
    if len(predictors):
        sentences.append(tr("The predictors were {names}.", names=", ".join(predictors.names)))
    if predictors.categorical_names:
        names = ", ".join(predictors.categorical_names)
        sentences.append(tr("The categorical predictors were {names}.", names=names))
    sentences += filter(None, [describe_target_rasters(data).text])
    if metadata.by:
        sentences.append(
            tr(
                "Models were fitted separately for each of the {group_count} values of '{name}'.",
                group_count=len(metadata.groups),
                name=metadata.by,
            )
        )
    return Paragraph(" ".join(sentences))


def describe_target_rasters(data: Dataset) -> Paragraph:
    """Return the paragraph on the bands of TARGET_RASTERS, which is empty if there are none."""
    band_names = data.metadata.predictors.target_band_names
    sentence = tr(
        "At the prediction locations, the predictors were read from the rasters {names}, assuming "
        "the same relationship to the response as at the samples.",
        names=", ".join(band_names),
    )
    return Paragraph(sentence if band_names else "")


def describe_background_holdout(data: Dataset) -> Paragraph:
    """Return the paragraph on how background points were held out, empty if there are none."""
    sentence = tr("Background points were held out at random, unless they lay in a spatial block.")
    return Paragraph("" if data.is_sample.all() else sentence)


def describe_metrics(response_kind: str) -> list[Paragraph]:
    """Return the paragraph of each registered metric that applies to `response_kind`."""
    return [
        Paragraph(metric.describe_method(), metric.citations)
        for metric in get_metrics(response_kind)
    ]


def describe_scoring(predictions: Predictions, design_name: str | None = None) -> list[Paragraph]:
    """Return the paragraphs on the metrics and their confidence intervals."""
    paragraphs = describe_metrics(predictions.response.kind)
    if predictions.is_scored_by_means(design_name):
        paragraphs.append(Paragraph(tr("Scores are computed against the mean at each location.")))
    elif predictions.replicate is not None:
        paragraphs.append(Paragraph(tr("Scores are computed against individual rows.")))
    jackknife_text = tr(
        "The {level}% confidence intervals are from a jackknife (Efron and Stein 1981) that "
        "omitted each of {group_count} groups of samples in turn.",
        level=100 * predictions.level,
        group_count=int(predictions.region.max()) + 1,
    )
    return [*paragraphs, Paragraph(jackknife_text, [EFRON_STEIN_1981])]

"""The designs of a map layer, read by the code that the Processing algorithms use."""

from __future__ import annotations

from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from qgis.core import (
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)

from ...algorithms.extract_fold import ExtractFold
from ...algorithms.extract_fold_outputs import build_role_legend
from ...algorithms.shared.reading.metadata import read_stored_settings
from ...algorithms.shared.reading.sources import LayerSource
from ...algorithms.shared.run.job import Job
from ...algorithms.shared.run.transforms import QgisTransforms
from ...core.arrays import Array
from ...core.data.samples import Samples, read_samples
from ...core.errors import SpatialFoldsError
from ...core.folds.design import Folds
from ...core.folds.exclusion_zone import ExclusionZone
from ...core.messages import tr
from ...core.palette import ROLE_COLOURS
from ...core.progress import Progress, scale_progress
from ...core.storage.design_discovery import StoredDesigns
from ...core.storage.field_names import (
    get_first_repeat_name,
    list_design_fields,
    list_fold_field_candidates,
)

# With more folds than this, a test set is small enough to be searched on each click.
MAX_PRECOMPUTED_K = 20
MAX_PRECOMPUTED_VIEW_COUNT = 50


class FoldView:
    """One fold: each role's mask over the input rows, the legend, and the exclusion zone."""

    def __init__(self, folds: Folds, fold: int) -> None:
        """Compute the roles in `fold`, from 1. An empty training set raises an error."""
        roles = folds.roles(fold)
        self.folds = folds
        self.mask_by_role: dict[str, Array] = {role: roles == role for role in ROLE_COLOURS}
        self.legend = build_role_legend(self.mask_by_role)
        self.zone = ExclusionZone(folds.training_sets, fold)


class LayerDesigns(NamedTuple):
    """A layer's samples, the repeats of each design by field name, and the warnings."""

    samples: Samples
    transforms: QgisTransforms
    # The layer's own CRS, in which QGIS draws it even if the samples' CRS was inferred.
    crs: str | None
    repeats_by_design: dict[str, tuple[Folds, ...]]
    warnings: list[str]
    precomputed_views: dict[tuple[Folds, int], FoldView]


class LayerSnapshot(LayerSource):
    """A layer's features, with its filter and unsaved edits, that a worker thread can read.

    It must be created in the main thread. The layer may then be edited or deleted.
    """

    def __init__(self, layer: QgsVectorLayer) -> None:
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        job = Job(ExtractFold().create(), {"INPUT": layer}, context, QgsProcessingFeedback())
        super().__init__(job, "INPUT")
        self._stored_settings = read_stored_settings(layer)
        self._source = QgsVectorLayerFeatureSource(layer)
        self._is_entire_layer = False
        self.layer = None

    def _request_features(self, request: QgsFeatureRequest) -> Any:
        return self._source.getFeatures(request)

    def read_designs(self, progress: Progress) -> LayerDesigns:
        """Return the layer's readable designs. Raise `SpatialFoldsError` if there is none."""
        field_names = self.fields.names()
        read_layer = self.read_geometries if self.is_polygons else self.read_points
        geometries = read_layer(list_design_fields(field_names), scale_progress(progress, 0, 0.5))
        samples = read_samples(geometries, transforms=self._transforms)
        designs, warnings = _read_readable_designs(
            StoredDesigns(samples, field_names, self.columns, self._stored_settings),
            scale_progress(progress, 0.5, 0.8),
        )
        if not designs:
            message = tr("The layer contains no design. Build folds first.")
            raise SpatialFoldsError(" ".join(warnings) or message)
        repeats_by_design = {name: folds.repeats for name, folds in designs.items()}
        all_repeats = list(chain.from_iterable(repeats_by_design.values()))
        warnings += [
            notice for folds in all_repeats for notice in folds.notices if notice.is_warning
        ]
        return LayerDesigns(
            samples,
            self._transforms,
            self.crs,
            repeats_by_design,
            list(dict.fromkeys(warnings)),
            _precompute_views(all_repeats, scale_progress(progress, 0.8, 1)),
        )


def _precompute_views(
    all_repeats: list[Folds], progress: Progress
) -> dict[tuple[Folds, int], FoldView]:
    """Return the views that would delay a click, by design and fold.

    A design's first fold builds its search indexes. With a radius and few folds, each fold searches
    for the neighbours of a large test set.
    """
    views: dict[tuple[Folds, int], FoldView] = {}
    for index, folds in enumerate(all_repeats):
        has_large_searches = folds.training_sets.radius is not None and folds.k <= MAX_PRECOMPUTED_K
        is_complete = has_large_searches and len(views) < MAX_PRECOMPUTED_VIEW_COUNT
        for fold in range(1, folds.k + 1) if is_complete else [1]:
            progress(index / len(all_repeats))
            # The error of an empty training set is reported when that fold is shown.
            with suppress(SpatialFoldsError):
                views[folds, fold] = FoldView(folds, fold)
    return views


def _read_readable_designs(
    stored_designs: StoredDesigns, progress: Progress
) -> tuple[dict[str, Folds], list[str]]:
    """Return the designs that can be read, by field name, and the error messages of the others."""
    try:
        return stored_designs.read_all(progress), []
    except SpatialFoldsError as error:
        error_messages = [str(error)]
    designs: dict[str, Folds] = {}
    for name in list_fold_field_candidates(stored_designs.field_names):
        if get_first_repeat_name(name) in {design_name.lower() for design_name in designs}:
            continue
        try:
            designs[name] = stored_designs.read(name, progress)
        except SpatialFoldsError as error:
            error_messages.append(str(error))
    return designs, error_messages

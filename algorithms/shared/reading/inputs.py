"""Conversion of an algorithm's parameter values to the arguments of a core function."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Callable

from ....core.data.area import DEFAULT_TARGET_COUNT
from ....core.data.columns import Column
from ....core.data.samples import read_samples
from ....core.folds.design import Folds
from ....core.messages import format_list, tr
from ....core.progress import Progress, start_step
from ....core.storage.design_discovery import StoredDesigns
from ....core.storage.field_names import list_design_fields
from ..run.job import Job
from .coordinates import find_target_axes, read_coordinate_table
from .headers import has_fields
from .input_layer import InputLayer
from .keywords import AreaKeywords, DataKeywords, DesignKeywords, ModelKeywords, PredictorKeywords
from .metadata import read_stored_settings
from .rasters import read_rasters
from .sources import LayerSource

# The fractions of the progress bar at which reading all layers, and reading INPUT, are complete.
READ_PROGRESS_FRACTION = 0.15
_INPUT_PROGRESS_FRACTION = 0.8 * READ_PROGRESS_FRACTION

# A function that reads a layer's geometries, and stores the columns with the given names.
_LayerReader = Callable[[Iterable[str], Progress], Any]


class Inputs(InputLayer):
    """The input layers of one run, each read once, and the core's keyword arguments for them.

    `reads_all_columns` stores every field of INPUT, and not only those that parameters name.
    `extra_layers` maps an algorithm's additional layer parameters to the fields that each must
    have. Their geometries are in `extra_geometries`, where an empty parameter has None.
    """

    def __init__(
        self,
        job: Job,
        reads_all_columns: bool = False,
        extra_layers: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        super().__init__(job)
        input_geometries = self.read_geometries(
            self._list_additional_fields(reads_all_columns),
            job.scale_progress(0, _INPUT_PROGRESS_FRACTION),
        )

        self.secondary_sources: dict[str, LayerSource] = {}
        self._secondary_columns: dict[str, dict[str, Column]] = {}
        self.targets = self._read_targets()
        self.boundary = self._read_geometries("BOUNDARY", [])
        self.extra_geometries = {
            parameter: self._read_geometries(parameter, field_names)
            for parameter, field_names in (extra_layers or {}).items()
        }
        self.raster = next(iter(read_rasters(job, "RASTER")), None)
        self.rasters = read_rasters(job, "PREDICTOR_RASTERS")
        self.target_rasters = read_rasters(job, "TARGET_RASTERS")

        extra_geometries = self.extra_geometries.values()
        self.samples = read_samples(
            input_geometries,
            None,
            self.get_column("SITE"),
            bool(job.get_value("SPLIT_REPEATS")),
            [self.targets, self.boundary, self.raster, *extra_geometries, *self.rasters],
            job.transforms,
            self.target_rasters,
        )
        for response in self.get_columns("RESPONSE") or ():
            self.source.validate_not_key_or_coordinate("RESPONSE", response, self.samples.xy)
        # The result logs the notices about SITE, which depend on which rows are background.
        site_notices = self.samples.site_notices
        job.log_messages(notice for notice in self.samples.notices if notice not in site_notices)
        job.log_messages(self.samples.working_crs.describe_distances())

    def get_layer_columns(self, parameter: str) -> dict[str, Column]:
        """Return the columns that were read from a secondary layer, by their requested names."""
        return self._secondary_columns.get(parameter, {})

    def _list_additional_fields(self, reads_all_columns: bool) -> list[str]:
        """Return the fields of INPUT that the run needs, besides those that parameters name."""
        layer_field_names: list[str] = self.source.fields.names()
        if reads_all_columns:
            return layer_field_names
        if self._fields.keys() & {"FOLD_FIELD", "FOLD_FIELDS"}:
            return list_design_fields(layer_field_names)
        return []

    def _read_targets(self) -> Any:
        """Return the geometries of TARGETS or None, and store its predictor columns."""
        if not self.job.has_value("TARGETS"):
            return None
        source = LayerSource(self.job, "TARGETS")
        predictor_names = list(filter(source.has_field, self._fields.get("PREDICTORS", [])))
        return self._read_secondary(source, predictor_names, self._select_target_reader(source))

    def _select_target_reader(self, source: LayerSource) -> _LayerReader:
        """Return the function that reads TARGETS as points, a coordinate table or polygons."""
        if source.is_points:
            return source.read_points
        axes = None if source.has_geometry else find_target_axes(source, self._axes)
        if axes is None:
            return source.read_geometries
        if has_fields(self._axes, axes):
            source.set_crs(self.source.qgis_crs)
        # Targets of samples that have no CRS are in the same local plane.
        is_declared = self.source.crs is None
        return partial(read_coordinate_table, self.job, source, axes, is_declared)

    def _read_geometries(self, parameter: str, field_names: Sequence[str]) -> Any:
        """Return the geometries of a layer that must have `field_names`, or None if it is empty."""
        if not self.job.has_value(parameter):
            return None
        source = LayerSource(self.job, parameter)
        return self._read_secondary(source, field_names, source.read_geometries)

    def _read_secondary(
        self, source: LayerSource, field_names: Sequence[str], read_layer: _LayerReader
    ) -> Any:
        """Return the result of `read_layer`, and register `source` and its columns."""
        parameter = source.parameter
        resolved_names = {name: source.resolve_field_name(parameter, name) for name in field_names}
        progress = self.job.scale_progress(_INPUT_PROGRESS_FRACTION, READ_PROGRESS_FRACTION)
        geometries = read_layer(resolved_names.values(), progress)
        self.secondary_sources[parameter] = source
        self._secondary_columns[parameter] = {
            requested_name: source.columns[resolved_name]
            for requested_name, resolved_name in resolved_names.items()
        }
        return geometries

    def get_area_keywords(self) -> AreaKeywords:
        """Return the keyword arguments that define the prediction area."""
        return AreaKeywords(
            targets=self.targets,
            boundary=self.boundary,
            raster=self.raster,
            n_targets=self.job.get_value("N_TARGETS") or DEFAULT_TARGET_COUNT,
        )

    def get_design_keywords(self) -> DesignKeywords:
        """Return the keyword arguments that the functions which build folds have in common."""
        return DesignKeywords(
            **self.get_area_keywords(),
            class_=self.get_column("CLASS"),
            presence=self.get_column("PRESENCE"),
            progress=self.job.scale_progress(READ_PROGRESS_FRACTION, 0.5),
        )

    def get_predictor_keywords(self) -> PredictorKeywords:
        """Return the keyword arguments that define the predictors and their types."""
        return PredictorKeywords(
            predictors=self.get_columns("PREDICTORS"),
            predictor_rasters=self.rasters,
            categorical=self.job.get_value("CATEGORICAL"),
            continuous=self.job.get_value("CONTINUOUS"),
            exclude_predictors=self.job.get_value("EXCLUDE_PREDICTORS"),
            missing=self.job.get_value("MISSING"),
        )

    def get_data_keywords(self) -> DataKeywords:
        """Return the keyword arguments that define a model's training data."""
        return DataKeywords(
            **self.get_predictor_keywords(),
            kind=self.job.get_string("KIND"),
            by=self.get_column("BY"),
            n_background=self.job.get_integer("N_BACKGROUND"),
            cells_per_polygon=self.job.get_integer("CELLS_PER_POLYGON"),
        )

    def get_model_keywords(self) -> ModelKeywords:
        """Return the keyword arguments that configure the models."""
        job = self.job
        return ModelKeywords(
            transform=job.get_string("TRANSFORM"),
            allow_negative=job.get_boolean("ALLOW_NEGATIVE"),
            minimum=job.get_value("MINIMUM"),
            maximum=job.get_value("MAXIMUM"),
            power=job.get_float("POWER"),
            variogram=job.get_string("VARIOGRAM"),
            nugget=job.get_value("NUGGET"),
            partial_sill=job.get_value("PARTIAL_SILL"),
            range_parameter=job.get_value("RANGE_PARAMETER"),
            max_lag=job.get_value("MAX_LAG"),
            neighbours=job.get_value("NEIGHBOURS"),
            seed=job.get_integer("SEED"),
        )

    def format_map_title(self, title: str) -> str:
        """Return `title` with the names of the layers that only TARGET_RASTERS contains."""
        if not self.target_rasters:
            return title
        layers = list(self.job.iterate_input_layers())
        training_names = {layer.name() for name, layer in layers if name == "PREDICTOR_RASTERS"}
        target_names = [
            layer.name()
            for name, layer in layers
            if name == "TARGET_RASTERS" and layer.name() not in training_names
        ]
        suffix = format_list(target_names, 2) or tr("target rasters")
        return f"{title} ({suffix})"

    def describe_sources(self) -> dict[str, Any]:
        """Return each input parameter's layer URIs, without passwords, or its field names."""
        layer_uris: dict[str, list[str]] = {}
        for parameter, layer in self.job.iterate_input_layers():
            layer_uris.setdefault(parameter, []).append(layer.publicSource())
        field_names = {parameter: names for parameter, names in self._fields.items() if names}
        return {**layer_uris, **field_names}

    def read_designs(self, progress: Progress) -> dict[str, Folds]:
        """Return the designs that FOLD_FIELD or FOLD_FIELDS names, or else all designs on INPUT."""
        stored_designs = self._open_stored_designs()
        field_names = self._fields.get("FOLD_FIELD") or self._fields.get("FOLD_FIELDS") or []
        if field_names:
            designs = {
                name: stored_designs.read(name, start_step(progress, index, len(field_names)))
                for index, name in enumerate(field_names)
            }
        else:
            designs = stored_designs.read_all(progress)
        for folds in designs.values():
            self.job.log_messages(folds.notices)
        return designs

    def read_single_design(self, progress: Progress) -> Folds:
        """Return the design that FOLD_FIELD names, or else the only design on INPUT."""
        if self._fields["FOLD_FIELD"]:
            (folds,) = self.read_designs(progress).values()
            return folds
        folds = self._open_stored_designs().read_single(progress)
        self.job.log_messages(folds.notices)
        return folds

    def _open_stored_designs(self) -> StoredDesigns:
        """Return a reader of the designs in the fields and metadata of INPUT."""
        source = self.source
        return StoredDesigns(
            self.samples, source.fields.names(), source.columns, read_stored_settings(source.layer)
        )

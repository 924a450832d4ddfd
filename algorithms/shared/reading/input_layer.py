"""Reading of the layer INPUT: its field parameters, and its geometries or coordinate fields."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ....core.data.columns import Column
from ....core.errors import SpatialFoldsError
from ....core.messages import tr
from ....core.progress import Progress
from ....core.space.geometries import Geometries, Points
from ....core.space.working_crs import make_unknown_crs_error
from ..run.job import Job
from .coordinates import find_coordinate_fields, read_coordinate_table
from .sources import LayerSource


def _get_requested_fields(job: Job) -> dict[str, list[str]]:
    """Return the field names of each field parameter of INPUT, before name resolution."""
    requested_fields = {}
    for definition in job.algorithm.parameterDefinitions():
        if definition.type() == "field" and definition.parentLayerParameterName() == "INPUT":
            value = job.get_value(definition.name()) or []
            requested_fields[definition.name()] = [value] if isinstance(value, str) else value
    return requested_fields


def _concatenate_field_names(fields_by_parameter: Mapping[str, list[str]]) -> list[str]:
    """Return the field names of all parameters as one list."""
    return [name for field_names in fields_by_parameter.values() for name in field_names]


class InputLayer:
    """The layer INPUT. Its columns are available after `read_geometries`."""

    def __init__(self, job: Job) -> None:
        """Open INPUT, and resolve its field parameters and its coordinate fields."""
        self.job = job
        requested_fields = _get_requested_fields(self.job)
        requested_axes = requested_fields["X_FIELD"] + requested_fields["Y_FIELD"]
        header_candidates = []
        if len(requested_axes) == 2:
            header_candidates = [_concatenate_field_names(requested_fields), requested_axes]
        self.source = LayerSource(self.job, "INPUT", header_candidates)

        self._has_declared_axes = bool(requested_axes)
        if not requested_axes and not self.source.has_geometry:
            detected_axes = find_coordinate_fields(self.source.fields.names())
            if detected_axes is not None:
                requested_fields["X_FIELD"] = [detected_axes[0]]
                requested_fields["Y_FIELD"] = [detected_axes[1]]
        self._fields = {
            parameter: [self.source.resolve_field_name(parameter, name) for name in field_names]
            for parameter, field_names in requested_fields.items()
        }
        self._axes = self._fields["X_FIELD"] + self._fields["Y_FIELD"]

    def get_columns(self, parameter: str) -> list[Column] | None:
        """Return the columns of INPUT that the field parameter names, or None if it is empty."""
        return [self.source.columns[name] for name in self._fields.get(parameter, ())] or None

    def get_column(self, parameter: str) -> Column | None:
        """Return the first column of INPUT that `parameter` names, or None if it is empty."""
        return next(iter(self.get_columns(parameter) or ()), None)

    def get_required_column(self, parameter: str) -> Column:
        """Return the column of INPUT that a required field parameter names."""
        return self.source.columns[self._fields[parameter][0]]

    def _get_input_crs(self) -> Any:
        """Return the CRS in INPUT_CRS, or None if it is empty. Raise if it is unknown text."""
        crs = self.job.get_value("INPUT_CRS")
        if crs is None or crs.isValid():
            return crs
        # The dialog passes an invalid CRS object for an empty parameter.
        raw_value = self.job.parameters["INPUT_CRS"]
        if not hasattr(raw_value, "isValid"):
            raise make_unknown_crs_error(str(raw_value))
        return None

    def read_geometries(
        self, additional_fields: list[str], progress: Progress, has_location_fields: bool = False
    ) -> Points | Geometries:
        """Return the geometries, and store `additional_fields` and the fields that parameters name.

        With `has_location_fields`, the caller can derive the locations and their CRS from those
        fields. A table then needs no CRS, and its points are NaN if it has no coordinates.
        """
        field_names = [*additional_fields, *_concatenate_field_names(self._fields)]
        source = self.source
        input_crs = self._get_input_crs()
        has_axes = len(self._axes) == 2
        if has_axes and source.is_points:
            self.job.log_warning(
                tr("X_FIELD and Y_FIELD replace the layer's own geometry, in the outputs too.")
            )
        if input_crs is not None and (has_axes or source.crs is None):
            source.set_crs(input_crs)
        if has_axes:
            is_declared = self._has_declared_axes or has_location_fields
            return read_coordinate_table(
                self.job, source, self._axes, is_declared, field_names, progress
            )
        if not source.has_geometry and has_location_fields:
            source.read_columns(field_names, progress)
            return Points(np.full((len(source), 2), np.nan))
        if not source.has_geometry:
            raise SpatialFoldsError(
                tr(
                    "INPUT is a table with no geometry. Under the advanced parameters, set "
                    "X_FIELD, Y_FIELD and INPUT_CRS."
                )
            )
        if source.is_polygons:
            return source.read_geometries(field_names, progress)
        return source.read_points(field_names, progress)

"""Validation and staging of outputs, so that inputs are safe and a failed run changes no file."""

from __future__ import annotations

import os
from contextlib import ExitStack
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

from ....core.errors import SpatialFoldsError
from ....core.messages import WarningNotice, make_unique_name, tr
from ....core.storage.files import create_staging_directory, validate_not_open
from .atomic_replace import (
    back_up_table,
    list_layer_names,
    lock_geopackage,
    make_locked_file_error,
    replace_dataset,
    validate_no_shared_files,
)
from .databases import has_other_content, is_locked, list_package_rasters, list_user_tables
from .paths import DiskPath, list_input_paths, resolve_output_path
from .sidecars import STYLE_SUFFIXES, find_shared_files, get_backup_path, list_sidecars
from .style_files import choose_style_path, list_generated_files


class Destinations:
    """The output files of one run, which are staged until `commit_outputs` is called.

    `outputs` are (parameter definition, value) pairs, and `inputs` are (parameter name, layer)
    pairs. The constructor raises if an output cannot be written safely.
    """

    def __init__(self, outputs: list[tuple[Any, str]], inputs: list[tuple[str, Any]]) -> None:
        output_paths = [
            output
            for definition, value in outputs
            if (output := resolve_output_path(definition, value)) is not None
        ]
        self._input_paths = [
            path for parameter, layer in inputs for path in list_input_paths(parameter, layer)
        ]
        for output in output_paths:
            self.validate_not_input(output)
        _validate_distinct_outputs(output_paths)
        self._initial_layer_names = {
            output.parameter: _list_replaceable_layers(output) for output in output_paths
        }
        self._outputs = {
            output.parameter: _resolve_table(output, self._initial_layer_names[output.parameter])
            for output in output_paths
        }
        self.written_outputs: list[DiskPath] = []
        self._staged_outputs: dict[str, DiskPath] = {}
        self._style_paths: dict[str, dict[str, Path]] = {}
        self._staging_directories = ExitStack()

    def add_inputs(self, input_paths: list[DiskPath]) -> None:
        """Protect files that the run reads but that no layer parameter names, or raise."""
        self._input_paths += input_paths
        for output in self._outputs.values():
            self.validate_not_input(output)

    def validate_not_input(self, output: DiskPath) -> None:
        """Raise if writing `output` would overwrite an input of the run."""
        for input_path in self._input_paths:
            if output.overlaps(input_path):
                raise SpatialFoldsError(
                    tr(
                        "{output} would overwrite {input} ({path}). Specify another file.",
                        output=output.parameter,
                        input=input_path.parameter,
                        path=str(input_path.path),
                    )
                )

    def get_path(self, parameter: str) -> DiskPath | None:
        """Return the final path of an output, or None if it is empty, temporary or not a file."""
        return self._outputs.get(parameter)

    def get_staged_path(self, parameter: str) -> DiskPath | None:
        """Return the path at which an output is written until the run has succeeded, or None.

        The first call for `parameter` creates a staging directory in the output's parent directory.
        """
        output = self.get_path(parameter)
        if output is not None and parameter not in self._staged_outputs:
            directory = self._staging_directories.enter_context(
                create_staging_directory(output.path.parent)
            )
            self._staged_outputs[parameter] = replace(output, path=directory / output.path.name)
        return self._staged_outputs.get(parameter)

    def discard_outputs(self) -> None:
        """Delete the staged outputs."""
        self._staging_directories.close()

    def commit_outputs(self) -> list[WarningNotice]:
        """Move the staged outputs to their final paths, and return warnings about stale files."""
        with self._staging_directories:
            for parameter, staged_output in self._staged_outputs.items():
                validate_no_shared_files(staged_output, self._outputs[parameter])
            warnings = []
            for parameter, staged_output in self._staged_outputs.items():
                output = self._outputs[parameter]
                replace_dataset(staged_output, output, self._initial_layer_names[parameter])
                self.written_outputs.append(output)
                for file in list_generated_files(output.path):
                    file.unlink()
                style_paths = self._style_paths.get(parameter, {}).values()
                warnings += [_back_up_file(file) for file in style_paths if file.is_file()]
            for parameter, output in self._outputs.items():
                if parameter not in self._staged_outputs:
                    warnings += _back_up_stale_output(output)
            return warnings

    def reserve_style_paths(self, parameter: str) -> dict[str, Path]:
        """Return an output's .qml and .qmd paths by suffix; none for memory or a GeoPackage."""
        output = self.get_path(parameter)
        if output is None or output.extension == ".gpkg":
            return {}
        other_outputs = [self._outputs[name] for name in self._style_paths if name != parameter]
        layer_paths = [dataset.path for dataset in (*self._input_paths, *other_outputs)]
        self._style_paths[parameter] = {
            suffix: choose_style_path(output.path, suffix, layer_paths) for suffix in STYLE_SUFFIXES
        }
        return self._style_paths[parameter]


def _make_backup_warning(original_path: str, backup_name: str) -> WarningNotice:
    """Return the warning that the stale file or layer `original_path` was renamed."""
    return WarningNotice(
        tr(
            "{path} does not describe this run's result, so it was renamed to {name}.",
            path=original_path,
            name=backup_name,
        )
    )


def _back_up_file(path: Path) -> WarningNotice:
    """Rename `path` to an unused backup name, and return the warning that reports it."""
    backup_path = path.rename(get_backup_path(path))
    return _make_backup_warning(str(path), backup_path.name)


def _back_up_stale_output(output: DiskPath) -> list[WarningNotice]:
    """Rename the earlier result of an output that was requested but that the run did not write."""
    if not output.path.is_file():
        return []
    if output.table is None:
        sidecars = list_sidecars(output.path)
        sidecars.difference_update(find_shared_files(output.path, sidecars))
        for file in (*sidecars, *list_generated_files(output.path)):
            _back_up_file(file)
        return [_back_up_file(output.path)]
    with lock_geopackage(output):
        backup_name = back_up_table(output)
    return [] if backup_name is None else [_make_backup_warning(output.source, backup_name)]


def _resolve_table(output: DiskPath, layer_names: list[str]) -> DiskPath:
    """Return `output`, restricted to one layer if its GeoPackage also contains other content."""
    if output.table or output.extension != ".gpkg":
        return output
    if not has_other_content(output.path, layer_names):
        return output
    # Stored projects and styles refer to the layer by its current name.
    new_name = make_unique_name(output.path.stem, list_user_tables(output.path))
    return replace(output, table=layer_names[0] if layer_names else new_name)


def _validate_distinct_outputs(outputs: list[DiskPath]) -> None:
    """Raise if two of `outputs` would be written to the same file or table."""
    for first_output, second_output in combinations(outputs, 2):
        if first_output.overlaps(second_output):
            raise SpatialFoldsError(
                tr(
                    "{first_parameter} and {second_parameter} would both be written to {path}. "
                    "Specify a separate file for each.",
                    first_parameter=first_output.parameter,
                    second_parameter=second_output.parameter,
                    path=str(first_output.path),
                )
            )


def _validate_writable(path: Path) -> None:
    """Raise unless a file can be created or replaced at `path`."""
    existing_ancestor = next(parent for parent in path.parents if parent.exists())
    is_directory_writable = existing_ancestor.is_dir() and os.access(existing_ancestor, os.W_OK)
    is_read_only = path.is_file() and not os.access(path, os.W_OK)
    if path.is_dir() or is_read_only or not is_directory_writable:
        raise make_locked_file_error(path)


def _list_replaceable_layers(output: DiskPath) -> list[str]:
    """Return the layers in the file of `output`. Raise if it cannot be replaced safely."""
    _validate_writable(output.path)
    if not output.path.is_file():
        return []
    with lock_geopackage(output):
        if output.extension == ".gpkg" and is_locked(output.path):
            raise make_locked_file_error(output.path)
        layer_names = list_layer_names(output)
    if not output.table:
        for file in output.list_data_files():
            validate_not_open(file)
    if output.table is None and len(layer_names) > 1:
        raise SpatialFoldsError(
            tr(
                "{path} contains several layers ({names}), which would all be overwritten. "
                "Specify a new file, or 'Save to GeoPackage' to add a layer.",
                path=str(output.path),
                names=", ".join(layer_names),
            )
        )
    if output.extension == ".gpkg":
        _validate_no_raster_replaced(output)
    return layer_names


def _validate_no_raster_replaced(output: DiskPath) -> None:
    """Raise if `output` would replace a raster layer in its GeoPackage."""
    for raster_name in list_package_rasters(output.path):
        if output.table is None or output.table.lower() == raster_name.lower():
            raise SpatialFoldsError(
                tr(
                    "{parameter} would replace the raster '{name}' in {path}. Specify a new file, "
                    "or 'Save to GeoPackage' with another layer name.",
                    parameter=output.parameter,
                    name=raster_name,
                    path=str(output.path),
                )
            )

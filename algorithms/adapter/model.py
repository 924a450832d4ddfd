"""`AlgorithmModel`, which runs a Processing algorithm on the training rows of each fold."""

from __future__ import annotations

import shutil
from collections import Counter
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import numpy as np
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...core.arrays import Array
from ...core.data.dataset import Dataset, HeldOutTargets, PredictionTargets
from ...core.errors import SpatialFoldsError
from ...core.messages import tr
from ...core.models.base import FitError, FittedModel, Model, ModelOutput, ModelSettings
from ...core.progress import Progress, ignore_progress
from .binding import BoundRun
from .execution import ChildFeedback, call_in_main_thread
from .fold_layers import LAYER_SUFFIX
from .graphical_models import copy_model_for_fold, requires_main_thread, uses_grass
from .outputs import make_destination
from .predictions import PredictionReader
from .programs import make_programs_cancellable
from .references import FoldLayer, list_fold_layers, make_expression_context, substitute_layers
from .sample_layers import SampleLayers


def _delete_grass_files() -> None:
    """Delete the location and the projection files that the GRASS provider writes in each run."""
    temporary_directory = Path(QgsProcessingUtils.tempFolder())
    shutil.rmtree(temporary_directory / "grassdata", ignore_errors=True)
    for projection_path in list(temporary_directory.glob("*/crs.prj")):
        if list(projection_path.parent.iterdir()) == [projection_path]:
            shutil.rmtree(projection_path.parent, ignore_errors=True)


class AlgorithmModel(Model):
    """Presents a Processing algorithm as a model, whose output is scored as it is written.

    `failure_counts` receives the message of each execution that fails.
    """

    is_external = True

    def __init__(
        self,
        settings: ModelSettings,
        bound_run: BoundRun,
        sample_layers: SampleLayers,
        failure_counts: Counter[str],
    ) -> None:
        super().__init__(settings)
        self._run = bound_run
        self._sample_layers = sample_layers
        self._job = sample_layers.job
        self._failure_counts = failure_counts
        self._reader = PredictionReader(sample_layers, bound_run.prediction)
        self._requires_main_thread = requires_main_thread(bound_run.algorithm)

    def get_title(self) -> str:
        return str(self._run.algorithm.displayName())

    def describe_method(self, response_kind: str) -> str:
        return tr(
            "The QGIS Processing algorithm '{title}' was run on each training set, and its output "
            "was read at the held-out samples.",
            title=self.get_title(),
        )

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        return FittedAlgorithm(self, train)

    def compute_predictions(
        self, train: Dataset, targets: HeldOutTargets, progress: Progress
    ) -> Array:
        """Return the algorithm's predictions, with shape (target_count, output_column_count).

        Raise `FitError` if the algorithm fails. Its files are deleted in either case.
        """
        directory = Path(mkdtemp(prefix="fold_", dir=QgsProcessingUtils.tempFolder()))
        execute = partial(self._execute, train, targets, directory, progress)
        try:
            if self._requires_main_thread:
                return call_in_main_thread(execute, partial(progress, 0))
            return execute()
        except FitError as error:
            self._failure_counts[str(error).replace(str(directory), "…")] += 1
            raise
        finally:
            shutil.rmtree(directory, ignore_errors=True)

    def _execute(
        self, train: Dataset, targets: HeldOutTargets, directory: Path, progress: Progress
    ) -> Array:
        """Run the algorithm in the calling thread, in a context of its own, and read its output."""
        context = QgsProcessingContext()
        context.copyThreadSafeSettings(self._job.context)
        context.setExpressionContext(make_expression_context(context.project()))
        # `setTemporaryFolder(directory)` would move the temporary directory of the whole session.
        algorithm = self._run.algorithm
        extents = self._run.get_extents(train.metadata)
        values = {**self._run.values, **extents.get_extent_values(algorithm, self._run.values)}
        parameters = self._write_fold_layers(values, train, targets, directory)
        is_model = isinstance(algorithm, QgsProcessingModelAlgorithm)
        for definition in algorithm.destinationParameterDefinitions():
            name = definition.name()
            # A later step of a model may read an optional output, and a default may be a user's
            # file. Other optional outputs are omitted, because GRASS exports even one that is None.
            is_optional = definition.checkValueIsAcceptable(None) and not definition.defaultValue()
            if name == self._run.output or is_model or not is_optional:
                parameters[name] = make_destination(definition, directory)
        if is_model:
            algorithm = copy_model_for_fold(algorithm, extents, directory)
        feedback = ChildFeedback(self._job.feedback, progress, self._requires_main_thread)
        try:
            progress(0)
            layer = self._run_algorithm(algorithm, parameters, context, feedback)
            progress(1)
            if layer is None:
                raise FitError(feedback.describe_errors() or tr("The output was not written."))
            return self._reader.read_predictions(layer, train, targets)
        finally:
            # The layers must be closed before their files can be deleted on Windows.
            context.temporaryLayerStore().removeAllMapLayers()
            if uses_grass(algorithm):
                _delete_grass_files()

    def _write_fold_layers(
        self, values: dict[str, Any], train: Dataset, targets: HeldOutTargets, directory: Path
    ) -> dict[str, Any]:
        """Write the layers that `values` refers to, and return `values` with their paths."""
        is_train_row = np.zeros(train.metadata.samples.input_row_count, dtype=bool)
        is_train_row[train.row[~train.is_generated_background]] = True
        paths: dict[FoldLayer, str] = {}
        for index, fold_layer in enumerate(list_fold_layers(values)):
            if fold_layer.table is None:
                path = directory / f"test{LAYER_SUFFIX}"
                self._sample_layers.test_writer.write_test_layer(path, targets)
            else:
                path = directory / f"train{index}{LAYER_SUFFIX}"
                fold_layer.table.write_training_layer(path, is_train_row)
            paths[fold_layer] = str(path)
        return dict(substitute_layers(values, paths.__getitem__))

    def _run_algorithm(
        self, algorithm: Any, parameters: dict[str, Any], context: Any, feedback: ChildFeedback
    ) -> QgsRasterLayer | QgsVectorLayer | None:
        """Return the layer that contains the predictions, or None if the algorithm has failed."""
        parameters = algorithm.preprocessParameters(parameters)
        if not self._run.is_validated:
            is_valid, reason = algorithm.checkParameterValues(parameters, context)
            if not is_valid:
                raise SpatialFoldsError(
                    tr(
                        "The parameters of '{algorithm}' are invalid: {reason}",
                        algorithm=self.get_title(),
                        reason=reason,
                    )
                )
            self._run.is_validated = True
        with make_programs_cancellable(feedback) if self._requires_main_thread else nullcontext():
            results, is_successful = algorithm.run(parameters, context, feedback)
        output = results.get(self._run.output) if is_successful else None
        if isinstance(output, str):
            hint = QgsProcessingUtils.LayerHint.UnknownType
            if algorithm.outputDefinition(self._run.output).type() == "outputRaster":
                hint = QgsProcessingUtils.LayerHint.Raster
            output = QgsProcessingUtils.mapLayerFromString(output, context, True, hint)
        if isinstance(output, (QgsRasterLayer, QgsVectorLayer)) and output.isValid():
            return output
        return None


class FittedAlgorithm(FittedModel):
    """An algorithm and its training set. Each prediction executes the algorithm."""

    def __init__(self, model: AlgorithmModel, train: Dataset) -> None:
        self._model = model
        self._train = train

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        if not isinstance(targets, HeldOutTargets):
            raise TypeError("targets must be rows of the dataset, from Dataset.select_targets.")
        return ModelOutput(self._model.compute_predictions(self._train, targets, progress))

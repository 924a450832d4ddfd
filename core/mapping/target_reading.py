"""Reading the prediction locations in TARGETS, and their predictor values."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array
from ..data.area import compute_target_positions
from ..data.dataset import Dataset
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, tr
from ..progress import Progress
from ..space.geometries import read_points


class TargetTable(NamedTuple):
    """`positions` (target_count, 2) and predictor `values` (target_count, column_count).

    NaN marks a missing coordinate or value.
    """

    positions: Array
    values: Array


def find_complete_rows(table: TargetTable) -> Array:
    """Return the indices of the rows that have both coordinates and every predictor."""
    has_position = np.isfinite(table.positions).all(axis=1)
    return np.flatnonzero(has_position & np.isfinite(table.values).all(axis=1))


def read_targets(
    data: Dataset, targets: Any, target_predictors: Any, progress: Progress
) -> tuple[TargetTable, list[Notice]]:
    """Return the positions of `targets` with the predictors of `data`, and any notices."""
    predictors = data.metadata.predictors
    working_crs = data.metadata.samples.working_crs
    points = read_points(targets, "TARGETS")
    if points.multipoints:
        raise SpatialFoldsError(
            tr(
                "Features of TARGETS with several points: {feature_count}. A feature stores one "
                "prediction, so run Multipart to singleparts on TARGETS first.",
                feature_count=sum(len(members) > 1 for members in points.multipoints),
            )
        )
    notices: list[Notice] = []
    if points.polygon_count:
        message = tr(
            "TARGETS has {polygon_count} polygons. Each value is for one interior point, and is "
            "not the polygon's mean. For means, predict on a grid and run zonal statistics.",
            polygon_count=points.polygon_count,
        )
        notices.append(WarningNotice(message))
    positions, crs_notices = compute_target_positions(points, working_crs)
    field_values = predictors.read_field_values(target_predictors, len(positions), targets)
    values = predictors.read_target_values(field_values, working_crs, positions, progress)
    return TargetTable(positions, values), [*notices, *crs_notices]

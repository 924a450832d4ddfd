"""The standardised coordinates and features on which the kernel operates."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...arrays import Array, draw_subsample
from ...data.dataset import PredictionTargets

# More features than this are replaced by as many principal components.
MAX_FEATURE_COUNT = 40
MAX_COMPONENT_ROW_COUNT = 2_000
# A target's feature is clipped this many standard deviations beyond the range of the samples.
FEATURE_MARGIN = 1.0


class KernelInputs(NamedTuple):
    """Standardised `points` (row_count, axis_count) and `features` (row_count, feature_count).

    The axes are east and north, followed on the sphere by the vertical.
    """

    points: Array
    features: Array

    def select_rows(self, rows: Array | slice) -> KernelInputs:
        """Return the inputs of `rows`."""
        return KernelInputs(self.points[rows], self.features[rows])

    def append_rows(self, other: KernelInputs) -> KernelInputs:
        """Return these inputs followed by `other`."""
        return KernelInputs(
            np.vstack([self.points, other.points]), np.vstack([self.features, other.features])
        )


class InputScaler:
    """Converts locations to `KernelInputs`. It does not depend on the response.

    Attributes:
        distance_unit: The length of one standardised unit, in metres.
    """

    def __init__(self, samples: PredictionTargets) -> None:
        """Compute the centres and scales of `samples`."""
        self._centre = samples.points.mean(axis=0)
        is_single_position = not np.ptp(samples.points, axis=0).any()
        spread = float(np.sqrt(samples.points.var(axis=0).sum()))
        self.distance_unit = 1.0 if is_single_position else spread
        self._rotation = _compute_local_axes(self._centre)

        features = samples.features
        self._is_varying = np.ptp(features, axis=0) > 0
        features = features[:, self._is_varying]
        is_continuous = samples.metadata.predictors.is_continuous_feature[self._is_varying]
        self._means = features.mean(axis=0)
        # Dividing an indicator by its standard deviation would make a rare level an outlier.
        self._scales = np.where(is_continuous, features.std(axis=0), 1)
        self._minimums = features.min(axis=0) - FEATURE_MARGIN * self._scales
        self._maximums = features.max(axis=0) + FEATURE_MARGIN * self._scales
        self._components = None
        if features.shape[1] > MAX_FEATURE_COUNT:
            subsample = features[draw_subsample(len(features), MAX_COMPONENT_ROW_COUNT)]
            self._components = _compute_components((subsample - self._means) / self._scales)

    def transform(self, targets: PredictionTargets) -> KernelInputs:
        """Return the standardised inputs of `targets`."""
        points = (targets.points - self._centre) @ self._rotation / self.distance_unit
        features = targets.features[:, self._is_varying].clip(self._minimums, self._maximums)
        features = (features - self._means) / self._scales
        if self._components is not None:
            features = features @ self._components
        return KernelInputs(points, features)


def _compute_local_axes(centre: Array) -> Array:
    """Return the unit vectors east, north and, on the sphere, up at `centre`, as columns."""
    if len(centre) == 2:
        return np.eye(2)
    longitude = np.arctan2(centre[1], centre[0])
    latitude = np.arctan2(centre[2], np.hypot(centre[0], centre[1]))
    east = np.array([-np.sin(longitude), np.cos(longitude), 0])
    up = np.cos(latitude) * np.array([np.cos(longitude), np.sin(longitude), np.tan(latitude)])
    return np.column_stack([east, np.cross(up, east), up])


def _compute_components(features: Array) -> Array:
    """Return the leading principal axes of centred `features`, scaled to a mean variance of 1.

    The shape is (feature_count, component_count).
    """
    axes = np.linalg.svd(features, full_matrices=False)[2][:MAX_FEATURE_COUNT].T
    return axes / (np.sqrt(np.mean((features @ axes) ** 2)) or 1)

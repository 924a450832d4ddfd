"""Scaling that makes scikit-learn's trees independent of units and offsets.

The trees read features as float32, do not split between values under 1e-7 apart, and do not split
a node whose response variance is under 2e-16.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Array
from ..data.dataset import Dataset, PredictionTargets

# The range of each scaled training feature. It makes the trees' absolute tolerance negligible.
FEATURE_RANGE = 2.0**40
# Scaled features are clipped to this magnitude, so that they and their sums are finite in float32.
MAX_FEATURE = 2.0**80
# The scaled response is a multiple of this step. Its sums are then exact, so rounding errors do
# not break the ties between equivalent splits.
RESPONSE_STEP = 2.0**-32


class TreeScaler:
    """Affine maps of the features and of a continuous response, learnt from the training rows."""

    def __init__(self, train: Dataset) -> None:
        """Compute the offsets and scale factors from `train`."""
        features = self.select_features(train)
        # Centring on the median keeps the precision of float32 where most values lie.
        self._feature_centre = np.partition(features, len(train) // 2, axis=0)[len(train) // 2]
        feature_range = np.ptp(features, axis=0)
        self._feature_scale = FEATURE_RANGE / np.where(feature_range > 0, feature_range, np.inf)
        self._is_continuous = train.response.kind == "numeric"
        self._response_offset = float(train.observed.min()) if self._is_continuous else 0.0
        self.response_scale = float(np.ptp(train.observed) or 1) if self._is_continuous else 1.0

    def select_features(self, targets: PredictionTargets) -> Array:
        """Return the unscaled features, with shape (row_count, feature_count)."""
        return targets.features_or_points

    def scale_features(self, targets: PredictionTargets) -> Array:
        """Return a contiguous float32 array of shape (row_count, feature_count)."""
        scaled_values = self.select_features(targets) - self._feature_centre
        scaled_values *= self._feature_scale
        np.clip(scaled_values, -MAX_FEATURE, MAX_FEATURE, out=scaled_values)
        return np.ascontiguousarray(scaled_values, dtype=np.float32)

    def scale_response(self, observed: Array) -> Array:
        """Map a continuous response to [0, 1], and class codes to integers."""
        if not self._is_continuous:
            return observed.astype(int)
        scaled_values = (observed - self._response_offset) / self.response_scale
        return np.round(scaled_values / RESPONSE_STEP) * RESPONSE_STEP

    def unscale_predictions(self, predictions: Array) -> Array:
        """Return `predictions` in the units of the response. Probabilities are unchanged."""
        return predictions * self.response_scale + self._response_offset

"""The models that a map with an error estimate stacks if the user names none.

`docs/evidence.md` has the experiment that selected them.
"""

from __future__ import annotations

import numpy as np

from ..data.dataset import Dataset
from ..messages import Notice
from ..models import registry
from ..models.base import Model, ModelSettings

SMALL_SAMPLE_MEMBERS = ("gaussian_process", "extra_trees", "regression_kriging", "kriging")
# The linear model replaces regression kriging as the member that extrapolates a trend.
LARGE_SAMPLE_MEMBERS = ("gaussian_process", "extra_trees", "linear")
# With more positions, kriging adds little to the process, and its cost grows cubically.
MAX_KRIGING_POSITION_COUNT = 500


def select_default_members(
    data: Dataset, settings: ModelSettings
) -> tuple[dict[str, Model], list[Notice]]:
    """Return the default members for `data` by name, and notices about unavailable ones."""
    if data.response.kind == "numeric" and not data.metadata.is_transfer:
        position_count = max(len(np.unique(data.position_index[rows])) for rows in data.group_rows)
        is_small = position_count <= MAX_KRIGING_POSITION_COUNT or _has_kriging_settings(settings)
        names = SMALL_SAMPLE_MEMBERS if is_small else LARGE_SAMPLE_MEMBERS
        models = registry.resolve_requested_models(names, settings)
        has_predictors = len(data.metadata.predictors) > 0
        return {
            name: model
            for name, model in models.items()
            if has_predictors or not model.needs_predictors
        }, []

    models, notices = registry.get_default_models(data, settings)
    preferred_names = sorted(models, key=lambda name: -models[name].preference)
    members = {name: models[name] for name in preferred_names if not models[name].is_baseline}
    # Coordinates would model the sampling effort of presences, and do not transfer.
    if data.response.kind != "presence_background" and not data.metadata.is_transfer:
        members.update(registry.resolve_requested_models("extra_trees", settings))
    return members, notices


def _has_kriging_settings(settings: ModelSettings) -> bool:
    """Return whether the user set a parameter that has an effect only on kriging."""
    return bool(settings.variogram != "auto" or settings.max_lag or settings.neighbours)

"""The tables of settings in a report."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..choices import describe_option
from ..messages import format_number, tr
from .page import Page

# For settings that only some models read, a substring of those models' names.
_MODEL_NAME_BY_SETTING = {"power": "idw", "variogram": "kriging"}


def add_settings(page: Page, settings: Mapping[str, Any], heading: str | None = None) -> None:
    """Append a table of those `settings` that have a value and that the run used."""
    labels = _get_setting_labels()
    rows = [
        (labels.get(name, name.replace("_", " ")), _format_setting(name, value))
        for name, value in settings.items()
        if value not in (None, []) and name != "runs" and _is_setting_used(name, settings)
    ]
    for run in settings.get("runs", ()):
        values = {**run["inputs"], **run.get("grid", {})}
        rows += [
            (f"{run.get('name', run['algorithm'])}: {name}", str(value))
            for name, value in values.items()
            if value not in (None, "", "TEMPORARY_OUTPUT")
        ]
    page.add_heading(heading or tr("Settings"))
    page.add_table([tr("setting"), tr("value")], rows)


def _get_setting_labels() -> dict[str, str]:
    """Return the translated labels of the settings whose names are not self-explanatory."""
    return {
        "k": tr("number of folds"),
        "k_space": tr("number of site groups"),
        "k_time": tr("number of time periods"),
        "crs": tr("CRS of distances"),
        "layout_crs": tr("CRS of blocks"),
        "n_targets": tr("number of prediction locations"),
        "n_blocks": tr("number of blocks"),
        "n_background": tr("number of background cells"),
        "n_untested": tr("number of rows never held out"),
        "n_at_min_train": tr("number of folds at the minimum training proportion"),
        "nx": tr("number of columns"),
        "ny": tr("number of rows"),
        "by": tr("grouping field"),
        "field": tr("fold field"),
        "kind": tr("response type"),
        "phi": tr("maximum matched distance (m)"),
        "min_train": tr("minimum training proportion"),
        "min_train_size": tr("minimum number of training sites"),
        "max_share": tr("maximum proportion of samples in one fold"),
        "max_ecdf_excess": tr("maximum ECDF excess over the prediction area"),
        "max_lag": tr("maximum lag (m)"),
        "power": tr("IDW power"),
        "categorical": tr("categorical predictors"),
        "selection": tr("predictor selection"),
        "missing": tr("NoData value"),
        "level": tr("confidence level"),
        "sampling": tr("sampling design"),
        "observed": tr("observed field"),
        "standard_error": tr("target standard error"),
        "min_per_stratum": tr("minimum number of points per stratum"),
        "seed": tr("random seed"),
        "weights": tr("weights"),
        "cutoff": tr("cut-off"),
        "metric": tr("error metric"),
        "error": tr("error estimate"),
        "error_low": tr("lower confidence bound of the error"),
        "error_high": tr("upper confidence bound of the error"),
    }


def _is_setting_used(name: str, settings: Mapping[str, Any]) -> bool:
    """Return False if the setting `name` belongs to a model that was not run."""
    if name not in _MODEL_NAME_BY_SETTING:
        return True
    model_names = str(settings.get("models") or settings.get("model") or "ensemble")
    if "runs" in settings:
        # The runs come first among the models, and have their own settings.
        model_names = str(settings["models"][len(settings["runs"]) :])
    return _MODEL_NAME_BY_SETTING[name] in model_names or "ensemble" in model_names


def _format_setting(name: str, value: Any) -> str:
    """Return the text for the `value` of the setting `name`."""
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, dict):
        return ", ".join(
            f"{_format_setting(name, key)} {format_number(weight)}" for key, weight in value.items()
        )
    if isinstance(value, list):
        return ", ".join(_format_setting(name, element) for element in value)
    if name in ("kind", "assignment", "sampling"):
        return describe_option(value)
    if name in ("model", "models", "weights"):
        return str(value).replace("_", " ")
    if name == "prediction_area":
        labels = {"TARGETS": tr("prediction locations"), "BOUNDARY": tr("boundary polygon")}
        return labels.get(value, tr("raster"))
    if name == "metric" and value == "misclassified":
        return tr("misclassification rate")
    if name.startswith("error") or name == "cutoff":
        return format_number(value)
    return f"{value:.10g}" if isinstance(value, float) else str(value)

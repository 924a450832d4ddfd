"""Conversion of the keywords that the public modelling functions share to their settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from ..data.area import PredictionAreaOptions
from ..data.exclusion import select_rasters, select_target_rasters
from ..data.reading import DataSettings
from ..space.raster import Raster
from .base import ModelSettings


def read_modelling_keywords(
    keywords: Mapping[str, Any], area: PredictionAreaOptions, *, split_multipart: bool
) -> tuple[ModelSettings, DataSettings, list[Raster]]:
    """Return the validated settings, and the predictor rasters that are not excluded.

    `keywords` are the arguments of a public function by name, as `locals()` returns them. Each
    field of the settings takes the keyword of the same name.
    """
    model_settings = ModelSettings(**_select_field_values(ModelSettings, keywords))
    rasters, exclusion = select_rasters(
        keywords["predictor_rasters"], keywords["exclude_predictors"], keywords["missing"]
    )
    target_rasters, exclusion = select_target_rasters(
        keywords.get("target_rasters"), exclusion, keywords["missing"]
    )
    data_settings = DataSettings(
        **_select_field_values(DataSettings, {**keywords, "target_rasters": target_rasters}),
        exclusion=exclusion,
        prediction_area=area,
        split_multipart=split_multipart,
    )
    return model_settings, data_settings, rasters


def _select_field_values(settings_class: type, keywords: Mapping[str, Any]) -> dict[str, Any]:
    """Return those of `keywords` that are fields of the dataclass `settings_class`."""
    names = [field.name for field in fields(settings_class)]
    return {name: keywords[name] for name in names if name in keywords}

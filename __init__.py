"""Spatial Folds: spatial cross-validation for QGIS Processing."""

from typing import Any


def classFactory(iface: Any) -> Any:
    """Return the plugin. QGIS calls this entry point with its interface, or else None."""
    from .provider.plugin import SpatialFoldsPlugin

    return SpatialFoldsPlugin(iface)

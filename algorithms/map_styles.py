"""Styles for dissimilarity, the area of applicability, exceedance probability and zones."""

from __future__ import annotations

from functools import partial

from qgis.core import (
    QgsPalLayerSettings,
    QgsRasterLayer,
    QgsRenderContext,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from ..core.messages import tr
from ..core.palette import DIVERGING_RAMP, WARM_RAMP
from .shared.styling.rasters import apply_colour_ramp, apply_palette
from .shared.styling.vectors import Style, apply_categories

MASK_COLOUR = "#c8c8c8"
ZONE_OUTLINE_COLOUR = "#ffffff"
# With more zones, the labels would hide the colours.
MAX_LABELLED_ZONE_COUNT = 100


def apply_dissimilarity_style(layer: QgsRasterLayer) -> None:
    """Draw blue inside the area of applicability, white at its threshold of 1, and red outside."""
    apply_colour_ramp(layer, 0, 2, DIVERGING_RAMP)


def apply_exceedance_style(layer: QgsRasterLayer) -> None:
    """Draw probabilities from yellow at 0 to dark red at 1."""
    apply_colour_ramp(layer, 0, 1, WARM_RAMP)


def apply_outside_mask_style(layer: QgsRasterLayer) -> None:
    """Draw the cells outside the area of applicability in grey, and hide the others."""
    apply_palette(layer, [(1, MASK_COLOUR, tr("outside the area of applicability"))])


def apply_zone_style(layer: QgsVectorLayer, style: Style, label: str) -> None:
    """Apply `style` with opaque fills, and label the zones with the expression `label`."""
    style(layer)
    for symbol in layer.renderer().symbols(QgsRenderContext()):
        symbol.setColor(QColor(symbol.color().name()))
        symbol.symbolLayer(0).setStrokeColor(QColor(ZONE_OUTLINE_COLOUR))
    text_buffer = QgsTextBufferSettings()
    text_buffer.setEnabled(True)
    text_format = QgsTextFormat()
    text_format.setBuffer(text_buffer)
    settings = QgsPalLayerSettings()
    settings.fieldName = label
    settings.isExpression = True
    settings.setFormat(text_format)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(layer.featureCount() <= MAX_LABELLED_ZONE_COUNT)


def make_inside_style(field: str) -> Style:
    """Return a vector style for a `field` that is 1 inside the area of applicability, else 0."""
    legend = [
        (1, DIVERGING_RAMP[0], tr("inside the area of applicability")),
        (0, DIVERGING_RAMP[-1], tr("outside the area of applicability")),
    ]
    return partial(apply_categories, field=field, legend=legend)

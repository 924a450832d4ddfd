"""The symbols of the three roles and of the exclusion zone, on the map and in the legend."""

from __future__ import annotations

from qgis.PyQt.QtCore import QLineF, QPointF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from ...core.palette import ROLE_COLOURS

ZONE_COLOUR = ROLE_COLOURS["test"]
ZONE_FILL_ALPHA = 48
IMAGE_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def draw_symbol(kind: str, radius: float) -> QImage:
    """Return a square image of odd size with the marker of a role, or the legend's "zone".

    The roles differ in shape, so that rows at one position remain distinguishable. `radius` is
    that of a training marker, in pixels.
    """
    extent = 1.5 * radius
    size = 2 * int(extent + 0.5) + 1
    image = QImage(size, size, IMAGE_FORMAT)
    image.fill(0)
    colour = QColor(ROLE_COLOURS.get(kind, ZONE_COLOUR))
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(size / 2, size / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    if kind == "train":
        painter.drawEllipse(QPointF(), radius, radius)
    elif kind == "test":
        corners = ((extent, 0), (0, extent), (-extent, 0), (0, -extent))
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    elif kind == "excluded":
        # The grey of the excluded layer's style is too light for thin lines.
        painter.setPen(QPen(colour.darker(250), radius / 2.5))
        painter.drawLine(QLineF(-radius, -radius, radius, radius))
        painter.drawLine(QLineF(-radius, radius, radius, -radius))
    else:
        painter.setPen(QPen(colour, radius / 4))
        colour.setAlpha(ZONE_FILL_ALPHA)
        painter.setBrush(colour)
        painter.drawEllipse(QPointF(), extent, extent)
    painter.end()
    return image

"""Drawing one fold into an image, in NumPy, because one Qt call per sample is too slow."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtGui import QColor, QImage, QPainter

from ...core.arrays import Array
from ...core.palette import ROLE_COLOURS
from .designs import FoldView
from .symbols import IMAGE_FORMAT, ZONE_COLOUR, ZONE_FILL_ALPHA, draw_symbol
from .viewport import Viewport

# A translucent white background fades the layer's own symbols, whose colours mean other things.
BACKGROUND_ALPHA = 215
POLYGON_FILL_ALPHA = 110
MIN_MARKER_RADIUS = 1
MAX_MARKER_RADIUS = 4.5
# Markers shrink as their number grows, so that they cover about this fraction of the canvas.
MARKER_COVERAGE = 0.08
# Distances from the zone are clipped to this many node spacings, and quantised to 256 levels.
_MAX_NODE_DISTANCE = 2


def render_fold(view: FoldView, viewport: Viewport) -> QImage:
    """Return an image of the canvas's size with the exclusion zone and the samples of `view`."""
    image = QImage(viewport.width, viewport.height, IMAGE_FORMAT)
    image.fill(QColor(255, 255, 255, BACKGROUND_ALPHA))
    painter = QPainter(image)
    try:
        if view.zone.radii:
            _draw_zone(painter, view, viewport)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # A sample that is both trained on and excluded, at different times, shows both symbols.
        for role in ("excluded", "train", "test"):
            has_role = view.mask_by_role[role]
            _draw_polygons(painter, role, has_role, viewport)
            _draw_markers(painter, role, has_role, viewport)
    finally:
        painter.end()
    image.setDevicePixelRatio(viewport.pixel_ratio)
    return image


def _draw_polygons(painter: QPainter, role: str, has_role: Array, viewport: Viewport) -> None:
    """Draw the polygons of the input rows `has_role`."""
    colour = QColor(ROLE_COLOURS[role])
    painter.setPen(colour.darker(130))
    colour.setAlpha(POLYGON_FILL_ALPHA)
    painter.setBrush(colour)
    for row, path in viewport.path_by_row.items():
        if has_role[row]:
            painter.drawPath(path)


def _draw_markers(painter: QPainter, role: str, has_role: Array, viewport: Viewport) -> None:
    """Draw the markers of the input rows `has_role`, with one assignment per pixel of a symbol."""
    x, y = viewport.marker_pixels[has_role[viewport.marker_rows]].astype(np.intp).T
    if not len(x):
        return
    # The few test and excluded rows of a large layer keep large markers.
    marker_count = len(viewport.marker_rows) if role == "train" else 4 * len(x)
    radius = (MARKER_COVERAGE * viewport.width * viewport.height / (np.pi * marker_count)) ** 0.5
    ratio = viewport.pixel_ratio
    symbol = draw_symbol(
        role, min(max(radius, MIN_MARKER_RADIUS * ratio), MAX_MARKER_RADIUS * ratio)
    )
    size = symbol.width()
    symbol_pixels = np.frombuffer(symbol.constBits().asstring(4 * size * size), np.uint32)

    width = viewport.width + size
    height = viewport.height + size
    is_marked = np.zeros(width * height, dtype=bool)
    is_marked[y * width + x] = True
    corner_indices = np.flatnonzero(is_marked)
    pixels = np.zeros(width * height, dtype=np.uint32)
    # Alpha is the most significant byte, so the more opaque pixel remains where markers overlap.
    for index in np.argsort(symbol_pixels):
        if symbol_pixels[index]:
            pixels[index // size * width + index % size :][corner_indices] = symbol_pixels[index]
    painter.drawImage(-(size // 2), -(size // 2), QImage(pixels.data, width, height, IMAGE_FORMAT))


def _draw_zone(painter: QPainter, view: FoldView, viewport: Viewport) -> None:
    """Draw the exclusion zone by mapping each pixel's signed distance from it to a colour."""
    levels_per_pixel = 127 / (_MAX_NODE_DISTANCE * viewport.node_spacing)
    levels = 128 + levels_per_pixel * _compute_node_distances(view, viewport)
    for _ in range(2):
        levels = _interpolate_rows(levels.T.astype(np.float32, order="C"), viewport.node_spacing)
    colour_indices = levels.astype(np.uint8, order="C")
    height, width = colour_indices.shape
    image = QImage(colour_indices.data, width, height, width, QImage.Format.Format_Indexed8)

    distances = (np.arange(256) + 0.5 - 128) / levels_per_pixel
    outline_alphas = 255 * (viewport.pixel_ratio / 2 + 0.6 - np.abs(distances)).clip(0, 1)
    alphas = np.maximum(outline_alphas, ZONE_FILL_ALPHA * (distances < 0)).astype(np.uint32)
    image.setColorTable((alphas << 24 | QColor(ZONE_COLOUR).rgb() & 0xFFFFFF).tolist())
    painter.drawImage(0, 0, image)


def _interpolate_rows(values: Array, factor: int) -> Array:
    """Return `factor` rows, at the pixel centres, between each pair of consecutive rows."""
    fractions = (np.arange(factor, dtype=np.float32)[:, None] + 0.5) / factor
    rows = np.diff(values, axis=0)[:, None] * fractions
    rows += values[:-1, None]
    return rows.reshape(-1, values.shape[1])


def _compute_node_distances(view: FoldView, viewport: Viewport) -> Array:
    """Return the signed distance in pixels from each node to the zone, clipped on both sides.

    The result has shape (row_count, column_count). Distances are measured as the design measures
    them, so the zone has its true shape in any CRS of the canvas.
    """
    working_crs = view.folds.samples.working_crs
    grid_shape = viewport.node_xy.shape[:2]
    canvas_crs = viewport.samples.crs if viewport.samples.designs.crs else None
    positions = working_crs.to_positions(viewport.node_xy.reshape(-1, 2), canvas_crs)
    points = working_crs.metric.convert_to_points(positions).reshape(*grid_shape, -1)
    squared_steps = [(np.gradient(points, axis=axis) ** 2).sum(axis=2) for axis in (0, 1)]
    step_metres = np.sqrt(np.maximum(*squared_steps)).ravel()
    distances = np.full(len(positions), np.inf)
    has_step = step_metres > 0
    if has_step.any():
        # A node outside the domain of the canvas's CRS has no position; its neighbours, no step.
        is_valid = np.isfinite(positions).all(axis=1)
        step_metres = np.where(has_step, step_metres, np.median(step_metres[has_step]))[is_valid]
        max_metres = _MAX_NODE_DISTANCE * step_metres.max()
        metres = view.zone.compute_signed_distances(positions[is_valid], max_metres)
        distances[is_valid] = metres / step_metres
    clipped_distances = distances.clip(-_MAX_NODE_DISTANCE, _MAX_NODE_DISTANCE)
    return viewport.node_spacing * clipped_distances.reshape(grid_shape)

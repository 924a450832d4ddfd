"""The samples' geometries and a grid of nodes, in the device pixels of one view of the map."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from qgis.core import QgsMapSettings
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QPainterPath, QPolygonF

from ...core.arrays import Array
from ...core.space.geometry.polygon_arrays import get_rings
from .designs import LayerDesigns

# The exclusion zone is interpolated between about this many nodes, at any size of the canvas.
NODE_COUNT = 25_000
# A marker alone represents a polygon that is smaller than this, in pixels.
MIN_POLYGON_SIZE = 6
CLICK_TOLERANCE_PIXELS = 12


class ProjectedSamples:
    """The markers and polygon rings of a layer's rows, in the CRS `crs` of the canvas.

    `marker_xy` has shape (marker_count, 2), and `marker_rows` has each marker's input row. The
    rings are the slices of `vertex_xy` between consecutive `ring_offsets`, and belong to
    `ring_rows`.
    """

    def __init__(self, designs: LayerDesigns, crs: str | None) -> None:
        samples = designs.samples
        self.designs = designs
        self.crs = crs
        xy = samples.xy
        self.marker_rows = np.arange(len(xy))
        if samples.multipoints:
            xy = np.concatenate(samples.multipoints)
            self.marker_rows = self.marker_rows.repeat(list(map(len, samples.multipoints)))
        self.marker_xy = samples.working_crs.transform(xy, designs.crs, crs)

        outlines = samples.shapes or []
        rings = get_rings(outlines)
        self.ring_rows = np.array(
            [row for row, outline in enumerate(outlines) for _ in get_rings([outline])], dtype=int
        )
        self.ring_offsets = np.cumsum([0, *map(len, rings)])
        vertex_xy = np.concatenate([np.empty((0, 2)), *rings])
        self.vertex_xy = samples.working_crs.transform(vertex_xy, designs.crs, crs)


class Viewport:
    """The conversion between map coordinates and device pixels, for any rotation of the map."""

    def __init__(self, samples: ProjectedSamples, settings: QgsMapSettings) -> None:
        self.samples = samples
        self.pixel_ratio = float(settings.devicePixelRatio())
        size = settings.outputSize()
        self.width = max(round(size.width() * self.pixel_ratio), 1)
        self.height = max(round(size.height() * self.pixel_ratio), 1)
        self.node_spacing = max(round((self.width * self.height / NODE_COUNT) ** 0.5), 1)
        corners = [
            settings.mapToPixel().toMapCoordinates(x, y) for x, y in ((0, 0), (1000, 0), (0, 1000))
        ]
        corner_xy = np.array([(corner.x(), corner.y()) for corner in corners])
        self._origin = corner_xy[0]
        self._pixel_steps = (corner_xy[1:] - self._origin) / (1000 * self.pixel_ratio)

        marker_pixels = self._convert_to_pixels(samples.marker_xy)
        x, y = marker_pixels.T
        is_visible = (x >= 0) & (x < self.width) & (y >= 0) & (y < self.height)
        # The visible markers' pixel coordinates, with shape (visible_count, 2), and input rows.
        self.marker_pixels = marker_pixels[is_visible]
        self.marker_rows = samples.marker_rows[is_visible]

    def _convert_to_pixels(self, xy: Array) -> Array:
        """Return the pixel coordinates of the (n, 2) map coordinates `xy`."""
        with np.errstate(invalid="ignore"):
            return (xy - self._origin) @ np.linalg.pinv(self._pixel_steps)

    @cached_property
    def node_xy(self) -> Array:
        """The map coordinates of the nodes, with shape (row_count, column_count, 2)."""
        spacing = self.node_spacing
        x = np.arange(0, self.width + spacing, spacing)[None, :, None]
        y = np.arange(0, self.height + spacing, spacing)[:, None, None]
        return self._origin + x * self._pixel_steps[0] + y * self._pixel_steps[1]

    @cached_property
    def path_by_row(self) -> dict[int, QPainterPath]:
        """The outline of each polygon that is in view and large enough to draw, by input row."""
        samples = self.samples
        if not len(samples.ring_rows):
            return {}
        vertices = self._convert_to_pixels(samples.vertex_xy)
        offsets = samples.ring_offsets
        lower = np.minimum.reduceat(vertices, offsets[:-1])
        upper = np.maximum.reduceat(vertices, offsets[:-1])
        with np.errstate(invalid="ignore"):
            sizes = (upper - lower).max(axis=1)
        is_in_view = ((upper >= 0) & (lower < (self.width, self.height))).all(axis=1)
        is_drawn = is_in_view & np.isfinite(sizes) & (sizes >= MIN_POLYGON_SIZE * self.pixel_ratio)
        paths: dict[int, QPainterPath] = {}
        for ring_index in np.flatnonzero(is_drawn):
            ring = vertices[offsets[ring_index] : offsets[ring_index + 1]]
            path = paths.setdefault(int(samples.ring_rows[ring_index]), QPainterPath())
            path.addPolygon(QPolygonF(list(map(QPointF, *ring.T.tolist()))))
        return paths

    def find_rows(self, x: float, y: float) -> Array:
        """Return the input rows at a canvas position, which is in device-independent pixels.

        They are the polygons that contain it, or else the rows of the nearest marker in tolerance.
        """
        pixel = np.array([x, y]) * self.pixel_ratio
        point = QPointF(*pixel.tolist())
        covering_rows = [row for row, path in self.path_by_row.items() if path.contains(point)]
        if covering_rows:
            return np.array(covering_rows)
        distances = np.hypot(*(self.marker_pixels - pixel).T)
        tolerance = CLICK_TOLERANCE_PIXELS * self.pixel_ratio
        return self.marker_rows[distances <= distances.min(initial=tolerance)]

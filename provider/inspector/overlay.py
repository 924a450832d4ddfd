"""The canvas item that draws a fold above the map, without a layer."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapCanvasItem
from qgis.PyQt.QtCore import QRectF, QSizeF
from qgis.PyQt.QtGui import QImage, QPainter

from ...core.folds.design import Folds
from .designs import FoldView, LayerDesigns
from .rendering import render_fold
from .viewport import ProjectedSamples, Viewport


class FoldOverlay(QgsMapCanvasItem):
    """Draws one fold of `designs`. The image is redrawn only if the fold or the view changes."""

    def __init__(self, canvas: QgsMapCanvas, designs: LayerDesigns) -> None:
        super().__init__(canvas)
        self.designs = designs
        self.view: FoldView | None = None
        self._canvas = canvas
        self._bounds = QRectF()
        self._viewport: Viewport | None = None
        self._viewport_key: tuple[Any, ...] = ()
        self._image: QImage | None = None
        self.updatePosition()

    def show_fold(self, folds: Folds, fold: int) -> FoldView:
        """Draw `fold`, from 1, and return it. If that raises an error, nothing is drawn."""
        self.view = None
        self._image = None
        self.update()
        self.view = self.designs.precomputed_views.get((folds, fold)) or FoldView(folds, fold)
        return self.view

    def find_folds(self, folds: Folds, x: float, y: float) -> list[int]:
        """Return the folds that test the rows at a canvas position, with 0 for untested rows."""
        return list(np.unique(folds.fold[self._get_viewport().find_rows(x, y)]).tolist())

    def pan_to_test_rows(self) -> None:
        """Centre the canvas on a test sample, unless one is in view."""
        if self.view is None:
            return
        viewport = self._get_viewport()
        samples = viewport.samples
        is_test = self.view.mask_by_role["test"]
        is_candidate = is_test[samples.marker_rows] & np.isfinite(samples.marker_xy).all(axis=1)
        if is_candidate.any() and not is_test[viewport.marker_rows].any():
            self._canvas.setCenter(QgsPointXY(*samples.marker_xy[is_candidate.argmax()].tolist()))
            self._canvas.refresh()

    def _get_viewport(self) -> Viewport:
        """Return the canvas's current view, and discard the image if that view has changed."""
        settings = self._canvas.mapSettings()
        crs = self.designs.transforms.format_crs(settings.destinationCrs())
        key = (
            crs,
            settings.visibleExtent().toString(17),
            settings.rotation(),
            settings.outputSize(),
            settings.devicePixelRatio(),
        )
        if self._viewport is None or key != self._viewport_key:
            if self._viewport is not None and self._viewport.samples.crs == crs:
                samples = self._viewport.samples
            else:
                samples = ProjectedSamples(self.designs, crs)
            self._viewport = Viewport(samples, settings)
            self._viewport_key = key
            self._image = None
        return self._viewport

    def boundingRect(self) -> QRectF:
        return self._bounds

    def updatePosition(self) -> None:
        self.prepareGeometryChange()
        self._bounds = QRectF()
        self._bounds.setSize(QSizeF(self._canvas.mapSettings().outputSize()))
        self.update()

    def paint(self, painter: QPainter, *_: Any) -> None:
        if self.view is None:
            return
        viewport = self._get_viewport()
        if self._image is None:
            self._image = render_fold(self.view, viewport)
        painter.drawImage(0, 0, self._image)

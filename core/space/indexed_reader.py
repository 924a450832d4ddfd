"""A raster reader that also exposes its cells as small integers, which are much faster to count."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

from ..arrays import Array
from .raster import Window


@dataclass(frozen=True)
class IndexedReader:
    """The `read` function of a `Raster` whose cells are `compute_table()[read_indices(window)]`.

    `read_indices` returns unsigned integers with shape (height, width). The table has NaN for
    NoData, and several indices can have the same value.
    """

    read_values: Callable[[Window], Array]
    read_indices: Callable[[Window], Array]
    compute_table: Callable[[], Array]

    def __call__(self, window: Window) -> Array:
        """Return the values of `window` as floats, with NaN for NoData."""
        return self.read_values(window)


def convert_values(
    read: Callable[[Window], Array], convert: Callable[[Array], Array]
) -> Callable[[Window], Array]:
    """Return a reader that applies the elementwise function `convert`, and keeps any indices."""

    def read_converted(window: Window) -> Array:
        """Return the converted values of `window`."""
        return convert(read(window))

    if not isinstance(read, IndexedReader):
        return read_converted
    return IndexedReader(read_converted, read.read_indices, lambda: convert(read.compute_table()))

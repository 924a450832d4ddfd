"""The sampling design as a text attribute of each point, which any vector format preserves."""

from __future__ import annotations

import json
import math
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Array
from ..choices import SAMPLE_DESIGNS

DESIGN_FIELD = "design"
# GDAL would write text that is only a JSON object to GeoJSON as an object, and not as text.
_RECORD_PREFIX = "v1:"
# The length of a text field in a Shapefile.
_MAX_RECORD_BYTES = 254


class DesignRecord(NamedTuple):
    """How and where one point was drawn. Areas are in hectares.

    `frame` is a checksum of the stratification, and `draw` one of the `size` points drawn together.
    `crs` is that of `x` and `y`, or "" if it is unknown or too long to store.
    """

    sampling: str
    frame: int
    area: float
    draw: int
    size: int
    point: int
    stratum: float
    stratum_area: float
    x: float
    y: float
    crs: str

    def format_text(self) -> str:
        """Return the record as a prefixed JSON object that fits a Shapefile's text field."""
        text = _RECORD_PREFIX + json.dumps(self._asdict(), separators=(",", ":"))
        if self.crs and len(text) > _MAX_RECORD_BYTES:
            return self._replace(crs="").format_text()
        return text


def parse_design_record(text: Any) -> DesignRecord | None:
    """Return the record in `text`, or None if it is not a complete and valid record."""
    with suppress(ValueError, TypeError, OverflowError):
        record = DesignRecord(**json.loads(str(text).removeprefix(_RECORD_PREFIX)))
        has_valid_numbers = all(map(math.isfinite, record[1:-1]))
        has_valid_design = record.sampling == "infill" or (
            record.sampling in SAMPLE_DESIGNS and 0 < record.stratum_area <= record.area
        )
        if has_valid_numbers and has_valid_design and isinstance(record.crs, str):
            return record
    return None


def compute_checksum(values: Array) -> int:
    """Return the CRC-32 of `values` in single precision, which ignores rounding differences."""
    return zlib.crc32(np.asarray(values, dtype="<f4").tobytes())

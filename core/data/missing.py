"""Masking declared NoData values such as -9999, and detecting undeclared ones."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Array
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, tr
from .columns import format_label

_REPEATED_NINE_CODES = [99.0, 99.9, 999.0, 999.9, 9999.0, 9999.9, 99999.0, 999999.0]
_INT16_LIMIT_CODES = [-32768, -32767, 32767, 65535]
# The limits of 32-bit integers, and the fill value of climate models in both precisions.
_LARGE_CODES = [-(2**31), 1 - 2**31, 2**31 - 1, 2**32 - 1, 1e20, float(np.float32(1e20))]
_COMMON_NODATA_CODES = np.array(
    [
        *(-code for code in _REPEATED_NINE_CODES),
        *_REPEATED_NINE_CODES[2:],
        *_INT16_LIMIT_CODES,
        *_LARGE_CODES,
    ]
)
# Any larger magnitude, such as the limit of single precision, is a candidate NoData value.
_MAX_PLAUSIBLE_MAGNITUDE = 1e30
# Single precision has often rounded a code by up to this fraction.
_RELATIVE_TOLERANCE = 1e-7


@dataclass(frozen=True)
class NoDataValues:
    """The parsed MISSING parameter. With `is_detection_disabled`, every number is a valid value."""

    codes: tuple[float, ...] = ()
    is_detection_disabled: bool = False

    @classmethod
    def parse(cls, value: Any) -> NoDataValues:
        """Return the NoData values of a number, a sequence, delimited text, "none" or None."""
        if str(value).strip().lower() == "none":
            return cls(is_detection_disabled=value is not None)
        tokens: Any
        if isinstance(value, str):
            tokens = re.findall(r"[^\s,;]+", value.replace("−", "-"))
        else:
            tokens = np.ravel(value)
        try:
            return cls(tuple(map(float, tokens)))
        except ValueError:
            raise SpatialFoldsError(
                tr(
                    "MISSING must be a number such as -9999, a space-separated list of numbers, "
                    "or none, but is '{value}'.",
                    value=str(value),
                )
            ) from None

    def mask_codes(self, values: Array) -> Array:
        """Return `values` with the declared codes and infinity replaced by NaN."""
        if (is_infinite := np.isinf(values)).any():
            values = np.where(is_infinite, np.nan, values)
        for code in filter(np.isfinite, self.codes):
            is_code = np.abs(values - code) <= _RELATIVE_TOLERANCE * abs(code)
            values = np.where(is_code, np.nan, values)
        return values

    def mask_and_validate_codes(self, values: Array, name: str) -> Array:
        """Return the (n,) `values` with declared codes masked. Raise for an undeclared code."""
        values = self.mask_codes(values)
        undeclared_code = None if self.is_detection_disabled else _find_undeclared_code(values)
        if undeclared_code:
            code, minimum, maximum = undeclared_code
            raise SpatialFoldsError(
                tr(
                    "'{name}' contains {code} in {row_count} rows, while its other values are "
                    "between {minimum} and {maximum}. Add this value to MISSING if it denotes "
                    "NoData, or set MISSING to none if it is valid.",
                    name=name,
                    code=_format_code(code),
                    row_count=int((values == code).sum()),
                    minimum=minimum,
                    maximum=maximum,
                )
            )
        return values

    def mask_detected_codes(self, values: Array, sample_range: tuple[float, float]) -> Array:
        """Return the (n,) `values` with declared codes, and undeclared common codes, as NaN.

        A common code counts as NoData only if it is an outlier with respect to `sample_range`.
        """
        values = self.mask_codes(values)
        while not self.is_detection_disabled:
            undeclared_code = _find_undeclared_code(values, sample_range)
            if undeclared_code is None:
                break
            values = np.where(values == undeclared_code[0], np.nan, values)
        return values

    def validate_cells(self, values: Array, name: str) -> None:
        """Raise if the (n,) cell `values` of the raster `name` include an undeclared code."""
        if not self.is_detection_disabled and (undeclared_code := _find_undeclared_code(values)):
            raise SpatialFoldsError(
                tr(
                    "'{name}' contains {code}, which is probably an undeclared NoData value. Add "
                    "it to MISSING, or set MISSING to none if it is valid.",
                    name=name,
                    code=_format_code(undeclared_code[0]),
                )
            )

    def check_targets(self, values: Array, name: str, sample_range: tuple[float, float]) -> None:
        """Raise if a predictor's (n,) `values` in the prediction area include an undeclared code.

        `sample_range` is part of the comparison, so a window that contains only the code raises.
        """
        if self.is_detection_disabled:
            return
        minimum, maximum = sample_range
        outside_values = values[(values < minimum) | (values > maximum)]
        if undeclared_code := _find_undeclared_code(outside_values, sample_range):
            raise SpatialFoldsError(
                tr(
                    "'{name}' contains {code} in the prediction area, while its sampled values "
                    "are between {minimum} and {maximum}. Add this value to MISSING if it denotes "
                    "NoData, or set MISSING to none if it is valid.",
                    name=name,
                    code=_format_code(undeclared_code[0]),
                    minimum=minimum,
                    maximum=maximum,
                )
            )


def _find_undeclared_code(
    values: Array, valid_values: tuple[float, ...] = ()
) -> tuple[float, float, float] | None:
    """Return a common NoData code that is an outlier, and the other values' minimum and maximum.

    A code is an outlier if it is beyond the other values by more than twice their span, or if it
    is negative and they are not.
    """
    values = values[~np.isnan(values)]
    rounded_values = np.where(np.abs(values) < 1e6, values.clip(-1e6, 1e6).round(2), values)
    is_candidate = np.isin(rounded_values, _COMMON_NODATA_CODES)
    is_candidate |= np.abs(values) > _MAX_PLAUSIBLE_MAGNITUDE
    regular_values = np.append(values[~is_candidate], valid_values)
    if not len(regular_values):
        return None
    minimum = float(regular_values.min())
    maximum = float(regular_values.max())
    for code in np.unique(values[is_candidate]).tolist():
        if max(minimum - code, code - maximum) > 2 * (maximum - minimum) or code < 0 <= minimum:
            return code, minimum, maximum
    return None


def _format_code(code: float) -> str:
    """Return `code` as text that can be entered as MISSING."""
    return format_label(code) if code.is_integer() and abs(code) < 1e10 else f"{code:.8g}"


def report_missing_rows(name: str, is_missing: Array) -> list[Notice]:
    """Return a warning that counts the rows with no value in the column `name`, if any."""
    if not is_missing.any():
        return []
    message = tr(
        "Rows with no value for '{name}', excluded: {row_count}.",
        name=name,
        row_count=int(is_missing.sum()),
    )
    return [WarningNotice(message)]

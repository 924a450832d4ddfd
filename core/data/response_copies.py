"""Detection of columns that are functions of the response, and would therefore reveal it."""

from __future__ import annotations

from bisect import bisect_right

import numpy as np
from scipy.stats import rankdata

from ..arrays import Array, compute_group_means
from .columns import Column, encode_labels, parse_numbers_unless_text

# A copy may deviate from the response in this fraction of its informative rows, which are the rows
# that do not have its most frequent value. An edit to a few responses then does not hide it.
MAX_EXCEPTION_FRACTION = 0.1
# Labels are compared only if they occur this many times on average.
MIN_ROWS_PER_LABEL = 4


def is_response_copy(column: Column, response: Column) -> bool:
    """Return whether `column` is a monotonic function of `response`, or a function of its classes.

    That includes exact copies, other units, logarithms, thresholds, and class codes or names.
    """
    values, is_numeric = _encode_values(column)
    observed, is_numeric_response = _encode_values(response)
    is_complete = ~np.isnan(values) & ~np.isnan(observed)
    if not is_complete.any():
        return False
    _, codes, counts = np.unique(values[is_complete], return_inverse=True, return_counts=True)
    _, response_codes = np.unique(observed[is_complete], return_inverse=True)
    row_count = len(codes)
    max_exception_count = MAX_EXCEPTION_FRACTION * (row_count - counts.max())
    if len(counts) < 2:
        return False
    has_classes = not is_numeric_response or row_count >= MIN_ROWS_PER_LABEL * (
        response_codes.max() + 1
    )
    if has_classes and _count_class_exceptions(codes, response_codes) <= max_exception_count:
        return True
    if not is_numeric:
        if row_count < MIN_ROWS_PER_LABEL * len(counts):
            return False
        codes = compute_group_means(codes, rankdata(response_codes), len(counts))[codes]
    return any(
        _count_order_exceptions(direction * codes, response_codes) <= max_exception_count
        for direction in (1, -1)
    )


def _encode_values(column: Column) -> tuple[Array, bool]:
    """Return the (n,) numbers or label codes with NaN for NULL, and whether they are numbers."""
    numbers = parse_numbers_unless_text(column, allow_mixed_text=True)
    if numbers is not None:
        return numbers, True
    codes = encode_labels(column).codes
    return np.where(codes < 0, np.nan, codes), False


def _count_class_exceptions(codes: Array, class_codes: Array) -> int:
    """Return the number of the (n,) `codes` that differ from the mode of their class."""
    pairs, pair_counts = np.unique(
        np.column_stack([class_codes, codes]), axis=0, return_counts=True
    )
    mode_counts = np.zeros(class_codes.max() + 1, dtype=int)
    np.maximum.at(mode_counts, pairs[:, 0], pair_counts)
    return int(len(codes) - mode_counts.sum())


def _count_order_exceptions(values: Array, response_codes: Array) -> int:
    """Return the fewest (n,) `values` without which they are a non-decreasing function.

    Ties of the response are in descending order of value, so that a longest non-decreasing
    subsequence has only one value for each response.
    """
    subsequence_tails: list[float] = []
    for value in values[np.lexsort((-values, response_codes))].tolist():
        index = bisect_right(subsequence_tails, value)
        subsequence_tails[index : index + 1] = [value]
    return len(values) - len(subsequence_tails)

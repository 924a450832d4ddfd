"""Detection of columns that are functions of the response."""

import numpy as np
import pytest
from spatialfolds.data.columns import Column
from spatialfolds.data.response_copies import is_response_copy

RANDOM_STATE = np.random.RandomState(0)
VALUES = RANDOM_STATE.lognormal(5, 1, 120)
NOISE = RANDOM_STATE.normal(0, 1, 120)
CODES = RANDOM_STATE.randint(4, size=120)
LABELS = np.array(["water", "crop", "urban", "forest"])[CODES]
TERCILES = np.searchsorted(np.quantile(VALUES, [1 / 3, 2 / 3]), VALUES)


def is_copy(values, response):
    return is_response_copy(Column("a", list(values)), Column("b", list(response)))


@pytest.mark.parametrize(
    ("values", "response"),
    [
        (VALUES, VALUES),
        (-np.log(VALUES), VALUES),
        (VALUES.round(-1), VALUES),
        (VALUES.astype(str), VALUES),
        (np.array(["low", "medium", "high"])[TERCILES], VALUES),
        (np.append(VALUES[:-1], None), np.append(1e6, VALUES[1:])),
        (CODES, LABELS),
        (LABELS, CODES),
        (CODES % 2, CODES),
    ],
)
def test_function_of_response_is_a_copy(values, response):
    assert is_copy(values, response)


@pytest.mark.parametrize(
    ("values", "response"),
    [
        (np.log(VALUES) + 0.1 * NOISE, VALUES),
        (NOISE > 2, VALUES),
        (np.ones(120), VALUES),
        ([None] * 120, VALUES),
        ([f"site {index}" for index in range(120)], VALUES),
        (LABELS, VALUES),
        (VALUES, TERCILES),
        (NOISE, LABELS),
        (CODES, [f"class {index}" for index in range(120)][:60] * 2),
    ],
)
def test_predictor_is_not_a_copy(values, response):
    assert not is_copy(values, response)

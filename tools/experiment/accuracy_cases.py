"""The prediction problems of the accuracy experiment: draws from maps, and folds of field data."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import reference_maps
from reference_data import REFERENCE_DATA_DIRECTORY

SCENARIOS = ("sparse", "dense", "classes", "fields")
SPARSE_SAMPLE_COUNT = 250
DENSE_SAMPLE_COUNTS = (1_000, 4_000, 10_000)
FIELD_FOLD_COUNT = 10
# The columns of a LimeSoDa file are x, y, the fold and three responses, and then the predictors.
FIRST_PREDICTOR_COLUMN = 6


class Problem(NamedTuple):
    """Training data, and the targets with their true values. `kind` is that of the response."""

    kind: str
    train: reference_maps.ReferenceMap
    test: reference_maps.ReferenceMap


def _select_rows(
    data: reference_maps.ReferenceMap, rows: np.ndarray
) -> reference_maps.ReferenceMap:
    """Return the `rows` of `data`, which are indices or a mask."""
    return reference_maps.ReferenceMap(*(column[rows] for column in data))


class MapDraw(NamedTuple):
    """One sample of one complete map."""

    map_name: str
    pattern: str
    sample_count: int
    seed: int

    def load_problem(self) -> Problem:
        """Return the sampled cells, and random unsampled cells as the targets."""
        data = reference_maps.load_map(self.map_name)
        row_sets = reference_maps.draw_sample(data, self.pattern, self.seed, self.sample_count)
        kind = "classes" if self.map_name in reference_maps.CLASS_MAPS else "numeric"
        return Problem(kind, *(_select_rows(data, rows) for rows in row_sets))


class FieldFold(NamedTuple):
    """One published fold, numbered from 1, of one response of a LimeSoDa field."""

    field_name: str
    response_name: str
    fold: int

    def load_problem(self) -> Problem:
        """Return the other folds as the training data, and this fold as the targets."""
        with (REFERENCE_DATA_DIRECTORY / "limesoda" / f"{self.field_name}.csv").open() as file:
            header, *rows = csv.reader(file)
        table = np.array(rows, dtype=float)
        response = table[:, header.index(f"{self.response_name}_target")]
        data = reference_maps.ReferenceMap(
            table[:, :2], response, table[:, FIRST_PREDICTOR_COLUMN:]
        )
        is_test = table[:, header.index("fold")] == self.fold
        return Problem("numeric", _select_rows(data, ~is_test), _select_rows(data, is_test))


@cache
def read_published_scores() -> dict[tuple[str, str], dict[str, str]]:
    """Return the R² of other methods by column name, for each LimeSoDa field and response."""
    with (REFERENCE_DATA_DIRECTORY.parent / "expected" / "limesoda_r2.csv").open() as file:
        return {(row["dataset"], row["response"]): row for row in csv.DictReader(file)}


def list_cases(
    scenario: str, seeds: Sequence[int], dense_seeds: Sequence[int]
) -> list[MapDraw] | list[FieldFold]:
    """Return the cases of `scenario`, which is one of `SCENARIOS`."""
    if scenario == "fields":
        folds = range(1, FIELD_FOLD_COUNT + 1)
        return [FieldFold(*key, fold) for key in read_published_scores() for fold in folds]
    map_names = (
        reference_maps.CLASS_MAPS if scenario == "classes" else reference_maps.CONTINUOUS_MAPS
    )
    if scenario == "dense":
        combinations = product(map_names, ["random"], DENSE_SAMPLE_COUNTS, dense_seeds)
    else:
        patterns = reference_maps.SAMPLING_PATTERNS
        combinations = product(map_names, patterns, [SPARSE_SAMPLE_COUNT], seeds)
    return [MapDraw(*combination) for combination in combinations]

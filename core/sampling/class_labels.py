"""Matching observed labels to the classes of a map, by name or by code."""

from __future__ import annotations

import math
from collections.abc import Mapping
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from ..data.columns import MISSING_NUMBER_TOKENS, Column, encode_labels
from ..data.label_spelling import normalise_spelling
from ..data.response import make_class_response
from ..errors import SpatialFoldsError
from ..messages import Notice, WarningNotice, format_list, tr
from .census import Census
from .map_input import MapInput


class MatchedClasses(NamedTuple):
    """The map's classes and the other observed ones, in code order.

    `codes` has shape (class_count,), with infinity for a text label that the map lacks. `observed`
    has shape (n,) and indexes the classes, with -1 for a missing label.
    """

    names: tuple[str, ...]
    codes: Array
    observed: Array
    notices: list[Notice]


def match_classes(column: Column, map_input: MapInput, census: Census) -> MatchedClasses:
    """Return the classes that occur in the map's `census`, or among the labels in `column`."""
    map_classes = map_input.list_classes(census)
    nodata = map_input.nodata
    labels = encode_labels(column, keep_na="NA" in map_classes.values())
    # This raises for a continuous field, before its values are compared with every class.
    make_class_response(column.name, labels.names)
    matched_codes = [_match_label(label, map_classes) for label in labels.names]
    # A class is a code and a name, which together sort in code order.
    label_classes: list[tuple[float, str] | None] = []
    for label, code in zip(labels.names, matched_codes):
        if code is not None:
            label_classes.append((code, map_classes[code]))
        elif (
            label.lower() in MISSING_NUMBER_TOKENS - {"none"} or _parse_code(label) in nodata.codes
        ):
            label_classes.append(None)
        else:
            code = _parse_code(label)
            label_classes.append((math.inf if code in map_classes else code, label))
    mapped_classes = [(code, map_classes[code]) for code in census.codes.tolist()]
    classes = sorted({*mapped_classes, *filter(None, label_classes)})
    names = tuple(name for _, name in classes)
    unmatched_names = [name for code, name in classes if map_classes.get(code) != name]
    if unmatched_names and matched_codes.count(None) == len(matched_codes):
        raise SpatialFoldsError(
            tr(
                "No value of '{name}' ({labels}) is a class of MAP ({classes}). Use the map's "
                "codes, or name its classes in a paletted style.",
                name=column.name,
                labels=format_list(unmatched_names),
                classes=format_list(list(map_classes.values())),
            )
        )
    # The last entry is selected by the label code -1.
    class_indices = np.array([classes.index(item) if item else -1 for item in label_classes] + [-1])
    notices = _report_unmatched_labels(unmatched_names, list(map_classes.values()))
    codes = np.array([code for code, _ in classes])
    return MatchedClasses(names, codes, class_indices[labels.codes], notices)


def _parse_code(label: str) -> float:
    """Return the number that `label` denotes, or infinity for any other text."""
    try:
        code = float(label)
    except ValueError:
        return math.inf
    return code if math.isfinite(code) and "_" not in label else math.inf


def _match_label(label: str, map_classes: Mapping[float, str]) -> float | None:
    """Return the code of the class that `label` identifies, or None if there is no unique one.

    An exact name has priority over a name with different case or spacing, and that over a number.
    A number denotes a class's name if that is numeric, and otherwise its code.
    """
    number = _parse_code(label)
    spelling = normalise_spelling(label)
    for matches_class in (
        lambda code, name: name == label,
        lambda code, name: normalise_spelling(name) == spelling,
        lambda code, name: math.isfinite(number) and _parse_code(name) == number,
        lambda code, name: math.isinf(_parse_code(name)) and code == number,
    ):
        codes = [code for code, name in map_classes.items() if matches_class(code, name)]
        if len(codes) == 1:
            return codes[0]
    return None


def _report_unmatched_labels(labels: list[str], class_names: list[str]) -> list[Notice]:
    """Return a warning about observed classes that the map lacks, with likely misspellings."""
    if not labels:
        return []
    sentences = [
        tr(
            "Observed classes that MAP does not have: {labels}. Their points count as errors, and "
            "their areas are estimated.",
            labels=format_list(labels),
        )
    ]
    sentences += [
        tr("Correct '{label}' if it denotes '{name}'.", label=label, name=name)
        for label in labels
        for name in get_close_matches(label, class_names, n=1, cutoff=0.8)
    ]
    return [WarningNotice(" ".join(sentences))]

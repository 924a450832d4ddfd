"""Detecting labels that are probably different spellings of one category."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from ..messages import Notice, WarningNotice, tr


def normalise_spelling(name: str) -> str:
    """Return `name` without distinctions of case, spacing, width or a final period."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")


def find_spelling_variants(label_names: Iterable[str]) -> list[list[str]]:
    """Return each set of labels that differ only in case, spacing, width or a final period."""
    names_by_key: dict[str, list[str]] = {}
    for name in label_names:
        names_by_key.setdefault(normalise_spelling(name), []).append(name)
    return [names for names in names_by_key.values() if len(names) > 1]


def check_label_spelling(field_name: str, label_names: Iterable[str]) -> list[Notice]:
    """Return a warning if `label_names` has spelling variants.

    They are not merged, since case distinguishes codes such as those of geological units.
    """
    variants = find_spelling_variants(label_names)
    if not variants:
        return []
    message = tr(
        "'{name}' has values that differ only in case, spacing or a final period: {label_count}, "
        "such as '{first_label}' and '{second_label}'. They are separate categories. Correct the "
        "spelling if they denote the same category.",
        name=field_name,
        label_count=sum(map(len, variants)),
        first_label=variants[0][0],
        second_label=variants[0][1],
    )
    return [WarningNotice(message)]

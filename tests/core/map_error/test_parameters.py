"""The tuned constants of the error estimate are few, documented, and all in one dataclass."""

import ast
from dataclasses import asdict
from pathlib import Path

import pytest
from spatialfolds.map_error import parameters

CONSTANTS = asdict(parameters.DEFAULT_PARAMETERS)
MODULE_PATHS = sorted(
    set(Path(parameters.__file__).parent.glob("*.py")) - {Path(parameters.__file__)}
)
# The integers of formulas, the midpoint of an interval, and a guard against division by zero.
STRUCTURAL_NUMBERS = {0, 0.5, 1, 2, 4, 1e-300}


def list_numbers(node):
    """Return the numeric literals below `node`, except those that scale a progress callback."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "").endswith("progress"):
        return []
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        return [node.value]
    return [number for child in ast.iter_child_nodes(node) for number in list_numbers(child)]


def test_there_are_at_most_25_constants():
    assert len(CONSTANTS) <= 25


@pytest.mark.parametrize("name", CONSTANTS)
def test_constant_is_one_number_with_its_value_in_the_manual(name):
    manual = (Path(__file__).parents[3] / "docs" / "map-error.md").read_text(encoding="utf-8")
    assert f"| `{name}` | {CONSTANTS[name]:,} |" in manual


@pytest.mark.parametrize("path", MODULE_PATHS, ids=lambda path: path.stem)
def test_functions_contain_no_tuned_literal(path):
    definitions = [
        node
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, (ast.FunctionDef, ast.ClassDef))
    ]
    numbers = {number for node in definitions for number in list_numbers(node)}
    assert numbers <= STRUCTURAL_NUMBERS

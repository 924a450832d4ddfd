"""Imports are acyclic and layered, and shared code is independent of individual algorithms."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest
from mount import REPOSITORY_ROOT

# A package may import only the packages that precede it.
CORE_LAYERS = (
    "space",
    "data",
    "folds",
    "storage",
    "models",
    "evaluation",
    "map_error",
    "mapping",
    "sampling",
    "reports",
)
ALGORITHM_DIRECTORY = REPOSITORY_ROOT / "algorithms"
UPPER_CASE_NAME = re.compile(r"\b[A-Z][A-Z_]*\b")


def parse_file(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def get_package(path):
    """Return the directory names that identify the package of the module at `path`."""
    directories = path.relative_to(REPOSITORY_ROOT).parts[:-1]
    return directories[: 3 if "shared" in directories else 2]


@pytest.fixture(scope="module")
def module_graph():
    """Return the modules that each module imports, including deferred and type-only imports."""
    graph = {
        path: set()
        for directory in ("provider", "algorithms", "core")
        for path in (REPOSITORY_ROOT / directory).rglob("*.py")
    }
    for path in graph:
        for node in ast.walk(parse_file(path)):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                candidates = [base, *(base / alias.name for alias in node.names)]
                graph[path] |= {stem.with_suffix(".py") for stem in candidates} & graph.keys()
    return graph


@pytest.fixture(scope="module")
def package_graph(module_graph):
    """Return the packages that each package imports, ignoring the re-exports of the public API."""
    graph = {}
    for path, imported_paths in module_graph.items():
        if path != REPOSITORY_ROOT / "core" / "__init__.py":
            package = get_package(path)
            graph.setdefault(package, set()).update(
                set(map(get_package, imported_paths)) - {package}
            )
    return graph


def test_module_imports_are_acyclic(module_graph):
    assert sum(map(len, module_graph.values())) > 500
    assert len(list(TopologicalSorter(module_graph).static_order())) == len(module_graph)


def test_package_imports_are_acyclic(package_graph):
    assert set(TopologicalSorter(package_graph).static_order()) == set(package_graph)


@pytest.mark.parametrize("package_name", CORE_LAYERS)
def test_core_package_imports_only_lower_layers(package_name, package_graph):
    higher_layers = {("core", name) for name in CORE_LAYERS[CORE_LAYERS.index(package_name) :]}
    assert package_graph["core", package_name] & higher_layers == set()


def list_strings(tree):
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def find_declared_names(function, shared_functions):
    """Return the upper-case first arguments of the calls in `function` and in its callees."""
    names = set()
    for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
        first_argument = getattr(call.args[0], "value", None) if call.args else None
        callee_name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        if callee_name in shared_functions and callee_name != function.name:
            names |= find_declared_names(shared_functions[callee_name], shared_functions)
        is_name = isinstance(first_argument, str) and UPPER_CASE_NAME.fullmatch(first_argument)
        if is_name and callee_name != "tr":
            names.add(first_argument)
    return names


def find_names_by_algorithm_id():
    """Return the names of the parameters and results that each algorithm declares."""
    shared_functions = {
        node.name: node
        for path in (ALGORITHM_DIRECTORY / "shared" / "parameters").glob("*.py")
        for node in parse_file(path).body
        if isinstance(node, ast.FunctionDef)
    }
    names_by_id = {}
    for path in ALGORITHM_DIRECTORY.glob("*.py"):
        algorithm_id = re.search(r'^    ID = "(\w+)"', path.read_text(encoding="utf-8"), re.M)
        if algorithm_id is None:
            continue
        names_by_id[algorithm_id[1]] = {
            name
            for node in ast.walk(parse_file(path))
            if isinstance(node, ast.FunctionDef) and "declare" in node.name
            for name in find_declared_names(node, shared_functions)
        }
    return names_by_id


def test_shared_code_names_no_algorithm_and_no_parameter_of_a_single_algorithm():
    names_by_id = find_names_by_algorithm_id()
    declaration_counts = Counter(name for names in names_by_id.values() for name in names)
    exclusive_names = {name for name, count in declaration_counts.items() if count == 1}
    assert {"BLOCK_LAYER", "EXCEEDANCE", "RESIDUALS", "THRESHOLD"} <= exclusive_names
    assert declaration_counts["INPUT"] > 1
    # RMSE is one algorithm's result, but also the name of a statistic in any help text.
    searched_names = exclusive_names - {"RMSE"}
    violations = [
        (path.name, text)
        for path in (ALGORITHM_DIRECTORY / "shared").rglob("*.py")
        for text in list_strings(parse_file(path))
        if text in names_by_id
        or text in exclusive_names
        or searched_names.intersection(UPPER_CASE_NAME.findall(text))
    ]
    assert violations == []

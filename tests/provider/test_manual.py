"""The manual's code blocks and links, the algorithm reference, the help texts and the demo."""

import re
import subprocess
import sys

import make_reference
import manual
import pytest
from layers import read_attributes
from mount import REPOSITORY_ROOT
from plugin_archive import install_archive


@pytest.mark.parametrize(
    "page",
    [page for page in manual.PAGES if manual.extract_code_blocks(page)],
    ids=lambda page: page.name,
)
def test_code_blocks_run_with_installed_archive(page, archive_path, tmp_path):
    profile = install_archive(archive_path, tmp_path / "profile")
    manual.run_code_blocks(page, profile, tmp_path)


def test_link_targets_exist():
    links = [
        (page, target)
        for page in manual.PAGES
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 30
    broken_links = [
        (page.name, target) for page, target in links if not (page.parent / target).exists()
    ]
    assert not broken_links


def test_demo_writes_fold_layers_and_map_image(tmp_path):
    subprocess.run(
        [sys.executable, REPOSITORY_ROOT / "tools" / "demo.py", tmp_path],
        check=True,
        capture_output=True,
    )
    # A blank image compresses to far fewer bytes.
    assert (tmp_path / "map.png").stat().st_size > 50_000
    for name in ("blockfolds", "nndm", "bufferedloo"):
        assert len(read_attributes(tmp_path / f"{name}.gpkg")["fold"]) == 200, name


def test_algorithm_reference_is_current(plugin):
    actual = make_reference.REFERENCE_PATH.read_text(encoding="utf-8")
    expected = make_reference.render_reference(plugin.provider)
    assert actual == expected, "run make generated"


def test_every_algorithm_has_help_icon_and_parameter_help(plugin):
    # The example models have no `get_help`.
    algorithms = [
        algorithm for algorithm in plugin.provider.algorithms() if hasattr(algorithm, "get_help")
    ]
    assert len(algorithms) == 22
    for algorithm in algorithms:
        assert "When not to" in algorithm.shortHelpString(), algorithm.name()
        assert not algorithm.icon().pixmap(24).isNull(), algorithm.name()
        for definition in algorithm.parameterDefinitions():
            assert definition.help(), f"{algorithm.name()}: {definition.name()}"

"""The zip archive in QGIS Desktop: dialogs, loaded layers, the inspector, and reloading."""

import sandbox
from mount import REPOSITORY_ROOT
from requirements import require_programs

CATEGORIZED = "categorizedSymbol"
GRADUATED = "graduatedSymbol"
SINGLE_SYMBOL = "singleSymbol"
PSEUDOCOLOUR = "singlebandpseudocolor"
# The renderer types of the spatial layers that one run of each algorithm loads.
EXPECTED_RENDERERS = {
    "applicability": [PSEUDOCOLOUR],
    "autocorrelationrange": [],
    "ballfolds": [CATEGORIZED],
    "blockfolds": [CATEGORIZED, CATEGORIZED],
    "bufferedloo": [GRADUATED, SINGLE_SYMBOL],
    "clusterfolds": [CATEGORIZED, CATEGORIZED],
    "comparedesigns": [CATEGORIZED],
    "crossvalidatesurface": [GRADUATED],
    "drawsample": [CATEGORIZED],
    "exportfolds": [],
    "extractfold": [SINGLE_SYMBOL] * 3,
    "installscikitlearn": [],
    "knndm": [CATEGORIZED, CATEGORIZED],
    "locationfolds": [GRADUATED],
    "mapwitherror": ["paletted", PSEUDOCOLOUR, PSEUDOCOLOUR],
    "nndm": [GRADUATED],
    "predictsurface": [PSEUDOCOLOUR],
    "randomfolds": [CATEGORIZED],
    "scorepredictions": [],
    "spacetimefolds": [CATEGORIZED],
    "validatemap": [],
}


def run_desktop_session(archive_path, output_directory):
    """Run desktop_script.py and return its results. Screenshots remain in `output_directory`."""
    require_programs("qgis", "xvfb-run", "Xvfb", "xauth", "timeout")
    profile = sandbox.Profile(output_directory / "profile", link_plugin=False)
    return profile.run_desktop_session(
        REPOSITORY_ROOT / "tests" / "support" / "desktop_script.py",
        output_directory,
        DESKTOP_ARCHIVE_PATH=str(archive_path),
    )


def assert_dialogs_ran_twice_in_background(results):
    for algorithm_name, renderer_types in EXPECTED_RENDERERS.items():
        run_results = results["runs"][algorithm_name]
        assert run_results["success_flags"] == [True, True], algorithm_name
        assert run_results["renderer_types"] == sorted(renderer_types * 2), algorithm_name
        assert run_results["task_count"] >= 2, algorithm_name


def assert_map_outputs_are_named_and_ordered(results):
    run_results = results["runs"]["mapwitherror"]
    assert {"carbon", "Scores of carbon"} <= set(run_results["layer_names"])
    assert "Map of 'carbon' – soil" in results["report_names"]
    assert "Report" not in results["report_names"]
    layer_order = [
        name for name in run_results["layer_order"] if name.startswith(("carbon", "cover"))
    ]
    expected_order = [
        "carbon: outside the area of applicability",
        "carbon",
        "carbon: expected error",
    ]
    raster_order = [name for name in layer_order if name != "carbon: whole map"]
    assert raster_order == expected_order * 2 + ["cover"]


def assert_widgets_have_expected_options(results):
    assert "presence and absence (probability)" in results["kind_widget"]["options"]
    assert "carbon" in results["time_widget"]["options"]
    assert results["time_widget"]["selection"] == ""
    assert "monitors" in results["table_dialog_options"]
    assert "Monitors by year" in results["algorithm_titles"]
    assert results["labelled_message"] == "Lower “Minimum training proportion”."


def assert_plugin_unloads_and_reloads(results):
    state_keys = ("has_provider", "has_modules", "has_action")
    assert results["unloaded_state"] == dict.fromkeys(state_keys, False)
    assert results["reloaded_state"] == dict.fromkeys(state_keys, True)
    assert results["run_after_reload"]["success_flags"] == [True, True]


# The checks share one QGIS Desktop session. Separate tests would start one per parallel worker.
def test_archive_installs_and_every_dialog_runs_in_desktop(archive_path, tmp_path):
    results = run_desktop_session(archive_path, tmp_path)
    assert_dialogs_ran_twice_in_background(results)
    assert_map_outputs_are_named_and_ordered(results)
    assert_widgets_have_expected_options(results)
    assert_plugin_unloads_and_reloads(results)

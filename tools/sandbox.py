"""Run QGIS in a temporary profile, so that the user's profile is never modified."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import mount

SETTINGS_TEMPLATE = """
[PythonPlugins]
{enabled}
processing=true
[core]
NewsFeed\\httpsfeedqgisorg\\disabled=true
[app]
news-feed\\items\\httpsfeedqgisorg\\disabled=true
news-feed\\disabled=true
[fonts]
downloadMissingFonts=false
[qgis]
checkVersion=false
[plugin-manager]
automatically-check-for-updates=false
[locale]
overrideFlag=true
userLocale={locale}
"""


class Profile:
    """A QGIS profile directory. If `link_plugin` is true, the checkout is its enabled plugin."""

    def __init__(self, directory: Path, link_plugin: bool = True, locale: str = "en_US") -> None:
        self.directory = directory
        profile_directory = directory / "profiles" / "default"
        self.plugin_directory = profile_directory / "python" / "plugins"
        self.plugin_directory.mkdir(parents=True, exist_ok=True)
        (profile_directory / "QGIS").mkdir(exist_ok=True)
        (profile_directory / "QGIS" / "QGIS3.ini").write_text(
            SETTINGS_TEMPLATE.format(enabled="spatial_folds=true" * link_plugin, locale=locale)
        )
        if link_plugin:
            (self.plugin_directory / "spatial_folds").symlink_to(mount.REPOSITORY_ROOT)
        self.environment = {
            **os.environ,
            "QT_QPA_PLATFORM": "offscreen",
            "PROJ_NETWORK": "OFF",
            "QGIS_CUSTOM_CONFIG_PATH": str(directory),
            **{f"XDG_{kind}_HOME": str(directory / kind.lower()) for kind in ("CONFIG", "DATA")},
        }

    def run_qgis_process(self, *arguments: str, **options: Any) -> subprocess.CompletedProcess[str]:
        """Run `qgis_process` with `arguments`. `options` are passed to `subprocess.run`."""
        return subprocess.run(
            [find_qgis_process(), *arguments],
            env=self.environment,
            capture_output=True,
            text=True,
            check=False,
            **options,
        )

    def run_algorithm(self, algorithm: str, **parameters: Any) -> dict[str, Any]:
        """Run an algorithm or model, and return its results. A failure raises `RuntimeError`."""
        process = self.run_qgis_process(*build_run_arguments(algorithm, parameters), "--json")
        if process.returncode:
            output = process.stdout[-2000:] + process.stderr[-2000:]
            raise RuntimeError(f"{algorithm} failed:\n{output}")
        return dict(json.loads(process.stdout[process.stdout.index("{") :])["results"])

    def run_desktop(
        self, script: Path, timeout: float = 400, **variables: str
    ) -> subprocess.CompletedProcess[str]:
        """Run `script` in QGIS Desktop under Xvfb, with `variables` added to the environment."""
        environment = {**self.environment, **variables, "QT_QPA_PLATFORM": "xcb"}
        qgis_command = [
            "qgis",
            "--nologo",
            "--noversioncheck",
            "--profiles-path",
            str(self.directory),
            "--code",
            str(script),
        ]
        return subprocess.run(
            [
                "xvfb-run",
                "-a",
                "-s",
                "-screen 0 1500x1000x24",
                "timeout",
                str(timeout),
                *qgis_command,
            ],
            env=environment,
            capture_output=True,
            text=True,
            check=False,
        )

    def run_desktop_session(
        self, script: Path, output_directory: Path, **variables: str
    ) -> dict[str, Any]:
        """Run a script that calls `desktop_session.start_session`, and return its results."""
        import_paths = [
            str(script.parent),
            str(Path(__file__).parent),
            os.environ.get("PYTHONPATH", ""),
        ]
        process = self.run_desktop(
            script,
            PYTHONPATH=os.pathsep.join(filter(None, import_paths)),
            DESKTOP_OUTPUT_DIRECTORY=str(output_directory),
            **variables,
        )
        if process.returncode:
            raise RuntimeError(f"Exit status {process.returncode}:\n{process.stderr[-3000:]}")
        results = dict(json.loads((output_directory / "results.json").read_text()))
        if "error" in results:
            raise RuntimeError(results["error"])
        return results


def find_qgis_process() -> str:
    """Return the path of the `qgis_process` executable."""
    path = shutil.which("qgis_process") or "qgis_process"
    # Debian 12's wrapper passes an option that the executable rejects.
    return f"{path}.bin" if Path(f"{path}.bin").exists() else path


def build_run_arguments(algorithm: str, parameters: dict[str, Any]) -> list[str]:
    """Return the `qgis_process` arguments for a run. A list value repeats its option."""
    algorithm_id = (
        algorithm
        if ":" in algorithm or algorithm.endswith(".model3")
        else f"spatialfolds:{algorithm}"
    )
    pairs = [
        (key, item)
        for key, value in parameters.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    return ["run", algorithm_id, *(f"--{key}={value}" for key, value in pairs)]


def start_qgis(profile: Profile) -> Any:
    """Start QGIS and Processing in this process, and return the application and the plugin.

    The caller must keep a reference to both for as long as it uses QGIS.
    """
    os.environ.update(profile.environment)
    from qgis.core import QgsApplication

    application = QgsApplication([], False)
    application.initQgis()
    from processing.core.Processing import Processing

    Processing.initialize()
    plugin = mount.import_plugin().classFactory(None)
    plugin.initProcessing()
    return application, plugin

"""Install scikit-learn: from a real package index, and from wheels that each test builds."""

import base64
import importlib.util
import os
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, urlsplit

import numpy
import pytest
import sandbox
from layers import BOUNDARY, EXAMPLE_DIRECTORY, SOIL
from map_inputs import ELEVATION
from mount import REPOSITORY_ROOT
from requirements import require_package_index

ABI_ERROR = "numpy.dtype size changed"
BROKEN_SOURCE = f"from . import _config\nraise ValueError('{ABI_ERROR}')"
# Simulates a macOS library whose code signature is valid only in the QGIS process.
QGIS_ONLY_SOURCE = "import sys\nif 'qgis.core' not in sys.modules: raise ImportError('signature')"
ENSEMBLE_SOURCE = "class RandomForestRegressor(int):\n    def fit(self, features, labels): pass"
PROXY_PASSWORD = "p@ss:w/rd"


def get_package_files(version, module_source):
    return {
        "sklearn/__init__.py": f"__version__ = '{version}'\n{module_source}",
        "sklearn/_config.py": "",
        "sklearn/tree.py": "",
        "sklearn/ensemble.py": ENSEMBLE_SOURCE,
    }


def write_wheel(directory, version, requirement="numpy>=1.0", module_source=QGIS_ONLY_SOURCE):
    """Write a minimal scikit-learn wheel. `directory` has no NumPy or SciPy wheel."""
    metadata = f"Metadata-Version: 2.1\nName: scikit-learn\nVersion: {version}\n"
    metadata += f"Requires-Dist: {requirement}\nRequires-Dist: scipy>=1.0\n"
    metadata_directory = f"scikit_learn-{version}.dist-info"
    files = {
        **get_package_files(version, module_source),
        f"{metadata_directory}/METADATA": metadata,
        f"{metadata_directory}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
        f"{metadata_directory}/RECORD": "",
    }
    with zipfile.ZipFile(directory / f"scikit_learn-{version}-py3-none-any.whl", "w") as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)


def write_broken_package(directory):
    (directory / "sklearn").mkdir(parents=True)
    for name, content in get_package_files("0.1", BROKEN_SOURCE).items():
        (directory / name).write_text(content)


def run_installer(profile):
    return profile.run_qgis_process(*sandbox.build_run_arguments("installscikitlearn", {}))


@pytest.fixture
def wheel_directory(tmp_path):
    directory = tmp_path / "index" / "scikit-learn"
    directory.mkdir(parents=True)
    return directory


@pytest.fixture
def broken_profile(tmp_path, wheel_directory):
    """Return a profile whose scikit-learn raises ValueError and whose pip uses local wheels."""
    if importlib.util.find_spec("pip") is None:
        pytest.skip("pip is not installed")
    profile = sandbox.Profile(tmp_path / "profile")
    write_broken_package(tmp_path / "site")
    profile.environment = {
        name: value
        for name, value in profile.environment.items()
        if not name.startswith("PIP_") and not name.lower().endswith("_proxy")
    }
    python_path = [str(tmp_path / "site"), profile.environment.get("PYTHONPATH", "")]
    profile.environment.update(
        PYTHONPATH=os.pathsep.join(python_path),
        PIP_CONFIG_FILE=os.devnull,
        PIP_NO_CACHE_DIR="1",
        PIP_NO_INDEX="1",
        PIP_FIND_LINKS=str(wheel_directory),
    )
    return profile


class ProxyHandler(SimpleHTTPRequestHandler):
    """An authenticating proxy that serves files from a directory and forwards no request."""

    def do_GET(self):
        token = base64.b64encode(f"analyst:{PROXY_PASSWORD}".encode()).decode()
        if self.headers["Proxy-Authorization"] == f"Basic {token}":
            self.path = urlsplit(self.path).path
            super().do_GET()
        else:
            self.send_error(407, f"Refused {self.server.echoed_text}")


@pytest.fixture
def proxy_server(broken_profile, wheel_directory):
    """Yield a loopback proxy that serves the package index to authenticated requests."""
    handler = partial(ProxyHandler, directory=wheel_directory.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.echoed_text = ""
        threading.Thread(target=server.serve_forever, daemon=True).start()
        del broken_profile.environment["PIP_NO_INDEX"]
        del broken_profile.environment["PIP_FIND_LINKS"]
        broken_profile.environment["PIP_INDEX_URL"] = f"http://127.0.0.1:{server.server_port}/"
        yield server
        server.shutdown()


def write_proxy_settings(profile, port, password):
    with (profile.directory / "profiles" / "default" / "QGIS" / "QGIS3.ini").open("a") as settings:
        settings.write(
            "[proxy]\nproxyEnabled=true\nproxyType=HttpProxy\nproxyHost=127.0.0.1\n"
            f"proxyPort={port}\nproxyUser=analyst\nproxyPassword={password}\n"
        )


@pytest.fixture
def profile_without_sklearn(tmp_path):
    """Return a profile that uses QGIS's Python without the test tools' virtual environment."""
    specification = importlib.util.find_spec("sklearn")
    if specification is not None and (
        not Path(specification.origin).is_relative_to(sys.prefix) or sys.prefix == sys.base_prefix
    ):
        pytest.skip("scikit-learn is installed in QGIS's Python")
    profile = sandbox.Profile(tmp_path / "profile")
    directories = profile.environment["PATH"].split(os.pathsep)
    profile.environment["PATH"] = os.pathsep.join(
        directory for directory in directories if not directory.startswith(sys.prefix)
    )
    return profile


def test_installation_enables_forest_without_modifying_numpy(profile_without_sklearn, tmp_path):
    require_package_index()
    profile = profile_without_sklearn
    fold_results = profile.run_algorithm("randomfolds", INPUT=SOIL, OUTPUT=tmp_path / "folds.gpkg")
    parameters = {
        "INPUT": fold_results["OUTPUT"],
        "RESPONSE": "carbon",
        "MODELS": "forest",
        "PREDICTOR_RASTERS": ELEVATION,
    }
    with pytest.raises(RuntimeError, match="Install scikit-learn"):
        profile.run_algorithm("crossvalidatesurface", **parameters)

    numpy_modification_time = Path(numpy.__file__).stat().st_mtime
    library_directory = Path(profile.run_algorithm("installscikitlearn")["FOLDER"])
    assert library_directory.is_relative_to(profile.directory)
    assert (library_directory / "sklearn").is_dir()
    assert not list(library_directory.glob("numpy*"))
    assert not list(library_directory.glob("scipy*"))
    assert Path(numpy.__file__).stat().st_mtime == numpy_modification_time
    assert profile.run_algorithm("crossvalidatesurface", **parameters)["BEST_MODEL"] == "forest"


def test_map_with_error_logs_import_error_and_succeeds(broken_profile, tmp_path):
    # The default models for a continuous response do not need scikit-learn.
    parameters = {
        "INPUT": EXAMPLE_DIRECTORY / "orchids.geojson",
        "KIND": "presence_background",
        "BOUNDARY": BOUNDARY,
        "PREDICTOR_RASTERS": ELEVATION,
        "OUTPUT_RASTER": tmp_path / "map.tif",
    }
    process = broken_profile.run_qgis_process(
        *sandbox.build_run_arguments("mapwitherror", parameters)
    )
    assert process.returncode == 0, process.stderr
    assert f"ValueError: {ABI_ERROR}" in process.stdout + process.stderr


def test_newest_compatible_release_overrides_broken_installation(broken_profile, wheel_directory):
    write_wheel(wheel_directory, "1.0")
    write_wheel(wheel_directory, "2.0")
    write_wheel(wheel_directory, "3.0", requirement="numpy>=99")
    results = broken_profile.run_algorithm("installscikitlearn")
    assert results["VERSION"] == "2.0"
    installed_names = {path.name for path in Path(results["FOLDER"]).iterdir()}
    assert installed_names == {"sklearn", "scikit_learn-2.0.dist-info"}
    # A second process detects the installed package and returns the same results.
    assert broken_profile.run_algorithm("installscikitlearn") == results


def test_broken_installation_of_version_0_2_is_replaced(broken_profile, wheel_directory):
    write_wheel(wheel_directory, "1.0")
    name = "python{}.{}-numpy{}".format(*sys.version_info[:2], numpy.__version__.split(".")[0])
    legacy_library_directory = (
        broken_profile.plugin_directory.parent / "spatialfolds-libraries" / name
    )
    write_broken_package(legacy_library_directory)
    assert broken_profile.run_algorithm("installscikitlearn")["VERSION"] == "1.0"
    assert not legacy_library_directory.exists()


@pytest.mark.parametrize("has_wheel", [True, False])
def test_incompatibility_is_not_reported_as_network_error(
    has_wheel, broken_profile, wheel_directory
):
    if has_wheel:
        write_wheel(wheel_directory, "1.0", "numpy>=99")
    error_output = run_installer(broken_profile).stderr
    assert f"NumPy {numpy.__version__} and SciPy" in error_output
    assert "Check the network" not in error_output


def test_failed_installation_leaves_no_module_path_or_file(broken_profile, wheel_directory):
    write_wheel(wheel_directory, "1.0", module_source=BROKEN_SOURCE)
    profile_path = str(broken_profile.directory / "second")
    script = f"""
import pathlib, sys, sandbox
qgis = sandbox.start_qgis(sandbox.Profile(pathlib.Path({profile_path!r})))
import processing
try:
    processing.run("spatialfolds:installscikitlearn", {{}})
except Exception as error:
    print(error)
print([name for name in [*sys.modules, *sys.path] if "sklearn" in name or "-libraries" in name])
sys.stdout.flush()
"""
    process = subprocess.run(
        [sys.executable, "-c", script],
        cwd=REPOSITORY_ROOT / "tools",
        env=broken_profile.environment,
        capture_output=True,
        text=True,
    )
    assert f"is not usable in this QGIS installation (ValueError: {ABI_ERROR})" in process.stdout, (
        process.stderr
    )
    assert process.stdout.splitlines()[-1] == "[]"
    assert not list(broken_profile.directory.rglob("spatialfolds-libraries/*"))


def test_pip_uses_the_proxy_of_qgis(broken_profile, wheel_directory, proxy_server):
    write_wheel(wheel_directory, "1.0")
    write_proxy_settings(broken_profile, proxy_server.server_port, PROXY_PASSWORD)
    assert broken_profile.run_algorithm("installscikitlearn")["VERSION"] == "1.0"


def test_network_failure_is_reported_without_the_password(broken_profile, proxy_server):
    password = "wr@ng-secret"
    proxy_server.echoed_text = f"{password} {quote(password)}"
    write_proxy_settings(broken_profile, proxy_server.server_port, password)
    process = run_installer(broken_profile)
    assert "407" in process.stderr
    assert "Check the network" in process.stderr
    assert "secret" not in process.stdout + process.stderr


def test_missing_pip_is_reported_with_alternatives(broken_profile, tmp_path):
    (tmp_path / "site" / "pip.py").write_text("raise SystemExit('No module named pip')")
    process = run_installer(broken_profile)
    assert "pip is not installed" in process.stderr
    assert "apt install python3-sklearn" in process.stderr
    assert "Traceback" not in process.stderr

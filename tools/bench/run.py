"""Run the benchmark. Each ratio compares two measurements from the same run.

Usage: run.py [--full] [--part PART] [KEYWORD ...]
With keywords, only the rows whose name contains one of them are measured.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(1, str(Path(__file__).resolve().parents[1]))

import adapter
import baselines
import gaussian_process
import inspector
import interfaces
import map_sampling
import mapping
import numpy as np
import scaling
import scipy
import size_limits
from sandbox import Profile, start_qgis

DEFAULT_PARTS = ["baselines", "maps", "python", "qgis", "inspector", "adapter"]
ALL_PARTS = [*DEFAULT_PARTS, "interfaces", "limits"]


def main() -> None:
    """Print the tables that the command line selects."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="all layouts, options and sizes")
    parser.add_argument("--part", action="append", choices=ALL_PARTS, help="only this table")
    parser.add_argument("keywords", nargs="*")
    options = parser.parse_args()
    parts = options.part or (ALL_PARTS if options.full else DEFAULT_PARTS)

    def is_selected(name: str) -> bool:
        """Return whether the row `name` contains a keyword, or there are no keywords."""
        keywords = options.keywords
        return not keywords or any(keyword.lower() in name.lower() for keyword in keywords)

    with TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        profile = Profile(directory / "profile")
        qgis_version = profile.run_qgis_process("--version").stdout.splitlines()[0]
        print(f"{qgis_version}, NumPy {np.__version__}, SciPy {scipy.__version__}")
        if "limits" in parts:
            size_limits.run_benchmark(is_selected)
        if "baselines" in parts:
            baselines.run_benchmark(profile, directory, is_selected)
        if "maps" in parts:
            mapping.run_benchmark(profile, directory, is_selected, options.full)
            map_sampling.run_benchmark(profile, directory, is_selected)
            if is_selected("gaussian_process"):
                gaussian_process.run_benchmark()
        if "inspector" in parts:
            inspector.run_benchmark(profile, directory, is_selected)
        if "python" in parts:
            scaling.run_python_benchmark(directory, is_selected, options.full)
        if {"qgis", "interfaces", "adapter"}.intersection(parts):
            application, _plugin = start_qgis(profile)
            if "qgis" in parts:
                scaling.run_qgis_benchmark(profile, directory, is_selected, options.full)
            if "interfaces" in parts:
                interfaces.run_benchmark(profile, directory, is_selected)
            if "adapter" in parts:
                adapter.run_benchmark(directory, is_selected)
            application.exitQgis()


if __name__ == "__main__":
    main()

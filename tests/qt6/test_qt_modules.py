"""The behaviour of the modules that need Qt but not QGIS."""

import sys
from pathlib import Path

import pytest
from PyQt6.QtCore import QByteArray, QDate, QDateTime, QTime


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (None, None),
        (QDate(), None),
        (QDate(2021, 3, 4), "2021-03-04"),
        (QDateTime(QDate(2021, 3, 4), QTime(5, 6, 7)), "2021-03-04T05:06:07"),
        (QTime(5, 6, 7, 80), "05:06:07.080"),
        (QByteArray(b"\x01\xff"), "01ff"),
        (2.5, 2.5),
    ],
    ids=["null", "null_date", "date", "date_time", "time", "binary", "float"],
)
def test_attribute_is_converted_to_python_scalar(import_module, value, expected):
    assert import_module("algorithms.shared.run.qt_values").convert_attribute(value) == expected


@pytest.mark.parametrize(("locale_name", "expected"), [("de_DE", "Blöcke"), ("fi_FI", "Blocks")])
def test_messages_follow_locale(import_module, locale_name, expected):
    import_module("provider.translation").load_translation(locale_name)
    assert import_module("core.messages").tr("Blocks") == expected


@pytest.fixture
def run_python(import_module):
    """Return a function that runs a Python script as a child process with REASON set."""
    run_child_process = import_module("algorithms.installer.child_process").run_child_process
    return lambda script, progress=lambda fraction: None: run_child_process(
        Path(sys.executable), ["-c", script], {"REASON": "no space"}, progress
    )


def test_successful_child_process_returns_none(run_python):
    assert run_python("print('installed')") is None


def test_failed_child_process_returns_its_output(run_python):
    assert run_python("import os, sys; sys.exit(os.environ['REASON'])") == "no space"


def test_progress_callback_cancels_child_process(run_python):
    def cancel_run(fraction):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        run_python("import time; time.sleep(600)", cancel_run)

"""Writing of outputs that consist of one text file."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ....core.progress import Progress
from ..reading.sources import LayerSource
from ..run.job import Job


def write_text(job: Job, parameter: str, text: str) -> None:
    """Write `text` in UTF-8 to the file output `parameter`."""
    path = job.algorithm.parameterAsFileOutput(job.begin_output(parameter), parameter, job.context)
    Path(path).write_text(text, encoding="utf-8")
    job.finish_output(parameter, path)


def write_report(job: Job, result: Any, source: LayerSource, progress: Progress) -> None:
    """Write the report of `result`, with the name of `source` as its subtitle."""
    write_named_report(job, result, source.name, progress)


def write_named_report(job: Job, result: Any, layer_name: str, progress: Progress) -> None:
    """Write the HTML report of `result` to REPORT, if that output is requested."""
    if not job.has_value("REPORT"):
        return
    from ....core.reports.page import check_plotting_available
    from ....core.reports.render import build_page

    job.log_messages(check_plotting_available())
    page = build_page(result, layer_name, progress)
    write_text(job, "REPORT", page.render_html(job.algorithm.replace_parameter_names))
    job.report_title = f"{page.title} – {layer_name}"

"""Parameters for a finished raster map that is sampled or validated."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterRasterLayer

from ....core.choices import KINDS
from ....core.messages import tr
from . import declare
from .declare import Parameter


def make_map_parameter(help_text: str, *, is_required: bool) -> Parameter:
    """Return the raster parameter MAP."""
    parameter = QgsProcessingParameterRasterLayer("MAP", tr("Map"), optional=not is_required)
    return declare.add_help(parameter, help_text)


def make_map_kind_parameter() -> Parameter:
    """Return KIND, the type of the mapped variable."""
    return declare.make_enum(
        "KIND",
        tr("Map type"),
        tr(
            "numeric: a continuous variable. classes: class codes. probability or "
            "presence_background: a score for presence. auto: read from the map's metadata or "
            "inferred from its cells; the run stops if they are ambiguous."
        ),
        KINDS,
        default="auto",
    )


def make_band_parameters() -> list[Parameter]:
    """Return the advanced parameters BAND and MISSING, which define the map's valid cells."""
    return declare.mark_advanced(
        declare.make_integer(
            "BAND",
            tr("Band number of the map"),
            tr("The band that contains the predictions."),
            default=1,
            minimum=1,
        ),
        declare.make_string(
            "MISSING",
            tr("NoData value"),
            tr(
                "A code for missing data that the map does not declare, such as -9999 or 0. "
                "Empty: the run stops at a suspected code. none: every number is valid."
            ),
        ),
    )

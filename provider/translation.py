"""The translation of the plugin's messages into the user's language."""

from __future__ import annotations

from pathlib import Path

from qgis.PyQt.QtCore import QLocale, QTranslator

from ..core.messages import set_translator

TRANSLATION_DIRECTORY = Path(__file__).parents[1] / "i18n"


def load_translation(locale_name: str) -> None:
    """Translate messages into the language of `locale_name`, if there is a translation for it."""
    # The translator is not installed in the application, where it would outlive the plugin.
    translator = QTranslator()
    if translator.load(QLocale(locale_name), "spatial_folds", "_", str(TRANSLATION_DIRECTORY)):
        set_translator(lambda text: translator.translate("SpatialFolds", text.encode()) or text)

"""Tooltips that show users' text literally."""

from __future__ import annotations

import html


def format_tooltip(text: str) -> str:
    """Return rich text that displays `text` unchanged, or an empty string for no tooltip."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""

"""Themes for the categories that were written without one."""

from typing import Literal

ThemeMethod = Literal["meaning", "words"]

THRESHOLD = 70
"""Percent."""

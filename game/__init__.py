"""Scorpion Solitaire."""

__version__ = "3.0.0"

TITLE = "Scorpion Solitaire"
SMALLEST_WINDOW = (800, 540)

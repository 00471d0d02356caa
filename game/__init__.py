"""Scorpion Solitaire."""

__version__ = "1.0.0"

TITLE = "Scorpion Solitaire"
SMALLEST_WINDOW = (800, 600)

"""The win: a celebration, and then the result."""

from game.scenes.win.scene import WinScene

__all__ = ["WinScene"]

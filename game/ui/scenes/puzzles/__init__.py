"""The puzzle map."""

from game.ui.scenes.puzzles.scene import PuzzlesScene

__all__ = ["PuzzlesScene"]

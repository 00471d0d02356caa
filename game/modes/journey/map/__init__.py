"""The puzzle map."""

from game.modes.journey.map.scene import PuzzlesScene

__all__ = ["PuzzlesScene"]

"""Statistics for one variant."""

from game.scenes.stats.scene import StatsScene

__all__ = ["StatsScene"]

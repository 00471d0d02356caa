"""Statistics for one variant."""

from game.ui.scenes.stats.scene import StatsScene

__all__ = ["StatsScene"]

"""Statistics for one variant."""

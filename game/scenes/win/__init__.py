"""The win: a celebration, and then the result."""

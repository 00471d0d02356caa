"""Counted deals: an attempt is saved on every move, and the statistics count it."""

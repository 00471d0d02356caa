"""Lessons and puzzles: a set table and a goal."""

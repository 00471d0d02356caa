"""Lessons, puzzles, challenges and the Journey's whole deals: each a set table and a goal."""

from game.modes import ModeSpec

SPEC = ModeSpec(
    open="opening:open_mode", tiles="tile:tiles", resume="opening:resume", stakes="stakes:stakes"
)

"""Sting: a run against the clock, with three lives and a verdict on every move."""

from game.modes import ModeSpec
from game.ui import routes

SPEC = ModeSpec(
    open="hall:open_hall",
    tiles="tile:tiles",
    resume="opening:resume",
    stakes="runs:stakes",
    routes={routes.OpenRun: "opening:open_run"},
)

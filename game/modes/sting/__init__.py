"""Sting: nine boards against the clock, with three lives, charms and twists."""

from game.modes import ModeSpec
from game.ui import routes

SPEC = ModeSpec(
    open="hall:open_hall",
    tiles="tile:tiles",
    resume="opening:resume",
    stakes="records:stakes",
    routes={routes.OpenRun: "opening:open_run"},
)

"""The presenter for each mode."""

from game.play.modes.mode import Mode
from game.ui.presenters.presenter import Presenter

PRESENTERS: dict[type[Mode], type[Presenter]] = {}


def presenter_for(mode: Mode) -> type[Presenter]:
    """That of its own class, or else of the nearest that it derives from."""
    return next((PRESENTERS[kind] for kind in type(mode).__mro__ if kind in PRESENTERS), Presenter)

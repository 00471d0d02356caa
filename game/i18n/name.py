"""The game's name, apart from the other words because the window needs it before they load."""

from game.i18n.language import _, unbroken


def game_title() -> str:
    return unbroken(_("Scorpion Solitaire"))

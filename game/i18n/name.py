"""The game's name, apart from the other words because the window needs it before they load."""

from game.i18n.language import PHRASE_BREAK, _


def game_title() -> str:
    return _("Scorpion Solitaire").replace(PHRASE_BREAK, "")

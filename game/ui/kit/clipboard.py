"""Games and results, to and from the system's clipboard."""

import pygame

from game.rules import Game, NotationError, Variant, format_game
from game.rules.parsing import SharedRun
from game.rules.reader import read_pasted, read_shared
from game.text import _
from game.ui.kit.host import Host


def copy_game(host: Host, game: Game) -> None:
    copy_text(host, format_game(game), _("Copied the game as text"))


def copy_text(host: Host, text: str, done: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        done = _("Cannot copy: {cause}").format(cause=error)
    host.say(done)


def pasted(variant: Variant) -> Game | SharedRun:
    return read_shared(_clipboard_text(), variant)


def pasted_game(variant: Variant) -> Game:
    return read_pasted(_clipboard_text(), variant)


def _clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        raise NotationError(_("the clipboard does not hold text")) from None

"""Games and results, to and from the system's clipboard."""

import pygame

from game.i18n import _
from game.rules import Game, NotationError, Variant, format_game
from game.rules.faults import Fault, Misreading
from game.rules.parsing import SharedRun
from game.rules.reader import read_shared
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
    try:
        return read_shared(pygame.scrap.get_text(), variant)
    except (pygame.error, UnicodeError):
        raise NotationError(Misreading(Fault.NO_GAME)) from None

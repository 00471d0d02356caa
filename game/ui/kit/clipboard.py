"""Games and results, to and from the system's clipboard."""

import pygame

from game.i18n import _
from game.i18n.refusals import notation_words
from game.rules import Game, NotationError, Variant, format_game
from game.rules.parsing import SharedRun
from game.rules.reader import read_shared
from game.ui.kit.host import Host


class PasteError(ValueError):
    """Its message is for the player, in their language."""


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
    except pygame.error as error:
        cause = _("The clipboard cannot be read: {cause}").format(cause=error)
    except UnicodeError:
        cause = _("What is on the clipboard is not text")
    except NotationError as error:
        cause = notation_words(error)
    raise PasteError(cause)

"""Reading a game from the system's clipboard."""

import pygame

from game.i18n import _
from game.i18n.refusals import notation_words
from game.rules import Game, NotationError, Variant
from game.rules.parsing import SharedRun
from game.rules.reader import read_shared


class PasteError(ValueError):
    """Its message is for the player, in their language."""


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

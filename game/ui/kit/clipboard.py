"""Copying games and results to the system's clipboard."""

import pygame

from game.i18n import _
from game.rules import Game, format_game
from game.ui.kit.host import Host


def copy_game(host: Host, game: Game) -> None:
    copy_text(host, format_game(game), _("Copied the game as text"))


def copy_text(host: Host, text: str, done: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        done = _("Cannot copy: {cause}").format(cause=error)
    host.say(done)

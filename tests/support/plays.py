"""Games and habits that the scene tests share."""

from dataclasses import replace
from datetime import timedelta

from game.rules import format_game, parse_game
from game.rules.cards import BY_NAME
from game.store import Attempt
from tests.support.driver import NOON
from tests.support.known import WON

# Column 4 ends in JS, so the 10♠ in column 1 can move, with the 4♦ on it.
DEAL = "scorpion 20260726"
TEN = BY_NAME["TS"]
WON_GAME = parse_game(WON[0])
WON_WASP = parse_game(next(text for text in WON if text.startswith("wasp")))


def moves(player):
    return " ".join(map(str, player.table.controller.game.played))


def win(player, game=WON_GAME, seconds=0):
    """Play a counted game to its win screen."""
    player.open(format_game(game.undo()))
    player.wait(seconds)
    player.table.play(game.moves[-1])
    player.until(lambda: player.scene == "WinScene", 0.1)


def save_win(player, days_ago=0, **facts):
    started = NOON - timedelta(days_ago)
    attempt = Attempt(WON_GAME, started, "won", 99, undone=())
    return player.session.store.save(replace(attempt, **facts))


def figures(player, variant=WON_GAME.variant):
    return player.session.store.figures(variant)


def advice(player):
    player.until(lambda: not player.table.controller.answers.thinking)
    player.frame()
    return player.table.controller.answers

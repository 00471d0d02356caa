"""Games and habits that the scene tests share."""

from datetime import timedelta

from game.modes.journey.challenges import daily_ids
from game.rules import format_game, parse_game
from game.rules.cards import BY_NAME
from game.store import Attempt, ProgressKind
from tests.support.driver import NOON
from tests.support.known import WON
from tests.support.sting import save_run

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
    return player.session.store.save(attempt._replace(**facts))


def save_challenges(player, day, *stars):
    for id, won in zip(daily_ids(day), stars, strict=False):
        player.session.store.progress.record_stars(ProgressKind.CHALLENGE, id, won, NOON)


def finish_run(player, number, boards, **figures):
    save_run(player.session.store, number, deals=boards, won=boards >= 9, finished=True, **figures)


def save_knots(player, attempt, pattern, offered, tied):
    statement, row = "INSERT INTO knots VALUES (?, ?, ?, ?)", (attempt, pattern, offered, tied)
    player.session.store.database.execute(("knots", attempt, pattern), statement, *row)


def figures(player, variant=WON_GAME.variant):
    return player.session.store.figures(variant)


def advice(player):
    player.until(lambda: not player.table.controller.answers.thinking)
    player.frame()
    return player.table.controller.answers

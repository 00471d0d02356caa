"""The table in Calm."""

from collections.abc import Iterator

from game.rules import format_game, parse_game
from tests.support.driver import Driver
from tests.support.plays import DEAL
from tests.support.sample_games import WON, careless_loss


def stops(player: Driver) -> Iterator[str]:
    player.app.change(calm=True)
    player.open("three-blind-mice 7")
    yield "calm-three-blind-mice"
    player.open(DEAL + " TS-4")
    yield "calm-table"
    player.press("more")
    yield "calm-more"
    player.press("close")
    player.open(format_game(careless_loss()))
    player.until(lambda: not player.table.controller.thinking)
    yield "calm-dead-end"
    player.press("bar-show-why")
    yield "calm-what-happened"
    game = parse_game(WON)
    player.open(format_game(game.undo()))
    player.table.play(game.moves[-1])
    player.until(lambda: player.scene == "WinScene", 0.1)
    yield "calm-win"

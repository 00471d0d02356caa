"""A game from its deal to its win."""

from collections.abc import Iterator

import pygame

from game.rules import parse_game
from game.rules.cards import BY_NAME
from tests.support.driver import Driver
from tests.support.sample_games import WON
from tests.support.tour import Moving

ATTEMPTS = 40


def stops(player: Driver) -> Iterator[str]:
    game = parse_game(WON)
    player.open("scorpion 5")
    yield "table-dealt"
    for move in game.moves[:15]:
        player.table.play(move)
        player.wait(6)
    player.key("w")
    player.key("h")
    player.until(lambda: player.table.controller.answers.hint)
    yield "table"
    player.key("escape")
    player.drag(player.card(BY_NAME["JS"]), (player.column(0)[0] + 90, 220), drop=False)
    yield "table-drag"
    player.key("escape")
    player.key("tab")
    yield "table-keys"
    for key, name in (("n", "new-deal"), ("p", "pause")):
        player.key(key)
        yield name
        player.key("escape")
    player.post(pygame.WINDOWFOCUSLOST)
    yield "away"
    player.post(pygame.WINDOWFOCUSGAINED)
    player.frame()
    player.press("more")
    yield "more"
    player.key("escape")
    chained = ""
    for move in game.moves[15:-1]:
        player.table.play(move)
        if player.table.controller.tally.last.chain == 3 and not chained:
            player.wait(0.5)
            yield Moving(chained := "table-chain")
    yield "table-finish"
    player.table.play(game.moves[-1])
    player.until(lambda: player.scene == "WinScene", 0.1)
    player.wait(1.4)
    yield Moving("win-celebration")
    yield "win"

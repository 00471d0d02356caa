"""The menu and the pages that it leads to."""

from collections.abc import Iterator
from datetime import timedelta

from game.play.deals import daily_deal
from game.rules import SCORPION_II
from tests.support.driver import NOON, Driver

ATTEMPTS = 400


def stops(player: Driver) -> Iterator[str]:
    player.open("three-blind-mice 4294967295")
    player.table.play(player.table.controller.position.legal_moves()[0])
    player.key("n")
    player.press("level", "any")
    player.press("guard")
    yield "new-deal-at-stake"
    player.press("guard")
    player.key("escape")
    daily = daily_deal(SCORPION_II, NOON.date() - timedelta(1))
    player.open(f"scorpion-ii {daily.number} stock")
    player.key("m")
    player.open("wasp 5 stock")
    player.key("m")
    yield "menu"
    player.press("stats")
    yield "stats"
    player.press("history")
    yield "history"
    player.key("m")
    player.press("new-deal")
    player.press("by-number")
    yield "number"
    player.key("escape")
    player.press("trophies")
    yield "trophies"
    player.press("trophy-sting-untouched")
    yield "trophies-unearned"
    player.press("trophy-climber")
    yield "trophies-prize"
    player.key("escape")
    player.paste("wasp 7")
    yield "confirm"
    player.key("escape")
    player.key("f1")
    for page in player.find("page").parts:
        player.press("page", page.id)
        yield f"help-{page.id}"

"""The table in Calm."""

from collections.abc import Iterator

from tests.support.driver import Driver
from tests.support.plays import DEAL


def stops(player: Driver) -> Iterator[str]:
    player.app.change(calm=True)
    player.open("three-blind-mice 7")
    yield "calm-three-blind-mice"
    player.open(DEAL + " TS-4")
    yield "calm-table"
    player.press("more")
    yield "calm-more"

"""The deals of a Sting run. A run's number gives the same deals everywhere, in every release."""

from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from itertools import chain, count, repeat
from typing import NamedTuple

from game.paths import asset
from game.rules.levels import EASY, HARD, LEVELS, MEDIUM
from game.solver.catalogue import decode

LIST = "deals/sting.bin"
# Every deal after these is Hard. A casual run sees three to six deals.
_OPENING = (EASY, MEDIUM, MEDIUM)


class StingDeal(NamedTuple):
    """A winnable Scorpion deal."""

    number: int
    level: str


def sting_deals(run: int) -> Iterator[StingDeal]:
    """Endless. No deal comes twice until every Hard one has been played."""
    queues = {level: _queue(run, level) for level in LEVELS}
    return (StingDeal(next(queues[level]), level) for level in chain(_OPENING, repeat(HARD)))


def _queue(run: int, level: str) -> Iterator[int]:
    numbers = [number for number, grade in _frozen() if grade == level]
    for lap in count():
        digests = {each: sha256(f"{run}:{lap}:{each}".encode()).digest() for each in numbers}
        yield from sorted(numbers, key=digests.__getitem__)


@cache
def _frozen() -> tuple[tuple[int, str], ...]:
    return tuple(decode(asset(LIST).read_bytes()))

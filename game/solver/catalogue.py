"""Winnable deals, graded in advance: those that New deal draws on, and the daily ones."""

import random
import struct
from collections.abc import Collection, Iterable, Iterator
from datetime import date, timedelta
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import Literal

from game.paths import asset
from game.rules import Variant
from game.rules.levels import HARD, LEVELS

FIRST_DAILY = date(2026, 1, 1)

# "fair" names those Hard deals of "new" that a careful player usually wins.
Listing = Literal["new", "daily", "fair"]

# A file is a row of these words, each a deal number above two bits of level.
_WORD = struct.Struct("<I")
_LEVEL_BITS = 2
_NUMBER_LIMIT = 1 << (8 * _WORD.size - _LEVEL_BITS)


def pick_deals(
    variant: Variant,
    level: str | None,
    count: int,
    played: Collection[int] = (),
    rng: random.Random | None = None,
) -> list[int]:
    """Distinct deals of a level, or of any. Played ones come only when the others run out.

    Hard serves its fair deals first.
    """
    if level is not None and level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}, not {level}")
    fresh: list[int] = []
    repeats: list[int] = []
    for number, grade in _served(variant, level, rng or random.Random()):
        if len(fresh) == count:
            break
        if level in (None, grade):
            (repeats if number in played else fresh).append(number)
    numbers = fresh + repeats
    if not 0 <= count <= len(numbers):
        kind = f"{level} {variant.title}" if level else variant.title
        raise ValueError(f"the catalogue holds {len(numbers):,} {kind} deals, not {count:,}")
    return numbers[:count]


def level_of(variant: Variant, number: int) -> str | None:
    """The level of a catalogue or daily deal; None for any other."""
    found = _find(_read(variant, "daily"), number) or _find(_read(variant, "new"), number)
    return found[1] if found else None


def daily_deal(variant: Variant, day: date) -> int:
    """The date's deal number. The list starts again after more than 30 years."""
    if day < FIRST_DAILY:
        raise ValueError(f"daily deals start on {FIRST_DAILY}, so {day} has none")
    words = _read(variant, "daily")
    return _entry(words, (day - FIRST_DAILY).days % _length(words))[0]


def daily_deals(variant: Variant, last: date) -> list[int]:
    """The deal number of each date from the first daily's to `last`."""
    days = max(0, (last - FIRST_DAILY).days + 1)
    words = islice(cycle(_WORD.iter_unpack(_read(variant, "daily"))), days)
    return [word >> _LEVEL_BITS for (word,) in words]


def daily_date(variant: Variant, number: int) -> date | None:
    """The first date that has this deal."""
    found = _find(_read(variant, "daily"), number)
    return FIRST_DAILY + timedelta(found[0]) if found else None


def listed(variant: Variant, listing: Listing) -> dict[int, str]:
    """The level of each deal, in the order of its file."""
    return dict(decode(_read(variant, listing)))


def path_of(variant: Variant, listing: Listing) -> Path:
    return asset(f"deals/{variant.name}-{listing}.bin")


def encode(deals: Iterable[tuple[int, str]]) -> bytes:
    """The bytes of a file that lists these deal numbers and levels."""
    return b"".join(
        _WORD.pack(number << _LEVEL_BITS | LEVELS.index(level)) for number, level in deals
    )


def decode(words: bytes) -> Iterator[tuple[int, str]]:
    return (_entry(words, index) for index in range(_length(words)))


@cache
def _read(variant: Variant, listing: Listing) -> bytes:
    return path_of(variant, listing).read_bytes()


def _length(words: bytes) -> int:
    return len(words) // _WORD.size


def _entry(words: bytes, index: int) -> tuple[int, str]:
    number, level = divmod(_WORD.unpack_from(words, index * _WORD.size)[0], 1 << _LEVEL_BITS)
    return number, LEVELS[level]


def _find(words: bytes, number: int) -> tuple[int, str] | None:
    """The deal's index and level. Searching the raw bytes spares the launch building a table."""
    for level in LEVELS if 0 <= number < _NUMBER_LIMIT else ():
        word, at = encode([(number, level)]), -1
        while (at := words.find(word, at + 1)) >= 0:
            if at % _WORD.size == 0:
                return at // _WORD.size, level
    return None


def _served(variant: Variant, level: str | None, rng: random.Random) -> Iterator[tuple[int, str]]:
    first = _read(variant, "fair") if level == HARD else b""
    yield from _shuffled(first, rng)
    served = set(decode(first))
    yield from (each for each in _shuffled(_read(variant, "new"), rng) if each not in served)


def _shuffled(words: bytes, rng: random.Random) -> Iterator[tuple[int, str]]:
    """Every entry in a random order, shuffling only as far as is read."""
    swapped: dict[int, int] = {}
    for last in reversed(range(_length(words))):
        index = rng.randint(0, last)
        yield _entry(words, swapped.get(index, index))
        swapped[index] = swapped.get(last, last)

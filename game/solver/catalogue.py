"""Winnable deals, graded in advance: those that New deal draws on, and the daily ones."""

import random
import sys
from array import array
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Literal

from game.paths import asset
from game.rules import Variant

LEVELS = ("easy", "medium", "hard")
FIRST_DAILY = date(2026, 1, 1)

Listing = Literal["new", "daily"]

# A file is a row of little-endian 32-bit words, each a deal number above two bits of level.
_LEVEL_BITS = 2


def pick_deals(
    variant: Variant,
    level: str | None,
    count: int,
    played: Collection[int] = (),
    rng: random.Random | None = None,
) -> list[int]:
    """Distinct deals of a level, or of any. Played ones come only when the others run out."""
    if level is not None and level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}, not {level}")
    numbers = [number for number, grade in listed(variant, "new").items() if level in (None, grade)]
    if not 0 <= count <= len(numbers):
        kind = f"{level} {variant.title}" if level else variant.title
        raise ValueError(f"the catalogue holds {len(numbers):,} {kind} deals, not {count:,}")
    sample = (rng or random.Random()).sample
    used = set(played)
    fresh = [number for number in numbers if number not in used]
    if count <= len(fresh):
        return sample(fresh, count)
    repeats = [number for number in numbers if number in used]
    return sample(fresh, len(fresh)) + sample(repeats, count - len(fresh))


def level_of(variant: Variant, number: int) -> str | None:
    """The level of a catalogue or daily deal; None for any other."""
    return listed(variant, "new").get(number) or listed(variant, "daily").get(number)


def daily_deal(variant: Variant, day: date) -> int:
    """The list starts again once it runs out, after more than 30 years."""
    if day < FIRST_DAILY:
        raise ValueError(f"daily deals start on {FIRST_DAILY}, so {day} has none")
    words = _words(variant, "daily")
    return words[(day - FIRST_DAILY).days % len(words)] >> _LEVEL_BITS


def daily_date(variant: Variant, number: int) -> date | None:
    """The first date that has this deal."""
    level = listed(variant, "daily").get(number)
    if level is None:
        return None
    return FIRST_DAILY + timedelta(_words(variant, "daily").index(_word(number, level)))


@cache
def listed(variant: Variant, listing: Listing) -> dict[int, str]:
    """The level of each deal, in the order of its file."""
    mask = (1 << _LEVEL_BITS) - 1
    return {word >> _LEVEL_BITS: LEVELS[word & mask] for word in _words(variant, listing)}


def path_of(variant: Variant, listing: Listing) -> Path:
    return asset(f"deals/{variant.name}-{listing}.bin")


def encode(deals: Iterable[tuple[int, str]]) -> bytes:
    """The bytes of a file that lists these deal numbers and levels."""
    return b"".join(_word(number, level).to_bytes(4, "little") for number, level in deals)


def _word(number: int, level: str) -> int:
    return number << _LEVEL_BITS | LEVELS.index(level)


@cache
def _words(variant: Variant, listing: Listing) -> "array[int]":
    words = array("I", path_of(variant, listing).read_bytes())
    if sys.byteorder == "big":
        words.byteswap()
    return words

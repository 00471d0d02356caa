"""The challenges: those of the Journey, and each date's three.

`python -m tools.make_challenges` writes their two files.
"""

from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from itertools import permutations
from typing import NamedTuple, Self

from game.paths import asset
from game.rules import Game, Move, parse_game
from game.rules.cards import SUITS
from game.rules.notation import parse_move
from game.solver.goals import Goal, parse_goal

JOURNEY_FILE, DAILY_FILE = "challenges.txt", "daily-challenges.txt"
FIRST_DAY = date(2026, 1, 1)
A_DAY = 3
# The daily file holds this many days. Each time round it, the suits are changed.
DAYS_IN_A_ROUND = 371
# Moves over par that still earn two stars.
NEAR_PAR = 2

_SUIT_ORDERS = tuple(map("".join, permutations(SUITS)))
# Neighbours in that list look alike, so each round goes this far along it.
_STRIDE = 7


class Challenge(NamedTuple):
    """A table with a goal, and a shortest `line` to it, whose length is the par.

    `text` is its game text, which is read only when the cards are wanted.
    """

    id: str
    goal: Goal
    line: tuple[Move, ...]
    text: str

    @property
    def game(self) -> Game:
        return parse_game(self.text)

    @property
    def par(self) -> int:
        return len(self.line)

    @property
    def variant_name(self) -> str:
        return self.text.partition(" ")[0]

    @classmethod
    def from_row(cls, row: str) -> Self:
        id_, goal, target, line, text = row.split(" ", 4)
        return cls(id_, parse_goal(goal, target), tuple(map(parse_move, line.split(","))), text)

    def as_row(self) -> str:
        line = ",".join(map(str, self.line))
        return f"{self.id} {self.goal.name} {self.goal.target} {line} {self.text}"


def challenge_stars(par: int, moves: int, helped: bool) -> int:
    """What reaching the goal in that many moves earns."""
    if helped or moves > par + NEAR_PAR:
        return 1
    return 3 if moves <= par else 2


@cache
def of_the_journey() -> dict[str, Challenge]:
    """By id, in the order of the map."""
    return {each.id: each for each in map(Challenge.from_row, _rows(JOURNEY_FILE))}


def daily_ids(day: date) -> tuple[str, ...]:
    """The ids of a date's three, such as 2026-07-26-1. It reads no file."""
    return tuple(f"{day.isoformat()}-{number}" for number in range(1, A_DAY + 1))


def of_the_day(day: date) -> tuple[Challenge, ...]:
    """A date's three, easiest first. There are none before `FIRST_DAY`."""
    if day < FIRST_DAY:
        return ()
    rounds, place = divmod((day - FIRST_DAY).days, DAYS_IN_A_ROUND)
    suits = str.maketrans(SUITS, _suits_in(rounds))
    rows = _rows(DAILY_FILE)[place * A_DAY : (place + 1) * A_DAY]
    return tuple(
        Challenge.from_row(row.translate(suits))._replace(id=id_)
        for id_, row in zip(daily_ids(day), rows, strict=True)
    )


def day_of(id_: str) -> date | None:
    """The date of a daily challenge, or None for any other id."""
    with suppress(ValueError):
        day = date.fromisoformat(id_.rpartition("-")[0])
        if day >= FIRST_DAY and id_ in daily_ids(day):
            return day
    return None


def find(id_: str) -> Challenge | None:
    if day := day_of(id_):
        return of_the_day(day)[daily_ids(day).index(id_)]
    return of_the_journey().get(id_)


def id_of_table(text: str, today: date) -> str | None:
    """The id of the challenge that starts from this game text, if any.

    Daily challenges come round again, so for those it is the date nearest today.
    """
    if id_ := next((each.id for each in of_the_journey().values() if each.text == text), None):
        return id_
    first = max(0, (today - FIRST_DAY).days // DAYS_IN_A_ROUND - len(_SUIT_ORDERS) // 2)
    for rounds in range(first, first + len(_SUIT_ORDERS)):
        row = _daily_rows_by_text().get(text.translate(str.maketrans(_suits_in(rounds), SUITS)))
        if row is not None:
            place, index = divmod(row, A_DAY)
            return daily_ids(FIRST_DAY + timedelta(rounds * DAYS_IN_A_ROUND + place))[index]
    return None


def _suits_in(rounds: int) -> str:
    """What the suits become after that many rounds. In a row, only suits use those capitals."""
    return _SUIT_ORDERS[rounds * _STRIDE % len(_SUIT_ORDERS)]


@cache
def _daily_rows_by_text() -> dict[str, int]:
    return {row.split(" ", 4)[-1]: index for index, row in enumerate(_rows(DAILY_FILE))}


@cache
def _rows(name: str) -> list[str]:
    return asset(name).read_text(encoding="ascii").splitlines()

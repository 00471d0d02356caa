"""Which deal to play next."""

import random
from collections.abc import Collection
from datetime import date
from typing import NamedTuple, Self

from game.rules import Game, Variant
from game.rules.deals import MAX_DEAL
from game.rules.levels import ANY
from game.solver import catalogue
from game.store import Attempt, Summary


class Deal(NamedTuple):
    variant: Variant
    number: int
    level: str = ANY
    daily: date | None = None

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        game = attempt.game
        assert game.number is not None, "a set table is never an attempt"
        return cls(game.variant, game.number, attempt.level, attempt.daily)

    @classmethod
    def of_summary(cls, summary: Summary) -> Self:
        return cls(summary.variant, summary.number, summary.level, summary.daily)

    def is_in(self, game: Game) -> bool:
        return (self.variant, self.number) == (game.variant, game.number)


def fresh_deal(variant: Variant, level: str, played: Collection[int], rng: random.Random) -> Deal:
    if level != ANY:
        return Deal(variant, catalogue.pick_deals(variant, level, 1, played, rng)[0], level)
    while (number := rng.randint(0, MAX_DEAL)) in played:
        pass
    return Deal(variant, number)


def daily_deal(variant: Variant, day: date) -> Deal:
    number = catalogue.daily_deal(variant, day)
    return Deal(variant, number, catalogue.level_of(variant, number) or ANY, day)


def numbered_deal(variant: Variant, number: int, today: date) -> Deal:
    """A typed or pasted number. A friend's daily counts as that daily once its day has come."""
    day = catalogue.daily_date(variant, number)
    level = catalogue.level_of(variant, number) or ANY
    return Deal(variant, number, level, day if day and day <= today else None)

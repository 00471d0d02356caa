"""The boards and offers of a run. Its number gives the same ones everywhere."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple, TypeVar

from game.modes.sting.charms import CHARMS, Family
from game.modes.sting.standing import BOARDS_AN_ACT, BOARDS_TO_WIN, MOST_LIVES
from game.modes.sting.twists import TWISTS
from game.paths import asset
from game.rules import Card, Game, Position, parse_game
from game.rules.cards import SUITS

BOARD_LIST = "sting.txt"
# The cards on each board. Every later act is like the third.
SIZES = (28, 28, 28, 32, 36, 32, 40, 52, 40)
# After the win, each act costs a life.
MOST_BOARDS = BOARDS_TO_WIN + MOST_LIVES * BOARDS_AN_ACT
# A run drawn at random is below every date's number.
LAST_DRAWN_RUN = 9_999_999
# A charm that needs others is not among this many first offers.
_EARLY_OFFERS = 2

T = TypeVar("T")


class RunBoard(NamedTuple):
    """A winnable game with no moves, its twist, and the order of suits that the twist asks for."""

    game: Game
    twist: str = ""
    suit_order: str = ""

    def leads_to(self, position: Position) -> bool:
        """Whether every card lies where this board has it, or where a move could have put it."""
        start = self.game.positions[0]
        if position.lowest != start.lowest or position.won:
            return False
        dealt = {pair for cards in start.columns for pair in pairwise(cards)}
        return all(
            card.goes_on(under) or (under, card) in dealt or card in start.stock
            for cards in position.columns
            for under, card in pairwise(cards)
        )


def daily_run(day: date) -> int:
    """A date's run has the date for its number: 20260726."""
    return day.year * 10_000 + day.month * 100 + day.day


def like_stage(stage: int) -> int:
    """The board among the first nine that this one is like."""
    return min(stage, BOARDS_TO_WIN - BOARDS_AN_ACT + stage % BOARDS_AN_ACT)


@lru_cache(maxsize=2 * MOST_BOARDS)
def twist_at(number: int, stage: int) -> str:
    """The id of the board's twist, or nothing. None comes twice before all have come."""
    act, place = divmod(stage, BOARDS_AN_ACT)
    if place < BOARDS_AN_ACT - 1:
        return ""
    return _shuffled(TWISTS, number, "twists")[act % len(TWISTS)]


@lru_cache(maxsize=2 * MOST_BOARDS)
def board_at(number: int, stage: int) -> RunBoard:
    """A board of the list, with its suits renamed and its columns in a new order."""
    name = twist_at(number, stage)
    twist = TWISTS.get(name)
    pool = f"{twist.pool if twist else 'open'}-{SIZES[like_stage(stage)]}"
    texts = _pools()[pool]
    first = int.from_bytes(_digest(number, pool))
    table = parse_game(texts[(first + stage) % len(texts)]).position
    suits = "".join(_shuffled(SUITS, number, stage))
    # The stock falls on the first columns, so those stay where they are.
    fixed = len(table.stock)
    order = [*range(fixed), *_shuffled(range(fixed, len(table.columns)), number, stage)]

    def renamed(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(Card(rank, suits[SUITS.index(suit)]) for rank, suit in cards)

    table = replace(
        table,
        variant=(twist and twist.variant) or table.variant,
        columns=tuple(renamed(table.columns[column]) for column in order),
        hidden=tuple(table.hidden[column] for column in order),
        stock=renamed(table.stock),
        reserve=renamed(table.reserve),
    )
    # The open boards of the list can all be finished in the order of SUITS.
    return RunBoard(Game.set_out(table), name, suits if twist and twist.orders_suits else "")


def offer_at(number: int, stage: int) -> tuple[str, ...]:
    """The charms offered before this board: one of each family, and none twice before the win."""
    won, offer = stage >= BOARDS_TO_WIN, []
    for family in Family:
        kin = (id_ for id_, charm in CHARMS.items() if charm.family is family)
        order = _shuffled((id_ for id_ in kin if CHARMS[id_].stacks or not won), number, won)
        too_soon = {id_ for id_ in order[:_EARLY_OFFERS] if CHARMS[id_].needs_others}
        order.sort(key=too_soon.__contains__)
        offer.append(order[(stage - 1) % len(order)])
    return tuple(offer)


def _shuffled(items: Iterable[T], *seed: object) -> list[T]:
    return sorted(items, key=lambda item: _digest(*seed, item))


def _digest(*parts: object) -> bytes:
    return sha256(":".join(map(str, parts)).encode()).digest()


@cache
def _pools() -> dict[str, list[str]]:
    """The text of each board, by the name of its pool."""
    pools = defaultdict(list)
    for line in asset(BOARD_LIST).read_text("ascii").splitlines():
        pool, text = line.split(" ", 1)
        pools[pool].append(text)
    return dict(pools)

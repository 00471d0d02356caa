"""How a run stands, and the values that charms and twists read and return."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.rules import Card

LIVES, MOST_LIVES = 3, 5
START_SECONDS = 120.0
BOARDS_AN_ACT, BOARDS_TO_WIN = 3, 9


class Deed(NamedTuple):
    """What a move did on the table. `points` is before any multiplier.

    It `links` if the move before made it possible. `carried` counts the cards that rode on `card`.
    `thought` is the seconds that the player took, or None if the board played it by itself.
    """

    card: Card | None = None
    points: int = 0
    homes: int = 0
    links: bool = False
    carried: int = 0
    emptied: bool = False
    finished: str = ""
    thought: float | None = None


class Held(NamedTuple):
    """A charm that the player holds, with the run's counts from when it was taken."""

    id: str
    stings: int
    suits: int


class OnBoard(NamedTuple):
    """What has happened on the board in play. Suits are letters, in order."""

    twist: str = ""
    suit_order: str = ""
    finished: str = ""
    moves: int = 0
    last_card: Card | None = None
    emptied: int = 0
    blunders: int = 0
    chains_saved: int = 0


class Standing(NamedTuple):
    """A run's figures. `stage` is the board in play, from 0, and `suits` counts those finished."""

    stage: int = 0
    lives: int = LIVES
    seconds: float = START_SECONDS
    score: int = 0
    chain: int = 0
    longest_chain: int = 0
    stings: int = 0
    suits: int = 0
    charms: tuple[Held, ...] = ()
    board: OnBoard = OnBoard()

    @property
    def act(self) -> int:
        return self.stage // BOARDS_AN_ACT

    @property
    def won(self) -> bool:
        return self.stage >= BOARDS_TO_WIN


class Effect(NamedTuple):
    """What a charm or twist does when it fires. `points` are added before `times` multiplies."""

    points: int = 0
    times: float = 1
    seconds: float = 0
    lives: int = 0


class Moment(NamedTuple):
    """All that a charm or twist may know. `fired` counts those that have fired before it."""

    run: Standing
    deed: Deed
    held: Held
    fired: int


Hook = Callable[[Moment], Effect | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Power:
    """A charm or a twist: a hook for each occasion on which it may fire.

    `quiet` is asked when a move would break the chain, and `blunder` when one would sting: any
    effect prevents that. `pace` multiplies the speed of the clock. `name` and `line` are English.
    """

    name: str
    line: str
    move: Hook | None = None
    quiet: Hook | None = None
    blunder: Hook | None = None
    clear: Hook | None = None
    take: Hook | None = None
    time_up: Hook | None = None
    pace: float = 1

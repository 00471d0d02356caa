"""The figures of a Sting run, and its record. `tools/tune_sting.py` shows what they lead to."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from typing import Any, NamedTuple, Self

from game.modes.sting.deals import sting_deals
from game.play.deals import Deal
from game.play.session import Session, Stake
from game.rules import SCORPION, Game, Move, format_game, parse_game
from game.rules.notation import parse_move
from game.rules.score import AwardKind, Scoring
from game.store import Run

LIVES = 3
START_SECONDS = 90.0
LOW_SECONDS = 20.0
SECONDS_EARNED = {AwardKind.HOME: 2.0, AwardKind.TURN: 1.0}
SECONDS_A_DEAL = 15.0
# Each deal earns this share of the time that the one before did, so all the time to be had is
# finite, and every run ends.
FADE = 0.8
# Times the number of deals cleared.
POINTS_A_DEAL = 5_000
# A run drawn at random is below every date's number.
LAST_DRAWN_RUN = 9_999_999
_AHEAD = 10


def daily_run(day: date) -> int:
    """A date's run has the date for its number: 20260726."""
    return day.year * 10_000 + day.month * 100 + day.day


def new_run(session: Session, number: int | None = None) -> Run:
    """A run that has yet to begin. The one under way, if any, ends as it stands."""
    if before := session.store.runs.under_way():
        session.store.runs.save(replace(before, finished=True))
    number = session.rng.randint(1, LAST_DRAWN_RUN) if number is None else number
    daily = session.today() if number == daily_run(session.today()) else None
    return Run(number, session.now(), daily, session.settings.sting_untimed, seconds=START_SECONDS)


def stakes(session: Session, game: Game) -> Iterator[Stake]:
    """The deals of the run under way get no help, so far and for a good way ahead."""
    if run := session.store.runs.under_way():
        numbers = {deal.number for deal in islice(sting_deals(run.number), run.deals + _AHEAD)}
        dealt = game.variant is SCORPION and game.number in numbers
        if dealt or game.set_table in RunState.of(run).game.positions:
            yield Stake(None, under_way=True)


def deal_at(run: Run) -> Deal:
    """The deal that the run has come to."""
    number, level = next(islice(sting_deals(run.number), run.deals, None))
    return Deal(SCORPION, number, level)


def seconds_for(scoring: Scoring, cleared: int) -> float:
    return sum(SECONDS_EARNED.get(award.kind, 0.0) for award in scoring.awards) * FADE**cleared


class Checkpoint(NamedTuple):
    """The clock and the score as they were just before a move."""

    seconds: float
    score: int


@dataclass
class RunState:
    """What a run needs to resume, besides its figures.

    `barred` has the losing moves that were taken back, each with the count of moves before it.
    """

    game: Game
    checkpoints: list[Checkpoint] = field(default_factory=list)
    barred: set[tuple[int, Move]] = field(default_factory=set)
    chain_breaks: set[int] = field(default_factory=set)

    @classmethod
    def of(cls, run: Run) -> Self:
        """A state that cannot be read starts its deal again."""
        deal = deal_at(run)
        try:
            state = cls(
                parse_game(run.state["game"]),
                [Checkpoint(float(a), int(b)) for a, b in run.state["checkpoints"]],
                {(int(cursor), parse_move(move)) for cursor, move in run.state["barred"]},
                set(map(int, run.state.get("chain_breaks", ()))),
            )
            if deal.is_in(state.game) and len(state.checkpoints) == state.game.cursor:
                return state
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
            pass
        return cls(Game.start(deal.variant, deal.number))

    def written(self) -> dict[str, Any]:
        return {
            "game": format_game(self.game),
            "checkpoints": [(round(seconds, 2), score) for seconds, score in self.checkpoints],
            "barred": sorted((cursor, str(move)) for cursor, move in self.barred),
            "chain_breaks": sorted(self.chain_breaks),
        }

"""A run: its number and a log of what the player did and when. All else follows by replay."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from game.modes.sting import ledger
from game.modes.sting.boards import MOST_BOARDS, RunBoard, board_at, offer_at
from game.modes.sting.ledger import RunChange
from game.modes.sting.standing import BOARDS_TO_WIN, LIVES, Deed, OnBoard, Standing
from game.rules import Card, Game, Move, Position
from game.rules.notation import parse_move
from game.rules.score import AwardKind, Tally, tallies

# With no clock, the seconds stay here: too many to run out, and too few to sell.
_STOPPED_AT = 60.0
_FIRST_STANDING = Standing()


class Act(StrEnum):
    """What an entry of the log records."""

    PLAY = "play"  # a move that kept the win
    KNOT = "knot"  # a move that tied a visible knot, and was taken back
    LOSE = "lose"  # any other losing move, taken back
    SAFE = "safe"  # the moves with which a board that cannot be lost finishes itself
    TAKE = "take"  # a charm, by its id
    TIME_UP = "time up"
    GIVE_UP = "give up"


class LogEntry(NamedTuple):
    """`ms` is how long the clock had run for, in milliseconds since the first move."""

    ms: int
    act: Act
    what: str = ""


class Ending(StrEnum):
    STUNG = "stung"
    VENOM = "venom"
    TIME = "time"
    GAVE_UP = "gave up"


class Sting(NamedTuple):
    """A blunder that cost a life. `game` ends just before it."""

    stage: int
    game: Game
    move: Move


class HeadStart(NamedTuple):
    """Where a run began that was under way in data format 2. `stung` cards cannot sting again."""

    game: Game | None
    seconds: float
    score: int
    cleared: int
    stings: int
    longest_chain: int
    stung: frozenset[Card | None]


@dataclass(frozen=True, slots=True)
class Run:
    """A run as it stands after its log. It is immutable: `after` gives the next.

    Make one with `Run.start`. `standing` is as it was at the last entry of the log. `change` is
    what that entry did, and `clearing` what clearing the board did after it. `opening` is the
    standing at the board's start, and `deeds` its moves, with None for a blunder. While `choosing`
    a charm, `game` is still the board that was cleared.
    """

    number: int
    untimed: bool
    standing: Standing
    board: RunBoard
    game: Game
    tally: Tally
    change: RunChange
    clearing: RunChange | None = None
    log: tuple[LogEntry, ...] = ()
    opening: Standing = _FIRST_STANDING
    deeds: tuple[Deed | None, ...] = ()
    cleared: int = 0
    barred: frozenset[Move] = frozenset()
    stung: frozenset[Card | None] = frozenset()
    stings: tuple[Sting, ...] = ()
    finishing: tuple[Move, ...] = ()
    last_move_ms: int = 0
    choosing: bool = False
    ending: Ending | None = None

    @classmethod
    def start(cls, number: int, untimed: bool = False, head_start: HeadStart | None = None) -> Self:
        board, standing = board_at(number, 0), _FIRST_STANDING
        run = cls(
            number, untimed, standing, board, board.game, _tally(board.game), RunChange(standing)
        )
        return run._given(head_start) if head_start else run

    def replay(self, log: Iterable[LogEntry]) -> Self:
        """The run after these entries, or after those before the first that is damaged."""
        run = self
        for entry in log:
            try:
                run = run.after(entry)
            except ValueError:
                break
        return run

    @property
    def ms(self) -> int:
        return self.log[-1].ms if self.log else 0

    @property
    def offer(self) -> tuple[str, ...]:
        """The charms to choose from, if it is time to."""
        return offer_at(self.number, self.standing.stage) if self.choosing else ()

    def seconds_at(self, ms: int) -> float:
        """The seconds left on the clock, if nothing happens until then."""
        return self._standing_at(ms).seconds

    def would_have_added(self, charm: str) -> int:
        """The points that the charm would have added to the board just cleared."""
        with_it = ledger.took(self.opening, charm).standing
        return ledger.rescored(with_it, self.deeds) - ledger.rescored(self.opening, self.deeds)

    def holds(self, position: Position) -> bool:
        """Whether the position comes from one of the run's boards, past or to come."""
        boards = (board_at(self.number, stage) for stage in range(MOST_BOARDS))
        return self.board.leads_to(position) or any(each.leads_to(position) for each in boards)

    def after(self, entry: LogEntry) -> Self:
        """Raises ValueError for an entry that cannot come next."""
        ms, act, what = entry
        if (
            self.ending
            or ms < self.ms
            or (act is not Act.GIVE_UP and self.choosing != (act is Act.TAKE))
        ):
            raise ValueError(f"{act} cannot come now")
        standing = self._standing_at(ms)
        log = (*self.log, entry)
        run = replace(self, log=log, standing=standing, change=RunChange(standing), clearing=None)
        match act:
            case Act.PLAY:
                return run._played(parse_move(what))
            case Act.KNOT | Act.LOSE:
                return run._lost(parse_move(what), act is Act.KNOT)
            case Act.SAFE:
                return replace(run, finishing=tuple(map(parse_move, what.split())))
            case Act.TAKE:
                return run._took(what)
            case Act.TIME_UP:
                run = run._changed(ledger.timed_out(standing))
                return run if run.standing.seconds else replace(run, ending=Ending.TIME)
            case Act.GIVE_UP:
                return replace(run, choosing=False, ending=Ending.GAVE_UP)

    def _standing_at(self, ms: int) -> Standing:
        if self.untimed:
            return self.standing._replace(seconds=_STOPPED_AT)
        return ledger.waited(self.standing, (ms - self.ms) / 1000)

    def _changed(self, change: RunChange) -> Self:
        return replace(self, standing=change.standing, change=change)

    def _played(self, move: Move) -> Self:
        game = self.game.play(move)
        tally = self.tally.after(move, game.position)
        thought = None if self.finishing else (self.ms - self.last_move_ms) / 1000
        deed = deed_of(move, tally, thought)
        run = replace(
            self._changed(ledger.moved(self.standing, deed)),
            deeds=(*self.deeds, deed),
            game=game,
            tally=tally,
            barred=frozenset(),
            finishing=self.finishing[1:],
            last_move_ms=self.ms,
        )
        if not game.position.won:
            return run
        clearing = ledger.cleared(run.standing)
        alive = clearing.standing.lives > 0
        return replace(
            run,
            standing=clearing.standing,
            clearing=clearing,
            cleared=self.cleared + 1,
            choosing=alive,
            ending=None if alive else Ending.VENOM,
        )

    def _lost(self, move: Move, tied_a_knot: bool) -> Self:
        self.game.position.play(move)
        run = replace(self, barred=self.barred | {move})
        if not tied_a_knot or move.card in self.stung:
            return run
        run = replace(run, stung=self.stung | {move.card}, deeds=(*self.deeds, None))
        run = run._changed(ledger.blundered(self.standing))
        if not run.change.lives:
            return run
        stings = (*self.stings, Sting(self.standing.stage, self.game, move))
        return replace(run, stings=stings, ending=None if run.standing.lives else Ending.STUNG)

    def _took(self, charm: str) -> Self:
        if charm not in self.offer:
            raise ValueError(f"{charm} is not on offer")
        run = self._changed(ledger.took(self.standing, charm))
        return run._at(board_at(self.number, self.standing.stage))

    def _at(self, board: RunBoard) -> Self:
        standing = self.standing._replace(board=OnBoard(board.twist, board.suit_order))
        return replace(
            self,
            standing=standing,
            opening=standing,
            deeds=(),
            board=board,
            game=board.game,
            tally=_tally(board.game),
            stung=frozenset(),
            last_move_ms=self.ms,
            choosing=False,
        )

    def _given(self, start: HeadStart) -> Self:
        """The old table stands in for a board of the path, and never for the one that wins."""
        standing = Standing(
            stage=min(start.cleared, BOARDS_TO_WIN - 2),
            lives=max(1, LIVES - start.stings),
            seconds=start.seconds,
            score=start.score,
            longest_chain=start.longest_chain,
            stings=start.stings,
        )
        board = RunBoard(start.game) if start.game else board_at(self.number, standing.stage)
        run = replace(self, standing=standing, cleared=start.cleared)._at(board)
        return replace(run, stung=start.stung)


def deed_of(move: Move, tally: Tally, thought: float | None) -> Deed:
    """What the move did, from the tally just after it."""
    awards = tally.last.awards
    kinds = [award.kind for award in awards]
    suits = (award.card.suit for award in awards if award.kind is AwardKind.SUIT and award.card)
    return Deed(
        card=move.card,
        points=sum(ledger.POINTS[kind] for kind in kinds),
        homes=kinds.count(AwardKind.HOME),
        links=tally.last.chain > 1,
        carried=len(tally.position.pile(move.card)) - 1 if move.card else 0,
        emptied=AwardKind.COLUMN in kinds,
        finished="".join(suits),
        thought=thought,
    )


def _tally(game: Game) -> Tally:
    return tallies(game)[-1]

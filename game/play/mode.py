"""The base class of every mode: the policy under which a game is played."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from game.analysis.tasks import Tasks
from game.play.commands import Command, ModeCommand
from game.play.deals import Deal
from game.play.events import Denial, Event, ModeEvent, Moved
from game.play.session import Session
from game.rules import Game, Move
from game.rules.position import Line
from game.rules.score import Scoring, Tally

# The most that a kill can take off a stored clock.
SAVE_SECONDS = 0.25


class Clock:
    """Playing time. It counts only the time that it is handed, so system sleep adds nothing."""

    def __init__(self, seconds: float = 0.0, running: bool = False) -> None:
        self.seconds = seconds
        self.running = running
        self._saved = seconds

    def tick(self, elapsed: float) -> bool:
        """Add the time if the clock is running. Returns whether it is due to be stored again."""
        self.seconds += elapsed * self.running
        due = abs(self.seconds - self._saved) >= SAVE_SECONDS
        if due:
            self._saved = self.seconds
        return due


class Win(NamedTuple):
    """The first win of a game, which later ones do not change.

    `attempt` is its id in the store, and `to_beat` is the deal's best score before this win.
    """

    game: Game
    seconds: float
    assisted: bool
    score: int
    attempt: int | None = None
    undone: tuple[Line, ...] | None = ()
    best_time: bool = False
    to_beat: int | None = None
    streak: int = 0


class Mode:
    """The rules of play around a game. The base class allows only moves, and stores nothing."""

    # Whether the game is an attempt, which the statistics count.
    counted = False
    # The package whose `resume` opens this game again at the next launch, if any.
    resumed_by = ""
    # Whether the player may see the face-down cards.
    shows_hidden = False
    # Undo goes back no further than this move.
    first_move = 0

    def __init__(self, session: Session, start: Game, deal: Deal | None = None) -> None:
        self.session = session
        self.start = start
        self.deal = deal
        self.clock = Clock()
        self.win: Win | None = None
        self.to_beat: int | None = None
        self.undone: tuple[Line, ...] | None = ()
        # Set this, and the session calls `save` once the player's action has run its course.
        self.unsaved = False
        # For whatever the mode awaits. They are cancelled when its table closes.
        self.tasks = Tasks()
        self.outbox: deque[ModeCommand | ModeEvent] = deque()

    @property
    def allows(self) -> Collection[Command]:
        return ()

    @property
    def checks_moves(self) -> bool:
        """Whether it wants a `Proven` or a `Lost` event for each position."""
        return False

    @property
    def verdicts(self) -> str:
        """When the player is told whether the game can be won: "always", "request" or "never"."""
        return self.session.settings.verdict if Command.VERDICT in self.allows else "never"

    def send(self, *messages: ModeCommand | ModeEvent) -> None:
        """Give the controller a command, or an event of the mode's own to pass on."""
        self.outbox.extend(messages)

    def denial(self, move: Move, game: Game) -> Denial | None:
        """Why the move may not be played, whatever the rules say of it."""
        return None

    def react(self, event: Event) -> None:
        if isinstance(event, Moved):
            self.clock.running = self.win is None

    def tick(self, elapsed: float) -> None:
        """Time has passed in which the cards could be read."""
        self.clock.tick(elapsed)

    def score(self, tally: Tally) -> int:
        return tally.score

    def chain(self, tally: Tally) -> int:
        return tally.last.chain

    def scoring(self, move: Move, tally: Tally) -> Scoring:
        """What a move earns, asked just before its `Moved` event. `tally` includes it."""
        return tally.last

    def hint(self) -> bool:
        """Give a hint of the mode's own, as its `suggestion`. False leaves that to the coach.

        The mode calls `session.give_help` itself, once it has a move to show.
        """
        return False

    def suggestion(self, game: Game) -> Move | None:
        """A move to mark on the table, unasked."""
        return None

    def save(self) -> None:
        """Write whatever has changed. Only the session calls this."""

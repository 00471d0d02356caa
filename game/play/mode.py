"""What every mode is."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.play.clock import Clock
from game.play.commands import AskVerdict, Command, Order
from game.play.deals import Deal
from game.play.events import Denial, Event, Moved
from game.play.profile import Profile
from game.play.undone import Line
from game.rules import Game, Move
from game.rules.score import Tally


@dataclass(frozen=True, slots=True)
class Win:
    """The first win of a game, which later ones do not change. `attempt` is its id in the store.

    `to_beat` is the deal's best score before this win.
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
    trophies_before: frozenset[str] = frozenset()


class Mode:
    """As it stands it allows everything and keeps nothing. A mode overrides what differs."""

    # Whether the game is an attempt, which the statistics count.
    counted = False
    # Whether the player may see the face-down cards.
    shows_hidden = False
    # Whether a loss in the moves that it starts with is reported too.
    watches_from_the_start = False
    # Undo goes back no further.
    first_move = 0

    def __init__(self, profile: Profile, start: Game, deal: Deal | None = None) -> None:
        self.profile = profile
        self.start = start
        self.deal = deal
        self.clock = Clock()
        self.win: Win | None = None
        self.to_beat: int | None = None
        self.undone: tuple[Line, ...] | None = ()

    @property
    def watches(self) -> bool:
        """Whether it wants `Proven`, `Lost` and `Blamed`."""
        return False

    @property
    def verdicts(self) -> str:
        """When the player is told whether the game can be won: "always", "request" or "never"."""
        return self.profile.settings.verdict

    def denial(self, command: Command, game: Game) -> Denial | None:
        if isinstance(command, AskVerdict) and self.verdicts == "never":
            return Denial.VERDICTS_ARE_OFF
        return None

    def react(self, event: Event) -> Iterable[Order]:
        if isinstance(event, Moved):
            self.clock.running = self.win is None
        return ()

    def tick(self, elapsed: float) -> Iterable[Order]:
        """Time has passed in which the cards could be read."""
        self.clock.tick(elapsed)
        return ()

    def score(self, tally: Tally) -> int:
        return tally.score

    def suggestion(self, game: Game) -> Move | None:
        """A move to mark on the table, unasked."""
        return None

    def save(self) -> None:
        """The game is being put down: keep whatever is not yet kept."""

"""What lessons and puzzles share: a quiet table, and a move's outcome drawn under its words."""

from collections.abc import Callable, Collection
from functools import partial

from game.coach.trials import Trial
from game.i18n import _
from game.modes.journey.puzzle_words import knotted_words
from game.play import events
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import STOCK, Move
from game.ui.kit.host import Host
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.marks import CHOICE, SET_ASIDE, Marks
from game.ui.table.panel import Readout
from game.ui.table.presenter import M, Presenter
from game.ui.table.showing import Showing
from game.ui.table.stock import tray
from game.ui.table.walkthrough import Walkthrough

# Long enough to see the move land before the light falls on its knot.
LANDING = 0.45
# Where any card fills a gap, marking every choice would mark the whole table.
MOST_MARKED = 8


class StudyPresenter(Presenter[M]):
    """While a picture of its own is on the board, the bar has the words that go with it."""

    def __init__(
        self,
        host: Host,
        controller: Controller,
        board: Board,
        do: Callable[[Move | Command], None],
    ) -> None:
        super().__init__(host, controller, board, do)
        self._picture: tuple[Showing, Callable[[], Message]] | None = None

    def standing_message(self) -> Message | None:
        raise NotImplementedError

    def list_actions(self) -> list[ActionButton]:
        """Help marks no deal here: a set table has none, and a mistake's is marked already."""
        return [action._replace(helps=False) for action in super().list_actions()]

    def trays(self, choices: Collection[Move] = ()) -> list[Readout]:
        """None where there never was a stock. It lights up while it is one of the `choices`."""
        controller, start = self.controller, self.controller.mode.start.position
        if not (start.stock or start.variant.has_reserve):
            return []
        marked = STOCK in choices or controller.suggestion == STOCK
        deal = partial(self.do, STOCK)
        return [tray(self.board, controller.position, deal, marked, self.peek())]

    def mark_choices(self, marks: Marks, choices: Collection[Move]) -> None:
        """The suits that were finished from the start are shaded, since they play no part."""
        start = self.controller.mode.start.position
        for column, cards in enumerate(start.columns):
            if start.is_finished_column(column) and not self.controller.position.won:
                marks.cards.update(dict.fromkeys(cards, SET_ASIDE))
        if len(chosen := {move.card for move in choices if move.card}) <= MOST_MARKED:
            marks.cards.update(dict.fromkeys(chosen, CHOICE))

    def message(self) -> Message | None:
        return self._picture[1]() if self._picture else self.standing_message()

    def react(self, event: events.Event) -> None:
        if isinstance(event, events.Change):
            self._picture = None
        if not isinstance(event, events.TakenBack):
            super().react(event)

    def update(self, elapsed: float) -> None:
        if self._picture and self.board.showing is not self._picture[0]:
            self._picture = None
            self.host.sounds.play("back")
            self.refresh()
        super().update(elapsed)

    def show(self, showing: Showing, message: Callable[[], Message]) -> None:
        self._picture = showing, message
        self.board.show(showing)
        self.refresh()

    def draw_knot(
        self, trial: Trial, message: Callable[[], Message], delay: float = LANDING
    ) -> None:
        """It stays until the player does anything."""
        assert trial.explanation
        walk = Walkthrough(trial.explanation, reveal=True)
        walk.age = -delay

        def beside() -> Message:
            own = message()
            walk.headline = own.headline
            return walk.message(own.offers)

        self.show(walk, beside)

    def refute(self, trial: Trial) -> None:
        self.host.sounds.play("knot")
        self.draw_knot(trial, lambda: self.try_again(*knotted_words(trial), "knot"))

    def try_again(self, headline: str, detail: str, icon: str) -> Message:
        again = ActionButton(
            "try-again", _("Try again"), lambda: self.board.show(None), primary=True
        )
        return Message(headline, detail, [again], icon, self.host.canvas.theme.bad)

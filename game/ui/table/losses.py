"""Telling the player that a game is lost, or that a losing move was taken back, and showing why."""

from collections.abc import Callable, Mapping
from functools import partial

from game.coach import Explanation
from game.coach.patterns import pattern_of
from game.i18n import _
from game.i18n.coaching import sentences
from game.i18n.play import when_lost
from game.play.answers import Loss, RevertedMove
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import Game, Move
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.showing import Showing
from game.ui.table.slides import knot_slides
from game.ui.table.walkthrough import Slideshow, Walkthrough, blame_sign

Do = Callable[[Move | Command], None]

# Seconds: to see a losing move land before it slides back, and a dead end before it is left.
GLIMPSE, LAST_LOOK = 0.35, 1.0


class Losses:
    """Shows why a game is lost, on the table and in the bar.

    Each reason comes onto the table once by itself, and again whenever it is asked for. At a calm
    table a loss is given no name, and a dead end is explained only on request.
    """

    def __init__(
        self, host: Host, controller: Controller, board: Board, is_calm: Callable[[], bool]
    ) -> None:
        self._host, self._controller, self._board = host, controller, board
        self._is_calm = is_calm
        self._told: object = None
        self._shown: Showing | None = None
        self._then_why = False

    def slide_back(self, was: Game) -> None:
        self._show(Showing(was.position, GLIMPSE))

    def explain(self, reverted: RevertedMove, delay: float = 0.0) -> bool:
        """Show why a move was taken back. If play has moved on, only say so and return False."""
        walk = self._walk_back(reverted)
        if self._controller.position != reverted.explanation.before:
            self._host.say(walk.headline())
            return False
        self._told = reverted, self._reveals
        if walk.explanation.cards:
            walk.age = -delay
            self._show(walk)
        return True

    def answered(self) -> None:
        answers = self._controller.answers
        told = answers.reverted or answers.loss, self._reveals
        if told == self._told:
            return
        self._told, slides = told, self._slideshow()
        if answers.reverted:
            self.explain(answers.reverted)
        elif not slides:
            if answers.hint or isinstance(self._shown, Slideshow):
                self._board.show(None)
        elif answers.revealed or (answers.verdict and slides.slide.waiting):
            self.show_why()
        elif slides.slide.waiting and not self._is_calm():
            self._show(Showing(self._controller.position, LAST_LOOK), then_why=True)

    def show_why(self) -> None:
        if slides := self._slideshow():
            if not self._is_calm():
                self._host.sounds.play("knot")
            self._show(slides)

    def update(self) -> None:
        if (shown := self._shown) and self._board.showing is not shown:
            self._shown = None
            if self._then_why and shown.over:
                self.show_why()
            elif shown.position != self._controller.position:
                self._host.sounds.play("back")

    def message(self, actions: Mapping[str, ActionButton], do: Do) -> Message | None:
        answers = self._controller.answers
        if reverted := answers.reverted:
            return self.reverted_message(reverted, do)
        if not (loss := answers.loss):
            return None
        if self._is_calm() and not (answers.verdict or self._on_table):
            return self._calm_message(actions)
        buttons = []
        if loss.rewind_to is not None:
            words = _("Rewind to before move {number}").format(number=loss.rewind_to + 1)
            rewind = partial(do, Command.REWIND)
            buttons.append(ActionButton("rewind", words, rewind, primary=True, helps=True))
        buttons += self._why_buttons(do)
        if "new-deal" in actions:
            buttons.append(actions["new-deal"]._replace(icon=""))
        ways_back = (actions[id] for id in ("review", "undo", "restart") if id in actions)
        buttons += (button for button in ways_back if button.enabled)
        if slides := self._on_table or self._slideshow():
            return self._beside(slides, buttons)
        sign = ("", None) if self._is_calm() else blame_sign(None)
        return Message(self._headline(loss), "", buttons, *sign)

    def reverted_message(self, reverted: RevertedMove, do: Do) -> Message:
        buttons = self._why_buttons(do)
        if slides := self._on_table:
            buttons.append(ActionButton("play-on", _("Play on"), slides.close, Action.CANCEL))
        return self._beside(slides or self._walk_back(reverted), buttons)

    def _beside(self, slides: Slideshow, buttons: list[ActionButton]) -> Message:
        """While the slides are off the table, only a reason that names no card is put in words."""
        if slides is self._on_table:
            return slides.message(buttons)
        reason = "" if slides.slide.waiting else slides.slide.sentence
        return Message(slides.headline(), reason, buttons, *slides.sign)

    def _calm_message(self, actions: Mapping[str, ActionButton]) -> Message:
        buttons = [actions[id]._replace(icon="") for id in ("undo", "new-deal") if id in actions]
        buttons = [
            button._replace(primary=button.id == "undo") for button in buttons if button.enabled
        ]
        if self._slideshow():
            buttons.append(ActionButton("show-why", _("What happened?"), self.show_why))
        return Message(_("There are no more moves."), "", buttons)

    def _why_buttons(self, do: Do) -> list[ActionButton]:
        buttons = []
        if not self._on_table and (slides := self._slideshow()):
            words = _("Show why") if slides.slide.waiting else _("Show the move")
            buttons.append(ActionButton("show-why", words, self.show_why))
        if not self._reveals and self._controller.can(Command.REVEAL):
            reveal = partial(do, Command.REVEAL)
            buttons.append(ActionButton("show-hidden", _("Show hidden"), reveal, helps=True))
        return buttons

    def _slideshow(self) -> Slideshow | None:
        """A new one, for whatever there is to explain."""
        controller, answers = self._controller, self._controller.answers
        if answers.reverted:
            return self._walk_back(answers.reverted)
        if not (loss := answers.loss) or not loss.review:
            return None
        if why := loss.explanation:
            # Naming a move that wins is help, so it waits until the player has asked for some.
            told = why if answers.verdict or answers.revealed else _without_advice(why)
            number = loss.review.lost_at or 0
            walk = Walkthrough(told, self._reveals, loss.seen, number, blames=not self._is_calm())
            blame = walk.headline
            walk.headline = lambda: sentences(self._no_moves, blame())
            return walk
        if knot := loss.knot and (loss.knot if self._reveals else loss.knot.veiled(loss.seen)):
            slides = partial(knot_slides, controller.position, knot)
            return Slideshow(slides, partial(self._headline, loss), pattern_of(knot))
        return None

    def _walk_back(self, reverted: RevertedMove) -> Walkthrough:
        why = reverted.explanation
        told = why if Command.HINT in self._controller.mode.allows else _without_advice(why)
        walk = Walkthrough(told, self._reveals, blames=not self._is_calm())
        blame = walk.headline
        walk.headline = lambda: sentences(blame(), _("The move was taken back."))
        return walk

    def _headline(self, loss: Loss) -> str:
        if loss.review and not (loss.review.lost_at and self._controller.answers.thinking):
            return sentences(self._no_moves, when_lost(self._controller.game, loss.review))
        return sentences(self._no_moves, _("Looking for the losing move…") * loss.explained)

    def _show(self, showing: Showing, then_why: bool = False) -> None:
        self._shown, self._then_why = showing, then_why
        self._board.show(showing)
        self._host.redraw()

    @property
    def _on_table(self) -> Slideshow | None:
        shown = self._shown
        return shown if isinstance(shown, Slideshow) and shown is self._board.showing else None

    @property
    def _no_moves(self) -> str:
        return _("No moves left.") if self._controller.dead_end else ""

    @property
    def _reveals(self) -> bool:
        return self._controller.answers.revealed or self._controller.mode.shows_hidden


def _without_advice(explanation: Explanation) -> Explanation:
    return explanation._replace(safer=None, safer_odds=None)

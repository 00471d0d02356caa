"""Telling the player that a game is lost, or that a losing move was taken back, and drawing why."""

from collections.abc import Callable, Mapping
from functools import partial

from game.coach import LossPicture
from game.i18n import _
from game.i18n.coaching import blame_words, instead_words, picture_words, sentences
from game.i18n.play import when_lost
from game.play.answers import Loss, RevertedMove
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import Game, Move, Position
from game.ui.kit.host import Host
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.showing import Showing
from game.ui.table.timeline import blame_sign

# Long enough to see the losing move land before it slides back.
GLIMPSE = 0.35


class Losses:
    """Each picture plays once by itself, and again whenever it is asked for."""

    def __init__(self, host: Host, controller: Controller, board: Board) -> None:
        self._host, self._controller, self._board = host, controller, board
        self._played: object = None
        self._away: Showing | None = None

    def slide_back(self, was: Game) -> None:
        self._show(Showing(was.position, delay=GLIMPSE))

    def explain(self, reverted: RevertedMove, delay: float = 0.2) -> bool:
        """Draw why a move was taken back. If play has moved on, only say so and return False."""
        if self._controller.position != reverted.game.undo().position:
            self._host.say(blame_words(reverted.judgement))
            return False
        reveal, culprit = self._reveals, reverted.judgement.move.card
        self._played = reverted, reveal
        self._show(Showing(reverted.game.position, reverted.picture, reveal, False, delay, culprit))
        return True

    def answered(self) -> None:
        answers = self._controller.answers
        if answers.reverted:
            if self._played != (answers.reverted, self._reveals):
                self.explain(answers.reverted)
        elif not (found := self._picture()):
            self._played = None
            if answers.hint or (self._board.showing and self._board.showing.stays):
                self._board.show(None)
        elif self._played != (found, self._reveals):
            self._played = found, self._reveals
            # The board does not jump back through the game unasked.
            if found[0] == self._controller.position or answers.revealed:
                self.show_why()

    def show_why(self) -> None:
        if reverted := self._controller.answers.reverted:
            self.explain(reverted)
        elif found := self._picture():
            start, picture = found
            stays = start == self._controller.position and not picture.line
            if (showing := Showing(start, picture, self._reveals, stays)).links:
                self._host.sounds.play("knot")
                self._show(showing)

    def update(self) -> None:
        if self._away and self._board.showing is not self._away:
            self._away = None
            self._host.sounds.play("back")

    def _show(self, showing: Showing) -> None:
        self._away = None if showing.stays else showing
        self._board.show(showing)
        self._host.redraw()

    @property
    def _reveals(self) -> bool:
        return self._controller.answers.revealed or self._controller.mode.shows_hidden

    def _picture(self) -> tuple[Position, LossPicture] | None:
        """The knot that lies there now, unless the one that the losing move tied says more."""
        if not (loss := self._controller.answers.loss):
            return None
        position, slip = self._controller.position, loss.slip
        found = [(position, LossPicture((), loss.knot))] if loss.knot else []
        if slip and slip.picture and slip.picture.knot:
            found.append((slip.game.position, slip.picture))

        def obscurity(each: tuple[Position, LossPicture]) -> tuple[bool, bool]:
            cards = Showing(each[0], each[1], self._reveals).cards
            return not cards, len(cards) == 1

        return min(found, key=obscurity, default=None)

    def message(
        self, offers: Mapping[str, ActionButton], do: Callable[[Move | Command], None]
    ) -> Message | None:
        answers = self._controller.answers
        if reverted := answers.reverted:
            return self.reverted_message(reverted, do)
        if not (loss := answers.loss):
            return None
        shown = []
        if loss.rewind_to is not None:
            words = _("Rewind to before move {number}").format(number=loss.rewind_to + 1)
            rewind = partial(do, Command.REWIND)
            shown.append(ActionButton("rewind", words, rewind, primary=True, helps=True))
        if found := self._picture():
            shown += self._picture_offers(*found, do)
        if "new-deal" in offers:
            shown.append(offers["new-deal"]._replace(icon=""))
        ways_back = (offers[id] for id in ("review", "undo", "restart") if id in offers)
        shown += (offer for offer in ways_back if offer.enabled)
        blame = loss.slip.blame if loss.slip else None
        return Message(*self._loss_words(loss), shown, *blame_sign(blame, self._host.canvas.theme))

    def reverted_message(
        self, reverted: RevertedMove, do: Callable[[Move | Command], None]
    ) -> Message:
        why = picture_words(reverted.picture, self._reveals) if reverted.picture.knot else ""
        return Message(
            blame_words(reverted.judgement),
            sentences(_("The move was taken back."), why and _("Had it stood:"), why),
            self._picture_offers(reverted.game.position, reverted.picture, do),
            *blame_sign(reverted.judgement.blame, self._host.canvas.theme),
        )

    def _picture_offers(
        self, start: Position, picture: LossPicture, do: Callable[[Move | Command], None]
    ) -> list[ActionButton]:
        reveal = Command.REVEAL
        if picture.has_hidden and not self._reveals and self._controller.can(reveal):
            return [ActionButton("show-hidden", _("Show hidden"), partial(do, reveal), helps=True)]
        drawn = Showing(start, picture, self._reveals).links
        return [ActionButton("show-why", _("Show why"), self.show_why)] if drawn else []

    def _loss_words(self, loss: Loss) -> tuple[str, str]:
        controller = self._controller
        stuck = _("No moves left.") if controller.dead_end else ""
        if not loss.review:
            return sentences(stuck, _("Looking for the losing move…") if loss.explained else ""), ""
        found, slip = self._picture(), loss.slip
        blame = blame_words(slip.judgement) if slip and slip.blame else ""
        why = picture_words(found[1], self._reveals) if found else ""
        # Naming the winning move is help, so it waits until the player has asked.
        instead = instead_words(slip) if slip and controller.answers.verdict else ""
        detail = "\n".join(filter(None, (sentences(blame, instead), why)))
        return sentences(stuck, when_lost(controller.game, loss.review)), detail

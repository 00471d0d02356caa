"""An attempt or a practice game on the table."""

from dataclasses import replace

from game.i18n import _
from game.i18n.cards import level_title
from game.i18n.formats import day_words
from game.play import events
from game.play.free_play import FreePlay
from game.rules import Position
from game.ui import routes
from game.ui.table.bar import ActionButton, Message
from game.ui.table.panel import Status
from game.ui.table.presenter import Presenter

# These are in the panel, or behind More, too.
_MAKE_ROOM = ("review", "undo", "restart")


class ClassicPresenter(Presenter[FreePlay]):
    # The first knot that a player is told of comes with a link to its lesson, on this position.
    _lesson_offered_at: Position | None = None

    def notes(self) -> list[str]:
        mode, deal = self.mode, self.mode.deal
        notes = [_("Deal #{number}").format(number=deal.number)] if deal else []
        if not deal or not mode.counted:
            return [*notes, _("Practice, not counted")]
        if mode.win and not self.controller.position.won:
            return [*notes, _("Already won, not counted")]
        if deal.daily:
            notes.append(_("Daily, {day}").format(day=day_words(deal.daily)))
        return [*notes, level_title(deal.level)]

    def statuses(self) -> list[Status]:
        mode, shown, dim = self.mode, super().statuses(), self.host.canvas.theme.dim
        if not mode.deal:
            return shown
        if not mode.counted:
            helped = self.controller.assisted
            words = _("Marked as assisted") if helped else _("Turning up a card is help")
            shown.append(Status("marks", words, "marks", dim))
        elif self.controller.assisted:
            shown.append(Status("assisted", _("Assisted"), "marks", dim))
        elif mode.checks_moves:
            shown.append(Status("guard", _("Guard on"), "guard", dim))
        return shown

    @property
    def _way_out(self) -> str:
        return "new-deal" if self.mode.counted else "leave-practice"

    def buttons(self) -> list[ActionButton]:
        return self.pick("undo", "hint", self._way_out, "more") if self.calm else super().buttons()

    def more(self) -> list[ActionButton]:
        shared = "review", "pause", "copy", "paste", "stats"
        if self.calm:
            verdict = () if self.mode.verdicts == "never" else ("verdict",)
            return self.pick("menu", "settings", "redo", "restart", *verdict, *shared, "help")
        last = "settings", "help", "full-screen", "menu"
        return self.pick(self._way_out, "restart", *shared, *last)

    def list_actions(self) -> list[ActionButton]:
        leave = ActionButton("leave-practice", _("Leave practice"), self.host.back, icon="left")
        stats = ActionButton("stats", _("Statistics"), self.going(routes.Stats()), icon="stats")
        return [*super().list_actions(), leave, stats]

    def message(self) -> Message | None:
        message = super().message()
        links_to_lesson = self._lesson_offered_at == self.controller.position
        if not message or self.board.stepping or not links_to_lesson:
            return message
        learn = self.going(routes.OpenMode("journey", "aside:knot"))
        buttons = [button for button in message.buttons if button.id not in _MAKE_ROOM]
        buttons.insert(1, ActionButton("knot-lesson", _("What is a knot?"), learn))
        return replace(message, buttons=buttons)

    def react(self, event: events.Event) -> None:
        super().react(event)
        session = self.host.session
        if not (self.mode.counted and self._told_of_a_knot()):
            self._lesson_offered_at = None
        elif not session.settings.knot_lesson_offered:
            session.change(knot_lesson_offered=True)
            self._lesson_offered_at = self.controller.position

    def _told_of_a_knot(self) -> bool:
        answers = self.controller.answers
        if answers.reverted:
            return answers.reverted.explanation.knot is not None
        if not (loss := answers.loss) or not loss.review:
            return False
        return bool(loss.knot or (loss.explanation and loss.explanation.knot))

    def restart(self) -> None:
        if self.mode.win and self.mode.counted:
            self.replay()
        else:
            super().restart()

    def replay(self) -> None:
        deal = self.mode.deal
        self.host.open(routes.OpenDeal(deal) if deal else routes.OpenGame(self.mode.start))

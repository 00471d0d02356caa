"""A lesson on the table."""

from functools import partial

from pygame import FRect

from game.coach.choices import choices
from game.i18n import _
from game.modes.journey import lessons
from game.modes.journey.lesson_mode import LessonMode, Refuted
from game.modes.journey.lesson_words import lesson_title, moral_words, place_words, step_words
from game.modes.journey.presenter import StudyPresenter
from game.play import events
from game.rules import Move
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Picture
from game.ui.kit.widgets.boxes import centred, columns
from game.ui.table.bar import ActionButton, Message
from game.ui.table.cheers import cheer
from game.ui.table.marks import MOVABLE, Marks
from game.ui.table.panel import Panel, Readout
from game.ui.table.readouts import SuitsReadout


class LessonPresenter(StudyPresenter[LessonMode]):
    def list_actions(self) -> list[ActionButton]:
        go = self.going(routes.OpenMode("journey", "lessons"))
        page = ActionButton("lessons", _("All lessons"), go, icon="lesson")
        kept = (action for action in super().list_actions() if action.id != "verdict")
        return [*kept, page, self._onward()]

    def _onward(self) -> ActionButton:
        if self.mode.aside:
            return ActionButton("next", _("Back to your game"), self.host.back, Action.NEW, "right")
        if following := lessons.following(self.mode.lesson):
            go = self.going(routes.OpenMode("journey", f"lesson:{following.id}"))
            return ActionButton("next", _("Next lesson"), go, Action.NEW, "right")
        return ActionButton("next", _("New deal"), self.going(routes.NewDeal()), Action.NEW, "plus")

    def buttons(self) -> list[ActionButton]:
        return self.pick("undo", "hint", "lessons", "next", "more")

    def more(self) -> list[ActionButton]:
        return self.pick("restart", "copy", "settings", "help", "full-screen", "menu")

    def panel(self) -> Panel:
        ids, lesson = list(lessons.LESSONS), self.mode.lesson
        done, place = lessons.finished(self.host.session.store), ids.index(lesson.id)
        draw = partial(_draw_steps, [id_ in done for id_ in ids], place)
        steps = Readout(lambda rect: Picture(rect, draw), 28, 160)
        suits = Readout(partial(SuitsReadout, position=self.controller.position), 56, 150)
        notes = [place_words(place + 1, len(ids)), lesson_title(lesson.id)]
        return Panel(_("Lesson"), notes, readouts=[steps, suits, *self.trays(self._choices())])

    def _choices(self) -> list[Move]:
        """A lesson with no marked move opens with a question."""
        asks = not (self.mode.lesson.marked or self.controller.game.cursor)
        return choices(self.controller.position) if asks else []

    def mark(self, marks: Marks) -> None:
        if not self.controller.suggestion:
            movable = (move.card for move in choices(self.controller.position))
            marks.cards = dict.fromkeys(filter(None, movable), MOVABLE) | marks.cards
        self.mark_choices(marks, self._choices())
        super().mark(marks)

    def standing_message(self) -> Message:
        mode, game = self.mode, self.controller.game
        if not game.position.won:
            return Message(*step_words(mode.lesson.id, mode.step(game)), icon="lesson")
        onward = self._onward()._replace(icon="", primary=True)
        good = self.host.canvas.theme.good
        return Message(_("Well done!"), moral_words(mode.lesson.id), [onward], "check", good)

    def react(self, event: events.Event) -> None:
        super().react(event)
        if isinstance(event, Refuted):
            self.refute(event.trial)
        elif isinstance(event, events.Won):
            cheer(self.board, _("Well done!"))

    def won(self) -> None:
        """Only the last lesson earns the whole celebration."""
        if self.mode.aside or lessons.following(self.mode.lesson):
            self.host.sounds.play("right")
        else:
            super().won()

    def replay(self) -> None:
        self.host.open(routes.OpenMode("journey", f"lesson:{self.mode.lesson.id}"))


def _draw_steps(done: list[bool], current: int, canvas: Canvas, rect: FRect) -> None:
    theme = canvas.theme
    for index, cell in enumerate(columns(rect, len(done), 0)):
        dot, edge = centred(cell, 22, 22), theme.accent if index == current else theme.line
        canvas.box(dot, theme.good if done[index] else theme.control, edge, 11, 2)
        if done[index]:
            canvas.icon("check", dot.center, 12, theme.panel)

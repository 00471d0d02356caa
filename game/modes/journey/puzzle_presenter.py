"""A puzzle on the table, whether built in or made of the player's own mistake."""

from functools import partial
from typing import TypeVar

from pygame import FRect

from game.coach.choices import choices
from game.coach.trials import Trial
from game.i18n import _
from game.i18n.cards import variant_title
from game.i18n.coaching import sentences
from game.modes.journey import library, puzzling
from game.modes.journey import puzzle_words as puzzles
from game.modes.journey.presenter import LANDING, StudyPresenter
from game.modes.journey.puzzle import Task
from game.modes.journey.puzzle_mode import OwnMistake, PuzzleMode, Quiz, Reply
from game.play import events
from game.rules import Move
from game.solver import Verdict
from game.store.progress import ProgressKind, Standing
from game.ui import routes
from game.ui.kit.art.points import Point
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Picture
from game.ui.kit.widgets.boxes import centred, cut_left, cut_top
from game.ui.table.bar import ActionButton, Message
from game.ui.table.cheers import SMALL_STAR, cheer
from game.ui.table.marks import BAD_MOVE, GOOD_MOVE, Marks
from game.ui.table.panel import PAD, RAIL, Panel, Readout, Status
from game.ui.table.playout import Playout

# How long a saving move has the table to itself, before what it avoided is drawn.
RIVAL_PAUSE = 1.7
CHEERING = 0.9


Q = TypeVar("Q", bound=Quiz)


class QuizPresenter(StudyPresenter[Q]):
    # The bar stays on the solution until the player plays on.
    _answered = _playing_on = False
    _until_rival: float | None = None
    _prize_at: Point = (0, 0)

    def question(self) -> tuple[str, str]:
        raise NotImplementedError

    def onward(self) -> ActionButton | None:
        raise NotImplementedError

    def list_actions(self) -> list[ActionButton]:
        offers = {action.id: action for action in super().list_actions()}
        game = self.controller.game if self._playing_on else self.mode.start
        offers["copy"] = offers["copy"]._replace(action=partial(copy_game, self.host, game))
        to_map = ActionButton(
            "map", _("Puzzle map"), self.going(routes.OpenMode("journey")), icon="puzzle"
        )
        onward = self.onward() or to_map._replace(id="next", shortcut=Action.NEW, icon="right")
        return [*offers.values(), to_map, onward]

    def buttons(self) -> list[ActionButton]:
        ways_out = ("map", "next") if self.onward() else ("next",)
        return self.pick(*("undo", "hint") * self._playing_on, *ways_out, "more")

    def more(self) -> list[ActionButton]:
        free = ("restart", "verdict") * self._playing_on
        return self.pick(*free, "copy", "settings", "help", "full-screen", "menu")

    def readouts(self) -> list[Readout]:
        return [self._prize(), *self.trays(self._open_choices())]

    def _prize(self) -> Readout:
        standing = self.mode.standing
        words, draw = puzzles.standing_words(standing), partial(_draw_prize, standing)

        def make(rect: FRect) -> Picture:
            self._prize_at = _split_prize(rect)[0].center
            return Picture(rect, draw, words, id="standing")

        return Readout(make, 108, 200)

    def ruled_out(self) -> set[Move]:
        return self.mode.wrong

    def _open_choices(self) -> list[Move]:
        mode = self.mode
        if mode.solution or mode.checking:
            return []
        return [move for move in choices(self.controller.position) if move not in self.ruled_out()]

    def mark(self, marks: Marks) -> None:
        mode, solution = self.mode, self.mode.solution
        right, wrong = (BAD_MOVE, GOOD_MOVE) if mode.task is Task.TRAP else (GOOD_MOVE, BAD_MOVE)
        if self._playing_on:
            super().mark(marks)
        else:
            marks.cards.update((move.card, wrong) for move in self.ruled_out() if move.card)
            if solution and (card := solution.trial.move.card):
                marks.cards[card] = right
        self.mark_choices(marks, self._open_choices())

    def standing_message(self) -> Message | None:
        mode = self.mode
        if self.controller.position.won:
            return self._praise(_("This game is won."), "")
        if self._playing_on:
            return self.losses.message(self.actions | {"new-deal": self.actions["next"]}, self.do)
        if mode.solution:
            return self._solved_message(mode.solution)
        if mode.checking:
            return Message(_("Thinking…"), icon="more")
        return Message(*self.question(), icon="knot" if mode.task is Task.TRAP else "guard")

    @property
    def _earned_a_star(self) -> bool:
        standing = self.mode.standing
        return bool(standing and standing.first_try and not self.mode.wrong)

    def _solved_message(self, reply: Reply, shown: Trial | None = None) -> Message:
        """`shown` is the losing move whose knot is on the board."""
        trial, title = reply.trial, puzzles.solved_title(self._earned_a_star)
        if self.mode.task is Task.TRAP:
            detail = sentences(*puzzles.knotted_words(trial))
            unseen = [] if shown else [trial]
        else:
            detail = puzzles.rival_words(shown) if shown else puzzles.saved_words(trial)
            after = reply.rivals.index(shown) + 1 if shown else 0
            unseen = [each for each in (*reply.rivals[after:], *reply.rivals) if each is not shown]
        offers = [ActionButton("play-on", _("Play it out"), self._play_on)]
        if unseen:
            why = partial(self._show_why, reply, unseen[0])
            offers.insert(0, ActionButton("why", puzzles.why_not_words(unseen[0].move), why))
        return self._praise(title, detail, *offers)

    def _praise(self, title: str, detail: str, *offers: ActionButton) -> Message:
        onward = self.actions["next"]._replace(icon="", primary=True)
        return Message(title, detail, [*offers, onward], "check", self.host.canvas.theme.good)

    def _show_why(self, reply: Reply, trial: Trial, delay: float = LANDING) -> None:
        self._until_rival = None
        self.draw_knot(trial, partial(self._solved_message, reply, trial), delay)

    def _play_on(self) -> None:
        self._playing_on, self._until_rival = True, None
        self.board.show(None)
        self.refresh()

    def react(self, event: events.Event) -> None:
        if isinstance(event, events.Change | events.Answered) and self._answered:
            self._playing_on |= isinstance(event, events.Change) or bool(event.answers.hint)
            self._until_rival = None if self._playing_on else self._until_rival
        super().react(event)
        if isinstance(event, Reply):
            self._replied(event)

    def moved(self, event: events.Moved) -> None:
        if self._playing_on:
            super().moved(event)
        else:
            self.host.sounds.play("place" if event.move.card else "deal")

    def _replied(self, news: Reply) -> None:
        trial = news.trial
        if news.right:
            self._answered = True
            self.host.sounds.play("right")
            cheer(self.board, _("Solved!"), self._prize_at if self._earned_a_star else None)
            if trial.explanation:
                self._show_why(news, trial, CHEERING)
            else:
                self._until_rival = RIVAL_PAUSE
        elif trial.explanation:
            self.refute(trial)
        elif trial.verdict is Verdict.WINNABLE:
            self.host.sounds.play("wrong")
            words = partial(puzzles.safe_words, trial.move)
            self.show(Playout(trial.after, trial.win), lambda: self.try_again(*words(), "cross"))
        else:
            self.host.say(_("That move could not be judged in time. Try another."))

    def update(self, elapsed: float) -> None:
        if self._until_rival is not None and (reply := self.mode.solution):
            self._until_rival -= elapsed
            if self._until_rival <= 0 and not self.host.mouse.down:
                self._show_why(reply, reply.rivals[0])
        super().update(elapsed)

    def won(self) -> None:
        self.host.sounds.play("right")
        cheer(self.board, _("Well done!"))


class BuiltInPresenter(QuizPresenter[PuzzleMode]):
    def question(self) -> tuple[str, str]:
        return puzzles.question_words(self.mode.task)

    def onward(self) -> ActionButton | None:
        standings = self.host.session.store.progress.all(ProgressKind.PUZZLE)
        if not (puzzle := puzzling.next_puzzle(standings, self.mode.puzzle)):
            return None
        go = self.going(routes.OpenMode("journey", f"puzzle:{puzzle.id}"))
        climbs = puzzle.grade > self.mode.puzzle.grade
        words = puzzles.climb_words(puzzle.grade) if climbs else _("Next puzzle")
        return ActionButton("next", words, go, Action.NEW, "right")

    def panel(self) -> Panel:
        puzzle, session, statuses = self.mode.puzzle, self.host.session, []
        notes = [f"{puzzles.region_title(puzzle.grade)} · {puzzle.id}"]
        notes.append(puzzles.grade_words(puzzle.grade))
        if puzzle == library.of_the_day(session.today()):
            notes.append(_("Puzzle of the day"))
        if (streak := puzzling.streak(session.store.progress.all(ProgressKind.PUZZLE))) > 1:
            words = puzzles.streak_words(streak)
            statuses.append(Status("streak", words, "flame", self.host.canvas.theme.accent))
        title = puzzles.puzzle_title(library.number_of(puzzle))
        return Panel(title, notes, statuses, self.readouts())


class OwnMistakePresenter(QuizPresenter[OwnMistake]):
    def question(self) -> tuple[str, str]:
        return puzzles.mistake_words(self.mode.played)

    def ruled_out(self) -> set[Move]:
        return {*self.mode.wrong, self.mode.played}

    def onward(self) -> ActionButton | None:
        if not (mistake := puzzling.next_mistake(self.host.session, self.mode.id)):
            return None
        go = self.going(routes.OpenMode("journey", f"mistake:{mistake.id}"))
        return ActionButton("next", _("Next mistake"), go, Action.NEW, "right", helps=True)

    def panel(self) -> Panel:
        game = self.mode.start
        notes = [variant_title(game.variant), _("Deal #{number}").format(number=game.number)]
        return Panel(_("Mistake"), notes, readouts=self.readouts())


def _split_prize(rect: FRect) -> tuple[FRect, FRect]:
    """The star stands over its caption in the rail, and beside it in the strip."""
    caption = rect.copy()
    return (cut_top if rect.w <= RAIL - 2 * PAD else cut_left)(caption, SMALL_STAR, 4), caption


def _draw_prize(standing: Standing | None, canvas: Canvas, rect: FRect) -> None:
    """The star that a first try earns: waiting, won or lost."""
    theme, size, (sign, caption) = canvas.theme, SMALL_STAR, _split_prize(rect)
    at = sign.center
    if standing is None or standing.first_try:
        canvas.image(big_star(canvas.px(size), bool(standing), theme.line), at)
    else:
        colour = theme.good if standing.solved else theme.dim
        canvas.icon("check" if standing.solved else "no-star", at, size * 0.7, colour)
    words = puzzles.standing_words(standing) if standing else _("A star for a first try")
    canvas.label(words, centred(caption, caption.w, 44), 16, theme.dim, "Semibold", "centre")

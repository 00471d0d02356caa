"""The end of a run: the score against the best, the path, the charms, each sting, and Again."""

from collections import Counter
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.coach import Blame
from game.coach.knot import knot_tied_by
from game.coach.patterns import Pattern, pattern_of
from game.i18n import _, pgettext
from game.i18n.formats import number_words
from game.i18n.knots import pattern_words
from game.modes.sting.initials import Initials, InitialsField
from game.modes.sting.overview import OverviewScene
from game.modes.sting.parts import (
    AMBER,
    CREAM,
    GOLD,
    GROUND,
    ScorePage,
    add_top_ten,
    draw_poster,
    draw_scorpion,
)
from game.modes.sting.path import PathReadout
from game.modes.sting.readouts import CharmRack
from game.modes.sting.records import RunRecord, Runs
from game.modes.sting.run import Ending, Run
from game.modes.sting.words import (
    cleared_words,
    ending_words,
    run_words,
    standing_words,
    top_ten_words,
)
from game.rules.sharing import format_run_result
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_text
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.signs import draw_progress
from game.ui.kit.widgets.base import Heading, Label, Paragraph, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.table.patterns import draw_pattern

# More stings than this get small buttons.
_WORDED_STINGS = 3


class ResultScene(ScorePage):
    """The result of a stored run. An old record has no `run`, and shows only its figures."""

    def __init__(self, host: Host, record: RunRecord, run: Run | None, just_ended: bool) -> None:
        super().__init__(host, record.score, just_ended)
        store, last = self.session.store, self.session.settings.initials
        self._record, self._run, self._runs = record, run, Runs(store.database)
        self.alone = just_ended
        self._top = self._runs.top(record.untimed, record.old)
        losses = store.losing_moves.of_run(record.id) if record.id else []
        self._stings = [loss.game for loss in losses if loss.blame != Blame.LUCK]
        self._furthest = just_ended and self._runs.is_furthest(record)
        self._lesson = _commonest_knot(run) if run and run.ending is Ending.STUNG else None
        placed = record.id in (each.id for each in self._top)
        self.initials = Initials(last, self._sign) if just_ended and placed else None
        if just_ended:
            self._sign(last)
            best = placed and self._top[0].id == record.id
            host.sounds.play("trophy" if best else "points" if record.won else "over")
            self.fireworks(6 * best)

    def _sign(self, initials: str) -> None:
        with self.session.store.transaction():
            self.session.change(initials=initials)
            if self._record.id:
                self._runs.set_initials(self._record.id, initials)
        mine = replace(self._record, initials=initials)
        self._top = [mine if each.id == mine.id else each for each in self._top]

    def _accept(self) -> None:
        self.initials, self.focus = None, "again"
        self.host.sounds.play("right")

    def default_focus(self) -> str:
        return "initials" if self.initials else "again"

    def build(self, canvas: Canvas) -> None:
        record = self._record
        header, body = self.frame(canvas, run_words(record), 1000, 700)
        story = cut_bottom(body, 128 if self._run else 68 * bool(self._stings), 10)
        left, right = columns(body, 2, 10)
        self._add_summary(left)
        title = _("Old runs") if record.old else top_ten_words(record.untimed)
        add_top_ten(self, self.sheet(right, title), self._top, None, record.id)
        if story.h:
            self._add_story(self.sheet(story))
        copy = cut_right(header, 46)
        self.add(IconButton(copy, "copy", _("Copy result"), "copy", self._copy, Action.COPY))

    def _add_summary(self, area: FRect) -> None:
        record = self._record
        self.add(Picture(area.copy(), partial(draw_poster, colour=AMBER if record.won else GROUND)))
        inside = area.inflate(-32, -24)
        ending = ending_words(self._run) if self._run else _("Run over")
        title = _("A run won!") if record.won else ending
        self.add(Heading(cut_top(inside, 38), title, 32, CREAM, "Black", "centre"))
        self.add_score(cut_top(inside, 58))
        facts = [cleared_words(record), _("Chain of {count}").format(count=record.longest_chain)]
        if self._furthest:
            facts[1] = _("Your furthest yet!")
        self.add(Label(cut_top(inside, 24), " · ".join(facts), 17, CREAM, "Semibold", "centre"))
        standing = standing_words(record, self._top)
        self.add(Label(cut_top(inside, 24, 2), standing, 17, CREAM, "Black", "centre", "standing"))
        if rivals := [each.score for each in self._top if each.id != record.id]:
            self._add_best(centred(cut_top(inside, 22, 2), 340, 22), rivals[0])
        again = cut_bottom(inside, 50, 6)
        if self.initials:
            row = centred(inside, 300, 94)
            accept = centred(cut_right(row, 54, 14), 54, 54)
            self.add(InitialsField(row, self.initials, self._accept))
            self.add(IconButton(accept, "accept", _("Done"), "check", self._accept))
        elif self._lesson:
            self._add_lesson(inside, self._lesson)
        else:
            if self._run and self._run.ending is Ending.TIME and not record.won:
                tip = _("Some charms give time, and a run can be played with no clock.")
                self.add(Label(cut_bottom(inside, 42), tip, 16, CREAM, align="centre", id="tip"))
            self.add(Picture(inside, draw_scorpion))
        fresh = self.going(routes.OpenMode("sting", "new"))
        self.add(
            Button(
                again, "again", _("Again"), fresh, Action.NEW, primary=True, icon="restart", size=22
            )
        )

    def _add_lesson(self, area: FRect, pattern: Pattern) -> None:
        """The kind of knot to look out for next time."""
        row = centred(area, area.w, min(area.h - 8, 150))
        self.add(Picture(cut_left(row, row.w * 0.32, 12), partial(draw_pattern, pattern=pattern)))
        words = _("Watch for this: {knot}").format(knot=pattern_words(pattern))
        self.add(Paragraph(centred(row, row.w, 104), words, 17, CREAM, "Semibold", id="lesson"))

    def _add_best(self, row: FRect, best: int) -> None:
        """A bar of this score against the best of the other runs."""
        share = min(1.0, self._record.score / max(best, 1))

        def draw(canvas: Canvas, rect: FRect) -> None:
            rest, words = rect.copy(), number_words(best)
            figure = cut_right(rest, canvas.width_of(words, 16, "Bold") + 2, 4)
            canvas.text(words, figure.midright, 16, CREAM, "Bold", "right")
            canvas.icon("trophy", cut_right(rest, 18, 8).center, 16, GOLD)
            draw_progress(canvas, centred(rest, rest.w, 8), share, GOLD)

        self.add(Picture(row, draw, _("Best of your other runs"), number_words(best), "best"))

    def _add_story(self, area: FRect) -> None:
        if run := self._run:
            here = not run.game.position.won
            self.add(PathReadout(cut_top(area, 54, 8), run, run.standing.stage, here))
            self.add(CharmRack(cut_left(area, area.w * 0.45, 12), run.standing, self._tell_charms))
        worded = len(self._stings) <= _WORDED_STINGS
        width = min(area.w, (134 if worded else 50) * len(self._stings))
        cells = columns(cut_right(area, width), max(1, len(self._stings)), 6)
        for number, (game, cell) in enumerate(zip(self._stings, cells, strict=False), 1):
            label = pgettext("one of a run’s stings", "Sting {number}").format(number=number)
            id_, look = f"sting-{number}", self.going(routes.OpenReview(game))
            if worded:
                button = self.add(Button(cell, id_, label, look, icon="review", size=16))
                button.tip = _("See why you were stung")
            else:
                self.add(IconButton(cell, id_, label, "review", look))

    def _tell_charms(self) -> None:
        if self._run:
            self.host.push(OverviewScene(self.host, self._run))

    def _copy(self) -> None:
        run = self._record
        text = format_run_result(run.number, run.score, run.deals, run.stings, run.daily)
        copy_text(self.host, text, _("Copied the result. It gives away no move."))


def _commonest_knot(run: Run) -> Pattern | None:
    knots = (knot_tied_by(sting.game.position.view(), sting.move) for sting in run.stings)
    patterns = Counter(pattern_of(knot) for knot in knots if knot)
    return max(patterns, key=patterns.__getitem__, default=None)

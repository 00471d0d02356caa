"""The puzzles that are not on the map, by pattern and grade, and the player's own mistakes."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.patterns import Pattern
from game.i18n import _
from game.i18n.knots import pattern_title, pattern_words
from game.modes.journey import library, trail
from game.modes.journey.map.pieces import Sign
from game.modes.journey.onward import open_mistakes, route_to
from game.modes.journey.puzzle import GRADES
from game.modes.journey.puzzle_words import waiting_words
from game.modes.journey.trail import JourneyProgress
from game.modes.journey.words import share_words, star_share_words
from game.play.session import Session
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.signs import draw_progress
from game.ui.kit.widgets.base import Heading, Label, Look, Picture, Sheet
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.kit.widgets.buttons import Clickable
from game.ui.table.patterns import draw_pattern

GAP = 8


class PuzzleFacts(NamedTuple):
    record: JourneyProgress
    mistakes: int


def open_puzzles(host: Host) -> "PuzzlesScene":
    return PuzzlesScene(host, Feed(host.session, _gather))


def _gather(session: Session) -> PuzzleFacts:
    return PuzzleFacts(JourneyProgress(session.store.progress), len(open_mistakes(session)))


class PuzzlesScene(RecordPage[PuzzleFacts]):
    music = "menu"

    def default_focus(self) -> str | None:
        return next(each.id for each in self.controls if isinstance(each, _GradeButton))

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Puzzles"), 1100, 760)
        record, patterns = self.facts.record, trail.PATTERNS.values()
        every = [step for pattern in patterns for step in trail.other_puzzles(pattern)]
        totals = _("{share} solved, {stars}").format(
            share=share_words(record.done(every), len(every)),
            stars=star_share_words(record.stars(every), len(every)),
        )
        self.add(Label(header, totals, 18, weight="Bold", align="right", id="totals"))
        foot = cut_bottom(body, 62, GAP)
        for pattern, row in zip(patterns, rows(body, len(patterns), GAP), strict=True):
            self._row(canvas, row, pattern)
        state, go = waiting_words(self.facts.mistakes), self.going(route_to("mistake"))
        sign = self.add(Sign(foot, "mistakes", _("Your mistakes"), state, "sting", go))
        sign.enabled, sign.helps = bool(self.facts.mistakes), True

    def _row(self, canvas: Canvas, row: FRect, pattern: Pattern) -> None:
        self.add(Sheet(row))
        inside, record = row.inflate(-16, -14), self.facts.record
        picture = cut_left(inside, min(132, inside.h * 1.5), 14)
        self.add(Picture(picture, partial(draw_pattern, pattern=pattern)))
        cells = columns(cut_right(inside, min(460, inside.w * 0.56), 12), len(GRADES), 6)
        inside.inflate_ip(0, min(0, 72 - inside.h))
        self.add(Heading(cut_top(inside, 26), pattern_title(pattern), 20, weight="Bold"))
        self.add(Label(inside, pattern_words(pattern), 16, canvas.theme.dim))
        for grade, cell in zip(GRADES, cells, strict=True):
            steps = trail.other_puzzles(pattern)
            if steps := [step for step in steps if library.puzzles()[step.id].grade == grade]:
                go = self.going(route_to(record.to_practise(steps)))
                label = _("Grade {grade}").format(grade=grade)
                button = _GradeButton(cell, f"{pattern}-{grade}", label, go)
                button.count(record.done(steps), len(steps))
                self.add(button).context = pattern_title(pattern)


class _GradeButton(Clickable):
    _share = 0.0

    def count(self, solved: int, puzzles: int) -> None:
        self.value, self._share = share_words(solved, puzzles), solved / puzzles

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, inside = canvas.theme, self.rect.inflate(-8, min(-8, 62 - self.rect.h))
        self.draw_plate(canvas, look)
        track = cut_bottom(inside, 6, 4).inflate(-10, 0)
        canvas.label(self.label, cut_top(inside, inside.h / 2), 17, None, "Bold", "centre")
        canvas.label(self.value, inside, 16, theme.dim, align="centre")
        ink = theme.good if self._share == 1 else theme.accent
        draw_progress(canvas, track, self._share, ink, theme.panel)

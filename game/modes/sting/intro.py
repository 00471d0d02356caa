"""Sting in ten seconds."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.speech import untimed_words
from game.modes.sting.parts import CREAM, GOLD, GROUND, draw_poster, draw_scorpion
from game.modes.sting.runs import LIVES
from game.ui import routes
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.strike import STRIKE_LANDS
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Aside, Heading, Paragraph, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.inputs import Switch

_AMBER: Colour = (150, 84, 22)
_TEAL: Colour = (20, 104, 112)


def _draw_sign(canvas: Canvas, rect: FRect, name: str) -> None:
    canvas.icon(name, rect.center, min(rect.size) * 0.66, GOLD)


def _draw_strike(canvas: Canvas, rect: FRect) -> None:
    rest = rect.copy()
    for life, cell in enumerate(columns(centred(cut_bottom(rest, 36), 120, 36), LIVES, 0), 1):
        canvas.icon("life" if life < LIVES else "no-life", cell.center, 32, CREAM)
    draw_scorpion(canvas, rest, STRIKE_LANDS * 0.6)


class IntroScene(Page):
    music = "menu"

    def default_focus(self) -> str:
        return "start"

    def build(self, canvas: Canvas) -> None:
        _header, body = self.frame(canvas, _("Sting"), 1000, 580)
        switch, start = columns(centred(cut_bottom(body, 58, 18), 660, 58), 2, 20)
        steps: list[tuple[Colour, Callable[[Canvas, FRect], None], str, str]] = [
            (
                _AMBER,
                partial(_draw_sign, name="clock"),
                _("Beat the clock"),
                _("Clear deal after deal. Every card that you bring home buys time."),
            ),
            (
                GROUND,
                _draw_strike,
                _("Mistakes sting"),
                _("A losing move slides back. If you could have seen it, it costs a life."),
            ),
            (
                _TEAL,
                partial(_draw_sign, name="luck"),
                _("Bad luck is free"),
                _("Every deal can be won, and hidden cards are never your fault."),
            ),
        ]
        for (colour, draw, title, words), cell in zip(steps, columns(body, 3, 14), strict=True):
            self.add(Picture(cell.copy(), partial(draw_poster, colour=colour)))
            inside = cell.inflate(-28, -28)
            text, heading = cut_bottom(inside, 122), cut_bottom(inside, 56, 4)
            self.add(Picture(inside, draw))
            self.add(Heading(heading, title, 26, CREAM, "Black", "centre"))
            self.add(Paragraph(text, words, 18, CREAM, align="centre"))
        self.add(
            Button(
                start, "start", _("Start a run"), self._start, Action.CONFIRM, primary=True, size=22
            )
        )
        untimed, words = self.session.settings.sting_untimed, _("No clock, ranked apart")
        self.add(
            Switch(centred(switch, switch.w, 46), "untimed", words, untimed, self._set_untimed)
        )
        self.add(Aside(untimed_words()))

    def _set_untimed(self, untimed: bool) -> None:
        self.host.change(sting_untimed=untimed)

    def _start(self) -> None:
        self.host.change(sting_explained=True)
        self.host.open(routes.OpenRun())

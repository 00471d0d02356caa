"""Sting in ten seconds."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.patterns import Pattern
from game.i18n import _
from game.modes.sting.drawings import charm_image
from game.modes.sting.parts import AMBER, CREAM, GOLD, GROUND, VIOLET, draw_poster
from game.modes.sting.standing import LIVES
from game.modes.sting.words import untimed_words
from game.ui import routes
from game.ui.kit.art.colours import Colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Aside, Heading, Paragraph, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.inputs import Switch
from game.ui.table.patterns import draw_pattern


def _draw_charms(canvas: Canvas, rect: FRect) -> None:
    side = min(rect.w / 2.2, rect.h / 2)
    for charm, across, down in (("ruby", 0, -0.46), ("candle", -0.54, 0.46), ("owl", 0.54, 0.46)):
        at = rect.centerx + across * side, rect.centery + down * side
        canvas.image(charm_image(charm, canvas.px(side)), at)


def _draw_sign(canvas: Canvas, rect: FRect, name: str) -> None:
    canvas.icon(name, rect.center, min(rect.size) * 0.66, GOLD)


def _draw_knot(canvas: Canvas, rect: FRect) -> None:
    rest = rect.copy()
    for life, cell in enumerate(columns(centred(cut_bottom(rest, 36), 120, 36), LIVES, 0), 1):
        canvas.icon("life" if life < LIVES else "no-life", cell.center, 32, CREAM)
    draw_pattern(canvas, centred(rest, rest.w, rest.h - 12), Pattern.CARRIED_HOME)


class IntroScene(Page):
    """It leads to the run of that `number`, or else to the one under way or a new one."""

    music = "menu"

    def __init__(self, host: Host, number: int | None = None) -> None:
        super().__init__(host)
        self._number = number

    def default_focus(self) -> str:
        return "start"

    def build(self, canvas: Canvas) -> None:
        _header, body = self.frame(canvas, _("Sting"), 1000, 580)
        switch, start = columns(centred(cut_bottom(body, 58, 18), 660, 58), 2, 20)
        steps: list[tuple[Colour, Callable[[Canvas, FRect], None], str, str]] = [
            (
                AMBER,
                partial(_draw_sign, name="clock"),
                _("Nine boards"),
                _("Clear them all to win. Every card that you bring home buys time."),
            ),
            (
                GROUND,
                _draw_knot,
                _("Knots sting"),
                _(
                    "A move that leaves cards waiting on each other for ever costs a life. "
                    "Any other losing move slides back free."
                ),
            ),
            (
                VIOLET,
                _draw_charms,
                _("Take a charm"),
                _("Choose one after each board. Every third board has a twist."),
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
        self.host.open(routes.OpenRun(self._number))

"""A run at a glance: its path, the twist that ends the act, and the charms held."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.i18n import _
from game.modes.sting.boards import twist_at
from game.modes.sting.drawings import charm_image, twist_image
from game.modes.sting.path import PathReadout
from game.modes.sting.run import Run
from game.modes.sting.standing import BOARDS_AN_ACT
from game.modes.sting.twists import TWISTS
from game.modes.sting.words import power_words
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.host import Host
from game.ui.kit.widgets.base import Label, Picture
from game.ui.kit.widgets.boxes import centred, cut_left, cut_top, grid

ROAD_HEIGHT = 144


def add_road(page: Page, canvas: Canvas, area: FRect, run: Run) -> None:
    """A sheet with the path, and under it the twist that ends the present act."""
    inside = page.sheet(area)
    page.add(PathReadout(cut_top(inside, 62, 10), run, run.standing.stage))
    stage = (run.standing.act + 1) * BOARDS_AN_ACT - 1
    twist, is_next = twist_at(run.number, stage), run.choosing and stage == run.standing.stage
    when = _("Next: {twist}") if is_next else _("Board {place}: {twist}")
    name, line = when.format(place=stage + 1, twist=_(TWISTS[twist].name)), _(TWISTS[twist].line)
    width = max(canvas.width_of(line, 17), canvas.width_of(name, 19, "Bold")) + 62
    row = centred(inside, width, inside.h)
    page.add(Picture(cut_left(row, 48, 10), partial(_draw_art, twist_image, twist)))
    ink = canvas.theme.bad if is_next else canvas.theme.accent
    page.add(Label(cut_top(row, 24), name, 19, ink, "Bold", id="twist"))
    page.add(Label(row, line, 17, id="twist-line"))


class OverviewScene(Page):
    """The run's path and charms. It covers the cards, so the clock stands still."""

    def __init__(self, host: Host, run: Run) -> None:
        super().__init__(host)
        self._run = run

    def build(self, canvas: Canvas) -> None:
        _header, body = self.frame(canvas, _("Your charms"), 1000, 680)
        held = list(dict.fromkeys(each.id for each in self._run.standing.charms))
        crowded = len(held) > 10
        if not (self._run.ending or crowded):
            add_road(self, canvas, cut_top(body, ROAD_HEIGHT, 14), self._run)
        area = self.sheet(body)
        if not held:
            words = _("Clear a board to take your first charm.")
            self.add(Label(area, words, 19, canvas.theme.dim, align="centre"))
        down = max(4, math.ceil(len(held) / 2))
        cells = grid(area, down, 2, 2, 16)
        for charm, cell in zip(held, cells, strict=False):
            art = cut_left(cell, min(cell.h, 60), 8)
            self.add(Picture(art, partial(_draw_art, charm_image, charm)))
            self.add(Label(cell, power_words(charm), 17, id=f"held-{charm}"))


def _draw_art(image: Callable[[str, int], Surface], id: str, canvas: Canvas, rect: FRect) -> None:
    canvas.image(image(id, canvas.px(min(rect.size))), rect.center)

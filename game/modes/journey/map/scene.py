"""The map: five lands, each with a trail of steps that ends in a whole deal."""

import math
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.i18n.knots import pattern_title, pattern_words
from game.modes.journey import titles, trail
from game.modes.journey.map.lands import HORIZON, landscape
from game.modes.journey.map.pieces import LandTab, Sign, Stone
from game.modes.journey.onward import route_to
from game.modes.journey.trail import JourneyProgress, Step
from game.modes.journey.words import share_words, star_share_words, step_title
from game.store.progress import ProgressKind
from game.ui.kit.art.points import Point
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import turned
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.widgets.base import Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_right, cut_top
from game.ui.table.patterns import draw_pattern

GAP, CORNER = 10, 16
# How much larger than the others the stone of a land's whole deal is.
LAST_STONE = 1.3


def open_map(host: Host, land: int | None = None) -> "MapScene":
    return MapScene(
        host, Feed(host.session, lambda session: JourneyProgress(session.store.progress)), land
    )


class MapScene(RecordPage[JourneyProgress]):
    music = "menu"
    alone = True

    def __init__(self, host: Host, feed: Feed[JourneyProgress], land: int | None) -> None:
        super().__init__(host, feed)
        self._next = self.facts.next_step()
        self._land = land or (trail.places()[self._next].land if self._next else 1)

    def enter(self) -> None:
        """When the player has moved on, the map turns to the land of the next step."""
        super().enter()
        if (step := self.facts.next_step()) != self._next:
            self._next, self._land = step, trail.places()[step].land if step else self._land

    def default_focus(self) -> str | None:
        return "next" if self._next else "puzzles"

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Journey"), 1240, 760)
        self._totals(cut_right(header, 300))
        self._tabs(cut_top(body, 54, GAP))
        signs = cut_bottom(body, 66, GAP)
        self._trail(body)
        self._signs(signs)

    def _totals(self, area: FRect) -> None:
        steps = list(trail.places())
        done, earned = share_words(self.facts.done(steps), len(steps)), self.facts.stars(steps)
        stars = number_words(earned)

        def draw(canvas: Canvas, rect: FRect) -> None:
            y, x = rect.centery, rect.right - canvas.width_of(stars, 22, "Bold")
            canvas.text(stars, (x, y), 22, weight="Bold")
            canvas.image(big_star(canvas.px(32), True, canvas.theme.line), (x - 22, y - 1))
            x -= 60 + canvas.width_of(done, 22, "Bold")
            canvas.text(done, (x, y), 22, weight="Bold")
            canvas.icon("check", (x - 18, y), 20, canvas.theme.good)

        told = f"{done}, {star_share_words(earned, sum(step.most_stars for step in steps))}"
        self.add(Picture(area, draw, _("Steps done"), told, "totals"))

    def _tabs(self, row: FRect) -> None:
        for land, rect in zip(trail.PATTERNS, columns(row, len(trail.PATTERNS), 8), strict=True):
            steps, choose = trail.steps_of(land), partial(self._turn_to, land)
            done = self.facts.done(steps)
            self.add(LandTab(rect, land, done, len(steps), land == self._land, choose))

    def _turn_to(self, land: int) -> None:
        self._land = land

    def turn_page(self, by: int) -> None:
        self._land = turned(list(trail.PATTERNS), self._land, by)

    def _trail(self, area: FRect) -> None:
        steps, ground = trail.steps_of(self._land), area.copy()
        cut_top(ground, area.h * HORIZON + 6)
        places, size = _wind(ground.inflate(-48, -14), len(steps))
        self.add(Picture(area, partial(_draw_land, self._land, places)))
        for step, at in zip(steps, places, strict=True):
            side = size * (LAST_STONE if step.kind is ProgressKind.DEAL else 1)
            rect, standing = centred(area, side, side), self.facts.standings.get(step)
            rect.center = at
            go = self.going(route_to(step))
            self.add(Stone(rect, step, trail.places()[step], standing, step == self._next, go))

    def _signs(self, row: FRect) -> None:
        third = cut_right(row, row.w * 0.4, GAP)
        second, first = cut_right(row, row.w * 0.45, GAP), row
        pattern = trail.PATTERNS[self._land]
        picture, go = partial(draw_pattern, pattern=pattern), route_to(f"pattern:{pattern}")
        state = _("This land’s knot")
        sign = self.add(
            Sign(first, "pattern", pattern_title(pattern), state, picture, self.going(go))
        )
        sign.tip = pattern_words(pattern)
        go, state = route_to("puzzles"), _("And your own mistakes")
        self.add(Sign(second, "puzzles", _("More puzzles"), state, "puzzle", self.going(go)))
        self.add(self._next_sign(third, self._next))

    def _next_sign(self, rect: FRect, step: Step | None) -> Sign:
        label, state = _("Journey’s end"), _("Every step is done!")
        if step:
            label, state = step_title(trail.places()[step].number), titles.summary(step)[0]
        sign = Sign(rect, "next", label, state, "play", self.going(route_to("next")))
        sign.primary = sign.enabled = bool(step)
        sign.shortcut = Action.NEW if step else None
        return sign


def _wind(area: FRect, count: int) -> tuple[tuple[Point, ...], float]:
    """The stones' places, winding to and fro, and their size."""
    lines = max(2, round(math.sqrt(count * area.h / area.w) + 0.3))
    across = math.ceil(count / lines)
    wide, high = area.w / across, area.h / lines
    places = []
    for index in range(count):
        row, step = divmod(index, across)
        column = across - 1 - step if row % 2 else step
        # The two stones of a bend lean toward each other.
        bend = 0.06 * ((step == across - 1) - (step == 0))
        sway = bend + 0.13 * math.sin(column * 1.1 + row * 0.4)
        places.append((area.x + wide * (column + 0.5), area.y + high * (row + 0.5 + sway)))
    return tuple(places), min(58, wide * 0.6, high * 0.58)


def _draw_land(land: int, places: tuple[Point, ...], canvas: Canvas, rect: FRect) -> None:
    area = canvas.to_pixels(rect)
    if not canvas.theme.plain:
        stones = tuple((x * canvas.scale - area.x, y * canvas.scale - area.y) for x, y in places)
        canvas.blit(landscape(area.size, canvas.px(CORNER), land, HORIZON, stones), *area.topleft)
    canvas.box(rect, None, canvas.theme.line, CORNER, 1.5)

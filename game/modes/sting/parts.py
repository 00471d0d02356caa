"""What Sting's scenes share: the posters, the counting score and the top ten."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.modes.sting.records import TOP_RUNS, RunRecord
from game.modes.sting.words import cleared_words
from game.ui.kit.art import posters
from game.ui.kit.art.colours import Colour, mix
from game.ui.kit.art.strike import strike
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import STEP, ease_out
from game.ui.kit.frames import Page
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Key
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Look, Picture
from game.ui.kit.widgets.boxes import cut_left, cut_right, rows
from game.ui.kit.widgets.buttons import Clickable
from game.ui.table.effects import Sparks
from game.ui.table.lights import heat

GROUND: Colour = (150, 30, 48)
CRIMSON: Colour = (255, 92, 64)
VENOM: Colour = (190, 255, 90)
AMBER: Colour = (150, 84, 22)
TEAL: Colour = (20, 104, 112)
VIOLET: Colour = (84, 52, 140)
GOLD: Colour = (244, 200, 108)
CREAM: Colour = (255, 246, 228)
COUNT_SECONDS = 1.1
# A key or click that was meant for the cards must not answer the scene that follows them.
DEAF_SECONDS = 0.4
_CORNER = 16


def draw_poster(canvas: Canvas, rect: FRect, colour: Colour = GROUND) -> None:
    if canvas.theme.plain:
        canvas.box(rect, canvas.theme.panel, canvas.theme.line, _CORNER)
        return
    area = canvas.to_pixels(rect)
    canvas.blit(posters.ground(area.size, canvas.px(_CORNER), colour, (0.5, 0.25)), *area.topleft)
    canvas.box(rect, None, mix(colour, CREAM, 0.15), _CORNER, 1.5)


def draw_scorpion(canvas: Canvas, rect: FRect) -> None:
    size = min(rect.h * 1.5, rect.w)
    at = rect.centerx + size * 0.04, rect.centery - size * 0.1
    canvas.image(strike(canvas.px(size), GOLD, 0), at)


class GuardedPage(Page):
    """A page that ignores input for a moment if it is `fresh` from the table."""

    def __init__(self, host: Host, fresh: bool) -> None:
        super().__init__(host)
        self._hears_from = host.time + DEAF_SECONDS * fresh

    @property
    def deaf(self) -> bool:
        return self.host.time < self._hears_from

    def press(self, key: Key) -> None:
        if not self.deaf:
            super().press(key)

    def type(self, text: str) -> None:
        if not self.deaf:
            super().type(text)

    def point(self, pointer: Pointer) -> bool:
        return self.deaf or super().point(pointer)


class ScorePage(GuardedPage):
    """A page with a large score. If it is `fresh` from the table, the score counts up."""

    def __init__(self, host: Host, score: int, fresh: bool) -> None:
        super().__init__(host, fresh)
        self._score = score
        self._moves = fresh and bool(host.speed) and not host.reduced_motion
        self._counted, self._sparks = float(not self._moves), Sparks()

    def fireworks(self, count: int) -> None:
        area = self.host.canvas.area
        for index in range(count * self._moves):
            at = area.w * (0.1 + index * 0.37 % 0.8), area.h * (0.15 + index * 0.13 % 0.4)
            self._sparks.burst(at, 18, 420, "star", heat(index % 5 + 1), 0.3 + 0.2 * index)

    def add_score(self, rect: FRect) -> None:
        score = Picture(rect, self._draw_score, _("Score"), number_words(self._score), "score")
        self.add(score).live = True

    def _draw_score(self, canvas: Canvas, rect: FRect) -> None:
        shown, counting = (
            number_words(round(self._score * ease_out(self._counted))),
            self._counted < 1,
        )
        canvas.text(shown, rect.center, rect.h * 0.94, GOLD, "Black", "centre", rect.w, counting)

    @property
    def animating(self) -> bool:
        return self._counted < 1 or bool(self._sparks)

    def step(self) -> None:
        self._counted = min(1.0, self._counted + STEP / COUNT_SECONDS)
        self._sparks.step(self.host.speed)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._sparks.draw(canvas)


class _TopTenRow(Clickable):
    def __init__(
        self, rect: FRect, place: int, run: RunRecord, own: bool, show: Callable[[], object]
    ) -> None:
        label = _("Place {place}: {initials}").format(place=place, initials=run.initials)
        value = f"{number_words(run.score)}, {cleared_words(run)}"
        super().__init__(rect, f"place-{place}", label, show, value)
        self._place, self._run, self._own = place, run, own

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, run, row = canvas.theme, self._run, self.rect.inflate(-16, 0)
        if self._own or look.pointer:
            canvas.box(self.rect, theme.accent if self._own else theme.hover, radius=8)
        ink = theme.on_accent if self._own else theme.accent if self._place == 1 else theme.text
        faint, size = theme.on_accent if self._own else theme.dim, min(22, self.rect.h * 0.62)
        canvas.text(str(self._place), cut_left(row, 22, 14).midright, 16, faint, "Bold", "right")
        canvas.text(run.initials or "···", cut_left(row, 62).midleft, size, ink, "Black", fit=60)
        deals = cut_right(row, 44, 14)
        canvas.icon("trophy" if run.won else "cards", cut_left(deals, 18, 5).center, 17, faint)
        canvas.text(str(run.deals), deals.midleft, 16, faint, "Semibold")
        canvas.text(number_words(run.score), row.midright, size, ink, "Bold", "right", row.w)


def _draw_vacant(canvas: Canvas, rect: FRect, place: int) -> None:
    row, theme = rect.inflate(-16, 0), canvas.theme
    canvas.text(str(place), cut_left(row, 22, 14).midright, 16, theme.dim, "Bold", "right")
    canvas.fill(FRect(row.x, row.centery, row.w, 1), theme.hover)


def add_top_ten(
    scene: Scene,
    area: FRect,
    top: list[RunRecord],
    show: Callable[[RunRecord], object] | None,
    own: int | None = None,
) -> None:
    """`own` is the id of the run to pick out. With `show`, a row opens its run."""
    for place, row in enumerate(rows(area, TOP_RUNS, 3), 1):
        if place > len(top):
            scene.add(Picture(row, partial(_draw_vacant, place=place)))
            continue
        run = top[place - 1]
        widget = _TopTenRow(row, place, run, run.id == own, partial(show or str, run))
        scene.add(widget if show else _as_picture(widget))


def _as_picture(place: _TopTenRow) -> Picture:
    def draw(canvas: Canvas, rect: FRect) -> None:
        place.draw(canvas, Look(None, False, False))

    return Picture(place.rect, draw, place.label, place.value, place.id)

"""What can be pressed on the map: a land's tab, a puzzle's stone, and the signs beneath."""

from collections.abc import Callable

from pygame import FRect

from game.modes.journey import puzzle_words as puzzles
from game.modes.journey.map.lands import LANDS, landscape
from game.store.progress import Standing
from game.ui.kit.art.colours import BLACK, CREAM, GOLD, INK, WHITE, mix
from game.ui.kit.art.emblem import logo
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.prompts import draw_prompt
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import cut_bottom, cut_left, cut_top
from game.ui.kit.widgets.buttons import Clickable

SOLVED, MISSED = (30, 132, 82), (255, 140, 84)
CORNER = 12


class LandTab(Clickable):
    def __init__(
        self,
        rect: FRect,
        grade: int,
        solved: int,
        count: int,
        chosen: bool,
        choose: Callable[[], object],
    ) -> None:
        title, self._share = puzzles.region_title(grade), puzzles.share_words(solved, count)
        told = f"{puzzles.grade_words(grade)}, {self._share}"
        super().__init__(rect, f"grade-{grade}", title, choose, told)
        self.tip = told
        self._grade, self._done, self._chosen = grade, solved / count, chosen

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect.move(0, -2 * bool(look.pointer))
        canvas.box(rect, theme.hover if self._chosen else theme.panel, radius=CORNER)
        inside = rect.inflate(-12, -12)
        view = cut_left(inside, min(inside.h, inside.w * 0.28), 8)
        area = canvas.to_pixels(view)
        canvas.blit(landscape(area.size, canvas.px(8), self._grade, 0.62), *area.topleft)
        track = cut_bottom(inside, 7, 3).inflate(-2, 0)
        canvas.label(self.label, inside, 17, None, "Bold")
        canvas.box(track, theme.control, theme.line, 3.5)
        if self._done:
            track.w = max(7, track.w * self._done)
            canvas.box(track, theme.good if self._done == 1 else theme.accent, radius=3.5)
        edge = theme.accent if self._chosen else theme.line
        canvas.box(rect, None, edge, CORNER, 2.5 if self._chosen else 1)


class Stone(Clickable):
    """A star for a first-try solve and a tick for another. The scorpion stands on the next."""

    def __init__(
        self,
        rect: FRect,
        id: str,
        grade: int,
        number: int,
        standing: Standing | None,
        is_next: bool,
        action: Callable[[], object],
    ) -> None:
        label, state = puzzles.puzzle_title(number), puzzles.standing_words(standing)
        super().__init__(rect, id, label, action, state)
        self.tip = f"{label} · {state}"
        self._number, self._standing, self._is_next = number, standing, is_next
        self._dark = mix(LANDS[grade].ground, BLACK, 0.68)

    def draw(self, canvas: Canvas, look: Look) -> None:
        standing, rect = self._standing, self.rect.move(0, -2 * bool(look.pointer))
        canvas.box(self.rect.move(0, 3), mix(self._dark, BLACK, 0.5), radius=rect.w / 2)
        if self._is_next:
            canvas.box(rect.inflate(14, 14), WHITE, INK, rect.w, 1.5)
            emblem = logo(canvas.px(rect.w + 8), canvas.theme, "scorpion")
            canvas.image(emblem, rect.center)
        elif standing and standing.solved:
            canvas.box(rect, SOLVED, WHITE if look.pointer else CREAM, rect.w / 2, 2)
            if standing.first_try:
                canvas.image(big_star(canvas.px(rect.w * 1.1), True, INK), rect.move(0, -2).center)
            else:
                canvas.icon("check", rect.center, rect.w * 0.55, WHITE)
        else:
            edge = MISSED if standing else mix(self._dark, CREAM, 0.9 if look.pointer else 0.45)
            canvas.box(rect, self._dark, edge, rect.w / 2, 3 if standing else 1.5)
            canvas.text(str(self._number), rect.center, rect.w * 0.44, CREAM, "Bold", "centre")
            if standing:
                badge = FRect(rect.right - 13, rect.y - 4, 17, 17)
                canvas.box(badge, MISSED, INK, 9)
                canvas.icon("restart", badge.center, 12, INK)

    def draw_focus(self, canvas: Canvas) -> None:
        ring = self.rect.inflate(*(22 if self._is_next else 12,) * 2)
        canvas.box(ring.inflate(3, 3), None, INK, ring.w, 6)
        canvas.box(ring, None, WHITE, ring.w, 3)


class Sign(Clickable):
    """A wide button with an icon, and its state under its name."""

    primary = False

    def __init__(
        self, rect: FRect, id: str, label: str, state: str, icon: str, action: Callable[[], object]
    ) -> None:
        super().__init__(rect, id, label, action, state)
        self._icon = icon

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look, self.primary)
        ink, faint = self.inks(canvas, self.primary)
        inside = self.rect.inflate(-20, -14)
        plain = self.primary or not self.enabled or canvas.theme.plain
        canvas.icon(self._icon, cut_left(inside, 32, 10).center, 30, ink if plain else GOLD)
        if self.shortcut:
            inside.w -= draw_prompt(canvas, self.shortcut, inside.midright, faint).w + 4
        canvas.label(self.label, cut_top(inside, inside.h * 0.54), 19, ink, "Bold")
        canvas.label(self.value, inside, 16, faint)

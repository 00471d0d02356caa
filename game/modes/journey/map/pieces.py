"""What can be pressed on the map: a land's tab, a step's stone, and the signs beneath."""

from collections.abc import Callable

from pygame import FRect

from game.i18n import pgettext
from game.modes.journey import titles
from game.modes.journey.map.lands import LANDS, landscape
from game.modes.journey.trail import Step
from game.modes.journey.words import land_title, share_words, star_share_words, step_title
from game.store.progress import ProgressKind, StepStanding
from game.ui.kit.art.colours import BLACK, CREAM, GOLD, INK, WHITE, Colour, mix
from game.ui.kit.art.emblem import logo
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.prompts import draw_prompt
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import centred, cut_bottom, cut_left, cut_top
from game.ui.kit.widgets.buttons import Clickable

CORNER = 12
# The colour of a step that is done, and the roundness of its stone as a share of its width.
_STONES: dict[ProgressKind, tuple[Colour, float]] = {
    ProgressKind.CHALLENGE: ((24, 132, 80), 0.5),
    ProgressKind.LESSON: ((36, 108, 200), 0.22),
    ProgressKind.PUZZLE: ((128, 66, 196), 0.36),
    ProgressKind.DEAL: ((190, 44, 52), 0.5),
}


class LandTab(Clickable):
    def __init__(
        self,
        rect: FRect,
        land: int,
        done: int,
        count: int,
        chosen: bool,
        choose: Callable[[], object],
    ) -> None:
        super().__init__(rect, f"land-{land}", land_title(land), choose, share_words(done, count))
        self._land, self._share, self._chosen = land, done / count, chosen

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect.move(0, -2 * bool(look.pointer))
        canvas.box(rect, theme.hover if self._chosen else theme.panel, radius=CORNER)
        inside = rect.inflate(-12, -12)
        view = cut_left(inside, min(inside.h, inside.w * 0.28), 8)
        area = canvas.to_pixels(view)
        canvas.blit(landscape(area.size, canvas.px(8), self._land, 0.62), *area.topleft)
        track = cut_bottom(inside, 7, 3).inflate(-2, 0)
        canvas.label(self.label, inside, 17, None, "Bold")
        canvas.box(track, theme.control, theme.line, 3.5)
        if self._share:
            track.w = max(7, track.w * self._share)
            canvas.box(track, theme.good if self._share == 1 else theme.accent, radius=3.5)
        edge = theme.accent if self._chosen else theme.line
        canvas.box(rect, None, edge, CORNER, 2.5 if self._chosen else 1)


class Stone(Clickable):
    """A step on the map. It lights up once it is done, and the scorpion stands on the next."""

    def __init__(
        self,
        rect: FRect,
        step: Step,
        place: tuple[int, int],
        standing: StepStanding | None,
        is_next: bool,
        action: Callable[[], object],
    ) -> None:
        (land, number), (asks, self._icon) = place, titles.summary(step)
        self._done = bool(standing and standing.solved)
        self._stars = standing.stars if standing else 0
        state = pgettext("a step is", "Done") if self._done else pgettext("a step is", "Not done")
        if self._done and step.most_stars:
            state = f"{state}, {star_share_words(self._stars, step.most_stars)}"
        super().__init__(rect, str(step), f"{step_title(number)} · {asks}", action, state)
        self.tip = self.label
        self._step, self._is_next = step, is_next
        self._dark = mix(LANDS[land].ground, BLACK, 0.66)
        self._bare = mix(CREAM, LANDS[land].ground, 0.14)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, (colour, roundness) = (
            self.rect.move(0, -2 * bool(look.pointer)),
            _STONES[self._step.kind],
        )
        radius, width = rect.w * roundness, rect.w
        if self._is_next:
            canvas.box(rect.inflate(14, 14).move(0, 3), mix(self._dark, BLACK, 0.5), radius=width)
            canvas.box(rect.inflate(14, 14), WHITE, INK, width, 1.5)
            canvas.image(logo(canvas.px(width + 8), canvas.theme, "scorpion"), rect.center)
            return
        canvas.box(self.rect.move(0, 4), mix(self._dark, BLACK, 0.5), radius=radius)
        # A step that is still to do is bare stone, and takes on its colour when it is done.
        fill, ink, edge = (colour, WHITE, CREAM) if self._done else (self._bare, colour, self._dark)
        ink = ink if self._done else mix(ink, self._dark, 0.45)
        canvas.box(rect, mix(fill, WHITE, 0.2 * bool(look.pointer)), edge, radius, 2.5)
        canvas.icon(self._icon, rect.center, width * 0.54, ink)
        if self._done:
            self._draw_prize(canvas, rect)

    def _draw_prize(self, canvas: Canvas, rect: FRect) -> None:
        """An arc of stars over the stone, or a tick where there are none to be had."""
        most, size = self._step.most_stars, min(26, rect.w * 0.5)
        if not most or (most == 1 and not self._stars):
            badge = centred(rect, 20, 20).move_to(center=(rect.right - 3, rect.y + 3))
            canvas.box(badge, CREAM, INK, 10)
            canvas.icon("check", badge.center, 12, INK)
            return
        for index in range(most):
            aside = index - (most - 1) / 2
            at = rect.centerx + aside * size * 0.82, rect.y - 3 + abs(aside) * size * 0.26
            canvas.image(big_star(canvas.px(size), index < self._stars, self._dark), at)

    def draw_focus(self, canvas: Canvas) -> None:
        ring = self.rect.inflate(*(22 if self._is_next else 12,) * 2)
        radius = ring.w * (0.5 if self._is_next else _STONES[self._step.kind][1])
        canvas.box(ring.inflate(3, 3), None, INK, radius + 1.5, 6)
        canvas.box(ring, None, WHITE, radius, 3)


class Sign(Clickable):
    """A wide button with a picture, and its state under its name."""

    primary = False

    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        state: str,
        picture: str | Callable[[Canvas, FRect], None],
        action: Callable[[], object],
    ) -> None:
        """`picture` is an icon's name, or draws itself."""
        super().__init__(rect, id, label, action, state)
        self._picture = picture

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look, self.primary)
        ink, faint = self.inks(canvas, self.primary)
        inside = self.rect.inflate(-12, -10)
        if isinstance(self._picture, str):
            plain = self.primary or not self.enabled or canvas.theme.plain
            canvas.icon(self._picture, cut_left(inside, 42, 6).center, 30, ink if plain else GOLD)
        else:
            self._picture(canvas, cut_left(inside, inside.h * 1.5, 10))
        inside.inflate_ip(0, 52 - inside.h)
        if self.shortcut:
            at = inside.right - 4, inside.centery
            inside.w -= draw_prompt(canvas, self.shortcut, at, faint).w + 8
        canvas.label(self.label, cut_top(inside, inside.h * 0.54), 19, ink, "Bold")
        canvas.label(self.value, inside, 16, faint)

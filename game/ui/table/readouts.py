"""What a panel can show: the score, the chain, the clock and the four suits."""

import math
from collections.abc import Callable, Hashable, Iterator

from pygame import FRect
from pygame.math import lerp

from game.i18n import _
from game.i18n.cards import suit_name
from game.i18n.formats import number_words
from game.rules import Position
from game.rules.notation import format_time
from game.rules.score import MULTIPLIERS
from game.ui.kit.art.colours import mix
from game.ui.kit.art.suits import glyph
from game.ui.kit.art.text import passing_text
from game.ui.kit.canvas import Canvas
from game.ui.kit.signs import draw_progress
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left
from game.ui.table.lights import chip, fire, halo, heat, stamp, stepped
from game.ui.table.meter import Meter

# The flames flicker through so many frames after a kick.
_SWAYS = 6


class ScoreReadout(Widget):
    """The score, which counts up as points land on it. A bar fills toward the score to beat."""

    role = Role.TEXT

    def __init__(self, rect: FRect, meter: Meter, best: int | None = None) -> None:
        super().__init__(rect, "score", _("Score"), number_words(meter.score))
        self._meter, self._best, self._figure = meter, best, rect.copy()
        self._foot = cut_bottom(self._figure, 26).inflate(-20, 0) if best else None
        meter.place = self._figure.center

    @property
    def state(self) -> Hashable:
        meter = self._meter
        return meter.shown, meter.chain, meter.kick, meter.chain_kick, meter.active

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        """Its look at the chain's next link, and the flames of that link and this."""
        yield ScoreReadout(self.rect, self._meter.at_next_link(), self._best).art(canvas)
        size, now = canvas.to_pixels(self.rect).size, self._meter.chain
        for chain in range(max(2, now), now + 2):
            yield from (fire(size, heat(chain), chain, sway) for sway in range(_SWAYS + 1))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, meter, colour = canvas.theme, self._meter, heat(self._meter.chain)
        if glow := max(meter.kick, min(0.8, (meter.chain - 1) * 0.16)):
            area, blur = canvas.to_pixels(self.rect.inflate(6, 6)), canvas.px(10)
            light = halo(area.size, canvas.px(12), blur, colour)
            canvas.blit(light, area.x - blur, area.y - blur, stepped(glow))
        edge = colour if meter.chain > 1 else mix(theme.control, theme.line, 0.55)
        canvas.box(self.rect, theme.control, edge, radius=12, thickness=1.5)
        if meter.chain > 1:
            area = canvas.to_pixels(self.rect)
            sway = round(_SWAYS * max(meter.kick, meter.chain_kick))
            canvas.blit(fire(area.size, colour, meter.chain, sway), area.x, area.y)
        self._draw_figure(canvas)
        if self._foot and self._best:
            self._draw_best(canvas, self._foot.copy(), self._best)

    def _draw_figure(self, canvas: Canvas) -> None:
        meter, rect, ink = self._meter, self._figure, canvas.theme.accent
        words, size = number_words(meter.shown), min(44.0, rect.h * 0.9)
        size = min(size, size * (rect.w - 20) / canvas.width_of(words, size, "Black"))
        at = rect.centerx, rect.centery + (3 if self._best else 0)
        if not meter.kick:
            canvas.text(words, at, size, ink, "Black", "centre", passing=meter.active)
            return
        image = passing_text(words, canvas.px(size), "Black", ink)
        shake = 0 if canvas.thin else 9 * meter.kick * math.sin(meter.kick * 14)
        stamp(canvas, image, at, 1 + 0.5 * meter.kick**2, shake)

    def _draw_best(self, canvas: Canvas, rect: FRect, best: int) -> None:
        theme, share = canvas.theme, min(1.0, self._meter.shown / best)
        colour, y = theme.good if self._meter.shown > best else theme.dim, rect.centery - 2
        words = number_words(best)
        canvas.text(words, (rect.right, y), 16, colour, "Semibold", "right")
        rect.w -= canvas.width_of(words, 16, "Semibold") + 20
        canvas.icon("trophy", (rect.right + 10, y), 14, colour)
        track = FRect(rect.x, y - 3, rect.w - 3, 6)
        draw_progress(canvas, track, share, theme.good if share == 1 else theme.accent, theme.panel)


class ChainReadout(Widget):
    """The multiplier, and a row of flames that light link by link."""

    role = Role.TEXT

    def __init__(self, rect: FRect, meter: Meter) -> None:
        super().__init__(rect, "chain", _("Chain"), f"×{meter.multiplier}")
        self._meter = meter

    @property
    def state(self) -> Hashable:
        return self._meter.chain, self._meter.chain_kick

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        yield ChainReadout(self.rect, self._meter.at_next_link()).art(canvas)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, meter, rect = canvas.theme, self._meter, self.rect.copy()
        rect.update(rect.x, rect.centery - 22, rect.w, 44)
        figure = cut_left(rect, 50, 5)
        if meter.chain > 1:
            image = chip(
                self.value, canvas.px(24 if meter.multiplier < 10 else 21), heat(meter.chain)
            )
            stamp(canvas, image, figure.center, 1 + meter.chain_kick**2, 5 - 24 * meter.chain_kick)
        else:
            canvas.text(self.value, figure.center, 24, theme.dim, "Black", "centre")
        # In a crowded strip the flames say it alone.
        if canvas.width_of(self.label, 16) <= rect.w:
            canvas.text(self.label, (rect.x + 2, rect.y + 5), 16, theme.dim)
        for link, cell in enumerate(columns(rect, len(MULTIPLIERS), 0), 1):
            lit = link <= meter.chain
            size = lerp(16, 30, (link - 1) / (len(MULTIPLIERS) - 1))
            size += round(4 * meter.chain_kick) * 3 if lit else 0
            at = cell.centerx - (len(MULTIPLIERS) - link) * (link - 1) * 0.8, cell.bottom - size / 2
            canvas.icon("flame", at, size, heat(link) if lit else theme.hover)


class ClockReadout(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, seconds: Callable[[], float]) -> None:
        super().__init__(rect, "clock", _("Time"), format_time(seconds()))
        self._seconds = seconds

    @property
    def state(self) -> Hashable:
        return format_time(self._seconds())

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, self.value = self.rect, format_time(self._seconds())
        # Measured on noughts, so that it does not jiggle as it ticks.
        width = min(rect.w - 26, canvas.width_of("0" * len(self.value), 24, "Bold") - 6)
        left = rect.centerx - (width + 26) / 2
        canvas.icon("clock", (left + 9, rect.centery), 18, canvas.theme.dim)
        canvas.text(self.value, (left + 26, rect.centery), 24, weight="Bold", fit=rect.w - 26)


class SuitsReadout(Widget):
    """The four suit signs. Each fills from the bottom as its cards are joined."""

    role = Role.TEXT

    def __init__(self, rect: FRect, position: Position) -> None:
        self._joins, self._all = position.joins(), position.suit_length - 1
        told = _("{suit}: {joined} of {all}")
        value = ", ".join(
            told.format(suit=suit_name(suit), joined=count, all=self._all)
            for suit, count in self._joins.items()
        )
        super().__init__(rect, "suits", _("Cards joined"), value)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        for suit, cell in zip("SHCD", columns(self.rect, len(self._joins), 2), strict=True):
            joined, size = self._joins[suit], canvas.px(min(cell.w - 6, cell.h - 22))
            done = joined == self._all
            empty = glyph(suit, size, mix(theme.panel, theme.dim, 0.3))
            full = glyph(suit, size, theme.good if done else theme.accent)
            x = round(cell.centerx * canvas.scale - empty.width / 2)
            y = round((cell.centery - 9) * canvas.scale - empty.height / 2)
            canvas.blit(empty, x, y)
            if height := round(full.height * joined / self._all):
                canvas.blit_part(full, x, y, (0, full.height - height, full.width, height))
            under = cell.centerx, (y + empty.height) / canvas.scale + 12
            if done:
                canvas.icon("check", under, 14, theme.good)
            else:
                canvas.text(str(joined), under, 14, theme.dim, "Semibold", "centre")

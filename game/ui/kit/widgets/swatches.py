"""A sample of a table, a card back or a language, to be chosen."""

from collections.abc import Callable

from pygame import FRect

from game.i18n import _
from game.ui.kit.art.deck import Deck
from game.ui.kit.art.faces import ASPECT
from game.ui.kit.art.theme import Theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import centred
from game.ui.kit.widgets.buttons import Clickable

Sample = Callable[[Canvas, FRect], None]


def theme_sample(theme: Theme) -> Sample:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.felt, radius=6)
        canvas.box(centred(rect, rect.w * 0.36, rect.w * 0.5), theme.back, theme.trim, radius=3)

    return draw


def back_sample(variant: str, design: str) -> Sample:
    def draw(canvas: Canvas, rect: FRect) -> None:
        width = canvas.px(min(rect.w, rect.h / ASPECT) - 4)
        canvas.image(Deck(width, canvas.theme, False, variant, design).back(), rect.center)

    return draw


def words_sample(words: str) -> Sample:
    return lambda canvas, rect: canvas.label(words, rect, 19, weight="Semibold", align="centre")


class Swatch(Clickable):
    """A button that shows a sample. `lock` says how to earn one that is still locked."""

    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        sample: Sample,
        choose: Callable[[], object],
        chosen: bool,
        lock: str = "",
    ) -> None:
        super().__init__(rect, id, label, choose, lock or (_("Chosen") if chosen else ""))
        self.tip = f"{label} · {lock}" if lock else label
        self._sample, self._chosen, self._locked = sample, chosen, bool(lock)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        edge = theme.accent if self._chosen or look.pointer else theme.line
        canvas.box(rect, theme.control, edge, thickness=2.5 if self._chosen else 1)
        self._sample(canvas, rect.inflate(-8, -8))
        if self._chosen or self._locked:
            badge = FRect(rect.right - 21, rect.bottom - 21, 22, 22)
            ground, ink = (
                (theme.panel, theme.dim) if self._locked else (theme.accent, theme.on_accent)
            )
            canvas.box(badge, ground, theme.line, radius=11)
            canvas.icon("lock" if self._locked else "check", badge.center, 13, ink)

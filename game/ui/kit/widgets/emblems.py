"""Choosing a variant by its emblem."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from pygame import FRect

from game.i18n import _
from game.i18n.cards import variant_title
from game.rules import VARIANTS, Variant
from game.ui.kit.art.colours import GOLD, WHITE
from game.ui.kit.canvas import Canvas
from game.ui.kit.signs import draw_creature, draw_poster, variant_colour
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_right
from game.ui.kit.widgets.inputs import Choice

V = TypeVar("V", bound=Variant | None)

TAB_WIDTH = 48


def variant_titles() -> dict[Variant, str]:
    return {variant: variant_title(variant) for variant in VARIANTS.values()}


class EmblemTabs(Choice[V]):
    """The name of the chosen one, then an emblem for each. None stands for all of them."""

    def __init__(
        self,
        rect: FRect,
        options: Mapping[V, str],
        chosen: V,
        choose: Callable[[V], object],
        confirm: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(rect, "variant", _("Variant"), options, chosen, choose, confirm)
        self._name = rect.inflate(-6, -6)
        cells = columns(cut_right(self._name, TAB_WIDTH * len(options)), len(options), 2)
        for option, cell in zip(self.parts, cells, strict=True):
            option.rect.update(cell)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.box(self.rect, theme.panel, theme.line)
        canvas.label(self.value, self._name.inflate(-16, 4), 18, theme.text, "Bold", "centre")
        for variant, option in zip(self._values, self.parts, strict=True):
            cell, ink = option.rect, theme.dim
            if option.selected:
                canvas.box(cell, theme.accent, radius=7)
                ink = theme.on_accent
            elif look.pointer and cell.collidepoint(look.pointer):
                canvas.box(cell, theme.hover, radius=7)
            if isinstance(variant, Variant):
                draw_creature(canvas, cell.center, cell.h - 2, variant, ink)
            else:
                canvas.icon("cards", cell.center, cell.h - 12, ink)


class EmblemCards(Choice[Variant]):
    """A poster for each variant. That of the chosen one is lit."""

    def __init__(
        self,
        rect: FRect,
        chosen: Variant,
        choose: Callable[[Variant], object],
        confirm: Callable[[], object],
    ) -> None:
        super().__init__(rect, "variant", _("Variant"), variant_titles(), chosen, choose, confirm)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        for variant, option in zip(self._values, self.parts, strict=True):
            card = option.rect.inflate(-4, 0)
            if option.selected:
                draw_poster(canvas, card, variant_colour(variant), (0.5, 0.38))
                canvas.box(card, None, theme.accent, 14, 2.5)
            else:
                pointed = look.pointer and card.collidepoint(look.pointer)
                canvas.box(card, theme.hover if pointed else theme.control, radius=14)
            inside = card.inflate(-10, -8)
            name = cut_bottom(inside, 38)
            size = inside.h * (0.98 if option.selected else 0.8)
            at = inside.centerx, inside.centery + 4
            draw_creature(canvas, at, size, variant, GOLD if option.selected else theme.dim)
            ink = WHITE if option.selected else theme.dim
            canvas.label(option.label, name, 18, ink, "Bold", "centre")

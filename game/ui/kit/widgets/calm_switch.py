"""The choice between Calm and Arcade."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.i18n import _, pgettext
from game.i18n.formats import number_words
from game.rules.cards import BY_NAME
from game.ui.kit.art.colours import GOLD, INK, Colour, mix
from game.ui.kit.art.deck import Deck
from game.ui.kit.art.faces import ASPECT
from game.ui.kit.art.text import text_image
from game.ui.kit.canvas import Canvas
from game.ui.kit.signs import draw_poster
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import centred, cut_bottom, cut_left
from game.ui.kit.widgets.inputs import CarefulChoice

CALM, ARCADE = "calm", "arcade"
_ICONS = {CALM: "leaf", ARCADE: "flame"}
_GROUNDS: dict[str, Colour] = {CALM: (44, 112, 104), ARCADE: (150, 34, 84)}
_HOT: Colour = (255, 126, 64)
# Across and down the picture, and the size as a share of its height.
_SPARKS = ((0.08, 0.2, 0.16), (0.52, 0.12, 0.12), (0.92, 0.84, 0.18), (0.56, 0.86, 0.12))


def style_words(calm: bool) -> str:
    """What the choice means, in a few words."""
    return _("Big print, no score, no clock") if calm else _("Score, chains and sparks")


class CalmSwitch(CarefulChoice[str]):
    """Chooses Calm or Arcade by the host's `change`. With `pictures`, each shows a sample table."""

    def __init__(
        self, rect: FRect, calm: bool, change: Callable[..., Any], pictures: bool = False
    ) -> None:
        def choose(style: str) -> None:
            change(calm=style == CALM, style_chosen=True)

        names = {
            CALM: pgettext("style of play", "Calm"),
            ARCADE: pgettext("style of play", "Arcade"),
        }
        super().__init__(rect, "style", _("Style of play"), names, CALM if calm else ARCADE, choose)
        self.context, self._pictures = style_words(calm), pictures

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.box(self.rect, theme.panel, theme.line, radius=14 if self._pictures else 9)
        for index, option in enumerate(self.parts):
            cell, radius = option.rect.copy(), 12 if self._pictures else 7
            pointed = look.pointer and cell.collidepoint(look.pointer)
            if pointed or (not look.pointer and index == self.cursor):
                self.tip = "" if self._pictures else style_words(option.id == CALM)
            if option.selected:
                canvas.box(cell, theme.hover, theme.accent, radius, 2)
            elif pointed:
                canvas.box(cell, theme.control, radius=radius)
            if self._pictures:
                cell.inflate_ip(-12, -10)
                meaning = cut_bottom(cell, 38)
                canvas.label(style_words(option.id == CALM), meaning, 16, theme.dim, align="centre")
                picture, cell = cell, cut_bottom(cell, 24, 4)
                _draw_sample(canvas, picture, option.id)
            self._draw_name(canvas, cell, option.label, _ICONS[option.id], option.selected)

    def _draw_name(self, canvas: Canvas, cell: FRect, name: str, icon: str, chosen: bool) -> None:
        theme = canvas.theme
        row = centred(cell, canvas.width_of(name, 18, "Bold") + 26, cell.h - 4, margin=2)
        # A long name needs the icon's room.
        if canvas.width_of(name, 16, "Bold") + 26 <= row.w:
            colour = theme.accent if chosen else theme.dim
            canvas.icon(icon, cut_left(row, 18, 6).center, 18, colour)
        canvas.text(name, row.midleft, 18, theme.text if chosen else theme.dim, "Bold", fit=row.w)


def _draw_sample(canvas: Canvas, rect: FRect, style: str) -> None:
    """Calm is three cards in large print. Arcade is a chain in mid-flight."""
    width = min(rect.w / 3.7, (rect.h - 12) / ASPECT)
    deck = Deck(canvas.px(width), canvas.theme, canvas.four_colour, large_print=style == CALM)
    if style == CALM:
        canvas.box(rect, mix(_GROUNDS[CALM], canvas.theme.felt, 0.3), radius=14)
        for place, name in enumerate(("KS", "9H", "7C"), -1):
            at = rect.centerx + place * width * 1.12, rect.centery
            canvas.image(deck.turned(BY_NAME[name], 0), at)
        return
    draw_poster(canvas, rect, _GROUNDS[ARCADE], (0.7, 0.5))
    for across, down, size in _SPARKS:
        canvas.icon(
            "spark", (rect.x + rect.w * across, rect.y + rect.h * down), rect.h * size, GOLD
        )
    for across, name, degrees in ((0.22, "8D", 10), (0.36, "7D", -8)):
        canvas.image(deck.turned(BY_NAME[name], degrees), (rect.x + rect.w * across, rect.centery))
    x, size = rect.x + rect.w * 0.75, min(rect.h * 0.3, rect.w * 0.15)
    for down, words, ground in ((-0.68, f"+{number_words(400)}", GOLD), (0.68, "×8", _HOT)):
        plate = FRect(0, 0, size * (0.5 + 0.56 * len(words)), size * 1.2)
        plate.center = x, rect.centery + down * size
        canvas.box(plate, ground, INK, size / 3, 1.5)
        canvas.image(text_image(words, canvas.px(size), "Black", INK), plate.center)

"""The lessons, each on a tile with a picture of its idea."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.i18n import _, pgettext
from game.modes.journey import lessons
from game.modes.journey.lesson_words import lesson_title
from game.modes.journey.puzzle_words import share_words
from game.ui import routes
from game.ui.kit.art import paint, posters
from game.ui.kit.art.colours import CREAM, INK, WHITE, Colour, mix
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.widgets.base import Label, Look
from game.ui.kit.widgets.boxes import columns, cut_bottom, rows
from game.ui.kit.widgets.buttons import Clickable
from game.ui.table.cardlets import draw_pile
from game.ui.table.marks import ARROW_GOLD, GREEN

GAP, CORNER = 14, 14


class _Art(NamedTuple):
    """Two piles, and between them an icon or else an arrow."""

    colour: Colour
    left: str
    right: str
    icon: str = ""


_ART = {
    "pile": _Art((44, 104, 190), "*5H 4H 5S", "7H 6H"),
    "stock": _Art((26, 132, 138), "? ? ?", "9H 8H"),
    "knot": _Art((188, 40, 52), "8H 6S", "7S 7H", "knot"),
    "order": _Art((122, 70, 184), "KS *TS 9S", "*8S QS JS", "unsure"),
    "gap": _Art((52, 136, 68), "5H *KS QS", ""),
    "deal": _Art((196, 98, 26), "? ? ?", "7S *7H", "clock"),
}


class LessonsScene(Page):
    alone = True

    music = "menu"

    def enter(self) -> None:
        self.refresh()

    def default_focus(self) -> str | None:
        return (lessons.first_unfinished(self.session.store) or lessons.FIRST).id

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Lessons"), 1060, 680)
        done = lessons.finished(self.session.store)
        share = share_words(len(done), len(lessons.LESSONS))
        self.add(Label(header, share, 22, weight="Bold", align="right", id="totals"))
        across = 2 if canvas.portrait else 3
        bands = rows(body, len(lessons.LESSONS) // across, GAP)
        cells = [cell for band in bands for cell in columns(band, across, GAP)]
        for number, (id_, cell) in enumerate(zip(lessons.LESSONS, cells, strict=True), 1):
            self.add(
                _Tile(
                    cell,
                    id_,
                    number,
                    id_ in done,
                    self.going(routes.OpenMode("journey", f"lesson:{id_}")),
                )
            )


class _Tile(Clickable):
    def __init__(
        self, rect: FRect, id: str, number: int, done: bool, action: Callable[[], object]
    ) -> None:
        state = pgettext("a lesson is", "Done") if done else ""
        super().__init__(rect, id, lesson_title(id), action, state)
        self._number, self._done = number, done

    def draw(self, canvas: Canvas, look: Look) -> None:
        art, rect = _ART[self.id], self.rect.move(0, -2 * bool(look.pointer))
        if not canvas.theme.plain:
            size = canvas.to_pixels(self.rect).size
            ground = posters.ground(size, canvas.px(CORNER), art.colour, (0.5, 0.35))
            canvas.blit(ground, *canvas.to_pixels(rect).topleft)
        canvas.box(rect, None, mix(art.colour, WHITE, 0.6 if look.pointer else 0.2), CORNER, 1.5)
        inside = rect.inflate(-24, -20)
        canvas.label(self.label, cut_bottom(inside, 56), 24, WHITE, "Black", "centre")
        _draw_art(canvas, inside, art)
        badge = FRect(rect.x + 10, rect.y + 10, 34, 34)
        canvas.box(badge, GREEN if self._done else INK, CREAM, 17, 2)
        if self._done:
            canvas.icon("check", badge.center, 18, WHITE)
        else:
            canvas.text(str(self._number), badge.center, 19, CREAM, "Black", "centre")

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), None, canvas.theme.text, CORNER + 5, 2.5)


def _draw_art(canvas: Canvas, rect: FRect, art: _Art) -> None:
    width = min(rect.w * 0.3, (rect.h - 36) / 2.05)
    top = rect.centery - width * 0.98 + 22
    start = draw_pile(canvas, (rect.centerx - width * 1.36, top), width, art.left)
    end = draw_pile(canvas, (rect.centerx + width * 0.36, top), width, art.right)
    if art.icon:
        canvas.icon(art.icon, (rect.centerx, top + width * 0.85), width * 0.52, ARROW_GOLD)
    else:
        arrow, corner = paint.arrow(start, end, ARROW_GOLD, canvas.px(5))
        canvas.blit(arrow, *corner)

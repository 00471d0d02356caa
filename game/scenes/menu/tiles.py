"""The big buttons of the title screen, and the pictures on them."""

from collections.abc import Callable, Sequence
from datetime import date

from pygame import FRect

from game.rules import Card
from game.ui.kit.art import paint, posters
from game.ui.kit.art.colours import CREAM, INK, WHITE, Colour, mix
from game.ui.kit.art.suits import suit_colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.prompts import draw_prompt
from game.ui.kit.tiles import Tile, TileArt, draw_fan
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import cut_bottom, cut_right
from game.ui.kit.widgets.buttons import Clickable

AMBER: Colour = (196, 98, 26)

_CORNER, _PAD, _LINE = 14, 14, 20


class _Raised(Clickable):
    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        action: Callable[[], object],
        state: Sequence[str],
        picture: TileArt,
    ) -> None:
        super().__init__(rect, id, label, action, ". ".join(state))
        self._state, self._picture = state, picture

    def _raise(self, canvas: Canvas, look: Look) -> FRect:
        """Draws the shadow, and returns where the tile stands."""
        area, blur = canvas.to_pixels(self.rect), canvas.px(8)
        shadow = paint.shadow(area.size, canvas.px(_CORNER), blur, 0.35)
        canvas.blit(shadow, area.x - blur, area.y - blur + canvas.px(4))
        return self.rect.move(0, 1 if look.pressed else -2 if look.pointer else 0)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), None, canvas.theme.text, _CORNER + 5, 2.5)


class TileButton(_Raised):
    def __init__(self, rect: FRect, tile: Tile, action: Callable[[], object]) -> None:
        super().__init__(rect, tile.id, tile.title, action, [tile.state], tile.art)
        self.colour, self.shortcut = tile.colour, tile.shortcut

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self._raise(canvas, look)
        stirred = bool(look.pointer) or look.focused
        if theme.plain:
            canvas.box(rect, theme.control, theme.line, _CORNER)
        else:
            size = canvas.to_pixels(self.rect).size
            image = posters.ground(size, canvas.px(_CORNER), self.colour, (0.5, 0.3))
            canvas.blit(image, *canvas.to_pixels(rect).topleft)
            edge = mix(self.colour, WHITE, 0.6 if look.pointer else 0.12)
            canvas.box(rect, None, edge, _CORNER, 1.5)
        inside = rect.inflate(-2 * _PAD, -20)
        state, title = cut_bottom(inside, 2 * _LINE), cut_bottom(inside, 30, 2)
        self._picture(canvas, inside, stirred)
        if self.shortcut:
            draw_prompt(canvas, self.shortcut, (rect.right - 10, rect.y + 20), CREAM)
        canvas.text(self.label, title.center, 26, WHITE, "Black", "centre", title.w)
        canvas.label(self.value, state.inflate(12, 0), 16, CREAM, "Semibold", "centre")


class WideTile(_Raised):
    """A wide tile for what the player most likely came for."""

    primary = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self._raise(canvas, look)
        fill, ink = (theme.accent, theme.on_accent) if self.primary else (theme.control, theme.text)
        edge = None if self.primary else theme.line
        canvas.box(rect, mix(fill, theme.text, 0.14 if look.pointer else 0), edge, _CORNER)
        inside = rect.inflate(-16, -16)
        self._picture(canvas, cut_right(inside, inside.h * 1.4, 6), look.focused)
        tall, room = rect.h > 80, inside.w - 10
        # The name of the game matters most, and takes both lines if it needs them.
        state = [*canvas.lines(self._state[0], 16, room, "Semibold"), *self._state[1:]][:2]
        state = state if tall else list(self._state[:1])
        x, y = inside.x + 10, rect.centery - len(state) * _LINE / 2 - 1
        canvas.text(self.label, (x, y), 26 if tall else 23, ink, "Black", fit=room)
        for row, words in enumerate(state):
            at = x, y + 5 + _LINE * (row + 1)
            canvas.text(words, at, 16, ink, "Semibold", fit=room)


class CountButton(Clickable):
    """Opens a list, and says how long it is."""

    def __init__(
        self, rect: FRect, id: str, label: str, count: int, action: Callable[[], object]
    ) -> None:
        super().__init__(rect, id, label, action, str(count))
        self.tip = label

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look)
        x, y = self.rect.center
        canvas.icon("cards", (x, y - 12), 24, canvas.theme.text)
        canvas.text(self.value, (x, y + 16), 18, weight="Bold", align="centre")


def first_move(canvas: Canvas, rect: FRect, stirred: bool) -> None:
    draw_fan(canvas, rect, (Card(8, "S"), Card(7, "S"), Card(6, "S")), rect.h / 1.6, 0.5)


def leaf(day: date, stars: int) -> TileArt:
    """Once it is won, its stars stand around it."""

    def draw(canvas: Canvas, rect: FRect, stirred: bool) -> None:
        size = min(rect.size) * (1.08 if stirred else 1.02)
        canvas.image(posters.calendar_leaf(canvas.px(size)), rect.center)
        y = rect.centery + size * posters.LEAF_MIDDLE
        if stars:
            canvas.icon("check", (rect.centerx, y), size * 0.34, suit_colour("C", True))
        else:
            canvas.text(str(day.day), (rect.centerx, y), size * 0.4, INK, "Black", "centre")
        for index in range(stars):
            at = rect.centerx + size * 0.62, rect.bottom - size * (0.16 + 0.29 * index)
            canvas.image(posters.big_star(canvas.px(size * 0.3), True, INK), at)

    return draw

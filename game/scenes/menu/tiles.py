"""The big buttons of the title screen, and the pictures on them."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.i18n import _
from game.i18n.title import change_words, left_today_words, streak_words
from game.rules import Card
from game.scenes.today.facts import TodayFacts
from game.ui import routes
from game.ui.kit.art import paint, posters
from game.ui.kit.art.colours import CREAM, INK, WHITE, Colour, mix
from game.ui.kit.canvas import Canvas
from game.ui.kit.prompts import draw_prompt
from game.ui.kit.tiles import Tile, TileArt, draw_fan
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_right, rows
from game.ui.kit.widgets.buttons import Clickable

AMBER: Colour = (196, 98, 26)
_DONE: Colour = (24, 132, 76)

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
        state = cut_bottom(inside, 2 * _LINE)
        title = cut_bottom(inside, 30, 2)
        self._picture(canvas, inside, stirred)
        if self.shortcut:
            draw_prompt(canvas, self.shortcut, (rect.right - 10, rect.y + 20), CREAM)
        canvas.text(self.label, title.center, 26, WHITE, "Black", "centre", title.w)
        state.inflate_ip(12, 0)
        # Where it takes two lines, it breaks between its parts.
        is_short = canvas.width_of(self.value, 16, "Semibold") <= state.w
        parts = [self.value] if is_short else self.value.split(" · ", 1)
        for part, line in zip(parts, rows(state, len(parts), 0), strict=True):
            canvas.label(part, line, 16, CREAM, "Semibold", "centre")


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


def on_its_colour(tile: Tile) -> TileArt:
    """A tile's picture on a plate, for a wide tile."""

    def draw(canvas: Canvas, rect: FRect, _stirred: bool) -> None:
        canvas.box(rect, mix(tile.colour, INK, 0.3), radius=8)
        tile.art(canvas, rect.inflate(-12, -12), False)

    return draw


class MenuButton(Clickable):
    """An icon and its name. It has no plate until it is pointed at."""

    def __init__(
        self, rect: FRect, id: str, label: str, icon: str, action: Callable[[], object]
    ) -> None:
        super().__init__(rect, id, label, action)
        self._icon = icon

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, inside = canvas.theme, self.rect.inflate(-4, -6)
        if look.pointer or theme.plain:
            self.draw_plate(canvas, look)
        canvas.label(self.label, cut_bottom(inside, 22), 16, theme.text, "Semibold", "centre")
        canvas.icon(self._icon, inside.center, 23, theme.accent)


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


def today_tile(facts: TodayFacts) -> Tile:
    state = [left_today_words(len(facts.left)) if facts.left else change_words(facts.now)]
    state += [streak_words(facts.dailies.streak)] if facts.dailies.streak > 1 else []

    def draw(canvas: Canvas, rect: FRect, stirred: bool) -> None:
        """A calendar leaf, with a dot for each task that is filled once it is done."""
        size = min(rect.size) * (1.08 if stirred else 1.02)
        canvas.image(posters.calendar_leaf(canvas.px(size)), rect.center)
        x, y = rect.centerx, rect.centery + size * posters.LEAF_MIDDLE
        canvas.text(str(facts.day.day), (x, y - size * 0.06), size * 0.32, INK, "Black", "centre")
        dots = columns(
            FRect(x - size * 0.235, y + size * 0.1, size * 0.47, size * 0.08), len(facts.tasks), 0
        )
        for task, dot in zip(facts.tasks, dots, strict=True):
            fill, edge = (_DONE, _DONE) if task.done else (None, mix(CREAM, INK, 0.45))
            canvas.box(centred(dot, dot.h, dot.h), fill, edge, dot.h / 2)

    return Tile("today", _("Today"), " · ".join(state), AMBER, draw, routes.Today())

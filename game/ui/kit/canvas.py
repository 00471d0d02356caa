"""What scenes draw on. It measures in points, of which every window has at least 800 by 600."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from typing import Literal

from pygame import SRCALPHA, FRect, Rect, Surface

from game.ui.kit.art import cache, paint
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.deck import Deck
from game.ui.kit.art.icons import icon
from game.ui.kit.art.points import Point
from game.ui.kit.art.text import (
    Weight,
    cap_middle,
    is_square,
    passing_text,
    text_image,
    text_width,
    wrap,
)
from game.ui.kit.art.theme import Theme
from game.ui.kit.bindings import DEFAULT_BINDINGS
from game.ui.kit.compositor import Compositor, DrawCommand
from game.ui.kit.keys import Buttons
from game.ui.kit.lettering import (
    TIGHT_LINE_HEIGHT,
    TextLine,
    fit_lines,
    floor_pixels,
    shortened,
    shrunk,
)

Align = Literal["left", "centre", "right"]
_Part = tuple[list[DrawCommand], list[TextLine]]

LINE_HEIGHT = 1.32
SMALL_PRINT = 15
_NORMAL_POINTS, _PORTRAIT_POINTS, _LARGE_TEXT_POINTS = (960, 720), (890, 720), (800, 600)
# From so many pixels on, only a box's edges are images: a flat middle is far quicker to paint.
_LARGE_BOX = 60_000
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    """Collects a frame as a list of draw commands, for the `Compositor` to paint."""

    def __init__(
        self,
        pixels: tuple[int, int],
        theme: Theme,
        four_colour: bool,
        large_text: bool,
        card_back: str = "",
        calm: bool = False,
    ) -> None:
        self.portrait = pixels[1] > pixels[0] * 1.1
        least = _PORTRAIT_POINTS if self.portrait else _NORMAL_POINTS
        # Large text zooms everything, but where room is short it may shrink to the usual floor.
        self._usual_scale = min(pixels[0] / least[0], pixels[1] / least[1])
        least = _LARGE_TEXT_POINTS if large_text else least
        self.pixels = pixels
        cache.fit_window(pixels)
        self.scale = min(pixels[0] / least[0], pixels[1] / least[1])
        self.area = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.theme = theme
        self.buttons, self.bindings = Buttons.KEYS, DEFAULT_BINDINGS
        self.four_colour = four_colour
        self.card_back = card_back
        self.large_text, self.large_print = large_text, large_text or calm
        # How much larger a point is than it would be without Large text.
        self.zoom = self.scale / self._usual_scale
        # The machine is not keeping up, so effects leave out what they can do without.
        self.thin = False
        self.commands: list[DrawCommand] = []
        self.text_lines: list[TextLine] = []
        self._decks: dict[Deck, Deck] = {}
        self._parts: dict[Hashable, _Part] = {}
        self._last_parts: dict[Hashable, _Part] = {}

    @property
    def clipped(self) -> list[str]:
        """The lines of this frame that did not fit even at the smallest size."""
        return [line.text for line in self.text_lines if line.clipped]

    def begin(self, afresh: bool = False) -> None:
        self.commands, self.text_lines = [], []
        self._last_parts, self._parts = {} if afresh else self._parts, {}

    def reuse(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw, unless the last frame drew under the same key: then repeat what that drew."""
        if part := self._last_parts.get(key):
            self.commands += part[0]
            self.text_lines += part[1]
        else:
            commands, lines = len(self.commands), len(self.text_lines)
            draw()
            part = self.commands[commands:], self.text_lines[lines:]
        self._parts[key] = part

    def picture(self, size: tuple[int, int], draw: Callable[[], None]) -> Surface:
        """What `draw` draws, as a transparent image instead of as part of the frame."""
        image = Surface(size, SRCALPHA)
        Compositor().paint(image, self.aside(draw))
        return image

    def aside(self, draw: Callable[[], None]) -> list[DrawCommand]:
        """What `draw` draws, kept out of the frame."""
        frame = self.commands, self.text_lines
        self.commands, self.text_lines = [], []
        draw()
        drawn, (self.commands, self.text_lines) = self.commands, frame
        return drawn

    def px(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def to_pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        right, bottom = round(rect.right * self.scale), round(rect.bottom * self.scale)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def deck(self, width: float, variant: str = "scorpion") -> Deck:
        look = self.theme, self.four_colour, variant, self.card_back, self.large_print
        deck = Deck(self.px(width), *look)
        # The cache finds the very same deck's images sooner than an equal one's.
        return self._decks.setdefault(deck, deck)

    def blit(self, image: Surface, x: int, y: int, opacity: int = 255) -> None:
        """Draws an image. This and `blit_part` measure in pixels; the rest, in points."""
        self.commands.append((image, x, y, *image.size, 0, 0, opacity))

    def blit_part(
        self, image: Surface, x: int, y: int, part: tuple[int, int, int, int], opacity: int = 255
    ) -> None:
        left, top, width, height = part
        self.commands.append((image, x + left, y + top, width, height, left, top, opacity))

    def image(self, image: Surface, centre: Point, opacity: int = 255) -> None:
        x, y = centre[0] * self.scale - image.width / 2, centre[1] * self.scale - image.height / 2
        self.blit(image, round(x), round(y), opacity)

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.image(icon(name, self.px(size), colour), centre)

    def fill(self, rect: FRect, colour: Colour) -> None:
        area = self.to_pixels(rect)
        self.commands.append((colour, area.x, area.y, area.w, area.h, 0, 0, 255))

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        border: Colour | None = None,
        radius: float = 9,
        thickness: float = 1,
    ) -> None:
        area, corner, pen = self.to_pixels(rect), self.px(radius), self.px(thickness)
        image = partial(paint.box, radius=corner, fill=fill, border=border, thickness=pen)
        if area.w * area.h < _LARGE_BOX:
            self.blit(image(area.size), area.x, area.y)
        elif (middle := self._rim(area, max(corner, pen), image)) and fill:
            self.commands.append((fill, middle.x, middle.y, *middle.size, 0, 0, 255))

    def sheet(self, rect: FRect) -> None:
        """A raised panel for other things to stand on."""
        area, blur, radius, drop = self.to_pixels(rect), self.px(12), self.px(14), self.px(4)

        def shadow(size: tuple[int, int]) -> Surface:
            return paint.shadow((size[0] - 2 * blur, size[1] - 2 * blur), radius, blur, 0.3)

        self._rim(area.inflate(2 * blur, 2 * blur).move(0, drop), 2 * blur + radius, shadow)
        self.box(rect, self.theme.panel, self.theme.line, 14)

    def _rim(
        self, area: Rect, rim: int, image: Callable[[tuple[int, int]], Surface]
    ) -> Rect | None:
        """Draws the outer `rim` of an image from two thin ones. Returns the middle left bare."""
        thin, between = 2 * rim + 3, area.h - 2 * rim
        if min(area.size) <= thin:
            self.blit(image(area.size), area.x, area.y)
            return None
        across, down = image((area.w, thin)), image((thin, area.h))
        self.blit_part(across, area.x, area.y, (0, 0, area.w, rim))
        self.blit_part(across, area.x, area.bottom - thin, (0, thin - rim, area.w, rim))
        self.blit_part(down, area.x, area.y, (0, rim, rim, between))
        self.blit_part(down, area.right - thin, area.y, (thin - rim, rim, rim, between))
        return area.inflate(-2 * rim, -2 * rim)

    def _sizes(self, text: str, size: float) -> tuple[int, int]:
        """The pixels at which text is drawn, and those to which it may shrink."""
        # Figures that are meant to be as large as the words around them are raised with those.
        like = text if size < SMALL_PRINT else "words"
        pixels = max(self.px(size), floor_pixels(like, self.scale))
        return pixels, floor_pixels(text, self._usual_scale)

    def width_of(self, text: str, size: float, weight: Weight = "Regular") -> float:
        return text_width(text, self._sizes(text, size)[0], weight) / self.scale

    def height_of(self, text: str, size: float, width: float, weight: Weight = "Regular") -> float:
        pitch = self._sizes(text, size)[0] * LINE_HEIGHT / self.scale
        return len(self.lines(text, size, width, weight)) * pitch

    def lines(
        self, text: str, size: float, width: float, weight: Weight = "Regular"
    ) -> tuple[str, ...]:
        return wrap(text, self._sizes(text, size)[0], weight, self.px(width))

    def fits(self, text: str, rect: FRect, size: float, weight: Weight = "Regular") -> bool:
        """Whether `label` would draw all of it, with no word broken."""
        room = self.px(rect.w), self.px(rect.h)
        return fit_lines(text, *self._sizes(text, size), weight, room) is not None

    def text(
        self,
        text: str,
        at: Point,
        size: float = 17,
        colour: Colour | None = None,
        weight: Weight = "Regular",
        align: Align = "left",
        fit: float | None = None,
        passing: bool = False,
    ) -> None:
        """Draws one line, its capitals centred on `at`'s height, shrunk to the width `fit`.

        `passing` text is not cached: the next frame says something else, as when a score counts.
        """
        pixels, floor = self._sizes(text, size)
        clipped = False
        if fit is not None:
            pixels = shrunk(text, pixels, floor, weight, self.px(fit))
            if clipped := text_width(text, pixels, weight) > self.px(fit):
                text = shortened(text, pixels, weight, self.px(fit))
        self._line(text, at, pixels, colour, weight, align, clipped, passing)

    def label(
        self,
        text: str,
        rect: FRect,
        size: float = 17,
        colour: Colour | None = None,
        weight: Weight = "Regular",
        align: Align = "left",
    ) -> None:
        """Draws text in the middle of `rect`'s height, on two lines if one is too short."""
        x, room = rect.x + rect.w * _ALIGN[align], (self.px(rect.w), self.px(rect.h))
        fit = partial(fit_lines, text, *self._sizes(text, size), weight, room)
        # A Japanese phrase may be broken as a last resort.
        if not (fitted := fit() or fit(cut=is_square(text))):
            self.text(text, (x, rect.centery), size, colour, weight, align, rect.w)
            return
        pixels, lines = fitted
        pitch = pixels * TIGHT_LINE_HEIGHT / self.scale
        for index, line in enumerate(lines):
            y = rect.centery + (index - (len(lines) - 1) / 2) * pitch
            self._line(line, (x, y), pixels, colour, weight, align, False)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float = 17,
        colour: Colour | None = None,
        weight: Weight = "Regular",
        align: Align = "left",
    ) -> float:
        """Draws wrapped text and returns the y of its end. A `rect` 0 high sets no limit."""
        largest, floor = self._sizes(text, size)
        room = rect.h * self.scale + 1 if rect.h else math.inf
        for pixels in range(largest, floor - 1, -1):
            lines = wrap(text, pixels, weight, self.px(rect.w))
            if len(lines) * pixels * LINE_HEIGHT <= room:
                break
        pitch = max(pixels * TIGHT_LINE_HEIGHT, min(pixels * LINE_HEIGHT, room / len(lines)))
        for index, line in enumerate(lines):
            at = rect.x + rect.w * _ALIGN[align], rect.y + (index + 0.5) * pitch / self.scale
            self._line(line, at, pixels, colour, weight, align, (index + 1) * pitch > room + 1)
        return rect.y + len(lines) * pitch / self.scale

    def _line(
        self,
        text: str,
        at: Point,
        pixels: int,
        colour: Colour | None,
        weight: Weight,
        align: Align,
        clipped: bool,
        passing: bool = False,
    ) -> None:
        ink = colour or self.theme.text
        image = (passing_text if passing else text_image)(text, pixels, weight, ink)
        x = round(at[0] * self.scale - image.width * _ALIGN[align])
        y = round(at[1] * self.scale)
        self.blit(image, x, y - cap_middle(pixels, weight))
        rect = Rect(x, y - pixels // 3, image.width, pixels * 2 // 3)
        self.text_lines.append(TextLine(text, rect, pixels, weight, ink, clipped))

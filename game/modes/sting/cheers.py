"""Sting's effects on the table: banners, charms that fire, lives and seconds won and lost."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Surface

from game.i18n import _
from game.modes.sting.drawings import charm_image, twist_image
from game.modes.sting.mode import DEALING_SECONDS
from game.modes.sting.parts import CRIMSON
from game.modes.sting.twists import TWISTS
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.icons import icon
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.host import Host
from game.ui.kit.widgets.boxes import centred
from game.ui.table.board import Board
from game.ui.table.lights import (
    INK,
    border,
    chip,
    heat,
    lettering,
    opacity,
    pop,
    rim_light,
    stamp,
    stepped,
    swell,
)

# An image that is drawn when it first shows, and not in the busy frame that begins a move.
Art = Callable[[], Surface]

_THROB = 36
_RIBBON = 160
# A charm that fires jumps through so many poses, up to this much larger and this many degrees.
_POSES, _JUMP_SIZE, _JUMP_TURN = 8, 0.45, 14


@cached
def _jumping_charm(charm: str, pixels: int, pose: int) -> Surface:
    large, lift = 1 + _JUMP_SIZE, pose / _POSES
    art = charm_image(charm, round(pixels * large))
    return pygame.transform.rotozoom(art, _JUMP_TURN * lift, (1 + _JUMP_SIZE * lift) / large)


class Cheers:
    """Sting's effects. With reduced motion there are none."""

    def __init__(self, host: Host, board: Board) -> None:
        self._host, self._board = host, board

    def art_ahead(self, canvas: Canvas, charms: dict[str, FRect]) -> Iterator[object]:
        """The poses of the charms in these cells, and the light of a low clock."""
        if self._board.still:
            return
        for charm, cell in charms.items():
            yield [_jumping_charm(charm, canvas.px(cell.w), pose) for pose in range(1, _POSES + 1)]
        yield rim_light(canvas.px(_THROB), CRIMSON)

    def banner_art(self, words: str, colour: Colour, size: float) -> Art:
        canvas, room = self._host.canvas, self._board.area.w - 80
        size = min(size, size * room / canvas.width_of(words, size, "Black"))
        return partial(lettering, words, canvas.px(size), colour)

    def banner(self, art: Art, seconds: float, down: float = 0, wait: float = 0) -> None:
        """An image that pops up over the middle of the cards."""

        def draw(canvas: Canvas, progress: float) -> None:
            at = self._board.area.move(0, down).center
            stamp(canvas, art(), at, pop(progress * seconds * 4), share=(1 - progress) * 6)

        self._add(draw, seconds, wait)

    def ribbon(self, seconds: float, wait: float = 0) -> None:
        """A dark band that opens behind banners and closes after them."""
        area = self._board.area

        def draw(canvas: Canvas, progress: float) -> None:
            ribbon = centred(area, area.w, _RIBBON * ease_out(min(progress, 1 - progress) * 8))
            canvas.fill(ribbon.inflate(0, 6), canvas.theme.accent)
            canvas.fill(ribbon, INK)

        self._add(draw, seconds, wait)

    def twist_art(self, twist: str) -> tuple[Art, Art]:
        """Its picture and its name."""
        picture = partial(twist_image, twist, self._host.canvas.px(_RIBBON * 0.9))
        return picture, self.banner_art(_(TWISTS[twist].name), CRIMSON, 60)

    def twist_arrives(self, twist: str) -> None:
        """It is announced while the cards are dealt."""
        picture, name = self.twist_art(twist)
        self.ribbon(DEALING_SECONDS)
        self.banner(picture, DEALING_SECONDS, -_RIBBON * 0.5)
        self.banner(name, DEALING_SECONDS, 30)

    def suits_burst(self, wait: float) -> None:
        area = self._board.area
        for index, suit in enumerate("" if self._board.still else "SHCD"):
            at = area.x + area.w * (0.2 + 0.2 * index), area.centery
            self._board.sparks.burst(at, 16, 520, suit, heat(index + 1), wait + 0.1 * index)

    def throb(self, urgency: float) -> None:
        """The window's edge lights up, harder as the clock runs out."""
        edge = self._host.canvas.px(_THROB)
        light = rim_light(edge, CRIMSON)

        def draw(canvas: Canvas, progress: float) -> None:
            strength = stepped((0.45 + 0.55 * urgency) * swell(progress))
            border(canvas, light, canvas.to_pixels(canvas.area), edge, strength)

        self._add(draw, 0.6)

    def float_up(self, words: str, colour: Colour, at: Point, seconds: float) -> None:
        art = lettering(words, self._host.canvas.px(22), colour)

        def draw(canvas: Canvas, progress: float) -> None:
            canvas.image(art, (at[0], at[1] - 8 * ease_out(progress)), opacity((1 - progress) * 3))

        self._add(draw, seconds)

    def charm_fires(self, charm: str, words: str, cell: FRect, wait: float) -> None:
        """The charm jumps in its place, with a tag that says what it did. Motion off, a tag."""
        board = self._board

        def draw(canvas: Canvas, progress: float) -> None:
            if not board.still and (pose := round(_POSES * swell(progress, 0.25))):
                canvas.image(_jumping_charm(charm, canvas.px(cell.w), pose), cell.center)
            tag = chip(words or "✓", canvas.px(16), heat(2))
            canvas.image(tag, (cell.centerx, cell.bottom - 2), opacity((1 - progress) * 4))

        if board.motion.speed:
            board.effects.add(draw, 0.9, wait)

    def life_falls(self, cell: FRect) -> None:
        heart = icon("life", self._host.canvas.px(38), CRIMSON)

        def draw(canvas: Canvas, progress: float) -> None:
            falling = max(0.0, progress * 1.5 - 0.5)
            at = cell.centerx + 20 * falling, cell.centery + 120 * falling**2
            stamp(canvas, heart, at, 1 + swell(progress, 0.33), -70 * falling, 2 - 2 * falling)

        self._add(draw, 1.3)

    def life_comes(self, cell: FRect) -> None:
        heart = icon("life", self._host.canvas.px(60), CRIMSON)
        self._add(partial(_shrink_into, heart, cell.center), 0.9)
        if not self._board.still:
            self._board.sparks.burst(cell.center, 14, 260, "life", CRIMSON, 0.3)

    def _add(self, draw: Callable[[Canvas, float], None], seconds: float, wait: float = 0) -> None:
        if not self._board.still:
            self._board.effects.add(draw, seconds, wait)


def _shrink_into(art: Surface, at: Point, canvas: Canvas, progress: float) -> None:
    stamp(canvas, art, at, 0.5 + swell(progress, 0.3), share=(1 - progress) * 5)

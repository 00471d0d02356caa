"""Small drawn signs that mean the same on every page: stars, progress, levels and variants."""

from pygame import FRect

from game.rules import Variant
from game.rules.levels import ANY, EASY, HARD, LEVELS, MEDIUM
from game.ui.kit.art import posters
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import WHITE, Colour, mix
from game.ui.kit.art.creatures import ground_of
from game.ui.kit.art.emblem import POSED_SHARE, creature
from game.ui.kit.art.points import Point
from game.ui.kit.art.scorpion import AT_REST
from game.ui.kit.art.theme import Theme
from game.ui.kit.canvas import Canvas

STARS = 3
_CORNER = 14
_creature = cached(creature)


def variant_colour(variant: Variant) -> Colour:
    return ground_of(variant.name)


def level_colour(theme: Theme, level: str) -> Colour:
    return {EASY: theme.good, MEDIUM: theme.accent, HARD: theme.bad}.get(level, theme.dim)


def draw_creature(canvas: Canvas, at: Point, size: float, variant: Variant, ink: Colour) -> None:
    canvas.image(_creature(canvas.px(size / POSED_SHARE), ink, variant.name, AT_REST), at)


def draw_stars(canvas: Canvas, at: Point, size: float, earned: int) -> None:
    theme = canvas.theme
    hollow = mix(theme.panel, theme.line, 0.33) if theme.plain else theme.line
    for index in range(STARS):
        star = posters.big_star(canvas.px(size), index < earned, hollow)
        canvas.image(star, (at[0] + (index - 1) * size * 0.94, at[1]))


def draw_progress(
    canvas: Canvas,
    rect: FRect,
    share: float,
    ink: Colour | None = None,
    track: Colour | None = None,
) -> None:
    theme, radius = canvas.theme, rect.h / 2
    canvas.box(rect, track or theme.hover, radius=radius)
    if share:
        filled = FRect(rect.topleft, (max(rect.h, rect.w * share), rect.h))
        canvas.box(filled, ink or theme.accent, radius=radius)


def draw_level(canvas: Canvas, at: Point, size: float, level: str) -> None:
    """Rising bars, one for Easy and three for Hard; a plain shuffle is luck."""
    ink = level_colour(canvas.theme, level)
    if level == ANY:
        canvas.icon("luck", at, size, ink)
        return
    for step in range(len(LEVELS)):
        bar = FRect(0, 0, size * 0.26, size * (0.4 + 0.25 * step))
        bar.midbottom = at[0] + (step - 1) * size * 0.36, at[1] + size * 0.45
        lit = step <= LEVELS.index(level)
        canvas.box(bar, ink if lit else mix(canvas.theme.control, ink, 0.22), radius=size / 12)


def draw_poster(
    canvas: Canvas, rect: FRect, colour: Colour, light: tuple[float, float] = (0.5, 0.3)
) -> None:
    """A lit ground for white words. `light` is where its rays start, in shares of its size."""
    if canvas.theme.plain:
        canvas.box(rect, canvas.theme.control, canvas.theme.line, _CORNER)
        return
    area = canvas.to_pixels(rect)
    canvas.blit(posters.ground(area.size, canvas.px(_CORNER), colour, light), *area.topleft)
    canvas.box(rect, None, mix(colour, WHITE, 0.15), _CORNER, 1.5)

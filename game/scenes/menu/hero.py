"""The emblem before its fan of cards, the game's name, and the choice of game."""

import math
from collections.abc import Callable

from pygame import FRect, Surface
from pygame.math import clamp, lerp

from game.i18n import _
from game.i18n.cards import variant_title
from game.i18n.language import unbroken
from game.i18n.title import tagline
from game.rules import VARIANTS, Card, Variant
from game.ui.kit.art.cache import cached
from game.ui.kit.art.emblem import CREATURE_SHARE, POSED_SHARE, creature, roundel
from game.ui.kit.art.scorpion import AT_REST, Pose
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.boxes import cut_left, cut_top, grid
from game.ui.kit.widgets.inputs import Choice

POSES_A_SECOND = 30
ROUND_SECONDS = 10.0

_FAN = (Card(13, "C"), Card(12, "H"), Card(1, "S"), Card(12, "C"), Card(11, "D"))
_FAN_DEGREES = 27
_small_creature = cached(creature)


def _swell(seconds: float, start: float, length: float) -> float:
    """From 0 to 1 and back, once in each round."""
    share = (seconds % ROUND_SECONDS - start) / length
    return math.sin(math.pi * share) ** 2 if 0 < share < 1 else 0.0


def pose_at(seconds: float) -> Pose:
    """The emblem's pose.

    It always sways, and in each round it snaps, scuttles and cocks its tail.
    """
    turn = math.tau * seconds / ROUND_SECONDS
    threat = _swell(seconds, 7, 2.4)
    return Pose(
        curl=0.3 * math.sin(3 * turn) * (1 - threat) + 0.7 * threat,
        sway=0.7 * math.sin(2 * turn),
        reach=0.25 * math.sin(4 * turn) + 0.7 * threat,
        gape=_swell(seconds, 1, 0.5) + _swell(seconds, 1.5, 0.5) + threat,
        stride=_swell(seconds, 3.5, 2.5) * math.sin(20 * turn),
    )


class Emblem:
    def __init__(self) -> None:
        # Poses seldom repeat, so they stay out of the shared cache.
        self._drawn: tuple[object, Surface] | None = None
        # How far the fan has opened. Its cards are slow to draw, so they come one at a time.
        self.opened = 0.0

    def draw(
        self, canvas: Canvas, rect: FRect, variant: Variant, seconds: float, opacity: int
    ) -> None:
        theme, unit = canvas.theme, min(rect.w / 560, rect.h / 400)
        x, y = rect.centerx, rect.centery + 58 * unit
        deck = canvas.deck(132 * unit)
        middle = x, y + 24 * unit
        for place in (-2, 2, -1, 1, 0):
            # From left to right, each slides out from behind the roundel.
            if (out := ease_out(clamp(2 * self.opened - (place + 2) / 4, 0, 1))) == 0:
                continue
            angle = math.radians(place * _FAN_DEGREES)
            lift = 14 * _swell(seconds, 4.6 + place * 0.22, 1.1)
            across, up = (196 + lift) * math.sin(angle), (178 + lift) * math.cos(angle) - 30
            image = deck.turned(_FAN[place + 2], -place * _FAN_DEGREES)
            at = lerp(x, x + across * unit, out), lerp(middle[1], y - up * unit, out)
            canvas.image(image, at, opacity)
        size = canvas.px(236 * unit)
        canvas.image(roundel(size, theme), middle, opacity)
        pose = pose_at(int(seconds * POSES_A_SECOND) / POSES_A_SECOND) if seconds else AT_REST
        wanted = round(size * CREATURE_SHARE / POSED_SHARE), theme.accent, variant.name, pose
        if not self._drawn or self._drawn[0] != wanted:
            self._drawn = wanted, creature(*wanted)
        canvas.image(self._drawn[1], middle, opacity)


def draw_name(canvas: Canvas, rect: FRect, variant: Variant) -> None:
    foot = FRect(rect.x, rect.bottom - 40, rect.w, 40)
    theme, x, unit = canvas.theme, rect.centerx, (rect.h - foot.h) / 92
    title = "\u2009".join(unbroken(variant_title(variant)).upper())
    size = min(62 * unit, 60 * (rect.w - 24) / canvas.width_of(title, 60, "Black"))
    canvas.text(title, (x, rect.y + 34 * unit), size, theme.text, "Black", "centre")
    word, y = " ".join(_("SOLITAIRE")), rect.y + 78 * unit
    canvas.text(word, (x, y), 21 * unit, theme.accent, "Bold", "centre")
    for side in (-1, 1):
        rule = FRect(0, y - 0.5, 80 * unit, 1.5)
        rule.centerx = x + side * (canvas.width_of(word, 21 * unit, "Bold") / 2 + 58 * unit)
        canvas.fill(rule, theme.accent)
    canvas.label(tagline(variant), foot, 16, theme.dim, align="centre")


class VariantMedals(Choice[Variant]):
    """Each variant's creature over its name. Where that is too narrow, two rows, side by side."""

    def __init__(self, rect: FRect, chosen: Variant, choose: Callable[[Variant], object]) -> None:
        titles = {variant: variant_title(variant) for variant in VARIANTS.values()}
        super().__init__(rect, "variant", _("Variant"), titles, chosen, choose)
        self._narrow = rect.w < 400
        if self._narrow:
            cells = grid(rect, 2, 2, 10, 4)
            for option, cell in zip(self.parts, cells, strict=True):
                option.rect.update(cell)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        for option in self.parts:
            cell = option.rect
            pointed = bool(look.pointer and cell.collidepoint(look.pointer))
            if option.selected:
                canvas.box(cell, theme.panel, theme.accent, 12, 1.5)
            elif pointed:
                canvas.box(cell, theme.control, radius=12)
            name = cell.inflate(-8, -2)
            place = cut_left(name, name.h) if self._narrow else cut_top(name, 58, -4)
            colour = theme.accent if option.selected or pointed else theme.dim
            image = _small_creature(canvas.px(place.h + 2), colour, option.id, AT_REST)
            canvas.image(image, place.center)
            ink = theme.text if option.selected else theme.dim
            canvas.label(
                option.label, name, 16, ink, "Semibold", "left" if self._narrow else "centre"
            )

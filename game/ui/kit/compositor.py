"""Puts a list of images on the window, repainting only what differs from the last list."""

from bisect import bisect_left
from collections import Counter

from pygame import Rect, Surface

from game.ui.kit.art.colours import Colour

# An image or a flat colour; where it goes (x, y, width, height); where that part of the image
# starts (x, y); and its opacity.
DrawCommand = tuple[Surface | Colour, int, int, int, int, int, int, int]

# With more changes than this, as in a transition, sorting them out costs more than it saves.
MOST_CHANGES = 450
# What one more patch costs, in pixels repainted; and how far apart two may lie and be joined.
PATCH_COST, NEAR = 6000, 48
# A patch is cut in pieces to spare painting this many pixels under a flat colour.
WORTH_A_CUT = 5 * PATCH_COST


class Compositor:
    def __init__(self) -> None:
        self._shown: list[DrawCommand] = []
        self._size = (0, 0)

    def forget(self) -> None:
        """Repaint everything next time: the window's contents may have been lost."""
        self._shown = []

    def paint(self, surface: Surface, commands: list[DrawCommand]) -> list[Rect]:
        """Returns the areas in which a pixel may have changed."""
        if surface.size != self._size:
            self._shown, self._size = [], surface.size
        if commands == self._shown:
            return []
        areas = [Rect(command[1:5]) for command in commands]
        whole = surface.get_rect()
        changed = _merge(self._changed(commands)) if self._shown else [whole]
        patches = [patch for patch in map(whole.clip, changed) if patch]
        fills = [index for index, command in enumerate(commands) if isinstance(command[0], tuple)]
        for patch in _cut_along(patches, [areas[index] for index in fills]):
            surface.set_clip(patch)
            # Nothing shows from under a flat colour that covers the whole patch.
            first = next((index for index in reversed(fills) if areas[index].contains(patch)), 0)
            touched = patch.collidelistall(areas)
            for index in touched[bisect_left(touched, first) :]:
                source, x, y, width, height, from_x, from_y, opacity = commands[index]
                if isinstance(source, tuple):
                    surface.fill(source, areas[index].clip(patch))
                elif opacity == 255:
                    surface.blit(source, (x, y), (from_x, from_y, width, height))
                else:
                    source.set_alpha(opacity)
                    surface.blit(source, (x, y), (from_x, from_y, width, height))
                    source.set_alpha(255)
        surface.set_clip(None)
        self._shown = commands
        return patches

    def _changed(self, commands: list[DrawCommand]) -> list[Rect]:
        changed = set(commands).symmetric_difference(self._shown)
        kept_before = [command for command in self._shown if command not in changed]
        kept_now = [command for command in commands if command not in changed]
        if kept_before != kept_now:
            changed.update(_out_of_order(kept_before, kept_now))
        return [Rect(area) for area in {command[1:5] for command in changed}]


def _out_of_order(before: list[DrawCommand], now: list[DrawCommand]) -> set[DrawCommand]:
    """The fewest commands to repaint when the same ones come in another order, or twice."""
    twice = {command for each in (before, now) for command, n in Counter(each).items() if n > 1}
    places = {command: place for place, command in enumerate(before) if command not in twice}
    order = [places[command] for command in now if command in places]
    # The longest run of places that still rise, by patience sorting.
    ends: list[int] = []
    earlier: dict[int, int | None] = {}
    for place in order:
        length = bisect_left(ends, place)
        earlier[place] = ends[length - 1] if length else None
        ends[length : length + 1] = [place]
    kept = ends[-1] if ends else None
    while kept is not None:
        del places[before[kept]]
        kept = earlier[kept]
    return twice | set(places)


def _apart(patches: list[Rect]) -> list[Rect]:
    """The same area, with no large part of it in two patches."""
    apart: list[Rect] = []
    waiting = patches[::-1]
    while waiting:
        patch = waiting.pop()
        for index in patch.collidelistall(apart):
            both = patch.clip(apart[index])
            rest = [part for part in _around(both, patch) if part]
            if both.w * both.h > PATCH_COST * (len(rest) - 1):
                waiting += rest
                break
        else:
            apart.append(patch)
    return apart


def _cut_along(patches: list[Rect], covers: list[Rect]) -> list[Rect]:
    """The same area, in pieces that lie wholly under each large cover or wholly beside it."""
    for cover in reversed(covers):
        if cover.w * cover.h > WORTH_A_CUT:
            pieces = []
            for patch in patches:
                under = patch.clip(cover)
                cut = under.w * under.h > WORTH_A_CUT
                pieces += [under, *filter(None, _around(under, patch))] if cut else [patch]
            patches = pieces
    return patches


def _around(hole: Rect, area: Rect) -> tuple[Rect, ...]:
    """The parts of an area above, below, left and right of a hole in it. Some may be empty."""
    return (
        Rect(area.x, area.y, area.w, hole.y - area.y),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        Rect(area.x, hole.y, hole.x - area.x, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
    )


def _merge(areas: list[Rect]) -> list[Rect]:
    """Neighbours become one patch where that repaints little more. Patches may overlap a little."""
    if len(areas) > MOST_CHANGES:
        return [areas[0].unionall(areas)]
    patches: list[Rect] = []
    for area in sorted(areas, key=lambda area: -area.w * area.h):
        for index in area.inflate(NEAR, NEAR).collidelistall(patches):
            if (patch := patches[index]).contains(area):
                break
            both = area.union(patch)
            if both.w * both.h <= patch.w * patch.h + area.w * area.h + PATCH_COST:
                patches[index] = both
                break
        else:
            patches.append(area)
    patches = _apart(patches)
    whole = patches[0].unionall(patches) if patches else Rect()
    cost = sum(patch.w * patch.h + PATCH_COST for patch in patches)
    return [whole] if cost > whole.w * whole.h else patches

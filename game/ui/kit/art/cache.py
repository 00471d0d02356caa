"""One cache for every drawn image, bounded in bytes so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

SCREENS_KEPT = 2.25
SMALLEST_BUDGET = 16 << 20
# What is on the screen may take this many budgets, or a rich scene would be redrawn in every frame.
OVERDRAFT = 2
# What a surface costs besides its pixels, so that a flood of tiny ones is bounded too.
OVERHEAD = 1024


class _Images:
    def __init__(self) -> None:
        # Each with the frame that last asked for it, the longest unused first.
        self.held: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()
        self.screen = (0, 0)
        self.showing: Collection[object] = ()
        self.size = self.frame = 0
        self.budget = SMALLEST_BUDGET

    def trim(self) -> None:
        while self.size > self.budget:
            key, (image, frame) = next(iter(self.held.items()))
            if frame >= self.frame - 1 and self.size <= OVERDRAFT * self.budget:
                return
            del self.held[key]
            if frame < self.frame - 1 and image in self.showing:
                self.held[key] = image, self.frame
            else:
                self.size -= _cost(image)


_images = _Images()


def _cost(image: Surface) -> int:
    return image.width * image.height * 4 + OVERHEAD


def begin_frame(screen: tuple[int, int], showing: Collection[object] = ()) -> None:
    """`showing` is the last frame's images: a column at rest repeats its own without asking."""
    _images.frame += 1
    _images.showing = showing
    # A new window size has no use for the old images, and needs a budget of its own.
    if screen != _images.screen:
        _images.held.clear()
        _images.screen, _images.size = screen, 0
        _images.budget = max(SMALLEST_BUDGET, int(SCREENS_KEPT * screen[0] * screen[1] * 4))
    _images.trim()


def remember(key: Hashable, draw: Callable[[], Surface]) -> Surface:
    """The image kept under this key, drawn now if there is none."""
    kept = _images.held.pop(key, None)
    image = kept[0] if kept else draw()
    _images.held[key] = image, _images.frame
    if not kept:
        _images.size += _cost(image)
        _images.trim()
    return image


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Callers share the image, so they must not paint on it."""

    @wraps(draw)
    def image(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        return remember(key, lambda: draw(*args, **kwargs))

    return image

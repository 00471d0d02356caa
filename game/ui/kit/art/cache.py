"""One cache for every drawn image, bounded in bytes so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

SCREENS_KEPT = 3
SMALLEST_BUDGET = 16 << 20
# What a surface costs besides its pixels, so that a flood of tiny ones is bounded too.
OVERHEAD = 1024


class _Images:
    def __init__(self) -> None:
        self.held: OrderedDict[Hashable, Surface] = OrderedDict()
        self.screen = (0, 0)
        self.size = 0
        self.budget = SMALLEST_BUDGET

    def add(self, key: Hashable, image: Surface) -> None:
        self.held[key] = image
        self.size += _cost(image)
        while self.size > self.budget:
            self.size -= _cost(self.held.popitem(last=False)[1])


_images = _Images()


def _cost(image: Surface) -> int:
    return image.width * image.height * 4 + OVERHEAD


def fit_screen(screen: tuple[int, int]) -> None:
    """A new window size has no use for the old images, and needs a budget of its own."""
    if screen != _images.screen:
        _images.held.clear()
        _images.screen, _images.size = screen, 0
        _images.budget = max(SMALLEST_BUDGET, SCREENS_KEPT * screen[0] * screen[1] * 4)


def remember(key: Hashable, draw: Callable[[], Surface]) -> Surface:
    """The image kept under this key, drawn now if there is none."""
    if key not in _images.held:
        _images.add(key, image := draw())
        return image
    _images.held.move_to_end(key)
    return _images.held[key]


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Callers share the image, so they must not paint on it."""

    @wraps(draw)
    def image(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        return remember(key, lambda: draw(*args, **kwargs))

    return image

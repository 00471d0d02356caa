"""One cache for every drawn image. When it is full, the image unused for longest is dropped."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

# The cache holds this many windows' worth of pixels, and never less than the smallest budget.
SCREENS_KEPT = 4
SMALLEST_BUDGET = 24 << 20
# What a surface costs besides its pixels, so that a flood of tiny ones is bounded too.
OVERHEAD = 1024


class _ImageCache:
    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self._budget = SMALLEST_BUDGET

    def fit_window(self, pixels: tuple[int, int]) -> None:
        """Set the budget for a window of this size."""
        self._budget = max(SMALLEST_BUDGET, SCREENS_KEPT * pixels[0] * pixels[1] * 4)

    def remember(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """The image kept under this key, drawn now if there is none."""
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = draw()
        self._bytes += _cost(image)
        while self._bytes > self._budget:
            self._bytes -= _cost(self._images.popitem(last=False)[1])
        return image


def _cost(image: Surface) -> int:
    return image.width * image.height * 4 + OVERHEAD


_cache = _ImageCache()
fit_window, remember = _cache.fit_window, _cache.remember


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Caches a drawing function by its arguments. Callers must not paint on the image."""

    @wraps(draw)
    def image(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        return remember(key, lambda: draw(*args, **kwargs))

    return image

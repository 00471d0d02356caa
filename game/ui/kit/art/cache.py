"""One cache for every drawn image. When it is full, the image unused for longest is dropped.

An image that something else still holds, such as the frame on the screen or a scene's art, is
always found again. It counts toward the budget, so holding art leaves less room for the rest.

Small images are slow to draw for their size, so they have a shelf apart from the large ones, a few
of which would push out hundreds.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary, finalize

from pygame import Surface

P = ParamSpec("P")

# The cache holds this many windows' worth of pixels, and never less than the smallest budget.
SCREENS_KEPT = 2.5
SMALLEST_BUDGET = 20 << 20
# However much is held elsewhere, this share of the budget is left for the latest images.
LEAST_SHARE = 0.25
# An image is small if the budget would hold this many of it.
SMALL = 800
# What a surface costs besides its pixels, so that a flood of tiny ones is bounded too.
OVERHEAD = 1024


class _Shelf:
    """The latest images, in the order of their use."""

    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0

    def find(self, key: Hashable) -> Surface | None:
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
        return image

    def add(self, key: Hashable, image: Surface) -> None:
        self._images[key] = image
        self.bytes += _cost(image)

    def drop_oldest(self) -> None:
        self.bytes -= _cost(self._images.popitem(last=False)[1])


class _ImageCache:
    def __init__(self) -> None:
        self._small, self._large = _Shelf(), _Shelf()
        self._alive: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._bytes = 0
        self._budget = SMALLEST_BUDGET

    def fit_window(self, pixels: tuple[int, int]) -> None:
        """Set the budget for a window of this size."""
        self._budget = max(SMALLEST_BUDGET, round(SCREENS_KEPT * pixels[0] * pixels[1] * 4))

    def remember(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """The image kept under this key, drawn now if there is none."""
        # One that is only held is not shelved again, or it would push out those that are not.
        image = self._small.find(key) or self._large.find(key) or self._alive.get(key)
        if image is None:
            image = self._alive[key] = draw()
            finalize(image, self._freed, cost := _cost(image))
            self._bytes += cost
            (self._small if cost * SMALL < self._budget else self._large).add(key, image)
            self._make_room()
        return image

    def _make_room(self) -> None:
        small, large, least = self._small, self._large, self._budget * LEAST_SHARE
        while self._bytes > self._budget and small.bytes + large.bytes > least:
            (small if small.bytes > large.bytes else large).drop_oldest()

    def in_passing(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """As `remember`, for an image that is not worth keeping once it has left the screen."""
        if (image := self._alive.get(key)) is None:
            image = self._alive[key] = draw()
        return image

    def _freed(self, cost: int) -> None:
        self._bytes -= cost


def _cost(image: Surface) -> int:
    return image.width * image.height * 4 + OVERHEAD


_cache = _ImageCache()
fit_window, remember = _cache.fit_window, _cache.remember


def _kept_by(
    keep: Callable[[Hashable, Callable[[], Surface]], Surface], draw: Callable[P, Surface]
) -> Callable[P, Surface]:
    @wraps(draw)
    def image(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return keep((image, args, *kwargs.items()), lambda: draw(*args, **kwargs))

    return image


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Caches a drawing function by its arguments. Callers must not paint on the image."""
    return _kept_by(remember, draw)


def passing(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """As `cached`, but an image is kept only while it is on the screen or otherwise held."""
    return _kept_by(_cache.in_passing, draw)

"""One cache for every drawn image. When it is full, the image unused for longest is dropped.

An image that something else still holds, such as the frame on the screen or a scene's art, is
always found again. It counts toward the budget, so holding art leaves less room for the rest.

Small images are slow to draw for their size, so they have a shelf apart from the large ones, a few
of which would push out hundreds.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import ParamSpec
from weakref import ref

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


class _Shelf(OrderedDict[Surface, int]):
    """The latest images and their costs, in the order of their use."""

    bytes = 0

    def add(self, image: Surface, cost: int) -> None:
        # One image can answer to two keys, as when a box is the whole of its own tile.
        self[image] = self.get(image, 0) + cost
        self.bytes += cost

    def drop_oldest(self) -> None:
        self.bytes -= self.popitem(last=False)[1]


class _ImageCache:
    def __init__(self) -> None:
        self._small, self._large = _Shelf(), _Shelf()
        self._alive: dict[Hashable, ref[Surface]] = {}
        self._bytes = 0
        self._budget = SMALLEST_BUDGET

    def fit_window(self, pixels: tuple[int, int]) -> None:
        """Set the budget for a window of this size."""
        self._budget = max(SMALLEST_BUDGET, round(SCREENS_KEPT * pixels[0] * pixels[1] * 4))

    def find(self, key: Hashable) -> Surface | None:
        if not (image := (alive := self._alive.get(key)) and alive()):
            return None
        # One that is only held is not shelved again, or it would push out those that are not.
        if image in self._small:
            self._small.move_to_end(image)
        elif image in self._large:
            self._large.move_to_end(image)
        return image

    def keep(self, key: Hashable, image: Surface) -> Surface:
        cost = image.width * image.height * 4 + OVERHEAD
        self._alive[key] = ref(image, partial(self._freed, key, cost))
        self._bytes += cost
        small, large, least = self._small, self._large, self._budget * LEAST_SHARE
        (small if cost * SMALL < self._budget else large).add(image, cost)
        while self._bytes > self._budget and small.bytes + large.bytes > least:
            (small if small.bytes > large.bytes else large).drop_oldest()
        return image

    def note(self, key: Hashable, image: Surface) -> Surface:
        """As `keep`, for an image that is not worth keeping once it has left the screen."""
        self._alive[key] = ref(image, partial(self._freed, key, 0))
        return image

    def _freed(self, key: Hashable, cost: int, _reference: object) -> None:
        self._alive.pop(key, None)
        self._bytes -= cost


_cache = _ImageCache()
fit_window = _cache.fit_window


def remember(key: Hashable, draw: Callable[[], Surface]) -> Surface:
    """The image kept under this key, drawn now if there is none."""
    return _cache.find(key) or _cache.keep(key, draw())


def _kept_by(
    keep: Callable[[Hashable, Surface], Surface], draw: Callable[P, Surface]
) -> Callable[P, Surface]:
    find = _cache.find

    @wraps(draw)
    def image(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = image, args, *kwargs.items()
        return find(key) or keep(key, draw(*args, **kwargs))

    return image


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Caches a drawing function by its arguments. Callers must not paint on the image."""
    return _kept_by(_cache.keep, draw)


def passing(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """As `cached`, but an image is kept only while it is on the screen or otherwise held."""
    return _kept_by(_cache.note, draw)

"""Art that is drawn between frames, before the effect that shows it begins."""

from collections.abc import Iterator

# What a scene yields after this takes longer than a frame, so it waits until nothing moves.
AT_REST = object()


class ArtAhead:
    """Works through a scene's art, and holds it so that the cache cannot drop it."""

    def __init__(self) -> None:
        self._steps: Iterator[object] | None = None
        self._drawn: list[object] = []
        self._earlier: list[object] = []

    def start(self, steps: Iterator[object]) -> None:
        """What was held stays until the new steps are done, since most will ask for it again."""
        self._earlier = self._drawn if self._steps is None else self._earlier
        self._steps, self._drawn = steps, []

    def step(self, at_rest: bool) -> bool:
        """Draws one more piece. Returns whether there was one that could be drawn now."""
        if self._steps is None or (not at_rest and AT_REST in self._drawn):
            return False
        if (art := next(self._steps, None)) is None:
            self._steps, self._earlier = None, []
            return False
        self._drawn.append(art)
        return True

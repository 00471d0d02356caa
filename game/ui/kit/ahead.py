"""Art that is drawn between frames, before the effect that shows it begins."""

from collections.abc import Iterator

# What a scene yields after this takes longer than a frame, so it waits until nothing moves.
AT_REST = object()


class ArtAhead:
    """Works through a scene's art, and holds it so that the cache cannot drop it."""

    def __init__(self) -> None:
        self._steps: Iterator[object] | None = None
        # The art before `AT_REST` and that after it, each as it was last drawn whole.
        self._parts: list[list[object]] = []
        self._part = 0
        self._drawn: list[object] = []
        self._cut_short: list[object] = []

    def start(self, steps: Iterator[object]) -> None:
        """What was held stays until its part is drawn anew, since most will be asked for again."""
        self._cut_short = self._drawn or self._cut_short
        self._steps, self._part, self._drawn = steps, 0, []

    def step(self, at_rest: bool) -> bool:
        """Draws one more piece. Returns whether there was one that could be drawn now."""
        if self._steps is None or (self._part and not at_rest):
            return False
        art = next(self._steps, None)
        if art is None:
            self._steps = None
            self._parts[self._part :] = [self._drawn]
        elif art is AT_REST:
            self._parts[self._part : self._part + 1] = [self._drawn]
            self._part += 1
        else:
            self._drawn.append(art)
            return True
        self._drawn, self._cut_short = [], []
        return art is AT_REST

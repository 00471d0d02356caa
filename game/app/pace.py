"""Whether the machine keeps up with the effects."""

from pygame.math import lerp

FRAME = 1 / 60
# Art is begun only this early in a frame's time, so that most pieces are done before the next.
SPARE_UNTIL = 0.7 * FRAME
# Effects are thinned when frames keep taking the first share of their time. They are whole again
# once so many frames have taken less than the second, with none slow enough to thin them.
STRAINED, EASY, EASY_FRAMES = 0.85, 0.5, 600
# How much the latest frame counts. One slow frame, as when a page opens, changes nothing.
_WEIGHT, _SLOWEST = 0.15, 2.0


class Pace:
    def __init__(self) -> None:
        self._load = 0.0
        self._easy_frames_owed = 0

    @property
    def strained(self) -> bool:
        return self._easy_frames_owed > 0

    def note(self, seconds: float) -> None:
        """A frame was painted in this time."""
        self._load = lerp(self._load, min(seconds / FRAME, _SLOWEST), _WEIGHT)
        if self._load > STRAINED:
            self._easy_frames_owed = EASY_FRAMES
        elif self._load < EASY and self.strained:
            self._easy_frames_owed -= 1

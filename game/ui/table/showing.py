"""Plays a loss out on the board: the forced moves, and then the knot that they end in."""

from itertools import accumulate

from pygame.math import clamp

from game.coach import LossPicture
from game.coach.waits import Link, cards_of
from game.rules import Card, Move, Position
from game.ui.kit.easing import STEP
from game.ui.table.knot import THREAD
from game.ui.table.marks import BAD_MOVE, KNOTTED, Arrow, Marks

# Seconds: for the cards to arrive, for each forced move, for each arrow, and to read it all.
SETTLE, MOVE, TIE = 0.35, 0.9, 0.28
READ, READ_A_TIE = 1.3, 0.45
LONGEST_LINE, LONGEST_TYING, LONGEST_READ = 8.0, 2.0, 4.5


class Showing:
    """`start` is the lost position. Unless it `stays`, the board then returns to its own."""

    def __init__(
        self,
        start: Position,
        picture: LossPicture | None = None,
        reveal: bool = False,
        stays: bool = False,
        delay: float = 0.0,
        culprit: Card | None = None,
    ) -> None:
        """Only with `reveal` does it show what would give a face-down card away.

        For `delay` seconds it shows only `start`, with the light on the `culprit`.
        """
        line: tuple[Move, ...] = ()
        links: tuple[Link, ...] = ()
        if picture and picture.knot and (reveal or not picture.turns_cards):
            links = picture.knot.shown(reveal)
            line = picture.line if links else ()
        self.links, self.cards, self.stays = links, cards_of(links), stays
        self.picture, self.reveal = picture, reveal
        self._line, self._culprit = line, (culprit,) if culprit else ()
        self._positions = list(accumulate(line, Position.play, initial=start))
        self._pace = min(MOVE, LONGEST_LINE / max(1, len(line)))
        self._tying = min(TIE * len(links), LONGEST_TYING)
        self._knot_at = len(line) * self._pace + SETTLE
        reading = 0 if stays or not links else min(READ + READ_A_TIE * len(links), LONGEST_READ)
        self._end = self._knot_at + self._tying + reading
        self._age = -delay

    @property
    def played(self) -> int:
        """How many of the forced moves have been made."""
        return int(clamp(self._age / self._pace, 0, len(self._line)))

    @property
    def position(self) -> Position:
        return self._positions[self.played]

    @property
    def at_knot(self) -> bool:
        return self._age >= self._knot_at

    @property
    def tied(self) -> float:
        """How many of the arrows have grown."""
        if not self.links:
            return 0
        return len(self.links) * clamp((self._age - self._knot_at) / self._tying, 0, 1)

    @property
    def over(self) -> bool:
        return self._age >= self._end

    def step(self) -> None:
        """It keeps to real time at any speed of animation, since it is there to be read."""
        self._age += STEP

    def marks(self) -> Marks:
        if self.at_knot:
            return Marks(dict.fromkeys(self.cards, KNOTTED), spotlight=bool(self.cards))
        if self._age < 0 or self.played == len(self._line):
            return Marks(dict.fromkeys(self._culprit, KNOTTED), spotlight=bool(self._culprit))
        move = self._line[self.played]
        cards = {move.card: BAD_MOVE._replace(badge="")} if move.card else {}
        return Marks(cards, arrows=[Arrow(move, THREAD, dashed=True)])

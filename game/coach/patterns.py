"""The few shapes that knots take, by name."""

from enum import StrEnum

from game.coach.knot import Knot
from game.coach.links import Tie


class Pattern(StrEnum):
    """The shape of a knot. The values are stored with a player's games."""

    CARRIED_HOME = "carried-home"  # a card has its own home in its pile
    CROSSED_HOMES = "crossed-homes"  # two cards lie on each other's homes
    RING = "ring"  # each of several cards waits for the next
    BURIED_HOME = "buried-home"  # a card's home, or the card itself, can never turn up
    LAST_COLUMN = "last-column"  # the last empty column went to a card that frees no other
    NO_COLUMN = "no-column"  # a King needs a column, and every one is blocked


def pattern_of(knot: Knot) -> Pattern:
    if knot.took_column:
        return Pattern.LAST_COLUMN
    if knot.king:
        return Pattern.NO_COLUMN
    ties = [link.tie for link in knot.links]
    if {Tie.BURIED, Tie.UNSEEN, Tie.FACE_DOWN}.intersection(ties):
        return Pattern.BURIED_HOME
    if ties == [Tie.COVERED, Tie.COVERED]:
        return Pattern.CROSSED_HOMES
    return Pattern.CARRIED_HOME if Tie.CARRIES in ties and len(ties) == 2 else Pattern.RING

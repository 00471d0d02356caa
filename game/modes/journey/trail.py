"""The Journey's steps, land by land, and how far along them the player is.

`python -m tools.make_challenges` writes their file: a line for each land.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.coach.patterns import Pattern
from game.modes.journey import library
from game.paths import asset
from game.store.progress import MOST_STARS, ProgressKind, ProgressRecords, StepStanding

FILE = "journey.txt"
# By land: the knot that it teaches.
PATTERNS = {
    1: Pattern.CARRIED_HOME,
    2: Pattern.CROSSED_HOMES,
    3: Pattern.RING,
    4: Pattern.BURIED_HOME,
    5: Pattern.NO_COLUMN,
}

_STARS = {ProgressKind.CHALLENGE: MOST_STARS, ProgressKind.DEAL: MOST_STARS, ProgressKind.PUZZLE: 1}


class Step(NamedTuple):
    """Anything that can be played in this mode. Its text, such as "lesson:pile", opens it."""

    kind: ProgressKind
    id: str

    @property
    def most_stars(self) -> int:
        return _STARS.get(self.kind, 0)

    def __str__(self) -> str:
        return f"{self.kind}:{self.id}"


class Place(NamedTuple):
    """Where a step is on the map. Both count from 1, and `number` runs on through the lands."""

    land: int
    number: int


class JourneyFigures(NamedTuple):
    """How far the player has come. `land` is where the next step lies."""

    done: int
    steps: int
    stars: int
    most_stars: int
    lands_done: int
    at_par: int
    challenges: int
    land: int


@cache
def places() -> dict[Step, Place]:
    """Every step, in order."""
    found: dict[Step, Place] = {}
    for land, line in enumerate(asset(FILE).read_text(encoding="ascii").splitlines(), 1):
        for kind, id_ in (word.split(":") for word in line.split()):
            found[Step(ProgressKind(kind), id_)] = Place(land, len(found) + 1)
    return found


def steps_of(land: int) -> list[Step]:
    return [step for step, place in places().items() if place.land == land]


def other_puzzles(pattern: Pattern) -> list[Step]:
    """Those of the pattern that are not on the map, easiest first."""
    # No puzzle turns on the last empty column, and those with none are the nearest.
    wanted = Pattern.NO_COLUMN if pattern is Pattern.LAST_COLUMN else pattern
    ids = (puzzle.id for puzzle in library.puzzles().values() if puzzle.pattern is wanted)
    return [step for id_ in ids if (step := Step(ProgressKind.PUZZLE, id_)) not in places()]


class JourneyProgress:
    """The player's standing at every step, as it was when this was made."""

    def __init__(self, progress: ProgressRecords) -> None:
        self.standings: dict[Step, StepStanding] = {
            Step(kind, id_): standing
            for kind in ProgressKind
            for id_, standing in progress.all(kind).items()
        }

    def is_done(self, step: Step) -> bool:
        return step in self.standings and self.standings[step].solved

    def done(self, steps: Iterable[Step]) -> int:
        return sum(map(self.is_done, steps))

    def stars(self, steps: Iterable[Step]) -> int:
        return sum(self.standings[step].stars for step in steps if step in self.standings)

    def first_undone(self, steps: list[Step], after: Step | None = None) -> Step | None:
        """The first beyond `after`, or else the first of those that were passed over."""
        if after in steps:
            place = steps.index(after)
            steps = steps[place + 1 :] + steps[:place]
        return next((step for step in steps if not self.is_done(step)), None)

    def to_practise(self, steps: list[Step]) -> Step:
        """The first that is not done, or else the one that was done longest ago."""
        return self.first_undone(steps) or min(steps, key=lambda step: self.standings[step].when)

    def next_step(self) -> Step | None:
        """Where the Journey goes on: at the latest challenge or deal with a record, or beyond it.

        Lessons and puzzles are also opened from elsewhere, so they do not say where the player is.
        """
        steps = list(places())
        played = [
            (self.standings[step].when, index)
            for index, step in enumerate(steps)
            if step in self.standings and step.kind in (ProgressKind.CHALLENGE, ProgressKind.DEAL)
        ]
        start = max(played)[1] if played else 0
        return self.first_undone(steps[start:] + steps[:start])


def figures(progress: ProgressRecords) -> JourneyFigures:
    record, steps = JourneyProgress(progress), list(places())
    challenges = [step for step in steps if step.kind is ProgressKind.CHALLENGE]
    return JourneyFigures(
        done=record.done(steps),
        steps=len(steps),
        stars=record.stars(steps),
        most_stars=sum(step.most_stars for step in steps),
        lands_done=sum(all(map(record.is_done, steps_of(land))) for land in PATTERNS),
        at_par=sum(record.stars([step]) == MOST_STARS for step in challenges),
        challenges=len(challenges),
        land=places()[record.next_step() or steps[-1]].land,
    )

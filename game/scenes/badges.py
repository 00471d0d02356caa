"""The stars won at each day's five tasks, and the badge that a month of them earns."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from game.modes.journey import challenges
from game.modes.sting.records import Runs
from game.modes.sting.standing import BOARDS_AN_ACT
from game.play.session import Session
from game.rules import VARIANTS
from game.solver.catalogue import FIRST_DAILY
from game.store import ProgressKind

# A day's tasks, in order: the deal, three challenges, and the run.
TASKS, DEAL, RUN = 5, 0, 4
NO_STARS = (0,) * TASKS
# The stars that a month needs for bronze, silver and gold. Gold can be had without Sting.
TIER_STARS = (30, 100, 200)
GOLD_TIER = len(TIER_STARS)

StarsByDay = dict[date, tuple[int, ...]]
"""For each date with any, the stars won at each of its tasks."""


class MonthBadge(NamedTuple):
    """A month's stars and its badge: `tier` is 0 for none, or 1 to 3 for bronze to gold.

    A tier once earned stays, even if a reset takes the stars away.
    """

    month: date
    stars: int = 0
    tier: int = 0


def read_stars(session: Session) -> StarsByDay:
    """The best stars won at each date's tasks. A task counts for its own date, whenever played."""
    store, found = session.store, defaultdict[date, list[int]](lambda: list(NO_STARS))

    today = session.today()

    def note(day: date | None, task: int, stars: int) -> None:
        if day and stars and FIRST_DAILY <= day <= today:
            found[day][task] = max(found[day][task], stars)

    for variant in VARIANTS.values():
        for day, stars in store.dailies(variant, session.now()).stars.items():
            note(day, DEAL, stars)
    for id, stars in store.progress.stars(ProgressKind.CHALLENGE).items():
        if date_of := challenges.day_of(id):
            note(date_of, 1 + challenges.daily_ids(date_of).index(id), stars)
    for day, boards in Runs(store.database).boards_by_day().items():
        note(day, RUN, min(3, boards // BOARDS_AN_ACT))
    return {day: tuple(stars) for day, stars in found.items()}


def badge_id(month: date, tier: int) -> str:
    """What a badge is kept under, among all that the player has earned."""
    return f"badge-{month:%Y-%m}-{tier}"


def read_badges(session: Session, stars: StarsByDay) -> dict[date, MonthBadge]:
    """By the first day of each month, from the first daily's to this one."""
    totals, kept, badges = Counter[date](), session.store.earned.ids(), {}
    for day, won in stars.items():
        totals[day.replace(day=1)] += sum(won)
    month = FIRST_DAILY
    while month <= session.today():
        tiers = enumerate(TIER_STARS, 1)
        reached = [n for n, need in tiers if totals[month] >= need or badge_id(month, n) in kept]
        badges[month] = MonthBadge(month, totals[month], max(reached, default=0))
        month = add_months(month, 1)
    return badges


def add_months(month: date, count: int) -> date:
    year, index = divmod(month.year * 12 + month.month - 1 + count, 12)
    return date(year, index + 1, 1)

"""Laying the finds out: along the Journey's five lands, and over a round of days."""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.modes.journey import library
from game.modes.journey.challenges import DAYS_IN_A_ROUND, Challenge
from game.modes.journey.puzzle import Puzzle, Task, options
from game.modes.journey.trail import PATTERNS, Step
from game.rules import SCORPION, VARIANTS
from game.store.progress import ProgressKind
from tools.challenges.mining import GOALS
from tools.puzzles.grading import loose

# A date's three, by par.
DAILY_PARS = (range(3, 5), range(5, 8), range(8, 13))


class LandPlan(NamedTuple):
    """Each word of `steps` is a goal, a puzzle's task, or a step's own text."""

    first_par: float
    last_par: float
    steps: str


_PLANS = {
    1: LandPlan(
        2.4,
        4.6,
        """lesson:pile free lesson:marks suit free lesson:gap empty free lesson:knot trap suit empty
        lesson:order trap free lesson:chain points suit trap empty points lesson:stock free suit
        trap points empty trap free deal:dunes""",
    ),
    2: LandPlan(
        3.8,
        5.6,
        """suit lesson:deal free points trap empty suit trap points free lesson:wasp free empty save
        suit points trap free empty save points suit save empty free trap suit points save free
        empty deal:oasis""",
    ),
    3: LandPlan(
        4.8,
        7.4,
        """free lesson:ring empty suit trap points free trap suit empty lesson:scorpion-ii free
        points save empty suit trap free points save suit empty trap points free save empty suit
        save free points deal:canyon""",
    ),
    4: LandPlan(
        6.2,
        9.2,
        """empty lesson:buried-home free points trap suit empty trap points free
        lesson:three-blind-mice suit points save free empty trap suit points save empty free trap
        points suit save free empty save suit free deal:night-trail""",
    ),
    5: LandPlan(
        7.6,
        12.2,
        """points lesson:last-column empty free trap suit points save free empty trap points suit
        save free empty trap suit free save empty suit save free empty save suit free save empty
        free deal:lair""",
    ),
}


def plan_journey(pool: list[Challenge]) -> tuple[list[list[Step]], list[Challenge]]:
    """The steps of each land, and their challenges, which are taken out of the pool."""
    chosen: list[Challenge] = []
    lands: list[list[Step]] = []
    taught = [SCORPION.name]
    for land, plan in _PLANS.items():
        words, steps = plan.steps.split(), []
        for index, word in enumerate(words):
            if word in GOALS:
                par = plan.first_par + (plan.last_par - plan.first_par) * index / len(words)
                chosen.append(_challenge(pool, word, par, taught, chosen))
                steps.append(Step(ProgressKind.CHALLENGE, chosen[-1].id))
            elif word in list(Task):
                used = [step for each in (*lands, steps) for step in each]
                reviews = sum(step.kind is ProgressKind.PUZZLE for step in steps) % 2 == 1
                steps.append(Step(ProgressKind.PUZZLE, _puzzle(land, Task(word), used, reviews).id))
            else:
                kind, id_ = word.split(":")
                steps.append(Step(ProgressKind(kind), id_))
                taught.append(id_)
            taught += [""] * (word in GOALS)
        lands.append(steps)
    return lands, chosen


def _challenge(
    pool: list[Challenge], goal: str, par: float, taught: list[str], chosen: list[Challenge]
) -> Challenge:
    """Nothing comes before its lesson, and what a lesson has just taught comes at once."""
    recent = Counter(each.variant_name for each in chosen[-6:])

    def is_fit(challenge: Challenge) -> bool:
        if challenge.goal.name != goal or challenge.variant_name not in taught:
            return False
        if not _lessons_for(challenge) <= set(taught):
            return False
        if new := [each for each in taught[-2:] if each in VARIANTS]:
            return challenge.variant_name == new[0]
        return bool(challenge.game.position.stock) or not {"stock", "deal"} & set(taught[-2:])

    def cost(challenge: Challenge) -> float:
        """The early ones are the barest. Scorpion itself comes about every other time."""
        position, variant = challenge.game.position, challenge.variant_name
        clutter = (len(loose(position)) / 4 + len(options(position))) / (1 + len(chosen))
        sameness = recent[variant] * (0.15 if variant == SCORPION.name else 0.6)
        return abs(challenge.par - par) + clutter + sameness

    best = min(filter(is_fit, (each for each in pool if abs(each.par - par) < 3)), key=cost)
    pool.remove(best)
    return best


def _lessons_for(challenge: Challenge) -> set[str]:
    """Face-down cards first come with Scorpion II, which nothing else sets apart."""
    *positions, _ = challenge.game.play(*challenge.line).positions
    needs = {
        "stock": bool(positions[0].stock),
        "scorpion-ii": any(positions[0].hidden),
        "gap": not all(all(position.columns) for position in positions),
    }
    return {lesson for lesson, needed in needs.items() if needed}


def _puzzle(land: int, task: Task, used: list[Step], reviews: bool) -> Puzzle:
    """The easiest that is left, of the land's grade if there is one.

    Some go back to an earlier land's pattern, or the pattern would give the answers away.
    """
    earlier = [pattern for number, pattern in PATTERNS.items() if number < land]
    patterns = earlier if reviews and earlier else [PATTERNS[land]]
    fitting = (
        puzzle
        for puzzle in library.puzzles().values()
        if puzzle.pattern in patterns and puzzle.task is task
        if Step(ProgressKind.PUZZLE, puzzle.id) not in used
    )
    return min(fitting, key=lambda puzzle: abs(puzzle.grade - land))


def plan_days(pool: list[Challenge]) -> list[Challenge]:
    """Three a day. A day's goals differ from each other, and from the day before's, if they can."""
    rng = Random(0)
    days: list[Challenge] = []
    tiers = [_balanced([each for each in pool if each.par in pars], rng) for pars in DAILY_PARS]
    yesterday: list[Challenge] = []
    for _ in range(DAYS_IN_A_ROUND):
        today: list[Challenge] = []
        for index, tier in enumerate(reversed(tiers)):
            goals = [each.goal.name for each in today] * 2
            goals += [each.goal.name for each in yesterday[index : index + 1]]
            # Looking only a little way down keeps the commonest goal from piling up at the end.
            today.append(min(tier[:4], key=lambda each: goals.count(each.goal.name)))
            tier.remove(today[-1])
        days += reversed(today)
        yesterday = today
    return days


def _balanced(tier: list[Challenge], rng: Random) -> list[Challenge]:
    """A round's worth, shuffled. What is spare comes off the commonest goal and variant."""
    if len(tier) < DAYS_IN_A_ROUND:
        raise ValueError(f"a round needs {DAYS_IN_A_ROUND} of each par, not {len(tier)}: mine more")
    counts: Counter[tuple[str, str]] = Counter()
    ranked = []
    for challenge in tier:
        counts[sort := (challenge.goal.name, challenge.variant_name)] += 1
        ranked.append((counts[sort] / (2 if sort[1] == SCORPION.name else 1), challenge))
    kept = [challenge for _, challenge in sorted(ranked, key=lambda each: each[0])]
    return rng.sample(kept[:DAYS_IN_A_ROUND], DAYS_IN_A_ROUND)

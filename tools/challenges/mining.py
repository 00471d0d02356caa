"""Looking for a challenge: walk every line of a random table, and see which goals are hard won."""

from collections.abc import Hashable, Iterator
from random import Random
from typing import NamedTuple

from game.modes.journey.challenges import Challenge
from game.modes.journey.puzzle import id_of, options
from game.rules import SCORPION_II, THREE_BLIND_MICE, VARIANTS, WASP, Game, Position, format_game
from game.rules.score import Tally
from game.solver.goals import EmptyColumns, FinishSuit, FreeCard, Goal, ReachScore
from game.solver.shortest import ScoredPosition, shortest_way
from tools.challenges.greedy import has_an_idea
from tools.challenges.tables import Layout, scatter

GOALS = (FreeCard.name, EmptyColumns.name, FinishSuit.name, ReachScore.name)
TALLEST_COLUMN = 13
_FEWEST_CHOICES = 3
_MOST_POSITIONS = 1500


class Grade(NamedTuple):
    """`luck` is the most that the chance of making par by random moves may be."""

    pars: range
    lowest_ranks: tuple[int, ...]
    choices: int
    luck: float
    hides: float
    has_stock: float


GRADES = {
    1: Grade(range(3, 5), (9, 9, 8), 5, 0.12, 0.0, 0.0),
    2: Grade(range(4, 6), (9, 8, 8), 5, 0.06, 0.15, 0.2),
    3: Grade(range(6, 8), (8, 7, 7), 4, 0.02, 0.3, 0.3),
    4: Grade(range(8, 10), (7, 6, 6), 3, 0.008, 0.3, 0.3),
    5: Grade(range(10, 13), (7, 6, 5, 5), 3, 0.003, 0.3, 0.3),
}


class Aim(NamedTuple):
    grade: int
    goal: str
    variant: str

    @property
    def is_possible(self) -> bool:
        """Wasp has too many moves to prove a score out of reach, and long sums are a chore.

        Wasp and Three Blind Mice offer so many moves that few of their goals lie far off.
        """
        if self.goal == ReachScore.name:
            return self.variant != WASP.name and self.grade < 4
        if self.variant == WASP.name:
            return self.grade < 5
        return self.variant != THREE_BLIND_MICE.name or self.goal != FreeCard.name or self.grade < 4


def mine(rng: Random, aim: Aim) -> Challenge | None:
    """Tries one table."""
    grade, start = GRADES[aim.grade], _table(rng, aim)
    while not _is_narrow(start, grade):
        start = _table(rng, aim)
    found = [
        (luck ** (1 / par), par, goal)
        for goal, par, luck in _goals(start, aim.goal, grade.pars[-1])
        if par in grade.pars and luck <= grade.luck
    ]
    for _, par, goal in sorted(found, key=lambda each: each[0]):
        if not has_an_idea(start, goal, par):
            continue
        game = Game.set_out(start)
        line = shortest_way(game, goal).moves
        assert line and len(line) == par, "the two searches disagree"
        columns = (cards for each in game.play(*line).positions for cards in each.columns)
        if max(map(len, columns)) <= TALLEST_COLUMN:
            text = format_game(game)
            return Challenge(id_of(f"{goal.name} {goal.target} {text}"), goal, line, text)
    return None


def _is_narrow(start: Position, grade: Grade) -> bool:
    """Long ways can be planned, and proved, only where few moves are on offer at a time."""
    most = grade.choices + start.variant.has_reserve
    return all(start.columns) and _FEWEST_CHOICES <= len(options(start)) <= most


def _table(rng: Random, aim: Aim) -> Position:
    grade, variant = GRADES[aim.grade], VARIANTS[aim.variant]
    lowest = rng.choice(grade.lowest_ranks) - variant.has_reserve
    joined = [rng.choice((0.0, 0.15, 0.3))] * 4
    if aim.goal == FinishSuit.name:
        joined[0] = 0.85 - 0.08 * aim.grade
    # Only its face-down cards set Scorpion II apart.
    hides = variant == SCORPION_II or rng.random() < grade.hides
    has_stock = rng.random() < grade.has_stock
    return scatter(rng, Layout(variant, lowest, tuple(joined), int(hides), has_stock))


def _goals(start: Position, name: str, deepest: int) -> Iterator[tuple[Goal, int, float]]:
    """Each goal of that kind that is reached, with its par and the chance of making it blindly."""
    if name == ReachScore.name:
        best = 0
        for par, layer in enumerate(_layers(ScoredPosition(start, Tally.start(start)), deepest), 1):
            most = max(node.score for node, _ in layer)
            target = most - most % (100 if most > 1000 else 50)
            if target > best:
                yield ReachScore(target), par, sum(p for node, p in layer if node.score >= target)
            best = max(best, most)
        return
    reached = _held(start, name)
    for par, layer in enumerate(_layers(ScoredPosition(start), deepest), 1):
        chances: dict[Goal, float] = {}
        for node, chance in layer:
            for goal in _held(node.position, name):
                if goal not in reached:
                    chances[goal] = chances.get(goal, 0) + chance
        reached += chances
        yield from ((goal, par, chance) for goal, chance in chances.items())


def _held(position: Position, name: str) -> list[Goal]:
    columns = list(enumerate(position.columns))
    if name == EmptyColumns.name:
        return [EmptyColumns(count + 1) for count in range(position.columns.count(()))]
    if name == FinishSuit.name:
        return [FinishSuit(cards[0].suit) for n, cards in columns if position.is_finished_column(n)]
    return [
        FreeCard(cards[row])
        for n, cards in columns
        for row in range(position.hidden[n] + 1, len(cards))
        if cards[row].goes_on(cards[row - 1])
    ]


def _layers(start: ScoredPosition, deepest: int) -> Iterator[list[tuple[ScoredPosition, float]]]:
    """The nodes first reached by each number of moves, with the chance that random play does."""
    seen: set[Hashable] = {(start.key, 0)}
    layer = [(start, 1.0)]
    for _ in range(deepest):
        onward: dict[Hashable, tuple[ScoredPosition, float]] = {}
        for node, chance in layer:
            children = [child for _, child in node.children()]
            for child in children:
                if (key := (child.key, child.score)) not in seen:
                    before = onward[key][1] if key in onward else 0
                    onward[key] = child, before + chance / len(children)
            if len(seen) + len(onward) > _MOST_POSITIONS:
                return
        if not onward:
            return
        seen.update(onward)
        layer = list(onward.values())
        yield layer

"""Proves a challenge's par with none of the search's short cuts: every legal move, in turn."""

from collections.abc import Iterator

from game.modes.journey.challenges import Challenge
from game.rules import Position
from game.rules.cards import BY_NAME
from game.rules.score import Tally, tallies
from game.solver.goals import Goal


def holds(goal: Goal, position: Position, score: int) -> bool:
    """The goal as the manual words it."""
    target = str(goal.target)
    if goal.name == "free":
        place = position.locate(BY_NAME[target])
        return place is not None and position.is_joined(*place)
    if goal.name == "empty":
        return sum(not cards for cards in position.columns) >= int(target)
    if goal.name == "suit":
        heads = [cards[0].suit if cards else "" for cards in position.columns]
        return any(position.is_finished_column(n) for n, suit in enumerate(heads) if suit == target)
    return score >= int(target)


def is_within(start: Tally, goal: Goal, moves: int) -> bool:
    """Whether that many moves, or fewer, can reach the goal."""
    if goal.name == "points":
        layer = {start}
        for _ in range(moves):
            layer |= {each.after(move) for each in layer for move in each.position.legal_moves()}
        return any(holds(goal, each.position, each.score) for each in layer)
    seen, newest = {start.position}, {start.position}
    for _ in range(moves):
        newest = {each.play(move) for each in newest for move in each.legal_moves()} - seen
        seen |= newest
    return any(holds(goal, position, 0) for position in seen)


def faults(challenge: Challenge) -> Iterator[str]:
    start, *_, end = tallies(challenge.game.play(*challenge.line))
    if not holds(challenge.goal, end.position, end.score):
        yield "its line does not reach the goal"
    if is_within(start, challenge.goal, challenge.par - 1):
        yield "the goal can be reached in fewer moves than par"

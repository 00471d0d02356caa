"""The obvious ways to play for a goal. A challenge is kept only if they all miss par."""

from collections.abc import Callable

from game.rules import Position
from game.rules.score import Tally
from game.solver.goals import EmptyColumns, FinishSuit, FreeCard, Goal, ReachScore
from game.solver.shortest import ScoredPosition


def has_an_idea(start: Position, goal: Goal, par: int) -> bool:
    """Whether both greedy lines miss par, and every shortest way has a move that looks wrong.

    That is a move played while another looks nearer the goal. A suit's own moves can nearly always
    come first, so for a suit a move that does nothing visible for it counts too.
    """
    by_points = _greedy_line_reaches(start, goal, par, lambda node: 0)
    if by_points or _greedy_line_reaches(start, goal, par, lambda node: _looks(node, goal)):
        return False
    if isinstance(goal, FinishSuit) and par > goal.moves_needed(start, 0):
        return True
    return not _by_looks(start, goal, par)


def _greedy_line_reaches(
    start: Position, goal: Goal, moves: int, looks: Callable[[ScoredPosition], int]
) -> bool:
    """Always playing the move that looks best, and among those the first that scores most."""
    tally = Tally.start(start)
    for _ in range(moves):
        onward = map(tally.after, tally.position.legal_moves())
        tally = max(
            onward,
            key=lambda each: (looks(ScoredPosition(each.position, each)), each.score),
            default=tally,
        )
        if not goal.moves_needed(tally.position, tally.score):
            return True
    return False


def _by_looks(start: Position, goal: Goal, moves: int) -> bool:
    """Always playing a move that looks nearest the goal, with every tie broken the lucky way."""
    nodes = [ScoredPosition(start, Tally.start(start) if isinstance(goal, ReachScore) else None)]
    for _ in range(moves):
        chosen = {}
        for node in nodes:
            children = [child for _, child in node.children()]
            if any(not goal.moves_needed(child.position, child.score) for child in children):
                return True
            looks = [_looks(child, goal) for child in children]
            for child, look in zip(children, looks, strict=True):
                if look == max(looks):
                    chosen[child.key, child.score] = child
        nodes = list(chosen.values())
    return False


def _looks(node: ScoredPosition, goal: Goal) -> int:
    """How near the goal a position looks at a glance: the higher, the nearer."""
    position = node.position
    match goal:
        case FreeCard(card):
            return -len(position.pile(card.home or card))
        case EmptyColumns(count):
            return -sum(sorted(map(len, position.columns))[:count])
        case FinishSuit():
            return -goal.moves_needed(position, 0)
        case ReachScore():
            return node.score

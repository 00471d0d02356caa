"""From the search's plays to moves that a player can follow, with no wasted ones."""

from game.rules import STOCK, Move, Position
from game.solver.facts import UNPLACED, MoveGenerator, SearchNode
from game.solver.table import CARDS, HOME, KINGS, Play, pack


def line_along(position: Position, path: list[Play]) -> tuple[Move, ...]:
    """The moves that make these plays."""
    generator = MoveGenerator(pack(position))
    if generator.any_card_fills_gap:
        path = _without_idle_parking(generator, path)
    node, line = generator.start, []
    for card, column in path:
        target = _column_of(node, card + 1) if column == HOME else column
        line.append(Move(CARDS[card], target) if card else STOCK)
        node = generator.after(node, card, column)
    return tuple(line)


def short_win(position: Position, most_moves: int) -> tuple[Move, ...] | None:
    """A shortest win of a position with no stock to come, if it takes no more than these moves."""
    generator = MoveGenerator(pack(position))
    failed: dict[int, int] = {}
    for moves in range(most_moves + 1):
        if (path := _win_within(generator, generator.start, moves, failed)) is not None:
            return line_along(position, path)
    return None


def _win_within(
    generator: MoveGenerator, node: SearchNode, moves: int, failed: dict[int, int]
) -> list[Play] | None:
    facts = node[0]
    fewest = (facts & UNPLACED).bit_count()
    if not fewest:
        return []
    if fewest > moves or failed.get(facts, 0) >= moves:
        return None
    for play in generator.steps(node):
        rest = _win_within(generator, generator.after(node, *play), moves - 1, failed)
        if rest is not None:
            return [play, *rest]
    failed[facts] = moves
    return None


def _column_of(node: SearchNode, card: int) -> int:
    _, under, _, heads = node
    while under[card]:
        card = under[card]
    return heads.index(card)


def _without_idle_parking(generator: MoveGenerator, path: list[Play]) -> list[Play]:
    """Leave out each move to an empty column that the win turns out not to need."""
    shortened = True
    while shortened:
        shortened, node, index = False, generator.start, 0
        while index < len(path):
            card, column = play = path[index]
            if card and column != HOME and card not in KINGS:
                rest = generator.follow(node, path[index + 1 :])
                if rest is not None:
                    path, shortened = path[:index] + rest, True
                    continue
            node, index = generator.after(node, *play), index + 1
    return path

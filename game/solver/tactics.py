"""The move that the search tries first. It affects how soon an answer comes, never the answer."""

from game.solver.facts import AT_HOME, STOCK_WAITS, Board, Node
from game.solver.table import CARDS, DEAL, HOME, KINGS, Play


def first_choice(board: Board, node: Node) -> Play | None:
    """None only if no move is left but detours."""
    facts, under, feet, _ = node
    hidden_by = board.hidden_by
    for foot in feet:
        card = foot - 1
        if not facts & hidden_by[card]:
            while foot and foot != card:
                foot = under[foot]
            if not foot:
                return card, HOME
    if 0 in feet and (card := _for_a_gap(board, node)):
        return card, board.gaps(node)[0]
    return DEAL if facts & STOCK_WAITS else None


def _for_a_gap(board: Board, node: Node) -> int:
    """The card that sets off the most moves by leaving."""
    facts, under, _, _ = node
    hidden_by = board.hidden_by
    best, most = 0, -1
    for card in CARDS if board.any_card_fills_gap else KINGS:
        below = under[card]
        if not below or facts & (hidden_by[card] | AT_HOME[card]):
            continue
        worth = 10 * (card in KINGS)
        while True:
            worth += 1
            if facts & hidden_by[below]:
                worth += 3
            follower = below - 1
            if follower == card:
                worth += 40
                break
            if facts & hidden_by[follower]:
                break
            below = under[follower]
            if not below:
                worth += 30
                break
        if worth > most:
            best, most = card, worth
    return best

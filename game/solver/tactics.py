"""The search's guesses. They affect how soon an answer comes, never the answer."""

from game.solver.facts import AT_HOME, STOCK_WAITS, UNPLACED, MoveGenerator, SearchNode, all_heads
from game.solver.table import DEAL, HOME, KINGS, Play

# What speaks for putting a card in a gap, beside one point for each move that it sets off.
_TURNS_A_CARD = 3
_IS_A_KING = 10
_EMPTIES_A_COLUMN = 30
_GOES_HOME_AFTER = 40


def first_choice(generator: MoveGenerator, node: SearchNode) -> Play | None:
    """The move to try first. None only if no move is left but detours."""
    facts, under, feet, _ = node
    hidden_by = generator.hidden_by
    for foot in feet:
        card = foot - 1
        if not facts & hidden_by[card]:
            while foot and foot != card:
                foot = under[foot]
            if not foot:
                return card, HOME
    if 0 in feet and (card := _for_a_gap(generator, node)):
        return card, generator.gaps(node)[0]
    return DEAL if facts & STOCK_WAITS else None


def _for_a_gap(generator: MoveGenerator, node: SearchNode) -> int:
    """The card that sets off the most by leaving, or 0 if none can go to a gap."""
    facts, under, _, _ = node
    hidden_by = generator.hidden_by
    best = most = 0
    for card in generator.gap_fillers:
        below = under[card]
        if not below or facts & (hidden_by[card] | AT_HOME[card]):
            continue
        worth = _IS_A_KING * (card in KINGS)
        while True:
            worth += 1 + _TURNS_A_CARD * bool(facts & hidden_by[below])
            follower = below - 1
            if follower == card:
                worth += _GOES_HOME_AFTER
                break
            if facts & hidden_by[follower]:
                break
            if not (below := under[follower]):
                worth += _EMPTIES_A_COLUMN
                break
        if worth > most:
            best, most = card, worth
    return best


def stuck_fact(generator: MoveGenerator, node: SearchNode) -> int:
    """At a dead end, the fact of a card in a knot: a trap grown from there stays small."""
    facts = node[0]
    seen, blocking = 0, facts & UNPLACED
    while True:
        bit = (blocking & ~seen or blocking).bit_length() - 1
        fact, card = 1 << bit, generator.card_of(bit)
        blocking = UNPLACED & (
            facts & generator.hidden_by[card]
            or (all_heads(facts) if card in KINGS else generator.obstacle(node, card))
        )
        if seen & fact or not blocking:
            return fact
        seen |= fact

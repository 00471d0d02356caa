"""A search of every legal move that shares nothing with the solver, to hold it against."""

from game.rules.cards import SUITS

FACE_DOWN = 1000


def encode(position):
    def code(card):
        return 100 * SUITS.index(card.suit) + card.rank

    columns = tuple(
        tuple(code(card) + FACE_DOWN * (row < hidden) for row, card in enumerate(cards))
        for cards, hidden in zip(position.columns, position.hidden, strict=True)
    )
    return columns, tuple(map(code, position.stock)), tuple(map(code, position.reserve))


def children(columns, stock, reserve, any_card):
    """Moves onto cards come last, so that a depth-first search tries them first."""
    gaps = [target for target, cards in enumerate(columns) if not cards]
    wanted = {cards[-1] - 1: target for target, cards in enumerate(columns) if cards}
    parking, building = [], []
    for source, cards in enumerate(columns):
        for row, card in enumerate(cards):
            if wanted.get(card, source) != source:
                building.append((source, row, wanted[card]))
            if gaps and card < FACE_DOWN and (any_card or card % 100 == 13):
                useful = row and cards[row - 1] != card + 1
                for gap in gaps:
                    parking.insert(len(parking) if useful else 0, (source, row, gap))
    found = []
    for source, row, target in parking + building:
        after, left = list(columns), columns[source][:row]
        after[target] += columns[source][row:]
        after[source] = left and (*left[:-1], left[-1] % FACE_DOWN)
        found.append((tuple(after), stock, reserve))
    for card in reserve:
        for target, cards in enumerate(columns):
            if cards[-1] == card + 1 if cards else any_card or card % 100 == 13:
                after = (*columns[:target], (*cards, card), *columns[target + 1 :])
                found.append((after, stock, tuple(each for each in reserve if each != card)))
    if stock:
        dealt = tuple(cards + stock[n : n + 1] for n, cards in enumerate(columns))
        found.append((dealt, (), reserve))
    return found


def unpruned_verdict(position, most_positions):
    """Only with the stock dealt is the order of the columns ignored."""
    lowest = min(card.rank for card in sum(position.columns, position.stock + position.reserve))
    won = [tuple(range(100 * suit + 13, 100 * suit + lowest - 1, -1)) for suit in range(4)]
    seen, stack = set(), [encode(position)]
    while stack and len(seen) < most_positions:
        columns, stock, reserve = stack.pop()
        if not stock and list((columns := tuple(sorted(columns)))[-4:]) == won:
            return "winnable"
        if columns not in seen:
            seen.add(columns)
            stack += children(columns, stock, reserve, position.variant.any_card_fills_gap)
    return "unknown" if stack else "lost"

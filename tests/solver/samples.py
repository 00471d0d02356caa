"""Seeded positions for the solver's tests."""

from random import Random

from game.rules import Game, Position, Variant, deal
from game.rules.cards import BY_NAME, KING, SUITS, Card


def table(variant, *columns, stock="", reserve=""):
    """Columns as text, face-down cards in brackets. "KS..9S" is a run."""

    def cards(text):
        for word in text.replace("(", "").replace(")", "").split():
            high, low = BY_NAME[word[:2]], BY_NAME[word[-2:]]
            yield from (Card(rank, high.suit) for rank in range(high.rank, low.rank - 1, -1))

    columns += ("",) * (variant.columns - len(columns))
    position = Position(
        variant,
        tuple(tuple(cards(text)) for text in columns),
        tuple(text.count("(") for text in columns),
        tuple(cards(stock)),
        tuple(cards(reserve)),
    )
    assert sorted(sum(position.columns, position.stock + position.reserve)) == sorted(
        BY_NAME.values()
    )
    return position


def replay(position, line):
    positions = [position]
    for move in line:
        positions.append(positions[-1].play(move))
    return positions


def random_game(variant, number, moves):
    rng, position, played = Random(number), deal(variant, number), []
    while len(played) < moves and (legal := position.legal_moves()):
        played.append(rng.choice(legal))
        position = position.play(played[-1])
    return Game.start(variant, number, played)


def made_up_variant(seed):
    rng = Random(seed)
    columns = rng.choice([4, 5, 5, 6, 6, 7, 8, 9, 10])
    covered, any_card_fills_gap = rng.randint(0, columns), rng.random() < 0.5
    first = rng.randrange(columns)
    hidden = tuple(3 * (first <= column < first + covered) for column in range(columns))
    return Variant("made-up", "Made up", hidden, any_card_fills_gap, rng.random() < 0.3)


def late_position(variant, seed, cuts, gaps=0, hiding=0.35, spare=None, depth=1):
    """The four runs cut into a few pieces and heaped at random, often with cards to spare."""
    rng = Random(seed)
    ends = rng.sample([Card(rank, suit) for suit in SUITS for rank in range(1, KING)], cuts)
    pieces = []
    for card in (Card(rank, suit) for suit in SUITS for rank in range(KING, 0, -1)):
        if card.rank == KING or card in ends:
            pieces.append([])
        pieces[-1].append(card)
    rng.shuffle(pieces)
    if spare is None:
        spare = variant.left_over * (rng.random() < 0.5)
    if spare:
        pieces.sort(key=lambda piece: len(piece) > 1)
    left_over = tuple(piece.pop(rng.choice([0, -1])) for piece in pieces[:spare])
    pieces = [piece for piece in pieces if piece]
    rng.shuffle(pieces)
    used = rng.sample(range(variant.columns), variant.columns - gaps)
    columns = [[] for _ in range(variant.columns)]
    for index, piece in enumerate(pieces):
        columns[used[index] if index < len(used) else rng.choice(used)] += piece
    hidden = tuple(
        min(depth, len(cards) - 1) * (len(cards) > 1 and rng.random() < hiding) for cards in columns
    )
    stock, reserve = ((), left_over) if variant.has_reserve else (left_over, ())
    return Position(variant, tuple(map(tuple, columns)), hidden, stock, reserve)


def cramped_position(seed):
    """Few columns and any size of stock or reserve: many of these lose without a knot."""
    rng = Random(f"cramped {seed}")
    columns = rng.choice([4, 4, 5, 5, 6, 7])
    variant = Variant("cramped", "Cramped", (0,) * columns, rng.random() < 0.5, rng.random() < 0.2)
    cuts, gaps, hiding = rng.randint(3, 14), rng.choice([0, 0, 1, 2]), rng.choice([0, 0, 0.1, 0.5])
    return late_position(
        variant, seed, cuts, gaps, hiding, rng.randint(0, columns), rng.choice([1, 2, 9])
    )

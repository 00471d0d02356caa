"""Seeded positions for the solver's tests."""

from random import Random

from game.rules import Game, Position, deal
from game.rules.cards import BY_NAME, KING, SUITS, Card


def table(variant, *columns, stock=""):
    """Columns as text, face-down cards in brackets. "KS..9S" is a run."""

    def cards(text):
        for word in text.replace("(", "").replace(")", "").split():
            high, low = BY_NAME[word[:2]], BY_NAME[word[-2:]]
            yield from (Card(rank, high.suit) for rank in range(high.rank, low.rank - 1, -1))

    columns += ("",) * (7 - len(columns))
    position = Position(
        variant,
        tuple(tuple(cards(text)) for text in columns),
        tuple(text.count("(") for text in columns),
        tuple(cards(stock)),
    )
    assert sorted(sum(position.columns, position.stock)) == sorted(BY_NAME.values())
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


def late_position(variant, seed, cuts, gaps=0, hiding=0.35):
    """The four runs cut into a few pieces and heaped at random, often with a stock to come."""
    rng = Random(seed)
    ends = rng.sample([Card(rank, suit) for suit in SUITS for rank in range(1, KING)], cuts)
    pieces = []
    for card in (Card(rank, suit) for suit in SUITS for rank in range(KING, 0, -1)):
        if card.rank == KING or card in ends:
            pieces.append([])
        pieces[-1].append(card)
    rng.shuffle(pieces)
    stock = ()
    if rng.random() < 0.5:
        pieces.sort(key=lambda piece: len(piece) > 1)
        stock = tuple(piece.pop(rng.choice([0, -1])) for piece in pieces[:3])
    pieces = [piece for piece in pieces if piece]
    rng.shuffle(pieces)
    used = rng.sample(range(7), 7 - gaps)
    columns = [[] for _ in range(7)]
    for index, piece in enumerate(pieces):
        columns[used[index] if index < len(used) else rng.choice(used)] += piece
    hidden = tuple(int(len(cards) > 1 and rng.random() < hiding) for cards in columns)
    return Position(variant, tuple(map(tuple, columns)), hidden, stock)

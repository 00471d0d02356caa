"""Search for Sting's boards, and write them to assets/sting.txt.

python -m tools.sting.make_boards           searches until every pool is full
python -m tools.sting.make_boards --write   writes what has been found so far

Each try is seeded by its pool and number and logged under build/, so a search that is cut short
carries on where it was. The pools fill evenly.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.modes.sting.boards import BOARD_LIST
from game.paths import asset
from game.rules import SCORPION, THREE_BLIND_MICE, Card, Game, Position, format_game, parse_game
from game.rules.cards import SUITS
from game.solver.search import Verdict, search
from tests.support.playouts import Loss, random_win
from tools.sting.traps import Recipe, trapped_table

LOG = Path(__file__).parents[2] / "build" / "sting-boards.txt"

# Short knots come first; later ones are longer, and tied by the next link of a chain.
RECIPES = {
    28: Recipe(1.8, {3: 1.0, 4: 0.3}, tempting=0.0),
    32: Recipe(1.9, {3: 1.0, 4: 0.9, 5: 0.3}, tempting=0.3),
    36: Recipe(2.0, {3: 0.6, 4: 1.0, 5: 0.9, 6: 0.4}, tempting=0.6),
    40: Recipe(2.1, {3: 0.5, 4: 0.9, 5: 1.0, 6: 0.7}, tempting=0.8),
    52: Recipe(2.1, {3: 0.2, 4: 0.6, 5: 1.0, 6: 1.0}, tempting=1.0),
}
NEST = Recipe(2.8, dict.fromkeys(range(3, 9), 1.0), tempting=0.0, fewest_knots=2.6)
# The early boards are the ones seen most often.
OPEN_BOARDS = {28: 160, 32: 60, 36: 50, 40: 40, 52: 40}
# A run meets a given twist at a given size about one time in seven.
TWIST_BOARDS = {28: 10, 32: 8, 40: 6}
FACE_DOWN_CARDS = {28: 3, 32: 4, 40: 5}
# What a twist board must show in playouts that the solver judges: knots, and other losses.
TWIST_PLAYOUTS, TWIST_KNOTS, TWIST_OTHERS = 10, 1.2, 0.8

Found = dict[str, list[Position | None]]


class Pool(NamedTuple):
    kind: str
    size: int
    wanted: int

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.size}"


def open_board(size: int, found: Found, rng: Random) -> Position | None:
    """Its suits are named so that they can be finished in the order of SUITS."""
    table = trapped_table(size, SCORPION, RECIPES[size], rng)
    if table is None:
        return None
    finished = (
        position.columns[column][0].suit
        for position in random_win(table, rng)
        if isinstance(position, Position)
        for column in filter(position.is_finished_column, range(len(position.columns)))
    )
    names = dict(zip(dict.fromkeys(finished), SUITS, strict=True))
    columns = (tuple(Card(rank, names[suit]) for rank, suit in each) for each in table.columns)
    return replace(table, columns=tuple(columns))


def nest_board(size: int, found: Found, rng: Random) -> Position | None:
    return trapped_table(size, SCORPION, NEST, rng)


def veiled_board(size: int, found: Found, rng: Random) -> Position | None:
    """An open board with the heads of a few columns turned face down."""
    table = _any_open(size, found, rng)
    veiled = rng.sample(range(len(table.columns)), FACE_DOWN_CARDS[size])
    hidden = tuple(int(column in veiled) for column in range(len(table.columns)))
    return _if_fair(replace(table, hidden=hidden), rng)


def stock_board(size: int, found: Found, rng: Random) -> Position | None:
    """An open board with the feet of its first three columns taken back into the stock."""
    table, feet = _without_feet(_any_open(size, found, rng), SCORPION.left_over, rng)
    return _if_fair(replace(table, stock=feet), rng)


def mice_board(size: int, found: Found, rng: Random) -> Position | None:
    """Ten columns, with the feet of two of them lifted into the reserve."""
    table = trapped_table(size, THREE_BLIND_MICE, RECIPES[32], rng)
    if table is None:
        return None
    lifted = (_without_feet(table, THREE_BLIND_MICE.left_over, rng) for _ in range(8))
    return next(filter(None, (_if_fair(replace(t, reserve=f), rng) for t, f in lifted)), None)


MAKERS: dict[str, Callable[[int, Found, Random], Position | None]] = {
    "open": open_board,
    "veil": veiled_board,
    "stock": stock_board,
    "mice": mice_board,
    "nest": nest_board,
}
POOLS = [Pool("open", size, wanted) for size, wanted in OPEN_BOARDS.items()] + [
    Pool(kind, size, wanted)
    for kind in MAKERS
    if kind != "open"
    for size, wanted in TWIST_BOARDS.items()
]


def _any_open(size: int, found: Found, rng: Random) -> Position:
    return rng.choice(list(filter(None, found[f"open-{size}"])))


def _without_feet(table: Position, count: int, rng: Random) -> tuple[Position, tuple[Card, ...]]:
    """The columns in a new order and the first few without their feet, and then those feet."""
    columns = rng.sample(table.columns, len(table.columns))
    shorter = (*(cards[:-1] for cards in columns[:count]), *columns[count:])
    return replace(table, columns=shorter), tuple(cards[-1] for cards in columns[:count])


def _if_fair(table: Position, rng: Random) -> Position | None:
    """The table, if it can be won, still holds knots, and seldom loses in other ways."""
    if search(table).verdict is not Verdict.WINNABLE:
        return None
    knots = others = 0
    for _ in range(TWIST_PLAYOUTS):
        losses = [each for each in random_win(table, rng) if isinstance(each, Loss)]
        tying = {loss.move.card for loss in losses if loss.knot()}
        knots += len(tying)
        others += len({loss.move.card for loss in losses} - tying)
        if others > TWIST_OTHERS * TWIST_PLAYOUTS:
            return None
    return table if knots >= TWIST_KNOTS * TWIST_PLAYOUTS else None


def read_log() -> Found:
    """Each pool's tries in order, with None for one that found nothing."""
    found: Found = {pool.name: [] for pool in POOLS}
    for line in LOG.read_text("ascii").splitlines() if LOG.exists() else ():
        name, _space, text = line.partition(" ")
        found[name].append(parse_game(text).position if text else None)
    return found


def emptiest_pools(found: Found) -> Iterator[Pool]:
    """The pool that is least full, again and again until all are full."""

    def fullness(pool: Pool) -> float:
        return sum(map(bool, found[pool.name])) / pool.wanted

    while fullness(pool := min(POOLS, key=fullness)) < 1:
        yield pool


def fill_pools() -> None:
    found = read_log()
    LOG.parent.mkdir(exist_ok=True)
    with LOG.open("a", encoding="ascii") as log:
        for pool in emptiest_pools(found):
            tries = found[pool.name]
            board = MAKERS[pool.kind](pool.size, found, Random(f"{pool.name}:{len(tries)}"))
            tries.append(board)
            print(_line(pool.name, board) if board else pool.name, file=log, flush=True)


def write_list() -> None:
    pools = read_log().items()
    lines = [_line(name, board) for name, tries in pools for board in filter(None, tries)]
    asset(BOARD_LIST).write_text("\n".join(lines) + "\n", "ascii", newline="\n")
    print(f"{asset(BOARD_LIST)}: {len(lines)} boards")


def _line(pool: str, board: Position) -> str:
    return f"{pool} {format_game(Game.set_out(board))}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--write", action="store_true", help="write the list without searching")
    if not parser.parse_args().write:
        fill_pools()
    write_list()


if __name__ == "__main__":
    main()

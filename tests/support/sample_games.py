"""Games that the tour, the monkey, the benchmarks and the tests play."""

from game.rules import Game, parse_game

WON = (
    "scorpion 5 6S-6 5S-6 6H-1 8S-6 QC-7 KC-5 2C-7 7C-6 6D-5 9S-2 7S-2 4D-7 4S-2 5C-5 JH-2 JS-1 "
    "stock 7D-2 QH-3 3S-2 JC-5 2S-2 TS-1 AD-2 5H-3 4H-3 8D-4 3H-3 AH-2 TC-5 3C-3 8H-3 4C-4 JD-6 "
    "7H-4 KH-3 2H-4 QS-7 8C-1 9C-5 2D-1 9H-2 6C-5 5D-4 TH-3 3D-4 9D-1 AS-7 TD-6 AC-5"
)
TALL = (
    "scorpion 3418 TH-4 5H-3 9C-3 8C-3 8S-4 stock 9D-2 3D-1 JS-7 KH-5 6S-3 4C-7 KS-1 7H-3 3C-7 "
    "6D-4 5D-4 8D-3 2D-1 8H-6 4D-4 5S-1 4S-1 2C-4 AC-4 2H-3 QC-4 JH-7 9S-5 9H-7 JC-5 3H-5 6C-7 "
    "KD-6 KS-3 2S-4 KH-7 3S-3 7S-7"
)
# The last move of each loses: by a ring in plain sight, by the last column, by a face-down home.
KNOTTED = "scorpion 113273 3H-7"
WRONG_KING = "scorpion 507587 6D-3 stock TD-1 JH-3 8H-2 KH-5"
BURIED = "scorpion 502494 2D-2 8D-4"
# The losing move would have been right one move later.
TOO_SOON = "scorpion 10023676 2S-5 4C-3 QC-7 TS-3 9D-4 4H-5 6H-6 3H-5 QH-6 AH-4"


def careless_loss() -> Game:
    """A winnable deal, played to a dead end by always taking the first legal move."""
    game = parse_game("scorpion 30")
    while not game.position.dead_end:
        position = game.position
        game = game.play(next(m for m in position.legal_moves() if not position.is_shift(m)))
    return game

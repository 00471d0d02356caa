"""The rules of Scorpion and its relatives. Nothing else decides what is legal."""

from game.rules.cards import Card
from game.rules.deals import deal
from game.rules.faults import NotationError
from game.rules.game import Game
from game.rules.notation import format_game
from game.rules.parsing import parse_game, parse_view
from game.rules.position import STOCK, Move, Position, View
from game.rules.refusals import IllegalMoveError
from game.rules.variants import SCORPION, SCORPION_II, THREE_BLIND_MICE, VARIANTS, WASP, Variant

__all__ = [
    "SCORPION",
    "SCORPION_II",
    "STOCK",
    "THREE_BLIND_MICE",
    "VARIANTS",
    "WASP",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Variant",
    "View",
    "deal",
    "format_game",
    "parse_game",
    "parse_view",
]

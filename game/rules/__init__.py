"""The rules of Scorpion and Wasp. Nothing else decides what is legal."""

from game.rules.cards import Card
from game.rules.deals import deal
from game.rules.game import Game
from game.rules.notation import NotationError, format_game, parse_game
from game.rules.position import STOCK, IllegalMoveError, Move, Position
from game.rules.variants import SCORPION, VARIANTS, WASP, Variant

__all__ = [
    "SCORPION",
    "STOCK",
    "VARIANTS",
    "WASP",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Variant",
    "deal",
    "format_game",
    "parse_game",
]

"""What a stored game that ends in a losing move tells by itself, with no search."""

from typing import Any

from game.coach.knot import Knot, knot_tied_by
from game.rules import Game, format_game, parse_game


def knot_of(game: Game) -> Knot | None:
    """The visible knot that the game's last move tied."""
    return knot_tied_by(game.undo().position.view(), game.played[-1])


def culprit_of(game: Game) -> str | None:
    """The start and the card, if the last move tied a ring: what makes two mistakes the same."""
    if (knot := knot_of(game)) is None or knot.blockers:
        return None
    return f"{format_game(game.at(0))} {game.played[-1].card}"


def read_game(text: Any) -> Game | None:
    """None unless the stored text is a game with a move in it."""
    try:
        game = parse_game(str(text))
    except ValueError:
        return None
    return game if game.cursor else None

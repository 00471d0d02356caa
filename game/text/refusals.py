"""Why a move or a pasted text was refused, and what a card waits for."""

from game.rules import NotationError
from game.rules.cards import Naming
from game.rules.refusals import MAX_MOVES, Need, Obstacle, Refusal, Wait
from game.text.cards import card_label
from game.text.formats import number_words
from game.text.language import N_, _

_OBSTACLES = {
    Obstacle.STOCK_DEALT: N_("The stock has already been dealt"),
    Obstacle.NO_STOCK: N_("This game has no stock"),
    Obstacle.NO_SUCH_COLUMN: N_("There is no column {column}"),
    Obstacle.FACE_DOWN: N_("{card} is not face up"),
    Obstacle.SAME_COLUMN: N_("{card} is already in column {column}"),
    Obstacle.KINGS_ONLY: N_("Only a King fills an empty column"),
    Obstacle.WRONG_FOOT: N_("{card} cannot go on column {column}, which ends in {foot}"),
    Obstacle.GAME_FULL: N_("A game holds at most {limit} moves"),
}
_WAITS = {
    Wait.EMPTY_COLUMN: N_("{card} needs an empty column"),
    Wait.HOME: N_("{card} needs the {home}"),
    Wait.ALREADY_HOME: N_("{card} is already on the {home}"),
    Wait.HOME_IN_SAME_COLUMN: N_("{card} needs the {home}, which is in the same column"),
    Wait.HOME_COVERED: N_("{card} needs the {home}, which is covered"),
    Wait.HOME_IN_RESERVE: N_("{card} needs the {home}, which is in the reserve"),
}


def refusal_words(refusal: Refusal, name: Naming = card_label) -> str:
    sentence = _(_OBSTACLES[refusal.obstacle])
    return sentence.format(limit=number_words(MAX_MOVES), **refusal.fields(name))


def need_words(need: Need, name: Naming = card_label) -> str:
    return _(_WAITS[need.wait]).format_map(need.fields(name))


def notation_words(error: NotationError) -> str:
    return str(error)

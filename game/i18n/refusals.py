"""Why a move or a pasted text was refused, and what a card waits for."""

from game.i18n.cards import card_label
from game.i18n.formats import number_words
from game.i18n.language import N_, _
from game.rules import NotationError
from game.rules.cards import Naming
from game.rules.deals import MAX_DEAL
from game.rules.faults import Fault
from game.rules.refusals import MAX_MOVES, Need, Obstacle, Refusal, Wait

_OBSTACLES = {
    Obstacle.STOCK_DEALT: N_("The stock has already been dealt"),
    Obstacle.NO_STOCK: N_("This game has no stock"),
    Obstacle.NO_SUCH_COLUMN: N_("There is no column {column}"),
    Obstacle.NOT_IN_PACK: N_("{card} is not in this pack"),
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
_TOO_LONG = N_("This text is too long for a game")
_NOT_A_NUMBER = N_("{word} is not a number from 0 to {highest}")
_FAULTS = {
    Fault.TOO_LARGE: _TOO_LONG,
    Fault.NOT_TEXT: N_("This is not text"),
    Fault.NO_GAME: N_("There is no deal number or game in this text"),
    Fault.TOO_LONG: _TOO_LONG,
    Fault.TOO_MANY_MOVES: _OBSTACLES[Obstacle.GAME_FULL],
    Fault.NO_NUMBER: N_("The deal number is missing"),
    Fault.NOT_A_VARIANT: N_("{word} is not a variant or a deal number"),
    Fault.NOT_A_NUMBER: _NOT_A_NUMBER,
    Fault.NUMBER_TOO_LARGE: _NOT_A_NUMBER,
    Fault.NOT_A_RUN: _NOT_A_NUMBER,
    Fault.RUN: N_("This is a Sting run, not a deal"),
    Fault.NOT_A_MOVE: N_("{word} is not a move: write one like TS-4, or stock"),
    Fault.STRAY_MOVE: N_("{word} looks like a move, but other words part it from the game"),
    Fault.OPEN_TABLE: N_("The table has no closing ]"),
    Fault.COLUMN_COUNT: N_("Columns in this table: {count}. The variant has {expected}"),
    Fault.NOT_A_CARD: N_("{word} is not a card"),
    Fault.BRACKETS: N_("The brackets in {word} do not pair up"),
    Fault.DOUBLED: N_("The table repeats {cards}"),
    Fault.DOUBLED_AND_MISSING: N_("The table repeats {cards} and lacks {missing}"),
    Fault.MISSING: N_("The table lacks {missing}"),
    Fault.COVERED_ORDER: N_("In column {count}, face-down cards must lie under the face-up ones"),
    Fault.STOCK_SIZE: N_("Cards in this stock: {count}. It must have {expected} or none"),
    Fault.RESERVE: N_("The reserve must lie face up, and hold no more than {expected}"),
    **dict.fromkeys(
        (Fault.UNNAMED, Fault.TURNS_UNNAMED, Fault.CARD_COUNT),
        N_("To be played, a table must name every card in place of (??)"),
    ),
}


def refusal_words(refusal: Refusal, name: Naming = card_label) -> str:
    sentence = _(_OBSTACLES[refusal.obstacle])
    return sentence.format(limit=number_words(MAX_MOVES), **refusal.fields(name))


def need_words(need: Need, name: Naming = card_label) -> str:
    return _(_WAITS[need.wait]).format_map(need.fields(name))


def notation_words(error: NotationError) -> str:
    """Why a text was refused, and where in it."""
    cause = error.cause
    if cause.refusal:
        reason = refusal_words(cause.refusal)
    else:
        limits = {"limit": number_words(MAX_MOVES), "highest": number_words(MAX_DEAL)}
        reason = _(_FAULTS[cause.fault]).format_map(limits | cause.fields(card_label))
    if cause.move:
        place = _("Line {line}, move {move}: {reason}")
    elif cause.line and cause.line > 1:
        place = _("Line {line}: {reason}")
    else:
        return reason
    return place.format(line=cause.line, move=cause.move, reason=reason)

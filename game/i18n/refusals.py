"""Why a move or a pasted text was refused, and what a card waits for."""

from game.i18n.cards import card_label, suit_name
from game.i18n.formats import number_words
from game.i18n.language import N_, _
from game.rules import VARIANTS, Card, NotationError
from game.rules.cards import Naming
from game.rules.deals import MAX_DEAL
from game.rules.faults import Fault, Misreading
from game.rules.refusals import MAX_MOVES, Need, NeedKind, Obstacle, Refusal

_QUOTED_LENGTH = 40
_CARDS_NAMED = 8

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
_NEEDS = {
    NeedKind.EMPTY_COLUMN: N_("{card} needs an empty column"),
    NeedKind.HOME: N_("{card} needs the {home}"),
    NeedKind.ALREADY_HOME: N_("{card} is already on the {home}"),
    NeedKind.HOME_IN_SAME_COLUMN: N_("{card} needs the {home}, which is in the same column"),
    NeedKind.HOME_COVERED: N_("{card} needs the {home}, which is covered"),
    NeedKind.HOME_IN_RESERVE: N_("{card} needs the {home}, which is in the reserve"),
}
_FAULTS = {
    Fault.TOO_LARGE: N_("The input is larger than the limit of 64 MB"),
    Fault.NOT_TEXT: N_("This is not text, or it is UTF-32, or UTF-16 without a byte-order mark"),
    Fault.NO_GAME: N_("There is no deal number or game in this text"),
    Fault.TOO_LONG: N_("Too long for a game, which holds at most {limit} moves"),
    Fault.TOO_MANY_MOVES: _OBSTACLES[Obstacle.GAME_FULL],
    Fault.NO_NUMBER: N_("The deal number is missing"),
    Fault.NOT_A_VARIANT: N_("{word} is not a variant ({variants}) or a deal number"),
    Fault.NOT_A_NUMBER: N_("{word} is not a number from 0 to {highest}"),
    Fault.RUN: N_("This is a Sting run, not a deal"),
    Fault.NOT_A_MOVE: N_("{word} is not a move: write one like TS-4, or stock"),
    Fault.STRAY_MOVE: N_("{word} looks like a move, but other words part it from the game"),
    Fault.STRAY_TABLE: N_("This is not what the game above it shows: give the game or the table"),
    Fault.UNCLOSED_TABLE: N_("The table has no closing ]"),
    Fault.NO_COLUMNS: N_(
        "Cards in one row do not say how they were dealt: write the columns, one on each line"
    ),
    Fault.COLUMN_COUNT: N_(
        "Columns in this table: {count}. The variant has {expected}: put / after each column,"
        " or give each its own line"
    ),
    Fault.COLUMN_NUMBER: N_("Column {expected} is unclear: start each line with its number"),
    Fault.NOT_A_CARD: N_("{word} is not a card"),
    Fault.BRACKETS: N_("The brackets in {word} do not pair up"),
    Fault.MARKED_CARD: N_(
        "{cards} is not written like the other cards: put round brackets around face-down ones"
    ),
    Fault.DOUBLED: N_("The table repeats {cards}"),
    Fault.DOUBLED_AND_MISSING: N_("The table repeats {cards} and lacks {missing}"),
    Fault.MISSING: N_("The table lacks {missing}"),
    Fault.MISSING_SUIT: N_("The table lacks all of {suits}: a finished suit stays in its column"),
    Fault.CARD_COUNT: N_("Cards in this table, counting each (??): {count}. It needs {expected}"),
    Fault.COVERED_ORDER: N_("In column {count}, face-down cards must lie under the face-up ones"),
    Fault.STOCK_SIZE: N_("Cards in this stock: {count}. It must have {expected} or none"),
    Fault.RESERVE: N_("The reserve must lie face up, and hold no more than {expected}"),
    Fault.UNNAMED: N_("To be played, a table must name every card in place of (??)"),
    Fault.TURNS_UNNAMED: N_("{word} turns up a card written (??): give the table as it is now"),
}


def refusal_words(refusal: Refusal) -> str:
    return _(_OBSTACLES[refusal.obstacle]).format_map(_refusal_fields(refusal, card_label))


def need_words(need: Need, name: Naming = card_label) -> str:
    home = need.card.home
    return _(_NEEDS[need.kind]).format(card=name(need.card), home=home and name(home))


def notation_words(error: NotationError) -> str:
    """Why a text was refused, and where in it, for the window."""
    cause = error.cause
    sentence, fields = _sentence(cause, card_label)
    reason = _(sentence).format_map(fields)
    if cause.move:
        place = _("Line {line}, move {move}: {reason}")
    elif cause.line and cause.line > 1:
        place = _("Line {line}: {reason}")
    else:
        return reason
    return place.format(line=cause.line, move=cause.move, reason=reason)


def console_words(error: NotationError) -> str:
    """The same in English for the command line, with cards as they are typed."""
    cause = error.cause
    sentence, fields = _sentence(cause, str)
    reason = (sentence[0].lower() + sentence[1:]).format_map(fields)
    if cause.line is None:
        return reason
    return f"line {cause.line}{f', move {cause.move}' if cause.move else ''}: {reason}"


def quote(word: str) -> str:
    """A word from the input, made printable and short enough for a message."""
    if len(word) > _QUOTED_LENGTH:
        word = word[: _QUOTED_LENGTH - 3] + "..."
    return '"' + "".join(char if char.isprintable() else "?" for char in word) + '"'


def _sentence(cause: Misreading, name: Naming) -> tuple[str, dict[str, object]]:
    """The English sentence for a fault, and the values of its placeholders."""
    if cause.refusal:
        return _OBSTACLES[cause.refusal.obstacle], _refusal_fields(cause.refusal, name)
    return _FAULTS[cause.fault], {
        "word": quote(cause.word),
        "variants": ", ".join(VARIANTS),
        "cards": _listed(cause.cards, name),
        "missing": _listed(cause.missing, name),
        "suits": ", ".join(dict.fromkeys(suit_name(card.suit) for card in cause.missing)),
        "count": cause.count,
        "expected": cause.expected,
        "limit": number_words(MAX_MOVES),
        "highest": number_words(MAX_DEAL),
    }


def _refusal_fields(refusal: Refusal, name: Naming) -> dict[str, object]:
    return {
        "card": refusal.card and name(refusal.card),
        "column": refusal.column + 1,
        "foot": refusal.foot and name(refusal.foot),
        "limit": number_words(MAX_MOVES),
    }


def _listed(cards: tuple[Card, ...], name: Naming) -> str:
    return ", ".join([*map(name, cards[:_CARDS_NAMED]), *["..."] * (len(cards) > _CARDS_NAMED)])

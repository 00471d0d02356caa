"""What the table says when a key finds no card to play, or more than one."""

from game.i18n.cards import card_label
from game.i18n.language import _
from game.rules import Card, Position


def no_move_words(position: Position) -> str:
    if position.stock:
        return _("No card can move, but the stock can be dealt")
    return _("No card can move")


def nothing_fits_words(position: Position, column: int) -> str:
    if not position.columns[column]:
        return _("No King is free for column {column}").format(column=column + 1)
    foot = position.columns[column][-1]
    if foot.follower is None:
        return _("Nothing goes on an Ace")
    if foot.rank == position.lowest:
        return _("Nothing goes on {card}, the lowest of its suit").format(card=card_label(foot))
    if foot.follower in position.face_up(column):
        words = _("{foot} takes the {card}, which is in the same column")
    else:
        words = _("{foot} takes the {card}, which is hidden")
    return words.format(foot=card_label(foot), card=card_label(foot.follower))


def proposal_words(card: Card, key: str, digit: int) -> str:
    words = _("{key} plays the {card}; {digit} again for another")
    return words.format(card=card_label(card), key=key, digit=digit)

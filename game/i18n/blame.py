"""What a losing move is called, the safer move, and the odds for those who ask."""

from game.coach import Blame, Explanation, effect_of
from game.i18n.cards import card_label, move_words
from game.i18n.coaching import effect_words, named, sentences, tenths
from game.i18n.language import N_, _, ngettext
from game.rules import Card, Move, Position
from game.rules.cards import Naming

_TITLES = {
    Blame.BLUNDER: N_("Blunder"),
    Blame.RISK: N_("Risk"),
    Blame.LUCK: N_("Bad luck"),
    None: N_("Losing move"),
}
_VERDICTS = {
    Blame.BLUNDER: N_("{move} was a blunder."),
    Blame.RISK: N_("{move} was a risk, and it lost."),
    Blame.LUCK: N_("{move} lost by bad luck."),
    None: N_("{move} lost the game."),
}
_SIGHTS = {
    Blame.BLUNDER: N_("The face-up cards showed that it would lose."),
    Blame.RISK: N_("The loss was hard to see, but another move had clearly better odds."),
    Blame.LUCK: N_("No other move had clearly better odds."),
}


def blame_title(blame: Blame | None) -> str:
    return _(_TITLES[blame])


def blame_words(blame: Blame | None, move: Move, number: int = 0, name: Naming = card_label) -> str:
    """9♥ to column 4 was a blunder. With the move's `number`, that is told too."""
    subject = move_words(move, name) if move.card else _("Dealing the stock")
    if number:
        numbered = (
            _("Move {number}, {move},") if move.card else _("Move {number}, dealing the stock,")
        )
        subject = numbered.format(number=number, move=subject)
    return _(_VERDICTS[blame]).format(move=subject)


def sight_words(blame: Blame | None) -> str:
    """What the player could see, which is what sets the three kinds apart."""
    return _(_SIGHTS[blame]) if blame else ""


def played_words(before: Position, move: Move, carried: Card | None) -> str:
    """The losing move. `carried` is a card of its pile that is worth pointing out."""
    foot = next(iter(before.columns[move.column][-1:]), None)
    if move.card is None:
        words = _("The stock was dealt, onto the three marked places.")
    elif foot and carried:
        words = _("{card} went onto {foot}, and {carried} came along in its pile.")
    elif foot:
        words = _("{card} went onto {foot}.")
    elif all(before.play(move).columns):
        words = _("{card} went into the last empty column.")
    else:
        words = _("{card} went into an empty column.")
    return words.format(card=named(move.card), foot=named(foot), carried=named(carried))


def supposed_words(move: Move) -> str:
    if move.card is None:
        return _("Suppose that the stock is dealt next.")
    return _("Suppose that the next move is {move}.").format(move=move_words(move))


def benefit_words(explanation: Explanation) -> str:
    """What the safer move achieves."""
    safer, damage = explanation.safer, explanation.damage
    if moves := ", ".join(map(move_words, explanation.to_a_column)):
        return _("A column is then emptied again by: {moves}.").format(moves=moves)
    if safer and damage and damage.rescuers and safer.card in damage.victims:
        return _("It moves {card} while it still can.").format(card=named(safer.card))
    if explanation.too_soon:
        return _("Straight after that, your own move would have been safe too.")
    if safer is None or safer.card is None:
        return ""
    return effect_words(safer, effect_of(explanation.before.view(), safer))


def safer_words(explanation: Explanation, name: Naming = card_label) -> str:
    """It is called safer only if its odds were higher. Empty if no such move is known."""
    move, odds, better = explanation.safer, explanation.odds, explanation.safer_odds
    if move is None:
        return ""
    is_safer = explanation.blame is not Blame.LUCK and odds is not None and (better or 0) > odds
    if move.card is None and is_safer:
        return _("Instead, dealing the stock was safer, and keeps the win.")
    if move.card is None:
        return _("Instead, dealing the stock keeps the win.")
    words = _("Instead, {move} keeps the win.")
    if is_safer:
        words = _("Instead, {move} was safer, and keeps the win.")
    return words.format(move=move_words(move, name))


def odds_words(explanation: Explanation) -> str:
    """Empty where the odds are not known."""
    if explanation.odds is None:
        return ""
    count = tenths(explanation.odds)
    played = ngettext(
        "Judged by the face-up cards, the move was safe {count} time in 10.",
        "Judged by the face-up cards, the move was safe {count} times in 10.",
        count,
    ).format(count=count)
    if explanation.safer is None or explanation.safer_odds is None:
        return played
    count = tenths(explanation.safer_odds)
    other = ngettext(
        "The move with a tick was safe {count} time in 10.",
        "The move with a tick was safe {count} times in 10.",
        count,
    )
    return sentences(played, other.format(count=count))

"""The coach's words: hints, advice and the report of a game. None names a face-down card."""

from game.coach import Advice, Benefit, Blame, Gain, GameReport, Hint
from game.i18n.cards import card_label, suit_name
from game.i18n.formats import number_words
from game.i18n.language import N_, PHRASE_BREAK, _, ngettext
from game.rules import Card, Move
from game.rules.cards import Naming

_EFFECTS = {
    Gain.DEALS: N_("Deal the stock now."),
    Gain.AIMS_STOCK: N_("{card} to column {target} changes where the stock will land."),
    Gain.SHIFTS: N_("{card} moves the whole of column {column}."),
    Gain.WINS: N_("{card} wins the game."),
    Gain.FINISHES_SUIT: N_("{card} finishes the {suit}."),
    Gain.EMPTIES_COLUMN: N_("{card} empties column {column}."),
    Gain.TURNS_CARD: N_("{card} turns up a card in column {column}."),
    Gain.OPENS_HOME: N_("{card} uncovers the {other} for the {follower}."),
    Gain.MAKES_RUN: N_("{card} makes a run of {length} in {suit}."),
    Gain.STARTS_SUIT: N_("{card} starts its suit in column {target}."),
    Gain.UNCOVERS: N_("{card} uncovers the {other}."),
    Gain.LEAVES_RESERVE: N_("{card} comes out of the reserve."),
}


def sentences(*parts: str) -> str:
    # A Japanese full stop brings its own space, and a line may break after it.
    return " ".join(filter(None, parts)).replace("。 ", "。" + PHRASE_BREAK)


def effect_words(move: Move, effect: Benefit, name: Naming = card_label) -> str:
    """9♥ uncovers the 8♠ for the 7♠."""
    other = effect.card
    return _(_EFFECTS[effect.gain]).format(
        card=named(move.card, name),
        target=move.column + 1,
        column=effect.column + 1,
        length=effect.length,
        other=named(other, name),
        follower=named(other and other.follower, name),
        suit=other and suit_name(other.suit),
    )


def guess_words(move: Move, effect: Benefit) -> str:
    return sentences(_("Only a guess."), effect_words(move, effect))


def hint_words(hint: Hint) -> str:
    peeks = _("Only the hidden cards favour it.") if hint.only_hidden_cards_favour else ""
    return sentences(effect_words(hint.move, hint.reason), peeks)


def warning_words(hint: Hint) -> str:
    """Empty if no move tempts."""
    if hint.tempting is None:
        return ""
    card = named(hint.tempting.card)
    if hint.tempting.card == hint.move.card:
        words = _("Beware: {card} to column {column} would tie a knot.")
        return words.format(card=card, column=hint.tempting.column + 1)
    return _("Beware: {card} would tie a knot.").format(card=card)


def advice_words(advice: Advice) -> str:
    """For the command line, which speaks English."""
    if advice.move is None or advice.reason is None:
        return "There is no move left."
    does = effect_words(advice.move, advice.reason, str)
    if not advice.odds:
        return f"{does} No way to win was found, so this is only a guess."
    odds = tenths(advice.odds[advice.move])
    return f"{does} It is safe {odds} {'time' if odds == 1 else 'times'} in 10."


def report_words(report: GameReport, blames: bool = True) -> list[str]:
    """A headline, then up to four short lines, the most telling first.

    Unless it `blames`, it speaks of no blunder, risk or luck.
    """
    lines = [_headline(report, blames)]
    undone = [each.blame for each in report.audit.losing_moves if each.undone and blames]
    if count := undone.count(Blame.BLUNDER):
        words = ngettext("You took back {count} blunder.", "You took back {count} blunders.", count)
        lines.append(words.format(count=number_words(count)))
    if count := undone.count(Blame.RISK):
        words = ngettext(
            "You took back {count} risk that lost.", "You took back {count} risks that lost.", count
        )
        lines.append(words.format(count=number_words(count)))
    if save := report.save:
        words = _("Best find: move {number}, where {losing} of {cards} choices would have lost.")
        lines.append(words.format(number=save.number, losing=save.losing, cards=save.cards))
    if blames and (gamble := report.gamble):
        words = _("A lucky escape: move {number} was a risk, and it paid off.")
        lines.append(words.format(number=gamble.number))
    if count := undone.count(Blame.LUCK):
        words = ngettext(
            "You came back from {count} piece of bad luck.",
            "You came back from {count} pieces of bad luck.",
            count,
        )
        lines.append(words.format(count=number_words(count)))
    if count := report.traps:
        words = ngettext("You stepped past {count} trap.", "You stepped past {count} traps.", count)
        lines.append(words.format(count=count))
    return lines[:5]


def _headline(report: GameReport, blames: bool) -> str:
    if report.won:
        praised = blames and report.audit.flawless
        return _("Won with no blunder and no lost risk.") if praised else _("Won.")
    if report.audit.never_winnable:
        return _("This deal never had a win.")
    if report.decisive:
        return _("The game was lost at move {number}.").format(number=report.decisive.game.cursor)
    if report.still_winnable:
        return _("This game could still be won.")
    return _("The losing move was not found.")


def named(card: Card | None, name: Naming = card_label) -> str:
    return name(card) if card else ""


def tenths(odds: float) -> int:
    """The odds in tenths. Only a certainty rounds to 10, and only an impossibility to 0."""
    return min(9, max(1, round(odds * 10 - 0.01))) if 0 < odds < 1 else round(odds * 10)

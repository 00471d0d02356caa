"""The coach's words: hints, blame, knots and reports. None names a face-down card unasked."""

from game.coach import (
    Advice,
    Blame,
    Effect,
    Gain,
    Hint,
    Judgement,
    Knot,
    Link,
    LosingMove,
    LossPicture,
    Report,
    Snag,
    Tie,
    Why,
)
from game.i18n.cards import card_label, suit_name
from game.i18n.formats import number_words
from game.i18n.language import N_, _, ngettext
from game.rules import Card, Move
from game.rules.cards import Naming

MAX_KNOT_WORDS = 130
# Odds this close to the best are no reason to prefer another move.
_AS_GOOD = 0.1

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
_LINKS = {
    Tie.NEEDS: N_("needs {other}"),
    Tie.UNDER: N_("is under {other}"),
    Tie.FACE_DOWN: N_("is hidden under {other}"),
    Tie.CARRIES: N_("needs {other}, but carries it"),
    Tie.RIDES: N_("rides on {other}"),
    Tie.NEEDS_GAP: N_("needs an empty column"),
    Tie.RIVALS: N_("both need a column"),
}
_WAITS = {
    Tie.NEEDS: N_("{card} needs {other}, which is under {cover}."),
    Tie.FACE_DOWN: N_("{card} is face down under {other}."),
    Tie.CARRIES: N_("{card} needs {other}, which is in its own pile."),
    Tie.NEEDS_GAP: N_("{card} needs a column, and {other} blocks one."),
}
_LONE_KING = N_("{card} needs an empty column.")
_CLASHES = {
    Why.STOCK_MISSES: N_("Played early, it takes {other} away before a stock card lands on it."),
    Why.STOCK_HITS: N_("Played early, it puts {other} where the stock lands."),
    Why.STOCK_COVERS: N_("Dealt early, it covers the {other} that {first} needs."),
    Why.STOCK_RIDES: N_("Dealt early, it adds a card to the pile of {first}."),
    Why.TAKES_GAP: N_("Played early, it takes the empty column that {first} needs."),
    Why.CARRIES_OFF: N_("Played early, it carries {first} away with it."),
    Why.BURIES_HOME: N_("Played early, it buries {first} under the {other} that it needs."),
    Why.LOADS: N_("Played early, it adds its cards to the pile of {first}."),
}


def sentences(*parts: str) -> str:
    # A Japanese full stop brings its own space.
    return " ".join(filter(None, parts)).replace("。 ", "。")


def effect_words(move: Move, effect: Effect, name: Naming = card_label) -> str:
    """9♥ uncovers the 8♠ for the 7♠."""
    other = effect.card
    return _(_EFFECTS[effect.gain]).format(
        card=_named(move.card, name),
        target=move.column + 1,
        column=effect.column + 1,
        length=effect.length,
        other=_named(other, name),
        follower=_named(other and other.follower, name),
        suit=other and suit_name(other.suit),
    )


def guess_words(move: Move, effect: Effect, name: Naming = card_label) -> str:
    return sentences(_("Only a guess."), effect_words(move, effect, name))


def hint_words(hint: Hint, name: Naming = card_label) -> str:
    peeks = _("Only the hidden cards favour it.") if hint.only_hidden_cards_favour else ""
    return sentences(effect_words(hint.move, hint.reason, name), peeks)


def warning_words(hint: Hint, name: Naming = card_label) -> str:
    """Empty if no move tempts."""
    if hint.tempting is None:
        return ""
    card = _named(hint.tempting.card, name)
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
    odds = _tenths(advice.odds[advice.move])
    return f"{does} It is safe {odds} {'time' if odds == 1 else 'times'} in 10."


def blame_title(blame: Blame | None) -> str:
    if blame is None:
        return _("Losing move")
    return _("Mistake") if blame is Blame.MISTAKE else _("Bad luck")


def blame_words(judgement: Judgement, name: Naming = card_label) -> str:
    """Kindly and plainly, which it was."""
    move, better = judgement.move, judgement.better
    odds, better_odds = _tenths(judgement.odds), _tenths(judgement.better_odds)
    if judgement.blame is None:
        words = _("There was no way to win after this move.")
    elif judgement.blame is Blame.MISTAKE and better:
        words = _mistake_words(move, better, better_odds)
    elif judgement.better_odds - judgement.odds > _AS_GOOD:
        words = ngettext(
            "Bad luck: this was safe {odds} time in 10, and nothing was much safer.",
            "Bad luck: this was safe {odds} times in 10, and nothing was much safer.",
            odds,
        )
    elif move.card is None:
        words = _("Bad luck: nothing you could see spoke against dealing the stock.")
    else:
        words = _("Bad luck: nothing you could see spoke against {card}.")
    return words.format(
        card=_named(move.card, name),
        odds=odds,
        better=_named(better and better.card, name),
        count=better_odds,
        column=better and better.column + 1,
    )


def _mistake_words(move: Move, better: Move, count: int) -> str:
    if better.card is None:
        return ngettext(
            "A mistake: the stock was safe {count} time in 10, your move {odds} in 10.",
            "A mistake: the stock was safe {count} times in 10, your move {odds} in 10.",
            count,
        )
    if better.card == move.card:
        return ngettext(
            "A mistake: column {column} was safe {count} time in 10, your move {odds} in 10.",
            "A mistake: column {column} was safe {count} times in 10, your move {odds} in 10.",
            count,
        )
    return ngettext(
        "A mistake: {better} was safe {count} time in 10, your move {odds} in 10.",
        "A mistake: {better} was safe {count} times in 10, your move {odds} in 10.",
        count,
    )


def instead_words(slip: LosingMove, name: Naming = card_label) -> str:
    """What would have won, and what it achieves. Empty if that is not known."""
    if slip.instead is None:
        return ""
    if slip.instead.move.card is None:
        return _("Dealing the stock would have kept the win.")
    return sentences(_("Instead:"), effect_words(slip.instead.move, slip.instead.reason, name))


def order_words(slip: LosingMove, reveal: bool = False, name: Naming = card_label) -> str:
    """Why the losing move came too soon. Empty if the win never plays it."""
    order, move = slip.order, slip.judgement.move
    if order is None:
        return ""
    secrets = () if reveal else order.hidden
    if order.first.card in secrets:
        return _("It came too soon: the way to win moves a hidden card first.")
    if move.card is None:
        words = _("The stock came too soon: the way to win moves {first} first.")
    elif order.first.card is None:
        words = _("{card} came too soon: the way to win deals the stock first.")
    else:
        words = _("{card} came too soon: the way to win moves {first} first.")
    clash = _(_CLASHES[order.why]) if order.why in _CLASHES and not secrets else ""
    better = slip.instead.move.card if slip.instead and slip.too_late else None
    late = _("Playing {better} next was too late.") if better else ""
    return sentences(words, clash, late).format(
        card=_named(move.card, name),
        first=_named(order.first.card, name),
        other=_named(order.card, name),
        better=_named(better, name),
    )


def link_words(link: Link, name: Naming = card_label) -> str:
    """Beside the arrow from `link.card`: is under 4♥."""
    return _(_LINKS[link.kind]).format(other=_named(link.other, name))


def knot_words(knot: Knot, reveal: bool = False, name: Naming = card_label) -> str:
    """Any count in it is that of `knot.marked(reveal)`."""
    count, secret = len(knot.cards), knot.has_hidden and not reveal
    if knot.snag is Snag.TOO_FEW_GAPS and count > 1:
        if secret:
            return _("Too few columns can be emptied for the Kings, counting the hidden ones.")
        return ngettext(
            "{count} King needs an empty column, and too few can ever be emptied.",
            "{count} Kings each need an empty column, and too few can ever be emptied.",
            count,
        ).format(count=count)
    no_gap = _("No column can ever be emptied.")
    if secret and knot.kings:
        return sentences(*_wait_words(knot.shown(reveal), name), no_gap)
    if knot.snag is Snag.RING:
        no_gap = ""
    if secret and count == 1:
        return sentences(no_gap, _("A hidden King needs one."))
    if secret:
        return sentences(no_gap, _("Some cards wait on each other, and not all are face up."))
    waits = _wait_words(knot.links, name)
    if count == 1:
        return sentences(*waits, no_gap)
    size = ngettext("A knot of {count} card.", "A knot of {count} cards.", count)
    # The arrows tell what there is no room for. A screen reader has no arrows, and room for all.
    words = sentences(size.format(count=count), *waits, no_gap)
    if name is card_label and _breadth(words) > MAX_KNOT_WORDS:
        waits = waits[:1]
        size = ngettext(
            "{count} card waits for ever.", "{count} cards wait on each other for ever.", count
        )
    return sentences(size.format(count=count), *waits, no_gap)


def _breadth(words: str) -> int:
    """In Latin letters, two of which fill the square of a Japanese one."""
    return len(words) + sum(letter > "\u2e7f" for letter in words)


def _wait_words(links: tuple[Link, ...], name: Naming) -> list[str]:
    if {link.kind for link in links} == {Tie.NEEDS, Tie.UNDER, Tie.CARRIES} and len(links) == 3:
        card, home, cover = (
            name(link.card) for link in sorted(links, key=lambda link: link.kind.value)
        )
        words = _("{card} needs {home}, which is under {cover}, which needs {card}.")
        return [words.format(card=card, home=home, cover=cover)]
    covers = {link.card: link.other for link in links if link.kind is Tie.UNDER}
    return [
        _(_WAITS[kind] if other else _LONE_KING).format(
            card=name(card),
            other=_named(other, name),
            cover=_named(other and covers.get(other), name),
        )
        for kind, card, other in links
        if kind in _WAITS
    ]


def picture_words(picture: LossPicture, reveal: bool = False, name: Naming = card_label) -> str:
    if picture.knot is None:
        return _("There is no way to win from here.")
    if not picture.line:
        return knot_words(picture.knot, reveal, name)
    if picture.turns_cards and not reveal:
        return _("Because of the face-down cards, every path ends in a knot.")
    return sentences(
        _("Every path from here ends in a knot."), knot_words(picture.knot, reveal, name)
    )


def report_words(report: Report, name: Naming = card_label) -> list[str]:
    """A headline, then up to four short lines, the most telling first."""
    lines = [_headline(report)]
    if report.decisive:
        lines.append(blame_words(report.decisive.judgement, name))
    undone = [slip.blame for slip in report.audit.slips if slip.undone]
    if count := undone.count(Blame.MISTAKE):
        words = ngettext("You took back {count} mistake.", "You took back {count} mistakes.", count)
        lines.append(words.format(count=number_words(count)))
    if save := report.save:
        words = _("Best find: move {number}, where {losing} of {cards} choices would have lost.")
        lines.append(words.format(number=save.number, losing=save.losing, cards=save.cards))
    if gamble := report.gamble:
        words = ngettext(
            "A lucky escape: move {number} was safe only {odds} time in 10.",
            "A lucky escape: move {number} was safe only {odds} times in 10.",
            odds := max(1, _tenths(gamble.odds)),
        )
        lines.append(words.format(number=gamble.number, odds=odds))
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


def _headline(report: Report) -> str:
    if report.won:
        return _("Won without a mistake.") if report.audit.flawless else _("Won in the end.")
    if report.audit.never_winnable:
        return _("This deal never had a win.")
    if report.decisive:
        return _("The win slipped away at move {number}.").format(
            number=report.decisive.game.cursor
        )
    if report.still_winnable:
        return _("This game could still be won.")
    return _("The losing move was not found.")


def _named(card: Card | None, name: Naming) -> str:
    return name(card) if card else ""


def _tenths(odds: float) -> int:
    """Only always is 10, and only never is 0."""
    return min(9, max(1, round(odds * 10 - 0.01))) if 0 < odds < 1 else round(odds * 10)

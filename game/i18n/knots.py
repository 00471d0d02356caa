"""Why a game is lost, in cards: the patterns' names, and the sentences of a knot or of damage."""

from collections.abc import Container, Sequence

from game.coach import Explanation
from game.coach.damage import Damage, Harm
from game.coach.forced import MOST_FORCED_MOVES
from game.coach.knot import SMALL_KNOT, Knot
from game.coach.links import Link, Tie
from game.coach.patterns import Pattern
from game.i18n.blame import sight_words
from game.i18n.cards import card_label
from game.i18n.coaching import named, sentences
from game.i18n.language import N_, _, ngettext
from game.rules import STOCK, Card, Move
from game.rules.cards import Naming

_PATTERNS = {
    Pattern.CARRIED_HOME: (
        N_("Carried home"),
        N_("A card has its own home in its pile, and nothing can lift it out."),
    ),
    Pattern.CROSSED_HOMES: (
        N_("Crossed homes"),
        N_("Two cards lie on each other’s homes, so neither can move."),
    ),
    Pattern.RING: (N_("Ring"), N_("Each card waits for the next, and the last for the first.")),
    Pattern.BURIED_HOME: (
        N_("Buried home"),
        N_("A card’s home is face down, under a card that can never move."),
    ),
    Pattern.LAST_COLUMN: (
        N_("Last column"),
        N_("The last empty column is taken, and a King that needs one is left out."),
    ),
    Pattern.NO_COLUMN: (
        N_("No column"),
        N_("A King needs an empty column, and every column is blocked for good."),
    ),
}
_LINKS = {
    Tie.COVERED: N_("{card} needs {home}, but {others} lies on it."),
    Tie.CARRIES: N_(
        "{card} needs {home}, which is in the pile on top of it and leaves only if {others} moves."
    ),
    Tie.BURIED: N_("{card} needs {home}, which is face down under {others}."),
    Tie.UNSEEN: N_("The card that {card} needs is face down under {others}."),
    Tie.FACE_DOWN: N_("{card} is face down under {others}."),
    Tie.RESERVE: N_("{card} needs {home}, which is still in the reserve."),
    Tie.NO_COLUMN: N_("{card} needs an empty column."),
}
_CLOSING_LINKS = {
    Tie.COVERED: N_("Yet {card} needs {home}, which is under {others}, so neither can ever move."),
    Tie.UNSEEN: N_(
        "Yet the card that {card} needs is face down under {others}, so neither can move."
    ),
    Tie.BURIED: N_("{card} can never move if {home} lies face down under {others}, and it does."),
}
_STOCK_HARMS = {
    Harm.CARRIED: N_(
        "If it is dealt now, {home} lands for good in the pile on {card}, which needs it."
    ),
    Harm.COVERED: N_(
        "If it is dealt now, {cover} lands on {home} for good, and {card} needs {home}."
    ),
    Harm.SWAPPED: N_(
        "If it is dealt now, {card} and {other} each carry the card that the other needs."
    ),
}


def pattern_title(pattern: Pattern) -> str:
    return _(_PATTERNS[pattern][0])


def pattern_words(pattern: Pattern) -> str:
    return _(_PATTERNS[pattern][1])


def reason_words(explanation: Explanation, name: Naming = card_label) -> str:
    """The whole reason, in two sentences at most."""
    knot, damage = explanation.knot, explanation.damage
    if knot and explanation.sequel:
        return sentences(forced_words(), _("One way ends like this."))
    if knot:
        return knot_words(knot, name, explanation.before.stock if explanation.move == STOCK else ())
    if damage and explanation.sequel:
        return sentences(spoiled_stock_words(), stock_harm_words(damage, name))
    if damage:
        return sentences(harm_words(damage, explanation.move, name), no_rescue_words(damage, name))
    if explanation.withheld:
        return _("The reason lies among the face-down cards.")
    return sentences(_("The reason is too deep to see."), sight_words(explanation.blame))


def knot_words(knot: Knot, name: Naming = card_label, dealt: Container[Card] = ()) -> str:
    """The whole knot, in two sentences. `dealt` are the stock's cards, if dealing them tied it."""
    first, *rest = knot.links
    if knot.king and knot.took_column:
        took = _("{card} took the last empty column, and {king} still needs one.")
        took = took.format(card=name(knot.took_column), king=name(knot.king))
        return sentences(took, _("No column can ever be emptied again."))
    if knot.king:
        return sentences(_("No column can ever be emptied now."), link_words(first, name))
    if knot.blockers:
        closing = _("Only an empty column could free it, and none can ever be emptied.")
    elif len(rest) == 1 and first.waits_for == (rest[0].card,) and rest[0].tie in _CLOSING_LINKS:
        closing = _fill(_(_CLOSING_LINKS[rest[0].tie]), rest[0], name)
    else:
        closing = ring_words(knot, name)
    if first.tie is Tie.COVERED and first.waits_for[0] in dealt:
        damage = Damage(Harm.COVERED, (first.card,), first.waits_for)
        return sentences(harm_words(damage, STOCK, name), closing)
    return sentences(link_words(first, name), closing)


def link_words(link: Link, name: Naming = card_label) -> str:
    if link.tie is Tie.CARRIES and link.waits_for == (link.home,):
        return _fill(
            _("{card} needs {home}, which is in the pile on top of it and must move away first."),
            link,
            name,
        )
    return _fill(_(_LINKS[link.tie]), link, name)


def ring_words(knot: Knot, name: Naming = card_label) -> str:
    cards = [link.card for link in knot.links]
    if len(cards) == 1:
        return _("So it can never move.")
    return _("That makes a ring: {cards} wait on each other for ever.").format(
        cards=_all(cards, name)
    )


def blockers_words() -> str:
    return _("Every column is blocked: a lock marks a card that can never leave it.")


def snag_words(link: Link, name: Naming = card_label, waiting: Container[Card] = ()) -> str:
    """A link whose other cards are held by links that are not shown, or are `waiting` for it."""
    if len(link.cards) > SMALL_KNOT:
        return _("{card} waits for one of many cards, and none can ever move.").format(
            card=name(link.card)
        )
    if link.waits_for and all(card == link.card or card in waiting for card in link.waits_for):
        return sentences(link_words(link, name), _("That closes the ring."))
    if not link.waits_for:
        return sentences(link_words(link, name), _("No column can ever be emptied."))
    never = _("And {cards} can never move.")
    return sentences(
        link_words(link, name),
        never.format(cards=_all([card for card in link.waits_for if card != link.card], name)),
    )


def example_words(link: Link) -> str:
    return sentences(
        _("Take {card} as an example.").format(card=card_label(link.card)),
        snag_words(link),
    )


def any_order_words() -> str:
    return _("Any other moves before the deal lose too.")


def stuck_words(card: Card) -> str:
    return _("So {card} is stuck for good.").format(card=card_label(card))


def face_down_words(card: Card) -> str:
    return _("{card} is face down.").format(card=card_label(card))


def harm_words(damage: Damage, move: Move, name: Naming = card_label) -> str:
    """What the move did."""
    card = damage.victims[0]
    if damage.harm is Harm.TOOK_COLUMN:
        words = _("{moved} took the last empty column.")
    elif damage.harm is Harm.COVERED:
        words = _("The stock dropped {cover} on {home}, which {card} needs.")
    elif damage.harm is Harm.SWAPPED:
        return _swapped_words(damage, name)
    elif damage.is_small:
        return link_words(Link(Tie.CARRIES, card, damage.rescuers), name)
    else:
        words = _("{card} needs {home}, which is in the pile on top of it.")
    return words.format(moved=named(move.card, name), **_names(damage, name))


def no_rescue_words(damage: Damage, name: Naming = card_label) -> str:
    """Why that could never be put right."""
    if damage.harm is Harm.TOOK_COLUMN:
        return _("The game could be won by saving that column for {card}.").format(
            card=name(damage.victims[0])
        )
    if damage.harm is Harm.SWAPPED:
        return _("Whichever card is moved first traps the other, and nothing can prevent it.")
    if not damage.is_small:
        return _("No card can ever take it away from there.")
    words = _("But {cards} can never move, so {card} is stuck for good.")
    return words.format(cards=_all(damage.rescuers, name), card=name(damage.victims[0]))


def spoiled_stock_words() -> str:
    return _("The move changed what the stock falls on, and left no safe time to deal it.")


def stock_harm_words(damage: Damage, name: Naming = card_label) -> str:
    return _(_STOCK_HARMS[damage.harm]).format(**_names(damage, name))


def forced_words() -> str:
    return ngettext(
        "Whatever is played next, a knot or a dead end comes within {count} move.",
        "Whatever is played next, a knot or a dead end comes within {count} moves.",
        MOST_FORCED_MOVES,
    ).format(count=MOST_FORCED_MOVES)


def _swapped_words(damage: Damage, name: Naming) -> str:
    one, other = sorted(damage.victims)
    words = _(
        "{one} needs {home}, which {other} carries, "
        "and {other} needs {other_home}, which {one} carries."
    )
    if one.home == other:
        words = _("{one} needs {other}, and carries the {other_home} that {other} needs.")
    return words.format(
        one=name(one),
        other=name(other),
        home=named(one.home, name),
        other_home=named(other.home, name),
    )


def _names(damage: Damage, name: Naming) -> dict[str, str]:
    card, other = damage.victims[0], damage.victims[-1]
    cover = next(iter(damage.rescuers), None)
    cards = {"card": card, "other": other, "home": card.home, "cover": cover}
    return {key: named(each, name) for key, each in cards.items()}


def _fill(words: str, link: Link, name: Naming) -> str:
    others = _joined(link.waits_for, _("{cards} or {last}"), name)
    return words.format(card=name(link.card), home=named(link.home, name), others=others)


def _all(cards: Sequence[Card], name: Naming) -> str:
    return _joined(cards, _("{cards} and {last}"), name)


def _joined(cards: Sequence[Card], words: str, name: Naming) -> str:
    names = list(map(name, cards))
    if len(names) < 2:
        return "".join(names)
    return words.format(cards=", ".join(names[:-1]), last=names[-1])

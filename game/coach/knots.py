"""Why a position is lost: the few cards that wait on each other for ever."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise

from game.coach.waits import Link, Tie, Wait, Waits, cards_of, smallest_core, stuck, waits_in
from game.rules import Card, Position
from game.rules.cards import KING, PACK
from game.solver.reach import is_locked

# As many cards as can be taken in at a glance.
SMALL_KNOT = 6
_KINGS = tuple(card for card in PACK if card.rank == KING)


class Snag(Enum):
    RING = auto()  # the links are the whole reason
    NO_GAP = auto()  # no column can ever be emptied
    TOO_FEW_GAPS = auto()  # some can, but not one for every King


@dataclass(frozen=True, slots=True)
class Knot:
    """The links run in order, and join exactly `cards`. `hidden` are those not face up.

    The face-up cards of a ring would point to where its hidden ones lie. So until those are
    revealed only `kings` are shown: face-up Kings that lack a column, which is true in any case.
    """

    snag: Snag
    links: tuple[Link, ...]
    hidden: tuple[Card, ...]
    kings: tuple[Card, ...] = ()
    waits: tuple[Wait, ...] = field(default=(), compare=False, repr=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_of(self.links)

    @property
    def has_hidden(self) -> bool:
        return bool(self.hidden)

    def shown(self, reveal: bool) -> tuple[Link, ...]:
        """The links that may be drawn."""
        return self.links if reveal or not self.hidden else _rivals(self.kings)

    def marked(self, reveal: bool) -> tuple[Card, ...]:
        """The cards that may be marked."""
        return cards_of(self.shown(reveal))


def find_knot(position: Position) -> Knot | None:
    """The smallest knot, face up if it can be. None proves nothing: it may still be lost."""
    if not is_locked(position):
        return None
    waits = waits_in(position)
    heads = [cards[0] for cards in position.columns if cards]
    kings = [king for king in _KINGS if king not in heads]
    snag = Snag.NO_GAP if position.variant.any_card_fills_gap else Snag.RING
    found = [
        _knot(position, snag, core)
        for each in (_in_sight(position, waits), waits)
        if (core := smallest_core(each, list(each)))
    ]
    seen = tuple(filter(position.is_face_up, kings))
    if kings and len(heads) == len(position.columns):
        others = [head for head in heads if head not in _KINGS]
        if gapless := _without_a_gap(position, waits, kings, others):
            return replace(min(found + gapless, key=_obscurity), kings=seen[:1])
    if found:
        return min(found, key=_obscurity)
    if not kings or position.variant.any_card_fills_gap:
        return None
    hidden = tuple(king for king in kings if king not in seen)
    return Knot(Snag.TOO_FEW_GAPS, _rivals(tuple(kings)), hidden, seen)


def _obscurity(knot: Knot) -> tuple[bool, bool, bool, bool, int]:
    """A lone King says least, and a ring that is the whole reason says most."""
    size = len(knot.cards)
    return size > SMALL_KNOT, size == 1, knot.has_hidden, knot.snag is not Snag.RING, size


def _in_sight(position: Position, waits: Waits) -> Waits:
    return {
        card: [wait for wait in reasons if all(map(position.is_face_up, cards_of(wait.links)))]
        for card, reasons in waits.items()
    }


def _knot(position: Position, snag: Snag, core: list[Wait]) -> Knot:
    links: list[Link] = []
    by_card = {wait.card: wait for wait in core}

    def follow(card: Card | None) -> None:
        if card and (wait := by_card.pop(card, None)):
            for link in wait.links:
                links.append(link)
                if link.other in wait.blockers:
                    follow(link.other)

    follow(core[0].card)
    unique = tuple(dict.fromkeys(links))
    hidden = tuple(card for card in cards_of(unique) if not position.is_face_up(card))
    return Knot(snag, unique, hidden, waits=tuple(core))


def _without_a_gap(
    position: Position, waits: Waits, kings: list[Card], heads: list[Card]
) -> list[Knot]:
    """If every column waits for a King that waits for a column: one such ring, and one King."""
    waits = stuck({**waits, **{king: [Wait(king, (), ())] for king in kings}})
    if not all(head in waits for head in heads):
        return []
    found = [
        _knot(position, Snag.NO_GAP, [Wait(king, (), (Link(Tie.NEEDS_GAP, king, None),))])
        for king in kings
    ]
    for each in (_in_sight(position, waits), waits):
        core = smallest_core(each, heads)
        if ends := [wait.card for wait in core if not wait.blockers]:
            head = core[0].card
            closing = [Wait(king, (head,), (Link(Tie.NEEDS_GAP, king, head),)) for king in ends]
            found.append(_knot(position, Snag.NO_GAP, closing + [w for w in core if w.blockers]))
    return found


def _rivals(kings: tuple[Card, ...]) -> tuple[Link, ...]:
    if len(kings) == 1:
        return (Link(Tie.NEEDS_GAP, kings[0], None),)
    return tuple(Link(Tie.RIVALS, *pair) for pair in pairwise(kings))

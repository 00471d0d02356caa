"""Why a position is lost: the few cards that block each other, and a sentence about them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.rules import Card, Position
from game.rules.cards import KING, PACK
from game.solver.reach import is_locked

MAX_SENTENCE = 130
# A longer ring is marked by its waiting cards alone, without the cards that they cover.
_MOST_CARDS_WITH_HOMES = 8
_SECRET = "A few cards block each other for good, and at least one of them is still face down."


@dataclass(frozen=True, slots=True)
class Lock:
    """Cards that can never get out of each other's way. `has_hidden` if any is not face up."""

    cards: tuple[Card, ...]
    has_hidden: bool
    told: str
    discreet: str

    def sentence(self, reveal: bool) -> str:
        """Only with `reveal` does it name a face-down card, or say where one lies."""
        return self.told if reveal else self.discreet


class _Wait(NamedTuple):
    """Why `card` cannot move until one of `blockers` has. `home` is the card it cannot reach."""

    card: Card
    blockers: tuple[Card, ...]
    home: Card | None
    clause: str


def find_lock(position: Position) -> Lock | None:
    """The smallest lock, face up if there is one. None proves nothing: it may still be lost."""
    if not is_locked(position):
        return None
    waits = _stuck(position)
    face_up = {card for column in range(len(position.columns)) for card in position.face_up(column)}
    in_sight = {
        card: [wait for wait in reasons if face_up.issuperset(_named([wait]))]
        for card, reasons in waits.items()
    }
    core = _smallest_core(in_sight) or _smallest_core(waits)
    if not core:
        return _no_room_for_kings(position, face_up)
    cards = _named(core)
    if len(cards) > _MOST_CARDS_WITH_HOMES:
        marked = dict.fromkeys([core[0].card, core[0].home, *(wait.card for wait in core)])
        cards = tuple(card for card in marked if card)
    opening = "No column can ever be emptied. " if position.variant.any_card_fills_gap else ""
    told = opening + _tell(core, MAX_SENTENCE - len(opening))
    if face_up.issuperset(_named(core)):
        return Lock(cards, False, told, told)
    # The face-up cards of a ring would point to the place of the one that is not.
    hidden = [card for card in _named(core) if card not in face_up]
    return Lock(tuple(dict.fromkeys([*cards, *hidden])), True, told, opening + _SECRET)


def _stuck(position: Position) -> dict[Card, list[_Wait]]:
    """The cards that can never move even if Kings always could, each with its reasons."""
    places = {
        card: (column, row)
        for column, cards in enumerate(position.columns)
        for row, card in enumerate(cards)
    }
    waits = {card: list(_waits(position, places, card)) for card in places}
    while True:
        still = {
            card: holding
            for card, reasons in waits.items()
            if (holding := [wait for wait in reasons if all(b in waits for b in wait.blockers)])
        }
        if len(still) == len(waits):
            return still
        waits = still


def _waits(position: Position, places: dict[Card, tuple[int, int]], card: Card) -> Iterator[_Wait]:
    """Each thing that has to happen before this card can go to its home."""
    column, row = places[card]
    cards = position.columns[column]
    if position.is_joined(column, row):
        return
    if row < position.hidden[column]:
        cover = cards[row + 1]
        yield _Wait(card, (cover,), None, f"{card.label} is face down under {cover.label}")
    home = card.home
    if home is None or home not in places:
        return
    home_column, home_row = places[home]
    for cover in position.columns[home_column][home_row + 1 : home_row + 2]:
        clause = f"{cover.label} lies on the {home.label} that {card.label} needs"
        yield _Wait(card, (cover,), home, clause)
    if home_column == column and home_row > row:
        between = range(row + 1, home_row + 1)
        loose = tuple(cards[each] for each in between if not position.is_joined(column, each))
        yield _Wait(card, loose, home, f"{card.label} is under the {home.label} it needs")


def _smallest_core(waits: dict[Card, list[_Wait]]) -> list[_Wait]:
    """A small set of waits whose blockers all wait within the set; empty if there is none."""
    best: list[_Wait] = []

    def grow(core: list[_Wait], needed: list[Card], allowed: dict[Card, list[_Wait]]) -> None:
        nonlocal best
        explained = {wait.card for wait in core}
        needed = [card for card in dict.fromkeys(needed) if card not in explained]
        if best and len(core) + len(needed) >= len(best):
            return
        if not needed:
            best = core
        elif all(card in allowed for card in needed):
            for wait in allowed[needed[0]]:
                grow([*core, wait], [*needed[1:], *wait.blockers], allowed)

    allowed = {card: reasons for card, reasons in waits.items() if reasons}
    for start in list(allowed):
        grow([], [start], allowed)
        del allowed[start]
    return best


def _named(core: list[_Wait]) -> tuple[Card, ...]:
    cards = (card for wait in core for card in (wait.card, wait.home, *wait.blockers) if card)
    return tuple(dict.fromkeys(cards))


def _tell(core: list[_Wait], room: int) -> str:
    first = core[0]
    if len(core) == 1 and first.home:
        return (
            f"{first.card.label} lies on the face-down {first.home.label} "
            "and has nowhere else to go, so that card can never turn up."
        )
    clauses = _listed([wait.clause for wait in core], ", and ")
    for ending in (", so neither can ever move." if len(core) == 2 else ", so none can move.", "."):
        if len(clauses + ending) <= room:
            return clauses + ending
    return f"{first.clause}: one link in a knot of {len(core)} cards that wait on each other."


def _no_room_for_kings(position: Position, face_up: set[Card]) -> Lock:
    """With no knot among the other cards, the lock test failed for want of empty columns."""
    heads = [cards[0] for cards in position.columns if cards]
    kings = tuple(card for card in PACK if card.rank == KING and card not in heads)
    seen = tuple(king for king in kings if king in face_up)

    def tell(named: tuple[Card, ...]) -> str:
        names = [king.label for king in named]
        if unseen := len(kings) - len(named):
            names.append("a hidden King" if unseen == 1 else "the hidden Kings")
        subject = _listed(names, " and ")
        subject = subject[0].upper() + subject[1:]
        if len(kings) == 1:
            return f"{subject} needs an empty column, and none can be emptied for it."
        return f"{subject} each need an empty column, and there can never be enough for them."

    return Lock(kings, seen != kings, tell(kings), tell(seen))


def _listed(items: list[str], last_joint: str) -> str:
    return last_joint.join(filter(None, [", ".join(items[:-1]), items[-1]]))

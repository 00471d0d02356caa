"""Reading a start that is given card by card."""

import re
from collections import Counter
from typing import NamedTuple

from game.rules.cards import ACE, PACK, SHORTEST_PACK_RANK, Card, lowest_rank, pack_down_to
from game.rules.faults import Fault, Misreading, NotationError
from game.rules.notation import UNNAMED
from game.rules.position import Position
from game.rules.tidying import SIGNS, card_named
from game.rules.variants import Variant

_WORD = rf"[()]|(?:[^\W_]|[?{SIGNS}])++"


class _Place(NamedTuple):
    card: Card | None
    face_down: bool


def parse_set_table(
    text: str, variant: Variant, line: int, takes_unnamed: bool
) -> tuple[Position, frozenset[Card]]:
    """From the tidy text between the square brackets.

    The cards that it does not name fill the places written (??), and are returned too.
    """
    if (count := text.count("/")) != variant.columns:
        fault = Misreading(Fault.COLUMN_COUNT, line, count=count, expected=variant.columns)
        raise NotationError.of(fault)
    parts = [_places(part, line) for part in text.split("/")]
    written = [place.card for part in parts for place in part]
    if None in written and not takes_unnamed:
        raise NotationError.of(Misreading(Fault.UNNAMED, line))
    pack = _pack_of(written)
    missing = tuple(card for card in pack if card not in written)
    misreading = _pack_fault(written, missing, len(pack), line)
    if misreading := misreading or _layout_fault(parts, variant, line):
        raise NotationError.of(misreading)
    spare = iter(missing)
    *cards, left_over = (tuple(place.card or next(spare) for place in part) for part in parts)
    hidden = tuple(sum(place.face_down for place in column) for column in parts[:-1])
    stock, reserve = ((), left_over) if variant.has_reserve else (left_over, ())
    return Position(variant, tuple(cards), hidden, stock, reserve), frozenset(missing)


def _places(part: str, line: int) -> list[_Place]:
    unpaired = Misreading(Fault.BRACKETS, line, word=part.strip())
    places, face_down = [], False
    for word in re.findall(_WORD, part):
        if word in ("(", ")"):
            if face_down == (word == "("):
                raise NotationError.of(unpaired)
            face_down = not face_down
        elif (card := card_named(word)) or (word == UNNAMED and face_down):
            places.append(_Place(card, face_down))
        else:
            raise NotationError.of(Misreading(Fault.NOT_A_CARD, line, word=word))
    if face_down:
        raise NotationError.of(unpaired)
    return places


def _pack_of(written: list[Card | None]) -> tuple[Card, ...]:
    """The shortest pack that has every card named, and a card for every (??)."""
    lowest = min([SHORTEST_PACK_RANK, *(card.rank for card in written if card)])
    if None in written:
        lowest = max(ACE, min(lowest, lowest_rank(len(written))))
    return pack_down_to(lowest)


def _pack_fault(
    written: list[Card | None], missing: tuple[Card, ...], size: int, line: int
) -> Misreading | None:
    counts = Counter(written)
    # Beside (??) there is no telling which of the cards not named is the missing one.
    lacking = () if counts[None] else missing
    if doubled := tuple(card for card in PACK if counts[card] > 1):
        fault = Fault.DOUBLED_AND_MISSING if lacking else Fault.DOUBLED
        return Misreading(fault, line, cards=doubled, missing=lacking)
    if lacking:
        return Misreading(Fault.MISSING, line, missing=lacking)
    if len(written) != size:
        return Misreading(Fault.CARD_COUNT, line, count=len(written), expected=size)
    return None


def _layout_fault(parts: list[list[_Place]], variant: Variant, line: int) -> Misreading | None:
    *columns, rest = parts
    for number, column in enumerate(columns, 1):
        faces = [place.face_down for place in column]
        if faces and (faces[-1] or faces != sorted(faces, reverse=True)):
            return Misreading(Fault.COVERED_ORDER, line, count=number)
    if variant.has_reserve:
        if len(rest) > variant.left_over or any(place.face_down for place in rest):
            return Misreading(Fault.RESERVE, line, expected=variant.left_over)
    elif len(rest) not in (0, variant.left_over):
        return Misreading(Fault.STOCK_SIZE, line, count=len(rest), expected=variant.left_over)
    return None

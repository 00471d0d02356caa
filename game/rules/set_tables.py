"""Reading a start that is given card by card. No sign on a card is thrown away."""

import re
from collections import Counter
from dataclasses import dataclass

from game.rules import grammar
from game.rules.cards import PACK, SHORTEST_PACK_RANK, SUITS, Card, lowest_rank, pack_down_to
from game.rules.faults import Fault, Misreading, NotationError
from game.rules.notation import UNNAMED
from game.rules.position import Position
from game.rules.tidying import LOST_MARK, SIGNS, card_named
from game.rules.variants import Variant

LONGEST_TABLE = 10_000

_WORD = re.compile(rf"\?\?|(?:[^\W_]|[{SIGNS}])++")
_TOKEN = re.compile(rf"{_WORD.pattern}|[^\s,;]")
_FACE_DOWN_BRACKETS = {"(": ")", "<": ">"}
# These count as spaces where one stands between every two cards.
_SEPARATORS = f"-|·{LOST_MARK}"
_QUOTED_LINE = re.compile(r"^(?:> ?)+", re.MULTILINE)
_BULLET = re.compile(r"[-*•:] ")


@dataclass(slots=True)
class _WrittenCard:
    """`card` is None for (??). `marks` are the signs around the word, but for the brackets."""

    word: str
    card: Card | None
    face_down: bool
    marks: str


_Pile = list[_WrittenCard]


def parse_set_table(
    text: str, variant: Variant, takes_unnamed: bool
) -> tuple[Position, frozenset[Card]]:
    """The position in tidy text that has a / or a line break after each column.

    The cards that it does not name fill the places written (??), and are returned too.
    """
    if len(text) > LONGEST_TABLE:
        raise NotationError(Misreading(Fault.TOO_LONG))
    text = _QUOTED_LINE.sub("", text)
    parts = text.split("/") if "/" in text else _parts_of_rows(text, variant)
    piles = [_read_pile(part) for part in _without_separators(parts)]
    written = [each for pile in piles for each in pile]
    _check_marks(written)
    if len(piles) == variant.columns and not _is_all_face_down(piles[-1]):
        piles.append([])
    if len(piles) != variant.columns + 1:
        raise _wrong_column_count(len(piles) - 1, variant)
    cards = [each.card for each in written]
    if None in cards and not takes_unnamed:
        raise NotationError(Misreading(Fault.UNNAMED))
    unnamed = _unnamed_cards(cards)
    _check_layout(piles, variant)
    spare = iter(unnamed)
    *columns, left_over = (tuple(each.card or next(spare) for each in pile) for pile in piles)
    hidden = tuple(sum(each.face_down for each in pile) for pile in piles[:-1])
    stock, reserve = ((), left_over) if variant.has_reserve else (left_over, ())
    return Position(variant, tuple(columns), hidden, stock, reserve), frozenset(unnamed)


def _parts_of_rows(text: str, variant: Variant) -> list[str]:
    """The text of each column, and last of the stock or reserve, from a column a line."""
    lines = text.strip().split("\n")
    if len(lines) == 1:
        raise NotationError(Misreading(Fault.NO_COLUMNS))
    if all(map(_BULLET.match, filter(None, lines))):
        lines = [line[2:] for line in lines]
    rows, numbers, spares = [], [], []
    for line in lines:
        label = grammar.ROW_LABEL.match(line)
        cards = line[label.end() if label else 0 :].removesuffix(".")
        if label and label["spare"]:
            spares.append(cards)
        elif line:
            rows.append(cards)
            numbers.append(label and int(label["number"]))
        elif rows:
            rows.append("\n")
    if any(numbers):
        for expected, number in enumerate(numbers, 1):
            if number != expected:
                raise NotationError(Misreading(Fault.COLUMN_NUMBER, expected=expected))
    elif rows and not spares and _ends_with_spare(rows, variant):
        spares.append(rows.pop())
    # A blank line is an empty column, unless the other lines are enough.
    filled = [row for row in rows if row != "\n"]
    columns = filled if any(numbers) or len(filled) == variant.columns else rows
    if len(columns) != variant.columns:
        raise _wrong_column_count(len(filled), variant)
    return [*columns, " ".join(spares)]


def _ends_with_spare(rows: list[str], variant: Variant) -> bool:
    """Whether the last of these unlabelled lines is the stock or reserve."""
    last, filled = _read_pile(rows[-1]), len(rows) - rows.count("\n")
    if _is_all_face_down(last):
        return True
    fits = len(last) <= variant.left_over
    if fits and (filled, len(rows)) == (variant.columns, variant.columns + 1):
        # It is the last column, or else the one blank line is an empty column.
        raise NotationError(Misreading(Fault.COLUMN_NUMBER, expected=1))
    return fits and variant.columns + 1 in (filled, len(rows))


def _without_separators(parts: list[str]) -> list[str]:
    gaps = [gap for part in parts for gap in _WORD.split(part)[1:-1]]
    for sign in _SEPARATORS:
        if gaps and all(gap.count(sign) == 1 for gap in gaps):
            return [part.replace(sign, " ") for part in parts]
    return parts


def _read_pile(part: str) -> _Pile:
    pile: _Pile = []
    closing = marks = ""
    opened_at = word_end = -1
    for token in _TOKEN.finditer(part):
        word = token[0]
        if word == closing:
            closing, word_end = "", token.end()
        elif word in _FACE_DOWN_BRACKETS and not closing:
            closing, opened_at = _FACE_DOWN_BRACKETS[word], token.start()
        elif word in "()<":
            culprit = part[opened_at:] if closing else part[: token.end()].split()[-1]
            raise NotationError(Misreading(Fault.BRACKETS, word=culprit.strip()))
        elif (card := card_named(word)) or (word == UNNAMED and closing):
            pile.append(_WrittenCard(word, card, bool(closing), f"{marks} "))
            marks, word_end = "", token.end()
        elif _WORD.match(word):
            raise NotationError(Misreading(Fault.NOT_A_CARD, word=word))
        elif pile and token.start() == word_end:
            pile[-1].marks, word_end = pile[-1].marks + word, token.end()
        else:
            marks += word
    if closing:
        raise NotationError(Misreading(Fault.BRACKETS, word=part[opened_at:].strip()))
    if pile:
        pile[-1].marks += marks
    return pile


def _check_marks(written: _Pile) -> None:
    """A sign or a letter case that only some cards have may mean face down, so it is refused."""
    named = [each for each in written if each.card]
    for styles in (
        [(each, each.marks) for each in named],
        [(each, str(each.word[-1].islower())) for each in named if each.word[-1].isalpha()],
        [(each, str(each.word[0].islower())) for each in named if each.word[0].isalpha()],
    ):
        counts = Counter(style for _, style in styles)
        if len(counts) > 1:
            [(usual, _)] = counts.most_common(1)
            odd = next(each for each, style in styles if style != usual)
            assert odd.card
            raise NotationError(Misreading(Fault.MARKED_CARD, word=odd.word, cards=(odd.card,)))


def _unnamed_cards(written: list[Card | None]) -> tuple[Card, ...]:
    """The cards that (??) stands for. Refuses anything but each card of a pack once."""
    counts = Counter(written)
    lowest = min([SHORTEST_PACK_RANK, *(card.rank for card in written if card)])
    pack = pack_down_to(min(lowest, lowest_rank(len(written))) if counts[None] else lowest)
    unnamed = tuple(card for card in pack if card not in counts)
    # Beside (??) there is no telling which of the cards not named is the missing one.
    missing = () if counts[None] else unnamed
    if doubled := tuple(card for card in PACK if counts[card] > 1):
        fault = Fault.DOUBLED_AND_MISSING if missing else Fault.DOUBLED
        raise NotationError(Misreading(fault, cards=doubled, missing=missing))
    if missing:
        suits = {card.suit for card in missing}
        is_whole_suits = len(missing) * len(SUITS) == len(suits) * len(pack)
        fault = Fault.MISSING_SUIT if is_whole_suits and written else Fault.MISSING
        raise NotationError(Misreading(fault, missing=missing))
    if len(written) != len(pack):
        raise NotationError(Misreading(Fault.CARD_COUNT, count=len(written), expected=len(pack)))
    return unnamed


def _check_layout(piles: list[_Pile], variant: Variant) -> None:
    *columns, spare = piles
    for number, column in enumerate(columns, 1):
        faces = [each.face_down for each in column]
        if faces and (faces[-1] or faces != sorted(faces, reverse=True)):
            raise NotationError(Misreading(Fault.COVERED_ORDER, count=number))
    most = variant.left_over
    if variant.has_reserve:
        if len(spare) > most or any(each.face_down for each in spare):
            raise NotationError(Misreading(Fault.RESERVE, expected=most))
    elif len(spare) not in (0, most):
        raise NotationError(Misreading(Fault.STOCK_SIZE, count=len(spare), expected=most))


def _is_all_face_down(pile: _Pile) -> bool:
    return bool(pile) and all(each.face_down for each in pile)


def _wrong_column_count(count: int, variant: Variant) -> NotationError:
    return NotationError(Misreading(Fault.COLUMN_COUNT, count=count, expected=variant.columns))

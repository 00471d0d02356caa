"""The patterns of game text, once it is tidy. Each takes linear time."""

import re
from functools import cached_property

from game.rules.tidying import CARD, LOST_MARK, SIGNS
from game.rules.variants import VARIANTS

# Whatever is no letter or digit can be no move: quotes, markup, punctuation, emoji, spaces.
_DECOR = r"[\W_]*+"
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_DASH = rf"[\s*]?\\?[-=>~{LOST_MARK}][-=>~{LOST_MARK}\s]{{0,8}}+"
_ORDINAL = rf"[0-9]{{1,5}}[.):]{_DECOR}"
_MOVE = rf"(?:(?P<card>{CARD}){_DASH}(?P<column>[0-9]{{1,2}})|stock){_END}"
_OTHER_LINK = r"[\W_]{0,4}+(?:x|to|on|onto)? ?(?:col|column)?[. ]{0,2}"
_SUIT, _LETTER = f"[CDHS{SIGNS}]", rf"(?:[^\W\d_]|[{SIGNS}])"
_NEARLY_A_CARD = rf"[0-9]{{1,2}} ?{_LETTER}|[a-z]{_SUIT}|[AJQK][a-z]|{_SUIT}[0-9]{{1,2}}"
# Also a move that is mistyped, written another way, or cut by the end of the line.
_NEARLY_A_MOVE = (
    rf"(?:{CARD}(?:{_DASH}(?:[0-9]|$)| ?[0-9]|{_OTHER_LINK}[0-9]{{1,2}}{_END})|stock{_END}"
    rf"|(?:{_NEARLY_A_CARD})[->][0-9]{{1,2}}{_END})"
)
_DIGITS = (
    rf"(?P<digits>[0-9]{{1,3}}(?P<mark>[ ,.'_·٬{LOST_MARK}])[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*"
    rf"|[0-9]{{1,2}}(?:,[0-9]{{2}})+,[0-9]{{3}}|[0-9]++){_END}(?![{SIGNS}]{_DASH}[0-9])"
)


class _Pattern:
    """A pattern that is compiled when it is first used, since most launches read no game text."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.source, re.IGNORECASE)

    def match(self, text: str, at: int = 0) -> re.Match[str] | None:
        return self._compiled.match(text, at)

    def search(self, text: str, at: int = 0) -> re.Match[str] | None:
        return self._compiled.search(text, at)

    def findall(self, text: str) -> list[str]:
        return self._compiled.findall(text)


# The longest first, since one name can start with another.
VARIANTS_BY_GROUP = sorted(VARIANTS.values(), key=lambda variant: -len(variant.name))
_NAMES = "|".join(
    f"({variant.name.replace('-', f'[-_ {LOST_MARK}]?')})" for variant in VARIANTS_BY_GROUP
)

DECOR = _Pattern(_DECOR)
VARIANT = _Pattern(rf"{_DECOR}(?:{_ORDINAL})?(?:{_NAMES})(?!(?a:[a-z]))")
DEAL_WORD = _Pattern(rf"{_DECOR}deal")
NUMBER = _Pattern(rf"{_DECOR}(?<![-.]){_DIGITS}")
MORE_DIGITS = _Pattern(r"[-.,'_:/][0-9]")
RUN = _Pattern(rf"{_DECOR}sting(?: run)?{_END}")
MOVE = _Pattern(rf"(?:{_ORDINAL})?{_MOVE}")
RESULT = _Pattern(
    rf"(?<=\()(?:daily[\W0-9]{{1,20}})?won\W+in\s(?:(?!{CARD}{_DASH}[0-9])[^()]){{1,90}}\)"
)
WORD = _Pattern(rf"(?:{_ORDINAL}(?=\w))?(?P<word>[^\s,]*)")

STARTS_WITH_MOVE = _Pattern(rf"{_DECOR}(?:{_ORDINAL})?{_NEARLY_A_MOVE}")
# Also a move's number or card, on a line of its own.
CONTINUATION = _Pattern(rf"{STARTS_WITH_MOVE.source}|{_DECOR}(?:{_ORDINAL}|{CARD}{_DECOR})$")
OPEN_RESULT = _Pattern(r"\((?:daily|won)[^()]{0,120}$")
NEARLY_A_MOVE = _Pattern(_START + _NEARLY_A_MOVE)
CUT_MOVE = _Pattern(rf"{_START}{CARD}{_DASH}$")
# What `solve` prints under a game.
VERDICT = _Pattern(rf"{_DECOR}(?:winnable|lost): ")

# Square brackets around one card are a sign on that card, and not the table's own.
TABLE_OPENING = _Pattern(
    rf"[\W_]*?\[(?!{CARD}\])(?=[^\w?/\]]{{0,20}}+(?:{CARD}|[?/]|$)|[^\[\]/]{{1,200}}/)"
)
TABLE_CLOSING = _Pattern(rf"(?<!\[\w{_SUIT})(?<!\[10{_SUIT})\]")
TABLE_CARD = _Pattern(rf"{_START}{CARD}{_END}|\?\?")
ROW_LABEL = _Pattern(
    rf"{_DECOR}(?:(?P<spare>stock|talon|reserve)(?: ?[:=]|(?= \W?{CARD}))"
    r"|(?:col(?:umn)? ?|pile ?)?(?P<number>[0-9]{1,2}) ?[:.)])(?:[*_]+(?= |$))?"
)
# It starts with a card, or with a mistyped one and two more.
_NEXT_CARD = rf"[\W_]{{0,20}}?(?:{TABLE_CARD.source})"
_ROW_OF_CARDS = _Pattern(rf"{_NEXT_CARD}|\S{{1,5}} {_NEXT_CARD}{_NEXT_CARD}")
_NOT_IN_A_ROW = _Pattern(rf"/|{CARD}{_DASH}[0-9]{{1,2}}{_END}(?![{SIGNS}])")
# What `show` prints under a table.
UNDER_TABLE = _Pattern(rf"{_DECOR}(?:moves:|(?:(?P<score>score: [0-9]+)|won|dead end){_DECOR}$)")


def is_row(text: str) -> bool:
    """Whether a line could be a column, stock or reserve of a table that has one on each line."""
    if label := ROW_LABEL.match(text):
        has_cards = TABLE_CARD.search(text, label.end())
        return not _NOT_IN_A_ROW.search(text) and bool(has_cards or _is_decor(text, label.end()))
    return bool(_ROW_OF_CARDS.match(text)) and not _NOT_IN_A_ROW.search(text)


def is_heading(text: str) -> bool:
    """Whether a line names a variant and no more."""
    named = VARIANT.match(text)
    return named is not None and _is_decor(text, named.end())


def table_opening(text: str) -> re.Match[str] | None:
    """The [ of a set table, if the text starts with one, after a variant's name or not."""
    named = VARIANT.match(text)
    return TABLE_OPENING.match(text, named.end() if named else 0)


def past_decor(text: str, at: int) -> int:
    """Where the next letter or digit is, or the text ends."""
    found = DECOR.match(text, at)
    return found.end() if found else at


def _is_decor(text: str, at: int) -> bool:
    return past_decor(text, at) == len(text)

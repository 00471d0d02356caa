"""The patterns of game text, once it is tidy. Each takes linear time."""

import re

from game.rules.tidying import CARD, LOST_MARK, SIGNS
from game.rules.variants import READABLE

# Whatever is no letter or digit can be no move: quotes, markup, punctuation, emoji, spaces.
_DECOR = r"[\W_]*+"
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_DASH = rf"\s?\\?[-=>~{LOST_MARK}][-=>~{LOST_MARK}\s]{{0,8}}+"
_ORDINAL = rf"[0-9]{{1,5}}[.):]{_DECOR}"
_MOVE = rf"(?:(?P<card>{CARD}){_DASH}(?P<column>[0-9]{{1,2}})|stock){_END}"
# Also a move that is mistyped, or cut by the end of the line.
_NEARLY_A_MOVE = (
    rf"(?:{CARD}(?:{_DASH}(?:[0-9]|$)| ?[0-9])|stock{_END}"
    rf"|(?:[0-9]{{1,2}}[a-z{SIGNS}]|[a-z][CDHS{SIGNS}]|[AJQK][a-z])[->][0-9]{{1,2}}{_END})"
)
_DIGITS = (
    rf"(?P<digits>[0-9]{{1,3}}(?P<mark>[ ,.'_·٬{LOST_MARK}])[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*"
    rf"|[0-9]{{1,2}}(?:,[0-9]{{2}})+,[0-9]{{3}}|[0-9]++){_END}(?![{SIGNS}]{_DASH}[0-9])"
)


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


# The longest first, since one name can start with another.
VARIANTS_BY_GROUP = sorted(READABLE.values(), key=lambda variant: -len(variant.name))
_NAMES = "|".join(
    f"({variant.name.replace('-', f'[-_ {LOST_MARK}]?')})" for variant in VARIANTS_BY_GROUP
)

DECOR = _pattern(_DECOR)
VARIANT = _pattern(rf"{_DECOR}(?:{_ORDINAL})?(?:{_NAMES})(?!(?a:[a-z]))")
DEAL_WORD = _pattern(rf"{_DECOR}deal")
NUMBER = _pattern(rf"{_DECOR}(?<![-.]){_DIGITS}")
MORE_DIGITS = _pattern(r"[-.,'_:/][0-9]")
TABLE_OPENING = _pattern(rf"[\W_]*?\[(?=[\s(]*+(?:{CARD}|[?/]|[^\[\]/]{{1,200}}/))")
RUN = _pattern(rf"{_DECOR}sting(?: run)?{_END}")
MOVE = _pattern(rf"(?:{_ORDINAL})?{_MOVE}")
RESULT = _pattern(
    rf"(?<=\()(?:daily[\W0-9]{{1,20}})?won\W+in\s(?:(?!{CARD}{_DASH}[0-9])[^()]){{1,90}}\)"
)
WORD = _pattern(rf"(?:{_ORDINAL}(?=\w))?(?P<word>[^\s,]*)")

STARTS_WITH_MOVE = _pattern(rf"{_DECOR}(?:{_ORDINAL})?{_NEARLY_A_MOVE}")
# Also a move's number or card, on a line of its own.
CONTINUATION = _pattern(rf"{STARTS_WITH_MOVE.pattern}|{_DECOR}(?:{_ORDINAL}|{CARD}{_DECOR})$")
OPEN_RESULT = _pattern(r"\((?:daily|won)[^()]{0,120}$")
NEARLY_A_MOVE = _pattern(_START + _NEARLY_A_MOVE)
CUT_MOVE = _pattern(rf"{_START}{CARD}{_DASH}$")
# What `show` and `solve` print under a game.
ANSWER = _pattern(rf"{_DECOR}(?:1:(?: \(| {CARD}|$)|(?:winnable|lost): )")

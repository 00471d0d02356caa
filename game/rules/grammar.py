"""The patterns of game text, once it is tidy. Each takes linear time."""

import re
from functools import cached_property

from game.rules.tidying import CARD, LOST_MARK, SIGNS
from game.rules.variants import VARIANTS

# Whatever is no letter or digit can be no move: quotes, markup, punctuation, emoji, spaces.
_DECOR = r"[\W_]*+"
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_DASH = rf"\s?\\?[-=>~{LOST_MARK}][-=>~{LOST_MARK}\s]{{0,8}}+"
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
    """Compiled when first used: most launches read no game text."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.source, re.IGNORECASE)

    def match(self, text: str, at: int = 0) -> re.Match[str] | None:
        return self._compiled.match(text, at)

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)

    def count(self, text: str) -> int:
        return sum(1 for _ in self._compiled.finditer(text))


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
TABLE_OPENING = _Pattern(rf"[\W_]*?\[(?=[\s(]*+(?:{CARD}|[?/]|[^\[\]/]{{1,200}}/))")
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
# What `show` and `solve` print under a game.
ANSWER = _Pattern(rf"{_DECOR}(?:1:(?: \(| {CARD}|$)|(?:winnable|lost): )")

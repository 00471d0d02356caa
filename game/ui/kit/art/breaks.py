"""Where a line may break: at a space, or in Japanese, which has none, between phrases."""

import re

# The scripts that are written in squares, with their own punctuation.
SQUARE = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"

# Kinsoku: no line starts with one of the first, or ends with one of the second.
_NEVER_FIRST = "、。，．・：；！？）」』】〜ー々…ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ)%,.:;!?"
_NEVER_LAST = "（「『【("
_HIRAGANA = "\u3041-\u309f"
# Hiragana carries the endings and particles, so a phrase ends where it gives way to another script.
_PHRASE_END = re.compile(
    f"(?:(?<=[{_HIRAGANA}])(?![{_HIRAGANA}])|(?<=[、。・：！？）])|(?<=.)(?=[（「]))"
    f"(?=[^{_NEVER_FIRST}])"
)


def phrases(word: str) -> list[str]:
    """The pieces of a text without spaces, between which a line breaks well."""
    return [word] if word.isascii() else _PHRASE_END.split(word)


def legal_cut(word: str, most: int) -> int:
    """Where to break a piece that is too long for a line, at or before `most` if possible."""
    legal = (
        cut
        for cut in range(most, 0, -1)
        if word[cut] not in _NEVER_FIRST and word[cut - 1] not in _NEVER_LAST
    )
    return next(legal, most)

"""Undoing what keyboards, chat and mail programs do to text, in linear time."""

import re
import unicodedata

from game.rules.cards import BY_NAME, SUIT_SIGNS, Card

SIGNS = "".join(SUIT_SIGNS.values())
CARD = rf"(?:10|[A2-9TJQK])[CDHS{SIGNS}]"
# What decoding leaves of a Windows-1252 dash, quote or no-break space.
LOST_MARK = "\ufffd"
# Stands for markup, which is ornament around a game but may mean something on a table's card.
_MARK = "*"

_SPECIAL = (
    dict(zip("♧♢♡♤❤", SIGNS + "♥", strict=True))
    | dict.fromkeys("−➖⁃─━ー", "-")
    | dict.fromkeys("▶►▸»›", ">")
    | dict.fromkeys("’ʼ´", "'")
    # Emoji that would be taken for letters, and blanks that count as letters.
    | dict.fromkeys("™ℹⓂ㊗㊙🈁🈂🈚🈯🈲🈳🈴🈵🈶🈷🈸🈹🈺🉐🉑", _MARK)
    | dict.fromkeys("\u115f\u1160\u3164\uffa0", " ")
    # Emoji selectors, the frame of a keycap, a joiner.
    | dict.fromkeys("\ufe0e\ufe0f\u20e3\u034f", "")
    | {"🔟": "10", "№": "#"}
)
_TAG = "b|i|u|s|p|q|br|em|li|tt|div|kbd|pre|code|span|quote|strong|spoiler|blockquote"
_MARKUP = (
    rf"(?ai)</?(?:{_TAG})(?: [a-z-]{{1,20}}=\"[^\"<>]{{0,200}}\"){{0,5}} ?/?>"
    rf"|\[/?(?:{_TAG})(?:=[^\[\]]{{1,40}})?\]|&(?:nbsp|quot|lt|gt|amp|#39);"
    r"|```(?:text|txt|plain|plaintext|console|sh|bash|shell)\b"
    # An emoji by its name, and smileys with a letter or digit in them.
    r"|:(?![a-z_]{0,30}(?:stock|wasp))[a-z][a-z_]{1,30}:|(?<!\S)(?:[:;]-?[DP]|<3)(?!\S)"
)
_TERMINAL_COLOUR = r"\x1b\[[0-9;]{0,20}[mK]"
# Unless it is an emoji, this is half a card. As a letter it cannot be passed over as ornament.
_LONE_SIGN = rf"(?<!\S)[{SIGNS}](?!\S)"
_MEANINGS = {"&lt;": "<", "&gt;": ">", "&nbsp;": " ", "<br>": " ", "<br/>": " ", "<br />": " "}
_MEANINGS |= {":clubs:": "♣", ":diamonds:": "♦", ":hearts:": "♥", ":spades:": "♠"}
_LETTERS = str.maketrans({sign: suit for suit, sign in SUIT_SIGNS.items()})
_CHARACTERS_KEPT = 4096


class _PlainCharacters(dict[int, str]):
    """Each character's plain form. Normalising a whole run of accents takes quadratic time."""

    def __missing__(self, code: int) -> str:
        plain = _SPECIAL.get(chr(code))
        if plain is None:
            plain = "".join(map(_plain, unicodedata.normalize("NFKC", chr(code))))
        if len(self) < _CHARACTERS_KEPT:
            self[code] = plain
        return plain


def _plain(char: str) -> str:
    match unicodedata.category(char):
        case "Cf":
            return ""
        case "Pd":
            return "-"
        case "Nd":
            return str(unicodedata.decimal(char))
        case "Sm" | "So" if "ARROW" in unicodedata.name(char, ""):
            return ">"
    return _SPECIAL.get(char, char)


_PLAIN_CHARACTERS = _PlainCharacters()


def tidy(text: str) -> str:
    """One line with single spaces, one kind of dash, arrow and digit, and nothing invisible."""
    text = re.sub(_LONE_SIGN, lambda found: found[0].translate(_LETTERS), text)
    text = re.sub(rf"(?<!\S){_TERMINAL_COLOUR}(?=\w)", _MARK, text)
    text = re.sub(_TERMINAL_COLOUR, "", text).translate(_PLAIN_CHARACTERS)
    return " ".join(re.sub(_MARKUP, lambda found: _MEANINGS.get(found[0], _MARK), text).split())


def card_named(word: str) -> Card | None:
    return BY_NAME.get(word.translate(_LETTERS).upper().replace("10", "T"))

"""Measures, draws and wraps text. Suit signs and Japanese come from outside the main font."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import pygame
from pygame import Surface

from game.i18n.language import PHRASE_BREAK
from game.paths import asset
from game.rules.cards import SUIT_SIGNS
from game.ui.kit.art.cache import cached, passing
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.suits import glyph

Weight = Literal["Regular", "Semibold", "Bold", "Black"]

CAP_HEIGHT = 0.655
# The scripts that are written in squares, with their own punctuation.
SQUARE = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
# No line of Japanese starts with one of the first, or ends with one of the second.
_NEVER_FIRST = "、。，．・：；！？）」』】〜ー々…ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ)%,.:;!?"
_NEVER_LAST = "（「『【("
_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
# The second is slow to compile, and is used only on text that reaches into those scripts.
_SIGNS, _SIGNS_AND_SQUARES = "([♣♦♥♠])", f"([♣♦♥♠]|[{SQUARE}]+)"
# Japanese fills its square, so at the same size it would dwarf the figures beside it.
_SQUARE_SIZE = 0.92
_SIGN_SIZE, _SIGN_ADVANCE = 0.72, 0.8
# A font forgets its letters when it is resized, so each is opened this many times.
_COPIES = 3


def font_file(weight: Weight, square: bool = False) -> Path:
    if square:
        return asset(f"fonts/NotoSansCJK-{'Regular' if weight == 'Regular' else 'Bold'}.otf")
    return Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"


@cache
def _open_font(weight: Weight, square: bool, _copy: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_file(weight, square))


def font(pixels: int, weight: Weight, square: bool = False) -> pygame.Font:
    """Sizes share a few objects, which saves memory. Use one before asking for another size."""
    size = max(1, round(pixels * _SQUARE_SIZE) if square else pixels)
    face = _open_font(weight, square, size % _COPIES)
    if face.point_size != size:
        face.point_size = size
    return face


def is_square(text: str) -> bool:
    """Whether it has any Japanese, or another script of that font."""
    return _reaches_squares(text) and any(piece not in _SUITS for piece in _pieces(text)[1::2])


def _reaches_squares(text: str) -> bool:
    return max(text, default="") >= SQUARE[0]


def _pieces(text: str) -> list[str]:
    """The runs of a line that each take one font, and its suit signs."""
    pattern = _SIGNS_AND_SQUARES if _reaches_squares(text) else _SIGNS
    return re.split(pattern, text.replace(PHRASE_BREAK, ""))


def _font_for(piece: str, pixels: int, weight: Weight) -> pygame.Font:
    return font(pixels, weight, True) if is_square(piece) else font(pixels, weight)


@lru_cache(maxsize=1024)
def text_width(text: str, pixels: int, weight: Weight) -> int:
    return sum(
        round(pixels * _SIGN_ADVANCE)
        if piece in _SUITS
        else _font_for(piece, pixels, weight).size(piece)[0]
        for piece in _pieces(text)
    )


def _line_image(text: str, pixels: int, weight: Weight, colour: Colour) -> Surface:
    face = font(pixels, weight)
    image = Surface((max(1, text_width(text, pixels, weight)), face.get_height()), pygame.SRCALPHA)
    x = 0
    for piece in _pieces(text):
        width = text_width(piece, pixels, weight)
        if piece in _SUITS:
            sign = glyph(_SUITS[piece], max(1, round(pixels * _SIGN_SIZE)), colour)
            top = face.get_ascent() - round((pixels * CAP_HEIGHT + sign.height) / 2)
            image.blit(sign, (x + width - sign.width, top))
        elif width:
            own = _font_for(piece, pixels, weight)
            image.blit(own.render(piece, True, colour), (x, face.get_ascent() - own.get_ascent()))
        x += width
    return image


text_image = cached(_line_image)
# For a figure that changes from frame to frame, as when a score counts.
passing_text = passing(_line_image)


@lru_cache(maxsize=256)
def cap_middle(pixels: int, weight: Weight) -> int:
    """How far below the top of a line's image the middle of its capitals lies."""
    return font(pixels, weight).get_ascent() - round(pixels * CAP_HEIGHT / 2)


@lru_cache(maxsize=256)
def wrap(text: str, pixels: int, weight: Weight, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for gap, word in _words(paragraph):
            if line and text_width(line + gap + word, pixels, weight) <= width:
                line += gap + word
                continue
            if line:
                lines.append(line)
            # A long file path has nowhere good to break.
            while len(word) > 1 and text_width(word, pixels, weight) > width:
                cut = max(1, len(word) * width // text_width(word, pixels, weight))
                while cut > 1 and text_width(word[:cut], pixels, weight) > width:
                    cut -= 1
                cut = _legal_cut(word, cut)
                lines.append(word[:cut])
                word = word[cut:]
            line = word
        lines.append(line)
    return tuple(lines)


def _words(paragraph: str) -> list[tuple[str, str]]:
    """Each word or Japanese phrase, with the space, if any, that comes before it."""
    return [
        ("" if index else " ", phrase)
        for word in paragraph.split(" ")
        for index, phrase in enumerate(word.split(PHRASE_BREAK))
    ]


def _legal_cut(word: str, most: int) -> int:
    """Where to break a word that is too long for a line, at or before `most` if possible."""
    legal = (
        cut
        for cut in range(most, 0, -1)
        if word[cut] not in _NEVER_FIRST and word[cut - 1] not in _NEVER_LAST
    )
    return next(legal, most)

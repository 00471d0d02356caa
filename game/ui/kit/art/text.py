"""Type. The font has no suit signs, so they are drawn in line with the words."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import pygame
from pygame import Surface

from game.rules.cards import SUIT_SIGNS
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.suits import suit_glyph

Weight = Literal["Regular", "Semibold", "Bold", "Black"]

CAP_HEIGHT = 0.655
_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_PIECES = re.compile("([♣♦♥♠])")
_SIGN_SIZE, _SIGN_ADVANCE = 0.72, 0.8

glyph = cached(suit_glyph)


@lru_cache(maxsize=32)
def font(pixels: int, weight: Weight) -> pygame.Font:
    pygame.font.init()
    path = Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"
    return pygame.Font(path, max(1, pixels))


@lru_cache(maxsize=1024)
def text_width(text: str, pixels: int, weight: Weight) -> int:
    return sum(
        round(pixels * _SIGN_ADVANCE) if piece in _SUITS else font(pixels, weight).size(piece)[0]
        for piece in _PIECES.split(text)
    )


@cached
def text_image(text: str, pixels: int, weight: Weight, colour: Colour) -> Surface:
    face = font(pixels, weight)
    image = Surface((max(1, text_width(text, pixels, weight)), face.get_height()), pygame.SRCALPHA)
    x = 0
    for piece in _PIECES.split(text):
        width = text_width(piece, pixels, weight)
        if piece in _SUITS:
            sign = glyph(_SUITS[piece], max(1, round(pixels * _SIGN_SIZE)), colour)
            top = face.get_ascent() - round((pixels * CAP_HEIGHT + sign.height) / 2)
            image.blit(sign, (x + width - sign.width, top))
        elif width:
            image.blit(face.render(piece, True, colour), (x, 0))
        x += width
    return image


def cap_middle(pixels: int, weight: Weight) -> int:
    """How far below the top of a line's image the middle of its capitals lies."""
    return font(pixels, weight).get_ascent() - round(pixels * CAP_HEIGHT / 2)


@lru_cache(maxsize=256)
def wrap(text: str, pixels: int, weight: Weight, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and text_width(f"{line} {word}", pixels, weight) <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            # A long file path has no spaces to break at.
            while len(word) > 1 and text_width(word, pixels, weight) > width:
                cut = max(1, len(word) * width // text_width(word, pixels, weight) - 2)
                lines.append(word[:cut])
                word = word[cut:]
            line = word
        lines.append(line)
    return tuple(lines)

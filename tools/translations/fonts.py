"""The part of Noto Sans CJK that the translations need, and the letters that no font has."""

from pathlib import Path
from typing import get_args

from fontTools import subset
from fontTools.ttLib import TTFont

from game.rules.cards import SUIT_SIGNS
from game.ui.kit.art.text import Weight, font_file, is_square

# Where Debian's and Ubuntu's fonts-noto-cjk puts them.
NOTO = Path("/usr/share/fonts/opentype/noto")

_JAPANESE_FACE = 0
# Initials can be any of these, and most corrections need no others.
_KANA = {
    *map(chr, range(0x3041, 0x3097)),
    *map(chr, range(0x30A1, 0x30FB)),
    *"、。・ー「」（）！？：",
}


def lacking(letters: set[str]) -> set[str]:
    """Those that the game cannot draw in some weight."""
    lacked: set[str] = set()
    for square in (False, True):
        wanted = {letter for letter in letters if is_square(letter) == square}
        for file in {font_file(weight, square) for weight in get_args(Weight)}:
            lacked |= wanted - _letters_of(file)
    return lacked - {"\n", *SUIT_SIGNS.values()}


def _letters_of(file: Path) -> set[str]:
    if not file.exists():
        return set()
    with TTFont(file, lazy=True) as font:
        return set(map(chr, font.getBestCmap()))


def cut(letters: set[str], noto: Path) -> None:
    options = subset.Options(font_number=_JAPANESE_FACE, layout_features=[], name_IDs=["*"])
    options.notdef_outline = options.desubroutinize = True
    for target in {font_file(weight, square=True) for weight in get_args(Weight)}:
        font = subset.load_font(noto / f"{target.stem}.ttc", options)
        subsetter = subset.Subsetter(options)
        subsetter.populate(text="".join(filter(is_square, letters | _KANA)))
        subsetter.subset(font)
        subset.save_font(font, target, options)

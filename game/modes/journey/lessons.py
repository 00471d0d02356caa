"""The lessons' tables, and the moves that each walks the player through."""

from typing import NamedTuple

from game.solver.goals import Goal, ReachScore

_SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
_HEARTS, _CLUBS, _DIAMONDS = (_SPADES.replace("S", suit) for suit in "HCD")


class Lesson(NamedTuple):
    """A small table that teaches one thing.

    The `marked` moves come first, and play is then free. With no `goal`, it ends in a win. One that
    `asks` opens with a question, and so has its choices marked.
    """

    table: str
    marked: str = ""
    variant: str = "scorpion"
    goal: Goal | None = None
    shows_hidden: bool = False
    asks: bool = False


# A variant's lesson has the variant's name.
LESSONS = {
    "pile": Lesson(
        "KH QH JH TH 9H 8H 7H / KS QS JS TS 9S 8S 7S 6S 6H / (4S) 5H 4H 5S / 3H 2H AH / 3S 2S AS"
        f" / {_DIAMONDS} / {_CLUBS} /",
        "6H-1 5H-1",
    ),
    "marks": Lesson(
        "KH QH JH / KS QS JS TS TH 9H / 9S / KD QD JC TC 9C / JD TD / KC QC / 9D /",
    ),
    "gap": Lesson(
        "7H 6H 5H KS QS JS / TS 9S 8S / KH QH JH TH 9H 8H / 4H 3H 2H AH / 7S 6S 5S 4S 3S 2S AS"
        f" / {_DIAMONDS} / {_CLUBS} /",
        "TS-1 KS-2",
    ),
    "knot": Lesson(
        f"KH QH JH TH 9H 8H 7H 6H 4H / 3H 5H / 2H AH / / {_SPADES} / {_DIAMONDS} / {_CLUBS} /",
        "3H-1",
    ),
    "order": Lesson(
        f"KS TS 9S / 8S QS JS / 7S 6S 5S 4S 3S 2S AS / / {_HEARTS} / {_DIAMONDS} / {_CLUBS} /",
        asks=True,
    ),
    "chain": Lesson(
        "KH QH JH TH / KS QS JS 9H / KD QD TS 9S / KC JD TD / 8H QC JC / 8D 8C TC 9C / 8S 9D /",
        "9H-1 TS-2",
        goal=ReachScore(300),
    ),
    "stock": Lesson(
        "KH QH JH TH 9H 8H / KS QS JS TS 9S 8S 7S / 5S 4S 3S 2S AS / 6H 5H 4H / 2H AH"
        f" / {_DIAMONDS} / {_CLUBS} / (3H) (6S) (7H)",
        "stock",
    ),
    "deal": Lesson(
        "KH QH JH TH 9H 8H / KS QS JS TS 9S 8S 7S 7H 6H 5H 4H 3H 2H AH / 5S 4S / 2S /"
        f" / {_DIAMONDS} / {_CLUBS} / (6S) (AS) (3S)",
        asks=True,
    ),
    "wasp": Lesson(
        "KH QH TH JH / 9H / / KS QS JS / TS 9S / KD QD JD TD 9D / KC QC JC TC 9C /",
        "JH-3",
        "wasp",
    ),
    "ring": Lesson(
        "KC 9C / 8C TC / JC QC / KD / QD JD TD 9D 8D / KS QS JS TS 9S 8S / KH QH JH TH 9H 8H /",
        "8C-1",
    ),
    "scorpion-ii": Lesson(
        "(QH) TS 9S / (KS) JD TD 9D / (KD) JH TH 9H / KH / QS JS / QD / KC QC JC TC 9C /",
        "TS-5",
        "scorpion-ii",
    ),
    "buried-home": Lesson(
        "(KC) JC / TC QC / 9C / KD QD JD / TD 9D / KS QS JS TS 9S / KH QH JH TH 9H /",
        "TC-1",
        shows_hidden=True,
    ),
    "three-blind-mice": Lesson(
        "KH QH JH / KS QS / TS 9S / 9H / KD QD JD TD 9D / KC QC / 9C / (TC) JC / / / TH JS",
        "TH-1",
        "three-blind-mice",
    ),
    "last-column": Lesson(
        "/ 9H / QC KC / KH JD TD KD QD / 9D / TH QH JH / JC TC 9C KS QS JS TS 9S /",
        "KS-1",
    ),
}

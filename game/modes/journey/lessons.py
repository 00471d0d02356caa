"""The lessons: each a small set table, and the moves that it walks the player through."""

from dataclasses import dataclass

from game.rules import Game, Move, parse_game
from game.rules.notation import parse_move
from game.store import Store
from game.store.progress import ProgressKind

_SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
_HEARTS, _CLUBS, _DIAMONDS = (_SPADES.replace("S", suit) for suit in "HCD")


@dataclass(frozen=True, slots=True)
class Lesson:
    """The `marked` moves come first and cannot be missed. Play is free after them."""

    id: str
    table: str
    marked: str = ""

    @property
    def game(self) -> Game:
        return parse_game(f"scorpion [{self.table}]")

    @property
    def marked_moves(self) -> tuple[Move, ...]:
        return tuple(map(parse_move, self.marked.split()))


_LESSONS = (
    Lesson(
        "pile",
        "KH QH JH TH 9H 8H 7H / KS QS JS TS 9S 8S 7S 6S 6H / (4S) 5H 4H 5S / 3H 2H AH / 3S 2S AS"
        f" / {_DIAMONDS} / {_CLUBS} /",
        "6H-1 5H-1",
    ),
    Lesson(
        "stock",
        "KH QH JH TH 9H 8H / KS QS JS TS 9S 8S 7S / 5S 4S 3S 2S AS / 6H 5H 4H / 2H AH"
        f" / {_DIAMONDS} / {_CLUBS} / (3H) (6S) (7H)",
        "stock",
    ),
    Lesson(
        "knot",
        f"KH QH JH TH 9H 8H 7H 6H 4H / 3H 5H / 2H AH / / {_SPADES} / {_DIAMONDS} / {_CLUBS} /",
        "3H-1",
    ),
    Lesson(
        "order",
        f"KS TS 9S / 8S QS JS / 7S 6S 5S 4S 3S 2S AS / / {_HEARTS} / {_DIAMONDS} / {_CLUBS} /",
    ),
    Lesson(
        "gap",
        "7H 6H 5H KS QS JS / TS 9S 8S / KH QH JH TH 9H 8H / 4H 3H 2H AH / 7S 6S 5S 4S 3S 2S AS"
        f" / {_DIAMONDS} / {_CLUBS} /",
        "TS-1 KS-2",
    ),
    Lesson(
        "deal",
        "KH QH JH TH 9H 8H / KS QS JS TS 9S 8S 7S 7H 6H 5H 4H 3H 2H AH / 5S 4S / 2S /"
        f" / {_DIAMONDS} / {_CLUBS} / (6S) (AS) (3S)",
    ),
)
LESSONS = {lesson.id: lesson for lesson in _LESSONS}
FIRST, KNOT = LESSONS["pile"], LESSONS["knot"]


def finished(store: Store) -> set[str]:
    standings = store.progress.all(ProgressKind.LESSON)
    return {id_ for id_ in LESSONS if id_ in standings and standings[id_].solved}


def first_unfinished(store: Store) -> Lesson | None:
    done = finished(store)
    return next((lesson for lesson in _LESSONS if lesson.id not in done), None)


def following(lesson: Lesson) -> Lesson | None:
    return next(iter(_LESSONS[_LESSONS.index(lesson) + 1 :]), None)

"""What the lessons say. The cards that they name are those of the tables in `play/lessons.py`."""

from typing import NamedTuple

from game.i18n.cards import card_label
from game.i18n.language import N_, _
from game.rules.cards import PACK, Naming


class _Script(NamedTuple):
    """A headline and a line under it for each step. The last stays until the win."""

    title: str
    steps: tuple[tuple[str, str], ...]
    moral: str


_YOUR_TURN = N_("Your turn")
_SCRIPTS = {
    "pile": _Script(
        N_("Moving a pile"),
        (
            (
                N_("Build down in suit"),
                N_("The {card_6H} goes on the {card_7H}. Click it, or drag it there."),
            ),
            (
                N_("Lift any face-up card"),
                N_("Whatever lies on the {card_5H} comes along, in any order."),
            ),
            (_YOUR_TURN, N_("An uncovered card turns up. Now build each suit from King to Ace.")),
        ),
        N_("Four suits, each from King down to Ace, win the game."),
    ),
    "stock": _Script(
        N_("The stock"),
        (
            (
                N_("Deal the stock"),
                N_("No card can move. The stock puts one card on each of columns 1, 2 and 3."),
            ),
            (_YOUR_TURN, N_("Find a home for the new cards, and finish both suits.")),
        ),
        N_("The stock is dealt only once, whenever you choose."),
    ),
    "knot": _Script(
        N_("Knots"),
        (
            (N_("This move looks harmless"), N_("Put the {card_3H} on the {card_4H}, and watch.")),
            (N_("Find a move that ties no knot"), N_("The {card_4H} needs the {card_5H} first.")),
            (_YOUR_TURN, N_("Nothing waits on itself now. Finish the suit.")),
        ),
        N_("Cards that wait on each other are a knot. One knot loses the game."),
    ),
    "order": _Script(
        N_("Which goes first?"),
        (
            (
                N_("The {card_TS} or the {card_8S}: which goes first?"),
                N_("Both must move. Look at what each would carry with it."),
            ),
            (
                N_("Right. Now finish the suit"),
                N_("Played first, the {card_8S} would carry off what the {card_TS} needs."),
            ),
        ),
        N_("Before you move a pile, see whether another card needs its last card."),
    ),
    "gap": _Script(
        N_("Empty columns"),
        (
            (
                N_("Empty a column"),
                N_("The {card_KS} goes on no card, so it blocks the {card_5H}. Make room for it."),
            ),
            (N_("Kings go in empty columns"), N_("In Scorpion, no other card may.")),
            (_YOUR_TURN, N_("The {card_5H} is uncovered. Finish both suits.")),
        ),
        N_("Every King needs a column of its own. Empty one early."),
    ),
    "deal": _Script(
        N_("When to deal"),
        (
            (
                N_("Deal now, or move first?"),
                N_("The stock will cover the last cards of columns 1, 2 and 3."),
            ),
            (
                N_("Right. Now deal, and finish both suits"),
                N_("Dealt first, the stock would cover the card that the {card_7H} needs."),
            ),
        ),
        N_("Make the moves that the stock would block, and then deal."),
    ),
}


def lesson_title(id: str) -> str:
    return _(_SCRIPTS[id].title)


def step_words(id: str, step: int, name: Naming = card_label) -> tuple[str, str]:
    steps, cards = _SCRIPTS[id].steps, {f"card_{card}": name(card) for card in PACK}
    headline, detail = steps[min(step, len(steps) - 1)]
    return _(headline).format(**cards), _(detail).format(**cards)


def moral_words(id: str) -> str:
    return _(_SCRIPTS[id].moral)


def place_words(number: int, count: int) -> str:
    return _("Lesson {number} of {count}").format(number=number, count=count)

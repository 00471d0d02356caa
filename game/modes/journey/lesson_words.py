"""What the lessons say. The cards that they name are those of the tables in `lessons.py`."""

from typing import NamedTuple

from game.i18n.cards import card_label
from game.i18n.language import N_, _
from game.rules.cards import PACK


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
    "marks": _Script(
        N_("The marks on the table"),
        (
            (
                N_("A green dot: this card can move"),
                N_("Play one of them. In a deal, the settings can turn these dots on."),
            ),
            (
                N_("Blue marks show a card’s partners"),
                N_("Point at any card to see its home, and the card that goes on it. Play on."),
            ),
            (
                N_("Gold shows where a card can go"),
                N_("Drag a card, and its place lights up. Finish the suits: here they stop at 9."),
            ),
        ),
        N_("A card’s home is the next card up in its suit. Point at a card to find it."),
    ),
    "chain": _Script(
        N_("Chains and the score"),
        (
            (
                N_("A card that reaches its home scores 20"),
                N_("Play the {card_9H}, and see what it uncovers."),
            ),
            (
                N_("Follow the card that you uncovered"),
                N_("The {card_TS} could not move before. That makes a chain, and scores double."),
            ),
            (
                N_("Keep the chain going, and score 300"),
                N_("Each link doubles the points again, up to ×16. Any other move starts afresh."),
            ),
        ),
        N_("An emptied column scores 100 and a suit 250, so save them for the end of a chain."),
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
    "ring": _Script(
        N_("Rings"),
        (
            (N_("A knot can run through several columns"), N_("Play the {card_8C}, and watch.")),
            (
                N_("Find a move that closes no ring"),
                N_("The {card_9C} needs the {card_TC} while that is still in another column."),
            ),
            (_YOUR_TURN, N_("Follow what each card needs, and finish the suits.")),
        ),
        N_("Ask what a card waits for, and what that waits for. If you come back, it is a ring."),
    ),
    "buried-home": _Script(
        N_("Buried homes"),
        (
            (
                N_("A face-down card can be part of a knot"),
                N_("Here the {card_KC} shows through its back. Play the {card_TC}, and watch."),
            ),
            (
                N_("Turn the card up first"),
                N_("The {card_JC} must leave the {card_KC}, while it still has somewhere to go."),
            ),
            (_YOUR_TURN, N_("Now finish both suits.")),
        ),
        N_("A card that lies on face-down ones must get away. Keep its home out of its pile."),
    ),
    "last-column": _Script(
        N_("The last empty column"),
        (
            (N_("Three Kings want one column"), N_("Give it to the {card_KS}, and watch.")),
            (
                N_("Choose a King that wins a column back"),
                N_("Once the {card_KC} has moved, the {card_QC} can follow it."),
            ),
            (_YOUR_TURN, N_("Before you fill a column, see where the next will come from.")),
        ),
        N_("Give the last empty column to the King that leads to another."),
    ),
    "wasp": _Script(
        N_("How Wasp differs"),
        (
            (
                N_("In Wasp, any card may take an empty column"),
                N_("The {card_TH} and the {card_JH} wait on each other. Park the {card_JH}."),
            ),
            (_YOUR_TURN, N_("That knot is undone. Finish both suits.")),
        ),
        N_("In Wasp an empty column unties a knot, so win one early and win it back."),
    ),
    "scorpion-ii": _Script(
        N_("How Scorpion II differs"),
        (
            (
                N_("Scorpion II hides fewer cards"),
                N_("Only columns 1, 2 and 3 start with face-down ones. Uncover the first."),
            ),
            (_YOUR_TURN, N_("Every other rule is the same. Turn up the rest, and finish.")),
        ),
        N_("The stock lands on those same three columns, so dig into them before you deal."),
    ),
    "three-blind-mice": _Script(
        N_("How Three Blind Mice differs"),
        (
            (
                N_("Ten columns, and a reserve in place of the stock"),
                N_("Its two cards lie face up, and can be played at any time. Play the {card_TH}."),
            ),
            (_YOUR_TURN, N_("Nothing goes back to the reserve. Finish the suits.")),
        ),
        N_("A reserve card is a home for another only once you have played it."),
    ),
}


def lesson_title(id: str) -> str:
    return _(_SCRIPTS[id].title)


def step_words(id: str, step: int) -> tuple[str, str]:
    steps, cards = _SCRIPTS[id].steps, {f"card_{card}": card_label(card) for card in PACK}
    headline, detail = steps[min(step, len(steps) - 1)]
    return _(headline).format(**cards), _(detail).format(**cards)


def moral_words(id: str) -> str:
    return _(_SCRIPTS[id].moral)

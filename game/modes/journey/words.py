"""What the Journey calls its lands, steps and goals."""

from game.i18n.cards import card_label, rank_label
from game.i18n.coaching import sentences
from game.i18n.formats import number_words
from game.i18n.language import N_, _, ngettext
from game.rules import Card, Position
from game.rules.cards import KING
from game.solver.goals import EmptyColumns, FinishSuit, FreeCard, Goal, ReachScore

_LANDS = {1: N_("Dunes"), 2: N_("Oasis"), 3: N_("Canyon"), 4: N_("Night trail"), 5: N_("The lair")}
# A phrase for each suit, since some languages inflect it.
_FINISH = {
    "C": N_("Finish the clubs"),
    "D": N_("Finish the diamonds"),
    "H": N_("Finish the hearts"),
    "S": N_("Finish the spades"),
}
_GOAL_ICONS = {
    FreeCard.name: "flag",
    EmptyColumns.name: "gap",
    FinishSuit.name: "cards",
    ReachScore.name: "flame",
}


def land_title(land: int) -> str:
    return _(_LANDS[land])


def goal_icon(goal: Goal) -> str:
    return _GOAL_ICONS[goal.name]


def goal_words(goal: Goal) -> str:
    match goal:
        case FreeCard(card):
            return _("Free the {card}").format(card=card_label(card))
        case EmptyColumns(count):
            words = ngettext("Empty {count} column", "Empty {count} columns", count)
            return words.format(count=count)
        case FinishSuit(suit):
            return _(_FINISH[suit])
        case ReachScore(points):
            words = ngettext("Score {points} point", "Score {points} points", points)
            return words.format(points=number_words(points))


def goal_detail(goal: Goal, start: Position) -> str:
    """What the goal means, and whatever is unusual about the table."""
    match goal:
        case FreeCard(card):
            home = card_label(Card(card.rank + 1, card.suit))
            words = _(
                "Put it on the {home}. Work backward: what is in the way, and what does that need?"
            )
            meaning = words.format(home=home)
        case EmptyColumns():
            meaning = _("They must be empty at the same time.") * (goal.target > 1)
        case FinishSuit():
            meaning = _("{king} down to {lowest}, alone in a column.").format(
                king=rank_label(KING), lowest=rank_label(start.lowest)
            )
        case ReachScore():
            meaning = _("A home scores 20, an emptied column 100 and a suit 250, times the chain.")
    return sentences(meaning, table_note(start))


def table_note(start: Position) -> str:
    if start.variant.any_card_fills_gap:
        return _("In Wasp, any card may take an empty column.")
    if any(start.hidden):
        return _("Face-down cards show, but must be uncovered to move.")
    return ""


def reached_words(moves: int, par: int, helped: bool) -> tuple[str, str]:
    took = ngettext("Done in {count} move.", "Done in {count} moves.", moves).format(count=moves)
    if helped:
        return took, _("With help, a challenge earns one star.")
    if moves <= par:
        return sentences(took, _("That is par!")), _("There is no shorter way.")
    more = ngettext(
        "It can be done in {count} move, for three stars.",
        "It can be done in {count} moves, for three stars.",
        par,
    )
    return took, more.format(count=par)


def step_title(number: int) -> str:
    return _("Step {number}").format(number=number)


def share_words(done: int, count: int) -> str:
    return _("{solved} of {count}").format(solved=number_words(done), count=number_words(count))


def star_share_words(stars: int, most: int) -> str:
    words = ngettext("{stars} of {most} star", "{stars} of {most} stars", most)
    return words.format(stars=number_words(stars), most=number_words(most))

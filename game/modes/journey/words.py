"""What the Journey calls its lands, steps and goals."""

from game.i18n.cards import card_label
from game.i18n.formats import number_words
from game.i18n.language import N_, _, ngettext
from game.rules.cards import Naming
from game.solver.goals import EmptyColumns, FinishSuit, FreeCard, Goal, ReachScore

_LANDS = {1: N_("Dunes"), 2: N_("Oasis"), 3: N_("Canyon"), 4: N_("Night trail"), 5: N_("The lair")}
# A phrase for each suit, since some languages inflect it.
_FINISH = {
    "C": N_("Finish the clubs"),
    "D": N_("Finish the diamonds"),
    "H": N_("Finish the hearts"),
    "S": N_("Finish the spades"),
}
GOAL_ICONS = {
    FreeCard.name: "home",
    EmptyColumns.name: "gap",
    FinishSuit.name: "cards",
    ReachScore.name: "flame",
}


def land_title(land: int) -> str:
    return _(_LANDS[land])


def goal_icon(goal: Goal) -> str:
    return GOAL_ICONS[goal.name]


def goal_words(goal: Goal, name: Naming = card_label) -> str:
    match goal:
        case FreeCard(card):
            return _("Free the {card}").format(card=name(card))
        case EmptyColumns(count):
            words = ngettext("Empty {count} column", "Empty {count} columns", count)
            return words.format(count=count)
        case FinishSuit(suit):
            return _(_FINISH[suit])
        case ReachScore(points):
            words = ngettext("Score {points} point", "Score {points} points", points)
            return words.format(points=number_words(points))

"""How deals are named."""

from game.i18n.cards import level_title, variant_title
from game.i18n.formats import day_words
from game.i18n.language import N_, _, ngettext
from game.play.deals import Deal
from game.rules import Variant
from game.rules.levels import ANY, EASY, HARD, LEVELS_AND_ANY, MEDIUM

_LAYOUTS = {
    "scorpion": N_("Seven columns, 12 cards face down, and a stock. Kings fill the gaps."),
    "wasp": N_("Seven columns, 9 cards face down, and a stock. Any card fills a gap."),
    "scorpion-ii": N_("Seven columns, 9 cards face down, and a stock. Kings fill the gaps."),
    "three-blind-mice": N_("Ten columns, 9 cards face down, and a reserve. Kings fill the gaps."),
}
_LEVELS = {
    EASY: N_("Winnable, and forgiving: natural moves usually get there."),
    MEDIUM: N_("Winnable. It takes some looking ahead."),
    HARD: N_("Winnable, but only just. It can take luck, or undo."),
}
_SHUFFLES = {
    "scorpion": N_("A plain shuffle. About one in eight can be won."),
    "wasp": N_("A plain shuffle. Most can be won, but not all."),
    "scorpion-ii": N_("A plain shuffle. About one in five can be won."),
    "three-blind-mice": N_("A plain shuffle. About one in five can be won."),
}


def level_choices() -> dict[str, str]:
    return {level: level_title(level) for level in LEVELS_AND_ANY}


def deal_words(deal: Deal) -> str:
    variant = variant_title(deal.variant)
    if deal.daily:
        return _("{variant} daily of {day}").format(variant=variant, day=day_words(deal.daily))
    return _("{variant} #{number}").format(variant=variant, number=deal.number)


def loss_warning(deal: Deal) -> str:
    """Warns that an attempt will be a loss. It names the deal, which may not be on the table."""
    return _("Your unfinished {deal} will count as a loss.").format(deal=deal_words(deal))


def stars_words(stars: int) -> str:
    return ngettext("{count} star", "{count} stars", stars).format(count=stars)


def layout_words(variant: Variant) -> str:
    return _(_LAYOUTS[variant.name]) if variant.name in _LAYOUTS else ""


def level_words(variant: Variant, level: str, fair: bool) -> str:
    """Describes a level.

    `fair` says that the next Hard deal is one that careful play often wins.
    """
    if level == ANY:
        return _(_SHUFFLES.get(variant.name, N_("A plain shuffle. It may have no win.")))
    if level == HARD and fair:
        return _("Hard but fair: careful play usually wins, and careless play does not.")
    return _(_LEVELS[level])

"""How deals are named."""

from game.play.deals import Deal
from game.rules.levels import LEVELS_AND_ANY
from game.text.cards import level_title, variant_title
from game.text.formats import day_words
from game.text.language import _


def level_choices() -> dict[str, str]:
    return {level: level_title(level) for level in LEVELS_AND_ANY}


def deal_words(deal: Deal) -> str:
    variant = variant_title(deal.variant)
    if deal.daily:
        return _("{variant} daily of {day}").format(variant=variant, day=day_words(deal.daily))
    return _("{variant} #{number}").format(variant=variant, number=deal.number)


def loss_warning(deal: Deal) -> str:
    """It names the game, since the one on the table may be practice."""
    return _("Your unfinished {deal} will count as a loss.").format(deal=deal_words(deal))

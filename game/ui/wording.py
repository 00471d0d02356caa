"""How dates and deals are named on the screen."""

from datetime import date

from game.play.deals import Deal


def day_words(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def deal_words(deal: Deal) -> str:
    if deal.daily:
        return f"{deal.variant.title} daily of {day_words(deal.daily)}"
    return f"{deal.variant.title} #{deal.number}"


def loss_warning(deal: Deal) -> str:
    """It names the game, since the one on the table may be practice."""
    return f"Your unfinished {deal_words(deal)} will count as a loss."

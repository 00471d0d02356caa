"""How Sting runs are named and summed up."""

from game.i18n.formats import day_words, number_words
from game.i18n.language import _, ngettext
from game.modes.sting.runs import LIVES
from game.store import Run


def run_words(run: Run) -> str:
    if run.daily:
        return _("Daily run, {day}").format(day=day_words(run.daily))
    return _("Run #{number}").format(number=run.number)


def ending_words(run: Run) -> str:
    if run.stings >= LIVES:
        return _("Stung out!")
    return _("Time’s up!") if run.seconds <= 0 and not run.untimed else _("Run over")


def lives_words(lives: int) -> str:
    return ngettext("{count} life left", "{count} lives left", lives).format(count=lives)


def cleared_words(deals: int) -> str:
    words = ngettext("{count} deal cleared", "{count} deals cleared", deals)
    return words.format(count=number_words(deals))


def seconds_gained_words(seconds: float) -> str:
    return _("+{seconds} s").format(seconds=round(seconds))


def standing_words(run: Run, top: list[Run]) -> str:
    """Where a finished run stands, or how far it fell short of the next place."""
    ids = [each.id for each in top]
    if run.id == ids[0]:
        return _("Your best run!")
    above = top[ids.index(run.id) - 1] if run.id in ids else top[-1]
    short = above.score - run.score + 1
    words = ngettext(
        "{points} point short of place {place}", "{points} points short of place {place}", short
    )
    return words.format(points=number_words(short), place=top.index(above) + 1)

"""Words that the menu shares with other pages."""

import math
from datetime import UTC, datetime, time, timedelta

from game.i18n.formats import clock_words, number_words
from game.i18n.language import N_, _, ngettext
from game.rules import Variant
from game.rules.notation import format_time
from game.store import Attempt

_TAGLINES = {
    "scorpion": N_("Four suits, King to Ace. Mind the sting."),
    "wasp": N_("Scorpion’s kinder cousin: any card fills a gap."),
    "scorpion-ii": N_("Fewer cards hidden, and the same sting."),
    "three-blind-mice": N_("Ten columns, and two cards in reserve."),
}


def tagline(variant: Variant) -> str:
    return _(_TAGLINES.get(variant.name, _TAGLINES["scorpion"]))


def attempt_state(attempt: Attempt, with_clock: bool) -> str:
    move = _("Move {number}").format(number=number_words(attempt.game.cursor))
    return f"{move} · {format_time(attempt.seconds)}" if with_clock else move


def streak_words(days: int) -> str:
    words = ngettext("{count} day running", "{count} days running", days)
    return words.format(count=number_words(days))


def left_today_words(tasks: int) -> str:
    words = ngettext("{count} left today", "{count} left today", tasks)
    return words.format(count=tasks) if tasks else _("All done today")


def change_words(now: datetime) -> str:
    """When the daily changes, by the player's own clock; in the last hour, a countdown."""
    midnight = datetime.combine(now.astimezone(UTC).date() + timedelta(days=1), time(), UTC)
    if (minutes := math.ceil((midnight - now).total_seconds() / 60)) < 60:
        return _("New in {minutes} min").format(minutes=minutes)
    return _("New at {time}").format(time=clock_words(midnight.astimezone()))

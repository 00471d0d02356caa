"""What is said of a win."""

from game.i18n.cards import variant_title
from game.i18n.formats import number_words
from game.i18n.language import _, ngettext
from game.play.mode import Win
from game.rules.notation import format_time


def beats_the_best(win: Win) -> bool:
    return not win.assisted and win.to_beat is not None and win.score > win.to_beat


def score_remark(win: Win, counted: bool) -> str:
    if not counted:
        return _("Practice games are not counted.")
    if win.assisted:
        return _("An assisted win sets no record.")
    if win.to_beat is None:
        return _("Your best on this deal")
    words = (
        _("A new best! It was {score}.") if beats_the_best(win) else _("Your best here is {score}.")
    )
    return words.format(score=number_words(win.to_beat))


def _counted(words: str, count: int) -> str:
    return words.format(count=number_words(count))


def time_remark(win: Win, best_seconds: float | None) -> str:
    if win.best_time:
        return _("A new best time!")
    if best_seconds is None:
        return ""
    words = _("Your best time at {variant} is {time}.")
    return words.format(variant=variant_title(win.game.variant), time=format_time(best_seconds))


def win_facts(win: Win, moves: int, chain: int, daily_streak: int) -> str:
    facts = [format_time(win.seconds)]
    facts.append(_counted(ngettext("{count} move", "{count} moves", moves), moves))
    if chain > 1:
        facts.append(_counted(_("Chain of {count}"), chain))
    if daily_streak > 1:
        words = ngettext("{count} day running", "{count} days running", daily_streak)
        facts.append(_counted(words, daily_streak))
    elif win.streak > 1:
        words = ngettext("{count} win in a row", "{count} wins in a row", win.streak)
        facts.append(_counted(words, win.streak))
    return "  ·  ".join(facts)

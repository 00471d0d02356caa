"""How runs, boards, charms and twists are named and summed up."""

from game.i18n.cards import suit_name
from game.i18n.formats import day_words, number_words
from game.i18n.language import _, ngettext
from game.modes.sting.charms import CHARMS
from game.modes.sting.ledger import Firing
from game.modes.sting.records import RunRecord
from game.modes.sting.run import Act, Ending, Run
from game.modes.sting.standing import BOARDS_TO_WIN, Effect, Power
from game.modes.sting.twists import TWISTS


def run_words(record: RunRecord) -> str:
    if record.daily:
        return _("Daily run, {day}").format(day=day_words(record.daily))
    return _("Run #{number}").format(number=record.number)


def board_words(stage: int) -> str:
    if stage < BOARDS_TO_WIN:
        return _("Board {place} of {all}").format(place=stage + 1, all=BOARDS_TO_WIN)
    return _("Board {place}").format(place=stage + 1)


def ending_words(run: Run) -> str:
    """How the run ended, whether or not it had been won by then."""
    match run.ending:
        case Ending.STUNG:
            return _("Stung out!")
        case Ending.TIME:
            return _("Time’s up!")
        case Ending.VENOM:
            return _("The venom wins")
    return _("Run over")


def venom_words() -> str:
    return _("From here on, venom takes a life after every third board, and none comes back.")


def lives_words(lives: int) -> str:
    return ngettext("{count} life left", "{count} lives left", lives).format(count=lives)


def cleared_words(record: RunRecord) -> str:
    count = record.deals
    if record.old:
        words = ngettext("{count} deal cleared", "{count} deals cleared", count)
    else:
        words = ngettext("{count} board cleared", "{count} boards cleared", count)
    return words.format(count=number_words(count))


def seconds_words(seconds: float) -> str:
    """Seconds gained or lost, with their sign."""
    signed = f"{round(seconds):+}".replace("-", "−")
    return _("{seconds} s").format(seconds=signed)


def power_named(id: str) -> Power:
    return CHARMS[id] if id in CHARMS else TWISTS[id]


def power_words(id: str) -> str:
    """A charm's or twist's name, and what it does."""
    power = power_named(id)
    return _("{name}: {what}").format(name=_(power.name), what=_(power.line))


def effect_words(effect: Effect) -> str:
    """A few signs for what a charm has just done, or nothing if it only prevented something."""
    if effect.points:
        return f"+{number_words(effect.points)}"
    if effect.times != 1:
        whole = effect.times == int(effect.times)
        return f"×{effect.times:.0f}" if whole else f"+{effect.times - 1:.0%}"
    return seconds_words(effect.seconds) if effect.seconds else ""


def fired_words(firings: tuple[Firing, ...]) -> str:
    """For a screen reader: the names of the charms that fired."""
    return ", ".join(dict.fromkeys(_(power_named(firing.id).name) for firing in firings))


def order_words(suits: str) -> str:
    return _("Finish in this order: {suits}").format(suits=", ".join(map(suit_name, suits)))


def top_ten_words(untimed: bool) -> str:
    return _("Top ten, no clock") if untimed else _("Top ten")


def standing_words(record: RunRecord, top: list[RunRecord]) -> str:
    """Where a finished run stands, or how far it fell short of the next place."""
    if not (record.ranked or record.old):
        return _("Not ranked: you had played this run before")
    ids = [each.id for each in top]
    if not top or record.id == ids[0]:
        return _("Your best run!")
    above = top[ids.index(record.id) - 1] if record.id in ids else top[-1]
    short = above.score - record.score + 1
    words = ngettext(
        "{points} point short of place {place}", "{points} points short of place {place}", short
    )
    return words.format(points=number_words(short), place=top.index(above) + 1)


def knots_words(knots: int) -> str:
    words = ngettext("{count} move ties a knot", "{count} moves tie a knot", knots)
    return words.format(count=knots) if knots else _("No move ties a knot")


def board_cleared_words(run: Run) -> str:
    return _("Board {place} cleared!").format(place=run.standing.stage)


def cost_words(run: Run) -> str:
    """What the losing move that the run has just logged cost."""
    if run.change.lives:
        stung = _("Stung! {lives}.").format(lives=lives_words(run.standing.lives))
        return ending_words(run) if run.ending else stung
    if run.change.firings:
        return _("{charm} warns you: no sting this time.").format(
            charm=fired_words(run.change.firings)
        )
    return _("A card stings only once a board.") if run.log[-1].act is Act.KNOT else _("No sting.")


def untimed_words() -> str:
    """For a screen reader."""
    return _("For an untimed run, turn on “No clock, ranked apart”.")

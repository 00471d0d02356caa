"""Trophies and monthly badges: how near the player is to each, and which are newly earned."""

from typing import TYPE_CHECKING, NamedTuple

from game.i18n import _, ngettext
from game.i18n.formats import month_words
from game.i18n.trophies import tier_words, trophy_title, unlock_words
from game.modes.journey import trail
from game.play.session import Session
from game.scenes.badges import GOLD_TIER, MonthBadge, StarsByDay, badge_id, read_badges, read_stars
from game.store import Achievement, Settings, Trophy

if TYPE_CHECKING:
    from game.ui.kit.host import Host

TrophyOrBadge = Trophy | MonthBadge


class CabinetFacts(NamedTuple):
    achievements: list[Achievement]
    settings: Settings


def gather_cabinet(session: Session) -> CabinetFacts:
    return CabinetFacts(read_achievements(session, read_stars(session)), session.settings)


def read_achievements(session: Session, stars: StarsByDay) -> list[Achievement]:
    """Progress toward every trophy. The store measures some, and the rest are measured here."""
    tiers = [badge.tier for badge in read_badges(session, stars).values()]
    journey = trail.figures(session.store.progress)
    measured = {
        "full-days": sum(map(all, stars.values())),
        "gold-month": tiers.count(GOLD_TIER),
        "twelve-months": sum(map(bool, tiers)),
        "first-land": journey.lands_done,
        "last-land": journey.lands_done,
        "at-par": journey.at_par,
        "journey-stars": journey.stars,
    }
    return session.store.achievements(session.now(), measured)


def collect_awards(session: Session) -> list[TrophyOrBadge]:
    """Stores for good all that has been earned, and returns what is new, the best first."""
    earned, stars = session.store.earned, read_stars(session)
    kept, new = earned.ids(), dict[str, TrophyOrBadge]()
    for badge in read_badges(session, stars).values():
        if badge.tier:
            new[badge_id(badge.month, badge.tier)] = badge
    trophies = [each.trophy for each in read_achievements(session, stars) if each.earned]
    new |= {each.id: each for each in sorted(trophies, key=lambda t: not (t.back or t.theme))}
    new = {id: award for id, award in new.items() if id not in kept}
    earned.add(*new)
    return list(new.values())


def awards_words(awards: list[TrophyOrBadge]) -> str:
    first, others = awards[0], len(awards) - 1
    if isinstance(first, Trophy):
        words = _("New trophy: {name}").format(name=trophy_title(first))
    else:
        words = f"{tier_words(first.tier)} · {month_words(first.month)}"
    more = ngettext("{award}, and {count} more", "{award}, and {count} more", others)
    words = more.format(award=words, count=others) if others else words
    unlock = unlock_words(first) if isinstance(first, Trophy) else ""
    return f"{words} · {unlock}" if unlock else words


def announce_awards(host: "Host") -> None:
    """Tells of whatever was earned since the last look. In Calm it is only stored."""
    if (awards := collect_awards(host.session)) and not host.session.settings.calm:
        host.say(awards_words(awards), 6)
        host.sounds.play("trophy")

"""What the Today page shows: a day's five tasks, and how every day and month has gone."""

from datetime import date, datetime
from typing import NamedTuple

from game.i18n import N_, _
from game.i18n.cards import level_title, variant_title
from game.modes.journey import challenges
from game.modes.journey.words import goal_icon, goal_words
from game.modes.sting.boards import daily_run
from game.modes.sting.records import Runs
from game.play.deals import daily_deal
from game.play.session import Session
from game.rules import Variant
from game.scenes.badges import DEAL, NO_STARS, RUN, MonthBadge, StarsByDay, read_badges, read_stars
from game.store import Dailies, DailyMark
from game.ui import routes

_CHALLENGE_NAMES = N_("Easy challenge"), N_("Medium challenge"), N_("Hard challenge")


class DailyTask(NamedTuple):
    id: str
    title: str
    detail: str
    icon: str
    stars: int
    done: bool
    route: routes.Route


class TodayFacts(NamedTuple):
    """What the Today page shows. `tasks` are those of the chosen `day`.

    `dailies` and the deal's task are of one variant. The stars and badges count all variants.
    """

    variant: Variant
    now: datetime
    today: date
    day: date
    tasks: list[DailyTask]
    stars: StarsByDay
    dailies: Dailies
    badges: dict[date, MonthBadge]

    @property
    def left(self) -> list[DailyTask]:
        return [task for task in self.tasks if not task.done]

    def badge(self, month: date) -> MonthBadge:
        return self.badges.get(month, MonthBadge(month))


def gather_today(session: Session, variant: Variant, day: date | None = None) -> TodayFacts:
    now, today, stars = session.now(), session.today(), read_stars(session)
    day, dailies = min(day or today, today), session.store.dailies(variant, now)
    won = stars.get(day, NO_STARS)
    tasks = [_deal_task(session, variant, day, won[DEAL]), *_challenge_tasks(day, won)]
    tasks.append(_run_task(session, day, won[RUN]))
    return TodayFacts(variant, now, today, day, tasks, stars, dailies, read_badges(session, stars))


def _deal_task(session: Session, variant: Variant, day: date, stars: int) -> DailyTask:
    deal, store = daily_deal(variant, day), session.store
    dailies = store.dailies(variant, session.now())
    done, state = day in dailies.stars, level_title(deal.level)
    if any(deal.is_in(attempt.game) for attempt in store.under_way()):
        state = _("Under way")
    elif done:
        on_the_day = dailies.marks[day] is DailyMark.ON_THE_DAY
        state = _("Won on the day") if on_the_day else _("Won another day")
    elif stars:
        state = _("Stars from another variant")
    elif day in dailies.marks:
        state = _("Tried")
    detail = f"{variant_title(variant)} · {state}"
    return DailyTask("deal", _("Daily deal"), detail, "cards", stars, done, routes.OpenDeal(deal))


def _challenge_tasks(day: date, won: tuple[int, ...]) -> list[DailyTask]:
    tasks = []
    for place, challenge in enumerate(challenges.of_the_day(day), 1):
        par = _("Par {moves}").format(moves=challenge.par)
        detail, goal = f"{_(_CHALLENGE_NAMES[place - 1])} · {par}", challenge.goal
        route = routes.OpenMode("journey", f"challenge:{challenge.id}")
        id, stars = f"challenge-{place}", won[place]
        tasks.append(
            DailyTask(id, goal_words(goal), detail, goal_icon(goal), stars, stars > 0, route)
        )
    return tasks


def _run_task(session: Session, day: date, stars: int) -> DailyTask:
    number, under_way = daily_run(day), Runs(session.store.database).under_way()
    begun = under_way and under_way.number == number
    detail = _("Under way") if begun else _("A star for every three boards")
    route = routes.OpenMode("sting", str(number))
    return DailyTask("run", _("Sting run"), detail, "sting", stars, stars > 0, route)

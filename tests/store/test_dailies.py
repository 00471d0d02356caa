import os
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from game.rules import SCORPION, WASP, Game
from game.solver.catalogue import daily_deal
from game.store import DailyMark
from tests.store.samples import NOON, lost, playing, sql, won

DAY = NOON.date()
LOS_ANGELES, KIRITIMATI = "PST8PDT,M3.2.0,M11.1.0", "<+14>-14"


@pytest.fixture
def live_in():
    if os.name != "posix":
        pytest.skip("needs time.tzset")
    with pytest.MonkeyPatch.context() as patch:
        yield lambda zone: (patch.setenv("TZ", zone), time.tzset())
    time.tzset()


def july(day, hour):
    """By the local clock."""
    return datetime(2026, 7, day, hour).astimezone(UTC)


def win_at(store, *moments):
    for moment in moments:
        store.save(won(started=moment, daily=moment.date()))


@pytest.mark.parametrize(("today", "streak"), [(2, 1), (3, 0), (4, 2), (5, 2), (6, 0)])
def test_the_daily_streak(store, live_in, today, streak):
    live_in("UTC")
    win_at(store, july(1, 12), july(4, 12))
    store.save(won(started=july(3, 12), daily=date(2026, 7, 2)))
    store.save((lost if today == 3 else won)(started=july(3, 12), daily=date(2026, 7, 3)))
    assert store.dailies(SCORPION, july(today, 13)).streak == streak


@pytest.mark.parametrize("release", [1, 2])
def test_a_streak_goes_on_to_the_players_next_day(store, live_in, release):
    live_in(LOS_ANGELES)
    win_at(store, july(6, 9))
    assert store.dailies(SCORPION, july(7, 18)).streak == 1
    win_at(store, july(7, 19))
    if release == 1:
        sql(store.folder, "UPDATE attempts SET local_day = NULL")
    else:
        now = july(7, 20)
        live_in("UTC")
        assert store.dailies(SCORPION, now).streak == 2
        live_in(LOS_ANGELES)
    dailies = store.dailies(SCORPION, july(7, 20))
    assert (dailies.streak, list(dailies.marks.values())) == (2, [DailyMark.ON_THE_DAY] * 2)
    assert store.report(SCORPION, july(7, 20)).splits["daily"].streak == 2
    over = store.dailies(SCORPION, july(9, 18))
    assert (over.streak, over.best_streak) == (0, 2)


@pytest.mark.parametrize(
    ("zone", "second", "streak"),
    [(LOS_ANGELES, (8, 9), 1), (KIRITIMATI, (7, 15), 2), (KIRITIMATI, (6, 15), 2)],
)
def test_only_a_day_missed_by_both_clocks_breaks_a_streak(store, live_in, zone, second, streak):
    live_in(zone)
    win_at(store, july(6, 9), july(*second))
    assert store.dailies(SCORPION, july(*second)).streak == streak


def test_the_statistics_show_the_calendars_streak(store):
    """Three daily wins in a row, none of them on its day."""
    for back in (1, 2, 3):
        store.save(won(daily=DAY - timedelta(back)))
    row = store.report(SCORPION, NOON).splits["daily"]
    assert (row.won, row.streak, row.best_streak) == (3, 0, 0)


def test_tomorrows_daily_won_today_is_credited_when_its_day_comes(store):
    tomorrow = DAY + timedelta(1)
    store.save(won(game=Game.start(SCORPION, daily_deal(SCORPION, tomorrow))))
    assert store.dailies(SCORPION, NOON).marks == {}
    dailies = store.dailies(SCORPION, NOON + timedelta(1))
    assert (dailies.marks, dailies.stars) == ({tomorrow: DailyMark.LATER}, {tomorrow: 2})
    assert store.dailies(WASP, NOON + timedelta(1)).marks == {}
    assert store.report(SCORPION, NOON + timedelta(1)).splits["daily"].won == 1
    assert store.history(None, None, 0, 1)[0].daily == tomorrow


def test_the_calendar_has_each_days_most_stars(store):
    store.save(playing(daily=DAY))
    assert store.dailies(SCORPION, NOON).stars == {}
    store.save(won(daily=DAY, assisted=True))
    best = store.save(won(daily=DAY, undone=()))
    store.save(won(daily=DAY, assisted=True))
    assert store.dailies(SCORPION, NOON).stars == {DAY: 2}
    store.save_audit(best.id, [], True)
    assert store.dailies(SCORPION, NOON).stars == {DAY: 3}

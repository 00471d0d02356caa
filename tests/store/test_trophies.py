from datetime import timedelta

import pytest

from game.i18n.looks import back_title, theme_title
from game.i18n.trophies import progress_words, trophy_description, trophy_title, unlock_words
from game.rules import VARIANTS, WASP, Game
from game.rules.score import tallies
from game.store import TROPHIES, ProgressKind, Store
from game.store.trophies import JOURNEY_SHELF, TODAY_SHELF
from tests.store.samples import NOON, WINNING, lost, playing, sql, won
from tests.support.sting import save_run


def have(store):
    return {each.trophy.id: each.have for each in store.achievements(NOON) if each.have}


def earned(store):
    return {each.trophy.id for each in store.achievements(NOON) if each.earned}


def test_losing_and_help_earn_next_to_nothing(store):
    store.save(playing())
    assert have(store) == {}
    for _ in range(9):
        store.save(won(9, level="hard", assisted=True, flawless=True))
    store.save(lost())
    assert have(store) == {"win-scorpion": 1}


def test_one_good_win(store):
    store.save(won(179, level="hard", undone=(), flawless=True))
    tally = tallies(WINNING)[-1]
    assert {"win-scorpion", "unaided", "flawless", "flawless-hard", "swift"} <= earned(store)
    assert not {"win-wasp", "wild", "comeback", "climber", "long-chain"} & earned(store)
    progress = have(store)
    assert (progress["long-chain"], progress["high-score"]) == (tally.longest_chain, tally.score)
    assert progress["climber"] == progress["all-rounder"] == progress["streak"] == 1


def test_every_trophy_of_deals_runs_and_puzzles_can_be_earned(store):
    store.save(lost())
    for back in range(30):
        day = NOON - timedelta(back)
        level = ("easy", "medium", "hard", "any")[back % 4]
        store.save(won(started=day, daily=day.date(), level=level, undone=(), flawless=True))
    for variant in VARIANTS.values():
        store.save(won(game=Game.start(variant, 1), level="hard"))
    sql(store.folder, "UPDATE attempts SET score = 99999, longest_chain = 20 WHERE number = 1")
    for number in range(25):
        save_run(
            store, number, deals=9, won=True, finished=True, daily=NOON.date() - timedelta(number)
        )
    for kind in ProgressKind:
        for number in range(25):
            store.progress.record_try(kind, str(number), True, NOON)
    others = {trophy.id for trophy in (*TODAY_SHELF, *JOURNEY_SHELF)}
    assert earned(store) >= {trophy.id for trophy in TROPHIES} - others
    assert earned(store) & others == {"daily-week", "daily-month", "scholar", "sharp-eye", "wiser"}


def test_what_falls_just_short(store):
    for attempt in (*[won(180, level="easy")] * 4, won(assisted=True), won(180, level="easy")):
        store.save(attempt)
    store.save(lost())
    store.save(won(180, game=Game.start(WASP, 5), level="easy"))
    save_run(store, 1, deals=4, stings=1, finished=True)
    save_run(store, 2, deals=3)
    for solved in (False, True):
        store.progress.record_try(ProgressKind.PUZZLE, "a", solved, NOON)
    progress = have(store)
    assert (progress["streak"], progress["sting-master"], progress["climber"]) == (4, 4, 1)
    assert not {"swift", "comeback", "sting-untouched", "sharp-eye", "flawless"} & set(progress)


def test_a_run_with_no_clock_earns_nothing(store):
    sql(store.folder, "INSERT INTO runs (untimed, deals, stings, finished) VALUES (1, 9, 0, 1)")
    assert have(store) == {}


def test_a_reset_keeps_what_was_earned_even_if_nobody_has_looked(data_folder):
    with Store.open(data_folder) as store:
        store.save(won(179, level="hard", undone=(), flawless=True))
        store.earned.add("month-2026-07-gold")
        store.reset()
    with Store.open(data_folder) as store:
        assert {"win-scorpion", "flawless-hard", "swift"} <= earned(store)
        assert "month-2026-07-gold" in store.earned.ids()
        assert "climber" not in have(store)


def test_trophies_have_names_of_their_own_and_unlock_different_things():
    assert len(set(map(trophy_title, TROPHIES))) == len(TROPHIES)
    assert len(set(map(trophy_description, TROPHIES))) == len(TROPHIES)
    unlocks = [(each.back, each.theme) for each in TROPHIES if unlock_words(each)]
    assert len(set(unlocks)) == len(unlocks) == 9
    assert all(back_title(back) if back else theme_title(theme) for back, theme in unlocks)
    assert not {theme for _, theme in unlocks} & {
        "emerald",
        "midnight",
        "claret",
        "dune",
        "contrast",
    }


@pytest.mark.parametrize(
    ("id_", "description", "progress"),
    [
        ("swift", "Win in under 3:00 without help.", "0 of 1"),
        ("sting-master", "Clear 8 boards in a timed Sting run.", "2 of 8"),
    ],
)
def test_a_trophy_in_words(store, id_, description, progress):
    save_run(store, 1, deals=2)
    (each,) = (each for each in store.achievements() if each.trophy.id == id_)
    assert (trophy_description(each.trophy), progress_words(each)) == (description, progress)

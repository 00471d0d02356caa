"""The trophy cabinet, and what it unlocks."""

from datetime import timedelta

import pytest

from game.modes.journey import trail
from game.modes.sting.boards import daily_run
from game.scenes.awards import gather_cabinet
from game.store.trophies import SHELVES, TROPHIES
from tests.support.driver import NOON
from tests.support.plays import finish_run, save_challenges, save_win


def test_the_keys_reach_every_trophy_and_each_says_how_it_is_earned(player):
    player.press("trophies")
    assert f"0 of {len(TROPHIES)}" in player.words
    seen = {}
    for key in ["tab"] * len(TROPHIES):
        seen[player.app.scene.focus] = player.words
        player.key(key)
    assert set(seen) == {f"trophy-{trophy.id}" for trophy in TROPHIES}
    assert "without help. 0 of 3" in seen["trophy-climber"]
    assert "Lagoon" in seen["trophy-climber"]


def test_a_trophy_unlocks_its_table_in_the_cabinet_and_in_the_settings(player):
    player.press("settings")
    player.press("page", "look")
    player.press("theme-lagoon")
    assert player.session.settings.theme == "emerald"
    assert "To unlock: Win an Easy, a Medium and a Hard deal" in player.words
    player.key("escape")
    save_win(player, level="easy")
    save_win(player, level="medium")
    player.press("trophies")
    player.press("trophy-climber")
    assert "2 of 3" in player.words
    assert "Use it" not in player.words
    save_win(player, level="hard")
    player.frame()
    player.key("return")
    player.key("return")
    assert player.session.settings.theme == "lagoon"
    player.key("escape")
    player.press("settings")
    player.press("page", "look")
    player.press("theme-dune")
    player.press("theme-lagoon")
    assert player.session.settings.theme == "lagoon"


@pytest.mark.parametrize(
    ("trophy", "id", "value"),
    [
        ("win-wasp", "variant", "Wasp"),
        ("flawless-hard", "level", "Hard"),
        ("daily-week", "streak", "Win the daily deal on its day."),
    ],
)
def test_a_trophy_leads_to_where_it_is_won(player, trophy, id, value):
    player.press("trophies")
    player.press(f"trophy-{trophy}")
    player.press("act")
    assert player.find(id).value == value


def test_the_trophies_of_other_modes_lead_away_from_new_deal(player):
    places = set()
    for trophy in ("comeback", "sting-master", "scholar", "daily-week"):
        player.press("trophies")
        player.press(f"trophy-{trophy}")
        player.press("act")
        places.add(player.scene)
        player.key("m")
    assert len(places - {"NewDealDialog"}) == 4


def test_the_trophies_of_today_and_the_journey_can_be_earned(player):
    store = player.session.store
    with store.transaction():
        for days_ago in range(100):
            day = NOON.date() - timedelta(days_ago)
            save_win(player, days_ago, daily=day)
            save_challenges(player, day, 3, 3, 3)
            finish_run(player, daily_run(day), 9, daily=day)
        for step in trail.places():
            store.progress.record_stars(step.kind, step.id, step.most_stars, NOON)
            store.progress.record_try(step.kind, step.id, True, NOON)
    have = {each.trophy.id: each for each in gather_cabinet(player.session).achievements}
    long_ones = {trophy.id for shelf in SHELVES[2:] for trophy in shelf}
    assert {id for id in long_ones if not have[id].earned} == {
        "twelve-months",
        "wiser",
        "sharp-eye",
    }
    assert have["twelve-months"].have == 4

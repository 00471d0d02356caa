"""The trophy cabinet, and what it unlocks."""

import pytest

from game.store.trophies import TROPHIES
from game.ui.kit.art.back import BACKS
from game.ui.kit.art.theme import THEMES
from tests.support.plays import save_win


def test_the_arrows_reach_every_trophy_and_each_says_how_it_is_earned(player):
    player.press("trophies")
    assert f"0 of {len(TROPHIES)}" in player.words
    seen = {}
    for key in (["right"] * 5 + ["down"] + ["left"] * 5 + ["down"]) * 2:
        seen[player.app.scene.focus] = player.words
        player.key(key)
    assert set(seen) == {f"trophy-{trophy.id}" for trophy in TROPHIES}
    assert "without help. 0 of 3" in seen["trophy-climber"]
    assert "Lagoon" in seen["trophy-climber"]


def test_a_trophy_unlocks_its_table_in_the_cabinet_and_in_the_settings(player):
    player.press("settings")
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
    player.press("theme-dune")
    player.press("theme-lagoon")
    assert player.session.settings.theme == "lagoon"


@pytest.mark.parametrize(
    ("trophy", "id", "value"),
    [
        ("win-wasp", "variant", "Wasp"),
        ("flawless-hard", "level", "Hard"),
        ("daily-week", "streak", "0"),
    ],
)
def test_a_trophy_leads_to_where_it_is_won(player, trophy, id, value):
    player.press("trophies")
    player.press(f"trophy-{trophy}")
    player.press("act")
    assert player.find(id).value == value


def test_the_trophies_of_other_modes_lead_away_from_new_deal(player):
    places = set()
    for trophy in ("comeback", "sting-master", "scholar", "wiser"):
        player.press("trophies")
        player.press(f"trophy-{trophy}")
        player.press("act")
        places.add(player.scene)
        player.key("m")
    assert len(places - {"NewDealDialog"}) == 4


def test_only_what_is_new_since_the_first_release_has_to_be_earned():
    first_release = {"emerald", "midnight", "claret", "dune", "contrast"}
    assert {trophy.theme for trophy in TROPHIES} - {""} == set(THEMES) - first_release
    assert {trophy.back for trophy in TROPHIES} - {""} == set(BACKS)

"""The Journey by screen reader and by controller."""

from game.i18n.cards import spoken_card
from game.modes.journey import trail
from tests.support.journey import first_challenge
from tests.support.listening import Listener
from tests.support.virtual_pad import VirtualPad

FIRST = first_challenge("free")


def test_a_screen_reader_hears_the_goal_the_hint_and_the_result(launch):
    with launch(animation="none") as player:
        reader = Listener(player)
        reader.click("Journey")
        assert f"Free the {spoken_card(FIRST.goal.target)}" in reader.click("Step 2, ")
        assert spoken_card(FIRST.line[0].card) in reader.key("h")
        said = [reader.click(spoken_card(move.card)) for move in FIRST.line]
        assert f"Done in {FIRST.par} moves" in said[-1] and "one star" in said[-1]


def test_a_pad_walks_the_map_and_plays_a_challenge_through_to_the_next_step(launch):
    steps = list(trail.places())
    with launch(animation="none") as player, VirtualPad(player.frame) as pad:
        player.press("journey")
        player.app.scene.focus = str(steps[0])
        pad.press("dpad_right")
        pad.press("a")
        for move in FIRST.line:
            for _ in range(8):
                if player.table.keys.card != move.card or not player.app.using_keys:
                    pad.press("rightshoulder")
            pad.press("a")
        assert player.table.controller.mode.result.stars == 3
        pad.press("a")
        assert player.table.controller.mode.step == steps[2]

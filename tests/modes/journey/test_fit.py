"""The tour sees few steps, so here every kind has its words tried in every language."""

import pytest

from game.i18n import language
from game.modes.journey import challenges, library, titles, trail
from game.ui.kit.widgets.base import Look
from tests.support.journey import go_to


@pytest.mark.parametrize("size", [(800, 540), (800, 600)])
@pytest.mark.parametrize("large_text", [False, True])
def test_the_map_names_any_next_step_in_full(launch, size, large_text):
    steps = {titles.summary(step)[0]: step for step in trail.places()}
    clipped = []
    with launch(size, large_text=large_text, animation="none") as player:
        go_to(player)
        scene = player.app.scene
        for code in language.available():
            player.app.change(language=code)
            canvas, place = player.app.canvas, player.find("next").rect
            for step in steps.values():
                scene._next_sign(place.copy(), step).draw(canvas, Look(None, False, False))
                clipped += canvas.clipped
    assert not set(clipped)


def test_a_ten_column_challenge_has_room_for_its_captions_at_a_calm_table(launch):
    listed = challenges.of_the_journey().items()
    wide = {each.goal.name: id for id, each in listed if each.game.variant.columns == 10}
    assert wide
    with launch((800, 600), large_text=True, calm=True, animation="none") as player:
        for id in wide.values():
            go_to(player, f"challenge:{id}")
            for code in language.available():
                player.app.change(language=code)
                player.frame()
                assert not player.app.canvas.clipped, (id, code)


def test_a_puzzles_star_has_room_for_its_caption_in_a_tall_window(launch):
    with launch((700, 1000), animation="none") as player:
        go_to(player, f"puzzle:{next(iter(library.puzzles()))}")
        for code in language.available():
            player.app.change(language=code)
            player.frame()
            assert not player.app.canvas.clipped, code

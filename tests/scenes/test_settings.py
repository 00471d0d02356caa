"""The settings page."""

from game.store import Settings, Store
from tests.support.plays import DEAL


def test_every_setting_is_saved_at_once(player, data_folder):
    player.press("settings")
    scene = player.app.scene
    choices = {
        "four_colour": "false",
        "panel_side": "right",
        "animation": "none",
        "verdict": "never",
        "style": "calm",
        "clock": "never",
    }
    player.press("page", "look")
    player.press("theme-dune")
    for page in player.find("page").parts:
        player.press("page", page.id)
        for widget in reversed(scene.controls):
            if widget.role == "slider":
                player.click(widget.track.midleft)
            elif widget.id == "full-screen":
                continue
            elif widget.role == "switch" or widget.id in choices:
                player.press(widget.id, choices.get(widget.id, ""))
    with Store.read(data_folder) as store:
        assert store.settings() == Settings(
            **{
                name: getattr(player.session.settings, name)
                for name in player.app.window.remembered()
            },
            theme="dune",
            four_colour=False,
            sound=False,
            volume=0,
            music_volume=0,
            reduced_motion=True,
            calm=True,
            style_chosen=True,
            animation="none",
            one_click=False,
            mark_partners=False,
            mark_movable=True,
            clock="never",
            panel_side="right",
            large_text=True,
            verdict="never",
        )
    player.open(DEAL + " TS-4")
    assert not player.app.animating
    assert "Time" not in player.words
    assert player.table.find("undo").rect.x > player.app.canvas.area.centerx


def test_full_screen_is_on_the_first_page(player):
    player.press("settings")
    was = player.app.fullscreen
    player.press("full-screen")
    assert player.app.fullscreen is player.find("full-screen").on is (not was)

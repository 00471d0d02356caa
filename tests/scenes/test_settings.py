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
    }
    player.press("theme-dune")
    for page in player.find("page").parts:
        player.press("page", page.id)
        for widget in reversed(scene.controls):
            if widget.role == "slider":
                player.click(widget.track.midleft)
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
            show_score=False,
            animation="none",
            one_click=False,
            mark_partners=False,
            mark_movable=True,
            show_clock=False,
            panel_side="right",
            large_text=True,
            pads=False,
            verdict="never",
        )
    player.open(DEAL + " TS-4")
    assert not player.app.animating
    assert "Time" not in player.words
    assert player.table.find("undo").rect.x > player.app.canvas.area.centerx

"""What must hold once the focus has been taken away and all has come to rest."""

from collections.abc import Callable

import pygame

from game.app.window_state import WindowState, state_of
from game.rules import format_game
from game.scenes.review import ReviewScene
from game.ui.kit.compositor import Compositor
from game.ui.table.scene import TableScene
from tests.support.driver import Driver, controller_of

Check = Callable[[Driver], None]

CHECKS: list[Check] = []


def check(function: Check) -> Check:
    CHECKS.append(function)
    return function


@check
def repainting_what_changed_equals_painting_it_all(player: Driver) -> None:
    shown = player.app.window.surface
    afresh = shown.copy()
    player.app.compose(afresh=True)
    Compositor().paint(afresh, player.app.canvas.commands)
    same = pygame.image.tobytes(afresh, "RGB") == pygame.image.tobytes(shown, "RGB")
    assert same, f"{player.scene} has stale pixels"


@check
def the_store_equals_the_controller(player: Driver) -> None:
    held, store = controller_of(player.app.stack[0]), player.session.store
    if not held or not held.mode.counted or not held.game.moves:
        return
    if win := held.mode.win:
        # A reset of the statistics takes finished attempts away.
        if stored := win.attempt and store.load(win.attempt):
            assert (stored.result, stored.game) == ("won", win.game)
            assert stored.assisted == win.assisted
        return
    attempts = [each for each in store.under_way() if each.game == held.game]
    assert len(attempts) == 1, f"the store lacks {format_game(held.game)}"
    assert abs(attempts[0].seconds - held.seconds) < 0.01, "the stored clock is behind"
    assert attempts[0].assisted == held.assisted


@check
def every_job_has_a_button_of_its_own(player: Driver) -> None:
    for scheme in player.app.canvas.bindings:
        for job, default in scheme.device.defaults.items():
            assert not default or scheme.jobs.get(scheme.buttons[job]) == job, f"{job} has none"


@check
def the_game_knows_its_mode(player: Driver) -> None:
    window = player.app.window
    assert window.fullscreen == (state_of(window.native) is WindowState.FULLSCREEN)


@check
def every_card_is_in_its_place_and_can_be_picked(player: Driver) -> None:
    scene = player.app.scene
    if not isinstance(scene, TableScene | ReviewScene):
        return
    game = scene.controller.game if isinstance(scene, TableScene) else scene.shown
    board, position, where = scene.board, game.position, format_game(game)
    layout = board.layout
    assert position == game.at(0).play(*game.played).position, where
    if board.showing and board.position == position:
        position = board.showing.position
    assert layout.position == position, f"the table does not show {where}"
    assert not board.motion.held, f"a pile is stuck to the pointer in {where}"
    for card, slot in layout.slots.items():
        sprite = board.motion.sprites[card]
        if not scene.animating:
            assert (sprite.x, sprite.y, sprite.turn) == (slot.x, slot.y, slot.face_up), card
        if position.is_face_up(card):
            x, y = layout.rect(card).center
            picked = board.card_at((x / board.scale, (y + 0.5) / board.scale))
            assert picked == card and y < layout.grid.bottom, f"cannot pick {card} in {where}"

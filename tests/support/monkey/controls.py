"""The monkey's fingers, and its changes of keys and buttons."""

import pygame

from game.ui import routes
from game.ui.kit.bindings import KEYBOARD, PAD
from game.ui.table.scene import TableScene
from tests.support.driver import controller_of
from tests.support.fingers import Finger
from tests.support.monkey.deeds import KEYS, a_move, deed
from tests.support.monkey.hands import Hands


def _finger(hands: Hands) -> Finger:
    hands.events += 2
    return Finger(hands.player, hands.rng.randrange(3), frames=False)


@deed(8)
def touch(hands: Hands) -> None:
    """A tap, a drag or a swipe. Now and then the finger stays down."""
    rng, finger, controls = hands.rng, _finger(hands), hands.player.app.scene.controls
    start, end = hands.anywhere(), hands.anywhere()
    if rng.random() < 0.6:
        start, end = a_move(hands) or (rng.choice(controls).rect.center if controls else start, end)
    finger.land(start)
    hands.maybe_frame()
    if rng.random() < 0.5:
        finger.slide(end, rng.randint(1, 5))
        hands.maybe_frame()
    if rng.random() < 0.9:
        finger.lift()


@deed(1)
def stray_finger(hands: Hands) -> None:
    finger = _finger(hands)
    hands.rng.choice((finger.land, finger.slide, lambda _at: finger.lift()))(hands.anywhere())


@deed(0.6)
def long_press_and_play_nothing(hands: Hands) -> None:
    hands.let_go()
    app, finger = hands.player.app, _finger(hands)
    if not (places := a_move(hands)) or not (controller := controller_of(scene := app.scene)):
        return
    finger.land(places[0])
    hands.frame(0.001)
    hands.frame(0.6)
    finger.slide(hands.rng.choice(places))
    hands.frame(0.001)
    before, by_itself = controller.game.cursor, bool(controller.to_play)
    finger.lift()
    hands.frame(0.001)
    if app.scene is scene and isinstance(scene, TableScene):
        assert by_itself or controller.game.cursor <= before, "a long press played a card"
        assert not (app.pointing and app.mouse.by_finger), "a lifted finger still points"


@deed(0.4)
def change_a_key_on_the_page(hands: Hands) -> None:
    hands.let_go()
    app = hands.player.app
    app.open(routes.OpenSettings("controls"))
    if cell := app.scene.find(f"job-{hands.rng.choice(list(KEYBOARD.defaults))}"):
        hands.drag(cell.rect.center, cell.rect.center)
        hands.press(hands.rng.choice(KEYS))
        hands.press(pygame.K_RETURN)


@deed(0.3)
def store_any_bindings(hands: Hands) -> None:
    """Clashes, nonsense or none at all."""
    rng, device = hands.rng, hands.rng.choice((KEYBOARD, PAD))
    names = [*device.defaults.values(), "q", "enter", None, 7]
    jobs = rng.sample(list(device.defaults), rng.choice((0, 0, 2, 8)))
    hands.player.app.change(**{device.setting: {job: rng.choice(names) for job in jobs}})

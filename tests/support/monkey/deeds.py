"""What the monkey does. Each deed's number is how often, against the others."""

from collections.abc import Callable
from datetime import timedelta

import pygame
from pygame.math import lerp

from game.i18n import language
from game.modes.journey import trail
from game.modes.journey.onward import open_mistakes
from game.modes.sting.mode import StingMode
from game.rules import VARIANTS
from game.scenes.settings import SettingsScene
from game.solver import solve
from game.ui import routes
from game.ui.kit.art.points import Point
from game.ui.kit.keys import HAS_NUM_LOCK
from game.ui.table.scene import TableScene
from tests.support import sting
from tests.support.driver import controller_of
from tests.support.monkey.hands import Hands
from tests.support.sample_games import TALL, WON
from tests.support.virtual_pad import FULL, VirtualPad

Deed = Callable[[Hands], None]

# 1024x768 is the whole of the dummy desktop, so it stands for a window manager's full screen.
SIZES = ((800, 600), (801, 1001), (1024, 768), (1366, 768), (1700, 600), (937, 613))
ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
KEYS = [
    *map(ord, "abcfhlmnpqrstuvwyz?ö \r\t\b\x1b\x7f"),
    *(*ARROWS, pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_F1, pygame.K_F6, pygame.K_F11, pygame.K_KP_ENTER, pygame.K_KP_PLUS),
]
TABLE_KEYS = [*range(pygame.K_0, pygame.K_9 + 1), pygame.K_TAB, pygame.K_RETURN, pygame.K_h]
MODIFIERS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_CAPS)
PASTES = (WON, WON.rsplit(" ", 4)[0], TALL, "wasp 884", "#5", "", "9" * 99, "♠\n\x07", "5 AS-1")
PAD_AXES = ("leftx", "lefty", "rightx", "triggerleft", "triggerright")
PAD_BUTTONS = (
    *("a", "a", "a", "b", "x", "y", "start", "back", "leftstick"),
    *("leftshoulder", "rightshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED),
    *(pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
)

DEEDS: dict[Deed, float] = {}


def deed(weight: float) -> Callable[[Deed], Deed]:
    def register(function: Deed) -> Deed:
        DEEDS[function] = weight
        return function

    return register


def a_move(hands: Hands) -> tuple[Point, Point] | None:
    """Where the drag for some legal move starts and ends, if a table shows."""
    player = hands.player
    if not isinstance(player.app.scene, TableScene):
        return None
    player.table.build_if_stale()
    if not (moves := [move for move in player.table.position.legal_moves() if move.card]):
        return None
    card, column = hands.rng.choice(moves)
    assert card
    return player.card(card), player.column(column)


@deed(12)
def click_a_control(hands: Hands) -> None:
    if controls := hands.player.app.scene.controls:
        rect, rng = hands.rng.choice(controls).rect, hands.rng
        at = rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom)
        hands.drag(at, at)


@deed(16)
def play_a_move(hands: Hands) -> None:
    if places := a_move(hands):
        hands.drag(places[0], hands.rng.choice(places))


@deed(8)
def drag_anywhere(hands: Hands) -> None:
    hands.drag(hands.anywhere(), hands.anywhere())


@deed(22)
def stray_mouse(hands: Hands) -> None:
    kinds = (*[pygame.MOUSEMOTION] * 6, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    hands.mouse(hands.rng.choice(kinds), hands.anywhere(), hands.rng.choice((1, 1, 2, 3)))


@deed(8)
def glide(hands: Hands) -> None:
    """A real mouse reports many places in each frame."""
    (x, y), (to_x, to_y), steps = hands.anywhere(), hands.anywhere(), hands.rng.randint(4, 40)
    for step in range(steps):
        at = lerp(x, to_x, step / steps), lerp(y, to_y, step / steps)
        hands.mouse(pygame.MOUSEMOTION, at)
        if step % 16 == 15:
            hands.frame(0.016)


@deed(0.5)
def play_well(hands: Hands) -> None:
    """Chance alone would never see a win, a cleared deal or a solved puzzle."""
    hands.let_go()
    scene = hands.player.app.scene
    if not isinstance(scene, TableScene):
        return
    for move in solve(scene.position, 0.2).line[: hands.rng.choice((5, 99))]:
        if hands.player.app.scene is scene:
            scene.play(move)
    hands.frame(hands.rng.choice((0.016, 0.9)))


@deed(0.3)
def run_the_clock_down(hands: Hands) -> None:
    controller = controller_of(hands.player.app.scene)
    if controller and isinstance(mode := controller.mode, StingMode):
        sting.run_the_clock_down(mode, hands.rng.uniform(0, 3))


@deed(8)
def any_key(hands: Hands) -> None:
    key = hands.rng.choice(KEYS)
    # A change of mode redraws everything, so it is kept as rare as a resize.
    if key not in (pygame.K_f, pygame.K_F11) or hands.rng.random() < 0.2:
        hands.press(key, hands.rng.choice(MODIFIERS))


@deed(24)
def table_key(hands: Hands) -> None:
    if isinstance(hands.player.app.scene, TableScene):
        hands.press(hands.rng.choice(TABLE_KEYS), hands.rng.choice(MODIFIERS[:5]))
    elif hands.rng.random() < 0.2:
        # Back toward the table, which is where most can go wrong.
        hands.press(pygame.K_RETURN if len(hands.player.app.stack) == 1 else pygame.K_ESCAPE)


@deed(0.5)
def hold_caps_lock(hands: Hands) -> None:
    hands.post(pygame.KEYDOWN, key=pygame.K_CAPSLOCK, mod=0, scancode=0, unicode="")
    hands.press(hands.rng.choice((pygame.K_c, pygame.K_v, pygame.K_y, pygame.K_z, pygame.K_u)))
    hands.post(pygame.KEYUP, key=pygame.K_CAPSLOCK, mod=0, scancode=0)


@deed(1)
def type_something(hands: Hands) -> None:
    hands.post(pygame.TEXTINPUT, text=hands.rng.choice(("7", "42", "#", "é", "\x00", "日本")))


@deed(2)
def turn_the_wheel(hands: Hands) -> None:
    hands.post(pygame.MOUSEWHEEL, x=0, y=hands.rng.randint(-9, 9))


@deed(0.5)
def paste(hands: Hands) -> None:
    pygame.scrap.put_text(hands.rng.choice(PASTES))
    hands.press(pygame.K_v, pygame.KMOD_LCTRL)


@deed(0.6)
def deal_any_variant(hands: Hands) -> None:
    variant, session = hands.rng.choice(list(VARIANTS.values())), hands.player.session
    deal = session.fresh_deal(variant, session.settings.level)
    hands.player.app.open(routes.OpenDeal(deal, warned=True))


@deed(0.5)
def open_another_mode(hands: Hands) -> None:
    ways = (
        *[routes.OpenRun()] * 3,
        routes.OpenMode("sting"),
        routes.OpenMode("journey", "next"),
    )
    hands.player.app.open(hands.rng.choice(ways))


@deed(1)
def use_a_pad(hands: Hands) -> None:
    """It is plugged in and pulled out at any time, with anything held."""
    hands.let_go()
    if not hands.player.session.settings.pads:
        return
    with VirtualPad(lambda: hands.frame(0.016)) as pad:
        for _ in range(hands.rng.randrange(30)):
            if not hands.player.session.settings.pads:
                break
            hands.events += 1
            if hands.rng.random() < 0.2:
                pad.push(hands.rng.choice(PAD_AXES), hands.rng.randint(-FULL, FULL))
            else:
                pad.hold(hands.rng.choice(PAD_BUTTONS), hands.rng.random() < 0.5)


@deed(2)
def window_event(hands: Hands) -> None:
    hands.post(hands.rng.choice(WINDOW_EVENTS))


@deed(0.15)
def resize(hands: Hands) -> None:
    hands.player.app.window.native.size = hands.rng.choice(SIZES)
    hands.events += 1


@deed(0.1)
def jump_in_time(hands: Hands) -> None:
    hands.player.now += timedelta(hours=hands.rng.randint(-30, 60))
    hands.frame(hands.rng.choice((3600, -5)))


@deed(0.6)
def click_twice_or_thrice_for_one_move(hands: Hands) -> None:
    hands.let_go()
    scene = hands.player.app.scene
    if not (places := a_move(hands)) or not (controller := controller_of(scene)):
        return
    before, by_itself = controller.game.cursor, bool(controller.to_play)
    for _ in range(hands.rng.choice((2, 3))):
        hands.mouse(pygame.MOUSEBUTTONDOWN, places[0])
        hands.mouse(pygame.MOUSEBUTTONUP, places[0])
        hands.frame(0.001)
        hands.frame(hands.rng.uniform(0.05, 0.5))
        by_itself |= bool(controller.to_play)
    assert by_itself or controller.game.cursor <= before + 1, "a burst of clicks made two moves"


@deed(0.6)
def use_the_keypad_as_arrows(hands: Hands) -> None:
    hands.let_go()
    controller = controller_of(hands.player.app.scene)
    if HAS_NUM_LOCK and controller and controller.mode.counted and not controller.to_play:
        before, offset = controller.game.cursor, hands.rng.randrange(10)
        hands.press(pygame.K_KP_1 + offset, scancode=pygame.KSCAN_KP_1 + offset)
        hands.frame(0.001)
        assert controller.game.cursor <= before, "the keypad played a card with Num Lock off"


@deed(6)
def arrow_through_the_settings(hands: Hands) -> None:
    if not isinstance(hands.player.app.scene, SettingsScene):
        return
    hands.let_go()
    app, session = hands.player.app, hands.player.session
    if isinstance(app.scene, SettingsScene):
        before = session.settings
        # Tab lets go of a slider that an earlier click took hold of.
        for key in (pygame.K_TAB, *hands.rng.choices(ARROWS, k=8)):
            hands.press(key)
        hands.let_go()
        window = app.window.remembered()
        assert session.settings._replace(**window) == before._replace(**window)


@deed(0.6)
def open_a_step_of_the_journey(hands: Hands) -> None:
    rng = hands.rng
    whats = ["", "puzzles", *map(str, rng.sample(list(trail.places()), 3))]
    choices = [routes.OpenMode("journey", what) for what in whats]
    mistakes = open_mistakes(hands.player.session)[:1]
    choices += (routes.OpenMode("journey", f"mistake:{each.id}") for each in mistakes)
    hands.player.app.open(rng.choice(choices))


@deed(0.5)
def change_the_language(hands: Hands) -> None:
    hands.player.app.change(language=hands.rng.choice(language.available()))

"""What must hold after every frame."""

import gc
import random
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from game.app.app import App
from game.app.pace import FRAME
from game.play.controller import Controller
from game.scenes.review import ReviewScene
from game.ui.kit.scene import Scene
from tests.support.driver import Driver, controller_of


@dataclass
class Before:
    """How things stood when the frame began."""

    elapsed: float
    clocks: dict[Controller, float]
    # The game whose cards were in plain view, in a window with the focus.
    readable: Controller | None


Watch = Callable[[App, Before], None]

WATCHES: list[Watch] = []
# The share of frames after which the loop gets spare time.
SPARE_SHARE = 0.1


def watch(function: Watch) -> Watch:
    WATCHES.append(function)
    return function


class Watcher:
    def __init__(self, player: Driver, rng: random.Random) -> None:
        self._player, self._rng = player, rng
        self._seen: weakref.WeakSet[Scene] = weakref.WeakSet()

    def frame(self, elapsed: float) -> None:
        app = self._player.app
        controllers = map(controller_of, app.stack)
        clocks = {each: each.seconds for each in controllers if each and each.mode.counted}
        before = Before(elapsed, clocks, controller_of(app.scene) if app.focused else None)
        self._seen.update(app.stack)
        self._player.frame(elapsed)
        self._spare_time()
        for each in WATCHES:
            each(app, before)
        lingering = [scene for scene in self._seen if scene not in app.stack and vars(scene)]
        assert not lingering, f"{lingering} left the stack but were not closed"

    def _spare_time(self) -> None:
        """Now and then the loop draws ahead: a piece or two, or much. Or it finds itself slow."""
        if self._rng.random() < SPARE_SHARE:
            spent = self._rng.choice((0, 0, 0, 2 * FRAME))
            clock = count(spent, FRAME / self._rng.choice((4, 4, 20, 200)))
            self._player.loop.use_spare_time(clock.__next__, 0.0)
            # The loop sets aside all that is loaded, which here includes earlier tests' garbage.
            gc.unfreeze()


@watch
def the_clock_runs_only_while_the_cards_can_be_read(app: App, before: Before) -> None:
    for controller, seconds in before.clocks.items():
        readable = controller is before.readable and 0 < before.elapsed < 60
        allowed = before.elapsed if readable else 0
        assert 0 <= controller.seconds - seconds <= allowed + 1e-6, "the clock ran unseen"


@watch
def no_dialog_leaves_the_cards_readable(app: App, before: Before) -> None:
    table, *dialogs = app.stage.visible
    assert not (controller_of(table) and dialogs) or app.stage.frosted


@watch
def help_marks_the_deal(app: App, before: Before) -> None:
    scene, helped = app.scene, None
    if isinstance(scene, ReviewScene):
        helped = scene.shown
    elif controller := controller_of(scene):
        answers = controller.answers
        if answers.hint or answers.verdict or answers.reverted or answers.revealed:
            helped = controller.game
    if helped and helped.number is not None:
        assert app.session.is_helped(helped), f"{type(scene).__name__} gave help for free"

"""The stack of open scenes, and how those in view are put together as one picture."""

from collections.abc import Callable

from pygame import Surface

from game.app.frost import frosted
from game.app.transitions import Transition
from game.ui.kit.art.backdrop import felt
from game.ui.kit.art.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import DrawCommand
from game.ui.kit.scene import Scene
from game.ui.kit.sounds import Track

SHADE_TILE, SHADE_OPACITY = 512, 150


@cached
def _shade() -> Surface:
    return Surface((SHADE_TILE, SHADE_TILE))


def _draw_shade(canvas: Canvas) -> None:
    for y in range(0, canvas.pixels[1], SHADE_TILE):
        for x in range(0, canvas.pixels[0], SHADE_TILE):
            canvas.blit(_shade(), x, y, SHADE_OPACITY)


class Stage:
    def __init__(self, paint: Callable[[list[DrawCommand]], Surface]) -> None:
        """`paint` gives the picture that commands make, and does not show it."""
        self._paint = paint
        self.stack: list[Scene] = []
        # Shown over the top scene while the window is without the focus.
        self.cover: Scene | None = None
        self._closed: list[Scene] = []
        self._transition: Transition | None = None
        self._drawn: list[DrawCommand] = []
        self._felt: Surface | None = None
        self._frost: Surface | None = None

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def visible(self) -> list[Scene]:
        first = max(index for index, scene in enumerate(self.stack) if not scene.overlay)
        return self.stack[first:] + ([self.cover] if self.cover else [])

    @property
    def frosted(self) -> bool:
        """Whether a dialog or the cover has stopped the clock, so the cards must not be read."""
        return self.visible[0].timed and self.visible[-1].overlay

    @property
    def _moving(self) -> list[Scene]:
        return self.visible[self.frosted :]

    @property
    def animating(self) -> bool:
        return self._transition is not None or any(scene.animating for scene in self._moving)

    @property
    def ambient(self) -> bool:
        return any(scene.ambient for scene in self._moving)

    @property
    def music(self) -> Track | None:
        return next((scene.music for scene in reversed(self.visible) if scene.music), None)

    def show(self, stack: list[Scene], going_back: bool, calm: bool, thin: bool) -> None:
        old, top = self.stack, stack[-1]
        ground = self.visible[0] if old else None
        self._closed += [scene for scene in old if scene not in stack]
        self.stack = stack
        self.set_cover(None)
        if calm or not self._drawn or not (old[-1] if top in old else top).slides:
            return
        if self.visible[0] is not ground:
            # Its clock has stopped, so a timed table does not linger while it slides away.
            leaving = [] if ground and ground.clock_running else self._drawn
            self._transition = Transition(-1 if going_back else 1, leaving, wipes=thin)
        elif top not in old:
            self._transition = Transition()

    def set_cover(self, cover: Scene | None) -> None:
        self._closed += [self.cover] if self.cover else []
        self.cover = cover
        self.forget()

    def forget(self) -> None:
        """What was drawn before no longer fits."""
        self._transition = self._frost = None

    def free_closed(self) -> None:
        """Call between events, since a scene runs on a little after it has closed itself."""
        while self._closed:
            self._closed.pop().close()

    def step(self, speed: float) -> None:
        for scene in self._moving:
            scene.step()
        if self._transition:
            self._transition.step(speed)
            if self._transition.over:
                self._transition = None

    def draw(self, canvas: Canvas) -> None:
        ground, *overlays = self.visible
        self._felt = felt(canvas.pixels, canvas.theme)
        canvas.blit(self._felt, 0, 0)
        first = len(canvas.commands)
        if self.frosted:
            self._draw_frosted(canvas, ground)
        else:
            ground.draw(canvas)
        self._drawn = canvas.commands[first:]
        transition = self._transition
        rising = transition and not transition.heading
        for overlay in overlays:
            if overlay is not overlays[0] or not self.frosted:
                _draw_shade(canvas)
            first = len(canvas.commands) if rising else first
            overlay.draw(canvas)
        if transition:
            canvas.commands[first:] = transition.apply(canvas.commands[first:], canvas.pixels)
        else:
            self.visible[-1].draw_tip(canvas)

    def _draw_frosted(self, canvas: Canvas, scene: Scene) -> None:
        """Already shaded, which saves blending the whole screen under a dialog that moves."""
        if not self._frost:
            scene.draw(canvas)
            picture = self._paint(canvas.commands)
            self._frost = frosted(picture, canvas.theme, SHADE_OPACITY / 255)
        # The frost covers everything, so nothing need be painted under it.
        canvas.commands, canvas.text_lines = [], []
        canvas.blit(self._frost, 0, 0)

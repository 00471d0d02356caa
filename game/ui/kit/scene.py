"""What every scene is: widgets, a focus among them, and hooks for the loop."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.analysis.tasks import Tasks
from game.rules import Variant
from game.ui.kit.ahead import ArtAhead
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.input import FINGER, Pointer, nearest_point
from game.ui.kit.keys import DIRECTIONS, Action, Key
from game.ui.kit.sounds import Track
from game.ui.kit.widgets.base import Control, Look, Role, Widget
from game.ui.kit.widgets.focus import nearest
from game.ui.kit.widgets.tips import draw_tip
from game.ui.routes import Route

W = TypeVar("W", bound=Widget)

_PAGE_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class Scene:
    """A screenful of widgets. `build` makes them anew after each `refresh`.

    The focus is kept as a widget's id, so it outlives the widget.
    """

    overlay = False
    # The clock runs on it, so its cards are frosted while a dialog stands over them.
    timed = False
    # Whether it comes and goes with a transition.
    slides = True
    music: Track | None = None
    # It closes every other scene, so that going back leads to the menu.
    alone = False
    # The variant of the game that it shows, if any.
    variant: Variant | None = None
    # What the scene is called, for those who cannot see it. The frames set it.
    title = ""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.session = host.session
        self.focus: str | None = None
        self._widgets: list[Widget] = []
        self._stale = True
        self._ahead = ArtAhead()
        self._pressed: str | None = None
        # For whatever the scene awaits. They are cancelled when it closes.
        self.tasks = Tasks()

    def build(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def replaces(self, other: "Scene") -> bool:
        """Whether opening this scene closes that one, and all that lie over it."""
        return self.alone

    def enter(self) -> None:
        """Called whenever the scene comes to the top of the stack."""

    def update(self, elapsed: float) -> None:
        """Called on every frame while the scene is on top, with the real time that passed."""

    def step(self) -> None:
        """One fixed step of motion, while `animating`."""

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        """Draws what may be shown soon, a piece at a time. It starts again after each `build`."""
        return iter(())

    def rehearse(self, canvas: Canvas) -> Iterator[object]:
        """Draws the art of a scene that is not open, a widget at a time, and then closes it."""
        try:
            yield from (widget.art(canvas) for widget in self.widgets)
        finally:
            self.close()

    def prepare(self, at_rest: bool) -> bool:
        """Called when a frame leaves time to spare. Returns whether there was work to do."""
        return not self._stale and self._ahead.step(at_rest)

    @property
    def animating(self) -> bool:
        return False

    @property
    def ambient(self) -> bool:
        """It gets steps and frames as if `animating`, but nothing waits for it to end."""
        return False

    @property
    def clock_running(self) -> bool:
        """Whether a clock runs on it now, so that its cards are hidden without the focus."""
        return False

    def interrupt(self) -> None:
        """Whatever the pointer was doing is over."""
        self._pressed = None

    def close(self) -> None:
        """Called once it has left the stack.

        Emptying it breaks every cycle that would keep it alive.
        """
        self.tasks.cancel()
        vars(self).clear()

    def refresh(self) -> None:
        self._stale = True
        self.host.redraw()

    def add(self, widget: W) -> W:
        widget.id = widget.id or f"{widget.role}-{len(self._widgets)}"
        self._widgets.append(widget)
        return widget

    def going(self, route: Route) -> Callable[[], None]:
        """An action for a button."""
        return partial(self.host.open, route)

    def build_if_stale(self) -> None:
        if self._stale:
            earlier = {widget.id: widget for widget in self._widgets}
            self._stale, self._widgets = False, []
            self.build(self.host.canvas)
            self._ahead.start(self.art_ahead(self.host.canvas))
            if not self.find(self.focus):
                self.focus = self.default_focus()
            if (widget := self.find(self.focus)) and widget.id in earlier:
                widget.carry_on_from(earlier[widget.id])

    @property
    def widgets(self) -> list[Widget]:
        self.build_if_stale()
        return self._widgets

    @property
    def controls(self) -> list[Widget]:
        return [widget for widget in self.widgets if isinstance(widget, Control)]

    def find(self, id: str | None) -> Widget | None:
        return next((widget for widget in self.widgets if widget.id == id), None)

    def default_focus(self) -> str | None:
        return next((widget.id for widget in self.controls if widget.enabled), None)

    @property
    def focused(self) -> Widget | None:
        self.build_if_stale()
        return self.find(self.focus)

    @property
    def typing(self) -> bool:
        return bool((widget := self.focused) and widget.takes_text)

    @property
    def takes_any_key(self) -> bool:
        """Whether it hears even the keys that act in every scene, such as that for full screen."""
        return False

    def control_at(self, at: Point | None) -> Widget | None:
        return next((w for w in self.controls if at and w.rect.collidepoint(at)), None)

    def aim(self, at: Point, only_looking: bool = False) -> Point:
        """Where a finger that lands here meant to: on the nearest control, if one is in reach."""
        targets: list[FRect] = []
        for widget in self.controls:
            options = [part.rect for part in widget.parts] if widget.role is Role.CHOICE else []
            targets += options or [widget.rect]
        places = (nearest_point(rect, at) for rect in targets)
        place = min(places, key=partial(math.dist, at), default=at)
        return place if math.dist(at, place) <= FINGER / 2 else at

    def drags(self, at: Point) -> bool:
        """Whether a finger that moves from here carries something. Otherwise it swipes."""
        return bool((widget := self.control_at(at)) and widget.drags(at))

    def turn_page(self, by: int) -> None:
        """A swipe, Page Down or Page Up: on by 1 or back by -1, if the scene has pages."""

    def point(self, pointer: Pointer) -> bool:
        """Returns whether a widget took it."""
        if pointer.kind == "press":
            widget = self.control_at(pointer.at)
            self._pressed = widget.id if widget else None
            if widget:
                self.focus_by_click(widget)
        if not (widget := self.find(self._pressed)):
            return False
        if pointer.kind == "release":
            self._pressed = None
        if widget.enabled:
            widget.point(pointer)
            self.refresh()
        return True

    def focus_by_click(self, widget: Widget) -> None:
        self.focus = widget.id

    def press(self, key: Key) -> None:
        widget = self.focused
        # The stock's key presses a control that has no use of its own for it.
        meanings = (key, Key(Action.CONFIRM)) if key.action is Action.STOCK else (key,)
        moves_focus = key.action is Action.NEXT or key.action in DIRECTIONS
        self.host.using_keys |= moves_focus or key.action is Action.CONFIRM
        if not (widget and widget.enabled and any(map(widget.press, meanings))):
            (self.move_focus if moves_focus else self.shortcut)(key)
        self.refresh()

    def move_focus(self, key: Key) -> None:
        if not (current := self.focused):
            self.focus = self.default_focus()
            return
        controls = [widget for widget in self.controls if widget.enabled or widget is current]
        if key.action is Action.NEXT:
            index = controls.index(current) + (-1 if key.shift else 1)
            self.focus = controls[index % len(controls)].id
        else:
            self.focus = nearest(current, controls, DIRECTIONS[key.action]).id

    def shortcut(self, key: Key) -> None:
        """A key that the focused widget did not want."""
        for widget in self.controls:
            if widget.shortcut is key.action and widget.enabled:
                widget.press(Key(Action.CONFIRM))
                return
        if key.action in _PAGE_TURNS:
            self.turn_page(_PAGE_TURNS[key.action])
        else:
            self.navigate(key.action)

    def navigate(self, action: Action) -> None:
        self.host.navigate(action)

    def type(self, text: str) -> None:
        if widget := self.focused:
            widget.type(text)
            self.refresh()

    def compose(self, text: str) -> None:
        if widget := self.focused:
            widget.compose(text)
            self.refresh()

    def scroll(self, notches: int) -> None:
        for widget in self.controls:
            widget.scroll(notches)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        widgets, on_top = self.widgets, self.host.is_on_top(self)
        pointer = self.host.mouse.at if on_top else None
        if self.host.mouse.down and not self._pressed:
            pointer = None
        for widget in widgets:
            over = (
                pointer
                if pointer and isinstance(widget, Control) and widget.rect.collidepoint(pointer)
                else None
            )
            focused = on_top and widget.id == self.focus
            look = Look(over, focused, bool(over) and widget.id == self._pressed)
            if widget.live:
                widget.draw(canvas, look)
            else:
                canvas.reuse((widget, look, widget.state), partial(widget.draw, canvas, look))
            if focused:
                widget.draw_focus(canvas)

    def draw_tip(self, canvas: Canvas) -> None:
        host = self.host
        if host.pointing:
            widget = None if host.mouse.down else self.control_at(host.mouse.at)
        else:
            widget = self.focused if host.using_keys else None
        if widget:
            draw_tip(canvas, widget, host.pointing and host.mouse.by_finger)

    def place_toast(self, rect: FRect) -> None:
        rect.midbottom = self.host.canvas.area.centerx, self.host.canvas.area.bottom - 20

    def place_notice(self, rect: FRect) -> None:
        rect.midtop = self.host.canvas.area.centerx, 10

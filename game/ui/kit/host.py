"""All that a scene may ask of the program around it."""

from typing import Any, Protocol

from game.play.events import Event
from game.play.session import Session
from game.rules import Variant
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Mouse
from game.ui.kit.keys import Action
from game.ui.kit.sounds import Speaker
from game.ui.kit.widgets.toast import Toast
from game.ui.routes import Route


class Host(Protocol):
    session: Session
    canvas: Canvas
    mouse: Mouse
    toast: Toast
    time: float
    focused: bool
    # Whether the focus should show, and whether the pointer moved after the last key.
    using_keys: bool
    pointing: bool

    @property
    def sounds(self) -> Speaker: ...

    @property
    def variant(self) -> Variant:
        """That of the game on the table, else the one chosen on the menu."""

    @property
    def fullscreen(self) -> bool: ...

    @property
    def speed(self) -> float:
        """How fast animation runs; 0 means that there is none."""

    @property
    def reduced_motion(self) -> bool:
        """Nothing may then shake, fly, slide or loop. Fades and cards that move are fine."""

    @property
    def blend(self) -> float:
        """How far the present moment lies between the last fixed step and the next."""

    @property
    def idle(self) -> float:
        """Seconds since the last input."""

    def is_on_top(self, scene: object) -> bool: ...

    def beneath(self, scene: object) -> object:
        """The scene that going back from this one uncovers, or None for the menu."""

    def open(self, route: Route) -> None: ...

    def push(self, scene: Any) -> None:
        """Show a scene that the caller has made, closing those that it `replaces`."""

    def back(self) -> None:
        """Close the scene on top. Beneath the last one lies the menu."""

    def navigate(self, action: Action) -> None:
        """Do what a key means everywhere: back, menu, new deal, help or paste."""

    def say(self, text: str, seconds: float = 0.0) -> None: ...

    def rumble(self) -> None:
        """A light one, if the player holds a pad."""

    def report(self, event: Event | str) -> None:
        """What has happened on the table, for a screen reader to say."""

    def redraw(self) -> None: ...

    def change(self, **settings: Any) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def leave_fullscreen(self) -> None:
        """For this run only: the next launch is full screen again."""

    def quit(self) -> None: ...

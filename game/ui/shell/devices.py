"""From the mouse and the keyboard to the scene on top."""

import pygame
from pygame import Event

from game.ui.kit.host import Host
from game.ui.kit.input import Keyboard, Pointer
from game.ui.kit.keys import Action, Key
from game.ui.shell.dropped_press import DroppedPress
from game.ui.shell.stage import Stage
from game.ui.shell.window import Window

_POINTER_EVENTS = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}


class Devices:
    def __init__(self, host: Host, stage: Stage, window: Window) -> None:
        self.keyboard = Keyboard()
        self._host, self._stage, self._window = host, stage, window
        self._dropped_press = DroppedPress()
        self._clicked_here = False
        self._typing = True

    def events(self) -> list[Event]:
        return self._dropped_press.events(self._host.mouse.down)

    def handle(self, event: Event) -> None:
        host, keyboard = self._host, self.keyboard
        if event.type in _POINTER_EVENTS:
            x, y = self._window.to_pixels(event.pos)
            at = x / host.canvas.scale, y / host.canvas.scale
            if pointer := host.mouse.read(event, at, keyboard.shift, host.time):
                self._point(pointer)
        elif event.type == pygame.KEYDOWN:
            if key := keyboard.press(event):
                self.press(key)
        elif event.type == pygame.KEYUP:
            keyboard.release(event)
        elif event.type == pygame.TEXTINPUT:
            self._stage.top.type(keyboard.typed(event))
        elif event.type == pygame.MOUSEWHEEL:
            self._stage.top.scroll(-event.y)
        elif event.type == pygame.WINDOWLEAVE and not host.mouse.down:
            host.mouse.at = None

    def press(self, key: Key) -> None:
        host, scene = self._host, self._stage.top
        host.focused, host.pointing = True, False
        host.mouse.forget_click()
        if key.printable and scene.typing:
            return
        if key.action is Action.FULLSCREEN:
            host.toggle_fullscreen()
        else:
            scene.press(key)
            host.redraw()

    def repeat(self, elapsed: float) -> None:
        if key := self.keyboard.repeat(elapsed):
            self.press(key)

    def scene_changed(self) -> None:
        """Neither a held key nor the rest of a double click is meant for the new scene."""
        self.keyboard.stop_repeating()
        self._clicked_here = False

    def let_go(self) -> None:
        """The releases of buttons and keys will go to another window."""
        self._host.mouse.down = False
        self._host.mouse.forget_click()
        self.keyboard.let_go()

    def follow_focus(self) -> None:
        """An input method is open only while a field takes text."""
        if self._stage.top.typing != self._typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _point(self, pointer: Pointer) -> None:
        host = self._host
        host.pointing = True
        if pointer.kind == "press":
            host.focused, host.using_keys = True, False
            if pointer.second_click and not self._clicked_here:
                host.mouse.down = False
                return
            self._clicked_here = True
        self._stage.top.point(pointer)

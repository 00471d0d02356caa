"""From the mouse, the keyboard and the pads to the scene on top."""

import pygame
from pygame import Event

from game.app.dropped_press import DroppedPress
from game.app.pads import PRESS, UNPLUGGED, Pads
from game.app.reader.screen_reader import ScreenReader
from game.app.stage import Stage
from game.app.window import Window
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.kit.input import Keyboard, Pointer
from game.ui.kit.keys import READINGS, Action, Buttons, Key

_POINTER_EVENTS = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}


class Devices:
    def __init__(self, host: Host, stage: Stage, window: Window, reader: ScreenReader) -> None:
        self.keyboard, self.pads = Keyboard(), Pads()
        self.buttons = Buttons.KEYS
        self._reader = reader
        self._host, self._stage, self._window = host, stage, window
        self._dropped_press = DroppedPress()
        self._clicked_here = False
        self._typing = True

    @property
    def holding(self) -> bool:
        return self.keyboard.holding or self.pads.holding

    def events(self) -> list[Event]:
        return self.pads.sift(self._dropped_press.events(self._host.mouse.down))

    def handle(self, event: Event) -> None:
        host, keyboard = self._host, self.keyboard
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, UNPLUGGED):
            self.show_prompts_for(Buttons.KEYS)
        if event.type == PRESS:
            self.show_prompts_for(self.pads.buttons)
            self.press(event.key)
        elif event.type == UNPLUGGED and self._stage.top.timed:
            host.open(routes.Pause())
        elif event.type in _POINTER_EVENTS:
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
        elif key.action in READINGS and self._reader.guide:
            self._reader.guide.read(key.action, scene)
        else:
            scene.press(key)
            host.redraw()

    def repeat(self, elapsed: float) -> None:
        if key := self.keyboard.repeat(elapsed) or self.pads.repeat(elapsed):
            self.press(key)

    def show_prompts_for(self, buttons: Buttons) -> None:
        if buttons is not self.buttons:
            self.buttons = self._host.canvas.buttons = buttons
            for scene in self._stage.stack:
                scene.refresh()

    def follow_settings(self, away: bool) -> None:
        """Call on every frame after the first."""
        self.pads.switch(self._host.session.settings.pads)
        # The system does not count a pad's presses, and would blank the screen in mid-game.
        may_blank = away or self.buttons is Buttons.KEYS
        if may_blank != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_blank)

    def scene_changed(self) -> None:
        """Neither a held key nor the rest of a double click is meant for the new scene."""
        self.keyboard.stop_repeating()
        self.pads.stop_repeating()
        self._clicked_here = False

    def let_go(self) -> None:
        """The releases of buttons and keys will go to another window."""
        self._host.mouse.down = False
        self._host.mouse.forget_click()
        self.keyboard.let_go()
        self.pads.stop_repeating()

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

"""From the mouse, fingers, the keyboard, the pads and dropped files to the scene on top."""

import sys

import pygame
from pygame import Event

from game.app.dropped_press import DroppedPress
from game.app.pads import PRESS, UNPLUGGED, Pads
from game.app.reader.screen_reader import ScreenReader
from game.app.stage import Stage
from game.app.touch import FINGER_EVENTS, Touch
from game.app.window import Window
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.kit.input import Keyboard, Pointer, PointerKind
from game.ui.kit.keys import READINGS, Action, Buttons, Key

_MOUSE_EVENTS: dict[int, PointerKind] = {
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONDOWN: "press",
    pygame.MOUSEBUTTONUP: "release",
}
# The click that brings the focus can arrive a little after it. No aimed click comes so soon.
BLIND_SECONDS = 0.3


class Devices:
    def __init__(self, host: Host, stage: Stage, window: Window, reader: ScreenReader) -> None:
        self.keyboard, self.pads = Keyboard(), Pads()
        self.touch = Touch(host, stage, self._point)
        self.buttons = Buttons.KEYS
        self._reader = reader
        self._host, self._stage, self._window = host, stage, window
        self._dropped_press = DroppedPress()
        self._clicked_here = False
        self._typing = True
        self._composing = False
        self._blind_until = 0.0
        self._dropped_at: float | None = None

    @property
    def holding(self) -> bool:
        return self.keyboard.holding or self.pads.holding or self.touch.active

    @property
    def _unseen(self) -> bool:
        """Whether a press now was aimed without sight of the cards."""
        return bool(self._stage.cover) or self._host.time < self._blind_until

    def events(self) -> list[Event]:
        events = self._dropped_press.events(self._host.mouse.down)
        return self.pads.sift(events, self._host.canvas.bindings.pad.meanings)

    def handle(self, event: Event) -> None:
        host, keyboard = self._host, self.keyboard
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, UNPLUGGED):
            self.show_prompts_for(Buttons.KEYS)
        if event.type == PRESS:
            self.show_prompts_for(self.pads.buttons)
            if self._stage.cover:
                host.focused = True
            else:
                self.press(event.key)
        elif event.type == UNPLUGGED and self._stage.top.timed:
            host.open(routes.Pause())
        elif event.type in _MOUSE_EVENTS:
            self._use_mouse(event)
        elif event.type in FINGER_EVENTS:
            self.touch.handle(event, self._unseen)
            host.focused |= event.type == pygame.FINGERDOWN
        elif event.type == pygame.KEYDOWN and not self._composing:
            if key := keyboard.press(event, host.canvas.bindings.keys.meanings):
                self.press(key)
        elif event.type == pygame.KEYUP:
            keyboard.release(event)
        elif event.type == pygame.TEXTINPUT:
            self._compose("")
            field = self._stage.top.focused
            self._stage.top.type(
                event.text if field and field.takes_letters else keyboard.typed(event)
            )
        elif event.type == pygame.TEXTEDITING:
            self._compose(event.text)
        elif event.type == pygame.DROPFILE:
            self._drop(event.file)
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
        if scene.takes_any_key:
            scene.press(key)
        elif key.action is Action.FULLSCREEN:
            host.toggle_fullscreen()
        elif key.action in READINGS and self._reader.guide:
            self._reader.guide.read(key.action, scene)
        else:
            scene.press(key)
            host.redraw()

    def repeat(self, elapsed: float) -> None:
        self.touch.update(elapsed)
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
        self.touch.cancel()
        self.keyboard.stop_repeating()
        self.pads.stop_repeating()
        self._clicked_here = self._composing = False

    def cover_changed(self) -> None:
        self.scene_changed()
        self._blind_until = self._host.time + BLIND_SECONDS

    def let_go(self) -> None:
        """The releases of buttons and keys will go to another window."""
        self.touch.cancel()
        self._host.mouse.down = False
        self._host.mouse.forget_click()
        self._compose("")
        self.keyboard.let_go()
        self.pads.stop_repeating()

    def follow_focus(self) -> None:
        """An input method is open only while a field takes text."""
        if self._stage.top.typing == self._typing:
            return
        self._typing, self._composing = not self._typing, False
        if self._typing and (field := self._stage.top.focused):
            # Its list of candidates opens beside this.
            units = self._host.canvas.scale / self._window.density
            pygame.key.set_text_input_rect([round(side * units) for side in field.rect])
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def _drop(self, name: str) -> None:
        """Of several files dropped together, the first opens."""
        # macOS passes on Python's own argument, the script, as a file to open.
        if self._dropped_at != self._host.time and name != sys.argv[0]:
            self._dropped_at = self._host.time
            self._window.native.focus()
            self._host.open(routes.OpenFile(name))

    def _compose(self, text: str) -> None:
        """While an input method is at work, Enter, Backspace and the arrows are its own."""
        if text or self._composing:
            self._composing = bool(text) and self._stage.top.typing
            self._stage.top.compose(text)

    def _use_mouse(self, event: Event) -> None:
        host, kind = self._host, _MOUSE_EVENTS[event.type]
        if kind != "move" and event.button != pygame.BUTTON_LEFT:
            return
        if kind == "press":
            self.touch.cancel()
        elif self.touch.dragging:
            return
        x, y = self._window.to_pixels(event.pos)
        at, host.mouse.by_finger = (x / host.canvas.scale, y / host.canvas.scale), False
        if pointer := host.mouse.read(kind, at, self.keyboard.shift, host.time):
            self._point(pointer)

    def _point(self, pointer: Pointer) -> None:
        host = self._host
        host.pointing = True
        if pointer.kind == "press":
            host.focused, host.using_keys = True, False
            if self._unseen or (pointer.second_click and not self._clicked_here):
                host.mouse.down = False
                return
            self._clicked_here = True
        self._stage.top.point(pointer)

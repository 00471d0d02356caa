"""One frame: it steps the scenes, takes the input, and paints what changed."""

from itertools import pairwise, takewhile
from typing import Any

import pygame
from pygame import Event, Surface

from game.app.awake_clock import LONGEST_GAP
from game.app.cover import Cover
from game.app.devices import Devices
from game.app.languages import set_language
from game.app.pace import FRAME
from game.app.reader.bridge import Bridge
from game.app.reader.screen_reader import ScreenReader
from game.app.routing import follow
from game.app.sound import Sounds
from game.app.stage import Stage
from game.app.window import Window
from game.i18n.name import game_title
from game.i18n.troubles import notice_words
from game.play import events as play_events
from game.play.session import Session
from game.rules import Variant
from game.ui import routes
from game.ui.kit.art.theme import theme_named
from game.ui.kit.bindings import Bindings
from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import Compositor, DrawCommand
from game.ui.kit.easing import STEP
from game.ui.kit.input import Mouse
from game.ui.kit.keys import Action, Buttons
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.toast import Toast
from game.ui.routes import Route

MOST_CATCH_UP = 0.1
IDLE_AFTER = 3.0
NOTICE_SECONDS = 14.0
MUSIC_SECONDS = 60.0
SPEEDS = {"none": 0.0, "slow": 0.6, "normal": 1.0, "fast": 1.8}

_KEY_ROUTES = {
    Action.MENU: routes.Menu,
    Action.NEW: routes.NewDeal,
    Action.HELP: routes.Help,
    Action.PASTE: routes.Paste,
}


class App:
    """The running game. The scenes know it only as their `Host`."""

    def __init__(self, session: Session, window: Window, bridge: Bridge | None = None) -> None:
        self.session = session
        self.window = window
        self.sounds = Sounds()
        self.mouse = Mouse()
        self.toast, self.notice = Toast(), Toast()
        self.stage = Stage(self._paint_unseen)
        self.reader = ScreenReader(bridge or Bridge())
        self.devices = Devices(self, self.stage, window, self.reader)
        self.running = True
        self.focused = True
        self.using_keys = self.pointing = False
        self.time = 0.0
        self.frames_painted = 0
        self._screen = Compositor()
        self._dirty = True
        self._owed, self._most_catch_up = 0.0, MOST_CATCH_UP
        self._last_input = 0.0
        self.canvas = self._new_canvas()

    @property
    def stack(self) -> list[Scene]:
        return self.stage.stack

    @property
    def scene(self) -> Scene:
        return self.stage.top

    @property
    def variant(self) -> Variant:
        shown = (scene.variant for scene in reversed(self.stack) if scene.variant)
        return next(shown, self.session.variant)

    @property
    def fullscreen(self) -> bool:
        return self.window.fullscreen

    @property
    def reduced_motion(self) -> bool:
        return self.session.settings.reduced_motion or not self.speed

    @property
    def speed(self) -> float:
        return SPEEDS[self.session.settings.animation]

    @property
    def blend(self) -> float:
        return self._owed / STEP

    @property
    def animating(self) -> bool:
        return self.stage.animating

    @property
    def idle(self) -> float:
        return self.time - self._last_input

    @property
    def in_motion(self) -> bool:
        return self.animating or self.stage.ambient

    def is_on_top(self, scene: object) -> bool:
        return self.scene is scene

    def beneath(self, scene: object) -> Scene | None:
        return next((under for under, over in pairwise(self.stack) if over is scene), None)

    def open(self, route: Route) -> None:
        if scene := follow(route, self):
            self.push(scene, backwards=isinstance(route, routes.Menu))

    def push(self, scene: Scene, backwards: bool = False) -> None:
        kept = takewhile(lambda other: not scene.replaces(other), self.stack)
        self._show([*kept, scene], backwards)

    def back(self) -> None:
        if len(self.stack) > 1:
            self._show(self.stack[:-1], backwards=True)
        else:
            self.open(routes.Menu())

    def navigate(self, action: Action) -> None:
        if action is Action.CANCEL:
            self.back()
        elif action in _KEY_ROUTES:
            self.open(_KEY_ROUTES[action]())

    def _show(self, stack: list[Scene], backwards: bool) -> None:
        if self.stack:
            self.scene.interrupt()
        self.devices.scene_changed()
        self.toast.clear()
        self.stage.show(stack, backwards, self.reduced_motion, self.canvas.thin)
        self.scene.enter()
        # Its first frame may be slow to draw, and its entrance must not be skipped for that.
        self._most_catch_up = FRAME
        self.refresh()

    def rumble(self) -> None:
        if self.devices.buttons is not Buttons.KEYS:
            self.devices.pads.rumble()

    def redraw(self) -> None:
        self._dirty = True

    def refresh(self) -> None:
        for scene in filter(None, (*self.stack, self.stage.cover)):
            scene.refresh()

    def say(self, text: str, seconds: float = 0.0) -> None:
        self.toast.show(text, seconds)
        self.reader.tell(self.toast.text)
        self.redraw()

    def report(self, event: play_events.Event | str) -> None:
        self.reader.tell(event)

    def change(self, **settings: Any) -> None:
        self.session.change(**settings)
        if "language" in settings:
            set_language(settings["language"])
            self.window.native.title = game_title()
            self.toast.clear()
        self._replace_canvas()
        self.refresh()

    def toggle_fullscreen(self) -> None:
        self.scene.interrupt()
        self.window.set_fullscreen(not self.fullscreen)
        self.session.change(**self.window.remembered())
        self._mode_changed()

    def leave_fullscreen(self) -> None:
        if self.fullscreen:
            self.window.set_fullscreen(False, remember=False)
            self._mode_changed()

    def _mode_changed(self) -> None:
        # SDL may have swapped in a blank surface, and its event about that comes a frame late.
        self._screen.forget()
        self.refresh()

    def quit(self) -> None:
        self.running = False

    def frame(self, elapsed: float) -> None:
        """Let time pass, take the input, and paint what changed."""
        elapsed = elapsed if 0 <= elapsed <= LONGEST_GAP else 0.0
        self.advance(elapsed)
        if events := self.devices.events():
            self._fit_window()
            was_at_rest = not self.animating
            for event in events:
                self._handle(event)
            self.scene.update(0.0)
            if was_at_rest and self.animating:
                # Otherwise nothing would be seen to move until the next frame.
                self.scene.build_if_stale()
                self._step(FRAME)
        self._cover_if_away()
        self.stage.free_closed()
        self.devices.follow_focus()
        if self._dirty:
            self._paint()
        self.reader.follow(self.stage.cover or self.scene, self.window.native)

    def advance(self, elapsed: float) -> None:
        self.time += elapsed
        if self.in_motion:
            self._step(min(elapsed, self._most_catch_up))
        self._most_catch_up = MOST_CATCH_UP
        if self.frames_painted:
            self._housekeeping(elapsed)
        self.scene.update(elapsed)
        self.devices.repeat(elapsed)

    def _step(self, seconds: float) -> None:
        self.redraw()
        self._owed += seconds
        while self._owed >= STEP:
            self._owed -= STEP
            self.stage.step(self.speed or 1)

    def _housekeeping(self, elapsed: float) -> None:
        """Waits for the first frame, so that neither solver nor sound delays it."""
        self.session.update()
        self.devices.follow_settings(away=self.idle > MUSIC_SECONDS)
        self._obey_reader()
        if self.idle < IDLE_AFTER:
            self.sounds.prepare()
        self.sounds.music(self.stage.music if self.focused and self.idle < MUSIC_SECONDS else None)
        if notices := self.session.store.take_notices():
            self.notice.show(" ".join(map(notice_words, notices)), NOTICE_SECONDS)
            self.reader.tell(self.notice.text)
            self.refresh()
        if self.toast.expire(elapsed) | self.notice.expire(elapsed):
            self.redraw()
        self._follow_window(elapsed)

    def _obey_reader(self) -> None:
        for request in self.reader.requests():
            assert self.reader.guide
            self.focused, self.pointing, self._last_input = True, False, self.time
            self.reader.guide.obey(request, self.stage.cover or self.scene)

    def _follow_window(self, elapsed: float) -> None:
        was = self.fullscreen, self.window.changing
        if self.window.follow(elapsed):
            self.session.change(**self.window.remembered())
        if was != (self.fullscreen, self.window.changing) or self.window.changing:
            self._mode_changed()

    def _handle(self, event: Event) -> None:
        self.window.handle(event)
        self.devices.handle(event)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._lose_focus()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.focused = True
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._screen.forget()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        self._last_input = self.time
        self.redraw()

    def _lose_focus(self) -> None:
        self.focused = False
        self.devices.let_go()
        self.scene.interrupt()
        self.session.save()

    def _cover_if_away(self) -> None:
        """A table's clock stops without the focus, so its cards must not be readable then."""
        away = not self.focused and self.scene.clock_running
        if away != bool(self.stage.cover):
            self.stage.set_cover(Cover(self) if away else None)
            self.devices.cover_changed()
            self.redraw()

    def _new_canvas(self) -> Canvas:
        settings = self.session.settings
        self.sounds.volume = settings.volume / 100 if settings.sound else 0.0
        self.sounds.music_volume = settings.music_volume / 100 if settings.sound else 0.0
        theme = theme_named(settings.theme)
        size = self.window.surface.size
        canvas = Canvas(
            size,
            theme,
            settings.four_colour,
            settings.large_text,
            settings.card_back,
            settings.calm,
        )
        canvas.buttons, canvas.bindings = self.devices.buttons, Bindings.of(settings)
        return canvas

    def _replace_canvas(self) -> None:
        # Its last frame is in a cycle with the widgets, and would keep its images for long.
        self.canvas.begin(afresh=True)
        self.canvas = self._new_canvas()

    def _fit_window(self) -> None:
        if self.window.surface.size != self.canvas.pixels:
            self.scene.interrupt()
            self._replace_canvas()
            self.stage.forget()
            self.refresh()

    def _paint(self) -> None:
        self._fit_window()
        self.compose()
        self._dirty = False
        if patches := self._screen.paint(self.window.surface, self.canvas.commands):
            self.window.show(patches)
            self.frames_painted += 1

    def _paint_unseen(self, commands: list[DrawCommand]) -> Surface:
        """The window's own surface is used, which has most of the picture already."""
        self._screen.paint(self.window.surface, commands)
        return self.window.surface

    def compose(self, afresh: bool = False) -> None:
        """Put the present frame on the canvas."""
        canvas = self.canvas
        canvas.begin(afresh)
        self.stage.draw(canvas)
        self.toast.draw(canvas, self.scene.place_toast)
        self.notice.draw(canvas, self.scene.place_notice)

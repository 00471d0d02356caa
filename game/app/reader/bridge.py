"""The line to the system's accessibility service, through accesskit.

Its callbacks come on another thread, holding a lock that every call to the adapter needs. So they
run no Python, but only queue a message, and the adapter is called only while a reader listens.
"""

import sys
from collections import deque
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

import pygame

from game import late

_STARTED, _STOPPED = "started", "stopped"
# Windows and macOS must be told of the window before it shows. AT-SPI can wait.
_BEFORE_SHOWING = sys.platform in ("win32", "darwin")


class Bridge:
    """The link to a screen reader. Nobody listens until it is attached, nor without accesskit."""

    def __init__(self) -> None:
        self.listening = False
        # Whether the listener has yet to be sent a tree.
        self.owed_a_tree = False
        self.requests: deque[Any] = deque()
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._adapter: Any = None
        self._waiting: pygame.Window | None = None

    def attach(self, window: pygame.Window) -> None:
        """Call before the window shows."""
        if not _BEFORE_SHOWING:
            self._waiting = window
        elif window.handle:
            self._connect(window)

    def _connect(self, window: pygame.Window) -> None:
        with suppress(ImportError):
            accesskit = late.load("accesskit")
            start, act = partial(self._inbox.put, _STARTED), self._inbox.put
            if sys.platform == "win32":
                self._adapter = accesskit.windows.SubclassingAdapter(window.handle, start, act)
            elif sys.platform == "darwin":
                # SDL may replace the native window when it first makes a surface for it.
                window.get_surface()
                accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
                adapter = accesskit.macos.SubclassingAdapter
                self._adapter = adapter.for_window(window.handle, start, act)
            else:
                stop = partial(self._inbox.put, _STOPPED)
                self._adapter = accesskit.unix.Adapter(start, act, stop)

    @property
    def has_mail(self) -> bool:
        return not self._inbox.empty()

    def poll(self) -> bool:
        """Call once the first frame shows. Returns whether a reader listens."""
        if window := self._waiting:
            self._waiting = None
            self._connect(window)
        while self.has_mail:
            message = self._inbox.get()
            if isinstance(message, str):
                self.listening = self.owed_a_tree = message == _STARTED
            else:
                self.requests.append(message)
        return self.listening

    def send(self, update: object) -> None:
        """A whole tree, since the listener may have started again at any moment."""
        if self.poll():
            self.owed_a_tree = False
            _raise(self._adapter.update_if_active(lambda: update))

    def place(self, area: pygame.Rect, focused: bool) -> None:
        """Where the window is on the screen, and whether it has the keys. Windows knows both."""
        if sys.platform == "win32" or not self.poll():
            return
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(focused))
        else:
            bounds = late.load("accesskit").Rect(*area.topleft, *area.bottomright)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(focused)

    def close(self) -> None:
        """Call before the window is destroyed."""
        self._adapter, self._waiting, self.listening = None, None, False


def _raise(events: Any) -> None:
    """On Windows and macOS a change returns its events, for the caller to raise."""
    if events is not None:
        events.raise_events()

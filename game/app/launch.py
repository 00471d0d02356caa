"""The start of a launch. The window comes first, so each import waits until it is needed."""

import os
import sys
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.app.options import Launch
from game.paths import cache_folder, data_folder

if TYPE_CHECKING:
    from game.app.reader.bridge import Bridge
    from game.app.window import Window

_SDL_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    # Otherwise SDL drops the click that gives the window the focus.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # Otherwise KDE turns its compositor off for as long as the game is open.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "scorpion",
    "SDL_VIDEO_WAYLAND_WMCLASS": "scorpion",
}
_STANDARD_ERROR = 2


def play(launch: Launch) -> int:
    """Returns the exit status."""
    _prepare_for_pygame()
    from game.app.reader.bridge import Bridge
    from game.app.window import NoDisplayError, start_display

    try:
        start_display()
    except NoDisplayError as error:
        return _complain(str(error))
    bridge = Bridge()
    return _load_and_run(launch, bridge, _early_window(launch, bridge))


def _early_window(launch: Launch, bridge: "Bridge") -> "Window | None":
    from game.app import preview
    from game.app.window import Window

    open_window = partial(Window, before_showing=bridge.attach)
    plain = launch == Launch()
    window = preview.show(cache_folder(), data_folder(), open_window) if plain else None
    preview.discard(cache_folder())
    return window


def _load_and_run(launch: Launch, bridge: "Bridge", window: "Window | None") -> int:
    from game.app import failures, preview
    from game.app.languages import set_language
    from game.app.running import run
    from game.store import AlreadyOpenError, Store
    from game.store.files import FILE_NAME

    try:
        store = Store.open(data_folder())
    except AlreadyOpenError:
        if window:
            window.native.hide()
        status = _complain("the game is already open")
        set_language(launch.language)
        failures.say_already_open()
        return status
    try:
        set_language(launch.language or store.settings().language)
        if upcoming := run(store, launch, bridge, window):
            preview.save(upcoming, cache_folder(), store.folder / FILE_NAME)
    except Exception as error:
        failures.report_crash(error, store.folder, _complain)
        return 1
    return 0


def refuse(message: str) -> None:
    """Shows why the options were refused, for a player who has no console."""
    _prepare_for_pygame()
    from game.app import failures
    from game.app.window import NoDisplayError, start_display

    with suppress(NoDisplayError):
        start_display()
        failures.say_refused(message)


def _prepare_for_pygame() -> None:
    """Only after this may pygame be imported: SDL reads the hints as it loads."""
    _fill_closed_streams()
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)


def _fill_closed_streams() -> None:
    """Otherwise a data file would get a closed stream's number, and libraries' warnings with it."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STANDARD_ERROR:
        pass
    os.close(descriptor)


def _complain(message: str) -> int:
    if sys.stderr:
        print(f"scorpion: {message}", file=sys.stderr, flush=True)
    return 1

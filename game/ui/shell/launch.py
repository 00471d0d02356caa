"""From the command line's options to a running window, and out again."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from game.paths import data_folder
from game.play.session import Session
from game.rules import Game, Variant
from game.store import AlreadyOpenError, Store
from game.values import Value

if TYPE_CHECKING:
    from game.ui.kit.host import Host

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


class Launch(Value):
    variant: Variant | None = None
    opening: Callable[[Variant], Game] | None = None
    daily: bool = False
    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    # Straight into Sting, on the run of this number if one is given.
    sting: bool = False
    run: int | None = None
    puzzle: str | None = None
    language: str | None = None


_PLAIN = Launch()


def play(launch: Launch) -> int:
    """Returns the exit status."""
    _prepare_for_pygame()
    from game.ui.shell import failures
    from game.ui.shell.languages import speak
    from game.ui.shell.window import NoDisplayError, start_display

    try:
        start_display()
        store = Store.open(data_folder())
    except NoDisplayError as error:
        return _complain(str(error))
    except AlreadyOpenError:
        status = _complain("the game is already open")
        speak(launch.language)
        failures.say_already_open()
        return status
    try:
        speak(launch.language or store.settings().language)
        _run(store, launch)
    except Exception as error:
        failures.report_crash(error, store.folder, _complain)
        return 1
    return 0


def refuse(message: str) -> None:
    """Shows why the options were refused, for a player who has no console."""
    _prepare_for_pygame()
    from game.ui.shell import failures
    from game.ui.shell.window import NoDisplayError, start_display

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


def _run(store: Store, launch: Launch) -> None:
    from game.ui.shell.app import App
    from game.ui.shell.reader.bridge import Bridge
    from game.ui.shell.window import Window

    with store, closing(Session(store)) as session:
        if launch.variant:
            session.change(variant=launch.variant.name)
        game = launch.opening(session.variant) if launch.opening else None
        bridge = Bridge()
        window = Window(session.settings, launch.fullscreen, launch.size, bridge.attach)
        app = App(session, window, bridge)
        signal.signal(signal.SIGINT, lambda *_: app.quit())
        try:
            open_first_scene(app, game, launch)
            app.run()
            session.change(**window.remembered())
        finally:
            app.sounds.close()
            bridge.close()
            window.native.destroy()


def open_first_scene(host: "Host", game: Game | None = None, launch: Launch = _PLAIN) -> None:
    from game.ui import routes

    session = host.session
    host.open(routes.Table() if session.in_hand else routes.Menu())
    if launch.sting:
        host.open(routes.OpenRun(launch.run))
    elif launch.daily:
        host.open(routes.OpenDeal(session.todays_deal(session.variant)))
    elif launch.puzzle:
        host.open(routes.Puzzle(launch.puzzle))
    elif game:
        host.open(routes.OpenGame(game))
    elif session.interrupted_run():
        host.open(routes.OpenRun())

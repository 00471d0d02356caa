"""What must be done before pygame is imported."""

import os

from game import late
from game.app.options import Launch

_SDL_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # Windows are then measured in pixels. SDL's own scaling leaves sizes stale when it changes.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Otherwise an input method on Windows shows no candidates.
    "SDL_IME_SHOW_UI": "1",
    # Otherwise SDL drops the click that gives the window the focus.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # Fingers are read as fingers. The mouse that SDL makes of them would follow a palm.
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    # Otherwise KDE turns its compositor off for as long as the game is open.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_X11_WMCLASS": "scorpion",
    "SDL_VIDEO_WAYLAND_WMCLASS": "scorpion",
}
_STANDARD_ERROR = 2


def play(launch: Launch | None = None) -> int:
    """Returns the exit status."""
    _prepare_for_pygame()
    status: int = late.load_at_launch("window")(launch or Launch())
    return status


def refuse(message: str) -> None:
    """Shows why the options were refused, for a player who has no console."""
    _prepare_for_pygame()
    late.load("refusal")(message)


def _prepare_for_pygame() -> None:
    _fill_closed_streams()
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)


def _fill_closed_streams() -> None:
    """Otherwise a data file would get a closed stream's number, and libraries' warnings with it."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STANDARD_ERROR:
        pass
    os.close(descriptor)

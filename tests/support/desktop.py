"""A private X11 desktop, Xvfb with the Openbox window manager, driven by xdotool."""

import os
import re
import shutil
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from pygame import Rect, Surface, image

PROGRAMS = ("Xvfb", "openbox", "wmctrl", "xdotool", "xprop", "xwininfo")
PATIENCE = 60.0

_GRACE_SECONDS = 5.0
_HOST_SESSION = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "XAUTHORITY", "SESSION_MANAGER")
_GEOMETRY = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")

T = TypeVar("T")


def missing_programs(*others: str) -> list[str]:
    return [name for name in (*PROGRAMS, *others) if not shutil.which(name)]


def until(probe: Callable[[], T | None], what: str, every: float = 0.0) -> T:
    """The probe's first true answer. A busy machine makes this slower, not wrong.

    A probe may start a program, so without `every` it is tried less often as the wait goes on.
    """
    start = time.monotonic()
    while not (answer := probe()):
        if (waited := time.monotonic() - start) > PATIENCE:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(every or min(0.01 + waited / 8, 0.25))
    return answer


def _stop(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_GRACE_SECONDS)
    process.kill()


class Desktop:
    """Use it in a `with`. A program started with `env` opens its windows here."""

    def __init__(self, size: tuple[int, int] = (1600, 900)) -> None:
        self.size = size
        self.env = {name: value for name, value in os.environ.items() if name not in _HOST_SESSION}
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        try:
            self._folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
            self._start_server()
            self._start_window_manager()
        except BaseException:
            self._cleanup.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _start_server(self) -> None:
        screen = ["-screen", "0", "{}x{}x24".format(*self.size), "-fbdir", str(self._folder)]
        options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]
        server = self.start("Xvfb", *screen, *options, stdout=subprocess.PIPE)
        assert server.stdout
        # The server picks a free display, and names it once it takes connections.
        if not (number := server.stdout.readline().strip()):
            raise RuntimeError("Xvfb did not start")
        self.env["DISPLAY"] = f":{int(number)}"

    def _start_window_manager(self) -> None:
        ready = self._folder / "ready"
        # An empty home keeps the developer's own Openbox settings out.
        env = self.env | {"HOME": str(self._folder), "XDG_CONFIG_HOME": str(self._folder)}
        self.start("openbox", "--startup", "touch ready", env=env, cwd=self._folder)
        until(ready.exists, "Openbox")

    def start(self, *command: str | Path, **options: Any) -> "subprocess.Popen[bytes]":
        """A program that ends with the desktop at the latest. `options` are Popen's."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        settings: dict[str, Any] = {"env": self.env, **quiet, **options}
        process = self._cleanup.enter_context(subprocess.Popen(command, **settings))
        self._cleanup.callback(_stop, process)
        return process

    def run(self, *command: object) -> str:
        done = subprocess.run(
            [str(word) for word in command],
            env=self.env,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )
        if done.returncode:
            raise RuntimeError(f"{command} failed: {done.stderr}")
        return done.stdout

    def keys(self, *names: str | int) -> None:
        """Names as xdotool has them, such as "ctrl+z". A number above 9 is an X key code."""
        self.run("xdotool", "key", *names)

    def point(self, at: tuple[int, int]) -> None:
        self.run("xdotool", "mousemove", *at)

    def click(self, at: tuple[int, int]) -> None:
        self.run("xdotool", "mousemove", *at, "click", 1)

    def drag(self, start: tuple[int, int], end: tuple[int, int], drop: bool = True) -> None:
        press = ["mousemove", *start, "mousedown", 1]
        self.run("xdotool", *press, "mousemove", *end, *(["mouseup", 1] if drop else []))

    def clipboard(self, target: str = "UTF8_STRING") -> str:
        """Needs xclip, which fails while nothing has been copied."""
        with suppress(RuntimeError):
            return self.run("xclip", "-out", "-selection", "clipboard", "-target", target)
        return ""

    def windows(self) -> list[int]:
        """Those that the window manager looks after, oldest first."""
        return self._window_ids("_NET_CLIENT_LIST")

    def focused(self) -> int | None:
        # Openbox goes on naming a window that has gone until another takes the focus.
        listed = self._window_ids("_NET_ACTIVE_WINDOW", "_NET_CLIENT_LIST")
        return listed[0] if listed and listed[0] in listed[1:] else None

    def _window_ids(self, *names: str) -> list[int]:
        listed = self.run("xprop", "-root", *names)
        return [int(number, 16) for number in re.findall("0x[0-9a-f]+", listed)]

    def area(self, window: int) -> Rect:
        """Where a window's contents lie on the screen, without its frame."""
        report = self.run("xwininfo", "-id", window)
        return Rect([int(re.findall(rf"{name}: +(-?\d+)", report)[0]) for name in _GEOMETRY])

    def states(self, window: int) -> set[str]:
        """Such as FULLSCREEN and MAXIMIZED_VERT."""
        report = self.run("xprop", "-id", window, "_NET_WM_STATE")
        return set(re.findall(r"_NET_WM_STATE_(\w+)", report))

    def screenshot(self, area: Rect | None = None) -> Surface:
        """Read from the server's own frame buffer, so a few rows cost almost nothing."""
        screen = Rect((0, 0), self.size)
        area = screen.clip(area or screen)
        with (self._folder / "Xvfb_screen0").open("rb") as dump:
            # An XWD file: a header of 32-bit fields, a table of 12-byte colours, then the rows.
            fields = struct.unpack(">20I", dump.read(80))
            header, row, colours = fields[0], fields[12], fields[19]
            dump.seek(header + 12 * colours + row * area.y)
            pixels = bytearray(dump.read(row * area.h))
        pixels[3::4] = b"\xff" * (len(pixels) // 4)
        rows = image.frombuffer(pixels, (row // 4, area.h), "BGRA")
        return rows.subsurface(area.x, 0, area.w, area.h).copy()

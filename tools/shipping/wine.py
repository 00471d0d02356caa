"""Makes the Windows zip under Wine, and its installer, then wins a deal at 100% and 200% scaling.

Needs Debian's wine, wine64 and nsis, micromamba, and what the tests of real windows need.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pygame import image

from game.rules import parse_game
from tests.support.desktop import Desktop, until
from tests.support.live_game import LiveGame
from tools.shipping import ROOT, installer
from tools.shipping.conda import create_python
from tools.shipping.dependencies import requirements

WORK, DIST = ROOT / "build" / "wine", ROOT / "dist" / "wine"
# Outside the checkout, because its link to / would trap any tool that walks the folders.
PREFIX = Path(tempfile.gettempdir()) / "scorpion-wine"
SCREEN = (2560, 1440)
WINDOW = (1000, 640)
NORMAL_DPI = 96
DEAL = "5"
OPTIONS = ("--deal", DEAL, "--size", "{}x{}".format(*WINDOW))
ANIMATION_SECONDS = 5
# pip chooses a package's own requirements for the system that it runs on.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes")


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


@contextmanager
def wine_desktop() -> Iterator[Desktop]:
    with Desktop(SCREEN) as desktop:
        desktop.env |= {
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            # Without these Wine asks to install .NET and a browser, and adds to your menus.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
        }
        try:
            yield desktop
        finally:
            subprocess.run(["wineserver", "--kill"], env=desktop.env)
            subprocess.run(["wineserver", "--wait"], env=desktop.env)


def wine(env: dict[str, str], *command: str | Path) -> None:
    """Windows' Python will not start if its output is a Unix file, so it gets a pipe."""
    done = subprocess.run(["wine", *command], env=env, cwd=ROOT, input=b"", capture_output=True)
    print((done.stdout + done.stderr).decode(errors="replace"), end="")
    done.check_returncode()


def build() -> Path:
    python = create_python(WORK / "python", "--platform", "win-64")
    target = ["--target", str(python / "Lib" / "site-packages"), "--upgrade", "--quiet"]
    system = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "install", *target, *system]
    subprocess.run([*pip, *requirements(), *WINDOWS_ONLY], check=True)
    shutil.rmtree(DIST, ignore_errors=True)
    with wine_desktop() as desktop:
        wine(desktop.env, "winecfg", "-v", "win10")
        path = ";".join(map(windows_path, (python, python / "Library" / "bin")))
        env = desktop.env | {"WINEPATH": path}
        wine(env, python / "python.exe", "-m", "tools.package", "--dist", windows_path(DIST))
    archive = next(DIST.glob("*.zip"))
    installer.pack(archive)
    return archive


def open_game(desktop: Desktop, file: Path, data: Path, variable: str, *options: str) -> LiveGame:
    """`variable` is SCORPION_DATA_DIR. `start` opens a file as a double click does."""
    command = ["wine", "start", "/wait", "/unix", str(file), *options]
    if file.suffix == ".lnk":
        # Wine does not wait for what a shortcut opens.
        command = ["sh", "-c", '"$@" && wineserver --wait', "sh", *command]
    env = {"SCORPION_DATA_DIR": variable, "LC_ALL": "C.UTF-8"}
    return LiveGame(desktop, command, data, env, stderr=subprocess.DEVNULL)


def close_game(live: LiveGame) -> None:
    def running() -> bool:
        # Wine 8's tasklist lists nothing. This answer may be in UTF-16.
        listed = live.desktop.run("wine", "wmic", "process", "get", "Caption")
        return "scorpion.exe" in listed.replace("\0", "")

    until(running, "the game among the processes")
    if status := live.quit():
        sys.exit(f"The game ended with status {status}")
    until(lambda: not running(), "the solver to end")


def win_a_deal(archive: Path, percent: int) -> None:
    place = WORK / f"Jeux de société à {percent}"
    shutil.rmtree(place, ignore_errors=True)
    shutil.unpack_archive(archive, place)
    with wine_desktop() as desktop:
        dpi = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(NORMAL_DPI * percent // 100), "/f"]
        wine(desktop.env, "reg", "add", r"HKCU\Control Panel\Desktop", *dpi)
    # Wine reads its scaling only as it starts.
    with wine_desktop() as desktop:
        executable, data = place / "scorpion" / "scorpion.exe", place / "data"
        live = open_game(desktop, executable, data, windows_path(data), *OPTIONS)
        if live.area.size != tuple(side * percent // 100 for side in WINDOW):
            sys.exit(f"At {percent}% the window is {live.area.size} pixels")
        moves = play(live, percent)
        close_game(live)
    print(f"{percent}%: won in {moves} moves; the pictures are in {os.path.relpath(DIST)}")


def play(live: LiveGame, percent: int) -> int:
    """One drag, which would miss if the pointer were scaled wrongly, and then hints."""
    desktop, start = live.desktop, parse_game(DEAL)
    photograph(live, f"table-{percent}")
    move = next(move for move in start.position.legal_moves() if move.card)
    desktop.drag(*live.places(start, move))
    live.saved(start.play(move))
    desktop.keys("u", "f")
    until(lambda: live.area.size == SCREEN, "full screen")
    moves = live.win_by_hints().game.cursor
    photograph(live, f"won-{percent}")
    return moves


def photograph(live: LiveGame, name: str) -> None:
    time.sleep(ANIMATION_SECONDS)
    image.save(live.screenshot(), DIST / f"{name}.png")


def main() -> None:
    archive = build()
    for percent in (100, 200):
        win_a_deal(archive, percent)


if __name__ == "__main__":
    main()

"""Makes the Windows zip under Wine, then wins a deal on it at 100% and at 200% scaling.

Needs Debian's wine and wine64, micromamba, and what the tests of real windows need.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pygame import image

from game.rules import parse_game
from tools.desktop import Desktop, until
from tools.live_game import LiveGame
from tools.shipping import ROOT, notices
from tools.shipping.conda import create_python, requirements
from tools.shipping.libraries import LIBRARIES

WORK, DIST = ROOT / "build" / "wine", ROOT / "dist" / "wine"
SCREEN = (2560, 1440)
WINDOW = (1000, 640)
NORMAL_DPI = 96
DEAL = "5"
ANIMATION_SECONDS = 5
# pip chooses a package's own requirements for the system that it runs on.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes")


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


@contextmanager
def wine_desktop() -> Iterator[Desktop]:
    with Desktop(SCREEN) as desktop:
        desktop.env |= {
            "WINEPREFIX": str(WORK / "prefix"),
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
    notices.fetch_texts(LIBRARIES)
    shutil.rmtree(DIST, ignore_errors=True)
    with wine_desktop() as desktop:
        wine(desktop.env, "winecfg", "-v", "win10")
        path = ";".join(map(windows_path, (python, python / "Library" / "bin")))
        env = desktop.env | {"WINEPATH": path}
        wine(env, python / "python.exe", "-m", "tools.package", "--dist", windows_path(DIST))
    return next(DIST.glob("*.zip"))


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
        options = ["--deal", DEAL, "--size", "{}x{}".format(*WINDOW)]
        env = {"SCORPION_DATA_DIR": windows_path(data), "LC_ALL": "C.UTF-8"}
        # `start` opens it as a double click does, with no standard streams.
        command = ["wine", "start", "/wait", "/unix", str(executable), *options]
        live = LiveGame(desktop, command, data, env, stderr=subprocess.DEVNULL)
        if live.area.size != tuple(side * percent // 100 for side in WINDOW):
            sys.exit(f"At {percent}% the window is {live.area.size} pixels")
        moves = play(live, percent)
        if status := live.quit():
            sys.exit(f"At {percent}% the game ended with status {status}")
        until(lambda: "scorpion.exe" not in desktop.run("wine", "tasklist"), "the solver to end")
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

"""The figures of a built executable."""

import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from pygame import Rect

from tests.support.desktop import PATIENCE, Desktop, until
from tests.support.live_game import is_painted

LAUNCHES = 9
SCREEN = (1920, 1080)


def files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in files(folder)) / 1e6


def glibc_floor(folder: Path) -> str:
    """The newest version of glibc that any file in the folder asks for."""
    binaries = [path for path in files(folder) if path.read_bytes().startswith(b"\x7fELF")]
    headers = subprocess.check_output(["objdump", "-p", *binaries], text=True)
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


def first_frame_seconds(executable: Path) -> float:
    """The median time from starting a first launch to seeing its menu, in full screen."""
    return statistics.median(_time_launch(executable) for _ in range(LAUNCHES))


def _time_launch(executable: Path) -> float:
    middle_row = Rect(0, SCREEN[1] // 2, SCREEN[0], 1)
    with tempfile.TemporaryDirectory() as folder, Desktop(SCREEN) as desktop:
        started = time.perf_counter()
        game = desktop.start(executable, env=desktop.env | {"SCORPION_DATA_DIR": folder})
        until(lambda: is_painted(desktop.screenshot(middle_row)), "the first frame", every=0.005)
        seconds = time.perf_counter() - started
        game.kill()
        game.wait(PATIENCE)
    return seconds

"""Under Wine: installs an older version, wins a deal, upgrades over the top, and uninstalls."""

import argparse
import getpass
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game import TITLE, __version__
from tests.support.desktop import Desktop, until
from tools.shipping import installer, measure
from tools.shipping.wine import DIST, OPTIONS, PREFIX, build, close_game, open_game, wine_desktop

APP_DATA = PREFIX / "drive_c/users" / getpass.getuser() / "AppData"
PLACE, DATA = APP_DATA / "Local/Programs" / TITLE, APP_DATA / "Local/scorpion-solitaire"
SHORTCUT = APP_DATA / "Roaming/Microsoft/Windows/Start Menu/Programs" / f"{TITLE}.lnk"
UNINSTALLER = PLACE / "uninstall-scorpion.exe"
KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\scorpion-solitaire"
OLDER = "0.0.1"
STALE = ("old-tool.exe", "_internal/old/library.dll")


def check(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}")


def contents(folder: Path) -> dict[Path, bytes]:
    files = (file for file in measure.files(folder) if file != UNINSTALLER)
    return {file.relative_to(folder): file.read_bytes() for file in files}


def run_silently(desktop: Desktop, program: Path) -> int:
    return desktop.start("wine", program, "/S").wait()


def listing(desktop: Desktop) -> str:
    """The game's entry among Windows' installed apps."""
    asked = subprocess.run(["wine", "reg", "query", KEY], env=desktop.env, capture_output=True)
    return asked.stdout.decode(errors="replace") if asked.returncode == 0 else ""


def install_older(desktop: Desktop, built: Path) -> None:
    """The same game, with an older number and two files that today's does not have."""
    older, setup = built.with_name("older"), built.with_name("older-setup.exe")
    shutil.copytree(built, older)
    for name in STALE:
        (older / name).parent.mkdir(exist_ok=True)
        (older / name).write_text("stale")
    installer.make(older, setup, OLDER, compressor="zlib")
    check(run_silently(desktop, setup) == 0, "the older version installs")
    check(contents(PLACE) == contents(older), "all its files are there")
    check(OLDER in listing(desktop), "it is among the installed apps")


def upgrade(desktop: Desktop, setup: Path, built: Path) -> None:
    live = open_game(desktop, PLACE / "scorpion.exe", DATA, "", *OPTIONS)
    won, before = live.win_by_hints().game, contents(PLACE)
    check(won.position.won, "a deal is won, and saved in the usual place")
    refused = run_silently(desktop, setup) != 0
    check(refused and contents(PLACE) == before, "with the game open, an upgrade changes nothing")
    close_game(live)

    saved = contents(DATA)
    check(run_silently(desktop, setup) == 0, "with the game closed, it goes through")
    check(contents(PLACE) == contents(built), "the files are exactly those of the zip")
    check(__version__ in listing(desktop), "the new version is among the installed apps")
    check(contents(DATA) == saved, "the player's data is untouched")
    live = open_game(desktop, SHORTCUT, DATA, "")
    check(live.saved(won).result == "won", "the Start menu opens the game, and the win is there")
    close_game(live)


def uninstall(desktop: Desktop) -> None:
    saved = contents(DATA)
    run_silently(desktop, UNINSTALLER)
    # It hands over to a copy of itself, and returns at once.
    until(lambda: not PLACE.exists(), "the game's folder to go")
    check(not SHORTCUT.exists() and not listing(desktop), "uninstalled: no folder, entry or key")
    check(saved and contents(DATA) == saved, "the player's data is untouched")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.shipping.wine_installer", description=__doc__)
    parser.add_argument("--built", action="store_true", help="use what is in dist/wine already")
    archive = next(DIST.glob("*.zip"), None) if parser.parse_args().built else build()
    if not archive:
        sys.exit(f"There is no zip in {DIST}")
    for left_over in (PLACE, DATA):
        shutil.rmtree(left_over, ignore_errors=True)
    SHORTCUT.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder, wine_desktop() as desktop:
        shutil.unpack_archive(archive, folder)
        built = Path(folder) / "scorpion"
        install_older(desktop, built)
        upgrade(desktop, installer.path_for(archive), built)
        uninstall(desktop)


if __name__ == "__main__":
    main()

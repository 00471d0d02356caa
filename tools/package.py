"""Builds the executable for this system, smoke-tests it, and packs it into dist/."""

import argparse
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from game import TITLE
from tests.support.desktop import missing_programs
from tools.shipping import ROOT, deb, measure, notices, sources
from tools.shipping.archive import SYSTEM, pack
from tools.shipping.conda import create_python
from tools.shipping.dependencies import requirements
from tools.shipping.smoke import smoke_test

BUILD = ROOT / "build"
_BUILD_SETTINGS = {
    # Unpacking each module slows the launch, and the download is compressed as a whole anyway.
    "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0",
    # Tracebacks keep their line numbers. Columns are of no use without the source.
    "PYTHONNODEBUGRANGES": "1",
}


def portable_python() -> Path:
    """A system's own Python would tie the game to that system's glibc; conda-forge's does not."""
    python = create_python(BUILD / "portable") / "bin" / "python"
    subprocess.run([python, "-sm", "pip", "install", "--quiet", *requirements()], check=True)
    return python


def build(python: Path, dist: Path) -> None:
    folders = ["--distpath", str(dist), "--workpath", str(BUILD / SYSTEM)]
    options = ["--noconfirm", "--clean", "--log-level", "WARN", *folders]
    command: list[str | Path] = [python, "-m", "PyInstaller", *options, ROOT / "build.spec"]
    subprocess.run(command, check=True, env=os.environ | _BUILD_SETTINGS)


def products(dist: Path) -> tuple[Path, Path, Path]:
    """What is shipped, then the executables in it for the window and for a terminal."""
    if SYSTEM == "macos":
        app = dist / f"{TITLE}.app"
        return app, app / "Contents/MacOS/scorpion", app / "Contents/MacOS/scorpion"
    folder = dist / "scorpion"
    if SYSTEM == "windows":
        return folder, folder / "scorpion.exe", folder / "scorpion-cli.exe"
    return folder, folder / "scorpion", folder / "scorpion"


def report(built: Path, executable: Path, downloads: list[Path]) -> None:
    for download in downloads:
        print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")
    print(f"unpacked: {measure.megabytes(built):.1f} MB")
    if SYSTEM != "linux":
        return
    print(f"oldest glibc: {measure.glibc_floor(built)}")
    if missing := missing_programs():
        print(f"first frame: not measured, for want of {', '.join(missing)}")
    else:
        print(f"first frame: {measure.first_frame_seconds(executable):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.package", description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="another folder to fill")
    parser.add_argument(
        "--this-python",
        action="store_true",
        help="on Linux, do without micromamba; the build then needs this system's glibc or newer",
    )
    options = parser.parse_args()
    dist, portable = options.dist.absolute(), SYSTEM == "linux" and not options.this_python
    if portable and not shutil.which("micromamba"):
        sys.exit("A release needs micromamba. To build only for yourself, add --this-python.")
    if version("pygame-ce") != sources.PYGAME.version:
        sys.exit(f"A download must hold pygame-ce {sources.PYGAME.version}. Install the dev extra.")
    build(portable_python() if portable else Path(sys.executable), dist)
    if gaps := notices.gaps(dist / "scorpion" / notices.FILE_NAME):
        sys.exit(f"Not packed, for want of the licences of {gaps}. See docs/building.md.")
    if others := sources.mismatches(measure.files(dist / "scorpion")):
        sys.exit(f"Not packed, for want of the sources of {others}. See docs/building.md.")
    built, window, terminal = products(dist)
    smoke_test(window, terminal)
    downloads = [pack(built, dist)]
    if SYSTEM == "linux":
        downloads.append(deb.pack(built, dist))
    report(built, window, downloads)


if __name__ == "__main__":
    main()

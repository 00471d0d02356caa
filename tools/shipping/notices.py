"""Gathers the licence notices of everything in the executable into one file."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from game import TITLE
from tools.shipping import ROOT
from tools.shipping.conda import CREATE
from tools.shipping.libraries import Library, libraries_in, unknown

FILE_NAME = "THIRD-PARTY-NOTICES.txt"
MISSING = "THE TEXT OF THIS LICENCE WAS NOT GATHERED"
CACHE = ROOT / "build" / "licences"

_RULE = f"{'#' * 79}\n"
# Each one's home, and the file of its distribution that holds the licence.
_DISTRIBUTIONS = {
    "pygame-ce": ("https://pyga.me", "LGPL.txt"),
    "platformdirs": ("https://github.com/tox-dev/platformdirs", "LICENSE"),
    "font-source-sans-pro": ("https://github.com/adobe-fonts/source-sans", "LICENSE.txt"),
    "pyinstaller": ("https://pyinstaller.org", "COPYING.txt"),
}
_PREFACE = f"""\
{TITLE} is shipped with the works below, each under its own licence. The source of each is
at the address given. Native libraries are separate files, which you may replace with your own."""


def write(folder: Path, native_files: list[str]) -> Path:
    libraries = libraries_in(native_files)
    fetch_texts(libraries)
    sections = [_PREFACE, _python(), *map(_distribution, _DISTRIBUTIONS), *map(_library, libraries)]
    sections += [f"{file}\n\n{MISSING}" for file in unknown(native_files)]
    path = folder / FILE_NAME
    path.write_text(f"\n\n{_RULE}".join(sections) + "\n", "utf-8")
    if names := gaps(path):
        print(f"Fine to play, not to distribute: no licence text for {names}", file=sys.stderr)
    return path


def gaps(path: Path) -> list[str]:
    """The works in a file of notices that lack their text."""
    sections = path.read_text("utf-8").split(_RULE)
    return [section.splitlines()[0] for section in sections if MISSING in section]


def fetch_texts(libraries: Iterable[Library]) -> None:
    """pygame's wheels leave out the licences of the libraries in them; conda-forge has those."""
    wanted = [each.package for each in libraries if each.package and not _cached(each).exists()]
    if not wanted or not shutil.which("micromamba"):
        return
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as root:
        only_unpack = ["--no-deps", "--download-only", "--platform", "linux-64", "-n", "unused"]
        env = os.environ | {"CONDA_PKGS_DIRS": f"{root}/pkgs"}
        # With no network this fails, and the gaps are reported.
        subprocess.run([*CREATE, "-r", root, *only_unpack, *wanted], env=env)
        for folder in Path(root).glob("pkgs/**/info/licenses"):
            package = folder.parents[1].name.rsplit("-", 2)[0]
            texts = [_read(file) for file in sorted(folder.rglob("*")) if file.is_file()]
            (CACHE / f"{package}.txt").write_text("\n\n".join(texts), "utf-8")


def _cached(library: Library) -> Path:
    return CACHE / f"{library.package}.txt"


def _read(*places: Path) -> str:
    found = next((path for path in places if path.is_file()), None)
    return found.read_text("utf-8", "replace").strip() if found else MISSING


def _python() -> str:
    base, standard = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    text = _read(standard / "LICENSE.txt", base / "LICENSE.txt", base / "LICENSE_PYTHON.txt")
    return f"Python {sys.version.split()[0]}\nhttps://python.org\n\n{text}"


def _distribution(name: str) -> str:
    home, file_name = _DISTRIBUTIONS[name]
    installed = distribution(name)
    files = [Path(file.locate()) for file in installed.files or () if file.name == file_name]
    return f"{name} {installed.version}\n{home}\n\n{_read(*files)}"


def _library(library: Library) -> str:
    text = _read(_cached(library)) if library.package else library.note
    return f"{library.name} ({library.licence})\n{library.home}\n\n{text}".strip()

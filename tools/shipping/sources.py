"""Fetches the source of the LGPL code in the executables, and packs it as one more download."""

import hashlib
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from game import __version__
from tools.shipping import ROOT
from tools.shipping.archive import for_anyone, write_checksum

FILE_NAME = f"scorpion-solitaire-{__version__}-lgpl-sources.tar"


class Source(NamedTuple):
    """An upstream archive. `built` matches the library made from it, if that names its version."""

    name: str
    version: str
    built: str
    url: str
    sha256: str

    @property
    def file_name(self) -> str:
        ending = ".zip" if self.url.endswith(".zip") else f".tar{Path(self.url).suffix}"
        return f"{self.name}-{self.version}{ending}"


PYGAME = Source(
    "pygame-ce",
    "2.5.9",
    "",
    "https://github.com/pygame-community/pygame-ce/releases/download/{0}/pygame_ce-{0}.tar.gz",
    "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
)
SOURCES = (
    PYGAME,
    Source(
        "fluidsynth",
        "2.6.2",
        "libfluidsynth*",
        "https://github.com/FluidSynth/fluidsynth/archive/refs/tags/v{0}.tar.gz",
        "ca376b42a3c1b186a4c8c248931789a455ac94a89b777394969d678010c2f91f",
    ),
    # Headers that FluidSynth cannot be compiled without, and that its own archive leaves out.
    Source(
        "gcem",
        "012ae73c6d0a2cb09ffe86475f5c6fba3926e200",
        "",
        "https://github.com/kthohr/gcem/archive/{0}.zip",
        "28159274c54e9640354852e172d10d88eb159f4e7f2fea42edbcd20105ed3526",
    ),
    Source(
        "libsndfile",
        "1.2.2",
        "libsndfile*",
        "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
        "3799ca9924d3125038880367bf1468e53a1b7e3686a934f098b7e1d286cdb80e",
    ),
    Source(
        "mpg123",
        "1.33.7",
        "libmpg123*",
        "https://downloads.sourceforge.net/project/mpg123/mpg123/{0}/mpg123-{0}.tar.bz2",
        "31d0e35a4ca567ec9b5ebda6c3062bb4435d6d3eacd6ef0d95cadd7854dc03ee",
    ),
)
# The scripts that compile the libraries in pygame-ce's wheels are in none of its archives.
REPOSITORY = "https://github.com/pygame-community/pygame-ce"
BUILD_SCRIPTS = ("buildconfig/manylinux-build", "buildconfig/macdependencies")

_PATIENCE_SECONDS = 120


class MissingSourceError(Exception):
    """A source could not be fetched, or is not the one that was asked for."""


def mismatches(files: Iterable[Path]) -> list[str]:
    """The names of the LGPL files that are of another version than the listed source."""
    return [
        file.name
        for file in files
        for source in SOURCES
        if fnmatch(file.name, source.built) and source.version.encode() not in file.read_bytes()
    ]


def pack(destination: Path) -> Path:
    """Writes nothing unless every source is at hand."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        work, gathered = Path(name), Path(name) / Path(FILE_NAME).stem
        gathered.mkdir()
        for source in SOURCES:
            (gathered / source.file_name).write_bytes(_download(source))
        _gather_build_scripts(work / "clone", gathered / f"{PYGAME.name}-build-scripts")
        destination.mkdir(parents=True, exist_ok=True)
        with tarfile.open(destination / FILE_NAME, "w") as tar:
            tar.add(gathered, gathered.name, filter=for_anyone)
    write_checksum(destination / FILE_NAME)
    return destination / FILE_NAME


def _download(source: Source) -> bytes:
    url = source.url.format(source.version)
    try:
        with urlopen(url, timeout=_PATIENCE_SECONDS) as response:
            archive: bytes = response.read()
    except OSError as error:
        raise MissingSourceError(f"{url} could not be fetched: {error}") from error
    if (digest := hashlib.sha256(archive).hexdigest()) != source.sha256:
        raise MissingSourceError(f"{url} has the checksum {digest}, not {source.sha256}")
    return archive


def _gather_build_scripts(clone: Path, folder: Path) -> None:
    options = ["--quiet", "--depth=1", f"--branch={PYGAME.version}"]
    if subprocess.run(["git", "clone", *options, REPOSITORY, clone]).returncode:
        raise MissingSourceError(f"{REPOSITORY} could not be cloned at {PYGAME.version}")
    for scripts in BUILD_SCRIPTS:
        if not (clone / scripts).is_dir():
            raise MissingSourceError(f"{REPOSITORY} has no {scripts} at {PYGAME.version}")
        (folder / scripts).parent.mkdir(parents=True, exist_ok=True)
        (clone / scripts).rename(folder / scripts)


def main() -> None:
    try:
        download = pack(ROOT / "dist")
    except MissingSourceError as error:
        sys.exit(f"Not packed: {error}")
    print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()

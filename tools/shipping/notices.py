"""Gathers the licence notices of everything in the executable into one file."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from game import TITLE
from tools.shipping import ROOT, dependencies, sources
from tools.shipping.libraries import SSE2NEON, Library, libraries_in, unknown

FILE_NAME = "THIRD-PARTY-NOTICES.txt"
MISSING = "THE TEXT OF THIS LICENCE WAS NOT GATHERED"
TEXTS = Path(__file__).parent / "licences"
ASSETS = ROOT / "assets"

_RULE = f"{'#' * 79}\n"
_LICENCE_NAME = re.compile(r"(?i)(^|[-_.])(licen[cs]e|copying|copyright|lgpl|ofl)($|[-_.])")
_FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
# Rust leaves the paths of a crate's source in the messages of its panics.
_CRATE = re.compile(rb"(?:registry.src.[\w.-]+|rust.deps)[/\\]([\w-]+)-(\d+\.\d+\.\d+)")
_PREFACE = f"""\
{TITLE} is shipped with the works below, each under its own licence. The source of each is
at the address given.

pygame-ce is under the GNU Lesser General Public License, and so are any libraries marked LGPL
below. Their complete source is in {sources.FILE_NAME},
which is offered for download in the same place as this program. They are separate files, which
you may replace with your own."""


def write(folder: Path, native_files: list[str]) -> Path:
    # PyInstaller's loader is in the executable, but nothing that PyInstaller depends on.
    packages = [*dependencies.installed(), distribution("pyinstaller")]
    sections = [_PREFACE, _python(), *map(_package, packages), *_fonts()]
    sections += map(_library, [*libraries_in(native_files), SSE2NEON])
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


def _texts(files: Iterable[Path]) -> list[str]:
    """Each different text among those of the files that exist."""
    texts = (file.read_text("utf-8", "replace").strip() for file in files if file.is_file())
    return list(dict.fromkeys(filter(None, texts)))


def _terms(files: Iterable[Path]) -> str:
    return "\n\n".join(_texts(files)) or MISSING


def _licences(files: Iterable[Path]) -> list[Path]:
    named = (file for file in files if _LICENCE_NAME.search(file.name))
    return sorted(file for file in named if file.suffix not in (".py", ".pyc", *_FONT_ENDINGS))


def _python() -> str:
    base, standard = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    text = _terms([standard / "LICENSE.txt", base / "LICENSE.txt", base / "LICENSE_PYTHON.txt"])
    return f"Python {sys.version.split()[0]}\nhttps://python.org\n\n{text}"


def _package(package: Distribution) -> str:
    files = [Path(file.locate()) for file in package.files or ()]
    parts = [f"{package.name} {package.version}\n{_home(package)}"]
    parts += _texts(file for file in files if file.stem in ("AUTHORS", "NOTICE"))
    parts.append(_terms(_licences(files)))
    if crates := _crates(files):
        parts.append(_crate_terms(package, crates))
    return "\n\n".join(parts)


def _home(package: Distribution) -> str:
    links: list[str] = package.metadata.get_all("Project-URL") or []
    homes = [link.split(",")[1].strip() for link in links if link.lower().startswith("home")]
    return " ".join(homes or package.metadata.get_all("Home-page") or [])


def _crates(files: list[Path]) -> list[str]:
    binaries = (file.read_bytes() for file in files if file.suffix in (".so", ".pyd"))
    found = {b" ".join(crate) for binary in binaries for crate in _CRATE.findall(binary)}
    return sorted(crate.decode() for crate in found)


def _crate_terms(package: Distribution, crates: list[str]) -> str:
    """A wheel lacks its crates' licences, so they are kept here, in a file for each version."""
    text = _terms([TEXTS / f"{package.name}-{package.version}.txt"])
    listed = {line.strip() for line in text.splitlines()}
    return "\n".join([text, *(f"{crate}: {MISSING}" for crate in crates if crate not in listed)])


def _fonts() -> list[str]:
    """The fonts of a folder go with the licence files beside them."""
    fonts = sorted(path for path in ASSETS.rglob("*") if path.suffix.lower() in _FONT_ENDINGS)
    sections = []
    for folder in dict.fromkeys(font.parent for font in fonts):
        names = ", ".join(font.name for font in fonts if font.parent == folder)
        sections.append(f"Fonts: {names}\n\n{_terms(_licences(folder.iterdir()))}")
    return sections


def _library(library: Library) -> str:
    text = _terms([TEXTS / f"{library.text}.txt"]) if library.text else ""
    return f"{library.name} ({library.licence})\n{library.home}\n\n{text}".strip()

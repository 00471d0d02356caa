"""What goes into the executable, and what is left out."""

import subprocess
import sys
from fnmatch import fnmatch
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import get_args

import font_source_sans_pro

from game import TITLE, __version__
from game.ui.kit.art.text import Weight
from tools.shipping import ROOT, dependencies

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source and its kind."""

# Each of these is optional to whatever imports it. Without _hashlib, SHA-256 is Python's own,
# which saves all of OpenSSL.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "bz2", "lzma", "compression.zstd", "readline", "_curses"),
    *("pyexpat", "xml", "tkinter", "unittest", "pydoc", "doctest", "pdb", "asyncio"),
    *("email", "http", "smtplib", "importlib.metadata", "tarfile", "gzip", "tracemalloc"),
    *("statistics", "fractions", "decimal", "concurrent.futures.process"),
    *("multiprocessing", "setuptools", "pkg_resources", "numpy", "OpenGL"),
    *("pygame.surfarray", "pygame.sndarray", "pygame.freetype", "pygame._freetype"),
    # On Linux these would bring PortMidi, and with it a copy of ALSA, which is LGPL.
    *("pygame.midi", "pygame.pypm"),
]
_UNUSED_FILES = [
    # An older copy of these two than the system's breaks its graphics drivers.
    *("libstdc++.so*", "libgcc_s.so*"),
    # The game calls Xlib, and must share the system's copy with SDL. The rest are what that needs.
    *("libX11.so*", "libXau.so*", "libXdmcp.so*", "libbsd.so*", "libmd.so*"),
    # Windows 10 has its own C runtime.
    *("api-ms-win-*.dll", "ucrtbase.dll"),
    # On Windows SDL loads these only for formats that the game does not use. Ogg Vorbis is
    # built into SDL_mixer there, and libogg serves Opus alone.
    *("libtiff-*.dll", "libwebp*.dll", "libjpeg-*.dll", "libogg-*.dll", "libopus*.dll"),
    *("libwavpack-*.dll", "libxmp.dll", "portmidi.dll", "freetype.dll"),
    "freesansbold.ttf",
]


def modules() -> list[str]:
    """All of the game's and each dependency's top one, since an import by name goes unseen."""
    files = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    own = [".".join(file.parts).removesuffix(".__init__") for file in files]
    wanted = {each.name for each in dependencies.installed()}
    theirs = [name for name, owners in packages_distributions().items() if wanted & set(owners)]
    return sorted({*own, *filter(str.isidentifier, theirs)} - {"game.__main__"})


def data_files() -> list[tuple[str, str]]:
    """Each file, and the folder of the bundle that it goes to."""
    assets = [
        (str(path), str("game" / path.parent.relative_to(ROOT)))
        for path in (ROOT / "assets").rglob("*")
        if path.is_file() and path.suffix not in (".ico", ".icns")
    ]
    fonts = Path(font_source_sans_pro.font_directory)
    return assets + [
        (str(fonts / f"SourceSansPro-{weight}.ttf"), "font_source_sans_pro/files")
        for weight in get_args(Weight)
    ]


def needed(entries: list[Entry]) -> list[Entry]:
    # On Windows pygame's hook adds a second copy of its libraries at the top of the bundle.
    paths = (Path(name) for name, _source, _kind in entries)
    twice = {path.name for path in paths if path.parent.name == "pygame" and path.suffix == ".dll"}
    return [
        entry
        for entry in entries
        if entry[0] not in twice
        and not any(fnmatch(Path(entry[0]).name, pattern) for pattern in _UNUSED_FILES)
    ]


def stripped(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Python's libraries without their debugging symbols, which can be most of their size.

    PyInstaller's own option would also strip pygame's, and that can damage a wheel's libraries.
    """
    if sys.platform != "linux":
        return binaries
    result = []
    for name, source, kind in binaries:
        if not name.startswith("pygame"):
            copy = folder / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        result.append((name, source, kind))
    return result


def windows_version(name: str) -> object:
    """What Explorer and the Task Manager show for the executable."""
    # This needs packages that PyInstaller installs only on Windows.
    from PyInstaller.utils.win32 import versioninfo

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    words = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
    }
    english, unicode = 0x0409, 1200
    strings = [versioninfo.StringStruct(*pair) for pair in words.items()]
    table = versioninfo.StringTable(f"{english:04X}{unicode:04X}", strings)
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(numbers, numbers),
        [
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [english, unicode])]),
        ],
    )

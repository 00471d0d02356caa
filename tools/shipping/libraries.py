"""Whose work each native library is, and where its licence text comes from."""

from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple


class Library(NamedTuple):
    """`files` are patterns for the names of its files, or of the files that it is built into.

    `text` names the file in licences/ that holds its terms, which pygame's wheels leave out.
    """

    name: str
    files: str
    licence: str
    home: str
    text: str = ""


_SDL, _XIPH, _LGPL = "https://libsdl.org", "https://xiph.org", "LGPL-2.1-or-later"

LIBRARIES = (
    Library("SDL", "libsdl2-2* sdl2.dll", "Zlib", _SDL, "sdl2"),
    Library("SDL_image", "*sdl2_image*", "Zlib", _SDL, "sdl2_image"),
    Library("SDL_mixer", "*sdl2_mixer*", "Zlib", _SDL, "sdl2_mixer"),
    # Its author offers the GPL, the LGPL or this.
    Library("TiMidity", "*sdl2_mixer*", "Artistic-1.0-Perl", _SDL, "timidity"),
    Library("SDL_ttf", "*sdl2_ttf*", "Zlib", _SDL, "sdl2_ttf"),
    Library("Brotli", "libbrotli*", "MIT", "https://brotli.org", "libbrotlicommon"),
    Library("FLAC", "libflac*", "BSD-3-Clause", _XIPH, "libflac"),
    Library("FluidSynth", "libfluidsynth*", _LGPL, "https://fluidsynth.org", "fluidsynth"),
    Library("GCEM", "libfluidsynth*", "Apache-2.0", "https://github.com/kthohr/gcem", "gcem"),
    Library("FreeType", "libfreetype* sdl2_ttf.dll", "FTL", "https://freetype.org", "freetype"),
    Library(
        "HarfBuzz", "libharfbuzz* sdl2_ttf.dll", "MIT", "https://harfbuzz.github.io", "harfbuzz"
    ),
    Library("libffi", "libffi* ffi-*", "MIT", "https://sourceware.org/libffi", "libffi"),
    Library("libjpeg-turbo", "libjpeg*", "IJG", "https://libjpeg-turbo.org", "libjpeg-turbo"),
    Library("libpng", "libpng*", "libpng-2.0", "http://libpng.org", "libpng"),
    Library("libsndfile", "libsndfile*", _LGPL, "https://libsndfile.github.io", "libsndfile"),
    Library("LibTIFF", "libtiff*", "libtiff", "https://libtiff.gitlab.io/libtiff", "libtiff"),
    Library("mpdecimal", "libmpdec*", "BSD-2-Clause", "https://bytereef.org", "libmpdec"),
    Library("mpg123", "libmpg123*", "LGPL-2.1-only", "https://mpg123.org", "mpg123"),
    Library("Ogg", "libogg*", "BSD-3-Clause", _XIPH, "libogg"),
    Library("Opus", "libopus[.-]*", "BSD-3-Clause", _XIPH, "libopus"),
    Library("opusfile", "libopusfile*", "BSD-3-Clause", _XIPH, "opusfile"),
    Library("SQLite", "*sqlite3*", "public domain", "https://sqlite.org"),
    Library("libuuid", "libuuid*", "BSD-3-Clause", "https://kernel.org", "libuuid"),
    Library("Vorbis", "libvorbis*", "BSD-3-Clause", _XIPH, "libvorbis"),
    Library(
        "WebP", "libwebp* libsharpyuv*", "BSD-3-Clause", "https://webmproject.org", "libwebp-base"
    ),
    Library("zlib", "libz.* zlib* python3*.dll", "Zlib", "https://zlib.net", "libzlib"),
    Library(
        "Microsoft Visual C++ runtime",
        "vcruntime* msvcp*",
        "Microsoft's terms for redistributable code",
        "https://visualstudio.microsoft.com/license-terms",
    ),
    Library("libxmp", "libxmp*", "MIT", "https://xmp.sourceforge.net", "libxmp"),
    Library("WavPack", "libwavpack*", "BSD-3-Clause", "https://wavpack.com", "wavpack"),
)
# Compiled into pygame's own modules on Arm, so no file's name gives it away.
SSE2NEON = Library("sse2neon", "", "MIT", "https://github.com/DLTcollab/sse2neon", "sse2neon")
_PYTHON_ITSELF = "libpython3* python3*.dll python"


def _matches(file: str, patterns: str) -> bool:
    return any(fnmatch(Path(file).name.lower(), pattern) for pattern in patterns.split())


def libraries_in(files: list[str]) -> list[Library]:
    return [each for each in LIBRARIES if any(_matches(file, each.files) for file in files)]


def unknown(files: list[str]) -> list[str]:
    return [file for file in files if not (libraries_in([file]) or _matches(file, _PYTHON_ITSELF))]

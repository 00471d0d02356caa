"""No library can slip into a release without its licence."""

from tools.shipping import notices
from tools.shipping.libraries import libraries_in


def names(*files):
    return [library.name for library in libraries_in(list(files))]


def test_libraries_are_told_apart_on_every_system():
    assert names("pygame_ce.libs/libopusfile-96d7a9c0.so.0.4.5") == ["opusfile"]
    assert names("pygame/.dylibs/libopus.0.dylib") == ["Opus"]
    assert names("SDL2_ttf.dll") == ["SDL_ttf", "FreeType", "HarfBuzz"]


def test_an_unknown_library_and_a_text_not_fetched_are_both_gaps(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "CACHE", tmp_path)
    monkeypatch.setenv("PATH", "")
    (tmp_path / "libogg.txt").write_text("The terms of Ogg")
    files = ["libogg.so.0", "libpng16.so.16", "libsurprise.so.1", "libpython3.11.so.1.0"]
    written = notices.write(tmp_path, files)
    assert notices.gaps(written) == ["libpng (libpng-2.0)", "libsurprise.so.1"]
    assert "The terms of Ogg" in written.read_text("utf-8")

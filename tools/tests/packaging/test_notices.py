"""No library, dependency or font can slip into a release without its licence."""

from tools.shipping import dependencies, notices
from tools.shipping.libraries import LIBRARIES, libraries_in


def names(*files):
    return [library.name for library in libraries_in(list(files))]


def test_libraries_are_told_apart_on_every_system():
    assert names("pygame_ce.libs/libopusfile-96d7a9c0.so.0.4.5") == ["opusfile"]
    assert names("pygame/.dylibs/libopus.0.dylib") == ["Opus"]
    assert names("SDL2_ttf.dll") == ["SDL_ttf", "FreeType", "HarfBuzz"]


def test_an_unknown_library_and_a_lost_text_are_both_gaps(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "TEXTS", tmp_path)
    monkeypatch.setitem(dependencies.PROJECT, "dependencies", [])
    (tmp_path / "libogg.txt").write_text("The terms of Ogg")
    (tmp_path / "sse2neon.txt").write_text("The terms of sse2neon")
    files = ["libogg.so.0", "libpng16.so.16", "libsurprise.so.1", "libpython3.11.so.1.0"]
    written = notices.write(tmp_path, files)
    assert notices.gaps(written) == ["libpng (libpng-2.0)", "libsurprise.so.1"]
    assert "The terms of Ogg" in written.read_text("utf-8")


def test_every_dependency_font_and_known_library_has_its_text(tmp_path):
    files = [library.files.split()[0].replace("[.-]", ".") for library in LIBRARIES]
    written = notices.write(tmp_path, files)
    assert notices.gaps(written) == []
    text = written.read_text("utf-8")
    for name in ("accesskit", "fasteners", "webencodings", "pyinstaller", "sse2neon", "WavPack"):
        assert f"#\n{name} " in text
    assert "\n  pyo3 " in text and "zbus contributors" in text


def test_a_rust_package_is_a_gap_until_its_version_has_every_crate_listed(tmp_path, monkeypatch):
    folder = tmp_path / "rusty-2.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Name: rusty\nVersion: 2\n")
    (folder / "RECORD").write_text("COPYING,,\nrusty.pyd,,\n")
    paths = rb"registry\src\index-1\one-1.0.1\lib.rs /rust/deps/two-0.2.0/lib.rs"
    (tmp_path / "rusty.pyd").write_bytes(paths)
    for name in ("COPYING", "sse2neon.txt"):
        (tmp_path / name).write_text("Terms")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(dependencies.PROJECT, "dependencies", ["rusty"])
    monkeypatch.setattr(notices, "TEXTS", tmp_path)
    for file, crates, gaps in (
        ("rusty-1.txt", "one 1.0.1\ntwo 0.2.0", ["rusty 2"]),
        ("rusty-2.txt", "one 1.0.1", ["rusty 2"]),
        ("rusty-2.txt", "one 1.0.10\ntwo 0.2.0", ["rusty 2"]),
        ("rusty-2.txt", "one 1.0.1\ntwo 0.2.0", []),
    ):
        (tmp_path / file).write_text(crates)
        assert notices.gaps(notices.write(tmp_path, [])) == gaps


def test_a_new_dependency_brings_its_own_and_may_be_a_gap(tmp_path, monkeypatch):
    needs = "Requires-Dist: bare\nRequires-Dist: absent; extra == 'docs'\n"
    for name, more in (("newcomer", needs), ("bare", "")):
        folder = tmp_path / f"{name}-1.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(f"Name: {name}\nVersion: 1\n{more}")
    (tmp_path / "COPYING").write_text("The newcomer's terms")
    (tmp_path / "newcomer-1.dist-info/RECORD").write_text("COPYING,,\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(dependencies.PROJECT, "dependencies", ["newcomer>=1"])
    written = notices.write(tmp_path, [])
    assert notices.gaps(written) == ["bare 1"]
    assert "The newcomer's terms" in written.read_text("utf-8")


def test_a_font_is_a_gap_until_a_licence_lies_beside_it(tmp_path, monkeypatch):
    fonts = tmp_path / "assets" / "fonts"
    fonts.mkdir(parents=True)
    monkeypatch.setattr(notices, "ASSETS", fonts.parent)
    (fonts / "Kana-Bold.otf").touch()
    (fonts / "Kana.ttf").touch()
    assert notices.gaps(notices.write(tmp_path, [])) == ["Fonts: Kana-Bold.otf, Kana.ttf"]
    (fonts / "OFL.txt").write_text("The terms of Kana")
    written = notices.write(tmp_path, [])
    assert notices.gaps(written) == []
    assert "The terms of Kana" in written.read_text("utf-8")

"""A release carries the source of each LGPL work in it, or is not made."""

import hashlib
import subprocess
import tarfile
from importlib.metadata import files
from pathlib import Path

import pytest

from tools import package
from tools.shipping import dependencies, sources
from tools.shipping.libraries import LIBRARIES
from tools.shipping.sources import PYGAME, SOURCES, Source


def test_every_lgpl_library_and_dependency_has_a_source():
    listed = {source.name for source in SOURCES}
    assert {each.name.lower() for each in LIBRARIES if "GPL" in each.licence} < listed
    for each in dependencies.installed():
        fields = ("License", "License-Expression", "Classifier")
        terms = [value for field in fields for value in each.metadata.get_all(field, [])]
        assert ("GPL" in " ".join(terms)) == (each.name in listed), each.name


def test_the_build_pins_the_pygame_whose_sources_are_listed():
    assert f"pygame-ce=={PYGAME.version}" in dependencies.requirements()
    assert sources.mismatches(Path(file.locate()) for file in files("pygame-ce")) == []


def test_another_pygame_is_not_packed(monkeypatch):
    monkeypatch.setattr(sources, "PYGAME", PYGAME._replace(version="0.0"))
    monkeypatch.setattr("sys.argv", ["package", "--this-python"])
    with pytest.raises(SystemExit, match=r"pygame-ce 0\.0"):
        package.main()


def test_a_library_of_another_version_is_caught(tmp_path):
    (tmp_path / "libmpg123.0.dylib").write_bytes(b"\x001.32.1\x00")
    (tmp_path / "libogg.so.0").write_bytes(b"\x001.3.6\x00")
    assert sources.mismatches(tmp_path.iterdir()) == ["libmpg123.0.dylib"]


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """A folder that stands for every upstream: one archive, and a repository of build scripts."""
    folder = tmp_path / "upstream"
    for scripts in sources.BUILD_SCRIPTS:
        (folder / scripts).mkdir(parents=True)
        (folder / scripts / "build.sh").write_text("make")
    (folder / "v1.tar.xz").write_bytes(b"source")
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email="]
    for command in (f"init -qb {PYGAME.version}", "add .", "commit --no-gpg-sign -qm scripts"):
        subprocess.run([*git, *command.split()], check=True)
    url, digest = folder.as_uri() + "/v{0}.tar.xz", hashlib.sha256(b"source").hexdigest()
    monkeypatch.setattr(sources, "SOURCES", [Source("lib", "1", "", url, digest)])
    monkeypatch.setattr(sources, "REPOSITORY", folder.as_uri())
    monkeypatch.setattr(sources, "ROOT", tmp_path)
    return folder


def test_the_download_holds_each_archive_and_the_build_scripts(upstream, tmp_path):
    sources.main()
    with tarfile.open(tmp_path / "dist" / sources.FILE_NAME) as tar:
        held = {
            each.name.partition("/")[2]: tar.extractfile(each).read() for each in tar if each.size
        }
    assert held == {
        "lib-1.tar.xz": b"source",
        "pygame-ce-build-scripts/buildconfig/manylinux-build/build.sh": b"make",
        "pygame-ce-build-scripts/buildconfig/macdependencies/build.sh": b"make",
    }
    assert (tmp_path / "dist" / f"{sources.FILE_NAME}.sha256").is_file()


@pytest.mark.parametrize("fault", ["fetched", "checksum", "cloned", "has no"])
def test_a_missing_or_changed_source_stops_the_release(upstream, tmp_path, monkeypatch, fault):
    match fault:
        case "fetched":
            (upstream / "v1.tar.xz").unlink()
        case "checksum":
            (upstream / "v1.tar.xz").write_bytes(b"another source")
        case "cloned":
            monkeypatch.setattr(sources, "PYGAME", PYGAME._replace(version="0.0"))
        case "has no":
            monkeypatch.setattr(sources, "BUILD_SCRIPTS", ["moved"])
    with pytest.raises(SystemExit, match=fault):
        sources.main()
    assert not (tmp_path / "dist").exists()

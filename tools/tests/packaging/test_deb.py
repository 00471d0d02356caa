"""The .deb, put through dpkg under a root of its own, so that the machine stays as it was."""

import re
import subprocess
import sys
from configparser import ConfigParser

import pytest

from game import __version__
from tests.window.support import DEAL, SMALL
from tools.shipping import measure
from tools.shipping.deb import APPSTREAM_ID, PACKAGE
from tools.tests.packaging.support import download

pytestmark = [
    pytest.mark.release,
    pytest.mark.skipif(sys.platform != "linux", reason="this is about the Debian package"),
]

STALE = f"usr/lib/{PACKAGE}/_internal/old-library.so"
# Only the owner can mend these: the first two with an email address, the last with a licence.
AWAITING_THE_OWNER = {
    "malformed-contact",
    "bogus-mail-host-in-debian-changelog",
    "copyright-without-copyright-notice",
}


def run(*command):
    return subprocess.check_output(command, text=True)


def contents(folder):
    return {file: file.read_bytes() for file in measure.files(folder)}


@pytest.fixture
def root(tmp_path):
    (tmp_path / "root/var/lib/dpkg").mkdir(parents=True)
    return tmp_path / "root"


@pytest.fixture
def dpkg(root, tmp_path):
    # That root holds no other package to depend on.
    options = [f"--root={root}", f"--log={tmp_path / 'log'}", "--force-depends,not-root,bad-path"]
    return lambda *arguments: run("dpkg", *options, *arguments)


@pytest.fixture
def older(tmp_path):
    """The same game, with an older number and a file that today's does not have."""
    tree, deb = tmp_path / "older", tmp_path / "older.deb"
    run("dpkg-deb", "--raw-extract", download("deb"), tree)
    (tree / STALE).write_text("stale")
    control = tree / "DEBIAN/control"
    control.write_text(control.read_text().replace(f"Version: {__version__}", "Version: 0.0.1"))
    run("dpkg-deb", "--root-owner-group", "-Znone", "--build", tree, deb)
    return deb


def test_a_win_outlives_an_upgrade_and_a_purge(launch, dpkg, root, older, tmp_path):
    home = tmp_path / "home"
    data = home / ".local/share/scorpion-solitaire"

    def open_from_the_menu(*arguments):
        file, entry = root / "usr/share/applications/scorpion.desktop", ConfigParser()
        run("desktop-file-validate", file)
        entry.read(file, "utf-8")
        command, icon = (entry["Desktop Entry"][key] for key in ("Exec", "Icon"))
        assert (root / f"usr/share/icons/hicolor/256x256/apps/{icon}.png").is_file()
        env = dict.fromkeys(("SCORPION_DATA_DIR", "XDG_DATA_HOME"), "")
        env |= {"HOME": str(home), "PATH": str(root / "usr/bin")}
        return launch(*arguments, command=[command], folder=data, env=env, cwd="/")

    dpkg("--install", older)
    assert (root / STALE).exists()
    live = open_from_the_menu(*DEAL, *SMALL)
    won = live.win_by_hints().game
    assert live.quit() == 0

    dpkg("--install", download("deb"))
    assert f"Version: {__version__}\n" in dpkg("--status", PACKAGE)
    assert not (root / STALE).exists()
    assert dpkg("--verify", PACKAGE) == ""
    live = open_from_the_menu()
    assert live.saved(won).result == "won"
    assert live.quit() == 0

    saved = contents(data)
    dpkg("--purge", PACKAGE)
    assert not (root / "usr").exists()
    assert contents(data) == saved


def test_apt_can_meet_its_dependencies():
    plan = run("apt-get", "install", "--simulate", "--reinstall", download("deb"))
    assert f"Inst {PACKAGE} " in plan


def test_its_files_are_roots_and_anyone_may_read_them():
    rows = [line.split() for line in run("dpkg-deb", "--contents", download("deb")).splitlines()]
    assert {row[1] for row in rows} == {"root/root"}
    assert {row[0] for row in rows} == {"drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--", "lrwxrwxrwx"}


@pytest.mark.portable
def test_lintian_misses_only_what_the_owner_must_give():
    report = run("lintian", "--fail-on=none", "--tag-display-limit=0", download("deb"))
    assert set(re.findall(r"(?m)^[EW]: \S+ (\S+)", report)) == AWAITING_THE_OWNER, report


def test_its_appstream_data_is_valid_and_of_this_version(tmp_path):
    run("dpkg-deb", "--extract", download("deb"), tmp_path)
    metainfo = tmp_path / f"usr/share/metainfo/{APPSTREAM_ID}.metainfo.xml"
    assert f'<release version="{__version__}" ' in metainfo.read_text("utf-8")
    report = subprocess.run(
        ["appstreamcli", "validate", "--no-net", metainfo], stdout=subprocess.PIPE, text=True
    ).stdout
    # Newer versions of the validator warn of a missing homepage, and the project has none.
    assert set(re.findall(r"(?m)^[EW]: \S+ (\S+)", report)) <= {"url-homepage-missing"}, report
    assert "Validation" in report

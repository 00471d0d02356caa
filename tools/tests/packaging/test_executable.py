"""The Linux archive, unpacked and run as a player would: by someone who cannot write to it."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
import pytest
from PyInstaller.archive.readers import CArchiveReader

from game.rules import format_game, parse_game
from tests.support.desktop import missing_programs, until
from tests.support.live_game import is_running
from tests.window.support import DEAL, SMALL, WINNER, keys_for, require
from tests.window.unsighted import win_unsighted
from tools.shipping import ROOT, contents, measure, notices, sources
from tools.tests.packaging.support import download
from tools.tests.packaging.tryout import go_on_from_the_first_release

pytestmark = [
    pytest.mark.release,
    pytest.mark.skipif(sys.platform != "linux", reason="this is about the Linux archive"),
]

NOBODY = 65534


@pytest.fixture(scope="module")
def player():
    """Popen's options for someone whom permissions bind, as they do not bind root."""
    return {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}


@pytest.fixture(scope="module")
def installed(player):
    # Only their owner may enter pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="Jeux de société 蠍 ") as place:
        subprocess.run(["tar", "xf", download("tar.gz"), "-C", place], check=True)
        subprocess.run(["chmod", "-R", "a+rX,a-w", place], check=True)
        folder = Path(place) / "scorpion"
        assert subprocess.run(["test", "-w", folder], **player).returncode == 1
        yield folder


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory(prefix="Zoë Müller ") as place:
        Path(place).chmod(0o777)
        yield Path(place)


@pytest.fixture
def play(launch, installed, player, home):
    """With no Python on the path, no locale, and the data in its usual place."""

    def play(*arguments):
        env = dict.fromkeys(("PATH", "SCORPION_DATA_DIR", "XDG_DATA_HOME"), "")
        return launch(
            *arguments,
            command=[installed / "scorpion"],
            folder=home / ".local/share/scorpion-solitaire",
            env=env | {"HOME": str(home), "LC_ALL": "C"},
            cwd="/",
            **player,
        )

    return play


def test_a_deal_is_won_by_hints_and_quitting_leaves_no_process(play, installed):
    live = play(*DEAL)
    attempt = live.win_by_hints()
    assert attempt.assisted
    assert attempt.game.position.won
    (solver,) = live.children()
    assert Path(f"/proc/{solver}/exe").resolve() == installed / "scorpion"
    assert live.quit() == 0
    assert not is_running(solver)


def test_it_plays_every_mode_in_a_first_release_folder(desktop, play, home):
    go_on_from_the_first_release(desktop, play, home / ".local/share/scorpion-solitaire")


def test_a_kill_leaves_no_process_and_loses_no_move(desktop, play):
    live = play(*DEAL, *SMALL)
    desktop.keys(*keys_for(WINNER.at(3)), "w")
    (solver,) = until(live.children, "the solver")
    assert is_running(solver)
    live.kill()
    until(lambda: not is_running(solver), "the solver to end")
    live = play()
    desktop.keys("u")
    live.saved(WINNER.at(2))


def test_a_deal_is_won_through_a_screen_reader(desktop, launch, installed, data_folder):
    attempt, _said = win_unsighted(desktop, launch, data_folder, command=[installed / "scorpion"])
    assert attempt.result == "won"


def test_a_controller_plays(launch, installed, tmp_path):
    require(missing_programs("cc"))
    source, plug = Path(__file__).with_name("plugged_pad.c"), tmp_path / "plugged_pad.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-pthread", "-o", plug, source, "-ldl"], check=True)
    sdl = next(installed.rglob("libSDL2-2*"))
    env = {"LD_PRELOAD": str(plug), "PAD_SDL": str(sdl)}
    command = [installed / "scorpion"]
    live = launch("--deal", "5", *SMALL, command=command, env=env, stdin=subprocess.PIPE)
    buttons = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in ("RIGHTSHOULDER", "A", "X"))
    os.write(live.process.stdin.fileno(), bytes(buttons))
    live.saved(parse_game("scorpion 5 JH-2 stock"))
    assert live.quit() == 0


def test_subcommands_answer_in_a_terminal(installed, player):
    def scorpion(*arguments, text):
        command = [installed / "scorpion", *arguments]
        return subprocess.run(command, input=text.encode(), capture_output=True, env={}, **player)

    assert json.loads(scorpion("show", "--json", text=format_game(WINNER)).stdout)["won"]
    refused = scorpion("show", text="scorpion 5 K♣-9")
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)


@pytest.mark.parametrize("ending", ["tar.gz", "deb"])
def test_the_checksum_is_the_downloads(ending):
    file = download(ending)
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    assert Path(f"{file}.sha256").read_text() == f"{digest}  {file.name}\n"


def test_it_unpacks_to_42_megabytes_at_most(installed):
    assert measure.megabytes(installed) <= 42


def test_it_carries_every_module_and_asset(installed):
    packed = CArchiveReader(str(installed / "scorpion")).open_embedded_archive("PYZ.pyz")
    assert set(contents.modules()) - set(packed.toc) == {"pygame"}
    for asset in (ROOT / "assets").rglob("*"):
        if asset.is_file() and asset.name not in ("icon.ico", "icon.icns"):
            copy = installed / "_internal/game" / asset.relative_to(ROOT)
            assert copy.read_bytes() == asset.read_bytes()


def test_its_lgpl_code_is_in_separate_files_and_has_its_sources(installed):
    packed = CArchiveReader(str(installed / "scorpion")).open_embedded_archive("PYZ.pyz")
    assert [name for name in packed.toc if name.startswith("pygame")] == []
    files = measure.files(installed)
    for source in sources.SOURCES:
        assert not source.built or any(file.match(source.built) for file in files), source.name
    assert sources.mismatches(files) == []
    assert sources.FILE_NAME in (installed / notices.FILE_NAME).read_text("utf-8")


def test_it_leaves_sound_and_display_libraries_to_the_system(installed):
    assert [*installed.rglob("libasound*"), *installed.rglob("libX*")] == []


@pytest.mark.portable
def test_it_asks_for_no_newer_glibc_than_the_manual_says(installed):
    assert measure.glibc_floor(installed) == "2.17"
    assert not list(installed.rglob("libstdc++*"))


def test_the_notices_hold_real_licence_texts(installed):
    text = (installed / notices.FILE_NAME).read_text("utf-8")
    for holder in ("Python Software Foundation", "Sam Lantinga", "Adobe", "The FreeType Project"):
        assert holder in text
    assert "#\naccesskit " in text and "\n  accesskit_unix " in text
    assert notices.MISSING not in text


def test_the_menu_entry_is_valid_and_names_the_unpacked_files(installed, player, home):
    env = {"HOME": str(home), "PATH": os.defpath}
    subprocess.run([installed / "add-to-menu.sh"], env=env, check=True, **player)
    entry = home / ".local/share/applications/scorpion.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    lines = entry.read_text("utf-8").splitlines()
    assert {f'Exec="{installed}/scorpion"', f"Icon={installed}/icon.png"} <= set(lines)
    assert (installed / "icon.png").is_file()

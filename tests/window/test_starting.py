"""Starting in hard places, and ending without warning."""

import signal
import subprocess
import sys

import pytest

from game.app.failures import LOG_BYTES, LOG_NAME
from game.rules import SCORPION
from game.store import Store
from tests.support.desktop import PATIENCE, until
from tests.support.live_game import is_running
from tests.window.support import COMMAND, DEAL, SMALL, WINNER, keys_for

# With no configuration ALSA finds no device, and says so on descriptor 2.
NO_AUDIO = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": "/dev/null"}
FAULTY_UNDO = """
import sys
from game.__main__ import main
from game.play.controller import Controller
Controller._jump = lambda *_: 1 / 0
sys.exit(main())
"""


def test_it_plays_and_saves_with_no_audio_no_streams_and_awkward_paths(desktop, launch, tmp_path):
    folder = tmp_path / "Zoë’s données 蠍 100% #1?"
    folder.mkdir()
    (folder / "ma partie é 蠍.txt").write_text(f"scorpion {WINNER.number}")
    # Python makes sys.stdout and sys.stderr None when their descriptors are closed.
    closed = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", COMMAND]
    opening = ("--open", folder / "ma partie é 蠍.txt")
    live = launch(*opening, *SMALL, command=closed, folder=folder, env=NO_AUDIO, cwd="/")
    assert live.win_by_hints().game.number == WINNER.number
    assert live.quit() == 0
    assert not [
        path for path in folder.glob("*") if path.is_file() and b"ALSA" in path.read_bytes()
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("driver", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_with_no_display_it_says_so_in_one_line(data_folder, driver):
    env = {"SCORPION_DATA_DIR": str(data_folder), **driver}
    done = subprocess.run([COMMAND], env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert line.startswith("scorpion: there is no display")


def test_a_kill_just_after_a_move_keeps_the_table_with_undo_and_redo(desktop, launch):
    live = launch(*DEAL, *SMALL)
    desktop.keys(*keys_for(WINNER.at(6)), "u")
    until(lambda: (saved := live.attempt()) and saved.game.can_redo, "the undo")
    live.kill()
    live = launch()
    desktop.keys("r")
    live.saved(WINNER.at(6))
    desktop.keys(*"uuuu")
    assert live.saved(WINNER.at(2)).seconds > 0


def test_a_kill_just_after_a_win_counts_it_once(desktop, launch, data_folder):
    live = launch(*DEAL, *SMALL)
    desktop.keys(*keys_for(WINNER))
    live.saved(WINNER)
    live.kill()
    assert launch().quit() == 0
    with Store.read(data_folder) as store:
        figures = store.figures(SCORPION)
        assert (figures.played, figures.won, store.current()) == (1, 1, None)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_logging_out_or_interrupting_ends_it_cleanly(desktop, launch, name):
    live = launch(*DEAL, *SMALL)
    desktop.keys("w")
    (solver,) = until(live.children, "the solver")
    live.process.send_signal(getattr(signal, name))
    assert live.process.wait(PATIENCE) == 0
    assert not is_running(solver)


def test_a_second_window_is_turned_away_and_the_first_plays_on(desktop, launch):
    first = launch(*DEAL, *SMALL)
    # The notice closes by itself, so it is recorded rather than looked for.
    lists = desktop.start("xprop", "-spy", "-root", "_NET_CLIENT_LIST", stdout=subprocess.PIPE)
    lists.stdout.readline()
    second = desktop.start(COMMAND, "--deal", "7", stderr=subprocess.PIPE)
    assert second.wait(PATIENCE) == 1
    assert second.stderr.read() == b"scorpion: the game is already open\n"
    until(lambda: desktop.focused() == first.window, "the focus to come back")
    desktop.keys(*keys_for(WINNER.at(2)))
    first.saved(WINNER.at(2))
    lists.terminate()
    assert max(line.count(b"0x") for line in lists.stdout) == 2


@pytest.mark.parametrize("dismissed", [True, False], ids=["dismissed", "logged out"])
def test_an_unexpected_error_saves_logs_and_tells_the_player(
    desktop, launch, data_folder, dismissed
):
    log = data_folder / LOG_NAME
    data_folder.mkdir()
    log.write_text("an older error\n" * LOG_BYTES)
    faulty = [sys.executable, "-P", "-c", FAULTY_UNDO]
    live = launch(*DEAL, command=faulty, stderr=subprocess.PIPE)
    desktop.keys(*keys_for(WINNER.at(3)), "u")
    assert str(log) in live.process.stderr.readline().decode()
    until(lambda: desktop.focused() not in (None, live.window), "the message box")
    assert live.window not in desktop.windows()
    assert live.attempt().game.played == WINNER.moves[:3]
    assert "older" not in log.read_text()
    assert log.with_suffix(".log.1").read_text().startswith("an older error")
    assert log.read_text().rstrip().endswith("ZeroDivisionError: division by zero")
    if dismissed:
        desktop.keys("Return")
    else:
        live.process.terminate()
    assert live.process.wait(PATIENCE) == (1 if dismissed else -signal.SIGTERM)

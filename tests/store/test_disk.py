"""Kills, locks, and disks that refuse: all with the real thing."""

import errno
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.rules import SCORPION
from game.store import AlreadyOpenError, Settings, Store, backups, database, datafile
from tests.store.processes import fork, in_child, moves_made, play_a_move
from tests.store.samples import WINNING, contents, dump, eventually, lost, playing, told, won
from tests.support.history import fill

if os.name == "posix":
    import resource

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
NOBODY = 65534


@pytest.fixture(autouse=True)
def retry_at_once(monkeypatch):
    monkeypatch.setattr(database, "REST_FACTOR", 0)
    monkeypatch.setattr(database, "POLL_SECONDS", 0)
    monkeypatch.setattr(datafile, "LOCK_WAIT", 0.001)


def play_for_ever(folder, pipe):
    store, attempt = Store.open(folder), None
    while True:
        attempt = play_a_move(store, attempt)
        os.write(pipe, b".")


@posix_only
def test_kills_lose_no_move_that_was_shown(data_folder, eager_backups, monkeypatch):
    """They land in opening, saving, checkpoints and backups; each run picks up the last one's."""
    monkeypatch.setattr(datafile, "CHECKPOINT_COMMITS", 20)
    monkeypatch.setattr(datafile, "FLUSH_DELAY", 0)
    rng, saved = random.Random(7), 0
    for moves in [0, 1, 130] * 8:
        hear, tell = os.pipe()
        child = fork(lambda tell=tell: play_for_ever(data_folder, tell))
        os.close(tell)
        with os.fdopen(hear, "rb") as pipe:
            shown = len(pipe.read(moves))
            time.sleep(rng.random() / 100)
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            shown += len(pipe.read())
        with Store.read(data_folder) as store:
            assert moves_made(store) - saved in (shown, shown + 1)
            saved = moves_made(store)
    with Store.open(data_folder) as store:
        assert (moves_made(store), told(store)) == (saved, [])
    assert saved > 1000
    assert not list(data_folder.glob("damaged-*"))


HOLDER = """
import subprocess, sys, pathlib
from game.store import Store
store = Store.open(pathlib.Path(sys.argv[1]))
child = [sys.executable, "-c", "import sys; print(flush=True); sys.stdin.read()"]
subprocess.run(child, stdin=sys.stdin, stdout=sys.stdout, close_fds=False)
"""


def test_a_second_window_is_refused_but_not_after_a_kill(data_folder):
    command = [sys.executable, "-c", HOLDER, data_folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(AlreadyOpenError):
            Store.open(data_folder)
        holder.kill()
        holder.wait()
        # The holder's own child is still alive here.
        with Store.open(data_folder), pytest.raises(AlreadyOpenError):
            Store.open(data_folder)


# All that the first release does to take the folder.
FIRST_RELEASE = """
import os, sys
descriptor = os.open(sys.argv[1], os.O_RDWR | os.O_CREAT, 0o666)
try:
    if sys.platform == "win32":
        import msvcrt
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
except OSError:
    sys.exit("already open")
print(flush=True)
sys.stdin.read()
"""


def test_this_release_and_the_first_each_see_the_other(data_folder):
    command = [sys.executable, "-c", FIRST_RELEASE, data_folder / "lock"]
    with Store.open(data_folder):
        with pytest.raises(AlreadyOpenError):
            Store.open(data_folder)
        assert b"already open" in subprocess.run(command, input=b"", capture_output=True).stderr
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline()
        with pytest.raises(AlreadyOpenError):
            Store.open(data_folder)
    Store.open(data_folder).close()


@pytest.mark.parametrize("number", [0, errno.ENOLCK], ids=["as under Wine", "no locks here"])
def test_a_refusal_that_the_library_does_not_know(data_folder, monkeypatch, number):
    def refuse(_lock):
        raise OSError(number, "Error")

    monkeypatch.setattr("fasteners.InterProcessLock.trylock", refuse)
    if number:
        with Store.open(data_folder) as store:
            assert "not saving" in told(store)[0]
    else:
        with pytest.raises(AlreadyOpenError):
            Store.open(data_folder)


def test_reading_a_folder_that_is_not_there_creates_nothing(data_folder):
    with Store.read(data_folder) as store:
        assert (store.current(), store.figures(SCORPION).played) == (None, 0)
    assert not data_folder.exists()


@posix_only
@pytest.mark.parametrize("state", ["closed", "killed", "copied without its index"])
def test_reading_changes_nothing(data_folder, state):
    def play():
        store = Store.open(data_folder)
        store.save(won())
        store.close() if state == "closed" else os._exit(0)

    in_child(play)
    if state.startswith("copied"):
        next(data_folder.glob("*-shm")).unlink()
    before = contents(data_folder)
    with Store.read(data_folder) as store:
        assert store.figures(SCORPION).won == 1
    assert contents(data_folder) == before


def test_a_thread_and_never_the_save_writes_the_file(data_folder, data_file, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("FIRST_BACKUP_DELAY", "CHECKPOINT_COMMITS"):
            patch.setattr(datafile, name, 1e6)
        store = Store.open(data_folder)
        before = data_file.stat()
        # More pages than SQLite lets into the log before it checkpoints unasked.
        for _ in range(500):
            store.save(lost())
    with store:
        assert data_file.stat().st_mtime_ns == before.st_mtime_ns
        monkeypatch.setattr(datafile, "CHECKPOINT_COMMITS", 500)
        monkeypatch.setattr(datafile, "FLUSH_DELAY", 0)
        store.save(lost())
        eventually(lambda: data_file.stat().st_size > before.st_size)


def test_a_finished_game_is_backed_up_without_closing(eager_backups, store, data_file, tmp_path):
    newest = backups.automatic(store.folder)[0]
    eventually(newest.exists)
    win = store.save(won())

    def backed_up():
        shutil.copy(newest, tmp_path / data_file.name)
        with Store.read(tmp_path) as backup:
            return backup.load(win.id) == win

    eventually(backed_up)


def test_a_backup_that_fails_after_a_reset_is_made_on_closing(
    eager_backups, data_folder, monkeypatch
):
    newest, refused = backups.automatic(data_folder)[0], []

    def refuse_once(connection, folder, back_up=backups.back_up):
        if refused or connection.execute("SELECT 1 FROM attempts").fetchone():
            return back_up(connection, folder)
        refused.append(folder)
        raise PermissionError

    with Store.open(data_folder) as store:
        store.save(won())
    with Store.open(data_folder) as store:
        monkeypatch.setattr(backups, "back_up", refuse_once)
        store.reset()
        eventually(lambda: refused)
    assert dump(newest)["attempts"] == []


@contextmanager
def full_disk(_folder):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    paths = [folder, *folder.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    yield
    for path in paths:
        path.chmod(0o755)


@contextmanager
def file_in_its_place(folder):
    away = folder.rename(folder.with_name("away"))
    folder.touch()
    yield
    folder.unlink()
    away.rename(folder)


@contextmanager
def held_by_another_program(folder):
    with closing(sqlite3.connect(folder / "scorpion.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def play_through(trouble, from_launch, folder):
    with Store.open(folder) as store:
        store.save(won(300))
        under_way = store.save(playing())
    store = None if from_launch else Store.open(folder)
    with trouble(folder):
        store = store or Store.open(folder)
        store.save(under_way._replace(game=WINNING, result="won", seconds=80))
        store.save_settings(Settings(volume=1))
        store.save(lost())
        store.set_winnable(SCORPION, 5, True)
        latest = store.save(playing(6))
        (notice,) = told(store)
        assert "not saving" in notice
        assert (store.saving, told(store), store.current()) == (False, [], latest)
        hidden = from_launch and trouble is file_in_its_place
        assert store.figures(SCORPION).won == 2 - hidden
        with Store.read(folder) as reader:
            assert reader.figures(SCORPION).won == (trouble is not file_in_its_place)
    (notice,) = told(store)
    assert store.saving
    assert "saving again" in notice
    with Store.read(folder) as reader:
        assert reader.figures(SCORPION) == store.figures(SCORPION)
        assert [row.seconds for row in reader.history(None, None, 0, 9)] == [0, 0, 80, 300]
        assert (reader.current(), reader.settings().volume) == (latest, 1)
        assert reader.undecided_losses(9) == []
    store.close()


@posix_only
@pytest.mark.parametrize(
    ("trouble", "from_launch"),
    [
        (full_disk, True),
        (full_disk, False),
        (read_only, True),
        (file_in_its_place, True),
        (file_in_its_place, False),
        (held_by_another_program, True),
        (held_by_another_program, False),
    ],
)
def test_the_game_plays_on_and_catches_up(trouble, from_launch):
    def play():
        # Permissions do not bind root, and pytest's folders are closed to anyone else.
        if os.getuid() == 0:
            os.setuid(NOBODY)
        with tempfile.TemporaryDirectory() as parent:
            play_through(trouble, from_launch, Path(parent) / "data")

    in_child(play)


@posix_only
def test_a_folder_deleted_in_mid_run_is_written_again(store, data_folder):
    win = store.save(won())
    shutil.rmtree(data_folder)
    under_way = store.save(playing())
    assert store.saving
    with Store.read(data_folder) as reader:
        assert (reader.load(win.id), reader.current()) == (win, under_way)


SECOND_COPY = """
import sys, pathlib
from datetime import UTC, datetime
from game.rules import parse_game
from game.store import Attempt, Store
lost = Attempt(parse_game("scorpion 5 6S-6"), datetime.now(UTC), "lost")
with Store.open(pathlib.Path(sys.argv[1])) as store:
    store.save(lost)
    print(flush=True)
    sys.stdin.read()
    store.save(lost)
"""


@posix_only
@pytest.mark.parametrize("ending", ["second quits first", "first quits first", "first just quits"])
def test_a_deleted_folder_and_a_second_copy_lose_nothing(data_folder, ending):
    fill(data_folder, 30)
    store, wins = Store.open(data_folder), ending != "first just quits"
    shutil.rmtree(data_folder)
    command = [sys.executable, "-c", SECOND_COPY, data_folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as second:
        assert second.stdout.readline()
        if wins:
            store.save(won())
            assert (store.saving, "not saving" in told(store)[0]) == (False, True)
            assert store.history_count(None, None) == 31
            # Already, in case it is killed.
            (stray,) = data_folder.glob("unsaved-*")
            assert len(dump(stray)["attempts"]) >= 30
        if ending != "second quits first":
            store.close()
    assert second.returncode == 0
    if ending == "second quits first":
        assert "saving again" in told(store)[0]
        store.close()
    for opening in (Store.read, Store.open, Store.open):
        with opening(data_folder) as store:
            assert (store.history_count(None, None), told(store)) == (32 + wins, [])
    assert not list(data_folder.glob("unsaved-*"))


@posix_only
@pytest.mark.parametrize("occasion", [Store.close, Store.take_notices])
def test_a_deleted_folder_is_written_again_without_a_move(store, data_folder, occasion):
    win = store.save(won())
    shutil.rmtree(data_folder)
    occasion(store)
    with Store.read(data_folder) as reader:
        assert reader.load(win.id) == win


def test_unsaved_games_can_still_be_exported(data_folder, tmp_path):
    data_folder.touch()
    with Store.open(data_folder) as store:
        store.save(won())
        assert ",won," in store.export_csv(tmp_path).path.read_text()

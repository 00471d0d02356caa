"""Power cuts, simulated at the level of SQLite's writes and flushes."""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.store import Store, backups, datafile, files
from game.store.files import FILE_NAME
from tests.store import flaky_disk
from tests.store.processes import MOVES, in_child, moves_made, play_a_move
from tests.store.samples import eventually

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="reaches into the SQLite library"),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]
ROUNDS, MOVES_A_ROUND, CUTS = 6, 20, 60


def play(folder, monkeypatch):
    """Returns the disk's steps, where play began among them, and the moves flushed at each.

    Each round ends with the flush that its moves asked for, and every other with a checkpoint.
    """
    asked = []
    monkeypatch.setattr(datafile, "CHECKPOINT_COMMITS", 2 * MOVES_A_ROUND)
    monkeypatch.setattr(datafile.JobThread, "run_within", lambda *call: asked.append(call))
    steps = flaky_disk.record(folder.resolve())
    store, safe = Store.open(folder), {0: 0}
    began = len(steps)
    for round_ in range(1, ROUNDS + 1):
        for _ in range(MOVES_A_ROUND):
            asked.clear()
            play_a_move(store)
            (flusher, delay), *_ = asked
            assert delay <= 0.5, "half of the second is left for the disk"
        with ThreadPoolExecutor(1) as pool:
            pool.submit(flusher._job).result()
        safe[len(steps)] = round_ * MOVES_A_ROUND
    return steps, began, safe


def harmful_cuts(folder, scratch, monkeypatch):
    Store.open(folder).close()
    before = {FILE_NAME: (folder / FILE_NAME).read_bytes()}
    (steps, began, safe), rng, harmful = play(folder, monkeypatch), random.Random(3), 0
    assert not any(step.on_main_thread for step in steps[began:]), "a move waited for the disk"
    assert max(safe.values()) > 2 * MOVES
    for cut in rng.sample(range(len(steps)), CUTS):
        (copy := scratch / str(cut)).mkdir()
        for name, image in flaky_disk.after_a_cut(before, steps[:cut], rng).items():
            (copy / name).write_bytes(image)
        try:
            with Store.read(copy) as store:
                harmful += moves_made(store) < max(safe[at] for at in safe if at <= cut)
        except Exception:
            harmful += 1
    return harmful


def test_a_power_cut_damages_nothing_and_no_move_waits(data_folder, tmp_path, monkeypatch):
    def check():
        assert harmful_cuts(data_folder, tmp_path, monkeypatch) == 0

    in_child(check)


def test_the_simulation_does_harm_without_flushes(data_folder, tmp_path, monkeypatch):
    configure = datafile.configure

    def unsafely(connection):
        configure(connection)
        connection.execute("PRAGMA synchronous = OFF")

    def check():
        assert harmful_cuts(data_folder, tmp_path, monkeypatch) > CUTS // 10

    monkeypatch.setattr(datafile, "configure", unsafely)
    in_child(check)


def test_a_move_is_flushed_unasked_and_then_the_disk_is_left_alone(data_folder, monkeypatch):
    def check():
        steps = flaky_disk.record(data_folder.resolve())
        store = Store.open(data_folder)
        play_a_move(store)
        eventually(lambda: steps[-1] == flaky_disk.Step(f"{FILE_NAME}-wal", flush=True))
        steps.clear()
        for _ in range(20):
            with store.transaction():
                store.take_notices()
            time.sleep(datafile.FLUSH_DELAY / 2)
        assert steps == []

    monkeypatch.setattr(datafile, "FIRST_BACKUP_DELAY", 1e6)
    monkeypatch.setattr(datafile, "FLUSH_DELAY", 0.01)
    in_child(check)


def test_a_backup_has_its_folder_flushed_once_it_is_renamed(store, monkeypatch):
    flushed = []

    def note(descriptor):
        folder = Path(f"/proc/self/fd/{descriptor}").readlink()
        flushed.extend(folder.iterdir() if folder.is_dir() else ())

    monkeypatch.setattr("os.fsync", note)
    kept = store.reset()
    store.close()
    assert {kept, backups.automatic(store.folder)[0]} <= set(flushed)


def test_macos_is_asked_for_full_flushes(store, data_file, monkeypatch):
    assert store.database.rows("PRAGMA fullfsync") == [(1,)]
    commands = []
    macos = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: commands.append(command))
    monkeypatch.setattr(files, "fcntl", macos, raising=False)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.flush(data_file.parent)
    assert commands == [51]

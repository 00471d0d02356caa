"""The command as a real process, among pipes, terminals and signals."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from game.cli import run

SCORPION = [sys.executable, "-m", "game"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def start(*arguments, **streams):
    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
    return subprocess.Popen([*SCORPION, *arguments], **streams)


def test_commands_never_import_pygame(tmp_path):
    (games := tmp_path / "games.txt").write_text("1")
    script = """if True:
        import sys
        from game.__main__ import main
        from game.cli.commands import COMMANDS
        games = sys.argv[1]
        for name, command in COMMANDS.items():
            sys.argv[1:] = [name, games] if "file" in dict(command.options) else [name]
            assert main() == 0, name
            assert "pygame" not in sys.modules, name"""
    subprocess.run([sys.executable, "-c", script, games], check=True)


@posix_only
def test_each_answer_comes_at_once_and_ctrl_c_is_quiet():
    # A test run in the background would hand down an ignored SIGINT.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = start("solve", "--json")
    signal.signal(signal.SIGINT, before)
    with process:
        process.stdin.write(b"1\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "lost"
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_is_quiet():
    with start("show") as process:
        process.stdout.close()
        process.stdin.write(b"1\n2\n")
        process.stdin.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_gets_one_line():
    with Path("/dev/full").open("wb") as full, start("stats", stdout=full) as process:
        (error,) = process.stderr.readlines()
    assert process.returncode == 1
    assert b"cannot write the output" in error


def test_a_console_without_unicode(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with start("show") as process:
        output, errors = process.communicate("20260726 10♠-4\n20260726 ♠\n".encode())
    assert output.startswith(b"scorpion 20260726 TS-4")
    assert (process.returncode, len(errors.splitlines())) == (2, 1)
    with start("--deal", "蠍") as process:
        assert rb'"\u880d" is not' in process.communicate()[1]


@pytest.mark.parametrize(
    ("arguments", "status"), [("stats", 0), ("history --csv", 0), ("show", 2), ("--size 1", 2)]
)
def test_no_standard_streams(monkeypatch, arguments, status):
    monkeypatch.setattr("game.app.failures.REFUSAL_SECONDS", 0.01)
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert run(arguments.split()) == status


@posix_only
def test_a_progress_bar_only_on_a_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.cli.batch.QUIET_SECONDS", 0)
    games = tmp_path / "games.txt"
    games.write_text("1\n" * 4)
    assert run(["solve", str(games)]) == 0
    plain = capsys.readouterr()
    screen, terminal = os.openpty()
    with os.fdopen(terminal, "w") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        assert run(["solve", str(games)]) == 0
        # Read while the terminal is open: macOS drops what is unread when it closes.
        print("END", end="", file=stream, flush=True)
        drawn = b""
        while not drawn.endswith(b"END"):
            drawn += os.read(screen, 4096)
    os.close(screen)
    drawn = drawn.removesuffix(b"END")
    assert re.match(rb"\r\[#{6}\.{18}\] 1 of 4, ", drawn)
    assert drawn.endswith(b"   \r")
    assert (plain.err, capsys.readouterr().out) == ("", plain.out)

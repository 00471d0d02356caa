"""A quick proof that a built executable works, which needs no tools and runs on any system."""

import json
import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

from game import __version__
from game.analysis import CHILD_FLAG
from game.analysis.child import Request
from game.analysis.job import Job
from game.rules import Game, parse_game
from game.solver import solve
from game.store import Store
from tests.support.desktop import PATIENCE, until


def smoke_test(window: Path, terminal: Path) -> None:
    """The two are the same file, except on Windows."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        env = os.environ | {"SCORPION_DATA_DIR": name}
        if sys.platform == "linux" and not (env.get("DISPLAY") or env.get("WAYLAND_DISPLAY")):
            env["SDL_VIDEODRIVER"] = "dummy"

        def ask(*arguments: str, text: str = "") -> str:
            command = [str(terminal), *arguments]
            return subprocess.check_output(
                command, input=text, env=env, cwd=folder, encoding="utf-8", timeout=PATIENCE
            )

        if __version__ not in (version := ask("--version")):
            raise RuntimeError(f"the executable calls itself {version!r}")
        deal = ask("deal", "--level", "easy").strip()
        line = json.loads(ask("solve", "--json", text=deal))["line"]
        if not parse_game(" ".join([deal, *line])).position.won:
            raise RuntimeError(f"the executable did not solve {deal}")
        _ask_solver_process(window, parse_game(deal))
        _open_window(window, folder, env)


def _ask_solver_process(window: Path, game: Game) -> None:
    """Started as the game starts it: the windowed executable itself, on a pair of pipes."""
    command = [str(window), CHILD_FLAG]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        assert solver.stdin and solver.stdout
        pickle.dump(Request(1, Job(solve, (game.position, PATIENCE))), solver.stdin)
        solver.stdin.flush()
        # None is only a heartbeat.
        while (answer := pickle.load(solver.stdout)) is None:
            pass
        _, solution = answer
    if not game.play(*solution.line).position.won:
        raise RuntimeError(f"the solver process answered {solution}")


def _open_window(window: Path, folder: Path, env: dict[str, str]) -> None:
    """The game saves that it is in a window only after it has painted one."""

    def saved() -> bool:
        if game.poll() is not None:
            raise RuntimeError(f"the game ended with status {game.returncode}")
        with Store.read(folder) as store:
            return not store.settings().fullscreen

    with subprocess.Popen([window, "--windowed", "--daily"], env=env, cwd=folder) as game:
        try:
            until(saved, "the window", every=0.1)
        finally:
            game.kill()

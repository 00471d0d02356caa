"""A quick proof that a built executable works, which needs no tools and runs on any system."""

import json
import os
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from game import __version__
from game.rules import parse_game
from game.store import Attempt, Store
from tools.desktop import PATIENCE, until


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
        _judge_a_loss(window, folder, env, f"{deal} {line[0]}")


def _judge_a_loss(window: Path, folder: Path, env: dict[str, str], text: str) -> None:
    """After its first frame the game asks its solver process whether lost deals had a win.

    So a saved verdict proves the window, the fonts, that process and the store at once.
    """
    with Store.open(folder) as store:
        store.save(Attempt(parse_game(text), datetime.now(UTC), "lost"))

    def judged() -> bool:
        if game.poll() is not None:
            raise RuntimeError(f"the game ended with status {game.returncode}")
        with Store.read(folder) as store:
            return store.history(None, None, 0, 1)[0].winnable is True

    with subprocess.Popen([window, "--windowed"], env=env, cwd=folder) as game:
        try:
            until(judged, "the window's solver", every=0.1)
        finally:
            game.kill()

"""Launch time, frame work, pages, cost at rest and memory, in real windows under Xvfb (Linux)."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.bench_ui import FULL_HD, GAME, ULTRA_HD, footprint, frames
from tools.bench_ui.launch import launch
from tools.bench_ui.pages import pages
from tools.bench_ui.stopwatch import Method, Stopwatch, timed_game

_SIZES = {"1080p": FULL_HD, "4k": ULTRA_HD}
_FRAME_PARTS = [part.__name__ for part in frames.EFFECTS]
_PARTS = ("launch", *_FRAME_PARTS, "pages", "rest", "memory", "resizes")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_ui", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(_PARTS)}; default: all")
    parser.add_argument(
        "--executable", type=Path, help="a built game: launch adds it, rest and memory use it"
    )
    parser.add_argument("--only", choices=_SIZES, help="frame work at one size")
    parser.add_argument(
        "--cpu",
        action="store_true",
        help="frame work as processor time, with no wait between frames: for a busy machine",
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(_PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    return options


def _part(name: str, options: argparse.Namespace) -> Callable[[], None]:
    built = options.executable and options.executable.absolute()
    if name == "launch":
        return partial(launch, built)
    if name == "pages":
        return pages
    if name in ("rest", "memory", "resizes"):
        return partial(getattr(footprint, name), built or GAME)
    return partial(_frame_work, getattr(frames, name), Method(_SIZES[options.only], options.cpu))


def _frame_work(part: Callable[[Stopwatch], None], method: Method) -> None:
    with timed_game(method) as watch:
        part(watch)


def main() -> None:
    options = _options()
    runs: list[list[str]] = []
    for name in options.parts or _PARTS:
        both_sizes = name in _FRAME_PARTS and not options.only
        runs += [[name, "--only", size] for size in _SIZES] if both_sizes else [[name]]
    if len(runs) != 1:
        # A process each, so that what one part has loaded or drawn is no help to the next.
        flags = [word for word in sys.argv[1:] if word not in _PARTS]
        for run in runs:
            subprocess.run([sys.executable, "-m", "tools.bench_ui", *run, *flags], check=True)
        return
    # An installed game is byte-compiled, so a checkout must be allowed to be as well.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    _part(options.parts[0], options)()


if __name__ == "__main__":
    main()

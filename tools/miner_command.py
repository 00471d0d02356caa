"""The command line that the puzzle and challenge tools share: mine, pick or verify."""

import argparse
from collections.abc import Callable
from pathlib import Path


def run(
    description: str | None,
    finds: Path,
    mine: Callable[[float, Path], None],
    pick: Callable[[Path], None],
    verify: Callable[[], int],
) -> int:
    """Returns the exit status. `finds` is where the miner keeps its finds, unless told."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=("mine", "pick", "verify"))
    parser.add_argument("--seconds", type=float, default=300, help="of CPU, for mine")
    parser.add_argument("--finds", type=Path, default=finds, help=f"default: {finds}")
    options = parser.parse_args()
    if options.task == "verify":
        return verify()
    if options.task == "mine":
        mine(options.seconds, options.finds)
    else:
        pick(options.finds)
    return 0

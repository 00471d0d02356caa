"""The `scorpion` command. In a frozen build it also starts the solver's process."""

import sys

from game import late
from game.analysis import CHILD_FLAG


def main() -> int:
    if getattr(sys, "frozen", False) and sys.argv[1:] == [CHILD_FLAG]:
        late.load("solver process")()
    try:
        if arguments := sys.argv[1:]:
            return int(late.load_at_launch("command line")(arguments))
        return int(late.load_at_launch("plain launch")())
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

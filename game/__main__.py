"""The `scorpion` command. The solver's child process imports this too, so it stays light."""

import sys


def main() -> int:
    if getattr(sys, "frozen", False):
        from game.solver.process import CHILD_FLAG

        if sys.argv[1:] == [CHILD_FLAG]:
            from game.solver.process.child import serve

            serve()
    try:
        from game.cli import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

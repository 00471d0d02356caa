"""The `scorpion` command. The solver's child process imports this too, so it stays light."""

import sys


def main() -> int:
    if getattr(sys, "frozen", False):
        from game.analysis import CHILD_FLAG

        if sys.argv[1:] == [CHILD_FLAG]:
            from game.analysis.child import serve

            serve()
    try:
        if not sys.argv[1:]:
            # With no options to read, the window need not wait for the command line to load.
            from game.app.launch import play
            from game.app.options import Launch

            return play(Launch())
        from game.cli import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

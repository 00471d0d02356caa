"""The few parts that must not be imported until they are needed, each with its reason."""

import gc
from pkgutil import resolve_name
from typing import Any

_PARTS = {
    # One executable is both programs, and each starts sooner without the other's code.
    "command line": "game.cli:run",
    "solver process": "game.analysis.child:serve",
    # With no arguments, as from a shortcut, the command line's code is not needed at all.
    "plain launch": "game.app.launch:play",
    # These import pygame: the subcommands never do, and SDL reads its hints as it loads.
    "window": "game.app.starting:start",
    "refusal": "game.app.starting:refuse",
    # No first frame needs these, and each brings in much of the standard library.
    "worker's pipes": "game.analysis.process:WorkerProcess",
    "failures": "game.app.failures",
    # These need accesskit, which some systems lack.
    "accesskit": "accesskit",
    "reader's guide": "game.app.reader.guide:Guide",
}


def load(part: str) -> Any:
    """Imports the part and returns it."""
    return resolve_name(_PARTS[part])


def load_at_launch(part: str) -> Any:
    """As `load`, for hundreds of modules that stay for good: none is searched for garbage."""
    gc.disable()
    try:
        return load(part)
    finally:
        gc.freeze()
        gc.enable()

"""The modes. Each is a package with a `SPEC`, and none imports another."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from pkgutil import resolve_name
from typing import Any, NamedTuple

from game.play.session import Session, Stake
from game.rules import Game

# In the order of the menu. A launch falls back on the first.
MODES = ("classic", "journey", "sting")


class ModeSpec(NamedTuple):
    """Where a mode's entry points are, each as "module:function" within its package.

    They are named and not imported, so that each is loaded only when it is needed.
    """

    # (host, what) -> Scene | None, for `routes.OpenMode`.
    open: str
    # (session) -> its `Tile`s on the menu.
    tiles: str = ""
    # (host) -> bool: opens the game that a launch goes back to, if one is under way.
    resume: str = ""
    # (session, game) -> the `Stake`s that help with that game would spoil. It needs no pygame.
    stakes: str = ""
    # The other routes that it answers, each with (host, **fields) -> Scene | None.
    routes: Mapping[type, str] = {}


def spec_of(mode: str) -> ModeSpec:
    spec: ModeSpec = import_module(f"{__name__}.{mode}").SPEC
    return spec


def load(mode: str, entry: str) -> Callable[..., Any]:
    function: Callable[..., Any] = resolve_name(f"{__name__}.{mode}.{entry}")
    return function


def each(part: str) -> Iterator[Callable[..., Any]]:
    """One entry point, such as "tiles", of every mode that has it."""
    return (load(mode, entry) for mode in MODES if (entry := getattr(spec_of(mode), part)))


def stakes(session: Session, game: Game) -> Iterator[Stake]:
    return (stake for find in each("stakes") for stake in find(session, game))

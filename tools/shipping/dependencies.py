"""The packages that pyproject.toml asks for."""

import tomllib
from importlib.metadata import Distribution, distribution

from packaging.requirements import Requirement

from tools.shipping import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def requirements() -> list[str]:
    """What a Python needs to build the executable."""
    tools = PROJECT["optional-dependencies"]["dev"]
    builders = [name for name in tools if name.startswith(("packaging", "pygame", "pyinstaller"))]
    return [*PROJECT["dependencies"], *builders]


def installed() -> list[Distribution]:
    """The game's dependencies on this system, and theirs."""
    found: dict[str, Distribution] = {}
    waiting = list(PROJECT["dependencies"])
    while waiting:
        wanted = Requirement(waiting.pop())
        if wanted.marker and not wanted.marker.evaluate({"extra": ""}):
            continue
        package = distribution(wanted.name)
        if package.name not in found:
            found[package.name] = package
            waiting += package.requires or ()
    return [found[name] for name in sorted(found)]

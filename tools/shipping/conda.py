"""Pythons from conda-forge, for building with."""

import subprocess
import tomllib
from pathlib import Path

from tools.shipping import ROOT

CREATE = ("micromamba", "create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge")


def create_python(folder: Path, *options: str) -> Path:
    """Reuses one that is already there."""
    if not any(folder.glob("conda-meta/pip-*.json")):
        subprocess.run([*CREATE, "-p", folder, *options, "python=3.11", "pip"], check=True)
    return folder


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    tools = project["optional-dependencies"]["dev"]
    return [*project["dependencies"], *(name for name in tools if name.startswith("pyinstaller"))]

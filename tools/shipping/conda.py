"""Pythons from conda-forge, for building with."""

import subprocess
from pathlib import Path

CREATE = ("micromamba", "create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge")


def create_python(folder: Path, *options: str) -> Path:
    """Reuses one that is already there."""
    if not any(folder.glob("conda-meta/pip-*.json")):
        subprocess.run([*CREATE, "-p", folder, *options, "python=3.11", "pip"], check=True)
    return folder

"""The parts of `build.spec` and `python -m tools.package`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

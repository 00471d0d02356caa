"""The window's benchmarks, in real windows under Xvfb and Openbox (Linux)."""

import sys
from collections.abc import Sequence
from pathlib import Path

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
GAME = Path(sys.executable).with_name("scorpion")
MANY_ATTEMPTS = 100_000


def mib(pids: Sequence[int], field: str = "Rss") -> float:
    lines = (
        line for pid in pids for line in Path(f"/proc/{pid}/smaps_rollup").read_text().split("\n")
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024

"""Known answers, from an implementation that shares no code with this one."""

import json
from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"


def _rows(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


POSITIONS = _rows("positions.jsonl")
DEALS = _rows("deals.jsonl")
RELATIVES = _rows("relatives.jsonl")
LOSSES = _rows("losses.jsonl")
TALL = _rows("tall.jsonl")
TABLES = _rows("tables.jsonl")
WON = (CASES / "won.txt").read_text("utf-8").splitlines()

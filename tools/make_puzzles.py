"""Write or check the built-in puzzles, assets/puzzles.txt.

python -m tools.make_puzzles mine --seconds 300   look for more, from where the last run stopped
python -m tools.make_puzzles pick                 fill each grade; a shipped puzzle always stays
python -m tools.make_puzzles verify               prove every answer again
"""

import sys
import time
from collections import Counter
from pathlib import Path

from game.modes.journey import library
from game.modes.journey.puzzle import GRADES, Task
from game.rules import Game, format_game, parse_game
from tools import miner_command
from tools.puzzles.finding import examine
from tools.puzzles.mining import mine
from tools.puzzles.picking import pick
from tools.puzzles.proving import faults

FINDS = Path("build/puzzle-finds.txt")


def mine_for(seconds: float, finds: Path) -> None:
    """Each line of `finds` is a seed and the table that it gave."""
    finds.parent.mkdir(parents=True, exist_ok=True)
    with finds.open("a+", buffering=1) as file:
        file.seek(0)
        seed = max((int(line.split()[0]) for line in file), default=0)
        while time.process_time() < seconds:
            if find := mine(seed := seed + 1):
                print(seed, format_game(Game.set_out(find.position)), file=file)
    print(f"mined as far as seed {seed:,}")


def write(finds: Path) -> None:
    shipped = list(library.puzzles().values()) if library.path().exists() else []
    tables = (line.split(" ", 1)[1] for line in finds.read_text().splitlines())
    found = filter(None, (examine(parse_game(table).position) for table in tables))
    chosen = pick(shipped, found)
    library.path().write_bytes("".join(f"{each.as_row()}\n" for each in chosen).encode("ascii"))
    counts = Counter((each.grade, each.task) for each in chosen)
    for grade in GRADES:
        print(f"grade {grade}:", ", ".join(f"{counts[grade, task]} {task}s" for task in Task))


def verify() -> int:
    puzzles = library.puzzles().values()
    found = [f"{puzzle.id}: {fault}" for puzzle in puzzles for fault in faults(puzzle)]
    print(*found, f"{len(puzzles)} puzzles, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(miner_command.run(__doc__, FINDS, mine_for, write, verify))

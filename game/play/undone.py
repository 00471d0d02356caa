"""The lines that were played and then played over, in which a losing move may lie."""

from game.rules.position import Line

# Beyond this many moves in all they are given up, and the attempt is not known to be flawless.
MOST_MOVES = 20_000


def with_line(undone: tuple[Line, ...] | None, old: Line, new: Line) -> tuple[Line, ...] | None:
    """The undone lines, now that the game's moves have changed from `old` to `new`.

    A line is dropped if a longer one starts with it. None means that there were too many to keep.
    """
    if undone is None or _begins(new, old) or any(_begins(line, old) for line in undone):
        return undone
    kept = (*(line for line in undone if not _begins(old, line)), old)
    return kept if sum(map(len, kept)) <= MOST_MOVES else None


def _begins(line: Line, start: Line) -> bool:
    return line[: len(start)] == start

"""Copy result: a line that opens the deal or run when pasted, over a picture of how it went.

The picture is all emoji, so whatever reads a game a line passes over it.
"""

from datetime import date

from game.rules.game import Game
from game.rules.notation import format_start, format_time
from game.rules.score import MULTIPLIERS, Scoring, scorings

STAR, SCORPION_SIGN, CLEARED, STUNG = "⭐", "🦂", "🟩", "💥"
HEAT = dict(zip(MULTIPLIERS, "🟦🟩🟨🟧🟥", strict=True))
ROW, ROWS = 6, 2
MOST_DEALS_DRAWN = 30


def format_result(
    game: Game, seconds: float, assisted: bool, stars: int, daily: date | None = None
) -> str:
    """A win. Each square is the best multiplier in a twelfth of the game, which shows no move."""
    moves = scorings(game)
    facts = [f"daily {daily}"] if daily else []
    facts += [f"won in {format_time(seconds)}", _counted(game.cursor, "move")]
    facts += ["assisted" if assisted else "unassisted"]
    facts += [_counted(sum(move.points for move in moves), "point")]
    start = format_start(game) if game.number is None else f"#{game.number}"
    heading = f"{game.variant.title} {start} ({', '.join(facts)})"
    return "\n".join([heading, SCORPION_SIGN + STAR * stars, *_rows(_heat(moves))])


def format_run_result(
    number: int, score: int, deals: int, stings: int, daily: date | None = None
) -> str:
    """A Sting run: a square for each board cleared, and a burst for each sting."""
    facts = [f"daily {daily}"] if daily else []
    facts += [_counted(score, "point"), _counted(deals, "board"), _counted(stings, "sting")]
    heading = f"Sting run {number} ({', '.join(facts)})"
    squares = CLEARED * min(deals, MOST_DEALS_DRAWN)
    return "\n".join([heading, SCORPION_SIGN + STUNG * stings, *_rows(squares)])


def _heat(moves: list[Scoring]) -> str:
    squares = min(ROW * ROWS, len(moves))
    spans = (
        moves[len(moves) * n // squares : len(moves) * (n + 1) // squares] for n in range(squares)
    )
    return "".join(HEAT[max(move.multiplier for move in span)] for span in spans)


def _rows(squares: str) -> list[str]:
    return [squares[at : at + ROW] for at in range(0, len(squares), ROW)]


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"

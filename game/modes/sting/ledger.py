"""What each thing that happens in a run does to its lives, clock, chain and score."""

from collections.abc import Iterable
from math import ceil, prod
from typing import Literal, NamedTuple

from game.modes.sting.charms import CHARMS
from game.modes.sting.standing import (
    BOARDS_AN_ACT,
    MOST_LIVES,
    Deed,
    Effect,
    Held,
    Moment,
    OnBoard,
    Power,
    Standing,
)
from game.modes.sting.twists import TWISTS
from game.rules.score import AwardKind, chain_multiplier

# A card's home is worth more than in other games, since the player makes those moves and the
# board often finishes the suits by itself.
POINTS = {AwardKind.HOME: 50, AwardKind.TURN: 50, AwardKind.COLUMN: 100, AwardKind.SUIT: 200}
# Times the number of the board.
POINTS_A_BOARD = 2_000
SECONDS_A_HOME, SECONDS_A_BOARD = 2.0, 20.0
# Each act earns this share of the seconds that the one before did.
FADE = 0.85
# A price in seconds never leaves less than this on the clock.
LAST_SECONDS = 5.0

Occasion = Literal["move", "quiet", "blunder", "clear", "take", "time_up"]
_CHARM_ORDER = {charm: place for place, charm in enumerate(CHARMS)}
_NO_DEED = Deed()


class Firing(NamedTuple):
    """A charm or twist, by its id, and what it did."""

    id: str
    effect: Effect


class RunChange(NamedTuple):
    """The new standing, what was gained on the way to it, and which charms and twists fired.

    `points` has been multiplied by `times` already.
    """

    standing: Standing
    points: int = 0
    times: int = 1
    seconds: float = 0
    lives: int = 0
    firings: tuple[Firing, ...] = ()


def pace(run: Standing) -> float:
    """How many seconds the clock loses in one second."""
    return prod(power.pace for _held, power in _powers(run))


def waited(run: Standing, seconds: float) -> Standing:
    return run._replace(seconds=max(0.0, run.seconds - seconds * pace(run)))


def moved(run: Standing, deed: Deed) -> RunChange:
    board, saves = run.board, tuple[Firing, ...]()
    if deed.links and deed.points:
        chain = run.chain + 1
    elif run.chain > 1 and (saves := _fire(run, "quiet")):
        chain = run.chain
    else:
        chain = int(deed.points > 0)
    board = board._replace(
        finished=board.finished + deed.finished,
        moves=board.moves + 1,
        emptied=board.emptied + deed.emptied,
        chains_saved=board.chains_saved + bool(saves),
    )
    run = run._replace(
        chain=chain,
        longest_chain=max(chain, run.longest_chain),
        suits=run.suits + len(deed.finished),
        board=board,
    )
    # A move that earns nothing could be repeated, so it fires nothing.
    firings = saves + _fire(run, "move", deed) if deed.points else saves
    seconds = SECONDS_A_HOME * deed.homes * FADE**run.act
    run = run._replace(board=board._replace(last_card=deed.card))
    return _settle(run, firings, deed.points, chain_multiplier(chain), seconds)


def blundered(run: Standing) -> RunChange:
    """A sting, unless a charm prevents it."""
    warnings = _fire(run, "blunder")
    run = run._replace(board=run.board._replace(blunders=run.board.blunders + 1))
    if warnings:
        return _settle(run, warnings)
    return RunChange(run._replace(lives=run.lives - 1, stings=run.stings + 1, chain=0), lives=-1)


def cleared(run: Standing) -> RunChange:
    """After the win, venom takes a life at the end of each act, so that every run ends."""
    points, seconds = POINTS_A_BOARD * (run.stage + 1), SECONDS_A_BOARD * FADE**run.act
    change = _settle(run, _fire(run, "clear"), points, seconds=seconds)
    venom = run.won and (run.stage + 1) % BOARDS_AN_ACT == 0
    after = change.standing._replace(
        stage=run.stage + 1, lives=change.standing.lives - venom, chain=0, board=OnBoard()
    )
    return change._replace(standing=after, lives=change.lives - venom)


def took(run: Standing, charm: str) -> RunChange:
    held = Held(charm, run.stings, run.suits)
    hook = CHARMS[charm].take
    effect = hook(Moment(run, _NO_DEED, held, 0)) if hook else None
    charms = sorted((*run.charms, held), key=lambda each: _CHARM_ORDER[each.id])
    return _settle(run._replace(charms=tuple(charms)), (Firing(charm, effect),) if effect else ())


def timed_out(run: Standing) -> RunChange:
    """The clock is left at zero, unless a charm winds it."""
    return _settle(run._replace(seconds=0), _fire(run, "time_up"))


def rescored(start: Standing, deeds: Iterable[Deed | None]) -> int:
    """The points that a whole board earns from this standing. None stands for a blunder."""
    run = start
    for deed in deeds:
        change = moved(waited(run, deed.thought or 0), deed) if deed else blundered(run)
        run = change.standing
    return cleared(run).standing.score - start.score


def _powers(run: Standing) -> list[tuple[Held, Power]]:
    powers: list[tuple[Held, Power]] = [(held, CHARMS[held.id]) for held in run.charms]
    if twist := run.board.twist:
        powers.append((Held(twist, 0, 0), TWISTS[twist]))
    return powers


def _fire(run: Standing, occasion: Occasion, deed: Deed = _NO_DEED) -> tuple[Firing, ...]:
    firings: list[Firing] = []
    for held, power in _powers(run):
        hook = getattr(power, occasion)
        effect = hook and hook(Moment(run, deed, held, len(firings)))
        # After the win no charm gives a life, or it would undo the venom.
        if effect and not (effect.lives > 0 and (run.won or run.lives == MOST_LIVES)):
            firings.append(Firing(held.id, effect))
    return tuple(firings)


def _settle(
    run: Standing,
    firings: tuple[Firing, ...],
    points: int = 0,
    times: float = 1,
    seconds: float = 0,
) -> RunChange:
    lives = 0
    for _id, effect in firings:
        points += effect.points
        times *= effect.times
        seconds += effect.seconds
        lives += effect.lives
    # A whole multiplier is one that can be shown. Rounding first keeps 1.2 × 5 from becoming 7.
    multiplier = ceil(round(times, 6))
    points *= multiplier
    seconds = max(seconds, min(0, LAST_SECONDS - run.seconds))
    lives = min(lives, MOST_LIVES - run.lives)
    after = run._replace(
        score=run.score + points, seconds=run.seconds + seconds, lives=run.lives + lives
    )
    return RunChange(after, points, multiplier, seconds, lives, firings)

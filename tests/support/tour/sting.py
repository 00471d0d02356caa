"""Sting, from its explanation to the top ten."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach import Blame, judge
from game.modes.sting.mode import Sting
from game.rules import Move, Position
from game.solver import Verdict, solve
from game.store import Run
from tests.support.driver import NOON, Driver
from tests.support.tour import Moving

RUN = 7


def mode_of(player: Driver) -> Sting:
    mode = player.table.controller.mode
    assert isinstance(mode, Sting)
    return mode


def losing_move(position: Position, blame: Blame) -> Move | None:
    for move in position.legal_moves():
        lost = solve(position.play(move)).verdict is Verdict.LOST
        if lost and judge(position.view(), move).blame is blame:
            return move
    return None


def play_on(player: Driver) -> None:
    """One winning move, or a moment's wait while the deal plays itself."""
    if mode_of(player).safe:
        player.wait(0.2)
    else:
        player.table.play(solve(player.table.position).line[0])
        player.until(lambda: not player.table.controller.thinking)
        player.wait(0.3)


def slip(player: Driver, blame: Blame) -> Move:
    """Play well until there is a losing move of this kind, and make it."""
    mode = mode_of(player)
    while mode.safe or not (move := losing_move(player.table.position, blame)):
        play_on(player)
    player.table.play(move)
    player.until(lambda: player.table.controller.answers.reverted)
    return move


def stops(player: Driver) -> Iterator[str]:
    player.press("sting")
    yield "sting-intro"
    player.press("start")
    yield "sting-dealt"
    runs = player.session.store.runs
    for place, initials in enumerate(("ACE", "ZZZ", "K9S", "ACE", "WWW")):
        score = 1_400_000 // (1 + 6 * place**2)
        runs.save(
            Run(place, NOON, score=score, deals=12 // (1 + place), initials=initials, finished=True)
        )
    player.paste(f"Sting run {RUN}")
    slip(player, Blame.MISTAKE)
    player.wait(0.5)
    yield Moving("sting-strike")
    player.wait(1.6)
    yield Moving("sting-why")
    mode = mode_of(player)
    cleared = mode.run.deals
    while mode.run.deals == cleared:
        play_on(player)
    player.wait(1.3)
    yield Moving("sting-cleared")
    player.wait(4)
    mode.run = replace(mode.run, seconds=6.05)
    player.wait(0.2)
    yield Moving("sting-low")
    player.key("m")
    player.press("sting")
    yield "sting-hall"
    player.press("resume-run")
    player.key("p")
    mode_of(player).run = replace(mode_of(player).run, seconds=0.1)
    player.until(lambda: player.scene == "ResultScene", 0.1)
    yield "sting-initials"
    player.key("return")
    yield "sting-result"

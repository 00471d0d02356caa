"""Sting, from its explanation by way of charms, twists and a win to the top ten."""

from collections.abc import Iterator
from itertools import count

from game.modes.sting.boards import twist_at
from game.modes.sting.mode import StingMode
from game.modes.sting.run import Act, Run
from game.rules import Move
from game.ui import routes
from tests.support.driver import Driver
from tests.support.sting import (
    cleared,
    good_move,
    move_toward_a_knot,
    run_the_clock_down,
    runs_in,
    save_run,
    store_run,
)
from tests.support.tour import Moving

RUN = 7


def mode_of(player: Driver) -> StingMode:
    mode = player.table.controller.mode
    assert isinstance(mode, StingMode)
    return mode


def play_on(player: Driver, move: Move | None = None) -> None:
    """One move, a winning one unless given. Between boards it waits, and takes the first charm."""
    if player.scene == "ChoiceScene":
        player.wait(0.5)
        player.key("1")
    elif mode_of(player).in_play:
        player.table.play(move or good_move(mode_of(player).run))
        player.frame(0.1)
    else:
        player.frame(0.3)


def blunder(player: Driver) -> Move:
    """Play on until a move ties a knot."""
    mode = mode_of(player)
    while True:
        move = move_toward_a_knot(mode.run) if mode.in_play else None
        play_on(player, move)
        if move and mode.run.log[-1].act is Act.KNOT:
            return move


def resume(player: Driver, run: Run) -> None:
    """Put this run in the place of the one under way, and open it."""
    player.app.open(routes.Menu())
    runs = runs_in(player.session.store)
    if under_way := runs.under_way():
        runs.give_up(under_way)
    store_run(player.session.store, run)
    player.app.open(routes.OpenRun())
    player.key("p")
    player.frame()


def first_run_with(twist: str, stage: int) -> int:
    return next(number for number in count(100) if twist_at(number, stage) == twist)


def stops(player: Driver) -> Iterator[str]:
    store = player.session.store
    player.press("sting")
    yield "sting-intro"
    player.press("start")
    yield "sting-dealt"
    for place, initials in enumerate(("ACE", "ZZZ", "K9S", "ACE", "WWW")):
        figures = {"score": 1_400_000 // (1 + 6 * place**2), "deals": 12 // (1 + place)}
        save_run(store, place, initials=initials, finished=True, won=not place, **figures)
    save_run(store, 1, score=69_380, deals=3, initials="OLD", finished=True, log=None)
    player.paste(f"Sting run {RUN}")
    player.settle()
    blunder(player)
    player.wait(0.4)
    yield Moving("sting-strike")
    player.wait(1.6)
    yield Moving("sting-why")
    mode = mode_of(player)
    while not mode.run.choosing:
        play_on(player)
    player.wait(1.3)
    yield Moving("sting-cleared")
    player.until(lambda: player.scene == "ChoiceScene", 0.3)
    yield "sting-choice"
    play_on(player)
    play_on(player)
    run_the_clock_down(mode, 6.05)
    player.wait(0.2)
    yield Moving("sting-low")
    player.key("m")
    player.press("sting")
    yield "sting-hall"
    for twist in ("mice", "procession"):
        resume(player, cleared(Run.start(first_run_with(twist, 2)), 2))
        play_on(player)
        yield f"sting-{twist}"
    resume(player, cleared(Run.start(RUN + 1), 9))
    yield "sting-victory"
    player.press("go-on")
    play_on(player)
    blunder(player)
    player.press("charms")
    yield "sting-charms"
    player.key("escape")
    run_the_clock_down(mode_of(player), 0)
    player.key("n")
    player.press("confirm")
    yield "sting-initials"
    player.wait(0.5)
    player.key("return")
    yield "sting-result"
    player.key("return")
    mode = mode_of(player)
    while not mode.run.ending:
        blunder(player)
    player.key("return")
    player.wait(0.5)
    player.key("return")
    yield "sting-stung-out"

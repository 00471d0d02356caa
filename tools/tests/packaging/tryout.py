"""What every way of installing must be able to do, seen from outside."""

import shutil

from game.modes.journey import challenges, library
from game.modes.sting.boards import board_at
from game.rules import SCORPION
from game.solver import solve
from game.store import ProgressKind, Store
from game.store.files import FILE_NAME
from game.ui.kit.art.text import is_square
from tests.store.make_fixture import fixture_of
from tests.support.desktop import until
from tests.support.sting import runs_in
from tests.window.support import SMALL, WINNER, keys_for

RUN = 7


def stored(folder, read):
    with Store.read(folder) as store:
        return read(store)


def stars_of(store, challenge):
    standing = store.progress.of(ProgressKind.CHALLENGE, challenge.id)
    return standing.stars if standing else 0


def go_on_from_the_first_release(desktop, start, folder):
    """Its game under way resumes, and then Sting, a challenge and a Japanese puzzle are played."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(fixture_of(1), folder / FILE_NAME)
    for path in (folder, folder / FILE_NAME):
        path.chmod(0o777)
    figures = stored(folder, lambda store: store.figures(SCORPION))
    assert figures.won == 2

    live = start(*SMALL)
    desktop.keys("r")
    live.saved(WINNER.at(3))
    assert live.quit() == 0

    live = start("--sting", str(RUN), *SMALL)
    game = board_at(RUN, 0).game
    desktop.keys(*keys_for(game.play(*solve(game.position).line[:3])))
    run = until(lambda: stored(folder, lambda store: runs_in(store).under_way()), "the run")
    assert (run.number, run.stings) == (RUN, 0)
    assert live.quit() == 0

    challenge = next(iter(challenges.of_the_journey().values()))
    live = start("--challenge", challenge.id, *SMALL)
    desktop.keys(*keys_for(challenge.game.play(*challenge.line)))
    until(lambda: stored(folder, lambda store: stars_of(store, challenge)) == 3, "three stars")
    assert live.quit() == 0

    puzzle = next(each for each in library.puzzles().values() if each.task == "save")
    live = start("--puzzle", puzzle.id, "--language", "ja", *SMALL)
    assert is_square(desktop.run("xdotool", "getwindowname", live.window))
    desktop.keys(*keys_for(puzzle.game.play(puzzle.answers[0])))
    tried = until(
        lambda: stored(folder, lambda s: s.progress.of(ProgressKind.PUZZLE, puzzle.id)), "a try"
    )
    assert tried.first_try
    assert live.quit() == 0
    assert stored(folder, lambda store: store.figures(SCORPION)) == figures

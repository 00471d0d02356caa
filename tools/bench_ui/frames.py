"""What the frame benchmark plays: each of the game's effects, from its first frame to its last."""

import math
from collections.abc import Callable
from functools import partial
from itertools import count

import pygame

from game.analysis.job import Job
from game.modes.sting.boards import offer_at
from game.modes.sting.run import Act, Run
from game.modes.sting.standing import BOARDS_TO_WIN
from game.rules import format_game, parse_game
from game.scenes.menu.showcase import DEMO_AFTER
from game.scenes.win.figures import FIGURES, SECONDS
from game.solver import solve
from game.ui.kit.keys import Action, Key
from game.ui.table.presenter import WIN_PAUSE
from tests.support.driver import Driver
from tests.support.journey import first_challenge, go_to
from tests.support.sample_games import TALL, WON
from tests.support.sting import cleared, good_move, losing_move, move_toward_a_knot
from tests.support.tour.sting import mode_of, play_on, resume
from tools.bench_ui.stopwatch import Stopwatch

HARD_DEAL = "wasp 664"
DRAG_FRAMES, DRAGGED_CARDS = 300, 20
MOVE_SECONDS = 0.4
# How long a new table is looked at before its first move.
LOOK_SECONDS = 1.0
STINGS, STING_SECONDS, SLIDES, SLIDE_SECONDS = 2, 2.0, 3, 0.6
# Charms that fire on every move, or on most.
BUSY_CHARMS = {
    "candle",
    "glass",
    "fang",
    "hare",
    "pearl",
    "beetle",
    "prism",
    "broom",
    "dew",
    "comet",
    "twins",
    "crown",
    "ruby",
}
RESULT_SECONDS, DEMO_SECONDS = 1.4, 4
TRANSITIONS = 3


def _look(watch: Stopwatch) -> None:
    """A pause before a table's first move. It belongs to no effect."""
    kept = len(watch.frames)
    watch.player.settle()
    watch.run(LOOK_SECONDS)
    del watch.frames[kept:]


def drag(watch: Stopwatch) -> None:
    """Twenty cards swept across the table, while the solver searches."""
    player = watch.player
    player.open(TALL)
    _look(watch)
    card = player.table.position.columns[6][-DRAGGED_CARDS]
    player.drag(player.card(card), player.column(3), drop=False)
    assert len(player.table.board.motion.held) == DRAGGED_CARDS
    solver, area = player.session.analysis.worker, player.app.canvas.area
    hard = Job(solve, (parse_game(HARD_DEAL).position, 60))
    for frame in range(DRAG_FRAMES):
        if solver.take_result() or not solver.job:
            solver.ask(hard)
        at = area.w * (0.58 + 0.3 * math.sin(frame / 25)), 110 + 70 * math.cos(frame / 11)
        player.mouse(pygame.MOUSEMOTION, at, frame=False)
        watch.frame()
    assert len(watch.frames) == DRAG_FRAMES, "a motion was not painted in its own frame"
    watch.report("drag")


def chain(watch: Stopwatch) -> None:
    """A whole game, won without a pause."""
    player, game = watch.player, parse_game(WON)
    player.open(format_game(game.at(0)))
    _look(watch)
    for move in game.moves[:-1]:
        watch.run(MOVE_SECONDS, partial(player.table.play, move))
    watch.report("chain")


def sting(watch: Stopwatch) -> None:
    """From a blunder in Sting, through the strike, to the steps of its walkthrough."""
    player = watch.player
    for number in range(1, STINGS + 1):
        resume(player, Run.start(number))
        mode = mode_of(player)
        while not (mode.in_play and (move := losing_move(mode.run))):
            play_on(player, move_toward_a_knot(mode.run) if mode.in_play else None)
        _look(watch)
        watch.run(STING_SECONDS, partial(player.table.play, move))
        assert mode.run.log[-1].act is Act.KNOT
        for _ in range(SLIDES):
            watch.run(SLIDE_SECONDS, partial(player.table.turn_page, 1))
    watch.report("sting")


def _run_with_busy_charms(boards: int) -> Run:
    """The first run that offers a busy charm every time, with so many boards cleared."""
    offers = (
        (number, [offer_at(number, stage) for stage in range(1, BOARDS_TO_WIN)])
        for number in count(1)
    )
    number = next(number for number, each in offers if all(map(BUSY_CHARMS.intersection, each)))
    return cleared(Run.start(number), boards, prefer=BUSY_CHARMS)


def _pick(player: Driver, run: Run) -> None:
    digit = next(digit for digit, charm in enumerate(run.offer, 1) if charm in BUSY_CHARMS)
    player.find(f"charm-{digit}").press(Key(Action.CONFIRM))


def run(watch: Stopwatch) -> None:
    """The end of a Sting run: the last charm is picked, the ninth board played and the run won."""
    player = watch.player
    resume(player, begun := _run_with_busy_charms(BOARDS_TO_WIN - 2))
    _pick(player, begun)
    player.frame()
    mode = mode_of(player)
    _look(watch)
    while not mode.run.choosing:
        play_on(player)
    watch.until(lambda: player.scene == "ChoiceScene")
    clearing, watch.frames = watch.frames, []
    watch.run(LOOK_SECONDS)
    watch.frame(partial(_pick, player, mode.run))
    watch.settle()
    watch.report("charm pick")
    assert len(mode.run.standing.charms) == BOARDS_TO_WIN - 1
    _look(watch)
    while not mode.run.choosing:
        if mode.in_play:
            watch.run(MOVE_SECONDS, partial(player.table.play, good_move(mode.run)))
        else:
            watch.frame()
    watch.report("eight charms")
    watch.frames = clearing
    watch.until(lambda: player.scene == "VictoryScene")
    watch.report("board cleared")
    watch.settle()
    watch.report("victory")


def celebration(watch: Stopwatch) -> None:
    """Each of the dances from the winning move on, and the result that follows it."""
    player, game = watch.player, parse_game(WON)
    for turn in range(len(FIGURES)):
        player.open(format_game(game.at(len(game.moves) - 1).play()))
        if not turn:
            _look(watch)
        player.settle()
        watch.frame(partial(player.table.play, game.moves[-1]))
        # The pause before the dance is the same each time, so it is timed in full only once.
        player.wait(WIN_PAUSE - 0.2 if turn else 0)
        watch.until(lambda: player.scene == "WinScene")
        watch.run(SECONDS + RESULT_SECONDS)
    watch.report("celebration")


def challenge(watch: Stopwatch) -> None:
    """A challenge of the Journey solved at par, with its three stars."""
    player, task = watch.player, first_challenge("suit", 70)
    go_to(player, f"challenge:{task.id}")
    _look(watch)
    for move in task.line:
        watch.run(MOVE_SECONDS, partial(player.table.play, move))
    watch.settle()
    watch.report("challenge")


def title(watch: Stopwatch) -> None:
    """The living emblem, and then the game that plays itself."""
    watch.run(DEMO_SECONDS)
    watch.player.wait(DEMO_AFTER - watch.player.app.idle)
    watch.run(DEMO_SECONDS)
    watch.report("title")


def transitions(watch: Stopwatch) -> None:
    """A page slides in and out, and a dialog rises. The frame that opens each is set apart."""
    player, openings = watch.player, []
    player.open(TALL)
    _look(watch)
    for key in ("f1", "escape", "n", "escape") * TRANSITIONS:
        code = pygame.key.key_code(key)
        player.post(pygame.KEYDOWN, key=code, mod=0, scancode=0, unicode="")
        player.post(pygame.KEYUP, key=code, mod=0, scancode=0)
        watch.frame()
        openings.append(watch.frames.pop())
        watch.run(MOVE_SECONDS)
    watch.report("transitions")
    watch.frames = openings
    watch.report("the frame before a transition")


EFFECTS: tuple[Callable[[Stopwatch], None], ...] = (
    *(drag, chain, sting, run, celebration, challenge, title, transitions),
)

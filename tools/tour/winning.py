"""Each celebration, and the result of a first win, of a repeat, and of practice."""

from collections.abc import Iterator

from game.rules import format_game, parse_game
from game.ui import routes
from game.ui.scenes.win.figures import FIGURES
from tools.driver import Driver
from tools.sample_games import WON
from tools.tour import Moving


def stops(player: Driver) -> Iterator[str]:
    game = parse_game(WON)
    for turn, figure in enumerate(FIGURES):
        if figure is FIGURES[-1]:
            player.app.open(routes.Practice(game.undo()))
        else:
            player.open(format_game(game.undo()))
        player.wait(5 - turn)
        player.table.play(game.moves[-1])
        player.until(lambda: player.scene == "WinScene", 0.1)
        player.wait(2.4)
        yield Moving(f"win-{figure.__name__}")
        player.key("return")
        player.until(lambda: player.app.scene.find("report"))
        yield f"result-{turn + 1}"

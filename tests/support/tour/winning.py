"""The result of a first win, of one with help, and of practice."""

from collections.abc import Iterator

from game.rules import Game, format_game, parse_game
from game.scenes.win.scene import WinScene
from game.ui import routes
from tests.support.driver import Driver
from tests.support.sample_games import WON
from tests.support.tour import Moving


def stops(player: Driver) -> Iterator[str]:
    game = parse_game(WON)
    player.open(format_game(game.undo()))
    player.wait(2)
    yield from _win(player, game, "first")
    player.session.give_help(game)
    player.open(format_game(game.undo()))
    yield from _win(player, game, "assisted")
    player.app.open(routes.OpenGame(game.undo(), practice=True))
    yield from _win(player, game, "practice")


def _win(player: Driver, game: Game, name: str) -> Iterator[str]:
    player.table.play(game.moves[-1])
    player.until(lambda: player.scene == "WinScene", 0.1)
    scene = player.app.scene
    if isinstance(scene, WinScene) and scene.celebrating:
        player.wait(2.6)
        yield Moving(f"celebration-{name}")
        player.key("return")
    yield f"result-{name}"

"""Render every scene of the real game to PNG: python -m tools.screenshots [--readme]."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame

from game.rules import Game, format_game, parse_game
from game.rules.cards import BY_NAME
from game.ui.kit.art.theme import THEMES
from game.ui.scenes.help import PAGES
from game.ui.scenes.review import ReviewScene
from tools.bench_store import fill
from tools.driver import NOON, Driver

ROOT = Path(__file__).resolve().parent.parent
README_PICTURES = {"table", "menu", "review", "stats"}
WON = (
    "scorpion 5 6S-6 5S-6 6H-1 8S-6 QC-7 KC-5 2C-7 7C-6 6D-5 9S-2 7S-2 4D-7 4S-2 5C-5 JH-2 JS-1 "
    "stock 7D-2 QH-3 3S-2 JC-5 2S-2 TS-1 AD-2 5H-3 4H-3 8D-4 3H-3 AH-2 TC-5 3C-3 8H-3 4C-4 JD-6 "
    "7H-4 KH-3 2H-4 QS-7 8C-1 9C-5 2D-1 9H-2 6C-5 5D-4 TH-3 3D-4 9D-1 AS-7 TD-6 AC-5"
)
TALL = (
    "scorpion 3418 TH-4 5H-3 9C-3 8C-3 8S-4 stock 9D-2 3D-1 JS-7 KH-5 6S-3 4C-7 KS-1 7H-3 3C-7 "
    "6D-4 5D-4 8D-3 2D-1 8H-6 4D-4 5S-1 4S-1 2C-4 AC-4 2H-3 QC-4 JH-7 9S-5 9H-7 JC-5 3H-5 6C-7 "
    "KD-6 KS-3 2S-4 KH-7 3S-3 7S-7"
)


def careless_loss() -> Game:
    """A winnable deal, played to a dead end by always taking the first legal move."""
    game = parse_game("scorpion 30")
    while not game.position.dead_end:
        position = game.position
        game = game.play(next(m for m in position.legal_moves() if not position.is_shift(m)))
    return game


def _first_launch(player: Driver) -> Iterator[str]:
    yield "menu-first"
    for button in ("stats", "history"):
        player.press(button)
        yield f"{button}-empty"
        player.key("escape")
    player.press("learn")
    yield "tutorial"


def _playing(player: Driver) -> Iterator[str]:
    game = parse_game(WON)
    player.open("scorpion 5")
    yield "table-dealt"
    for move in game.moves[:15]:
        player.table.play(move)
        player.wait(6)
    player.key("w")
    player.key("h")
    player.until(lambda: player.table.coach.advice.hint)
    yield "table"
    player.key("escape")
    player.drag(player.card(BY_NAME["JS"]), (player.column(0)[0] + 90, 220), drop=False)
    yield "table-drag"
    player.key("escape")
    player.key("tab")
    yield "table-keys"
    for key, name in (("n", "new-deal"), ("p", "pause")):
        player.key(key)
        yield name
        player.key("escape")
    player.press("more")
    yield "more"
    player.key("escape")
    for move in game.moves[15:-1]:
        player.table.play(move)
    yield "table-finish"
    player.table.play(game.moves[-1])
    player.until(lambda: player.scene == "WinScene", 0.1)
    player.wait(1.4)
    yield "win-celebration"
    yield "win"


def _losing(player: Driver) -> Iterator[str]:
    player.open(format_game(careless_loss()))
    player.until(lambda: player.table.coach.advice.loss and not player.table.coach.advice.thinking)
    yield "table-lost"
    player.press("review")
    review = player.app.scene
    assert isinstance(review, ReviewScene)
    player.until(lambda: review.review)
    yield "review"
    player.open(TALL)
    player.hover(player.card(BY_NAME["8C"]))
    yield "table-tall"


def _menus(player: Driver) -> Iterator[str]:
    player.key("m")
    yield "menu"
    buttons = {"stats": "stats", "calendar": "daily", "by-number": "number"}
    buttons |= {"history": "history", "settings": "settings", "daily-wasp": "confirm"}
    for button, name in buttons.items():
        player.press(button)
        yield name
        player.key("escape")
    player.key("f1")
    for page in PAGES:
        player.press("page", page)
        yield f"help-{page}"


def tour(size: tuple[int, int], **settings: Any) -> Iterator[tuple[str, Driver]]:
    """Stops on every scene in turn, with its name."""
    for attempts, parts in ((0, [_first_launch]), (400, [_playing, _losing, _menus])):
        with tempfile.TemporaryDirectory() as folder:
            if attempts:
                fill(Path(folder), attempts, until=NOON)
            with Driver(Path(folder), size, tutorial_offered=bool(attempts), **settings) as player:
                for name in (name for part in parts for name in part(player)):
                    if name != "win-celebration":
                        player.settle()
                    yield name, player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--theme", choices=THEMES, default="emerald")
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--out", type=Path, default=ROOT / "screenshots")
    parser.add_argument("--readme", action="store_true", help="rewrite the README's pictures")
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    width, height = map(int, options.size.split("x"))
    folder = ROOT / "docs" / "pictures" if options.readme else options.out
    folder.mkdir(parents=True, exist_ok=True)
    for name, player in tour((width, height), theme=options.theme, large_text=options.large_text):
        if not options.readme:
            player.save_picture(folder / f"{name}.png")
        elif name in README_PICTURES:
            small = pygame.transform.smoothscale_by(player.app.window.surface, 1280 / width)
            pygame.image.save(small, folder / f"{name}.png")


if __name__ == "__main__":
    main()

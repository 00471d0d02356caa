"""Render every scene of the real game to PNG: python -m tools.screenshots [AREA...] [--readme]."""

import argparse
import os
from pathlib import Path

import pygame

from game.i18n.language import ENGLISH, available
from game.ui.kit.art.theme import THEMES
from tests.support.tour import AREAS, tour

ROOT = Path(__file__).resolve().parent.parent
# The stops that the manual shows, and their files' names.
README_PICTURES = {
    "sting-why": "sting",
    "table-knot": "knot",
    "menu-first": "menu",
    "calm-table": "calm",
    "sting-choice": "charms",
    "review": "review",
    "stats": "stats",
    "today": "today",
    "journey-1": "journey",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", help=f"any of {', '.join(AREAS)}; default: all")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--theme", choices=THEMES, default="emerald")
    parser.add_argument("--language", choices=available(), default=ENGLISH)
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--calm", action="store_true")
    parser.add_argument("--out", type=Path, default=ROOT / "screenshots")
    parser.add_argument("--readme", action="store_true", help="rewrite the README's pictures")
    options = parser.parse_args()
    if unknown := set(options.areas) - set(AREAS):
        parser.error(f"no such area: {', '.join(unknown)}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    width, height = map(int, options.size.split("x"))
    folder = ROOT / "docs" / "pictures" if options.readme else options.out
    folder.mkdir(parents=True, exist_ok=True)
    settings = {
        name: getattr(options, name) for name in ("theme", "large_text", "calm", "language")
    }
    for name, player in tour((width, height), options.areas or AREAS, **settings):
        if clipped := player.app.canvas.clipped:
            print(f"{name}: clipped {clipped}")
        if not options.readme:
            player.save_picture(folder / f"{name}.png")
        elif name in README_PICTURES:
            small = pygame.transform.smoothscale_by(player.app.window.surface, 960 / width)
            pygame.image.save(small, folder / f"{README_PICTURES[name]}.png")


if __name__ == "__main__":
    main()

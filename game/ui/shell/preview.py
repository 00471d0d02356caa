"""The next launch's first frame, drawn on quitting and shown while the rest of the game loads."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game import __version__
from game.ui.shell.window import Placement, Window

FILE_NAME = "first-frame"


class Preview(NamedTuple):
    placement: Placement
    picture: Surface

    def show(self, window: Window) -> None:
        if window.surface.size == self.picture.size:
            window.surface.blit(self.picture)
            window.native.flip()


def _stamp(data_file: Path) -> str:
    facts = data_file.stat()
    return f"{__version__} {facts.st_size} {facts.st_mtime_ns}"


def save(preview: Preview, cache: Path, data_file: Path) -> None:
    """Call once the data file is closed. The picture is only good while that stays as it is."""
    with suppress(OSError):
        head = [str(data_file), _stamp(data_file), preview.placement, preview.picture.size]
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / FILE_NAME).open("wb") as file:
            file.write(json.dumps(head).encode() + b"\n")
            file.write(preview.picture.get_buffer().raw)


def take(cache: Path, data_folder: Path) -> Preview | None:
    """It is used up, so that none is left from before a kill, or for a second copy to show."""
    with suppress(OSError, ValueError, TypeError):
        with (cache / FILE_NAME).open("rb") as file:
            head, pixels = file.readline(), file.read()
        (cache / FILE_NAME).unlink()
        data_file, stamp, (fullscreen, maximized, size, position), drawn_at = json.loads(head)
        if Path(data_file).parent == data_folder and stamp == _stamp(Path(data_file)):
            picture = pygame.image.frombuffer(pixels, drawn_at, "BGRA")
            # The fourth byte of each pixel is padding.
            picture.set_alpha(None)
            place = Placement(fullscreen, maximized, tuple(size), position and tuple(position))
            return Preview(place, picture)
    return None

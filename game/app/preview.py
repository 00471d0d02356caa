"""The next launch's first frame, drawn on quitting and shown while the rest of the game loads."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game import __version__
from game.app.window import Placement, Window

FILE_NAME = "first-frame"


class Preview(NamedTuple):
    placement: Placement
    picture: Surface


def _format(surface: Surface) -> str:
    return f"{surface.size} {surface.get_pitch()} {surface.get_masks()}"


def _stamp(data_file: Path) -> str:
    facts = data_file.stat()
    return f"{__version__} {facts.st_size} {facts.st_mtime_ns}"


def save(preview: Preview, cache: Path, data_file: Path) -> None:
    """Call once the data file is closed. The picture is only good while that stays as it is."""
    with suppress(OSError):
        head = [str(data_file), _stamp(data_file), preview.placement, _format(preview.picture)]
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / FILE_NAME).open("wb") as file:
            file.write(json.dumps(head).encode() + b"\n")
            file.write(preview.picture.get_buffer().raw)


def show(
    cache: Path, data_folder: Path, open_window: Callable[[Placement], Window]
) -> Window | None:
    """With no good preview it opens nothing."""
    window = None
    with suppress(OSError, ValueError, TypeError), (cache / FILE_NAME).open("rb") as file:
        data_file, stamp, placement, drawn_as = json.loads(file.readline())
        if Path(data_file).parent == data_folder and stamp == _stamp(Path(data_file)):
            fullscreen, maximized, size, place = placement
            window = open_window(
                Placement(fullscreen, maximized, tuple(size), place and tuple(place))
            )
            if _format(window.surface) == drawn_as:
                with memoryview(window.surface.get_buffer()) as pixels:  # type: ignore[arg-type]
                    whole = file.readinto(pixels) == pixels.nbytes
                if whole:
                    window.native.flip()
    return window


def discard(cache: Path) -> None:
    """Every launch does, so that none is left from before a kill, or for a second copy to show."""
    with suppress(OSError):
        (cache / FILE_NAME).unlink()

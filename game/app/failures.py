"""Telling the player about what stops the game: a bad option, a second copy, an error."""

import contextlib
import logging
import platform
import signal
import time
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from game import TITLE, __version__
from game.i18n import N_, _
from game.i18n.language import unbroken
from game.i18n.name import game_title
from game.paths import asset
from game.ui.kit.art.text import text_image, wrap
from game.ui.kit.art.theme import theme_named

LOG_NAME = "error.log"
LOG_BYTES = 256 * 1024
NOTICE_SECONDS, REFUSAL_SECONDS = 2.5, 10.0


def say_already_open() -> None:
    _notice(_("{game} is already open.").format(game=game_title()), (520, 120), 20, NOTICE_SECONDS)


def say_refused(message: str) -> None:
    """The command line's refusal, which stays English."""
    _notice(f"scorpion: {message}", (720, 260), 36, REFUSAL_SECONDS)


def _notice(message: str, size: tuple[int, int], ems_across: int, seconds: float) -> None:
    """A window that closes by itself: unlike a message box, it never holds up a script."""
    theme = theme_named("")
    window = pygame.Window(game_title(), size, allow_high_dpi=True)
    window.set_icon(pygame.image.load(asset("icon.png")))
    pixels = window.get_surface().width // ems_across
    lines = wrap(message, pixels, "Semibold", pixels * (ems_across - 2))
    ends = time.monotonic() + seconds
    dismissals = (pygame.QUIT, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
    while time.monotonic() < ends and not any(e.type in dismissals for e in pygame.event.get()):
        surface = window.get_surface()
        surface.fill(theme.panel)
        x, y = surface.get_rect().center
        for row, line in enumerate(lines):
            words = text_image(line, pixels, "Semibold", theme.text)
            down = (row - (len(lines) - 1) / 2) * pixels * 1.3
            surface.blit(words, words.get_rect(center=(x, y + down)))
        window.flip()
        time.sleep(0.05)
    window.destroy()


def write_log(error: BaseException, folder: Path) -> Path:
    """Adds the error to the log. A full log becomes error.log.1, in place of the one before."""
    path = folder / LOG_NAME
    folder.mkdir(parents=True, exist_ok=True)
    log = RotatingFileHandler(path, "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace")
    log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    heading = f"{TITLE} {__version__}, {platform.platform()}"
    details = type(error), error, error.__traceback__
    with contextlib.closing(log):
        log.handle(logging.makeLogRecord({"msg": heading, "exc_info": details}))
    return path


def report_crash(error: BaseException, folder: Path, complain: Callable[[str], object]) -> None:
    try:
        where, facts = N_("The details are in {log}"), {"log": str(write_log(error, folder))}
    except OSError as log_error:
        where = N_("It was {error}, and no log could be written: {cause}")
        facts = {"error": repr(error), "cause": str(log_error.strerror)}
    complain(f"an unexpected error stopped the game. {where.format(**facts)}")
    stopped = _("An unexpected error stopped the game. It will reopen where you left it.")
    message = f"{stopped}\n\n{_(where).format(**facts)}"
    # The loop that answered these has stopped, and the box must not hold up a logout.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    with contextlib.suppress(pygame.error):
        printable = unbroken(message).encode("utf-8", "replace").decode()
        pygame.display.message_box(game_title(), printable, "error")

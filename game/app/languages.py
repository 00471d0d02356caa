"""Which language the window speaks: the one asked for, else the system's, else English."""

import pygame

from game.i18n import language


def set_language(wish: str | None) -> None:
    language.use(language.nearest([wish] if wish else _system_wishes()) or language.ENGLISH)


def _system_wishes() -> list[str]:
    """SDL asks Windows and macOS. On Linux it misses LC_ALL, and puts LANG before LANGUAGE."""
    return language.wishes_in() or [
        "_".join(filter(None, (each["language"], each["country"])))
        for each in pygame.system.get_pref_locales()
    ]

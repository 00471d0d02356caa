"""The player's choices, a row each, so that a bad one costs only itself."""

import json
from collections.abc import Callable, Mapping
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.rules import SCORPION, VARIANTS
from game.rules.levels import EASY, LEVELS_AND_ANY
from game.store.values import are_initials

MAX_PIXELS = 32_767


class Settings(NamedTuple):
    variant: str = SCORPION.name
    level: str = EASY
    fullscreen: bool = True
    maximized: bool = False
    window_size: tuple[int, int] = (1280, 800)
    window_position: tuple[int, int] | None = None
    theme: str = "emerald"
    four_colour: bool = True
    sound: bool = True
    volume: int = 60
    animation: str = "normal"
    reduced_motion: bool = False
    one_click: bool = True
    mark_partners: bool = True
    mark_movable: bool = False
    # Whether the clock shows: "always", "never", or in "arcade" only.
    clock: str = "arcade"
    panel_side: str = "left"
    large_text: bool = False
    verdict: str = "request"
    tutorial_offered: bool = False
    guard: bool = False
    # Calm or Arcade, and whether the player has chosen between them yet.
    calm: bool = False
    style_chosen: bool = False
    music_volume: int = 40
    # Empty for the system's language, and for the variant's own back.
    language: str = ""
    card_back: str = ""
    pads: bool = True
    # The keys and pad buttons that the player has changed, by job. The window checks each.
    keys: Mapping[str, Any] = {}
    pad_buttons: Mapping[str, Any] = {}
    initials: str = "AAA"
    sting_explained: bool = False
    sting_untimed: bool = False
    knot_lesson_offered: bool = False
    # The mode that was last played, which the next launch resumes.
    last_mode: str = "classic"

    @property
    def show_clock(self) -> bool:
        return self.clock == "always" or (self.clock == "arcade" and not self.calm)


def _one_of(*choices: str) -> Callable[[Any], bool]:
    return lambda value: value in choices


def _is_percentage(value: Any) -> bool:
    return type(value) is int and 0 <= value <= 100


def _pixel_pair(least: int) -> Callable[[Any], bool]:
    return lambda value: (
        isinstance(value, list)
        and len(value) == 2
        and all(type(each) is int and least <= each <= MAX_PIXELS for each in value)
    )


# Any other setting need only have the type of its default.
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "variant": _one_of(*VARIANTS),
    "level": _one_of(*LEVELS_AND_ANY),
    "window_size": _pixel_pair(1),
    "window_position": _pixel_pair(-MAX_PIXELS),
    "volume": _is_percentage,
    "music_volume": _is_percentage,
    "initials": are_initials,
    "animation": _one_of("none", "fast", "normal", "slow"),
    "clock": _one_of("arcade", "always", "never"),
    "panel_side": _one_of("left", "right"),
    "verdict": _one_of("always", "request", "never"),
}


def read_settings(connection: Connection) -> Settings:
    stored = dict(connection.execute("SELECT name, value FROM settings"))
    values: dict[str, Any] = {}
    for name, default in Settings._field_defaults.items():
        try:
            value = json.loads(stored[name])
        except (KeyError, TypeError, ValueError, RecursionError):
            continue
        if _CHECKS[name](value) if name in _CHECKS else type(value) is type(default):
            values[name] = tuple(value) if isinstance(value, list) else value
    return Settings(**values)


def write_settings(connection: Connection, settings: Settings) -> bool:
    rows = [(name, json.dumps(value)) for name, value in settings._asdict().items()]
    return connection.executemany("REPLACE INTO settings VALUES (?, ?)", rows).rowcount > 0

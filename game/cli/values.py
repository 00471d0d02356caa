"""The values that options take, each read from its text or refused."""

import math
import re
from argparse import ArgumentTypeError
from contextlib import suppress
from datetime import date, datetime

from game import SMALLEST_WINDOW
from game.i18n.language import available, nearest
from game.i18n.refusals import quote
from game.modes.journey import challenges, library
from game.rules import VARIANTS, NotationError, Variant
from game.rules.deals import MAX_DEAL
from game.rules.parsing import parse_run_number

LARGEST_SIDE = 16_384


def variant(text: str) -> Variant:
    """By its name or its title."""
    if found := VARIANTS.get("-".join(text.lower().split())):
        return found
    raise ArgumentTypeError(f"{quote(text)} is not {' or '.join(VARIANTS)}")


def run_number(text: str) -> int:
    with suppress(NotationError):
        return parse_run_number(text)
    raise ArgumentTypeError(f"{quote(text)} is not a run number (0 to {MAX_DEAL})")


def puzzle_id(text: str) -> str:
    if (id_ := text.strip().lower()) in library.puzzles():
        return id_
    raise ArgumentTypeError(f"{quote(text)} is not a puzzle's id: `scorpion puzzles` lists them")


def challenge_id(text: str) -> str:
    if challenges.find(id_ := text.strip().lower()):
        return id_
    lists = "`scorpion challenges` lists them"
    raise ArgumentTypeError(f"{quote(text)} is not a challenge's id: {lists}")


def language(text: str) -> str:
    """As gettext names it: pt-br and pt_BR.UTF-8 are pt_BR."""
    match = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z]{2}))?(?:\.[\w-]+)?", text.strip(), re.I | re.A)
    if not match:
        raise ArgumentTypeError(f"{quote(text)} is not a language code like de or pt_BR")
    if found := nearest([match[1].lower() + (f"_{match[2].upper()}" if match[2] else "")]):
        return found
    raise ArgumentTypeError(f"{quote(text)} is not a language it speaks: {', '.join(available())}")


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,9}) ?[xX×] ?([0-9]{1,9})", text.strip())):
        raise ArgumentTypeError(f"{quote(text)} is not a size like 1280x800")
    width, height = int(match[1]), int(match[2])
    if width < SMALLEST_WINDOW[0] or height < SMALLEST_WINDOW[1]:
        raise ArgumentTypeError("the smallest window is {}x{}".format(*SMALLEST_WINDOW))
    if max(width, height) > LARGEST_SIDE:
        raise ArgumentTypeError(f"a side is at most {LARGEST_SIDE}")
    return width, height


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise ArgumentTypeError(f"{quote(text)} is not a number above 0, like 2.5")


def count(text: str) -> int:
    with suppress(ValueError):
        if int(text) > 0:
            return int(text)
    raise ArgumentTypeError(f"{quote(text)} is not a whole number above 0")


def day(text: str) -> date:
    with suppress(ValueError):
        return datetime.strptime(text.strip(), "%Y-%m-%d").date()
    raise ArgumentTypeError(f"{quote(text)} is not a date like 2026-07-26")

"""The language in use. Look words up when they are shown, since it can change at any time.

It is English until `use` is called, which only the window does.
"""

import os
from collections.abc import Iterable, Mapping
from gettext import GNUTranslations, NullTranslations

from game.paths import asset

ENGLISH = "en"
FOLDER = "languages"
# A zero-width space. The compiled Japanese has one wherever a line may break.
PHRASE_BREAK = "\u200b"
# In the order in which gettext reads them.
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

_code = ENGLISH
_current = NullTranslations()


def _(message: str) -> str:
    # To gettext, the empty message asks for the catalogue's header.
    return message and _current.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _current.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For a short word that means different things in different places."""
    return _current.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a constant for translation. Pass it to `_` where it is shown."""
    return message


def unbroken(words: str) -> str:
    """The words with no phrase breaks, for anything but the game's own lettering."""
    return words.replace(PHRASE_BREAK, "")


def current() -> str:
    return _code


def available() -> list[str]:
    return [ENGLISH, *sorted(file.stem for file in asset(FOLDER).glob("*.mo"))]


def use(code: str) -> None:
    """`code` is one of `available()`."""
    global _code, _current
    if code == ENGLISH:
        _current = NullTranslations()
    else:
        with (asset(FOLDER) / f"{code}.mo").open("rb") as file:
            _current = GNUTranslations(file)
    _code = code


def nearest(wishes: Iterable[str]) -> str | None:
    """The first of the wished-for languages that is available. de_AT gets de."""
    for wish in wishes:
        wanted = wish.partition(".")[0].partition("@")[0].replace("-", "_")
        tongue = wanted.partition("_")[0]
        if tongue in (ENGLISH, "C", "POSIX"):
            return ENGLISH
        if kin := [code for code in available() if code.partition("_")[0] == tongue]:
            return wanted if wanted in kin else kin[0]
    return None


def wishes_in(environment: Mapping[str, str] = os.environ) -> list[str]:
    return next((environment[name].split(":") for name in _VARIABLES if environment.get(name)), [])

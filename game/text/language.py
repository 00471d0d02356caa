"""The language in use. Look words up when they are shown, since it can change at any time."""

from gettext import NullTranslations

_current = NullTranslations()


def _(message: str) -> str:
    return _current.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _current.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For a short word that means different things in different places."""
    return _current.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a constant for translation. Pass it to `_` where it is shown."""
    return message

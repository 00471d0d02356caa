"""How each language writes numbers and dates, from the Unicode locale data that Babel carries."""

import json
from datetime import date, time

from babel import Locale
from babel.dates import format_skeleton, format_time
from babel.numbers import format_percent, get_group_symbol

from game.i18n.formats import LocaleFormats

# Figures that appear nowhere else in a date, so that they can be found in one.
_YEAR, _DAY = 3456, 27


def formats_of(code: str) -> LocaleFormats:
    locale = Locale.parse(code)

    def templates(skeleton: str) -> list[str]:
        days = (date(_YEAR, month, _DAY) for month in range(1, 13))
        written = (format_skeleton(skeleton, day, locale=locale) for day in days)
        return [each.replace(str(_YEAR), "{year}").replace(str(_DAY), "{day}") for each in written]

    name = locale.get_display_name() or code
    clock = format_time(time(7, 48), locale.datetime_skeletons["Hm"], locale=locale)
    weekdays = locale.days["stand-alone"]["abbreviated"]
    return LocaleFormats(
        name=_capital(name),
        thousands=get_group_symbol(locale),
        percent=format_percent(0.48, locale=locale).replace("48", "{percent}"),
        clock=clock.replace("07", "{hour:02}").replace("7", "{hour}").replace("48", "{minute:02}"),
        weekdays=[_capital(weekdays[day]) for day in range(7)],
        days=templates("yMMMd"),
        short_days=templates("MMMd"),
        months=[_capital(each) for each in templates("yMMMM")],
    )


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def table(codes: list[str]) -> str:
    rows = {code: formats_of(code)._asdict() for code in codes}
    # The game's font has only the ordinary no-break space.
    return json.dumps(rows, ensure_ascii=False, indent=1).replace("\u202f", "\xa0") + "\n"

"""`scorpion` with no command: check what there is to open, then hand over to the window."""

from argparse import Namespace

from game.app import launch
from game.app.options import Launch, Opening, opening_of
from game.cli import console
from game.cli.batch import Source
from game.i18n.refusals import console_words
from game.rules import NotationError
from game.rules.parsing import Passage
from game.rules.reader import file_passage, pasted_passage
from game.ui import routes


def open_window(options: Namespace) -> int:
    try:
        route = _route(options)
    except NotationError as error:
        origin = "--deal" if options.open is None else options.open
        raise console.BadInputError(f"{origin}: {console_words(error)}") from error
    windowed = options.windowed or options.size is not None
    fullscreen = True if options.fullscreen else False if windowed else None
    return launch.play(Launch(options.variant, route, fullscreen, options.size, options.language))


def _route(options: Namespace) -> Opening | None:
    route: routes.Route
    if passage := _passage(options):
        return opening_of(passage, options.variant)
    if options.play_sting is not None:
        route = routes.OpenRun(None if options.play_sting is True else options.play_sting)
    elif options.daily:
        route = routes.OpenMode("classic", "daily")
    elif options.puzzle:
        route = routes.OpenMode("journey", f"puzzle:{options.puzzle}")
    elif options.challenge:
        route = routes.OpenMode("journey", f"challenge:{options.challenge}")
    else:
        return None
    return lambda _variant: route


def _passage(options: Namespace) -> Passage | None:
    if options.deal is None and options.open is None:
        return None
    if options.open is None:
        return pasted_passage(options.deal)
    return file_passage(Source(options.open).chunks())

"""`scorpion` with no command: check what there is to open, then hand over to the window."""

from argparse import Namespace
from collections.abc import Callable

from game.app import launch
from game.app.options import Launch
from game.cli import console
from game.cli.batch import Source
from game.i18n.refusals import console_words
from game.rules import VARIANTS, NotationError, Variant
from game.rules.faults import Fault
from game.rules.parsing import Passage
from game.rules.reader import file_passage, pasted_passage
from game.ui import routes

Opening = Callable[[Variant], routes.Route]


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
    if (passage := _passage(options)) and not passage.is_run:
        return _opening(passage, options.variant)
    if passage:
        route = routes.OpenRun(passage.run().number)
    elif options.play_sting is not None:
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


def show_refusal(message: str) -> None:
    launch.refuse(message)


def _passage(options: Namespace) -> Passage | None:
    if options.deal is None and options.open is None:
        return None
    if options.open is None:
        return pasted_passage(options.deal)
    return file_passage(Source(options.open).chunks())


def _opening(passage: Passage, chosen: Variant | None) -> Opening:
    """The current variant is not known yet, so the text is read as each that it could be.

    Moves that are legal in only one of them settle which is meant.
    """
    games, refusals = {}, []
    for variant in [chosen] if chosen else VARIANTS.values():
        try:
            games[variant] = passage.game(variant)
        except NotationError as error:
            refusals.append(error)
    if not games:
        # A table of ten columns is best described as the variant that has ten.
        raise min(refusals, key=lambda error: error.cause.fault is Fault.COLUMN_COUNT)
    return lambda variant: routes.OpenGame(games.get(variant) or next(iter(games.values())))

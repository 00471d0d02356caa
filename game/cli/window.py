"""`scorpion` with no command: check what there is to open, then hand over to the window."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import tee

from game.cli import console
from game.cli.batch import Source
from game.rules import VARIANTS, Game, NotationError, Variant
from game.rules.reader import first_game, read_games, read_pasted

Opening = Callable[[Variant], Game]


def open_window(options: Namespace) -> int:
    variants = [options.variant] if options.variant else list(VARIANTS.values())
    opening = None
    if options.deal is not None:
        opening = _checked(lambda variant: read_pasted(options.deal, variant), variants, "--deal")
    elif options.open is not None:
        opening = _checked(_file_reader(options.open, len(variants)), variants, options.open)
    windowed = options.windowed or options.size is not None
    fullscreen = True if options.fullscreen else False if windowed else None

    from game.ui.shell.launch import Launch, play

    return play(Launch(options.variant, opening, options.daily, fullscreen, options.size))


def _file_reader(name: str, times: int) -> Opening:
    # The name may be a pipe's, which can be read only once.
    copies: Iterator[Iterable[bytes]] = iter(tee(Source(name).chunks(), times))
    return lambda variant: first_game(read_games(next(copies), variant))


def _checked(read: Opening, variants: list[Variant], origin: str) -> Opening:
    """The current variant is not known yet, so the text is read as each that it could be.

    Moves that are legal in only one of them settle which is meant.
    """
    games, refusals = {}, []
    for variant in variants:
        try:
            games[variant] = read(variant)
        except NotationError as error:
            refusals.append(error)
    if not games:
        raise console.BadInputError(f"{origin}: {refusals[0]}")
    return lambda variant: games.get(variant) or next(iter(games.values()))

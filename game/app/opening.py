"""Opening a game that comes from outside the window: pasted, or in a dropped file."""

from functools import partial
from io import DEFAULT_BUFFER_SIZE
from pathlib import Path

from game.app.options import opening_of
from game.i18n import _
from game.i18n.refusals import notation_words
from game.rules import Game, NotationError
from game.rules.reader import file_passage
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.kit.pasting import PasteError, pasted


def open_pasted(host: Host) -> None:
    try:
        shared = pasted(host.variant)
    except PasteError as error:
        host.say(_("Cannot open what was pasted: {cause}").format(cause=error))
        return
    host.open(
        routes.OpenGame(shared) if isinstance(shared, Game) else routes.OpenRun(shared.number)
    )


def open_dropped(host: Host, name: str) -> None:
    """As `--open` would."""
    path = Path(name)
    refusal = _("Cannot open {file}: {cause}")
    try:
        with path.open("rb") as file:
            opening = opening_of(file_passage(iter(partial(file.read, DEFAULT_BUFFER_SIZE), b"")))
    except OSError as error:
        host.say(refusal.format(file=path.name, cause=error.strerror))
    except NotationError as error:
        host.say(refusal.format(file=path.name, cause=notation_words(error)))
    else:
        host.open(opening(host.variant))

"""Opening a game that comes from outside the window."""

from game.i18n import _
from game.i18n.refusals import notation_words
from game.rules import Game, NotationError
from game.ui import routes
from game.ui.kit.clipboard import pasted
from game.ui.kit.host import Host


def open_pasted(host: Host) -> None:
    try:
        shared = pasted(host.variant)
    except NotationError as error:
        host.say(_("Cannot open what was pasted: {cause}").format(cause=notation_words(error)))
        return
    host.open(
        routes.OpenGame(shared) if isinstance(shared, Game) else routes.OpenRun(shared.number)
    )

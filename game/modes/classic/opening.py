"""Opening a deal or a game, and asking first where that would cost the player something."""

from functools import partial

from game.i18n import _
from game.i18n.deals import deal_words, loss_warning
from game.modes.classic.attempts import would_end
from game.modes.classic.mode import Classic, Practice, gives_something_away
from game.modes.classic.presenter import ClassicPresenter
from game.play.deals import Deal
from game.rules import Game
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.table.scene import TableScene, refused


def open_mode(host: Host, what: str) -> None:
    """With "daily", today's deal. Otherwise the player chooses one."""
    if what == "daily":
        open_deal(host, host.session.todays_deal(host.session.variant))
    else:
        host.open(routes.NewDeal())


def resume(host: Host) -> bool:
    if attempt := host.session.store.current():
        mode = Classic(host.session, Deal.of(attempt), attempt)
        host.push(TableScene(host, mode, ClassicPresenter))
    return attempt is not None


def open_deal(host: Host, deal: Deal, warned: bool = False) -> None:
    if refused(host, Game.start(deal.variant, deal.number)):
        return
    if not warned and (ending := would_end(host.session, deal)):
        about = _("You are about to open {deal}.").format(deal=deal_words(deal))
        text, leave = f"{about} {loss_warning(ending)}", partial(open_deal, host, deal, True)
        host.open(routes.Confirm(_("Leave your game?"), text, _("Leave it"), leave))
    else:
        mode = Classic.open(host.session, deal)
        host.push(TableScene(host, mode, ClassicPresenter, deal_out=not mode.start.moves))


def open_game(host: Host, game: Game, practice: bool = False) -> None:
    session = host.session
    if not (practice or game.moves) and (deal := session.deal_of(game)):
        open_deal(host, deal)
    elif refused(host, game):
        return
    elif any(stake.under_way for stake in session.stakes(game)) and (
        game.set_table or gives_something_away(session, game)
    ):
        text = _("It shows hidden cards of a game that you have under way, so it counts as help.")
        go_on = partial(_practise, host, game)
        host.open(routes.Confirm(_("Open this game?"), text, _("Open it"), go_on))
    else:
        _practise(host, game)


def _practise(host: Host, game: Game) -> None:
    host.push(TableScene(host, Practice(host.session, game), ClassicPresenter))

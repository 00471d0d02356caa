"""Opening a deal or a game, and asking first where that would cost the player an attempt."""

from dataclasses import replace
from functools import partial

from game.i18n import _
from game.i18n.deals import deal_words, loss_warning
from game.i18n.refusals import notation_words
from game.play.deals import Deal
from game.play.practice import Practice
from game.rules import NotationError
from game.rules.parsing import SharedRun
from game.ui import routes
from game.ui.kit.clipboard import pasted
from game.ui.kit.host import Host, Route


def destination(route: Route, host: Host) -> Route | None:
    """Does what the route asks of the session. Returns the route of the scene that follows."""
    session = host.session
    match route:
        case routes.Paste():
            try:
                shared = pasted(host.variant)
            except NotationError as error:
                host.say(
                    _("Cannot open what was pasted: {cause}").format(cause=notation_words(error))
                )
                return None
            if isinstance(shared, SharedRun):
                return destination(routes.OpenRun(shared.number), host)
            return destination(routes.OpenGame(shared), host)
        case routes.OpenGame(game) if not game.moves and (deal := session.deal_of(game)):
            return destination(routes.OpenDeal(deal), host)
        case routes.OpenGame(game) | routes.Practice(game):
            return routes.Play(Practice(session, game, session.deal_of(game)), deal_out=False)
        case routes.OpenDeal(deal, warned):
            if not warned and (ending := session.would_end(deal)):
                return _question(host, deal, ending)
            return routes.Table(deal_out=not session.open(deal).game.moves)
        case routes.StingHall() if not session.settings.sting_explained:
            return routes.StingIntro()
        case routes.OpenRun():
            return _run_table(route, host)
        case routes.Review(game):
            session.note_help(game)
        case routes.Tutorial() | routes.Lesson() | routes.Puzzle() | routes.OwnMistake():
            from game.app.studies import mode_for

            return routes.Play(mode_for(route, session), deal_out=False)
    return route


def _run_table(route: routes.OpenRun, host: Host) -> Route:
    under_way = host.session.store.runs.under_way()
    if under_way and not route.fresh and route.number in (None, under_way.number):
        return routes.RunTable(under_way)
    if under_way and not route.warned:
        text = _("The run under way will be recorded with the score that it has now.")
        end = partial(host.open, replace(route, warned=True))
        return routes.Confirm(_("End this run?"), text, _("End it"), end)
    return routes.RunTable(host.session.new_run(route.number))


def _question(host: Host, opening: Deal, ending: Deal) -> routes.Confirm:
    about = _("You are about to open {deal}.").format(deal=deal_words(opening))
    leave = partial(host.open, routes.OpenDeal(opening, warned=True))
    text = f"{about} {loss_warning(ending)}"
    return routes.Confirm(_("Leave your game?"), text, _("Leave it"), leave)

"""Opening a run, and asking first where that would end the one under way."""

from functools import partial

from game.i18n import _
from game.modes.sting import runs
from game.modes.sting.mode import Sting
from game.modes.sting.presenter import StingPresenter
from game.store import Run
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.table.scene import TableScene


def resume(host: Host) -> bool:
    if run := host.session.store.runs.under_way():
        _open_table(host, run)
    return run is not None


def open_run(host: Host, number: int | None = None, fresh: bool = False) -> None:
    """The run of that number, or else the one under way, unless a `fresh` one is wanted."""
    host.session.save()
    under_way = host.session.store.runs.under_way()
    if not under_way:
        _begin(host, number)
    elif not fresh and number in (None, under_way.number):
        _open_table(host, under_way)
    else:
        text = _("The run under way will be recorded with the score that it has now.")
        end = partial(_begin, host, number)
        host.open(routes.Confirm(_("End this run?"), text, _("End it"), end))


def _begin(host: Host, number: int | None) -> None:
    _open_table(host, runs.new_run(host.session, number))


def _open_table(host: Host, run: Run) -> None:
    """A run that has begun opens paused."""
    host.push(TableScene(host, Sting(host.session, run), StingPresenter, deal_out=not run.id))
    if run.id:
        host.open(routes.Pause())

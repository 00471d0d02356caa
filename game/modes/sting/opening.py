"""The ways into Sting: its first page, a run by number, and the run under way."""

from dataclasses import replace
from functools import partial

from game.i18n import _
from game.modes.sting.boards import LAST_DRAWN_RUN
from game.modes.sting.mode import StingMode
from game.modes.sting.presenter import StingPresenter
from game.modes.sting.records import RunRecord, Runs
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.table.scene import TableScene


def resume(host: Host) -> bool:
    if record := Runs(host.session.store.database).under_way():
        _open_table(host, record)
    return record is not None


def open_run(host: Host, number: int | None = None, fresh: bool = False) -> None:
    """The run of that number, or else the one under way, unless a `fresh` one is wanted."""
    host.session.save()
    under_way = Runs(host.session.store.database).under_way()
    if not under_way:
        _begin(host, number)
    elif not fresh and number in (None, under_way.number):
        _open_table(host, under_way)
    else:
        text = _("The run under way will be recorded with the score that it has now.")
        host.open(
            routes.Confirm(_("End this run?"), text, _("End it"), partial(_begin, host, number))
        )


def _begin(host: Host, number: int | None) -> None:
    session, runs = host.session, Runs(host.session.store.database)
    if under_way := runs.under_way():
        runs.give_up(replace(under_way, initials=session.settings.initials))
    if number is None:
        number = session.rng.randint(1, LAST_DRAWN_RUN)
    untimed = session.settings.sting_untimed
    _open_table(host, runs.new(number, untimed, session.now(), session.today()))


def _open_table(host: Host, record: RunRecord) -> None:
    """A run that has begun opens paused."""
    mode = StingMode(host.session, record)
    host.push(TableScene(host, mode, StingPresenter, deal_out=not record.id))
    if record.id:
        host.open(routes.Pause())

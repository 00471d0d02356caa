"""Where a run begins: a new one, today's or the one under way, beside the top ten."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.modes.sting.boards import daily_run
from game.modes.sting.intro import IntroScene
from game.modes.sting.opening import open_run
from game.modes.sting.parts import add_top_ten, draw_poster, draw_scorpion
from game.modes.sting.records import RunRecord, Runs
from game.modes.sting.result import ResultScene
from game.modes.sting.words import cleared_words, lives_words, top_ten_words, untimed_words
from game.play.session import Session
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Aside, Picture
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.kit.widgets.inputs import Choice, Switch


def open_hall(host: Host, what: str) -> Scene | None:
    """The hall; with "new" a fresh run; with a number that run. A newcomer is told the rules."""
    number = int(what) if what.isdigit() else None
    if what != "new" and not host.session.settings.sting_explained:
        return IntroScene(host, number)
    if not what:
        return HallScene(host, Feed(host.session, _gather))
    open_run(host, number, fresh=number is None)
    return None


class HallFacts(NamedTuple):
    """What the hall shows. `todays` is the ranked try at today's run, which is `todays_number`."""

    untimed: bool
    top: list[RunRecord]
    old_top: list[RunRecord]
    under_way: RunRecord | None
    todays_number: int
    todays: RunRecord | None


def _gather(session: Session) -> HallFacts:
    runs, untimed = Runs(session.store.database), session.settings.sting_untimed
    top, old_top, number = (
        runs.top(untimed),
        runs.top(untimed, old=True),
        daily_run(session.today()),
    )
    return HallFacts(untimed, top, old_top, runs.under_way(), number, runs.first_of(number))


class HallScene(RecordPage[HallFacts]):
    music = "menu"
    _lists_old = False

    def default_focus(self) -> str:
        return "resume-run" if self.find("resume-run") else "new-run"

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Sting"), 1000, 640)
        help_ = cut_right(header, 46)
        self.add(IconButton(help_, "explain", _("How it works"), "help", self._explain))
        left, right = columns(body, 2, 14)
        self._add_starts(left)
        title, old = top_ten_words(self.facts.untimed), self.facts.old_top
        inside = self.sheet(right, "" if old else title)
        if old:
            lists, row = {False: title, True: _("Old runs")}, cut_top(inside, 40, 8)
            self.add(Choice(row, "list", _("Scores"), lists, self._lists_old, self._choose))
        top = old if old and self._lists_old else self.facts.top
        add_top_ten(self, inside, top, self._show)

    def _add_starts(self, area: FRect) -> None:
        untimed, under_way = self.facts.untimed, self.facts.under_way
        self.add(Picture(area.copy(), draw_poster))
        inside = area.inflate(-36, -36)
        switch, daily, new = (cut_bottom(inside, height, 10) for height in (42, 56, 56))
        if under_way:
            state = f"{cleared_words(under_way)} · {lives_words(under_way.lives)}"
            resume = partial(Button, cut_bottom(inside, 56, 10), "resume-run", _("Continue"))
            self.add(
                resume(
                    self.going(routes.OpenRun()), primary=True, detail=state, icon="play", size=19
                )
            )
        self.add(Picture(inside, draw_scorpion))
        fresh = partial(
            Button, new, "new-run", _("New run"), self.going(routes.OpenMode("sting", "new"))
        )
        self.add(fresh(Action.NEW, primary=not under_way, icon="sting", size=22))
        number = self.facts.todays_number
        todays = partial(
            Button, daily, "daily-run", _("Today’s run"), self.going(routes.OpenRun(number))
        )
        self.add(todays(detail=_daily_words(self.facts.todays), icon="calendar", size=19))
        self.add(Switch(switch, "untimed", _("No clock, ranked apart"), untimed, self._set_untimed))
        if not untimed:
            self.add(Aside(untimed_words()))

    def _explain(self) -> None:
        self.host.push(IntroScene(self.host))

    def _set_untimed(self, untimed: bool) -> None:
        self.host.change(sting_untimed=untimed)

    def _choose(self, lists_old: bool) -> None:
        self._lists_old = lists_old

    def _show(self, record: RunRecord) -> None:
        run = None if record.old else record.replayed()
        self.host.push(ResultScene(self.host, record, run, just_ended=False))


def _daily_words(first: RunRecord | None) -> str:
    if not first:
        return _("The same for everyone. One ranked try.")
    if not first.finished:
        return _("Run under way")
    return _("You scored {score}").format(score=number_words(first.score))

"""Where a run begins: a new one, today's or the one under way, beside the top ten."""

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.i18n.speech import untimed_words
from game.modes.sting.intro import IntroScene
from game.modes.sting.opening import open_run
from game.modes.sting.parts import add_top_ten, draw_poster, draw_scorpion
from game.modes.sting.result import ResultScene
from game.modes.sting.runs import LIVES, daily_run
from game.modes.sting.words import cleared_words, lives_words
from game.store import Run
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Aside, Picture
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.kit.widgets.inputs import Choice, Switch


def open_hall(host: Host, what: str) -> Scene | None:
    """With "new", a fresh run. The first time, the explanation instead of the hall."""
    if what == "new":
        open_run(host, fresh=True)
        return None
    return HallScene(host) if host.session.settings.sting_explained else IntroScene(host)


class HallScene(Page):
    music = "menu"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._todays_only = False

    def default_focus(self) -> str:
        return "resume-run" if self.session.store.runs.under_way() else "new-run"

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Sting"), 1000, 640)
        self.add(
            IconButton(cut_right(header, 46), "explain", _("How it works"), "help", self._explain)
        )
        left, right = columns(body, 2, 14)
        self._starts(left)
        inside, session = self.sheet(right), self.session
        lists = {False: _("Top ten"), True: _("Today’s run")}
        row = cut_top(inside, 40, 8)
        self.add(Choice(row, "list", _("Scores"), lists, self._todays_only, self._choose))
        day = session.today() if self._todays_only else None
        top = session.store.runs.top(session.settings.sting_untimed, day)
        add_top_ten(self, inside, top, self._show)

    def _starts(self, area: FRect) -> None:
        session, runs = self.session, self.session.store.runs
        untimed, under_way = session.settings.sting_untimed, runs.under_way()
        self.add(Picture(area.copy(), draw_poster))
        inside = area.inflate(-36, -36)
        switch, daily, new = (cut_bottom(inside, height, 10) for height in (42, 56, 56))
        if under_way:
            state = f"{cleared_words(under_way.deals)} · {lives_words(LIVES - under_way.stings)}"
            resume = self.going(routes.OpenRun())
            row = cut_bottom(inside, 56, 10)
            self.add(
                Button(
                    row,
                    "resume-run",
                    _("Continue"),
                    resume,
                    primary=True,
                    detail=state,
                    icon="play",
                    size=19,
                )
            )
        self.add(Picture(inside, draw_scorpion))
        fresh = self.going(routes.OpenMode("sting", "new"))
        self.add(
            Button(
                new,
                "new-run",
                _("New run"),
                fresh,
                Action.NEW,
                primary=not under_way,
                icon="sting",
                size=22,
            )
        )
        best = runs.top(untimed, session.today())
        state = (
            _("Best {score}").format(score=number_words(best[0].score))
            if best
            else _("The same deals for everyone")
        )
        todays = self.going(routes.OpenRun(daily_run(session.today())))
        self.add(
            Button(
                daily, "daily-run", _("Today’s run"), todays, detail=state, icon="calendar", size=19
            )
        )
        self.add(Switch(switch, "untimed", _("No clock, ranked apart"), untimed, self._set_untimed))
        if not untimed:
            self.add(Aside(untimed_words()))

    def _explain(self) -> None:
        self.host.push(IntroScene(self.host))

    def _set_untimed(self, untimed: bool) -> None:
        self.host.change(sting_untimed=untimed)

    def _choose(self, todays_only: bool) -> None:
        self._todays_only = todays_only

    def _show(self, run: Run) -> None:
        self.host.push(ResultScene(self.host, run, just_ended=False))

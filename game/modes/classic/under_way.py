"""The games under way, each to continue or to give up."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.deals import deal_words, loss_warning
from game.i18n.title import attempt_state
from game.modes.classic import attempts
from game.play.deals import Deal
from game.store import Attempt
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Dialog
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.records import Feed, RecordDialog
from game.ui.kit.widgets.base import Label, Picture
from game.ui.kit.widgets.boxes import cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.table.miniature import miniature

PAGE_ROWS, ROW_HEIGHT, GAP = 5, 62, 8


def open_list(host: Host) -> Dialog:
    return UnderWayDialog(host, Feed(host.session, lambda session: session.store.under_way()))


class UnderWayDialog(RecordDialog[list[Attempt]]):
    _page = 0

    def build(self, canvas: Canvas) -> None:
        under_way = self.facts
        last_page = max(0, len(under_way) - 1) // PAGE_ROWS
        self._page = min(self._page, last_page)
        height = max(1, min(len(under_way), PAGE_ROWS)) * (ROW_HEIGHT + GAP) + 48
        inside = self.frame(canvas, _("Games under way"), 660, height)
        foot = cut_bottom(inside, 42)
        first = self._page * PAGE_ROWS
        for index, attempt in enumerate(under_way[first : first + PAGE_ROWS], first):
            self._row(cut_top(inside, ROW_HEIGHT, GAP), index, attempt)
        if not under_way:
            self.add(Label(inside, _("No game is under way."), colour=canvas.theme.dim))
        self.add(Button(cut_right(foot, 150), "back", _("Back"), self.host.back, Action.CANCEL))
        turns = ("previous", _("Previous"), "left", -1), ("next", _("Next"), "right", 1)
        for id, label, icon, by in turns if last_page else ():
            turn, enabled = partial(self._turn, by), 0 <= self._page + by <= last_page
            self.add(IconButton(cut_left(foot, 48, GAP), id, label, icon, turn, enabled=enabled))

    def _row(self, row: FRect, index: int, attempt: Attempt) -> None:
        deal, picture = Deal.of(attempt), miniature(attempt.game.position)
        self.add(Picture(cut_left(row, 92, GAP), lambda canvas, rect: picture(canvas, rect, False)))
        beside = cut_right(row, 130, GAP)
        detail = attempt_state(attempt, self.session.settings.show_clock)
        resume = self.going(routes.OpenDeal(deal))
        self.add(Button(row, f"continue-{index}", deal_words(deal), resume, detail=detail))
        give_up = partial(attempts.give_up, self.session, deal)
        ask = routes.Confirm(_("Give up this game?"), loss_warning(deal), _("Give up"), give_up)
        button = self.add(Button(beside, f"give-up-{index}", _("Give up"), self.going(ask)))
        button.context = deal_words(deal)

    def _turn(self, by: int) -> None:
        self._page += by

"""The table's other actions."""

import math
from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Dialog
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.widgets.boxes import columns, cut_top, rows
from game.ui.kit.widgets.buttons import Button
from game.ui.table.bar import ActionButton

TOP_ROW, ROW, GAP = 84, 46, 10


class MoreDialog(Dialog):
    def __init__(self, host: Host, actions: Sequence[ActionButton]) -> None:
        super().__init__(host)
        self._actions = actions

    def build(self, canvas: Canvas) -> None:
        actions = [
            *self._actions,
            ActionButton("close", _("Close"), lambda: None, Action.CANCEL, "cross"),
        ]
        count = math.ceil(len(actions) / 2) - 1
        inside = self.frame(canvas, _("More"), 660, TOP_ROW + GAP + count * (ROW + GAP))
        lines = [cut_top(inside, TOP_ROW, 2 * GAP), *rows(inside, count, GAP)]
        cells = [cell for line in lines for cell in columns(line, 2, GAP)]
        for action, cell in zip(actions, cells, strict=False):
            button = Button(
                cell,
                action.id,
                action.label,
                partial(self._choose, action),
                action.shortcut,
                icon=action.icon,
                helps=action.helps,
                enabled=action.enabled,
                size=24 if cell.y == cells[0].y else 17,
            )
            self.add(button)

    def _choose(self, action: ActionButton) -> None:
        self.host.back()
        action.action()

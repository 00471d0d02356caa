"""The chapter that lists the present keys, or the buttons of the pad in hand."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.ui.kit.bindings import JOBS
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action, Buttons
from game.ui.kit.prompts import button_words, buttons_for, cap_width, draw_cap
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Picture
from game.ui.kit.widgets.boxes import columns, cut_left, rows

_ARROWS = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
_DOES = {
    Action.CONFIRM: N_("Click; with Shift, only select"),
    Action.NEXT: N_("Next card that can move"),
    Action.STOCK: N_("Deal the stock"),
    Action.UNDO: N_("Undo"),
    Action.REDO: N_("Redo"),
    Action.HINT: N_("Hint; again to play it"),
    Action.VERDICT: N_("Can I still win?"),
    Action.FINISH: N_("Finish, once nothing is hidden"),
    Action.REVIEW: N_("Review"),
    Action.RESTART: N_("Restart"),
    Action.NEW: N_("New deal"),
    Action.PANEL: N_("Between cards and buttons"),
    Action.CANCEL: N_("Cancel, or go back"),
    Action.FULLSCREEN: N_("Full screen"),
    Action.MENU: N_("Menu"),
    Action.PAUSE: N_("Pause"),
    Action.HELP: N_("How to play"),
    Action.COPY: N_("Copy this game as text"),
    Action.PASTE: N_("Open a pasted deal or game"),
    Action.READ_MOVES: N_("Screen reader: the moves"),
    Action.READ_COLUMN: N_("Screen reader: the column"),
    Action.READ_ALL: N_("Screen reader: table or page"),
}


class _KeyLine(NamedTuple):
    button: str
    does: str


def _with_others(does: str, others: list[str], buttons: Buttons) -> str:
    keys = ", ".join(button_words(name, buttons) for name in others)
    return _("{does} (also {keys})").format(does=does, keys=keys) if others else does


def _key_lines(canvas: Canvas) -> list[_KeyLine]:
    own = [name for action in _ARROWS for name in buttons_for(canvas, action)[1:]]
    lines = [
        _KeyLine("arrows", _with_others(_("Move the cursor over the cards"), own, Buttons.KEYS)),
        _KeyLine("1-9, 0", _("Bring that column the card that fits")),
    ]
    for action, does in _DOES.items():
        first, *others = buttons_for(canvas, action)
        lines.append(_KeyLine(first, _with_others(_(does), others, Buttons.KEYS)))
    return lines


def _pad_lines(canvas: Canvas) -> list[_KeyLine]:
    pad, lines = canvas.bindings.pad, [_KeyLine("dpad", _("Move the cursor over the cards"))]
    for job, button in pad.buttons.items():
        others = [pad.seconds[job]] if job in pad.seconds else []
        lines.append(_KeyLine(button, _with_others(_(JOBS[job].title), others, canvas.buttons)))
    return lines


def _draw_line(line: _KeyLine, caps: float, canvas: Canvas, cell: FRect) -> None:
    cell = cell.copy()
    place = cut_left(cell, caps, 10).midright
    draw_cap(canvas, line.button, canvas.buttons, place, canvas.theme.accent)
    canvas.label(line.does, cell)


def add_keys(scene: Scene, canvas: Canvas, area: FRect) -> None:
    lines = (_key_lines if canvas.buttons is Buttons.KEYS else _pad_lines)(canvas)
    count = (len(lines) + 1) // 2
    for half, column in zip((lines[:count], lines[count:]), columns(area, 2, 10), strict=True):
        caps = max(cap_width(canvas, line.button, canvas.buttons) for line in half)
        for line, cell in zip(half, rows(column, count, 0), strict=False):
            words = button_words(line.button, canvas.buttons)
            scene.add(Picture(cell, partial(_draw_line, line, caps), line.does, words))

"""The note that shows beside a control while it is pointed at or has the focus."""

from pygame import FRect

from game.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.prompts import draw_prompt, prompt_width
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import cut_left, cut_top

SIZE, ROW, PAD, GAP = 16, 24, 10, 8
MARK = 16


def draw_help_mark(canvas: Canvas, centre: tuple[float, float]) -> None:
    """The sign that using something marks the deal as assisted."""
    disc = FRect(0, 0, MARK + 2, MARK + 2)
    disc.center = centre
    canvas.box(disc, canvas.theme.accent, canvas.theme.panel, radius=disc.w / 2)
    canvas.icon("marks", centre, MARK - 5, canvas.theme.on_accent)


def help_warning() -> str:
    return _("Marks this deal as assisted")


class HelpMarkLegend(Widget):
    """The half-filled disc, and what it means."""

    role = Role.TEXT

    def __init__(self, rect: FRect) -> None:
        words = _("This sign means help. A win with help counts, but sets no record.")
        super().__init__(rect, "help-legend", words)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect.copy()
        draw_help_mark(canvas, cut_left(rect, MARK + 2, GAP).center)
        canvas.label(self.label, rect, SIZE, canvas.theme.dim)


def draw_tip(canvas: Canvas, widget: Widget, above: bool) -> None:
    """It goes `above` for a finger, whose hand hides what lies below."""
    warning = help_warning() if widget.helps else ""
    if not (rows := bool(widget.tip) + bool(warning)):
        return
    action = widget.shortcut if widget.tip else None
    first = canvas.width_of(widget.tip, SIZE, "Semibold")
    first += prompt_width(canvas, action) + GAP if action else 0
    second = canvas.width_of(warning, SIZE) + MARK + GAP if warning else 0
    rect = FRect(0, 0, max(first, second) + 2 * PAD, rows * ROW + PAD)
    rect.midtop = widget.rect.centerx, widget.rect.bottom + GAP
    if rect.bottom > canvas.area.bottom or (above and widget.rect.top > rect.h + GAP):
        rect.bottom = widget.rect.top - GAP
    rect.clamp_ip(canvas.area.inflate(-8, -8))
    theme, inside = canvas.theme, rect.inflate(-2 * PAD, -PAD)
    canvas.box(rect, theme.panel, theme.accent, radius=8)
    if widget.tip:
        row = cut_top(inside, ROW)
        canvas.text(widget.tip, row.midleft, SIZE, weight="Semibold")
        if action:
            draw_prompt(canvas, action, row.midright, theme.dim)
    if warning:
        draw_help_mark(canvas, (inside.x + MARK / 2, inside.centery))
        canvas.text(warning, (inside.x + MARK + GAP, inside.centery), SIZE, theme.dim)

"""The panel: a rail beside the cards, or a strip above them where that leaves them more room."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.art.colours import Colour, mix
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label, Paragraph, Picture, Widget
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.tips import draw_help_mark
from game.ui.table.layout import card_width

RAIL, STRIP, PAD, GAP = 184, 104, 12, 8
# A button with words is this wide in the strip, if all of them fit in their share of it.
WORDED_BUTTON, BUTTONS_SHARE = 150, 0.6
BUTTON, NOTE_SIZE, STATUS_LINE, STATUS_ICON = 46, 16, 24, 23
# With cards narrower than this, the rail gives way to the strip.
NARROWEST_CARD = 84

ButtonMakers = Sequence[Callable[[FRect], Widget]]


class Readout(NamedTuple):
    """A part of the panel: its height in the rail, and its width in the strip. 0 leaves it out."""

    make: Callable[[FRect], Widget]
    height: float
    width: float
    stretches: bool = False


class Status(NamedTuple):
    id: str
    words: str
    icon: str
    colour: Colour


class Panel(NamedTuple):
    """What the panel shows, apart from its buttons.

    `notes` are short lines under the title, and `statuses` stand by the buttons. `worded` buttons
    get the room for words, and not only for an icon.
    """

    title: str
    notes: Sequence[str] = ()
    statuses: Sequence[Status] = ()
    readouts: Sequence[Readout] = ()
    worded: bool = False


class Split(NamedTuple):
    panel: FRect
    cards: FRect

    @property
    def is_strip(self) -> bool:
        return self.panel.w > self.panel.h


def split_window(canvas: Canvas, side: str, column_count: int, rail: float = RAIL) -> Split:
    cards = canvas.area.copy()
    # Measured without Large text, so that the choice is the same with it.
    if canvas.portrait or card_width(cards.w * canvas.zoom - rail, column_count) < NARROWEST_CARD:
        return Split(cut_top(cards, STRIP + (BUTTON + GAP) * canvas.portrait), cards)
    return Split((cut_right if side == "right" else cut_left)(cards, rail), cards)


def draw_ground(canvas: Canvas, rect: FRect) -> None:
    canvas.fill(rect.inflate(2, 2), mix(canvas.theme.panel, canvas.theme.line, 0.6))
    canvas.fill(rect, canvas.theme.panel)


def add_panel(
    scene: Scene, canvas: Canvas, split: Split, panel: Panel, buttons: ButtonMakers
) -> None:
    scene.add(Picture(split.panel, draw_ground))
    inside = split.panel.inflate(-2 * PAD, -2 * PAD)
    (_fill_strip if split.is_strip else _fill_rail)(scene, canvas, inside, panel, buttons)


def _fill_rail(
    scene: Scene, canvas: Canvas, area: FRect, panel: Panel, buttons: ButtonMakers
) -> None:
    scene.add(Heading(cut_top(area, 28, 2), panel.title, 24, weight="Bold", id="title"))
    for note in panel.notes:
        rect = cut_top(area, canvas.height_of(note, NOTE_SIZE, area.w))
        scene.add(Paragraph(rect, note, NOTE_SIZE, canvas.theme.dim))
    rows = [[button] for button in buttons] if panel.worded else _icon_rows(buttons)
    foot = cut_bottom(area, len(rows) * (BUTTON + GAP) - GAP)
    readouts = [readout for readout in panel.readouts if readout.height]
    heights = [readout.height for readout in readouts]
    stretching = any(readout.stretches for readout in readouts)
    # Room is kept for the statuses, so that nothing jumps as they come and go.
    lines = [_status_height(canvas, status, area.w) for status in panel.statuses]
    kept = cut_bottom(area, max(sum(lines), 0 if stretching else 2 * STATUS_LINE))
    heights, gap = _share(heights, area.h, GAP if stretching else 20)
    spare = area.h - sum(heights) - gap * (len(heights) + 1)
    cut_top(area, gap)
    for readout, height in zip(readouts, heights, strict=True):
        scene.add(readout.make(cut_top(area, height + spare * readout.stretches, gap)))
    cut_top(kept, kept.h - sum(lines) - GAP)
    for status, height in zip(panel.statuses, lines, strict=True):
        _add_status(scene, cut_top(kept, height), status)
    for row in rows:
        _add_row(scene, cut_top(foot, BUTTON, GAP), row)


def _icon_rows(buttons: ButtonMakers) -> Sequence[ButtonMakers]:
    """Two rows, the shorter on top. Three buttons or fewer share one."""
    cut = len(buttons) // 2 if len(buttons) > 3 else 0
    return [row for row in (buttons[:cut], buttons[cut:]) if row]


def _fill_strip(
    scene: Scene, canvas: Canvas, area: FRect, panel: Panel, buttons: ButtonMakers
) -> None:
    area.inflate_ip(0, PAD)
    line = cut_top(area, STATUS_LINE)
    width = canvas.width_of(panel.title, 17, "Bold") + 2
    scene.add(Heading(cut_left(line, width, PAD), panel.title, 17, weight="Bold", id="title"))
    for status in panel.statuses:
        width = canvas.width_of(status.words, NOTE_SIZE, "Semibold") + STATUS_ICON + 2
        _add_status(scene, cut_right(line, width, PAD), status)
    for note in panel.notes:
        if (width := canvas.width_of(note, NOTE_SIZE) + 2) <= line.w:
            scene.add(Label(cut_left(line, width, PAD), note, NOTE_SIZE, canvas.theme.dim))
    wanted = len(buttons) * ((WORDED_BUTTON if panel.worded else BUTTON) + GAP) - GAP
    if canvas.portrait:
        # A tall window has height to spare and no width, so the buttons get a row of their own.
        row = cut_right(cut_bottom(area, BUTTON, GAP), min(wanted, area.w))
    else:
        row = cut_right(area, min(wanted, area.w * BUTTONS_SHARE))
    readouts = [readout for readout in panel.readouts if readout.width]
    widths, gap = _share([readout.width for readout in readouts], area.w + GAP, 28)
    for readout, width in zip(readouts, widths, strict=True):
        cell = cut_left(area, width, gap)
        scene.add(readout.make(centred(cell, width, max(BUTTON, readout.height))))
    _add_row(scene, centred(row, row.w, BUTTON), buttons)


def _status_height(canvas: Canvas, status: Status, width: float) -> float:
    lines = canvas.lines(status.words, NOTE_SIZE, width - STATUS_ICON, "Semibold")
    return min(2, len(lines)) * STATUS_LINE


def _add_status(scene: Scene, rect: FRect, status: Status) -> None:
    def draw(canvas: Canvas, rect: FRect) -> None:
        words = rect.copy()
        at = cut_left(words, 16, STATUS_ICON - 16).center
        if status.icon == "marks":
            draw_help_mark(canvas, at)
        else:
            canvas.icon(status.icon, at, 16, status.colour)
        canvas.label(status.words, words, NOTE_SIZE, status.colour, "Semibold")

    scene.add(Picture(rect, draw, status.words, id=status.id))


def _share(sizes: list[float], room: float, widest_gap: float) -> tuple[list[float], float]:
    """The sizes, squeezed if they must be, and the gap to leave around each."""
    gaps = len(sizes) + 1
    gap = max(GAP, min(widest_gap, (room - sum(sizes)) / gaps))
    squeeze = min(1.0, (room - gap * gaps) / max(1, sum(sizes)))
    return [size * squeeze for size in sizes], gap


def _add_row(scene: Scene, area: FRect, buttons: ButtonMakers) -> None:
    for make, rect in zip(buttons, columns(area, max(1, len(buttons)), GAP), strict=False):
        scene.add(make(rect))

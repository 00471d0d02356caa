"""A message with buttons along the bottom of the table. The columns make room for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.art.colours import Colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.kit.prompts import prompt_width
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Label, Paragraph, Picture, Widget
from game.ui.kit.widgets.boxes import centred, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.table.panel import draw_ground

PREFIX = "bar-"
PAD, GAP, BUTTON_HEIGHT, SIGN = 12, 8, 42, 40
PLATE_WIDTH, PLATE_HEIGHT, CAPTION, ROOMY_TEXT = 132, 100, 22, 560
WIDTH_FOR_BOTH = 140
NARROWEST_TEXT, WIDEST, MOST_CROWDING = 440, 1240, 1.15


class ActionButton(NamedTuple):
    """Something to do. In the bar and the panel, an `icon` stands in for the label.

    Enter presses the bar's `primary` button, until the player goes back to the cards.
    """

    id: str
    label: str
    action: Callable[[], object]
    shortcut: Action | None = None
    icon: str = ""
    primary: bool = False
    helps: bool = False
    enabled: bool = True

    def button(self, rect: FRect) -> Widget:
        id, label, action, shortcut, icon, primary, helps, enabled = self
        if icon:
            make = partial(IconButton, rect, id, label, icon, action, shortcut)
            return make(primary=primary, helps=helps, enabled=enabled)
        return Button(
            rect,
            id,
            label,
            action,
            shortcut,
            primary=primary,
            helps=helps,
            enabled=enabled,
            size=16,
        )

    def worded(self, rect: FRect) -> Widget:
        """A button with its label, and its icon too if there is room for both."""
        id, label, action, shortcut, icon, primary, helps, enabled = self
        icon = icon if rect.w >= WIDTH_FOR_BOTH else ""
        make = partial(Button, rect, id, label, action, shortcut, flush_left=True)
        return make(primary=primary, helps=helps, enabled=enabled, icon=icon)

    def width(self, canvas: Canvas) -> float:
        if self.icon:
            return BUTTON_HEIGHT + 4
        # Room is kept for Enter, so that no button moves as it comes and goes.
        action = self.shortcut or (Action.CONFIRM if self.primary else None)
        key = prompt_width(canvas, action) + 8 if action else 0
        return canvas.width_of(self.label, 16, "Semibold") + key + 26


class Plate(NamedTuple):
    """A small picture with a caption."""

    caption: str
    draw: Callable[[Canvas, FRect], None]


@dataclass
class Message:
    """What the bar shows: a headline, a detail under it, and buttons.

    `icon` stands before the words, in `colour`, and a `plate` before that. A detail with others to
    keep `room_for` is the main thing to read, and stays in one place.
    """

    headline: str
    detail: str = ""
    buttons: list[ActionButton] = field(default_factory=list)
    icon: str = ""
    colour: Colour | None = None
    plate: Plate | None = None
    room_for: tuple[str, ...] = ()


def add_bar(scene: Scene, canvas: Canvas, area: FRect, message: Message) -> float:
    """Returns the height that it takes from `area`."""
    width, buttons = min(area.w - 32, WIDEST), message.buttons
    if sum(each.width(canvas) + GAP for each in buttons) > width * MOST_CROWDING:
        # An icon with a key of its own is in the panel, or behind More, as well.
        buttons = [each for each in buttons if not (each.icon and each.shortcut)]
    widths = [each.width(canvas) for each in buttons]
    buttons_width = sum(widths) + GAP * len(widths)
    needed: float = NARROWEST_TEXT
    if not (message.detail or message.room_for):
        needed = min(needed, canvas.width_of(message.headline, 18, "Semibold") + PAD)
    plate = PLATE_WIDTH + PAD if message.plate else 0
    # Beside a plate, the sign is shown only where the words have room to spare.
    sign = SIGN + PAD if message.icon and not (plate and width - plate < ROOMY_TEXT) else 0
    beside = not buttons_width or width - plate - sign - buttons_width - PAD >= needed
    under_plate = not beside and buttons_width > width - plate
    text_width = width - plate - sign - (buttons_width + PAD if beside else 0)
    headline = canvas.height_of(message.headline, 18, text_width, "Semibold")
    size, ink = (18, canvas.theme.text) if message.room_for else (16, canvas.theme.dim)
    details = filter(None, (message.detail, *message.room_for))
    text = headline + max((canvas.height_of(each, size, text_width) for each in details), default=0)
    below, pictured = 0 if beside else GAP + BUTTON_HEIGHT, PLATE_HEIGHT if plate else 0
    height = max(max(text, BUTTON_HEIGHT) + below, pictured + below * under_plate)
    ground = cut_bottom(area.copy(), height + 2 * PAD)
    scene.add(Picture(ground, draw_ground))
    inside = centred(ground, width, height)
    if message.plate:
        place = FRect(inside.topleft, (PLATE_WIDTH, height - below * under_plate))
        _add_plate(scene, centred(place, PLATE_WIDTH, PLATE_HEIGHT), message.plate)
    row = (
        cut_right(inside, buttons_width, PAD) if beside else cut_bottom(inside, BUTTON_HEIGHT, GAP)
    )
    cut_left(inside, plate)
    if not (beside or under_plate):
        cut_left(row, plate)
    if sign:
        scene.add(Picture(cut_left(inside, SIGN, PAD), partial(_draw_sign, message)))
    inside, row = centred(inside, text_width, text), centred(row, row.w, BUTTON_HEIGHT)
    first = cut_top(inside, headline)
    stress = canvas.theme.accent if message.room_for else None
    scene.add(Paragraph(first, message.headline, 18, stress, "Semibold", id="message"))
    if message.detail:
        scene.add(Paragraph(inside, message.detail, size, ink, id="message-detail"))
    # Short of room, the buttons with words give way: their labels can take two lines.
    worded = sum(wide for wide, each in zip(widths, buttons, strict=True) if not each.icon)
    squeeze = 1 - max(0, buttons_width - row.w) / max(1, worded)
    for each, wide in zip(buttons, widths, strict=True):
        rect = cut_left(row, wide if each.icon else wide * squeeze, GAP)
        scene.add(each._replace(id=PREFIX + each.id).button(rect))
    return ground.h


def _add_plate(scene: Scene, place: FRect, plate: Plate) -> None:
    # A long name may reach into the margins on either side.
    caption = cut_bottom(place, CAPTION).inflate(2 * GAP, 0)
    scene.add(Picture(place, plate.draw))
    scene.add(Label(caption, plate.caption, 16, None, "Semibold", "centre", "pattern"))


def _draw_sign(message: Message, canvas: Canvas, rect: FRect) -> None:
    colour = message.colour or canvas.theme.accent
    canvas.box(centred(rect, SIGN, SIGN), canvas.theme.control, colour, SIGN / 2, 2)
    canvas.icon(message.icon, rect.center, SIGN * 0.56, colour)

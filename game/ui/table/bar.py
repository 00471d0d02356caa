"""A message with buttons along the bottom of the table. The columns make room for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Paragraph, Picture
from game.ui.kit.widgets.boxes import centred, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.table.panel import draw_ground

PREFIX = "bar-"
PAD, GAP, BUTTON_HEIGHT = 12, 8, 36
NARROWEST_TEXT, WIDEST = 440, 1240


class Offer(NamedTuple):
    id: str
    label: str
    action: Callable[[], object]
    shortcut: Action | None = None
    primary: bool = False


@dataclass
class Message:
    headline: str
    detail: str = ""
    offers: list[Offer] = field(default_factory=list)


def add_bar(scene: Scene, canvas: Canvas, area: FRect, message: Message) -> float:
    """Returns the height that it takes from `area`."""
    widths = [
        canvas.width_of(offer.label, 16, "Semibold") + (52 if offer.shortcut else 30)
        for offer in message.offers
    ]
    width, buttons = min(area.w - 40, WIDEST), sum(widths) + GAP * (len(widths) - 1)
    beside = width - buttons - 20 >= max(
        NARROWEST_TEXT, canvas.width_of(message.headline, 18, "Semibold")
    )
    text_width = width - buttons - 20 if beside else width
    headline = canvas.height_of(message.headline, 18, text_width, "Semibold")
    text = headline + (canvas.height_of(message.detail, 16, text_width) if message.detail else 0)
    height = max(text, BUTTON_HEIGHT) if beside else text + GAP + BUTTON_HEIGHT
    ground = cut_bottom(area.copy(), height + 2 * PAD)
    scene.add(Picture(ground, draw_ground))
    inside = centred(ground, width, height)
    row = cut_right(inside, buttons, 20) if beside else cut_bottom(inside, BUTTON_HEIGHT, GAP)
    inside, row = centred(inside, text_width, text), centred(row, row.w, BUTTON_HEIGHT)
    scene.add(Paragraph(cut_top(inside, headline), message.headline, 18, weight="Semibold"))
    if message.detail:
        scene.add(Paragraph(inside, message.detail, 16, canvas.theme.dim))
    squeeze = min(1.0, row.w / buttons)
    for (id, label, action, shortcut, primary), wide in zip(message.offers, widths, strict=True):
        rect = cut_left(row, wide * squeeze, GAP * squeeze)
        scene.add(Button(rect, PREFIX + id, label, action, shortcut, primary=primary, size=16))
    return ground.h

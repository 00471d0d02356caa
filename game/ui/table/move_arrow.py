"""The arrow that shows a move."""

from pygame import Surface

from game.ui.kit.art import paint
from game.ui.kit.art.deck import Deck
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout
from game.ui.table.marks import Arrow


def draw_move(canvas: Canvas, deck: Deck, layout: Layout, arrow: Arrow, at_rest: bool) -> None:
    card, column = arrow.move
    if card is None:
        return
    source, foot = layout.rect(card), layout.foot_rect(column)
    # From edge to edge, so that it crosses neither card's index.
    way = 1 if foot.x > source.x else -1
    start = (
        source.centerx + way * source.w * 0.46,
        source.y + min(source.h, deck.band) / 2,
    )
    end = foot.centerx - way * foot.w * 0.36, foot.y + foot.h * 0.4
    if abs(end[1] - start[1]) > abs(end[0] - start[0]):
        # A steep one runs along the target's column, in the lane right of the indexes.
        end = foot.x + foot.w * 0.72, foot.y + foot.h * (0.8 if end[1] < start[1] else 0.3)
    image, corner = paint.arrow(start, end, arrow.colour, canvas.px(4), arrow.dashed)
    canvas.blit(image, *corner)
    if at_rest:
        _uncover_indexes(canvas, deck, layout, image, corner)


def _uncover_indexes(
    canvas: Canvas, deck: Deck, layout: Layout, arrow: Surface, corner: tuple[int, int]
) -> None:
    """Draw again each index that the arrow crosses, so that it can still be read."""
    for card, slot in layout.slots.items():
        if slot.face_up:
            index = deck.index(card, min(slot.strip, deck.band))
            place = index.get_rect(x=slot.x - corner[0], y=slot.y - corner[1])
            crossed = place.clip(arrow.get_rect())
            if crossed and arrow.subsurface(crossed).get_bounding_rect(128):
                canvas.blit(index, slot.x, slot.y)

"""The arrow that shows a move, from a card to the foot of a column."""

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
    source, foot = layout.index_rect(card), layout.foot_rect(column)
    # From edge to edge, so that it crosses neither card's index.
    way = 1 if foot.x > source.x else -1
    start = source.centerx + way * source.w * 0.46, source.centery
    end = foot.centerx - way * foot.w * 0.36, foot.y + foot.h * 0.5
    if abs(end[1] - start[1]) > abs(end[0] - start[0]):
        # A steep one runs along the target's column, in the lane right of the indexes.
        end = foot.x + foot.w * 0.88, foot.y + foot.h * (0.8 if end[1] < start[1] else 0.4)
    image, corner = paint.arrow(start, end, arrow.colour, canvas.px(4), arrow.dashed)
    canvas.blit(image, *corner)
    if at_rest:
        _uncover_indexes(canvas, deck, layout, image, corner)


def _uncover_indexes(
    canvas: Canvas, deck: Deck, layout: Layout, arrow: Surface, corner: tuple[int, int]
) -> None:
    """Draw again each index that the arrow crosses, so that it can still be read."""
    for card, slot in layout.slots.items():
        if slot.face_up and layout.rect(card).colliderect(corner, arrow.size):
            index, place = deck.index(card, slot.strip), layout.index_rect(card)
            place.update(place.x, place.y + (place.h - index.height) // 2, *index.size)
            crossed = place.move(-corner[0], -corner[1]).clip(arrow.get_rect())
            if crossed and arrow.subsurface(crossed).get_bounding_rect(128):
                canvas.blit(index, *place.topleft)

"""Small piles of real cards, for pictures outside the table."""

from game.rules import Card
from game.rules.cards import BY_NAME
from game.ui.kit.art import paint
from game.ui.kit.art.faces import INDEX_BAND
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.table.marks import SELECTED, marking


def draw_pile(canvas: Canvas, corner: Point, width: float, names: str) -> Point:
    """`names` is like "? 9H *7C": ? is face down, * is picked out, and none is an empty column.

    Returns the middle of the strip that is picked out, else of the foot, in pixels.
    """
    deck = canvas.deck(width)
    x, y = round(corner[0] * canvas.scale), round(corner[1] * canvas.scale)
    strip = round(deck.width * INDEX_BAND)
    if not names:
        outline = paint.box(deck.size, deck.corner, None, canvas.theme.dim, canvas.px(1.5))
        canvas.blit(outline, x, y)
    picked, foot = None, (x + deck.width / 2, y + deck.height / 2)
    pile = names.split()
    for row, name in enumerate(pile, 1):
        card: Card | None = BY_NAME.get(name.lstrip("*"))
        # A covered card's picture would not show, and is slow to draw.
        image = deck.back() if not card else deck.blank() if row < len(pile) else deck.face(card)
        canvas.blit(image, x - deck.margin, y - deck.margin)
        if name.startswith("*"):
            picked = picked or (x + deck.width * 0.9, y + strip / 2)
            canvas.blit(marking(deck, SELECTED, True), x, y)
        if card:
            canvas.blit(deck.index(card, strip), x, y)
        foot = x + deck.width / 2, y + deck.height / 2
        y += strip if card else strip // 2
    return picked or foot
